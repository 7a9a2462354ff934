#include "config.h"

#include "mines/rg-count.h"

#include "grid/rg-bits.h"
#include "mines/rg-count-private.h"

#include <string.h>

/* Text is handed over in whole rows of tiles, about this much at a time so that it stays in the
 * cache. */
#define PIECE_SIZE (128 * 1024)

static void
spread_portable (const RgCountTile *tile, int top, int n_rows, RgCountOutput output)
{
  for (int y = top; y < top + n_rows; y++, output.bytes += output.stride)
    for (int shift = 0; shift < 64; shift += 8)
      {
        guint64 mines = rg_bits_to_bytes (tile->mines[y] >> shift);
        guint64 cells = RG_EACH_BYTE (output.zero);

        for (int d = 0; d < RG_COUNT_N_DIGITS; d++)
          cells += rg_bits_to_bytes (tile->digits[d][y] >> shift) << d;

        cells = GUINT64_TO_LE ((cells & ~(mines * 0xff)) | mines * output.mine);
        memcpy (output.bytes + shift, &cells, sizeof cells);
      }
}

static RgCountSpreadFunc
choose_spread (void)
{
#if RG_CPU_X86
  if (rg_cpu_get_level () >= RG_CPU_AVX512)
    return rg_count_spread_avx512;
  if (rg_cpu_get_level () >= RG_CPU_AVX2)
    return rg_count_spread_avx2;
#endif
  return spread_portable;
}

static inline guint64
majority (guint64 a, guint64 b, guint64 c)
{
  return (a & b) | (c & (a ^ b));
}

static const guint64 *
get_rows (const RgGrid *mines, int tile_x, int tile_y)
{
  static const guint64 empty[RG_TILE_SIDE];
  const RgTile *tile = rg_grid_get_tile (mines, tile_x, tile_y);

  return tile != NULL ? tile->rows : empty;
}

/* For each cell of a tile and of the rows above and below it, the mines among it and the two cells
 * beside it, in two binary digits. */
typedef struct
{
  guint64 ones[RG_TILE_SIDE + 2];
  guint64 twos[RG_TILE_SIDE + 2];
} Triples;

/* Fills @triples from the row @first on, with the rows of a tile from @top on. */
G_ALWAYS_INLINE static inline void
add_across (const RgGrid *mines,
            RgPoint tile,
            int top,
            int n_rows,
            Triples *restrict triples,
            int first)
{
  const guint64 *west = get_rows (mines, tile.x - 1, tile.y) + top;
  const guint64 *middle = get_rows (mines, tile.x, tile.y) + top;
  const guint64 *east = get_rows (mines, tile.x + 1, tile.y) + top;

  for (int y = 0; y < n_rows; y++)
    {
      guint64 left = rg_bits_funnel (west[y], middle[y], 63);
      guint64 right = rg_bits_funnel (middle[y], east[y], 1);

      triples->ones[first + y] = left ^ middle[y] ^ right;
      triples->twos[first + y] = majority (left, middle[y], right);
    }
}

/* The sum takes in the cell itself, which does no harm: a mine shows no number. */
G_ALWAYS_INLINE static inline void
count_rows (const RgGrid *mines, RgPoint tile, int top, int n_rows, RgCountTile *counted)
{
  int first = MAX (top - 1, 0);
  Triples triples;

  add_across (mines, tile, first, MIN (top + n_rows + 1, RG_TILE_SIDE) - first, &triples,
              first + 1);
  if (top == 0)
    add_across (mines, (RgPoint){ tile.x, tile.y - 1 }, RG_TILE_SIDE - 1, 1, &triples, 0);
  if (top + n_rows == RG_TILE_SIDE)
    add_across (mines, (RgPoint){ tile.x, tile.y + 1 }, 0, 1, &triples, RG_TILE_SIDE + 1);

  for (int y = top; y < top + n_rows; y++)
    {
      const guint64 *ones = &triples.ones[y];
      const guint64 *twos = &triples.twos[y];
      guint64 carry = majority (ones[0], ones[1], ones[2]);
      guint64 odd_twos = twos[0] ^ twos[1] ^ twos[2];
      guint64 fours = majority (twos[0], twos[1], twos[2]);

      counted->digits[0][y] = ones[0] ^ ones[1] ^ ones[2];
      counted->digits[1][y] = odd_twos ^ carry;
      counted->digits[2][y] = fours ^ (odd_twos & carry);
      counted->digits[3][y] = fours & odd_twos & carry;
    }

  counted->mines = get_rows (mines, tile.x, tile.y);
}

/* @part is in the tile's own coordinates. Rows that it cuts go through a buffer. */
static void
spread_part (RgCountSpreadFunc spread, const RgCountTile *tile, RgRect part, RgCountOutput output)
{
  guint8 rows[RG_TILE_SIDE * RG_TILE_SIDE];

  if (part.width == RG_TILE_SIDE)
    {
      spread (tile, part.y, part.height, output);
      return;
    }

  spread (tile, part.y, part.height,
          (RgCountOutput){ rows, RG_TILE_SIDE, output.zero, output.mine });
  for (int y = 0; y < part.height; y++)
    memcpy (output.bytes + y * output.stride, &rows[y * RG_TILE_SIDE + part.x], part.width);
}

static void
count_box (const RgGrid *mines, RgRect box, RgCountOutput output)
{
  RgCountSpreadFunc spread = choose_spread ();
  guint8 *corner = output.bytes;

  for (int y = box.y; y < rg_rect_bottom (box); y = (y | RG_TILE_MASK) + 1)
    for (int x = box.x; x < rg_rect_right (box); x = (x | RG_TILE_MASK) + 1)
      {
        RgRect part = { x & RG_TILE_MASK, y & RG_TILE_MASK };
        RgPoint tile = { x >> RG_TILE_SHIFT, y >> RG_TILE_SHIFT };
        RgCountTile counted;

        part.width = MIN (RG_TILE_SIDE - part.x, rg_rect_right (box) - x);
        part.height = MIN (RG_TILE_SIDE - part.y, rg_rect_bottom (box) - y);
        output.bytes = corner + (y - box.y) * output.stride + (x - box.x);

        /* With constant bounds, the compiler counts several rows at once. */
        if (part.height == RG_TILE_SIDE)
          count_rows (mines, tile, 0, RG_TILE_SIDE, &counted);
        else
          count_rows (mines, tile, part.y, part.height, &counted);
        spread_part (spread, &counted, part, output);
      }
}

void
rg_count_cells (const RgGrid *mines, RgRect box, guint8 *cells)
{
  count_box (mines, box, (RgCountOutput){ cells, box.width, 0, RG_CELL_MINE });
}

static void
count_lines (const RgGrid *mines, RgRect box, char *text)
{
  gsize stride = (gsize) box.width + 1;

  count_box (mines, box, (RgCountOutput){ (guint8 *) text, stride, '0', '*' });
  for (int row = 0; row < box.height; row++)
    text[row * stride + box.width] = '\n';
}

gboolean
rg_count_write (const RgGrid *mines,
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

      count_lines (mines, box, piece);
      rg_progress_set_fraction (progress, (double) y / height);
      if (!rg_progress_check (progress, error) ||
          !g_output_stream_write_all (stream, piece, box.height * stride, NULL,
                                      rg_progress_get_cancellable (progress), error))
        return FALSE;
    }

  return TRUE;
}

char *
rg_count_to_text (const RgGrid *mines, int width, int height)
{
  gsize length = ((gsize) width + 1) * height;
  char *text = g_malloc (length + 1);

  count_lines (mines, (RgRect){ 0, 0, width, height }, text);
  text[length] = '\0';

  return text;
}
