#include "config.h"

#include "mines/solve/rg-wall-pattern.h"

/* Whether @clue needs that many mines, all in a wall that goes on beside it. */
static gboolean
faces_wall (const RgLogic *logic, int clue, int need, int across)
{
  const RgLogicCell *cell = &logic->cells[clue];
  guint8 side = across == 1    ? RG_RIGHTWARDS
                : across == -1 ? RG_LEFTWARDS
                : across > 0   ? RG_DOWNWARDS
                               : RG_UPWARDS;

  return cell->is_clue && cell->need == need && (cell->unknown & ~side) == 0 &&
         logic->cells[clue + across].fact == RG_FACT_UNKNOWN;
}

/* Every clue that is read follows one that is on the field, so the margin is enough. */
static gboolean
match (const RgLogic *logic, RgWallPattern *self)
{
  if (!faces_wall (logic, self->first, 1, self->across))
    return FALSE;

  self->n_clues = 1;
  while (self->n_clues < RG_WALL_MAX_CLUES - 1 &&
         faces_wall (logic, self->first + self->n_clues * self->along, 2, self->across))
    self->n_clues++;

  return self->n_clues > 1 &&
         faces_wall (logic, self->first + self->n_clues++ * self->along, 1, self->across);
}

gboolean
rg_wall_pattern_find (const RgLogic *logic, int clue, int index, int along, RgWallPattern *pattern)
{
  int first = clue - index * along;
  int across = along == 1 ? logic->stride : 1;

  for (int side = -1; side <= 1 && first >= 0; side += 2)
    {
      *pattern = (RgWallPattern){ first, along, side * across };
      if (match (logic, pattern) && index < pattern->n_clues)
        return TRUE;
    }

  return FALSE;
}

int
rg_wall_pattern_get_cell (const RgWallPattern *self, int index, RgFact *fact)
{
  gboolean is_mine = self->n_clues == 3 ? index == 0 || index == 2 : index == 1 || index == 2;

  *fact = is_mine ? RG_FACT_MINE : RG_FACT_SAFE;
  return self->first + index * self->along + self->across;
}
