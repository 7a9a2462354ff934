/* The state machine that turns presses and releases of mouse buttons into clicks, by the rules of
 * competitive minesweeper. Live play and the replay readers share it.
 *
 * A click acts on the cell that is under the pointer at that moment. The right button marks as it
 * goes down, and the left one opens as it comes up. With both down, or the middle one, a release
 * chords. A flag and a chord can thus share one press of the right button: the "1.5 click". */

#pragma once

#include "mines/game/rg-game.h"

G_BEGIN_DECLS

typedef enum
{
  RG_CLICK_NONE,
  RG_CLICK_LEFT,
  RG_CLICK_RIGHT,
  RG_CLICK_STRAY_RIGHT, /* it went down where it could mark nothing, and no chord came of it */
  RG_CLICK_DOUBLE,
} RgClick;

/* All zero at rest. */
typedef struct
{
  RgButtons held;
  gboolean is_spent; /* the left button's press has already chorded */
  gboolean is_stray; /* the right button's press has marked nothing */
  gboolean is_shifted;
} RgMouse;

/* @button is one button, or the left one with RG_BUTTON_SHIFT. @on_covered says whether the pointer
 * is on a covered cell, marked or not. */
RgClick rg_mouse_press (RgMouse *self, RgButtons button, gboolean on_covered);
RgClick rg_mouse_release (RgMouse *self, RgButtons button);

/* The click that is being held: a left or a double one, or none. Its cells look pressed. */
RgClick rg_mouse_get_pending (const RgMouse *self);

/* The move that @click asks for on @cell. Returns FALSE if it asks for none. */
gboolean rg_click_get_move (RgClick click,
                            const RgGame *game,
                            RgPoint cell,
                            gboolean question_marks,
                            RgMoveKind *kind);

/* @game with @click counted as one that made no move. The caller owns the result. */
RgGame *rg_click_waste (RgClick click, const RgGame *game);

G_END_DECLS
