#include "config.h"

#include "ui/statistics/rg-statistics-window.h"

#include "model/document/rg-signals.h"
#include "model/mines/rg-mines-text.h"
#include "model/statistics/rg-kept-game.h"
#include "model/statistics/rg-statistics-text.h"
#include "model/statistics/rg-statistics.h"
#include "ui/statistics/rg-result-list.h"
#include "ui/statistics/rg-trend-plot.h"
#include "ui/widgets/rg-access.h"
#include "ui/widgets/rg-dialog.h"

#include <glib/gi18n.h>

struct _RgStatisticsWindow
{
  AdwWindow parent_instance;

  GtkLabel *problem;
  GtkWidget *empty_page;
  GtkWidget *content;
  GtkDropDown *level;
  GtkStringList *levels;
  GtkLabel *n_games;
  GtkLabel *win_rate;
  GtkLabel *streak;
  GtkLabel *best_streak;
  GtkDropDown *measure;
  RgTrendPlot *plot;
  GtkLabel *trend;
  GtkWidget *losses;
  GtkLabel *n_luck;
  GtkLabel *n_mistakes;
  GtkLabel *n_unjudged;
  GtkWidget *unjudged_row;
  GtkWidget *best_group;
  GtkListBox *best_times;
  RgResultList *games;

  RgStatistics *statistics;
  RgSession *session;
  RgGameRules rules;        /* those that the user wants to see */
  GPtrArray *summaries;     /* one for each of the levels */
  const RgSummary *summary; /* on show; NULL while the levels are being listed */
};

G_DEFINE_FINAL_TYPE (RgStatisticsWindow, rg_statistics_window, ADW_TYPE_WINDOW)

static void
show_count (GtkLabel *label, int count)
{
  g_autofree char *text = g_strdup_printf ("%'d", count);

  gtk_label_set_label (label, text);
}

static void
show_figures (RgStatisticsWindow *self, const RgSummary *summary)
{
  g_autofree char *rate = rg_format_measure (RG_MEASURE_WIN_RATE,
                                             (double) summary->n_won / MAX (summary->n_counted, 1));

  show_count (self->n_games, summary->n_counted);
  gtk_label_set_label (self->win_rate, summary->n_counted > 0 ? rate : "–");
  show_count (self->streak, summary->streak);
  show_count (self->best_streak, summary->best_streak);

  show_count (self->n_luck, summary->n_losses[RG_LOSS_LUCK]);
  show_count (self->n_mistakes, summary->n_losses[RG_LOSS_MISTAKE]);
  show_count (self->n_unjudged, summary->n_losses[RG_LOSS_UNKNOWN]);
  gtk_widget_set_visible (self->unjudged_row, summary->n_losses[RG_LOSS_UNKNOWN] > 0);
  gtk_widget_set_visible (self->losses, summary->n_won < summary->n_counted);
}

static void
show_trend (RgStatisticsWindow *self)
{
  RgMeasure measure = gtk_drop_down_get_selected (self->measure);
  g_autofree char *text = NULL;

  if (self->summary == NULL)
    return;

  text = rg_describe_trend (self->summary, measure);
  rg_trend_plot_show (self->plot, self->summary, measure);
  gtk_label_set_label (self->trend, text);
}

static GtkWidget *
make_best_time_row (const RgResult *win, int rank)
{
  g_autofree char *time = rg_format_time (win->time, TRUE);
  g_autofree char *details = rg_describe_result (win);
  g_autofree char *subtitle = g_markup_escape_text (details, -1);
  g_autofree char *place = g_strdup_printf ("%d", rank);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", time, "subtitle", subtitle,
                                    "activatable", win->length > 0, NULL);

  adw_action_row_add_prefix (row, gtk_label_new (place));
  if (win->length > 0)
    adw_action_row_add_suffix (row, g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                                  "accessible-role",
                                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  return GTK_WIDGET (row);
}

static void
show_summary (RgStatisticsWindow *self, guint index)
{
  GtkListBoxRow *row;

  self->summary = self->summaries->pdata[index];
  show_figures (self, self->summary);
  show_trend (self);
  rg_result_list_set_games (self->games, self->summary->games);

  while ((row = gtk_list_box_get_row_at_index (self->best_times, 0)) != NULL)
    gtk_list_box_remove (self->best_times, GTK_WIDGET (row));
  for (int i = 0; i < self->summary->n_best; i++)
    gtk_list_box_append (self->best_times, make_best_time_row (&self->summary->best[i], i + 1));
  gtk_widget_set_visible (self->best_group, self->summary->n_best > 0);
}

static void
on_level_chosen (RgStatisticsWindow *self)
{
  if (self->summary == NULL)
    return;

  show_summary (self, gtk_drop_down_get_selected (self->level));
  self->rules = self->summary->rules;
}

static void
on_statistics_changed (RgStatisticsWindow *self)
{
  const char *problem = rg_statistics_get_problem (self->statistics);
  guint index;

  self->summary = NULL;
  g_clear_pointer (&self->summaries, g_ptr_array_unref);
  self->summaries = g_ptr_array_ref (rg_statistics_get_summaries (self->statistics));

  gtk_string_list_splice (self->levels, 0, g_list_model_get_n_items (G_LIST_MODEL (self->levels)),
                          NULL);
  for (guint i = 0; i < self->summaries->len; i++)
    gtk_string_list_take (self->levels,
                          rg_describe_rules (&((RgSummary *) self->summaries->pdata[i])->rules));

  gtk_label_set_label (self->problem, problem);
  gtk_widget_set_visible (GTK_WIDGET (self->problem), problem != NULL);
  gtk_widget_set_visible (self->empty_page, self->summaries->len == 0);
  gtk_widget_set_visible (self->content, self->summaries->len > 0);
  if (self->summaries->len == 0)
    return;

  if (!rg_summaries_find (self->summaries, &self->rules, &index))
    index = 0;
  gtk_drop_down_set_selected (self->level, index);
  show_summary (self, index);
}

static void
review (RgStatisticsWindow *self, const RgResult *result)
{
  rg_open_kept_game (self->session, result);
  gtk_window_close (GTK_WINDOW (self));
}

static void
on_best_time_activated (RgStatisticsWindow *self, GtkListBoxRow *row)
{
  review (self, &self->summary->best[gtk_list_box_row_get_index (row)]);
}

static void
on_game_activated (RgStatisticsWindow *self, guint position)
{
  review (self, rg_result_list_get (self->games, position));
}

static void
on_reset_confirmed (RgStatisticsWindow *self)
{
  rg_statistics_reset (self->statistics, &self->rules);
}

static void
on_reset_clicked (RgStatisticsWindow *self)
{
  g_autofree char *name = rg_describe_rules (&self->summary->rules);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (GTK_WINDOW (self), _ ("Reset Statistics?"), NULL));

  self->rules = self->summary->rules;
  /* Translators: %s is a level, such as “Expert” */
  adw_message_dialog_format_body (
      dialog, _ ("The games and best times for “%s” will no longer be shown."), name);
  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "reset", _ ("_Reset"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "reset", ADW_RESPONSE_DESTRUCTIVE);
  rg_signals_follow (self, dialog, "response::reset", on_reset_confirmed);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
rg_statistics_window_dispose (GObject *object)
{
  RgStatisticsWindow *self = RG_STATISTICS_WINDOW (object);

  self->summary = NULL;
  g_clear_pointer (&self->summaries, g_ptr_array_unref);
  g_clear_object (&self->statistics);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (rg_statistics_window_parent_class)->dispose (object);
}

static void
rg_statistics_window_class_init (RgStatisticsWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rg_statistics_window_dispose;

  g_type_ensure (RG_TYPE_RESULT_LIST);
  g_type_ensure (RG_TYPE_TREND_PLOT);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/rg-statistics-window.ui");
  gtk_widget_class_bind_template_child (widget_class, RgStatisticsWindow, problem);
  gtk_widget_class_bind_template_child (widget_class, RgStatisticsWindow, empty_page);
  gtk_widget_class_bind_template_child (widget_class, RgStatisticsWindow, content);
  gtk_widget_class_bind_template_child (widget_class, RgStatisticsWindow, level);
  gtk_widget_class_bind_template_child (widget_class, RgStatisticsWindow, levels);
  gtk_widget_class_bind_template_child (widget_class, RgStatisticsWindow, n_games);
  gtk_widget_class_bind_template_child (widget_class, RgStatisticsWindow, win_rate);
  gtk_widget_class_bind_template_child (widget_class, RgStatisticsWindow, streak);
  gtk_widget_class_bind_template_child (widget_class, RgStatisticsWindow, best_streak);
  gtk_widget_class_bind_template_child (widget_class, RgStatisticsWindow, measure);
  gtk_widget_class_bind_template_child (widget_class, RgStatisticsWindow, plot);
  gtk_widget_class_bind_template_child (widget_class, RgStatisticsWindow, trend);
  gtk_widget_class_bind_template_child (widget_class, RgStatisticsWindow, losses);
  gtk_widget_class_bind_template_child (widget_class, RgStatisticsWindow, n_luck);
  gtk_widget_class_bind_template_child (widget_class, RgStatisticsWindow, n_mistakes);
  gtk_widget_class_bind_template_child (widget_class, RgStatisticsWindow, n_unjudged);
  gtk_widget_class_bind_template_child (widget_class, RgStatisticsWindow, unjudged_row);
  gtk_widget_class_bind_template_child (widget_class, RgStatisticsWindow, best_group);
  gtk_widget_class_bind_template_child (widget_class, RgStatisticsWindow, best_times);
  gtk_widget_class_bind_template_child (widget_class, RgStatisticsWindow, games);
  gtk_widget_class_bind_template_callback (widget_class, on_best_time_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_game_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_level_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_reset_clicked);
  gtk_widget_class_bind_template_callback (widget_class, show_trend);
}

static void
rg_statistics_window_init (RgStatisticsWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  rg_access_name_drop_down (self->level);
  rg_access_name_drop_down (self->measure);
}

void
rg_statistics_window_present (GtkWindow *parent, RgSession *session, const RgGameRules *rules)
{
  RgStatisticsWindow *self = g_object_new (RG_TYPE_STATISTICS_WINDOW, NULL);

  self->statistics = rg_statistics_ref_default ();
  self->session = g_object_ref (session);
  self->rules = *rules;
  if (rg_statistics_get_summaries (self->statistics) != NULL)
    on_statistics_changed (self);

  /* Another instance may have added games. */
  rg_signals_follow (self, self->statistics, "changed", on_statistics_changed);
  rg_statistics_reload (self->statistics);
  rg_dialog_present (GTK_WINDOW (self), parent);
}
