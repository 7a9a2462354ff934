#include "config.h"

#include "ui/automaton/rg-pin-tools.h"

#include "model/automaton/rg-pinning.h"
#include "model/document/rg-signals.h"
#include "ui/widgets/rg-actions.h"

struct _RgPinTools
{
  GSimpleActionGroup parent_instance;

  RgAutomatonSession *session;
  RgEditor *editor;
  RgTools *tools;

  /* The stroke under way, or else the last one. */
  gboolean is_drawing;
  guint group;
  RgPin pin;
  RgInk ink;
  RgPoint last;
};

G_DEFINE_FINAL_TYPE (RgPinTools, rg_pin_tools, G_TYPE_SIMPLE_ACTION_GROUP)

static gboolean
can_draw (RgPinTools *self)
{
  return rg_tools_get_tool (self->tools) >= RG_TOOL_PIN && rg_editor_is_ready (self->editor) &&
         rg_editor_get_buffer (self->editor)->piece == NULL;
}

static void
on_drag (RgPinTools *self, const RgPointer *pointer)
{
  if (!self->is_drawing)
    return;

  self->is_drawing = can_draw (self) && rg_pin_line (self->session, self->pin, self->ink,
                                                     self->last, pointer->cell, self->group);
  self->last = pointer->cell;
}

/* Like the pencil, a stroke toggles its first cell and gives the rest the same state, and with
 * Shift starts where the last one ended. The secondary button takes every pin away. */
static void
on_press (RgPinTools *self, const RgPointer *pointer)
{
  const RgPins *pins = rg_editor_get_buffer (self->editor)->pins;
  gboolean goes_on = (pointer->modifiers & GDK_SHIFT_MASK) != 0 && self->group != 0;

  if (!can_draw (self) || pointer->button == GDK_BUTTON_MIDDLE)
    return;

  self->pin = pointer->button == GDK_BUTTON_SECONDARY
                  ? RG_PIN_ALL
                  : (RgPin) (rg_tools_get_tool (self->tools) - RG_TOOL_PIN);
  self->ink =
      self->pin == RG_PIN_ALL || (!goes_on && rg_grid_get (rg_pins_get_cells (pins, self->pin),
                                                           pointer->cell.x, pointer->cell.y))
          ? RG_INK_CLEAR
          : RG_INK_SET;
  self->group = rg_change_new_group ();
  self->is_drawing = TRUE;
  if (!goes_on)
    self->last = pointer->cell;
  on_drag (self, pointer);
}

static void
end_stroke (RgPinTools *self)
{
  self->is_drawing = FALSE;
}

static void
on_activate_cell (RgPinTools *self, const RgPointer *pointer)
{
  on_press (self, pointer);
  end_stroke (self);
}

static void
on_editor_changed (RgPinTools *self)
{
  const RgEditBuffer *buffer = rg_editor_get_buffer (self->editor);

  rg_actions_set_enabled (self, "clear",
                          !rg_rect_is_empty (rg_pins_get_bounds (buffer->pins)) ||
                              buffer->piece_pins != NULL);
}

static void
pin_selection (GSimpleAction *action, GVariant *pin, gpointer user_data)
{
  rg_pin_selection (RG_PIN_TOOLS (user_data)->session,
                    CLAMP (g_variant_get_int32 (pin), 0, RG_N_PINS - 1));
}

static void
clear (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  rg_unpin_selection (RG_PIN_TOOLS (user_data)->session);
}

static void
rg_pin_tools_class_init (RgPinToolsClass *klass)
{
}

static void
rg_pin_tools_init (RgPinTools *self)
{
  static const GActionEntry entries[] = {
    { "selection", pin_selection, "i" },
    { "clear", clear },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}

RgPinTools *
rg_pin_tools_new (RgPage *page)
{
  RgPinTools *self = g_object_new (RG_TYPE_PIN_TOOLS, NULL);
  RgCanvas *canvas = rg_page_get_canvas (page);

  self->session = RG_AUTOMATON_SESSION (rg_page_get_session (page));
  self->editor = rg_session_get_editor (self->session);
  self->tools = rg_page_get_tools (page);

  rg_actions_bind (self, "selection", self->editor, "has-selection");
  rg_signals_follow (self, self->editor, "changed", on_editor_changed);
  rg_signals_follow (self, self->session, "opened", end_stroke);
  rg_signals_follow (self, canvas, "press", on_press);
  rg_signals_follow (self, canvas, "drag", on_drag);
  rg_signals_follow (self, canvas, "release", end_stroke);
  rg_signals_follow (self, canvas, "cancel", end_stroke);
  rg_signals_follow (self, canvas, "activate-cell", on_activate_cell);

  on_editor_changed (self);
  return self;
}
