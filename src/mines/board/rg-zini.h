/* ZiNi: the greedy estimate, by Elmar Zimmermann and Christoph Nikolaus, of the fewest clicks that
 * clear a field with flags and chords when its mines are known. */

#pragma once

#include "grid/rg-grid.h"

G_BEGIN_DECLS

int rg_zini_count (const RgGrid *mines, int width, int height);

G_END_DECLS
