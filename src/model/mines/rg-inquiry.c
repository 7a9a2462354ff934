#include "config.h"

#include "model/mines/rg-inquiry.h"

#include "grid/rg-grid-ops.h"

static void
inquiry_clear (gpointer data)
{
  RgInquiry *inquiry = data;

  g_clear_pointer (&inquiry->game, rg_game_unref);
  g_clear_pointer (&inquiry->position, rg_position_unref);
  g_clear_pointer (&inquiry->answer.hint, rg_hint_free);
  g_clear_pointer (&inquiry->answer.odds, rg_odds_free);
  g_clear_pointer (&inquiry->answer.safe, rg_grid_unref);
  g_clear_pointer (&inquiry->answer.mines, rg_grid_unref);
  g_clear_pointer (&inquiry->answer.wrong_flags, rg_grid_unref);
  g_clear_pointer (&inquiry->answer.frontier, rg_grid_unref);
  g_clear_pointer (&inquiry->answer.filled_in, rg_grid_unref);
  g_clear_pointer (&inquiry->answer.solution, rg_solution_free);
}

void
rg_inquiry_unref (gpointer inquiry)
{
  g_atomic_rc_box_release_full (inquiry, inquiry_clear);
}

static void
sort_cells (RgAnswer *answer, const RgPosition *position)
{
  enum
  {
    SAFE = 1,
    MINE,
    WRONG_FLAG,
    FRONTIER,
  };
  RgRect frame = rg_position_get_frame (position);
  const guint8 *cells = rg_position_get_cells (position);
  const double *chances = rg_odds_get_cells (answer->odds);
  g_autofree guint8 *sorts = g_new0 (guint8, rg_rect_area (frame));

  for (int i = 0; i < rg_rect_area (frame); i++)
    {
      if (!rg_cell_is_covered (cells[i]))
        continue;

      if (chances[i] == 0)
        sorts[i] = cells[i] == RG_CELL_FLAG ? WRONG_FLAG : SAFE;
      else if (chances[i] == 1)
        sorts[i] = cells[i] == RG_CELL_FLAG ? 0 : MINE;
      else if (rg_position_touches_number (position, i))
        sorts[i] = FRONTIER;
      else if (answer->n_others++ == 0)
        answer->others_chance = chances[i];
    }

  answer->safe = rg_grid_new_from_bytes (frame, sorts, frame.width, G_MAXUINT8, SAFE);
  answer->mines = rg_grid_new_from_bytes (frame, sorts, frame.width, G_MAXUINT8, MINE);
  answer->wrong_flags = rg_grid_new_from_bytes (frame, sorts, frame.width, G_MAXUINT8, WRONG_FLAG);
  answer->frontier = rg_grid_new_from_bytes (frame, sorts, frame.width, G_MAXUINT8, FRONTIER);
}

static void
count_odds (RgAnswer *answer, const RgPosition *position, RgProgress *progress)
{
  answer->outcome = rg_odds_compute (position, progress, &answer->odds);
  if (answer->odds != NULL)
    sort_cells (answer, position);
}

static void
find_hint (RgAnswer *answer, const RgPosition *position, RgPoint near, RgProgress *progress)
{
  answer->outcome = rg_hint_find (position, near, progress, &answer->hint);

  if (answer->outcome == RG_OUTCOME_FOUND && answer->hint->kind == RG_HINT_NONE &&
      rg_advise (position, progress, &answer->advice) != RG_OUTCOME_FOUND)
    answer->advice.n_moves = 0;
}

/* Returns FALSE if no hidden cell of @box is sure to be a mine. */
static gboolean
prove_a_mine (RgAnswer *answer, const RgPosition *position, RgRect box, RgProgress *progress)
{
  for (int y = box.y; y < rg_rect_bottom (box); y++)
    for (int x = box.x; x < rg_rect_right (box); x++)
      if (rg_position_get (position, x, y) == RG_CELL_HIDDEN)
        {
          answer->outcome = rg_hint_prove (position, (RgPoint){ x, y }, progress, &answer->hint);
          if (answer->outcome != RG_OUTCOME_FOUND || answer->hint->is_mine)
            return TRUE;
          g_clear_pointer (&answer->hint, rg_hint_free);
        }

  return FALSE;
}

static void
find_proof (RgInquiry *inquiry, RgProgress *progress)
{
  RgAnswer *answer = &inquiry->answer;

  /* A simple proof looks no further than its clues, and only a game is sure to be possible. */
  if (inquiry->game == NULL)
    answer->outcome = rg_hint_check_position (inquiry->position, progress, &answer->hint);
  if (answer->hint != NULL || prove_a_mine (answer, inquiry->position, inquiry->clicked, progress))
    return;

  if (answer->query == RG_QUERY_HINT)
    find_hint (answer, inquiry->position, inquiry->cell, progress);
  else
    answer->outcome = rg_hint_prove (inquiry->position, inquiry->cell, progress, &answer->hint);
}

static void
find_layout (RgAnswer *answer, const RgPosition *position, RgProgress *progress)
{
  RgRect frame = rg_position_get_frame (position);
  const guint8 *cells = rg_position_get_cells (position);
  g_autoptr (RgGrid) bare =
      rg_grid_new_from_bytes (frame, cells, frame.width, G_MAXUINT8, RG_CELL_HIDDEN);
  g_autoptr (RgGrid) flags =
      rg_grid_new_from_bytes (frame, cells, frame.width, G_MAXUINT8, RG_CELL_FLAG);
  g_autoptr (RgGrid) covered = rg_grid_paint (bare, RG_INK_SET, flags);

  answer->outcome = rg_solve (position, progress, &answer->solution);
  if (answer->solution != NULL)
    answer->filled_in = rg_grid_paint (covered, RG_INK_CLEAR, answer->solution->mines);
}

gboolean
rg_inquiry_answer (gpointer data, RgProgress *progress, GError **error)
{
  RgInquiry *inquiry = data;
  RgAnswer *answer = &inquiry->answer;

  if (inquiry->position == NULL)
    inquiry->position = rg_game_to_position (inquiry->game);

  switch (answer->query)
    {
    case RG_QUERY_ODDS:
      answer->open = inquiry->game != NULL ? rg_game_get_open (inquiry->game) : NULL;
      count_odds (answer, inquiry->position, progress);
      break;
    case RG_QUERY_HINT:
    case RG_QUERY_WHY:
      find_proof (inquiry, progress);
      break;
    case RG_QUERY_BEST_GUESS:
      find_hint (answer, inquiry->position, inquiry->cell, progress);
      answer->advice.n_moves = MIN (answer->advice.n_moves, 1);
      break;
    case RG_QUERY_MUST_GUESS:
      answer->outcome = rg_hint_must_guess (inquiry->position, progress, &answer->must_guess);
      break;
    case RG_QUERY_FIGURES:
      answer->figures = rg_figures_measure (inquiry->game);
      break;
    case RG_QUERY_LAYOUT:
      find_layout (answer, inquiry->position, progress);
      break;
    }

  if (answer->outcome == RG_OUTCOME_IMPOSSIBLE && answer->hint == NULL)
    rg_hint_check_position (inquiry->position, progress, &answer->hint);

  answer->stopped = answer->outcome == RG_OUTCOME_GAVE_UP && rg_progress_should_stop (progress);
  return TRUE;
}
