#include "config.h"

#include "render/rg-search-marks.h"

#include "grid/rg-grid-list.h"
#include "render/rg-shapes.h"

#include <glib/gi18n.h>

/* So few cells would be lost in a large picture, so they are marked at a fixed size. */
#define MOST_POINTS 100

static RgColor
get_color (const RgPalette *palette)
{
  return palette->damage;
}

/* This is for the legend. On the canvas, the whole region has one ring. */
static void
draw_orphan (cairo_t *cr, const RgPalette *palette, double size)
{
  cairo_rectangle (cr, 0.1 * size, 0.1 * size, 0.8 * size, 0.8 * size);
  rg_cairo_set_color (cr, get_color (palette), 0.15);
  cairo_fill_preserve (cr);
  rg_cairo_set_color (cr, get_color (palette), 1);
  cairo_set_line_width (cr, size / 8);
  cairo_stroke (cr);
}

static void
draw_unsolved (cairo_t *cr, const RgPalette *palette, double size)
{
  rg_path_cell (cr, size, 1);
  rg_cairo_set_color (cr, get_color (palette), 1);
  cairo_fill (cr);
}

static const RgRole role_orphan = {
  N_ ("Orphan"),
  N_ ("No pattern steps to the cells in the ring, whatever lies around them."),
  draw_orphan,
  get_color,
};

static const RgRole role_unsolved = {
  N_ ("Not solved yet"),
  N_ ("The search has not yet found what steps to this cell."),
  draw_unsolved,
  get_color,
};

void
rg_annotations_add_orphan (GPtrArray *self, RgRect region)
{
  if (!rg_rect_is_empty (region))
    rg_annotations_add_points (self, &role_orphan, NULL, 0, NULL)->ring = region;
}

void
rg_annotations_add_unsolved (GPtrArray *self, const RgGrid *cells)
{
  if (cells != NULL && rg_grid_get_population (cells) > MOST_POINTS)
    {
      rg_annotations_add_grid (self, &role_unsolved, cells, NULL);
    }
  else if (cells != NULL)
    {
      g_autoptr (GArray) points = rg_grid_list_cells (cells);

      rg_annotations_add_points (self, &role_unsolved,
                                 (const RgPoint *) (gconstpointer) points->data, points->len, NULL);
    }
}
