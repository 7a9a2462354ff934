/* Finds the steps of a hint: by plain deductions if they are enough, then by a group of clues, and
 * last by the total. */

#include "config.h"

#include "mines/solve/rg-conflict.h"
#include "mines/solve/rg-hint-step.h"
#include "mines/solve/rg-solve-private.h"

#include <glib/gi18n.h>

/* Of the cells that only a group or the total decides, so many are compared for the best reason. */
#define MAX_GROUP_CELLS 24
#define MAX_COUNT_CELLS 4

typedef struct
{
  const RgPosition *position;
  RgGoal goal;
  gboolean trusts_all; /* it counts on every flag that is right, even one that the goal proves */
  RgProgress *progress;
  GArray *flags;  /* the cells of those that it counts on */
  RgLogic *logic; /* the position, those flags, and all that the prover has deduced */
  RgProver *prover;
  gboolean must_guess; /* some cell of the goal can be either */
  RgHint *hint;
} Finder;

static void
finder_clear (Finder *self)
{
  g_clear_pointer (&self->prover, rg_prover_free);
  g_clear_pointer (&self->logic, rg_logic_free);
  g_clear_pointer (&self->hint, rg_hint_free);
  g_array_unref (self->flags);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Finder, finder_clear)

static GArray *
cells_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (int));
}

static gboolean
has_flag (const Finder *self, const RgLogic *logic, int cell)
{
  RgPoint point = rg_logic_locate (logic, cell);

  return rg_position_get (self->position, point.x, point.y) == RG_CELL_FLAG;
}

/* Takes @step, unless it would meet a goal that nothing may depend on. */
static void
take_step (const Finder *self, RgLogic *logic, const RgLogicStep *step)
{
  for (RgFact fact = RG_FACT_SAFE; fact <= RG_FACT_MINE && !self->trusts_all; fact++)
    for (guint forced = step->forced[fact]; forced != 0;)
      if (rg_goal_is_met (&self->goal, logic,
                          rg_logic_take_neighbour (logic, step->clues[fact], &forced), fact))
        return;

  for (RgFact fact = RG_FACT_SAFE; fact <= RG_FACT_MINE; fact++)
    for (guint forced = step->forced[fact]; forced != 0;)
      rg_logic_set_fact (logic, rg_logic_take_neighbour (logic, step->clues[fact], &forced), fact);
}

/* A step from two clues comes again until it is taken, so those are only for a finder that skips
 * none. */
static void
propagate (const Finder *self, RgLogic *logic)
{
  RgLogicStep step;

  while ((rg_logic_next_single (logic, &step) ||
          (self->trusts_all && rg_logic_next_pair (logic, &step))) &&
         !step.conflict)
    take_step (self, logic, &step);
}

static void
prove_flags (Finder *self)
{
  g_autoptr (RgLogic) logic = rg_logic_new_for_position (self->position);

  propagate (self, logic);
  for (int cell = 0; cell < logic->size; cell++)
    if (logic->cells[cell].fact == RG_FACT_MINE && has_flag (self, logic, cell))
      g_array_append_val (self->flags, cell);
}

/* Adds the flags that only the solver shows to be right. Returns FALSE if there are none. */
static gboolean
trust_more_flags (Finder *self, const guint8 *seen)
{
  guint n_flags = self->flags->len;

  for (int cell = 0; self->trusts_all && cell < self->logic->size; cell++)
    if (self->logic->cells[cell].fact == RG_FACT_UNKNOWN &&
        (seen[cell] & RG_SEEN_BOTH) == RG_SEEN_MINE && has_flag (self, self->logic, cell))
      g_array_append_val (self->flags, cell);

  return self->flags->len > n_flags;
}

/* What the player knows before the first step. The caller owns it. */
static RgLogic *
load_logic (const Finder *self)
{
  RgLogic *logic = rg_logic_new_for_position (self->position);

  for (guint i = 0; i < self->flags->len; i++)
    rg_logic_set_fact (logic, g_array_index (self->flags, int, i), RG_FACT_MINE);
  return logic;
}

/* Starts the hint, with the steps that prove @cells. Returns what is known after them, which the
 * caller owns. */
static RgLogic *
begin_hint (Finder *self, RgConclusion conclusion, const GArray *cells)
{
  g_autoptr (GArray) deductions = rg_prover_list_deductions (self->prover, cells);
  RgLogic *logic = load_logic (self);

  self->hint = rg_hint_new (RG_HINT_NONE);
  self->hint->cell = rg_logic_locate (logic, conclusion.cell);
  self->hint->is_mine = conclusion.fact == RG_FACT_MINE;
  for (guint i = 0; i < deductions->len; i++)
    g_ptr_array_add (self->hint->steps,
                     rg_hint_step_new (&g_array_index (deductions, RgDeduction, i), logic));

  return logic;
}

static RgOutcome
try_deducing (Finder *self)
{
  g_autoptr (GArray) cells = cells_new ();
  RgOutcome outcome;
  int cell;

  g_clear_pointer (&self->prover, rg_prover_free);
  g_clear_pointer (&self->logic, rg_logic_free);
  self->logic = load_logic (self);
  self->prover = rg_prover_new (self->logic, &self->goal);

  outcome = rg_prover_run (self->prover, self->progress, &cell);
  if (outcome == RG_OUTCOME_FOUND && cell != RG_LOGIC_NO_CELL)
    rg_logic_free (begin_hint (self, (RgConclusion){ cell, self->logic->cells[cell].fact },
                               g_array_append_val (cells, cell)));

  return outcome;
}

/* A group counts on all that is known around its clues. */
static void
explain_group (Finder *self, RgConclusion conclusion, const GArray *clues)
{
  g_autoptr (GArray) around = cells_new ();
  g_autoptr (RgLogic) logic = NULL;

  for (guint i = 0; i < clues->len * RG_MAX_NEIGHBOURS; i++)
    {
      int cell = g_array_index (clues, int, i / RG_MAX_NEIGHBOURS) +
                 self->logic->directions[i % RG_MAX_NEIGHBOURS];

      g_array_append_val (around, cell);
    }

  logic = begin_hint (self, conclusion, around);
  g_ptr_array_add (self->hint->steps,
                   rg_hint_step_new_for_group (clues, RG_TOTAL_UNKNOWN, conclusion, logic));
}

/* The total counts on all that is known anywhere. */
static void
explain_count (Finder *self, RgConclusion conclusion, const GArray *clues, int total)
{
  g_autoptr (GArray) none = cells_new ();
  g_autoptr (RgLogic) before = begin_hint (self, conclusion, none);

  for (int cell = 0; cell < before->size; cell++)
    if (before->cells[cell].fact != self->logic->cells[cell].fact)
      {
        RgPoint point = rg_logic_locate (before, cell);

        g_array_append_val (self->logic->cells[cell].fact == RG_FACT_MINE ? self->hint->given_mines
                                                                          : self->hint->given_safe,
                            point);
      }

  g_ptr_array_add (self->hint->steps,
                   rg_hint_step_new_for_group (clues, total, conclusion, self->logic));
}

/* Of some cells that meet the goal in @seen, explains the one that takes the fewest clues. */
static RgOutcome
try_groups (Finder *self, int total, const guint8 *seen)
{
  int n_left = total == RG_TOTAL_UNKNOWN ? MAX_GROUP_CELLS : MAX_COUNT_CELLS;
  g_autoptr (GArray) fewest = NULL;
  RgConclusion best = { 0 };

  for (int cell = 0; cell < self->logic->size && n_left > 0; cell++)
    {
      RgFact fact = (seen[cell] & RG_SEEN_SAFE) != 0 ? RG_FACT_SAFE : RG_FACT_MINE;
      g_autoptr (GArray) clues = NULL;

      if (self->logic->cells[cell].fact != RG_FACT_UNKNOWN ||
          !rg_goal_is_met (&self->goal, self->logic, cell, fact))
        continue;

      self->must_guess = TRUE;
      if ((seen[cell] & RG_SEEN_BOTH) == RG_SEEN_BOTH)
        continue;

      clues = cells_new ();
      if (rg_conflict_find (self->logic, (RgSupposition){ cell, !fact, total }, self->progress,
                            clues) != RG_OUTCOME_FOUND)
        return RG_OUTCOME_GAVE_UP;

      n_left--;
      if (fewest == NULL || clues->len < fewest->len)
        {
          g_clear_pointer (&fewest, g_array_unref);
          fewest = g_steal_pointer (&clues);
          best = (RgConclusion){ cell, fact };
        }
    }

  if (fewest != NULL && total == RG_TOTAL_UNKNOWN)
    explain_group (self, best, fewest);
  else if (fewest != NULL)
    explain_count (self, best, fewest, total);

  return RG_OUTCOME_FOUND;
}

static RgOutcome
try_solving (Finder *self, int total)
{
  g_autofree guint8 *seen = g_malloc (self->logic->size);
  RgOutcome outcome = rg_solve_position (self->position, total, self->progress, seen, NULL);

  if (outcome == RG_OUTCOME_FOUND && trust_more_flags (self, seen))
    outcome = try_deducing (self);
  if (outcome != RG_OUTCOME_FOUND || self->hint != NULL)
    return outcome;

  /* The prover kept to the clues that are linked to the goal. */
  if (total != RG_TOTAL_UNKNOWN)
    propagate (self, self->logic);

  self->must_guess = FALSE;
  return try_groups (self, total, seen);
}

static void
finish_hint (Finder *self)
{
  RgHint *hint = self->hint;
  RgHintStep *last = hint->steps->pdata[hint->steps->len - 1];
  g_autofree char *reason = NULL;

  hint->kind = last->kind;
  if (hint->is_mine || rg_position_get (self->position, hint->cell.x, hint->cell.y) != RG_CELL_FLAG)
    return;

  reason = last->text;
  /* Translators: %s is a sentence on why a cell is safe. */
  last->text = g_strdup_printf (_ ("%s This flag is wrong."), reason);
}

static RgOutcome
find (Finder *self, RgHint **hint)
{
  int total = rg_position_get_total (self->position);
  RgOutcome outcome;

  prove_flags (self);
  outcome = try_deducing (self);
  if (outcome == RG_OUTCOME_FOUND && self->hint == NULL)
    outcome = try_solving (self, RG_TOTAL_UNKNOWN);
  if (outcome == RG_OUTCOME_FOUND && self->hint == NULL && total != RG_TOTAL_UNKNOWN)
    outcome = try_solving (self, total);

  *hint = NULL;
  if (outcome == RG_OUTCOME_IMPOSSIBLE)
    return rg_hint_check_position (self->position, self->progress, hint);
  if (outcome == RG_OUTCOME_GAVE_UP)
    return outcome;

  if (self->hint != NULL)
    finish_hint (self);
  *hint = self->hint != NULL ? g_steal_pointer (&self->hint) : rg_hint_new (RG_HINT_NONE);
  return outcome;
}

RgOutcome
rg_hint_find (const RgPosition *position, RgPoint near, RgProgress *progress, RgHint **hint)
{
  RgGoal goal = { rg_position_get_frame (position), FALSE, near };
  g_auto (Finder) self = { position, goal, TRUE, progress, cells_new () };
  RgOutcome outcome = find (&self, hint);

  if (outcome == RG_OUTCOME_FOUND && (*hint)->kind == RG_HINT_NONE)
    (*hint)->text =
        g_strdup (self.must_guess ? _ ("No covered cell is sure to be safe, so you must guess.")
                                  : _ ("Every safe cell is open."));
  return outcome;
}

RgOutcome
rg_hint_prove (const RgPosition *position, RgPoint cell, RgProgress *progress, RgHint **hint)
{
  RgGoal goal = { { cell.x, cell.y, 1, 1 }, TRUE, cell };
  g_auto (Finder) self = { position, goal, FALSE, progress, cells_new () };
  RgOutcome outcome = find (&self, hint);

  if (outcome == RG_OUTCOME_FOUND && (*hint)->kind == RG_HINT_NONE)
    (*hint)->text = g_strdup (
        self.must_guess ? _ ("This cell is a mine in one layout that fits, and safe in another.")
                        : _ ("This cell is not covered."));
  return outcome;
}
