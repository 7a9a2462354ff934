#include "config.h"

#include "ui/rg-window.h"

#include "model/document/rg-signals.h"
#include "ui/automaton/rg-automaton-page.h"
#include "ui/mines/rg-mines-page.h"
#include "ui/rg-open-menu.h"
#include "ui/rg-window-actions.h"
#include "ui/screenshot/rg-preview-window.h"
#include "ui/widgets/rg-access.h"
#include "ui/widgets/rg-actions.h"
#include "ui/widgets/rg-settings.h"

#include <glib/gi18n.h>

struct _RgWindow
{
  AdwApplicationWindow parent_instance;

  AdwViewStack *stack;
  AdwSplitButton *open_button;
  AdwViewSwitcherTitle *switcher_title;
  AdwViewSwitcherBar *switcher_bar;
  RgPage *automaton_page;
  RgPage *mines_page;

  RgWorkspace *workspace;
};

G_DEFINE_FINAL_TYPE (RgWindow, rg_window, ADW_TYPE_APPLICATION_WINDOW)

RgPage *
rg_window_get_page (RgWindow *self)
{
  return RG_PAGE (adw_view_stack_get_visible_child (self->stack));
}

RgWorkspace *
rg_window_get_workspace (RgWindow *self)
{
  return self->workspace;
}

static void
present_page (RgPage *page)
{
  RgWindow *self = RG_WINDOW (gtk_widget_get_root (GTK_WIDGET (page)));
  GtkWindow *window = GTK_WINDOW (self);

  adw_view_stack_set_visible_child (self->stack, GTK_WIDGET (page));
  gtk_widget_grab_focus (GTK_WIDGET (page));
  if (window != gtk_application_get_active_window (gtk_window_get_application (window)))
    gtk_window_present (window);
}

static RgSession *
on_new_window (RgWindow *self, RgSession *session)
{
  RgWindow *window = rg_window_new (gtk_window_get_application (GTK_WINDOW (self)));
  RgPage *page = session == rg_page_get_session (self->mines_page) ? window->mines_page
                                                                   : window->automaton_page;

  gtk_window_present (GTK_WINDOW (window));
  present_page (page);
  return rg_page_get_session (page);
}

static void
on_file_used (RgSession *session, GFile *location, gpointer exists)
{
  rg_open_menu_set_recent (location, GPOINTER_TO_INT (exists));
}

static void
update_title (RgWindow *self)
{
  RgSession *session = rg_page_get_session (rg_window_get_page (self));
  g_autofree char *name = NULL;
  g_autofree char *title = NULL;
  gboolean has_steps = FALSE;

  g_object_get (session, "title", &name, "has-steps", &has_steps, NULL);
  title = g_strdup_printf ("%s – %s", name, g_get_application_name ());
  gtk_window_set_title (GTK_WINDOW (self), title);
  adw_view_switcher_title_set_title (self->switcher_title, name);
  rg_actions_set_enabled (self, "export-run", has_steps);
  rg_actions_set_enabled (self, "export-animation", has_steps);
}

static void
on_page_changed (RgWindow *self)
{
  gtk_widget_insert_action_group (GTK_WIDGET (self), "page",
                                  rg_page_get_actions (rg_window_get_page (self)));
  update_title (self);
  gtk_widget_grab_focus (GTK_WIDGET (rg_window_get_page (self)));
}

static gboolean
adapt_to_width (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  RgWindow *self = RG_WINDOW (widget);
  gboolean narrow = adw_view_switcher_title_get_title_visible (self->switcher_title);

  if (narrow)
    adw_split_button_set_icon_name (self->open_button, "document-open-symbolic");
  else
    adw_split_button_set_label (self->open_button, _ ("_Open"));

  adw_view_switcher_bar_set_reveal (self->switcher_bar, narrow);
  rg_page_set_title_visible (self->automaton_page, !narrow);
  rg_page_set_title_visible (self->mines_page, !narrow);

  return G_SOURCE_REMOVE;
}

/* This comes in the middle of a layout, which has left no room for a bar that appears at once. */
static void
on_switcher_hidden (RgWindow *self)
{
  if (self->switcher_bar != NULL)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), adapt_to_width, NULL, NULL);
}

/* GTK 4.8 leaves the focus inside a menu that has closed on a submenu, where no key works. */
static void
on_focus_changed (RgWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  GtkWidget *menu = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) : NULL;

  if (menu != NULL && !gtk_widget_get_visible (menu))
    gtk_widget_grab_focus (GTK_WIDGET (rg_window_get_page (self)));
}

static void
show_page (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  RgWindow *self = user_data;
  GtkWidget *page =
      adw_view_stack_get_child_by_name (self->stack, g_variant_get_string (parameter, NULL));

  if (page != NULL)
    present_page (RG_PAGE (page));
}

static gboolean
rg_window_close_request (GtkWindow *window)
{
  rg_workspace_close (RG_WINDOW (window)->workspace);
  return GDK_EVENT_STOP;
}

static void
rg_window_dispose (GObject *object)
{
  RgWindow *self = RG_WINDOW (object);

  g_clear_object (&self->workspace);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "page", NULL);
  if (self->stack != NULL)
    g_signal_handlers_disconnect_by_data (self->stack, self);
  gtk_widget_dispose_template (GTK_WIDGET (self), RG_TYPE_WINDOW);

  G_OBJECT_CLASS (rg_window_parent_class)->dispose (object);
}

static void
rg_window_class_init (RgWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rg_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = rg_window_close_request;

  g_type_ensure (RG_TYPE_AUTOMATON_PAGE);
  g_type_ensure (RG_TYPE_MINES_PAGE);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/ui/rg-window.ui");
  gtk_widget_class_bind_template_child (widget_class, RgWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, RgWindow, open_button);
  gtk_widget_class_bind_template_child (widget_class, RgWindow, switcher_title);
  gtk_widget_class_bind_template_child (widget_class, RgWindow, switcher_bar);
  gtk_widget_class_bind_template_child (widget_class, RgWindow, automaton_page);
  gtk_widget_class_bind_template_child (widget_class, RgWindow, mines_page);
  gtk_widget_class_bind_template_callback (widget_class, on_switcher_hidden);
}

/* The size and the tab are kept for the next window. */
static void
on_closed (RgWindow *self)
{
  GSettings *settings = rg_settings_get ();
  int width = 0, height = 0;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set (settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));
  g_settings_set_string (settings, "page", adw_view_stack_get_visible_child_name (self->stack));
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
restore_state (RgWindow *self)
{
  GSettings *settings = rg_settings_get ();
  g_autofree char *page = g_settings_get_string (settings, "page");
  int width = 0, height = 0;

  g_settings_get (settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), width, height);
  if (g_settings_get_boolean (settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
  adw_view_stack_set_visible_child_name (self->stack, page);
}

static RgSession *
connect_page (RgWindow *self, RgPage *page)
{
  RgSession *session = rg_page_get_session (page);

  rg_signals_follow (page, session, "present", present_page);
  rg_signals_follow (self, session, "new-window", on_new_window);
  rg_signals_follow (self, session, "notify::title", update_title);
  rg_signals_follow (self, session, "notify::has-steps", update_title);
  g_signal_connect (session, "file-used", G_CALLBACK (on_file_used), GINT_TO_POINTER (TRUE));
  g_signal_connect (session, "file-missing", G_CALLBACK (on_file_used), GINT_TO_POINTER (FALSE));
  return session;
}

static void
rg_window_init (RgWindow *self)
{
  g_autoptr (GMenuModel) menu = rg_open_menu_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  adw_split_button_set_menu_model (self->open_button, menu);
  rg_access_name_arrow (self->open_button);
  g_action_map_add_action_entries (G_ACTION_MAP (self), &(GActionEntry){ "page", show_page, "s" },
                                   1, self);
  rg_window_add_actions (self);

  self->workspace = rg_workspace_new (connect_page (self, self->automaton_page),
                                      connect_page (self, self->mines_page));
  rg_signals_follow (self, self->workspace, "closed", on_closed);
  rg_signals_follow (self, rg_page_get_session (self->mines_page), "preview",
                     rg_preview_window_present);

  restore_state (self);
  g_signal_connect_swapped (self->stack, "notify::visible-child", G_CALLBACK (on_page_changed),
                            self);
  g_signal_connect (self, "notify::focus-widget", G_CALLBACK (on_focus_changed), NULL);
  on_page_changed (self);
}

RgWindow *
rg_window_new (GtkApplication *application)
{
  return g_object_new (RG_TYPE_WINDOW, "application", application, NULL);
}
