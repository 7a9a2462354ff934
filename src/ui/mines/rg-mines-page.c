#include "config.h"

#include "model/document/rg-signals.h"
#include "model/mines/rg-mines-text.h"
#include "model/rg-examples.h"
#include "ui/mines/rg-mines-page-private.h"
#include "ui/mines/rg-odds-card.h"
#include "ui/widgets/rg-access.h"
#include "ui/widgets/rg-settings.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (RgMinesPage, rg_mines_page, RG_TYPE_PAGE)

const RgItem *
rg_mines_page_get_position (RgMinesPage *self)
{
  return rg_mines_session_get_state (self->session) == RG_STATE_EDITING_POSITION
             ? rg_mines_session_get_item (self->session)
             : NULL;
}

gboolean
rg_mines_page_has_live_game (RgMinesPage *self)
{
  return rg_mines_session_get_game (self->session) != NULL &&
         rg_mines_session_get_state (self->session) < RG_STATE_OVER;
}

/* For the template: whether @state is among @names, which spaces part. */
static gboolean
is_among (RgMinesPage *self, RgMinesState state, const char *names)
{
  g_auto (GStrv) list = g_strsplit (names, " ", -1);

  return g_strv_contains (
      (const char *const *) list,
      g_enum_get_value (g_type_class_peek (RG_TYPE_MINES_STATE), state)->value_nick);
}

/* For the template. */
static char *
name_new_command (RgMinesPage *self, RgMinesState state)
{
  return g_strdup (state == RG_STATE_EDITING_FIELD      ? _ ("_New Field")
                   : state == RG_STATE_EDITING_POSITION ? _ ("_New Position")
                                                        : _ ("_New Game"));
}

static void
update_clock (RgMinesPage *self)
{
  gint64 time = rg_reviewer_get_review (self->reviewer) != NULL
                    ? rg_reviewer_get_time (self->reviewer)
                    : rg_game_controller_get_time (self->controller);
  g_autofree char *text = rg_format_time (time, FALSE);
  /* Translators: read out by a screen reader; %s is as in “0:42” */
  g_autofree char *name = g_strdup_printf (_ ("Time: %s"), text);

  gtk_label_set_label (self->clock, text);
  rg_access_set_name (self->clock, name);
}

static void
update_counters (RgMinesPage *self, const RgGame *game)
{
  int n_left = rg_game_get_mines_left (game);
  g_autofree char *text = g_strdup_printf ("%d", n_left);
  g_autofree char *name =
      g_strdup_printf (ngettext ("%d mine left", "%d mines left", ABS (n_left)), n_left);

  gtk_label_set_label (self->mines_left, text);
  rg_access_set_name (self->mines_left, name);
  if (rg_game_controller_is_ranked (self->controller))
    gtk_widget_remove_css_class (GTK_WIDGET (self->clock), "dim-label");
  else
    gtk_widget_add_css_class (GTK_WIDGET (self->clock), "dim-label");

  rg_level_button_show (self->level_button, rg_game_get_rules (game));
  update_clock (self);
}

static RgStanding
get_standing (RgMinesPage *self)
{
  const RgGame *game = rg_game_controller_get_game (self->controller);

  return self->standing.rank > 0 || game == NULL
             ? self->standing
             : rg_statistics_get_standing (self->statistics, rg_game_get_rules (game));
}

/* Playback is too fast to be read out. */
static void
update_comment (RgMinesPage *self)
{
  g_auto (RgComment) comment = rg_comment_on (self->session, get_standing (self));
  g_autofree char *old_speech = self->speech;

  self->speech = rg_comment_to_speech (&comment);
  rg_comment_strip_show (self->strip, &comment);
  if (g_strcmp0 (self->speech, old_speech) != 0 && comment.tone != RG_TONE_QUIET &&
      !comment.is_partial && !rg_playback_clock_is_playing (rg_reviewer_get_clock (self->reviewer)))
    rg_page_announce (RG_PAGE (self), self->speech);
}

static void
update_sidebar (RgMinesPage *self)
{
  RgDocument *document = rg_session_get_document (self->session);
  const RgFile *file = rg_document_get_file (document);
  const RgItem *position = rg_mines_page_get_position (self);
  RgMinesState state = rg_mines_session_get_state (self->session);
  gboolean has_odds = rg_mines_session_get_mode (self->session) == RG_MODE_ANALYZE &&
                      state != RG_STATE_PAUSED && state != RG_STATE_OVER;

  if (position != NULL)
    rg_position_group_show (self->position_group, document, position);

  rg_odds_card_fill (self->odds_card, has_odds ? rg_analyst_get_odds (self->analyst) : NULL,
                     position != NULL ? rg_item_get_position (position) : NULL);
  g_object_set (self->field_number, "upper", rg_file_get_n_items (file), "value",
                rg_file_get_index (file) + 1, NULL);
  rg_page_set_summary (RG_PAGE (self), state == RG_STATE_EDITING_FIELD ? _ ("Size and Random Fill")
                                       : position != NULL ? _ ("Size, Total and Counts")
                                                          : _ ("Counts and Position"));
}

static void
on_board_changed (RgMinesPage *self)
{
  const RgGame *game = rg_mines_session_get_game (self->session);

  if (rg_mines_session_get_state (self->session) < RG_STATE_OVER)
    self->standing.rank = 0;
  if (game != NULL)
    update_counters (self, game);

  g_object_set (self, "center", game != NULL ? self->counters : NULL, NULL);
  rg_mines_page_update_actions (self);
  rg_mines_page_update_view (self);
  update_sidebar (self);
  update_comment (self);
}

static void
on_mode_changed (RgMinesPage *self)
{
  static const char *const names[] = {
    [RG_MODE_EDIT] = NC_ ("mode", "Edit"),
    [RG_MODE_PLAY] = NC_ ("mode", "Play"),
    [RG_MODE_ANALYZE] = NC_ ("mode", "Analyze"),
  };
  RgMode mode = rg_mines_session_get_mode (self->session);

  g_object_set (self, "has-sidebar", mode != RG_MODE_PLAY, NULL);
  gtk_menu_button_set_label (self->mode_button, g_dpgettext2 (NULL, "mode", names[mode]));
}

static void
store_mode (RgMinesPage *self)
{
  RgMode mode = rg_mines_session_get_mode (self->session);

  g_settings_set_boolean (rg_settings_get (), "playing", mode == RG_MODE_PLAY);
  g_settings_set_boolean (rg_settings_get (), "analyzing", mode == RG_MODE_ANALYZE);
}

static RgMode
get_stored_mode (void)
{
  if (g_settings_get_boolean (rg_settings_get (), "playing"))
    return RG_MODE_PLAY;

  return g_settings_get_boolean (rg_settings_get (), "analyzing") ? RG_MODE_ANALYZE : RG_MODE_EDIT;
}

static void
on_field_chosen (RgMinesPage *self)
{
  guint index = rg_number_row_get_value (self->field_number) - 1;

  if (index != rg_file_get_index (rg_document_get_file (rg_session_get_document (self->session))))
    rg_mines_session_turn (self->session, index);
}

static void
on_finished (RgMinesPage *self, const RgGame *game)
{
  self->standing = rg_statistics_add_game (self->statistics, game,
                                           rg_game_controller_is_ranked (self->controller));
}

static void
on_opened (RgMinesPage *self)
{
  self->standing.rank = 0;
}

static void
on_statistics_failed (RgMinesPage *self, const char *problem)
{
  rg_document_report (rg_session_get_document (self->session), RG_REPORT_WARNING, problem);
}

static void
on_helped (RgMinesPage *self)
{
  gint64 time;
  RgHelp help = rg_game_controller_get_help (self->controller, &time);
  g_autofree char *text = rg_explain_help (help, time);

  rg_document_report (rg_session_get_document (self->session), RG_REPORT_NEWS, text);
}

/* Every window hears of new rules, and the one in which they were chosen applies them. */
static void
on_rules_chosen (RgMinesPage *self)
{
  RgGameRules rules = rg_level_button_get_rules (self->level_button);

  rg_mines_session_set_rules (self->session, &rules, rg_level_button_is_open (self->level_button));
}

static void
on_settings_changed (RgMinesPage *self)
{
  rg_autopilot_set_speed (self->autopilot, g_settings_get_int (rg_settings_get (), "watch-speed"));
  rg_mines_session_set_check_flags (self->session,
                                    g_settings_get_boolean (rg_settings_get (), "check-flags"));
}

static void
rg_mines_page_start_new (RgPage *page)
{
  RgMinesPage *self = RG_MINES_PAGE (page);
  RgMinesState state = rg_mines_session_get_state (self->session);

  if (state == RG_STATE_EDITING_FIELD || state == RG_STATE_EDITING_POSITION)
    rg_mines_session_start_blank (
        self->session, state == RG_STATE_EDITING_FIELD ? RG_ITEM_FIELD : RG_ITEM_POSITION);
  else
    rg_mines_session_deal (self->session);
}

static void
on_window_state_changed (RgMinesPage *self, GParamSpec *pspec, GdkToplevel *toplevel)
{
  if ((gdk_toplevel_get_state (toplevel) & GDK_TOPLEVEL_STATE_MINIMIZED) != 0)
    rg_game_controller_set_paused (self->controller, TRUE);
}

static void
rg_mines_page_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (rg_mines_page_parent_class)->realize (widget);

  rg_signals_follow (widget, gtk_native_get_surface (gtk_widget_get_native (widget)),
                     "notify::state", on_window_state_changed);
}

/* A game that is out of sight waits. */
static void
rg_mines_page_unmap (GtkWidget *widget)
{
  rg_game_controller_set_paused (RG_MINES_PAGE (widget)->controller, TRUE);

  GTK_WIDGET_CLASS (rg_mines_page_parent_class)->unmap (widget);
}

/* So does one that is played in a window that has lost the focus, unless the program is playing. */
static void
rg_mines_page_state_flags_changed (GtkWidget *widget, GtkStateFlags old_flags)
{
  RgMinesPage *self = RG_MINES_PAGE (widget);

  if ((gtk_widget_get_state_flags (widget) & ~old_flags & GTK_STATE_FLAG_BACKDROP) != 0 &&
      rg_mines_session_get_mode (self->session) == RG_MODE_PLAY &&
      !rg_autopilot_is_running (self->autopilot))
    rg_game_controller_set_paused (self->controller, TRUE);

  GTK_WIDGET_CLASS (rg_mines_page_parent_class)->state_flags_changed (widget, old_flags);
}

static void
rg_mines_page_constructed (GObject *object)
{
  RgMinesPage *self = RG_MINES_PAGE (object);
  RgPage *page = RG_PAGE (object);
  RgMode mode = get_stored_mode ();
  g_autoptr (GVariant) best_times = g_settings_get_value (rg_settings_get (), "best-times");

  G_OBJECT_CLASS (rg_mines_page_parent_class)->constructed (object);

  self->statistics = rg_statistics_ref_default ();
  self->controller = rg_mines_session_get_controller (self->session);
  self->analyst = rg_mines_session_get_analyst (self->session);
  self->autopilot = rg_mines_session_get_autopilot (self->session);
  self->reviewer = rg_mines_session_get_reviewer (self->session);

  rg_field_group_set_editor (self->field_group, rg_session_get_editor (self->session));
  rg_review_group_set_reviewer (self->review_group, self->reviewer, self->timeline_bar);
  rg_mines_page_init_actions (self);
  rg_mines_page_init_why (self);
  rg_mines_page_init_input (self);
  rg_mines_page_init_view (self);
  rg_mines_page_init_replay (self);

  rg_page_watch_job (page, rg_game_controller_get_job (self->controller));
  rg_page_watch_job (page, rg_analyst_get_answer_job (self->analyst));
  rg_page_watch_job (page, rg_analyst_get_odds_job (self->analyst));
  rg_page_watch_job (page, rg_autopilot_get_job (self->autopilot));
  rg_page_watch_job (page, rg_reviewer_get_job (self->reviewer));

  rg_signals_follow (self, self->session, "mode-changed", on_mode_changed);
  rg_signals_follow (self, self->session, "board-changed", on_board_changed);
  rg_signals_follow (self, self->controller, "tick", update_clock);
  rg_signals_follow (self, self->reviewer, "tick", update_clock);
  rg_signals_follow (self, self->controller, "finished", on_finished);
  rg_signals_follow (self, self->controller, "helped", on_helped);
  rg_signals_follow (self, self->field_number, "notify::value", on_field_chosen);
  rg_signals_follow (self, self->level_button, "chosen", on_rules_chosen);
  rg_signals_follow (self, rg_settings_get (), "changed::watch-speed", on_settings_changed);
  rg_signals_follow (self, rg_settings_get (), "changed::check-flags", on_settings_changed);
  rg_signals_follow (self, self->session, "opened", on_opened);
  rg_signals_follow (self, self->statistics, "changed", update_comment);
  rg_signals_follow (self, self->statistics, "failed", on_statistics_failed);

  rg_statistics_import (self->statistics, best_times);
  on_settings_changed (self);
  on_rules_chosen (self);
  rg_example_open (rg_example_find ("every-number.txt"), RG_SESSION (self->session), TRUE);
  rg_mines_session_start_in (self->session, mode);
  on_mode_changed (self);
  rg_signals_follow (self, self->session, "mode-changed", store_mode);
}

static void
rg_mines_page_finalize (GObject *object)
{
  g_free (RG_MINES_PAGE (object)->speech);
  g_clear_object (&RG_MINES_PAGE (object)->statistics);

  G_OBJECT_CLASS (rg_mines_page_parent_class)->finalize (object);
}

static void
rg_mines_page_class_init (RgMinesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = rg_mines_page_constructed;
  G_OBJECT_CLASS (klass)->finalize = rg_mines_page_finalize;
  widget_class->realize = rg_mines_page_realize;
  widget_class->unmap = rg_mines_page_unmap;
  widget_class->state_flags_changed = rg_mines_page_state_flags_changed;

  RG_PAGE_CLASS (klass)->start_new = rg_mines_page_start_new;

  g_type_ensure (RG_TYPE_CARD);
  g_type_ensure (RG_TYPE_COMMENT_STRIP);
  g_type_ensure (RG_TYPE_FIELD_GROUP);
  g_type_ensure (RG_TYPE_LEVEL_BUTTON);
  g_type_ensure (RG_TYPE_MINES_SESSION);
  g_type_ensure (RG_TYPE_NUMBER_ROW);
  g_type_ensure (RG_TYPE_POSITION_GROUP);
  g_type_ensure (RG_TYPE_REVIEW_GROUP);
  g_type_ensure (RG_TYPE_TIMELINE_BAR);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/ui/rg-mines-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RgMinesPage, session);
  gtk_widget_class_bind_template_child (widget_class, RgMinesPage, level_button);
  gtk_widget_class_bind_template_child (widget_class, RgMinesPage, brush);
  gtk_widget_class_bind_template_child (widget_class, RgMinesPage, counters);
  gtk_widget_class_bind_template_child (widget_class, RgMinesPage, mines_left);
  gtk_widget_class_bind_template_child (widget_class, RgMinesPage, clock);
  gtk_widget_class_bind_template_child (widget_class, RgMinesPage, mode_button);
  gtk_widget_class_bind_template_child (widget_class, RgMinesPage, strip);
  gtk_widget_class_bind_template_child (widget_class, RgMinesPage, timeline_bar);
  gtk_widget_class_bind_template_child (widget_class, RgMinesPage, speed_button);
  gtk_widget_class_bind_template_child (widget_class, RgMinesPage, new_button);
  gtk_widget_class_bind_template_child (widget_class, RgMinesPage, again_button);
  gtk_widget_class_bind_template_child (widget_class, RgMinesPage, hint_button);
  gtk_widget_class_bind_template_child (widget_class, RgMinesPage, field_number);
  gtk_widget_class_bind_template_child (widget_class, RgMinesPage, odds_card);
  gtk_widget_class_bind_template_child (widget_class, RgMinesPage, review_group);
  gtk_widget_class_bind_template_child (widget_class, RgMinesPage, field_group);
  gtk_widget_class_bind_template_child (widget_class, RgMinesPage, position_group);
  gtk_widget_class_bind_template_callback (widget_class, is_among);
  gtk_widget_class_bind_template_callback (widget_class, name_new_command);
}

static void
rg_mines_page_init (RgMinesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  rg_access_name_arrow (self->new_button);
  rg_access_name_arrow (self->again_button);
  rg_access_name_arrow (self->hint_button);
  rg_access_name_drop_down (self->brush);
}
