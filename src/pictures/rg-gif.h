/* Writes images as the frames of a GIF that loops for ever, through giflib. */

#pragma once

#include "formats/io/rg-writer.h"

#include <cairo.h>

G_BEGIN_DECLS

typedef struct RgGif RgGif;

/* It borrows @writer, which keeps any failure. The caller owns the result. */
RgGif *rg_gif_new (RgWriter *writer, int width, int height);

/* @image is of CAIRO_FORMAT_RGB24 and the GIF's size. It stays for @delay hundredths of a second.
 */
void rg_gif_add_frame (RgGif *self, cairo_surface_t *image, int delay);

/* Writes the end of the file, and frees @self. */
void rg_gif_close (RgGif *self);

G_END_DECLS
