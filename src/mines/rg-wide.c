#include "config.h"

#include "mines/rg-wide.h"

#include <math.h>

static RgWide
carry (RgWide self)
{
  if (self.mantissa >= RG_WIDE_BASE)
    return (RgWide){ self.mantissa / RG_WIDE_BASE, self.exponent + 1 };

  return self;
}

RgWide
rg_wide_add_unaligned (RgWide sum, RgWide product)
{
  RgWide high = carry (product);
  RgWide low = sum;

  if (rg_wide_is_zero (product))
    return sum;

  if (low.exponent > high.exponent)
    {
      low = high;
      high = sum;
    }

  /* Anything further down is lost to rounding. */
  if (low.exponent == high.exponent)
    high.mantissa += low.mantissa;
  else if (low.exponent == high.exponent - 1)
    high.mantissa += low.mantissa / RG_WIDE_BASE;

  return carry (high);
}

RgWide
rg_wide_divide (RgWide a, RgWide b)
{
  RgWide quotient = { a.mantissa / b.mantissa, a.exponent - b.exponent };

  if (quotient.mantissa < 1)
    quotient = (RgWide){ quotient.mantissa * RG_WIDE_BASE, quotient.exponent - 1 };

  /* Only rounding can take a count below 1. */
  return quotient.exponent < 0 ? rg_wide (1) : quotient;
}

float
rg_wide_count_bits (RgWide self)
{
  int exponent;
  double fraction = frexp (self.mantissa, &exponent);

  return self.exponent * RG_WIDE_BITS + exponent + 2 * fraction - 2;
}
