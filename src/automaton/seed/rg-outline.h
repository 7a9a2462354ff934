/* The fingerprints of the rows and columns of a pattern under the parity rule, which follow it back
 * through steps and flips, and tell its box without its cells. */

#pragma once

#include "automaton/rule/rg-flip.h"
#include "automaton/seed/rg-gf.h"
#include "base/rg-progress.h"
#include "grid/rg-grid.h"

G_BEGIN_DECLS

typedef struct RgOutline RgOutline;

/* @frame is as for rg_syndrome_table_new(). The caller owns each outline. */
RgOutline *rg_outline_new (const RgGrid *pattern, RgRect frame, RgProgress *progress);

/* The outline one step earlier. With @flips taken out, every line must pass its check. */
RgOutline *rg_outline_step_back (const RgOutline *self, const RgFlip *flips, int n_flips);
void rg_outline_free (RgOutline *self);

RgRect rg_outline_get_box (const RgOutline *self);

/* Equal for equal patterns of one generation, and otherwise almost never. */
guint64 rg_outline_hash (const RgOutline *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RgOutline, rg_outline_free)

G_END_DECLS
