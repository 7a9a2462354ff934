/* A new generation overwrites the one before last. Where a tile and the cells around it are as they
 * were two steps ago, the result is already there; so a band of a tile's rows is inactive until
 * a cell that it reads differs from two steps before. Golly's QuickLife skips period-2 regions in
 * the same way. */

#include "config.h"

#include "automaton/step/rg-stepper-private.h"
#include "base/rg-parallel.h"
#include "grid/rg-grid-builder.h"

#include <string.h>

/* The tiles in a batch: a millisecond's work at most. */
#define BATCH_SIZE 256

/* With fewer batches than this, starting a thread costs more than it saves. */
#define MIN_PARALLEL_BATCHES 12

/* The extent grows by a cell at every step, and is measured when it leaves the map. Spare room
 * makes that rare. */
#define SPARE_ROOM 64

typedef struct
{
  RgStepper *stepper;
  RgProgress *progress;
} Step;

static gboolean
load_start (RgStepper *self, RgProgress *progress, GError **error)
{
  RgGridIter iter;

  rg_grid_iter_init (&iter, self->start);
  while (rg_grid_iter_next (&iter))
    {
      const guint64 *rows = iter.tile->rows;
      RgStepperTile *tile = rg_stepper_get_tile (self, iter.tile_x, iter.tile_y);

      if (!rg_progress_check (progress, error))
        return FALSE;

      memcpy (tile->rows[0], rows, sizeof tile->rows[0]);
      tile->is_edited = TRUE;
      rg_stepper_touch (
          self, tile,
          rg_stepper_find_touched (rg_tile_merge_rows (rows), rows[0], rows[RG_TILE_MASK]),
          G_MAXUINT64);
    }

  return TRUE;
}

RgStepper *
rg_stepper_new (const RgRule *rule, const RgGrid *start, RgProgress *progress, GError **error)
{
  g_autoptr (RgStepper) self = NULL;

  if (!rg_rule_check_runnable (rule, error) ||
      !rg_topology_check_covers (rg_rule_get_topology (rule), rg_grid_get_bounds (start), error))
    return NULL;

  self = g_new0 (RgStepper, 1);
  rg_circuit_init (&self->circuit, rule);
  self->topology = *rg_rule_get_topology (rule);
  self->step_batch = rg_batch_step_portable;
#if RG_CPU_X86
  if (rg_cpu_get_level () >= RG_CPU_AVX2)
    self->step_batch =
        rg_cpu_get_level () >= RG_CPU_AVX512 ? rg_batch_step_avx512 : rg_batch_step_avx2;
#endif

  self->start = rg_grid_ref (start);
  self->extent = rg_grid_get_bounds (start);
  self->tiles = g_ptr_array_new_with_free_func (rg_stepper_tile_free);
  rg_stepper_reserve (self, self->extent);

  return load_start (self, progress, error) ? g_steal_pointer (&self) : NULL;
}

void
rg_stepper_free (RgStepper *self)
{
  rg_grid_unref (self->start);
  g_ptr_array_unref (self->tiles);
  g_free (self->map);
  g_free (self->active_rows);
  g_free (self->active.items);
  g_free (self->changed.items);
  g_free (self);
}

static void
run_batch (guint index, gpointer data)
{
  const Step *step = data;
  const RgStepper *self = step->stepper;
  RgBatch batch = {
    .circuit = &self->circuit,
    .map = self->map,
    .active_rows = self->active_rows,
    .stride = self->map_box.width,
    .phase = rg_stepper_get_phase (self),
    .tiles = self->active.items + index * BATCH_SIZE,
    .n_tiles = MIN (BATCH_SIZE, self->active.length - index * BATCH_SIZE),
  };

  if (!rg_progress_should_stop (step->progress))
    self->step_batch (&batch);
}

static void
step_active_tiles (RgStepper *self, RgProgress *progress)
{
  guint n_batches = (self->active.length + BATCH_SIZE - 1) / BATCH_SIZE;
  Step step = { self, progress };
  RgTileList spare = self->changed;

  if (n_batches >= MIN_PARALLEL_BATCHES)
    rg_parallel_for (n_batches, run_batch, &step);
  else
    for (guint i = 0; i < n_batches; i++)
      run_batch (i, &step);

  for (guint i = 0; i < self->active.length; i++)
    self->active_rows[self->active.items[i]->slot] = 0;

  self->changed = self->active;
  self->active = spare;
  self->generation++;
}

/* Widens the extent to hold the next generation. A pattern that is about to wrap round a torus
 * longer than the size limit fails here, before the map is made for it. */
static gboolean
make_room (RgStepper *self, GError **error)
{
  RgRect next = rg_stepper_spread (&self->topology, self->extent);

  if (!rg_rect_is_empty (next) && !rg_stepper_has_room (self, next))
    {
      next = rg_stepper_spread (&self->topology, rg_stepper_measure (self));
      if (MAX (next.width, next.height) > RG_MAX_SIDE + 2)
        return rg_rect_check (next, error);
      if (!rg_rect_is_empty (next))
        rg_stepper_reserve (self, rg_rect_grow (next, SPARE_ROOM));
    }

  self->extent = next;
  self->is_measured = FALSE;
  return TRUE;
}

/* Whether the pattern is within the size limit, with the cells of @added. */
static gboolean
check_size (RgStepper *self, RgRect added, GError **error)
{
  return rg_rect_check (rg_rect_union (self->extent, added), NULL) ||
         rg_rect_check (rg_rect_union (rg_stepper_measure (self), added), error);
}

static gboolean
take_step_back (RgStepper *self)
{
  self->generation--;
  return FALSE;
}

gboolean
rg_stepper_advance (RgStepper *self, gint64 to, gint64 last, RgProgress *progress, GError **error)
{
  while (self->generation < to)
    {
      /* If nothing changed, the last two generations alternate for ever. */
      if (self->changed.length == 0)
        self->generation += (to - self->generation - 1) / 2 * 2;

      if (!make_room (self, error))
        return FALSE;
      if (self->topology.surface == RG_SURFACE_TORUS)
        rg_stepper_join_edges (self);
      rg_stepper_activate (self);
      step_active_tiles (self, progress);

      if (!rg_progress_check (progress, error))
        return FALSE;
      if (!check_size (self, (RgRect){ 0 }, error))
        return take_step_back (self);
      rg_progress_set_fraction (progress, (double) self->generation / (double) last);
    }

  return TRUE;
}

gboolean
rg_stepper_flip (RgStepper *self, RgPoint cell, GError **error)
{
  RgRect box = { cell.x, cell.y, 1, 1 };

  if (!rg_topology_check_covers (&self->topology, box, error) || !check_size (self, box, error))
    return take_step_back (self);

  self->is_measured &= rg_rect_covers (rg_rect_grow (self->extent, -1), box);
  self->extent = rg_rect_union (self->extent, box);
  rg_stepper_reserve (self, self->extent);
  rg_stepper_toggle (self, cell)->is_edited = TRUE;
  return TRUE;
}

gint64
rg_stepper_get_generation (const RgStepper *self)
{
  return self->generation;
}

RgGrid *
rg_stepper_finish (const RgStepper *self, RgProgress *progress, GError **error)
{
  g_autoptr (RgGridBuilder) builder = rg_grid_builder_new (NULL);

  for (guint i = 0; i < self->tiles->len && !rg_progress_should_stop (progress); i++)
    {
      const RgStepperTile *tile = self->tiles->pdata[i];
      const RgTile *result = rg_grid_get_tile (self->start, tile->tile_x, tile->tile_y);
      g_autoptr (RgTile) changed = NULL;
      guint64 rows[RG_TILE_SIDE] = { 0 };

      rg_stepper_merge_tile (self, tile, rows);
      if (rg_tile_merge_rows (rows) == 0)
        continue;

      if (result == NULL || memcmp (result->rows, rows, sizeof rows) != 0)
        {
          result = changed = rg_tile_new ();
          memcpy (changed->rows, rows, sizeof rows);
        }
      rg_grid_builder_paint_tile (builder, RG_INK_SET, tile->tile_x, tile->tile_y, result);
    }

  if (!rg_progress_should_stop (progress))
    return rg_grid_builder_end (builder);

  g_clear_error (error);
  rg_progress_check (progress, error);
  return NULL;
}
