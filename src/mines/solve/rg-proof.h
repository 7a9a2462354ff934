/* Searches for the shortest proof about a cell, among deductions from one clue, two clues or a
 * pattern along a wall.
 *
 * This is Knuth's generalization of Dijkstra's algorithm. A deduction costs itself and all that it
 * rests on, each counted once, and the cheapest that applies is always taken next. So each cell
 * gets the shortest proof that can be built on the shortest proofs of the others. */

#pragma once

#include "mines/solve/rg-hint.h"
#include "mines/solve/rg-wall-pattern.h"

G_BEGIN_DECLS

/* The most cells that a deduction decides: the own cells of two clues. */
#define RG_DEDUCTION_MAX_CELLS (2 * RG_MAX_NEIGHBOURS)

typedef struct
{
  RgHintKind kind; /* up to RG_HINT_WALL */
  union
  {
    int clues[2]; /* clues[fact] makes its own cells @fact; one of them may be RG_LOGIC_NO_CELL */
    RgWallPattern wall;
  };
} RgDeduction;

typedef struct
{
  int cell;
  RgFact fact;
} RgConclusion;

/* Lists the cells that @self decides and @logic does not know, and returns how many there are. */
int rg_deduction_conclude (const RgDeduction *self,
                           const RgLogic *logic,
                           RgConclusion cells[RG_DEDUCTION_MAX_CELLS]);

/* To prove that one of @cells is safe or, with @mines_too, a mine. Of proofs that are as short, the
 * one that is nearest to @near wins. */
typedef struct
{
  RgRect cells;
  gboolean mines_too;
  RgPoint near;
} RgGoal;

typedef struct RgProver RgProver;

/* It borrows @logic, whose facts it takes as given and to which it adds. The caller owns it. */
RgProver *rg_prover_new (RgLogic *logic, const RgGoal *goal);
void rg_prover_free (RgProver *self);

/* Deduces until a cell meets the goal, and sets @cell to it; or to RG_LOGIC_NO_CELL once nothing
 * more follows. RG_OUTCOME_IMPOSSIBLE says that it came upon a conflict. */
RgOutcome rg_prover_run (RgProver *self, RgProgress *progress, int *cell);

/* The RgDeduction, in order, that prove whichever it has deduced of @cells, an array of ints. The
 * caller owns the array. */
GArray *rg_prover_list_deductions (RgProver *self, const GArray *cells);

/* Whether to prove that @cell is @fact would meet @goal. */
gboolean rg_goal_is_met (const RgGoal *self, const RgLogic *logic, int cell, RgFact fact);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RgProver, rg_prover_free)

G_END_DECLS
