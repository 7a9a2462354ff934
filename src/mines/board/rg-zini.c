/* A cell's premium is the clicks that a chord on it would save: the unsolved units that it reaches,
 * less a click for each flag that it needs, for itself if it is covered, and for the chord. The
 * highest premium is played while it is not negative, and otherwise the first unsolved unit is
 * clicked. Ties go to the first cell down each column from the left, as in other programs. */

#include "config.h"

#include "mines/board/rg-zini.h"

#include "mines/board/rg-units.h"

#include <string.h>

typedef struct
{
  RgUnits *units;
  guint8 *is_done; /* open, or flagged if it is a mine */
  int n_clicks;

  /* A tournament tree, whose leaves are the premiums in column order. Node n has the higher of
   * nodes 2n and 2n + 1. */
  gint8 *tree;
  int first_leaf;
} Zini;

static int
get_cell (const Zini *self, int place)
{
  return place % self->units->height * self->units->width + place / self->units->height;
}

static gint8 *
get_premium (Zini *self, int cell)
{
  const RgUnits *units = self->units;

  return &self->tree[self->first_leaf + cell % units->width * units->height + cell / units->width];
}

static void
add_premium (Zini *self, int cell, int amount)
{
  gint8 *tree = self->tree;
  gint8 *leaf = get_premium (self, cell);

  if (self->units->numbers[cell] == RG_CELL_MINE)
    return;

  *leaf = (gint8) (*leaf + amount);
  for (gsize n = (leaf - tree) / 2; n > 0 && tree[n] != MAX (tree[2 * n], tree[2 * n + 1]); n /= 2)
    tree[n] = MAX (tree[2 * n], tree[2 * n + 1]);
}

static int
find_highest (const Zini *self)
{
  int node = 1;

  while (node < self->first_leaf)
    node = 2 * node + (self->tree[2 * (gsize) node] != self->tree[1]);

  return get_cell (self, node - self->first_leaf);
}

static void
add_around (Zini *self, int cell, int amount)
{
  int neighbours[RG_MAX_NEIGHBOURS];
  int n = rg_list_neighbours (self->units->width, self->units->height, cell, neighbours);

  for (int i = 0; i < n; i++)
    add_premium (self, neighbours[i], amount);
}

/* Adds to the premium of each cell that reaches the unit at @cell. Returns the unit's opening, if
 * it is one. */
static const GArray *
weigh_unit (Zini *self, int cell, int amount)
{
  RgUnits *units = self->units;
  const GArray *opening = units->numbers[cell] == 0 ? rg_units_take_group (units, cell) : NULL;

  for (guint i = 0; opening != NULL && i < opening->len; i++)
    add_premium (self, g_array_index (opening, int, i), amount);

  if (units->is_lone[cell])
    {
      add_premium (self, cell, amount);
      add_around (self, cell, amount);
    }

  return opening;
}

static void
uncover (Zini *self, int cell)
{
  if (!self->is_done[cell])
    add_premium (self, cell, 1);
  self->is_done[cell] = TRUE;
}

static void
open_cell (Zini *self, int cell)
{
  const GArray *opening = weigh_unit (self, cell, -1);

  uncover (self, cell);
  for (guint i = 0; opening != NULL && i < opening->len; i++)
    uncover (self, g_array_index (opening, int, i));
}

static void
click (Zini *self, int cell)
{
  if (self->is_done[cell])
    return;

  self->n_clicks++;
  if (self->units->numbers[cell] != RG_CELL_MINE)
    {
      open_cell (self, cell);
      return;
    }

  self->is_done[cell] = TRUE;
  add_around (self, cell, 1);
}

static void
chord (Zini *self, int cell)
{
  int neighbours[RG_MAX_NEIGHBOURS];
  int n = rg_list_neighbours (self->units->width, self->units->height, cell, neighbours);

  click (self, cell);
  for (int i = 0; i < n; i++)
    if (self->units->numbers[neighbours[i]] == RG_CELL_MINE)
      click (self, neighbours[i]);
    else if (!self->is_done[neighbours[i]])
      open_cell (self, neighbours[i]);

  self->n_clicks++;
}

static void
set_premiums (Zini *self)
{
  RgUnits *units = self->units;

  memset (self->tree, G_MININT8, 2 * (gsize) self->first_leaf);
  for (int cell = 0; cell < units->area; cell++)
    add_premium (self, cell, -G_MININT8 - units->numbers[cell] - 2);

  for (int cell = 0; cell < units->area; cell++)
    weigh_unit (self, cell, 1);
  rg_units_rewind (units);
}

int
rg_zini_count (const RgGrid *mines, int width, int height)
{
  int first_leaf = 1 << g_bit_storage ((gulong) width * height);
  g_autoptr (RgUnits) units = rg_units_new (mines, width, height);
  g_autofree guint8 *is_done = g_new0 (guint8, units->area);
  g_autofree gint8 *tree = g_new (gint8, 2 * (gsize) first_leaf);
  Zini self = { units, is_done, 0, tree, first_leaf };

  set_premiums (&self);
  for (int place = 0; place < units->area; place++)
    {
      int cell = get_cell (&self, place);

      while (tree[1] >= 0)
        chord (&self, find_highest (&self));
      if (units->is_lone[cell] || units->numbers[cell] == 0)
        click (&self, cell);
    }

  return self.n_clicks;
}
