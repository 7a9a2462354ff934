/* The Minesweeper tab without its widgets. The user picks a mode, and the mode and the document's
 * item give the "state" property. A change of mode leaves the document alone; the first edit or
 * move in the new mode changes it. When the item becomes something else, the mode follows.
 *
 * Its conditions say which commands apply: "can-restart", "can-pause", "can-ask", "can-auto-play",
 * "can-find-mines", "can-review", "can-resume", "has-game", "has-layout", "has-fields" and
 * "shows-replay". "mode-changed" follows a change of the mode, and "board-changed" anything that
 * may show on the board or in the words about it. "preview" carries an RgPreview to show. */

#pragma once

#include "model/document/rg-session.h"
#include "model/mines/rg-analyst.h"
#include "model/mines/rg-autopilot.h"
#include "model/mines/rg-reviewer.h"

G_BEGIN_DECLS

#define RG_TYPE_MINES_SESSION (rg_mines_session_get_type ())
G_DECLARE_FINAL_TYPE (RgMinesSession, rg_mines_session, RG, MINES_SESSION, RgSession)

typedef enum
{
  RG_MODE_EDIT,
  RG_MODE_PLAY,
  RG_MODE_ANALYZE,
} RgMode;

typedef enum
{
  RG_STATE_EDITING_FIELD,
  RG_STATE_EDITING_POSITION,
  RG_STATE_READY, /* no cell is open, or the mines for a position are still being laid */
  RG_STATE_PLAYING,
  RG_STATE_PAUSED,
  RG_STATE_OVER,
  RG_STATE_REVIEWING,
} RgMinesState;

#define RG_TYPE_MINES_STATE (rg_mines_state_get_type ())
GType rg_mines_state_get_type (void);

RgMode rg_mines_session_get_mode (RgMinesSession *self);
RgMinesState rg_mines_session_get_state (RgMinesSession *self);

/* All borrowed. */
RgGameController *rg_mines_session_get_controller (RgMinesSession *self);
RgAnalyst *rg_mines_session_get_analyst (RgMinesSession *self);
RgAutopilot *rg_mines_session_get_autopilot (RgMinesSession *self);
RgReviewer *rg_mines_session_get_reviewer (RgMinesSession *self);

/* What is on screen, borrowed: exactly one of these is not NULL. The item is a field in Edit, and
 * otherwise a position. The game may be a moment of a review. */
const RgItem *rg_mines_session_get_item (RgMinesSession *self);
const RgGame *rg_mines_session_get_game (RgMinesSession *self);

/* Whether the game on screen is before a first click that its rules make safe. The odds know
 * nothing of that, so there are none, and no queries are answered. */
gboolean rg_mines_session_awaits_safe_click (RgMinesSession *self);

/* Whether Play too keeps the odds, to find the flags that the numbers prove wrong. */
void rg_mines_session_set_check_flags (RgMinesSession *self, gboolean check_flags);

/* For new games. With @apply, they take effect at once, unless that would cost a game or a field.
 */
void rg_mines_session_set_rules (RgMinesSession *self, const RgGameRules *rules, gboolean apply);

/* Asks about what is on screen. In a game, that counts as help. A hint that is on show goes on to
 * its next step. */
void rg_mines_session_ask (RgMinesSession *self, RgQuery query);

/* Asks for the proof of @cell. With NULL, explains the mistake that is under review, or else waits
 * for the user to choose a cell. */
void rg_mines_session_ask_why (RgMinesSession *self, const RgPoint *cell);

/* Plays on from the moment of the review that is on screen. */
void rg_mines_session_resume (RgMinesSession *self);

/* After a game: starts over on the user's own field or position, and otherwise deals. */
void rg_mines_session_play_again (RgMinesSession *self);

/* Makes the layout that the analyst has found the field. */
void rg_mines_session_use_layout (RgMinesSession *self);

/* Each of the rest is an operation on the queue. */

/* Asks first if the mode would spoil a game in progress. If the item cannot be played, Play offers
 * a new game; if it is too large to analyze, that is reported. */
void rg_mines_session_set_mode (RgMinesSession *self, RgMode mode);

/* The same for a new tab, with the mode in which the last one was left. */
void rg_mines_session_start_in (RgMinesSession *self, RgMode mode);

void rg_mines_session_turn (RgMinesSession *self, guint index);

/* A new game, whose mines are dealt at its first click. */
void rg_mines_session_deal (RgMinesSession *self);

/* An empty field, or a position that is all covered, of the size and total that are on screen. */
void rg_mines_session_start_blank (RgMinesSession *self, RgItemType type);

/* Lets the program play on, in Play unless a game is being analyzed. */
void rg_mines_session_auto_play (RgMinesSession *self);

/* Copies the counted field; for a position, that of a layout that fits. */
void rg_mines_session_copy_numbers (RgMinesSession *self);

G_END_DECLS
