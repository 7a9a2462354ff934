#include "config.h"

#include "render/rg-check-painter.h"

#include "render/rg-field-painter.h"
#include "render/rg-shapes.h"

#include <glib/gi18n.h>

/* With more failing lines than this, bands would hide the pattern. */
#define MAX_BANDS 16

/* In pixels. */
#define GAP 4.0
#define BAR_WIDTH 12.0
#define LETTER_WIDTH 14.0

static const char *const letters[] = { "A", "B", "C" };

/* The rows or the columns. A point is so many pixels along the lines, and so many across them. */
typedef struct
{
  cairo_t *cr;
  const RgViewport *viewport;
  const RgPalette *palette;
  const RgChecks *checks;
  RgAxis axis;
  int first; /* the lines in view */
  int end;
  double start; /* along the lines: the near edge of the box, and where the checks begin */
  double strip;
  double slot; /* the room for each of a line's counts, or 0 if they would not be legible */
} Side;

static double
get_across (const Side *side, double place)
{
  return (side->axis == RG_ROWS ? rg_viewport_get_pixel_y
                                : rg_viewport_get_pixel_x) (side->viewport, place);
}

/* Of the strip of checks, with a gap on either side. */
static double
get_breadth (const Side *side)
{
  return (side->slot > 0 ? 4 * side->slot : BAR_WIDTH) + 2 * GAP;
}

static void
fill (const Side *side, double along, double across, double length, double width)
{
  if (side->axis == RG_ROWS)
    cairo_rectangle (side->cr, along, across, length, width);
  else
    cairo_rectangle (side->cr, across, along, width, length);
  cairo_fill (side->cr);
}

static void
fill_lines (const Side *side, double along, double length)
{
  fill (side, along, get_across (side, side->first), length,
        (side->end - side->first) * side->viewport->zoom);
}

static void
label (const Side *side, const char *text, double along, double across)
{
  rg_draw_label (side->cr, text, side->axis == RG_ROWS ? along : across,
                 side->axis == RG_ROWS ? across : along,
                 CLAMP (0.45 * side->viewport->zoom, 9, 14));
}

static void
draw_verdict (cairo_t *cr, gboolean passes, double x, double y, double radius)
{
  if (passes)
    {
      cairo_move_to (cr, x - radius, y);
      cairo_line_to (cr, x - 0.3 * radius, y + 0.7 * radius);
      cairo_line_to (cr, x + radius, y - 0.8 * radius);
    }
  else
    {
      cairo_move_to (cr, x - radius, y - radius);
      cairo_line_to (cr, x + radius, y + radius);
      cairo_move_to (cr, x + radius, y - radius);
      cairo_line_to (cr, x - radius, y + radius);
    }

  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
}

static void
paint_counts (const Side *side, int place, double inset)
{
  const RgLineCheck *line = rg_checks_get_line (side->checks, side->axis, place);
  gboolean passes = rg_line_check_passes (line);
  double across = get_across (side, place + 0.5);
  double along = side->strip + 3.5 * side->slot;
  RgColor color = passes ? rg_get_safe_color (side->palette) : side->palette->red;

  rg_cairo_set_color (side->cr, side->palette->ink, 0.6);
  label (side, letters[rg_letter_of_cell (place)],
         MAX (side->start - LETTER_WIDTH, inset) + LETTER_WIDTH / 2, across);

  rg_cairo_set_color (side->cr, passes ? side->palette->ink : color, passes ? 0.75 : 1);
  for (int i = 0; i < 3; i++)
    {
      char count[12];

      g_snprintf (count, sizeof count, "%d", line->counts[i]);
      label (side, count, side->strip + (i + 0.5) * side->slot, across);
    }

  rg_cairo_set_color (side->cr, color, 1);
  draw_verdict (side->cr, passes, side->axis == RG_ROWS ? along : across,
                side->axis == RG_ROWS ? across : along, 4);
}

/* Fills each failing line for @length, once for each pixel. */
static void
fill_failures (const Side *side, double along, double length, double least_width)
{
  double width = MAX (side->viewport->zoom, least_width);
  double done = -G_MAXDOUBLE;

  for (int place = side->first; place < side->end; place++)
    if (!rg_line_check_passes (rg_checks_get_line (side->checks, side->axis, place)) &&
        get_across (side, place) >= done)
      {
        fill (side, along, get_across (side, place + 0.5) - width / 2, length, width);
        done = get_across (side, place) + 1;
      }
}

static void
paint_strip (const Side *side, double inset)
{
  double heads = MAX (get_across (side, side->first) - LETTER_WIDTH, inset);

  rg_cairo_set_color (side->cr, side->palette->background, 1);
  fill_lines (side, side->strip - GAP, get_breadth (side));

  if (side->slot == 0)
    {
      rg_cairo_set_color (side->cr, rg_get_safe_color (side->palette), 1);
      fill_lines (side, side->strip + BAR_WIDTH / 3, BAR_WIDTH / 3);
      rg_cairo_set_color (side->cr, side->palette->red, 1);
      fill_failures (side, side->strip, BAR_WIDTH, 4);
      return;
    }

  fill_lines (side, MAX (side->start - LETTER_WIDTH, inset), LETTER_WIDTH);
  rg_cairo_set_color (side->cr, side->palette->red, 0.12);
  fill_failures (side, side->strip - GAP, 4 * side->slot + GAP, 0);
  for (int place = side->first; place < side->end; place++)
    paint_counts (side, place, inset);

  rg_cairo_set_color (side->cr, side->palette->background, 1);
  fill (side, side->strip - GAP, heads, get_breadth (side), LETTER_WIDTH);
  rg_cairo_set_color (side->cr, side->palette->ink, 0.6);
  for (int i = 0; i < 3; i++)
    label (side, letters[i], side->strip + (i + 0.5) * side->slot, heads + LETTER_WIDTH / 2);
}

static Side
place_side (Side side, RgAxis axis)
{
  const RgViewport *view = side.viewport;
  RgRect box = side.checks->box;
  RgRect seen = rg_viewport_get_visible (view);
  int n_digits = g_snprintf (NULL, 0, "%d", (MAX (box.width, box.height) + 2) / 3);
  double needed = 7 + 6 * n_digits;
  double end, limit;

  side.axis = axis == RG_ROWS ? RG_COLUMNS : RG_ROWS;
  side.start = get_across (&side, axis == RG_ROWS ? box.x : box.y);
  end = get_across (&side, axis == RG_ROWS ? rg_rect_right (box) : rg_rect_bottom (box));

  side.axis = axis;
  side.first = axis == RG_ROWS ? MAX (box.y, seen.y) : MAX (box.x, seen.x);
  side.end = axis == RG_ROWS ? MIN (rg_rect_bottom (box), rg_rect_bottom (seen))
                             : MIN (rg_rect_right (box), rg_rect_right (seen));
  side.end = MAX (side.end, side.first);
  side.slot = view->zoom >= needed ? CLAMP (0.6 * view->zoom, needed, 28) : 0;
  limit = (axis == RG_ROWS ? view->width : view->height) + GAP - get_breadth (&side);
  side.strip = MIN (end + GAP, limit);

  return side;
}

void
rg_paint_checks (cairo_t *cr,
                 const RgViewport *viewport,
                 const RgPalette *palette,
                 const RgChecks *checks,
                 double inset)
{
  Side common = { cr, viewport, palette, checks };
  Side sides[] = { place_side (common, RG_ROWS), place_side (common, RG_COLUMNS) };

  if (rg_rect_is_empty (checks->box))
    return;

  rg_cairo_set_color (cr, palette->red, viewport->zoom >= RG_ZOOM_SHAPES ? 0.25 : 0.8);
  for (int i = 0; i < 2 && checks->n_failing[RG_ROWS] + checks->n_failing[RG_COLUMNS] <= MAX_BANDS;
       i++)
    fill_failures (&sides[i], MAX (sides[i].start, 0),
                   sides[i].strip - GAP - MAX (sides[i].start, 0), 2);

  rg_cairo_set_color (cr, palette->background, 1);
  cairo_rectangle (cr, sides[RG_ROWS].strip - GAP, sides[RG_COLUMNS].strip - GAP,
                   get_breadth (&sides[RG_ROWS]), get_breadth (&sides[RG_COLUMNS]));
  cairo_fill (cr);

  /* Each strip ends where the other begins. */
  for (int i = 0; i < 2; i++)
    {
      cairo_save (cr);
      cairo_rectangle (cr, 0, 0, i == RG_ROWS ? viewport->width : sides[RG_ROWS].strip - GAP,
                       i == RG_ROWS ? sides[RG_COLUMNS].strip - GAP : viewport->height);
      cairo_clip (cr);
      paint_strip (&sides[i], inset);
      cairo_restore (cr);
    }
}

/* The line has a rim in the background's colour, so that it shows on any cell. */
static void
stroke_rimmed (cairo_t *cr, const RgPalette *palette, double width)
{
  rg_cairo_set_color (cr, palette->background, 0.9);
  cairo_set_line_width (cr, width + 2);
  cairo_stroke_preserve (cr);
  rg_cairo_set_color (cr, palette->purple, 1);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
draw_cause (cairo_t *cr, const RgPalette *palette, double size)
{
  cairo_new_path (cr);
  cairo_arc (cr, size / 2, size / 2, 0.38 * size, 0, 2 * G_PI);
  stroke_rimmed (cr, palette, CLAMP (size / 12, 1.5, 3));
}

void
rg_paint_nine (cairo_t *cr,
               const RgViewport *viewport,
               const RgPalette *palette,
               const RgGrid *causes,
               RgPoint centre)
{
  rg_path_cells (cr, viewport, (RgRect){ centre.x - 1, centre.y - 1, 3, 3 },
                 viewport->zoom < RG_ZOOM_SHAPES ? 2 : 0);
  stroke_rimmed (cr, palette, 2);

  for (int i = 0; i < 9 && viewport->zoom >= RG_LEGIBLE_SIZE; i++)
    {
      RgPoint cell = { centre.x - 1 + i % 3, centre.y - 1 + i / 3 };

      if (!rg_grid_get (causes, cell.x, cell.y))
        continue;

      cairo_save (cr);
      cairo_translate (cr, rg_viewport_get_pixel_x (viewport, cell.x),
                       rg_viewport_get_pixel_y (viewport, cell.y));
      draw_cause (cr, palette, viewport->zoom);
      cairo_restore (cr);
    }
}

static void
draw_failing (cairo_t *cr, const RgPalette *palette, double size)
{
  rg_path_cell (cr, size, 1);
  rg_cairo_set_color (cr, palette->red, 0.25);
  cairo_fill (cr);
  rg_cairo_set_color (cr, palette->red, 1);
  draw_verdict (cr, FALSE, size / 2, size / 2, size / 5);
}

static void
draw_outcome (cairo_t *cr, const RgPalette *palette, double size)
{
  cairo_arc (cr, size / 2, size / 2, 0.14 * size + 0.5, 0, 2 * G_PI);
  rg_cairo_set_color (cr, palette->background, 1);
  cairo_set_line_width (cr, size / 12);
  cairo_stroke_preserve (cr);
  rg_cairo_set_color (cr, palette->flip, 1);
  cairo_fill (cr);
}

const RgRole rg_role_outcome = {
  N_ ("Live next"),
  N_ ("The dots are the pattern that the rule makes of this one."),
  draw_outcome,
};

const RgRole rg_role_failing_line = {
  N_ ("Fails"),
  N_ ("This line’s counts of live A, B and C cells are neither all even nor all odd."),
  draw_failing,
};

const RgRole rg_role_nine = {
  N_ ("Was live"),
  N_ ("Of the nine cells around the one that you point at, this was live a step earlier."),
  draw_cause,
};
