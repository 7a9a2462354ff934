#include "config.h"

#include "automaton/ancestor/rg-sweep.h"

#include "automaton/ancestor/rg-beam.h"
#include "base/rg-parallel.h"
#include "grid/rg-grid-slot.h"

/* The area is cut into bands, and a band into windows that span it. */
#define BAND_HEIGHT 72
#define BAND_OVERLAP 12

G_STATIC_ASSERT (RG_SWEEP_MAX_SIDE + 2 * RG_STRIP_FRAME <= RG_STRIP_MAX_WIDTH);

/* Every other band. They are far enough apart to be swept at once. */
typedef struct
{
  const RgSweep *sweep;
  RgIsometry direction;
  RgRect area; /* transposed if the direction is, like the rest */
  int window_width;
  int band_height;
  int band_stride;
  int offset; /* of the windows */
  int first;

  GMutex lock;
  RgGrid **draft;
  double n_swept; /* of the bands */
  int n_bands;
} Bands;

static RgRect
transpose_if (RgIsometry direction, RgRect rect)
{
  return direction & RG_ISOMETRY_TRANSPOSE ? (RgRect){ rect.y, rect.x, rect.height, rect.width }
                                           : rect;
}

/* The cell of @frame that is the @index-th of a strip. */
static RgPoint
locate (RgRect frame, RgIsometry direction, int index)
{
  RgRect strip = transpose_if (direction, frame);
  RgPoint from_centre =
      rg_isometry_apply (direction, (RgPoint){ 2 * (index % strip.width) - strip.width + 1,
                                               2 * (index / strip.width) - strip.height + 1 });

  return (RgPoint){ frame.x + (from_centre.x + frame.width - 1) / 2,
                    frame.y + (from_centre.y + frame.height - 1) / 2 };
}

static RgStripCell
read_cell (const RgGoal *goal, const RgGrid *draft, RgRect window, RgPoint cell)
{
  gboolean is_inside = rg_rect_contains (window, cell.x, cell.y);

  if (!rg_topology_wrap (&goal->orbits.topology, &cell))
    return (RgStripCell){ .is_fixed = TRUE, .fate = RG_FATE_ANY };

  return (RgStripCell){
    .is_live = rg_grid_get (draft, cell.x, cell.y),
    .is_fixed = !is_inside || rg_grid_get (goal->live, cell.x, cell.y) ||
                rg_grid_get (goal->dead, cell.x, cell.y) ||
                !rg_orbits_is_interior (&goal->orbits, cell),
    .fate = rg_grid_get (goal->ignored, cell.x, cell.y)  ? RG_FATE_ANY
            : rg_grid_get (goal->target, cell.x, cell.y) ? RG_FATE_LIVE
                                                         : RG_FATE_DEAD,
  };
}

static void
fill_costs (const RgSweep *self, RgIsometry direction, RgStrip *strip)
{
  const guint8 *table = rg_rule_get_table (self->goal->rule);

  for (guint cells = 0; cells < RG_N_NEIGHBOURHOODS; cells++)
    {
      /* A strip counts its bits from the opposite corner. */
      guint near = rg_isometry_apply_to_neighbourhood (
          direction ^ (RG_ISOMETRY_MIRROR_X | RG_ISOMETRY_MIRROR_Y), cells);

      for (int fate = 0; fate < RG_N_FATES; fate++)
        strip->costs[fate][cells] =
            self->prior->costs[near] + (fate == !table[near] ? self->penalty : 0);
    }
}

/* The box around the cells of @grid that lie in @rect, which on a torus may go over the edge. */
static RgRect
find_bounds_in (const RgTopology *topology, const RgGrid *grid, RgRect rect)
{
  g_autoptr (RgGrid) inside = NULL;

  if (topology->surface == RG_SURFACE_TORUS &&
      !rg_rect_covers (rg_topology_get_box (topology), rect))
    return rect;

  inside = rg_grid_crop (grid, rect);
  return rg_grid_get_bounds (inside);
}

/* On a torus, a window must not reach round to its own frame. */
static RgRect
fit_torus (const RgTopology *topology, RgRect window)
{
  if (topology->surface == RG_SURFACE_TORUS && topology->width > 0)
    window.width = MIN (window.width, topology->width - RG_STRIP_FRAME);
  if (topology->surface == RG_SURFACE_TORUS && topology->height > 0)
    window.height = MIN (window.height, topology->height - RG_STRIP_FRAME);

  return window;
}

/* Leaves out of @window the empty space, and what lies beyond the limit. */
static RgRect
trim (const RgGoal *goal, const RgGrid *draft, RgRect window)
{
  const RgTopology *topology = &goal->orbits.topology;
  RgRect around = rg_rect_grow (window, RG_SWEEP_REACH);
  RgRect used = rg_rect_union (find_bounds_in (topology, goal->target, around),
                               find_bounds_in (topology, goal->live, around));

  if (!rg_rect_is_empty (used))
    used = rg_rect_grow (used, RG_SWEEP_REACH);
  used = rg_rect_union (used, find_bounds_in (topology, draft, window));

  return fit_torus (topology, rg_rect_intersect (rg_rect_intersect (window, used), goal->limit));
}

/* Returns the cells to toggle. */
static RgGrid *
search_window (const RgSweep *self, RgRect window, RgIsometry direction, const RgGrid *draft)
{
  g_autoptr (RgGridBuilder) builder = rg_grid_builder_new (NULL);
  g_autoptr (RgGrid) changes = NULL;
  g_autofree RgStripCell *before = NULL;
  g_autofree RgStripCell *cells = NULL;
  RgRect frame;
  RgStrip strip;
  int area;

  window = trim (self->goal, draft, window);
  if (rg_rect_is_empty (window) || rg_progress_should_stop (self->progress))
    return rg_grid_new_empty ();

  frame = rg_rect_grow (window, RG_STRIP_FRAME);
  area = rg_rect_area (frame);
  before = g_new (RgStripCell, area);
  for (int i = 0; i < area; i++)
    before[i] = read_cell (self->goal, draft, window, locate (frame, direction, i));

  strip.width = transpose_if (direction, frame).width;
  strip.height = transpose_if (direction, frame).height;
  strip.cells = cells = g_memdup2 (before, area * sizeof *before);
  fill_costs (self, direction, &strip);
  rg_beam_search (&strip, self->beam_width, self->progress);

  for (int i = 0; i < area; i++)
    if (cells[i].is_live != before[i].is_live)
      {
        RgPoint cell = locate (frame, direction, i);

        rg_grid_builder_paint_cell (builder, RG_INK_SET, cell.x, cell.y);
      }

  changes = rg_grid_builder_end (builder);
  return rg_orbits_complete (&self->goal->orbits, changes);
}

void
rg_sweep_window (const RgSweep *self, RgRect window, RgIsometry direction, RgGrid **draft)
{
  g_autoptr (RgGrid) changes = search_window (self, window, direction, *draft);

  rg_grid_paint_over (draft, RG_INK_TOGGLE, changes);
}

static void
sweep_band (guint index, gpointer data)
{
  Bands *bands = data;
  const RgSweep *sweep = bands->sweep;
  RgRect area = bands->area;
  int y = area.y + (bands->first + 2 * (int) index) * bands->band_stride;
  int width = bands->window_width;
  int stride = MAX (2 * width / 3, 1);

  for (int x = -bands->offset;; x += stride)
    {
      int left = bands->direction & RG_ISOMETRY_MIRROR_X ? area.width - x - width : x;
      RgRect window =
          rg_rect_intersect ((RgRect){ area.x + left, y, width, bands->band_height }, area);
      g_autoptr (RgGrid) draft = NULL;
      g_autoptr (RgGrid) changes = NULL;

      g_mutex_lock (&bands->lock);
      draft = rg_grid_ref (*bands->draft);
      g_mutex_unlock (&bands->lock);

      changes =
          search_window (sweep, transpose_if (bands->direction, window), bands->direction, draft);

      g_mutex_lock (&bands->lock);
      rg_grid_paint_over (bands->draft, RG_INK_TOGGLE, changes);
      bands->n_swept += (double) stride / MAX (area.width + bands->offset - width + stride, stride);
      if (sweep->watch != NULL)
        rg_progress_set_fraction (sweep->progress, bands->n_swept / bands->n_bands);
      if (sweep->watch != NULL && !rg_grid_is_empty (changes))
        sweep->watch (*bands->draft, sweep->user_data);
      g_mutex_unlock (&bands->lock);

      if (x + width >= area.width || rg_progress_should_stop (sweep->progress))
        return;
    }
}

/* Where it goes all round a torus, it starts anywhere and overlaps itself, so that no line of cells
 * is always at the edge of a window. */
static RgRect
choose_area (const RgGoal *goal, const RgGrid *draft, RgRandom *random)
{
  const RgTopology *topology = &goal->orbits.topology;
  RgRect used = rg_rect_union (rg_grid_get_bounds (goal->target), rg_grid_get_bounds (goal->live));
  RgRect area = rg_rect_union (rg_rect_grow (used, RG_SWEEP_REACH), rg_grid_get_bounds (draft));
  RgRect fitted = fit_torus (topology, area);

  if (fitted.width < area.width)
    {
      area.x -= (int) rg_random_below (random, topology->width);
      area.width = topology->width + 2 * RG_SWEEP_REACH;
    }
  if (fitted.height < area.height)
    {
      area.y -= (int) rg_random_below (random, topology->height);
      area.height = topology->height + 2 * RG_SWEEP_REACH;
    }

  return area;
}

void
rg_sweep_all (const RgSweep *self, RgIsometry direction, RgRandom *random, RgGrid **draft)
{
  const RgGoal *goal = self->goal;
  RgRect largest = transpose_if (direction, (RgRect){ 0, 0, RG_SWEEP_MAX_SIDE, BAND_HEIGHT });
  RgRect window = transpose_if (direction, fit_torus (&goal->orbits.topology, largest));
  int overlap = MIN (BAND_OVERLAP, window.height / 3);
  Bands bands = {
    self,          direction,     transpose_if (direction, choose_area (goal, *draft, random)),
    window.width,  window.height, window.height - overlap,
    .draft = draft
  };

  if (rg_rect_is_empty (window))
    return;

  bands.n_bands =
      MAX (1, (bands.area.height - overlap + bands.band_stride - 1) / bands.band_stride);
  if (bands.area.width > window.width)
    bands.offset = rg_random_below (random, (window.width + 1) / 2);
  g_mutex_init (&bands.lock);

  for (bands.first = 0; bands.first < 2; bands.first++)
    {
      guint n_items = (bands.n_bands + 1 - bands.first) / 2;

      /* On a torus, bands that are far apart may touch across the edge. */
      if (goal->orbits.topology.surface != RG_SURFACE_TORUS)
        rg_parallel_for (n_items, sweep_band, &bands);
      else
        for (guint i = 0; i < n_items; i++)
          sweep_band (i, &bands);
    }

  g_mutex_clear (&bands.lock);
}

void
rg_sweep_tidy (const RgSweep *self, int n_steps, RgRandom *random, RgGrid **ancestor)
{
  RgIsometry direction = rg_random_below (random, RG_N_ISOMETRIES);
  g_autoptr (RgGrid) child = rg_goal_step (self->goal, *ancestor, n_steps - 1);
  RgGoal goal = rg_goal_with_child (self->goal, child, n_steps);
  RgSweep sweep = *self;

  sweep.goal = &goal;
  for (int i = 0; i < 2; i++, direction ^= RG_ISOMETRY_TRANSPOSE)
    {
      g_autoptr (RgGrid) draft = rg_grid_ref (*ancestor);
      g_autoptr (RgGrid) defects = NULL;

      rg_sweep_all (&sweep, direction, random, &draft);
      defects = rg_goal_find_defects (&goal, draft, 1);
      if (rg_grid_is_empty (defects))
        rg_grid_set (ancestor, draft);
    }
}
