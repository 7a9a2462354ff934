#include "config.h"

#include "grid/rg-grid-ops.h"

#include "grid/rg-bitmap.h"
#include "grid/rg-bits.h"

#include <math.h>

RgGrid *
rg_grid_paint (const RgGrid *self, RgInk ink, const RgGrid *brush)
{
  g_autoptr (RgGridBuilder) builder = rg_grid_builder_new (self);

  rg_grid_builder_paint_grid (builder, ink, brush, 0, 0);
  return rg_grid_builder_end (builder);
}

RgGrid *
rg_grid_paint_rect (const RgGrid *self, RgInk ink, RgRect rect)
{
  g_autoptr (RgGridBuilder) builder = rg_grid_builder_new (self);

  if (ink == RG_INK_CLEAR)
    rect = rg_rect_intersect (rect, rg_grid_get_bounds (self));

  rg_grid_builder_paint_rect (builder, ink, rect);
  return rg_grid_builder_end (builder);
}

RgGrid *
rg_grid_translate (const RgGrid *self, int dx, int dy)
{
  g_autoptr (RgGridBuilder) builder = rg_grid_builder_new (NULL);

  rg_grid_builder_paint_grid (builder, RG_INK_SET, self, dx, dy);
  return rg_grid_builder_end (builder);
}

RgGrid *
rg_grid_crop (const RgGrid *self, RgRect rect)
{
  g_autoptr (RgGridBuilder) builder = rg_grid_builder_new (NULL);
  RgGridIter iter;

  rg_grid_iter_init (&iter, self);
  while (rg_grid_iter_next (&iter))
    {
      RgRect whole = rg_rect_from_tiles ((RgRect){ iter.tile_x, iter.tile_y, 1, 1 });
      RgRect kept = rg_rect_intersect (whole, rect);

      if (rg_rect_equal (kept, whole))
        {
          rg_grid_builder_paint_tile (builder, RG_INK_SET, iter.tile_x, iter.tile_y, iter.tile);
          continue;
        }

      for (int y = kept.y; y < rg_rect_bottom (kept); y++)
        {
          guint64 word = iter.tile->rows[y - whole.y] >> (kept.x - whole.x);

          rg_grid_builder_paint_row (builder, RG_INK_SET, kept.x, y, kept.width, &word);
        }
    }

  return rg_grid_builder_end (builder);
}

/* The bits whose index has bit @level clear: 0x5555…, 0x3333…, 0x0f0f… and so on. */
static inline guint64
lower_halves (int level)
{
  return G_MAXUINT64 / ((G_GUINT64_CONSTANT (1) << (1 << level)) + 1);
}

static void
mirror_tile_x (RgTile *tile)
{
  for (int level = 0; level < RG_TILE_SHIFT; level++)
    {
      guint64 mask = lower_halves (level);
      int span = 1 << level;

      for (int y = 0; y < RG_TILE_SIDE; y++)
        tile->rows[y] = (tile->rows[y] & mask) << span | (tile->rows[y] >> span & mask);
    }
}

static void
mirror_tile_y (RgTile *tile)
{
  for (int y = 0; y < RG_TILE_SIDE / 2; y++)
    {
      guint64 row = tile->rows[y];

      tile->rows[y] = tile->rows[RG_TILE_MASK - y];
      tile->rows[RG_TILE_MASK - y] = row;
    }
}

/* Swaps the two off-diagonal quarters of every square, at each size of square. */
static void
transpose_tile (RgTile *tile)
{
  for (int level = 0; level < RG_TILE_SHIFT; level++)
    {
      guint64 mask = lower_halves (level);
      int span = 1 << level;

      for (int y = 0; y < RG_TILE_SIDE; y = (y + span + 1) & ~span)
        {
          guint64 difference = (tile->rows[y] >> span ^ tile->rows[y + span]) & mask;

          tile->rows[y] ^= difference << span;
          tile->rows[y + span] ^= difference;
        }
    }
}

RgRect
rg_rect_turn (RgRect box, RgTurn turn)
{
  if (turn == RG_TURN_LEFT || turn == RG_TURN_RIGHT)
    return (RgRect){ box.x, box.y, box.height, box.width };

  return box;
}

RgGrid *
rg_grid_transpose (const RgGrid *self)
{
  g_autoptr (RgGridBuilder) builder = rg_grid_builder_new (NULL);
  RgGridIter iter;

  rg_grid_iter_init (&iter, self);
  while (rg_grid_iter_next (&iter))
    {
      g_autoptr (RgTile) tile = rg_tile_copy (iter.tile);

      transpose_tile (tile);
      rg_grid_builder_paint_tile (builder, RG_INK_SET, iter.tile_y, iter.tile_x, tile);
    }

  return rg_grid_builder_end (builder);
}

RgGrid *
rg_grid_turn (const RgGrid *self, RgRect box, RgTurn turn)
{
  g_autoptr (RgGridBuilder) builder = rg_grid_builder_new (NULL);
  g_autoptr (RgGrid) turned = NULL;
  gboolean transposes = turn == RG_TURN_LEFT || turn == RG_TURN_RIGHT;
  gboolean mirrors_x = turn == RG_TURN_RIGHT || turn == RG_TURN_MIRROR_X;
  RgRect image = transposes ? (RgRect){ box.y, box.x, box.height, box.width } : box;
  RgGridIter iter;

  /* Turn about the origin, where tiles map to tiles, and move the result back. */
  rg_grid_iter_init (&iter, self);
  while (rg_grid_iter_next (&iter))
    {
      g_autoptr (RgTile) tile = rg_tile_copy (iter.tile);
      RgPoint place = { iter.tile_x, iter.tile_y };

      if (transposes)
        {
          transpose_tile (tile);
          place = (RgPoint){ place.y, place.x };
        }

      if (mirrors_x)
        {
          mirror_tile_x (tile);
          place.x = -1 - place.x;
        }
      else
        {
          mirror_tile_y (tile);
          place.y = -1 - place.y;
        }

      rg_grid_builder_paint_tile (builder, RG_INK_SET, place.x, place.y, tile);
    }

  if (mirrors_x)
    image.x = -rg_rect_right (image);
  else
    image.y = -rg_rect_bottom (image);

  turned = rg_grid_builder_end (builder);
  return rg_grid_translate (turned, box.x - image.x, box.y - image.y);
}

RgGrid *
rg_grid_new_filled (RgRect rect)
{
  g_autoptr (RgGridBuilder) builder = rg_grid_builder_new (NULL);

  rg_grid_builder_paint_rect (builder, RG_INK_SET, rect);
  return rg_grid_builder_end (builder);
}

RgGrid *
rg_grid_new_from_bytes (RgRect box, const guint8 *bytes, gsize stride, guint8 mask, guint8 live)
{
  g_autoptr (RgGridBuilder) builder = rg_grid_builder_new (NULL);

  for (int y = 0; y < box.height; y++, bytes += stride)
    for (int x = 0; x < box.width; x += 64)
      {
        int width = MIN (box.width - x, 64);
        guint64 word = 0;

        for (int i = 0; i < width; i++)
          word |= (guint64) ((bytes[x + i] & mask) == live) << i;
        rg_grid_builder_paint_row (builder, RG_INK_SET, box.x + x, box.y + y, width, &word);
      }

  return rg_grid_builder_end (builder);
}

/* A word in which each bit is set with a chance of @chance / 65536. */
static guint64
random_word (RgRandom *random, guint chance)
{
  guint64 word = 0;

  for (int digit = 0; digit < 16; digit++)
    if ((chance >> digit & 1) != 0)
      word |= rg_random_next (random);
    else if (word != 0)
      word &= rg_random_next (random);

  return word;
}

/* Fills at about the right density, then corrects single cells. Both stages treat all cells alike,
 * so the result is uniform. */
RgGrid *
rg_grid_new_random (RgRect rect, gint64 count, RgRandom *random)
{
  g_autoptr (RgBitmap) bitmap = NULL;
  gint64 area = rg_rect_area (rect);
  gint64 population = 0;

  g_return_val_if_fail (count >= 0 && count <= area, NULL);

  if (count == 0 || count == area)
    return count == 0 ? rg_grid_new_empty () : rg_grid_new_filled (rect);

  bitmap = rg_bitmap_new (rect);
  for (int y = 0; y < rect.height; y++)
    for (int x = 0; x < rect.width; x += 64)
      {
        guint64 word = random_word (random, count * 65536 / area) & rg_bits_below (rect.width - x);

        rg_bitmap_get_row (bitmap, y)[x / 64] = word;
        population += __builtin_popcountll (word);
      }

  while (population != count)
    {
      int x = rg_random_below (random, rect.width);
      guint64 *row = rg_bitmap_get_row (bitmap, rg_random_below (random, rect.height));

      if (rg_bits_get (row, x) == (population > count))
        {
          rg_bits_toggle (row, x);
          population += population > count ? -1 : 1;
        }
    }

  return rg_bitmap_to_grid (bitmap);
}

RgGrid *
rg_grid_new_line (RgPoint from, RgPoint to)
{
  g_autoptr (RgGridBuilder) builder = rg_grid_builder_new (NULL);
  int length = MAX (ABS (to.x - from.x), ABS (to.y - from.y));

  for (int i = 0; i <= length; i++)
    {
      double along = (double) i / MAX (length, 1);

      rg_grid_builder_paint_cell (builder, RG_INK_SET,
                                  from.x + (int) lround (along * (to.x - from.x)),
                                  from.y + (int) lround (along * (to.y - from.y)));
    }

  return rg_grid_builder_end (builder);
}
