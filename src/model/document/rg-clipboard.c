#include "config.h"

#include "model/document/rg-clipboard.h"

#include "base/rg-error.h"
#include "formats/rg-write.h"
#include "mines/board/rg-neighbour-count.h"

#include <glib/gi18n.h>

/* The toolkit, and whoever pastes, hold the text several times over. */
#define MAX_TEXT_MIB 128
#define MAX_TEXT ((gsize) MAX_TEXT_MIB << 20)

/* A grid with more cells than this is copied as RLE, unless text is asked for. */
#define MAX_USUAL_CELLS (1 << 24)

#define PATIENCE_MS 1000

/* An operation that uses the clipboard. */
typedef struct
{
  RgSession *session;
  RgStepFunc use;
  gboolean waiting; /* for the turns before it */

  /* Of a copy. */
  RgCopyMode mode;
  RgFile *file;
  RgEditBuffer selected; /* if it has cells, its selection is what is copied */
  RgFormat format;
  const char *news;
  GBytes *text;

  RgPasteFunc paste;
  guint patience; /* a timer, until the user is told of a slow clipboard */
  gboolean told;
} Turn;

static const RgClipboardBackend *backend;
static GQueue turns;
static GBytes *own_text;
static RgFile *own_piece;

void
rg_clipboard_set_backend (const RgClipboardBackend *new_backend)
{
  backend = new_backend;
}

static void
stop_waiting (Turn *self)
{
  g_clear_handle_id (&self->patience, g_source_remove);
  if (self->told)
    rg_document_report (rg_session_get_document (self->session), RG_REPORT_NONE, NULL);
  self->told = FALSE;
}

static void
turn_free (gpointer data)
{
  Turn *self = data;
  Turn *next;

  stop_waiting (self);
  g_queue_remove (&turns, self);
  g_clear_pointer (&self->file, rg_file_unref);
  g_clear_pointer (&self->text, g_bytes_unref);
  rg_edit_buffer_clear (&self->selected);
  g_object_unref (self->session);
  g_free (self);

  next = g_queue_peek_head (&turns);
  if (next != NULL && next->waiting)
    {
      next->waiting = FALSE;
      rg_queue_resume (rg_session_get_queue (next->session), next->use);
    }
}

static void
await_turn (gpointer data)
{
  Turn *self = data;

  self->waiting = g_queue_peek_head (&turns) != self;
  if (self->waiting)
    rg_queue_wait (rg_session_get_queue (self->session));
  else
    self->use (self);
}

/* A turn that a step adds runs before those that wait in its own queue, so it must not come after
 * them here, or each would wait for the other. */
static void
add_turn (Turn turn, RgStepFunc start)
{
  RgQueue *queue = rg_session_get_queue (g_object_ref (turn.session));
  Turn *self = g_memdup2 (&turn, sizeof turn);
  GList *later = rg_queue_is_in_step (queue) ? turns.head : NULL;

  while (later != NULL && ((Turn *) later->data)->session != self->session)
    later = later->next;

  g_queue_insert_before (&turns, later, self);
  rg_queue_add (queue, start, self, turn_free);
}

RgFile *
rg_clipboard_make_piece (const RgFile *file, const RgEditBuffer *buffer)
{
  const RgPatternInfo *info = rg_item_get_pattern_info (rg_file_get_item (file));
  RgRect target = rg_edit_buffer_get_target (buffer);
  RgRect frame = { 0, 0, target.width, target.height };
  g_autoptr (RgGrid) cells = rg_edit_buffer_extract (buffer);
  g_autoptr (RgPins) pins = rg_edit_buffer_extract_pins (buffer);
  g_autoptr (RgItem) item =
      info != NULL ? rg_item_new_pattern (cells, &(RgPatternInfo){ info->rule, info->generation,
                                                                   frame, .pins = pins })
                   : rg_item_new_field (cells, frame.width, frame.height, NULL);

  rg_grid_measure (cells);
  return rg_file_new (item, rg_file_get_labels (file));
}

static gpointer
realloc_within_limit (gpointer data, gsize size)
{
  return size <= MAX_TEXT ? g_try_realloc (data, size) : NULL;
}

static gboolean
write_text (Turn *self, GOutputStream *stream, RgProgress *progress, GError **error)
{
  const RgItem *item = rg_file_get_item (self->file);
  RgRect frame = rg_item_get_frame (item);
  gboolean is_pattern = rg_item_get_kind (item) == RG_KIND_PATTERN;
  g_autoptr (RgItem) bare = NULL;
  g_autoptr (RgFile) file = NULL;

  if (self->format == RG_FORMAT_ROWS && !is_pattern)
    return rg_neighbour_count_write (rg_item_get_cells (item), frame.width, frame.height, stream,
                                     progress, error);
  if (self->format != RG_FORMAT_RLE)
    return rg_write_stream (self->file, self->format, stream, progress, error);

  bare = rg_item_new_pattern (
      rg_item_get_cells (item),
      &(RgPatternInfo){ is_pattern ? rg_item_get_rule (item) : RG_LIFE_RULE_TEXT,
                        .pins = rg_item_get_pins (item) });
  file = rg_file_new (bare, NULL);
  return rg_write_stream (file, RG_FORMAT_RLE, stream, progress, error);
}

static gboolean
make_text (gpointer data, RgProgress *progress, GError **error)
{
  Turn *self = data;
  g_autoptr (GOutputStream) stream =
      g_memory_output_stream_new (NULL, 0, realloc_within_limit, g_free);

  if (self->selected.cells != NULL)
    {
      g_autoptr (RgFile) whole = self->file;

      self->file = rg_clipboard_make_piece (whole, &self->selected);
    }

  if (self->format != RG_FORMAT_RLE &&
      rg_rect_area (rg_item_get_box (rg_file_get_item (self->file))) >= (gint64) MAX_TEXT)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE, "");
  else if (write_text (self, stream, progress, error) &&
           g_output_stream_close (stream, NULL, error))
    self->text = g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));

  if (g_error_matches (*error, G_IO_ERROR, G_IO_ERROR_NO_SPACE))
    {
      g_clear_error (error);
      g_set_error (error, RG_ERROR, RG_ERROR_TOO_LARGE,
                   _ ("The text would be over %d MiB. Save it to a file instead."), MAX_TEXT_MIB);
    }

  return self->text != NULL;
}

static void
on_text_made (gpointer data, const GError *error)
{
  Turn *self = data;
  RgDocument *document = rg_session_get_document (self->session);
  RgEditor *editor = rg_session_get_editor (self->session);
  const RgEditBuffer *buffer = rg_editor_get_buffer (editor);

  if (error != NULL)
    {
      rg_document_fail (document, _ ("Cannot copy."), error);
      return;
    }

  g_clear_pointer (&own_text, g_bytes_unref);
  g_clear_pointer (&own_piece, rg_file_unref);
  own_text = g_bytes_ref (self->text);
  own_piece = self->selected.cells != NULL ? rg_file_ref (self->file) : NULL;
  backend->write (own_text);

  /* A cut deletes nothing but what it has copied. */
  if (self->mode == RG_COPY_CUT && buffer->cells == self->selected.cells &&
      buffer->piece == self->selected.piece &&
      rg_rect_equal (buffer->selection, self->selected.selection))
    rg_editor_apply (editor, (RgEdit){ RG_EDIT_DELETE });
  else if (self->mode == RG_COPY_CUT)
    rg_document_report (document, RG_REPORT_NEWS, _ ("Copied, but not cut: the selection changed"));
  else if (self->news != NULL)
    rg_document_report (document, RG_REPORT_NEWS, self->news);
}

static void
copy (gpointer data)
{
  rg_queue_run (rg_session_get_queue (((Turn *) data)->session), _ ("Copying…"), make_text,
                on_text_made);
}

static gboolean
is_from_contest (const RgItem *item)
{
  g_autoptr (RgRule) rule = rg_rule_parse_stored (rg_item_get_rule (item), NULL);

  return rg_rule_equal (rule, rg_rule_get_parity ()) && rg_item_get_pins (item) == NULL &&
         rg_rect_area (rg_item_get_box (item)) <= MAX_USUAL_CELLS;
}

static void
start_copy (gpointer data)
{
  Turn *self = data;
  const RgEditBuffer *buffer = rg_editor_get_buffer (rg_session_get_editor (self->session));
  gboolean selected = !rg_rect_is_empty (buffer->selection);
  RgKind kind;

  if (self->mode == RG_COPY_CUT && !selected)
    return;

  self->file = rg_session_dup_shown (self->session);
  if (selected)
    self->selected = rg_edit_buffer_copy (buffer);

  kind = rg_item_get_kind (rg_file_get_item (self->file));
  if (self->mode == RG_COPY_TEXT || (!selected && is_from_contest (rg_file_get_item (self->file))))
    {
      self->format = kind == RG_KIND_PATTERN ? RG_FORMAT_CONTEST
                     : kind == RG_KIND_FIELD ? RG_FORMAT_FIELD
                                             : RG_FORMAT_POSITION;
      self->news = _ ("Copied as text");
    }
  else
    {
      self->format = RG_FORMAT_RLE;
      self->news = selected ? NULL : _ ("Copied as RLE");
    }

  await_turn (self);
}

void
rg_clipboard_copy (RgSession *session, RgCopyMode mode)
{
  add_turn ((Turn){ session, copy, .mode = mode }, start_copy);
}

static void
copy_item (gpointer session, const RgItem *item, RgFormat format, const char *news)
{
  gboolean as_rle = rg_item_get_kind (item) == RG_KIND_PATTERN && !is_from_contest (item);

  if (news == NULL)
    news = as_rle ? _ ("Copied as RLE") : _ ("Copied as text");
  add_turn ((Turn){ session, copy, .file = rg_file_new (item, NULL),
                    .format = as_rle ? RG_FORMAT_RLE : format, .news = news },
            await_turn);
}

void
rg_clipboard_copy_result (gpointer session, const RgItem *item, const char *news)
{
  copy_item (session, item, RG_FORMAT_ROWS, news);
}

void
rg_clipboard_copy_problem (gpointer session, const RgItem *item)
{
  copy_item (session, item, RG_FORMAT_CONTEST, NULL);
}

static void
deliver (gpointer data)
{
  Turn *self = data;

  stop_waiting (self);
  if (self->text != NULL)
    self->paste (self->session, self->text, self->text == own_text ? own_piece : NULL);
  else
    rg_document_report (rg_session_get_document (self->session), RG_REPORT_NEWS,
                        _ ("The clipboard holds no text or picture"));
}

/* If the wait was cancelled, the turn is gone. */
static void
on_read (GObject *source, GAsyncResult *result, gpointer data)
{
  Turn *self = data;

  if (g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    return;

  self->text = g_task_propagate_pointer (G_TASK (result), NULL);
  rg_queue_resume (rg_session_get_queue (self->session), deliver);
}

static void
tell_of_wait (gpointer data)
{
  Turn *self = data;

  self->patience = 0;
  self->told = TRUE;
  rg_document_report (rg_session_get_document (self->session), RG_REPORT_WARNING,
                      _ ("Waiting for the program that holds the clipboard. Press Esc to stop."));
}

static void
read_text (gpointer data)
{
  Turn *self = data;
  RgQueue *queue = rg_session_get_queue (self->session);
  g_autoptr (GTask) task = g_task_new (NULL, rg_queue_wait (queue), on_read, data);

  rg_queue_set_interruptible (queue);
  self->patience = g_timeout_add_once (PATIENCE_MS, tell_of_wait, self);
  backend->read (task);
}

void
rg_clipboard_paste (RgSession *session, RgPasteFunc paste)
{
  add_turn ((Turn){ session, read_text, .paste = paste }, await_turn);
}
