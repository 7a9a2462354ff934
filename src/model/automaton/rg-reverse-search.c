#include "config.h"

#include "model/automaton/rg-reverse-search.h"

#include "automaton/ancestor/rg-search.h"
#include "automaton/seed/rg-seed.h"
#include "model/document/rg-signals.h"

#include <glib/gi18n.h>

/* A search for the ancestors of one generation. It owns its members. */
typedef struct
{
  RgGrid *target;
  int n_steps;
  int n_later; /* the steps from the target to the document's pattern */
  RgSearch *search;
} Stage;

struct _RgReverseSearch
{
  GObject parent_instance;

  RgPlayback *playback;
  RgJob *job;
  Stage tried; /* the last to be started */
  Stage shown; /* the one whose ancestor the document has, if any */
  RgFinding finding;
  int max_flips;
  int better_max_flips;
  guint group;      /* the answers that one search offers are undone together */
  gboolean showing; /* the document is changing because of us */
};

typedef struct
{
  RgRule *rule;
  RgGrid *pattern;
  RgSearch *search;
  RgGrid *ancestor; /* the one to improve on, if any; then the result */
  RgRun *run;
  RgFinding finding;
  int max_flips;
  int better_max_flips;
} Request;

G_DEFINE_FINAL_TYPE (RgReverseSearch, rg_reverse_search, G_TYPE_OBJECT)

static RgDocument *
get_document (RgReverseSearch *self)
{
  return rg_playback_get_document (self->playback);
}

static const RgGrid *
get_cells (RgReverseSearch *self)
{
  return rg_item_get_cells (rg_document_get_item (get_document (self)));
}

static const RgGrid *
get_target (RgReverseSearch *self)
{
  const RgRun *run = rg_reverse_search_get_ancestry (self);

  return run != NULL ? rg_run_get_start (run) : get_cells (self);
}

static void
set_stage (Stage *self, Stage other)
{
  if (other.target != NULL)
    rg_grid_ref (other.target);
  if (other.search != NULL)
    rg_search_ref (other.search);

  g_clear_pointer (&self->target, rg_grid_unref);
  g_clear_pointer (&self->search, rg_search_unref);
  *self = other;
}

static void
set_finding (RgReverseSearch *self, RgFinding finding)
{
  self->finding = finding;
  g_signal_emit_by_name (self, "changed");
}

static void
request_free (gpointer data)
{
  Request *request = data;

  rg_rule_unref (request->rule);
  rg_grid_unref (request->pattern);
  g_clear_pointer (&request->search, rg_search_unref);
  g_clear_pointer (&request->ancestor, rg_grid_unref);
  g_clear_pointer (&request->run, rg_run_unref);
  g_free (request);
}

static gboolean
find_seed (gpointer data, RgProgress *progress, GError **error)
{
  static const RgFinding findings[] = {
    [RG_SEED_PROVEN] = RG_FINDING_NONE,
    [RG_SEED_UNPROVEN] = RG_FINDING_SEED_UNPROVEN,
    [RG_SEED_UNFINISHED] = RG_FINDING_SEED_UNFINISHED,
  };
  Request *request = data;
  gboolean is_parity = rg_rule_is_parity (request->rule);
  RgSeedProof proof;

  request->run =
      rg_find_seed_with_flips (request->pattern, request->rule, RG_MAX_STEPS,
                               is_parity ? request->max_flips : 1, &proof, progress, error);
  if (request->run == NULL)
    return FALSE;

  request->finding = findings[proof];
  if (is_parity && proof != RG_SEED_UNFINISHED)
    request->better_max_flips =
        rg_suggest_max_flips (rg_run_get_start (request->run), request->max_flips, progress);
  return TRUE;
}

static gboolean
find_ancestor (gpointer data, RgProgress *progress, GError **error)
{
  Request *request = data;
  g_autoptr (RgGrid) known = g_steal_pointer (&request->ancestor);
  RgOutcome outcome = rg_search_next (request->search, progress, &request->ancestor);

  if (outcome == RG_OUTCOME_GAVE_UP)
    request->finding = RG_FINDING_STOPPED;
  else if (outcome == RG_OUTCOME_IMPOSSIBLE)
    request->finding = known != NULL ? RG_FINDING_NO_OTHER : RG_FINDING_NONE_IN_MARGIN;

  if (request->finding == RG_FINDING_NONE_IN_MARGIN &&
      rg_search_check_orphan (request->rule, request->pattern, progress, &outcome, NULL) &&
      outcome == RG_OUTCOME_IMPOSSIBLE)
    request->finding = RG_FINDING_ORPHAN;

  return TRUE;
}

static gboolean
shrink_ancestor (gpointer data, RgProgress *progress, GError **error)
{
  Request *request = data;
  g_autoptr (RgGrid) known = g_steal_pointer (&request->ancestor);
  gboolean is_minimal = FALSE;

  request->ancestor = rg_search_shrink (request->search, known, progress, &is_minimal);
  request->finding = is_minimal ? RG_FINDING_MINIMAL : RG_FINDING_SMALLEST_SO_FAR;
  return TRUE;
}

static gboolean
check_orphan (gpointer data, RgProgress *progress, GError **error)
{
  static const RgFinding findings[] = {
    [RG_OUTCOME_FOUND] = RG_FINDING_NOT_ORPHAN,
    [RG_OUTCOME_IMPOSSIBLE] = RG_FINDING_ORPHAN,
    [RG_OUTCOME_GAVE_UP] = RG_FINDING_STOPPED,
  };
  Request *request = data;
  RgOutcome outcome = RG_OUTCOME_GAVE_UP;

  if (!rg_search_check_orphan (request->rule, request->pattern, progress, &outcome, error))
    return FALSE;

  request->finding = findings[outcome];
  return TRUE;
}

/* A seed is derived from its pattern, unless it takes the place of a run that is the user's own. */
static void
show_run (RgReverseSearch *self, const RgRun *run)
{
  const RgFile *own = rg_history_get_authored (rg_document_get_history (get_document (self)), NULL);
  RgChange change = { .derived = self->shown.search == NULL &&
                                 rg_item_get_run (rg_file_get_item (own)) == NULL,
                      .found = TRUE,
                      .group = self->group };
  g_autoptr (RgTimeline) timeline = rg_timeline_new (run, RG_TIMELINE_DEFAULT_CAP);

  rg_timeline_put (timeline, rg_run_get_n_steps (run), get_cells (self));

  self->showing = TRUE;
  rg_playback_set_run (self->playback, timeline, 0, change);
  self->showing = FALSE;
}

static void
show_ancestor (RgReverseSearch *self, const RgGrid *ancestor)
{
  g_autoptr (RgRun) run = rg_run_new (ancestor, rg_playback_get_rule (self->playback),
                                      self->tried.n_steps + self->tried.n_later, NULL, 0);

  set_stage (&self->shown, self->tried);
  show_run (self, run);
}

static void
on_offered (gpointer owner, gpointer answer)
{
  g_autoptr (RgGrid) ancestor = answer;

  show_ancestor (owner, ancestor);
}

static void
on_done (gpointer owner, gpointer data, const GError *error)
{
  RgReverseSearch *self = owner;
  Request *request = data;

  if (request->run != NULL)
    show_run (self, request->run);
  else if (request->ancestor != NULL)
    show_ancestor (self, request->ancestor);

  self->better_max_flips = request->better_max_flips;
  set_finding (self, request->finding);
  if (request->run != NULL || request->ancestor != NULL)
    g_signal_emit_by_name (self, "found");
  rg_document_report_error (get_document (self), NULL, error);
}

static void
start (RgReverseSearch *self, const char *title, const RgWork *work, Stage stage)
{
  Request *request = g_new0 (Request, 1);

  self->group = rg_change_new_group ();
  set_stage (&self->tried, stage);
  request->rule = rg_rule_ref (rg_playback_get_rule (self->playback));
  request->pattern = rg_grid_ref (stage.target);
  request->max_flips = self->max_flips;
  request->search = stage.search != NULL ? rg_search_ref (stage.search) : NULL;
  if (stage.search != NULL && stage.search == self->shown.search)
    request->ancestor = rg_grid_ref (get_target (self));

  rg_job_start (self->job, title, work, request);
  self->better_max_flips = 0;
  set_finding (self, RG_FINDING_NONE);
}

static void
forget (RgReverseSearch *self)
{
  rg_job_drop (self->job);
  set_stage (&self->tried, (Stage){ 0 });
  set_stage (&self->shown, (Stage){ 0 });
  self->finding = RG_FINDING_NONE;
  self->better_max_flips = 0;
}

void
rg_reverse_search_follow (RgReverseSearch *self)
{
  if (!self->showing)
    forget (self);

  g_signal_emit_by_name (self, "changed");
}

static void
rg_reverse_search_finalize (GObject *object)
{
  RgReverseSearch *self = RG_REVERSE_SEARCH (object);

  forget (self);
  g_clear_object (&self->job);
  g_clear_object (&self->playback);

  G_OBJECT_CLASS (rg_reverse_search_parent_class)->finalize (object);
}

static void
rg_reverse_search_class_init (RgReverseSearchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rg_reverse_search_finalize;

  rg_signals_add (klass, "changed", G_TYPE_NONE);
  rg_signals_add (klass, "found", G_TYPE_NONE);
}

static void
rg_reverse_search_init (RgReverseSearch *self)
{
  self->job = rg_job_new (self);
  self->max_flips = 1;
}

RgReverseSearch *
rg_reverse_search_new (RgPlayback *playback)
{
  RgReverseSearch *self = g_object_new (RG_TYPE_REVERSE_SEARCH, NULL);

  self->playback = g_object_ref (playback);

  return self;
}

RgJob *
rg_reverse_search_get_job (RgReverseSearch *self)
{
  return self->job;
}

RgFinding
rg_reverse_search_get_finding (RgReverseSearch *self)
{
  return self->finding;
}

void
rg_reverse_search_set_max_flips (RgReverseSearch *self, int max_flips)
{
  self->max_flips = max_flips;
}

int
rg_reverse_search_get_better_max_flips (RgReverseSearch *self)
{
  return self->better_max_flips;
}

const RgRun *
rg_reverse_search_get_result (RgReverseSearch *self)
{
  const RgHistory *history = rg_document_get_history (get_document (self));

  return rg_history_get_change (history).found
             ? rg_item_get_run (rg_document_get_item (get_document (self)))
             : NULL;
}

const RgRun *
rg_reverse_search_get_ancestry (RgReverseSearch *self)
{
  return rg_rule_is_xor (rg_playback_get_rule (self->playback))
             ? NULL
             : rg_reverse_search_get_result (self);
}

static const RgWork seed_work = { find_seed, on_done, request_free };
static const RgWork ancestor_work = { find_ancestor, on_done, request_free };
static const RgWork shrink_work = { shrink_ancestor, on_done, request_free, on_offered };
static const RgWork orphan_work = { check_orphan, on_done, request_free };

static gboolean
check_pattern (RgReverseSearch *self)
{
  if (!rg_grid_is_empty (get_cells (self)))
    return TRUE;

  rg_document_report (get_document (self), RG_REPORT_ERROR,
                      _ ("The pattern is empty. Draw some cells, or open an example."));
  return FALSE;
}

static void
start_stage (RgReverseSearch *self, Stage stage, int margin)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RgSearch) search = rg_search_new (rg_playback_get_rule (self->playback), stage.target,
                                               stage.n_steps, margin, &error);

  stage.search = search;
  if (search != NULL)
    start (self, _ ("Searching…"), &ancestor_work, stage);
  rg_document_report_error (get_document (self), NULL, error);
}

void
rg_reverse_search_find (RgReverseSearch *self, int n_steps, int margin)
{
  const RgRun *known = rg_reverse_search_get_ancestry (self);
  Stage stage = { (RgGrid *) get_target (self), n_steps,
                  known != NULL ? rg_run_get_n_steps (known) : 0 };

  if (!check_pattern (self))
    return;

  if (rg_rule_is_xor (rg_playback_get_rule (self->playback)))
    start (self, _ ("Finding the seed…"), &seed_work, stage);
  else
    start_stage (self, stage, margin);
}

void
rg_reverse_search_retry (RgReverseSearch *self, int margin)
{
  if (self->tried.search != NULL)
    start_stage (self, self->tried, margin);
}

void
rg_reverse_search_check_orphan (RgReverseSearch *self)
{
  if (check_pattern (self))
    start (self, _ ("Looking for any ancestor…"), &orphan_work,
           (Stage){ (RgGrid *) get_target (self) });
}

static gboolean
resume (RgReverseSearch *self, int margin)
{
  const RgRun *run = rg_reverse_search_get_ancestry (self);
  g_autoptr (RgSearch) search = NULL;
  g_autoptr (GError) error = NULL;

  if (run == NULL || self->shown.search != NULL)
    return run != NULL;

  while (!rg_rect_covers (rg_rect_grow (rg_grid_get_bounds (get_cells (self)), margin),
                          rg_grid_get_bounds (rg_run_get_start (run))))
    margin++;

  search = rg_search_new (rg_run_get_rule (run), get_cells (self), rg_run_get_n_steps (run), margin,
                          &error);
  set_stage (&self->shown,
             (Stage){ (RgGrid *) get_cells (self), rg_run_get_n_steps (run), 0, search });
  rg_document_report_error (get_document (self), NULL, error);
  return search != NULL;
}

void
rg_reverse_search_find_another (RgReverseSearch *self, int margin)
{
  if (resume (self, margin))
    start (self, _ ("Searching…"), &ancestor_work, self->shown);
}

void
rg_reverse_search_find_smaller (RgReverseSearch *self, int margin)
{
  if (resume (self, margin))
    start (self, _ ("Looking for fewer cells…"), &shrink_work, self->shown);
}
