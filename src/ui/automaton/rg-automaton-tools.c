/* The tools that only the Automaton tab has: the pins and the stamp. */

#include "config.h"

#include "model/document/rg-signals.h"
#include "ui/automaton/rg-automaton-page-private.h"
#include "ui/automaton/rg-stamp-window.h"

static void
present_stamp (RgAutomatonPage *self)
{
  if (self->stamp_window != NULL && gtk_widget_get_visible (GTK_WIDGET (self->stamp_window)))
    return;

  rg_session_stop (self->session, FALSE);
  g_set_weak_pointer (&self->stamp_window, rg_stamp_window_present (RG_PAGE (self), self->stamp));
}

static void
stamp (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  present_stamp (user_data);
}

static void
on_picture_opened (RgAutomatonPage *self, GObject *picture)
{
  g_object_set (self->stamp, "picture", picture, NULL);
  present_stamp (self);
}

static void
on_tool_changed (RgAutomatonPage *self)
{
  if (rg_tools_get_tool (rg_page_get_tools (self)) >= RG_TOOL_PIN)
    gtk_widget_add_css_class (self->pins_button, "in-use");
  else
    gtk_widget_remove_css_class (self->pins_button, "in-use");
}

void
rg_automaton_page_init_tools (RgAutomatonPage *self)
{
  self->stamp = g_object_new (RG_TYPE_STAMP, NULL);
  self->pin_tools = rg_pin_tools_new (RG_PAGE (self));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "pins", G_ACTION_GROUP (self->pin_tools));
  g_action_map_add_action_entries (self->actions, &(GActionEntry){ "stamp", stamp }, 1, self);

  rg_signals_follow (self, self->session, "picture-opened", on_picture_opened);
  rg_signals_follow (self, rg_page_get_tools (self), "action-state-changed::tool", on_tool_changed);
}

void
rg_automaton_page_dispose_tools (RgAutomatonPage *self)
{
  gtk_widget_insert_action_group (GTK_WIDGET (self), "pins", NULL);
  if (self->pin_tools != NULL)
    g_object_run_dispose (G_OBJECT (self->pin_tools));

  g_clear_object (&self->pin_tools);
  g_clear_object (&self->stamp);
  g_clear_weak_pointer (&self->stamp_window);
}
