#include "config.h"

#include "image/rg-image.h"

#include "base/rg-error.h"
#include "formats/io/rg-picture-bytes.h"

#include <glib/gi18n.h>

#define CHUNK_LENGTH 65536

typedef struct
{
  int width;
  int height;
  int top; /* of the rows that have been decoded */
  int bottom;
} Decoding;

gboolean
rg_image_check_size (int width, int height, GError **error)
{
  if (MAX (width, height) <= RG_IMAGE_MAX_SIDE &&
      (gint64) width * height <= (gint64) RG_IMAGE_MAX_MEGAPIXELS * 1000 * 1000)
    return TRUE;

  g_set_error (error, RG_ERROR, RG_ERROR_TOO_LARGE,
               _ ("The picture is too large: %d × %d pixels. The limits are %d a side and %d "
                  "million in all"),
               width, height, RG_IMAGE_MAX_SIDE, RG_IMAGE_MAX_MEGAPIXELS);
  return FALSE;
}

/* A loader that is told to make nothing stops before it allocates the pixels. */
static void
on_size_prepared (GdkPixbufLoader *loader, int width, int height, Decoding *self)
{
  *self = (Decoding){ width, height, .top = height };
  if (!rg_image_check_size (width, height, NULL))
    gdk_pixbuf_loader_set_size (loader, 0, 0);
}

static void
on_area_updated (GdkPixbufLoader *loader, int x, int y, int width, int height, Decoding *self)
{
  self->top = MIN (self->top, y);
  self->bottom = MAX (self->bottom, y + height);
}

GdkPixbuf *
rg_image_decode (GBytes *bytes, RgProgress *progress, GError **error)
{
  g_autoptr (GdkPixbufLoader) loader = NULL;
  g_autoptr (GError) failure = NULL;
  Decoding decoding = { 0 };
  gboolean is_cut;
  gsize length = 0;
  const guint8 *data = g_bytes_get_data (bytes, &length);

  loader = gdk_pixbuf_loader_new_with_type (rg_sniff_picture (data, length), error);
  if (loader == NULL)
    return NULL;

  g_signal_connect (loader, "size-prepared", G_CALLBACK (on_size_prepared), &decoding);
  g_signal_connect (loader, "area-updated", G_CALLBACK (on_area_updated), &decoding);
  for (gsize i = 0; i < length && failure == NULL && !rg_progress_should_stop (progress);
       i += CHUNK_LENGTH)
    gdk_pixbuf_loader_write (loader, data + i, MIN (length - i, CHUNK_LENGTH), &failure);

  /* On closing, a loader that works row by row makes up the rows that are missing. */
  is_cut = decoding.bottom > 0 && decoding.bottom - decoding.top < decoding.height;
  gdk_pixbuf_loader_close (loader, failure == NULL ? &failure : NULL);

  if (!rg_progress_check (progress, error) ||
      !rg_image_check_size (decoding.width, decoding.height, error))
    return NULL;

  if (failure != NULL)
    /* Translators: %s is the reason */
    g_set_error (error, RG_ERROR, RG_ERROR_INVALID, _ ("The picture cannot be decoded. %s"),
                 failure->message);
  else if (is_cut || decoding.bottom - decoding.top < decoding.height || decoding.height == 0)
    g_set_error_literal (error, RG_ERROR, RG_ERROR_INVALID, _ ("The picture’s file is cut short"));
  else
    return gdk_pixbuf_apply_embedded_orientation (gdk_pixbuf_loader_get_pixbuf (loader));

  return NULL;
}
