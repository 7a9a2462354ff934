#include "config.h"

#include "render/rg-search-marks.h"

#include "render/rg-shapes.h"

#include <glib/gi18n.h>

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

const RgRole rg_role_orphan = {
  N_ ("Orphan"),
  N_ ("No pattern steps to the cells in the ring, whatever lies around them."),
  draw_orphan,
  get_color,
};

const RgRole rg_role_unsolved = {
  N_ ("Not solved yet"),
  N_ ("The search has not yet found what steps to this cell."),
  draw_unsolved,
  get_color,
};
