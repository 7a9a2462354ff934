/* The figures by which players compare fields and games. docs/glossary.md defines them. */

#pragma once

#include "mines/game/rg-game.h"

G_BEGIN_DECLS

/* Before the deal, all but the clicks are 0. */
typedef struct
{
  int bbbv;
  int solved_bbbv; /* an opening counts once it is open with its whole rim */
  int openings;
  int islands;
  RgClicks clicks; /* the wasted ones too, but not those that set up a position */
} RgFigures;

RgFigures rg_figures_measure (const RgGame *game);

/* The ZiNi of the game's field, or 0 before the deal. It takes several times as long as the rest.
 */
int rg_figures_count_zini (const RgGame *game);

static inline int
rg_clicks_sum (RgClicks clicks)
{
  return clicks.left + clicks.right + clicks.doubles;
}

G_END_DECLS
