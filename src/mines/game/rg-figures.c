#include "config.h"

#include "mines/game/rg-figures.h"

#include "mines/board/rg-units.h"
#include "mines/board/rg-zini.h"

static RgClicks
count_clicks (const RgGame *game)
{
  g_autoptr (GArray) moves = rg_game_list_moves (game);
  RgClicks clicks = rg_game_get_wasted_clicks (game);

  for (guint i = rg_game_count_setup_moves (game); i < moves->len; i++)
    {
      RgMoveKind kind = g_array_index (moves, RgMove, i).kind;

      clicks.left += kind == RG_MOVE_REVEAL;
      clicks.right += rg_move_kind_marks (kind);
      clicks.doubles += kind == RG_MOVE_CHORD;
    }

  return clicks;
}

static gboolean
is_open (const RgGame *game, int index)
{
  int width = rg_game_get_rules (game)->width;

  return rg_grid_get (rg_game_get_open (game), index % width, index / width);
}

static gboolean
are_open (const RgGame *game, const GArray *cells)
{
  for (guint i = 0; i < cells->len; i++)
    if (!is_open (game, g_array_index (cells, int, i)))
      return FALSE;

  return TRUE;
}

RgFigures
rg_figures_measure (const RgGame *game)
{
  RgFigures figures = { .clicks = count_clicks (game), .bbbv = rg_game_get_3bv (game) };
  RgRect frame = rg_game_get_frame (game);
  g_autoptr (RgUnits) units = NULL;

  if (rg_game_get_mines (game) == NULL)
    return figures;

  units = rg_units_new (rg_game_get_mines (game), frame.width, frame.height);
  for (int i = 0; i < units->area; i++)
    if (units->is_lone[i])
      {
        figures.solved_bbbv += is_open (game, i);
        figures.islands += rg_units_take_group (units, i) != NULL;
      }
    else if (units->numbers[i] == 0)
      {
        const GArray *opening = rg_units_take_group (units, i);

        figures.openings += opening != NULL;
        figures.solved_bbbv += opening != NULL && are_open (game, opening);
      }

  return figures;
}

int
rg_figures_count_zini (const RgGame *game)
{
  const RgGameRules *rules = rg_game_get_rules (game);
  const RgGrid *mines = rg_game_get_mines (game);

  return mines != NULL ? rg_zini_count (mines, rules->width, rules->height) : 0;
}
