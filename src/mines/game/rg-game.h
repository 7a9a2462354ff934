/* One moment of a game of minesweeper.
 *
 * A game is immutable and reference-counted: a move makes a new one, which shares all that did not
 * change, so undo is an index in a list of games. The caller owns every game, position and array
 * that is returned here; grids are borrowed.
 *
 * To store a game, keep its rules, seed, mines, start, moves, wasted clicks, time and help, and a
 * replay's mode and track. To bring it back, call rg_game_new(), rg_game_with_replay_mode(),
 * rg_game_with_mines() if it was dealt, rg_game_play() for each move, and then the other
 * rg_game_with_*() functions. */

#pragma once

#include "base/rg-progress.h"
#include "grid/rg-grid.h"
#include "mines/board/rg-deal.h"
#include "mines/board/rg-difficulty.h"
#include "mines/board/rg-position.h"

G_BEGIN_DECLS

typedef struct
{
  int width;
  int height;
  int n_mines;
  RgFirstClick first_click;
  gboolean no_guess;       /* logic alone must clear the field; this overrides first_click */
  RgDifficulty difficulty; /* of a no-guess field */
} RgGameRules;

typedef enum
{
  RG_GAME_READY, /* no cell is open */
  RG_GAME_PLAYING,
  RG_GAME_WON,
  RG_GAME_LOST,
} RgGameStatus;

typedef enum
{
  RG_MOVE_REVEAL,   /* opens a hidden cell that has no flag */
  RG_MOVE_FLAG,     /* places or removes a flag */
  RG_MOVE_CHORD,    /* opens the other cells around a number that touches that many flags */
  RG_MOVE_QUESTION, /* places or removes a question mark, which is only a note */
} RgMoveKind;

typedef struct
{
  RgMoveKind kind;
  int x;
  int y;
  gint64 time; /* the milliseconds played when it was made */
} RgMove;

typedef struct
{
  int left;
  int right;
  int doubles; /* chords, by whichever buttons */
} RgClicks;

/* How another program set up a game that it recorded. */
typedef enum
{
  RG_REPLAY_NONE, /* the game is not a replay, and did not start as one */
  RG_REPLAY_STANDARD,
  RG_REPLAY_KNOWN_FIELD, /* "UPK": the player had seen the field before */
  RG_REPLAY_CHEAT,
  RG_REPLAY_NO_GUESS,
  RG_REPLAY_MOVING_MINES, /* they were moved during play, to forgive or punish guesses */
  RG_REPLAY_OTHER,
} RgReplayMode;

typedef enum
{
  RG_BUTTON_LEFT = 1 << 0,
  RG_BUTTON_RIGHT = 1 << 1,
  RG_BUTTON_MIDDLE = 1 << 2,
  RG_BUTTON_SHIFT = 1 << 3, /* with the left button, it stands for both */
} RgButtons;

#define RG_TRACK_CELL_SIZE 16
#define RG_TRACK_MAX_POINTS 2000000

/* Where the pointer of a replay was from a moment on, in pixels of RG_TRACK_CELL_SIZE a cell. */
typedef struct
{
  gint32 time;
  gint16 x;
  gint16 y;
  RgButtons held;
} RgTrackPoint;

typedef struct RgGame RgGame;

static inline RgPoint
rg_track_point_get_cell (RgTrackPoint point)
{
  return (RgPoint){ point.x >= 0 ? point.x / RG_TRACK_CELL_SIZE : -1,
                    point.y >= 0 ? point.y / RG_TRACK_CELL_SIZE : -1 };
}

/* Whether such a move only places or removes a mark. */
static inline gboolean
rg_move_kind_marks (RgMoveKind kind)
{
  return kind == RG_MOVE_FLAG || kind == RG_MOVE_QUESTION;
}

/* The sizes and totals of beginner, intermediate and expert. */
extern const RgGameRules rg_game_levels[3];

/* The most mines that leave room for the first click, wherever it falls. */
int rg_game_rules_get_max_mines (const RgGameRules *rules);

/* The best first click: the corner if the click is merely safe, and a few cells in from it if it
 * makes an opening. */
RgPoint rg_game_rules_choose_first_click (const RgGameRules *rules);

/* Returns FALSE with RG_ERROR unless a game can have that size and that many mines. */
gboolean rg_game_rules_check (const RgGameRules *rules, GError **error);

/* Its word in documents and in JSON; NULL for RG_REPLAY_NONE. */
const char *rg_replay_mode_get_name (RgReplayMode mode);

/* A game whose mines are dealt at the first click. @rules must have passed the check. */
RgGame *rg_game_new (const RgGameRules *rules, guint64 seed);

/* A game on a given field, where even the first click can lose. Returns NULL with RG_ERROR if the
 * field is too large or has no safe cell. */
RgGame *rg_game_new_for_field (const RgGrid *mines, int width, int height, GError **error);

RgGame *rg_game_ref (const RgGame *self);
void rg_game_unref (RgGame *self);

/* Making the next game. */

/* Deals the mines for a first click on (@x, @y), and opens nothing. Only a no-guess game needs this
 * call, and only it can take long or fail. @dealt is NULL unless the outcome is RG_OUTCOME_FOUND.
 */
RgOutcome rg_game_deal (const RgGame *self, int x, int y, RgProgress *progress, RgGame **dealt);

/* Lays @mines in a game that has none, as dealt for a first click on @start, which may be NULL.
 * Returns NULL with RG_ERROR if they do not fit the rules' size and count, or cover @start. */
RgGame *
rg_game_with_mines (const RgGame *self, const RgGrid *mines, const RgPoint *start, GError **error);

/* Returns NULL if the move does nothing: it is off the field or not allowed there, the game is
 * over, or it reveals a cell of a no-guess game that is not dealt. An opening sweeps away the flags
 * inside it, except in a replay, where they stop it. A win flags every mine. */
RgGame *rg_game_play (const RgGame *self, RgMove move);

/* The move of a right click on @cell. With @question_marks, one comes between a flag and no mark.
 */
RgMoveKind rg_game_choose_mark (const RgGame *self, RgPoint cell, gboolean question_marks);

/* The same mines with no move made and no time played. Help is remembered. */
RgGame *rg_game_restart (const RgGame *self);
RgGame *rg_game_with_time (const RgGame *self, gint64 time);

/* Marks the game, and all that follow from it, as not counting for the statistics. */
RgGame *rg_game_with_help (const RgGame *self);

/* Marks the moves so far, all at time 0, as those that set up a position on a given field. Such a
 * field needs no seed, so their number takes the seed's place and is stored with it. */
RgGame *rg_game_with_setup (const RgGame *self);

/* @wasted are all the clicks so far that made no move. */
RgGame *rg_game_with_wasted_clicks (const RgGame *self, RgClicks wasted);

/* For a game without moves. */
RgGame *rg_game_with_replay_mode (const RgGame *self, RgReplayMode mode);

/* @track is an array of RgTrackPoint with rising times, which must not change afterwards, or NULL.
 * It belongs to the moves so far, so the next move drops it. */
RgGame *rg_game_with_track (const RgGame *self, GArray *track);

/* Reading a game. */

const RgGameRules *rg_game_get_rules (const RgGame *self);
RgRect rg_game_get_frame (const RgGame *self);
guint64 rg_game_get_seed (const RgGame *self);
RgGameStatus rg_game_get_status (const RgGame *self);
gboolean rg_game_is_over (const RgGame *self);

/* Whether it has begun and is not over. An unfinished replay is only a record, and so is not. */
gboolean rg_game_is_in_progress (const RgGame *self);
gboolean rg_game_had_help (const RgGame *self);

/* The milliseconds played, as of the last move or rg_game_with_time(). */
gint64 rg_game_get_time (const RgGame *self);

RgClicks rg_game_get_wasted_clicks (const RgGame *self);
RgReplayMode rg_game_get_replay_mode (const RgGame *self);

/* Borrowed; NULL unless the game is a replay as it was recorded. */
const GArray *rg_game_get_track (const RgGame *self);

/* The mine counter: mines less flags, which may be negative. */
int rg_game_get_mines_left (const RgGame *self);

/* The fewest clicks that clear the field, or 0 before the deal. */
int rg_game_get_3bv (const RgGame *self);

/* NULL before the deal. */
const RgGrid *rg_game_get_mines (const RgGame *self);

/* The cell that the mines were dealt for, borrowed; NULL before the deal and for a given field. */
const RgPoint *rg_game_get_start (const RgGame *self);

/* The open cells include any mine that went off. */
const RgGrid *rg_game_get_open (const RgGame *self);
const RgGrid *rg_game_get_flags (const RgGame *self);
const RgGrid *rg_game_get_question_marks (const RgGame *self);

/* Sets a byte of @cells for each cell of @box, row after row, to what the player sees, as in a
 * position. Only a mine that went off is RG_CELL_MINE. */
void rg_game_read_cells (const RgGame *self, RgRect box, guint8 *cells);
RgPosition *rg_game_to_position (const RgGame *self);

guint rg_game_get_n_moves (const RgGame *self);

/* Borrowed; NULL before the first. */
const RgMove *rg_game_get_last_move (const RgGame *self);

/* How many of the first moves set up a position, and so are not the player's. */
guint rg_game_count_setup_moves (const RgGame *self);

/* Every RgMove, oldest first. Played on rg_game_restart(), they give this game again. */
GArray *rg_game_list_moves (const RgGame *self);

/* The bytes that @self holds and @other, which may be NULL, does not share. */
gsize rg_game_get_unshared_size (const RgGame *self, const RgGame *other);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RgGame, rg_game_unref)

G_END_DECLS
