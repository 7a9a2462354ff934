#include "config.h"

#include "render/rg-pointer-painter.h"

#define TRAIL_TIME 500
#define TRAIL_WIDTH 3
#define PRESS_RADIUS 7

static gboolean
is_on_field (RgRect frame, RgTrackPoint point)
{
  RgPoint cell = rg_track_point_get_cell (point);

  return rg_rect_contains (frame, cell.x, cell.y);
}

static void
locate (const RgViewport *viewport, RgTrackPoint point, double *x, double *y)
{
  *x = rg_viewport_get_pixel_x (viewport, (point.x + 0.5) / RG_TRACK_CELL_SIZE);
  *y = rg_viewport_get_pixel_y (viewport, (point.y + 0.5) / RG_TRACK_CELL_SIZE);
}

/* White with a black edge, which shows on any cell in either style. */
static void
draw_arrow (cairo_t *cr, double x, double y)
{
  static const double corners[][2] = { { 0, 0 },     { 0, 17 }, { 4, 13.5 }, { 7, 20 },
                                       { 10, 18.5 }, { 7, 12 }, { 12, 12 } };

  for (gsize i = 0; i < G_N_ELEMENTS (corners); i++)
    cairo_line_to (cr, x + corners[i][0], y + corners[i][1]);
  cairo_close_path (cr);

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_fill_preserve (cr);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_set_line_width (cr, 1.25);
  cairo_stroke (cr);
}

void
rg_paint_pointer (cairo_t *cr,
                  const RgViewport *viewport,
                  const RgPalette *palette,
                  RgRect frame,
                  const RgTrackPoint *points,
                  guint n_points,
                  gint64 time)
{
  RgTrackPoint last = points[n_points - 1];
  double x, y;

  cairo_set_line_width (cr, TRAIL_WIDTH);
  for (guint i = n_points - 1; i > 0 && time - points[i].time < TRAIL_TIME; i--)
    if (is_on_field (frame, points[i]) && is_on_field (frame, points[i - 1]))
      {
        locate (viewport, points[i], &x, &y);
        cairo_move_to (cr, x, y);
        locate (viewport, points[i - 1], &x, &y);
        cairo_line_to (cr, x, y);
        rg_cairo_set_color (cr, palette->selection,
                            0.7 * (1 - (double) (time - points[i].time) / TRAIL_TIME));
        cairo_stroke (cr);
      }

  if (!is_on_field (frame, last))
    return;

  locate (viewport, last, &x, &y);
  if (last.held != 0)
    {
      cairo_arc (cr, x, y, PRESS_RADIUS, 0, 2 * G_PI);
      rg_cairo_set_color (cr, palette->selection, 0.6);
      cairo_fill (cr);
    }

  draw_arrow (cr, x, y);
}
