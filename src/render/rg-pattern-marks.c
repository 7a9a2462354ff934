#include "config.h"

#include "render/rg-pattern-marks.h"

#include "render/rg-shapes.h"

#include <glib/gi18n.h>

/* The ring has a rim in the background's colour, so that it shows on live and dead cells alike. */
static void
draw_flip (cairo_t *cr, const RgPalette *palette, double size)
{
  double width = MAX (size / 10, 2.5);

  cairo_arc (cr, size / 2, size / 2, 0.86 * size, 0, 2 * G_PI);
  rg_cairo_set_color (cr, palette->flip, 0.25);
  cairo_set_line_width (cr, 0.29 * size);
  cairo_stroke (cr);

  cairo_arc (cr, size / 2, size / 2, 0.72 * size, 0, 2 * G_PI);
  rg_cairo_set_color (cr, palette->background, 0.8);
  cairo_set_line_width (cr, width + 2);
  cairo_stroke_preserve (cr);
  rg_cairo_set_color (cr, palette->flip, 1);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

/* A diamond leaves the cell's corners to show whether it is live. */
static void
draw_damage (cairo_t *cr, const RgPalette *palette, double size)
{
  double radius = size < 8 ? 0.5 * size : 0.3 * size;

  cairo_move_to (cr, size / 2, size / 2 - radius);
  cairo_rel_line_to (cr, radius, radius);
  cairo_rel_line_to (cr, -radius, radius);
  cairo_rel_line_to (cr, -radius, -radius);
  cairo_close_path (cr);

  rg_cairo_set_color (cr, palette->background, size < 8 ? 0 : 1);
  cairo_set_line_width (cr, size / 8);
  cairo_stroke_preserve (cr);
  rg_cairo_set_color (cr, palette->damage, 1);
  cairo_fill (cr);
}

static void
draw_target (cairo_t *cr, const RgPalette *palette, double size)
{
  double width = MAX (size / 10, 1.5);

  rg_path_cell (cr, size, 1 - width / size);
  rg_cairo_set_color (cr, palette->flip, 0.2);
  cairo_fill_preserve (cr);
  rg_cairo_set_color (cr, palette->flip, 1);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static RgColor
get_damage_color (const RgPalette *palette)
{
  return palette->damage;
}

static RgColor
get_target_color (const RgPalette *palette)
{
  return palette->flip;
}

const RgRole rg_role_flip = {
  N_ ("Flip"),
  N_ ("The ringed cell changed by itself after the step on screen."),
  draw_flip,
  .span = 2,
};

const RgRole rg_role_damage = {
  N_ ("Changed by flips"),
  N_ ("This cell would be the other way if nothing had flipped."),
  draw_damage,
  get_damage_color,
};

const RgRole rg_role_target = {
  N_ ("Target"),
  N_ ("The outlined cells are the pattern that this ancestor grows into."),
  draw_target,
  get_target_color,
};

RgAnnotation *
rg_annotations_add_flip (GPtrArray *self, const RgRun *run, int step)
{
  RgSpan span = rg_run_get_step (run, step);
  RgAnnotation *rings;

  if (rg_run_get_n_flips (run) == 0)
    return NULL;

  rings = rg_annotations_add_points (self, &rg_role_flip, NULL, 0, NULL);
  for (int i = 0; i < span.n_flips; i++)
    g_array_append_vals (rings->points, &(RgPoint){ span.flips[i].x, span.flips[i].y }, 1);

  return rings;
}
