#include "config.h"

#include "automaton/ancestor/rg-orbit.h"

#include "grid/rg-grid-list.h"
#include "grid/rg-grid-ops.h"

#define IDENTITY (1U << 0)
#define MIRROR_X (1U << RG_ISOMETRY_MIRROR_X)
#define MIRROR_Y (1U << RG_ISOMETRY_MIRROR_Y)
#define HALF_TURN (1U << (RG_ISOMETRY_MIRROR_X | RG_ISOMETRY_MIRROR_Y))

/* The same isometries, each followed by a transposition. */
#define TRANSPOSED(isometries) ((isometries) << RG_ISOMETRY_TRANSPOSE)

RgPoint
rg_isometry_apply (RgIsometry isometry, RgPoint point)
{
  int x = isometry & RG_ISOMETRY_MIRROR_X ? -point.x : point.x;
  int y = isometry & RG_ISOMETRY_MIRROR_Y ? -point.y : point.y;

  return isometry & RG_ISOMETRY_TRANSPOSE ? (RgPoint){ y, x } : (RgPoint){ x, y };
}

guint
rg_isometry_apply_to_neighbourhood (RgIsometry isometry, guint cells)
{
  guint moved = 0;

  for (; cells != 0; cells &= cells - 1)
    {
      int bit = __builtin_ctz (cells);
      RgPoint to = rg_isometry_apply (isometry, (RgPoint){ bit % 3 - 1, bit / 3 - 1 });

      moved |= RG_NEIGHBOUR (to.x, to.y);
    }

  return moved;
}

RgOrbits
rg_orbits_init (const RgTopology *topology, RgSymmetry symmetry, RgRect box)
{
  static const guint groups[RG_N_SYMMETRIES] = {
    [RG_SYMMETRY_LEFT_RIGHT] = MIRROR_X,
    [RG_SYMMETRY_TOP_BOTTOM] = MIRROR_Y,
    [RG_SYMMETRY_BOTH] = MIRROR_X | MIRROR_Y | HALF_TURN,
    [RG_SYMMETRY_HALF_TURN] = HALF_TURN,
    [RG_SYMMETRY_QUARTER_TURN] = HALF_TURN | TRANSPOSED (MIRROR_X | MIRROR_Y),
    [RG_SYMMETRY_DIAGONAL] = TRANSPOSED (IDENTITY),
    [RG_SYMMETRY_FULL] = (1U << RG_N_ISOMETRIES) - 1,
  };

  return (RgOrbits){ *topology,
                     IDENTITY | groups[symmetry],
                     { 2 * box.x + box.width - 1, 2 * box.y + box.height - 1 } };
}

static RgPoint
get_image (const RgOrbits *self, RgIsometry isometry, RgPoint cell)
{
  RgPoint half = { self->centre.x >> 1, self->centre.y >> 1 };
  RgPoint odd = { self->centre.x & 1, self->centre.y & 1 };
  RgPoint to = rg_isometry_apply (
      isometry, (RgPoint){ 2 * (cell.x - half.x) - odd.x, 2 * (cell.y - half.y) - odd.y });

  return (RgPoint){ half.x + (to.x + odd.x) / 2, half.y + (to.y + odd.y) / 2 };
}

gboolean
rg_orbits_fit_surface (const RgOrbits *self)
{
  const RgTopology *topology = &self->topology;
  gboolean is_plane = topology->surface == RG_SURFACE_PLANE;
  RgRect box = rg_topology_get_box (topology);
  gboolean centred_x =
      !is_plane || topology->width == 0 || self->centre.x == 2 * box.x + box.width - 1;
  gboolean centred_y =
      !is_plane || topology->height == 0 || self->centre.y == 2 * box.y + box.height - 1;

  if (self->isometries >= TRANSPOSED (IDENTITY) &&
      (topology->width != topology->height || (self->centre.x ^ self->centre.y) & 1 ||
       (is_plane && self->centre.x != self->centre.y)))
    return FALSE;
  if (self->isometries & ~(IDENTITY | HALF_TURN) &&
      (topology->shift.x != 0 || topology->shift.y != 0))
    return FALSE;

  return (centred_x || !(self->isometries & (MIRROR_X | HALF_TURN))) &&
         (centred_y || !(self->isometries & (MIRROR_Y | HALF_TURN)));
}

gboolean
rg_orbits_fit_rule (const RgOrbits *self, const RgRule *rule)
{
  const guint8 *table = rg_rule_get_table (rule);

  for (guint rest = self->isometries & ~IDENTITY; rest != 0; rest &= rest - 1)
    for (guint cells = 0; cells < RG_N_NEIGHBOURHOODS; cells++)
      if (table[cells] != table[rg_isometry_apply_to_neighbourhood (__builtin_ctz (rest), cells)])
        return FALSE;

  return TRUE;
}

static gboolean
precedes (RgPoint a, RgPoint b)
{
  return a.y < b.y || (a.y == b.y && a.x < b.x);
}

/* The first of the images of @cell under the isometries other than the identity. */
static RgPoint
find_first_image (const RgOrbits *self, RgPoint cell)
{
  RgPoint first = { G_MAXINT, G_MAXINT };

  for (guint rest = self->isometries & ~IDENTITY; rest != 0; rest &= rest - 1)
    {
      RgPoint image = get_image (self, __builtin_ctz (rest), cell);

      if (rg_topology_wrap (&self->topology, &image) && precedes (image, first))
        first = image;
    }

  return first;
}

gboolean
rg_orbits_find_first (const RgOrbits *self, RgPoint *cell)
{
  RgPoint image;

  if (!rg_topology_wrap (&self->topology, cell))
    return FALSE;

  image = find_first_image (self, *cell);
  if (precedes (image, *cell))
    *cell = image;

  return TRUE;
}

gboolean
rg_orbits_is_interior (const RgOrbits *self, RgPoint cell)
{
  for (int i = 0; rg_orbits_are_symmetric (self) && i < 9; i++)
    {
      RgPoint near = { cell.x + i % 3 - 1, cell.y + i / 3 - 1 };

      if (rg_topology_wrap (&self->topology, &near) &&
          !precedes (near, find_first_image (self, near)))
        return FALSE;
    }

  return TRUE;
}

static void
paint_orbit (const RgOrbits *self, RgGridBuilder *builder, RgPoint cell)
{
  for (guint rest = self->isometries; rest != 0; rest &= rest - 1)
    {
      RgPoint image = get_image (self, __builtin_ctz (rest), cell);

      if (rg_topology_wrap (&self->topology, &image))
        rg_grid_builder_paint_cell (builder, RG_INK_SET, image.x, image.y);
    }
}

RgGrid *
rg_orbits_complete (const RgOrbits *self, const RgGrid *cells)
{
  g_autoptr (RgGridBuilder) builder = NULL;
  g_autoptr (GArray) list = NULL;

  if (!rg_orbits_are_symmetric (self) &&
      rg_rect_covers (rg_topology_get_box (&self->topology), rg_grid_get_bounds (cells)))
    return rg_grid_ref (cells);

  builder = rg_grid_builder_new (NULL);
  list = rg_grid_list_cells (cells);
  for (guint i = 0; i < list->len; i++)
    paint_orbit (self, builder, g_array_index (list, RgPoint, i));

  return rg_grid_builder_end (builder);
}
