#include "config.h"

#include "pictures/rg-picture-layout.h"

#include <math.h>

#define PLAIN_CELL 32
#define PLAIN_SIZE 4096
#define PLAIN_MARGIN 20

/* Font sizes, as a share of the picture's size. On a slide, that of a sheet is 20 points. */
#define PANEL_FONT (1.0 / 28)
#define SHEET_FONT (1.0 / 48)

/* The widest character of a label, as a share of the font's size. */
#define CHARACTER_WIDTH 0.7

static double
fit_zoom (RgRect box, int width, int height)
{
  return MIN ((double) width / MAX (box.width, 1), (double) height / MAX (box.height, 1));
}

/* A cell is a whole number of pixels, or a pixel a power of two of cells, so nothing is blurred. */
static RgViewport
frame_box (RgRect box, double most_zoom, int margin, int least_width)
{
  double zoom =
      most_zoom >= 1 ? floor (most_zoom) : exp2 (floor (log2 (MAX (most_zoom, RG_ZOOM_MIN))));
  int width = (int) ceil (box.width * zoom);
  int left = MAX (margin, (least_width - width) / 2);

  return (RgViewport){
    .x = box.x - left / zoom,
    .y = box.y - margin / zoom,
    .zoom = zoom,
    .width = width + 2 * left,
    .height = (int) ceil (box.height * zoom) + 2 * margin,
    .scale = 1,
  };
}

RgPictureLayout
rg_picture_layout_plain (RgRect box, int size)
{
  int room = size > 0 ? size - 2 * PLAIN_MARGIN : PLAIN_SIZE;
  double zoom = MIN (fit_zoom (box, room, room), size > 0 ? 4 * RG_ZOOM_MAX : PLAIN_CELL);
  RgViewport viewport = frame_box (box, zoom, PLAIN_MARGIN, 0);

  return (RgPictureLayout){ viewport, .panel_height = viewport.height, .n_columns = 1,
                            .width = viewport.width, .height = viewport.height };
}

static int
count_rows (int n_panels, int n_columns)
{
  return (n_panels + n_columns - 1) / n_columns;
}

RgPictureLayout
rg_picture_layout_labelled (RgRect box, int size, int n_panels, int label_length)
{
  int height = n_panels > 1 ? size * 9 / 16 : size;
  int font_size = (int) ceil (size * (n_panels > 1 ? SHEET_FONT : PANEL_FONT));
  int label_width = (int) ceil ((label_length + 1) * CHARACTER_WIDTH * font_size);
  int margin = (font_size + 1) / 2;
  int caption = font_size + margin / 2;
  RgPictureLayout self = { .font_size = font_size, .ring_size = margin, .n_columns = 1 };
  double best = -INFINITY;

  for (int n_columns = 1; n_columns <= MIN (n_panels, size / label_width); n_columns++)
    {
      double zoom = fit_zoom (box, size / n_columns - 2 * margin,
                              height / count_rows (n_panels, n_columns) - 2 * margin - caption);

      if (zoom > best)
        {
          best = zoom;
          self.n_columns = n_columns;
        }
    }

  self.viewport = frame_box (box, MIN (best, RG_ZOOM_MAX), margin, label_width);
  self.panel_height = self.viewport.height + caption;
  self.width = self.n_columns * self.viewport.width;
  self.height = count_rows (n_panels, self.n_columns) * self.panel_height;
  return self;
}
