#include "config.h"

#include "model/mines/rg-position-edits.h"

#include "grid/rg-grid-ops.h"
#include "mines/board/rg-neighbour-count.h"

RgItem *
rg_item_cover_mines (const RgItem *field)
{
  RgRect frame = rg_item_get_frame (field);
  const RgGrid *mines = rg_item_get_cells (field);
  g_autoptr (RgPosition) position =
      rg_position_new (frame.width, frame.height, (int) rg_grid_get_population (mines));
  guint8 *cells = rg_position_edit_cells (position);

  rg_neighbour_count_cells (mines, frame, cells);
  for (gint64 i = 0; i < rg_rect_area (frame); i++)
    if (cells[i] == RG_CELL_MINE)
      cells[i] = RG_CELL_HIDDEN;

  return rg_item_new_position (position, mines);
}

RgItem *
rg_item_known_mines (const RgItem *position)
{
  RgRect frame = rg_item_get_frame (position);

  return rg_item_new_field (rg_item_get_cells (position), frame.width, frame.height, NULL);
}

/* The files have H for a covered cell and * for a mine, so those work too. */
int
rg_cell_from_character (gunichar typed)
{
  static const char symbols[] = "012345678cfm";
  gunichar lower = g_unichar_tolower (typed);
  gunichar letter = lower == '*' ? 'm' : lower == 'h' ? 'c' : lower;
  const char *found = letter != 0 ? g_utf8_strchr (symbols, -1, letter) : NULL;

  return found != NULL ? (int) (found - symbols) : -1;
}

RgItem *
rg_item_with_cell (const RgItem *position, RgPoint point, int cell)
{
  const RgGrid *known = rg_item_get_cells (position);
  g_autoptr (RgPosition) edited = rg_position_copy (rg_item_get_position (position));
  gboolean stays_covered =
      rg_cell_is_covered (cell) && rg_cell_is_covered (rg_position_get (edited, point.x, point.y));
  gboolean mined = cell == RG_CELL_MINE || (stays_covered && rg_grid_get (known, point.x, point.y));
  g_autoptr (RgGrid) mines = rg_grid_paint_rect (known, mined ? RG_INK_SET : RG_INK_CLEAR,
                                                 (RgRect){ point.x, point.y, 1, 1 });

  rg_position_set (edited, point.x, point.y, cell);
  return rg_item_new_position (edited, mines);
}

RgItem *
rg_item_with_size (const RgItem *position, int width, int height, int total)
{
  RgRect frame = { 0, 0, width, height };
  RgRect kept = rg_rect_intersect (frame, rg_item_get_frame (position));
  g_autoptr (RgPosition) resized = rg_position_new (width, height, total);
  g_autoptr (RgGrid) mines = rg_grid_crop (rg_item_get_cells (position), frame);

  for (int y = 0; y < kept.height; y++)
    for (int x = 0; x < kept.width; x++)
      rg_position_set (resized, x, y, rg_position_get (rg_item_get_position (position), x, y));

  return rg_item_new_position (resized, mines);
}
