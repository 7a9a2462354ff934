/* Shared by a game's making and reading, in rg-game.c, and its moves, in rg-game-play.c. */

#pragma once

#include "mines/board/rg-openings.h"
#include "mines/game/rg-game.h"

G_BEGIN_DECLS

/* What stays the same from the deal on. */
typedef struct
{
  RgGrid *mines;
  RgOpenings *openings;
  gboolean has_start;
  RgPoint start;
  int bv3; /* 0 until it is asked for */
} Field;

/* The moves form a list from the latest back, whose tail is shared with the earlier games. */
typedef struct Link Link;
struct Link
{
  gatomicrefcount ref_count;
  RgMove move;
  Link *earlier;
};

struct RgGame
{
  RgGameRules rules;
  guint64 seed;
  Field *field;
  RgGrid *open;
  RgGrid *flags;
  RgGrid *question_marks;
  Link *latest;
  guint n_moves;
  RgClicks wasted;
  RgGameStatus status;
  gint64 time;
  gboolean had_help;
  RgReplayMode replay_mode;
  GArray *track;
};

/* A copy that may be written until it is returned. */
RgGame *rg_game_copy (const RgGame *self);

/* Such a copy of a game that has no mines, with random ones for a first click on @start. */
RgGame *rg_game_deal_plainly (const RgGame *self, RgPoint start);

G_END_DECLS
