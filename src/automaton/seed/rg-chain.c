#include "config.h"

#include "automaton/seed/rg-chain.h"

#include "automaton/xor/rg-jump.h"
#include "grid/rg-grid-ops.h"

RgChain
rg_chain_start (const RgGrid *pattern)
{
  return (RgChain){ g_array_new (FALSE, FALSE, sizeof (RgFlip)), 0, rg_grid_get_bounds (pattern) };
}

void
rg_chain_clear (RgChain *self)
{
  g_clear_pointer (&self->flips, g_array_unref);
}

void
rg_chain_note_box (RgChain *self, int step, RgRect box)
{
  if (rg_rect_area (box) <= rg_rect_area (self->best_box))
    {
      self->best_step = step;
      self->best_box = box;
    }
}

RgRun *
rg_chain_build_run (const RgChain *self,
                    const RgGrid *pattern,
                    const RgRule *rule,
                    const RgKernel *kernel,
                    RgProgress *progress,
                    GError **error)
{
  g_autofree RgFlip *flips = g_new (RgFlip, self->flips->len);
  RgSpan span = { 0, -self->best_step, flips, 0 };
  g_autoptr (RgGrid) seed = NULL;

  if (span.to == 0)
    return rg_run_new (pattern, rule, 0, NULL, 0);

  for (guint i = self->flips->len; i-- > 0;)
    {
      RgFlip flip = g_array_index (self->flips, RgFlip, i);

      flip.step += span.to;
      if (flip.step > 0)
        flips[span.n_flips++] = flip;
    }

  if (rg_rect_check (self->best_box, error))
    seed = rg_jump_back (kernel, pattern, span, self->best_box, progress, error);

  return seed != NULL ? rg_run_new (seed, rule, span.to, flips, span.n_flips) : NULL;
}

typedef struct
{
  RgGrid *quotient;
  RgGrid *remainder;
} Division;

static void
division_clear (Division *self)
{
  g_clear_pointer (&self->quotient, rg_grid_unref);
  g_clear_pointer (&self->remainder, rg_grid_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Division, division_clear)

/* Finds a quotient in @box. The remainder is empty if and only if there is an exact one. */
static gboolean
divide (const RgKernel *kernel,
        const RgGrid *grid,
        RgRect box,
        Division *division,
        RgProgress *progress,
        GError **error)
{
  RgSpan step = { 0, 1, NULL, 0 };
  g_autoptr (RgGrid) product = NULL;

  division_clear (division);
  division->quotient = rg_jump_back (kernel, grid, step, box, progress, error);
  if (division->quotient != NULL)
    product = rg_jump_forward (kernel, division->quotient, step, progress, error);
  if (product != NULL)
    division->remainder = rg_grid_paint (grid, RG_INK_TOGGLE, product);

  return product != NULL;
}

/* The quotient of a lone flip is a power series that spreads from it in a cone, with the sides of
 * the kernel's first corner. So its remainder lies in that cone. It also touches both sides, since
 * an edge of the kernel has two terms or more and cannot divide a single cell. The cone's tip is
 * thus the only candidate for the flip, and a second division tests it. */
gboolean
rg_chain_follow_exactly (RgChain *self,
                         const RgKernel *kernel,
                         const RgGrid *pattern,
                         int max_steps,
                         RgProgress *progress,
                         GError **error)
{
  g_autoptr (RgGrid) grid = rg_grid_ref (pattern);
  double area = rg_rect_area (self->best_box);

  for (int step = 0; step > -max_steps; step--)
    {
      double done = 1 - rg_rect_area (self->best_box) / area;
      g_autoptr (RgProgress) part = rg_progress_new_part (progress, done, done);
      g_auto (Division) division = { 0 };
      RgRect reach = rg_kernel_get_reach (kernel, rg_grid_get_bounds (grid));
      RgRect box = { reach.x - kernel->origin.x, reach.y - kernel->origin.y,
                     reach.width - kernel->degree.x, reach.height - kernel->degree.y };

      if (rg_rect_is_empty (box))
        break;
      if (!rg_rect_check (box, error) || !divide (kernel, grid, box, &division, part, error))
        return FALSE;

      if (!rg_grid_is_empty (division.remainder))
        {
          RgPoint tip = rg_kernel_find_tip (kernel, division.remainder);
          RgFlip flip = { step, tip.x, tip.y };
          g_autoptr (RgGrid) repaired =
              rg_grid_paint_rect (grid, RG_INK_TOGGLE, (RgRect){ tip.x, tip.y, 1, 1 });

          g_array_append_val (self->flips, flip);
          if (!divide (kernel, repaired, box, &division, part, error))
            return FALSE;
        }

      if (!rg_grid_is_empty (division.remainder) || rg_grid_is_empty (division.quotient))
        break;

      rg_grid_unref (grid);
      grid = g_steal_pointer (&division.quotient);
      rg_chain_note_box (self, step - 1, rg_grid_get_bounds (grid));
    }

  return TRUE;
}
