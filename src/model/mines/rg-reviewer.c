#include "config.h"

#include "model/mines/rg-reviewer.h"

#include "model/document/rg-signals.h"

#include <glib/gi18n.h>

/* Moves a second. A replay lingers on a guess, where there is something to read. */
#define MOVE_SPEED 5.0
#define GUESS_SPEED 0.8

typedef struct
{
  RgGame *game;
  RgReview *review;
} Judging;

struct _RgReviewer
{
  GObject parent_instance;

  RgJob *job;
  RgGame *game;
  RgReview *review;
  guint step;
  RgPlaybackClock *clock;
};

G_DEFINE_FINAL_TYPE (RgReviewer, rg_reviewer, G_TYPE_OBJECT)

static void
forget (RgReviewer *self)
{
  rg_job_drop (self->job);
  rg_playback_clock_pause (self->clock);
  g_clear_pointer (&self->game, rg_game_unref);
  g_clear_pointer (&self->review, rg_review_free);
}

static const RgReviewedMove *
get_move (RgReviewer *self, guint step)
{
  return self->review != NULL && step < self->review->n_moves ? &self->review->moves[step] : NULL;
}

static guint
find_first_stop (RgReviewer *self)
{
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

static void
show_step (RgReviewer *self, guint step)
{
  self->step = CLAMP (step, self->review->n_setup_moves, self->review->n_moves);
  rg_playback_clock_set_speed (self->clock,
                               rg_reviewer_is_guess (self, self->step) ? GUESS_SPEED : MOVE_SPEED);
  if (self->step == self->review->n_moves)
    rg_playback_clock_pause (self->clock);

  g_signal_emit_by_name (self, "changed");
}

static gboolean
advance (gpointer owner, int n_steps)
{
  if (n_steps > 0)
    show_step (owner, RG_REVIEWER (owner)->step + 1);
  return TRUE;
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
  show_step (self, rg_reviewer_get_move (self) == NULL ? 0 : self->step + 1);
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
}

static void
rg_reviewer_init (RgReviewer *self)
{
  self->job = rg_job_new (self);
  self->clock = rg_playback_clock_new (self, advance);
}

RgReviewer *
rg_reviewer_new (void)
{
  return g_object_new (RG_TYPE_REVIEWER, NULL);
}
