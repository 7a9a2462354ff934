/* Studies what a player sees, in the background: it keeps the odds and the figures up to date, and
 * answers one query at a time. A new subject drops the answer.
 *
 * "changed" follows any change but that of the subject, and "answered" a new answer or step. */

#pragma once

#include "mines/player/rg-review.h"
#include "model/document/rg-job.h"
#include "model/mines/rg-inquiry.h"

G_BEGIN_DECLS

#define RG_TYPE_ANALYST (rg_analyst_get_type ())
G_DECLARE_FINAL_TYPE (RgAnalyst, rg_analyst, RG, ANALYST, GObject)

RgAnalyst *rg_analyst_new (void);

/* The subject is @game, or else @position, or else nothing. Odds are kept only if @with_odds. */
void rg_analyst_set_subject (RgAnalyst *self,
                             const RgGame *game,
                             const RgPosition *position,
                             gboolean with_odds);

/* Does nothing without a subject. */
void rg_analyst_ask (RgAnalyst *self, RgQuery query);

/* Asks for the proof of a cell of the subject. */
void rg_analyst_ask_why (RgAnalyst *self, RgPoint cell);

/* Asks what was wrong with @move, which is made on the subject: for the proof of the mine that it
 * hits or of the safe cell that it passes over, or else for the best guess. */
void rg_analyst_ask_about_mistake (RgAnalyst *self, const RgReviewedMove *move);

/* In place of an answer, waits for the user to choose a cell to ask about. */
void rg_analyst_await_cell (RgAnalyst *self);
gboolean rg_analyst_awaits_cell (RgAnalyst *self);

/* The step of a hint that is on show, borrowed, or NULL. @direction is 1 or -1. */
const RgHintStep *rg_analyst_get_step (RgAnalyst *self);
gboolean rg_analyst_can_step (RgAnalyst *self, int direction);
void rg_analyst_step (RgAnalyst *self, int direction);

/* Drops the answer, or stops waiting for a cell. Returns FALSE if there was neither. */
gboolean rg_analyst_dismiss (RgAnalyst *self);

/* All borrowed; an answer may be NULL. Against flicker, the odds of the last subject of the same
 * size stay until the new ones come, for a tenth of a second at most. */
const RgAnswer *rg_analyst_get_odds (RgAnalyst *self);
const RgAnswer *rg_analyst_get_answer (RgAnalyst *self);
RgJob *rg_analyst_get_odds_job (RgAnalyst *self);
RgJob *rg_analyst_get_answer_job (RgAnalyst *self);

/* Borrowed. Those of a game that is over, once they are counted; or else NULL. */
const RgFigures *rg_analyst_get_figures (RgAnalyst *self);

G_END_DECLS
