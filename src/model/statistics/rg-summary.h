/* What the log of results adds up to under one set of rules. Only the games that count go into the
 * figures. */

#pragma once

#include "model/statistics/rg-log-entry.h"

G_BEGIN_DECLS

#define RG_N_BEST_TIMES 5

/* A trend has at most so many points, and its average is over the last so many of them. */
#define RG_TREND_MAX_POINTS 200
#define RG_TREND_WINDOW 10

/* All but the last are of won games. */
typedef enum
{
  RG_MEASURE_TIME,       /* in milliseconds */
  RG_MEASURE_SPEED,      /* 3BV a second */
  RG_MEASURE_EFFICIENCY, /* 3BV a click */
  RG_MEASURE_WIN_RATE,
  RG_N_MEASURES,
} RgMeasure;

/* A game, or the mean of some in a row. */
typedef struct
{
  double value;
  double average;
  guint n_averaged; /* games */
  gint64 date;
} RgTrendPoint;

/* Immutable. It owns its arrays. */
typedef struct
{
  RgGameRules rules;
  GArray *games; /* of RgResult, oldest first, with those that do not count */
  int n_counted;
  int n_won;
  int streak; /* of wins, up to the last game */
  int best_streak;
  int n_losses[RG_LOSS_UNKNOWN + 1];
  RgResult best[RG_N_BEST_TIMES]; /* fastest first */
  int n_best;
  GArray *trends[RG_N_MEASURES]; /* of RgTrendPoint, oldest first */
} RgSummary;

/* An RgSummary for each set of rules that has anything to show among @entries, an array of
 * RgLogEntry, from the fewest mines up. The caller owns the array. */
GPtrArray *rg_summarize (const GArray *entries);

/* The index in @summaries of that for @rules. Returns FALSE if there is none. */
gboolean rg_summaries_find (const GPtrArray *summaries, const RgGameRules *rules, guint *index);

/* The place from 0 that a new win in @time takes, after any that are as fast. */
int rg_summary_place (const RgSummary *self, gint64 time);

G_END_DECLS
