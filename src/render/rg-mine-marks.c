#include "config.h"

#include "render/rg-mine-marks.h"

#include "grid/rg-grid-ops.h"
#include "render/rg-board-painter.h"
#include "render/rg-field-painter.h"
#include "render/rg-shapes.h"

#include <glib/gi18n.h>
#include <math.h>

static RgColor
get_damage_color (const RgPalette *palette)
{
  return palette->red;
}

static RgColor
get_selection_color (const RgPalette *palette)
{
  return palette->purple;
}

static double
get_line_width (double size)
{
  return MAX (size / 14, 1.5);
}

static void
stroke_in (cairo_t *cr, RgColor color, double width)
{
  rg_cairo_set_color (cr, color, 1);
  cairo_set_line_width (cr, width);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
}

static void
draw_outline (cairo_t *cr, RgColor color, double size)
{
  rg_path_rounded (cr, 0, 0, size, size, size / 5);
  stroke_in (cr, color, get_line_width (size));
}

static void
draw_tick (cairo_t *cr, RgColor color, double size)
{
  cairo_move_to (cr, 0.29 * size, 0.52 * size);
  cairo_line_to (cr, 0.44 * size, 0.67 * size);
  cairo_line_to (cr, 0.72 * size, 0.35 * size);
  stroke_in (cr, color, 0.1 * size);
}

static void
draw_safe (cairo_t *cr, const RgPalette *palette, double size)
{
  rg_draw_cell (cr, palette, rg_color_blend (palette->empty, rg_get_safe_color (palette), 0.3),
                size);
  draw_tick (cr, rg_get_safe_color (palette), size);
}

static void
draw_mined (cairo_t *cr, const RgPalette *palette, double size)
{
  RgColor fill = rg_color_blend (palette->empty, palette->red, 0.3);

  rg_draw_cell (cr, palette, fill, size);
  rg_draw_mine (cr, palette->red, fill, size);
}

static void
draw_hinted_safe (cairo_t *cr, const RgPalette *palette, double size)
{
  rg_draw_cell (cr, palette, rg_get_safe_color (palette), size);
  draw_tick (cr, palette->background, size);
  draw_outline (cr, palette->ink, size);
}

/* It has neither red nor a mine in it, which would look like a loss, but the flag that it wants. */
static void
draw_hinted_mine (cairo_t *cr, const RgPalette *palette, double size)
{
  rg_draw_cell (cr, palette, palette->purple, size);
  rg_draw_flag (cr, palette->background, palette->background, size);
  draw_outline (cr, palette->ink, size);
}

static void
draw_ring (cairo_t *cr, RgColor color, double size)
{
  cairo_arc (cr, size / 2, size / 2, 0.44 * size, 0, 2 * G_PI);
  rg_cairo_set_color (cr, color, 0.15);
  cairo_fill_preserve (cr);
  stroke_in (cr, color, get_line_width (size));
}

static void
draw_clue (cairo_t *cr, const RgPalette *palette, double size)
{
  draw_ring (cr, palette->purple, size);
}

static void
draw_conflict (cairo_t *cr, const RgPalette *palette, double size)
{
  draw_ring (cr, palette->red, size);
}

static void
draw_boxed_clue (cairo_t *cr, const RgPalette *palette, double size)
{
  cairo_rectangle (cr, 0.09 * size, 0.09 * size, 0.82 * size, 0.82 * size);
  rg_cairo_set_color (cr, palette->orange, 0.15);
  cairo_fill_preserve (cr);
  stroke_in (cr, palette->orange, get_line_width (size));
}

/* Stripes in the colours of both clues. A flag shows through. */
static void
draw_shared (cairo_t *cr, const RgPalette *palette, double size)
{
  cairo_save (cr);
  rg_path_cell (cr, size, 1);
  cairo_clip (cr);
  cairo_set_line_width (cr, 0.12 * size);
  for (int stripe = 1; stripe < 8; stripe++)
    {
      cairo_move_to (cr, 0.25 * stripe * size + size, -size);
      cairo_line_to (cr, -size, 0.25 * stripe * size + size);
      rg_cairo_set_color (cr, stripe % 2 != 0 ? palette->orange : palette->purple, 0.6);
      cairo_stroke (cr);
    }
  cairo_restore (cr);
}

static void
draw_to_prove (cairo_t *cr, const RgPalette *palette, double size)
{
  cairo_save (cr);
  cairo_set_dash (cr, (const double[]){ 0.12 * size, 0.16 * size }, 2, 0);
  draw_outline (cr, palette->ink, size);
  cairo_restore (cr);
}

static void
draw_move (cairo_t *cr, const RgPalette *palette, double size)
{
  cairo_arc (cr, size / 2, size / 2, 0.62 * size, 0, 2 * G_PI);
  stroke_in (cr, palette->orange, get_line_width (size) + 1);
}

/* Guesses are lettered, since a digit would pass for a clue. */
static void
draw_best_guess (cairo_t *cr, const RgPalette *palette, double size)
{
  rg_draw_cell (cr, palette, palette->numbers[1], size);
  rg_cairo_set_color (cr, palette->background, 1);
  rg_draw_label (cr, "A", size / 2, size / 2, 0.55 * size);
  draw_outline (cr, palette->ink, size);
}

static void
draw_lettered (cairo_t *cr, const RgPalette *palette, RgColor fill, const char *letter, double size)
{
  rg_draw_cell (cr, palette, fill, size);
  rg_cairo_set_color (cr, palette->ink, 1);
  rg_draw_label (cr, letter, size / 2, size / 2, 0.55 * size);
}

static void
draw_second_guess (cairo_t *cr, const RgPalette *palette, double size)
{
  draw_lettered (cr, palette, rg_color_blend (palette->empty, palette->numbers[1], 0.35), "B",
                 size);
}

static void
draw_third_guess (cairo_t *cr, const RgPalette *palette, double size)
{
  draw_lettered (cr, palette, rg_color_blend (palette->empty, palette->numbers[1], 0.35), "C",
                 size);
}

static void
draw_question_mark (cairo_t *cr, const RgPalette *palette, double size)
{
  draw_lettered (cr, palette, palette->covered, "?", size);
}

static void
draw_chance (cairo_t *cr, const RgPalette *palette, double size)
{
  rg_draw_chance (cr, palette, 50, FALSE, size);
}

static void
draw_covered (cairo_t *cr, const RgPalette *palette, double size)
{
  rg_draw_field_cell (cr, palette, RG_CELL_HIDDEN, size);
}

static void
draw_filled_in (cairo_t *cr, const RgPalette *palette, double size)
{
  rg_path_cell (cr, size, 1);
  rg_cairo_set_color (cr, rg_get_safe_color (palette), 0.18);
  cairo_fill (cr);
}

static void
draw_undecided (cairo_t *cr, const RgPalette *palette, double size)
{
  rg_path_cell (cr, size, 0.9);
  cairo_set_dash (cr, (const double[]){ 0.09 * size, 0.14 * size }, 2, 0);
  stroke_in (cr, palette->purple, 0.06 * size);
}

static void
draw_exploded (cairo_t *cr, const RgPalette *palette, double size)
{
  rg_draw_cell (cr, palette, palette->red, size);
  for (int corner = 0; corner < 16; corner++)
    {
      double radius = corner % 2 != 0 ? 0.19 : corner % 4 == 0 ? 0.42 : 0.35;

      cairo_line_to (cr, size * (0.5 + radius * cos (0.25 + corner * G_PI / 8)),
                     size * (0.5 + radius * sin (0.25 + corner * G_PI / 8)));
    }
  rg_cairo_set_color (cr, palette->background, 1);
  cairo_fill (cr);
}

static void
draw_wrong_flag (cairo_t *cr, const RgPalette *palette, double size)
{
  RgColor faded = rg_color_blend (palette->covered, palette->ink, 0.2);

  rg_draw_cell (cr, palette, rg_color_blend (palette->empty, palette->orange, 0.35), size);
  rg_draw_flag (cr, faded, faded, size);
  cairo_move_to (cr, 0.27 * size, 0.27 * size);
  cairo_line_to (cr, 0.73 * size, 0.73 * size);
  cairo_move_to (cr, 0.73 * size, 0.27 * size);
  cairo_line_to (cr, 0.27 * size, 0.73 * size);
  stroke_in (cr, palette->ink, 0.08 * size);
}

const RgRole rg_role_hinted_safe = {
  N_ ("Safe to open"),
  N_ ("The numbers prove that this cell is safe."),
  draw_hinted_safe,
  .span = 1.1,
};

const RgRole rg_role_hinted_mine = {
  N_ ("Mine to flag"),
  N_ ("The numbers prove that this cell is a mine. Put a flag on it."),
  draw_hinted_mine,
  .span = 1.1,
};

const RgRole rg_role_clue = {
  N_ ("Ringed number"),
  N_ ("This step follows from the ringed numbers."),
  draw_clue,
};

const RgRole rg_role_boxed_clue = {
  N_ ("Boxed number"),
  N_ ("This step sets the boxed numbers against the ringed ones."),
  draw_boxed_clue,
};

const RgRole rg_role_shared = {
  N_ ("Shaded cell"),
  N_ ("A mine here counts for more than one of the numbers, or for the total too."),
  draw_shared,
};

const RgRole rg_role_to_prove = {
  N_ ("To prove"),
  N_ ("The steps lead to this cell."),
  draw_to_prove,
  .span = 1.1,
};

const RgRole rg_role_conflict = {
  N_ ("Conflict"),
  N_ ("No layout of mines fits the ringed numbers."),
  draw_conflict,
};

const RgRole rg_role_start = {
  N_ ("Start here"),
  N_ ("These mines were laid for a first click on this cell."),
  draw_hinted_safe,
  .span = 1.1,
};

const RgRole rg_role_move = {
  N_ ("Move"),
  N_ ("The move that is about to be made."),
  draw_move,
  .span = 1.4,
};

const RgRole rg_role_last_move = {
  N_ ("Last move"),
  N_ ("The move that Auto-Play has just made."),
  draw_move,
  .span = 1.4,
};

const RgRole rg_role_safe = {
  N_ ("Certainly safe"),
  N_ ("No layout that fits has a mine here."),
  draw_safe,
  rg_get_safe_color,
};

const RgRole rg_role_mine = {
  N_ ("Certainly a mine"),
  N_ ("Every layout that fits has a mine here."),
  draw_mined,
  get_damage_color,
};

const RgRole rg_role_chance = {
  N_ ("Chance of a mine"),
  N_ ("The figure is the chance of a mine, in percent. Flags are ignored."),
  draw_chance,
};

const RgRole rg_role_others = {
  N_ ("All others"),
  N_ ("The covered cells that touch no number all have the same chance."),
  draw_covered,
};

const RgRole rg_role_filled_in = {
  N_ ("Filled in"),
  N_ ("A covered cell that is safe in this layout, with its number."),
  draw_filled_in,
};

const RgRole rg_role_undecided = {
  N_ ("Can differ"),
  N_ ("A mine in one layout that fits, and safe in another."),
  draw_undecided,
  get_selection_color,
};

const RgRole rg_role_question_mark = {
  N_ ("Question mark"),
  N_ ("Your own note on a cell that you are unsure of."),
  draw_question_mark,
};

const RgRole rg_role_wrong_flag = {
  N_ ("Wrong flag"),
  N_ ("There is no mine under this flag."),
  draw_wrong_flag,
  get_damage_color,
};

const RgRole rg_role_exploded = {
  N_ ("Exploded"),
  N_ ("The mine that went off."),
  draw_exploded,
  get_damage_color,
};

const RgRole rg_role_guesses[] = {
  { N_ ("Best guess"), N_ ("The guess that gives the best chance of winning."), draw_best_guess,
    .span = 1.1 },
  { N_ ("Second"), N_ ("The second best guess."), draw_second_guess },
  { N_ ("Third"), N_ ("The third best guess."), draw_third_guess },
};

void
rg_annotations_add_loss (GPtrArray *self, const RgGame *game)
{
  g_autoptr (RgGrid) numbers = NULL;
  g_autoptr (RgGrid) exploded = NULL;
  g_autoptr (RgGrid) wrong_flags = NULL;

  if (rg_game_get_status (game) != RG_GAME_LOST)
    return;

  numbers = rg_grid_paint (rg_game_get_open (game), RG_INK_CLEAR, rg_game_get_mines (game));
  exploded = rg_grid_paint (rg_game_get_open (game), RG_INK_CLEAR, numbers);
  wrong_flags = rg_grid_paint (rg_game_get_flags (game), RG_INK_CLEAR, rg_game_get_mines (game));

  rg_annotations_add_grid (self, &rg_role_exploded, exploded, NULL);
  if (!rg_grid_is_empty (wrong_flags))
    rg_annotations_add_grid (self, &rg_role_wrong_flag, wrong_flags, NULL);
}
