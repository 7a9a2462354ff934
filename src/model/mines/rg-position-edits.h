/* The edits of a position that is typed in. The caller owns each result. Mines that a file gave
 * away stay under their cells for as long as those are covered. */

#pragma once

#include "formats/content/rg-item.h"

G_BEGIN_DECLS

/* A field as a puzzle: every number shows, and the mines are covered. It must fit a position. */
RgItem *rg_item_cover_mines (const RgItem *field);

/* The field of the mines that a position knows of. */
RgItem *rg_item_known_mines (const RgItem *position);

/* The cell that a typed character stands for, or -1. */
int rg_cell_from_character (gunichar typed);

RgItem *rg_item_with_cell (const RgItem *position, RgPoint point, int cell);

/* Cuts the position, or adds covered cells, on the right and at the bottom. */
RgItem *rg_item_with_size (const RgItem *position, int width, int height, int total);

G_END_DECLS
