/* Steps tiles by bit slicing, a vector of rows at a time. It is compiled once for each width of
 * vector, by a file that first defines:
 *
 *   LANES          the rows in a vector
 *   LANES_ABOVE    for two vectors end to end, the lanes one row above those of the second
 *   LANES_BELOW    likewise, those one row below the first
 *   TARGET         the instructions that may be used
 */

#pragma once

#include "automaton/step/rg-stepper-private.h"

#define INLINE static inline __attribute__ ((always_inline)) TARGET
#define N_VECTORS (RG_TILE_SIDE / LANES)

/* Gates work on half a tile at a time, so that all their wires stay in the fastest cache. */
#define HALF_TILE (N_VECTORS / 2)

#define ALL_NINE (RG_N_NEIGHBOURHOODS - 1)
#define LIFE_SUMS_IF_DEAD (1U << 3)
#define LIFE_SUMS_IF_LIVE (1U << 3 | 1U << 4)

typedef guint64 Vector __attribute__ ((vector_size (8 * LANES), may_alias));

/* Some rows, each cell lined up with its neighbours to the left and right. */
typedef struct
{
  Vector left, centre, right;
} Rows;

/* A number from 0 to 3 for each cell. */
typedef struct
{
  Vector ones, twos;
} Sum;

/* What some rows add to a neighbourhood, as its top, middle or bottom row. */
typedef struct
{
  Sum top, middle, bottom;
  Vector centre;
} RowSums;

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

INLINE Sum
add (Vector a, Vector b, Vector c)
{
  return (Sum){ a ^ b ^ c, choose (a ^ b, a, c) };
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

/* @corners has every bit set for each corner that counts, in the order of the neighbourhood. */
INLINE RowSums
sum_rows (Rows rows, const Vector corners[4])
{
  return (RowSums){
    add (rows.left & corners[0], rows.centre, rows.right & corners[1]),
    add (rows.left, rows.centre, rows.right),
    add (rows.left & corners[2], rows.centre, rows.right & corners[3]),
    rows.centre,
  };
}

/* Overwrites the generation before last, and notes where the new one differs from it. The cells
 * beyond the edge of a bounded grid stay as they are. */
INLINE void
store_tile (const RgBatch *batch, RgStepperTile *tile, Vector *next)
{
  Vector *rows = (Vector *) tile->rows[!batch->phase];
  Vector changed = { 0 };
  guint64 top, bottom, any = 0;

  if (G_UNLIKELY (tile->edge != NULL))
#pragma GCC unroll 32
    for (int i = 0; i < N_VECTORS; i++)
      next[i] = choose (((const Vector *) tile->edge->inside)[i], rows[i], next[i]);

  top = (rows[0] ^ next[0])[0];
  bottom = (rows[N_VECTORS - 1] ^ next[N_VECTORS - 1])[LANES - 1];

#pragma GCC unroll 8
  for (int i = 0; i < N_VECTORS; i++)
    {
      changed |= rows[i] ^ next[i];
      rows[i] = next[i];
    }

#pragma GCC unroll 8
  for (int lane = 0; lane < LANES; lane++)
    any |= changed[lane];
  tile->touched = rg_stepper_find_touched (any, top, bottom) | (tile->is_edited ? RG_CENTRE : 0);
  tile->is_edited = FALSE;
}

/* The sum of nine is low.ones + 2 × pairs, where pairs = low.twos + high.ones + 2 × high.twos. */
INLINE Vector
apply_life (Sum low, Sum high, Vector centre)
{
  Vector odd = low.twos ^ high.ones;
  Vector one_pair = odd & ~high.twos;
  Vector two_pairs = ~odd & (low.twos ^ high.twos);

  return choose (low.ones, two_pairs & centre, one_pair);
}

INLINE Vector
apply_sums (const Vector results[10][2], Sum low, Sum high, Vector centre)
{
  Vector odd = low.twos ^ high.ones;
  Vector carry = low.twos & high.ones;
  Vector by_pairs[5];

#pragma GCC unroll 5
  for (int pairs = 0; pairs < 5; pairs++)
    by_pairs[pairs] =
        choose (low.ones, choose (centre, results[2 * pairs][0], results[2 * pairs][1]),
                choose (centre, results[2 * pairs + 1][0], results[2 * pairs + 1][1]));

  return choose (carry ^ high.twos,
                 choose (carry, choose (odd, by_pairs[0], by_pairs[1]), by_pairs[4]),
                 choose (odd, by_pairs[2], by_pairs[3]));
}

INLINE Vector
repeat_bit (guint bits, int index)
{
  return (Vector){ 0 } - (guint64) (bits >> index & 1);
}

/* Counts neighbours with full adders. Each row of three is added once, and serves the cells above
 * and below it too. The caller passes constants where it can, so that the common rules get code of
 * their own. */
INLINE void
step_by_sum (const RgBatch *batch, guint summed, gboolean is_life)
{
  const Vector corners[] = { repeat_bit (summed, 0), repeat_bit (summed, 2), repeat_bit (summed, 6),
                             repeat_bit (summed, 8) };
  Vector results[10][2];

  for (int sum = 0; sum < 10; sum++)
    for (int centre = 0; centre < 2; centre++)
      results[sum][centre] = repeat_bit (batch->circuit->sums[centre], sum);

  for (guint n = 0; n < batch->n_tiles; n++)
    {
      RgStepperTile *tile = batch->tiles[n];
      RowSums previous = sum_rows (load_rows (batch, tile->slot, -1), corners);
      RowSums current = sum_rows (load_rows (batch, tile->slot, 0), corners);
      Vector cells[N_VECTORS];

#pragma GCC unroll 32
      for (int i = 0; i < N_VECTORS; i++)
        {
          RowSums next = sum_rows (load_rows (batch, tile->slot, i + 1), corners);
          Sum low = add (above (previous.top.ones, current.top.ones), current.middle.ones,
                         below (current.bottom.ones, next.bottom.ones));
          Sum high = add (above (previous.top.twos, current.top.twos), current.middle.twos,
                          below (current.bottom.twos, next.bottom.twos));

          cells[i] = is_life ? apply_life (low, high, current.centre)
                             : apply_sums (results, low, high, current.centre);
          previous = current;
          current = next;
        }
      store_tile (batch, tile, cells);
    }
}

INLINE void
load_half_tile (const RgBatch *batch, int slot, int first, Vector cells[][HALF_TILE])
{
  Rows previous = load_rows (batch, slot, first - 1);
  Rows current = load_rows (batch, slot, first);

#pragma GCC unroll 4
  for (int i = 0; i < HALF_TILE; i++)
    {
      Rows next = load_rows (batch, slot, first + i + 1);

      cells[0][i] = above (previous.left, current.left);
      cells[1][i] = above (previous.centre, current.centre);
      cells[2][i] = above (previous.right, current.right);
      cells[3][i] = current.left;
      cells[4][i] = current.centre;
      cells[5][i] = current.right;
      cells[6][i] = below (current.left, next.left);
      cells[7][i] = below (current.centre, next.centre);
      cells[8][i] = below (current.right, next.right);
      previous = current;
      current = next;
    }
}

/* Memory is the bottleneck, so the cell that a run of gates selects by is loaded only once. */
INLINE void
run_gates (const RgCircuit *circuit, Vector wires[][HALF_TILE])
{
  for (int n = 0, n_gates = circuit->n_gates; n < n_gates;)
    {
      int cell = circuit->gates[n].select;
      Vector select[HALF_TILE];

#pragma GCC unroll 16
      for (int i = 0; i < HALF_TILE; i++)
        select[i] = wires[cell][i];

      for (; n < n_gates && circuit->gates[n].select == cell; n++)
        {
          const Vector *if_dead = wires[circuit->gates[n].if_dead];
          const Vector *if_live = wires[circuit->gates[n].if_live];

#pragma GCC unroll 16
          for (int i = 0; i < HALF_TILE; i++)
            wires[RG_WIRE_GATES + n][i] = choose (select[i], if_dead[i], if_live[i]);
        }
    }
}

INLINE void
step_by_gates (const RgBatch *batch)
{
  Vector wires[RG_WIRE_GATES + RG_MAX_GATES][HALF_TILE];

  for (int i = 0; i < HALF_TILE; i++)
    {
      wires[RG_WIRE_DEAD][i] = (Vector){ 0 };
      wires[RG_WIRE_LIVE][i] = ~(Vector){ 0 };
    }

  for (guint n = 0; n < batch->n_tiles; n++)
    {
      Vector cells[N_VECTORS];

      for (int first = 0; first < N_VECTORS; first += HALF_TILE)
        {
          load_half_tile (batch, batch->tiles[n]->slot, first, &wires[RG_WIRE_CELLS]);
          run_gates (batch->circuit, wires);
          for (int i = 0; i < HALF_TILE; i++)
            cells[first + i] = wires[batch->circuit->output][i];
        }
      store_tile (batch, batch->tiles[n], cells);
    }
}

/* @batch is a copy, so that the compiler knows that storing cells does not change it. */
INLINE void
step_batch (RgBatch batch)
{
  const RgCircuit *circuit = batch.circuit;

  if (circuit->summed == 0)
    step_by_gates (&batch);
  else if (circuit->summed != ALL_NINE)
    step_by_sum (&batch, circuit->summed, FALSE);
  else if (circuit->sums[0] != LIFE_SUMS_IF_DEAD || circuit->sums[1] != LIFE_SUMS_IF_LIVE)
    step_by_sum (&batch, ALL_NINE, FALSE);
  else
    step_by_sum (&batch, ALL_NINE, TRUE);
}
