/* Paints the checks of rows and columns along the edges of a pattern, and the nine cells that make
 * a cell or a number. */

#pragma once

#include "automaton/seed/rg-explanation.h"
#include "render/rg-annotation.h"

G_BEGIN_DECLS

extern const RgRole rg_role_outcome;

/* For the legend: rg_paint_checks() and rg_paint_nine() draw these themselves. */
extern const RgRole rg_role_failing_line;
extern const RgRole rg_role_nine;

/* How many cells of room the checks want beside their box, when the cells are large. */
#define RG_CHECKS_ROOM 4

/* Where the box's edge is out of view, the checks keep to the edge of the view. @inset is the
 * pixels at its top and left that they must leave free. */
void rg_paint_checks (cairo_t *cr,
                      const RgViewport *viewport,
                      const RgPalette *palette,
                      const RgChecks *checks,
                      double inset);

/* Outlines the nine cells around @centre, and rings those that are live in @causes. */
void rg_paint_nine (cairo_t *cr,
                    const RgViewport *viewport,
                    const RgPalette *palette,
                    const RgGrid *causes,
                    RgPoint centre);

G_END_DECLS
