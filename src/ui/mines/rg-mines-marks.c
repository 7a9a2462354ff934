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

/* The odds may be those of the move before, so they can name cells that are open by now. */
static void
add_odds (GPtrArray *list, const RgAnswer *odds, const RgGame *game, gboolean analyzing)
{
  const RgGrid *open = game != NULL ? rg_game_get_open (game) : NULL;

  if (analyzing)
    {
      add_grid (list, &rg_role_safe, odds->safe, open);
      add_grid (list, &rg_role_mine, odds->mines, open);

      /* The painter draws these two, as each cell has a figure of its own or none. */
      if (!rg_grid_is_empty (odds->frontier))
        rg_annotations_add_points (list, &rg_role_chance, NULL, 0, NULL);
      if (odds->n_others > 0)
        rg_annotations_add_points (list, &rg_role_others, NULL, 0, NULL);
    }

  add_grid (list, &rg_role_wrong_flag, odds->wrong_flags, open);
}

static void
add_hint (GPtrArray *list, const RgAnswer *answer)
{
  const RgHint *hint = answer->hint;

  add_points (list, hint->kind == RG_HINT_CONFLICT ? &rg_role_conflict : &rg_role_clue,
              hint->clues);
  add_points (list, &rg_role_support, hint->support);
  if (hint->kind < RG_HINT_NONE)
    add_point (list, hint->is_mine ? &rg_role_hinted_mine : &rg_role_hinted_safe, hint->cell);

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
      if (rg_reviewed_move_has_better (move))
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
