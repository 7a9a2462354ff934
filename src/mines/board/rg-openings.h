/* The openings of a field: the regions of zeros, each of which one click opens with its rim. */

#pragma once

#include "grid/rg-bitmap.h"

G_BEGIN_DECLS

/* Immutable. The caller owns it, and every grid that it returns. */
typedef struct RgOpenings RgOpenings;

RgOpenings *rg_openings_new (const RgGrid *mines, int width, int height);
void rg_openings_free (RgOpenings *self);

/* The cells that a click on (@x, @y) opens: its opening if it is a zero, or else just itself. */
RgGrid *rg_openings_click (const RgOpenings *self, int x, int y);

/* The same where flags hold: an opening spreads through no cell that is open or flagged, and leaves
 * the flagged ones out. */
RgGrid *rg_openings_click_among (const RgOpenings *self,
                                 int x,
                                 int y,
                                 const RgGrid *open,
                                 const RgGrid *flags);

/* The fewest clicks that clear the field: one for each opening, and one for each safe cell that no
 * opening reaches. */
int rg_openings_count_3bv (const RgOpenings *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RgOpenings, rg_openings_free)

G_END_DECLS
