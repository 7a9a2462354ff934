/* Removes the defects of a draft with the SAT solver. A window around each is solved again while
 * the rest of the draft stays, and a window that has no solution is widened. */

#pragma once

#include "automaton/ancestor/rg-sweep.h"

G_BEGIN_DECLS

/* Replaces @draft by one without some of its defects, and with no new one. Each unit of @effort,
 * from 0, doubles the conflicts that a window may take. Unless @persist is set, this ends at the
 * first defect that stays. Returns TRUE if none is left. */
gboolean rg_repair (const RgSweep *sweep, int effort, gboolean persist, RgGrid **draft);

G_END_DECLS
