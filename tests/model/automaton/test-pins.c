/* Pins and bounded grids, as the editor treats them. */

#include "model/automaton/rg-pinning.h"
#include "model/document/rg-clipboard.h"
#include "model/rg-loading.h"
#include "model/rg-test-model.h"

#define PINNED "x = 4, y = 2\n2?bo$?3o!\n"

static const RgItem *
get_item (RgTestWindow *window)
{
  rg_test_settle_window (window);
  return rg_document_get_item (rg_session_get_document (window->automaton));
}

static const RgGrid *
get_pinned (RgTestWindow *window, RgPin pin)
{
  return rg_pins_get_cells (rg_item_get_pins (get_item (window)), pin);
}

static void
assert_bounds (const RgGrid *cells, RgRect expected)
{
  g_assert_true (rg_rect_equal (rg_grid_get_bounds (cells), expected));
}

static void
test_strokes (void)
{
  g_autoptr (RgTestWindow) window = rg_test_window_new ();
  RgPlayback *playback = rg_automaton_session_get_playback (window->automaton);
  guint group = rg_change_new_group ();
  RgPoint far = { RG_MAX_SIDE, 0 };

  rg_test_put (window->automaton, rg_test_pattern_file ("###", "B3/S23"));
  rg_automaton_session_grow (window->automaton, 3);
  rg_automaton_session_go_to (window->automaton, 0);
  get_item (window);

  rg_pin_line (window->automaton, RG_PIN_LIVE, RG_INK_SET, (RgPoint){ 0 }, (RgPoint){ 2 }, group);
  rg_pin_line (window->automaton, RG_PIN_LIVE, RG_INK_SET, (RgPoint){ 2 }, (RgPoint){ 4 }, group);
  rg_pin_line (window->automaton, RG_PIN_DEAD, RG_INK_SET, (RgPoint){ 1 }, (RgPoint){ 1 }, 0);
  rg_assert_rows (get_pinned (window, RG_PIN_LIVE), "#.###");
  g_assert_cmpint (rg_playback_get_n_steps (playback), ==, 3);
  g_assert_cmpint (rg_playback_get_frame (playback)->step, ==, 0);
  g_assert_false (rg_pin_line (window->automaton, RG_PIN_ANY, RG_INK_SET, far, far, 0));

  rg_session_undo (window->automaton);
  rg_assert_rows (get_pinned (window, RG_PIN_LIVE), "#####");
  rg_session_undo (window->automaton);
  g_assert_null (rg_item_get_pins (get_item (window)));
}

static void
test_selection (void)
{
  g_autoptr (RgTestWindow) window = rg_test_window_new ();
  RgEditor *editor = rg_session_get_editor (window->automaton);

  rg_test_put (window->automaton, rg_test_pattern_file ("#", "B3/S23:P6,6"));
  rg_editor_select (editor, (RgRect){ 0, 1, 9, 9 });
  rg_pin_selection (window->automaton, RG_PIN_ANY);
  rg_assert_rows (get_pinned (window, RG_PIN_ANY), "### ###");

  rg_editor_select (editor, (RgRect){ 1, 2, 1, 1 });
  rg_unpin_selection (window->automaton);
  rg_assert_rows (get_pinned (window, RG_PIN_ANY), "### #.#");

  rg_editor_escape (editor);
  rg_unpin_selection (window->automaton);
  g_assert_null (rg_item_get_pins (get_item (window)));
}

static void
test_edits (void)
{
  g_autoptr (RgTestWindow) window = rg_test_window_new ();
  RgEditor *editor = rg_session_get_editor (window->automaton);

  rg_test_open (window, "pinned.rle", PINNED);
  rg_editor_draw_line (editor, NULL, RG_INK_SET, (RgPoint){ 2 }, (RgPoint){ 2 }, 0);
  rg_editor_apply (editor, (RgEdit){ RG_EDIT_TURN, RG_TURN_MIRROR_X });
  rg_assert_rows (rg_item_get_cells (get_item (window)), "##. ###");
  rg_assert_rows (get_pinned (window, RG_PIN_ANY), "## .#");

  rg_editor_select (editor, (RgRect){ 2, 0, 2, 2 });
  rg_clipboard_copy (window->automaton, RG_COPY_CUT);
  g_assert_null (rg_item_get_pins (get_item (window)));
  g_assert_true (g_str_has_suffix (rg_test_get_clipboard_text (), "\n2?$o?!\n"));

  /* A draft holds a floating piece as if it were anchored. */
  rg_editor_set_view (editor, (RgRect){ 10, 10, 2, 2 });
  rg_load_clipboard (window->automaton, FALSE);
  get_item (window);
  window = rg_test_relaunch (window);
  assert_bounds (get_pinned (window, RG_PIN_ANY), (RgRect){ 10, 10, 2, 2 });
}

static void
test_bounded_grid (void)
{
  g_autoptr (RgTestWindow) window = rg_test_window_new ();
  RgEditor *editor = rg_session_get_editor (window->automaton);

  rg_test_open (window, "pinned.rle", PINNED);
  rg_automaton_session_set_rule (window->automaton, "B3/S23:T3,3");
  rg_automaton_session_grow (window->automaton, 1);
  g_assert_null (rg_item_get_run (get_item (window)));
  g_assert_nonnull (strstr (window->problem, "outside"));

  rg_automaton_session_set_rule (window->automaton, "B3/S23:T4,5");
  assert_bounds (get_pinned (window, RG_PIN_ANY), (RgRect){ -2, -1, 2, 2 });

  rg_editor_draw_line (editor, NULL, RG_INK_SET, (RgPoint){ -9, 2 }, (RgPoint){ 9, 2 }, 0);
  rg_assert_rows (rg_item_get_cells (get_item (window)), "...# .### .... ####");
}

int
main (int argc, char **argv)
{
  rg_test_model_init (&argc, &argv);
  g_test_add_func ("/pins/strokes", test_strokes);
  g_test_add_func ("/pins/selection", test_selection);
  g_test_add_func ("/pins/edits", test_edits);
  g_test_add_func ("/pins/bounded-grid", test_bounded_grid);
  return g_test_run ();
}
