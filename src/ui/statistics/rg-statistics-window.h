/* The statistics under each set of rules: the figures, the plot, the best times and every game. */

#pragma once

#include "model/document/rg-session.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RG_TYPE_STATISTICS_WINDOW (rg_statistics_window_get_type ())
G_DECLARE_FINAL_TYPE (RgStatisticsWindow, rg_statistics_window, RG, STATISTICS_WINDOW, AdwWindow)

/* It starts with @rules, if they have any games. A game that the user picks opens in @session. */
void rg_statistics_window_present (GtkWindow *parent, RgSession *session, const RgGameRules *rules);

G_END_DECLS
