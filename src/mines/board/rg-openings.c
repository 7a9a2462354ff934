#include "config.h"

#include "mines/board/rg-openings.h"

#include "grid/rg-bits.h"
#include "grid/rg-grid-ops.h"

struct RgOpenings
{
  RgBitmap *zeros;
  int n_mines;
};

/* Cells of one word of a row. */
typedef struct
{
  int row;
  int word;
  guint64 bits;
} Span;

/* The live cells of @bitmap and their neighbours, in the rows from @top to @bottom. */
static RgBitmap *
grow (const RgBitmap *bitmap, int top, int bottom)
{
  int width = bitmap->box.width;
  int n_words = rg_bits_n_words (width);
  RgBitmap *grown = rg_bitmap_new ((RgRect){ 0, top, width, bottom - top + 1 });

  for (int y = top; y <= bottom; y++)
    {
      const guint64 *above = rg_bitmap_get_row (bitmap, MAX (y - 1, 0));
      const guint64 *here = rg_bitmap_get_row (bitmap, y);
      const guint64 *below = rg_bitmap_get_row (bitmap, MIN (y + 1, bitmap->box.height - 1));
      guint64 *row = rg_bitmap_get_row (grown, y - top);

      for (int i = 0; i < n_words; i++)
        {
          guint64 columns = above[i] | here[i] | below[i];

          row[i] |= columns | columns << 1 | columns >> 1;
          if (i > 0)
            row[i - 1] |= columns << 63;
          if (i + 1 < n_words)
            row[i + 1] |= columns >> 63;
        }
      row[n_words - 1] &= rg_bits_below (width - 64 * (n_words - 1));
    }

  return grown;
}

RgOpenings *
rg_openings_new (const RgGrid *mines, int width, int height)
{
  g_autoptr (RgBitmap) bitmap = rg_bitmap_new_from_grid (mines, (RgRect){ 0, 0, width, height });
  RgOpenings *self = g_new (RgOpenings, 1);

  self->n_mines = (int) rg_grid_get_population (mines);
  self->zeros = grow (bitmap, 0, height - 1);
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x += 64)
      rg_bitmap_get_row (self->zeros, y)[x / 64] ^= rg_bits_below (width - x);

  return self;
}

void
rg_openings_free (RgOpenings *self)
{
  rg_bitmap_free (self->zeros);
  g_free (self);
}

/* The runs of set bits in @mask that hold a bit of @seeds, found in doubling strides. */
static guint64
fill_runs (guint64 seeds, guint64 mask)
{
  guint64 up = mask;
  guint64 down = mask;

  for (int stride = 1; stride < 64; stride *= 2)
    {
      seeds |= (seeds << stride & up) | (seeds >> stride & down);
      up &= up << stride;
      down &= down >> stride;
    }

  return seeds;
}

/* Queues the zeros among @bits that are not reached yet, with the rest of their runs. */
static inline void
reach (const RgBitmap *zeros, RgBitmap *reached, GArray *queue, int row, int word, guint64 bits)
{
  guint64 *done = &rg_bitmap_get_row (reached, row)[word];
  guint64 fresh = rg_bitmap_get_row (zeros, row)[word] & ~*done;

  if ((bits & fresh) != 0)
    {
      Span span = { row, word, fill_runs (bits & fresh, fresh) };

      *done |= span.bits;
      g_array_append_val (queue, span);
    }
}

/* Adds the zeros that are connected to (@x, @y) to @reached, and leaves them in @queue too. */
static void
flood (const RgBitmap *zeros, RgBitmap *reached, GArray *queue, int x, int y)
{
  int n_words = rg_bits_n_words (zeros->box.width);

  g_array_set_size (queue, 0);
  reach (zeros, reached, queue, y, x / 64, G_GUINT64_CONSTANT (1) << x % 64);

  for (guint i = 0; i < queue->len; i++)
    {
      Span span = g_array_index (queue, Span, i);
      guint64 grown = span.bits | span.bits << 1 | span.bits >> 1;

      for (int row = MAX (span.row - 1, 0); row <= MIN (span.row + 1, zeros->box.height - 1); row++)
        {
          reach (zeros, reached, queue, row, span.word, grown);
          if (span.word > 0)
            reach (zeros, reached, queue, row, span.word - 1, span.bits << 63);
          if (span.word + 1 < n_words)
            reach (zeros, reached, queue, row, span.word + 1, span.bits >> 63);
        }
    }
}

static RgGrid *
find_opening (const RgBitmap *zeros, int x, int y)
{
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (Span));
  g_autoptr (RgBitmap) reached = rg_bitmap_new (zeros->box);
  g_autoptr (RgBitmap) opening = NULL;
  int top = y;
  int bottom = y;

  flood (zeros, reached, queue, x, y);
  for (guint i = 0; i < queue->len; i++)
    {
      top = MIN (top, g_array_index (queue, Span, i).row);
      bottom = MAX (bottom, g_array_index (queue, Span, i).row);
    }

  opening = grow (reached, MAX (top - 1, 0), MIN (bottom + 1, zeros->box.height - 1));
  return rg_bitmap_to_grid (opening);
}

RgGrid *
rg_openings_click (const RgOpenings *self, int x, int y)
{
  if (rg_bits_get (rg_bitmap_get_row (self->zeros, y), x))
    return find_opening (self->zeros, x, y);

  return rg_grid_new_filled ((RgRect){ x, y, 1, 1 });
}

RgGrid *
rg_openings_click_among (const RgOpenings *self,
                         int x,
                         int y,
                         const RgGrid *open,
                         const RgGrid *flags)
{
  g_autoptr (RgGrid) barriers = NULL;
  g_autoptr (RgBitmap) zeros = NULL;
  g_autoptr (RgGrid) opening = NULL;

  if (!rg_bits_get (rg_bitmap_get_row (self->zeros, y), x))
    return rg_openings_click (self, x, y);

  barriers = rg_grid_paint (open, RG_INK_SET, flags);
  zeros = rg_bitmap_new_from_grid (barriers, self->zeros->box);
  for (gsize i = 0; i < zeros->stride * zeros->box.height; i++)
    zeros->words[i] = self->zeros->words[i] & ~zeros->words[i];

  opening = find_opening (zeros, x, y);
  return rg_grid_paint (opening, RG_INK_CLEAR, flags);
}

int
rg_openings_count_3bv (const RgOpenings *self)
{
  RgRect box = self->zeros->box;
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (Span));
  g_autoptr (RgBitmap) reached = rg_bitmap_new (box);
  g_autoptr (RgBitmap) opened = grow (self->zeros, 0, box.height - 1);
  int clicks = box.width * box.height - self->n_mines;

  for (int y = 0; y < box.height; y++)
    for (int x = 0; x < box.width; x += 64)
      {
        guint64 zeros = rg_bitmap_get_row (self->zeros, y)[x / 64];
        const guint64 *done = &rg_bitmap_get_row (reached, y)[x / 64];

        clicks -= __builtin_popcountll (rg_bitmap_get_row (opened, y)[x / 64]);
        for (; (zeros & ~*done) != 0; clicks++)
          flood (self->zeros, reached, queue, x + __builtin_ctzll (zeros & ~*done), y);
      }

  return clicks;
}
