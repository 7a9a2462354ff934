/* A symmetry about a centre, and the orbits into which it groups the cells of a surface. A search
 * has one unknown for each orbit. */

#pragma once

#include "automaton/rule/rg-pins.h"
#include "automaton/rule/rg-rule.h"

G_BEGIN_DECLS

/* One of the eight isometries of a square: an OR of these, applied in this order. */
typedef enum
{
  RG_ISOMETRY_MIRROR_X = 1 << 0,
  RG_ISOMETRY_MIRROR_Y = 1 << 1,
  RG_ISOMETRY_TRANSPOSE = 1 << 2,
} RgIsometry;

#define RG_N_ISOMETRIES 8

typedef struct
{
  RgTopology topology;
  guint isometries; /* a bit for each, the identity included */
  RgPoint centre;   /* doubled, as it may lie between cells */
} RgOrbits;

/* Applies @isometry about the origin. */
RgPoint rg_isometry_apply (RgIsometry isometry, RgPoint point);
guint rg_isometry_apply_to_neighbourhood (RgIsometry isometry, guint cells);

/* The symmetry is about the centre of @box. */
RgOrbits rg_orbits_init (const RgTopology *topology, RgSymmetry symmetry, RgRect box);

static inline gboolean
rg_orbits_are_symmetric (const RgOrbits *self)
{
  return self->isometries != 1;
}

/* Whether the symmetry takes cells to cells, and the surface to itself. */
gboolean rg_orbits_fit_surface (const RgOrbits *self);
gboolean rg_orbits_fit_rule (const RgOrbits *self, const RgRule *rule);

/* Moves @cell, which may lie anywhere, to the first cell of its orbit in reading order. Returns
 * FALSE if it lies beyond the edge of a plane. */
gboolean rg_orbits_find_first (const RgOrbits *self, RgPoint *cell);

/* Whether @cell and its neighbours come before all their images. Such cells can be changed
 * together, since none shares a neighbourhood with an image of another. */
gboolean rg_orbits_is_interior (const RgOrbits *self, RgPoint cell);

/* The whole orbits of @cells, which may lie anywhere. The caller owns the grid. */
RgGrid *rg_orbits_complete (const RgOrbits *self, const RgGrid *cells);

G_END_DECLS
