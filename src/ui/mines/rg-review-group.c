#include "config.h"

#include "ui/mines/rg-review-group.h"

#include "model/document/rg-signals.h"
#include "model/mines/rg-mines-text.h"

#include <glib/gi18n.h>

/* Any more guesses are on the timeline alone. */
#define MAX_ROWS 100

struct _RgReviewGroup
{
  AdwPreferencesGroup parent_instance;

  GtkListBox *list;

  RgReviewer *reviewer;
  RgTimelineBar *bar;
  gboolean filled;
};

G_DEFINE_FINAL_TYPE (RgReviewGroup, rg_review_group, ADW_TYPE_PREFERENCES_GROUP)

static RgMarkShape
get_shape (RgVerdict verdict)
{
  if (verdict == RG_VERDICT_NEEDLESS_GUESS || verdict == RG_VERDICT_KNOWN_MINE)
    return RG_MARK_TRIANGLE;

  return verdict == RG_VERDICT_WEAKER_GUESS ? RG_MARK_DIAMOND : RG_MARK_RING;
}

static void
add_row (RgReviewGroup *self, const RgReviewedMove *move, guint step)
{
  static const char *const signs[] = {
    [RG_MARK_RING] = "○", [RG_MARK_DIAMOND] = "◆", [RG_MARK_TRIANGLE] = "▲"
  };
  g_autofree char *moment =
      g_strdup_printf (ngettext ("After %u move", "After %u moves", step), step);
  g_autofree char *risk = move->safety >= 0 ? rg_describe_risk (1 - move->safety) : NULL;
  g_autofree char *lines = g_strjoin ("\n", moment, risk, NULL);
  g_autofree char *subtitle = g_markup_escape_text (lines, -1);
  AdwActionRow *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "title", rg_get_verdict_name (move->verdict), "subtitle",
                    subtitle, "activatable", TRUE, NULL);

  adw_action_row_add_prefix (row, gtk_label_new (signs[get_shape (move->verdict)]));
  g_object_set_data (G_OBJECT (row), "step", GUINT_TO_POINTER (step));
  gtk_list_box_append (self->list, GTK_WIDGET (row));
}

static const char *
sum_up (const RgReview *review, const RgGame *game, guint n_guesses)
{
  const char *caveat = rg_get_replay_caveat (rg_game_get_replay_mode (game));

  if (caveat != NULL)
    return caveat;
  if (review->loss != RG_LOSS_NONE)
    return rg_get_loss_text (review->loss);

  return n_guesses > 0 ? _ ("These moves took a risk.") : _ ("Every move was sure to be safe.");
}

static void
fill (RgReviewGroup *self, const RgReview *review)
{
  GArray *marks = g_array_new (FALSE, FALSE, sizeof (RgTimelineMark));
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->list, 0)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));

  for (guint step = 0; step < review->n_moves; step++)
    if (rg_reviewer_is_guess (self->reviewer, step))
      g_array_append_vals (
          marks, &(RgTimelineMark){ (int) step, get_shape (review->moves[step].verdict) }, 1);

  for (guint i = marks->len - MIN (marks->len, MAX_ROWS); i < marks->len; i++)
    {
      guint step = g_array_index (marks, RgTimelineMark, i).step;

      add_row (self, &review->moves[step], step);
    }

  gtk_widget_set_visible (GTK_WIDGET (self->list), marks->len > 0);
  adw_preferences_group_set_description (
      ADW_PREFERENCES_GROUP (self),
      sum_up (review, rg_reviewer_get_game (self->reviewer), marks->len));
  rg_timeline_bar_set_marks (self->bar, marks);
}

static guint
get_step (GtkListBoxRow *row)
{
  return GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (row), "step"));
}

static void
select_step (RgReviewGroup *self, guint step)
{
  GtkListBoxRow *row;
  int index = 0;

  while ((row = gtk_list_box_get_row_at_index (self->list, index)) != NULL &&
         get_step (row) != step)
    index++;
  gtk_list_box_select_row (self->list, row);
}

static void
on_reviewer_changed (RgReviewGroup *self)
{
  const RgReview *review = rg_reviewer_get_review (self->reviewer);

  if (review != NULL && !self->filled)
    fill (self, review);
  self->filled = review != NULL;
  if (review == NULL)
    return;

  select_step (self, rg_reviewer_get_step (self->reviewer));
  rg_timeline_bar_set_position (self->bar, (int) rg_reviewer_get_step (self->reviewer),
                                (int) review->n_moves, FALSE);
}

static void
on_row_activated (RgReviewGroup *self, GtkListBoxRow *row)
{
  rg_reviewer_seek (self->reviewer, get_step (row));
}

void
rg_review_group_set_reviewer (RgReviewGroup *self, RgReviewer *reviewer, RgTimelineBar *bar)
{
  self->reviewer = reviewer;
  self->bar = bar;
  rg_signals_follow (self, reviewer, "changed", on_reviewer_changed);
  rg_signals_follow (reviewer, bar, "seek", rg_reviewer_seek);
  rg_signals_follow (reviewer, bar, "toggle-play", rg_reviewer_toggle_play);
  g_object_bind_property (rg_reviewer_get_clock (reviewer), "playing", bar, "playing",
                          G_BINDING_DEFAULT);
}

static void
rg_review_group_class_init (RgReviewGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/rg-review-group.ui");
  gtk_widget_class_bind_template_child (widget_class, RgReviewGroup, list);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
rg_review_group_init (RgReviewGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
