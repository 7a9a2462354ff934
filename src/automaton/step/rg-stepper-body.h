/* Steps tiles by bit slicing, a vector of rows at a time. It is compiled once for each width of
 * vector, by a file that first defines:
 *
 *   LANES          the rows in a vector
 *   LANES_ABOVE    for two vectors end to end, the lanes one row above those of the second
 *   LANES_BELOW    likewise, those one row below the first
 *   TARGET         the instructions that may be used
 */

#pragma once

#include "automaton/step/rg-stepper-sums.h"

#define ALL_NINE (RG_N_NEIGHBOURHOODS - 1)
#define LIFE_SUMS_IF_DEAD (1U << 3)
#define LIFE_SUMS_IF_LIVE (1U << 3 | 1U << 4)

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
