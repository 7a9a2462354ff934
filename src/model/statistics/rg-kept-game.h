/* Opens a game that the statistics have kept. */

#pragma once

#include "model/document/rg-session.h"
#include "model/statistics/rg-log-entry.h"

G_BEGIN_DECLS

/* An operation on the queue of @session. The game has no file, and opens in its review. */
void rg_open_kept_game (RgSession *session, const RgResult *result);

G_END_DECLS
