/* The Minesweeper tab: Play, Analyze, Auto-Play and Review. */

#include "mines/game/rg-figures.h"
#include "ui/mines/rg-mines-page-private.h"
#include "ui/rg-test-window.h"
#include "ui/widgets/rg-settings.h"

static const RgGame *
get_game (void)
{
  return rg_item_get_game (rg_test_get_item ());
}

static gboolean
is_open (int x, int y)
{
  return rg_grid_get (rg_game_get_open (get_game ()), x, y);
}

/* The same beginner's game every time. */
static void
start_game (void)
{
  rg_test_keys ("<Alt>2");
  rg_test_click ("Play");
  rg_wait_for_text ("9 × 9, 10 mines*");
  rg_test_deal (&(RgGameRules){ 9, 9, 10, RG_FIRST_CLICK_OPENING }, 1);
  rg_test_click_cell (4, 4, GDK_BUTTON_PRIMARY);
}

static void
play_field (const char *text)
{
  rg_test_load ("field.txt", text);
  rg_test_keys ("<Control>2");
  rg_wait_for_text ("New Game");
}

static void
clear_field (void)
{
  for (int y = 0; y < 9; y++)
    for (int x = 0; x < 9; x++)
      if (!is_open (x, y) && !rg_grid_get (rg_game_get_mines (get_game ()), x, y))
        rg_test_click_cell (x, y, GDK_BUTTON_PRIMARY);
}

static void
test_whole_game (void)
{
  start_game ();
  clear_field ();
  rg_wait_for_text ("New Record: *");
  g_assert_false (rg_document_is_modified (rg_test_get_document ()));

  rg_test_keys ("<Control>z");
  rg_wait_for_no_text ("New Record: *");
  rg_test_keys ("<Control><Shift>z");
  rg_wait_for_text ("Not counted*you used Undo*");

  rg_test_click ("Play Again");
  rg_wait_for_text ("*Your record is 0:*");
  g_assert_null (rg_game_get_mines (get_game ()));
}

/* Where the board is in the window, and how large. */
static graphene_rect_t
locate_board (void)
{
  const RgViewport *viewport = rg_canvas_get_viewport (rg_test_get_canvas ());
  graphene_rect_t canvas;

  rg_test_settle ();
  g_assert_true (gtk_widget_compute_bounds (GTK_WIDGET (rg_test_get_canvas ()),
                                            GTK_WIDGET (rg_test_get_window ()), &canvas));
  return GRAPHENE_RECT_INIT (canvas.origin.x + rg_viewport_get_pixel_x (viewport, 0),
                             canvas.origin.y + rg_viewport_get_pixel_y (viewport, 0),
                             viewport->zoom, canvas.size.height);
}

static void
assert_still (const graphene_rect_t *place, const char *once_shown)
{
  graphene_rect_t now;

  rg_wait_for_text (once_shown);
  now = locate_board ();
  g_assert_cmpmem (&now, sizeof now, place, sizeof *place);
}

static void
check_board_is_still (void)
{
  graphene_rect_t place = locate_board ();

  g_assert_null (rg_test_find ("Details"));
  rg_test_keys ("<Control>h");
  assert_still (&place, "Close the Proof");
  rg_test_keys ("p");
  assert_still (&place, "Paused");
  rg_test_keys ("p");
  rg_document_report (rg_test_get_document (), RG_REPORT_ERROR, "A fault");
  assert_still (&place, "A fault");
  rg_test_click ("Dismiss");
  rg_wait_for_no_text ("A fault");

  clear_field ();
  assert_still (&place, "Cleared in *");
  rg_test_click ("Review");
  assert_still (&place, "Play from Here");
  rg_test_keys ("F5");
  rg_test_click_cell (4, 4, GDK_BUTTON_PRIMARY);
  for (int i = 0; !rg_game_is_over (get_game ()); i++)
    if (rg_grid_get (rg_game_get_mines (get_game ()), i % 9, i / 9))
      rg_test_click_cell (i % 9, i / 9, GDK_BUTTON_PRIMARY);
  assert_still (&place, "A Mine Went Off*");
  rg_test_keys ("F2");
  assert_still (&place, "Click a cell*");
}

static void
test_still_board (void)
{
  start_game ();
  g_assert_cmpfloat (rg_canvas_get_viewport (rg_test_get_canvas ())->zoom, >, 44);
  check_board_is_still ();
}

/* XTest has no fingers, so this does what the canvas's drag gesture would. */
static void
slide_finger (double dx)
{
  g_autoptr (GListModel) list = gtk_widget_observe_controllers (GTK_WIDGET (rg_test_get_canvas ()));

  for (guint i = 0; i < g_list_model_get_n_items (list); i++)
    {
      g_autoptr (GObject) gesture = g_list_model_get_item (list, i);

      if (!GTK_IS_GESTURE_DRAG (gesture))
        continue;

      g_signal_emit_by_name (gesture, "drag-begin", 0.0, 0.0);
      g_signal_emit_by_name (gesture, "drag-update", dx, 0.0);
      g_signal_emit_by_name (gesture, "drag-end", dx, 0.0);
    }
}

static void
test_narrow (void)
{
  double left;

  start_game ();
  rg_test_resize (370, 740);
  rg_wait_for_text ("Mode");
  check_board_is_still ();

  rg_test_click ("Choose a Level");
  rg_test_click ("Expert");
  rg_wait_for_text ("30 × 16, 99 mines*");
  g_assert_cmpfloat (rg_canvas_get_viewport (rg_test_get_canvas ())->zoom, ==, 32);

  left = rg_canvas_get_viewport (rg_test_get_canvas ())->x;
  slide_finger (64);
  g_assert_cmpfloat_with_epsilon (rg_canvas_get_viewport (rg_test_get_canvas ())->x, left - 2,
                                  0.01);
  g_assert_cmpint (rg_game_get_status (get_game ()), ==, RG_GAME_READY);
  slide_finger (3);
  g_assert_cmpint (rg_game_get_status (get_game ()), ==, RG_GAME_PLAYING);
}

/* The longest names of a level and a mode, and a long legend. */
static void
test_crowded (void)
{
  int width = 0;

  g_settings_set_boolean (rg_settings_get (), "question-marks", TRUE);
  rg_test_keys ("<Alt>2");
  rg_test_deal (&(RgGameRules){ 16, 16, 40, RG_FIRST_CLICK_OPENING }, 1);
  rg_test_keys ("<Control>3");
  rg_test_click_cell (15, 15, GDK_BUTTON_SECONDARY);
  rg_test_click_cell (15, 15, GDK_BUTTON_SECONDARY);
  rg_test_click_cell (4, 4, GDK_BUTTON_PRIMARY);
  rg_wait_for_text ("*All others: *");
  rg_test_keys ("<Control>h");
  rg_wait_for_no_text ("*All others: *");

  gtk_widget_measure (GTK_WIDGET (rg_test_get_page ()), GTK_ORIENTATION_HORIZONTAL, -1, &width,
                      NULL, NULL, NULL);
  g_assert_cmpint (width, <=, 360);
}

static void
test_hint_spares_cursor (void)
{
  play_field ("1 7\n?*???*?\n");
  rg_test_keys ("space Right Right space <Control>h");
  rg_wait_for_text ("Step 1 of 2: Forced Mine");
  rg_wait_for_text ("Mine to flag");
  g_assert_cmpint (rg_canvas_get_cursor (rg_test_get_canvas ()).x, ==, 2);

  rg_test_click ("Next Step");
  rg_wait_for_text ("Step 2 of 2: *");
  rg_test_keys ("space");
  g_assert_true (is_open (3, 0));

  /* The click that chooses a cell does not open it. */
  rg_test_keys ("<Control>3");
  rg_test_click ("Why?");
  rg_test_click_cell (1, 0, GDK_BUTTON_PRIMARY);
  rg_wait_for_text ("Forced Mine");
  rg_test_keys ("question Return");
  rg_wait_for_text ("Forced Mine");
  g_assert_false (is_open (1, 0));
}

static void
test_keys_under_pointer (void)
{
  play_field ("1 6\n?*???*\n");
  rg_test_point_at_cell (1, 0);
  rg_test_keys ("f");
  g_assert_true (rg_grid_get (rg_game_get_flags (get_game ()), 1, 0));
  rg_test_point_at_cell (2, 0);
  rg_test_keys ("space");
  g_assert_true (is_open (2, 0));
}

static void
test_preferences (void)
{
  play_field ("3 4\n*???\n????\n???*\n");
  rg_test_keys ("<Control>comma");
  rg_test_click ("Question Marks");
  rg_test_click ("Click a Number to Open Around It");
  rg_test_keys ("Escape");
  rg_wait_until (RG_IS_WINDOW (rg_test_get_front ()));

  rg_test_click_cell (0, 0, GDK_BUTTON_SECONDARY);
  rg_test_click_cell (1, 1, GDK_BUTTON_PRIMARY);
  rg_test_click_cell (1, 1, GDK_BUTTON_PRIMARY);
  g_assert_false (is_open (1, 0));
  rg_test_click_cell (0, 0, GDK_BUTTON_SECONDARY);
  rg_wait_for_text ("Question mark");

  rg_test_keys ("f f");
  rg_test_click_cell (1, 1, GDK_BUTTON_MIDDLE);
  g_assert_true (is_open (1, 0));
}

static void
test_pressed_cells (void)
{
  guint32 covered;

  play_field ("3 4\n*???\n????\n???*\n");
  rg_test_click_cell (1, 1, GDK_BUTTON_PRIMARY);
  covered = rg_test_get_cell_pixel (1, 0);
  rg_test_hold_button (GDK_BUTTON_MIDDLE, TRUE);
  rg_wait_until (rg_test_get_cell_pixel (1, 0) != covered);
  rg_test_hold_button (GDK_BUTTON_MIDDLE, FALSE);
  rg_wait_until (rg_test_get_cell_pixel (1, 0) == covered);
}

/* The right button flags, stays down, and makes a chord with the left. */
static void
test_one_and_a_half_click (void)
{
  RgClicks clicks;

  play_field ("3 4\n*???\n????\n???*\n");
  rg_test_click_cell (1, 1, GDK_BUTTON_PRIMARY);
  rg_test_point_at_cell (0, 0);
  rg_test_hold_button (GDK_BUTTON_SECONDARY, TRUE);
  rg_test_click_cell (1, 1, GDK_BUTTON_PRIMARY);
  rg_test_hold_button (GDK_BUTTON_SECONDARY, FALSE);
  rg_wait_until (is_open (1, 0));

  clicks = rg_figures_measure (get_game ()).clicks;
  g_assert_cmpmem (&clicks, sizeof clicks, (&(RgClicks){ 1, 1, 1 }), sizeof clicks);
}

static void
test_mode_comes_back (void)
{
  static const char *const keys[] = { [RG_MODE_EDIT] = "<Control>1", "<Control>2", "<Control>3" };

  rg_test_keys ("<Alt>2");
  rg_wait_for_text ("Mines Turn into Numbers");
  for (int mode = RG_MODE_ANALYZE; mode >= 0; mode--)
    {
      guint n_windows = rg_test_count_windows ();

      rg_test_keys (keys[mode]);
      rg_test_keys ("<Control><Shift>n");
      rg_wait_until (rg_test_count_windows () > n_windows);
      rg_test_keys ("<Alt>2");
      g_assert_cmpint (rg_mines_session_get_mode (RG_MINES_SESSION (rg_test_get_session ())), ==,
                       mode);
      g_assert_cmpint (gtk_widget_is_sensitive (rg_test_find ("Sidebar")), ==,
                       mode != RG_MODE_PLAY);
    }
}

static void
test_new_position (void)
{
  start_game ();
  rg_test_click ("More Ways to Start");
  rg_test_click ("New Position");
  rg_test_click ("Discard");
  rg_wait_for_text ("Find Mines");

  /* The size applies at once, and what was cut off comes back. */
  rg_test_point_at_cell (8, 0);
  rg_test_keys ("space");
  rg_test_fill_row ("Width", "4");
  rg_wait_for_text ("4 × 9, 10 mines*");
  rg_test_fill_row ("Width", "12");
  g_assert_cmpint (rg_position_get (rg_item_get_position (rg_test_get_item ()), 8, 0), ==, 0);
}

static void
test_chords (void)
{
  play_field ("3 4\n*???\n????\n???*\n");
  rg_test_click_cell (1, 1, GDK_BUTTON_PRIMARY);
  rg_test_click_cell (0, 0, GDK_BUTTON_SECONDARY);

  for (int way = 0; way < 3; way++)
    {
      g_assert_false (is_open (1, 0));
      rg_test_point_at_cell (1, 1);
      if (way == 2)
        rg_test_hold_button (GDK_BUTTON_SECONDARY, TRUE);
      rg_test_click_button (way == 1 ? GDK_BUTTON_MIDDLE : GDK_BUTTON_PRIMARY);
      if (way == 2)
        rg_test_hold_button (GDK_BUTTON_SECONDARY, FALSE);

      g_assert_true (is_open (1, 0));
      rg_test_keys ("<Control>z");
    }
}

static void
test_keyboard (void)
{
  play_field ("1 5\n*???*\n");
  rg_test_keys ("f Right space p");
  rg_wait_for_text ("Paused");
  rg_test_keys ("p");
  rg_wait_for_no_text ("Paused");
  g_assert_cmpint (rg_game_get_mines_left (get_game ()), ==, 1);

  rg_test_keys ("Return");
  rg_wait_for_text ("Cleared in *");
  rg_test_keys ("F5");
  g_assert_cmpint (rg_game_get_status (get_game ()), ==, RG_GAME_READY);
}

static void
test_new_game (void)
{
  start_game ();
  rg_test_keys ("F2");
  g_assert_cmpint (rg_game_get_status (get_game ()), ==, RG_GAME_READY);

  rg_test_click ("Choose a Level");
  rg_test_click ("Expert");
  rg_wait_for_text ("30 × 16, 99 mines*");
  g_assert_cmpfloat (rg_canvas_get_viewport (rg_test_get_canvas ())->zoom, >=, 20);
  g_assert_cmpuint (rg_test_count_windows (), ==, 1);

  /* An unsaved field keeps its window. */
  rg_test_keys ("<Control>1");
  rg_test_click_cell (1, 1, GDK_BUTTON_PRIMARY);
  rg_test_keys ("<Control>2 <Control>n");
  rg_wait_for_text ("Save Changes?");
  rg_test_click ("New Window");
  rg_wait_until (rg_test_count_windows () == 2);
  rg_wait_for_text ("30 × 16, 99 mines*");
}

static void
test_paste (void)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (rg_test_get_window ()));

  start_game ();
  gdk_clipboard_set_text (clipboard, "3x1x1\nH1H\n");
  rg_test_keys ("<Control>v");
  rg_test_click ("Discard");
  rg_wait_for_text ("Find Mines");
  rg_test_keys ("<Control>z");
  rg_wait_for_text ("Paused");

  /* Copied mines go to the field, and not to the other tab. */
  gdk_clipboard_set_content (clipboard, NULL);
  rg_test_keys ("<Control>1");
  rg_test_click ("Show");
  rg_wait_for_text ("Scatter Mines");
  rg_test_keys ("<Control>a <Control>c");
  rg_wait_until (gdk_clipboard_get_content (clipboard) != NULL);
  rg_test_keys ("<Control>2 <Control>v");
  rg_wait_for_text ("Place");
  rg_wait_for_text ("Scatter Mines");
}

static void
test_wrong_flag (void)
{
  g_settings_set_boolean (rg_settings_get (), "check-flags", TRUE);
  play_field ("1 6\n?*???*\n");
  rg_test_click_cell (0, 0, GDK_BUTTON_PRIMARY);
  rg_test_click_cell (2, 0, GDK_BUTTON_PRIMARY);
  rg_test_click_cell (3, 0, GDK_BUTTON_SECONDARY);
  rg_wait_for_text ("Wrong Flag");
  rg_test_click_cell (3, 0, GDK_BUTTON_SECONDARY);
  rg_wait_for_no_text ("Wrong Flag");
}

static void
test_analyze (void)
{
  rg_test_load ("toss.mine", "4x1x1\nHHHH\n");
  rg_test_point_at_cell (0, 0);
  rg_wait_for_text ("*25.0% chance of a mine*");

  rg_test_keys ("c 1 <Control>h");
  rg_wait_for_text ("Mine Counting");
  rg_test_click ("Find Mines");
  rg_wait_for_text ("*The 2 dashed cells*");

  rg_test_keys ("2");
  rg_wait_for_text ("Impossible Position");
  rg_test_keys ("Left h 1 <Control><Shift>c");
  rg_wait_for_text ("No other layout fits*");
  rg_wait_for_text ("Copied the numbers");
  g_assert_cmpstr (rg_test_get_clipboard (), ==, "01*1\n");

  rg_test_keys ("<Control>s");
  rg_wait_until (g_str_equal (rg_test_read_file ("toss.mine"), "4x1x1\nH1H1\n"));
  rg_test_click ("Find Mines");
  rg_test_click ("Use This Layout");
  rg_wait_for_text ("Scatter Mines");
}

static void
test_best_guess (void)
{
  gtk_widget_activate_action (GTK_WIDGET (rg_test_get_window ()), "win.open-example", "s",
                              "best-guess.mine");
  rg_wait_for_text ("*the best guess is not the safest one.");
  rg_test_keys ("<Control>g");
  rg_wait_for_text ("You Must Guess");
  rg_test_click ("Hint");
  rg_wait_for_text ("A: *chance of a mine. Not the safest, but it wins most often*B: *C: *");
}

static void
test_auto_play (void)
{
  g_settings_set_int (rg_settings_get (), "watch-speed", 250);
  start_game ();
  rg_test_click ("Auto-Play");
  rg_wait_until (rg_game_is_over (get_game ()));
  g_assert_true (rg_game_had_help (get_game ()));

  rg_test_click ("Statistics");
  rg_wait_for_text ("Win a game without help*");
  rg_test_click ("Games");
  rg_test_click ("*not counted*");
  rg_wait_for_text ("Play from Here");
}

static void
test_review (void)
{
  play_field ("1 6\n?*???*\n");
  rg_test_click_cell (0, 0, GDK_BUTTON_PRIMARY);
  rg_test_click_cell (2, 0, GDK_BUTTON_PRIMARY);
  rg_test_click_cell (5, 0, GDK_BUTTON_PRIMARY);
  rg_wait_for_text ("A Mine Went Off at *");

  rg_test_click ("Review");
  rg_wait_for_text ("Ringed move: 50.0% chance of a mine*The loss was a mistake.");
  rg_test_keys ("<Control>3");
  rg_wait_for_text ("After 2 moves*");
  g_assert_true (gtk_list_box_row_is_selected (GTK_LIST_BOX_ROW (
      gtk_widget_get_ancestor (rg_test_find ("After 2 moves*"), GTK_TYPE_LIST_BOX_ROW))));
  rg_test_click ("Previous Guess");
  rg_wait_for_text ("1 / 3");

  rg_test_click ("Play from Here");
  rg_wait_for_no_text ("1 / 3");
  g_assert_cmpuint (rg_game_get_n_moves (get_game ()), ==, 1);
}

static void
test_best_times (void)
{
  g_settings_set_value (
      rg_settings_get (), "best-times",
      g_variant_new_parsed ("@a(iiibxx) [(9, 9, 10, false, 12340, 0), (9, 9, 10, true, 5, 0)]"));
  rg_test_keys ("<Control><Shift>n");
  rg_wait_until (rg_test_count_windows () == 2);
  start_game ();
  rg_wait_for_text ("Your record is 0:12.34.");

  g_assert_true (
      gtk_widget_activate_action (GTK_WIDGET (rg_test_get_page ()), "mines.best-times", NULL));
  rg_wait_for_text ("0:12.34");
  rg_test_click ("Reset This Level");
  rg_test_click ("Reset");
  rg_wait_for_text ("Beginner, No Guessing");
  rg_wait_for_no_text ("0:12.34");
  rg_test_keys ("Escape");
}

/* Without a window manager, no window ever loses the focus by itself. */
static gboolean
pauses_in_backdrop (void)
{
  GtkWidget *window = GTK_WIDGET (rg_test_get_window ());

  gtk_widget_unset_state_flags (window, GTK_STATE_FLAG_BACKDROP);
  gtk_widget_set_state_flags (window, GTK_STATE_FLAG_BACKDROP, FALSE);
  gtk_widget_unset_state_flags (window, GTK_STATE_FLAG_BACKDROP);
  return rg_test_find ("Paused") != NULL;
}

static void
test_backdrop (void)
{
  start_game ();
  g_assert_true (pauses_in_backdrop ());

  gtk_widget_activate_action (GTK_WIDGET (rg_test_get_page ()), "mines.auto-play", NULL);
  g_assert_false (pauses_in_backdrop ());
  rg_test_keys ("Escape <Control>3");
  g_assert_false (pauses_in_backdrop ());
}

/* Nor is one minimized, so the test sets the property by which a window manager says so. */
static void
test_minimized (void)
{
  start_game ();
  rg_test_keys ("<Control>h <Control>3");
  rg_test_set_minimized (TRUE);
  rg_wait_for_text ("Paused");
  rg_test_set_minimized (FALSE);
}

/* The button stands in for a finger. */
static void
test_long_press (void)
{
  play_field ("1 3\n*??\n");
  rg_test_point_at_cell (2, 0);
  for (int n_flags = 1; n_flags >= 0; n_flags--)
    {
      rg_test_hold_button (GDK_BUTTON_PRIMARY, TRUE);
      g_signal_emit_by_name (rg_test_get_canvas (), "long-press", &(RgPointer){ { 2, 0 } });
      rg_test_hold_button (GDK_BUTTON_PRIMARY, FALSE);
      g_assert_cmpint (rg_grid_get_population (rg_game_get_flags (get_game ())), ==, n_flags);
      g_assert_false (is_open (2, 0));
    }
}

static void
test_tiny_field (void)
{
  rg_test_load ("field.txt", "1 2\n??\n");
  rg_test_click ("Scatter Mines");
  rg_wait_for_text ("2 × 1, 1 mine*");
}

int
main (int argc, char **argv)
{
  rg_test_ui_init (&argc, &argv, FALSE);
  rg_test_ui_add ("/mines/whole-game", test_whole_game);
  rg_test_ui_add ("/mines/still-board", test_still_board);
  rg_test_ui_add ("/mines/narrow", test_narrow);
  rg_test_ui_add ("/mines/crowded", test_crowded);
  rg_test_ui_add ("/mines/hint-spares-cursor", test_hint_spares_cursor);
  rg_test_ui_add ("/mines/keys-under-pointer", test_keys_under_pointer);
  rg_test_ui_add ("/mines/preferences", test_preferences);
  rg_test_ui_add ("/mines/pressed-cells", test_pressed_cells);
  rg_test_ui_add ("/mines/one-and-a-half-click", test_one_and_a_half_click);
  rg_test_ui_add ("/mines/mode-comes-back", test_mode_comes_back);
  rg_test_ui_add ("/mines/new-position", test_new_position);
  rg_test_ui_add ("/mines/minimized", test_minimized);
  rg_test_ui_add ("/mines/chords", test_chords);
  rg_test_ui_add ("/mines/keyboard", test_keyboard);
  rg_test_ui_add ("/mines/new-game", test_new_game);
  rg_test_ui_add ("/mines/paste", test_paste);
  rg_test_ui_add ("/mines/wrong-flag", test_wrong_flag);
  rg_test_ui_add ("/mines/analyze", test_analyze);
  rg_test_ui_add ("/mines/best-guess", test_best_guess);
  rg_test_ui_add ("/mines/auto-play", test_auto_play);
  rg_test_ui_add ("/mines/review", test_review);
  rg_test_ui_add ("/mines/best-times", test_best_times);
  rg_test_ui_add ("/mines/backdrop", test_backdrop);
  rg_test_ui_add ("/mines/long-press", test_long_press);
  rg_test_ui_add ("/mines/tiny-field", test_tiny_field);
  return rg_test_ui_run ();
}
