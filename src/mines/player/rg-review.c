#include "config.h"

#include "mines/player/rg-review.h"

#include "mines/odds/rg-odds.h"

#include <math.h>

/* Most moves are proved safe by the clues within this distance, whatever the size of the field. */
#define NEARBY 5

/* The cells that a reveal or a chord clicks, if they are hidden and have no flag. */
static RgRect
get_clicked (const RgReviewedMove *self)
{
  RgRect cell = { self->move.x, self->move.y, 1, 1 };

  return rg_rect_intersect (rg_rect_grow (cell, self->move.kind == RG_MOVE_CHORD),
                            rg_game_get_frame (self->before));
}

/* The highest chance of a mine among the hidden cells of @box, and in @cell where that is. */
static double
find_riskiest (const RgPosition *position, const RgOdds *odds, RgRect box, RgPoint *cell)
{
  double risk = 0;

  for (int y = box.y; y < rg_rect_bottom (box); y++)
    for (int x = box.x; x < rg_rect_right (box); x++)
      if (rg_position_get (position, x, y) == RG_CELL_HIDDEN && rg_odds_get (odds, x, y) > risk)
        {
          risk = rg_odds_get (odds, x, y);
          *cell = (RgPoint){ x, y };
        }

  return risk;
}

static gboolean
is_first_click (const RgReviewedMove *self)
{
  const RgPoint *start = rg_game_get_start (self->before);

  return start != NULL && start->x == self->move.x && start->y == self->move.y &&
         self->move.kind == RG_MOVE_REVEAL;
}

/* Numbers on the cut edges are covered, since they count mines that lie beyond. */
static gboolean
is_safe_by_nearby_clues (const RgReviewedMove *self, RgProgress *progress)
{
  RgRect clicked = get_clicked (self);
  RgRect trusted = rg_rect_grow (clicked, NEARBY);
  RgRect box = rg_rect_intersect (rg_rect_grow (trusted, 1), rg_game_get_frame (self->before));
  g_autoptr (RgPosition) position = rg_position_new (box.width, box.height, RG_TOTAL_UNKNOWN);
  g_autoptr (RgOdds) odds = NULL;
  RgPoint cell;

  rg_game_read_cells (self->before, box, rg_position_edit_cells (position));
  for (int y = 0; y < box.height; y++)
    for (int x = 0; x < box.width; x++)
      if (!rg_rect_contains (trusted, box.x + x, box.y + y))
        rg_position_set (position, x, y, RG_CELL_HIDDEN);

  clicked.x -= box.x;
  clicked.y -= box.y;
  return rg_odds_compute (position, progress, &odds) == RG_OUTCOME_FOUND &&
         find_riskiest (position, odds, clicked, &cell) == 0;
}

/* A chord is safe in just those layouts in which all of its flags are right. */
static double
get_chord_safety (const RgPosition *position,
                  const RgOdds *odds,
                  RgRect clicked,
                  RgProgress *progress)
{
  g_autoptr (RgPosition) trusting = rg_position_copy (position);
  g_autoptr (RgOdds) trusting_odds = NULL;
  RgOutcome outcome;

  for (int y = clicked.y; y < rg_rect_bottom (clicked); y++)
    for (int x = clicked.x; x < rg_rect_right (clicked); x++)
      if (rg_position_get (position, x, y) == RG_CELL_FLAG)
        rg_position_set (trusting, x, y, RG_CELL_MINE);

  outcome = rg_odds_compute (trusting, progress, &trusting_odds);
  if (outcome != RG_OUTCOME_FOUND)
    return outcome == RG_OUTCOME_IMPOSSIBLE ? 0 : RG_CHANCE_UNKNOWN;

  return pow (10, rg_odds_get_log_layouts (trusting_odds) - rg_odds_get_log_layouts (odds));
}

/* A chord has the merit of its riskiest cell, less the risk that its other cells add. */
static RgVerdict
rate_guess (RgReviewedMove *self, const RgPosition *position, RgPoint cell, RgProgress *progress)
{
  RgMoveRating rating;
  RgAdvice advice;
  double share;

  if (rg_advise_on_cell (position, cell.x, cell.y, progress, &advice, &rating) != RG_OUTCOME_FOUND)
    return RG_VERDICT_UNKNOWN;

  self->best = (RgPoint){ advice.moves[0].x, advice.moves[0].y };
  self->best_safety = advice.moves[0].safety;
  if (self->safety == 0)
    return RG_VERDICT_KNOWN_MINE;

  share = self->safety / rating.safety;
  rating.x = self->move.x;
  rating.y = self->move.y;
  rating.safety = self->safety;
  rating.merit *= share;
  if (rating.win != RG_CHANCE_UNKNOWN)
    rating.win *= share;
  self->rating = rating;
  return rg_move_rating_is_weaker (&rating) ? RG_VERDICT_WEAKER_GUESS : RG_VERDICT_FORCED_GUESS;
}

static RgVerdict
find_verdict (RgReviewedMove *self, gboolean is_setup, RgProgress *progress)
{
  g_autoptr (RgPosition) position = NULL;
  g_autoptr (RgOdds) odds = NULL;
  RgPoint riskiest = { 0 };
  double risk;

  self->safety = 1;
  if (rg_move_kind_marks (self->move.kind))
    return RG_VERDICT_FLAG;
  if (is_setup || is_first_click (self) || is_safe_by_nearby_clues (self, progress))
    return RG_VERDICT_CERTAIN;

  position = rg_game_to_position (self->before);
  if (rg_odds_compute (position, progress, &odds) != RG_OUTCOME_FOUND)
    {
      self->safety = RG_CHANCE_UNKNOWN;
      return RG_VERDICT_UNKNOWN;
    }

  risk = find_riskiest (position, odds, get_clicked (self), &riskiest);
  if (risk == 0)
    return RG_VERDICT_CERTAIN;

  self->safety = self->move.kind == RG_MOVE_CHORD
                     ? get_chord_safety (position, odds, get_clicked (self), progress)
                     : 1 - risk;
  if (self->safety < 0)
    return RG_VERDICT_UNKNOWN;
  if (!rg_odds_find_nearest_certain (odds, position, (RgPoint){ self->move.x, self->move.y }, FALSE,
                                     &self->best))
    return rate_guess (self, position, riskiest, progress);

  self->best_safety = 1;
  return self->safety == 0 ? RG_VERDICT_KNOWN_MINE : RG_VERDICT_NEEDLESS_GUESS;
}

static RgLoss
explain_loss (RgVerdict last)
{
  if (last == RG_VERDICT_UNKNOWN)
    return RG_LOSS_UNKNOWN;

  return last == RG_VERDICT_FORCED_GUESS ? RG_LOSS_LUCK : RG_LOSS_MISTAKE;
}

RgReview *
rg_review_new (const RgGame *game, RgProgress *progress)
{
  g_autoptr (GArray) moves = rg_game_list_moves (game);
  g_autoptr (RgGame) replay = rg_game_restart (game);
  g_autoptr (RgReview) self = g_new0 (RgReview, 1);

  self->n_setup_moves = rg_game_count_setup_moves (game);
  self->moves = g_new0 (RgReviewedMove, moves->len);
  for (guint i = 0; i < moves->len; i++)
    {
      RgReviewedMove *reviewed = &self->moves[self->n_moves++];

      reviewed->move = g_array_index (moves, RgMove, i);
      reviewed->before = replay;
      replay = rg_game_play (reviewed->before, reviewed->move);
      reviewed->verdict = find_verdict (reviewed, i < self->n_setup_moves, progress);

      /* Play can resume from any later move, and that game has the same set-up. */
      if (self->n_moves == self->n_setup_moves)
        {
          g_autoptr (RgGame) unmarked = replay;

          replay = rg_game_with_setup (unmarked);
        }

      rg_progress_set_fraction (progress, (double) self->n_moves / moves->len);
      if (rg_progress_should_stop (progress))
        return NULL;
      if (rg_game_get_status (replay) == RG_GAME_LOST)
        self->loss = explain_loss (reviewed->verdict);
    }

  return g_steal_pointer (&self);
}

RgLoss
rg_review_judge_loss (const RgGame *game, RgProgress *progress)
{
  g_autoptr (GArray) moves = NULL;
  g_autoptr (RgGame) before = NULL;
  RgReviewedMove last;

  if (rg_game_get_status (game) != RG_GAME_LOST)
    return RG_LOSS_NONE;

  moves = rg_game_list_moves (game);
  before = rg_game_restart (game);
  for (guint i = 0; i + 1 < moves->len; i++)
    {
      g_autoptr (RgGame) earlier = before;

      before = rg_game_play (earlier, g_array_index (moves, RgMove, i));
    }

  last = (RgReviewedMove){ *rg_game_get_last_move (game), before };
  return explain_loss (find_verdict (&last, FALSE, progress));
}

void
rg_review_free (RgReview *self)
{
  for (guint i = 0; i < self->n_moves; i++)
    rg_game_unref (self->moves[i].before);
  g_free (self->moves);
  g_free (self);
}

gboolean
rg_reviewed_move_is_guess (const RgReviewedMove *move)
{
  return move->verdict != RG_VERDICT_FLAG && move->verdict != RG_VERDICT_CERTAIN;
}

gboolean
rg_reviewed_move_has_better (const RgReviewedMove *move)
{
  return move->verdict == RG_VERDICT_WEAKER_GUESS || move->verdict == RG_VERDICT_NEEDLESS_GUESS ||
         move->verdict == RG_VERDICT_KNOWN_MINE;
}
