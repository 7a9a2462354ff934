/* Makes the steps of a hint: tells the clues apart, and finds the cells that they share. @logic
 * holds all that a step may count on. The caller owns each result. */

#pragma once

#include "mines/solve/rg-proof.h"

G_BEGIN_DECLS

/* A hint that has no steps yet. */
RgHint *rg_hint_new (RgHintKind kind);

/* It adds what follows to @logic. */
RgHintStep *rg_hint_step_new (const RgDeduction *deduction, RgLogic *logic);

/* For @clues, an array of ints, that prove @conclusion together, with @total unless it is unknown.
 */
RgHintStep *rg_hint_step_new_for_group (const GArray *clues,
                                        int total,
                                        RgConclusion conclusion,
                                        const RgLogic *logic);

void rg_hint_step_free (RgHintStep *self);

G_END_DECLS
