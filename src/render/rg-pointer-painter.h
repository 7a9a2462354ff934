/* Paints the pointer of a replay, with a trail that fades behind it. */

#pragma once

#include "mines/game/rg-game.h"
#include "render/rg-palette.h"
#include "render/rg-viewport.h"

G_BEGIN_DECLS

/* @points are those of the track up to @time, of which there is at least one. Off the @frame, the
 * pointer is not shown. */
void rg_paint_pointer (cairo_t *cr,
                       const RgViewport *viewport,
                       const RgPalette *palette,
                       RgRect frame,
                       const RgTrackPoint *points,
                       guint n_points,
                       gint64 time);

G_END_DECLS
