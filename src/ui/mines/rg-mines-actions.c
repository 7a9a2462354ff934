/* The actions "mines.*". */

#include "config.h"

#include "model/document/rg-opening.h"
#include "model/document/rg-saving.h"
#include "ui/mines/rg-mines-page-private.h"
#include "ui/statistics/rg-statistics-window.h"
#include "ui/widgets/rg-actions.h"

#include <glib/gi18n.h>

static const char *const mode_names
    [] = { [RG_MODE_EDIT] = "edit", [RG_MODE_PLAY] = "play", [RG_MODE_ANALYZE] = "analyze" };

static RgMinesSession *
get_session (gpointer page)
{
  return RG_MINES_PAGE (page)->session;
}

static void
change_mode (GSimpleAction *action, GVariant *state, gpointer user_data)
{
  for (RgMode mode = 0; mode < G_N_ELEMENTS (mode_names); mode++)
    if (g_str_equal (mode_names[mode], g_variant_get_string (state, NULL)))
      rg_mines_session_set_mode (get_session (user_data), mode);

  gtk_widget_grab_focus (user_data);
}

static void
show_odds (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  rg_mines_session_set_mode (get_session (user_data), RG_MODE_ANALYZE);
}

static void
new_game (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  rg_mines_session_deal (get_session (user_data));
  gtk_widget_grab_focus (user_data);
}

static void
new_field (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  rg_mines_session_start_blank (get_session (user_data), RG_ITEM_FIELD);
}

static void
new_position (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  rg_mines_session_start_blank (get_session (user_data), RG_ITEM_POSITION);
}

static void
play_again (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  rg_mines_session_play_again (get_session (user_data));
  gtk_widget_grab_focus (user_data);
}

static void
show_statistics (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  RgMinesPage *self = user_data;
  const RgGame *game = rg_game_controller_get_game (self->controller);
  RgGameRules rules = game != NULL && rg_game_is_over (game)
                          ? *rg_game_get_rules (game)
                          : rg_level_button_get_rules (self->level_button);

  rg_game_controller_set_paused (self->controller, TRUE);
  rg_statistics_window_present (GTK_WINDOW (gtk_widget_get_root (user_data)),
                                RG_SESSION (self->session), &rules);
}

static void
restart (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  rg_game_controller_restart (RG_MINES_PAGE (user_data)->controller);
}

static void
change_pause (GSimpleAction *action, GVariant *state, gpointer user_data)
{
  rg_game_controller_set_paused (RG_MINES_PAGE (user_data)->controller,
                                 g_variant_get_boolean (state));
  gtk_widget_grab_focus (user_data);
}

static void
ask (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const char *name = g_action_get_name (G_ACTION (action));

  rg_mines_session_ask (get_session (user_data), g_str_equal (name, "hint") ? RG_QUERY_HINT
                                                 : g_str_equal (name, "must-guess")
                                                     ? RG_QUERY_MUST_GUESS
                                                     : RG_QUERY_LAYOUT);
}

static void
change_auto_play (GSimpleAction *action, GVariant *state, gpointer user_data)
{
  if (g_variant_get_boolean (state))
    rg_mines_session_auto_play (get_session (user_data));
  else
    rg_autopilot_set_running (RG_MINES_PAGE (user_data)->autopilot, FALSE);
}

static void
change_review (GSimpleAction *action, GVariant *state, gpointer user_data)
{
  RgMinesPage *self = user_data;

  if (g_variant_get_boolean (state))
    rg_reviewer_open (self->reviewer, rg_game_controller_get_game (self->controller));
  else
    rg_reviewer_close (self->reviewer);
}

static void
go_to_guess (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  RgReviewer *reviewer = RG_MINES_PAGE (user_data)->reviewer;
  int direction = g_str_equal (g_action_get_name (G_ACTION (action)), "next-guess") ? 1 : -1;

  rg_reviewer_seek (reviewer, rg_reviewer_find_guess (reviewer, direction));
}

static void
resume (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  rg_mines_session_resume (get_session (user_data));
  gtk_widget_grab_focus (user_data);
}

static void
use_layout (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  rg_mines_session_use_layout (get_session (user_data));
  gtk_widget_grab_focus (user_data);
}

static void
edit_position (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  g_autoptr (RgFile) position = rg_session_dup_shown (rg_page_get_session (user_data));

  rg_game_controller_note_help (RG_MINES_PAGE (user_data)->controller, RG_HELP_COPY);
  rg_open (get_session (user_data), position, NULL, RG_OPEN_AFRESH, NULL);
}

static void
save_position (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  g_autoptr (RgFile) position = rg_session_dup_shown (rg_page_get_session (user_data));

  rg_save_copy (rg_page_get_session (user_data), position, _ ("Position"));
}

static void
set_state (RgMinesPage *self, const char *name, GVariant *state)
{
  g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (self->actions, name)),
                             state);
}

void
rg_mines_page_update_actions (RgMinesPage *self)
{
  RgMinesState state = rg_mines_session_get_state (self->session);

  set_state (self, "mode",
             g_variant_new_string (mode_names[rg_mines_session_get_mode (self->session)]));
  set_state (self, "pause", g_variant_new_boolean (state == RG_STATE_PAUSED));
  set_state (self, "review", g_variant_new_boolean (state == RG_STATE_REVIEWING));
  set_state (self, "auto-play", g_variant_new_boolean (rg_autopilot_is_running (self->autopilot)));

  rg_actions_set_enabled (self->actions, "show-odds",
                          rg_mines_session_get_mode (self->session) != RG_MODE_ANALYZE);
  rg_actions_set_enabled (self->actions, "previous-guess",
                          rg_reviewer_find_guess (self->reviewer, -1) >= 0);
  rg_actions_set_enabled (self->actions, "next-guess",
                          rg_reviewer_find_guess (self->reviewer, 1) >= 0);
}

void
rg_mines_page_init_actions (RgMinesPage *self)
{
  static const GActionEntry entries[] = {
    { "mode", NULL, "s", "'edit'", change_mode },
    { "new-game", new_game },
    { "new-field", new_field },
    { "new-position", new_position },
    { "play-again", play_again },
    { "statistics", show_statistics },
    { "best-times", show_statistics }, /* its released name */
    { "restart", restart },
    { "pause", NULL, NULL, "false", change_pause },
    { "flagging", NULL, NULL, "false" },
    { "hint", ask },
    { "must-guess", ask },
    { "find-mines", ask },
    { "show-odds", show_odds },
    { "auto-play", NULL, NULL, "false", change_auto_play },
    { "review", NULL, NULL, "false", change_review },
    { "previous-guess", go_to_guess },
    { "next-guess", go_to_guess },
    { "resume", resume },
    { "use-layout", use_layout },
    { "edit-position", edit_position },
    { "save-position", save_position },
  };
  static const char *const conditions[][2] = {
    { "restart", "can-restart" },       { "pause", "can-pause" },
    { "flagging", "has-game" },         { "hint", "can-ask" },
    { "must-guess", "can-ask" },        { "auto-play", "can-auto-play" },
    { "review", "can-review" },         { "resume", "can-resume" },
    { "use-layout", "has-layout" },     { "edit-position", "has-game" },
    { "find-mines", "can-find-mines" },
  };

  self->actions = rg_actions_install (self, "mines", entries, G_N_ELEMENTS (entries));
  for (gsize i = 0; i < G_N_ELEMENTS (conditions); i++)
    rg_actions_bind (self->actions, conditions[i][0], self->session, conditions[i][1]);
}
