#include "config.h"

#include "model/statistics/rg-statistics.h"

#include "model/document/rg-signals.h"
#include "model/statistics/rg-game-log.h"

#include <glib/gi18n.h>

/* A game to add, or best times to import, or else rules to reset. */
typedef struct
{
  RgGame *game;
  gboolean counted;
  GVariant *best_times;
  RgGameRules rules;
  gint64 date;
} Change;

/* One visit of the worker to the log. */
typedef struct
{
  GList *changes; /* it leaves those that were not written */
  GPtrArray *summaries;
  char *problem;
} Visit;

struct _RgStatistics
{
  GObject parent_instance;

  GList *changes; /* for the next visit, oldest first */
  gboolean visiting;
  gboolean visit_again;
  GPtrArray *summaries;
  char *problem;
};

G_DEFINE_FINAL_TYPE (RgStatistics, rg_statistics, G_TYPE_OBJECT)

static RgStatistics *shared;

static void
change_free (gpointer data)
{
  Change *change = data;

  g_clear_pointer (&change->game, rg_game_unref);
  g_clear_pointer (&change->best_times, g_variant_unref);
  g_free (change);
}

static gboolean
write_change (RgGameLog *log, const Change *change)
{
  if (change->game != NULL)
    return rg_game_log_add_game (log, change->game, change->counted, change->date);

  return change->best_times != NULL ? rg_game_log_import (log, change->best_times)
                                    : rg_game_log_reset (log, &change->rules, change->date);
}

static void
visit_log (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Visit *visit = data;
  g_autoptr (RgGameLog) log = rg_game_log_open (visit->changes != NULL);

  for (GList *link = visit->changes, *next; link != NULL; link = next)
    {
      next = link->next;
      if (!write_change (log, link->data))
        continue;

      change_free (link->data);
      visit->changes = g_list_delete_link (visit->changes, link);
    }

  visit->summaries = rg_summarize (rg_game_log_get_entries (log));
  if (rg_game_log_get_error (log) != NULL)
    visit->problem = g_strdup_printf (_ ("Games cannot be saved to the statistics: %s"),
                                      rg_game_log_get_error (log)->message);
  g_task_return_boolean (task, TRUE);
}

static void
on_visited (GObject *source, GAsyncResult *result, gpointer data)
{
  RgStatistics *self = RG_STATISTICS (source);
  g_autofree Visit *visit = data;
  gboolean has_unsaved_game = FALSE;

  for (GList *link = visit->changes; link != NULL; link = link->next)
    has_unsaved_game |= ((Change *) link->data)->game != NULL;

  g_clear_pointer (&self->summaries, g_ptr_array_unref);
  g_free (self->problem);
  self->summaries = visit->summaries;
  self->problem = visit->problem;
  self->changes = g_list_concat (visit->changes, self->changes);
  self->visiting = FALSE;
  if (self->visit_again)
    rg_statistics_reload (self);

  g_signal_emit_by_name (self, "changed");
  if (has_unsaved_game)
    g_signal_emit_by_name (self, "failed", self->problem);
}

/* This is no RgJob, which could be dropped with its work half done. */
void
rg_statistics_reload (RgStatistics *self)
{
  g_autoptr (GTask) task = NULL;
  Visit *visit;

  self->visit_again = self->visiting;
  if (self->visiting)
    return;

  visit = g_new (Visit, 1);
  *visit = (Visit){ g_steal_pointer (&self->changes) };
  self->visiting = TRUE;
  task = g_task_new (self, NULL, on_visited, visit);
  g_task_set_task_data (task, visit, NULL);
  g_task_run_in_thread (task, visit_log);
}

static void
add_change (RgStatistics *self, Change change)
{
  change.date = g_get_real_time () / G_USEC_PER_SEC;
  self->changes = g_list_append (self->changes, g_memdup2 (&change, sizeof change));
  rg_statistics_reload (self);
}

void
rg_statistics_import (RgStatistics *self, GVariant *best_times)
{
  if (g_variant_n_children (best_times) > 0)
    add_change (self, (Change){ .best_times = g_variant_ref (best_times) });
  else
    rg_statistics_reload (self);
}

static const RgSummary *
find_summary (RgStatistics *self, const RgGameRules *rules)
{
  static const RgSummary empty;
  guint index;

  return self->summaries != NULL && rg_summaries_find (self->summaries, rules, &index)
             ? self->summaries->pdata[index]
             : &empty;
}

RgStanding
rg_statistics_get_standing (RgStatistics *self, const RgGameRules *rules)
{
  const RgSummary *summary = find_summary (self, rules);

  return (RgStanding){ summary->n_best > 0, summary->best[0].time };
}

RgStanding
rg_statistics_add_game (RgStatistics *self, const RgGame *game, gboolean counted)
{
  const RgGameRules *rules = rg_game_get_rules (game);
  RgStanding standing = rg_statistics_get_standing (self, rules);
  int place = rg_summary_place (find_summary (self, rules), rg_game_get_time (game));

  if (counted && rg_game_get_status (game) == RG_GAME_WON && self->summaries != NULL &&
      place < RG_N_BEST_TIMES)
    standing.rank = place + 1;

  add_change (self, (Change){ rg_game_ref (game), counted });
  return standing;
}

void
rg_statistics_reset (RgStatistics *self, const RgGameRules *rules)
{
  add_change (self, (Change){ .rules = *rules });
}

void
rg_statistics_flush (void)
{
  g_autoptr (RgStatistics) self = shared != NULL ? g_object_ref (shared) : NULL;

  if (self != NULL && self->changes != NULL)
    rg_statistics_reload (self);
  while (self != NULL && self->visiting)
    g_main_context_iteration (NULL, TRUE);
}

GPtrArray *
rg_statistics_get_summaries (RgStatistics *self)
{
  return self->summaries;
}

const char *
rg_statistics_get_problem (RgStatistics *self)
{
  return self->problem;
}

static void
rg_statistics_finalize (GObject *object)
{
  RgStatistics *self = RG_STATISTICS (object);

  g_list_free_full (self->changes, change_free);
  g_clear_pointer (&self->summaries, g_ptr_array_unref);
  g_free (self->problem);

  G_OBJECT_CLASS (rg_statistics_parent_class)->finalize (object);
}

static void
rg_statistics_class_init (RgStatisticsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rg_statistics_finalize;

  rg_signals_add (klass, "changed", G_TYPE_NONE);
  rg_signals_add (klass, "failed", G_TYPE_STRING);
}

static void
rg_statistics_init (RgStatistics *self)
{
}

RgStatistics *
rg_statistics_ref_default (void)
{
  if (shared != NULL)
    return g_object_ref (shared);

  g_set_weak_pointer (&shared, g_object_new (RG_TYPE_STATISTICS, NULL));
  return shared;
}
