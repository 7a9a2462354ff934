/* Writes a command's result, to -o or standard output. */

#include "config.h"

#include "base/rg-error.h"
#include "cli/common/rg-cli-pictures.h"
#include "cli/common/rg-cli-private.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gfiledescriptorbased.h>
#include <gio/gunixoutputstream.h>
#include <glib/gi18n.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct
{
  RgWriteFunc write;
  gpointer user_data;
  const char *extension;
} Result;

static gboolean
uses_standard_output (const RgCli *self)
{
  return self->output == NULL || g_str_equal (self->output, "-");
}

static gboolean
prefix_file_name (const RgCli *self, GError **error)
{
  g_autofree char *name = g_filename_display_name (self->output);

  g_prefix_error (error, "%s: ", name);
  return FALSE;
}

gboolean
rg_cli_check_output (const RgCli *self, GError **error)
{
  g_autofree char *folder = NULL;
  struct stat status;

  if (!rg_cli_check_picture_options (self, error))
    return FALSE;
  if (uses_standard_output (self) || (self->command->shared_options & RG_CLI_FOLDER) != 0)
    return TRUE;

  folder = g_path_get_dirname (self->output);
  if (g_file_test (self->output, G_FILE_TEST_IS_DIR))
    errno = EISDIR;
  else if (lstat (self->output, &status) == 0 ||
           (errno == ENOENT && *self->output != '\0' &&
            faccessat (AT_FDCWD, folder, W_OK, AT_EACCESS) == 0))
    return TRUE;

  rg_set_error_from_errno (error);
  return prefix_file_name (self, error);
}

/* Anything but a regular file may stall, or lead to a terminal. */
static gboolean
writes_to_file (const RgCli *self)
{
  struct stat status;

  if (uses_standard_output (self))
    return fstat (STDOUT_FILENO, &status) == 0 && S_ISREG (status.st_mode);

  return stat (self->output, &status) != 0 || S_ISREG (status.st_mode);
}

/* The bytes of a binary format are the input's to choose, and may spell commands to a terminal. */
static gboolean
write_result (GOutputStream *stream, gpointer user_data, RgProgress *progress, GError **error)
{
  const Result *result = user_data;

  if (rg_extension_is_binary (result->extension) && G_IS_FILE_DESCRIPTOR_BASED (stream) &&
      isatty (g_file_descriptor_based_get_fd (G_FILE_DESCRIPTOR_BASED (stream))))
    {
      g_set_error_literal (error, RG_ERROR, RG_ERROR_UNSUPPORTED,
                           _ ("This format is not text. Send it to a file with -o, or to a pipe"));
      return FALSE;
    }

  return result->write (stream, result->user_data, progress, error);
}

static gboolean
write_output (const RgCli *self, Result *result, RgProgress *progress, GError **error)
{
  g_autoptr (GOutputStream) stream = NULL;
  g_autoptr (GFile) file = NULL;
  gboolean gzip;

  if (uses_standard_output (self))
    {
      stream = g_unix_output_stream_new (STDOUT_FILENO, FALSE);
      return write_result (stream, result, progress, error);
    }

  file = g_file_new_for_path (self->output);
  g_free (rg_dup_extension (self->output, &gzip));
  return rg_save_file_with (file, write_result, result, gzip ? RG_SAVE_GZIP : RG_SAVE_NONE, NULL,
                            NULL, progress, error) ||
         prefix_file_name (self, error);
}

static gboolean
write_to_file (const RgCli *self, Result *result, GError **error)
{
  g_autoptr (RgProgress) progress = rg_progress_new ();
  gboolean success;

  if (rg_cli_get_time_left () > 0)
    rg_progress_set_timeout (progress, rg_cli_get_time_left ());

  rg_meter_follow (progress);
  rg_cli_hold_signals (self->progress, progress);
  success = write_output (self, result, progress, error);
  rg_meter_stop ();
  rg_cli_release_signals ();
  return success;
}

/* The meter would get in the result's way on a terminal. */
static gboolean
write_to_pipe (const RgCli *self, Result *result, GError **error)
{
  gboolean success;

  rg_meter_stop ();
  rg_cli_arm_alarm ();
  success = write_output (self, result, NULL, error);
  rg_cli_disarm_alarm ();
  return success;
}

/* A replay is known by its name, or as the file that was just read. */
static gboolean
would_replace_replay (const RgCli *self)
{
  struct stat output, input;

  if (uses_standard_output (self) || stat (self->output, &output) != 0 || !S_ISREG (output.st_mode))
    return FALSE;

  return rg_name_is_of_replay (self->output) ||
         (self->reading != NULL && rg_file_count_replays (self->reading->file) > 0 &&
          self->argument != NULL && stat (self->argument, &input) == 0 &&
          input.st_dev == output.st_dev && input.st_ino == output.st_ino);
}

gboolean
rg_cli_write_with (RgCli *self,
                   RgWriteFunc write,
                   gpointer user_data,
                   const char *extension,
                   GError **error)
{
  Result result = { write, user_data, extension != NULL ? extension : self->json ? "json" : "txt" };

  if (would_replace_replay (self))
    {
      g_set_error_literal (error, RG_ERROR, RG_ERROR_UNSUPPORTED,
                           _ ("This file is a replay, which would be lost. Choose another name"));
      return prefix_file_name (self, error);
    }

  if (!(writes_to_file (self) ? write_to_file : write_to_pipe) (self, &result, error))
    return FALSE;

  if (self->to == NULL && self->output != NULL &&
      rg_extension_misleads (self->output, result.extension))
    {
      g_autofree char *name = g_filename_display_name (self->output);

      /* Translators: a file name, then an extension such as txt. */
      rg_cli_note (
          _ ("%s: warning: The extension names another format than the one written; .%s would fit"),
          name, result.extension);
    }

  return TRUE;
}

gboolean
rg_cli_write_file (RgCli *self, const RgFile *file, RgFormat fallback, GError **error)
{
  const RgItem *item = rg_file_get_item (file);
  RgFormat format = rg_cli_choose_format (self, rg_item_get_kind (item), fallback);
  g_autoptr (RgFile) blanked = NULL;

  if (rg_cli_get_picture (self) != NULL)
    return rg_cli_write_picture (self, item, error);

  if (!writes_to_file (self))
    blanked = rg_cli_blank_file (file);
  if (!rg_cli_write_with (self, rg_write_formatted,
                          &(RgFormatted){ blanked != NULL ? blanked : file, format },
                          rg_format_get_info (format)->extension, error))
    return FALSE;

  if (blanked != NULL)
    rg_cli_warn (_ ("Control characters in the input’s text are passed on only to a file"));
  rg_cli_warn_of_caveat (format, file);
  return TRUE;
}

static gboolean
write_text (GOutputStream *stream, gpointer text, RgProgress *progress, GError **error)
{
  return g_output_stream_write_all (stream, text, strlen (text), NULL, NULL, error);
}

gboolean
rg_cli_write_text (RgCli *self, const char *text, GError **error)
{
  return rg_cli_write_with (self, write_text, (gpointer) text, NULL, error);
}

gboolean
rg_cli_write_folder (RgCli *self, RgFolderFunc save, gpointer data, GError **error)
{
  g_autoptr (GFile) folder = NULL;
  gboolean success;

  if (uses_standard_output (self) || *self->output == '\0')
    {
      g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                           _ ("Say which folder to write to, with -o"));
      return FALSE;
    }

  folder = g_file_new_for_path (self->output);
  rg_cli_hold_signals (self->progress, self->progress);
  success = save (folder, data, self->progress, error);
  rg_meter_stop ();
  rg_cli_release_signals ();
  return success || prefix_file_name (self, error);
}
