/* Opening and saving, and the questions and messages on the way. */

#include "render/rg-palette.h"
#include "ui/rg-test-window.h"

#include <glib/gstdio.h>

#define PAIR "2 1\n##\n"
#define EDITED "3 1\n###\n"

static gboolean
is_modified (void)
{
  return rg_document_is_modified (rg_test_get_document ());
}

static void
load_and_edit (const char *name)
{
  rg_test_load (name, PAIR);
  rg_test_click_cell (2, 0, GDK_BUTTON_PRIMARY);
  g_assert_true (is_modified ());
}

static void
open_file (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  rg_load_files (rg_test_get_session (), &file, 1);
}

static void
test_open_and_save (void)
{
  rg_test_write_file ("pair.txt", PAIR);
  rg_test_click ("Open");
  rg_test_choose_file ("pair.txt");
  rg_wait_until (rg_test_has_rows ("##"));
  g_assert_cmpstr (gtk_window_get_title (rg_test_get_front ()), ==, "pair.txt – Retrogrid");

  rg_test_click_cell (2, 0, GDK_BUTTON_PRIMARY);
  g_assert_cmpstr (rg_test_read_file ("pair.txt"), ==, PAIR);
  rg_test_click ("Main Menu");
  rg_test_click ("Save");
  rg_wait_until (!is_modified ());
  g_assert_cmpstr (rg_test_read_file ("pair.txt"), ==, EDITED);

  /* The extension chooses the format. */
  rg_test_keys ("<Control><Shift>s");
  rg_test_choose_file ("three.rle");
  rg_wait_for_text ("three.rle");
  g_assert_true (g_str_has_suffix (rg_test_read_file ("three.rle"), "\n3o!\n"));
}

static gboolean
has_color (GdkTexture *picture, RgColor color)
{
  gsize width = gdk_texture_get_width (picture);
  gsize n_pixels = width * gdk_texture_get_height (picture);
  g_autofree guint32 *pixels = g_new (guint32, n_pixels);

  gdk_texture_download (picture, (guchar *) pixels, 4 * width);
  for (gsize i = 0; i < n_pixels; i++)
    if ((pixels[i] & 0xffffff) == color)
      return TRUE;

  return FALSE;
}

static void
test_export (void)
{
  g_autoptr (GdkTexture) picture = NULL;
  g_autoptr (GDir) sets = NULL;

  gtk_widget_activate_action (GTK_WIDGET (rg_test_get_window ()), "win.open-example", "s",
                              "icpc-1.txt");
  rg_test_click ("Find Seed");
  rg_wait_for_text ("0 / 4");
  rg_test_click ("Next Flip");
  rg_wait_for_text ("1 / 4");
  rg_test_click ("Main Menu");
  rg_test_click ("Export Picture…");
  rg_test_click ("Export…");
  rg_test_choose_file ("step.png");
  rg_test_wait_for_queues ();
  picture = gdk_texture_new_from_filename (rg_test_get_path ("step.png"), NULL);
  g_assert_cmpint (gdk_texture_get_width (picture), ==, 1920);
  g_assert_true (has_color (picture, rg_palette_get (FALSE, FALSE)->flip));

  rg_test_click ("Main Menu");
  rg_test_click ("Export Sheet of Steps…");
  rg_test_click ("Export…");
  rg_test_choose_file ("run.svg");
  rg_wait_until (strstr (rg_test_read_file ("run.svg"), "</svg>") != NULL);

  rg_test_wait_for_queues ();
  rg_test_click ("Main Menu");
  rg_test_click ("Export Animation…");
  rg_wait_for_text ("5 frames*");
  rg_test_click ("Export…");
  rg_test_choose_file ("run.gif");
  rg_wait_until (g_str_has_prefix (rg_test_read_file ("run.gif"), "GIF89a"));

  rg_test_wait_for_queues ();
  rg_test_click ("Main Menu");
  rg_test_click ("Make Problem Set…");
  rg_wait_for_text ("The contest allows 300");
  rg_test_click ("Choose Folder…");
  g_mkdir_with_parents (rg_test_get_path ("sets"), 0700);
  rg_test_choose_file ("sets");
  rg_test_wait_for_queues ();
  sets = g_dir_open (rg_test_get_path ("sets"), 0, NULL);
  g_assert_true (g_str_has_prefix (g_dir_read_name (sets), "automaton-problems-"));

  rg_test_wait_for_queues ();
  rg_test_click ("Save…");
  rg_test_choose_file ("seed.txt");
  rg_wait_until (g_str_equal (rg_test_read_file ("seed.txt"), "2 2\n.#\n##\n"));

  /* The tab's own file stays what it was. */
  g_assert_null (rg_document_get_origin (rg_test_get_document ())->location);
}

static void
test_bad_input (void)
{
  g_autoptr (RgItem) before = rg_item_ref (rg_test_get_item ());

  open_file (rg_test_write_file ("bad.txt", "3 3\n###\n###\n#!#\n"));
  rg_wait_for_text ("Cannot open “bad.txt”. *4*");
  open_file (rg_test_write_file ("new.retrogrid", "retrogrid 99\n"));
  rg_wait_for_text ("Cannot open “new.retrogrid”. *");
  open_file (rg_test_write_file ("states.rle", "x = 1, y = 1, rule = B2/S/C3\no!"));
  rg_wait_for_text ("Cannot open “states.rle”. *states*");
  open_file (rg_test_get_path ("missing.txt"));
  rg_wait_for_text ("Cannot open “missing.txt”. *");
  g_assert_true (rg_test_get_item () == before);

  rg_test_click ("Dismiss");
  rg_wait_for_no_text ("Cannot open*");
}

static void
test_markup (void)
{
  open_file (rg_test_write_file ("<i>&.rle", "x = 1, y = 1, rule = <b>&amp;\no!"));
  rg_wait_for_text ("Cannot open “<i>&.rle”. *<*");

  load_and_edit ("<b>a_b&amp;.txt");
  rg_wait_for_text ("• <b>a_b&amp;.txt");
  rg_test_keys ("<Control>w");
  rg_wait_for_text ("“<b>a_b&amp;.txt” has changes*");
  rg_test_click ("Cancel");

  rg_test_click ("Recent Files and Examples");
  rg_wait_for_text ("<b>a_b&amp;.txt");
  rg_test_keys ("Escape");

  rg_test_click ("Main Menu");
  rg_test_click ("Export Picture…");
  rg_test_click ("Export…");
  rg_test_choose_file ("<u>&.png");
  rg_wait_until (g_str_has_prefix (rg_test_read_file ("<u>&.png"), "\x89PNG"));

  /* The news of it could be gone before a slow machine had looked. */
  rg_document_report (rg_test_get_document (), RG_REPORT_NEWS, "<u>&amp;");
  g_assert_nonnull (rg_test_find ("<u>&amp;"));
}

static void
test_loss (void)
{
  rg_test_load ("pair.txt", PAIR);
  rg_test_keys ("period");
  rg_wait_for_text ("1 / 1");

  rg_test_keys ("<Control>s");
  rg_wait_for_text ("This Format Cannot Hold Everything");
  rg_test_click ("Cancel");
  rg_test_wait_for_queues ();
  g_assert_cmpstr (rg_test_read_file ("pair.txt"), ==, PAIR);

  rg_test_keys ("<Control>s");
  rg_test_click ("Save Anyway");
  rg_test_wait_for_queues ();
  g_assert_cmpstr (rg_test_read_file ("pair.txt"), ==, "4 3\n#..#\n#..#\n#..#\n");

  rg_test_keys ("period");
  rg_wait_for_text ("2 / 2");
  rg_test_keys ("<Control>s");
  rg_test_click ("Save as Retrogrid Document…");
  rg_test_choose_file ("pair.retrogrid");
  rg_test_wait_for_queues ();

  rg_test_load ("copy.retrogrid", rg_test_read_file ("pair.retrogrid"));
  rg_wait_for_text ("2 / 2");
}

static void
test_changed_elsewhere (void)
{
  load_and_edit ("pair.txt");
  rg_test_write_file ("pair.txt", "1 1\n#\n");

  rg_test_keys ("<Control>s");
  rg_wait_for_text ("File Has Changed");
  rg_test_keys ("Escape");
  rg_wait_for_text ("• pair.txt");
  g_assert_cmpstr (rg_test_read_file ("pair.txt"), ==, "1 1\n#\n");

  rg_test_keys ("<Control>s");
  rg_test_click ("Overwrite");
  rg_wait_until (!is_modified ());
  g_assert_cmpstr (rg_test_read_file ("pair.txt"), ==, EDITED);
}

static void
test_failing_save (void)
{
  g_assert_no_errno (g_mkdir (rg_test_get_path ("folder"), 0700));
  load_and_edit ("folder/pair.txt");
  rg_test_remove (rg_test_get_path ("folder"));

  rg_test_keys ("<Control>w");
  rg_wait_for_text ("Save Changes?");
  rg_test_click ("Save");
  rg_wait_for_text ("Cannot save “pair.txt”. *");
  g_assert_true (is_modified ());

  g_assert_no_errno (g_mkdir (rg_test_get_path ("folder"), 0700));
  rg_test_keys ("<Control>s");
  rg_wait_for_no_text ("Cannot save*");
  g_assert_cmpstr (rg_test_read_file ("folder/pair.txt"), ==, EDITED);
  g_assert_cmpuint (rg_test_count_windows (), ==, 1);
}

static void
test_unsaved_work_stays (void)
{
  RgDocument *first = rg_test_get_document ();

  load_and_edit ("pair.txt");
  open_file (rg_test_write_file ("one.txt", "1 1\n#\n"));
  rg_wait_for_text ("“pair.txt” has changes*");
  g_assert_cmpuint (rg_test_count_windows (), ==, 1);
  rg_test_click ("New Window");
  rg_wait_until (rg_test_count_windows () == 2);
  rg_wait_for_text ("one.txt");
  rg_assert_rows (rg_item_get_cells (rg_test_get_item ()), "#");
  rg_assert_rows (rg_item_get_cells (rg_document_get_item (first)), "###");
}

static void
test_recent (void)
{
  rg_test_load ("pair.txt", PAIR);
  rg_test_load ("gone.txt", EDITED);
  rg_test_remove (rg_test_get_path ("gone.txt"));

  rg_test_click ("Recent Files and Examples");
  rg_test_click ("pair.txt");
  rg_wait_until (rg_test_has_rows ("##"));

  rg_test_click ("Recent Files and Examples");
  rg_test_click ("gone.txt");
  rg_wait_for_text ("Cannot open “gone.txt”. *");

  rg_test_click ("Recent Files and Examples");
  rg_wait_for_text ("Examples…");
  g_assert_null (rg_test_find ("gone.txt"));
  rg_test_click ("Examples…");
  rg_test_click ("Contest Field 2");
  rg_wait_until (rg_item_get_kind (rg_test_get_item ()) == RG_KIND_FIELD &&
                 rg_test_has_rows (".# #."));
}

/* The file is offered as a file manager offers it, from a small window over the corner of ours. */
static void
test_drop (void)
{
  g_autofree char *uri = g_filename_to_uri (rg_test_write_file ("pair.txt", PAIR), NULL, NULL);
  g_autoptr (GBytes) list = g_bytes_new_take (g_strconcat (uri, "\r\n", NULL), strlen (uri) + 2);
  g_autoptr (GdkContentProvider) content =
      gdk_content_provider_new_for_bytes ("text/uri-list", list);
  RgCanvas *canvas = rg_test_get_canvas ();
  RgDocument *document = rg_test_get_document ();
  GtkDragSource *source = gtk_drag_source_new ();
  GtkWidget *manager = g_object_new (GTK_TYPE_WINDOW, "default-width", 200, "default-height", 200,
                                     "decorated", FALSE, NULL);

  gtk_drag_source_set_content (source, content);
  gtk_widget_add_controller (manager, GTK_EVENT_CONTROLLER (source));
  gtk_window_present (GTK_WINDOW (manager));

  rg_test_point (manager, 20, 20);
  rg_test_hold_button (GDK_BUTTON_PRIMARY, TRUE);
  for (int i = 0; gtk_drag_source_get_drag (source) == NULL; i++)
    {
      g_assert_cmpint (i, <, 1000);
      rg_test_point (manager, 100 + i % 2, 100);
    }

  rg_test_point (canvas, 400, 400);
  rg_wait_until (gdk_drag_get_selected_action (gtk_drag_source_get_drag (source)) ==
                 GDK_ACTION_COPY);
  rg_test_hold_button (GDK_BUTTON_PRIMARY, FALSE);

  rg_wait_until (rg_document_get_origin (document)->location != NULL);
  rg_assert_rows (rg_item_get_cells (rg_document_get_item (document)), "##");
  rg_wait_until (gtk_drag_source_get_drag (source) == NULL);
}

/* Too large to anchor on the main thread. */
static void
float_large_piece (void)
{
  rg_test_set_clipboard ("x = 2100, y = 2100\no2099$2099bo!\n");
  rg_test_keys ("<Control>v");
  rg_wait_for_text ("Place");
}

static void
test_save_waits_for_large_piece (void)
{
  rg_test_load ("dot.rle", "o!\n");
  float_large_piece ();

  gtk_widget_activate_action (GTK_WIDGET (rg_test_get_window ()), "win.save", NULL);
  g_assert_cmpint (rg_grid_get_population (rg_item_get_cells (rg_test_get_item ())), ==, 1);
  rg_wait_until (strstr (rg_test_read_file ("dot.rle"), "x = 2100") != NULL);
  rg_wait_until (!is_modified ());
}

static void
test_close_anchors_large_piece (void)
{
  rg_test_load ("dot.rle", "o!\n");
  float_large_piece ();

  rg_test_keys ("<Control>w");
  rg_wait_for_text ("“dot.rle” has changes*");
  g_assert_cmpint (rg_grid_get_population (rg_item_get_cells (rg_test_get_item ())), ==, 3);
  rg_test_click ("Discard");
  rg_wait_until (rg_test_count_windows () == 0);
}

static void
test_reopening_finds_unsaved_work (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (rg_test_get_path ("glider.rle"));

  rg_test_load ("glider.rle", "bo$2bo$3o!\n");
  rg_test_click_cell (0, 0, GDK_BUTTON_PRIMARY);

  rg_test_keys ("<Alt>2");
  rg_load_files (rg_test_get_session (), &file, 1);
  rg_wait_for_text ("• glider.rle");
  g_assert_cmpuint (rg_test_count_windows (), ==, 1);
}

static void
test_several_fields (void)
{
  rg_test_load ("fields.txt", "1 1\n*\n1 2\n*.\n1 3\n*..\n0 0\n");
  rg_wait_for_text ("Field 1 of 3*");
  rg_test_fill_row ("Field Shown", "2");
  rg_wait_for_text ("Field 2 of 3*2 × 1, 1 mine*");
  g_assert_false (is_modified ());

  rg_test_click_cell (1, 0, GDK_BUTTON_PRIMARY);
  rg_test_fill_row ("Field Shown", "3");
  rg_wait_for_text ("Field 3 of 3*3 × 1, 1 mine*");
  g_assert_true (is_modified ());

  rg_test_keys ("<Control>s");
  rg_wait_until (!is_modified ());
  g_assert_cmpstr (rg_test_read_file ("fields.txt"), ==, "1 1\n*\n1 2\n**\n1 3\n*..\n0 0\n");

  rg_test_load ("field.txt", "1 2\n*?\n");
  rg_wait_for_no_text ("Field Shown");
}

static void
activate (const char *action)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (rg_test_get_page ()), action, NULL));
}

static void
test_turn_keeps_game (void)
{
  rg_test_load ("fields.txt", "1 4\n?*??\n1 2\n*?\n");
  rg_test_keys ("<Control>2");
  rg_test_click_cell (0, 0, GDK_BUTTON_PRIMARY);
  g_assert_true (rg_document_has_game_in_progress (rg_test_get_document ()));

  rg_test_keys ("<Control>1");
  rg_test_fill_row ("Field Shown", "2");
  rg_wait_for_text ("Field 2 of 2*");
  rg_test_fill_row ("Field Shown", "1");
  rg_wait_for_text ("Field 1 of 2*");
  rg_wait_for_text ("Paused");
  g_assert_true (rg_document_has_game_in_progress (rg_test_get_document ()));
}

static void
test_turn_anchors_piece (void)
{
  const char *edited = "1 1\n*\n1 2\n*?\n";
  g_autoptr (RgGrid) mine = rg_test_grid ("#");
  g_autoptr (RgItem) item = rg_item_new_field (mine, 1, 1, NULL);
  g_autoptr (RgFile) piece = rg_file_new (item, NULL);

  rg_test_load ("fields.txt", "1 1\n?\n1 2\n*?\n");
  rg_wait_for_text ("Field 1 of 2*");
  rg_editor_float (rg_session_get_editor (rg_test_get_session ()), piece);
  rg_test_fill_row ("Field Shown", "2");
  rg_wait_for_text ("Field 2 of 2*");

  rg_test_keys ("<Control>s");
  rg_wait_until (!is_modified ());
  g_assert_cmpstr (rg_test_read_file ("fields.txt"), ==, edited);

  activate ("win.copy-text");
  rg_wait_for_text ("Copied as text");
  g_assert_cmpstr (rg_test_get_clipboard (), ==, "1 2\n*?\n");

  activate ("edit.select-all");
  activate ("win.copy-text");
  rg_wait_until (g_str_equal (rg_test_get_clipboard (), "1 2\n*?\n"));
}

static void
test_undo_waits_for_large_edit (void)
{
  rg_test_load ("far.rle", "x = 2100, y = 2100\no2099$2099bo!\n");
  activate ("edit.invert");
  rg_wait_until (is_modified ());

  activate ("edit.clear");
  activate ("page.undo");
  rg_wait_until (rg_history_can_move (rg_document_get_history (rg_test_get_document ()), 1));
  g_assert_cmpint (rg_grid_get_population (rg_item_get_cells (rg_test_get_item ())), ==,
                   2100 * 2100 - 2);
}

int
main (int argc, char **argv)
{
  rg_test_ui_init (&argc, &argv, FALSE);
  rg_test_ui_add ("/files/open-and-save", test_open_and_save);
  rg_test_ui_add ("/files/export", test_export);
  rg_test_ui_add ("/files/bad-input", test_bad_input);
  rg_test_ui_add ("/files/markup", test_markup);
  rg_test_ui_add ("/files/loss", test_loss);
  rg_test_ui_add ("/files/changed-elsewhere", test_changed_elsewhere);
  rg_test_ui_add ("/files/failing-save", test_failing_save);
  rg_test_ui_add ("/files/unsaved-work-stays", test_unsaved_work_stays);
  rg_test_ui_add ("/files/recent", test_recent);
  rg_test_ui_add ("/files/drop", test_drop);
  rg_test_ui_add ("/files/save-waits-for-large-piece", test_save_waits_for_large_piece);
  rg_test_ui_add ("/files/close-anchors-large-piece", test_close_anchors_large_piece);
  rg_test_ui_add ("/files/reopening-finds-unsaved-work", test_reopening_finds_unsaved_work);
  rg_test_ui_add ("/files/several-fields", test_several_fields);
  rg_test_ui_add ("/files/turn-keeps-game", test_turn_keeps_game);
  rg_test_ui_add ("/files/turn-anchors-piece", test_turn_anchors_piece);
  rg_test_ui_add ("/files/undo-waits-for-large-edit", test_undo_waits_for_large_edit);
  return rg_test_ui_run ();
}
