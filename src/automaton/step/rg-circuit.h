/* A rule as logic gates, which work on every bit of a word or a vector at once. */

#pragma once

#include "automaton/rule/rg-rule.h"
#include "grid/rg-tile.h"

G_BEGIN_DECLS

/* The most that a function of nine bits can need: 2 + 12 + 64 + 32 + 16 + 8 + 4 + 2 + 1. */
#define RG_MAX_GATES 141

enum
{
  RG_WIRE_DEAD,
  RG_WIRE_LIVE,
  RG_WIRE_CELLS, /* the nine of the neighbourhood, in order */
  RG_WIRE_GATES = RG_WIRE_CELLS + 9,
};

/* A multiplexer. Each member is a wire. */
typedef struct
{
  guint8 select;
  guint8 if_dead;
  guint8 if_live;
} RgGate;

/* Of the 70 ways to have four live neighbours, at most half go against the majority. */
#define RG_MAX_EXCEPTION_CELLS (35 * 4)

/* Seven counts of neighbours can be had in several ways, around a live or a dead cell. */
#define RG_MAX_EXCEPTIONS (7 * 2)

/* The rows of a tile, moved a cell right, unmoved, and moved a cell left, with a margin above and
 * below. It has room for the widest vectors. */
#define RG_KEPT_MARGIN 8
#define RG_KEPT_LENGTH (RG_TILE_SIDE + 2 * RG_KEPT_MARGIN)

typedef struct
{
  _Alignas(64) guint64 rows[3][RG_KEPT_LENGTH];
} RgKeptRows;

/* The neighbourhoods with one centre and one sum for which the rule does not do as it does for most
 * of them. The sum being known, each is told by its live neighbours, or by its dead ones if those
 * are fewer. */
typedef struct
{
  guint64 others[4]; /* the opposite of the centre, then of the sum's low bits, in every bit */
  gboolean lists_dead;
  int length; /* the cells of each neighbourhood */
  int n_cells;
  guint8 cells[RG_MAX_EXCEPTION_CELLS]; /* each as its place in RgKeptRows */
} RgException;

typedef struct
{
  /* A rule that is outer totalistic, or nearly so, has no gates: .summed is its neighbourhood with
   * the centre, and bit n of sums[centre] is the result for a sum of n, but for the exceptions. */
  guint summed;
  guint sums[2];
  int n_exceptions;
  RgException exceptions[RG_MAX_EXCEPTIONS];

  int n_gates;
  RgGate gates[RG_MAX_GATES];
  int output; /* a wire */
} RgCircuit;

/* @rule must be able to run. */
void rg_circuit_init (RgCircuit *self, const RgRule *rule);

G_END_DECLS
