#include "config.h"

#include "model/statistics/rg-statistics-text.h"

#include "model/mines/rg-mines-text.h"

#include <glib/gi18n.h>
#include <math.h>

char *
rg_format_date (gint64 date, gboolean with_time)
{
  g_autoptr (GDateTime) moment = g_date_time_new_from_unix_local (date);

  return moment != NULL ? g_date_time_format (moment, with_time ? "%x %R" : "%x") : g_strdup ("–");
}

char *
rg_format_measure (RgMeasure measure, double value)
{
  if (measure == RG_MEASURE_TIME)
    return rg_format_time (llround (value), TRUE);

  return measure == RG_MEASURE_SPEED ? g_strdup_printf ("%.2f", value)
                                     : g_strdup_printf ("%.0f%%", 100 * value);
}

char *
rg_describe_ending (const RgResult *result)
{
  g_autofree char *time = rg_format_time (result->time, TRUE);

  /* Translators: in this and the next two, %s is a time, such as “0:42.13” */
  return g_strdup_printf (result->loss == RG_LOSS_LUCK      ? _ ("Lost by Bad Luck at %s")
                          : result->loss == RG_LOSS_MISTAKE ? _ ("Lost by a Mistake at %s")
                          : result->won                     ? _ ("Cleared in %s")
                                                            : _ ("A Mine Went Off at %s"),
                          time);
}

char *
rg_describe_result (const RgResult *result)
{
  g_autofree char *date = rg_format_date (result->date, TRUE);
  g_autofree char *when = g_strjoin (" · ", date, result->counted ? NULL : _ ("not counted"), NULL);
  g_autofree char *figures =
      result->bbbv > 0
          ? rg_describe_figures (result->solved_bbbv, result->bbbv, result->clicks, result->time)
          : NULL;

  return g_strjoin ("\n", when, figures, NULL);
}

char *
rg_describe_trend (const RgSummary *summary, RgMeasure measure)
{
  const GArray *trend = summary->trends[measure];
  const RgTrendPoint *last;
  g_autofree char *average = NULL;

  if (trend->len == 0)
    return g_strdup (measure == RG_MEASURE_WIN_RATE
                         ? _ ("Play a game without help to start the plot.")
                         : _ ("Win a game without help to start the plot."));

  last = &g_array_index (trend, RgTrendPoint, trend->len - 1);
  average = rg_format_measure (measure, last->average);
  return g_strdup_printf (
      measure == RG_MEASURE_WIN_RATE
          /* Translators: the line is that of a plot, and %s is its last value */
          ? ngettext ("The line averages %'u game, and is now at %s.",
                      "The line averages %'u games, and is now at %s.", last->n_averaged)
          : ngettext ("The line averages %'u win, and is now at %s.",
                      "The line averages %'u wins, and is now at %s.", last->n_averaged),
      last->n_averaged, average);
}
