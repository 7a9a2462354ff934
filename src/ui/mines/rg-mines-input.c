/* What the pointer and the keys do to a game or a position. A field is the editor's. */

#include "config.h"

#include "model/document/rg-signals.h"
#include "model/mines/rg-position-edits.h"
#include "ui/mines/rg-mines-page-private.h"
#include "ui/widgets/rg-settings.h"

/* The first entry of the brush list. The cells of a position follow it in their own order. */
#define BRUSH_COUNT_UP 0

static gboolean
is_on_board (RgMinesPage *self, RgPoint cell)
{
  return rg_rect_contains (self->frame, cell.x, cell.y);
}

static gboolean
is_open (RgMinesPage *self, RgPoint cell)
{
  return rg_grid_get (rg_game_get_open (rg_mines_session_get_game (self->session)), cell.x, cell.y);
}

static RgClick
apply_preferences (RgMinesPage *self, RgClick click, RgPoint cell)
{
  return click == RG_CLICK_LEFT && is_open (self, cell) &&
                 g_settings_get_boolean (rg_settings_get (), "click-chords")
             ? RG_CLICK_DOUBLE
             : click;
}

RgRect
rg_mines_page_get_pressed (RgMinesPage *self)
{
  RgClick click = rg_mouse_get_pending (&self->mouse);
  RgPoint cell = self->pressed;

  if (click == RG_CLICK_NONE || !rg_mines_page_has_live_game (self))
    return rg_mines_page_get_replayed_press (self);

  return rg_rect_grow ((RgRect){ cell.x, cell.y, 1, 1 },
                       apply_preferences (self, click, cell) == RG_CLICK_DOUBLE);
}

static void
click_cell (RgMinesPage *self, RgClick click, RgPoint cell)
{
  if (rg_mines_page_has_live_game (self))
    rg_game_controller_click (self->controller, apply_preferences (self, click, cell), cell,
                              g_settings_get_boolean (rg_settings_get (), "question-marks"));
}

static void
put_cell (RgMinesPage *self, RgPoint point, int cell, guint group)
{
  const RgItem *position = rg_mines_page_get_position (self);
  g_autoptr (RgItem) edited = NULL;

  if (rg_position_get (rg_item_get_position (position), point.x, point.y) == cell)
    return;

  edited = rg_item_with_cell (position, point, cell);
  rg_document_change_item (rg_session_get_document (self->session), edited,
                           (RgChange){ .group = group });
}

static void
apply_brush (RgMinesPage *self, const RgPointer *pointer)
{
  int old = rg_position_get (rg_item_get_position (rg_mines_page_get_position (self)),
                             pointer->cell.x, pointer->cell.y);
  int brush = (int) gtk_drop_down_get_selected (self->brush);
  int cell = brush != BRUSH_COUNT_UP ? brush - 1 : rg_cell_is_number (old) ? old + 1 : 0;

  if (pointer->button == GDK_BUTTON_SECONDARY)
    cell = old == RG_CELL_HIDDEN ? RG_CELL_FLAG : RG_CELL_HIDDEN;

  put_cell (self, pointer->cell, cell, self->stroke);
}

/* With Place Flags on, or with Ctrl, the buttons trade places; but a number is always chorded. */
static gboolean
trades_buttons (RgMinesPage *self, const RgPointer *pointer)
{
  g_autoptr (GVariant) flagging =
      g_action_group_get_action_state (G_ACTION_GROUP (self->actions), "flagging");

  return !is_open (self, pointer->cell) &&
         g_variant_get_boolean (flagging) != ((pointer->modifiers & GDK_CONTROL_MASK) != 0);
}

static RgButtons
get_button (RgMinesPage *self, const RgPointer *pointer)
{
  if (pointer->button == GDK_BUTTON_MIDDLE)
    return RG_BUTTON_MIDDLE;

  return (pointer->button == GDK_BUTTON_SECONDARY) != self->buttons_traded ? RG_BUTTON_RIGHT
                                                                           : RG_BUTTON_LEFT;
}

static void
press_game (RgMinesPage *self, const RgPointer *pointer)
{
  gboolean on_covered = !is_open (self, pointer->cell);

  if (pointer->button == 0)
    {
      RgClick click = trades_buttons (self, pointer) ? RG_CLICK_RIGHT : RG_CLICK_LEFT;

      click_cell (self, on_covered ? click : RG_CLICK_DOUBLE, pointer->cell);
      return;
    }

  if (self->mouse.held == 0)
    self->buttons_traded = trades_buttons (self, pointer);
  self->pressed = pointer->cell;
  click_cell (self, rg_mouse_press (&self->mouse, get_button (self, pointer), on_covered),
              pointer->cell);
}

static void
on_press (RgMinesPage *self, const RgPointer *pointer)
{
  self->stroke = rg_change_new_group ();
  if (!is_on_board (self, pointer->cell))
    return;

  if (rg_mines_page_get_position (self) != NULL && pointer->button != GDK_BUTTON_MIDDLE)
    apply_brush (self, pointer);
  else if (rg_mines_session_get_state (self->session) == RG_STATE_PAUSED)
    rg_game_controller_set_paused (self->controller, FALSE);
  else if (rg_mines_page_has_live_game (self))
    press_game (self, pointer);
}

static void
on_drag (RgMinesPage *self, const RgPointer *pointer)
{
  self->pressed = pointer->cell;

  if (rg_mines_page_get_position (self) != NULL && is_on_board (self, pointer->cell) &&
      pointer->button == GDK_BUTTON_PRIMARY &&
      gtk_drop_down_get_selected (self->brush) != BRUSH_COUNT_UP)
    apply_brush (self, pointer);
}

static void
on_cancel (RgMinesPage *self)
{
  self->mouse = (RgMouse){ 0 };
  rg_canvas_refresh (rg_page_get_canvas (self));
}

/* A cell opens when the button comes up, so a press can be taken back by sliding off the board. */
static void
on_release (RgMinesPage *self, const RgPointer *pointer)
{
  RgButtons button = get_button (self, pointer);

  if ((self->mouse.held & button) != 0)
    click_cell (self, rg_mouse_release (&self->mouse, button), pointer->cell);
  rg_canvas_refresh (rg_page_get_canvas (self));
}

static void
on_long_press (RgMinesPage *self, const RgPointer *pointer)
{
  if (rg_mouse_get_pending (&self->mouse) != RG_CLICK_LEFT || !rg_mines_page_has_live_game (self) ||
      is_open (self, pointer->cell))
    return;

  on_cancel (self);
  click_cell (self, RG_CLICK_RIGHT, pointer->cell);
}

/* Typing goes on in reading order, so a position is entered as its file is written. */
static gboolean
type_cell (RgMinesPage *self, guint key)
{
  RgCanvas *canvas = rg_page_get_canvas (self);
  RgPoint cursor = rg_canvas_get_cursor (canvas);
  int cell = rg_cell_from_character (gdk_keyval_to_unicode (key));
  int index = cursor.y * self->frame.width + cursor.x;

  if (key == GDK_KEY_BackSpace)
    index = MAX (index - 1, 0);
  else if (cell < 0 && key != GDK_KEY_Delete)
    return GDK_EVENT_PROPAGATE;

  put_cell (self, (RgPoint){ index % self->frame.width, index / self->frame.width },
            cell >= 0 ? cell : RG_CELL_HIDDEN, 0);
  if (cell >= 0 && index + 1 < rg_rect_area (self->frame))
    index++;

  rg_canvas_point_at (canvas, (RgPoint){ index % self->frame.width, index / self->frame.width });
  return GDK_EVENT_STOP;
}

static gboolean
on_key_pressed (RgMinesPage *self, guint key, guint code, GdkModifierType modifiers)
{
  RgCanvas *canvas = rg_page_get_canvas (self);
  RgPointer pointer = { rg_canvas_get_target (canvas) };
  RgPoint pointed;

  if ((modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return GDK_EVENT_PROPAGATE;
  if (rg_mines_page_get_position (self) != NULL)
    return type_cell (self, key);
  if (!rg_mines_page_has_live_game (self))
    return GDK_EVENT_PROPAGATE;

  if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    on_press (self, &pointer);
  else if (gdk_keyval_to_lower (key) == GDK_KEY_f)
    click_cell (self, RG_CLICK_RIGHT, pointer.cell);
  else
    return GDK_EVENT_PROPAGATE;

  /* The cursor shows itself, unless the key went to the cell under the pointer. */
  if (!rg_canvas_get_pointed (canvas, &pointed))
    rg_canvas_point_at (canvas, pointer.cell);
  return GDK_EVENT_STOP;
}

void
rg_mines_page_init_input (RgMinesPage *self)
{
  RgCanvas *canvas = rg_page_get_canvas (self);
  GtkEventController *keys = gtk_event_controller_key_new ();

  rg_signals_follow (self, keys, "key-pressed", on_key_pressed);
  gtk_widget_add_controller (GTK_WIDGET (canvas), keys);

  rg_signals_follow (self, canvas, "press", on_press);
  rg_signals_follow (self, canvas, "drag", on_drag);
  rg_signals_follow (self, canvas, "long-press", on_long_press);
  rg_signals_follow (self, canvas, "cancel", on_cancel);
  rg_signals_follow (self, canvas, "release", on_release);
  rg_signals_follow (self, canvas, "activate-cell", on_press);
}
