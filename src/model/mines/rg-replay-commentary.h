/* What there is to say about a replay as a whole. */

#pragma once

#include "model/mines/rg-commentary.h"

G_BEGIN_DECLS

/* Who played it and how well, and whether its mode spoils the odds. @reviewer must show a replay.
 * @player may be NULL. */
RgComment rg_comment_on_replay (RgReviewer *reviewer, const char *player);

G_END_DECLS
