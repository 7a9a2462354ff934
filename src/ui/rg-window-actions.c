#include "config.h"

#include "ui/rg-window-actions.h"

#include "model/automaton/rg-automaton-session.h"
#include "model/document/rg-clipboard.h"
#include "model/document/rg-saving.h"
#include "model/mines/rg-mines-session.h"
#include "model/rg-examples.h"
#include "model/rg-loading.h"
#include "ui/page/rg-export.h"
#include "ui/rg-check-window.h"
#include "ui/rg-gallery.h"
#include "ui/rg-picture-transfer.h"
#include "ui/rg-problem-dialog.h"
#include "ui/widgets/rg-dialog.h"

#include <glib/gi18n.h>

/* The session in view, once it has any number that is being typed. */
static gpointer
get_session (gpointer window)
{
  rg_dialog_finish_typing (window);
  return rg_page_get_session (rg_window_get_page (window));
}

static gboolean
is_named (GSimpleAction *action, const char *name)
{
  return g_str_equal (g_action_get_name (G_ACTION (action)), name);
}

static void
start_new (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  RgPage *page = rg_window_get_page (window);

  rg_session_stop (get_session (window), TRUE);
  RG_PAGE_GET_CLASS (page)->start_new (page);
}

static void
on_file_chosen (gpointer window, GFile *location)
{
  rg_load_files (get_session (window), &location, 1);
}

/* There is no filter: a file is known by its content, and contest files have any name. */
static void
choose_file (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  rg_dialog_choose_file (window, _ ("Open a Pattern, Field or Picture"), NULL, on_file_chosen);
}

static void
open_uri (GSimpleAction *action, GVariant *uri, gpointer window)
{
  g_autoptr (GFile) location = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  rg_load_files (get_session (window), &location, 1);
}

static void
open_example (GSimpleAction *action, GVariant *name, gpointer window)
{
  const RgExample *example = rg_example_find (g_variant_get_string (name, NULL));

  if (example != NULL)
    rg_example_open (example, get_session (window), FALSE);
}

static gboolean
on_drop (RgWindow *window, const GValue *value)
{
  g_autoptr (GPtrArray) locations = g_ptr_array_new ();

  for (GSList *link = g_value_get_boxed (value); link != NULL; link = link->next)
    g_ptr_array_add (locations, link->data);

  rg_load_files (get_session (window), (GFile **) locations->pdata, (int) locations->len);
  return TRUE;
}

static void
on_picture_received (GObject *drop, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (RgSession) session = user_data;
  g_autoptr (GBytes) bytes = g_task_propagate_pointer (G_TASK (result), NULL);

  gdk_drop_finish (GDK_DROP (drop), bytes != NULL ? GDK_ACTION_COPY : 0);
  if (bytes != NULL)
    rg_load_bytes (session, bytes);
  else
    rg_document_report (rg_session_get_document (session), RG_REPORT_ERROR,
                        _ ("The other program did not hand over the picture"));
}

static void
on_picture_opened (GObject *drop, GAsyncResult *result, gpointer session)
{
  g_autoptr (GInputStream) stream = gdk_drop_read_finish (GDK_DROP (drop), result, NULL, NULL);
  g_autoptr (GTask) task = g_task_new (drop, NULL, on_picture_received, session);

  rg_picture_transfer_receive (stream, task);
}

static gboolean
on_picture_dropped (RgWindow *window, GdkDrop *drop)
{
  gdk_drop_read_async (drop, rg_picture_transfer_get_mime_types (), G_PRIORITY_DEFAULT, NULL,
                       on_picture_opened, g_object_ref (get_session (window)));
  return TRUE;
}

/* For a picture that is no file, such as one in a web page. */
static void
add_picture_target (RgWindow *window)
{
  const char **types = rg_picture_transfer_get_mime_types ();
  GtkDropTargetAsync *target = gtk_drop_target_async_new (
      gdk_content_formats_new (types, g_strv_length ((char **) types)), GDK_ACTION_COPY);

  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_picture_dropped), window);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
}

static void
save (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  rg_save_document (get_session (window), is_named (action, "save-as"));
}

static void
export_picture (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  rg_export_picture (rg_window_get_page (window), is_named (action, "export-run") ? RG_EXPORT_SHEET
                                                  : is_named (action, "export-animation")
                                                      ? RG_EXPORT_ANIMATION
                                                      : RG_EXPORT_CANVAS);
}

static void
check_answer (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  rg_check_window_present (window, get_session (window));
}

static void
make_problems (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  rg_problem_dialog_present (window, get_session (window));
}

static void
show_examples (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  rg_gallery_present (window, RG_SESSION_GET_CLASS (get_session (window))->kind);
}

static void
copy (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  rg_clipboard_copy (get_session (window), is_named (action, "cut")         ? RG_COPY_CUT
                                           : is_named (action, "copy-text") ? RG_COPY_TEXT
                                                                            : RG_COPY_USUAL);
}

static void
paste (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  rg_load_clipboard (get_session (window), is_named (action, "paste-replace"));
}

static void
find_seed (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gpointer session = get_session (window);

  if (RG_IS_AUTOMATON_SESSION (session))
    rg_automaton_session_search (session, RG_SEARCH_FIND);
}

static void
copy_result (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gpointer session = get_session (window);

  if (RG_IS_AUTOMATON_SESSION (session))
    rg_automaton_session_search (session, RG_SEARCH_COPY);
  else
    rg_mines_session_copy_numbers (session);
}

static void
close_window (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gtk_window_close (window);
}

void
rg_window_add_actions (RgWindow *window)
{
  static const GActionEntry entries[] = {
    { "new", start_new },
    { "open", choose_file },
    { "open-uri", open_uri, "s" },
    { "open-example", open_example, "s" },
    { "examples", show_examples },
    { "save", save },
    { "save-as", save },
    { "export", export_picture },
    { "export-run", export_picture },
    { "export-animation", export_picture },
    { "check-answer", check_answer },
    { "make-problems", make_problems },
    { "cut", copy },
    { "copy", copy },
    { "copy-text", copy },
    { "paste", paste },
    { "paste-replace", paste },
    { "find-seed", find_seed },
    { "copy-result", copy_result },
    { "close", close_window },
  };

  /* Some compositors offer only a move. No file is moved by it. */
  GtkDropTarget *target =
      gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY | GDK_ACTION_MOVE);

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), window);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
  add_picture_target (window);
}
