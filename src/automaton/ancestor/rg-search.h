/* Searches for the ancestors of a pattern under any rule. docs/internals/ancestors.md explains the
 * methods.
 *
 * Two questions are kept apart. An ancestor lies within a margin of the target's box, obeys the
 * pins, and gives the target and nothing else; finding none says only "none within this margin". An
 * orphan is a region that nothing gives, which proves a Garden of Eden.
 *
 * Every ancestor has been stepped forward and checked, lies in the target's coordinates, and is the
 * caller's. Where none is found it is set to NULL. What is offered to an RgProgress is an RgOffer.
 * A search remembers the ancestors that it has given. Any thread may call it; calls are serialized
 * by a lock. */

#pragma once

#include "automaton/ancestor/rg-offer.h"
#include "automaton/rule/rg-pins.h"
#include "automaton/rule/rg-rule.h"

G_BEGIN_DECLS

/* The ancestor takes the room that it needs, and is tidied. Proofs are for a margin that widens. */
#define RG_MARGIN_AUTO (-1)

/* A margin that takes in all of a bounded grid. */
#define RG_MARGIN_WHOLE G_MAXINT

/* A still life has ancestors without end. */
#define RG_MAX_DEPTH 1000

typedef struct RgSearch RgSearch;

/* Prepares to look @n_steps back, at least 1. Fails, saying why, if @rule cannot run, if the search
 * is too large, or if the pattern lacks the symmetry of @pins. The caller owns the search. */
RgSearch *rg_search_new (const RgRule *rule,
                         const RgGrid *target,
                         const RgPins *pins,
                         int n_steps,
                         int margin,
                         GError **error);

RgSearch *rg_search_ref (RgSearch *self);
void rg_search_unref (RgSearch *self);

/* Finds an ancestor that differs from every one given so far. RG_OUTCOME_IMPOSSIBLE means that
 * there is none, or no other, within the margin. */
RgOutcome rg_search_next (RgSearch *self, RgProgress *progress, RgGrid **ancestor);

/* Counts as given an @ancestor from another search. Fails if it is no answer to this one. */
gboolean rg_search_add_known (RgSearch *self, const RgGrid *ancestor, GError **error);

/* Goes back as far as it can, up to the search's steps, until it is stopped. It offers each deeper
 * ancestor, and finds the deepest. Every generation on the way obeys the pins.
 * RG_OUTCOME_IMPOSSIBLE means that there is not even a parent within the margin. */
RgOutcome rg_search_deepen (RgSearch *self, RgProgress *progress, RgGrid **ancestor, int *n_steps);

/* Finds an ancestor or, if it does not soon, one of the nearest pattern that it can. It offers each
 * nearer one. It gives up only if it is stopped before the first. */
RgOutcome rg_search_approach (RgSearch *self, RgProgress *progress, RgGrid **ancestor);

/* The run from an @ancestor that this search found. The caller owns it. */
RgOffer *rg_search_dup_answer (const RgSearch *self, const RgGrid *ancestor, int n_steps);

/* Keeps lowering the population from that of @ancestor, which this search gave, and offers each
 * better one. Returns the best; @is_minimal is set to TRUE if none within the margin has fewer
 * cells, and to FALSE if the search stopped first. */
RgGrid *rg_search_shrink (RgSearch *self,
                          const RgGrid *ancestor,
                          RgProgress *progress,
                          gboolean *is_minimal);

/* The margin for which the last proof holds. It may be RG_MARGIN_WHOLE. */
int rg_search_get_margin (RgSearch *self);

/* After RG_OUTCOME_IMPOSSIBLE: a small region of the target that is an orphan, or an empty one if
 * none is proven. */
RgRect rg_search_locate_orphan (RgSearch *self, RgProgress *progress);

/* Looks for any parent of the cells in @pattern's box, whatever it does outside. Of @pins, only the
 * cells that do not matter count. @outcome is RG_OUTCOME_IMPOSSIBLE for an orphan, and then
 * @region, unless it is NULL, is set as by rg_search_locate_orphan(). Fails as rg_search_new()
 * does. */
gboolean rg_search_check_orphan (const RgRule *rule,
                                 const RgGrid *pattern,
                                 const RgPins *pins,
                                 RgProgress *progress,
                                 RgOutcome *outcome,
                                 RgRect *region,
                                 GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RgSearch, rg_search_unref)

G_END_DECLS
