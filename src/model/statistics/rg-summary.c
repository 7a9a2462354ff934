#include "config.h"

#include "model/statistics/rg-summary.h"

#include <string.h>

static RgSummary *
summary_new (const RgGameRules *rules)
{
  RgSummary *self = g_new0 (RgSummary, 1);

  self->rules = *rules;
  self->games = g_array_new (FALSE, FALSE, sizeof (RgResult));
  for (RgMeasure measure = 0; measure < RG_N_MEASURES; measure++)
    self->trends[measure] = g_array_new (FALSE, FALSE, sizeof (RgTrendPoint));
  return self;
}

static void
summary_free (gpointer data)
{
  RgSummary *self = data;

  g_array_unref (self->games);
  for (RgMeasure measure = 0; measure < RG_N_MEASURES; measure++)
    g_array_unref (self->trends[measure]);
  g_free (self);
}

int
rg_summary_place (const RgSummary *self, gint64 time)
{
  int place = 0;

  while (place < self->n_best && self->best[place].time <= time)
    place++;
  return place;
}

static void
add_win (RgSummary *self, const RgResult *win)
{
  int place = rg_summary_place (self, win->time);

  if (place == RG_N_BEST_TIMES)
    return;

  self->n_best = MIN (self->n_best + 1, RG_N_BEST_TIMES);
  memmove (&self->best[place + 1], &self->best[place], (self->n_best - 1 - place) * sizeof *win);
  self->best[place] = *win;
}

static void
add_game (RgSummary *self, const RgResult *game)
{
  g_array_append_vals (self->games, game, 1);
  if (!game->counted)
    return;

  self->n_counted++;
  self->n_won += game->won;
  self->n_losses[game->loss] += !game->won;
  self->streak = game->won ? self->streak + 1 : 0;
  self->best_streak = MAX (self->best_streak, self->streak);
  if (game->won)
    add_win (self, game);
}

/* Returns FALSE if @game has no such measure. */
static gboolean
measure_game (const RgResult *game, RgMeasure measure, double *value)
{
  const double quotients[][2] = {
    [RG_MEASURE_TIME] = { (double) game->time, 1 },
    [RG_MEASURE_SPEED] = { 1000.0 * game->bbbv, (double) game->time },
    [RG_MEASURE_EFFICIENCY] = { game->bbbv, game->clicks },
    [RG_MEASURE_WIN_RATE] = { game->won, 1 },
  };

  if (!game->counted || quotients[measure][1] == 0 ||
      !(game->won || measure == RG_MEASURE_WIN_RATE))
    return FALSE;

  *value = quotients[measure][0] / quotients[measure][1];
  return TRUE;
}

static void
make_trend (RgSummary *self, RgMeasure measure)
{
  g_autofree double *sums = g_new0 (double, self->games->len + 1); /* of the first so many */
  g_autofree gint64 *dates = g_new (gint64, self->games->len + 1);
  gsize n_games = 0;
  gsize n_points;

  for (guint i = 0; i < self->games->len; i++)
    {
      const RgResult *game = &g_array_index (self->games, RgResult, i);
      double value;

      if (!measure_game (game, measure, &value))
        continue;

      n_games++;
      sums[n_games] = sums[n_games - 1] + value;
      dates[n_games] = game->date;
    }

  n_points = MIN (n_games, RG_TREND_MAX_POINTS);
  for (gsize i = 1; i <= n_points; i++)
    {
      gsize end = n_games * i / n_points;
      gsize own = n_games * (i - 1) / n_points;
      gsize window = n_games * (i - MIN (i, RG_TREND_WINDOW)) / n_points;
      RgTrendPoint point = { (sums[end] - sums[own]) / (double) (end - own),
                             (sums[end] - sums[window]) / (double) (end - window), end - window,
                             dates[end] };

      g_array_append_val (self->trends[measure], point);
    }
}

/* The game of the entry at @index. The line that tells the cause of a loss comes next. */
static RgResult
get_game (const GArray *entries, guint index)
{
  const RgLogEntry *entry = &g_array_index (entries, RgLogEntry, index);
  RgResult game = entry->result;

  if (!game.won && index + 1 < entries->len && entry[1].kind == RG_LOG_LOSS &&
      entry[1].result.offset == game.offset)
    game.loss = entry[1].result.loss;
  return game;
}

static int
compare_keys (gconstpointer a, gconstpointer b, gpointer data)
{
  return rg_compare_rules (a, b);
}

GPtrArray *
rg_summarize (const GArray *entries)
{
  g_autoptr (GTree) tree = g_tree_new_full (compare_keys, NULL, NULL, NULL);
  GPtrArray *summaries = g_ptr_array_new_with_free_func (summary_free);

  for (guint i = 0; i < entries->len; i++)
    {
      const RgLogEntry *entry = &g_array_index (entries, RgLogEntry, i);
      RgSummary *summary = g_tree_lookup (tree, &entry->result.rules);
      RgResult game = get_game (entries, i);

      if (entry->kind == RG_LOG_RESET && summary != NULL)
        {
          g_tree_remove (tree, &summary->rules);
          summary_free (summary);
        }
      if (entry->kind != RG_LOG_GAME && entry->kind != RG_LOG_BEST_TIME)
        continue;

      if (summary == NULL)
        {
          summary = summary_new (&game.rules);
          g_tree_insert (tree, &summary->rules, summary);
        }

      if (entry->kind == RG_LOG_GAME)
        add_game (summary, &game);
      else
        add_win (summary, &game);
    }

  for (GTreeNode *node = g_tree_node_first (tree); node != NULL; node = g_tree_node_next (node))
    {
      for (RgMeasure measure = 0; measure < RG_N_MEASURES; measure++)
        make_trend (g_tree_node_value (node), measure);
      g_ptr_array_add (summaries, g_tree_node_value (node));
    }

  return summaries;
}

gboolean
rg_summaries_find (const GPtrArray *summaries, const RgGameRules *rules, guint *index)
{
  for (*index = 0; *index < summaries->len; ++*index)
    if (rg_compare_rules (&((const RgSummary *) summaries->pdata[*index])->rules, rules) == 0)
      return TRUE;

  return FALSE;
}
