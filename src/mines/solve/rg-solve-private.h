/* The solver as hints use it: on a logic, which may hold any choice of clues and facts. */

#pragma once

#include "base/rg-progress.h"
#include "mines/solve/rg-logic.h"

G_BEGIN_DECLS

/* What a cell has been seen to be, in the layouts that were found. */
enum
{
  RG_SEEN_SAFE = 1 << RG_FACT_SAFE,
  RG_SEEN_MINE = 1 << RG_FACT_MINE,
  RG_SEEN_BOTH = RG_SEEN_SAFE | RG_SEEN_MINE,
  RG_SEEN_CHOSEN = 1 << 2, /* a mine in the one layout that is given as the answer */
};

/* Adds facts to @logic as it goes. @seen has a byte for each of its cells, and is filled in if a
 * layout is found; with NULL, the search ends at the first layout. If there is none, @trouble is a
 * clue that is linked to others that it conflicts with, or RG_LOGIC_NO_CELL if the total is at
 * fault. It may be NULL too. */
RgOutcome
rg_solve_logic (RgLogic *logic, int total, RgProgress *progress, guint8 *seen, int *trouble);

/* The same for all of @position. @seen and @trouble go by the cells of any logic for it. */
RgOutcome rg_solve_position (const RgPosition *position,
                             int total,
                             RgProgress *progress,
                             guint8 *seen,
                             int *trouble);

G_END_DECLS
