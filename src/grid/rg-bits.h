/* Rows of cells packed into words: cell i is bit i % 64 of word i / 64. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A word whose eight bytes are all @byte. */
#define RG_EACH_BYTE(byte) (G_GUINT64_CONSTANT (0x0101010101010101) * (guint8) (byte))

static inline gsize
rg_bits_n_words (int width)
{
  return ((gsize) width + 63) / 64;
}

/* The lowest @n bits; none below 0, all above 64. */
static inline guint64
rg_bits_below (int n)
{
  if (n <= 0)
    return 0;
  return n >= 64 ? G_MAXUINT64 : (G_GUINT64_CONSTANT (1) << n) - 1;
}

/* The 64 bits that start @shift bits into @low, for a @shift from 0 to 63. */
static inline guint64
rg_bits_funnel (guint64 low, guint64 high, int shift)
{
  return low >> shift | high << 1 << (63 - shift);
}

static inline gboolean
rg_bits_get (const guint64 *bits, int index)
{
  return (bits[index >> 6] >> (index & 63) & 1) != 0;
}

static inline void
rg_bits_toggle (guint64 *bits, int index)
{
  bits[index >> 6] ^= G_GUINT64_CONSTANT (1) << (index & 63);
}

/* Byte i of the result is bit i of @bits. Each byte keeps its own bit, and the sum carries that to
 * the byte's top. */
static inline guint64
rg_bits_to_bytes (guint8 bits)
{
  guint64 kept = RG_EACH_BYTE (bits) & G_GUINT64_CONSTANT (0x8040201008040201);

  return (kept + RG_EACH_BYTE (0x7f)) >> 7 & RG_EACH_BYTE (1);
}

/* Each byte of the result counts the set bits in that byte of @word. */
static inline guint64
rg_bits_count_bytes (guint64 word)
{
  word -= word >> 1 & G_GUINT64_CONSTANT (0x5555555555555555);
  word = (word & G_GUINT64_CONSTANT (0x3333333333333333)) +
         (word >> 2 & G_GUINT64_CONSTANT (0x3333333333333333));
  return (word + (word >> 4)) & G_GUINT64_CONSTANT (0x0f0f0f0f0f0f0f0f);
}

G_END_DECLS
