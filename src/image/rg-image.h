/* Decodes the pictures that users bring. */

#pragma once

#include "base/rg-progress.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

G_BEGIN_DECLS

#define RG_IMAGE_MAX_SIDE 16384
#define RG_IMAGE_MAX_MEGAPIXELS 64

/* Fails with RG_ERROR_TOO_LARGE, naming the size and the limits. */
gboolean rg_image_check_size (int width, int height, GError **error);

/* @bytes must pass rg_bytes_are_picture(). Returns the picture upright, or the first frame of an
 * animation; it may have alpha. The caller owns it. One past the limits is refused from its header,
 * with RG_ERROR_TOO_LARGE. */
GdkPixbuf *rg_image_decode (GBytes *bytes, RgProgress *progress, GError **error);

G_END_DECLS
