#include "config.h"

#include "automaton/ancestor/rg-lookahead.h"

#include "base/rg-parallel.h"
#include "grid/rg-grid-list.h"
#include "grid/rg-grid-slot.h"

/* A change spreads, so each level has a wider window than the one that it leads to. */
#define FIRST_RADIUS 6
#define RADIUS_GROWTH 2
#define MAX_RADIUS ((RG_SWEEP_MAX_SIDE - 1) / 2)

/* A trial starts up to this far from its defect or live cell. */
#define SCATTER 2

typedef struct
{
  RgRandom random;
  RgGrid *changes[RG_LOOKAHEAD_MAX_LEVELS]; /* the cells to toggle, or NULL */
  gint64 gain;
} Trial;

typedef struct
{
  const RgLevels *levels;
  const RgSweep *sweep;
  GArray *sites; /* of RgPoint */
  Trial trials[RG_LOOKAHEAD_N_TRIALS];
} Batch;

/* The caller owns the cells of @level as they are after @trial, which may be NULL. */
static RgGrid *
dup_cells (const RgLevels *levels, const Trial *trial, int level)
{
  const RgGrid *cells =
      level < levels->n_levels ? *levels->cells[level] : levels->goals[levels->n_levels - 1].target;

  if (trial == NULL || level >= levels->n_levels || trial->changes[level] == NULL)
    return rg_grid_ref (cells);

  return rg_grid_paint (cells, RG_INK_TOGGLE, trial->changes[level]);
}

static RgGrid *
find_defects (const RgLevels *levels, const Trial *trial, int level)
{
  g_autoptr (RgGrid) parent = dup_cells (levels, trial, level);
  g_autoptr (RgGrid) child = dup_cells (levels, trial, level + 1);
  RgGoal goal = levels->goals[level];

  goal.target = child;
  return rg_goal_find_defects (&goal, parent, 1);
}

static gint64
count_defects (const RgLevels *levels, const Trial *trial, int level)
{
  g_autoptr (RgGrid) defects = find_defects (levels, trial, level);

  return rg_grid_get_population (defects);
}

/* The cost of the draft, less that of what lies outside @region. */
static gint64
measure (const Batch *batch, const Trial *trial, RgRect region)
{
  g_autoptr (RgGrid) draft = dup_cells (batch->levels, trial, 0);
  g_autoptr (RgGrid) inside = rg_grid_crop (draft, region);

  return rg_prior_measure (batch->sweep->prior, inside) +
         batch->sweep->penalty * count_defects (batch->levels, trial, 0);
}

/* What @trial saves, or 0 if it would add to the defects. */
static gint64
find_gain (const Batch *batch, const Trial *trial)
{
  RgRect region;

  if (trial->changes[0] == NULL)
    return 0;

  for (int level = 0; level < batch->levels->n_levels; level++)
    if (count_defects (batch->levels, trial, level) >
        (level == 0 ? count_defects (batch->levels, NULL, 0) : 0))
      return 0;

  region = rg_rect_grow (rg_grid_get_bounds (trial->changes[0]), 2);
  return measure (batch, NULL, region) - measure (batch, trial, region);
}

/* Searches a window of @level again. With @is_forced, its central cell must change. */
static void
redo (const Batch *batch, Trial *trial, int level, RgPoint centre, int radius, gboolean is_forced)
{
  RgRect middle = { centre.x, centre.y, 1, 1 };
  g_autoptr (RgGrid) cells = dup_cells (batch->levels, NULL, level);
  g_autoptr (RgGrid) child = dup_cells (batch->levels, trial, level + 1);
  g_autoptr (RgGrid) pinned = NULL;
  RgGoal goal = batch->levels->goals[level];
  RgSweep sweep = *batch->sweep;

  goal.target = child;
  sweep.goal = &goal;

  if (is_forced && rg_rect_covers (goal.limit, middle))
    {
      g_autoptr (RgGrid) cell = rg_grid_new_filled (middle);
      g_autoptr (RgGrid) orbit = rg_orbits_complete (&goal.orbits, cell);

      rg_grid_paint_over (&orbit, RG_INK_CLEAR, goal.live);
      rg_grid_paint_over (&orbit, RG_INK_CLEAR, goal.dead);
      rg_grid_paint_over (&cells, RG_INK_TOGGLE, orbit);

      /* To a sweep, a pinned cell is one that stays as it is. */
      pinned = rg_grid_paint (goal.dead, RG_INK_SET, orbit);
      goal.dead = pinned;
    }

  rg_sweep_window (&sweep, rg_rect_grow (middle, MIN (radius, MAX_RADIUS)),
                   rg_random_below (&trial->random, RG_N_ISOMETRIES), &cells);
  trial->changes[level] = rg_grid_paint (cells, RG_INK_TOGGLE, *batch->levels->cells[level]);
}

static void
run_trial (guint index, gpointer data)
{
  Batch *batch = data;
  Trial *trial = &batch->trials[index];
  RgRandom *random = &trial->random;
  int first = rg_random_below (random, batch->levels->n_levels);
  RgPoint centre =
      g_array_index (batch->sites, RgPoint, rg_random_below (random, batch->sites->len));
  int radius = first == 0 ? MAX_RADIUS : FIRST_RADIUS;

  centre.x += (int) rg_random_below (random, 2 * SCATTER + 1) - SCATTER;
  centre.y += (int) rg_random_below (random, 2 * SCATTER + 1) - SCATTER;

  for (int level = first; level >= 0; level--, radius += RADIUS_GROWTH)
    {
      redo (batch, trial, level, centre, radius, level == first && level > 0);
      if (level > 0 && count_defects (batch->levels, trial, level) > 0)
        return;
    }

  trial->gain = find_gain (batch, trial);
}

static int
compare_gains (gconstpointer a, gconstpointer b, gpointer unused)
{
  gint64 first = ((const Trial *) a)->gain;
  gint64 second = ((const Trial *) b)->gain;

  return (first < second) - (first > second);
}

void
rg_lookahead_improve (const RgLevels *levels, const RgSweep *sweep, RgRandom *random)
{
  g_autoptr (RgGrid) defects = find_defects (levels, NULL, 0);
  g_autoptr (GArray) sites =
      rg_grid_list_cells (rg_grid_is_empty (defects) ? *levels->cells[0] : defects);
  Batch batch = { levels, sweep, sites };

  if (sites->len == 0)
    return;

  for (int i = 0; i < RG_LOOKAHEAD_N_TRIALS; i++)
    batch.trials[i].random = rg_random_seeded (rg_random_next (random), 0);
  rg_parallel_for (RG_LOOKAHEAD_N_TRIALS, run_trial, &batch);
  g_qsort_with_data (batch.trials, RG_LOOKAHEAD_N_TRIALS, sizeof (Trial), compare_gains, NULL);

  /* A better trial may have changed the same cells, so each is judged again. */
  for (int i = 0; i < RG_LOOKAHEAD_N_TRIALS; i++)
    {
      Trial *trial = &batch.trials[i];
      gboolean is_kept = trial->gain > 0 && find_gain (&batch, trial) > 0;

      for (int level = 0; level < levels->n_levels; level++)
        {
          if (is_kept && trial->changes[level] != NULL)
            rg_grid_paint_over (levels->cells[level], RG_INK_TOGGLE, trial->changes[level]);
          g_clear_pointer (&trial->changes[level], rg_grid_unref);
        }
    }
}
