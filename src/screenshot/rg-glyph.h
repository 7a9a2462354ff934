/* Tells the marks on cells apart by their shape, whatever their size, weight and font. */

#pragma once

#include "grid/rg-rect.h"

G_BEGIN_DECLS

/* The side of the square in which a cell is sampled. */
#define RG_PATCH_SIDE 32
#define RG_PATCH_AREA (RG_PATCH_SIDE * RG_PATCH_SIDE)

#define RG_GLYPH_LENGTH (4 * 5 * 8)

/* A histogram of oriented gradients, of length 1. */
typedef struct
{
  float bins[RG_GLYPH_LENGTH];
} RgGlyph;

/* A pixel belongs to a mark if it has this share of the mark's contrast. */
#define RG_INK_THRESHOLD 0.45F

/* From 0 to 1, for a pixel with that share. */
static inline float
rg_glyph_get_ink (float share)
{
  return share < RG_INK_THRESHOLD ? 0 : MIN (2 * share - 0.8F, 1);
}

/* @ink is a patch of values from 0 to 1, and @box is around the mark. */
void rg_glyph_describe (RgGlyph *self, const float *ink, RgRect box);

/* From 0 for the same shape to 1 for one with nothing in common. */
float rg_glyph_compare (const RgGlyph *a, const RgGlyph *b);

G_END_DECLS
