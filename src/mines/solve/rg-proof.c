#include "config.h"

#include "mines/solve/rg-proof.h"

#define STEPS_PER_CHECK 256

/* Fewer steps come first, and of as many the plainer ones. A pattern with a name is plainer than
 * the pair of clues in it. */
#define STEP_COST (G_GINT64_CONSTANT (1) << 24)
static const gint64 costs[] = {
  [RG_HINT_ONE_CLUE] = STEP_COST,
  [RG_HINT_WALL] = STEP_COST + 1,
  [RG_HINT_TWO_CLUES] = STEP_COST + 2,
};

typedef struct
{
  RgDeduction deduction;
  int horizon; /* it rests on none but the first so many steps */
  gint64 cost;
  int distance; /* from the goal's point */
  guint serial;
  guint visit;
} Step;

struct RgProver
{
  RgLogic *logic;
  RgGoal goal;
  GSequence *candidates; /* of Step, the cheapest first */
  guint n_offered;
  GArray *steps;   /* those that were taken, in order */
  int *provers;    /* for each cell, the number from 1 of the step that decided it, or 0 */
  GArray *reached; /* the indices of the steps that the current walk has come to */
  guint visit;
  gboolean conflict;
};

static gboolean
is_own (const RgLogic *logic, const RgDeduction *pair, RgFact fact, int cell)
{
  return pair->clues[!fact] == RG_LOGIC_NO_CELL ||
         !rg_logic_touches (logic, cell, pair->clues[!fact]);
}

int
rg_deduction_conclude (const RgDeduction *self,
                       const RgLogic *logic,
                       RgConclusion cells[RG_DEDUCTION_MAX_CELLS])
{
  int n_cells = 0;

  if (self->kind == RG_HINT_WALL)
    {
      for (int i = -1; i <= self->wall.n_clues; i++)
        {
          cells[n_cells].cell = rg_wall_pattern_get_cell (&self->wall, i, &cells[n_cells].fact);
          n_cells += logic->cells[cells[n_cells].cell].fact == RG_FACT_UNKNOWN;
        }
      return n_cells;
    }

  for (RgFact fact = RG_FACT_SAFE; fact <= RG_FACT_MINE; fact++)
    for (guint around = logic->cells[self->clues[fact]].unknown; around != 0;)
      {
        int cell = rg_logic_take_neighbour (logic, self->clues[fact], &around);

        if (is_own (logic, self, fact, cell))
          cells[n_cells++] = (RgConclusion){ cell, fact };
      }

  return n_cells;
}

gboolean
rg_goal_is_met (const RgGoal *self, const RgLogic *logic, int cell, RgFact fact)
{
  RgPoint point = rg_logic_locate (logic, cell);

  return (fact == RG_FACT_SAFE || self->mines_too) &&
         rg_rect_contains (self->cells, point.x, point.y);
}

RgProver *
rg_prover_new (RgLogic *logic, const RgGoal *goal)
{
  RgProver *self = g_new0 (RgProver, 1);

  self->logic = logic;
  self->goal = *goal;
  self->candidates = g_sequence_new (g_free);
  self->steps = g_array_new (FALSE, FALSE, sizeof (Step));
  self->provers = g_new0 (int, logic->size);
  self->reached = g_array_new (FALSE, FALSE, sizeof (int));
  return self;
}

void
rg_prover_free (RgProver *self)
{
  g_sequence_free (self->candidates);
  g_array_unref (self->steps);
  g_array_unref (self->reached);
  g_free (self->provers);
  g_free (self);
}

static void
begin_walk (RgProver *self)
{
  self->visit++;
  g_array_set_size (self->reached, 0);
}

static void
reach_proof_of (RgProver *self, int cell, int horizon)
{
  int index = self->provers[cell] - 1;

  if (index < 0 || index >= horizon ||
      g_array_index (self->steps, Step, index).visit == self->visit)
    return;

  g_array_index (self->steps, Step, index).visit = self->visit;
  g_array_append_val (self->reached, index);
}

/* A clue that makes its own cells safe counts on the mines among them, and one that makes them
 * mines counts on the safe ones. What the shared cells hold does not matter. */
static void
reach_premises (RgProver *self, const Step *step)
{
  const RgLogic *logic = self->logic;
  const RgDeduction *deduction = &step->deduction;

  for (int d = 0; d < RG_MAX_NEIGHBOURS; d++)
    if (deduction->kind == RG_HINT_WALL)
      for (int i = 0; i < deduction->wall.n_clues; i++)
        reach_proof_of (self,
                        deduction->wall.first + i * deduction->wall.along + logic->directions[d],
                        step->horizon);
    else
      for (RgFact fact = RG_FACT_SAFE; fact <= RG_FACT_MINE; fact++)
        {
          int cell = deduction->clues[fact] + logic->directions[d];

          if (deduction->clues[fact] != RG_LOGIC_NO_CELL && logic->cells[cell].fact != fact &&
              is_own (logic, deduction, fact, cell))
            reach_proof_of (self, cell, step->horizon);
        }
}

/* Goes on to all that the steps reached so far rest on, and returns what they cost together. */
static gint64
finish_walk (RgProver *self)
{
  gint64 cost = 0;

  for (guint i = 0; i < self->reached->len; i++)
    {
      const Step *step = &g_array_index (self->steps, Step, g_array_index (self->reached, int, i));

      cost += costs[step->deduction.kind];
      reach_premises (self, step);
    }

  return cost;
}

static int
compare_steps (gconstpointer first, gconstpointer second, gpointer data)
{
  const Step *a = first, *b = second;

  if (a->cost != b->cost)
    return a->cost < b->cost ? -1 : 1;
  if (a->distance != b->distance)
    return a->distance - b->distance;

  return a->serial < b->serial ? -1 : 1;
}

static int
get_distance (const RgProver *self, int cell)
{
  RgPoint point = rg_logic_locate (self->logic, cell);

  return ABS (point.x - self->goal.near.x) + ABS (point.y - self->goal.near.y);
}

static void
offer (RgProver *self, RgDeduction deduction, int clue)
{
  Step step = { deduction, (int) self->steps->len, .distance = get_distance (self, clue),
                .serial = self->n_offered++ };

  begin_walk (self);
  reach_premises (self, &step);
  step.cost = costs[deduction.kind] + finish_walk (self);
  g_sequence_insert_sorted (self->candidates, g_memdup2 (&step, sizeof step), compare_steps, NULL);
}

static void
offer_pairs (RgProver *self, int clue)
{
  RgLogicStep step;

  for (int dy = -RG_LOGIC_REACH; dy <= RG_LOGIC_REACH; dy++)
    for (int dx = -RG_LOGIC_REACH; dx <= RG_LOGIC_REACH; dx++)
      if (rg_logic_compare (self->logic, clue, dx, dy, &step))
        {
          self->conflict |= step.conflict;
          offer (self,
                 (RgDeduction){ RG_HINT_TWO_CLUES, .clues = { step.clues[0], step.clues[1] } },
                 clue);
        }
}

static void
offer_walls (RgProver *self, int clue)
{
  RgDeduction deduction = { RG_HINT_WALL };

  for (int i = 0; i < RG_WALL_MAX_CLUES; i++)
    for (int down = 0; down <= 1; down++)
      if (rg_wall_pattern_find (self->logic, clue, i, down ? self->logic->stride : 1,
                                &deduction.wall))
        offer (self, deduction, clue);
}

/* Offers every deduction in which @clue takes part. */
static void
examine (RgProver *self, int clue)
{
  const RgLogicCell *cell = &self->logic->cells[clue];
  int n_unknown = rg_count_directions (cell->unknown);
  RgDeduction single = { RG_HINT_ONE_CLUE };

  if (!cell->is_clue)
    return;

  self->conflict |= cell->need < 0 || cell->need > n_unknown;
  if (n_unknown > 0 && (cell->need == 0 || cell->need == n_unknown))
    {
      single.clues[cell->need == 0 ? RG_FACT_SAFE : RG_FACT_MINE] = clue;
      offer (self, single, clue);
    }
  else if (n_unknown > 0)
    {
      offer_pairs (self, clue);
      offer_walls (self, clue);
    }
}

/* Returns the nearest cell with which the step meets the goal, if there is one. */
static int
take (RgProver *self, const Step *step)
{
  RgConclusion cells[RG_DEDUCTION_MAX_CELLS];
  int n_cells = rg_deduction_conclude (&step->deduction, self->logic, cells);
  int found = RG_LOGIC_NO_CELL;

  if (n_cells > 0)
    g_array_append_vals (self->steps, step, 1);

  for (int i = 0; i < n_cells; i++)
    {
      rg_logic_set_fact (self->logic, cells[i].cell, cells[i].fact);
      self->provers[cells[i].cell] = (int) self->steps->len;
      if (rg_goal_is_met (&self->goal, self->logic, cells[i].cell, cells[i].fact) &&
          (found == RG_LOGIC_NO_CELL ||
           get_distance (self, cells[i].cell) < get_distance (self, found)))
        found = cells[i].cell;
    }

  for (int i = 0; i < n_cells; i++)
    for (int d = 0; d < RG_MAX_NEIGHBOURS; d++)
      examine (self, cells[i].cell + self->logic->directions[d]);

  return found;
}

/* Only the clues that are linked to the goal can bear on it. */
static GArray *
list_linked_clues (const RgProver *self)
{
  const RgLogic *logic = self->logic;
  RgRect box = self->goal.cells;
  g_autofree guint8 *visited = g_malloc0 (logic->size);
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (int));
  GArray *clues = g_array_new (FALSE, FALSE, sizeof (int));

  for (int y = box.y; y < rg_rect_bottom (box); y++)
    for (int x = box.x; x < rg_rect_right (box); x++)
      if (logic->cells[rg_logic_cell_at (logic, x, y)].fact == RG_FACT_UNKNOWN)
        rg_logic_gather (logic, rg_logic_cell_at (logic, x, y), visited, clues,
                         g_array_set_size (cells, 0));

  return clues;
}

RgOutcome
rg_prover_run (RgProver *self, RgProgress *progress, int *cell)
{
  g_autoptr (GArray) clues = list_linked_clues (self);

  *cell = RG_LOGIC_NO_CELL;
  for (guint i = 0; *cell == RG_LOGIC_NO_CELL && !self->conflict; i++)
    {
      GSequenceIter *cheapest = g_sequence_get_begin_iter (self->candidates);

      if (i % STEPS_PER_CHECK == 0 && rg_progress_should_stop (progress))
        return RG_OUTCOME_GAVE_UP;

      if (i < clues->len)
        {
          examine (self, g_array_index (clues, int, i));
          continue;
        }
      if (g_sequence_iter_is_end (cheapest))
        break;

      *cell = take (self, g_sequence_get (cheapest));
      g_sequence_remove (cheapest);
    }

  return self->conflict ? RG_OUTCOME_IMPOSSIBLE : RG_OUTCOME_FOUND;
}

static int
compare_ints (gconstpointer a, gconstpointer b)
{
  return *(const int *) a - *(const int *) b;
}

GArray *
rg_prover_list_deductions (RgProver *self, const GArray *cells)
{
  GArray *deductions = g_array_new (FALSE, FALSE, sizeof (RgDeduction));

  begin_walk (self);
  for (guint i = 0; i < cells->len; i++)
    reach_proof_of (self, g_array_index (cells, int, i), (int) self->steps->len);
  finish_walk (self);

  g_array_sort (self->reached, compare_ints);
  for (guint i = 0; i < self->reached->len; i++)
    g_array_append_val (
        deductions,
        g_array_index (self->steps, Step, g_array_index (self->reached, int, i)).deduction);

  return deductions;
}
