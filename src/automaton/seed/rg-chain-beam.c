/* The beam holds ancestors of one generation, each known only by its flips and its outline. They
 * are ranked by their flips so far plus those that the next step needs at least, and a flip outside
 * the box counts twice. A wrong pairing of rows and columns may pass several steps, but then fails
 * in many lines at once. */

#include "config.h"

#include "automaton/seed/rg-chain-beam.h"

#include "automaton/seed/rg-decoder.h"
#include "automaton/seed/rg-outline.h"
#include "automaton/xor/rg-jump.h"

/* In the outlines of all states together. */
#define MAX_LINES (1 << 24)

/* A state that costs this much more than the best is dropped. */
#define MAX_LAG 4

/* A seed is a dead end, so a beam that is narrower than this is filled with those. */
#define MIN_STATES 32

/* In a large pattern, work on this much of the syndromes or outlines costs what a flip tried does.
 */
#define BYTES_A_TRY 256

#define MIN_STEPS_A_TABLE 64

static const RgBeamWidth usual_width = { 512, 1, 1 << 18 };

typedef struct
{
  GArray *flips; /* those that are not settled, latest first */
  int n_flips;   /* with those that are */
  RgFailures failures;
  RgOutline *outline;
  int fewest; /* the fewest flips that fit .failures, once that is known */
} State;

typedef struct
{
  const State *later;
  RgFlip flips[RG_MAX_FLIPS];
  int n_flips;
  RgFailures failures;
  gboolean is_dead_end;
  int cost;
} Candidate;

typedef struct
{
  int max_flips;
  RgBeamWidth width;
  RgRect frame; /* of the pattern; it shrinks by a cell with each step back */
  int step;
  GPtrArray *states;
  GArray *settled; /* the latest flips, on which all states agree */

  /* An ancestor of all states, from which their syndromes are reckoned. */
  RgGrid *base;
  int base_step;
  guint n_base_flips; /* the settled flips that lie between it and the pattern */
  RgSyndromeTable *table;

  /* The way to the smallest generation is some of the settled flips, and then its own. */
  guint n_best_settled;
  GArray *best_flips;
} Beam;

typedef struct
{
  Beam *beam;
  const State *state;
  RgRect box; /* of .state */

  /* The next syndromes: after the settled flips, after those of .state, and after a candidate's. */
  guint64 *shared;
  guint64 *ahead;
  guint64 *syndromes;
  gsize size;

  RgDecoder *decoder;
  GArray *candidates;
  Candidate cutoff; /* a candidate must be better than this */
} Expansion;

static void
state_free (gpointer data)
{
  State *state = data;

  g_array_unref (state->flips);
  rg_outline_free (state->outline);
  g_free (state);
}

static const RgFlip *
get_flips (const GArray *flips, guint from)
{
  return from < flips->len ? &g_array_index (flips, RgFlip, from) : NULL;
}

static int
compare_candidates (gconstpointer a, gconstpointer b)
{
  const Candidate *first = a, *second = b;

  return first->is_dead_end != second->is_dead_end ? first->is_dead_end - second->is_dead_end
                                                   : first->cost - second->cost;
}

static void
add_candidate (const RgFlip *flips, int n_flips, gpointer user_data)
{
  Expansion *self = user_data;
  Candidate candidate = { self->state, .n_flips = n_flips };
  guint n_kept = self->beam->width.max_states;
  int n_next;

  memcpy (candidate.flips, flips, n_flips * sizeof (RgFlip));
  memcpy (self->syndromes, self->ahead, self->size);
  rg_syndrome_table_add_flips (self->beam->table, flips, n_flips, self->syndromes);
  rg_syndrome_table_list_failures (self->beam->table, self->syndromes, &candidate.failures);

  self->decoder->budget -= MIN (self->decoder->budget, (gint64) self->size / BYTES_A_TRY);
  n_next = rg_failures_bound_flips (&candidate.failures);
  candidate.is_dead_end = n_next > self->beam->max_flips;
  candidate.cost = self->state->n_flips + n_flips + n_next;
  for (int i = 0; i < n_flips; i++)
    candidate.cost += !rg_rect_contains (self->box, flips[i].x, flips[i].y);
  if (compare_candidates (&candidate, &self->cutoff) >= 0)
    return;

  g_array_append_val (self->candidates, candidate);
  if (self->candidates->len == 4 * n_kept)
    {
      g_array_sort (self->candidates, compare_candidates);
      g_array_set_size (self->candidates, 2 * n_kept);
      self->cutoff = g_array_index (self->candidates, Candidate, 2 * n_kept - 1);
    }
}

/* Lists the parents of @state that have @slack more flips than the fewest that fit. */
static void
expand_state (Expansion *self, State *state, int slack)
{
  const Beam *beam = self->beam;
  RgDecoder *decoder = self->decoder;
  int n_flips = slack == 0 ? rg_failures_bound_flips (&state->failures) : state->fewest + slack;

  if (n_flips <= beam->max_flips)
    {
      self->state = state;
      self->box = rg_outline_get_box (state->outline);
      memcpy (self->ahead, self->shared, self->size);
      rg_syndrome_table_add_flips (beam->table, get_flips (state->flips, 0), state->flips->len,
                                   self->ahead);
      decoder->box = rg_rect_intersect (rg_rect_grow (self->box, RG_BEAM_MARGIN),
                                        rg_rect_grow (beam->frame, beam->step));
    }

  while (n_flips <= beam->max_flips && rg_decoder_list (decoder, &state->failures, n_flips) == 0 &&
         slack == 0)
    n_flips++;
  if (slack == 0)
    state->fewest = n_flips;
}

/* Lists the parents of all states, best first. Returns what that cost. */
static gint64
list_candidates (Beam *self, GArray *candidates, RgProgress *progress)
{
  gsize n_words = rg_syndrome_table_get_n_words (self->table);
  g_autofree guint64 *shared = g_new (guint64, 3 * n_words);
  Expansion expansion = {
    .beam = self,
    .shared = shared,
    .ahead = shared + n_words,
    .syndromes = shared + 2 * n_words,
    .size = n_words * sizeof (guint64),
    .candidates = candidates,
    .cutoff = { .is_dead_end = TRUE, .cost = G_MAXINT },
  };
  RgDecoder decoder = {
    self->step, { 0 }, add_candidate, &expansion, self->width.budget, progress
  };

  expansion.decoder = &decoder;
  rg_syndrome_table_seek (self->table, self->step - 1, shared);
  rg_syndrome_table_add_flips (self->table, get_flips (self->settled, self->n_base_flips),
                               self->settled->len - self->n_base_flips, shared);

  for (int slack = 0; slack <= self->width.slack; slack++)
    for (guint i = 0;
         i < self->states->len && decoder.budget > 0 && !rg_progress_should_stop (progress); i++)
      expand_state (&expansion, self->states->pdata[i], slack);

  g_array_sort (candidates, compare_candidates);
  return self->width.budget - decoder.budget;
}

static State *
state_new (const Candidate *candidate, RgOutline *outline)
{
  State *state = g_new (State, 1);

  *state = (State){ g_array_copy (candidate->later->flips),
                    candidate->later->n_flips + candidate->n_flips, candidate->failures, outline };
  g_array_append_vals (state->flips, candidate->flips, candidate->n_flips);
  return state;
}

/* Takes the beam a step back, to the best of @candidates that are not empty. */
static void
keep_best (Beam *self, const GArray *candidates, RgChain *chain)
{
  GPtrArray *states = g_ptr_array_new_with_free_func (state_free);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  int max_cost = 0;

  for (guint i = 0; i < candidates->len && states->len < self->width.max_states; i++)
    {
      const Candidate *candidate = &g_array_index (candidates, Candidate, i);
      g_autoptr (RgOutline) outline = NULL;
      RgRect box;

      if (states->len == 0)
        max_cost = candidate->cost + MAX_LAG;
      if (candidate->cost > max_cost || (candidate->is_dead_end && states->len >= MIN_STATES))
        continue;

      outline =
          rg_outline_step_back (candidate->later->outline, candidate->flips, candidate->n_flips);
      box = rg_outline_get_box (outline);
      if (rg_rect_is_empty (box) ||
          !g_hash_table_add (seen, GSIZE_TO_POINTER (rg_outline_hash (outline))))
        continue;

      g_ptr_array_add (states, state_new (candidate, g_steal_pointer (&outline)));
      if (rg_rect_area (box) < rg_rect_area (chain->best_box))
        {
          rg_chain_note_box (chain, self->step - 1, box);
          self->n_best_settled = self->settled->len;
          g_array_unref (self->best_flips);
          self->best_flips = g_array_copy (((State *) states->pdata[states->len - 1])->flips);
        }
    }

  g_ptr_array_unref (self->states);
  self->states = states;
  self->step--;
}

/* Settles the flips that all states share, and returns the step of the latest that is left. */
static int
settle_flips (Beam *self)
{
  const State *first = self->states->pdata[0];
  guint n_shared = first->flips->len;
  int open_step = self->step;

  for (guint i = 1; i < self->states->len; i++)
    {
      const GArray *flips = ((State *) self->states->pdata[i])->flips;

      n_shared = MIN (n_shared, flips->len);
      for (guint j = 0; j < n_shared; j++)
        if (memcmp (get_flips (flips, j), get_flips (first->flips, j), sizeof (RgFlip)) != 0)
          n_shared = j;
    }

  g_array_append_vals (self->settled, first->flips->data, n_shared);
  for (guint i = 0; i < self->states->len; i++)
    {
      GArray *flips = ((State *) self->states->pdata[i])->flips;

      g_array_remove_range (flips, 0, n_shared);
      if (flips->len > 0)
        open_step = MAX (open_step, get_flips (flips, 0)->step);
    }

  return open_step;
}

/* Takes @base. */
static void
set_base (Beam *self, RgGrid *base, int step)
{
  g_clear_pointer (&self->base, rg_grid_unref);
  g_clear_pointer (&self->table, rg_syndrome_table_free);
  self->base = base;
  self->base_step = step;
  self->table = rg_syndrome_table_new (base, step, rg_rect_grow (self->frame, step));
}

/* Every flip since the base costs time at every step, so now and then the base moves to @step. */
static void
move_base (Beam *self, const RgKernel *kernel, int step, RgProgress *progress)
{
  RgRect frame = rg_rect_grow (self->frame, step);
  g_autoptr (GArray) flips = g_array_new (FALSE, FALSE, sizeof (RgFlip));
  RgGrid *base;

  if (self->base_step - step < MAX (MIN_STEPS_A_TABLE, MIN (frame.width, frame.height) / 32))
    return;

  for (guint i = self->settled->len; i-- > self->n_base_flips;)
    if (get_flips (self->settled, i)->step > step)
      g_array_append_vals (flips, get_flips (self->settled, i), 1);

  base = rg_jump_back (kernel, self->base,
                       (RgSpan){ step, self->base_step, get_flips (flips, 0), (int) flips->len },
                       frame, progress, NULL);
  if (base == NULL)
    return;

  self->n_base_flips += flips->len;
  set_base (self, base, step);
}

static void
beam_init (Beam *self, const RgGrid *pattern, int max_flips, RgProgress *progress)
{
  RgRect frame = rg_rect_grow (rg_grid_get_bounds (pattern), RG_BEAM_MARGIN);
  State *state = g_new0 (State, 1);
  g_autofree guint64 *syndromes = NULL;

  *self = (Beam){
    .max_flips = max_flips,
    .frame = frame,
    .states = g_ptr_array_new_with_free_func (state_free),
    .settled = g_array_new (FALSE, FALSE, sizeof (RgFlip)),
    .best_flips = g_array_new (FALSE, FALSE, sizeof (RgFlip)),
  };
  set_base (self, rg_grid_ref (pattern), 0);

  syndromes = g_new (guint64, rg_syndrome_table_get_n_words (self->table));
  rg_syndrome_table_seek (self->table, 0, syndromes);
  rg_syndrome_table_list_failures (self->table, syndromes, &state->failures);
  state->flips = g_array_new (FALSE, FALSE, sizeof (RgFlip));
  state->outline = rg_outline_new (pattern, frame, progress);
  g_ptr_array_add (self->states, state);
}

static void
beam_clear (Beam *self)
{
  g_ptr_array_unref (self->states);
  g_array_unref (self->settled);
  g_array_unref (self->best_flips);
  rg_grid_unref (self->base);
  rg_syndrome_table_free (self->table);
}

static void
set_width (Beam *self, RgBeamWidth width)
{
  RgRect frame = rg_rect_grow (self->frame, self->step);

  self->width = width;
  self->width.max_states = MIN (width.max_states, MAX_LINES / (guint) (frame.width + frame.height));
}

RgOutcome
rg_chain_follow_beam (RgChain *self,
                      const RgKernel *kernel,
                      const RgGrid *pattern,
                      RgBeamLimits *limits,
                      RgProgress *progress)
{
  RgOutcome outcome = RG_OUTCOME_FOUND;
  Beam beam;
  int n_steps;

  beam_init (&beam, pattern, limits->max_flips, progress);
  n_steps = MIN (limits->max_steps, (MIN (beam.frame.width, beam.frame.height) - 1) / 2);
  if (rg_failures_bound_flips (&((State *) beam.states->pdata[0])->failures) > limits->max_flips)
    outcome = RG_OUTCOME_IMPOSSIBLE;

  while (outcome == RG_OUTCOME_FOUND && beam.step > -n_steps && beam.states->len > 0)
    {
      g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
      double left = 1 + (double) beam.step / n_steps;
      g_autoptr (RgProgress) part =
          rg_progress_new_part (progress, 1 - left * left, 1 - left * left);

      rg_progress_set_fraction (part, 0);
      move_base (&beam, kernel, settle_flips (&beam), part);
      set_width (&beam, -beam.step < limits->n_wide_steps ? limits->wide : usual_width);
      limits->budget -= list_candidates (&beam, candidates, progress);
      if (rg_progress_should_stop (progress))
        outcome = RG_OUTCOME_GAVE_UP;
      else
        keep_best (&beam, candidates, self);

      limits->budget -= (gint64) beam.states->len *
                        (beam.frame.width + beam.frame.height + 4 * beam.step) * 8 / BYTES_A_TRY;
      if (limits->budget <= 0 && beam.states->len > 0)
        outcome = RG_OUTCOME_GAVE_UP;
    }

  g_array_append_vals (self->flips, beam.settled->data, beam.n_best_settled);
  g_array_append_vals (self->flips, beam.best_flips->data, beam.best_flips->len);
  beam_clear (&beam);

  return outcome;
}
