#include "config.h"

#include "automaton/ancestor/rg-lineage.h"

#include "automaton/ancestor/rg-lookahead.h"
#include "automaton/ancestor/rg-repair.h"
#include "grid/rg-grid-slot.h"

#define MAX_EFFORT 16
#define FIRST_BEAM_WIDTH 256
#define MAX_BEAM_WIDTH 16384
#define N_SWEEPS 3

/* For the middle sweep of a draft with defects. Where they cost less, they move more easily to a
 * place where they vanish. */
#define LOOSE_PENALTY (24 * RG_COST_PER_BIT)

/* At the first effort that looks ahead, there is a batch of trials for so many live cells. */
#define CELLS_PER_BATCH 100

/* The batches that may follow each other without removing a defect, at the lowest effort. */
#define PATIENCE 3

/* The same for a parent that an earlier attempt has failed to find, and its penalty. */
#define WANDERING_PATIENCE 64
#define WANDERING_PENALTY (13 * RG_COST_PER_BIT)

/* With more defects than this, at the lowest effort, a tolerant search does not try the solver. */
#define MOST_REPAIRS 4

/* A smaller target is swept too quickly for its progress to be worth showing. */
#define LEAST_WATCHED_AREA 4000

typedef struct
{
  RgLineage *lineage;
  int effort;
  RgRandom random;
  GPtrArray *generations; /* of RgGrid: the target, its parent and so on, and last the draft */
  RgGoal goal;            /* of the draft */
  RgSweep sweep;
} Attempt;

static RgGrid **
get_generation (const Attempt *self, int depth)
{
  return (RgGrid **) &self->generations->pdata[depth];
}

static int
get_depth (const Attempt *self)
{
  return (int) self->generations->len - 1;
}

static gboolean
should_stop (const Attempt *self)
{
  return rg_progress_should_stop (self->lineage->progress);
}

static gboolean
is_pinned (const RgLineage *self, int depth)
{
  return depth == self->n_steps || self->mode == RG_LINEAGE_DEEPEST ||
         (rg_grid_is_empty (self->goal->live) && rg_grid_is_empty (self->goal->dead));
}

/* What is asked of the generation that lies @depth steps back. It borrows its members. */
static RgGoal
get_goal (const Attempt *self, int depth)
{
  RgGoal goal = *self->lineage->goal;

  goal.target = *get_generation (self, depth - 1);
  if (depth > 1)
    goal.ignored = goal.nothing;
  if (!is_pinned (self->lineage, depth))
    goal.live = goal.dead = goal.nothing;

  return goal;
}

static gint64
count_defects (const Attempt *self)
{
  g_autoptr (RgGrid) defects =
      rg_goal_find_defects (&self->goal, *get_generation (self, get_depth (self)), 1);

  return rg_grid_get_population (defects);
}

static void
offer (const RgLineage *self, const RgGrid *unsolved)
{
  if (!self->is_quiet)
    rg_offer_send (rg_offer_new (self->goal, self->ancestor, self->depth, unsolved),
                   self->progress);
}

static void
watch_draft (const RgGrid *draft, gpointer data)
{
  Attempt *self = data;
  g_autoptr (RgGrid) defects = rg_goal_find_defects (&self->goal, draft, 1);

  offer (self->lineage, defects);
}

/* Whether the draft is a parent of the pattern that was last offered, and that is large. */
static gboolean
is_worth_watching (const Attempt *self)
{
  const RgLineage *lineage = self->lineage;
  const RgGrid *offered = lineage->ancestor != NULL ? lineage->ancestor : lineage->goal->target;

  return !lineage->is_quiet && self->goal.target == offered &&
         rg_rect_area (rg_grid_get_bounds (self->goal.target)) >= LEAST_WATCHED_AREA;
}

/* Keeps the draft, which has no defects, if it is the deepest so far. */
static void
record (Attempt *self)
{
  RgLineage *lineage = self->lineage;
  int depth = get_depth (self);

  if (lineage->mode == RG_LINEAGE_TOLERANT || depth <= lineage->depth ||
      !is_pinned (lineage, depth))
    return;

  rg_goal_verify (lineage->goal, *get_generation (self, depth), depth);
  rg_grid_set (&lineage->ancestor, *get_generation (self, depth));
  lineage->depth = depth;
  offer (lineage, NULL);
}

static void
look_ahead (Attempt *self)
{
  int depth = get_depth (self);
  RgLevels levels = { MIN (depth, RG_LOOKAHEAD_MAX_LEVELS) };

  for (int i = 0; i < levels.n_levels; i++)
    {
      levels.goals[i] = get_goal (self, depth - i);
      levels.cells[i] = get_generation (self, depth - i);
    }

  rg_lookahead_improve (&levels, &self->sweep, &self->random);
  self->goal = get_goal (self, depth);
  if (!is_worth_watching (self))
    self->sweep.watch = NULL;
}

/* Under one prior a draft soon comes to rest. Under ever new ones it keeps moving, and now and then
 * loses a defect. */
static void
wander (Attempt *self)
{
  RgPrior prior;

  rg_prior_init_perturbed (&prior, self->lineage->prior, &self->random);
  self->sweep.prior = &prior;
  self->sweep.penalty = WANDERING_PENALTY;
  look_ahead (self);
  self->sweep.prior = self->lineage->prior;
  self->sweep.penalty = RG_SWEEP_STRICT;
}

/* Backtracks around the defects for as long as that removes some. Returns TRUE if none is left. */
static gboolean
backtrack (Attempt *self)
{
  gboolean is_stuck = self->lineage->mode != RG_LINEAGE_TOLERANT && self->effort > 0 &&
                      self->lineage->draft != NULL && get_depth (self) == 1;
  gint64 fewest = count_defects (self);
  gint64 patience = (is_stuck ? WANDERING_PATIENCE : PATIENCE) << self->effort / 2;

  /* Where some will stay, each still gets its trials. */
  if (self->lineage->mode == RG_LINEAGE_TOLERANT)
    patience += fewest * self->effort / (2 * RG_LOOKAHEAD_N_TRIALS);

  for (int n_idle = 0; fewest > 0 && n_idle < patience && !should_stop (self); n_idle++)
    {
      gint64 n_defects;

      if (is_stuck)
        wander (self);
      else
        look_ahead (self);

      if ((n_defects = count_defects (self)) < fewest)
        {
          fewest = n_defects;
          n_idle = -1;
          if (self->sweep.watch != NULL)
            watch_draft (*get_generation (self, get_depth (self)), self);
        }
    }

  return count_defects (self) == 0;
}

/* A sweep never gives a draft its first defect, unless defects are meant to be cheap. */
static void
sweep_draft (Attempt *self, int index, RgIsometry direction)
{
  RgGrid **draft = get_generation (self, get_depth (self));
  g_autoptr (RgGrid) before = rg_grid_ref (*draft);
  g_autoptr (RgProgress) part = rg_progress_new_part (
      self->lineage->progress, (double) index / N_SWEEPS, (index + 1.0) / N_SWEEPS);
  gboolean was_exact = count_defects (self) == 0;
  RgSweep sweep = self->sweep;

  sweep.progress = part;
  if (!was_exact && index == 1)
    sweep.penalty = MIN (sweep.penalty, LOOSE_PENALTY);

  rg_sweep_all (&sweep, direction, &self->random, draft);
  if (was_exact && sweep.penalty == RG_SWEEP_STRICT && count_defects (self) > 0)
    rg_grid_set (draft, before);
}

static void
start_draft (Attempt *self)
{
  RgLineage *lineage = self->lineage;
  int depth = get_depth (self) + 1;
  RgIsometry direction = rg_random_below (&self->random, RG_N_ISOMETRIES);

  self->goal = get_goal (self, depth);
  self->sweep.watch = is_worth_watching (self) ? watch_draft : NULL;
  g_ptr_array_add (
      self->generations,
      rg_grid_ref (depth == 1 && lineage->draft != NULL ? lineage->draft : self->goal.live));

  for (int i = 0; i < N_SWEEPS; i++)
    {
      sweep_draft (self, i, direction);
      direction ^= RG_ISOMETRY_TRANSPOSE | (i % 2 == 1 ? RG_ISOMETRY_MIRROR_Y : 0);
    }
  rg_progress_set_fraction (lineage->progress, -1);
}

/* Takes the draft as it is, and changes its descendants to suit. */
static void
tolerate (Attempt *self)
{
  for (int depth = get_depth (self); depth > 0; depth--)
    rg_grid_take (get_generation (self, depth - 1),
                  rg_goal_step (&self->goal, *get_generation (self, depth), 1));
}

/* Returns TRUE if no defect is left. */
static gboolean
remove_defects (Attempt *self)
{
  gboolean is_tolerant = self->lineage->mode == RG_LINEAGE_TOLERANT;

  if (backtrack (self))
    return TRUE;
  if (is_tolerant && count_defects (self) > MOST_REPAIRS << self->effort)
    return FALSE;

  return rg_repair (&self->sweep, self->effort, is_tolerant,
                    get_generation (self, get_depth (self)));
}

/* Returns FALSE if it finds no parent. */
static gboolean
add_generation (Attempt *self)
{
  RgLineage *lineage = self->lineage;
  gboolean is_tolerant = lineage->mode == RG_LINEAGE_TOLERANT;
  int depth = get_depth (self) + 1;
  gboolean is_lenient = is_tolerant && depth == 1 && lineage->first_penalty < RG_SWEEP_STRICT;
  gboolean is_exact;
  gint64 n_batches;

  self->sweep.penalty = is_lenient ? lineage->first_penalty : RG_SWEEP_STRICT;
  start_draft (self);

  is_exact = !is_lenient && remove_defects (self);
  if (depth == 1 && !is_lenient && (!is_exact || lineage->draft != NULL))
    rg_grid_set (&lineage->draft, *get_generation (self, depth));
  if (!is_exact && is_tolerant)
    tolerate (self);
  if (!is_exact)
    return is_tolerant;

  record (self);
  if (depth == lineage->n_steps)
    return TRUE;

  n_batches =
      (rg_grid_get_population (*get_generation (self, depth)) << self->effort) / CELLS_PER_BATCH;
  for (gint64 i = 0; self->effort > 0 && i < n_batches && !should_stop (self); i++)
    look_ahead (self);

  return TRUE;
}

gboolean
rg_lineage_attempt (RgLineage *self, int effort, guint64 seed)
{
  g_autoptr (GPtrArray) generations =
      g_ptr_array_new_with_free_func ((GDestroyNotify) rg_grid_unref);
  Attempt attempt = { self, MIN (effort, MAX_EFFORT), rg_random_seeded (seed, effort),
                      generations };

  attempt.sweep = (RgSweep){
    .goal = &attempt.goal,
    .prior = self->prior,
    .beam_width = MIN (FIRST_BEAM_WIDTH << attempt.effort / 2, MAX_BEAM_WIDTH),
    .progress = self->progress,
    .user_data = &attempt,
  };

  g_ptr_array_add (generations, rg_grid_ref (self->goal->target));
  while (get_depth (&attempt) < self->n_steps)
    if (should_stop (&attempt) || !add_generation (&attempt))
      return FALSE;

  if (self->mode == RG_LINEAGE_TOLERANT)
    {
      rg_grid_set (&self->ancestor, *get_generation (&attempt, self->n_steps));
      self->depth = self->n_steps;
    }

  return TRUE;
}

void
rg_lineage_clear (RgLineage *self)
{
  g_clear_pointer (&self->ancestor, rg_grid_unref);
  g_clear_pointer (&self->draft, rg_grid_unref);
}
