#include "config.h"

#include "model/automaton/rg-run-editor.h"

#include "base/rg-random.h"
#include "model/document/rg-signals.h"

#include <glib/gi18n.h>

#define NO_RANDOM_FLIPS (-1)

typedef struct
{
  RgRun *run;
  int random_from; /* the steps after this one get random flips */
  guint64 seed;
  int shown;
  RgChange change;
} Edit;

struct _RgRunEditor
{
  GObject parent_instance;

  RgPlayback *playback;
  RgJob *job;
  int max_flips;
  gboolean holds_queue; /* it has an operation there */
  gboolean waiting;     /* and that is waiting for the job */
  Edit latest; /* while the job runs; the next edit builds on it, so that quick clicks all count */
};

typedef struct
{
  Edit edit;
  RgTimeline *timeline;
  int max_flips;
  gboolean has_result;
} Request;

G_DEFINE_FINAL_TYPE (RgRunEditor, rg_run_editor, G_TYPE_OBJECT)

static void
request_free (gpointer data)
{
  Request *request = data;

  rg_run_unref (request->edit.run);
  rg_timeline_unref (request->timeline);
  g_free (request);
}

static void
request_set_run (Request *request, const RgRun *run)
{
  g_autoptr (RgTimeline) old = request->timeline;

  request->timeline = rg_timeline_derive (old, run);
}

static gboolean
add_random_flips (Request *request, RgProgress *progress, GError **error)
{
  const Edit *edit = &request->edit;
  g_auto (RgGeneration) from = { edit->random_from };
  g_autoptr (RgRun) run = NULL;

  from.grid = rg_timeline_get (request->timeline, from.step, progress, error);
  if (from.grid != NULL)
    run = rg_run_with_random_flips (edit->run, &from, rg_run_get_n_steps (edit->run),
                                    request->max_flips, edit->seed, progress, error);
  if (run != NULL)
    request_set_run (request, run);

  return run != NULL;
}

static gboolean
compute_end (gpointer data, RgProgress *progress, GError **error)
{
  Request *request = data;
  int n_steps = rg_run_get_n_steps (request->edit.run);
  g_auto (RgGeneration) last = { n_steps };
  g_autoptr (RgRun) shorter = NULL;

  if (!rg_rule_check_runnable (rg_run_get_rule (request->edit.run), error))
    return FALSE;

  request_set_run (request, request->edit.run);
  if (request->edit.random_from != NO_RANDOM_FLIPS && !add_random_flips (request, progress, error))
    return FALSE;

  last.grid = rg_timeline_get (request->timeline, n_steps, progress, error);
  if (last.grid != NULL)
    {
      rg_grid_measure (last.grid);
      request->has_result = TRUE;
      return TRUE;
    }

  if (g_error_matches (*error, RG_ERROR, RG_ERROR_TOO_LARGE))
    {
      last = rg_timeline_peek_before (request->timeline, n_steps);
      shorter = rg_run_with_steps (rg_timeline_get_run (request->timeline), last.step);
      request_set_run (request, shorter);
      rg_timeline_put (request->timeline, last.step, last.grid);
      request->has_result = TRUE;
    }

  return FALSE;
}

static void
on_computed (gpointer owner, gpointer data, const GError *error)
{
  RgRunEditor *self = owner;
  Request *request = data;
  g_autofree char *context = NULL;

  if (request->has_result)
    rg_playback_set_run (self->playback, request->timeline, request->edit.shown,
                         request->edit.change);
  if (request->has_result && error != NULL)
    context = g_strdup_printf (_ ("The run stopped at step %'d."),
                               rg_playback_get_n_steps (self->playback));
  rg_document_report_error (rg_playback_get_document (self->playback), context, error);
}

/* The edit that leaves everything as it is, or as it is about to be. Its run is borrowed. */
static Edit
begin_edit (RgRunEditor *self)
{
  const RgRun *run = rg_timeline_get_run (rg_playback_get_timeline (self->playback));

  if (rg_job_is_running (self->job))
    return self->latest;

  return (Edit){ (RgRun *) run, NO_RANDOM_FLIPS, rg_random_fresh_seed (),
                 rg_playback_get_goal (self->playback) };
}

static RgQueue *
get_queue (RgRunEditor *self)
{
  return rg_document_get_queue (rg_playback_get_document (self->playback));
}

static void
await_job (gpointer data)
{
  RgRunEditor *self = data;

  self->waiting = rg_job_is_running (self->job);
  if (self->waiting)
    rg_queue_wait (get_queue (self));
}

static void
on_running_changed (RgRunEditor *self)
{
  if (self->waiting && !rg_job_is_running (self->job))
    rg_queue_resume (get_queue (self), await_job);
}

/* An operation that is cancelled while it waits takes the job with it. */
static void
release_queue (gpointer data)
{
  g_autoptr (RgRunEditor) self = data;

  self->holds_queue = FALSE;
  if (self->waiting)
    rg_job_cancel (self->job);
  self->waiting = FALSE;
}

/* Takes @run. An edit that is the user's work holds the queue, so that Save and Close wait for it.
 */
static void
submit (RgRunEditor *self, Edit edit, RgRun *run, RgChange change)
{
  static const RgWork work = { compute_end, on_computed, request_free };
  Request *request = g_new (Request, 1);

  edit.run = run;
  edit.change = change;
  g_clear_pointer (&self->latest.run, rg_run_unref);
  self->latest = edit;

  *request = (Request){ edit, rg_timeline_ref (rg_playback_get_timeline (self->playback)),
                        self->max_flips };
  rg_run_ref (run);
  rg_job_start (self->job, _ ("Growing…"), &work, request);

  if (!change.derived && !self->holds_queue)
    {
      self->holds_queue = TRUE;
      rg_queue_add (get_queue (self), await_job, g_object_ref (self), release_queue);
    }
}

static void
rg_run_editor_finalize (GObject *object)
{
  RgRunEditor *self = RG_RUN_EDITOR (object);

  g_clear_pointer (&self->latest.run, rg_run_unref);
  g_clear_object (&self->job);
  g_clear_object (&self->playback);

  G_OBJECT_CLASS (rg_run_editor_parent_class)->finalize (object);
}

static void
rg_run_editor_class_init (RgRunEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rg_run_editor_finalize;
}

static void
rg_run_editor_init (RgRunEditor *self)
{
  self->job = rg_job_new (self);
  self->max_flips = 1;
  rg_signals_follow (self, self->job, "notify::running", on_running_changed);
}

RgRunEditor *
rg_run_editor_new (RgPlayback *playback)
{
  RgRunEditor *self = g_object_new (RG_TYPE_RUN_EDITOR, NULL);

  self->playback = g_object_ref (playback);

  return self;
}

RgJob *
rg_run_editor_get_job (RgRunEditor *self)
{
  return self->job;
}

void
rg_run_editor_set_max_flips (RgRunEditor *self, int max_flips)
{
  self->max_flips = max_flips;
}

void
rg_run_editor_grow (RgRunEditor *self, int n_steps, gboolean with_flips, RgChange change)
{
  Edit edit = begin_edit (self);
  int end = rg_run_get_n_steps (edit.run);

  if (with_flips && edit.random_from == NO_RANDOM_FLIPS)
    edit.random_from = end;
  edit.shown = end + MIN (n_steps, RG_MAX_STEPS - end);
  change.derived &= !with_flips && (!rg_job_is_running (self->job) || edit.change.derived);
  submit (self, edit, rg_run_with_steps (edit.run, edit.shown), change);
}

void
rg_run_editor_toggle_flip (RgRunEditor *self, RgPoint cell)
{
  Edit edit = begin_edit (self);
  RgFlip flip = { MAX (edit.shown, 1), cell.x, cell.y };
  g_autoptr (RgRun) run = rg_run_with_steps (edit.run, MAX (rg_run_get_n_steps (edit.run), 1));

  edit.shown = flip.step;
  submit (self, edit, rg_run_toggle_flip (run, flip, self->max_flips), (RgChange){ 0 });
}

void
rg_run_editor_remove_flips (RgRunEditor *self, int step)
{
  Edit edit = begin_edit (self);

  submit (self, edit, rg_run_with_span (edit.run, (RgSpan){ step - 1, step }), (RgChange){ 0 });
}

void
rg_run_editor_remove_all_flips (RgRunEditor *self)
{
  Edit edit = begin_edit (self);

  edit.random_from = NO_RANDOM_FLIPS;
  submit (self, edit, rg_run_without_flips (edit.run), (RgChange){ 0 });
}

void
rg_run_editor_randomize_flips (RgRunEditor *self)
{
  Edit edit = begin_edit (self);

  edit.random_from = 0;
  submit (self, edit, rg_run_ref (edit.run), (RgChange){ 0 });
}
