/* The program as a process of its own: its command line, and its life after a crash. */

#include "ui/rg-test-window.h"

/* Without a bus, it does not hand over to the application inside the test. */
static GSubprocess *
launch (const char *first_file, const char *second_file)
{
  return rg_test_spawn (G_SUBPROCESS_FLAGS_NONE,
                        (const char *[]){ "env", "DBUS_SESSION_BUS_ADDRESS=disabled:",
                                          rg_test_get_app_path (), first_file, second_file, NULL });
}

static void
wait_for_end (GSubprocess *process)
{
  g_autoptr (GAsyncResult) result = NULL;

  g_subprocess_wait_async (process, NULL, rg_test_keep_result, &result);
  rg_wait_until (result != NULL);
}

static void
test_crash (void)
{
  g_autoptr (GSubprocess) first = NULL;
  g_autoptr (GSubprocess) second = NULL;

  rg_test_close_windows ();
  first = launch (rg_test_write_file ("field.txt", "1 2\n?*\n"),
                  rg_test_write_file ("three.txt", "3 1\n###\n"));
  rg_test_focus_title ("three.txt – Retrogrid");
  rg_test_keys ("space <Alt>2 space");
  rg_wait_until (rg_test_count_drafts () == 2);

  g_subprocess_force_exit (first);
  wait_for_end (first);
  g_assert_cmpstr (rg_test_read_file ("three.txt"), ==, "3 1\n###\n");
  g_assert_cmpstr (rg_test_read_file ("field.txt"), ==, "1 2\n?*\n");

  second = launch (NULL, NULL);
  rg_test_focus_title ("• field.txt – Retrogrid");
  rg_test_keys ("<Control>s");
  rg_test_focus_title ("field.txt – Retrogrid");
  rg_test_keys ("<Alt>1");
  rg_test_focus_title ("• three.txt – Retrogrid");
  rg_test_keys ("<Control>s");
  rg_test_focus_title ("three.txt – Retrogrid");
  rg_test_keys ("<Control>q");
  wait_for_end (second);

  g_assert_true (g_subprocess_get_successful (second));
  g_assert_cmpstr (rg_test_read_file ("three.txt"), ==, "2 1\n##\n");
  g_assert_cmpstr (rg_test_read_file ("field.txt"), ==, "1 2\n**\n");
  g_assert_cmpuint (rg_test_count_drafts (), ==, 0);
}

/* The signal comes sooner than the draft would be written by itself. */
static void
test_terminate (void)
{
  g_autoptr (GSubprocess) first = NULL;
  g_autoptr (GSubprocess) second = NULL;

  rg_test_close_windows ();
  first = launch (rg_test_write_file ("three.txt", "3 1\n###\n"), NULL);
  rg_test_focus_title ("three.txt – Retrogrid");
  rg_test_keys ("Right space");
  rg_test_focus_title ("• three.txt – Retrogrid");
  g_subprocess_send_signal (first, SIGTERM);
  wait_for_end (first);

  second = launch (NULL, NULL);
  rg_test_focus_title ("• three.txt – Retrogrid");
  rg_test_keys ("<Control>s <Control>q");
  wait_for_end (second);
  g_assert_cmpstr (rg_test_read_file ("three.txt"), ==, "3 1\n#.#\n");
}

static gboolean
copies_seed (void)
{
  g_autofree char *text = NULL;

  rg_test_keys ("<Control><Shift>c");
  text = rg_test_run_program ((const char *[]){ "xclip", "-out", "-selection", "clipboard", NULL });
  return g_str_has_prefix (text, ".#.#.\n");
}

/* GTK falls back on its test context where there is no accessibility bus. */
static void
test_announcing_to_nobody (void)
{
  g_autoptr (GSubprocess) process = NULL;

  rg_test_close_windows ();
  rg_test_set_clipboard ("nothing yet");
  process =
      rg_test_spawn (G_SUBPROCESS_FLAGS_NONE,
                     (const char *[]){ "env", "DBUS_SESSION_BUS_ADDRESS=disabled:", "GTK_A11Y=test",
                                       rg_test_get_app_path (), NULL });
  rg_test_focus_title ("Lace – Retrogrid");
  rg_test_keys ("<Control>r");
  rg_wait_until (copies_seed ());
  rg_test_keys ("<Control>q");
  wait_for_end (process);
  g_assert_true (g_subprocess_get_successful (process));
}

static void
test_already_running (void)
{
  RgDocument *first = rg_test_get_document ();

  g_free (rg_test_run_program ((const char *[]){ rg_test_get_app_path (), NULL }));
  g_assert_cmpuint (rg_test_count_windows (), ==, 1);

  /* Two files for one tab need a window each, if the user agrees. */
  g_free (rg_test_run_program (
      (const char *[]){ rg_test_get_app_path (), rg_test_write_file ("pair.txt", "2 1\n##\n"),
                        rg_test_write_file ("three.txt", "3 1\n###\n"), NULL }));
  rg_wait_for_text ("Open Another File?");
  rg_test_click ("New Window");
  rg_wait_until (rg_test_count_windows () == 2 && rg_test_has_rows ("###"));
  rg_assert_rows (rg_item_get_cells (rg_document_get_item (first)), "##");
}

int
main (int argc, char **argv)
{
  rg_test_ui_init (&argc, &argv, FALSE);
  rg_test_ui_add ("/program/crash", test_crash);
  rg_test_ui_add ("/program/terminate", test_terminate);
  if (GTK_CHECK_VERSION (4, 14, 0))
    rg_test_ui_add ("/program/announcing-to-nobody", test_announcing_to_nobody);
  rg_test_ui_add ("/program/already-running", test_already_running);
  return rg_test_ui_run ();
}
