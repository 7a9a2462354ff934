/* A search goes in rounds of growing effort. In each, it goes back a step at a time; looks for an
 * orphan if that found no parent; and gives the single formula a number of conflicts. No method is
 * timed, so the same question always gets the same answer. */

#include "config.h"

#include "automaton/ancestor/rg-lineage.h"
#include "automaton/ancestor/rg-orphan.h"
#include "automaton/ancestor/rg-portfolio.h"
#include "automaton/ancestor/rg-repair.h"
#include "automaton/ancestor/rg-search-private.h"
#include "grid/rg-grid-slot.h"

#include <math.h>

/* In the first round, the formula gets these conflicts for one step, if it has no more cells in all
 * its generations than this. Both grow with each round. */
#define FIRST_CONFLICTS 20000
#define FIRST_VOLUME 2000
#define FORMULA_GROWTH 2.5

/* Several steps back, only a small formula often wins. A larger one lags by these rounds. */
#define SMALL_VOLUME 500
#define FORMULA_DELAY 3

/* An automatic margin stops widening when it is this much more than the steps. */
#define MOST_WIDENING 7
#define MARGIN_STRIDE 2

#define TIDY_BEAM_WIDTH 512

/* The nearest pattern is final after the first round from this one on that brings it no nearer. */
#define LEAST_NEAREST_EFFORT 2
#define MOST_NEAREST_EFFORT 4

typedef struct
{
  RgSearch *search;
  RgProgress *progress;
  RgPrior prior;
  RgLineage lineage;
  int effort;
} Rounds;

static void
rounds_init (Rounds *self, RgSearch *search, RgLineageMode mode, RgProgress *progress)
{
  *self = (Rounds){ search, progress };
  self->lineage =
      (RgLineage){ &search->goal, &self->prior, search->n_steps, mode, .progress = progress };
  rg_prior_init_natural (&self->prior, search->goal.rule);
}

static void
rounds_clear (Rounds *self)
{
  rg_lineage_clear (&self->lineage);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Rounds, rounds_clear)

RgEncoding
rg_search_get_encoding (const RgSearch *self)
{
  return (RgEncoding){ self->goal, self->n_steps,
                       rg_rect_grow (self->goal.box, MIN (self->margin, RG_MAX_SIDE)),
                       self->goal.nothing };
}

gboolean
rg_search_covers_surface (const RgSearch *self)
{
  const RgTopology *topology = &self->goal.orbits.topology;
  RgRect window = rg_goal_clip (&self->goal, rg_search_get_encoding (self).window);

  return topology->width > 0 && topology->height > 0 && window.width >= topology->width &&
         window.height >= topology->height;
}

gboolean
rg_search_has_given (const RgSearch *self, const RgGrid *ancestor)
{
  return g_ptr_array_find_with_equal_func (self->given, ancestor, (GEqualFunc) rg_grid_equal, NULL);
}

static gpointer
copy_grid (gconstpointer grid, gpointer unused)
{
  return rg_grid_ref (grid);
}

GPtrArray *
rg_search_dup_given (const RgSearch *self)
{
  return g_ptr_array_copy (self->given, copy_grid, NULL);
}

RgGrid *
rg_search_tidy_without (const RgSearch *self,
                        const RgGrid *ancestor,
                        const RgGrid *cells,
                        RgProgress *progress)
{
  g_autoptr (RgGrid) child = rg_goal_step (&self->goal, ancestor, self->n_steps - 1);
  g_autoptr (RgGrid) dead = rg_grid_paint (self->goal.dead, RG_INK_SET, cells);
  g_autoptr (RgGrid) other = rg_grid_paint (ancestor, RG_INK_CLEAR, cells);
  RgRandom random = rg_random_seeded (self->given->len, 0);
  RgGoal goal = rg_goal_with_child (&self->goal, child, self->n_steps);
  RgPrior prior;
  RgSweep sweep = { &goal, &prior, RG_SWEEP_STRICT, TIDY_BEAM_WIDTH, progress };

  goal.dead = dead;
  rg_prior_init_natural (&prior, goal.rule);
  if (!rg_repair (&sweep, 0, FALSE, &other))
    return NULL;

  rg_sweep_tidy (&sweep, 1, &random, &other);
  return g_steal_pointer (&other);
}

static int
get_conflicts (int effort, int n_steps)
{
  return (int) MIN (FIRST_CONFLICTS * pow (FORMULA_GROWTH, effort) / n_steps, G_MAXINT);
}

/* Gives up at once if the formula is too large for this round. */
static RgOutcome
solve (const Rounds *self, const RgEncoding *encoding, RgGrid **ancestor)
{
  RgRect window = rg_goal_clip (&encoding->goal, encoding->window);
  double volume = (double) rg_rect_area (window) * encoding->n_steps;
  int effort = self->effort;

  if (self->search->is_auto && encoding->n_steps > 1 && volume > SMALL_VOLUME)
    effort -= FORMULA_DELAY;
  if (volume > FIRST_VOLUME * pow (FORMULA_GROWTH, effort) ||
      !rg_portfolio_has_room (encoding, FALSE))
    return RG_OUTCOME_GAVE_UP;

  return rg_portfolio_solve (encoding, get_conflicts (effort, encoding->n_steps), self->progress,
                             ancestor);
}

/* Returns FALSE if the margin is fixed, or can widen no more, or if that cannot help. */
static gboolean
widen (Rounds *self, int n_steps)
{
  RgSearch *search = self->search;
  RgRect box = rg_orphan_get_padded_box (&search->unpinned);

  if (!search->is_auto || rg_search_covers_surface (search) ||
      search->margin >= n_steps + MOST_WIDENING)
    return FALSE;

  if (rg_orphan_prove (&search->unpinned, box, get_conflicts (self->effort, 1), self->progress))
    {
      search->orphan = box;
      return FALSE;
    }

  search->margin += MARGIN_STRIDE;
  return TRUE;
}

/* Tries the single formula for @n_steps, in ever wider margins if they are automatic. */
static RgOutcome
solve_whole (Rounds *self, int n_steps, RgGrid **ancestor)
{
  g_autoptr (GPtrArray) given = rg_search_dup_given (self->search);
  RgOutcome outcome;

  do
    {
      RgEncoding whole = rg_search_get_encoding (self->search);

      whole.n_steps = n_steps;
      whole.excluded = given;
      outcome = solve (self, &whole, ancestor);
    }
  while (outcome == RG_OUTCOME_IMPOSSIBLE && widen (self, n_steps));

  return outcome;
}

/* The defects of the first generation, if no attempt has removed them; or else NULL. */
static RgGrid *
find_first_defects (const Rounds *self)
{
  g_autoptr (RgGrid) defects = NULL;

  if (self->lineage.draft == NULL)
    return NULL;

  defects = rg_goal_find_defects (&self->search->goal, self->lineage.draft, 1);
  return rg_grid_is_empty (defects) ? NULL : g_steal_pointer (&defects);
}

static gboolean
find_orphan (Rounds *self, const RgGrid *defects)
{
  RgSearch *search = self->search;

  if (rg_rect_is_empty (search->orphan))
    search->orphan = rg_orphan_find (&search->unpinned, defects, self->effort, self->progress);

  return !rg_rect_is_empty (search->orphan);
}

/* Some patterns need a parent that no window sees, such as long bars around them. */
static void
solve_first_step (Rounds *self)
{
  RgEncoding whole = rg_search_get_encoding (self->search);
  g_autoptr (RgGrid) parent = NULL;

  whole.n_steps = 1;
  whole.goal.live = whole.goal.dead = whole.goal.nothing;
  if (solve (self, &whole, &parent) == RG_OUTCOME_FOUND)
    rg_grid_set (&self->lineage.draft, parent);
}

static void
tidy (const Rounds *self, RgGrid **ancestor)
{
  const RgSearch *search = self->search;
  RgSweep sweep = { &search->goal, &self->prior, RG_SWEEP_STRICT, TIDY_BEAM_WIDTH, self->progress };
  RgRandom random = rg_random_seeded (0, 0);
  g_autoptr (RgGrid) tidied = rg_grid_ref (*ancestor);

  rg_sweep_tidy (&sweep, search->n_steps, &random, &tidied);
  if (!rg_search_has_given (search, tidied))
    rg_grid_set (ancestor, tidied);
}

static RgOutcome
run_exact_round (Rounds *self, RgGrid **ancestor)
{
  RgSearch *search = self->search;
  RgLineage *lineage = &self->lineage;
  g_autoptr (RgGrid) defects = NULL;
  RgOutcome outcome;

  if (rg_lineage_attempt (lineage, self->effort, search->given->len))
    {
      if (!rg_search_has_given (search, lineage->ancestor))
        {
          *ancestor = rg_grid_ref (lineage->ancestor);
          return RG_OUTCOME_FOUND;
        }
      lineage->depth = 0;
    }

  if ((defects = find_first_defects (self)) != NULL && find_orphan (self, defects))
    return RG_OUTCOME_IMPOSSIBLE;
  if (defects != NULL && search->n_steps > 1)
    solve_first_step (self);

  outcome = solve_whole (self, search->n_steps, ancestor);
  if (outcome == RG_OUTCOME_FOUND && search->is_auto)
    tidy (self, ancestor);

  return outcome;
}

RgOutcome
rg_search_run_exact (RgSearch *self, RgProgress *progress, RgGrid **ancestor)
{
  g_auto (Rounds) rounds = { self, progress };
  RgOutcome outcome = RG_OUTCOME_GAVE_UP;

  /* Within a given margin, a small formula is quickest, and as often as not a proof. */
  if (!self->is_auto &&
      (outcome = solve_whole (&rounds, self->n_steps, ancestor)) != RG_OUTCOME_GAVE_UP)
    return outcome;

  rounds_init (&rounds, self, RG_LINEAGE_EXACT, progress);
  rounds.lineage.is_quiet = self->given->len > 0;
  for (; outcome == RG_OUTCOME_GAVE_UP && !rg_progress_should_stop (progress); rounds.effort++)
    outcome = run_exact_round (&rounds, ancestor);

  return outcome;
}

RgOutcome
rg_search_run_deepest (RgSearch *self, RgProgress *progress, RgGrid **ancestor, int *n_steps)
{
  g_auto (Rounds) rounds = { 0 };
  RgLineage *lineage = &rounds.lineage;

  *ancestor = NULL;
  *n_steps = 0;
  rounds_init (&rounds, self, RG_LINEAGE_DEEPEST, progress);

  for (; !rg_progress_should_stop (progress) && !rg_lineage_attempt (lineage, rounds.effort, 0);
       rounds.effort++)
    {
      g_autoptr (RgGrid) defects = find_first_defects (&rounds);
      g_autoptr (RgGrid) parent = NULL;

      if (defects == NULL)
        continue;
      if (find_orphan (&rounds, defects) ||
          solve_whole (&rounds, 1, &parent) == RG_OUTCOME_IMPOSSIBLE)
        return RG_OUTCOME_IMPOSSIBLE;
      if (parent != NULL)
        rg_grid_set (&lineage->draft, parent);
    }

  *ancestor = g_steal_pointer (&lineage->ancestor);
  *n_steps = lineage->depth;
  return *ancestor != NULL ? RG_OUTCOME_FOUND : RG_OUTCOME_GAVE_UP;
}

static gint64
count_differences (const RgSearch *self, const RgGrid *ancestor)
{
  g_autoptr (RgGrid) differences = NULL;

  if (ancestor == NULL)
    return G_MAXINT64;

  differences = rg_goal_find_defects (&self->goal, ancestor, self->n_steps);
  return rg_grid_get_population (differences);
}

/* A defect deep down spreads, so it may be better to give up a few cells of the target at once for
 * a parent that is easy to take further back. Returns TRUE if it has come nearer. */
static gboolean
run_tolerant_round (const Rounds *self, RgLineage *lineage, RgGrid **nearest)
{
  const int penalties[] = { RG_SWEEP_STRICT, 24 * RG_COST_PER_BIT, 12 * RG_COST_PER_BIT };
  const RgSearch *search = self->search;
  gint64 before = count_differences (search, *nearest);
  gint64 fewest = before;

  for (gsize i = 0; i < (search->n_steps > 1 ? G_N_ELEMENTS (penalties) : 1) && fewest > 0; i++)
    {
      gint64 count;

      lineage->first_penalty = penalties[i];
      if (!rg_lineage_attempt (lineage, self->effort, i))
        break;

      /* A sweep that was stopped leaves a part of the picture out. */
      count = count_differences (search, lineage->ancestor);
      if (count >= fewest || (rg_progress_should_stop (self->progress) &&
                              count > rg_grid_get_population (search->goal.target) / 4))
        continue;

      fewest = count;
      rg_grid_set (nearest, lineage->ancestor);
      rg_offer_send (rg_offer_new (&search->goal, *nearest, search->n_steps, NULL), self->progress);
      lineage->is_quiet = TRUE;
    }

  return fewest < before;
}

RgOutcome
rg_search_run_nearest (RgSearch *self, RgProgress *progress, RgGrid **ancestor)
{
  g_auto (Rounds) rounds = { 0 };
  g_auto (RgLineage) tolerant = { 0 };
  RgOutcome outcome = rg_rect_is_empty (self->orphan) ? RG_OUTCOME_GAVE_UP : RG_OUTCOME_IMPOSSIBLE;

  *ancestor = NULL;
  rounds_init (&rounds, self, RG_LINEAGE_EXACT, progress);
  tolerant = rounds.lineage;
  tolerant.mode = RG_LINEAGE_TOLERANT;
  rounds.lineage.is_quiet = TRUE;

  for (; rounds.effort <= MOST_NEAREST_EFFORT && !rg_progress_should_stop (progress);
       rounds.effort++)
    {
      gboolean is_nearer = run_tolerant_round (&rounds, &tolerant, ancestor);
      gint64 count = count_differences (self, *ancestor);
      g_autoptr (RgGrid) exact = NULL;

      if (count > 0 && outcome == RG_OUTCOME_GAVE_UP)
        {
          rg_grid_set (&rounds.lineage.draft, tolerant.draft);
          outcome = run_exact_round (&rounds, &exact);
        }
      if (exact != NULL)
        rg_grid_set (ancestor, exact);

      if (exact != NULL || count <= (outcome == RG_OUTCOME_IMPOSSIBLE) ||
          (!is_nearer && rounds.effort >= LEAST_NEAREST_EFFORT))
        break;
    }

  return *ancestor != NULL ? RG_OUTCOME_FOUND : RG_OUTCOME_GAVE_UP;
}
