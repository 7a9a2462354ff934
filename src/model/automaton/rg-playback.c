#include "config.h"

#include "model/automaton/rg-playback.h"

#include "grid/rg-grid-ops.h"
#include "model/document/rg-signals.h"

#include <glib/gi18n.h>

struct _RgPlayback
{
  GObject parent_instance;

  RgDocument *document;
  RgJob *job;
  RgRule *rule;
  RgTimeline *timeline;
  RgTimeline *clean_timeline; /* without flips; made when damage is shown */
  RgFrame frame;
  int goal;
  gboolean frame_is_stale;
  gboolean show_damage;
  gboolean keep_goal;
};

typedef struct
{
  RgTimeline *timeline;
  RgTimeline *clean_timeline;
  RgFrame frame;
} Request;

G_DEFINE_FINAL_TYPE (RgPlayback, rg_playback, G_TYPE_OBJECT)

static void catch_up (RgPlayback *self);

static void
frame_clear (RgFrame *frame)
{
  g_clear_pointer (&frame->cells, rg_grid_unref);
  g_clear_pointer (&frame->damage, rg_grid_unref);
}

static void
take_frame (RgPlayback *self, RgFrame frame)
{
  frame_clear (&self->frame);
  self->frame = frame;
  self->frame_is_stale = FALSE;
}

static void
request_free (gpointer data)
{
  Request *request = data;

  rg_timeline_unref (request->timeline);
  g_clear_pointer (&request->clean_timeline, rg_timeline_unref);
  frame_clear (&request->frame);
  g_free (request);
}

static gboolean
compute_frame (gpointer data, RgProgress *progress, GError **error)
{
  Request *request = data;
  RgFrame *frame = &request->frame;
  g_autoptr (RgGrid) clean = NULL;

  frame->cells = rg_timeline_get (request->timeline, frame->step, progress, error);
  if (frame->cells == NULL)
    return FALSE;

  rg_grid_measure (frame->cells);
  if (request->clean_timeline == NULL)
    return TRUE;

  clean = rg_timeline_get (request->clean_timeline, frame->step, progress, error);
  if (clean == NULL)
    return FALSE;

  frame->damage = rg_grid_paint (frame->cells, RG_INK_TOGGLE, clean);
  rg_grid_measure (frame->damage);
  return TRUE;
}

static void
on_frame_computed (gpointer owner, gpointer data, const GError *error)
{
  RgPlayback *self = owner;
  Request *request = data;

  if (request->frame.cells != NULL)
    {
      take_frame (self, request->frame);
      request->frame = (RgFrame){ 0 };
    }

  if (error == NULL)
    {
      catch_up (self);
      return;
    }

  /* Settle on a generation that is known, and do not try again unasked. */
  if (self->frame_is_stale)
    {
      RgGeneration known = rg_timeline_peek_before (self->timeline, self->goal);

      take_frame (self, (RgFrame){ known.step, known.grid });
    }

  self->goal = self->frame.step;
  g_signal_emit_by_name (self, "changed");
  rg_document_report_error (self->document, NULL, error);
}

static RgTimeline *
ref_clean_timeline (RgPlayback *self)
{
  const RgRun *run = rg_timeline_get_run (self->timeline);
  g_autoptr (RgRun) clean_run = NULL;
  RgTimeline *old = self->clean_timeline;

  if (!self->show_damage || rg_run_get_n_flips (run) == 0)
    return NULL;

  clean_run = rg_run_without_flips (run);
  self->clean_timeline = rg_timeline_derive (old != NULL ? old : self->timeline, clean_run);
  g_clear_pointer (&old, rg_timeline_unref);

  return rg_timeline_ref (self->clean_timeline);
}

/* A frame that is under way is left to finish, so that scrubbing a large pattern shows something.
 */
static void
catch_up (RgPlayback *self)
{
  static const RgWork work = { compute_frame, on_frame_computed, request_free };

  if (!rg_job_is_running (self->job) && (self->frame_is_stale || self->frame.step != self->goal))
    {
      g_autoptr (RgTimeline) clean = ref_clean_timeline (self);
      RgGrid *known = clean == NULL ? rg_timeline_peek (self->timeline, self->goal) : NULL;

      if (known != NULL)
        {
          take_frame (self, (RgFrame){ self->goal, known });
        }
      else
        {
          Request *request = g_new (Request, 1);

          *request = (Request){ rg_timeline_ref (self->timeline),
                                g_steal_pointer (&clean),
                                { self->goal } };
          rg_job_start (self->job, _ ("Computing the generation…"), &work, request);
        }
    }

  g_signal_emit_by_name (self, "changed");
}

static void
refresh (RgPlayback *self)
{
  rg_job_drop (self->job);
  self->frame_is_stale = TRUE;
  catch_up (self);
}

static void
set_timeline (RgPlayback *self, RgTimeline *timeline)
{
  g_clear_pointer (&self->timeline, rg_timeline_unref);
  self->timeline = timeline;
}

void
rg_playback_follow (RgPlayback *self)
{
  const RgItem *item = rg_document_get_item (self->document);
  const RgRun *own_run = rg_item_get_run (item);
  g_autoptr (RgRun) run = NULL;

  /* A rule that gets into a document has been parsed before. */
  g_clear_pointer (&self->rule, rg_rule_unref);
  self->rule = rg_rule_parse_stored (rg_item_get_rule (item), NULL);
  g_return_if_fail (self->rule != NULL);

  run = own_run != NULL ? rg_run_ref (own_run)
                        : rg_run_new (rg_item_get_cells (item), self->rule, 0, NULL, 0);
  if (self->timeline == NULL)
    set_timeline (self, rg_timeline_new (run, RG_TIMELINE_DEFAULT_CAP));
  else if (rg_timeline_get_run (self->timeline) != run)
    set_timeline (self, rg_timeline_derive (self->timeline, run));

  /* Without a run the cells are the start, and to put them would measure them at every edit. */
  if (own_run == NULL)
    g_clear_pointer (&self->clean_timeline, rg_timeline_unref);
  else
    rg_timeline_put (self->timeline, rg_run_get_n_steps (run), rg_item_get_cells (item));

  if (!self->keep_goal)
    self->goal = rg_run_get_n_steps (run);

  refresh (self);
}

static void
rg_playback_finalize (GObject *object)
{
  RgPlayback *self = RG_PLAYBACK (object);

  rg_job_drop (self->job);
  g_clear_object (&self->job);
  g_clear_object (&self->document);
  g_clear_pointer (&self->rule, rg_rule_unref);
  g_clear_pointer (&self->timeline, rg_timeline_unref);
  g_clear_pointer (&self->clean_timeline, rg_timeline_unref);
  frame_clear (&self->frame);

  G_OBJECT_CLASS (rg_playback_parent_class)->finalize (object);
}

static void
rg_playback_class_init (RgPlaybackClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rg_playback_finalize;

  rg_signals_add (klass, "changed", G_TYPE_NONE);
}

static void
rg_playback_init (RgPlayback *self)
{
  self->job = rg_job_new (self);
}

RgPlayback *
rg_playback_new (RgDocument *document)
{
  RgPlayback *self = g_object_new (RG_TYPE_PLAYBACK, NULL);

  self->document = g_object_ref (document);
  rg_playback_follow (self);

  return self;
}

RgDocument *
rg_playback_get_document (RgPlayback *self)
{
  return self->document;
}

RgJob *
rg_playback_get_job (RgPlayback *self)
{
  return self->job;
}

const RgFrame *
rg_playback_get_frame (RgPlayback *self)
{
  return &self->frame;
}

const RgRule *
rg_playback_get_rule (RgPlayback *self)
{
  return self->rule;
}

RgTimeline *
rg_playback_get_timeline (RgPlayback *self)
{
  return self->timeline;
}

int
rg_playback_get_n_steps (RgPlayback *self)
{
  return rg_run_get_n_steps (rg_timeline_get_run (self->timeline));
}

int
rg_playback_get_goal (RgPlayback *self)
{
  return self->goal;
}

void
rg_playback_seek (RgPlayback *self, int step)
{
  self->goal = CLAMP (step, 0, rg_playback_get_n_steps (self));
  catch_up (self);
}

void
rg_playback_set_show_damage (RgPlayback *self, gboolean show_damage)
{
  if (self->show_damage == show_damage)
    return;

  self->show_damage = show_damage;
  refresh (self);
}

/* A generation number from a file follows the pattern. A pattern without one is not given one. */
static RgPatternInfo
get_info_at (RgPlayback *self, int step)
{
  RgPatternInfo info = *rg_item_get_pattern_info (rg_document_get_item (self->document));
  int ahead = step - rg_playback_get_n_steps (self);

  if (info.generation != 0 && (ahead >= 0 || info.generation >= (guint64) -ahead))
    info.generation += ahead;

  return info;
}

void
rg_playback_set_run (RgPlayback *self, RgTimeline *timeline, int step, RgChange change)
{
  const RgRun *run = rg_timeline_get_run (timeline);
  int n_steps = rg_run_get_n_steps (run);
  g_autoptr (RgGrid) cells = rg_timeline_peek (timeline, n_steps);
  RgPatternInfo info = get_info_at (self, change.found ? rg_playback_get_n_steps (self) : n_steps);
  g_autoptr (RgItem) item = NULL;

  g_return_if_fail (cells != NULL);

  item = rg_item_new_run (run, cells, &info);

  set_timeline (self, rg_timeline_ref (timeline));
  self->goal = CLAMP (step, 0, n_steps);
  self->keep_goal = TRUE;
  rg_document_change_item (self->document, item, change);
  self->keep_goal = FALSE;
}

void
rg_playback_set_pins (RgPlayback *self, const RgPins *pins, RgChange change)
{
  g_autoptr (RgItem) item = rg_item_with_pins (rg_document_get_item (self->document), pins);

  self->keep_goal = TRUE;
  rg_document_change_item (self->document, item, change);
  self->keep_goal = FALSE;
}

RgItem *
rg_playback_dup_item (RgPlayback *self)
{
  RgPatternInfo info = get_info_at (self, self->frame.step);

  return rg_item_new_pattern (self->frame.cells, &info);
}
