/* The stepper's tiles: where they lie, which of them are active, and the box of their cells. */

#include "config.h"

#include "automaton/step/rg-stepper-private.h"
#include "grid/rg-bits.h"

#include <string.h>

/* One ring of tiles around the reserved box may become active, and they read a second ring. */
#define MAP_BORDER 2

/* Fills the slots that have no tile, and is only read. */
static RgStepperTile empty_tile;

static int
get_slot (const RgStepper *self, int tile_x, int tile_y)
{
  return (tile_y - self->map_box.y) * self->map_box.width + (tile_x - self->map_box.x);
}

static RgStepperTile *
add_tile (RgStepper *self, int slot)
{
  RgStepperTile *tile = g_aligned_alloc0 (1, sizeof (RgStepperTile), RG_STEPPER_TILE_ALIGNMENT);

  tile->tile_x = self->map_box.x + slot % self->map_box.width;
  tile->tile_y = self->map_box.y + slot / self->map_box.width;
  tile->slot = slot;
  tile->edge = rg_stepper_edge_new (&self->topology, tile->tile_x, tile->tile_y);
  g_ptr_array_add (self->tiles, tile);

  return self->map[slot] = tile;
}

void
rg_stepper_tile_free (gpointer tile)
{
  g_aligned_free (((RgStepperTile *) tile)->edge);
  g_aligned_free (tile);
}

static inline RgStepperTile *
get_tile_at (RgStepper *self, int slot)
{
  return G_LIKELY (self->map[slot] != &empty_tile) ? self->map[slot] : add_tile (self, slot);
}

RgStepperTile *
rg_stepper_get_tile (RgStepper *self, int tile_x, int tile_y)
{
  return get_tile_at (self, get_slot (self, tile_x, tile_y));
}

void
rg_stepper_touch (RgStepper *self, RgStepperTile *tile, guint touched, guint64 rows)
{
  if (tile->touched == 0)
    self->changed.items[self->changed.length++] = tile;
  tile->touched |= touched;
  for (int i = 0; i < 3; i++)
    tile->touched_rows[i] |= rows;
}

RgStepperTile *
rg_stepper_toggle (RgStepper *self, RgPoint cell)
{
  RgStepperTile *tile =
      rg_stepper_get_tile (self, cell.x >> RG_TILE_SHIFT, cell.y >> RG_TILE_SHIFT);
  guint64 bit = G_GUINT64_CONSTANT (1) << (cell.x & RG_TILE_MASK);
  int row = cell.y & RG_TILE_MASK;

  tile->rows[rg_stepper_get_phase (self)][row] ^= bit;
  rg_stepper_touch (
      self, tile, rg_stepper_find_touched (bit, row == 0 ? bit : 0, row == RG_TILE_MASK ? bit : 0),
      rg_bits_below (row + 2) & ~rg_bits_below (row - 1));
  return tile;
}

void
rg_stepper_activate (RgStepper *self)
{
  const guint64 last = G_GUINT64_CONSTANT (1) << RG_TILE_MASK;
  guint64 *active_rows = self->active_rows;
  RgTileList active = { self->active.items, 0 };
  int offsets[9];

  for (int i = 0; i < 9; i++)
    offsets[i] = (i / 3 - 1) * self->map_box.width + i % 3 - 1;

  for (guint i = 0; i < self->changed.length; i++)
    {
      RgStepperTile *tile = self->changed.items[i];
      const guint64 rows[] = {
        last, last, last, tile->touched_rows[0], tile->touched_rows[1], tile->touched_rows[2],
        1,    1,    1
      };

      for (guint touched = tile->touched; touched != 0; touched &= touched - 1)
        {
          guint neighbour = __builtin_ctz (touched);
          int slot = tile->slot + offsets[neighbour];

          active.items[active.length] = get_tile_at (self, slot);
          active.length += active_rows[slot] == 0;
          active_rows[slot] |= rows[neighbour];
        }
      tile->touched = 0;
      memset (tile->touched_rows, 0, sizeof tile->touched_rows);
    }

  self->active = active;
  self->changed.length = 0;
}

/* Frees the tiles that stay empty, as behind a spaceship. Returns the box of the rest, in tiles. */
static RgRect
drop_empty_tiles (RgStepper *self)
{
  RgRect span = { 0 };

  for (guint i = self->tiles->len; i-- > 0;)
    {
      const RgStepperTile *tile = self->tiles->pdata[i];

      if (tile->touched != 0 || rg_tile_merge_rows (tile->rows[0]) != 0 ||
          rg_tile_merge_rows (tile->rows[1]) != 0)
        span = rg_rect_union (span, (RgRect){ tile->tile_x, tile->tile_y, 1, 1 });
      else
        g_ptr_array_remove_index_fast (self->tiles, i);
    }

  return span;
}

/* The cells just around @box are written to on a torus. */
static RgRect
get_needed_tiles (RgRect box)
{
  return rg_rect_grow (rg_rect_to_tiles (rg_rect_grow (box, 1)), MAP_BORDER);
}

gboolean
rg_stepper_has_room (const RgStepper *self, RgRect box)
{
  return rg_rect_covers (self->map_box, get_needed_tiles (box));
}

void
rg_stepper_reserve (RgStepper *self, RgRect box)
{
  gsize n_slots;

  if (rg_stepper_has_room (self, box))
    return;

  self->map_box =
      rg_rect_grow (rg_rect_union (get_needed_tiles (box), drop_empty_tiles (self)), MAP_BORDER);
  n_slots = rg_rect_area (self->map_box);
  self->map = g_renew (RgStepperTile *, self->map, n_slots);
  g_free (self->active_rows);
  self->active_rows = g_new0 (guint64, n_slots);

  /* A tile that a step left unchanged is listed again if it is edited. */
  self->active.items = g_renew (RgStepperTile *, self->active.items, 2 * n_slots);
  self->changed.items = g_renew (RgStepperTile *, self->changed.items, 2 * n_slots);
  self->changed.length = 0;

  for (gsize slot = 0; slot < n_slots; slot++)
    self->map[slot] = &empty_tile;
  for (guint i = 0; i < self->tiles->len; i++)
    {
      RgStepperTile *tile = self->tiles->pdata[i];

      tile->slot = get_slot (self, tile->tile_x, tile->tile_y);
      self->map[tile->slot] = tile;
      if (tile->touched != 0)
        self->changed.items[self->changed.length++] = tile;
    }
}

void
rg_stepper_merge_tile (const RgStepper *self, const RgStepperTile *tile, guint64 *restrict rows)
{
  const guint64 *cells = tile->rows[rg_stepper_get_phase (self)];

  if (tile->edge != NULL)
    for (int y = 0; y < RG_TILE_SIDE; y++)
      rows[y] |= cells[y] & tile->edge->inside[y];
  else
    for (int y = 0; y < RG_TILE_SIDE; y++)
      rows[y] |= cells[y];
}

/* Lays the tiles of a row or column on top of each other, and measures that. */
static RgRect
measure_line (const RgStepper *self, RgRect line)
{
  guint64 rows[RG_TILE_SIDE] = { 0 };

  for (int y = line.y; y < rg_rect_bottom (line); y++)
    for (int x = line.x; x < rg_rect_right (line); x++)
      if (self->map[get_slot (self, x, y)] != &empty_tile)
        rg_stepper_merge_tile (self, self->map[get_slot (self, x, y)], rows);

  return rg_tile_measure_rows (rows);
}

/* Moves @line, a side of the box @tiles, inwards until it holds a live cell. Returns the box of its
 * cells as if they all lay in its first tile, or an empty one if it crosses @tiles in vain. */
static RgRect
find_side (const RgStepper *self, RgRect tiles, RgRect line, int dx, int dy)
{
  for (; rg_rect_contains (tiles, line.x, line.y); line.x += dx, line.y += dy)
    {
      RgRect live = measure_line (self, line);

      if (!rg_rect_is_empty (live))
        return (RgRect){ line.x * RG_TILE_SIDE + live.x, line.y * RG_TILE_SIDE + live.y, live.width,
                         live.height };
    }

  return (RgRect){ 0 };
}

RgRect
rg_stepper_measure (RgStepper *self)
{
  RgRect tiles, top, bottom, left, right;

  if (self->is_measured || rg_rect_is_empty (self->extent))
    return self->extent;

  self->is_measured = TRUE;
  tiles = rg_rect_to_tiles (self->extent);
  top = find_side (self, tiles, (RgRect){ tiles.x, tiles.y, tiles.width, 1 }, 0, 1);
  if (rg_rect_is_empty (top))
    return self->extent = top;

  bottom = find_side (self, tiles, (RgRect){ tiles.x, rg_rect_bottom (tiles) - 1, tiles.width, 1 },
                      0, -1);
  left = find_side (self, tiles, (RgRect){ tiles.x, tiles.y, 1, tiles.height }, 1, 0);
  right = find_side (self, tiles, (RgRect){ rg_rect_right (tiles) - 1, tiles.y, 1, tiles.height },
                     -1, 0);

  self->extent =
      (RgRect){ left.x, top.y, rg_rect_right (right) - left.x, rg_rect_bottom (bottom) - top.y };
  return self->extent;
}
