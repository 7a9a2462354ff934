/* Part of rg-stepper-body.h: vectors of rows, and how a tile's are loaded and stored. */

#pragma once

#include "automaton/step/rg-stepper-private.h"
#include "grid/rg-bits.h"

#define INLINE static inline __attribute__ ((always_inline)) TARGET
#define N_VECTORS (RG_TILE_SIDE / LANES)

/* A tile is stepped in bands of this many vectors, and the inactive ones are passed over. Sums
 * keep a short band in registers, and gates keep all the wires of a long one in the fastest cache.
 * Life is so quick that a short band would cost more to start than it saves. */
#define SHORT_BAND 4
#define LONG_BAND (N_VECTORS / 2)
G_STATIC_ASSERT (SHORT_BAND <= LONG_BAND && LANES <= RG_KEPT_MARGIN);

typedef guint64 Vector __attribute__ ((vector_size (8 * LANES), may_alias));

/* Some rows, each cell lined up with its neighbours to the left and right. */
typedef struct
{
  Vector left, centre, right;
} Rows;

/* Where a tile's new generation differs from the one before last. */
typedef struct
{
  guint64 any, top, bottom; /* the columns, in any row and in those two */
  guint64 rows[3];          /* as the tile's .touched_rows */
} Changes;

INLINE Vector
above (Vector previous, Vector current)
{
  return __builtin_shufflevector (previous, current, LANES_ABOVE);
}

INLINE Vector
below (Vector current, Vector next)
{
  return __builtin_shufflevector (current, next, LANES_BELOW);
}

/* A multiplexer for each bit. */
INLINE Vector
choose (Vector select, Vector if_dead, Vector if_live)
{
  return if_dead ^ (select & (if_dead ^ if_live));
}

INLINE guint64
merge_lanes (Vector vector)
{
  typedef guint64 Pair __attribute__ ((vector_size (16)));
  Pair merged = { 0 };

#pragma GCC unroll 4
  for (int lane = 0; lane < LANES; lane += 2)
    merged |= (Pair){ vector[lane], vector[lane + 1] };

  return merged[0] | merged[1];
}

/* Vector @index of the tile in @slot; -1 and N_VECTORS reach the tiles above and below. */
INLINE Rows
load_rows (const RgBatch *batch, int slot, int index)
{
  RgStepperTile *const *tile = batch->map + slot +
                               (index < 0            ? -batch->stride
                                : index == N_VECTORS ? batch->stride
                                                     : 0);
  int row = index * LANES & RG_TILE_MASK;
  Vector west = *(const Vector *) &tile[-1]->rows[batch->phase][row];
  Vector here = *(const Vector *) &tile[0]->rows[batch->phase][row];
  Vector east = *(const Vector *) &tile[1]->rows[batch->phase][row];

  return (Rows){ here << 1 | west >> RG_TILE_MASK, here, here >> 1 | east << RG_TILE_MASK };
}

INLINE guint64
get_band_rows (int first, int length)
{
  return rg_bits_below (length * LANES) << (first * LANES);
}

/* Overwrites @length vectors of the generation before last, from @first on, and adds to @changes.
 * The cells beyond the edge of a bounded grid stay as they are. */
INLINE void
store_band (const RgBatch *batch,
            RgStepperTile *tile,
            int first,
            int length,
            const Vector *next,
            Changes *changes)
{
  Vector *rows = (Vector *) tile->rows[!batch->phase] + first;
  guint64 band = get_band_rows (first, length);
  Vector differences[LONG_BAND], changed = { 0 };
  guint64 any, top, bottom;

#pragma GCC unroll 16
  for (int i = 0; i < length; i++)
    differences[i] = rows[i] ^ next[i];

  if (G_UNLIKELY (tile->edge != NULL))
#pragma GCC unroll 16
    for (int i = 0; i < length; i++)
      differences[i] &= ((const Vector *) tile->edge->inside)[first + i];

#pragma GCC unroll 16
  for (int i = 0; i < length; i++)
    {
      changed |= differences[i];
      rows[i] ^= differences[i];
    }

  any = merge_lanes (changed);
  top = differences[0][0];
  bottom = differences[length - 1][LANES - 1];
  changes->any |= any;
  changes->top |= first == 0 ? top : 0;
  changes->bottom |= first + length == N_VECTORS ? bottom : 0;

  band |= (band >> 1 & -(guint64) (top != 0)) | (band << 1 & -(guint64) (bottom != 0));
  changes->rows[0] |= band & -(any & 1);
  changes->rows[1] |= band & -(guint64) (any != 0);
  changes->rows[2] |= band & -(any >> RG_TILE_MASK);
}

INLINE void
finish_tile (RgStepperTile *tile, Changes changes)
{
  tile->touched = rg_stepper_find_touched (changes.any, changes.top, changes.bottom) |
                  (tile->is_edited ? RG_CENTRE : 0);
  tile->touched_rows[0] = changes.rows[0];
  tile->touched_rows[1] = tile->is_edited ? G_MAXUINT64 : changes.rows[1];
  tile->touched_rows[2] = changes.rows[2];
  tile->is_edited = FALSE;
}
