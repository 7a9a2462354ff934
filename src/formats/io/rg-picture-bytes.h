/* Recognises a picture, and takes its bytes undecoded. image/rg-image.h decodes them. */

#pragma once

#include "formats/io/rg-source.h"

G_BEGIN_DECLS

#define RG_PICTURE_MAX_MIB 128

/* GdkPixbuf's name for the format of a file that starts so, such as "png", or NULL unless it is a
 * PNG, JPEG, GIF, WebP, BMP or TIFF picture. */
const char *rg_sniff_picture (const guint8 *data, gsize length);
gboolean rg_bytes_are_picture (const guint8 *data, gsize length);

/* All of @source, which the caller owns. Past the limit it fails with RG_ERROR_TOO_LARGE. */
GBytes *rg_take_picture_bytes (RgSource *source, RgProgress *progress, GError **error);

G_END_DECLS
