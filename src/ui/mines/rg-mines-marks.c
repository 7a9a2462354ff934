/* The annotations of the board. */

#include "config.h"

#include "grid/rg-grid-ops.h"
#include "model/mines/rg-mines-text.h"
#include "render/rg-mine-marks.h"
#include "ui/mines/rg-mines-page-private.h"

G_STATIC_ASSERT (G_N_ELEMENTS (rg_role_guesses) == RG_N_GUESSES_SHOWN);

static void
add_point (GPtrArray *list, const RgRole *role, RgPoint cell)
{
  rg_annotations_add_points (list, role, &cell, 1, NULL);
}

static void
add_points (GPtrArray *list, const RgRole *role, const GArray *cells)
{
  if (cells->len > 0)
    rg_annotations_add_points (list, role, (const RgPoint *) cells->data, cells->len, NULL);
}

/* Leaves out the cells of @except, which may be NULL. */
static void
add_grid (GPtrArray *list, const RgRole *role, const RgGrid *cells, const RgGrid *except)
{
  g_autoptr (RgGrid) rest =
      except != NULL ? rg_grid_paint (cells, RG_INK_CLEAR, except) : rg_grid_ref (cells);

  if (!rg_grid_is_empty (rest))
    rg_annotations_add_grid (list, role, rest, NULL);
}

/* For a moment after a move, the odds are those of the move before, and can name safe cells that
 * are open by now. */
static void
add_odds (GPtrArray *list, const RgAnswer *odds, const RgGame *game, gboolean analyzing)
{
  const RgGrid *open =
      game != NULL && rg_game_get_open (game) != odds->open ? rg_game_get_open (game) : NULL;

  if (analyzing)
    {
      add_grid (list, &rg_role_safe, odds->safe, open);
      add_grid (list, &rg_role_mine, odds->mines, NULL);

      /* The painter draws these two, as each cell has a figure of its own or none. */
      if (!rg_grid_is_empty (odds->frontier))
        rg_annotations_add_points (list, &rg_role_chance, NULL, 0, NULL);
      if (odds->n_others > 0)
        rg_annotations_add_points (list, &rg_role_others, NULL, 0, NULL);
    }

  add_grid (list, &rg_role_wrong_flag, odds->wrong_flags, open);
}

static void
append_points (GArray *points, const GArray *more)
{
  g_array_append_vals (points, more->data, more->len);
}

/* The step on show, over what the steps before it have proved. */
static void
add_proof (GPtrArray *list, const RgHint *hint, guint index)
{
  g_autoptr (GArray) safe = g_array_copy (hint->given_safe);
  g_autoptr (GArray) mines = g_array_copy (hint->given_mines);
  const RgHintStep *step = hint->steps->pdata[0];

  for (guint i = 1; i <= index; i++)
    {
      append_points (safe, step->safe);
      append_points (mines, step->mines);
      step = hint->steps->pdata[i];
    }

  add_points (list, &rg_role_safe, safe);
  add_points (list, &rg_role_mine, mines);
  add_points (list, &rg_role_shared, step->shaded);
  add_points (list, &rg_role_clue, step->ringed);
  add_points (list, &rg_role_boxed_clue, step->boxed);
  add_points (list, &rg_role_hinted_mine, step->mines);
  add_points (list, &rg_role_hinted_safe, step->safe);
}

/* A conflict, or the guesses that are left when nothing is certain. */
static void
add_hint (GPtrArray *list, const RgAnswer *answer)
{
  add_points (list, &rg_role_conflict, answer->hint->clues);
  for (int i = 0; i < MIN (answer->advice.n_moves, RG_N_GUESSES_SHOWN); i++)
    add_point (list, &rg_role_guesses[i],
               (RgPoint){ answer->advice.moves[i].x, answer->advice.moves[i].y });
}

static void
add_moves (RgMinesPage *self, GPtrArray *list, const RgGame *game)
{
  const RgReviewedMove *move = rg_reviewer_get_noted_move (self->reviewer);
  RgPoint cell;

  if (move != NULL)
    {
      if (rg_reviewed_move_has_better (move) && rg_analyst_get_answer (self->analyst) == NULL)
        add_point (list, move->best_safety == 1 ? &rg_role_hinted_safe : &rg_role_guesses[0],
                   move->best);
      add_point (list, &rg_role_move, (RgPoint){ move->move.x, move->move.y });
    }
  else if (rg_game_get_status (game) == RG_GAME_READY && rg_game_get_start (game) != NULL)
    {
      add_point (list, &rg_role_start, *rg_game_get_start (game));
    }
  else if (rg_analyst_get_answer (self->analyst) == NULL &&
           rg_autopilot_get_last_move (self->autopilot, &cell))
    {
      /* Beside a hint, this ring would pass for one of its numbers. */
      add_point (list, &rg_role_last_move, cell);
    }
}

GPtrArray *
rg_mines_page_list_marks (RgMinesPage *self)
{
  GPtrArray *list = rg_annotations_new ();
  RgMinesState state = rg_mines_session_get_state (self->session);
  gboolean analyzing = rg_mines_session_get_mode (self->session) == RG_MODE_ANALYZE;
  const RgGame *game = rg_mines_session_get_game (self->session);
  const RgAnswer *odds = rg_analyst_get_odds (self->analyst);
  const RgAnswer *answer = rg_analyst_get_answer (self->analyst);

  if (game != NULL)
    rg_annotations_add_loss (list, game);
  if (state == RG_STATE_EDITING_FIELD || state == RG_STATE_PAUSED ||
      (game != NULL && rg_game_is_over (game)))
    return list;

  if (answer != NULL && answer->solution != NULL)
    {
      add_grid (list, &rg_role_filled_in, answer->filled_in, NULL);
      add_grid (list, &rg_role_undecided, answer->solution->undecided, NULL);
      return list;
    }

  /* A proof has the board to itself. A hint keeps back where it leads. */
  if (answer != NULL && rg_analyst_get_step (self->analyst) != NULL)
    {
      add_proof (list, answer->hint, answer->step);
      if (answer->query == RG_QUERY_WHY && rg_analyst_can_step (self->analyst, 1))
        add_point (list, &rg_role_to_prove, answer->hint->cell);
      return list;
    }

  if (game != NULL)
    add_grid (list, &rg_role_question_mark, rg_game_get_question_marks (game), NULL);
  if (odds != NULL && odds->odds != NULL)
    add_odds (list, odds, game, analyzing);
  if (game != NULL)
    add_moves (self, list, game);

  if (answer != NULL && answer->hint != NULL)
    add_hint (list, answer);
  else if (odds != NULL && odds->hint != NULL)
    add_hint (list, odds);

  return list;
}
