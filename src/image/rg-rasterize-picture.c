#include "config.h"

#include "image/rg-rasterize.h"

#include "grid/rg-bitmap.h"
#include "grid/rg-bits.h"

#include <errno.h>
#include <math.h>
#include <string.h>

/* Ink runs from 0, for white, up to this, for black. */
#define FULL_INK 255

/* Shades that differ by less are taken for one. */
#define LEAST_CONTRAST 24

typedef struct
{
  const guint8 *pixels;
  gsize stride;
  int n_channels;
  int width;
  int height;
  gboolean invert;
} Ink;

/* The weights are those of Rec. 601's luma. */
static int
get_ink (const Ink *self, int x, int y)
{
  const guint8 *pixel = self->pixels + y * self->stride + (gsize) x * self->n_channels;
  int light = (299 * pixel[0] + 587 * pixel[1] + 114 * pixel[2] + 500) / 1000;

  return (self->invert ? light : FULL_INK - light) * (self->n_channels == 4 ? pixel[3] : 255) / 255;
}

static void
count_shades (const Ink *self, gint64 *counts)
{
  for (int y = 0; y < self->height; y++)
    for (int x = 0; x < self->width; x++)
      counts[get_ink (self, x, y)]++;
}

/* A white logo on nothing has no ink at all, and is meant for a dark page. */
static gboolean
is_light_on_nothing (const Ink *self)
{
  gboolean has_gap = FALSE;

  if (self->n_channels != 4 || self->invert)
    return FALSE;

  for (int y = 0; y < self->height; y++)
    for (int x = 0; x < self->width; x++)
      {
        if (get_ink (self, x, y) >= LEAST_CONTRAST)
          return FALSE;
        has_gap |= self->pixels[y * self->stride + (gsize) 4 * x + 3] < 128;
      }

  return has_gap;
}

/* Otsu's method parts the shades where the variance between the two classes is greatest. The
 * threshold lies half way between their means. */
static int
choose_threshold (const Ink *self)
{
  gint64 counts[FULL_INK + 1] = { 0 };
  double n_all = (double) self->width * self->height;
  double sum_all = 0, n_light = 0, sum_light = 0, greatest = 0;
  int threshold = 50;

  count_shades (self, counts);
  for (int ink = 0; ink <= FULL_INK; ink++)
    sum_all += ink * (double) counts[ink];

  for (int ink = 0; ink < FULL_INK; ink++)
    {
      double light, dark, variance;

      n_light += (double) counts[ink];
      sum_light += ink * (double) counts[ink];
      if (n_light == 0 || n_light == n_all)
        continue;

      light = sum_light / n_light;
      dark = (sum_all - sum_light) / (n_all - n_light);
      variance = n_light * (n_all - n_light) * (dark - light) * (dark - light);
      if (variance > greatest && dark - light >= LEAST_CONTRAST)
        {
          greatest = variance;
          threshold = (int) lround (50 * (light + dark) / FULL_INK);
        }
    }

  return threshold;
}

static void
threshold_row (const Ink *self, int y, int threshold, guint64 *bits)
{
  for (int x = 0; x < self->width; x++)
    if (100 * get_ink (self, x, y) > threshold * FULL_INK)
      rg_bits_toggle (bits, x);
}

/* Floyd and Steinberg's error diffusion, with every other row taken backwards. The errors are in
 * sixteenths, and have a spare place at each end. */
static void
dither_row (const Ink *self, int y, int *errors, int *errors_below, guint64 *bits)
{
  int ahead = y % 2 == 0 ? 1 : -1;

  memset (errors_below - 1, 0, (self->width + 2) * sizeof *errors_below);
  for (int x = ahead > 0 ? 0 : self->width - 1; x >= 0 && x < self->width; x += ahead)
    {
      int ink = get_ink (self, x, y);
      int error = ink + errors[x] / 16;

      /* An error that ran on over blank paper would leave stray cells there. */
      if (ink == 0)
        continue;

      if (2 * error > FULL_INK)
        {
          rg_bits_toggle (bits, x);
          error -= FULL_INK;
        }

      errors[x + ahead] += 7 * error;
      errors_below[x - ahead] += 3 * error;
      errors_below[x] += 5 * error;
      errors_below[x + ahead] += error;
    }
}

RgGrid *
rg_rasterize_pixels (GdkPixbuf *pixels, RgShading *shading, RgProgress *progress, GError **error)
{
  Ink ink = { gdk_pixbuf_read_pixels (pixels),    gdk_pixbuf_get_rowstride (pixels),
              gdk_pixbuf_get_n_channels (pixels), gdk_pixbuf_get_width (pixels),
              gdk_pixbuf_get_height (pixels),     shading->invert };
  g_autoptr (RgBitmap) cells = rg_bitmap_new ((RgRect){ 0, 0, ink.width, ink.height });
  g_autofree int *errors = g_new0 (int, 2 * ((gsize) ink.width + 2));
  int *rows[] = { errors + 1, errors + ink.width + 3 };

  ink.invert |= is_light_on_nothing (&ink);
  if (shading->threshold == RG_THRESHOLD_AUTO)
    shading->threshold = choose_threshold (&ink);

  for (int y = 0; y < ink.height; y++)
    {
      if (!rg_progress_check (progress, error))
        return NULL;

      if (shading->dither)
        dither_row (&ink, y, rows[y % 2], rows[1 - y % 2], rg_bitmap_get_row (cells, y));
      else
        threshold_row (&ink, y, shading->threshold, rg_bitmap_get_row (cells, y));
    }

  return rg_bitmap_to_grid (cells);
}

GdkPixbuf *
rg_rasterize_scale (GdkPixbuf *picture, int width, GError **error)
{
  double scale = (double) width / gdk_pixbuf_get_width (picture);
  int height = (int) MAX (lround (scale * gdk_pixbuf_get_height (picture)), 1);
  GdkPixbuf *scaled;

  if (width == gdk_pixbuf_get_width (picture))
    return g_object_ref (picture);
  if (!rg_image_check_size (width, height, error))
    return NULL;

  /* Each cell is the average of the pixels that it covers. */
  scaled = gdk_pixbuf_scale_simple (picture, width, height, GDK_INTERP_TILES);
  if (scaled == NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, g_strerror (ENOMEM));

  return scaled;
}

RgGrid *
rg_rasterize_file (GBytes *bytes,
                   int width,
                   RgShading shading,
                   RgProgress *progress,
                   GError **error)
{
  g_autoptr (GdkPixbuf) picture = rg_image_decode (bytes, progress, error);
  g_autoptr (GdkPixbuf) pixels = NULL;

  if (picture != NULL)
    pixels =
        rg_rasterize_scale (picture, width > 0 ? width : gdk_pixbuf_get_width (picture), error);

  return pixels != NULL ? rg_rasterize_pixels (pixels, &shading, progress, error) : NULL;
}
