/* The window's size, settings and closing. Every test checks that all is finalized afterwards. */

#include "ui/rg-test-window.h"
#include "ui/widgets/rg-settings.h"

static void
close_unasked (void)
{
  rg_test_keys ("<Control>w");
  rg_wait_until (rg_test_count_windows () == 0);
}

static void
test_close_asks (void)
{
  rg_test_load ("field.txt", "1 2\n*?\n");
  rg_test_click_cell (1, 0, GDK_BUTTON_PRIMARY);
  rg_test_load ("pair.txt", "2 1\n##\n");
  rg_test_click_cell (2, 0, GDK_BUTTON_PRIMARY);
  rg_wait_until (rg_test_count_drafts () == 2);

  /* A later Cancel takes back the Discard too. */
  rg_test_keys ("<Control>w");
  rg_wait_for_text ("“pair.txt” has changes*");
  rg_test_click ("Discard");
  rg_wait_for_text ("“field.txt” has changes*");
  rg_test_click ("Cancel");
  rg_wait_for_text ("• field.txt");
  g_assert_cmpuint (rg_test_count_drafts (), ==, 2);

  rg_test_keys ("<Control>q");
  rg_wait_for_text ("“pair.txt” has changes*");
  rg_test_click ("Save");
  rg_wait_for_text ("“field.txt” has changes*");
  rg_test_click ("Discard");

  rg_wait_until (rg_test_count_windows () == 0 && rg_test_count_drafts () == 0);
  g_assert_cmpstr (rg_test_read_file ("pair.txt"), ==, "3 1\n###\n");
  g_assert_cmpstr (rg_test_read_file ("field.txt"), ==, "1 2\n*?\n");
}

static void
test_close_while_searching (void)
{
  rg_test_start_endless_search ();
  close_unasked ();
}

static void
test_close_while_loading (void)
{
  rg_test_begin_slow_load ();
  rg_test_keys ("<Control>r");
  close_unasked ();
}

static void
test_close_while_playing (void)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  rg_test_keys ("<Control>r");
  rg_wait_for_text ("Pause");
  close_unasked ();
}

static void
test_size_remembered (void)
{
  GdkSurface *surface;

  rg_test_resize (820, 560);
  rg_test_keys ("<Alt>2");
  close_unasked ();

  rg_test_open_window ();
  surface = gtk_native_get_surface (GTK_NATIVE (rg_test_get_window ()));
  g_assert_cmpint (gdk_surface_get_width (surface), ==, 820);
  g_assert_cmpint (gdk_surface_get_height (surface), ==, 560);
  g_assert_cmpint (rg_item_get_kind (rg_test_get_item ()), ==, RG_KIND_FIELD);
}

static void
assert_fits (void)
{
  GtkWidget *content =
      adw_application_window_get_content (ADW_APPLICATION_WINDOW (rg_test_get_window ()));
  int width = 0;

  rg_test_settle ();
  gtk_widget_measure (content, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  g_assert_cmpint (width, <=, 360);
  g_assert_cmpint (gtk_widget_get_width (content), ==, 360);
}

static void
test_narrow (void)
{
  GtkWidget *window = GTK_WIDGET (rg_test_get_window ());
  int frame = gdk_surface_get_width (gtk_native_get_surface (GTK_NATIVE (window))) -
              gtk_widget_get_width (window);

  g_object_set (gtk_settings_get_default (), "gtk-decoration-layout", ":minimize,maximize,close",
                NULL);
  rg_test_resize (360 + frame, 640);
  rg_wait_for_no_text ("Rule");
  assert_fits ();
  g_assert_nonnull (gtk_widget_get_ancestor (rg_test_find ("Lace"), ADW_TYPE_HEADER_BAR));

  rg_test_click ("Find Seed");
  rg_wait_for_text ("Smallest Seed: 5 × 5, 16 cells");
  assert_fits ();
  rg_test_keys ("F9");
  rg_wait_for_text ("24 steps, 5 flips");
  rg_test_click ("Details");
  rg_wait_for_no_text ("Rule");

  rg_test_click ("Minesweeper");
  g_assert_cmpint (rg_item_get_kind (rg_test_get_item ()), ==, RG_KIND_FIELD);
  assert_fits ();
}

/* The sample is a key file as the keyfile back end of GSettings wrote it. */
static void
test_stored_settings (void)
{
  g_autofree char *text = rg_test_read_source ("ui", "settings-1.ini");
  g_autoptr (GKeyFile) sample = g_key_file_new ();
  g_autofree char *group = NULL;
  g_auto (GStrv) keys = NULL;

  rg_test_close_windows ();
  g_assert_true (g_key_file_load_from_data (sample, text, -1, G_KEY_FILE_NONE, NULL));
  group = g_key_file_get_start_group (sample);
  keys = g_key_file_get_keys (sample, group, NULL, NULL);
  for (char **key = keys; *key != NULL; key++)
    {
      g_autofree char *value = g_key_file_get_value (sample, group, *key, NULL);
      g_autoptr (GVariant) usual = g_settings_get_value (rg_settings_get (), *key);
      g_autoptr (GVariant) stored =
          g_variant_parse (g_variant_get_type (usual), value, NULL, NULL, NULL);

      g_assert_true (g_settings_set_value (rg_settings_get (), *key, stored));
    }

  rg_test_open_window ();
  rg_wait_for_text ("9 × 7, 1 mine*");
  rg_wait_for_text ("*Your record is 0:00.00.");
  rg_test_click ("Recent Files and Examples");
  rg_wait_for_text ("two.rle*");
  rg_test_keys ("Escape");
}

int
main (int argc, char **argv)
{
  rg_test_ui_init (&argc, &argv, FALSE);
  rg_test_ui_add ("/window/close-asks", test_close_asks);
  rg_test_ui_add ("/window/close-while-searching", test_close_while_searching);
  rg_test_ui_add ("/window/close-while-loading", test_close_while_loading);
  rg_test_ui_add ("/window/close-while-playing", test_close_while_playing);
  rg_test_ui_add ("/window/size-remembered", test_size_remembered);
  rg_test_ui_add ("/window/stored-settings", test_stored_settings);
  rg_test_ui_add ("/window/narrow", test_narrow);
  return rg_test_ui_run ();
}
