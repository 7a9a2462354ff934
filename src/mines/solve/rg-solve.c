/* Propagation from one clue and from two decides most cells. The rest fall into components, each of
 * which is solved alone, and floating cells that touch no clue.
 *
 * Subset sum then splits the total among the counts at which layouts were found. Most often every
 * cell keeps all the values that it has without a total, and the answer is complete. If not, the
 * counts that could still matter are settled, the nearest first, until that holds or none is
 * left. */

#include "config.h"

#include "mines/solve/rg-solve.h"

#include "grid/rg-grid-ops.h"
#include "mines/solve/rg-component.h"
#include "mines/solve/rg-subset-sum.h"

#include <string.h>

#define STEPS_PER_CHECK 4096
#define NO_COUNT (-1)

/* Components keep their clauses from one round of settling to the next, up to this many cells in
 * all. */
#define MAX_CELLS_IN_CLAUSES 10000

typedef struct
{
  RgLogic *logic;
  RgProgress *progress;
  gboolean has_total;
  int mines_left; /* among the unknown cells */
  guint8 *seen;
  int trouble;
  GPtrArray *components;
  GArray *floating;
  RgAddend *addends; /* one for the floating cells, then one for each component */
} Solver;

static void
solver_clear (Solver *self)
{
  for (guint i = 0; self->addends != NULL && i <= self->components->len; i++)
    g_free (self->addends[i].allowed);
  g_free (self->addends);
  g_ptr_array_unref (self->components);
  g_array_unref (self->floating);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Solver, solver_clear)

static RgOutcome
deduce (Solver *self)
{
  RgLogicStep step;

  for (guint n_steps = 0; rg_logic_next_step (self->logic, &step); n_steps++)
    {
      if (step.conflict)
        {
          self->trouble = step.clues[0];
          return RG_OUTCOME_IMPOSSIBLE;
        }
      if (n_steps % STEPS_PER_CHECK == 0 && rg_progress_should_stop (self->progress))
        return RG_OUTCOME_GAVE_UP;

      for (int fact = RG_FACT_SAFE; fact <= RG_FACT_MINE; fact++)
        for (guint forced = step.forced[fact]; forced != 0;)
          rg_logic_set_fact (
              self->logic, rg_logic_take_neighbour (self->logic, step.clues[fact], &forced), fact);
    }

  return RG_OUTCOME_FOUND;
}

static RgOutcome
solve_components (Solver *self)
{
  const RgLogic *logic = self->logic;
  g_autoptr (GArray) clues = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (int));
  g_autofree guint8 *visited = g_malloc0 (logic->size);
  g_autofree int *scratch = g_new (int, logic->size);

  for (int cell = 0; cell < logic->size; cell++)
    {
      RgOutcome outcome;
      RgComponent *component;
      int aim;

      if (logic->cells[cell].fact != RG_FACT_UNKNOWN || visited[cell])
        continue;

      rg_logic_gather (logic, cell, visited, g_array_set_size (clues, 0),
                       g_array_set_size (cells, 0));
      if (clues->len == 0)
        {
          g_array_append_val (self->floating, cell);
          continue;
        }

      if (rg_progress_should_stop (self->progress))
        return RG_OUTCOME_GAVE_UP;
      rg_progress_set_fraction (self->progress, (double) cell / logic->size);

      component = rg_component_new (logic, clues, cells, scratch);
      g_ptr_array_add (self->components, component);
      aim = self->has_total
                ? (int) ((gint64) self->mines_left * component->n_cells / logic->n_unknown)
                : NO_COUNT;
      outcome = rg_component_solve (component, aim, self->seen != NULL, self->progress);
      if (outcome == RG_OUTCOME_IMPOSSIBLE)
        self->trouble = g_array_index (clues, int, 0);
      if (outcome != RG_OUTCOME_FOUND)
        return outcome;
    }

  return RG_OUTCOME_FOUND;
}

/* Splits the total among the counts that have a layout or, if @optimistic, that may have one. */
static RgOutcome
split_total (Solver *self, gboolean optimistic)
{
  memset (self->addends[0].allowed, TRUE, self->addends[0].n_counts);
  for (guint i = 0; i < self->components->len; i++)
    {
      const RgComponent *component = self->components->pdata[i];
      RgAddend *addend = &self->addends[i + 1];

      addend->chosen = component->typical;
      for (int count = 0; count <= component->n_cells; count++)
        addend->allowed[count] =
            component->seen[count] != NULL || (optimistic && !component->settled[count]);
    }

  if (!self->has_total)
    return RG_OUTCOME_FOUND;

  return rg_subset_sum_solve (self->addends, (int) self->components->len + 1, self->mines_left,
                              self->progress);
}

/* Each of these two fills in the values that the allowed counts permit, and returns whether that is
 * all that would be possible without a total. */

static gboolean
collect_floating (Solver *self)
{
  const RgAddend *addend = &self->addends[0];
  int n_floating = self->floating->len;
  guint8 seen = (memchr (addend->allowed, TRUE, n_floating) != NULL ? RG_SEEN_SAFE : 0) |
                (memchr (addend->allowed + 1, TRUE, n_floating) != NULL ? RG_SEEN_MINE : 0);

  /* The chosen mines are spread evenly. */
  for (gint64 i = 0; i < n_floating; i++)
    self->seen[g_array_index (self->floating, int, i)] =
        seen | (i * addend->chosen % n_floating < addend->chosen ? RG_SEEN_CHOSEN : 0);

  return n_floating == 0 || seen == RG_SEEN_BOTH;
}

static gboolean
collect_component (Solver *self, const RgComponent *component, const RgAddend *addend)
{
  gboolean complete = TRUE;

  for (int cell = 0; cell < component->n_cells; cell++)
    self->seen[component->cells[cell]] = component->seen[addend->chosen][cell];

  for (int count = 0; count <= component->n_cells; count++)
    for (int cell = 0; addend->allowed[count] && cell < component->n_cells; cell++)
      self->seen[component->cells[cell]] |= component->seen[count][cell] & RG_SEEN_BOTH;

  for (int cell = 0; cell < component->n_cells; cell++)
    complete &= (self->seen[component->cells[cell]] & RG_SEEN_BOTH) == component->possible[cell];

  return complete;
}

static gboolean
collect (Solver *self)
{
  gboolean complete = collect_floating (self);

  for (guint i = 0; i < self->components->len; i++)
    complete &= collect_component (self, self->components->pdata[i], &self->addends[i + 1]);

  return complete;
}

static int
find_count_to_settle (const RgComponent *component, const RgAddend *addend)
{
  int nearest = NO_COUNT;

  for (int count = 0; count <= component->n_cells; count++)
    if (addend->allowed[count] && !component->settled[count] &&
        (nearest == NO_COUNT ||
         ABS (count - component->typical) < ABS (nearest - component->typical)))
      nearest = count;

  return nearest;
}

/* Settles one count in each component that has one to settle. RG_OUTCOME_IMPOSSIBLE says that none
 * has. */
static RgOutcome
settle_more (Solver *self)
{
  RgOutcome outcome = RG_OUTCOME_IMPOSSIBLE;
  int n_cells = 0;

  for (guint i = 0; i < self->components->len; i++)
    {
      RgComponent *component = self->components->pdata[i];
      int count = find_count_to_settle (component, &self->addends[i + 1]);

      if (count != NO_COUNT)
        {
          if (!rg_component_settle (component, count, self->seen, self->progress))
            return RG_OUTCOME_GAVE_UP;
          n_cells += component->n_cells;
          outcome = RG_OUTCOME_FOUND;
        }

      if (count == NO_COUNT || n_cells > MAX_CELLS_IN_CLAUSES)
        rg_component_drop_clauses (component);
    }

  return outcome;
}

static RgOutcome
apply_total (Solver *self)
{
  self->addends = g_new0 (RgAddend, self->components->len + 1);
  for (guint i = 0; i <= self->components->len; i++)
    {
      int n_cells = i == 0 ? (int) self->floating->len
                           : ((RgComponent *) self->components->pdata[i - 1])->n_cells;

      self->addends[i] = (RgAddend){ n_cells + 1, g_malloc (n_cells + 1) };
    }

  for (;;)
    {
      RgOutcome outcome = split_total (self, FALSE);

      if (outcome == RG_OUTCOME_GAVE_UP ||
          (outcome == RG_OUTCOME_FOUND && (self->seen == NULL || collect (self))))
        return outcome;

      rg_progress_set_fraction (self->progress, -1);
      outcome = split_total (self, TRUE);
      if (outcome != RG_OUTCOME_FOUND)
        return outcome;

      outcome = settle_more (self);
      if (outcome != RG_OUTCOME_FOUND)
        return outcome == RG_OUTCOME_IMPOSSIBLE ? RG_OUTCOME_FOUND : outcome;
    }
}

RgOutcome
rg_solve_logic (RgLogic *logic, int total, RgProgress *progress, guint8 *seen, int *trouble)
{
  g_auto (Solver) self = {
    .logic = logic,
    .progress = progress,
    .has_total = total != RG_TOTAL_UNKNOWN,
    .seen = seen,
    .trouble = RG_LOGIC_NO_CELL,
    .components = g_ptr_array_new_with_free_func ((GDestroyNotify) rg_component_free),
    .floating = g_array_new (FALSE, FALSE, sizeof (int)),
  };
  RgOutcome outcome = deduce (&self);
  const guint8 by_fact[] = { [RG_FACT_SAFE] = RG_SEEN_SAFE,
                             [RG_FACT_MINE] = RG_SEEN_MINE | RG_SEEN_CHOSEN,
                             [RG_FACT_UNKNOWN] = 0 };

  self.mines_left = total - logic->n_mines;
  for (int cell = 0; seen != NULL && cell < logic->size; cell++)
    seen[cell] = by_fact[logic->cells[cell].fact];

  if (outcome == RG_OUTCOME_FOUND)
    outcome = solve_components (&self);
  if (outcome == RG_OUTCOME_FOUND)
    outcome = apply_total (&self);
  if (trouble != NULL)
    *trouble = self.trouble;

  return outcome;
}

RgOutcome
rg_solve_position (const RgPosition *position,
                   int total,
                   RgProgress *progress,
                   guint8 *seen,
                   int *trouble)
{
  g_autoptr (RgLogic) logic = rg_logic_new_for_position (position);

  return rg_solve_logic (logic, total, progress, seen, trouble);
}

/* The cells in which all of @bits were seen. */
static RgGrid *
select_cells (const RgLogic *logic, const guint8 *seen, guint8 bits)
{
  return rg_grid_new_from_bytes ((RgRect){ 0, 0, logic->width, logic->height },
                                 seen + rg_logic_cell_at (logic, 0, 0), logic->stride, bits, bits);
}

RgOutcome
rg_solve (const RgPosition *position, RgProgress *progress, RgSolution **solution)
{
  g_autoptr (RgLogic) logic = rg_logic_new_for_position (position);
  g_autofree guint8 *seen = g_malloc (logic->size);
  RgOutcome outcome =
      rg_solve_logic (logic, rg_position_get_total (position), progress, seen, NULL);

  *solution = NULL;
  if (outcome == RG_OUTCOME_FOUND)
    {
      *solution = g_new (RgSolution, 1);
      (*solution)->mines = select_cells (logic, seen, RG_SEEN_CHOSEN);
      (*solution)->undecided = select_cells (logic, seen, RG_SEEN_BOTH);
    }

  return outcome;
}

void
rg_solution_free (RgSolution *self)
{
  rg_grid_unref (self->mines);
  rg_grid_unref (self->undecided);
  g_free (self);
}
