/* Looks for the cheapest cells of a strip, by Viterbi's algorithm with a beam. It is a heuristic:
 * it may miss the best, and proves nothing. */

#pragma once

#include "automaton/ancestor/rg-strip.h"
#include "base/rg-progress.h"

G_BEGIN_DECLS

/* Changes the free cells of @strip, never for the worse, keeping about @beam_width states after
 * each. If @progress stops it, nothing changes. */
void rg_beam_search (RgStrip *strip, int beam_width, RgProgress *progress);

G_END_DECLS
