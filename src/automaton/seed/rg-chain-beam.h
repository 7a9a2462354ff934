/* Follows a pattern back under the parity rule when a step may have several flips. Such a step has
 * many explanations, so this is a beam search, and proves nothing. */

#pragma once

#include "automaton/seed/rg-chain.h"

G_BEGIN_DECLS

/* Flips may have erased this many lines on a side. */
#define RG_BEAM_MARGIN 2

/* How hard a step is searched. */
typedef struct
{
  guint max_states;
  int slack;     /* a step may have this many more flips than the fewest that fit */
  gint64 budget; /* in flips tried */
} RgBeamWidth;

typedef struct
{
  int max_steps;
  int max_flips;
  int n_wide_steps; /* the first few are searched as .wide says */
  RgBeamWidth wide;
  gint64 budget; /* for all steps; it goes down as it is spent */
} RgBeamLimits;

/* Leaves in @self the way to the smallest generation that it met. Returns RG_OUTCOME_IMPOSSIBLE if
 * @pattern is sure to have no parent, and RG_OUTCOME_GAVE_UP if it was stopped or spent its
 * budget. */
RgOutcome rg_chain_follow_beam (RgChain *self,
                                const RgKernel *kernel,
                                const RgGrid *pattern,
                                RgBeamLimits *limits,
                                RgProgress *progress);

G_END_DECLS
