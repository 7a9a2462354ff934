/* The numbers of a field, straight from the grid of its mines. The cost follows the cells that
 * are asked for, not the field. */

#pragma once

#include "base/rg-progress.h"
#include "grid/rg-grid.h"
#include "mines/board/rg-position.h"

G_BEGIN_DECLS

/* Sets a byte of @cells for each cell of @box, row after row: the number of mines around it, or
 * RG_CELL_MINE. A box one row high gives any span of a row. */
void rg_neighbour_count_cells (const RgGrid *mines, RgRect box, guint8 *cells);

/* The same as the contest prints it: a line of digits and '*' for each row, with no final NUL. */
void rg_neighbour_count_lines (const RgGrid *mines, RgRect box, char *text);

/* Writes those lines for a whole field. */
gboolean rg_neighbour_count_write (const RgGrid *mines,
                                   int width,
                                   int height,
                                   GOutputStream *stream,
                                   RgProgress *progress,
                                   GError **error);

G_END_DECLS
