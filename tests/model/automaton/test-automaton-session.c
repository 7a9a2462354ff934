#include "model/automaton/rg-explainer.h"
#include "model/rg-test-model.h"

#define SAMPLE_3 "#.... ..### ..### ..###"
#define LIFE "B3/S23"

typedef struct
{
  RgDocument *document;
  RgPlayback *playback;
  RgRunEditor *run_editor;
  RgPlaybackClock *clock;
  RgReverseSearch *search;
  RgTestWindow *window;
} Rig;

static Rig *
rig_new (const char *rows, const char *rule)
{
  RgTestWindow *window = rg_test_window_new ();
  Rig rig = { rg_session_get_document (window->automaton),
              rg_automaton_session_get_playback (window->automaton),
              rg_automaton_session_get_run_editor (window->automaton),
              rg_automaton_session_get_clock (window->automaton),
              rg_automaton_session_get_search (window->automaton),
              window };

  rg_test_put (window->automaton, rg_test_pattern_file (rows, rule));
  g_object_set (window->automaton, "speed", 500.0, NULL);
  return g_memdup2 (&rig, sizeof rig);
}

static void
rig_free (Rig *rig)
{
  rg_test_window_free (rig->window);
  g_free (rig);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Rig, rig_free)

static const RgFrame *
settle (Rig *rig)
{
  rg_test_settle_window (rig->window);
  return rg_playback_get_frame (rig->playback);
}

static const RgRun *
get_run (Rig *rig)
{
  settle (rig);
  return rg_item_get_run (rg_document_get_item (rig->document));
}

static void
test_find_and_replay (void)
{
  g_autoptr (Rig) rig = rig_new (SAMPLE_3, NULL);

  rg_reverse_search_find (rig->search, 1);
  rg_assert_rows (settle (rig)->cells, "#");
  g_assert_nonnull (rg_reverse_search_get_result (rig->search));
  g_assert_false (rg_document_is_modified (rig->document));

  rg_automaton_session_toggle_play (rig->window->automaton);
  rg_test_run_until (!rg_playback_clock_is_playing (rig->clock));
  rg_assert_rows (settle (rig)->cells, SAMPLE_3);
  g_assert_cmpint (rg_playback_get_n_steps (rig->playback), ==, 1);

  rg_document_move (rig->document, -1);
  g_assert_null (get_run (rig));
}

static void
test_edit_drops_search (void)
{
  g_autoptr (Rig) rig = rig_new (SAMPLE_3, NULL);

  rg_reverse_search_find (rig->search, 1);
  rg_test_toggle (rig->document, 1, 0, (RgChange){ 0 });
  g_assert_false (rg_job_is_running (rg_reverse_search_get_job (rig->search)));
  g_assert_null (get_run (rig));
}

static void
test_make_and_solve_a_problem (void)
{
  g_autoptr (Rig) rig = rig_new ("##. #.#", NULL);
  g_autoptr (RgRun) made = NULL;
  const RgRun *found;

  rg_run_editor_grow (rig->run_editor, 30, TRUE, (RgChange){ 0 });
  made = rg_run_ref (get_run (rig));
  g_assert_cmpint (settle (rig)->step, ==, 30);
  g_assert_null (rg_reverse_search_get_result (rig->search));

  rg_reverse_search_find (rig->search, 1);
  found = get_run (rig);
  g_assert_true (found != made);
  g_assert_true (rg_grid_equal (rg_run_get_start (found), rg_run_get_start (made)));
  for (int step = 1; step <= 30; step++)
    g_assert_cmpmem (rg_run_get_step (found, step).flips, sizeof (RgFlip),
                     rg_run_get_step (made, step).flips, sizeof (RgFlip));
}

static void
test_several_flips (void)
{
  g_autoptr (Rig) rig = rig_new ("##.# #.#. .### #..#", NULL);
  g_autoptr (RgGrid) problem = NULL;

  g_object_set (rig->window->automaton, "max-flips", 3, NULL);
  rg_run_editor_grow (rig->run_editor, 20, FALSE, (RgChange){ 0 });
  for (int i = 0; i < 4; i++)
    rg_run_editor_toggle_flip (rig->run_editor, (RgPoint){ 4 * i, -i });
  g_assert_cmpint (rg_run_get_step (get_run (rig), 20).n_flips, ==, 3);
  problem = rg_grid_ref (rg_test_cells (rig->document));

  g_object_set (rig->window->automaton, "max-flips", 1, NULL);
  rg_automaton_session_search (rig->window->automaton, RG_SEARCH_FIND);
  g_assert_cmpint (rg_run_get_n_steps (get_run (rig)), ==, 0);
  g_assert_cmpint (rg_reverse_search_get_report (rig->search)->better_max_flips, ==, 3);

  rg_automaton_session_search (rig->window->automaton, RG_SEARCH_MORE_FLIPS);
  g_assert_cmpint (rg_run_get_n_steps (get_run (rig)), >=, 20);
  g_assert_cmpint (rg_reverse_search_get_finding (rig->search), ==, RG_FINDING_SEED_UNPROVEN);
  g_assert_true (rg_grid_equal (rg_test_cells (rig->document), problem));
}

static void
assert_stage (Rig *rig,
              RgExplainer *explainer,
              int direction,
              const char *heading,
              const char *rows)
{
  g_autofree char *shown = NULL;

  rg_explainer_turn (explainer, direction);
  settle (rig);
  rg_test_run_until (rg_explainer_get_explanation (explainer) != NULL);
  shown = rg_explainer_dup_heading (explainer);
  g_assert_cmpstr (shown, ==, heading);
  rg_assert_rows (rg_explainer_get_cells (explainer), rows);
}

static void
test_explain (void)
{
  g_autoptr (Rig) rig = rig_new (SAMPLE_3, NULL);
  g_autoptr (RgExplainer) explainer = rg_explainer_new (rig->window->automaton);

  rg_explainer_set_active (explainer, TRUE);
  assert_stage (rig, explainer, -1, "Check the Lines", SAMPLE_3);
  assert_stage (rig, explainer, 1, "Undo the Flip", "### ### ###");
  assert_stage (rig, explainer, 1, "Take the Step Back", "#");
  g_assert_null (get_run (rig));

  /* To go on, it has the seed found. */
  assert_stage (rig, explainer, 1, "The Search Stops Here", "#");
  g_assert_false (rg_explainer_can_turn (explainer, 1));
  assert_stage (rig, explainer, -1, "Step 1: Check the Lines", SAMPLE_3);
  assert_stage (rig, explainer, 1, "Step 1: Undo the Flip", "### ### ###");

  rg_test_toggle (rig->document, 0, 0, (RgChange){ 0 });
  assert_stage (rig, explainer, -1, "Check the Lines", "### ### ###");
  assert_stage (rig, explainer, 1, "Take the Step Back", "#");

  rg_explainer_set_active (explainer, FALSE);
  g_assert_null (rg_explainer_get_cells (explainer));
}

static void
test_flips_and_damage (void)
{
  g_autoptr (Rig) rig = rig_new ("#", NULL);

  /* Without waiting in between, as quick clicks would. */
  rg_run_editor_toggle_flip (rig->run_editor, (RgPoint){ 0, 0 });
  rg_run_editor_grow (rig->run_editor, 1, FALSE, (RgChange){ 0 });
  rg_playback_set_show_damage (rig->playback, TRUE);
  rg_assert_rows (settle (rig)->damage, "### ### ###");

  rg_automaton_session_go_to (rig->window->automaton, 1);
  rg_assert_rows (settle (rig)->cells, "### #.# ###");
  rg_assert_rows (settle (rig)->damage, "#");

  rg_run_editor_toggle_flip (rig->run_editor, (RgPoint){ 0, 0 });
  g_assert_null (settle (rig)->damage);
  g_assert_cmpint (settle (rig)->step, ==, 1);
  rg_assert_rows (rg_test_cells (rig->document), "#.#.# ..... #.#.# ..... #.#.#");
}

static void
test_play_grows_as_one_change (void)
{
  g_autoptr (Rig) rig = rig_new (".#. ..# ###", LIFE);

  rg_automaton_session_toggle_play (rig->window->automaton);
  rg_test_run_until (rg_playback_get_n_steps (rig->playback) >= 40);
  rg_playback_clock_pause (rig->clock);
  settle (rig);

  rg_automaton_session_go_to (rig->window->automaton, 40);
  g_assert_true (
      rg_rect_equal (rg_grid_get_bounds (settle (rig)->cells), (RgRect){ 10, 10, 3, 3 }));

  rg_document_move (rig->document, -1);
  g_assert_null (get_run (rig));
}

static void
test_growth_stops_at_the_limit (void)
{
  g_autoptr (Rig) rig = rig_new ("#", NULL);

  rg_test_toggle (rig->document, RG_MAX_SIDE - 7, 0, (RgChange){ 0 });
  rg_run_editor_grow (rig->run_editor, 10, FALSE, (RgChange){ 0 });
  g_assert_cmpint (rg_run_get_n_steps (get_run (rig)), ==, 3);
  g_assert_cmpint (rg_grid_get_bounds (settle (rig)->cells).width, ==, RG_MAX_SIDE);
  g_assert_nonnull (strstr (rig->window->problem, "65536"));
  g_assert_true (g_str_has_prefix (rig->window->problem, "The run stopped at step 3."));
}

static void
test_parents (void)
{
  g_autoptr (Rig) rig = rig_new ("###", LIFE);
  g_autoptr (RgGrid) first = NULL;

  rg_reverse_search_find (rig->search, 1);
  first = rg_grid_ref (settle (rig)->cells);
  rg_reverse_search_find_another (rig->search);
  g_assert_false (rg_grid_equal (settle (rig)->cells, first));

  rg_reverse_search_find_smaller (rig->search);
  g_assert_cmpint (rg_grid_get_population (settle (rig)->cells), ==, 3);
  g_assert_cmpint (rg_reverse_search_get_finding (rig->search), ==, RG_FINDING_MINIMAL);

  rg_reverse_search_check_orphan (rig->search);
  settle (rig);
  g_assert_cmpint (rg_reverse_search_get_finding (rig->search), ==, RG_FINDING_NOT_ORPHAN);
  rg_assert_rows (rg_test_cells (rig->document), "###");
}

static void
test_further_back (void)
{
  g_autoptr (Rig) rig = rig_new ("###", LIFE);
  g_autoptr (RgGrid) parent = NULL;

  rg_reverse_search_find (rig->search, 1);
  settle (rig);
  rg_reverse_search_find_smaller (rig->search);
  parent = rg_grid_ref (settle (rig)->cells);

  rg_reverse_search_find (rig->search, 1);
  g_assert_cmpint (rg_run_get_n_steps (get_run (rig)), ==, 2);
  rg_playback_seek (rig->playback, 1);
  g_assert_true (rg_grid_equal (settle (rig)->cells, parent));

  /* Each result is a step to undo. */
  rg_reverse_search_find_another (rig->search);
  settle (rig);
  rg_document_move (rig->document, -1);
  rg_document_move (rig->document, -1);
  g_assert_true (rg_grid_equal (settle (rig)->cells, parent));
  rg_document_move (rig->document, -1);
  rg_reverse_search_find_smaller (rig->search);
  g_assert_cmpint (rg_grid_get_population (settle (rig)->cells), ==, 3);
  g_assert_cmpint (rg_reverse_search_get_finding (rig->search), ==, RG_FINDING_MINIMAL);

  rg_automaton_session_search (rig->window->automaton, RG_SEARCH_COPY);
  settle (rig);
  g_assert_nonnull (strstr (rg_test_get_clipboard_text (), "rule = B3/S23"));
}

/* Like the run of a document that was saved and opened again, this one is no search's result. */
static void
test_further_back_in_any_run (void)
{
  g_autoptr (Rig) rig = rig_new (".## ##. .#.", LIFE);
  g_autoptr (RgGrid) start = rg_grid_ref (settle (rig)->cells);

  rg_run_editor_grow (rig->run_editor, 3, FALSE, (RgChange){ 0 });
  settle (rig);
  rg_playback_seek (rig->playback, 0);
  settle (rig);

  rg_reverse_search_find (rig->search, 1);
  g_assert_cmpint (rg_run_get_n_steps (get_run (rig)), ==, 4);
  rg_playback_seek (rig->playback, 1);
  g_assert_true (rg_grid_equal (settle (rig)->cells, start));
}

/* Only a lone cell survives here, and none is born. */
static void
test_orphan_is_recognized (void)
{
  g_autoptr (Rig) rig = rig_new ("##", "B/S0");

  rg_reverse_search_find (rig->search, 1);
  settle (rig);
  g_assert_cmpint (rg_reverse_search_get_finding (rig->search), ==, RG_FINDING_ORPHAN);
  g_assert_cmpint (rg_rect_area (rg_reverse_search_get_report (rig->search)->orphan), ==, 2);
}

static void
assert_run_ends_in_pattern (Rig *rig, int n_steps, int n_flips)
{
  const RgRun *run = get_run (rig);
  g_auto (RgGeneration) last = { 0, rg_grid_ref (rg_run_get_start (run)) };

  g_assert_cmpint (rg_run_get_n_steps (run), ==, n_steps);
  g_assert_cmpint (rg_run_get_n_flips (run), ==, n_flips);
  g_assert_true (rg_run_advance (run, &last, n_steps, NULL, NULL));
  g_assert_true (rg_grid_equal (last.grid, rg_test_cells (rig->document)));
}

static void
test_nearest_keeps_its_flips (void)
{
  g_autoptr (Rig) rig = rig_new ("##...#", "B/S0");

  rg_reverse_search_find (rig->search, 1);
  g_assert_null (get_run (rig));
  rg_automaton_session_search (rig->window->automaton, RG_SEARCH_NEAREST);
  assert_run_ends_in_pattern (rig, 1, 1);
  g_assert_cmpint (rg_reverse_search_get_finding (rig->search), ==, RG_FINDING_NEAREST);

  rg_reverse_search_find_smaller (rig->search);
  assert_run_ends_in_pattern (rig, 1, 1);
  g_assert_cmpint (rg_reverse_search_get_finding (rig->search), ==, RG_FINDING_MINIMAL);

  rg_reverse_search_find (rig->search, 2);
  assert_run_ends_in_pattern (rig, 3, 1);
  rg_reverse_search_find_smaller (rig->search);
  assert_run_ends_in_pattern (rig, 3, 1);
  rg_assert_rows (rg_test_cells (rig->document), "##...#");
}

static void
test_deepest (void)
{
  g_autoptr (Rig) rig = rig_new ("#.#.### ###..#. #.#.###", LIFE);
  g_autoptr (RgGrid) shown = NULL;
  int depth;

  rg_reverse_search_find (rig->search, RG_MAX_DEPTH);
  rg_test_run_until (rg_playback_get_n_steps (rig->playback) >= 3);
  rg_job_cancel (rg_reverse_search_get_job (rig->search));
  depth = rg_run_get_n_steps (get_run (rig));
  assert_run_ends_in_pattern (rig, depth, 0);
  g_assert_cmpint (rg_reverse_search_get_finding (rig->search), ==, RG_FINDING_DEEPEST_SO_FAR);

  /* It goes on from the generation on screen. */
  rg_playback_seek (rig->playback, depth - 1);
  shown = rg_grid_ref (settle (rig)->cells);
  rg_reverse_search_find (rig->search, 1);
  assert_run_ends_in_pattern (rig, 2, 0);
  rg_playback_seek (rig->playback, 1);
  g_assert_true (rg_grid_equal (settle (rig)->cells, shown));

  /* All the depths of one search are undone together. */
  rg_document_move (rig->document, -1);
  rg_document_move (rig->document, -1);
  g_assert_null (get_run (rig));
}

static void
test_symmetry (void)
{
  g_autoptr (Rig) rig = rig_new ("###", LIFE);

  rg_automaton_session_set_symmetry (rig->window->automaton, RG_SYMMETRY_QUARTER_TURN);
  rg_automaton_session_search (rig->window->automaton, RG_SEARCH_FIND);
  g_assert_null (get_run (rig));
  g_assert_nonnull (strstr (rig->window->problem, "symmetry"));
}

static void
test_cancel_gives_up (void)
{
  RgRandom random = rg_random_seeded (1, 0);
  g_autoptr (RgGrid) soup = rg_test_soup (&random, (RgRect){ 0, 0, 40, 40 }, 35);
  g_autofree char *rows = rg_test_rows (soup);
  g_autoptr (Rig) rig = rig_new (rows, LIFE);

  rg_reverse_search_find (rig->search, 3);
  rg_job_cancel (rg_reverse_search_get_job (rig->search));
  g_assert_null (get_run (rig));
  g_assert_cmpint (rg_reverse_search_get_finding (rig->search), ==, RG_FINDING_STOPPED);
  g_assert_null (rig->window->problem);
}

int
main (int argc, char **argv)
{
  rg_test_model_init (&argc, &argv);
  g_test_add_func ("/automaton-session/find-and-replay", test_find_and_replay);
  g_test_add_func ("/automaton-session/edit-drops-search", test_edit_drops_search);
  g_test_add_func ("/automaton-session/make-and-solve-a-problem", test_make_and_solve_a_problem);
  g_test_add_func ("/automaton-session/flips-and-damage", test_flips_and_damage);
  g_test_add_func ("/automaton-session/several-flips", test_several_flips);
  g_test_add_func ("/automaton-session/explain", test_explain);
  g_test_add_func ("/automaton-session/play-grows-as-one-change", test_play_grows_as_one_change);
  g_test_add_func ("/automaton-session/growth-stops-at-the-limit", test_growth_stops_at_the_limit);
  g_test_add_func ("/automaton-session/parents", test_parents);
  g_test_add_func ("/automaton-session/further-back", test_further_back);
  g_test_add_func ("/automaton-session/further-back-in-any-run", test_further_back_in_any_run);
  g_test_add_func ("/automaton-session/orphan-is-recognized", test_orphan_is_recognized);
  g_test_add_func ("/automaton-session/nearest-keeps-its-flips", test_nearest_keeps_its_flips);
  g_test_add_func ("/automaton-session/deepest", test_deepest);
  g_test_add_func ("/automaton-session/symmetry", test_symmetry);
  g_test_add_func ("/automaton-session/cancel-gives-up", test_cancel_gives_up);
  return g_test_run ();
}
