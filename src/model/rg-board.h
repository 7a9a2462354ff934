/* What the Minesweeper tab shows of its document: a field to edit, a game to play, or a game or
 * position to analyze. A change of mode leaves the document alone; the first edit or move in the
 * new mode changes it. When the document becomes something else, the mode follows.
 *
 * "changed" follows anything that may show, and "failed" carries a message. */

#pragma once

#include "model/rg-analyst.h"
#include "model/rg-autopilot.h"
#include "model/rg-reviewer.h"

G_BEGIN_DECLS

#define RG_TYPE_BOARD (rg_board_get_type ())
G_DECLARE_FINAL_TYPE (RgBoard, rg_board, RG, BOARD, GObject)

typedef enum
{
  RG_MODE_EDIT,
  RG_MODE_PLAY,
  RG_MODE_ANALYZE,
} RgMode;

RgBoard *rg_board_new (RgDocument *document);

/* All borrowed. */
RgMatch *rg_board_get_match (RgBoard *self);
RgAnalyst *rg_board_get_analyst (RgBoard *self);
RgAutopilot *rg_board_get_autopilot (RgBoard *self);
RgReviewer *rg_board_get_reviewer (RgBoard *self);

RgMode rg_board_get_mode (RgBoard *self);

/* Fails if the document is too large for the mode, or cannot be played. */
void rg_board_set_mode (RgBoard *self, RgMode mode);

/* What is on screen, borrowed: exactly one of these is not NULL. The content is a field in Edit,
 * and otherwise a position. The game may be a moment of a review. */
const RgContent *rg_board_get_content (RgBoard *self);
const RgGame *rg_board_get_game (RgBoard *self);

/* Whether the game on screen is before a first click that its rules make safe. The odds know
 * nothing of that, so there are none, and no questions are answered. */
gboolean rg_board_awaits_safe_click (RgBoard *self);

/* Whether Play too keeps the odds, to find the flags that the numbers prove wrong. */
void rg_board_set_check_flags (RgBoard *self, gboolean check_flags);

/* Puts a question about what is on screen. In a game, that counts as help. */
void rg_board_ask (RgBoard *self, RgQuestion question);

/* Lets the program play on, in Play unless a game is being analyzed. */
void rg_board_watch (RgBoard *self);

/* Plays on from the moment of the review that is on screen. */
void rg_board_resume (RgBoard *self);

G_END_DECLS
