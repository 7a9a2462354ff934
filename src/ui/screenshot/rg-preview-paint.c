/* What is painted here lies on another program's colours, so it follows no style. */

#include "config.h"

#include "ui/screenshot/rg-preview-paint.h"

#include "render/rg-shapes.h"

#include <math.h>

#define MAX_SURFACE_PIXELS (4 << 20)

#define WHITE 0xffffff
#define BLACK 0x000000
#define BLUE 0x1c71d8
#define ORANGE 0xff7800
#define RED 0xe01b24

/* In pixels: the smallest cell that has a badge, and the largest badge. */
#define MIN_BADGED 11
#define MAX_BADGE 22

cairo_surface_t *
rg_preview_make_surface (GdkPixbuf *picture)
{
  int width = gdk_pixbuf_get_width (picture), height = gdk_pixbuf_get_height (picture);
  double scale = MIN (sqrt (MAX_SURFACE_PIXELS / ((double) width * height)), 1);
  g_autoptr (GdkPixbuf) thinned = gdk_pixbuf_scale_simple (
      picture, (int) ceil (width * scale), (int) ceil (height * scale), GDK_INTERP_NEAREST);
  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_RGB24, gdk_pixbuf_get_width (thinned), gdk_pixbuf_get_height (thinned));
  cairo_t *cr = cairo_create (surface);

  rg_cairo_set_color (cr, WHITE, 1);
  cairo_paint (cr);
  gdk_cairo_set_source_pixbuf (cr, thinned, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);

  cairo_surface_set_device_scale (surface, scale, scale);
  return surface;
}

static void
paint_picture (cairo_t *cr, cairo_surface_t *picture, const cairo_matrix_t *place)
{
  cairo_save (cr);
  cairo_transform (cr, place);
  cairo_set_source_surface (cr, picture, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint (cr);
  cairo_restore (cr);
}

/* The pale edge keeps the line visible on any ground. */
static void
stroke (cairo_t *cr, RgColor color, double width)
{
  rg_cairo_set_color (cr, WHITE, 0.9);
  cairo_set_line_width (cr, width + 2);
  cairo_stroke_preserve (cr);
  rg_cairo_set_color (cr, color, 1);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

/* The cell is from (0, 0) to (@size, @size). */
static void
paint_value (cairo_t *cr, int value, RgDoubt doubt, double size)
{
  char text[] = { "012345678CFM"[value], '\0' };
  double side = CLAMP (round (0.45 * size), 9, MAX_BADGE);

  /* A tint alone would leave a green cell green. */
  if (value == RG_CELL_HIDDEN)
    {
      cairo_rectangle (cr, 0, 0, size, size);
      cairo_set_operator (cr, CAIRO_OPERATOR_HSL_HUE);
      rg_cairo_set_color (cr, BLUE, 1);
      cairo_fill (cr);
      cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
    }

  if (!rg_cell_is_number (value))
    {
      cairo_rectangle (cr, 0, 0, size, size);
      rg_cairo_set_color (cr, BLUE, 0.3);
      cairo_fill (cr);
    }

  if (doubt != RG_DOUBT_NONE)
    {
      cairo_new_path (cr);
      if (doubt == RG_DOUBT_CONFLICT)
        cairo_arc (cr, size / 2, size / 2, size / 2 - 1, 0, 2 * G_PI);
      else
        cairo_rectangle (cr, 2, 2, size - 4, size - 4);
      stroke (cr, doubt == RG_DOUBT_CONFLICT ? RED : ORANGE, 2);
    }

  if (size < MIN_BADGED || (doubt == RG_DOUBT_NONE && (value == 0 || value == RG_CELL_HIDDEN)))
    return;

  rg_path_rounded (cr, size - 0.8 * side, size - side, 0.8 * side, side, side / 4);
  rg_cairo_set_color (cr, doubt != RG_DOUBT_NONE ? ORANGE : BLACK,
                      doubt != RG_DOUBT_NONE ? 1 : 0.8);
  cairo_fill (cr);
  rg_cairo_set_color (cr, doubt != RG_DOUBT_NONE ? BLACK : WHITE, 1);
  rg_draw_label (cr, text, size - 0.4 * side, size - side / 2, 0.9 * side);
}

void
rg_preview_paint_reading (cairo_t *cr,
                          const RgViewport *viewport,
                          cairo_surface_t *picture,
                          const RgScreenshot *reading,
                          RgPoint selected,
                          gboolean alike)
{
  const RgRuler *columns = &reading->lattice.rulers[RG_AXIS_X];
  const RgRuler *rows = &reading->lattice.rulers[RG_AXIS_Y];
  RgRect frame = rg_position_get_frame (reading->position);
  RgRect visible = rg_rect_intersect (frame, rg_viewport_get_visible (viewport));
  int family = reading->families[selected.y * frame.width + selected.x];
  cairo_matrix_t place;

  cairo_matrix_init_translate (&place, rg_viewport_get_pixel_x (viewport, 0),
                               rg_viewport_get_pixel_y (viewport, 0));
  cairo_matrix_scale (&place, viewport->zoom / rg_ruler_get_pitch (columns),
                      viewport->zoom / rg_ruler_get_pitch (rows));
  cairo_matrix_translate (&place, -columns->lines[0], -rows->lines[0]);
  paint_picture (cr, picture, &place);

  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_rectangle (cr, 0, 0, viewport->width + 1, viewport->height + 1);
  rg_path_cells (cr, viewport, frame, 0);
  rg_cairo_set_color (cr, BLACK, 0.55);
  cairo_fill (cr);

  for (int y = visible.y; y < rg_rect_bottom (visible); y++)
    for (int x = visible.x; x < rg_rect_right (visible); x++)
      {
        cairo_save (cr);
        cairo_translate (cr, rg_viewport_get_pixel_x (viewport, x),
                         rg_viewport_get_pixel_y (viewport, y));
        if (alike && reading->families[y * frame.width + x] == family)
          {
            cairo_new_path (cr);
            cairo_arc (cr, 0.16 * viewport->zoom, 0.16 * viewport->zoom, 0.04 * viewport->zoom, 0,
                       2 * G_PI);
            stroke (cr, BLUE, 0.08 * viewport->zoom);
          }
        paint_value (cr, rg_position_get (reading->position, x, y),
                     reading->doubts[y * frame.width + x], viewport->zoom);
        cairo_restore (cr);
      }

  cairo_new_path (cr);
  rg_path_cells (cr, viewport, (RgRect){ selected.x, selected.y, 1, 1 }, 1);
  stroke (cr, BLUE, 3);
}

void
rg_preview_paint_grid (cairo_t *cr,
                       const RgViewport *viewport,
                       cairo_surface_t *picture,
                       const RgLattice *grid)
{
  const RgRuler *columns = &grid->rulers[RG_AXIS_X], *rows = &grid->rulers[RG_AXIS_Y];
  double left = rg_viewport_get_pixel_x (viewport, columns->lines[0]);
  double top = rg_viewport_get_pixel_y (viewport, rows->lines[0]);
  double right = rg_viewport_get_pixel_x (viewport, rg_ruler_get_end (columns));
  double bottom = rg_viewport_get_pixel_y (viewport, rg_ruler_get_end (rows));
  cairo_matrix_t place;

  cairo_matrix_init (&place, viewport->zoom, 0, 0, viewport->zoom,
                     rg_viewport_get_pixel_x (viewport, 0), rg_viewport_get_pixel_y (viewport, 0));
  paint_picture (cr, picture, &place);

  for (int i = 1; i < columns->n_cells; i++)
    cairo_rectangle (cr, floor (rg_viewport_get_pixel_x (viewport, columns->lines[i])), top, 1,
                     bottom - top);
  for (int i = 1; i < rows->n_cells; i++)
    cairo_rectangle (cr, left, floor (rg_viewport_get_pixel_y (viewport, rows->lines[i])),
                     right - left, 1);
  rg_cairo_set_color (cr, BLUE, 1);
  cairo_fill (cr);

  cairo_rectangle (cr, left, top, right - left, bottom - top);
  stroke (cr, BLUE, 2);

  for (int corner = 0; corner < 4; corner++)
    cairo_rectangle (cr, (corner % 2 ? right : left) - 2, (corner / 2 ? bottom : top) - 2, 4, 4);
  stroke (cr, BLUE, 5);
}
