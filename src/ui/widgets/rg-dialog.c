#include "config.h"

#include "ui/widgets/rg-dialog.h"

#include "model/document/rg-signals.h"
#include "ui/widgets/rg-access.h"

#define CHOSEN_KEY "rg-chosen"

void
rg_dialog_present (GtkWindow *dialog, GtkWindow *parent)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();
  int width = 0, height = 0;

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys), gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                                                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (GTK_WIDGET (dialog), keys);

  gtk_window_get_default_size (dialog, &width, &height);
  if (parent != NULL && gtk_widget_get_width (GTK_WIDGET (parent)) > 0)
    gtk_window_set_default_size (dialog, MIN (width, gtk_widget_get_width (GTK_WIDGET (parent))),
                                 MIN (height, gtk_widget_get_height (GTK_WIDGET (parent))));

  rg_access_name_search (GTK_WIDGET (dialog));
  gtk_window_set_transient_for (dialog, parent);
  gtk_window_set_destroy_with_parent (dialog, TRUE);
  gtk_window_set_modal (dialog, TRUE);
  gtk_window_present (dialog);
}

void
rg_dialog_finish_typing (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  GtkWidget *spin = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_SPIN_BUTTON) : NULL;

  if (spin != NULL)
    gtk_spin_button_update (GTK_SPIN_BUTTON (spin));
}

static void
on_chooser_response (GtkWindow *window, int response, GtkFileChooser *chooser)
{
  RgChosenFunc chosen = g_object_get_data (G_OBJECT (chooser), CHOSEN_KEY);
  g_autoptr (GFile) location =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;

  if (location != NULL)
    chosen (window, location);
}

void
rg_dialog_choose_file (gpointer window,
                       const char *title,
                       GtkFileFilter *filter,
                       RgChosenFunc chosen)
{
  gpointer chooser =
      gtk_file_chooser_native_new (title, window, GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);

  /* Nothing else keeps a native dialog alive. */
  g_object_set_data_full (window, "rg-chooser", chooser, g_object_unref);
  g_object_set_data (chooser, CHOSEN_KEY, chosen);
  if (filter != NULL)
    gtk_file_chooser_set_filter (chooser, filter);

  rg_signals_follow (window, chooser, "response", on_chooser_response);
  gtk_native_dialog_set_modal (chooser, TRUE);
  gtk_native_dialog_show (chooser);
}
