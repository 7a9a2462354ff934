/* The scrollable view of a grid that both tabs use. It owns the viewport, the cell cursor and the
 * pointer, and leaves what is drawn, and what a click means, to whoever connects to it:
 *
 *   "paint" (cairo_t *)                  draw, over the background and under the cursor
 *   "press", "drag", "release" (RgPointer *)   a button went down, moved to another cell, came up
 *   "cancel"                             the buttons that were down will have no "release"
 *   "long-press" (RgPointer *)           a finger has rested, between its press and its release
 *   "cursor-moved" (RgPointer *)         by the keyboard
 *   "activate-cell" (RgPointer *)        Space, on the cell of rg_canvas_get_target()
 *   "describe-cell" (RgPointer *)        returns the cell's state in words, for a screen reader
 *   "pointed"                            rg_canvas_get_pointed() has changed
 *
 * Except in a game, the wheel zooms and the middle button pans. If that button does not move, it is
 * a press and a release.
 *
 * The "show-axes" property numbers the rows and columns along the edges. */

#pragma once

#include "render/rg-viewport.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RG_TYPE_CANVAS (rg_canvas_get_type ())
G_DECLARE_FINAL_TYPE (RgCanvas, rg_canvas, RG, CANVAS, GtkWidget)

/* The pixels that the numbers cover at the top and left. */
#define RG_CANVAS_AXIS_WIDTH 15.0

typedef struct
{
  RgPoint cell;
  guint button; /* 0 for the keyboard */
  GdkModifierType modifiers;
  RgPoint previous; /* where the cursor was, for "cursor-moved" */
} RgPointer;

const RgViewport *rg_canvas_get_viewport (RgCanvas *self);

/* What there is to see. If @bounded, the cursor stays inside it, and it fills the canvas. */
void rg_canvas_set_extent (RgCanvas *self, RgRect extent, gboolean bounded);

/* Shows the whole extent, also as the window is resized, until the user pans or zooms. */
void rg_canvas_fit (RgCanvas *self);

/* The same, but on a narrow screen the cells stay large enough for a finger, and the rest scrolls.
 */
void rg_canvas_fit_for_touch (RgCanvas *self);

/* Pans, if need be, to show a cell and its neighbours. The cursor stays where it is. */
void rg_canvas_reveal (RgCanvas *self, RgPoint cell);

/* Unless the user has panned or zoomed, zooms out when the extent no longer fits. */
void rg_canvas_follow (RgCanvas *self);
void rg_canvas_zoom_by (RgCanvas *self, double factor);

/* Whether the primary button pans. */
void rg_canvas_set_panning (RgCanvas *self, gboolean panning);

/* In a game the middle button is like the others, the wheel scrolls and zooms only with Ctrl, and
 * the extent cannot leave the screen. */
void rg_canvas_set_playing (RgCanvas *self, gboolean playing);

RgPoint rg_canvas_get_cursor (RgCanvas *self);

/* The cell that keys act on: the one under the pointer if that moved last, or else the cursor. */
RgPoint rg_canvas_get_target (RgCanvas *self);

/* Moves the cursor, and pans to it if need be. */
void rg_canvas_set_cursor (RgCanvas *self, RgPoint cell);

/* The same, and shows the cursor as the arrow keys do. */
void rg_canvas_point_at (RgCanvas *self, RgPoint cell);

/* The cell under the pointer or the keyboard cursor, whichever moved last; FALSE if neither. */
gboolean rg_canvas_get_pointed (RgCanvas *self, RgPoint *cell);

/* Call it when what "paint" or "describe-cell" would give has changed. */
void rg_canvas_refresh (RgCanvas *self);

G_END_DECLS
