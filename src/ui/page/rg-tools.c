#include "config.h"

#include "ui/page/rg-tools.h"

#include "model/document/rg-signals.h"
#include "render/rg-pattern-painter.h"
#include "render/rg-shapes.h"
#include "ui/widgets/rg-actions.h"
#include "ui/widgets/rg-style.h"

typedef enum
{
  DRAG_NONE,
  DRAG_STROKE,
  DRAG_LINE,
  DRAG_SELECT,
  DRAG_MOVE,
} Drag;

struct _RgTools
{
  GSimpleActionGroup parent_instance;

  RgCanvas *canvas;
  RgSession *session;
  RgEditor *editor;
  const RgEditBuffer *buffer;
  RgTool tool;

  Drag drag;
  guint group;
  RgInk ink;
  RgPoint anchor; /* where the drag, or the selection by keyboard, began */
  RgPoint last;
  RgGrid *before_line;
  gboolean moved;
  gboolean has_drawn;
  RgPoint last_drawn;
};

static const char *const tool_names[] = { "draw", "erase",   "select",   "pan",
                                          "flip", "pin-any", "pin-live", "pin-dead" };
static const char *const turn_names[] = { "left", "right", "mirror-x", "mirror-y" };

G_DEFINE_FINAL_TYPE (RgTools, rg_tools, G_TYPE_SIMPLE_ACTION_GROUP)

static void
draw_line (RgTools *self, RgPoint from, RgPoint to)
{
  if (!rg_editor_is_ready (self->editor) ||
      !rg_editor_draw_line (self->editor, self->drag == DRAG_LINE ? self->before_line : NULL,
                            self->ink, from, to, self->group))
    self->drag = DRAG_NONE;
}

/* The pencil toggles the first cell, and gives the rest of the stroke the same state. */
static void
begin_stroke (RgTools *self, const RgPointer *pointer)
{
  gboolean straight = (pointer->modifiers & GDK_SHIFT_MASK) != 0;
  gboolean erases =
      self->tool == RG_TOOL_ERASE || pointer->button == GDK_BUTTON_SECONDARY ||
      (!straight && rg_grid_get (self->buffer->cells, pointer->cell.x, pointer->cell.y));

  self->drag = straight ? DRAG_LINE : DRAG_STROKE;
  self->ink = erases ? RG_INK_CLEAR : RG_INK_SET;
  self->group = rg_change_new_group ();

  g_clear_pointer (&self->before_line, rg_grid_unref);
  self->before_line = rg_grid_ref (self->buffer->cells);
  draw_line (self, pointer->cell, pointer->cell);
}

/* A click with Shift draws a line from where the last stroke ended. */
static void
end_stroke (RgTools *self, const RgPointer *pointer)
{
  if (self->drag == DRAG_LINE && !self->moved && self->has_drawn)
    draw_line (self, self->last_drawn, pointer->cell);

  self->has_drawn = TRUE;
  self->last_drawn = pointer->cell;
  g_clear_pointer (&self->before_line, rg_grid_unref);
}

static void
move_piece (RgTools *self, RgPoint from, RgPoint to)
{
  rg_editor_move_piece (self->editor, to.x - from.x, to.y - from.y);
}

static void
on_press (RgTools *self, const RgPointer *pointer)
{
  gboolean inside = rg_rect_contains (self->buffer->selection, pointer->cell.x, pointer->cell.y);

  if (!rg_editor_is_ready (self->editor) || pointer->button == GDK_BUTTON_MIDDLE)
    return;

  self->drag = DRAG_NONE;
  self->anchor = self->last = pointer->cell;
  self->moved = FALSE;

  if (inside && (self->buffer->piece != NULL || self->tool == RG_TOOL_SELECT))
    self->drag = DRAG_MOVE;
  else if (self->buffer->piece != NULL)
    rg_editor_apply (self->editor, (RgEdit){ RG_EDIT_ANCHOR });
  else if (self->tool == RG_TOOL_SELECT)
    self->drag = DRAG_SELECT;
  else if (self->tool == RG_TOOL_DRAW || self->tool == RG_TOOL_ERASE)
    begin_stroke (self, pointer);
}

static void
on_drag (RgTools *self, const RgPointer *pointer)
{
  switch (self->drag)
    {
    case DRAG_NONE:
      return;
    case DRAG_STROKE:
      draw_line (self, self->last, pointer->cell);
      break;
    case DRAG_LINE:
      draw_line (self, self->anchor, pointer->cell);
      break;
    case DRAG_SELECT:
      rg_editor_select (self->editor, rg_rect_from_corners (self->anchor, pointer->cell));
      break;
    case DRAG_MOVE:
      if (self->buffer->piece == NULL && !self->moved)
        rg_editor_apply (self->editor, (RgEdit){ RG_EDIT_FLOAT });
      move_piece (self, self->last, pointer->cell);
      break;
    }

  self->last = pointer->cell;
  self->moved = TRUE;
}

static void
on_release (RgTools *self, const RgPointer *pointer)
{
  if (self->drag == DRAG_STROKE || self->drag == DRAG_LINE)
    end_stroke (self, pointer);
  else if (self->drag == DRAG_SELECT && !self->moved)
    rg_editor_select (self->editor, (RgRect){ 0 });

  self->drag = DRAG_NONE;
}

static void
on_activate_cell (RgTools *self, const RgPointer *pointer)
{
  if (!rg_editor_is_ready (self->editor))
    return;

  if (self->buffer->piece != NULL)
    {
      rg_editor_apply (self->editor, (RgEdit){ RG_EDIT_ANCHOR });
    }
  else if (self->tool < RG_TOOL_FLIP)
    {
      self->moved = FALSE;
      begin_stroke (self, pointer);
      on_release (self, pointer);
    }
}

/* The arrows move a floating piece. With Shift, they select. */
static void
on_cursor_moved (RgTools *self, const RgPointer *pointer)
{
  if (!rg_editor_is_ready (self->editor))
    return;

  if (self->buffer->piece != NULL)
    {
      move_piece (self, pointer->previous, pointer->cell);
    }
  else if ((pointer->modifiers & GDK_SHIFT_MASK) != 0)
    {
      if (!rg_rect_equal (self->buffer->selection,
                          rg_rect_from_corners (self->anchor, pointer->previous)))
        self->anchor = pointer->previous;
      rg_editor_select (self->editor, rg_rect_from_corners (self->anchor, pointer->cell));
    }
}

static void
on_paint (RgTools *self, cairo_t *cr)
{
  const RgViewport *viewport = rg_canvas_get_viewport (self->canvas);
  const RgPalette *palette = rg_style_get_palette ();
  RgRect selection = self->buffer->selection;

  rg_editor_set_view (self->editor, rg_viewport_get_visible (viewport));
  if (rg_rect_is_empty (selection))
    return;

  rg_path_cells (cr, viewport, selection, 0);
  rg_cairo_set_color (cr, palette->selection, 0.14);
  cairo_fill (cr);

  if (self->buffer->piece != NULL)
    {
      rg_paint_piece (cr, viewport, self->buffer->piece, (RgPoint){ selection.x, selection.y },
                      palette->selection);
      cairo_set_dash (cr, (const double[]){ 6, 4 }, 2, 0);
    }

  rg_path_cells (cr, viewport, selection, 1);
  rg_cairo_set_color (cr, palette->selection, 1);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
}

static void
on_editor_changed (RgTools *self)
{
  rg_canvas_set_panning (self->canvas, self->tool == RG_TOOL_PAN && self->buffer->piece == NULL &&
                                           rg_editor_is_active (self->editor));
  rg_canvas_refresh (self->canvas);
}

/* A drag does not go on in cells that have taken the place of those that it began in. */
static void
on_replaced (RgTools *self)
{
  self->drag = DRAG_NONE;
}

static int
find_name (const char *const *names, int n_names, GVariant *name)
{
  for (int i = 0; i < n_names; i++)
    if (g_str_equal (names[i], g_variant_get_string (name, NULL)))
      return i;

  return 0;
}

static void
change_tool (GSimpleAction *action, GVariant *state, gpointer user_data)
{
  RgTools *self = user_data;

  self->tool = find_name (tool_names, G_N_ELEMENTS (tool_names), state);
  g_simple_action_set_state (action, g_variant_new_string (tool_names[self->tool]));
  on_editor_changed (self);
}

static void
select_box (gpointer session, int unused)
{
  g_autoptr (RgFile) shown = rg_session_dup_shown (session);

  rg_editor_select (rg_session_get_editor (session), rg_item_get_box (rg_file_get_item (shown)));
}

static void
select_all (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  rg_session_command (RG_TOOLS (user_data)->session, select_box, 0);
}

/* Each is an action, with the editor's condition for it. */
static const struct
{
  const char *name;
  const char *condition;
  const char *parameter_type;
} edits[] = {
  [RG_EDIT_TURN] = { "turn", "has-target", "s" }, [RG_EDIT_INVERT] = { "invert", "has-target" },
  [RG_EDIT_CLEAR] = { "clear", "has-target" },    [RG_EDIT_DELETE] = { "delete", "has-selection" },
  [RG_EDIT_RANDOM] = { "random", "active", "i" }, [RG_EDIT_CROP] = { "crop", "has-selection" },
  [RG_EDIT_FLOAT] = { "float", "can-float" },     [RG_EDIT_ANCHOR] = { "anchor", "floating" },
};

static void
apply (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  RgEdit edit = { .seed = rg_random_fresh_seed () };

  while (!g_str_equal (edits[edit.kind].name, g_action_get_name (G_ACTION (action))))
    edit.kind++;

  if (edit.kind == RG_EDIT_TURN)
    edit.turn = find_name (turn_names, G_N_ELEMENTS (turn_names), parameter);
  if (edit.kind == RG_EDIT_RANDOM)
    edit.density = CLAMP (g_variant_get_int32 (parameter), 0, 100) / 100.0;
  rg_editor_apply (RG_TOOLS (user_data)->editor, edit);
}

static void
rg_tools_finalize (GObject *object)
{
  g_clear_pointer (&RG_TOOLS (object)->before_line, rg_grid_unref);

  G_OBJECT_CLASS (rg_tools_parent_class)->finalize (object);
}

static void
rg_tools_class_init (RgToolsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rg_tools_finalize;
}

static void
rg_tools_init (RgTools *self)
{
  static const GActionEntry entries[] = {
    { "tool", NULL, "s", "'draw'", change_tool },
    { "select-all", select_all },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}

RgTools *
rg_tools_new (RgCanvas *canvas, RgSession *session)
{
  RgTools *self = g_object_new (RG_TYPE_TOOLS, NULL);

  self->canvas = canvas;
  self->session = session;
  self->editor = rg_session_get_editor (session);
  self->buffer = rg_editor_get_buffer (self->editor);

  rg_actions_bind (self, "tool", self->editor, "active");
  rg_actions_bind (self, "select-all", self->editor, "active");
  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_action_map_add_action_entries (
          G_ACTION_MAP (self), &(GActionEntry){ edits[i].name, apply, edits[i].parameter_type }, 1,
          self);
      rg_actions_bind (self, edits[i].name, self->editor, edits[i].condition);
    }

  rg_signals_follow (self, self->editor, "changed", on_editor_changed);
  rg_signals_follow (self, self->editor, "replaced", on_replaced);
  rg_signals_follow (self, canvas, "press", on_press);
  rg_signals_follow (self, canvas, "drag", on_drag);
  rg_signals_follow (self, canvas, "release", on_release);
  rg_signals_follow (self, canvas, "activate-cell", on_activate_cell);
  rg_signals_follow (self, canvas, "cursor-moved", on_cursor_moved);
  g_signal_connect_object (canvas, "paint", G_CALLBACK (on_paint), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return self;
}

RgTool
rg_tools_get_tool (RgTools *self)
{
  return self->tool;
}
