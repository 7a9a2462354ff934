#include "config.h"

#include "automaton/seed/rg-explanation.h"

#include "automaton/xor/rg-jump.h"
#include "grid/rg-grid-builder.h"

static int
get_first (const RgChecks *self, RgAxis axis)
{
  return axis == RG_ROWS ? self->box.y : self->box.x;
}

static int
get_length (const RgChecks *self, RgAxis axis)
{
  return axis == RG_ROWS ? self->box.height : self->box.width;
}

const RgLineCheck *
rg_checks_get_line (const RgChecks *self, RgAxis axis, int place)
{
  int index = place - get_first (self, axis);

  return index >= 0 && index < get_length (self, axis) ? &self->lines[axis][index] : NULL;
}

static void
count_cell (RgChecks *self, int x, int y, int change)
{
  self->lines[RG_ROWS][y - self->box.y].counts[rg_letter_of_cell (x)] += change;
  self->lines[RG_COLUMNS][x - self->box.x].counts[rg_letter_of_cell (y)] += change;
}

static void
count_failures (RgChecks *self)
{
  for (RgAxis axis = RG_ROWS; axis <= RG_COLUMNS; axis++)
    for (int i = 0; i < get_length (self, axis); i++)
      self->n_failing[axis] += !rg_line_check_passes (&self->lines[axis][i]);
}

static RgChecks
check_lines (const RgGrid *cells, RgRect box, RgProgress *progress)
{
  RgChecks checks = { box, { g_new0 (RgLineCheck, box.height), g_new0 (RgLineCheck, box.width) } };
  RgGridIter iter;

  rg_grid_iter_init (&iter, cells);
  while (rg_grid_iter_next (&iter) && !rg_progress_should_stop (progress))
    for (int y = 0; y < RG_TILE_SIDE; y++)
      for (guint64 bits = iter.tile->rows[y]; bits != 0; bits &= bits - 1)
        count_cell (&checks, iter.tile_x * RG_TILE_SIDE + __builtin_ctzll (bits),
                    iter.tile_y * RG_TILE_SIDE + y, 1);

  count_failures (&checks);
  return checks;
}

static RgChecks
repair_checks (const RgExplanation *self)
{
  RgChecks checks = { self->checks.box };

  for (RgAxis axis = RG_ROWS; axis <= RG_COLUMNS; axis++)
    checks.lines[axis] =
        g_memdup2 (self->checks.lines[axis], get_length (&checks, axis) * sizeof (RgLineCheck));

  for (guint i = 0; i < self->flips->len; i++)
    {
      RgFlip flip = g_array_index (self->flips, RgFlip, i);

      count_cell (&checks, flip.x, flip.y,
                  rg_grid_get (self->repaired, flip.x, flip.y) -
                      rg_grid_get (self->cells, flip.x, flip.y));
    }

  count_failures (&checks);
  return checks;
}

static int
find_failure (const RgChecks *self, RgAxis axis)
{
  int index = 0;

  while (rg_line_check_passes (&self->lines[axis][index]))
    index++;

  return get_first (self, axis) + index;
}

static RgGrid *
take_flips_out (const RgExplanation *self)
{
  g_autoptr (RgGridBuilder) builder = rg_grid_builder_new (self->cells);

  for (guint i = 0; i < self->flips->len; i++)
    rg_grid_builder_paint_cell (builder, RG_INK_TOGGLE, g_array_index (self->flips, RgFlip, i).x,
                                g_array_index (self->flips, RgFlip, i).y);

  return rg_grid_builder_end (builder);
}

static void
work_step_out (RgExplanation *self, RgProgress *progress)
{
  const int *n_failing = self->checks.n_failing;
  RgKernel kernel = rg_kernel_from_neighbours (rg_rule_get_kernel (self->rule));
  RgRect box;

  if (n_failing[RG_ROWS] == 1 && n_failing[RG_COLUMNS] == 1 && rg_rect_area (self->checks.box) > 1)
    {
      RgFlip flip = { 1, find_failure (&self->checks, RG_COLUMNS),
                      find_failure (&self->checks, RG_ROWS) };

      g_array_append_val (self->flips, flip);
    }

  self->repaired = take_flips_out (self);
  box = rg_grid_get_bounds (self->repaired);
  if (!rg_rect_is_empty (box) &&
      (self->flips->len > 0 || n_failing[RG_ROWS] + n_failing[RG_COLUMNS] == 0))
    self->parent = rg_jump_back (&kernel, self->repaired, (RgSpan){ 0, 1 }, rg_rect_grow (box, -1),
                                 progress, NULL);
}

RgExplanation *
rg_explanation_new (const RgRule *rule,
                    const RgGrid *cells,
                    const RgGrid *parent,
                    RgSpan step,
                    RgProgress *progress,
                    GError **error)
{
  g_autoptr (RgExplanation) self = g_new0 (RgExplanation, 1);
  RgRect box = rg_grid_get_bounds (cells);
  gboolean is_parity = rg_rule_is_parity (rule);

  self->rule = rg_rule_ref (rule);
  self->cells = rg_grid_ref (cells);
  self->flips = g_array_new (FALSE, FALSE, sizeof (RgFlip));
  g_array_append_vals (self->flips, step.flips, step.n_flips);
  for (int i = 0; i < step.n_flips; i++)
    box = rg_rect_union (box, (RgRect){ step.flips[i].x, step.flips[i].y, 1, 1 });

  if (is_parity)
    self->checks = check_lines (cells, box, progress);

  if (parent == NULL && is_parity && !rg_progress_should_stop (progress))
    {
      work_step_out (self, progress);
    }
  else
    {
      self->parent = parent != NULL ? rg_grid_ref (parent) : NULL;
      self->repaired = take_flips_out (self);
    }

  if (is_parity)
    self->repaired_checks = repair_checks (self);

  return rg_progress_check (progress, error) ? g_steal_pointer (&self) : NULL;
}

void
rg_explanation_free (RgExplanation *self)
{
  for (RgAxis axis = RG_ROWS; axis <= RG_COLUMNS; axis++)
    {
      g_free (self->checks.lines[axis]);
      g_free (self->repaired_checks.lines[axis]);
    }

  rg_rule_unref (self->rule);
  rg_grid_unref (self->cells);
  g_array_unref (self->flips);
  rg_grid_unref (self->repaired);
  g_clear_pointer (&self->parent, rg_grid_unref);
  g_free (self);
}
