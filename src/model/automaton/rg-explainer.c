#include "config.h"

#include "model/automaton/rg-explainer.h"

#include "model/document/rg-signals.h"

#include <glib/gi18n.h>

struct _RgExplainer
{
  GObject parent_instance;

  RgAutomatonSession *session;
  RgPlayback *playback;
  RgJob *job;
  gboolean active;
  RgExplanation *explanation;
  RgStage stage;

  /* What is being explained, or was last. */
  RgTimeline *timeline;
  RgGrid *cells;
  int step;

  int n_steps_back; /* how far from its end a run that is being searched for is to be shown */
};

typedef struct
{
  RgTimeline *timeline;
  RgGrid *cells;
  int step;
  RgExplanation *explanation;
} Request;

G_DEFINE_FINAL_TYPE (RgExplainer, rg_explainer, G_TYPE_OBJECT)

static void
request_free (gpointer data)
{
  Request *request = data;

  rg_timeline_unref (request->timeline);
  rg_grid_unref (request->cells);
  g_clear_pointer (&request->explanation, rg_explanation_free);
  g_free (request);
}

static gboolean
explain (gpointer data, RgProgress *progress, GError **error)
{
  Request *request = data;
  const RgRun *run = rg_timeline_get_run (request->timeline);
  g_autoptr (RgGrid) parent = NULL;

  if (request->step > 0)
    parent = rg_timeline_get (request->timeline, request->step - 1, progress, error);
  if (request->step == 0 || parent != NULL)
    request->explanation =
        rg_explanation_new (rg_run_get_rule (run), request->cells, parent,
                            rg_run_get_step (run, request->step), progress, error);
  if (request->explanation == NULL)
    return FALSE;

  rg_grid_measure (request->explanation->repaired);
  if (request->explanation->parent != NULL)
    rg_grid_measure (request->explanation->parent);
  return TRUE;
}

static void
on_explained (gpointer owner, gpointer data, const GError *error)
{
  RgExplainer *self = owner;

  self->explanation = g_steal_pointer (&((Request *) data)->explanation);
  g_signal_emit_by_name (self, "changed");
  rg_document_report_error (rg_playback_get_document (self->playback), NULL, error);
}

static void
forget (RgExplainer *self)
{
  rg_job_drop (self->job);
  g_clear_pointer (&self->explanation, rg_explanation_free);
  g_clear_pointer (&self->timeline, rg_timeline_unref);
  g_clear_pointer (&self->cells, rg_grid_unref);
  self->stage = RG_STAGE_CHECK;
}

static void
follow (RgExplainer *self)
{
  static const RgWork work = { explain, on_explained, request_free };
  RgTimeline *timeline = rg_playback_get_timeline (self->playback);
  const RgFrame *frame = rg_playback_get_frame (self->playback);
  Request request;

  if (!self->active ||
      (timeline == self->timeline && frame->cells == self->cells && frame->step == self->step))
    return;

  forget (self);

  /* A frame that is on its way out may be of another run. */
  if (!rg_job_is_running (rg_playback_get_job (self->playback)))
    {
      self->timeline = rg_timeline_ref (timeline);
      self->cells = rg_grid_ref (frame->cells);
      self->step = frame->step;
      request = (Request){ rg_timeline_ref (timeline), rg_grid_ref (frame->cells), frame->step };
      rg_job_start (self->job, _ ("Checking the rows and columns…"), &work,
                    g_memdup2 (&request, sizeof request));
    }

  g_signal_emit_by_name (self, "changed");
}

static void
on_found (RgExplainer *self)
{
  if (self->active)
    rg_playback_seek (self->playback,
                      rg_playback_get_n_steps (self->playback) - self->n_steps_back);
  self->n_steps_back = 0;
}

static void
rg_explainer_finalize (GObject *object)
{
  RgExplainer *self = RG_EXPLAINER (object);

  forget (self);
  g_object_unref (self->job);
  g_object_unref (self->session);

  G_OBJECT_CLASS (rg_explainer_parent_class)->finalize (object);
}

static void
rg_explainer_class_init (RgExplainerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rg_explainer_finalize;

  rg_signals_add (klass, "changed", G_TYPE_NONE);
}

static void
rg_explainer_init (RgExplainer *self)
{
  self->job = rg_job_new (self);
}

RgExplainer *
rg_explainer_new (RgAutomatonSession *session)
{
  RgExplainer *self = g_object_new (RG_TYPE_EXPLAINER, NULL);

  self->session = g_object_ref (session);
  self->playback = rg_automaton_session_get_playback (session);
  rg_signals_follow (self, self->playback, "changed", follow);
  rg_signals_follow (self, rg_automaton_session_get_search (session), "found", on_found);

  return self;
}

void
rg_explainer_set_active (RgExplainer *self, gboolean active)
{
  if (self->active == active)
    return;

  self->active = active;
  forget (self);
  if (active)
    follow (self);
  else
    g_signal_emit_by_name (self, "changed");
}

gboolean
rg_explainer_is_active (RgExplainer *self)
{
  return self->active;
}

RgJob *
rg_explainer_get_job (RgExplainer *self)
{
  return self->job;
}

const RgExplanation *
rg_explainer_get_explanation (RgExplainer *self)
{
  return self->explanation;
}

const RgGrid *
rg_explainer_get_cells (RgExplainer *self)
{
  if (self->explanation == NULL)
    return NULL;

  return self->stage == RG_STAGE_CHECK    ? self->explanation->cells
         : self->stage == RG_STAGE_REPAIR ? self->explanation->repaired
                                          : self->explanation->parent;
}

const RgChecks *
rg_explainer_get_checks (RgExplainer *self)
{
  if (self->explanation == NULL || self->stage == RG_STAGE_STEP_BACK ||
      !rg_rule_is_parity (self->explanation->rule))
    return NULL;

  return self->stage == RG_STAGE_CHECK ? &self->explanation->checks
                                       : &self->explanation->repaired_checks;
}

RgStage
rg_explainer_get_stage (RgExplainer *self)
{
  return self->stage;
}

gboolean
rg_explainer_can_turn (RgExplainer *self, int direction)
{
  if (self->explanation == NULL)
    return FALSE;

  return direction > 0 ? self->explanation->parent != NULL
                       : self->stage > RG_STAGE_CHECK ||
                             self->step < rg_playback_get_n_steps (self->playback);
}

void
rg_explainer_turn (RgExplainer *self, int direction)
{
  int stage = (int) self->stage + direction;

  if (!rg_explainer_can_turn (self, direction))
    return;

  rg_session_stop (self->session, FALSE);
  if (stage == RG_STAGE_REPAIR && self->explanation->flips->len == 0)
    stage += direction;

  if (stage >= RG_STAGE_CHECK && stage <= RG_STAGE_STEP_BACK)
    {
      self->stage = stage;
      g_signal_emit_by_name (self, "changed");
    }
  else if (self->step - direction >= 0)
    {
      rg_playback_seek (self->playback, self->step - direction);
    }
  else
    {
      self->n_steps_back = rg_playback_get_n_steps (self->playback) + 1;
      rg_automaton_session_search (self->session, RG_SEARCH_FIND);
    }
}

char *
rg_explainer_dup_heading (RgExplainer *self)
{
  const char *stage = self->stage == RG_STAGE_REPAIR                 ? _ ("Undo the Flip")
                      : self->stage == RG_STAGE_STEP_BACK            ? _ ("Take the Step Back")
                      : !rg_rule_is_parity (self->explanation->rule) ? _ ("Point at a Cell")
                      : self->explanation->parent != NULL            ? _ ("Check the Lines")
                                                                     : _ ("The Search Stops Here");

  /* Translators: as in “Step 4: Check the Lines” */
  return self->step > 0 ? g_strdup_printf (_ ("Step %'d: %s"), self->step, stage)
                        : g_strdup (stage);
}

static char *
describe_check (RgExplainer *self)
{
  const RgExplanation *explanation = self->explanation;
  RgSpan step = { 0, 1, (const RgFlip *) explanation->flips->data, (int) explanation->flips->len };
  const RgRun *found =
      rg_reverse_search_get_result (rg_automaton_session_get_search (self->session));
  g_autofree char *finding =
      explanation->parent != NULL
          ? rg_describe_failures (step, (RgPoint){ 0 })
          : rg_explanation_describe_stop (explanation,
                                          found != NULL ? rg_run_count_max_flips (found) : 1);
  g_autofree char *counts =
      step.n_flips == 1 ? rg_checks_describe_cell (&explanation->checks,
                                                   (RgPoint){ step.flips->x, step.flips->y })
                        : NULL;
  g_autofree char *first = g_strjoin (" ", finding, counts, NULL);

  return g_strjoin ("\n\n", first,
                    _ ("In a step, each live cell toggles the 3 × 3 block around it. Letter a "
                       "line’s cells A, B, C in turn, and a block toggles one of each. So a line’s "
                       "counts of live A, B and C cells are all even or all odd, until a cell in "
                       "it flips."),
                    NULL);
}

char *
rg_explainer_dup_text (RgExplainer *self)
{
  gboolean is_parity = rg_rule_is_parity (self->explanation->rule);

  if (self->stage == RG_STAGE_REPAIR)
    return g_strdup (is_parity
                         ? _ ("Undoing a flip changes one count in its row and one in its column. "
                              "Now every line passes, so this is exactly what the rule made.")
                         : _ ("This is the pattern as the rule made it, before anything flipped."));

  if (self->stage == RG_STAGE_STEP_BACK)
    return g_strdup (
        is_parity
            ? _ ("This is the pattern a step earlier, a cell smaller on every side. Zoomed in, "
                 "dots show the later pattern.\n\nTo work it out, go through the later pattern in "
                 "reading "
                 "order. Of the nine cells that made each cell, only the bottom right is still "
                 "unknown. Choose it so that the number of live ones is odd under a dot, and even "
                 "elsewhere. Then check the lines again.")
            : _ ("This is the pattern a step earlier. The dots are what the rule made of it."));

  if (is_parity)
    return describe_check (self);

  return g_strdup (_ ("Rows and columns are checked only under the contest’s parity rule. Under "
                      "this one, each step of a run shows how its cells came about."));
}
