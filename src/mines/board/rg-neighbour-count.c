#include "config.h"

#include "mines/board/rg-neighbour-count.h"

#include "grid/rg-bits.h"
#include "mines/board/rg-neighbour-count-body.h"

#include <string.h>

/* Text is handed over in whole rows of tiles, about this much at a time so that it stays in the
 * cache. */
#define PIECE_SIZE (128 * 1024)

#define STRIP_TILES 8
#define STRIP_ROWS 8
#define PREFETCH_DISTANCE 4

static void
spread_portable (const RgNeighbourCountTile *tile,
                 int top,
                 int n_rows,
                 RgNeighbourCountOutput output)
{
  for (int y = top; y < top + n_rows; y++, output.bytes += output.stride)
    for (int shift = 0; shift < 64; shift += 8)
      {
        guint64 mines = rg_bits_to_bytes (tile->mines[y] >> shift);
        guint64 cells = RG_EACH_BYTE (output.zero);

        for (int d = 0; d < RG_NEIGHBOUR_COUNT_N_DIGITS; d++)
          cells += rg_bits_to_bytes (tile->digits[d][y] >> shift) << d;

        cells = GUINT64_TO_LE ((cells & ~(mines * 0xff)) | mines * output.mine);
        memcpy (output.bytes + shift, &cells, sizeof cells);
      }
}

static void
count_portable (const RgGrid *mines, RgPoint tile, RgNeighbourCountTile *counted)
{
  count_rows (mines, tile, 0, RG_TILE_SIDE, counted);
}

static const RgNeighbourCountOps *
get_ops (void)
{
  static const RgNeighbourCountOps portable = { count_portable, spread_portable };

#if RG_CPU_X86
  if (rg_cpu_get_level () >= RG_CPU_AVX512)
    return &rg_neighbour_count_ops_avx512;
  if (rg_cpu_get_level () >= RG_CPU_AVX2)
    return &rg_neighbour_count_ops_avx2;
#endif
  return &portable;
}

/* @part is in the tile's own coordinates. Rows that it cuts go through a buffer. */
static inline void
spread_part (const RgNeighbourCountOps *ops,
             const RgNeighbourCountTile *tile,
             RgRect part,
             RgNeighbourCountOutput output)
{
  guint8 rows[STRIP_ROWS * RG_TILE_SIDE];

  if (part.width == RG_TILE_SIDE)
    {
      ops->spread (tile, part.y, part.height, output);
      return;
    }

  ops->spread (tile, part.y, part.height,
               (RgNeighbourCountOutput){ rows, RG_TILE_SIDE, output.zero, output.mine });
  for (int y = 0; y < part.height; y++)
    memcpy (output.bytes + y * output.stride, &rows[y * RG_TILE_SIDE + part.x], part.width);
}

static void
count_tile (const RgNeighbourCountOps *ops,
            const RgGrid *mines,
            RgPoint tile,
            int top,
            int n_rows,
            RgNeighbourCountTile *counted)
{
  const RgTile *coming;

  if (n_rows < RG_TILE_SIDE)
    {
      count_rows (mines, tile, top, n_rows, counted);
      return;
    }

  /* Of the tiles that are read, only those in the row below are new to the cache. */
  coming = rg_grid_get_tile (mines, tile.x + PREFETCH_DISTANCE, tile.y + 1);
  if (coming != NULL)
    rg_tile_prefetch (coming);
  ops->count (mines, tile, counted);
}

/* @box lies in a few tiles side by side. Where a line of output is about a power of two long, the
 * rows of a tile all compete for one set of the cache, so only a few are spread at a time. */
static void
count_strip (const RgGrid *mines, RgRect box, RgNeighbourCountOutput output)
{
  const RgNeighbourCountOps *ops = get_ops ();
  RgRect tiles = rg_rect_to_tiles (box);
  RgNeighbourCountTile counted[STRIP_TILES];
  int top = box.y & RG_TILE_MASK;
  guint8 *corner = output.bytes;

  for (int i = 0; i < tiles.width; i++)
    count_tile (ops, mines, (RgPoint){ tiles.x + i, tiles.y }, top, box.height, &counted[i]);

  for (int y = 0; y < box.height; y += STRIP_ROWS)
    for (int i = 0, x = 0; i < tiles.width; i++)
      {
        RgRect part = { (box.x + x) & RG_TILE_MASK, top + y };

        part.width = MIN (RG_TILE_SIDE - part.x, box.width - x);
        part.height = MIN (STRIP_ROWS, box.height - y);
        output.bytes = corner + y * output.stride + x;
        spread_part (ops, &counted[i], part, output);
        x += part.width;
      }
}

static void
count_box (const RgGrid *mines, RgRect box, RgNeighbourCountOutput output)
{
  RgRect tiles = rg_rect_to_tiles (box);
  guint8 *corner = output.bytes;

  if (rg_rect_is_empty (box))
    return;

  for (int y = tiles.y; y < rg_rect_bottom (tiles); y++)
    for (int x = tiles.x; x < rg_rect_right (tiles); x += STRIP_TILES)
      {
        RgRect strip =
            rg_rect_intersect (rg_rect_from_tiles ((RgRect){ x, y, STRIP_TILES, 1 }), box);

        output.bytes = corner + (strip.y - box.y) * output.stride + (strip.x - box.x);
        count_strip (mines, strip, output);
      }
}

void
rg_neighbour_count_cells (const RgGrid *mines, RgRect box, guint8 *cells)
{
  count_box (mines, box, (RgNeighbourCountOutput){ cells, box.width, 0, RG_CELL_MINE });
}

void
rg_neighbour_count_lines (const RgGrid *mines, RgRect box, char *text)
{
  gsize stride = (gsize) box.width + 1;

  count_box (mines, box, (RgNeighbourCountOutput){ (guint8 *) text, stride, '0', '*' });
  for (int row = 0; row < box.height; row++)
    text[row * stride + box.width] = '\n';
}

gboolean
rg_neighbour_count_write (const RgGrid *mines,
                          int width,
                          int height,
                          GOutputStream *stream,
                          RgProgress *progress,
                          GError **error)
{
  gsize stride = (gsize) width + 1;
  int piece_height =
      MIN (height, PIECE_SIZE / (width + 1) / RG_TILE_SIDE * RG_TILE_SIDE + RG_TILE_SIDE);
  g_autofree char *piece = g_malloc (piece_height * stride);

  for (int y = 0; y < height; y += piece_height)
    {
      RgRect box = { 0, y, width, MIN (piece_height, height - y) };

      rg_neighbour_count_lines (mines, box, piece);
      rg_progress_set_fraction (progress, (double) y / height);
      if (!rg_progress_check (progress, error) ||
          !g_output_stream_write_all (stream, piece, box.height * stride, NULL,
                                      rg_progress_get_cancellable (progress), error))
        return FALSE;
    }

  return TRUE;
}
