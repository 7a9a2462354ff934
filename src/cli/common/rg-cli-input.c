#include "config.h"

#include "cli/common/rg-cli-private.h"
#include "mines/board/rg-neighbour-count.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include <unistd.h>

#define PIPE_SIZE (1 << 20)

static RgReading *
read_standard_input (RgKind kind, RgProgress *progress, GError **error)
{
  gboolean is_typed = isatty (STDIN_FILENO);
  RgReading *reading;

  if (is_typed)
    {
      rg_meter_stop ();
      rg_cli_note (_ ("Type or paste the grid, then press Ctrl+D on an empty line"));
    }

  /* With a wider pipe, its writer need not wait for us after every few rows. */
  fcntl (STDIN_FILENO, F_SETPIPE_SZ, PIPE_SIZE);
  reading = rg_read_fd (STDIN_FILENO, kind, progress, error);

  if (is_typed)
    rg_meter_start (progress);
  return reading;
}

static void
set_file (RgReading *reading, RgFile *file)
{
  rg_file_unref (reading->file);
  reading->file = file;
}

/* A position that is taken for a field gets its numbers from its mines. */
static void
warn_of_wrong_numbers (RgReading *reading, const RgItem *item)
{
  const RgPosition *position = rg_item_get_position (item);
  RgRect frame = rg_item_get_frame (item);
  g_autofree guint8 *counted = NULL;
  const guint8 *given;
  int n_wrong = 0;
  int first = 0;

  if (position == NULL)
    return;

  given = rg_position_get_cells (position);
  counted = g_malloc (rg_rect_area (frame));
  rg_neighbour_count_cells (rg_item_get_cells (item), frame, counted);
  for (int i = 0; i < rg_rect_area (frame); i++)
    if (rg_cell_is_number (given[i]) && given[i] != counted[i] && n_wrong++ == 0)
      first = i;

  if (n_wrong > 0)
    g_ptr_array_add (
        reading->warnings,
        g_strdup_printf (
            ngettext ("%d number does not fit the mines and was corrected, at (%d, %d)",
                      "%d numbers do not fit the mines and were corrected, the first at (%d, %d)",
                      n_wrong),
            n_wrong, first % frame.width, first / frame.width));
}

/* Of a file with several items, a command uses all only if they are fields. */
static gboolean
change_kind (RgReading *reading, RgKind kind, GError **error)
{
  RgFile *file;

  if (kind != RG_KIND_FIELD && rg_file_get_n_items (reading->file) > 1)
    {
      g_ptr_array_add (reading->warnings,
                       g_strdup (rg_file_get_index (reading->file) == 0
                                     ? _ ("Only the first of the fields is used")
                                     : _ ("Only the first game or position is used")));
      set_file (reading,
                rg_file_new (rg_file_get_item (reading->file), rg_file_get_labels (reading->file)));
    }

  file = rg_file_as_kinds (reading->file, kind, error);
  if (file == NULL)
    return FALSE;

  for (guint i = 0; kind == RG_KIND_FIELD && i < rg_file_get_n_items (file); i++)
    warn_of_wrong_numbers (reading, rg_file_get_nth_item (reading->file, i));

  set_file (reading, file);
  return TRUE;
}

static void
change_rule (RgReading *reading, const char *rule)
{
  g_autoptr (RgItem) item = rg_item_with_rule (rg_file_get_item (reading->file), rule);

  set_file (reading, rg_file_with_item (reading->file, item));
}

static gboolean
change_total (RgCli *self, GError **error)
{
  RgFile *file = rg_cli_apply_total (self, self->reading->file, error);

  if (file != NULL)
    set_file (self->reading, file);
  return file != NULL;
}

static gboolean
reads_file (const RgCli *self)
{
  return self->argument != NULL && !g_str_equal (self->argument, "-");
}

char *
rg_cli_dup_input_name (const RgCli *self)
{
  return reads_file (self) ? g_filename_display_name (self->argument)
                           : g_strdup (_ ("standard input"));
}

void
rg_cli_turn_to_argument (RgCli *self, guint index)
{
  g_clear_pointer (&self->reading, rg_reading_free);
  g_free (self->argument);
  self->argument = self->arguments != NULL ? g_strdup (self->arguments[index]) : NULL;
}

RgReading *
rg_cli_read_argument (RgCli *self, RgKind preferred, GError **error)
{
  RgReading *reading;

  rg_cli_arm_alarm ();
  reading = reads_file (self) ? rg_read_path (self->argument, preferred, self->progress, error)
                              : read_standard_input (preferred, self->progress, error);
  rg_cli_disarm_alarm ();

  return reading;
}

static const RgItem *
read_input (RgCli *self, RgKind preferred, RgKind kind, GError **error)
{
  g_autofree char *name = rg_cli_dup_input_name (self);
  RgKind accepted = preferred;
  RgReading *reading;

  g_assert (self->reading == NULL);

  if (self->command->shared_options & RG_CLI_PICTURE)
    accepted |= RG_ACCEPT_PICTURE;

  reading = self->reading = rg_cli_read_argument (self, accepted, error);
  if (reading != NULL && reading->picture != NULL)
    reading->file = rg_cli_read_picture (self, preferred, error);
  if (reading == NULL || reading->file == NULL ||
      (kind != RG_KIND_NONE && !change_kind (reading, kind, error)) ||
      (self->n_mines != RG_TOTAL_UNKNOWN && !change_total (self, error)))
    {
      g_prefix_error (error, "%s: ", name);
      return NULL;
    }

  for (guint i = 0; i < reading->warnings->len; i++)
    /* Translators: a file name, then a sentence. */
    rg_cli_note (_ ("%s: warning: %s"), name, (const char *) reading->warnings->pdata[i]);

  if (self->rule != NULL && rg_item_get_kind (rg_file_get_item (reading->file)) == RG_KIND_PATTERN)
    change_rule (reading, self->rule);

  rg_progress_set_fraction (self->progress, -1);
  return rg_file_get_item (reading->file);
}

const RgItem *
rg_cli_read (RgCli *self, RgKind kind, GError **error)
{
  return read_input (self, kind, kind, error);
}

const RgItem *
rg_cli_read_any (RgCli *self, RgKind preferred, GError **error)
{
  return read_input (self, preferred, RG_KIND_NONE, error);
}
