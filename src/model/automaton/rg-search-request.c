#include "config.h"

#include "model/automaton/rg-search-request.h"

#include "automaton/seed/rg-seed.h"
#include "automaton/step/rg-step.h"

void
rg_search_stage_set (RgSearchStage *self, RgSearchStage other)
{
  if (other.target != NULL)
    rg_grid_ref (other.target);
  if (other.later != NULL)
    rg_run_ref (other.later);
  rg_pins_ref (other.pins);

  g_clear_pointer (&self->target, rg_grid_unref);
  g_clear_pointer (&self->pins, rg_pins_unref);
  g_clear_pointer (&self->later, rg_run_unref);
  *self = other;
}

RgRun *
rg_search_stage_join (const RgSearchStage *self, const RgRun *found)
{
  int n_steps = rg_run_get_n_steps (found);
  RgSpan first = rg_run_get_span (found, 0, n_steps);
  g_autoptr (GArray) flips = NULL;
  RgSpan rest;

  if (self->later == NULL)
    return rg_run_ref (found);

  rest = rg_run_get_span (self->later, self->target != NULL ? self->kept : self->kept - 1,
                          rg_run_get_n_steps (self->later));
  flips = g_array_new (FALSE, FALSE, sizeof (RgFlip));
  g_array_append_vals (flips, first.flips, first.n_flips);
  g_array_append_vals (flips, rest.flips, rest.n_flips);
  for (guint i = first.n_flips; i < flips->len; i++)
    g_array_index (flips, RgFlip, i).step += n_steps - self->kept;

  return rg_run_new (rg_run_get_start (found), rg_run_get_rule (found),
                     n_steps + rest.to - self->kept, (const RgFlip *) (gconstpointer) flips->data,
                     flips->len);
}

void
rg_search_request_free (gpointer request)
{
  RgSearchRequest *self = request;

  rg_rule_unref (self->rule);
  rg_search_stage_set (&self->stage, (RgSearchStage){ 0 });
  g_clear_pointer (&self->known, rg_grid_unref);
  g_clear_pointer (&self->search, rg_search_unref);
  g_clear_pointer (&self->answer, rg_offer_free);
  g_free (self);
}

static gboolean
find_seed (RgSearchRequest *self, RgProgress *progress, GError **error)
{
  static const RgFinding findings[] = {
    [RG_SEED_PROVEN] = RG_FINDING_NONE,
    [RG_SEED_UNPROVEN] = RG_FINDING_SEED_UNPROVEN,
    [RG_SEED_UNFINISHED] = RG_FINDING_SEED_UNFINISHED,
  };
  gboolean is_parity = rg_rule_is_parity (self->rule);
  RgSeedProof proof;
  RgRun *run = rg_find_seed_with_flips (self->stage.target, self->rule, RG_MAX_STEPS,
                                        is_parity ? self->max_flips : 1, &proof, progress, error);

  if (run == NULL)
    return FALSE;

  self->answer = g_memdup2 (&(RgOffer){ run, rg_grid_ref (self->stage.target) }, sizeof (RgOffer));
  self->report.finding = findings[proof];
  if (is_parity && proof != RG_SEED_UNFINISHED)
    self->report.better_max_flips =
        rg_suggest_max_flips (rg_run_get_start (run), self->max_flips, progress);
  return TRUE;
}

static gboolean
check_orphan (RgSearchRequest *self, RgProgress *progress, GError **error)
{
  static const RgFinding findings[] = {
    [RG_OUTCOME_FOUND] = RG_FINDING_NOT_ORPHAN,
    [RG_OUTCOME_IMPOSSIBLE] = RG_FINDING_ORPHAN,
    [RG_OUTCOME_GAVE_UP] = RG_FINDING_STOPPED,
  };
  RgOutcome outcome;

  if (!rg_search_check_orphan (self->rule, self->stage.target, self->stage.pins, progress, &outcome,
                               &self->report.orphan, error))
    return FALSE;

  self->report.finding = findings[outcome];
  return TRUE;
}

static gboolean
prepare_search (RgSearchRequest *self, RgProgress *progress, GError **error)
{
  const RgSearchStage *stage = &self->stage;
  g_autoptr (RgGrid) target = stage->target != NULL ? rg_grid_ref (stage->target) : NULL;

  if (target == NULL && !rg_step (self->rule, rg_run_get_start (stage->later), stage->kept,
                                  progress, &target, NULL, error))
    return FALSE;

  self->search =
      rg_search_new (self->rule, target, stage->pins, stage->n_steps, RG_MARGIN_AUTO, error);

  return self->search != NULL &&
         (self->known == NULL || rg_search_add_known (self->search, self->known, error));
}

static RgFinding
explain_failure (RgSearchRequest *self, RgOutcome outcome, RgProgress *progress)
{
  if (outcome == RG_OUTCOME_GAVE_UP)
    return RG_FINDING_STOPPED;
  if (self->known != NULL)
    return RG_FINDING_NO_OTHER;

  self->report.orphan = rg_search_locate_orphan (self->search, progress);
  return rg_rect_is_empty (self->report.orphan) ? RG_FINDING_NONE_IN_MARGIN : RG_FINDING_ORPHAN;
}

static void
find_ancestor (RgSearchRequest *self, RgProgress *progress)
{
  RgFinding *finding = &self->report.finding;
  RgOutcome outcome = RG_OUTCOME_FOUND;
  g_autoptr (RgGrid) ancestor = NULL;
  int n_steps = self->stage.n_steps;
  gboolean is_minimal = FALSE;

  if (self->aim == RG_AIM_DEEPEST)
    outcome = rg_search_deepen (self->search, progress, &ancestor, &n_steps);
  else if (self->aim == RG_AIM_NEAREST)
    outcome = rg_search_approach (self->search, progress, &ancestor);
  else if (self->aim == RG_AIM_SMALLER)
    ancestor = rg_search_shrink (self->search, self->known, progress, &is_minimal);
  else
    outcome = rg_search_next (self->search, progress, &ancestor);

  if (outcome == RG_OUTCOME_FOUND)
    self->answer = rg_search_dup_answer (self->search, ancestor, n_steps);

  if (outcome != RG_OUTCOME_FOUND)
    *finding = explain_failure (self, outcome, progress);
  else if (self->aim == RG_AIM_SMALLER)
    *finding = is_minimal ? RG_FINDING_MINIMAL : RG_FINDING_SMALLEST_SO_FAR;
  else if (self->aim == RG_AIM_DEEPEST)
    *finding = RG_FINDING_DEEPEST_SO_FAR;
  else if (rg_run_get_n_flips (self->answer->run) > 0)
    *finding = RG_FINDING_NEAREST;

  self->report.margin = rg_search_get_margin (self->search);
}

gboolean
rg_search_request_run (gpointer request, RgProgress *progress, GError **error)
{
  RgSearchRequest *self = request;

  self->report.is_of_ancestor =
      self->stage.later != NULL && self->stage.kept < rg_run_get_n_steps (self->stage.later);

  if (self->aim == RG_AIM_SEED)
    return find_seed (self, progress, error);
  if (self->aim == RG_AIM_ORPHAN)
    return check_orphan (self, progress, error);
  if (self->search == NULL && !prepare_search (self, progress, error))
    return FALSE;

  find_ancestor (self, progress);
  return TRUE;
}
