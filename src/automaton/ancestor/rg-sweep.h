/* Improves a draft of a parent, in overlapping windows: it makes the draft cheaper, where a defect,
 * a cell that does not become what the target has, costs a penalty. The time and the memory are in
 * proportion to the area. */

#pragma once

#include "automaton/ancestor/rg-goal.h"
#include "automaton/ancestor/rg-prior.h"
#include "base/rg-progress.h"
#include "base/rg-random.h"

G_BEGIN_DECLS

/* A parent's cells are sought this far beyond those of its child. */
#define RG_SWEEP_REACH 3

/* The widest window that is searched in one piece. */
#define RG_SWEEP_MAX_SIDE 26

/* More than a draft can save by a defect. */
#define RG_SWEEP_STRICT (60 * RG_COST_PER_BIT)

/* It borrows its members. */
typedef struct
{
  const RgGoal *goal;
  const RgPrior *prior;
  int penalty;
  int beam_width;
  RgProgress *progress;

  /* Unless it is NULL, this sees the draft after each window: from any thread, one at a time.
   * Only then is the fraction of the progress set. */
  void (*watch) (const RgGrid *draft, gpointer user_data);
  gpointer user_data;
} RgSweep;

/* Both replace @draft, which must obey the goal's pins, by one that does too and costs no more. */
void rg_sweep_window (const RgSweep *self, RgRect window, RgIsometry direction, RgGrid **draft);
void rg_sweep_all (const RgSweep *self, RgIsometry direction, RgRandom *random, RgGrid **draft);

/* Sweeps from two sides an @ancestor that lies @n_steps back. The generations after it stay. */
void rg_sweep_tidy (const RgSweep *self, int n_steps, RgRandom *random, RgGrid **ancestor);

G_END_DECLS
