/* Turns text and pictures into cells. The caller owns each grid, which starts at about (0, 0). */

#pragma once

#include "grid/rg-grid.h"
#include "image/rg-image.h"

G_BEGIN_DECLS

#define RG_TEXT_DEFAULT_FONT "Sans"
#define RG_TEXT_DEFAULT_SIZE 12
#define RG_TEXT_MIN_SIZE 4
#define RG_TEXT_MAX_SIZE 256
#define RG_TEXT_MAX_LENGTH 500 /* in characters */

/* The threshold that best parts a picture's light from its dark. */
#define RG_THRESHOLD_AUTO (-1)

/* How the shades of a picture become cells. What is transparent is dead. */
typedef struct
{
  int threshold;   /* a cell is live where the picture is more than this dark, in percent */
  gboolean dither; /* instead, the density of the cells follows the darkness */
  gboolean invert; /* light takes the place of dark */
} RgShading;

/* @font is as Pango describes one, such as "Serif Bold", and other fonts fill in the characters
 * that it lacks. @size is its em in cells; with 0, that is the size in @font or else the default.
 * Fails if the text or the result is past the limits, or a font is missing. */
RgGrid *rg_rasterize_text (const char *text, const char *font, int size, GError **error);

/* @picture with a pixel for each cell, @width across. The caller owns it. Fails past the limits of
 * rg-image.h. */
GdkPixbuf *rg_rasterize_scale (GdkPixbuf *picture, int width, GError **error);

/* Gives each pixel a cell. An automatic threshold in @shading is replaced by the one chosen. Fails
 * only when it is stopped. */
RgGrid *
rg_rasterize_pixels (GdkPixbuf *pixels, RgShading *shading, RgProgress *progress, GError **error);

/* Decodes a picture's file, and does both. A @width of 0 is the picture's own. */
RgGrid *rg_rasterize_file (GBytes *bytes,
                           int width,
                           RgShading shading,
                           RgProgress *progress,
                           GError **error);

G_END_DECLS
