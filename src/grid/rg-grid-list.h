/* The live cells of a grid, one by one. */

#pragma once

#include "grid/rg-grid.h"

G_BEGIN_DECLS

/* An RgPoint for each, tile by tile. The caller owns the array. */
GArray *rg_grid_list_cells (const RgGrid *self);

G_END_DECLS
