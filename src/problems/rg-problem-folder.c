/* The files are written to a hidden staging folder. That then takes the name of a new folder, in
 * one step. A folder that exists keeps its identity and its rights, and the files move into it. */

#include "config.h"

#include "problems/rg-problem-folder.h"

#include "base/rg-error.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include <unistd.h>

typedef struct
{
  GFile *folder;
  GPtrArray *names; /* of its files, in the order of writing */
} Staging;

static gboolean
check_no_cases (GFile *folder, RgProgress *progress, GError **error)
{
  GCancellable *cancellable = rg_progress_get_cancellable (progress);
  g_autoptr (GFileEnumerator) children = g_file_enumerate_children (
      folder, G_FILE_ATTRIBUTE_STANDARD_NAME, G_FILE_QUERY_INFO_NONE, cancellable, error);
  GFileInfo *info = NULL;

  while (children != NULL && g_file_enumerator_iterate (children, &info, NULL, cancellable, error))
    {
      g_autofree char *name = NULL;

      if (info == NULL)
        return TRUE;

      name = g_filename_display_name (g_file_info_get_name (info));
      if (g_str_has_suffix (name, ".in") || g_str_has_suffix (name, ".ans"))
        {
          g_set_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                       _ ("The folder has test cases already, such as “%s”. Nothing was changed"),
                       name);
          break;
        }
    }

  return FALSE;
}

static gboolean
stage_file (Staging *self, const char *stem, const char *extension, GBytes *bytes, GError **error)
{
  char *name = g_strconcat (stem, extension, NULL);
  g_autoptr (GFile) file = g_file_get_child (self->folder, name);
  g_autoptr (GOutputStream) stream =
      G_OUTPUT_STREAM (g_file_create (file, G_FILE_CREATE_NONE, NULL, error));

  g_ptr_array_add (self->names, name);
  return stream != NULL &&
         g_output_stream_write_all (stream, g_bytes_get_data (bytes, NULL),
                                    g_bytes_get_size (bytes), NULL, NULL, error) &&
         g_output_stream_close (stream, NULL, error);
}

/* The answer goes first, so that a judge that watches the folder never sees an input alone. */
static gboolean
stage_case (const RgCase *test_case, gpointer staging, GError **error)
{
  return stage_file (staging, test_case->name, ".ans", test_case->answer, error) &&
         stage_file (staging, test_case->name, ".in", test_case->input, error);
}

static void
delete_files (GFile *folder, const GPtrArray *names, guint n_names)
{
  for (guint i = 0; i < n_names; i++)
    {
      g_autoptr (GFile) file = g_file_get_child (folder, names->pdata[i]);

      g_file_delete (file, NULL, NULL);
    }
}

/* Makes the files last through a power cut, all at once: one sync each would take far longer than
 * making them. Not every file system can. */
static void
sync_files (GFile *folder)
{
  int fd = g_file_is_native (folder) ? open (g_file_peek_path (folder), O_RDONLY | O_CLOEXEC) : -1;

  if (fd >= 0)
    {
      syncfs (fd);
      close (fd);
    }
}

/* It fails rather than replace anything. */
static gboolean
move (GFile *from, GFile *to, GError **error)
{
  return g_file_move (from, to, G_FILE_COPY_NO_FALLBACK_FOR_MOVE, NULL, NULL, NULL, error);
}

static gboolean
move_files (const Staging *self, GFile *folder, GError **error)
{
  for (guint i = 0; i < self->names->len; i++)
    {
      g_autoptr (GFile) from = g_file_get_child (self->folder, self->names->pdata[i]);
      g_autoptr (GFile) to = g_file_get_child (folder, self->names->pdata[i]);

      if (!move (from, to, error))
        {
          delete_files (folder, self->names, i);
          return FALSE;
        }
    }

  g_file_delete (self->folder, NULL, NULL);
  return TRUE;
}

gboolean
rg_problem_set_save (const RgProblemSet *self,
                     GFile *folder,
                     int *n_repeats,
                     RgProgress *progress,
                     GError **error)
{
  gboolean exists = g_file_query_exists (folder, rg_progress_get_cancellable (progress));
  g_autoptr (GFile) parent = exists ? g_object_ref (folder) : g_file_get_parent (folder);
  g_autofree char *id = g_uuid_string_random ();
  g_autofree char *name = g_strconcat (".retrogrid-", id, NULL);
  g_autoptr (GFile) hidden = g_file_get_child (parent, name);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  Staging staging = { hidden, names };

  if ((exists && !check_no_cases (folder, progress, error)) ||
      !g_file_make_directory (hidden, NULL, error))
    return rg_error_keep_cause (error);

  if (rg_problem_set_foreach (self, stage_case, &staging, n_repeats, progress, error))
    {
      sync_files (hidden);
      if (rg_progress_check (progress, error) &&
          (exists ? move_files (&staging, folder, error) : move (hidden, folder, error)))
        return TRUE;
    }

  delete_files (hidden, names, names->len);
  g_file_delete (hidden, NULL, NULL);
  return rg_error_keep_cause (error);
}
