/* The units of a field's 3BV: its openings, and its lone numbers, which touch no zero. Cells go by
 * their index, as in a position. */

#pragma once

#include "grid/rg-grid.h"
#include "mines/board/rg-position.h"

G_BEGIN_DECLS

/* The caller owns it. */
typedef struct
{
  int width;
  int height;
  int area;
  guint8 *numbers; /* or RG_CELL_MINE */
  guint8 *is_lone;

  /*< private >*/
  int *groups; /* the last that each cell was listed in, from 1 */
  int n_groups;
  GArray *list;
} RgUnits;

RgUnits *rg_units_new (const RgGrid *mines, int width, int height);
void rg_units_free (RgUnits *self);

/* Lists the opening of a zero with its rim, or the island of a lone number. Each group is given
 * only once, and is NULL after that. The list is borrowed until the next call. */
const GArray *rg_units_take_group (RgUnits *self, int index);

/* Lets every group be taken again. */
void rg_units_rewind (RgUnits *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RgUnits, rg_units_free)

G_END_DECLS
