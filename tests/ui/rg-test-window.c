#include "ui/rg-test-window.h"

#include "automaton/step/rg-step.h"
#include "model/document/rg-opening.h"
#include "model/statistics/rg-statistics.h"
#include "ui/rg-application.h"
#include "ui/rg-test-log.h"
#include "ui/widgets/rg-settings.h"

#include <fcntl.h>
#include <glib/gstdio.h>

#define SLOW_NAME "slow.txt"
#define ENDLESS_STEPS 99

static GtkApplication *application;
static GPtrArray *alive; /* the objects that closing the windows must finalize */

/* Data is dropped when an object is finalized. A weak reference would tell of its disposal. */
static void
on_finalized (gpointer object)
{
  g_ptr_array_remove (alive, object);
}

static void
watch (gpointer object)
{
  g_ptr_array_add (alive, object);
  g_object_set_data_full (object, "rg-test-watch", object, on_finalized);
}

static RgSession *
get_session (RgWindow *window, RgKind kind)
{
  return rg_workspace_find_session (rg_page_get_session (rg_window_get_page (window)), kind);
}

static char *
dup_drafts_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), "retrogrid", "drafts", NULL);
}

void
rg_test_wait_for_queues (void)
{
  for (RgKind kind = RG_KIND_PATTERN; kind <= RG_KIND_FIELD; kind <<= 1)
    rg_wait_until (
        !rg_queue_is_busy (rg_session_get_queue (rg_test_get_session ())) &&
        !rg_queue_is_busy (rg_session_get_queue (get_session (rg_test_get_window (), kind))));
}

static void
on_window_added (GtkApplication *app, GtkWindow *window)
{
  if (!RG_IS_WINDOW (window))
    return;

  watch (window);
  for (RgKind kind = RG_KIND_PATTERN; kind <= RG_KIND_FIELD; kind <<= 1)
    {
      RgSession *session = get_session (RG_WINDOW (window), kind);

      watch (session);
      watch (rg_session_get_document (session));
      watch (rg_session_get_draft (session));
      watch (rg_session_get_editor (session));
    }
  watch (rg_window_get_page (RG_WINDOW (window)));
  watch (rg_page_get_canvas (rg_window_get_page (RG_WINDOW (window))));
}

void
rg_test_ui_init (int *argc, char ***argv, gboolean accessible)
{
  g_autoptr (GError) error = NULL;

  rg_test_session_start (accessible);
  g_test_init (argc, argv, NULL);

  alive = g_ptr_array_new ();
  application = GTK_APPLICATION (rg_application_new ());
  g_signal_connect (application, "window-added", G_CALLBACK (on_window_added), NULL);
  g_application_register (G_APPLICATION (application), NULL, &error);
  g_assert_no_error (error);
}

void
rg_test_open_window (void)
{
  /* However slow the machine, a drag must not turn into a long press. */
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, "gtk-long-press-time",
                3600 * 1000, "gtk-decoration-layout", ":close", NULL);
  g_application_activate (G_APPLICATION (application));
  rg_test_wait_for_queues ();
  rg_test_point (rg_test_get_window (), 1, 1);
}

static void
reset_settings (void)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_auto (GStrv) keys = NULL;

  g_object_get (rg_settings_get (), "settings-schema", &schema, NULL);
  keys = g_settings_schema_list_keys (schema);
  for (int i = 0; keys[i] != NULL; i++)
    g_settings_reset (rg_settings_get (), keys[i]);
}

void
rg_test_close_windows (void)
{
  g_autofree char *drafts = dup_drafts_folder ();
  g_autofree char *statistics =
      g_build_filename (g_get_user_data_dir (), "retrogrid", "statistics", NULL);
  gint64 start = g_get_monotonic_time ();
  GtkWindow *window;

  while ((window = rg_test_get_front ()) != NULL)
    {
      gtk_window_set_transient_for (window, NULL);
      gtk_window_destroy (window);
    }

  while (alive->len > 0)
    rg_test_iterate (start, G_OBJECT_TYPE_NAME (g_ptr_array_index (alive, 0)));

  rg_statistics_flush ();
  reset_settings ();
  rg_test_remove (statistics);
  rg_test_remove (drafts);
  rg_test_remove (g_get_home_dir ());
  g_assert_no_errno (g_mkdir (g_get_home_dir (), 0700));
}

static void
run_test (gconstpointer test)
{
  rg_test_excuse_toolkit_bugs ();
  rg_test_open_window ();
  ((GTestFunc) test) ();
  rg_test_close_windows ();
}

void
rg_test_ui_add (const char *path, GTestFunc test)
{
  g_test_add_data_func (path, test, run_test);
}

int
rg_test_ui_run (void)
{
  int status = g_test_run ();

  rg_test_session_end ();
  return status;
}

guint
rg_test_count_windows (void)
{
  return g_list_length (gtk_application_get_windows (application));
}

guint
rg_test_count_drafts (void)
{
  g_autofree char *root = dup_drafts_folder ();
  g_autoptr (GDir) folder = g_dir_open (root, 0, NULL);
  const char *name;
  guint n_drafts = 0;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *index = g_build_filename (root, name, "draft.ini", NULL);

      n_drafts += g_file_test (index, G_FILE_TEST_EXISTS);
    }

  return n_drafts;
}

RgWindow *
rg_test_get_window (void)
{
  GtkWindow *window = rg_test_get_front ();

  while (window != NULL && !RG_IS_WINDOW (window))
    window = gtk_window_get_transient_for (window);

  g_assert_nonnull (window);
  return RG_WINDOW (window);
}

RgPage *
rg_test_get_page (void)
{
  return rg_window_get_page (rg_test_get_window ());
}

RgSession *
rg_test_get_session (void)
{
  return rg_page_get_session (rg_test_get_page ());
}

RgCanvas *
rg_test_get_canvas (void)
{
  return rg_page_get_canvas (rg_test_get_page ());
}

RgDocument *
rg_test_get_document (void)
{
  return rg_session_get_document (rg_test_get_session ());
}

const RgItem *
rg_test_get_item (void)
{
  return rg_document_get_item (rg_test_get_document ());
}

gboolean
rg_test_has_rows (const char *rows)
{
  g_autofree char *actual = rg_test_rows (rg_item_get_cells (rg_test_get_item ()));

  return g_str_equal (actual, rows);
}

void
rg_test_load (const char *name, const char *text)
{
  g_autoptr (GFile) file = g_file_new_for_path (rg_test_write_file (name, text));

  rg_load_files (rg_test_get_session (), &file, 1);
  rg_test_wait_for_queues ();
  rg_test_settle ();
  g_assert_true (rg_document_get_origin (rg_test_get_document ())->location == file);
}

void
rg_test_deal (const RgGameRules *rules, guint64 seed)
{
  g_autoptr (RgGame) game = rg_game_new (rules, seed);
  g_autoptr (RgItem) item = rg_item_new_game (game, NULL);

  rg_open_item (rg_test_get_session (), item, RG_OPEN_DEALT);
}

/* A parent exists, so that the search cannot end with a quick proof that there is none. Because of
 * the pin, no generation on the way is an answer to show. */
void
rg_test_start_endless_search (void)
{
  RgRandom random = rg_random_seeded (1, 0);
  g_autoptr (RgGrid) soup = rg_test_soup (&random, (RgRect){ 0, 0, 32, 32 }, 40);
  g_autoptr (RgGrid) corner = rg_test_grid ("#");
  g_autoptr (RgPins) pins = rg_pins_with_cells (NULL, RG_PIN_DEAD, corner);
  g_autoptr (RgGrid) cells = NULL;
  g_autoptr (RgItem) item = NULL;

  g_assert_true (rg_step (rg_test_life (), soup, 1, NULL, &cells, NULL, NULL));
  item = rg_item_new_pattern (cells, &(RgPatternInfo){ RG_LIFE_RULE_TEXT, .pins = pins });
  rg_open_item (rg_test_get_session (), item, RG_OPEN_AFRESH);
  g_object_set (rg_test_get_session (), "steps-back", ENDLESS_STEPS, NULL);

  rg_test_click ("Find Ancestor");
  rg_wait_for_text ("Searching…");
}

void
rg_test_begin_slow_load (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (rg_test_get_path (SLOW_NAME));

  g_assert_no_errno (mkfifo (rg_test_get_path (SLOW_NAME), 0600));
  rg_load_files (rg_test_get_session (), &file, 1);
  rg_wait_for_text ("Opening…");
}

void
rg_test_end_slow_load (const char *text)
{
  int end;

  rg_wait_until (
      (end = g_open (rg_test_get_path (SLOW_NAME), O_WRONLY | O_NONBLOCK | O_CLOEXEC, 0)) >= 0);
  g_assert_cmpint (write (end, text, strlen (text)), ==, strlen (text));
  g_close (end, NULL);
  rg_test_remove (rg_test_get_path (SLOW_NAME));
}

graphene_point_t
rg_test_get_cell_middle (int x, int y)
{
  const RgViewport *view = rg_canvas_get_viewport (rg_test_get_canvas ());
  graphene_point_t point = { rg_viewport_get_pixel_x (view, x) + view->zoom / 2,
                             rg_viewport_get_pixel_y (view, y) + view->zoom / 2 };

  g_assert_true (gtk_widget_contains (GTK_WIDGET (rg_test_get_canvas ()), point.x, point.y));
  return point;
}

void
rg_test_point_at_cell (int x, int y)
{
  graphene_point_t point = rg_test_get_cell_middle (x, y);

  rg_test_point (rg_test_get_canvas (), point.x, point.y);
}

void
rg_test_click_cell (int x, int y, guint button)
{
  rg_test_point_at_cell (x, y);
  rg_test_click_button (button);
}

void
rg_test_drag_cells (int from_x, int from_y, int to_x, int to_y)
{
  rg_test_point_at_cell (from_x, from_y);
  rg_test_hold_button (GDK_BUTTON_PRIMARY, TRUE);
  rg_test_point_at_cell ((from_x + to_x) / 2, (from_y + to_y) / 2);
  rg_test_point_at_cell (to_x, to_y);
  rg_test_hold_button (GDK_BUTTON_PRIMARY, FALSE);
}

guint32
rg_test_get_cell_pixel (int x, int y)
{
  graphene_point_t point = rg_test_get_cell_middle (x, y);

  return rg_test_get_pixel (rg_test_get_canvas (), point.x, point.y);
}

const char *
rg_test_get_path (const char *name)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), name, NULL);

  return g_intern_string (path);
}

const char *
rg_test_write_file (const char *name, const char *text)
{
  g_assert_true (g_file_set_contents_full (rg_test_get_path (name), text, -1,
                                           G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL));
  return rg_test_get_path (name);
}

const char *
rg_test_read_file (const char *name)
{
  g_autofree char *text = NULL;

  return g_file_get_contents (rg_test_get_path (name), &text, NULL, NULL) ? g_intern_string (text)
                                                                          : "";
}

static gboolean
has_chosen (GtkFileChooser *chooser, GFile *file)
{
  g_autoptr (GFile) chosen = gtk_file_chooser_get_file (chooser);

  return chosen != NULL && g_file_equal (chosen, file);
}

/* Typing a path would race with the dialog's completion, so it is filled in instead. */
void
rg_test_choose_file (const char *name)
{
  g_autoptr (GFile) file = g_file_new_for_path (rg_test_get_path (name));
  g_autoptr (GFile) home = g_file_new_for_path (g_get_home_dir ());
  GtkFileChooser *chooser;

  rg_wait_until (GTK_IS_FILE_CHOOSER (rg_test_get_front ()));
  rg_test_settle ();
  chooser = GTK_FILE_CHOOSER (rg_test_get_front ());

  if (gtk_file_chooser_get_action (chooser) != GTK_FILE_CHOOSER_ACTION_SAVE)
    {
      gtk_file_chooser_set_file (chooser, file, NULL);
    }
  else
    {
      gtk_file_chooser_set_current_folder (chooser, home, NULL);
      gtk_file_chooser_set_current_name (chooser, name);
    }

  rg_wait_until (has_chosen (chooser, file));
  rg_test_click_widget (
      gtk_dialog_get_widget_for_response (GTK_DIALOG (chooser), GTK_RESPONSE_ACCEPT));
  rg_wait_until (rg_test_get_front () != (GtkWindow *) chooser);
}

static gboolean
offers_text (GdkClipboard *clipboard)
{
  return !gdk_clipboard_is_local (clipboard) &&
         gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), G_TYPE_STRING);
}

/* xclip ends when the clipboard passes to somebody else. */
void
rg_test_set_clipboard (const char *text)
{
  GdkClipboard *clipboard = gdk_display_get_clipboard (gdk_display_get_default ());

  gdk_clipboard_set_text (clipboard, "");
  rg_test_settle ();
  g_object_unref (
      rg_test_spawn (G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_SILENCE,
                     (const char *[]){ "xclip", "-quiet", "-selection", "clipboard",
                                       rg_test_write_file (".clipboard", text), NULL }));
  rg_wait_until (offers_text (clipboard));
}

const char *
rg_test_get_clipboard (void)
{
  g_autofree char *text = NULL;

  rg_test_wait_for_queues ();
  rg_test_settle ();
  text = rg_test_run_program ((const char *[]){ "xclip", "-out", "-selection", "clipboard", NULL });

  return g_intern_string (text);
}
