/* A frame holds only the box in which it differs from the one before, and there the pixels that
 * stay are transparent. Its colours are chosen by Heckbert's popularity algorithm, which keeps a
 * drawing's flat colours exact, with a least distance between them, which leaves room for rare
 * ones. giflib's own quantizer would round them all to five bits. */

#include "config.h"

#include "pictures/rg-gif.h"

#include "grid/rg-rect.h"
#include "render/rg-palette.h"

#include <gif_lib.h>
#include <string.h>

#define MAX_COLORS 256
#define TRANSPARENT 0
#define RGB_MASK 0xffffff

/* In the place of a pixel that is as it was. No colour has this value. */
#define UNCHANGED G_MAXUINT32

struct RgGif
{
  GifFileType *file;
  RgWriter *writer;
  RgColor *shown;   /* the last frame */
  RgColor *changes; /* that frame again, with UNCHANGED for what it did not change */
};

typedef struct
{
  RgColor color;
  int n_pixels;
  int index; /* in the frame's colours */
} Bin;

static int
write_bytes (GifFileType *file, const GifByteType *data, int length)
{
  rg_writer_put_bytes (((RgGif *) file->UserData)->writer, data, length);
  return length;
}

/* The writer takes all bytes, so giflib fails only if it is misused or out of memory. */
static void
require (gboolean success)
{
  if (!success)
    g_error ("giflib failed");
}

RgGif *
rg_gif_new (RgWriter *writer, int width, int height)
{
  static const char application[] = "NETSCAPE2.0";
  static const GifByteType loop_for_ever[] = { 1, 0, 0 };
  GifColorType white[] = { { 255, 255, 255 }, { 255, 255, 255 } };
  gsize n_pixels = (gsize) width * height;
  RgGif *self = g_new (RgGif, 1);

  *self = (RgGif){ EGifOpen (self, write_bytes, NULL), writer, g_new (RgColor, n_pixels),
                   g_new (RgColor, n_pixels) };
  require (self->file != NULL);
  for (gsize i = 0; i < n_pixels; i++)
    self->shown[i] = UNCHANGED;

  EGifSetGifVersion (self->file, TRUE);
  require (EGifPutScreenDesc (self->file, width, height, 8, 0,
                              &(ColorMapObject){ G_N_ELEMENTS (white), 1, .Colors = white }) &&
           EGifPutExtensionLeader (self->file, APPLICATION_EXT_FUNC_CODE) &&
           EGifPutExtensionBlock (self->file, sizeof application - 1, application) &&
           EGifPutExtensionBlock (self->file, sizeof loop_for_ever, loop_for_ever) &&
           EGifPutExtensionTrailer (self->file));
  return self;
}

/* Returns the box of the changes. A frame must have a pixel, so that is never empty. */
static RgRect
take_changes (RgGif *self, cairo_surface_t *image)
{
  int width = self->file->SWidth;
  RgRect box = { 0 };

  cairo_surface_flush (image);
  for (int y = 0; y < self->file->SHeight; y++)
    {
      const guint32 *pixels =
          (const guint32 *) (cairo_image_surface_get_data (image) +
                             (gsize) y * cairo_image_surface_get_stride (image));
      RgColor *shown = self->shown + (gsize) y * width;
      RgColor *changes = self->changes + (gsize) y * width;
      int left = 0, right = width;

      for (int x = 0; x < width; x++)
        {
          RgColor color = pixels[x] & RGB_MASK;

          changes[x] = color != shown[x] ? color : UNCHANGED;
          shown[x] = color;
        }

      while (left < right && changes[left] == UNCHANGED)
        left++;
      while (left < right && changes[right - 1] == UNCHANGED)
        right--;
      box = rg_rect_union (box, (RgRect){ left, y, right - left, 1 });
    }

  return rg_rect_is_empty (box) ? (RgRect){ 0, 0, 1, 1 } : box;
}

static const RgColor *
get_row (const RgGif *self, RgRect box, int y)
{
  return self->changes + (gsize) y * self->file->SWidth + box.x;
}

/* How many pixels from @x on have the same colour. */
static int
measure_run (const RgColor *row, int x, int width)
{
  int end = x + 1;

  while (end < width && row[end] == row[x])
    end++;

  return end - x;
}

/* From each colour of the changes to its Bin. */
static GHashTable *
count_colors (const RgGif *self, RgRect box)
{
  GHashTable *histogram = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  for (int y = box.y; y < rg_rect_bottom (box); y++)
    {
      const RgColor *row = get_row (self, box, y);

      for (int x = 0, length; x < box.width; x += length)
        {
          Bin *bin = g_hash_table_lookup (histogram, GUINT_TO_POINTER (row[x]));

          if (bin == NULL)
            {
              bin = g_memdup2 (&(Bin){ row[x] }, sizeof *bin);
              g_hash_table_insert (histogram, GUINT_TO_POINTER (row[x]), bin);
            }

          length = measure_run (row, x, box.width);
          bin->n_pixels += length;
        }
    }

  return histogram;
}

static int
compare_popularity (gconstpointer first, gconstpointer second)
{
  const Bin *a = first, *b = second;

  return a->n_pixels != b->n_pixels ? b->n_pixels - a->n_pixels : a->color < b->color ? -1 : 1;
}

/* The square of it. */
static int
measure_distance (GifColorType a, GifColorType b)
{
  int red = a.Red - b.Red, green = a.Green - b.Green, blue = a.Blue - b.Blue;

  return red * red + green * green + blue * blue;
}

/* Gives each of @bins the nearest of the @colors so far, or a new one if that is further off than
 * @tolerance. Returns the number of colours, or 0 if they do not fit. */
static int
assign_colors (GList *bins, int tolerance, GifColorType *colors)
{
  int n_colors = TRANSPARENT + 1;

  for (GList *link = bins; link != NULL; link = link->next)
    {
      Bin *bin = link->data;
      GifColorType color = { bin->color >> 16 & 0xff, bin->color >> 8 & 0xff, bin->color & 0xff };
      int least = tolerance;

      if (bin->color == UNCHANGED)
        continue;

      bin->index = n_colors;
      for (int i = TRANSPARENT + 1; i < n_colors; i++)
        if (measure_distance (color, colors[i]) < least)
          {
            least = measure_distance (color, colors[i]);
            bin->index = i;
          }

      if (bin->index == MAX_COLORS)
        return 0;
      if (bin->index == n_colors)
        colors[n_colors++] = color;
    }

  return n_colors;
}

static int
choose_colors (GHashTable *histogram, GifColorType *colors)
{
  g_autoptr (GList) bins = g_list_sort (g_hash_table_get_values (histogram), compare_popularity);
  int n_colors = 0;

  for (int tolerance = 1; n_colors == 0; tolerance *= 4)
    n_colors = assign_colors (bins, tolerance, colors);

  return n_colors;
}

void
rg_gif_add_frame (RgGif *self, cairo_surface_t *image, int delay)
{
  RgRect box = take_changes (self, image);
  g_autoptr (GHashTable) histogram = count_colors (self, box);
  g_autofree GifPixelType *line = g_malloc (box.width);
  GifColorType colors[MAX_COLORS] = { 0 };
  int n_bits = GifBitSize (choose_colors (histogram, colors));
  GifByteType control[4];

  EGifGCBToExtension (&(GraphicsControlBlock){ DISPOSE_DO_NOT, FALSE, delay, TRANSPARENT },
                      control);
  require (EGifPutExtension (self->file, GRAPHICS_EXT_FUNC_CODE, sizeof control, control) &&
           EGifPutImageDesc (self->file, box.x, box.y, box.width, box.height, FALSE,
                             &(ColorMapObject){ 1 << n_bits, n_bits, .Colors = colors }));

  for (int y = box.y; y < rg_rect_bottom (box); y++)
    {
      const RgColor *row = get_row (self, box, y);

      for (int x = 0, length; x < box.width; x += length)
        {
          const Bin *bin = g_hash_table_lookup (histogram, GUINT_TO_POINTER (row[x]));

          length = measure_run (row, x, box.width);
          memset (line + x, bin->index, length);
        }

      require (EGifPutLine (self->file, line, box.width));
    }
}

void
rg_gif_close (RgGif *self)
{
  EGifCloseFile (self->file, NULL);
  g_free (self->shown);
  g_free (self->changes);
  g_free (self);
}
