/* Inputs for the automaton problem: a seed that tests where a solution stops, grown with flips that
 * test how it steps back. Under the parity rule a step adds a cell on every side of the box, and no
 * flip takes that away, so the size of a run is known before it is grown. */

#include "config.h"

#include "problems/rg-case-recipe.h"

#include "grid/rg-grid-ops.h"

typedef enum
{
  SEED_SOUP,
  SEED_CELL,
  SEED_ROW,
  SEED_COLUMN,

  /* A clean step with two flips, which is nearly a pattern that has a step back. */
  SEED_NEAR_MISS,    /* two rows and two columns fail their checks */
  SEED_ROWS_PASS,    /* only columns do */
  SEED_COLUMNS_PASS, /* only rows do */
  N_SEEDS,
} Seed;

typedef enum
{
  FLIPS_NONE,
  FLIPS_INSIDE,
  FLIPS_EDGE,
  FLIPS_FAR,
  FLIPS_MIXED, /* each step has one of those above */
} Flips;

/* Two flips that are this far apart in a line cancel in its check. */
#define PERIOD 3

static void
toggle (RgGrid **cells, int x, int y)
{
  g_autoptr (RgGrid) before = *cells;

  *cells = rg_grid_paint_rect (before, RG_INK_TOGGLE, (RgRect){ x, y, 1, 1 });
}

/* Sides count clockwise from the top. The cell is @distance beyond its side, or on it for 0. */
static RgPoint
pick_beside (RgCaseContext *context, RgRect box, int side, int distance)
{
  RgPoint cell = { rg_case_pick (context, box.x, rg_rect_right (box) - 1) };

  cell.y = rg_case_pick (context, box.y, rg_rect_bottom (box) - 1);
  if (side % 2 == 0)
    cell.y = side == 0 ? box.y - distance : rg_rect_bottom (box) - 1 + distance;
  else
    cell.x = side == 3 ? box.x - distance : rg_rect_right (box) - 1 + distance;

  return cell;
}

/* Its bounds are exactly @box. */
static RgGrid *
make_soup (RgCaseContext *context, RgRect box)
{
  gint64 population = rg_rect_area (box) * rg_case_pick (context, 25, 65) / 100;
  g_autoptr (RgGrid) soup = rg_grid_new_random (box, population, &context->random);
  g_autoptr (RgGridBuilder) builder = rg_grid_builder_new (soup);

  for (int side = 0; side < 4; side++)
    {
      RgPoint cell = pick_beside (context, box, side, 0);

      rg_grid_builder_paint_cell (builder, RG_INK_SET, cell.x, cell.y);
    }

  return rg_grid_builder_end (builder);
}

/* Nothing here can fail: the sizes are within the limits, and no progress stops it. */
static RgGrid *
run_forwards (const RgGrid *start, int n_steps, const RgFlip *flips, int n_flips)
{
  g_autoptr (RgRun) run = rg_run_new (start, rg_rule_get_parity (), n_steps, flips, n_flips);
  RgGeneration generation = { 0, rg_grid_ref (start) };

  rg_run_advance (run, &generation, n_steps, NULL, NULL);
  return generation.grid;
}

/* The flips keep off the edges, so the bounds are exactly @box. */
static RgGrid *
make_near_miss (RgCaseContext *context, RgRect box, int dx, int dy)
{
  RgRect inner = rg_rect_grow (box, -1);
  g_autoptr (RgGrid) parent = make_soup (context, inner);
  RgGrid *cells = run_forwards (parent, 1, NULL, 0);
  int x = rg_case_pick (context, inner.x, rg_rect_right (inner) - 1 - dx);
  int y = rg_case_pick (context, inner.y, rg_rect_bottom (inner) - 1 - dy);

  toggle (&cells, x, y);
  toggle (&cells, x + dx, y + dy);
  return cells;
}

static RgGrid *
make_seed (RgCaseContext *context, Seed seed, RgRect box)
{
  if (seed >= SEED_NEAR_MISS && MIN (box.width, box.height) > PERIOD + 2)
    return make_near_miss (context, box, seed == SEED_COLUMNS_PASS ? 0 : PERIOD,
                           seed == SEED_ROWS_PASS ? 0 : PERIOD);

  if (seed == SEED_CELL || seed == SEED_COLUMN)
    box.width = 1;
  if (seed == SEED_CELL || seed == SEED_ROW)
    box.height = 1;

  return make_soup (context, box);
}

/* A recipe's first case has the seed @first, so that a small set has every kind of seed. */
static RgGrid *
make_small_seed (RgCaseContext *context, Seed first)
{
  Seed seed = context->is_first ? first : (Seed) rg_case_pick (context, 0, N_SEEDS - 1);
  RgRect box = rg_case_pick_box (context, 6, 14);

  /* A square would hide a mix-up of the width and the height. */
  if (box.width == box.height && box.width < context->max_side)
    box.width++;

  return make_seed (context, seed, box);
}

static int
count_steps_that_fit (const RgCaseContext *context, RgRect box)
{
  return (context->max_side - MAX (box.width, box.height)) / 2;
}

/* @box is the pattern's after the update, and may grow by @slack more than the steps to come make
 * it. Flips on an edge or beyond one go round the sides. */
static RgPoint
place_flip (RgCaseContext *context, Flips flips, int step, RgRect box, int slack)
{
  RgPoint cell;

  if (flips == FLIPS_FAR)
    return pick_beside (context, box, step % 4, rg_case_pick (context, slack / 6, slack / 2));

  if (flips == FLIPS_EDGE && step % 3 == 0)
    return (RgPoint){ step % 2 == 0 ? box.x : rg_rect_right (box) - 1,
                      step % 4 < 2 ? box.y : rg_rect_bottom (box) - 1 };

  if (flips == FLIPS_EDGE)
    return pick_beside (context, box, step % 4, 0);

  cell.x = rg_case_pick (context, box.x, rg_rect_right (box) - 1);
  cell.y = rg_case_pick (context, box.y, rg_rect_bottom (box) - 1);
  return cell;
}

/* Takes @seed. It stops short of @n_steps at the longest side. */
static RgItem *
grow (RgCaseContext *context, RgGrid *seed, int n_steps, Flips flips)
{
  g_autoptr (RgGrid) start = seed;
  g_autoptr (GArray) placed = g_array_new (FALSE, FALSE, sizeof (RgFlip));
  g_autoptr (RgGrid) last = NULL;
  RgRect box = rg_grid_get_bounds (start);

  n_steps = MIN (n_steps, count_steps_that_fit (context, box));
  for (int step = 1; step <= n_steps; step++)
    {
      Flips own = flips == FLIPS_MIXED ? (Flips) rg_case_pick (context, 0, FLIPS_MIXED - 1) : flips;
      int slack = context->max_side - MAX (box.width, box.height) - 2 * (n_steps - step + 1);
      RgPoint cell;

      box = rg_rect_grow (box, 1);
      if (own == FLIPS_NONE)
        continue;

      cell = place_flip (context, own, step, box, slack);
      box = rg_rect_union (box, (RgRect){ cell.x, cell.y, 1, 1 });
      g_array_append_vals (placed, &(RgFlip){ step, cell.x, cell.y }, 1);
    }

  last = run_forwards (start, n_steps, (const RgFlip *) placed->data, (int) placed->len);
  return rg_item_new_pattern (last, NULL);
}

/* A recipe's first case has few steps, so that a student can follow it by hand. */
static RgItem *
grow_small_seed (RgCaseContext *context, Seed first, Flips flips)
{
  RgGrid *seed = make_small_seed (context, first);
  int most = context->is_first ? 9 : MAX (context->max_side / (flips == FLIPS_FAR ? 6 : 2), 9);

  return grow (context, seed, rg_case_pick (context, 5, most), flips);
}

static RgItem *
make_flip_every_step (RgCaseContext *context)
{
  return grow_small_seed (context, SEED_NEAR_MISS, FLIPS_INSIDE);
}

static RgItem *
make_far_flips (RgCaseContext *context)
{
  return grow_small_seed (context, SEED_CELL, FLIPS_FAR);
}

static RgItem *
make_no_flips (RgCaseContext *context)
{
  return grow_small_seed (context, SEED_COLUMNS_PASS, FLIPS_NONE);
}

static RgItem *
make_edge_flips (RgCaseContext *context)
{
  return grow_small_seed (context, SEED_ROW, FLIPS_EDGE);
}

static RgItem *
make_mixed_flips (RgCaseContext *context)
{
  return grow_small_seed (context, SEED_COLUMN, FLIPS_MIXED);
}

/* The longest side both ways, with nearly the most steps. */
static RgItem *
make_largest (RgCaseContext *context)
{
  int side = rg_case_pick_side (context, 7, 12);

  side += (context->max_side - side) % 2;
  return grow (context, make_seed (context, SEED_ROWS_PASS, (RgRect){ 0, 0, side, side }),
               RG_MAX_STEPS, FLIPS_INSIDE);
}

static RgItem *
make_own_seed (RgCaseContext *context, RgRect box)
{
  return grow (context, make_soup (context, box), 0, FLIPS_NONE);
}

static RgItem *
make_one_cell (RgCaseContext *context)
{
  return make_own_seed (context, (RgRect){ 0, 0, 1, 1 });
}

static int
pick_length (RgCaseContext *context)
{
  return rg_case_pick_side (context, context->is_first ? context->max_side : 8, context->max_side);
}

static RgItem *
make_one_row (RgCaseContext *context)
{
  return make_own_seed (context, (RgRect){ 0, 0, pick_length (context), 1 });
}

static RgItem *
make_one_column (RgCaseContext *context)
{
  return make_own_seed (context, (RgRect){ 0, 0, 1, pick_length (context) });
}

/* Three or four cells across: the thinnest that have a step back. */
static RgItem *
make_thin (RgCaseContext *context)
{
  int length = MAX (pick_length (context) - 2, 1);
  int across = rg_case_pick_side (context, 1, 2);
  RgRect box = rg_case_pick (context, 0, 1) == 0 ? (RgRect){ 0, 0, length, across }
                                                 : (RgRect){ 0, 0, across, length };

  return grow (context, make_soup (context, box), 1, FLIPS_INSIDE);
}

static RgItem *
make_no_steps (RgCaseContext *context)
{
  return make_own_seed (context, rg_case_pick_box (context, 2, context->max_side));
}

static RgItem *
make_full (RgCaseContext *context)
{
  int least = context->is_first ? context->max_side : 2;

  return grow (context, rg_grid_new_filled (rg_case_pick_box (context, least, context->max_side)),
               0, FLIPS_NONE);
}

/* Either cell could be taken for a flip. */
static RgItem *
make_two_cells (RgCaseContext *context)
{
  RgRect box = rg_case_pick_box (context, 3, context->max_side);
  RgGrid *cells = rg_grid_new_filled ((RgRect){ 0, 0, 1, 1 });

  if (rg_rect_area (box) > 1)
    toggle (&cells, box.width - 1, box.height - 1);

  return grow (context, cells, 0, FLIPS_NONE);
}

static RgItem *
make_any (RgCaseContext *context)
{
  RgRect box = rg_case_pick_box (context, 1, context->max_side);
  int n_steps = rg_case_pick (context, 0, count_steps_that_fit (context, box));

  return grow (context, make_soup (context, box), n_steps, FLIPS_MIXED);
}

const RgCaseRecipe rg_pattern_recipes[] = {
  { "flip-every-step", make_flip_every_step },
  { "far-flips", make_far_flips },
  { "largest", make_largest },
  { "no-flips", make_no_flips },
  { "edge-flips", make_edge_flips },
  { "one-cell", make_one_cell },
  { "one-row", make_one_row },
  { "one-column", make_one_column },
  { "thin", make_thin },
  { "mixed-flips", make_mixed_flips },
  { "no-steps", make_no_steps },
  { "full", make_full },
  { "two-cells", make_two_cells },
  { "random", make_any },
  { NULL },
};
