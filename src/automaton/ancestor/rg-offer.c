#include "config.h"

#include "automaton/ancestor/rg-offer.h"

#include "grid/rg-grid-list.h"
#include "grid/rg-grid-slot.h"

static void
set_run (RgOffer *self, const RgGoal *goal, const RgGrid *ancestor, int n_steps)
{
  g_autoptr (RgGrid) reached = rg_goal_step (goal, ancestor, n_steps);
  g_autoptr (RgGrid) defects = rg_goal_find_defects (goal, reached, 0);
  g_autoptr (GArray) cells = rg_grid_list_cells (defects);
  g_autofree RgFlip *flips = g_new (RgFlip, cells->len);

  for (guint i = 0; i < cells->len; i++)
    flips[i] = (RgFlip){ n_steps, g_array_index (cells, RgPoint, i).x,
                         g_array_index (cells, RgPoint, i).y };

  self->run = rg_run_new (ancestor, goal->rule, n_steps, flips, cells->len);
  self->last = rg_grid_paint (reached, RG_INK_TOGGLE, defects);
}

RgOffer *
rg_offer_new (const RgGoal *goal, const RgGrid *ancestor, int n_steps, const RgGrid *unsolved)
{
  RgOffer *self = g_new0 (RgOffer, 1);

  if (ancestor != NULL)
    set_run (self, goal, ancestor, n_steps);
  rg_grid_set (&self->unsolved, unsolved);

  return self;
}

void
rg_offer_free (RgOffer *self)
{
  g_clear_pointer (&self->run, rg_run_unref);
  g_clear_pointer (&self->last, rg_grid_unref);
  g_clear_pointer (&self->unsolved, rg_grid_unref);
  g_free (self);
}

void
rg_offer_send (RgOffer *self, RgProgress *progress)
{
  rg_progress_offer (progress, self, (GDestroyNotify) rg_offer_free);
}
