#include "config.h"

#include "mines/game/rg-mouse.h"

RgClick
rg_mouse_press (RgMouse *self, RgButtons button, gboolean on_covered)
{
  self->held |= button & ~RG_BUTTON_SHIFT;

  if ((button & RG_BUTTON_LEFT) != 0)
    {
      self->is_spent = FALSE;
      self->is_shifted = (button & RG_BUTTON_SHIFT) != 0;
    }

  if (button != RG_BUTTON_RIGHT || (self->held & RG_BUTTON_LEFT) != 0)
    return RG_CLICK_NONE;

  self->is_stray = !on_covered;
  return on_covered ? RG_CLICK_RIGHT : RG_CLICK_NONE;
}

RgClick
rg_mouse_release (RgMouse *self, RgButtons button)
{
  RgMouse before = *self;

  self->held &= ~button;
  if (button == RG_BUTTON_MIDDLE)
    return RG_CLICK_DOUBLE;

  self->is_stray = self->is_shifted = FALSE;
  if (button == RG_BUTTON_RIGHT)
    {
      self->is_spent = TRUE;
      if ((before.held & RG_BUTTON_LEFT) != 0)
        return RG_CLICK_DOUBLE;

      return before.is_stray ? RG_CLICK_STRAY_RIGHT : RG_CLICK_NONE;
    }

  if ((before.held & RG_BUTTON_RIGHT) != 0 || before.is_shifted)
    return RG_CLICK_DOUBLE;

  return (before.held & RG_BUTTON_LEFT) != 0 && !before.is_spent ? RG_CLICK_LEFT : RG_CLICK_NONE;
}

RgClick
rg_mouse_get_pending (const RgMouse *self)
{
  RgMouse copy = *self;

  if ((self->held & RG_BUTTON_MIDDLE) != 0)
    return RG_CLICK_DOUBLE;

  return (self->held & RG_BUTTON_LEFT) != 0 ? rg_mouse_release (&copy, RG_BUTTON_LEFT)
                                            : RG_CLICK_NONE;
}

gboolean
rg_click_get_move (RgClick click,
                   const RgGame *game,
                   RgPoint cell,
                   gboolean question_marks,
                   RgMoveKind *kind)
{
  if (click == RG_CLICK_RIGHT)
    *kind = rg_game_choose_mark (game, cell, question_marks);
  else
    *kind = click == RG_CLICK_LEFT ? RG_MOVE_REVEAL : RG_MOVE_CHORD;

  return click != RG_CLICK_NONE && click != RG_CLICK_STRAY_RIGHT;
}

RgGame *
rg_click_waste (RgClick click, const RgGame *game)
{
  RgClicks wasted = rg_game_get_wasted_clicks (game);

  wasted.left += click == RG_CLICK_LEFT;
  wasted.right += click == RG_CLICK_RIGHT || click == RG_CLICK_STRAY_RIGHT;
  wasted.doubles += click == RG_CLICK_DOUBLE;

  return rg_game_with_wasted_clicks (game, wasted);
}
