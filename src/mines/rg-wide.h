/* Counts of layouts, which pass 10^308 on large boards: a double with a second, coarse exponent.
 *
 * A count is zero or at least 1, and is only ever added to and multiplied, so it cannot underflow:
 * a zero means that there is no such layout. Below 2^480, which covers an expert board, the coarse
 * exponent stays zero and the arithmetic is a double's plus one predictable branch. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define RG_WIDE_BITS 480
#define RG_WIDE_BASE 0x1p480

/* mantissa × RG_WIDE_BASE ^ exponent. Zero is all zero bits. */
typedef struct
{
  double mantissa; /* from 1 up to RG_WIDE_BASE */
  int exponent;
} RgWide;

/* @count is 0, or from 1 up to RG_WIDE_BASE. */
static inline RgWide
rg_wide (double count)
{
  return (RgWide){ count, 0 };
}

static inline gboolean
rg_wide_is_zero (RgWide self)
{
  return self.mantissa == 0;
}

/* The general case of rg_wide_add_product(). */
RgWide rg_wide_add_unaligned (RgWide sum, RgWide product) G_GNUC_CONST;

/* @sum + @a × @b */
static inline RgWide
rg_wide_add_product (RgWide sum, RgWide a, RgWide b)
{
  RgWide product = { a.mantissa * b.mantissa, a.exponent + b.exponent };
  double mantissa = sum.mantissa + product.mantissa;

  if (G_LIKELY (product.exponent == sum.exponent && mantissa < RG_WIDE_BASE))
    return (RgWide){ mantissa, sum.exponent };

  return rg_wide_add_unaligned (sum, product);
}

static inline RgWide
rg_wide_multiply (RgWide a, RgWide b)
{
  return rg_wide_add_product (rg_wide (0), a, b);
}

/* For a quotient that is itself a count. */
RgWide rg_wide_divide (RgWide a, RgWide b);

/* The binary logarithm of a count that is not zero, in straight lines between powers of two.
 * Unlike log2(), it is the same on every machine. */
float rg_wide_count_bits (RgWide self);

/* @part / @whole. It is zero only if @part is. */
static inline double
rg_wide_get_share (RgWide part, RgWide whole)
{
  double share = part.mantissa / whole.mantissa;

  if (G_LIKELY (part.exponent == whole.exponent) || rg_wide_is_zero (part))
    return share;
  if (part.exponent > whole.exponent)
    return share * RG_WIDE_BASE;
  if (part.exponent < whole.exponent - 3)
    return DBL_MIN;

  for (int i = part.exponent; i < whole.exponent; i++)
    share /= RG_WIDE_BASE;
  return MAX (share, DBL_MIN);
}

G_END_DECLS
