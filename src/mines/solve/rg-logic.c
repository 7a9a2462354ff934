#include "config.h"

#include "mines/solve/rg-logic.h"

#include <string.h>

/* Directions run in reading order, so direction 7 - d is the opposite of d. */
#define LAST_DIRECTION (RG_MAX_NEIGHBOURS - 1)
#define ALL_DIRECTIONS 0xff

/* For a clue at each offset, the directions in which our neighbours may be its neighbours too. */
static const guint8 shared_across[] = { RG_LEFTWARDS, ALL_DIRECTIONS ^ RG_RIGHTWARDS,
                                        ALL_DIRECTIONS, ALL_DIRECTIONS ^ RG_LEFTWARDS,
                                        RG_RIGHTWARDS };
static const guint8 shared_down[] = { RG_UPWARDS, ALL_DIRECTIONS ^ RG_DOWNWARDS, ALL_DIRECTIONS,
                                      ALL_DIRECTIONS ^ RG_UPWARDS, RG_DOWNWARDS };

static inline guint8
get_overlap (int dx, int dy)
{
  return shared_down[RG_LOGIC_REACH + dy] & shared_across[RG_LOGIC_REACH + dx];
}

RgLogic *
rg_logic_new (int width, int height)
{
  RgLogic *self = g_new0 (RgLogic, 1);
  int n_directions = 0;

  self->width = width;
  self->height = height;
  self->stride = width + 2 * RG_LOGIC_MARGIN;
  self->size = self->stride * (height + 2 * RG_LOGIC_MARGIN);
  self->cells = g_new0 (RgLogicCell, self->size);
  self->singles.cells = g_new (int, (gsize) width *height);
  self->pairs.cells = g_new (int, (gsize) width *height);

  for (int dy = -1; dy <= 1; dy++)
    for (int dx = -1; dx <= 1; dx++)
      if (dx != 0 || dy != 0)
        self->directions[n_directions++] = dy * self->stride + dx;

  rg_logic_reset (self);
  return self;
}

RgLogic *
rg_logic_new_for_position (const RgPosition *position)
{
  RgLogic *self =
      rg_logic_new (rg_position_get_width (position), rg_position_get_height (position));
  const guint8 *shown = rg_position_get_cells (position);

  /* Backwards, so that steps are proposed from the top left. */
  for (int y = self->height - 1; y >= 0; y--)
    for (int x = self->width - 1; x >= 0; x--)
      {
        int value = shown[y * self->width + x];
        int cell = rg_logic_cell_at (self, x, y);

        if (!rg_cell_is_covered (value))
          rg_logic_set_fact (self, cell, value == RG_CELL_MINE ? RG_FACT_MINE : RG_FACT_SAFE);
        if (rg_cell_is_number (value))
          rg_logic_add_to_clue (self, cell, value);
      }

  return self;
}

void
rg_logic_free (RgLogic *self)
{
  g_free (self->singles.cells);
  g_free (self->pairs.cells);
  g_free (self->cells);
  g_free (self);
}

void
rg_logic_reset (RgLogic *self)
{
  for (int y = 0; y < self->height; y++)
    {
      RgLogicCell *row = &self->cells[rg_logic_cell_at (self, 0, y)];
      guint8 outwards = (y == 0 ? RG_UPWARDS : 0) | (y == self->height - 1 ? RG_DOWNWARDS : 0);

      if (y > 1 && outwards == 0)
        {
          memcpy (row, row - self->stride, self->width * sizeof *row);
          continue;
        }

      for (int x = 0; x < self->width; x++)
        row[x] = (RgLogicCell){ .fact = RG_FACT_UNKNOWN, .unknown = ~outwards };
      row[0].unknown &= ~RG_LEFTWARDS;
      row[self->width - 1].unknown &= ~RG_RIGHTWARDS;
    }

  self->n_unknown = self->width * self->height;
  self->n_mines = 0;
  self->singles.length = 0;
  self->pairs.length = 0;
}

static inline void
wake (RgLogic *self, int cell)
{
  if (self->cells[cell].is_clue && !self->cells[cell].awaits_single)
    {
      self->cells[cell].awaits_single = TRUE;
      self->singles.cells[self->singles.length++] = cell;
    }
}

void
rg_logic_set_fact (RgLogic *self, int cell, RgFact fact)
{
  int n_mines = fact == RG_FACT_MINE;

  self->cells[cell].fact = fact;
  self->n_unknown--;
  self->n_mines += n_mines;

  for (int d = 0; d < RG_MAX_NEIGHBOURS; d++)
    {
      int neighbour = cell + self->directions[d];

      self->cells[neighbour].unknown &= ~(1U << (LAST_DIRECTION - d));
      self->cells[neighbour].need -= n_mines;
      wake (self, neighbour);
    }
}

void
rg_logic_add_to_clue (RgLogic *self, int cell, int amount)
{
  self->cells[cell].is_clue = TRUE;
  self->cells[cell].need += amount;
  wake (self, cell);
}

int
rg_logic_get_number (const RgLogic *self, int clue)
{
  int number = (int) self->cells[clue].need;

  for (int d = 0; d < RG_MAX_NEIGHBOURS; d++)
    number += self->cells[clue + self->directions[d]].fact == RG_FACT_MINE;

  return number;
}

gboolean
rg_logic_next_single (RgLogic *self, RgLogicStep *step)
{
  while (self->singles.length > 0)
    {
      int cell = self->singles.cells[--self->singles.length];
      RgLogicCell *clue = &self->cells[cell];
      int n_unknown = rg_count_directions (clue->unknown);

      clue->awaits_single = FALSE;
      if (clue->need > 0 && clue->need < n_unknown)
        {
          if (!clue->awaits_pair)
            self->pairs.cells[self->pairs.length++] = cell;
          clue->awaits_pair = TRUE;
        }
      else if (clue->need != 0 || n_unknown != 0)
        {
          *step =
              (RgLogicStep){ { cell, cell }, .conflict = clue->need < 0 || clue->need > n_unknown };
          if (!step->conflict)
            step->forced[clue->need == 0 ? RG_FACT_SAFE : RG_FACT_MINE] = clue->unknown;
          return TRUE;
        }
    }

  return FALSE;
}

/* Whatever the shared cells hold counts for both clues, so the difference of their needs is the
 * difference between the mines in their own cells. If it is as large as it can be, then the own
 * cells of @high are all mines and those of @low are all safe. */
static inline gboolean
try_pair (const RgLogic *self,
          int high,
          guint8 high_own,
          int low,
          guint8 low_own,
          RgLogicStep *step)
{
  int slack = rg_count_directions (high_own) - (self->cells[high].need - self->cells[low].need);

  if (slack > 0 || (slack == 0 && (high_own | low_own) == 0))
    return FALSE;

  *step = (RgLogicStep){ { [RG_FACT_SAFE] = low, [RG_FACT_MINE] = high }, .conflict = slack < 0 };
  if (!step->conflict)
    {
      step->forced[RG_FACT_SAFE] = low_own;
      step->forced[RG_FACT_MINE] = high_own;
    }

  return TRUE;
}

static inline gboolean
compare (const RgLogic *self, int cell, int dx, int dy, RgLogicStep *step)
{
  int other = cell + dy * self->stride + dx;
  guint8 unknown = self->cells[cell].unknown;
  guint8 shared = unknown & get_overlap (dx, dy);
  guint8 others_own;

  /* One shared cell tells nothing that either clue does not tell alone. */
  if ((shared & (shared - 1)) == 0 || !self->cells[other].is_clue || other == cell)
    return FALSE;

  others_own = self->cells[other].unknown & ~get_overlap (-dx, -dy);
  return try_pair (self, cell, unknown ^ shared, other, others_own, step) ||
         try_pair (self, other, others_own, cell, unknown ^ shared, step);
}

gboolean
rg_logic_compare (const RgLogic *self, int clue, int dx, int dy, RgLogicStep *step)
{
  return compare (self, clue, dx, dy, step);
}

static gboolean
find_pair (const RgLogic *self, int cell, RgLogicStep *step)
{
  for (int dy = -RG_LOGIC_REACH; dy <= RG_LOGIC_REACH; dy++)
    for (int dx = -RG_LOGIC_REACH; dx <= RG_LOGIC_REACH; dx++)
      if (compare (self, cell, dx, dy, step))
        return TRUE;

  return FALSE;
}

gboolean
rg_logic_next_pair (RgLogic *self, RgLogicStep *step)
{
  for (; self->pairs.length > 0; self->pairs.length--)
    {
      int cell = self->pairs.cells[self->pairs.length - 1];

      if (self->cells[cell].unknown != 0 && find_pair (self, cell, step))
        return TRUE;
      self->cells[cell].awaits_pair = FALSE;
    }

  return FALSE;
}

static void
visit (int cell, guint8 *visited, GArray *list)
{
  if (!visited[cell])
    g_array_append_val (list, cell);
  visited[cell] = TRUE;
}

void
rg_logic_gather (const RgLogic *self, int origin, guint8 *visited, GArray *clues, GArray *cells)
{
  guint next_clue = clues->len;
  guint next_cell = cells->len;

  visit (origin, visited, self->cells[origin].is_clue ? clues : cells);

  while (next_cell < cells->len || next_clue < clues->len)
    if (next_cell < cells->len)
      {
        int cell = g_array_index (cells, int, next_cell++);

        for (int d = 0; d < RG_MAX_NEIGHBOURS; d++)
          if (self->cells[cell + self->directions[d]].is_clue)
            visit (cell + self->directions[d], visited, clues);
      }
    else
      {
        int clue = g_array_index (clues, int, next_clue++);

        for (guint around = self->cells[clue].unknown; around != 0;)
          visit (rg_logic_take_neighbour (self, clue, &around), visited, cells);
      }
}
