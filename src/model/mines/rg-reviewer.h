/* The review of a finished game, and the moment of it that is on screen. At step n, n moves have
 * been made, and move n is about to be. "changed" follows any change. */

#pragma once

#include "mines/player/rg-review.h"
#include "model/document/rg-job.h"
#include "model/document/rg-playback-clock.h"

G_BEGIN_DECLS

#define RG_TYPE_REVIEWER (rg_reviewer_get_type ())
G_DECLARE_FINAL_TYPE (RgReviewer, rg_reviewer, RG, REVIEWER, GObject)

RgReviewer *rg_reviewer_new (void);

/* Judges the moves in the background, and then shows the one that lost, or else the first guess. */
void rg_reviewer_open (RgReviewer *self, const RgGame *game);
void rg_reviewer_close (RgReviewer *self);

/* All borrowed. All but the job are NULL without a review, and the move also at the last step. */
RgJob *rg_reviewer_get_job (RgReviewer *self);
const RgReview *rg_reviewer_get_review (RgReviewer *self);
const RgGame *rg_reviewer_get_game (RgReviewer *self);
const RgReviewedMove *rg_reviewer_get_move (RgReviewer *self);

/* Whether the player took a risk at @step. The moves that set up a position are not the player's.
 */
gboolean rg_reviewer_is_guess (RgReviewer *self, guint step);

/* The step of the next guess in @direction, which is 1 or -1. It is -1 if there is none. */
int rg_reviewer_find_guess (RgReviewer *self, int direction);

guint rg_reviewer_get_step (RgReviewer *self);
void rg_reviewer_seek (RgReviewer *self, guint step);

/* A replay runs to the end; from the end, it starts over. */
void rg_reviewer_toggle_play (RgReviewer *self);

/* Borrowed. */
RgPlaybackClock *rg_reviewer_get_clock (RgReviewer *self);

G_END_DECLS
