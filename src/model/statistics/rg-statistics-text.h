/* The words and figures of the statistics. The caller owns every text. */

#pragma once

#include "model/statistics/rg-summary.h"

G_BEGIN_DECLS

/* @date is in Unix seconds. */
char *rg_format_date (gint64 date, gboolean with_time);
char *rg_format_measure (RgMeasure measure, double value);

/* Such as "Lost by bad luck at 0:42.13". */
char *rg_describe_ending (const RgResult *result);

/* Its date and, as far as they are known, its figures. */
char *rg_describe_result (const RgResult *result);

/* Where the trend stands, in a sentence. */
char *rg_describe_trend (const RgSummary *summary, RgMeasure measure);

G_END_DECLS
