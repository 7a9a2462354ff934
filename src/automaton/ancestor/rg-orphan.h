/* Orphans: regions of a target that no pattern steps to, whatever it does around them. The goals
 * here have no symmetry and no pins on the ancestor. */

#pragma once

#include "automaton/ancestor/rg-goal.h"
#include "base/rg-progress.h"

G_BEGIN_DECLS

/* The goal's box with some of the dead cells around it, which an orphan may need. */
RgRect rg_orphan_get_padded_box (const RgGoal *goal);

/* Returns TRUE if it proves within @max_conflicts that @region is an orphan. */
gboolean
rg_orphan_prove (const RgGoal *goal, RgRect region, int max_conflicts, RgProgress *progress);

/* Looks for an orphan around a few of the @defects of a draft. Each unit of @effort, from 0,
 * doubles their number and the conflicts. Returns an empty rectangle if it finds none. */
RgRect rg_orphan_find (const RgGoal *goal, const RgGrid *defects, int effort, RgProgress *progress);

/* Cuts rows and columns off @orphan for as long as it is soon proven to stay one. */
RgRect rg_orphan_trim (const RgGoal *goal, RgRect orphan, RgProgress *progress);

G_END_DECLS
