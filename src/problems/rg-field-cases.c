/* Inputs for the minesweeper problem. */

#include "config.h"

#include "problems/rg-case-recipe.h"

#include "grid/rg-grid-ops.h"
#include "mines/board/rg-neighbour-count.h"

/* A field that has room for every number shows them all about one time in two. */
#define MAX_DEALS 100

/* Takes @mines. */
static RgItem *
make_field (RgRect box, RgGrid *mines)
{
  g_autoptr (RgGrid) taken = mines;

  return rg_item_new_field (taken, box.width, box.height, NULL);
}

/* @least and @most are percentages of the cells. */
static RgItem *
scatter (RgCaseContext *context, RgRect box, int least, int most)
{
  gint64 n_mines = (rg_rect_area (box) * rg_case_pick (context, least, most) + 50) / 100;

  return make_field (box, rg_grid_new_random (box, n_mines, &context->random));
}

static RgRect
pick_box (RgCaseContext *context)
{
  return rg_case_pick_box (context, 2, context->max_side);
}

static gboolean
shows_every_number (const RgGrid *mines, RgRect box)
{
  g_autofree guint8 *cells = g_malloc (rg_rect_area (box));
  guint seen = 0;

  rg_neighbour_count_cells (mines, box, cells);
  for (gint64 i = 0; i < rg_rect_area (box); i++)
    if (rg_cell_is_number (cells[i]))
      seen |= 1 << cells[i];

  return seen == (1 << 9) - 1;
}

/* Wider than it is high, and ever denser from left to right. So a solution that lets a row run on
 * into the next, or round to its own start, finds mines beside the empty edge. */
static RgItem *
make_every_number (RgCaseContext *context)
{
  RgRect box = { .width = rg_case_pick_side (context, 16, 24) };
  g_autoptr (RgGridBuilder) builder = rg_grid_builder_new (NULL);

  box.height = rg_case_pick_side (context, 9, 14);
  for (int n_deals = 1;; n_deals++)
    {
      g_autoptr (RgGrid) mines = NULL;

      for (int y = 0; y < box.height; y++)
        for (int x = 0; x < box.width; x++)
          if (rg_case_pick (context, 0, box.width - 1) < x)
            rg_grid_builder_paint_cell (builder, RG_INK_SET, x, y);

      mines = rg_grid_builder_end (builder);
      if (n_deals == MAX_DEALS || shows_every_number (mines, box))
        return make_field (box, g_steal_pointer (&mines));
    }
}

static RgItem *
make_largest (RgCaseContext *context)
{
  return scatter (context, (RgRect){ 0, 0, context->max_side, context->max_side }, 15, 50);
}

static int
pick_length (RgCaseContext *context)
{
  return rg_case_pick_side (context, context->is_first ? context->max_side : 8, context->max_side);
}

static RgItem *
make_one_row (RgCaseContext *context)
{
  return scatter (context, (RgRect){ 0, 0, pick_length (context), 1 }, 25, 50);
}

static RgItem *
make_one_column (RgCaseContext *context)
{
  return scatter (context, (RgRect){ 0, 0, 1, pick_length (context) }, 25, 50);
}

static RgItem *
make_empty (RgCaseContext *context)
{
  return scatter (context, pick_box (context), 0, 0);
}

static RgItem *
make_full (RgCaseContext *context)
{
  return scatter (context, pick_box (context), 100, 100);
}

static RgItem *
make_one_cell (RgCaseContext *context)
{
  return scatter (context, (RgRect){ 0, 0, 1, 1 }, 0, 0);
}

static RgItem *
make_one_mine (RgCaseContext *context)
{
  return scatter (context, (RgRect){ 0, 0, 1, 1 }, 100, 100);
}

static RgItem *
make_border (RgCaseContext *context)
{
  RgRect box = pick_box (context);
  g_autoptr (RgGrid) full = rg_grid_new_filled (box);

  return make_field (box, rg_grid_paint_rect (full, RG_INK_CLEAR, rg_rect_grow (box, -1)));
}

static RgItem *
make_corners (RgCaseContext *context)
{
  RgRect box = pick_box (context);
  g_autoptr (RgGridBuilder) builder = rg_grid_builder_new (NULL);

  for (int corner = 0; corner < 4; corner++)
    rg_grid_builder_paint_cell (builder, RG_INK_SET, corner % 2 * (box.width - 1),
                                corner / 2 * (box.height - 1));

  return make_field (box, rg_grid_builder_end (builder));
}

static RgItem *
make_sparse (RgCaseContext *context)
{
  return scatter (context, pick_box (context), 2, 8);
}

static RgItem *
make_dense (RgCaseContext *context)
{
  return scatter (context, pick_box (context), 75, 95);
}

static RgItem *
make_any (RgCaseContext *context)
{
  return scatter (context, rg_case_pick_box (context, 1, context->max_side), 5, 70);
}

const RgCaseRecipe rg_field_recipes[] = {
  { "every-number", make_every_number },
  { "largest", make_largest },
  { "one-row", make_one_row },
  { "empty", make_empty },
  { "full", make_full },
  { "one-column", make_one_column },
  { "one-cell", make_one_cell },
  { "one-mine", make_one_mine },
  { "border", make_border },
  { "corners", make_corners },
  { "sparse", make_sparse },
  { "dense", make_dense },
  { "random", make_any },
  { NULL },
};
