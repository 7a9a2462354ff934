#include "config.h"

#include "automaton/step/rg-step.h"

#include "automaton/step/rg-stepper.h"

gboolean
rg_step (const RgRule *rule,
         const RgGrid *start,
         gint64 n_steps,
         RgProgress *progress,
         RgGrid **reached,
         gint64 *n_done,
         GError **error)
{
  g_autoptr (RgStepper) stepper = NULL;
  GError *failure = NULL;
  RgGrid *grid = NULL;

  if (rg_rule_check_runnable (rule, &failure) && n_steps > 0)
    stepper = rg_stepper_new (rule, start, progress, &failure);
  if (stepper != NULL)
    {
      rg_stepper_advance (stepper, n_steps, n_steps, progress, &failure);
      grid = rg_stepper_finish (stepper, progress, &failure);
    }

  *reached = grid != NULL ? grid : rg_grid_ref (start);
  if (n_done != NULL)
    *n_done = grid != NULL ? rg_stepper_get_generation (stepper) : 0;
  if (failure != NULL)
    g_propagate_error (error, failure);

  return failure == NULL;
}
