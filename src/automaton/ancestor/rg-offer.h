/* An answer of a search for ancestors, such as it offers to its RgProgress while it works. */

#pragma once

#include "automaton/ancestor/rg-goal.h"
#include "automaton/run/rg-run.h"

G_BEGIN_DECLS

/* It owns its members. */
typedef struct
{
  /* From the best ancestor so far, or NULL. Where that misses the target, the last step has flips.
   */
  RgRun *run;

  /* The run's last generation: the target, but for the cells that do not matter. */
  RgGrid *last;

  /* The cells of the ancestor, or else of the target, for which no window has yet found a parent;
   * or NULL. */
  RgGrid *unsolved;
} RgOffer;

/* Steps @ancestor forward. It and @unsolved may be NULL. The caller owns the offer. */
RgOffer *
rg_offer_new (const RgGoal *goal, const RgGrid *ancestor, int n_steps, const RgGrid *unsolved);
void rg_offer_free (RgOffer *self);

/* Takes @self. */
void rg_offer_send (RgOffer *self, RgProgress *progress);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RgOffer, rg_offer_free)

G_END_DECLS
