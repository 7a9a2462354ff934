/* What one cell of a board looks like: its ground, and the mark on it, if it has one. */

#pragma once

#include "screenshot/rg-lattice.h"
#include "screenshot/rg-templates.h"

G_BEGIN_DECLS

/* The colours are from 0 to 255. */
typedef struct
{
  float face[3]; /* the colour of most of the cell */
  float rim[4];  /* by how much each side is lighter than that, as it is with a bevel */

  gboolean has_mark;
  float ink[3];
  float ink_spread; /* high for a mark in two colours, such as many a flag */
  float height;     /* of the mark, as a share of the cell's */
  gboolean is_blurred;
  RgGlyph glyph;
} RgLook;

void rg_look_measure (RgLook *self, GdkPixbuf *picture, const RgLattice *lattice, int x, int y);

/* How unlike two grounds are, in about the units of a colour. */
float rg_look_compare_grounds (const RgLook *a, const RgLook *b);

/* How unlike two cells are. Up to 1, they differ as noise and scaling make equal cells differ. */
float rg_look_compare (const RgLook *a, const RgLook *b);

/* Makes @self, which is the mean of @n looks, that of @other as well. */
void rg_look_blend (RgLook *self, int n, const RgLook *other);

G_END_DECLS
