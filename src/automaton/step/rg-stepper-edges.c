/* Bounded grids. A step writes only the cells that exist, which is all that a plane needs. A torus
 * also keeps a ring of ghost cells around it, each a copy of the cell that it stands for. */

#include "config.h"

#include "automaton/step/rg-stepper-private.h"
#include "grid/rg-bits.h"

/* With a shift, the copy of a corner may be two turns away. */
#define MAX_TURNS 2

RgStepperEdge *
rg_stepper_edge_new (const RgTopology *topology, int tile_x, int tile_y)
{
  RgRect tile = rg_rect_from_tiles ((RgRect){ tile_x, tile_y, 1, 1 });
  RgRect box = rg_topology_get_box (topology);
  RgRect inside = rg_rect_intersect (box, tile);
  RgStepperEdge *edge;

  if (!rg_topology_is_bounded (topology) || rg_rect_covers (box, rg_rect_grow (tile, 1)))
    return NULL;

  edge = g_aligned_alloc0 (1, sizeof *edge, RG_STEPPER_TILE_ALIGNMENT);
  for (int y = inside.y; y < rg_rect_bottom (inside); y++)
    edge->inside[y - tile.y] = rg_bits_below (inside.width) << (inside.x - tile.x);

  return edge;
}

RgRect
rg_stepper_spread (const RgTopology *topology, RgRect box)
{
  RgRect whole = rg_topology_get_box (topology);
  RgRect next = rg_rect_grow (box, 1);
  gboolean wraps_x =
      topology->width > 0 && (next.x < whole.x || rg_rect_right (next) > rg_rect_right (whole));
  gboolean wraps_y =
      topology->height > 0 && (next.y < whole.y || rg_rect_bottom (next) > rg_rect_bottom (whole));

  if (rg_rect_is_empty (box))
    return box;
  if (!rg_topology_is_bounded (topology))
    return next;

  if (topology->surface == RG_SURFACE_TORUS && (wraps_x || (wraps_y && topology->shift.x != 0)))
    next = (RgRect){ whole.x, next.y, whole.width, next.height };
  if (topology->surface == RG_SURFACE_TORUS && (wraps_y || (wraps_x && topology->shift.y != 0)))
    next = (RgRect){ next.x, whole.y, next.width, whole.height };

  return rg_rect_intersect (next, whole);
}

static void
set_ghost (RgStepper *self, RgPoint ghost, gboolean live)
{
  const RgStepperTile *tile =
      rg_stepper_get_tile (self, ghost.x >> RG_TILE_SHIFT, ghost.y >> RG_TILE_SHIFT);

  if (rg_bits_get (&tile->rows[rg_stepper_get_phase (self)][ghost.y & RG_TILE_MASK],
                   ghost.x & RG_TILE_MASK) != live)
    rg_stepper_toggle (self, ghost);
}

/* The ghosts of a cell are those of its copies on the plane that touch the grid. */
static void
copy_cell (RgStepper *self, RgPoint cell, gboolean live)
{
  const RgTopology *torus = &self->topology;
  RgRect ring = rg_rect_grow (rg_topology_get_box (torus), 1);
  int max_across = torus->width == 0 ? 0 : torus->shift.x != 0 ? MAX_TURNS : 1;
  int max_down = torus->height == 0 ? 0 : torus->shift.y != 0 ? MAX_TURNS : 1;

  for (gint64 down = -max_down; down <= max_down; down++)
    for (gint64 across = -max_across; across <= max_across; across++)
      {
        gint64 x = cell.x + across * torus->width - down * torus->shift.x;
        gint64 y = cell.y + down * torus->height - across * torus->shift.y;

        if ((across != 0 || down != 0) && x >= ring.x && x < rg_rect_right (ring) && y >= ring.y &&
            y < rg_rect_bottom (ring))
          set_ghost (self, (RgPoint){ (int) x, (int) y }, live);
      }
}

/* Copies those cells of @tile on one @side of the grid that differ from @copied. */
static void
copy_side (RgStepper *self, const RgStepperTile *tile, RgRect side, guint64 *copied)
{
  const guint64 *rows = tile->rows[rg_stepper_get_phase (self)];
  RgRect part =
      rg_rect_intersect (side, rg_rect_from_tiles ((RgRect){ tile->tile_x, tile->tile_y, 1, 1 }));
  int x = part.x & RG_TILE_MASK, y = part.y & RG_TILE_MASK;
  guint64 cells = 0;

  for (int i = 0; i < part.height; i++)
    cells |= (rows[y + i] >> x & rg_bits_below (part.width)) << i;

  for (guint64 changed = cells ^ *copied; changed != 0; changed &= changed - 1)
    {
      int i = __builtin_ctzll (changed);

      copy_cell (
          self, part.height > 1 ? (RgPoint){ part.x, part.y + i } : (RgPoint){ part.x + i, part.y },
          rg_bits_get (&cells, i));
    }

  *copied = cells;
}

void
rg_stepper_join_edges (RgStepper *self)
{
  RgRect box = rg_topology_get_box (&self->topology);
  const RgRect sides[] = {
    { box.x, box.y, box.width, 1 },
    { box.x, rg_rect_bottom (box) - 1, box.width, 1 },
    { box.x, box.y, 1, box.height },
    { rg_rect_right (box) - 1, box.y, 1, box.height },
  };

  /* The list grows meanwhile, by tiles in which only ghosts have changed. */
  for (guint i = 0, n_changed = self->changed.length; i < n_changed; i++)
    {
      const RgStepperTile *tile = self->changed.items[i];

      for (gsize side = 0; tile->edge != NULL && side < G_N_ELEMENTS (sides); side++)
        copy_side (self, tile, sides[side], &tile->edge->copied[rg_stepper_get_phase (self)][side]);
    }
}
