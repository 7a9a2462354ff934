/* The layout that RgGrid and RgGridBuilder share.
 *
 * A grid is a column of bands, and a band is a row of tiles. Both levels are shared between grids,
 * so an edit copies one tile, one band and the list of bands. A finished grid holds no empty tile
 * and no empty band. */

#pragma once

#include "grid/rg-grid.h"

G_BEGIN_DECLS

typedef struct
{
  int ref_count;
  int first; /* tile_x of tiles[0] */
  int length;

  /* Set when a grid that holds the band is finished. */
  int n_tiles;
  RgRect bounds;

  int population; /* 0 until it is asked for */

  RgTile *tiles[];
} RgBand;

struct RgGrid
{
  int first; /* tile_y of bands[0] */
  int length;
  RgBand **bands;
  RgRect bounds;
};

void rg_band_unref (RgBand *band);

static inline RgBand *
rg_grid_get_band (const RgGrid *grid, int tile_y)
{
  guint index = (guint) (tile_y - grid->first);

  return index < (guint) grid->length ? grid->bands[index] : NULL;
}

static inline RgTile *
rg_band_get_tile (const RgBand *band, int tile_x)
{
  if (band == NULL || (guint) (tile_x - band->first) >= (guint) band->length)
    return NULL;

  return band->tiles[tile_x - band->first];
}

G_END_DECLS
