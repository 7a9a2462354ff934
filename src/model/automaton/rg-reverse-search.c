#include "config.h"

#include "model/automaton/rg-reverse-search.h"

#include "grid/rg-grid-slot.h"
#include "model/document/rg-signals.h"

#include <glib/gi18n.h>

struct _RgReverseSearch
{
  GObject parent_instance;

  RgPlayback *playback;
  RgJob *job;
  int max_flips;

  /* The last search to be started. */
  RgAim aim;
  RgSearchStage stage;
  RgSearchReport report;
  RgGrid *unsolved;
  guint group; /* the answers that it offers are undone together */

  /* The steps of the document's run that a search has added, or 0; and that search, if it can find
   * others like them. */
  int n_shown;
  RgSearch *shown;

  gboolean showing; /* the document is changing because of us */
};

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

static void
set_report (RgReverseSearch *self, RgSearchReport report)
{
  self->report = report;
  g_clear_pointer (&self->unsolved, rg_grid_unref);
  g_signal_emit_by_name (self, "changed");
}

/* A seed is derived from its pattern, unless it takes the place of a run that is the user's own. */
static void
show_answer (RgReverseSearch *self, const RgOffer *answer)
{
  const RgFile *own = rg_history_get_authored (rg_document_get_history (get_document (self)), NULL);
  RgChange change = { .derived = self->aim == RG_AIM_SEED &&
                                 rg_item_get_run (rg_file_get_item (own)) == NULL,
                      .found = TRUE,
                      .group = self->group };
  g_autoptr (RgRun) run = rg_search_stage_join (&self->stage, answer->run);
  g_autoptr (RgTimeline) timeline = rg_timeline_new (run, RG_TIMELINE_DEFAULT_CAP);
  int step = 0;

  rg_timeline_put (timeline, rg_run_get_n_steps (run),
                   self->stage.later != NULL ? get_cells (self) : answer->last);
  self->n_shown = rg_run_get_n_steps (answer->run);
  g_clear_pointer (&self->shown, rg_search_unref);

  /* What matters about the nearest pattern is where it differs. */
  if (self->aim == RG_AIM_NEAREST && rg_run_get_n_flips (answer->run) > 0)
    step = self->n_shown;

  self->showing = TRUE;
  rg_playback_set_run (self->playback, timeline, step, change);
  self->showing = FALSE;
}

static void
on_offered (gpointer owner, gpointer answer)
{
  RgReverseSearch *self = owner;
  g_autoptr (RgOffer) offer = answer;
  const RgRun *shown = rg_reverse_search_get_ancestry (self);

  rg_grid_set (&self->unsolved, offer->unsolved);
  if (offer->run != NULL &&
      (shown == NULL || rg_run_get_start (shown) != rg_run_get_start (offer->run)))
    show_answer (self, offer);
  else
    g_signal_emit_by_name (self, "changed");
}

static void
on_done (gpointer owner, gpointer data, const GError *error)
{
  RgReverseSearch *self = owner;
  RgSearchRequest *request = data;

  if (request->answer != NULL)
    show_answer (self, request->answer);
  if (request->answer != NULL &&
      (self->aim == RG_AIM_ANCESTOR || self->aim == RG_AIM_ANOTHER || self->aim == RG_AIM_SMALLER))
    self->shown = rg_search_ref (request->search);

  set_report (self, request->report);
  if (request->answer != NULL)
    g_signal_emit_by_name (self, "found");
  rg_document_report_error (get_document (self), NULL, error);
}

static void
start (RgReverseSearch *self, RgAim aim, RgSearchStage stage)
{
  static const RgWork work = { rg_search_request_run, on_done, rg_search_request_free, on_offered };
  static const char *const titles[] = {
    [RG_AIM_SEED] = N_ ("Finding the seed…"),
    [RG_AIM_ANCESTOR] = N_ ("Searching…"),
    [RG_AIM_DEEPEST] = N_ ("Going back until you stop it…"),
    [RG_AIM_NEAREST] = N_ ("Looking for the nearest…"),
    [RG_AIM_ANOTHER] = N_ ("Searching…"),
    [RG_AIM_SMALLER] = N_ ("Looking for fewer cells…"),
    [RG_AIM_ORPHAN] = N_ ("Looking for any ancestor…"),
  };
  RgSearchRequest *request = g_new0 (RgSearchRequest, 1);

  self->aim = request->aim = aim;
  self->group = rg_change_new_group ();
  rg_search_stage_set (&self->stage, stage);
  rg_search_stage_set (&request->stage, self->stage);
  request->rule = rg_rule_ref (rg_playback_get_rule (self->playback));
  request->max_flips = self->max_flips;

  if (aim == RG_AIM_ANOTHER || aim == RG_AIM_SMALLER)
    {
      request->known = rg_grid_ref (rg_run_get_start (rg_reverse_search_get_ancestry (self)));
      request->search = self->shown != NULL ? rg_search_ref (self->shown) : NULL;
    }

  rg_job_start (self->job, _ (titles[aim]), &work, request);
  set_report (self, (RgSearchReport){ 0 });
}

static void
forget (RgReverseSearch *self)
{
  rg_job_drop (self->job);
  rg_search_stage_set (&self->stage, (RgSearchStage){ 0 });
  g_clear_pointer (&self->shown, rg_search_unref);
  g_clear_pointer (&self->unsolved, rg_grid_unref);
  self->n_shown = 0;
  self->report = (RgSearchReport){ 0 };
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
  return self->report.finding;
}

const RgSearchReport *
rg_reverse_search_get_report (RgReverseSearch *self)
{
  return &self->report;
}

const RgGrid *
rg_reverse_search_get_unsolved (RgReverseSearch *self)
{
  return self->unsolved;
}

void
rg_reverse_search_set_max_flips (RgReverseSearch *self, int max_flips)
{
  self->max_flips = max_flips;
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

static const RgRun *
get_run (RgReverseSearch *self)
{
  return rg_item_get_run (rg_document_get_item (get_document (self)));
}

static const RgPins *
get_pins (RgReverseSearch *self)
{
  return rg_item_get_pins (rg_document_get_item (get_document (self)));
}

/* The target is a generation of the document's run, in which every cell matters. */
static void
start_within_run (RgReverseSearch *self, RgAim aim, RgSearchStage stage)
{
  g_autoptr (RgPins) pins = rg_pins_with_cells (get_pins (self), RG_PIN_ANY, NULL);

  stage.pins = pins;
  stage.later = (RgRun *) get_run (self);
  start (self, aim, stage);
}

static void
start_from_pattern (RgReverseSearch *self, RgAim aim, int n_steps)
{
  if (rg_grid_is_empty (get_cells (self)))
    rg_document_report (get_document (self), RG_REPORT_ERROR,
                        _ ("The pattern is empty. Draw some cells, or open an example."));
  else
    start (self, aim,
           (RgSearchStage){ (RgGrid *) get_cells (self), (RgPins *) get_pins (self), n_steps });
}

static void
go_back (RgReverseSearch *self, RgAim aim, int n_steps)
{
  const RgRun *run = get_run (self);
  const RgFrame *frame = rg_playback_get_frame (self->playback);

  if (run != NULL && frame->step < rg_run_get_n_steps (run) &&
      !rg_job_is_running (rg_playback_get_job (self->playback)))
    start_within_run (self, aim,
                      (RgSearchStage){ frame->cells, .n_steps = n_steps, .kept = frame->step });
  else if (rg_reverse_search_get_ancestry (self) != NULL)
    start_within_run (self, aim,
                      (RgSearchStage){ (RgGrid *) rg_run_get_start (run), .n_steps = n_steps });
  else
    start_from_pattern (self, aim, n_steps);
}

void
rg_reverse_search_find (RgReverseSearch *self, int n_steps)
{
  if (rg_rule_is_xor (rg_playback_get_rule (self->playback)))
    start_from_pattern (self, RG_AIM_SEED, 0);
  else
    go_back (self, n_steps == RG_MAX_DEPTH ? RG_AIM_DEEPEST : RG_AIM_ANCESTOR, n_steps);
}

void
rg_reverse_search_check_orphan (RgReverseSearch *self)
{
  go_back (self, RG_AIM_ORPHAN, 1);
}

gboolean
rg_reverse_search_can_find_nearest (RgReverseSearch *self)
{
  RgFinding finding = self->report.finding;

  return finding == RG_FINDING_ORPHAN || finding == RG_FINDING_NONE_IN_MARGIN ||
         (finding == RG_FINDING_STOPPED &&
          (self->aim == RG_AIM_ANCESTOR || self->aim == RG_AIM_DEEPEST));
}

void
rg_reverse_search_find_nearest (RgReverseSearch *self)
{
  RgSearchStage stage = self->stage;

  if (self->aim == RG_AIM_DEEPEST)
    stage.n_steps = 1;
  if (rg_reverse_search_can_find_nearest (self))
    start (self, RG_AIM_NEAREST, stage);
}

static void
redo (RgReverseSearch *self, RgAim aim)
{
  const RgRun *run = rg_reverse_search_get_ancestry (self);
  const RgFlip *flips;
  int n_flips, n_steps;

  if (run == NULL)
    return;

  flips = rg_run_get_flips (run, &n_flips);
  n_steps = self->n_shown > 0 ? self->n_shown
            : n_flips > 0     ? flips[0].step
                              : rg_run_get_n_steps (run);
  n_steps = MIN (n_steps, RG_MAX_DEPTH);

  if (n_flips == 0 && n_steps == rg_run_get_n_steps (run))
    start_from_pattern (self, aim, n_steps);
  else
    start_within_run (self, aim, (RgSearchStage){ .n_steps = n_steps, .kept = n_steps });
}

void
rg_reverse_search_find_another (RgReverseSearch *self)
{
  redo (self, RG_AIM_ANOTHER);
}

void
rg_reverse_search_find_smaller (RgReverseSearch *self)
{
  redo (self, RG_AIM_SMALLER);
}
