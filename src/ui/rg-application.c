#include "config.h"

#include "ui/rg-application.h"

#include "model/rg-loading.h"
#include "model/rg-recovery.h"
#include "model/statistics/rg-statistics.h"
#include "ui/rg-help.h"
#include "ui/rg-preferences.h"
#include "ui/rg-system-clipboard.h"
#include "ui/rg-window.h"
#include "ui/widgets/rg-access.h"
#include "ui/widgets/rg-dialog.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <stdlib.h>

struct _RgApplication
{
  AdwApplication parent_instance;

  gboolean drafts_restored;
};

G_DEFINE_FINAL_TYPE (RgApplication, rg_application, ADW_TYPE_APPLICATION)

/* Returns the session in view. */
static RgSession *
present_window (RgApplication *self)
{
  GtkWindow *active = gtk_application_get_active_window (GTK_APPLICATION (self));
  RgWindow *window =
      RG_IS_WINDOW (active) ? RG_WINDOW (active) : rg_window_new (GTK_APPLICATION (self));
  RgSession *session = rg_page_get_session (rg_window_get_page (window));

  if (!self->drafts_restored)
    rg_recover_drafts (session);
  self->drafts_restored = TRUE;

  gtk_window_present (GTK_WINDOW (window));
  return session;
}

static void
rg_application_activate (GApplication *application)
{
  present_window (RG_APPLICATION (application));
}

static void
rg_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  rg_load_files (present_window (RG_APPLICATION (application)), files, n_files);
}

static int
rg_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;

  g_print ("retrogrid %s\n", PACKAGE_VERSION);
  return EXIT_SUCCESS;
}

static RgKind
get_kind_in_view (GtkWindow *window)
{
  return window != NULL
             ? RG_SESSION_GET_CLASS (rg_page_get_session (rg_window_get_page (RG_WINDOW (window))))
                   ->kind
             : RG_KIND_PATTERN;
}

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (RESOURCE_PATH "/ui/about.ui");
  GObject *window = gtk_builder_get_object (builder, "window");

  adw_about_window_set_version (ADW_ABOUT_WINDOW (window), PACKAGE_VERSION);
  rg_dialog_present (GTK_WINDOW (window), gtk_application_get_active_window (user_data));
}

static void
show_help (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  GtkWindow *parent = gtk_application_get_active_window (user_data);

  rg_help_present (parent, get_kind_in_view (parent));
}

static void
show_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  GtkWindow *parent = gtk_application_get_active_window (user_data);

  rg_shortcuts_present (parent, get_kind_in_view (parent));
}

static void
show_preferences (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  rg_dialog_present (g_object_new (RG_TYPE_PREFERENCES, NULL),
                     gtk_application_get_active_window (user_data));
}

static void
new_window (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  gtk_window_present (GTK_WINDOW (rg_window_new (user_data)));
}

/* Each window asks about its own unsaved work. */
static void
quit (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (user_data));

  for (GList *link = windows; link != NULL; link = link->next)
    gtk_window_close (link->data);
}

/* A second signal finds the default handler, and ends the process at once. */
static gboolean
on_signal (gpointer application)
{
  g_application_quit (application);
  return G_SOURCE_REMOVE;
}

/* Windows are left only after a signal or at logout, when there is no time for questions. */
static void
rg_application_shutdown (GApplication *application)
{
  g_autoptr (GList) windows =
      g_list_copy (gtk_application_get_windows (GTK_APPLICATION (application)));

  for (GList *link = windows; link != NULL; link = link->next)
    rg_workspace_suspend (rg_window_get_workspace (link->data));
  while (gtk_application_get_windows (GTK_APPLICATION (application)) != NULL)
    g_main_context_iteration (NULL, TRUE);
  rg_statistics_flush ();

  G_APPLICATION_CLASS (rg_application_parent_class)->shutdown (application);
}

static void
rg_application_startup (GApplication *application)
{
  static const GActionEntry entries[] = {
    { "about", show_about },
    { "help", show_help },
    { "shortcuts", show_shortcuts },
    { "new-window", new_window },
    { "preferences", show_preferences },
    { "quit", quit },
  };

  /* These work wherever the focus is. Those that an entry needs for itself are in rg-page.ui. */
  static const char *const accelerators[][3] = {
    { "app.help", "F1" },
    { "app.new-window", "<Control><Shift>n" },
    { "app.preferences", "<Control>comma" },
    { "app.quit", "<Control>q" },
    { "app.shortcuts", "<Control>question" },
    { "win.check-answer", "<Control>k" },
    { "win.copy-result", "<Control><Shift>c" },
    { "win.examples", "<Control>e" },
    { "win.find-seed", "<Control>r" },
    { "win.new", "<Control>n" },
    { "win.open", "<Control>o" },
    { "win.page::automaton", "<Alt>1" },
    { "win.page::mines", "<Alt>2" },
    { "win.save", "<Control>s" },
    { "win.save-as", "<Control><Shift>s" },
    { "window.close", "<Control>w" },
  };

  G_APPLICATION_CLASS (rg_application_parent_class)->startup (application);

  gtk_window_set_default_icon_name (APP_ID);
  rg_access_name_all_menus ();
  rg_system_clipboard_init ();
  g_unix_signal_add (SIGHUP, on_signal, application);
  g_unix_signal_add (SIGINT, on_signal, application);
  g_unix_signal_add (SIGTERM, on_signal, application);
  g_action_map_add_action_entries (G_ACTION_MAP (application), entries, G_N_ELEMENTS (entries),
                                   application);
  for (gsize i = 0; i < G_N_ELEMENTS (accelerators); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (application), accelerators[i][0],
                                           &accelerators[i][1]);
}

static void
rg_application_class_init (RgApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = rg_application_startup;
  application_class->shutdown = rg_application_shutdown;
  application_class->activate = rg_application_activate;
  application_class->open = rg_application_open;
  application_class->handle_local_options = rg_application_handle_local_options;
}

static void
rg_application_init (RgApplication *self)
{
  GApplication *application = G_APPLICATION (self);

  g_set_application_name (_ ("Retrogrid"));
  g_application_set_option_context_parameter_string (application, _ ("[FILE…]"));
  g_application_add_main_option (application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                 _ ("Print the version and exit"), NULL);
}

RgApplication *
rg_application_new (void)
{
  return g_object_new (RG_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, "register-session", TRUE, NULL);
}
