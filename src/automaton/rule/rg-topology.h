/* The surface on which a rule runs: the unbounded plane, or one of Golly's bounded grids. A grid
 * lies where Golly puts it, with its top left cell at (-width / 2, -height / 2). */

#pragma once

#include "grid/rg-rect.h"

G_BEGIN_DECLS

typedef enum
{
  RG_SURFACE_UNBOUNDED,
  RG_SURFACE_PLANE, /* the cells beyond its edges are always dead */
  RG_SURFACE_TORUS, /* opposite edges are joined */
} RgSurface;

/* All zero for the unbounded plane. */
typedef struct
{
  RgSurface surface;
  int width; /* a side of 0 is endless, which makes a strip or a tube */
  int height;

  /* On a torus with two sides, one of these may be set. To leave by the bottom is to come back
   * shift.x further right, and to leave by the right is to come back shift.y further down. */
  RgPoint shift;
} RgTopology;

static inline gboolean
rg_topology_is_bounded (const RgTopology *self)
{
  return self->surface != RG_SURFACE_UNBOUNDED;
}

/* The cells that exist. An endless side reaches RG_MAX_COORDINATE both ways, so intersect the box
 * with another before you grow it or walk over it. */
RgRect rg_topology_get_box (const RgTopology *self);

/* Moves @cell, which may lie anywhere, to the cell of the box that it stands for. Returns FALSE if
 * it lies beyond the edge of a plane. */
gboolean rg_topology_wrap (const RgTopology *self, RgPoint *cell);

/* Fails with RG_ERROR_INVALID, naming the grid's size, unless all of @cells exist. */
gboolean rg_topology_check_covers (const RgTopology *self, RgRect cells, GError **error);

G_END_DECLS
