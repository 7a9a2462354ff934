#include "model/document/rg-saving.h"
#include "model/rg-loading.h"
#include "model/rg-problem-export.h"
#include "model/rg-test-model.h"

#define GLIDER "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"
#define BLINKER "x = 3, y = 1, rule = B3/S23\n3o!\n"

static void
edit (RgTestWindow *window)
{
  rg_test_toggle (rg_session_get_document (window->shown), 1, 1, (RgChange){ 0 });
}

static gboolean
is_modified (RgTestWindow *window)
{
  return rg_document_is_modified (rg_session_get_document (window->shown));
}

static void
save (RgTestWindow *window)
{
  rg_save_document (window->shown, FALSE);
  rg_test_settle_window (window);
}

static void
test_whole_file_needs_no_question (void)
{
  g_autoptr (RgTestWindow) window = rg_test_window_new ();

  rg_test_open (window, "a.rle", "#N Glider\n" GLIDER);
  edit (window);
  save (window);
  g_assert_null (window->asking);
  g_assert_false (is_modified (window));
  g_assert_cmpstr (rg_test_get_file ("a.rle"), ==,
                   "#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$b2o$3o!\n");
}

static void
test_text_left_out (gconstpointer text)
{
  g_autoptr (RgTestWindow) window = rg_test_window_new ();

  rg_test_open (window, "a", text);
  edit (window);
  save (window);
  rg_test_reply (window, "Only Part of the File Was Opened*", RG_REPLY_CANCEL);
  g_assert_true (is_modified (window));

  /* To pick the same file in the chooser is no way around the question. */
  save (window);
  rg_test_reply (window, "Only Part*", RG_REPLY_SAVE_AS);
  rg_test_choose (window, "a", NULL);
  g_assert_cmpstr (rg_test_get_file ("a"), ==, text);

  rg_test_reply (window, "Only Part*", RG_REPLY_SAVE_ANYWAY);
  g_assert_cmpstr (rg_test_get_file ("a"), !=, text);
  edit (window);
  save (window);
  g_assert_false (is_modified (window));
}

static void
test_paste_takes_no_file (void)
{
  g_autoptr (RgTestWindow) window = rg_test_window_new ();
  RgDocument *document = rg_session_get_document (window->automaton);
  g_autofree char *title = NULL;

  rg_test_open (window, "a.rle", "#N Glider\n" GLIDER);
  rg_test_put_clipboard ("3 3\n###\n#.#\n###\n");
  rg_load_clipboard (window->shown, FALSE);
  rg_save_document (window->shown, FALSE);
  rg_test_reply (window, "Save As\nUntitled.txt", RG_REPLY_CANCEL);

  title = rg_document_dup_title (document);
  g_assert_cmpstr (title, ==, "Untitled");
  g_assert_cmpstr (rg_test_get_file ("a.rle"), ==, "#N Glider\n" GLIDER);

  rg_session_undo (window->shown);
  g_assert_nonnull (rg_document_get_origin (document)->location);
  g_assert_false (is_modified (window));
}

static void
test_save_waits_for_large_edit (void)
{
  g_autoptr (RgTestWindow) window = rg_test_window_new ();
  g_autoptr (RgFile) saved = NULL;

  rg_test_open (window, "a.rle", "x = 3000, y = 3000, rule = B3/S23\no2999$2999bo!\n");
  rg_editor_apply (rg_session_get_editor (window->shown), (RgEdit){ RG_EDIT_INVERT });
  g_assert_true (rg_queue_is_busy (rg_session_get_queue (window->shown)));
  rg_save_document (window->shown, FALSE);

  /* What a change of tab does. */
  rg_session_stop (window->shown, TRUE);
  window->shown = window->mines;
  rg_test_open (window, "field.txt", "1 1\n*\n");

  saved = rg_test_parse (rg_test_get_file ("a.rle"));
  g_assert_cmpint (rg_grid_get_population (rg_item_get_cells (rg_file_get_item (saved))), ==,
                   3000 * 3000 - 2);
}

static void
test_parent_is_work (void)
{
  g_autoptr (RgTestWindow) window = rg_test_window_new ();

  rg_test_open (window, "a.rle", BLINKER);
  rg_automaton_session_search (window->automaton, RG_SEARCH_FIND);
  rg_test_settle_window (window);

  rg_test_open (window, "b.rle", GLIDER);
  rg_test_reply (window, "*What the search found for “a.rle”*", RG_REPLY_CANCEL);
  rg_workspace_close (window->workspace);
  rg_test_reply (window, "*What the search found*", RG_REPLY_CANCEL);

  window = rg_test_relaunch (window);
  save (window);
  rg_test_reply (window, "This Format Cannot Hold Everything*", RG_REPLY_SAVE_AS_DOCUMENT);
  rg_test_choose (window, "a.retrogrid", NULL);
  g_assert_null (window->asking);
  rg_test_open (window, "a.retrogrid", NULL);
  g_assert_nonnull (
      rg_item_get_run (rg_document_get_item (rg_session_get_document (window->shown))));
}

static void
test_parent_on_screen (void)
{
  g_autoptr (RgTestWindow) window = rg_test_window_new ();

  rg_test_open (window, "a.rle", BLINKER);
  rg_automaton_session_search (window->automaton, RG_SEARCH_FIND);
  rg_test_settle_window (window);
  save (window);
  rg_test_reply (window, "*the last generation, not the one on screen*", RG_REPLY_CANCEL);
}

static void
test_seed_is_no_work (void)
{
  g_autoptr (RgTestWindow) window = rg_test_window_new ();

  rg_test_open (window, "a.txt", "3 3\n###\n###\n###\n");
  rg_automaton_session_search (window->automaton, RG_SEARCH_FIND);
  rg_test_settle_window (window);
  g_assert_false (is_modified (window));

  save (window);
  g_assert_null (window->question);

  /* In a new file, the user may well expect the seed that is on screen. */
  rg_save_document (window->shown, TRUE);
  rg_test_choose (window, "b.txt", NULL);
  rg_test_reply (window, "*not the one on screen*", RG_REPLY_CANCEL);
}

static void
test_undo_after_saving_a_later_step (void)
{
  g_autoptr (RgTestWindow) window = rg_test_window_new ();

  rg_test_open (window, "a.rle", GLIDER);
  edit (window);
  rg_automaton_session_go_to (window->automaton, 3);
  rg_test_settle_window (window);
  save (window);
  rg_test_reply (window, "This Format*", RG_REPLY_SAVE_ANYWAY);
  g_assert_false (is_modified (window));

  /* The drawing is no longer in the file. */
  rg_session_undo (window->shown);
  g_assert_true (is_modified (window));
  rg_session_redo (window->shown);
  g_assert_false (is_modified (window));
}

static void
test_redo_after_saving_a_game (void)
{
  g_autoptr (RgTestWindow) window = rg_test_window_new ();
  RgGameController *controller = rg_mines_session_get_controller (window->mines);

  window->shown = window->mines;
  rg_test_open (window, "a.txt", "1 4\n*..*\n");
  rg_mines_session_set_mode (window->mines, RG_MODE_PLAY);
  rg_game_controller_play (controller, RG_MOVE_REVEAL, (RgPoint){ 1, 0 });
  rg_game_controller_play (controller, RG_MOVE_FLAG, (RgPoint){ 0, 0 });
  rg_session_undo (window->shown);
  rg_save_document (window->shown, TRUE);
  rg_test_choose (window, "a.retrogrid", NULL);

  rg_session_redo (window->shown);
  g_assert_true (is_modified (window));
}

static void
test_save_waits_for_flip (void)
{
  g_autoptr (RgTestWindow) window = rg_test_window_new ();
  RgRunEditor *run_editor = rg_automaton_session_get_run_editor (window->automaton);
  g_autoptr (RgFile) saved = NULL;

  rg_test_open (window, "a.retrogrid", "retrogrid 1\npattern\ncells rows 0 0 1 1\n#\nend\n");
  rg_run_editor_toggle_flip (run_editor, (RgPoint){ 5, 5 });
  rg_save_document (window->shown, FALSE);
  rg_workspace_close (window->workspace);
  rg_test_run_until (window->closed || window->asking != NULL);

  saved = rg_test_parse (rg_test_get_file ("a.retrogrid"));
  g_assert_true (rg_grid_get (rg_item_get_cells (rg_file_get_item (saved)), 5, 5));
}

static void
test_playing_is_no_work (void)
{
  g_autoptr (RgTestWindow) window = rg_test_window_new ();
  RgPlayback *playback = rg_automaton_session_get_playback (window->automaton);

  rg_test_open (window, "a.rle", GLIDER);
  rg_automaton_session_toggle_play (window->automaton);
  rg_test_run_until (rg_playback_get_n_steps (playback) > 0);
  g_assert_false (is_modified (window));

  rg_workspace_close (window->workspace);
  rg_test_run_until (window->closed || window->asking != NULL);
  g_assert_true (window->closed);
}

static void
test_name_fits_format (void)
{
  static const char *const misleading[][2] = {
    { "b.rle", "contest" },
    { "b.png", NULL },
    { "b.cells.gz", "rle" },
  };
  g_autoptr (RgTestWindow) window = rg_test_window_new ();

  rg_test_open (window, "a.rle", GLIDER);
  rg_save_document (window->shown, TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS (misleading); i++)
    {
      rg_test_choose (window, misleading[i][0], misleading[i][1]);
      rg_test_reply (window, "The Name Does Not Fit the Format*", RG_REPLY_SAVE_AS);
      g_assert_cmpstr (rg_test_get_file (misleading[i][0]), ==, "");
    }

  rg_test_choose (window, "b.cells", NULL);
  g_assert_true (g_str_has_suffix (rg_test_get_file ("b.cells"), "OOO\n"));
}

static void
test_input_file_holds_no_answer (void)
{
  g_autoptr (RgTestWindow) window = rg_test_window_new ();

  rg_test_put (window->automaton, rg_test_pattern_file ("#", NULL));
  rg_automaton_session_grow (window->automaton, 1);
  save (window);
  rg_test_choose (window, "problem.in", NULL);
  rg_test_reply (window, "This Format*", RG_REPLY_SAVE_ANYWAY);
  g_assert_cmpstr (rg_test_get_file ("problem.in"), ==, "3 3\n###\n###\n###\n");
}

static void
test_caveat (void)
{
  g_autoptr (RgTestWindow) window = rg_test_window_new ();

  rg_test_put (window->mines, rg_test_parse ("3x1\nH1H\n"));
  rg_save_document (window->mines, TRUE);
  rg_test_choose (window, "a.mine", NULL);
  g_assert_nonnull (strstr (window->problem, "JSMinesweeper"));
  g_assert_cmpstr (rg_test_get_file ("a.mine"), !=, "");
}

static void
test_played_position_keeps_labels (void)
{
  g_autoptr (RgTestWindow) window = rg_test_window_new ();
  g_autoptr (RgFile) bare = rg_test_parse ("4x1x1\nH1HH\n");
  g_autoptr (RgFile) saved = NULL;
  const RgLabels *labels;

  rg_test_put (window->mines, rg_file_with_labels (bare, &(RgLabels){ "Name", "Author", "Notes" }));
  rg_mines_session_set_mode (window->mines, RG_MODE_PLAY);
  rg_test_settle_window (window);
  rg_game_controller_play (rg_mines_session_get_controller (window->mines), RG_MOVE_FLAG,
                           (RgPoint){ 0, 0 });
  rg_save_document (window->mines, FALSE);
  rg_test_choose (window, "a.retrogrid", NULL);
  g_assert_null (window->asking);

  saved = rg_test_parse (rg_test_get_file ("a.retrogrid"));
  labels = rg_file_get_labels (saved);
  g_assert_nonnull (rg_item_get_game (rg_file_get_item (saved)));
  g_assert_cmpstr (labels->name, ==, "Name");
  g_assert_cmpstr (labels->author, ==, "Author");
  g_assert_cmpstr (labels->comments, ==, "Notes");
}

static void
test_counted_field_is_a_copy (void)
{
  g_autoptr (RgTestWindow) window = rg_test_window_new ();

  rg_test_open (window, "1.in", "2 3\n?*?\n*??\n");
  edit (window);
  rg_save_document (window->shown, TRUE);
  rg_test_choose (window, "1.ans", NULL);
  rg_save_document (window->shown, TRUE);
  rg_test_choose (window, "1.txt", "counted");
  g_assert_cmpstr (rg_test_get_file ("1.ans"), ==, "3*2\n**2\n");
  g_assert_cmpstr (rg_test_get_file ("1.txt"), ==, "3*2\n**2\n");

  g_assert_true (is_modified (window));
  save (window);
  g_assert_cmpstr (rg_test_get_file ("1.in"), ==, "2 3\n?*?\n**?\n");
}

static void
test_counted_field_does_not_settle_work (void)
{
  g_autoptr (RgTestWindow) window = rg_test_window_new ();

  rg_test_put (window->mines, rg_test_parse ("2 3\n?*?\n*??\n"));
  window->shown = window->mines;
  edit (window);
  rg_test_open (window, "other.in", "1 2\n?*\n");
  rg_test_reply (window, "Save Changes?*", RG_REPLY_SAVE);
  rg_test_choose (window, "1.ans", NULL);
  g_assert_true (is_modified (window));
}

static void
test_counted_field_is_help (void)
{
  g_autoptr (RgTestWindow) window = rg_test_window_new ();
  RgGameController *controller = rg_mines_session_get_controller (window->mines);

  rg_mines_session_set_rules (window->mines, &rg_game_levels[2], FALSE);
  rg_mines_session_deal (window->mines);
  rg_test_settle_window (window);
  rg_game_controller_play (controller, RG_MOVE_REVEAL, (RgPoint){ 3, 3 });
  g_assert_true (rg_game_controller_is_ranked (controller));

  rg_save_document (window->mines, TRUE);
  rg_test_choose (window, "1.ans", NULL);
  rg_test_reply (window, "This Format*", RG_REPLY_SAVE_ANYWAY);
  g_assert_false (rg_game_controller_is_ranked (controller));
}

static void
test_problem_set_gets_new_folder (void)
{
  g_autoptr (RgTestWindow) window = rg_test_window_new ();
  g_autoptr (GFile) home = rg_test_location (".");

  for (int max_side = 1; max_side <= 2; max_side++)
    {
      rg_export_problem_set (window->mines, &(RgProblemSet){ RG_KIND_FIELD, 2, max_side, 7 });
      rg_queue_respond (g_steal_pointer (&window->asking), &(RgResponse){ RG_REPLY_SAVE, home });
      rg_test_settle_window (window);
    }

  g_assert_true (
      g_str_has_prefix (rg_test_get_file ("mines-problems-7/01-every-number.in"), "1 1"));
  g_assert_true (
      g_str_has_prefix (rg_test_get_file ("mines-problems-7-2/01-every-number.in"), "2 2"));
  g_assert_cmpstr (window->news, ==, "Saved “mines-problems-7-2”");
}

int
main (int argc, char **argv)
{
  rg_test_model_init (&argc, &argv);

  g_test_add_func ("/saving/whole-file-needs-no-question", test_whole_file_needs_no_question);
  g_test_add_data_func ("/saving/text-left-out/two-patterns", GLIDER BLINKER, test_text_left_out);
  g_test_add_data_func ("/saving/text-left-out/notes",
                        "My notes on this one\n3 3\n###\n#.#\n###\nExpected: a single cell\n",
                        test_text_left_out);
  g_test_add_data_func ("/saving/text-left-out/after-fields", "2 2\n*.\n..\n0 0\nSample output\n",
                        test_text_left_out);
  g_test_add_func ("/saving/paste-takes-no-file", test_paste_takes_no_file);
  g_test_add_func ("/saving/save-waits-for-large-edit", test_save_waits_for_large_edit);
  g_test_add_func ("/saving/parent-is-work", test_parent_is_work);
  g_test_add_func ("/saving/parent-on-screen", test_parent_on_screen);
  g_test_add_func ("/saving/seed-is-no-work", test_seed_is_no_work);
  g_test_add_func ("/saving/undo-after-saving-a-later-step", test_undo_after_saving_a_later_step);
  g_test_add_func ("/saving/redo-after-saving-a-game", test_redo_after_saving_a_game);
  g_test_add_func ("/saving/save-waits-for-flip", test_save_waits_for_flip);
  g_test_add_func ("/saving/playing-is-no-work", test_playing_is_no_work);
  g_test_add_func ("/saving/name-fits-format", test_name_fits_format);
  g_test_add_func ("/saving/input-file-holds-no-answer", test_input_file_holds_no_answer);
  g_test_add_func ("/saving/caveat", test_caveat);
  g_test_add_func ("/saving/played-position-keeps-labels", test_played_position_keeps_labels);

  g_test_add_func ("/saving/counted-field-is-a-copy", test_counted_field_is_a_copy);
  g_test_add_func ("/saving/counted-field-does-not-settle-work",
                   test_counted_field_does_not_settle_work);
  g_test_add_func ("/saving/counted-field-is-help", test_counted_field_is_help);
  g_test_add_func ("/saving/problem-set-gets-new-folder", test_problem_set_gets_new_folder);
  return g_test_run ();
}
