/* Tells a minesweeper board from the other lattices that pictures hold: tables, calendars, tiles
 * and boards of other games. */

#pragma once

#include "screenshot/rg-clusters.h"

G_BEGIN_DECLS

/* How much of a board the named clusters show: 0 for none, and more for more that is sure. */
int rg_board_score (const RgClusters *clusters);

/* The mines that well-known programs put on a board of this size, or RG_TOTAL_UNKNOWN. */
int rg_board_get_usual_total (int width, int height);

G_END_DECLS
