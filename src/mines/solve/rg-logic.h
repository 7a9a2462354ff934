/* Constraint propagation: what is known of a field, and what follows from one clue or from two.
 *
 * The logic only proposes steps. Its user decides what to make of them: the generator opens the
 * safe cells, the solver notes them, and a hint stops to explain. Only clues that have changed are
 * looked at again, so a whole field takes linear time.
 *
 * RgKnowledge also propagates single clues, but it serves the player's inner loop: it acts at once
 * and forgets which clue was the reason. It could not name a hint's clues, pair them, or let the
 * generator change their numbers. The two share only their sets of directions. */

#pragma once

#include "mines/odds/rg-knowledge.h"

G_BEGIN_DECLS

typedef enum
{
  RG_FACT_SAFE,
  RG_FACT_MINE,
  RG_FACT_UNKNOWN,
} RgFact;

typedef struct
{
  guint8 fact;
  guint8 unknown; /* bit d is set if the neighbour in direction d is unknown */
  gint8 need;     /* a clue's number, less the known mines around it */
  guint8 is_clue : 1;
  guint8 awaits_single : 1;
  guint8 awaits_pair : 1;
} RgLogicCell;

typedef struct
{
  int *cells;
  int length;
} RgCellStack;

/* Cells are named by their index in @cells, which has a margin of safe cells on every side. */
typedef struct
{
  int width;
  int height;
  int stride;
  int size; /* of @cells */
  int directions[RG_MAX_NEIGHBOURS];
  RgLogicCell *cells;
  int n_unknown;
  int n_mines; /* that are known */

  /*< private >*/
  RgCellStack singles;
  RgCellStack pairs;
} RgLogic;

/* In a step from one clue, both clues are the same. */
typedef struct
{
  int clues[2];      /* indexed by RgFact */
  guint8 forced[2];  /* the directions from clues[fact] in which the cells are @fact */
  gboolean conflict; /* the clues cannot hold, and nothing is forced */
} RgLogicStep;

/* The caller owns these. In the first, every cell is unknown. */
RgLogic *rg_logic_new (int width, int height);
RgLogic *rg_logic_new_for_position (const RgPosition *position);
void rg_logic_free (RgLogic *self);

/* Forgets every fact and clue. */
void rg_logic_reset (RgLogic *self);

/* @cell must be unknown. */
void rg_logic_set_fact (RgLogic *self, int cell, RgFact fact);

/* Makes a safe cell a clue that shows @amount, or changes the number of one that is a clue. */
void rg_logic_add_to_clue (RgLogic *self, int cell, int amount);

/* The number that @clue shows. */
int rg_logic_get_number (const RgLogic *self, int clue);

/* Each returns FALSE when no step is left. Pairs are only looked for among the clues that gave no
 * single step. A single step is proposed once; a pair, until something is made of it. */
gboolean rg_logic_next_single (RgLogic *self, RgLogicStep *step);
gboolean rg_logic_next_pair (RgLogic *self, RgLogicStep *step);

static inline gboolean
rg_logic_next_step (RgLogic *self, RgLogicStep *step)
{
  return rg_logic_next_single (self, step) || rg_logic_next_pair (self, step);
}

/* Two clues can share cells if they are at most this far apart. */
#define RG_LOGIC_REACH 2

/* Whether a step follows from @clue and a clue at that offset, which is within reach. */
gboolean rg_logic_compare (const RgLogic *self, int clue, int dx, int dy, RgLogicStep *step);

#define RG_LOGIC_MARGIN 2
#define RG_LOGIC_NO_CELL 0 /* lies in the margin */

static inline int
rg_logic_cell_at (const RgLogic *self, int x, int y)
{
  return (y + RG_LOGIC_MARGIN) * self->stride + x + RG_LOGIC_MARGIN;
}

static inline RgPoint
rg_logic_locate (const RgLogic *self, int cell)
{
  return (RgPoint){ cell % self->stride - RG_LOGIC_MARGIN, cell / self->stride - RG_LOGIC_MARGIN };
}

/* Whether @cell is @other or one of its neighbours. */
static inline gboolean
rg_logic_touches (const RgLogic *self, int cell, int other)
{
  int distance = ABS (cell - other);

  return distance <= 1 || ABS (distance - self->stride) <= 1;
}

/* Takes one direction out of @directions, and returns the cell that lies that way from @cell. */
static inline int
rg_logic_take_neighbour (const RgLogic *self, int cell, guint *directions)
{
  int direction = __builtin_ctz (*directions);

  *directions &= *directions - 1;
  return cell + self->directions[direction];
}

/* Appends to @clues those that are linked to @origin through unknown cells, nearest first, and the
 * cells on the way to @cells. Both hold ints. Skips and marks what is set in @visited, which has a
 * byte for each cell. @origin is a clue or an unknown cell. */
void
rg_logic_gather (const RgLogic *self, int origin, guint8 *visited, GArray *clues, GArray *cells);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RgLogic, rg_logic_free)

G_END_DECLS
