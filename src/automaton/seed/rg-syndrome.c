/* Write each row in base k(x). A step back drops the lowest digit and divides the rest by k(y), so
 * the rows' syndromes s steps back are digit s, divided by k(y)^s as a power series. A digit has
 * two bits, and each is kept as a bit plane: a vector with one bit for each row. Columns are alike.
 *
 * Digit s of a lone t^i is read from the same series. If c is 1 / k^(s + 1) and m is i - 2s, its
 * bits are c[m] + c[m - 1] and c[m - 1]. */

#include "config.h"

#include "automaton/seed/rg-syndrome.h"

#include "grid/rg-bitmap.h"
#include "grid/rg-bits.h"
#include "grid/rg-grid-ops.h"

struct RgSyndromeTable
{
  RgRect frame;
  int first_step; /* the pattern's */
  int step;
  gsize n_words;       /* of one plane */
  RgBitmap *digits[2]; /* by RgAxis; rows 2s and 2s + 1 are the planes of digit s */
  GPtrArray *inverses; /* 1 / k^s, as planes */
};

/* Adds @source times t^@shift to @plane. They may be the same. */
static inline void
add_shifted (guint64 *plane, const guint64 *source, gsize n_words, gsize shift)
{
  gsize skip = shift / 64;
  int bits = shift % 64;

  if (skip >= n_words)
    return;

  for (gsize i = n_words - skip; i-- > 1;)
    plane[i + skip] ^= source[i] << bits | source[i - 1] >> 1 >> (63 - bits);
  plane[skip] ^= source[0] << bits;
}

/* For a power of two b, 1 / k^b is (1 + t^b) / (1 + t^3b), and that is (1 + t^b)(1 + t^3b)
 * (1 + t^6b)(1 + t^12b)… */
static void
divide_plane (guint64 *plane, gsize n_words, guint power)
{
  for (gsize b = 1; b <= power; b *= 2)
    if (power & b)
      {
        add_shifted (plane, plane, n_words, b);
        for (gsize shift = 3 * b; shift < 64 * n_words; shift *= 2)
          add_shifted (plane, plane, n_words, shift);
      }
}

static void
add_row (const RgBitmap *bitmap, int to, int from)
{
  guint64 *restrict target = rg_bitmap_get_row (bitmap, to);
  const guint64 *restrict source = rg_bitmap_get_row (bitmap, from);

  for (gsize i = 0, n_words = bitmap->stride; i < n_words; i++)
    target[i] ^= source[i];
}

/* Writes each column of @box in base k, by halves: a division by k^b, which is 1 + t^b + t^2b,
 * turns 4b coefficients into a remainder and a quotient of 2b each, in place. */
static RgBitmap *
list_digits (const RgGrid *grid, RgRect box)
{
  RgBitmap *digits;

  box.height += box.height % 2;
  digits = rg_bitmap_new_from_grid (grid, box);
  for (int b = 1 << g_bit_storage (box.height); b > 0; b /= 2)
    for (int first = 0; first < box.height; first += 4 * b)
      for (int row = MIN (first + 4 * b, box.height) - 1; row >= first + 2 * b; row--)
        {
          add_row (digits, row - b, row);
          add_row (digits, row - 2 * b, row);
        }

  return digits;
}

RgSyndromeTable *
rg_syndrome_table_new (const RgGrid *pattern, int step, RgRect frame)
{
  RgSyndromeTable *self = g_new (RgSyndromeTable, 1);
  g_autoptr (RgGrid) transposed = rg_grid_transpose (pattern);

  *self = (RgSyndromeTable){
    .frame = frame,
    .first_step = step,
    .n_words = rg_bits_n_words (MAX (frame.width, frame.height)),
    .digits = { list_digits (transposed, (RgRect){ frame.y, frame.x, frame.height, frame.width }),
                list_digits (pattern, frame) },
    .inverses = g_ptr_array_new_with_free_func (g_free),
  };
  g_ptr_array_add (self->inverses, g_new0 (guint64, self->n_words));
  rg_bits_toggle (self->inverses->pdata[0], 0);

  return self;
}

void
rg_syndrome_table_free (RgSyndromeTable *self)
{
  rg_bitmap_free (self->digits[RG_ROWS]);
  rg_bitmap_free (self->digits[RG_COLUMNS]);
  g_ptr_array_unref (self->inverses);
  g_free (self);
}

gsize
rg_syndrome_table_get_n_words (const RgSyndromeTable *self)
{
  return 4 * self->n_words;
}

void
rg_syndrome_table_seek (RgSyndromeTable *self, int step, guint64 *syndromes)
{
  int depth = self->first_step - step;

  self->step = step;
  while ((int) self->inverses->len < depth + 2)
    {
      guint64 *inverse = g_memdup2 (self->inverses->pdata[self->inverses->len - 1],
                                    self->n_words * sizeof (guint64));

      divide_plane (inverse, self->n_words, 1);
      g_ptr_array_add (self->inverses, inverse);
    }

  memset (syndromes, 0, 4 * self->n_words * sizeof (guint64));
  for (int i = 0; i < 4; i++)
    {
      const RgBitmap *digits = self->digits[i / 2];
      guint64 *plane = syndromes + i * self->n_words;

      memcpy (plane, rg_bitmap_get_row (digits, 2 * depth + i % 2),
              rg_bits_n_words (digits->box.width) * sizeof (guint64));
      divide_plane (plane, self->n_words, depth);
    }
}

/* A flip that is @age steps old, at index @along of the line with index @line. */
static inline void
add_flip (const RgSyndromeTable *self, int age, int line, int along, guint64 *planes)
{
  const guint64 *series = self->inverses->pdata[age + 1];
  int m = along - 2 * age;
  gboolean high = m >= 1 && rg_bits_get (series, m - 1);
  gboolean low = (m >= 0 && rg_bits_get (series, m)) != high;

  if (low)
    add_shifted (planes, self->inverses->pdata[age], self->n_words, line);
  if (high)
    add_shifted (planes + self->n_words, self->inverses->pdata[age], self->n_words, line);
}

void
rg_syndrome_table_add_flips (const RgSyndromeTable *self,
                             const RgFlip *flips,
                             gsize n_flips,
                             guint64 *syndromes)
{
  for (gsize i = 0; i < n_flips; i++)
    {
      int depth = self->first_step - flips[i].step;
      int x = flips[i].x - self->frame.x - depth;
      int y = flips[i].y - self->frame.y - depth;

      add_flip (self, flips[i].step - self->step, y, x, syndromes);
      add_flip (self, flips[i].step - self->step, x, y, syndromes + 2 * self->n_words);
    }
}

void
rg_syndrome_table_list_failures (const RgSyndromeTable *self,
                                 const guint64 *syndromes,
                                 RgFailures *failures)
{
  int depth = self->first_step - self->step;
  int corner[] = { [RG_ROWS] = self->frame.y + depth, [RG_COLUMNS] = self->frame.x + depth };

  for (int axis = 0; axis < 2; axis++)
    {
      const guint64 *low = syndromes + self->n_words * 2 * axis;
      const guint64 *high = low + self->n_words;
      int n_lines = 0;

      for (gsize i = 0; i < self->n_words; i++)
        for (guint64 bits = low[i] | high[i]; bits != 0 && n_lines <= RG_MAX_FLIPS;
             bits &= bits - 1)
          {
            int line = 64 * (int) i + __builtin_ctzll (bits);
            int along = rg_bits_get (low, line) + 2 * rg_bits_get (high, line) - 1;

            failures->lines[axis][n_lines++] =
                (RgLine){ corner[axis] + line, rg_syndrome_of_cell (corner[!axis] + along) };
          }

      failures->n_lines[axis] = n_lines;
    }
}
