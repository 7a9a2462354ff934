/* Where a board's cells lie in a picture. The lines need not be on whole pixels, nor quite evenly
 * spaced, since toolkits hand spare pixels to the first few columns. */

#pragma once

#include "screenshot/rg-periods.h"

G_BEGIN_DECLS

#define RG_LATTICE_MAX_SIDE 200

/* The lines that cross one axis, in pixels: one more than there are cells. */
typedef struct
{
  int n_cells;
  double lines[RG_LATTICE_MAX_SIDE + 1];
} RgRuler;

typedef struct
{
  RgRuler rulers[RG_N_AXES];
} RgLattice;

RgRuler rg_ruler_make_even (double start, double end, int n_cells);

static inline double
rg_ruler_get_end (const RgRuler *self)
{
  return self->lines[self->n_cells];
}

static inline double
rg_ruler_get_pitch (const RgRuler *self)
{
  return (rg_ruler_get_end (self) - self->lines[0]) / self->n_cells;
}

/* The cell at @place, or -1. */
int rg_ruler_find (const RgRuler *self, double place);

/* Drops the last cell, or else the first. */
void rg_ruler_trim (RgRuler *self, gboolean at_end);

/* Starts in the middle of @period, and adds rows and columns for as long as their lines are there.
 * Returns FALSE if there are none to start from. */
gboolean rg_lattice_grow (RgLattice *self, const RgEdges *edges, const RgPeriod *period);

/* Moves the lines onto the edges nearby, if there are any. */
void rg_lattice_snap (RgLattice *self, const RgEdges *edges);

/* Whether the lines go on past a side, as they do where a board is partly out of sight. */
gboolean rg_lattice_continues (const RgLattice *self, const RgEdges *edges);

/* Whether a side is so near the picture's edge that rg_lattice_continues() cannot tell. */
gboolean rg_lattice_reaches_edge (const RgLattice *self, const RgEdges *edges);

G_END_DECLS
