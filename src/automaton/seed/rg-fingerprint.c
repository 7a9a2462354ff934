#include "config.h"

#include "automaton/seed/rg-fingerprint.h"

#include "base/rg-parallel.h"

/* For fewer tiles, starting a thread costs more than it saves. */
#define MIN_PARALLEL_TILES 4096

typedef struct
{
  const RgGf *gf;
  const RgGrid *grid;
  RgPoint corner; /* of the box, in tiles */
  RgRect used;    /* the tiles under the grid, from that corner */
  gboolean columns;
  const guint64 *weights; /* of each tile along a line */
  guint64 *sums;
  RgProgress *progress;
} Sum;

RgRect
rg_fingerprint_align (RgRect box)
{
  return rg_rect_from_tiles (rg_rect_to_tiles (box));
}

/* Sums one row or column of tiles. */
static void
sum_line (guint index, gpointer data)
{
  const Sum *sum = data;
  int line = (sum->columns ? sum->used.x : sum->used.y) + (int) index;
  int first = sum->columns ? sum->used.y : sum->used.x;
  int length = sum->columns ? sum->used.height : sum->used.width;
  g_autofree const RgTile **tiles = g_new (const RgTile *, length);
  g_autofree guint64 *weights = g_new (guint64, length);
  int n_tiles = 0;

  if (rg_progress_should_stop (sum->progress))
    return;

  for (int i = first; i < first + length; i++)
    {
      tiles[n_tiles] = rg_grid_get_tile (sum->grid, sum->corner.x + (sum->columns ? line : i),
                                         sum->corner.y + (sum->columns ? i : line));
      weights[n_tiles] = sum->weights[i];
      n_tiles += tiles[n_tiles] != NULL;
    }

  sum->gf->ops->sum_tiles (sum->gf, tiles, weights, n_tiles, sum->columns,
                           sum->sums + line * RG_TILE_SIDE);
}

void
rg_fingerprint_add (const RgGf *gf,
                    const RgGrid *grid,
                    RgRect box,
                    gboolean columns,
                    guint64 *sums,
                    RgProgress *progress)
{
  RgRect tiles = rg_rect_to_tiles (box);
  RgRect under = rg_rect_to_tiles (rg_grid_get_bounds (grid));
  RgRect used = { under.x - tiles.x, under.y - tiles.y, under.width, under.height };
  g_autofree guint64 *weights =
      rg_gf_list_powers (gf, gf->modulus, columns ? tiles.height : tiles.width);
  Sum sum = { gf, grid, { tiles.x, tiles.y }, used, columns, weights, sums, progress };
  int n_lines = columns ? used.width : used.height;

  if (rg_grid_is_empty (grid))
    return;

  if (rg_grid_get_n_tiles (grid) >= MIN_PARALLEL_TILES)
    rg_parallel_for (n_lines, sum_line, &sum);
  else
    for (int i = 0; i < n_lines; i++)
      sum_line (i, &sum);
}

/* An evaluation point (t, y), with the powers of each coordinate that the box needs. */
typedef struct
{
  RgGf gf;
  RgRect box;
  guint64 *xs;
  guint64 *ys;
} Point;

static guint64
evaluate_cell (const Point *point, int x, int y)
{
  return rg_gf_multiply (&point->gf, point->xs[x - point->box.x], point->ys[y - point->box.y]);
}

static guint64
evaluate_grid (const Point *point, const RgGrid *grid, RgProgress *progress)
{
  g_autofree guint64 *rows = g_new0 (guint64, point->box.height);
  guint64 value = 0;

  rg_fingerprint_add (&point->gf, grid, point->box, FALSE, rows, progress);
  for (int y = 0; y < point->box.height; y++)
    value ^= rg_gf_multiply (&point->gf, point->ys[y], rows[y]);

  return value;
}

/* What a step multiplies by: K, and the move to its origin, which may need a negative power. */
static guint64
evaluate_step (const Point *point, const RgKernel *kernel)
{
  RgRect box = point->box;
  guint64 value = 0;

  for (int i = 0; i < kernel->n_terms; i++)
    value ^= evaluate_cell (point, box.x + kernel->terms[i].x, box.y + kernel->terms[i].y);

  return rg_gf_multiply (&point->gf, value,
                         rg_gf_invert (&point->gf, evaluate_cell (point, box.x - kernel->origin.x,
                                                                  box.y - kernel->origin.y)));
}

gboolean
rg_fingerprint_check (const RgKernel *kernel,
                      const RgGrid *first,
                      RgSpan span,
                      const RgGrid *last,
                      RgProgress *progress)
{
  RgRandom random = { rg_random_fresh_seed () };
  Point point = { rg_gf_choose (&random),
                  rg_rect_union (rg_grid_get_bounds (first), rg_grid_get_bounds (last)) };
  guint64 factor, value;

  for (int i = 0; i < span.n_flips; i++)
    point.box = rg_rect_union (point.box, (RgRect){ span.flips[i].x, span.flips[i].y, 1, 1 });

  point.box = rg_fingerprint_align (point.box);
  point.xs = rg_gf_list_powers (&point.gf, RG_GF_T, point.box.width);
  point.ys = rg_gf_list_powers (&point.gf, rg_random_fresh_seed (), point.box.height);
  factor = evaluate_step (&point, kernel);
  value = evaluate_grid (&point, first, progress);

  for (int step = span.from + 1, next = 0; step <= span.to; step++)
    {
      value = rg_gf_multiply (&point.gf, value, factor);
      for (; next < span.n_flips && span.flips[next].step == step; next++)
        value ^= evaluate_cell (&point, span.flips[next].x, span.flips[next].y);
    }

  value ^= evaluate_grid (&point, last, progress);
  g_free (point.xs);
  g_free (point.ys);

  return value == 0 && !rg_progress_should_stop (progress);
}
