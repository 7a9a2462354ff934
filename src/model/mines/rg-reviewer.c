#include "config.h"

#include "model/mines/rg-reviewer.h"

#include "model/document/rg-signals.h"

#include <glib/gi18n.h>

/* Moves a second, for a game that has no track. It lingers on a guess, where there is something to
 * read. */
#define MOVE_SPEED 5.0
#define GUESS_SPEED 0.8

/* For how many milliseconds of watching a replay keeps the verdict on a guess. */
#define VERDICT_TIME 2500

typedef struct
{
  RgGame *game;
  RgReview *review;
  RgFigures figures;
} Judging;

struct _RgReviewer
{
  GObject parent_instance;

  RgJob *job;
  RgGame *game;
  RgReview *review;
  RgFigures figures;
  guint step;
  gint64 time; /* in a replay */
  double speed;
  const RgReviewedMove *noted;
  RgPlaybackClock *clock;
};

G_DEFINE_FINAL_TYPE (RgReviewer, rg_reviewer, G_TYPE_OBJECT)

static void
forget (RgReviewer *self)
{
  rg_job_drop (self->job);
  g_clear_pointer (&self->game, rg_game_unref);
  g_clear_pointer (&self->review, rg_review_free);
  self->noted = NULL;
  rg_playback_clock_pause (self->clock);
}

static const RgReviewedMove *
get_move (RgReviewer *self, guint step)
{
  return self->review != NULL && step < self->review->n_moves ? &self->review->moves[step] : NULL;
}

static guint
find_first_stop (RgReviewer *self)
{
  if (rg_reviewer_get_replay (self) != NULL)
    return 0;
  if (self->review->loss != RG_LOSS_NONE)
    return self->review->n_moves - 1;

  for (guint step = 0; step < self->review->n_moves; step++)
    if (rg_reviewer_is_guess (self, step))
      return step;

  return self->review->n_moves;
}

static gboolean
judge (gpointer data, RgProgress *progress, GError **error)
{
  Judging *judging = data;

  judging->review = rg_review_new (judging->game, progress);
  judging->figures = rg_figures_measure (judging->game);
  return rg_progress_check (progress, error);
}

static void
on_judged (gpointer owner, gpointer data, const GError *error)
{
  RgReviewer *self = owner;
  Judging *judging = data;

  if (error != NULL)
    return;

  self->game = rg_game_ref (judging->game);
  self->figures = judging->figures;
  self->review = g_steal_pointer (&judging->review);
  rg_reviewer_seek (self, find_first_stop (self));
}

static void
judging_free (gpointer data)
{
  Judging *judging = data;

  rg_game_unref (judging->game);
  g_clear_pointer (&judging->review, rg_review_free);
  g_free (judging);
}

void
rg_reviewer_open (RgReviewer *self, const RgGame *game)
{
  static const RgWork work = { judge, on_judged, judging_free };
  Judging *judging = g_new (Judging, 1);

  *judging = (Judging){ rg_game_ref (game) };
  rg_reviewer_close (self);
  rg_job_start (self->job, _ ("Reviewing the game…"), &work, judging);
}

void
rg_reviewer_close (RgReviewer *self)
{
  gboolean was_open = self->review != NULL;

  forget (self);
  if (was_open)
    g_signal_emit_by_name (self, "changed");
}

gboolean
rg_reviewer_is_guess (RgReviewer *self, guint step)
{
  const RgReviewedMove *move = get_move (self, step);

  return move != NULL && rg_reviewed_move_is_guess (move);
}

int
rg_reviewer_find_guess (RgReviewer *self, int direction)
{
  for (int step = (int) self->step + direction; step >= 0 && get_move (self, step) != NULL;
       step += direction)
    if (rg_reviewer_is_guess (self, step))
      return step;

  return -1;
}

/* The clock's steps are moves, or in a replay milliseconds. */
static void
set_pace (RgReviewer *self)
{
  double moves = rg_reviewer_is_guess (self, self->step) ? GUESS_SPEED : MOVE_SPEED;

  rg_playback_clock_set_speed (self->clock,
                               rg_reviewer_get_replay (self) != NULL ? 1000 * self->speed : moves);
}

static void
show_step (RgReviewer *self, guint step)
{
  self->step = CLAMP (step, self->review->n_setup_moves, self->review->n_moves);
  self->noted = rg_reviewer_get_move (self);
  self->time = self->noted != NULL ? self->noted->move.time : rg_game_get_time (self->game);
  set_pace (self);
  if (self->noted == NULL)
    rg_playback_clock_pause (self->clock);

  g_signal_emit_by_name (self, "changed");
}

static const RgReviewedMove *
find_recent_guess (RgReviewer *self)
{
  gint64 since = self->time - (gint64) (VERDICT_TIME * self->speed);

  for (guint step = self->step; step > 0 && get_move (self, step - 1)->move.time > since; step--)
    if (rg_reviewer_is_guess (self, step - 1))
      return get_move (self, step - 1);

  return NULL;
}

static void
show_time (RgReviewer *self, gint64 time)
{
  const RgReviewedMove *noted = self->noted;
  guint step = self->step;

  if (time >= rg_game_get_time (self->game))
    {
      show_step (self, self->review->n_moves);
      return;
    }

  self->time = time;
  while (rg_reviewer_get_move (self) != NULL && rg_reviewer_get_move (self)->move.time <= time)
    self->step++;
  self->noted = find_recent_guess (self);

  g_signal_emit_by_name (self, self->step != step || self->noted != noted ? "changed" : "tick");
}

static gboolean
advance (gpointer owner, int n_steps)
{
  RgReviewer *self = owner;

  if (rg_reviewer_get_replay (self) != NULL)
    show_time (self, self->time + n_steps);
  else if (n_steps > 0)
    show_step (self, self->step + 1);
  return TRUE;
}

/* A replay that is stopped between two moves points out the next one. */
static void
on_playing_changed (RgReviewer *self)
{
  if (rg_playback_clock_is_playing (self->clock) || self->noted == rg_reviewer_get_move (self))
    return;

  self->noted = rg_reviewer_get_move (self);
  g_signal_emit_by_name (self, "changed");
}

void
rg_reviewer_seek (RgReviewer *self, guint step)
{
  rg_playback_clock_pause (self->clock);
  if (self->review != NULL)
    show_step (self, step);
}

void
rg_reviewer_toggle_play (RgReviewer *self)
{
  if (rg_playback_clock_pause (self->clock) || self->review == NULL)
    return;

  rg_playback_clock_play (self->clock, 1);
  if (rg_reviewer_get_move (self) == NULL && self->time >= rg_game_get_time (self->game))
    show_step (self, 0);
  else if (rg_reviewer_get_replay (self) == NULL)
    show_step (self, self->step + 1);
}

void
rg_reviewer_set_speed (RgReviewer *self, double speed)
{
  self->speed = speed;
  set_pace (self);
}

const RgReviewedMove *
rg_reviewer_get_noted_move (RgReviewer *self)
{
  return self->noted;
}

const RgGame *
rg_reviewer_get_replay (RgReviewer *self)
{
  return self->game != NULL && rg_game_get_track (self->game) != NULL ? self->game : NULL;
}

RgFigures
rg_reviewer_get_figures (RgReviewer *self)
{
  return self->figures;
}

gint64
rg_reviewer_get_time (RgReviewer *self)
{
  return rg_reviewer_get_replay (self) != NULL ? self->time
                                               : rg_game_get_time (rg_reviewer_get_game (self));
}

const RgTrackPoint *
rg_reviewer_get_track (RgReviewer *self, guint *n_points)
{
  const GArray *track = self->game != NULL ? rg_game_get_track (self->game) : NULL;
  guint end = track != NULL ? track->len : 0;

  for (*n_points = 0; *n_points < end;)
    {
      guint middle = (*n_points + end) / 2;

      if (g_array_index (track, RgTrackPoint, middle).time <= self->time)
        *n_points = middle + 1;
      else
        end = middle;
    }

  return track != NULL ? (const RgTrackPoint *) track->data : NULL;
}

RgPlaybackClock *
rg_reviewer_get_clock (RgReviewer *self)
{
  return self->clock;
}

guint
rg_reviewer_get_step (RgReviewer *self)
{
  return self->step;
}

RgJob *
rg_reviewer_get_job (RgReviewer *self)
{
  return self->job;
}

const RgReview *
rg_reviewer_get_review (RgReviewer *self)
{
  return self->review;
}

const RgReviewedMove *
rg_reviewer_get_move (RgReviewer *self)
{
  return get_move (self, self->step);
}

const RgGame *
rg_reviewer_get_game (RgReviewer *self)
{
  const RgReviewedMove *move = rg_reviewer_get_move (self);

  return move != NULL ? move->before : self->game;
}

static void
rg_reviewer_finalize (GObject *object)
{
  forget (RG_REVIEWER (object));
  g_clear_object (&RG_REVIEWER (object)->job);
  g_clear_object (&RG_REVIEWER (object)->clock);

  G_OBJECT_CLASS (rg_reviewer_parent_class)->finalize (object);
}

static void
rg_reviewer_class_init (RgReviewerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rg_reviewer_finalize;

  rg_signals_add (klass, "changed", G_TYPE_NONE);
  rg_signals_add (klass, "tick", G_TYPE_NONE);
}

static void
rg_reviewer_init (RgReviewer *self)
{
  self->job = rg_job_new (self);
  self->clock = rg_playback_clock_new (self, advance);
  self->speed = 1;
  rg_signals_follow (self, self->clock, "notify::playing", on_playing_changed);
}

RgReviewer *
rg_reviewer_new (void)
{
  return g_object_new (RG_TYPE_REVIEWER, NULL);
}
