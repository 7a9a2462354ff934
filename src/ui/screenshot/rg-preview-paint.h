/* Paints a picture on a canvas, with a board's reading or its grid over it. */

#pragma once

#include "render/rg-viewport.h"
#include "screenshot/rg-screenshot.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* @picture for the two below, thinned out if it is far larger than a screen. The caller owns it. */
cairo_surface_t *rg_preview_make_surface (GdkPixbuf *picture);

/* The canvas's cells are the board's. With @alike, those that look like @selected are framed too.
 */
void rg_preview_paint_reading (cairo_t *cr,
                               const RgViewport *viewport,
                               cairo_surface_t *picture,
                               const RgScreenshot *reading,
                               RgPoint selected,
                               gboolean alike);

/* The canvas's cells are the picture's pixels. */
void rg_preview_paint_grid (cairo_t *cr,
                            const RgViewport *viewport,
                            cairo_surface_t *picture,
                            const RgLattice *grid);

G_END_DECLS
