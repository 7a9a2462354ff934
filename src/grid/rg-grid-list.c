#include "config.h"

#include "grid/rg-grid-list.h"

GArray *
rg_grid_list_cells (const RgGrid *self)
{
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (RgPoint));
  RgGridIter iter;

  rg_grid_iter_init (&iter, self);
  while (rg_grid_iter_next (&iter))
    for (int y = 0; y < RG_TILE_SIDE; y++)
      for (guint64 row = iter.tile->rows[y]; row != 0; row &= row - 1)
        {
          RgPoint cell = { iter.tile_x * RG_TILE_SIDE + __builtin_ctzll (row),
                           iter.tile_y * RG_TILE_SIDE + y };

          g_array_append_val (cells, cell);
        }

  return cells;
}
