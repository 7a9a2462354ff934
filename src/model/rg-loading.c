#include "config.h"

#include "model/rg-loading.h"

#include "base/rg-error.h"
#include "formats/rg-read.h"
#include "image/rg-image.h"
#include "model/document/rg-clipboard.h"
#include "model/document/rg-opening.h"
#include "model/rg-examples.h"
#include "model/rg-workspace.h"
#include "model/screenshot/rg-preview.h"

#include <glib/gi18n.h>

/* More than any example takes. */
#define EXAMPLE_BYTES 65536

/* A file, or pasted text. */
typedef struct
{
  GFile *location;
  GBytes *text;
  RgReading *reading;
  GdkPixbuf *picture;
  RgScreenshot *board; /* in the picture */
  GError *error;
} Source;

typedef struct
{
  RgSession *session;
  GArray *sources;
  gboolean replaces;
  RgFile *piece;
  const RgExample *example; /* that a lone source would be, but for its “…” */
  char *message;
} Loading;

static void
source_clear (gpointer data)
{
  Source *source = data;

  g_clear_object (&source->location);
  g_clear_pointer (&source->text, g_bytes_unref);
  g_clear_pointer (&source->reading, rg_reading_free);
  g_clear_object (&source->picture);
  g_clear_pointer (&source->board, rg_screenshot_free);
  g_clear_error (&source->error);
}

static Loading *
loading_new (RgSession *session)
{
  Loading *self = g_new0 (Loading, 1);

  self->session = g_object_ref (session);
  self->sources = g_array_new (FALSE, FALSE, sizeof (Source));
  g_array_set_clear_func (self->sources, source_clear);
  return self;
}

static void
loading_free (gpointer data)
{
  Loading *self = data;

  g_object_unref (self->session);
  g_array_unref (self->sources);
  g_clear_pointer (&self->piece, rg_file_unref);
  g_free (self->message);
  g_free (self);
}

static char *
join_lines (GPtrArray *lines)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < lines->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", (char *) g_ptr_array_index (lines, i));
  return g_string_free (text, FALSE);
}

/* Golly's formats hold cells to add to a drawing. The others hold a whole problem. */
static gboolean
is_piece (const RgReading *reading)
{
  const RgItem *item = rg_file_get_item (reading->file);

  return rg_item_get_kind (item) == RG_KIND_PATTERN && reading->format != RG_FORMAT_CONTEST &&
         reading->format != RG_FORMAT_ROWS && reading->format != RG_FORMAT_RETROGRID &&
         (!rg_grid_is_empty (rg_item_get_cells (item)) || rg_item_get_pins (item) != NULL);
}

static const RgExample *
find_example (const Source *source)
{
  g_autoptr (GFileInputStream) stream = NULL;
  g_autoptr (GBytes) start = NULL;

  if (source->text != NULL)
    return rg_example_find_abbreviated (source->text);

  /* A pipe cannot be read again. */
  if (g_file_query_file_type (source->location, 0, NULL) == G_FILE_TYPE_REGULAR)
    stream = g_file_read (source->location, NULL, NULL);
  if (stream != NULL)
    start = g_input_stream_read_bytes (G_INPUT_STREAM (stream), EXAMPLE_BYTES, NULL, NULL);
  return start != NULL ? rg_example_find_abbreviated (start) : NULL;
}

/* On the Automaton tab a picture is a pattern, unless it plainly shows a game of minesweeper. */
static void
read_picture (Source *source, RgKind kind, RgProgress *progress)
{
  gboolean may_be_pattern = kind == RG_KIND_PATTERN;

  source->picture = rg_image_decode (source->reading->picture, progress, &source->error);
  if (source->picture == NULL)
    return;

  source->board = rg_screenshot_find (source->picture, RG_TOTAL_UNKNOWN, progress,
                                      may_be_pattern ? NULL : &source->error);
  if (may_be_pattern && source->board != NULL && !rg_screenshot_shows_game (source->board))
    g_clear_pointer (&source->board, rg_screenshot_free);
}

static gboolean
read_sources (gpointer data, RgProgress *progress, GError **error)
{
  Loading *self = data;
  RgKind preferred = RG_SESSION_GET_CLASS (self->session)->kind | RG_ACCEPT_PICTURE;

  for (guint i = 0; i < self->sources->len && !rg_progress_should_stop (progress); i++)
    {
      Source *source = &g_array_index (self->sources, Source, i);
      RgReading *reading = source->reading =
          source->text != NULL
              ? rg_read_bytes (source->text, preferred, progress, &source->error)
              : rg_read_file (source->location, preferred, progress, &source->error);

      if (reading != NULL && reading->picture != NULL)
        read_picture (source, RG_SESSION_GET_CLASS (self->session)->kind, progress);
      else if (reading != NULL && rg_document_prepare (reading->file, &source->error) &&
               source->text != NULL && !self->replaces && is_piece (reading))
        {
          g_auto (RgEditBuffer) all = rg_edit_buffer_for_item (rg_file_get_item (reading->file));

          self->piece = rg_clipboard_make_piece (reading->file, &all);
        }
      if (self->sources->len == 1 &&
          g_error_matches (source->error, RG_ERROR, RG_ERROR_ABBREVIATED))
        self->example = find_example (source);
    }

  return rg_progress_check (progress, error);
}

static void
float_piece (gpointer data)
{
  Loading *self = data;
  RgSessionClass *klass = RG_SESSION_GET_CLASS (self->session);

  rg_session_stop (self->session, TRUE);
  if (klass->begin_editing != NULL)
    klass->begin_editing (self->session);

  rg_editor_float (rg_session_get_editor (self->session), self->piece);
  if (self->message != NULL && *self->message != '\0')
    rg_document_report (rg_session_get_document (self->session), RG_REPORT_WARNING, self->message);
  g_signal_emit_by_name (self->session, "present");
}

static void
add_piece (RgSession *session, const RgFile *piece, const char *warnings)
{
  Loading *self = loading_new (session);

  self->piece = rg_file_ref (piece);
  self->message = g_strdup (warnings);
  rg_session_add (session, float_piece, self, loading_free);
}

/* Bare rows, such as a copied parent, say nothing about the rule, so they keep that of the tab. */
static void
open_pasted (RgSession *session, const RgReading *reading, const char *warnings)
{
  const RgItem *item = rg_file_get_item (reading->file);
  g_autoptr (RgItem) ruled = rg_item_ref (item);
  g_autoptr (RgFile) file = NULL;

  if (reading->format == RG_FORMAT_ROWS && rg_item_get_kind (item) == RG_KIND_PATTERN)
    {
      rg_item_unref (ruled);
      ruled =
          rg_item_with_rule (item, rg_document_get_next_rule (rg_session_get_document (session)));
    }

  file = rg_file_with_item (reading->file, ruled);
  rg_open (session, file, NULL, RG_OPEN_PASTED, warnings);
}

static void
open_source (Loading *self, RgSession *target, const Source *source, RgOpenMode mode)
{
  const RgReading *reading = source->reading;
  RgOrigin origin = { source->location, reading->format,
                      reading->gzip,    rg_file_is_partial (reading->file),
                      reading->etag,    .n_replays = rg_file_count_replays (reading->file) };
  RgSession *holder = rg_workspace_find_unsaved (&origin);
  g_autofree char *warnings = join_lines (reading->warnings);

  if (self->piece != NULL)
    add_piece (target, self->piece, warnings);
  else if (source->text != NULL)
    open_pasted (target, reading, warnings);
  else if (holder != NULL)
    g_signal_emit_by_name (holder, "present");
  else
    rg_open (target, reading->file, &origin, mode, warnings);
}

static void
open_board (RgSession *target, Source *source)
{
  g_autoptr (RgPreview) preview =
      rg_preview_new (target, source->picture, g_steal_pointer (&source->board));

  g_signal_emit_by_name (target, "preview", preview);
}

static char *
describe_failure (const Source *source)
{
  g_autofree char *name = NULL;

  if (source->location == NULL)
    /* Translators: %s is the reason */
    return g_strdup_printf (_ ("Cannot paste. %s"), source->error->message);

  name = rg_location_dup_name (source->location);
  /* Translators: the name of a file, and the reason */
  return g_strdup_printf (_ ("Cannot open “%s”. %s"), name, source->error->message);
}

static void
report_failures (gpointer data)
{
  Loading *self = data;

  rg_document_report (rg_session_get_document (self->session), RG_REPORT_ERROR, self->message);
}

static void
open_example (gpointer data, const RgResponse *response)
{
  Loading *self = data;

  rg_example_open (self->example, self->session, FALSE);
}

static void
offer_example (Loading *self)
{
  g_autofree char *failure = describe_failure (&g_array_index (self->sources, Source, 0));
  g_autofree char *offer =
      g_strdup_printf (_ ("The rest of the text fits the example “%s”."), _ (self->example->title));
  g_autofree char *body = g_strjoin ("\n\n", failure, offer, NULL);

  rg_queue_ask (rg_session_get_queue (self->session),
                &(RgQuestion){ _ ("Open the Example Instead?"),
                               body,
                               { RG_REPLY_CANCEL, RG_REPLY_OPEN_EXAMPLE } },
                open_example);
}

static void
on_sources_read (gpointer data, const GError *error)
{
  Loading *self = data;
  g_autoptr (GPtrArray) failures = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) targets = g_ptr_array_new ();
  Loading *report;

  if (error != NULL)
    {
      rg_document_fail (rg_session_get_document (self->session), NULL, error);
      return;
    }

  if (self->example != NULL)
    {
      offer_example (self);
      return;
    }

  for (guint i = 0; i < self->sources->len; i++)
    {
      Source *source = &g_array_index (self->sources, Source, i);
      RgSession *target;

      if (g_error_matches (source->error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
        g_signal_emit_by_name (self->session, "file-missing", source->location);
      if (source->error != NULL)
        {
          g_ptr_array_add (failures, describe_failure (source));
          continue;
        }

      if (source->picture != NULL && source->board == NULL)
        {
          g_signal_emit_by_name (self->session, "picture-opened", source->picture);
          g_ptr_array_add (targets, self->session);
          continue;
        }

      target = rg_workspace_find_session (
          self->session, source->board != NULL
                             ? RG_KIND_POSITION
                             : rg_item_get_kind (rg_file_get_item (source->reading->file)));
      if (target == NULL)
        return;

      if (source->board != NULL)
        open_board (target, source);
      else
        open_source (self, target, source,
                     g_ptr_array_find (targets, target, NULL) ? RG_OPEN_ANOTHER : RG_OPEN_AFRESH);
      g_ptr_array_add (targets, target);
    }

  if (targets->len == 0)
    rg_queue_abort (rg_session_get_queue (self->session));
  if (failures->len == 0)
    return;

  /* The failures are told last, in the tab that ends up in view, since opening would hide them. */
  report = loading_new (targets->len > 0 ? targets->pdata[targets->len - 1] : self->session);
  report->message = join_lines (failures);
  rg_queue_add (rg_session_get_queue (report->session), report_failures, report, loading_free);
}

static void
start_reading (gpointer data)
{
  Loading *self = data;
  RgQueue *queue = rg_session_get_queue (self->session);
  gboolean pasted = self->sources->len > 0 && g_array_index (self->sources, Source, 0).text != NULL;

  rg_queue_set_interruptible (queue);
  rg_queue_run (queue, pasted ? _ ("Pasting…") : _ ("Opening…"), read_sources, on_sources_read);
}

void
rg_load_files (RgSession *session, GFile *const *locations, int n_locations)
{
  Loading *self = loading_new (session);

  for (int i = 0; i < n_locations; i++)
    g_array_append_vals (self->sources, &(Source){ g_object_ref (locations[i]) }, 1);
  rg_queue_add (rg_session_get_queue (session), start_reading, self, loading_free);
}

static void
read_text (RgSession *session, GBytes *text, gboolean replaces)
{
  Loading *self = loading_new (session);

  self->replaces = replaces;
  g_array_append_vals (self->sources, &(Source){ .text = g_bytes_ref (text) }, 1);
  rg_queue_add (rg_session_get_queue (session), start_reading, self, loading_free);
}

void
rg_load_bytes (RgSession *session, GBytes *bytes)
{
  read_text (session, bytes, TRUE);
}

static void
paste (RgSession *session, GBytes *text, const RgFile *piece)
{
  if (piece != NULL)
    add_piece (session, piece, NULL);
  else
    read_text (session, text, FALSE);
}

static void
paste_over (RgSession *session, GBytes *text, const RgFile *piece)
{
  read_text (session, text, TRUE);
}

void
rg_load_clipboard (RgSession *session, gboolean replace)
{
  rg_clipboard_paste (session, replace ? paste_over : paste);
}
