#include "config.h"

#include "model/document/rg-editor.h"

#include "model/document/rg-signals.h"

#include <glib/gi18n.h>

/* An edit of fewer cells than this takes less time than a frame, and is made on the spot. */
#define BACKGROUND_CELLS (1 << 22)

/* The side of the soup that a random fill makes on an empty, unbounded plane. */
#define SOUP_SIDE 16

struct _RgEditor
{
  GObject parent_instance;

  RgDocument *document;
  RgItem *item;
  RgItem *base;   /* the item that the buffer was made from */
  RgFile *pasted; /* where the floating piece came from, if not from the buffer */
  RgEditBuffer buffer;
  RgRect view;
  int n_edits; /* waiting or running */
  gboolean running;
  guint conditions;
};

typedef struct
{
  RgEditor *editor;
  RgEdit edit;
  RgEditBuffer buffer;
} Editing;

enum
{
  PROP_ACTIVE = 1,
  PROP_FLOATING,
  PROP_HAS_TARGET,
  PROP_HAS_SELECTION,
  PROP_CAN_FLOAT,
};

static const char *const conditions[] = {
  [PROP_ACTIVE] = "active",         [PROP_FLOATING] = "floating",
  [PROP_HAS_TARGET] = "has-target", [PROP_HAS_SELECTION] = "has-selection",
  [PROP_CAN_FLOAT] = "can-float",   NULL,
};

G_DEFINE_FINAL_TYPE (RgEditor, rg_editor, G_TYPE_OBJECT)

static void
emit_changed (RgEditor *self)
{
  const RgEditBuffer *buffer = &self->buffer;
  const gboolean values[] = {
    [PROP_ACTIVE] = self->base != NULL,
    [PROP_FLOATING] = buffer->piece != NULL,
    [PROP_HAS_TARGET] = !rg_rect_is_empty (rg_edit_buffer_get_target (buffer)),
    [PROP_HAS_SELECTION] = !rg_rect_is_empty (buffer->selection),
    [PROP_CAN_FLOAT] = !rg_rect_is_empty (buffer->selection) && buffer->piece == NULL,
  };

  rg_conditions_update (self, &self->conditions, conditions, values);
  g_signal_emit_by_name (self, "changed");
}

/* Fills the buffer from the item on screen. */
static void
reset (RgEditor *self, RgRect selection)
{
  if (self->item == NULL || rg_item_get_cells (self->item) != self->buffer.cells)
    g_signal_emit_by_name (self, "replaced");

  g_clear_pointer (&self->base, rg_item_unref);
  g_clear_pointer (&self->pasted, rg_file_unref);
  rg_edit_buffer_clear (&self->buffer);

  self->base = self->item != NULL ? rg_item_ref (self->item) : NULL;
  self->buffer = rg_edit_buffer_for_item (self->base);
  rg_editor_select (self, self->base != NULL ? selection : (RgRect){ 0 });
}

void
rg_editor_set_item (RgEditor *self, const RgItem *item)
{
  g_autoptr (RgItem) old = self->item;

  self->item = item != NULL ? rg_item_ref (item) : NULL;
  if (item != old && self->buffer.piece == NULL && !self->running)
    reset (self, self->buffer.selection);
}

RgFile *
rg_editor_dup_base (RgEditor *self)
{
  const RgFile *file = rg_document_get_file (self->document);
  const RgLabels *labels = rg_file_get_labels (file);

  if (self->pasted == NULL || rg_item_get_kind (self->base) != RG_KIND_PATTERN ||
      rg_item_get_kind (rg_file_get_item (self->pasted)) != RG_KIND_PATTERN ||
      !rg_grid_is_empty (rg_item_get_cells (self->base)))
    return rg_file_with_item (file, self->base);

  if (labels->name != NULL || labels->author != NULL || labels->comments != NULL)
    return rg_file_with_labels (self->pasted, labels);
  return rg_file_ref (self->pasted);
}

/* A pasted pattern may have brought a bounded grid with it. */
static RgItem *
fit_to_new_rule (RgEditor *self, const RgItem *item)
{
  return g_str_equal (rg_item_get_rule (item), rg_item_get_rule (self->base))
             ? rg_item_ref (item)
             : rg_item_with_rule (item, rg_item_get_rule (item));
}

/* Empty unless the cells lie on a bounded grid. */
static RgRect
get_bounded_grid (RgEditor *self)
{
  g_autoptr (RgRule) rule = rg_rule_parse_stored (rg_item_get_rule (self->base), NULL);
  const RgTopology *topology = rg_rule_get_topology (rule);

  return rg_topology_is_bounded (topology) ? rg_topology_get_box (topology) : (RgRect){ 0 };
}

/* Hands the buffer to the document, if nothing floats and it differs. */
static void
commit (RgEditor *self, guint group)
{
  g_auto (RgEditBuffer) before = rg_edit_buffer_for_item (self->base);
  const RgEditBuffer *buffer = &self->buffer;

  if (buffer->piece != NULL)
    {
      emit_changed (self);
      return;
    }

  if (!rg_grid_equal (buffer->cells, before.cells) ||
      !rg_rect_equal (buffer->frame, before.frame) || !rg_pins_equal (buffer->pins, before.pins))
    {
      g_autoptr (RgFile) base = rg_editor_dup_base (self);
      g_autoptr (RgItem) item = rg_edit_buffer_to_item (buffer, rg_file_get_item (base));
      g_autoptr (RgItem) fitted = fit_to_new_rule (self, item);
      g_autoptr (RgFile) file = rg_file_with_item (base, fitted);

      rg_document_change (self->document, file, (RgChange){ .group = group });
    }
  else
    {
      rg_grid_unref (self->buffer.cells);
      self->buffer.cells = rg_grid_ref (before.cells);
      reset (self, buffer->selection);
    }
}

gboolean
rg_editor_draw_line (RgEditor *self,
                     const RgGrid *cells,
                     RgInk ink,
                     RgPoint from,
                     RgPoint to,
                     guint group)
{
  g_auto (RgEditBuffer) drawn = { rg_grid_ref (cells != NULL ? cells : self->buffer.cells),
                                  self->buffer.frame, .pins = rg_pins_ref (self->buffer.pins) };
  g_autoptr (GError) error = NULL;

  /* A bounded grid stops the pencil as a field's frame does. The eraser reaches further. */
  if (!rg_edit_buffer_draw_line (&drawn, ink, from, to,
                                 ink != RG_INK_CLEAR ? get_bounded_grid (self) : (RgRect){ 0 },
                                 &error))
    {
      rg_document_report_error (self->document, NULL, error);
      return FALSE;
    }

  rg_edit_buffer_clear (&self->buffer);
  self->buffer = rg_edit_buffer_copy (&drawn);
  commit (self, group);
  return TRUE;
}

void
rg_editor_select (RgEditor *self, RgRect selection)
{
  if (self->buffer.piece != NULL)
    return;

  self->buffer.selection = rg_rect_is_empty (self->buffer.frame)
                               ? selection
                               : rg_rect_intersect (selection, self->buffer.frame);
  emit_changed (self);
}

void
rg_editor_move_piece (RgEditor *self, int dx, int dy)
{
  if (self->buffer.piece == NULL && !self->running)
    return;

  self->buffer.selection.x += dx;
  self->buffer.selection.y += dy;
  emit_changed (self);
}

static RgRect
centre_in_view (RgEditor *self, int width, int height)
{
  RgRect limit =
      rg_rect_is_empty (self->buffer.frame) ? get_bounded_grid (self) : self->buffer.frame;
  RgRect view = rg_rect_is_empty (limit) ? self->view : rg_rect_intersect (self->view, limit);

  if (rg_rect_is_empty (view))
    view = rg_item_get_box (self->base);

  return (RgRect){ view.x + (view.width - width) / 2, view.y + (view.height - height) / 2, width,
                   height };
}

static RgRect
choose_soup (RgEditor *self)
{
  RgRect grid = get_bounded_grid (self);
  RgRect soup = centre_in_view (self, SOUP_SIDE, SOUP_SIDE);

  if (rg_rect_is_empty (grid))
    return soup;

  return rg_rect_area (grid) < BACKGROUND_CELLS ? grid : rg_rect_intersect (grid, soup);
}

static gboolean
run_edit (gpointer data, RgProgress *progress, GError **error)
{
  Editing *editing = data;

  if (!rg_edit_buffer_edit (&editing->buffer, &editing->edit, error))
    return FALSE;

  rg_grid_measure (editing->buffer.cells);
  return rg_progress_check (progress, error);
}

static void
on_edited (gpointer data, const GError *error)
{
  Editing *editing = data;
  RgEditor *self = editing->editor;

  /* The drag that makes a piece float goes on moving it meanwhile. */
  if (editing->edit.kind == RG_EDIT_FLOAT)
    editing->buffer.selection = self->buffer.selection;

  self->running = FALSE;
  if (error == NULL)
    {
      rg_edit_buffer_clear (&self->buffer);
      self->buffer = rg_edit_buffer_copy (&editing->buffer);
    }

  commit (self, 0);
  if (error != NULL)
    rg_document_fail (self->document, NULL, error);
}

static void
start_edit (gpointer data)
{
  Editing *editing = data;
  RgEditor *self = editing->editor;
  g_autoptr (GError) error = NULL;

  if (self->base == NULL || (editing->edit.kind == RG_EDIT_ANCHOR && self->buffer.piece == NULL))
    return;

  if (editing->edit.kind == RG_EDIT_RANDOM &&
      rg_rect_is_empty (rg_edit_buffer_get_target (&self->buffer)))
    rg_editor_select (self, choose_soup (self));

  editing->buffer = rg_edit_buffer_copy (&self->buffer);
  self->running = rg_rect_area (rg_edit_buffer_get_target (&self->buffer)) >= BACKGROUND_CELLS;
  if (self->running)
    {
      rg_queue_run (rg_document_get_queue (self->document), _ ("Editing…"), run_edit, on_edited);
      return;
    }

  run_edit (editing, NULL, &error);
  on_edited (editing, error);
}

static void
editing_free (gpointer data)
{
  Editing *editing = data;

  editing->editor->n_edits--;
  g_object_unref (editing->editor);
  rg_edit_buffer_clear (&editing->buffer);
  g_free (editing);
}

void
rg_editor_apply (RgEditor *self, RgEdit edit)
{
  Editing editing = { g_object_ref (self), edit };

  self->n_edits++;
  rg_queue_add (rg_document_get_queue (self->document), start_edit,
                g_memdup2 (&editing, sizeof editing), editing_free);
}

void
rg_editor_float (RgEditor *self, const RgFile *piece)
{
  RgRect frame = rg_item_get_frame (rg_file_get_item (piece));

  g_return_if_fail (self->base != NULL && self->buffer.piece == NULL);

  self->pasted = rg_file_ref (piece);
  self->buffer.piece = rg_grid_ref (rg_item_get_cells (rg_file_get_item (piece)));
  self->buffer.piece_pins = rg_pins_ref (rg_item_get_pins (rg_file_get_item (piece)));
  self->buffer.selection = centre_in_view (self, frame.width, frame.height);
  emit_changed (self);
}

gboolean
rg_editor_escape (RgEditor *self)
{
  if (rg_rect_is_empty (self->buffer.selection) || self->running)
    return FALSE;

  reset (self, (RgRect){ 0 });
  return TRUE;
}

void
rg_editor_set_view (RgEditor *self, RgRect view)
{
  self->view = view;
}

const RgEditBuffer *
rg_editor_get_buffer (RgEditor *self)
{
  return &self->buffer;
}

gboolean
rg_editor_is_active (RgEditor *self)
{
  return self->base != NULL;
}

gboolean
rg_editor_is_ready (RgEditor *self)
{
  return self->base != NULL && self->n_edits == 0;
}

static void
rg_editor_finalize (GObject *object)
{
  RgEditor *self = RG_EDITOR (object);

  g_clear_object (&self->document);
  g_clear_pointer (&self->item, rg_item_unref);
  g_clear_pointer (&self->base, rg_item_unref);
  g_clear_pointer (&self->pasted, rg_file_unref);
  rg_edit_buffer_clear (&self->buffer);

  G_OBJECT_CLASS (rg_editor_parent_class)->finalize (object);
}

static void
rg_editor_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, RG_EDITOR (object)->conditions >> id & 1);
}

static void
rg_editor_class_init (RgEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rg_editor_finalize;
  G_OBJECT_CLASS (klass)->get_property = rg_editor_get_property;

  rg_conditions_install (klass, conditions);
  rg_signals_add (klass, "changed", G_TYPE_NONE);
  rg_signals_add (klass, "replaced", G_TYPE_NONE);
}

static void
rg_editor_init (RgEditor *self)
{
  self->buffer = rg_edit_buffer_for_item (NULL);
}

RgEditor *
rg_editor_new (RgDocument *document)
{
  RgEditor *self = g_object_new (RG_TYPE_EDITOR, NULL);

  self->document = g_object_ref (document);
  return self;
}
