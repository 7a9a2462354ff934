/* The words of a review that the window and the command line share. All are translated. */

#pragma once

#include "mines/player/rg-review.h"

G_BEGIN_DECLS

const char *rg_get_verdict_name (RgVerdict verdict);

/* NULL for a game that was not lost. */
const char *rg_get_loss_text (RgLoss loss);

/* Why the odds and verdicts of such a replay cannot be trusted, or NULL if they can. */
const char *rg_get_replay_caveat (RgReplayMode mode);

G_END_DECLS
