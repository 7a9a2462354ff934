/* The statistics that all windows share. Every change goes to the log in a worker thread, in order,
 * which then reads the log anew, so the games of other instances show too. A change that could not
 * be written is tried again with the next.
 *
 * "changed" follows each reading. "failed" carries a text for the user if a game was not saved. */

#pragma once

#include "model/mines/rg-commentary.h"
#include "model/statistics/rg-summary.h"

G_BEGIN_DECLS

#define RG_TYPE_STATISTICS (rg_statistics_get_type ())
G_DECLARE_FINAL_TYPE (RgStatistics, rg_statistics, RG, STATISTICS, GObject)

/* The caller owns a reference. A new one has read nothing yet. */
RgStatistics *rg_statistics_ref_default (void);

/* For a program that is about to end: runs the main loop until every change has been tried. */
void rg_statistics_flush (void);

void rg_statistics_reload (RgStatistics *self);

/* The same, and first takes over what the log lacks of @best_times, the setting of that name. */
void rg_statistics_import (RgStatistics *self, GVariant *best_times);

/* Keeps a finished game, and returns how it stands among those before it. */
RgStanding rg_statistics_add_game (RgStatistics *self, const RgGame *game, gboolean counted);

/* Starts the statistics under @rules afresh. */
void rg_statistics_reset (RgStatistics *self, const RgGameRules *rules);

/* The time to beat under @rules. */
RgStanding rg_statistics_get_standing (RgStatistics *self, const RgGameRules *rules);

/* Both borrowed, as of the last reading. The summaries are NULL before the first, and the problem
 * is NULL if there was none. */
GPtrArray *rg_statistics_get_summaries (RgStatistics *self);
const char *rg_statistics_get_problem (RgStatistics *self);

G_END_DECLS
