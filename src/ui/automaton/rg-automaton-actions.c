#include "config.h"

#include "model/document/rg-clipboard.h"
#include "model/document/rg-saving.h"
#include "ui/automaton/rg-automaton-page-private.h"
#include "ui/widgets/rg-actions.h"
#include "ui/widgets/rg-settings.h"

#include <glib/gi18n.h>

static void
copy_start (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  RgAutomatonSession *session = RG_AUTOMATON_PAGE (user_data)->session;
  g_autoptr (RgItem) start = rg_automaton_session_dup_start (session);

  rg_clipboard_copy_result (session, start, NULL);
}

static void
save_start (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  g_autoptr (RgItem) start =
      rg_automaton_session_dup_start (RG_AUTOMATON_PAGE (user_data)->session);
  g_autoptr (RgFile) file = rg_file_new (start, NULL);

  /* Translators: the name of a file */
  rg_save_copy (rg_page_get_session (user_data), file, _ ("Seed"));
}

/* A problem is the last generation, without the run that would give its answer away. */
static void
share_problem (gpointer session, int saves)
{
  const RgItem *item = rg_document_get_item (rg_session_get_document (session));
  g_autoptr (RgItem) last =
      rg_item_new_pattern (rg_item_get_cells (item), &(RgPatternInfo){ rg_item_get_rule (item) });
  g_autoptr (RgFile) file = rg_file_new (last, NULL);

  if (saves)
    /* Translators: the name of a file */
    rg_save_copy (session, file, _ ("Problem"));
  else
    rg_clipboard_copy_problem (session, last);
}

static void
problem (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  rg_session_command (rg_page_get_session (user_data), share_problem,
                      g_str_equal (g_action_get_name (G_ACTION (action)), "save-problem"));
}

/* The window's action takes in a number that is still being typed. */
static void
find (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  gtk_widget_activate_action (user_data, "win.find-seed", NULL);
}

static void
search (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const char *name = g_action_get_name (G_ACTION (action));

  rg_automaton_session_search (RG_AUTOMATON_PAGE (user_data)->session,
                               g_str_equal (name, "another")   ? RG_SEARCH_ANOTHER
                               : g_str_equal (name, "smaller") ? RG_SEARCH_SMALLER
                               : g_str_equal (name, "orphan")  ? RG_SEARCH_ORPHAN
                                                               : RG_SEARCH_NEAREST);
}

static void
allow_more_flips (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  rg_automaton_session_search (RG_AUTOMATON_PAGE (user_data)->session, RG_SEARCH_MORE_FLIPS);
}

static void
grow (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  RgAutomatonPage *self = user_data;

  rg_automaton_session_grow (self->session, rg_number_row_get_value (self->growth));
}

static void
randomize_flips (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  rg_run_editor_randomize_flips (RG_AUTOMATON_PAGE (user_data)->run_editor);
}

static void
remove_flip (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  RgAutomatonPage *self = user_data;

  rg_run_editor_remove_flips (self->run_editor, self->shown_step);
}

static void
remove_all_flips (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  rg_run_editor_remove_all_flips (RG_AUTOMATON_PAGE (user_data)->run_editor);
}

static void
show_damage (GSimpleAction *action, GVariant *state, gpointer user_data)
{
  g_simple_action_set_state (action, state);
  rg_playback_set_show_damage (RG_AUTOMATON_PAGE (user_data)->playback,
                               g_variant_get_boolean (state));
}

void
rg_automaton_page_update_actions (RgAutomatonPage *self)
{
  const RgItem *item = rg_document_get_item (rg_session_get_document (self->session));
  const RgRun *run = rg_item_get_run (item);
  gboolean runs = rg_rule_check_runnable (rg_playback_get_rule (self->playback), NULL) &&
                  (!rg_grid_is_empty (rg_item_get_cells (item)) ||
                   rg_editor_get_buffer (rg_session_get_editor (self->session))->piece != NULL);
  gboolean can_refine = rg_reverse_search_get_ancestry (self->search) != NULL &&
                        !rg_job_is_running (rg_reverse_search_get_job (self->search));

  rg_actions_set_enabled (self->actions, "find", runs);
  rg_actions_set_enabled (self->actions, "orphan", runs);
  rg_actions_set_enabled (self->actions, "copy-problem", run != NULL);
  rg_actions_set_enabled (self->actions, "save-problem", run != NULL);
  rg_actions_set_enabled (self->actions, "grow", runs);
  rg_actions_set_enabled (self->actions, "another", can_refine);
  rg_actions_set_enabled (self->actions, "smaller",
                          can_refine &&
                              rg_reverse_search_get_finding (self->search) != RG_FINDING_MINIMAL);
  rg_actions_set_enabled (self->actions, "random-flips",
                          rg_playback_get_n_steps (self->playback) > 0);
  rg_actions_set_enabled (self->actions, "remove-flips", rg_run_get_n_flips (run) > 0);
  rg_actions_set_enabled (self->actions, "remove-flip",
                          run != NULL && rg_run_get_step (run, self->shown_step).n_flips > 0);
  rg_timeline_bar_set_position (self->timeline_bar, rg_playback_get_goal (self->playback),
                                rg_playback_get_n_steps (self->playback), runs);
}

void
rg_automaton_page_init_actions (RgAutomatonPage *self)
{
  static const GActionEntry entries[] = {
    { "copy-start", copy_start },
    { "save-start", save_start },
    { "copy-problem", problem },
    { "save-problem", problem },
    { "find", find },
    { "another", search },
    { "smaller", search },
    { "orphan", search },
    { "nearest", search },
    { "more-flips", allow_more_flips },
    { "grow", grow },
    { "random-flips", randomize_flips },
    { "remove-flip", remove_flip },
    { "remove-flips", remove_all_flips },
    { "damage", NULL, NULL, "false", show_damage },
  };
  g_autoptr (GAction) speed = g_settings_create_action (rg_settings_get (), "speed");

  self->actions = rg_actions_install (self, "automaton", entries, G_N_ELEMENTS (entries));
  g_action_map_add_action (self->actions, speed);
}
