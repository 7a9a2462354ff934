/* Part of rg-stepper-body.h: the rules that go by the sum of a neighbourhood, or nearly so. */

#pragma once

#include "automaton/step/rg-stepper-vector.h"

/* An exception with no more cells than this is quicker to match than to rule out. */
#define FEW_CELLS 4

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

INLINE Sum
add (Vector a, Vector b, Vector c)
{
  return (Sum){ a ^ b ^ c, choose (a ^ b, a, c) };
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
