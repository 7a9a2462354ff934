/* The natural prior is a Markov random field in Kikuchi's approximation: the probability of a
 * pattern is the product of those of its 3 × 3 blocks, divided by those of the 2 × 3 and 3 × 2
 * blocks in which they overlap, times those of the 2 × 2 blocks in which these do. */

#include "config.h"

#include "automaton/ancestor/rg-prior.h"

#include "grid/rg-bitmap.h"
#include "grid/rg-bits.h"

#include <math.h>

#define SOUP_SIDE 256
#define SOUP_PERCENT 35
#define SOUP_STEPS 3

#define LEAST_BITS (-16)
#define MOST_BITS 32
#define BITS_PER_CELL 4

/* A perturbed prior keeps up to this share of each cost, and is off by up to this much. */
#define MOST_PERCENT_KEPT 50
#define MOST_ERROR (RG_COST_PER_BIT / 2)

#define TOP_ROWS 0077U
#define LEFT_COLUMNS 0333U

/* The neighbourhood one cell to the right, which gains the cells of this column. */
static guint
slide (guint cells, guint top, guint middle, guint bottom)
{
  return (cells >> 1 & LEFT_COLUMNS) | top << 2 | middle << 5 | bottom << 8;
}

/* Steps a soup on a torus, and counts the neighbourhoods that it had into @counts. */
static void
step_soup (const guint8 *table, const guint8 *soup, guint8 *next, guint *counts)
{
  for (int y = 0; y < SOUP_SIDE; y++)
    {
      const guint8 *top = soup + (y + SOUP_SIDE - 1) % SOUP_SIDE * SOUP_SIDE;
      const guint8 *middle = soup + y * SOUP_SIDE;
      const guint8 *bottom = soup + (y + 1) % SOUP_SIDE * SOUP_SIDE;
      guint cells = 0;

      for (int x = -2; x < SOUP_SIDE; x++)
        {
          int right = (x + 1 + SOUP_SIDE) % SOUP_SIDE;

          cells = slide (cells, top[right], middle[right], bottom[right]);
          if (x >= 0)
            {
              next[y * SOUP_SIDE + x] = table[cells];
              counts[cells]++;
            }
        }
    }
}

static void
count_neighbourhoods (const RgRule *rule, guint *counts)
{
  g_autofree guint8 *soups = g_malloc (2 * SOUP_SIDE * SOUP_SIDE);
  guint8 *generations[] = { soups, soups + SOUP_SIDE * SOUP_SIDE };
  guint unstepped[RG_N_NEIGHBOURHOODS] = { 0 };
  RgRandom random = rg_random_seeded (0, 0);

  for (int i = 0; i < SOUP_SIDE * SOUP_SIDE; i++)
    soups[i] = rg_random_below (&random, 100) < SOUP_PERCENT;

  for (int step = 0; step <= SOUP_STEPS; step++)
    step_soup (rg_rule_get_table (rule), generations[step % 2], generations[(step + 1) % 2],
               step > 0 ? counts : unstepped);
}

void
rg_prior_init_natural (RgPrior *self, const RgRule *rule)
{
  guint counts[RG_N_NEIGHBOURHOODS] = { 0 };
  double wide[RG_N_NEIGHBOURHOODS] = { 0 };
  double tall[RG_N_NEIGHBOURHOODS] = { 0 };
  double square[RG_N_NEIGHBOURHOODS] = { 0 };
  double empty = 0;

  count_neighbourhoods (rule, counts);

  /* One is added to each count, so that no neighbourhood is ruled out. */
  for (guint cells = 0; cells < RG_N_NEIGHBOURHOODS; cells++)
    {
      counts[cells]++;
      wide[cells & TOP_ROWS] += counts[cells];
      tall[cells & LEFT_COLUMNS] += counts[cells];
      square[cells & TOP_ROWS & LEFT_COLUMNS] += counts[cells];
    }

  for (guint cells = 0; cells < RG_N_NEIGHBOURHOODS; cells++)
    {
      double bits = log2 (wide[cells & TOP_ROWS] * tall[cells & LEFT_COLUMNS] /
                          (counts[cells] * square[cells & TOP_ROWS & LEFT_COLUMNS]));

      if (cells == 0)
        empty = bits;
      self->costs[cells] =
          (int) lround (CLAMP (bits - empty, LEAST_BITS, MOST_BITS) * RG_COST_PER_BIT);
    }
}

void
rg_prior_init_perturbed (RgPrior *self, const RgPrior *other, RgRandom *random)
{
  int percent = (int) rg_random_below (random, MOST_PERCENT_KEPT + 1);
  int per_cell = (int) rg_random_below (random, RG_COST_PER_BIT);

  self->costs[0] = 0;
  for (guint cells = 1; cells < RG_N_NEIGHBOURHOODS; cells++)
    self->costs[cells] = other->costs[cells] * percent / 100 + (cells & RG_CENTRE ? per_cell : 0) +
                         (int) rg_random_below (random, 2 * MOST_ERROR + 1) - MOST_ERROR;
}

void
rg_prior_init_population (RgPrior *self)
{
  for (guint cells = 0; cells < RG_N_NEIGHBOURHOODS; cells++)
    self->costs[cells] = cells & RG_CENTRE ? BITS_PER_CELL * RG_COST_PER_BIT : 0;
}

gint64
rg_prior_measure (const RgPrior *self, const RgGrid *cells)
{
  RgRect box = rg_rect_grow (rg_grid_get_bounds (cells), 2);
  g_autoptr (RgBitmap) bitmap = rg_bitmap_new_from_grid (cells, box);
  gint64 cost = 0;

  for (int y = 0; y + 2 < box.height; y++)
    {
      guint near = 0;

      for (int x = 0; x < box.width; x++)
        {
          near = slide (near, rg_bits_get (rg_bitmap_get_row (bitmap, y), x),
                        rg_bits_get (rg_bitmap_get_row (bitmap, y + 1), x),
                        rg_bits_get (rg_bitmap_get_row (bitmap, y + 2), x));
          cost += self->costs[near];
        }
    }

  return cost;
}
