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
#include "grid/rg-bits.h"

#define INLINE static inline __attribute__ ((always_inline)) TARGET
#define N_VECTORS (RG_TILE_SIDE / LANES)

/* A tile is stepped in bands of this many vectors, and the inactive ones are passed over. Sums
 * keep a short band in registers, and gates keep all the wires of a long one in the fastest cache.
 * Life is so quick that a short band would cost more to start than it saves. */
#define SHORT_BAND 4
#define LONG_BAND (N_VECTORS / 2)
G_STATIC_ASSERT (SHORT_BAND <= LONG_BAND && LANES <= RG_KEPT_MARGIN);

/* An exception with no more cells than this is quicker to match than to rule out. */
#define FEW_CELLS 4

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

/* Loads vector @index of a tile and adds up its rows. It keeps them too, unless @kept is NULL. */
INLINE RowSums
load_sums (const RgBatch *batch, int slot, int index, const Vector corners[4], RgKeptRows *kept)
{
  Rows rows = load_rows (batch, slot, index);

  if (kept != NULL)
    {
      *(Vector *) &kept->rows[0][RG_KEPT_MARGIN + index * LANES] = rows.left;
      *(Vector *) &kept->rows[1][RG_KEPT_MARGIN + index * LANES] = rows.centre;
      *(Vector *) &kept->rows[2][RG_KEPT_MARGIN + index * LANES] = rows.right;
    }

  return sum_rows (rows, corners);
}

/* Which of a band's cells are in one of @exception's neighbourhoods, if their sum is right. */
INLINE void
match_cells (const RgException *exception,
             const guint64 *band,
             int length,
             gboolean lists_dead,
             Vector *matches)
{
  typedef guint64 Unaligned __attribute__ ((vector_size (8 * LANES), may_alias, aligned (8)));

  for (int n = 0; n < exception->n_cells; n += length)
    {
      const Unaligned *listed[4] = { NULL };

#pragma GCC unroll 4
      for (int j = 0; j < length; j++)
        listed[j] = (const Unaligned *) (band + exception->cells[n + j]);

#pragma GCC unroll 4
      for (int i = 0; i < SHORT_BAND; i++)
        {
          Vector match = listed[0][i];

#pragma GCC unroll 4
          for (int j = 1; j < length; j++)
            match = lists_dead ? match | listed[j][i] : match & listed[j][i];
          matches[i] |= lists_dead ? ~match : match;
        }
    }
}

/* @sums are the band's centres, and the low three bits of its sums. Those tell apart all the sums
 * that can have an exception. */
INLINE void
apply_exception (const RgException *exception,
                 const guint64 *band,
                 const Vector sums[][LONG_BAND],
                 Vector *cells)
{
  Vector candidates[SHORT_BAND], matches[SHORT_BAND] = { 0 }, any = { 0 };
  const Vector others[] = { (Vector){ 0 } + exception->others[0],
                            (Vector){ 0 } + exception->others[1],
                            (Vector){ 0 } + exception->others[2],
                            (Vector){ 0 } + exception->others[3] };

#pragma GCC unroll 4
  for (int i = 0; i < SHORT_BAND; i++)
    {
      candidates[i] = (sums[0][i] ^ others[0]) & (sums[1][i] ^ others[1]) &
                      (sums[2][i] ^ others[2]) & (sums[3][i] ^ others[3]);
      any |= candidates[i];
    }

  if (exception->n_cells > FEW_CELLS && merge_lanes (any) == 0)
    return;

  if (exception->lists_dead)
    match_cells (exception, band, exception->length, TRUE, matches);
  else if (exception->length == 4)
    match_cells (exception, band, 4, FALSE, matches);
  else if (exception->length == 3)
    match_cells (exception, band, 3, FALSE, matches);
  else if (exception->length == 2)
    match_cells (exception, band, 2, FALSE, matches);
  else
    match_cells (exception, band, 1, FALSE, matches);

#pragma GCC unroll 4
  for (int i = 0; i < SHORT_BAND; i++)
    cells[i] ^= matches[i] & candidates[i];
}

/* Counts neighbours with full adders. Each row of three is added once, and serves the cells above
 * and below it too. The caller passes constants where it can, so that the common rules get code of
 * their own. A band has @length vectors. @kept is room for a rule with exceptions, and NULL for any
 * other. */
INLINE void
step_by_sum (const RgBatch *batch, guint summed, gboolean is_life, int length, RgKeptRows *kept)
{
  const RgCircuit *circuit = batch->circuit;
  const Vector corners[] = { repeat_bit (summed, 0), repeat_bit (summed, 2), repeat_bit (summed, 6),
                             repeat_bit (summed, 8) };
  Vector results[10][2];

  for (int sum = 0; sum < 10; sum++)
    for (int centre = 0; centre < 2; centre++)
      results[sum][centre] = repeat_bit (circuit->sums[centre], sum);

  for (guint n = 0; n < batch->n_tiles; n++)
    {
      RgStepperTile *tile = batch->tiles[n];
      Changes changes = { 0 };

      for (guint64 rows = batch->active_rows[tile->slot]; rows != 0;)
        {
          int first = __builtin_ctzll (rows) / (length * LANES) * length;
          RowSums previous = load_sums (batch, tile->slot, first - 1, corners, kept);
          RowSums current = load_sums (batch, tile->slot, first, corners, kept);
          Vector cells[LONG_BAND], sums[4][LONG_BAND];

#pragma GCC unroll 16
          for (int i = 0; i < length; i++)
            {
              RowSums next = load_sums (batch, tile->slot, first + i + 1, corners, kept);
              Sum low = add (above (previous.top.ones, current.top.ones), current.middle.ones,
                             below (current.bottom.ones, next.bottom.ones));
              Sum high = add (above (previous.top.twos, current.top.twos), current.middle.twos,
                              below (current.bottom.twos, next.bottom.twos));

              cells[i] = is_life ? apply_life (low, high, current.centre)
                                 : apply_sums (results, low, high, current.centre);
              sums[0][i] = current.centre;
              sums[1][i] = low.ones;
              sums[2][i] = low.twos ^ high.ones;
              sums[3][i] = (low.twos & high.ones) ^ high.twos;
              previous = current;
              current = next;
            }

          for (int i = 0; kept != NULL && i < circuit->n_exceptions; i++)
            apply_exception (&circuit->exceptions[i], &kept->rows[0][first * LANES], sums, cells);
          store_band (batch, tile, first, length, cells, &changes);
          rows &= ~get_band_rows (first, length);
        }
      finish_tile (tile, changes);
    }
}

INLINE void
load_band (const RgBatch *batch, int slot, int first, Vector cells[][LONG_BAND])
{
  Rows previous = load_rows (batch, slot, first - 1);
  Rows current = load_rows (batch, slot, first);

#pragma GCC unroll 4
  for (int i = 0; i < LONG_BAND; i++)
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
run_gates (const RgCircuit *circuit, Vector wires[][LONG_BAND])
{
  for (int n = 0, n_gates = circuit->n_gates; n < n_gates;)
    {
      int cell = circuit->gates[n].select;
      Vector select[LONG_BAND];

#pragma GCC unroll 16
      for (int i = 0; i < LONG_BAND; i++)
        select[i] = wires[cell][i];

      for (; n < n_gates && circuit->gates[n].select == cell; n++)
        {
          const Vector *if_dead = wires[circuit->gates[n].if_dead];
          const Vector *if_live = wires[circuit->gates[n].if_live];

#pragma GCC unroll 16
          for (int i = 0; i < LONG_BAND; i++)
            wires[RG_WIRE_GATES + n][i] = choose (select[i], if_dead[i], if_live[i]);
        }
    }
}

INLINE void
step_by_gates (const RgBatch *batch)
{
  Vector wires[RG_WIRE_GATES + RG_MAX_GATES][LONG_BAND];

  for (int i = 0; i < LONG_BAND; i++)
    {
      wires[RG_WIRE_DEAD][i] = (Vector){ 0 };
      wires[RG_WIRE_LIVE][i] = ~(Vector){ 0 };
    }

  for (guint n = 0; n < batch->n_tiles; n++)
    {
      RgStepperTile *tile = batch->tiles[n];
      Changes changes = { 0 };

      for (int first = 0; first < N_VECTORS; first += LONG_BAND)
        if ((batch->active_rows[tile->slot] & get_band_rows (first, LONG_BAND)) != 0)
          {
            load_band (batch, tile->slot, first, &wires[RG_WIRE_CELLS]);
            run_gates (batch->circuit, wires);
            store_band (batch, tile, first, LONG_BAND, wires[batch->circuit->output], &changes);
          }
      finish_tile (tile, changes);
    }
}

/* @batch is a copy, so that the compiler knows that storing cells does not change it. */
INLINE void
step_batch (RgBatch batch)
{
  const RgCircuit *circuit = batch.circuit;
  gboolean is_life = circuit->sums[0] == LIFE_SUMS_IF_DEAD && circuit->sums[1] == LIFE_SUMS_IF_LIVE;
  RgKeptRows kept;

  if (circuit->summed == 0)
    step_by_gates (&batch);
  else if (circuit->summed != ALL_NINE)
    step_by_sum (&batch, circuit->summed, FALSE, SHORT_BAND, NULL);
  else if (circuit->n_exceptions > 0 && is_life)
    step_by_sum (&batch, ALL_NINE, TRUE, SHORT_BAND, &kept);
  else if (circuit->n_exceptions > 0)
    step_by_sum (&batch, ALL_NINE, FALSE, SHORT_BAND, &kept);
  else if (is_life)
    step_by_sum (&batch, ALL_NINE, TRUE, LONG_BAND, NULL);
  else
    step_by_sum (&batch, ALL_NINE, FALSE, SHORT_BAND, NULL);
}
