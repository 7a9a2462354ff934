#include "config.h"

#include "render/rg-pin-marks.h"

#include "render/rg-shapes.h"

#include <glib/gi18n.h>

#define EDGE_WIDTH 2.0

/* Strokes the path over a rim in the background's colour, so that it shows on any cell. */
static void
stroke_with_rim (cairo_t *cr, const RgPalette *palette, RgColor color, double size)
{
  double width = MAX (size / 10, 1);

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  rg_cairo_set_color (cr, palette->background, size < 8 ? 0 : 0.9);
  cairo_set_line_width (cr, 2 * width);
  cairo_stroke_preserve (cr);
  rg_cairo_set_color (cr, color, 1);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static RgColor
get_any_color (const RgPalette *palette)
{
  return rg_color_blend (palette->background, palette->ink, 0.45);
}

static RgColor
get_live_color (const RgPalette *palette)
{
  return palette->ink;
}

static RgColor
get_dead_color (const RgPalette *palette)
{
  return palette->red;
}

/* Hatching, which joins up from cell to cell. */
static void
draw_any (cairo_t *cr, const RgPalette *palette, double size)
{
  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, size, size);
  cairo_clip (cr);
  rg_cairo_set_color (cr, palette->background, 0.45);
  cairo_paint (cr);

  for (int i = 0; i <= 4; i += size < 12 ? 2 : 1)
    {
      cairo_move_to (cr, i * size / 2 + size, -size);
      cairo_rel_line_to (cr, -3 * size, 3 * size);
    }

  rg_cairo_set_color (cr, get_any_color (palette), 1);
  cairo_set_line_width (cr, MAX (size / 16, 1));
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
draw_live (cairo_t *cr, const RgPalette *palette, double size)
{
  cairo_arc (cr, size / 2, size / 2, size / 5, 0, 2 * G_PI);
  rg_cairo_set_color (cr, palette->background, size < 8 ? 0 : 0.9);
  cairo_set_line_width (cr, size / 8);
  cairo_stroke_preserve (cr);
  rg_cairo_set_color (cr, get_live_color (palette), 1);
  cairo_fill (cr);
}

static void
draw_dead (cairo_t *cr, const RgPalette *palette, double size)
{
  cairo_move_to (cr, 0.32 * size, 0.32 * size);
  cairo_line_to (cr, 0.68 * size, 0.68 * size);
  cairo_move_to (cr, 0.68 * size, 0.32 * size);
  cairo_line_to (cr, 0.32 * size, 0.68 * size);
  stroke_with_rim (cr, palette, get_dead_color (palette), size);
}

static const RgRole pin_roles[RG_N_PINS] = {
  [RG_PIN_ANY] = { N_ ("Does not matter"),
                   N_ ("An ancestor may leave a hatched cell live or dead."), draw_any,
                   get_any_color },
  [RG_PIN_LIVE] = { N_ ("Starts live"), N_ ("A dotted cell must be live in the ancestor."),
                    draw_live, get_live_color },
  [RG_PIN_DEAD] = { N_ ("Starts dead"), N_ ("A crossed cell must be dead in the ancestor."),
                    draw_dead, get_dead_color },
};

void
rg_annotations_add_pins (GPtrArray *self, const RgPins *pins, const char *sentence)
{
  for (RgPin pin = 0; pin < RG_N_PINS; pin++)
    if (!rg_grid_is_empty (rg_pins_get_cells (pins, pin)))
      rg_annotations_add_grid (self, &pin_roles[pin], rg_pins_get_cells (pins, pin), sentence);
}

static void
stroke_edge (cairo_t *cr, const RgPalette *palette, RgSurface surface)
{
  cairo_save (cr);
  if (surface == RG_SURFACE_TORUS)
    cairo_set_dash (cr, (const double[]){ 4, 3 }, 2, 0);
  rg_cairo_set_color (cr, palette->ink, 0.7);
  cairo_set_line_width (cr, EDGE_WIDTH);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
draw_plane (cairo_t *cr, const RgPalette *palette, double size)
{
  cairo_rectangle (cr, 1, 1, size - 2, size - 2);
  stroke_edge (cr, palette, RG_SURFACE_PLANE);
}

static void
draw_torus (cairo_t *cr, const RgPalette *palette, double size)
{
  cairo_rectangle (cr, 1, 1, size - 2, size - 2);
  stroke_edge (cr, palette, RG_SURFACE_TORUS);
}

static const RgRole edge_roles[] = {
  [RG_SURFACE_PLANE] = { N_ ("Edge"), N_ ("No cell lives beyond the edge of this grid."),
                         draw_plane },
  [RG_SURFACE_TORUS] = { N_ ("Torus"),
                         N_ ("What leaves by one dashed edge comes back by the opposite one."),
                         draw_torus },
};

void
rg_annotations_add_edge (GPtrArray *self, const RgTopology *topology)
{
  if (rg_topology_is_bounded (topology))
    rg_annotations_add_points (self, &edge_roles[topology->surface], NULL, 0, NULL);
}

void
rg_paint_edge (cairo_t *cr,
               const RgViewport *viewport,
               const RgPalette *palette,
               const RgTopology *topology)
{
  /* Cairo cannot reach a side that is far away, so one out of sight is drawn just out of sight. */
  RgRect near = rg_rect_grow (rg_viewport_get_visible (viewport),
                              1 + (int) (2 * EDGE_WIDTH / viewport->zoom));
  RgRect inside = rg_rect_intersect (near, rg_topology_get_box (topology));

  if (!rg_topology_is_bounded (topology))
    return;

  cairo_save (cr);
  rg_path_cells (cr, viewport, near, 0);
  rg_path_cells (cr, viewport, inside, 0);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  rg_cairo_set_color (cr, palette->background, 0.7);
  cairo_fill (cr);
  cairo_restore (cr);

  if (rg_rect_is_empty (inside))
    return;

  rg_path_cells (cr, viewport, inside, EDGE_WIDTH / 2);
  stroke_edge (cr, palette, topology->surface);
}
