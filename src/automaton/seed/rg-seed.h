/* Finds the smallest seed from which an XOR rule grows a pattern, when one cell may flip after each
 * step. docs/internals/reversal.md explains the method, and why the answer is unique. */

#pragma once

#include "automaton/run/rg-run.h"

G_BEGIN_DECLS

/* Returns the run that ends in @pattern, cell for cell, and whose start has the smallest box of
 * any within @max_steps steps (RG_MAX_STEPS for no limit). Of starts with equal areas it takes the
 * earliest. A pattern that is its own smallest seed, as the empty one is, gives a run of no steps.
 * The caller owns the run.
 *
 * Fails with RG_ERROR_UNSUPPORTED, saying why, unless rg_rule_is_xor() holds for @rule. */
RgRun *rg_find_seed (const RgGrid *pattern,
                     const RgRule *rule,
                     int max_steps,
                     RgProgress *progress,
                     GError **error);

typedef enum
{
  RG_SEED_PROVEN,     /* no other is as small */
  RG_SEED_UNPROVEN,   /* the smallest that a finished search met */
  RG_SEED_UNFINISHED, /* the same for a search that was stopped, or was too wide for its budget */
} RgSeedProof;

/* The same if a step may have up to @max_flips flips. More than one needs the parity rule. Then
 * the seed is never larger than that for one flip, the run is replayed before it is returned, and a
 * search that is stopped returns its best so far, if it has begun. */
RgRun *rg_find_seed_with_flips (const RgGrid *pattern,
                                const RgRule *rule,
                                int max_steps,
                                int max_flips,
                                RgSeedProof *proof,
                                RgProgress *progress,
                                GError **error);

/* A number of flips a step, above @tried, that would explain @seed better than chance under the
 * parity rule; or 0. */
int rg_suggest_max_flips (const RgGrid *seed, int tried, RgProgress *progress);

G_END_DECLS
