/* Puts another grid in a variable that owns one, or is NULL. */

#pragma once

#include "grid/rg-grid-ops.h"

G_BEGIN_DECLS

/* Takes over the caller's reference to @grid, which may be NULL. */
static inline void
rg_grid_take (RgGrid **slot, RgGrid *grid)
{
  g_clear_pointer (slot, rg_grid_unref);
  *slot = grid;
}

static inline void
rg_grid_set (RgGrid **slot, const RgGrid *grid)
{
  rg_grid_take (slot, grid != NULL ? rg_grid_ref (grid) : NULL);
}

static inline void
rg_grid_paint_over (RgGrid **slot, RgInk ink, const RgGrid *brush)
{
  rg_grid_take (slot, rg_grid_paint (*slot, ink, brush));
}

G_END_DECLS
