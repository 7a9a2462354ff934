/* Find Seed and the run that it leaves, and growing a run forwards. */

#include "ui/automaton/rg-automaton-page-private.h"
#include "ui/rg-test-window.h"
#include "ui/widgets/rg-settings.h"

/* The contest's answer to its first sample. */
#define SEED_ROWS ".# ##"
#define SEED_TEXT ".#\n##\n"

static const RgFrame *
get_frame (void)
{
  return rg_playback_get_frame (RG_AUTOMATON_PAGE (rg_test_get_page ())->playback);
}

static void
wait_for_step (int step, int n_steps)
{
  g_autofree char *counter = g_strdup_printf ("%d / %d", step, n_steps);

  rg_wait_until (rg_test_find (counter) != NULL && get_frame ()->step == step);
  rg_test_settle ();
}

static int
count_flips (void)
{
  const RgRun *run = rg_item_get_run (rg_test_get_item ());
  int n_flips = 0;

  if (run != NULL)
    rg_run_get_flips (run, &n_flips);
  return n_flips;
}

static void
open_sample (void)
{
  gtk_widget_activate_action (GTK_WIDGET (rg_test_get_window ()), "win.open-example", "s",
                              "icpc-1.txt");
}

static void
find_seed (void)
{
  open_sample ();
  rg_test_click ("Find Seed");
  wait_for_step (0, 4);
}

static void
test_first_launch (void)
{
  g_assert_cmpstr (gtk_window_get_title (rg_test_get_front ()), ==, "Lace – Retrogrid");
  g_assert_true (gtk_widget_is_focus (GTK_WIDGET (rg_test_get_canvas ())));
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  rg_wait_for_text ("This lace grew from*");

  /* It runs back to the seed by itself, and stops. */
  rg_test_click ("Find Seed");
  rg_wait_for_text ("24 steps, 5 flips");
  g_assert_cmpint (get_frame ()->step, >, 0);
  wait_for_step (0, 24);
  rg_wait_for_text ("Play");
  rg_assert_rows (get_frame ()->cells, ".#.#. ##### ##### .###. ..#..");
  g_assert_cmpfloat (rg_canvas_get_viewport (rg_test_get_canvas ())->zoom, >, 20);
  g_assert_false (rg_document_is_modified (rg_test_get_document ()));

  rg_test_keys ("<Control>n");
  rg_wait_for_text ("No live cells*Parity*");
  g_assert_cmpstr (rg_item_get_rule (rg_test_get_item ()), ==, RG_PARITY_RULE_TEXT);
  g_assert_false (gtk_widget_is_sensitive (rg_test_find ("Find Seed")));

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  rg_test_click ("Browse Examples…");
  rg_test_click ("Heart");
  rg_wait_for_text ("Find Ancestor");
}

static void
test_stray_clicks (void)
{
  rg_test_click_cell (5, 7, GDK_BUTTON_PRIMARY);
  rg_test_click_cell (30, 20, GDK_BUTTON_PRIMARY);
  rg_test_click_cell (13, 42, GDK_BUTTON_PRIMARY);
  rg_test_click ("Find Seed");
  rg_test_click ("Allow 4 Flips a Step");
  rg_wait_for_text ("Not Proven Smallest");
}

static void
test_notes (void)
{
  rg_test_load ("a.rle", "#N <b>Name\n#O Author\n#C A & B\nx = 1, y = 1\no!");
  rg_wait_for_text ("<b>Name");
  rg_wait_for_text ("Author\nA & B");
}

static void
test_own_seed (void)
{
  rg_test_load ("pair.txt", "2 1\n##\n");
  rg_test_keys ("<Control>r");
  rg_wait_for_text ("Nothing smaller grows into it*");

  rg_test_keys ("<Control>n <Control>r");
  rg_wait_for_text ("The pattern is empty*");
}

static void
test_scrub (void)
{
  GtkWidget *scale = rg_test_find_type (NULL, GTK_TYPE_SCALE);
  double middle = gtk_widget_get_height (scale) / 2.0;

  find_seed ();
  rg_assert_rows (get_frame ()->cells, SEED_ROWS);

  rg_test_click ("Step Forward");
  wait_for_step (1, 4);
  rg_wait_for_text ("4 × 4, *");
  rg_test_keys ("period period");
  wait_for_step (3, 4);
  rg_test_click ("Step Back");
  wait_for_step (2, 4);
  rg_test_click ("Go to Step");
  rg_test_type ("1");
  rg_test_keys ("Return");
  wait_for_step (1, 4);
  rg_test_click ("First Step");
  wait_for_step (0, 4);
  rg_test_keys ("End");
  wait_for_step (4, 4);

  rg_test_point (scale, gtk_widget_get_width (scale) / 2.0, middle);
  rg_test_hold_button (GDK_BUTTON_PRIMARY, TRUE);
  wait_for_step (2, 4);
  rg_test_point (scale, 0, middle);
  rg_test_hold_button (GDK_BUTTON_PRIMARY, FALSE);
  wait_for_step (0, 4);
  rg_assert_rows (get_frame ()->cells, SEED_ROWS);

  rg_test_click ("Speed");
  rg_test_click ("60");
  rg_wait_for_text ("60/s");
  rg_test_keys ("p");
  wait_for_step (4, 4);
  g_assert_false (rg_document_is_modified (rg_test_get_document ()));
}

static void
test_flips_list (void)
{
  const RgFlip *flips;
  int n_flips = 0;

  find_seed ();
  flips = rg_run_get_flips (rg_item_get_run (rg_test_get_item ()), &n_flips);
  g_assert_cmpint (n_flips, >, 0);

  for (int i = 0; i < n_flips; i++)
    {
      g_autofree char *row =
          g_strdup_printf ("Step %d at (%d, %d)", flips[i].step, flips[i].x, flips[i].y);

      rg_test_click ("All Flips");
      rg_test_click (row);
      wait_for_step (flips[i].step, 4);
      g_assert_cmpint (rg_canvas_get_cursor (rg_test_get_canvas ()).x, ==, flips[i].x);
      g_assert_cmpint (rg_canvas_get_cursor (rg_test_get_canvas ()).y, ==, flips[i].y);
    }

  g_assert_false (gtk_widget_is_sensitive (rg_test_find ("Next Flip")));
  rg_test_click ("Previous Flip");
  wait_for_step (flips[0].step, 4);
  rg_wait_for_text ("Flip 1 of 2");
  rg_test_click ("What the Marks Mean");
  rg_wait_for_text ("The ringed cell changed by itself*");
  rg_test_keys ("Escape");
}

static void
test_copy_result (void)
{
  open_sample ();

  /* Without a result, it finds one first. */
  rg_test_keys ("<Control><Shift>c");
  rg_wait_until (
      gdk_clipboard_is_local (gtk_widget_get_clipboard (GTK_WIDGET (rg_test_get_window ()))));
  g_assert_cmpstr (rg_test_get_clipboard (), ==, SEED_TEXT);

  rg_test_set_clipboard ("something else");
  rg_test_click ("Copy");
  g_assert_cmpstr (rg_test_get_clipboard (), ==, SEED_TEXT);
}

static void
test_find_while_loading (void)
{
  rg_test_begin_slow_load ();
  rg_test_click ("Find Seed");
  g_assert_null (rg_item_get_run (rg_test_get_item ()));

  rg_test_end_slow_load ("3 3\n###\n###\n###\n");
  rg_wait_for_text ("1 × 1, 1 cell");
  rg_assert_rows (rg_item_get_cells (rg_test_get_item ()), "### ### ###");
}

static void
test_edit_generation (void)
{
  g_autoptr (RgItem) found = NULL;
  RgRect seed;

  find_seed ();
  found = rg_item_ref (rg_test_get_item ());
  seed = rg_grid_get_bounds (get_frame ()->cells);

  /* The generation on screen becomes the document. */
  rg_test_click_cell (seed.x, seed.y, GDK_BUTTON_PRIMARY);
  rg_assert_cells ("## ##", seed.x, seed.y);
  wait_for_step (0, 0);
  rg_wait_for_no_text ("All Flips");
  rg_wait_for_text ("Run dropped*");

  rg_test_keys ("<Control>z");
  g_assert_true (rg_test_get_item () == found);
  rg_wait_for_text ("2 × 2, 3 cells");
}

static void
test_make_problem (void)
{
  g_autofree char *problem = NULL;

  rg_test_keys ("<Control>n");
  rg_test_drag_cells (10, 10, 11, 10);
  rg_test_click ("Grow");
  rg_test_fill_row ("Steps", "3");
  rg_test_click ("Run Forwards");
  wait_for_step (3, 3);
  rg_wait_for_text ("3 steps, 0 flips");

  rg_test_click ("Step Back");
  wait_for_step (2, 3);
  rg_test_click ("Place a Flip");
  rg_test_click_cell (10, 11, GDK_BUTTON_PRIMARY);
  rg_wait_for_text ("*(10, 11)*Flip");

  rg_test_click ("Show Their Effect");
  rg_wait_until (get_frame ()->damage != NULL);
  rg_assert_rows (get_frame ()->damage, "#");
  rg_test_click ("Step Forward");
  wait_for_step (3, 3);
  rg_assert_rows (get_frame ()->damage, "### ### ###");

  /* The pupil gets the last generation alone. */
  rg_test_click ("Step Back");
  rg_test_click ("Copy Problem");
  problem = g_strdup (rg_test_get_clipboard ());
  rg_test_set_clipboard (problem);
  rg_test_keys ("<Control><Shift>v");
  rg_test_click ("Discard");
  rg_wait_until (rg_item_get_run (rg_test_get_item ()) == NULL);

  rg_test_click ("Reverse");
  rg_test_click ("Find Seed");
  rg_wait_for_text ("3 steps, 1 flip");
  rg_test_click ("All Flips");
  rg_test_click ("Step 2 at (3, 4)");
  rg_assert_rows (rg_run_get_start (rg_item_get_run (rg_test_get_item ())), "##");
}

static void
test_edit_flips (void)
{
  open_sample ();
  rg_test_click ("Grow");
  rg_test_click ("Random Flips");
  rg_test_click ("Run Forwards");
  rg_wait_for_text ("10 steps, 10 flips");

  rg_test_click ("Change the Flips");
  rg_test_click ("Remove This Step’s Flips");
  rg_wait_until (count_flips () == 9);
  rg_test_click ("Change the Flips");
  rg_test_click ("Remove All Flips");
  rg_wait_until (count_flips () == 0);

  /* A second click takes the flip away. */
  rg_test_click ("Place a Flip");
  rg_test_click_cell (2, 2, GDK_BUTTON_PRIMARY);
  rg_wait_for_text ("*(2, 2)*Flip");
  rg_test_keys ("space");
  rg_wait_until (count_flips () == 0);

  rg_test_click ("Change the Flips");
  rg_test_click ("Flip Random Cells at Every Step");
  rg_wait_until (count_flips () == 10);

  rg_test_click ("Step Forward");
  rg_wait_for_text ("11 steps, 11 flips");
}

static void
test_play_past_end (void)
{
  g_autoptr (RgItem) start = rg_item_ref (rg_test_get_item ());

  g_settings_set_double (rg_settings_get (), "speed", 60);
  rg_test_click ("Play");
  rg_wait_until (get_frame ()->step >= 5);
  rg_test_keys ("Escape");
  rg_wait_for_text ("Play");

  rg_test_keys ("<Control>z");
  g_assert_true (rg_test_get_item () == start);
}

static void
test_explain (void)
{
  rg_test_load ("problem.in", "5 4\n#....\n..###\n..###\n..###\n");
  rg_test_click ("Explain");
  rg_wait_for_text ("Row 0 and column 0 fail*");
  rg_test_point_at_cell (3, 2);
  rg_wait_for_text ("Live cells among the nine: 1.*");

  rg_test_click ("Next");
  rg_wait_for_text ("Undo the Flip");
  rg_test_click ("Next");
  rg_wait_for_text ("1 × 1, 1 cell*");
  rg_test_click ("Next");
  rg_wait_for_text ("Only one cell is left*");
  g_assert_true (rg_test_has_rows ("#.... ..### ..### ..###"));
}

static void
test_check_answer (void)
{
  rg_test_load ("problem.in", "2 3\n*??\n??*\n");
  rg_test_set_clipboard ("*21\n13*\n");
  rg_test_keys ("<Control>k");
  rg_test_click ("Paste");
  rg_wait_for_text ("1 cell is wrong.");
  rg_test_click ("Next");
  rg_wait_for_text ("(1, 1)*“2”, not “3”.");

  rg_test_set_clipboard ("*21\n12*\n");
  rg_test_keys ("<Control>v");
  rg_wait_for_text ("Right Answer");
  rg_test_keys ("Escape");
  rg_wait_for_no_text ("Right Answer");
  g_assert_false (rg_document_is_modified (rg_test_get_document ()));

  /* A game's mines are not given away. */
  rg_test_keys ("<Control>2 <Control>k");
  rg_wait_for_text ("To check an answer*");
}

int
main (int argc, char **argv)
{
  rg_test_ui_init (&argc, &argv, FALSE);
  rg_test_ui_add ("/timeline/first-launch", test_first_launch);
  rg_test_ui_add ("/timeline/stray-clicks", test_stray_clicks);
  rg_test_ui_add ("/timeline/notes", test_notes);
  rg_test_ui_add ("/timeline/own-seed", test_own_seed);
  rg_test_ui_add ("/timeline/scrub", test_scrub);
  rg_test_ui_add ("/timeline/flips-list", test_flips_list);
  rg_test_ui_add ("/timeline/copy-result", test_copy_result);
  rg_test_ui_add ("/timeline/find-while-loading", test_find_while_loading);
  rg_test_ui_add ("/timeline/edit-generation", test_edit_generation);
  rg_test_ui_add ("/timeline/make-problem", test_make_problem);
  rg_test_ui_add ("/timeline/edit-flips", test_edit_flips);
  rg_test_ui_add ("/timeline/play-past-end", test_play_past_end);
  rg_test_ui_add ("/timeline/explain", test_explain);
  rg_test_ui_add ("/timeline/check-answer", test_check_answer);
  return rg_test_ui_run ();
}
