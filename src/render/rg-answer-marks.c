#include "config.h"

#include "render/rg-answer-marks.h"

#include "grid/rg-grid-list.h"
#include "grid/rg-grid-ops.h"
#include "render/rg-shapes.h"

#include <glib/gi18n.h>

/* Up to this many marks are points, which show at any zoom. */
#define MAX_POINTS 64

static void
draw_outline (cairo_t *cr, RgColor color, double size)
{
  double width = MAX (size / 10, 1.5);

  rg_path_cell (cr, size, 1 - width / size);
  rg_cairo_set_color (cr, color, 0.18);
  cairo_fill_preserve (cr);
  rg_cairo_set_color (cr, color, 1);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
draw_wrong (cairo_t *cr, const RgPalette *palette, double size)
{
  draw_outline (cr, palette->red, size);
}

static void
draw_missing (cairo_t *cr, const RgPalette *palette, double size)
{
  draw_outline (cr, palette->flip, size);
}

static void
draw_extra (cairo_t *cr, const RgPalette *palette, double size)
{
  rg_draw_cell (cr, palette, palette->red, size);
  cairo_move_to (cr, 0.32 * size, 0.32 * size);
  cairo_line_to (cr, 0.68 * size, 0.68 * size);
  cairo_move_to (cr, 0.68 * size, 0.32 * size);
  cairo_line_to (cr, 0.32 * size, 0.68 * size);
  rg_cairo_set_color (cr, palette->background, 1);
  cairo_set_line_width (cr, size / 10);
  cairo_stroke (cr);
}

static RgColor
get_red (const RgPalette *palette)
{
  return palette->red;
}

static RgColor
get_missing_color (const RgPalette *palette)
{
  return palette->flip;
}

static const RgRole wrong_role = {
  N_ ("Wrong"),
  N_ ("Your answer has something else here. The cell shows its right value."),
  draw_wrong,
  get_red,
};

static const RgRole extra_role = {
  N_ ("Extra"),
  N_ ("This cell is live in your answer, and dead in the seed."),
  draw_extra,
  get_red,
};

static const RgRole missing_role = {
  N_ ("Missing"),
  N_ ("This cell is live in the seed, and dead in your answer."),
  draw_missing,
  get_missing_color,
};

static void
add_cells (GPtrArray *self, const RgRole *role, const RgGrid *cells)
{
  if (rg_grid_get_population (cells) > MAX_POINTS)
    {
      rg_annotations_add_grid (self, role, cells, NULL);
    }
  else if (!rg_grid_is_empty (cells))
    {
      g_autoptr (GArray) points = rg_grid_list_cells (cells);

      rg_annotations_add_points (self, role, (const RgPoint *) points->data, points->len, NULL);
    }
}

void
rg_annotations_add_wrong_cells (GPtrArray *self, const RgGrid *wrong, const RgGrid *given)
{
  g_autoptr (RgGrid) missing = NULL;
  g_autoptr (RgGrid) extra = NULL;

  if (given == NULL)
    {
      add_cells (self, &wrong_role, wrong);
      return;
    }

  missing = rg_grid_paint (wrong, RG_INK_CLEAR, given);
  extra = rg_grid_paint (wrong, RG_INK_CLEAR, missing);
  add_cells (self, &extra_role, extra);
  add_cells (self, &missing_role, missing);
}
