/* Plays the game of a document, and keeps its clock. Each move is a derived change. The time and
 * the help are amended into the item, so that a draft holds them and an undo sheds neither.
 *
 * "changed" follows a change of the game or the pause that is no change of the document, and "tick"
 * each second of the clock. "finished" carries a game that a move has ended, just before the
 * document has it. "helped" follows the first help in a game that counted. "unplayable" carries the
 * reason why no game could be prepared. */

#pragma once

#include "mines/game/rg-mouse.h"
#include "model/document/rg-document.h"

G_BEGIN_DECLS

#define RG_TYPE_GAME_CONTROLLER (rg_game_controller_get_type ())
G_DECLARE_FINAL_TYPE (RgGameController, rg_game_controller, RG, GAME_CONTROLLER, GObject)

/* Why a game does not count for the statistics. */
typedef enum
{
  RG_HELP_NONE,
  RG_HELP_UNDO,
  RG_HELP_REPLAY,
  RG_HELP_HINT,
  RG_HELP_AUTO_PLAY,
  RG_HELP_WRONG_FLAG,
  RG_HELP_ODDS,
  RG_HELP_MINES_SEEN,
  RG_HELP_COPY,
  RG_HELP_OWN_FIELD,
  RG_HELP_FILE,
  RG_HELP_EARLIER, /* a stored game says that it had help, but not which */
} RgHelp;

RgGameController *rg_game_controller_new (RgDocument *document);

/* Call it when the document has changed. */
void rg_game_controller_follow (RgGameController *self, RgReason reason);

/* Borrowed. The job lays mines. The game is the document's, or the prepared one, or NULL. */
RgDocument *rg_game_controller_get_document (RgGameController *self);
RgJob *rg_game_controller_get_job (RgGameController *self);
const RgGame *rg_game_controller_get_game (RgGameController *self);

/* Makes a game of the document's field, or in the background of its position. The document stays as
 * it is until the first move. */
void rg_game_controller_prepare (RgGameController *self);

/* Does nothing if the move is not allowed, while paused, or while mines are being laid. */
void rg_game_controller_play (RgGameController *self, RgMoveKind kind, RgPoint cell);

/* Plays the move that @click asks for, or else counts it as wasted. With @question_marks, one comes
 * between a flag and no mark. */
void rg_game_controller_click (RgGameController *self,
                               RgClick click,
                               RgPoint cell,
                               gboolean question_marks);

/* Goes back to @earlier, a moment of the same game, or to its start. Both count as help. */
void rg_game_controller_rewind (RgGameController *self, const RgGame *earlier);
void rg_game_controller_restart (RgGameController *self);

/* Takes a game that is not over out of the statistics. */
void rg_game_controller_note_help (RgGameController *self, RgHelp help);

/* The first help that the game had. @time, if not NULL, gets the clock's reading at that moment. */
RgHelp rg_game_controller_get_help (RgGameController *self, gint64 *time);

/* Whether the player has been shown where the mines of this game are. */
gboolean rg_game_controller_has_shown_mines (RgGameController *self);

/* Whether the game counts for the statistics: it was dealt here, and has had no help. */
gboolean rg_game_controller_is_ranked (RgGameController *self);

/* In milliseconds. */
gint64 rg_game_controller_get_time (RgGameController *self);

/* Whether the document's item is a game in progress. */
gboolean rg_game_controller_is_in_progress (RgGameController *self);

/* Only a game in progress can be paused. One that is opened starts so. */
gboolean rg_game_controller_is_paused (RgGameController *self);
void rg_game_controller_set_paused (RgGameController *self, gboolean paused);

G_END_DECLS
