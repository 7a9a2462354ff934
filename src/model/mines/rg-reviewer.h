/* The review of a finished game, and the moment of it that is on screen. At step n, n moves have
 * been made, and move n is about to be. "changed" follows any change.
 *
 * A replay also has a time on screen, and plays in real time. "tick" follows a change of that
 * alone. */

#pragma once

#include "mines/game/rg-figures.h"
#include "mines/player/rg-review.h"
#include "model/document/rg-job.h"
#include "model/document/rg-playback-clock.h"

G_BEGIN_DECLS

#define RG_TYPE_REVIEWER (rg_reviewer_get_type ())
G_DECLARE_FINAL_TYPE (RgReviewer, rg_reviewer, RG, REVIEWER, GObject)

RgReviewer *rg_reviewer_new (void);

/* Judges the moves in the background, and then shows the one that lost, or else the first guess. A
 * replay is shown from its start. */
void rg_reviewer_open (RgReviewer *self, const RgGame *game);
void rg_reviewer_close (RgReviewer *self);

/* All borrowed. All but the job are NULL without a review, and the move also at the last step. */
RgJob *rg_reviewer_get_job (RgReviewer *self);
const RgReview *rg_reviewer_get_review (RgReviewer *self);
const RgGame *rg_reviewer_get_game (RgReviewer *self);
const RgReviewedMove *rg_reviewer_get_move (RgReviewer *self);

/* The move to point out and explain: that one, or while a replay plays, a guess that was just made.
 * It may be NULL. */
const RgReviewedMove *rg_reviewer_get_noted_move (RgReviewer *self);

/* The whole game if it is a replay, borrowed, or else NULL; and the figures of the whole game. */
const RgGame *rg_reviewer_get_replay (RgReviewer *self);
RgFigures rg_reviewer_get_figures (RgReviewer *self);

/* The game's clock at the moment on screen, and a replay's track up to then, borrowed. */
gint64 rg_reviewer_get_time (RgReviewer *self);
const RgTrackPoint *rg_reviewer_get_track (RgReviewer *self, guint *n_points);

/* How many times as fast as it was played a replay runs. */
void rg_reviewer_set_speed (RgReviewer *self, double speed);

/* Whether the player took a risk at @step. The moves that set up a position are not the player's.
 */
gboolean rg_reviewer_is_guess (RgReviewer *self, guint step);

/* The step of the next guess in @direction, which is 1 or -1. It is -1 if there is none. */
int rg_reviewer_find_guess (RgReviewer *self, int direction);

guint rg_reviewer_get_step (RgReviewer *self);
void rg_reviewer_seek (RgReviewer *self, guint step);

/* It runs to the end; from the end, it starts over. */
void rg_reviewer_toggle_play (RgReviewer *self);

/* Borrowed. */
RgPlaybackClock *rg_reviewer_get_clock (RgReviewer *self);

G_END_DECLS
