/* Plots a trend, game after game: a dot for each point, and a line for their average. */

#pragma once

#include "model/statistics/rg-summary.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define RG_TYPE_TREND_PLOT (rg_trend_plot_get_type ())
G_DECLARE_FINAL_TYPE (RgTrendPlot, rg_trend_plot, RG, TREND_PLOT, GtkDrawingArea)

void rg_trend_plot_show (RgTrendPlot *self, const RgSummary *summary, RgMeasure measure);

G_END_DECLS
