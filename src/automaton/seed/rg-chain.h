/* Follows the chain of a pattern's predecessors under an XOR rule, and finds the smallest. The fast
 * method is Monte Carlo, and may be wrong; the other is exact. */

#pragma once

#include "automaton/run/rg-run.h"
#include "automaton/seed/rg-gf.h"
#include "automaton/xor/rg-kernel.h"
#include "base/rg-progress.h"

G_BEGIN_DECLS

/* Steps count back from the pattern, which is generation 0, so the last flip has step 0. */
typedef struct
{
  GArray *flips; /* of RgFlip, latest first; they may go on past the smallest generation */
  int best_step; /* the generation with the smallest box so far */
  RgRect best_box;
} RgChain;

/* A chain of no steps from @pattern, which must not be empty. */
RgChain rg_chain_start (const RgGrid *pattern);
void rg_chain_clear (RgChain *self);

/* Notes the box of generation @step, which is earlier than the best so far. */
void rg_chain_note_box (RgChain *self, int step, RgRect box);

/* The run from the smallest generation to @pattern. The caller owns it. */
RgRun *rg_chain_build_run (const RgChain *self,
                           const RgGrid *pattern,
                           const RgRule *rule,
                           const RgKernel *kernel,
                           RgProgress *progress,
                           GError **error);

/* Works on fingerprints in @gf. It never misses a step, but may see one that is not there, so the
 * best generation needs a check. Returns FALSE if it was stopped, or met a collision in @gf. */
gboolean rg_chain_follow_fast (RgChain *self,
                               const RgKernel *kernel,
                               const RgGrid *pattern,
                               int max_steps,
                               const RgGf *gf,
                               RgProgress *progress);

/* Works on the cells. Fails if it is stopped, or if a predecessor may be too large. */
gboolean rg_chain_follow_exactly (RgChain *self,
                                  const RgKernel *kernel,
                                  const RgGrid *pattern,
                                  int max_steps,
                                  RgProgress *progress,
                                  GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RgChain, rg_chain_clear)

G_END_DECLS
