#include "config.h"

#include "automaton/rg-test-xor.h"
#include "automaton/run/rg-timeline.h"
#include "base/rg-parallel.h"

#define GLIDER ".#. ..# ###"

static RgRun *
new_run (const char *rows, const char *rule_text, int n_steps)
{
  g_autoptr (RgGrid) start = rg_test_grid (rows);
  g_autoptr (RgRule) rule = rg_rule_parse (rule_text, NULL);

  return rg_run_new (start, rule, n_steps, NULL, 0);
}

static RgGeneration
get_start (const RgRun *run)
{
  return (RgGeneration){ 0, rg_grid_ref (rg_run_get_start (run)) };
}

static void
assert_generation (const RgRun *run, int step, const RgGrid *grid)
{
  g_autoptr (RgGrid) expected = rg_test_replay (run, step);

  g_assert_true (rg_grid_equal (grid, expected));
}

static void
assert_flips (const RgRun *run, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);
  int n_flips;
  const RgFlip *flips = rg_run_get_flips (run, &n_flips);

  for (int i = 0; i < n_flips; i++)
    g_string_append_printf (text, "%d:%d,%d ", flips[i].step, flips[i].x, flips[i].y);
  g_assert_cmpstr (g_strchomp (text->str), ==, expected);
}

static void
test_edits (void)
{
  g_autoptr (RgRun) plain = new_run (GLIDER, "B3/S23", 9);
  g_autoptr (RgRun) one = rg_run_toggle_flip (plain, (RgFlip){ 7, 1, 2 }, 1);
  g_autoptr (RgRun) two = rg_run_toggle_flip (one, (RgFlip){ 3, -4, 5 }, 1);
  g_autoptr (RgRun) moved = rg_run_toggle_flip (two, (RgFlip){ 7, 0, 0 }, 1);
  g_autoptr (RgRun) removed = rg_run_with_span (two, (RgSpan){ 2, 3 });
  g_autoptr (RgRun) shorter = rg_run_with_steps (two, 6);
  g_autoptr (RgRun) longer = rg_run_with_steps (two, 20);
  g_autoptr (RgRun) clean = rg_run_without_flips (two);
  g_autoptr (RgRun) other_rule = new_run (GLIDER, "B36/S23", 9);
  g_autoptr (RgRun) other_start = new_run ("###", "B3/S23", 9);

  assert_flips (two, "3:-4,5 7:1,2");
  assert_flips (moved, "3:-4,5 7:0,0");
  assert_flips (removed, "7:1,2");
  assert_flips (shorter, "3:-4,5");
  assert_flips (longer, "3:-4,5 7:1,2");
  assert_flips (clean, "");
  g_assert_cmpint (rg_run_get_n_steps (longer), ==, 20);
  g_assert_cmpint (rg_run_get_step (two, 4).n_flips, ==, 0);
  g_assert_cmpint (rg_run_get_step (two, 7).flips->y, ==, 2);

  g_assert_cmpint (rg_run_get_common_steps (two, moved), ==, 6);
  g_assert_cmpint (rg_run_get_common_steps (removed, two), ==, 2);
  g_assert_cmpint (rg_run_get_common_steps (two, clean), ==, 2);
  g_assert_cmpint (rg_run_get_common_steps (two, longer), ==, 9);
  g_assert_cmpint (rg_run_get_common_steps (plain, other_rule), ==, -1);
  g_assert_cmpint (rg_run_get_common_steps (plain, other_start), ==, -1);
}

static void
check_advance (RgRandom *random, const RgRule *rule, int max_steps)
{
  g_autoptr (RgGrid) start = rg_test_random_start (random, 70, 70);
  int n_steps = 1 + (int) rg_random_below (random, max_steps);
  g_autoptr (RgRun) run =
      rg_test_random_run (random, start, rule, n_steps, (int) rg_random_below (random, 101), 3);
  g_autoptr (RgGrid) last = rg_test_replay (run, n_steps);
  g_auto (RgGeneration) generation = get_start (run);

  g_assert_true (
      rg_run_advance (run, &generation, (int) rg_random_below (random, n_steps), NULL, NULL));
  g_assert_true (rg_run_advance (run, &generation, n_steps, NULL, NULL));
  g_assert_cmpint (generation.step, ==, n_steps);
  g_assert_true (rg_grid_equal (generation.grid, last));
}

static void
test_advance (void)
{
  g_autoptr (GPtrArray) rules = rg_test_xor_rules (TRUE);
  g_autoptr (RgRule) identity = rg_rule_parse ("B/S012345678", NULL);
  RgRandom random = rg_random_seeded (1, 0);

  for (guint i = 0; i < rules->len; i++)
    check_advance (&random, rules->pdata[i], i < 8 ? 200 : 12);
  for (int i = 0; i < 10; i++)
    check_advance (&random, i < 8 ? rg_test_life () : identity, 50);
}

static void
test_flip_on_empty_plane (void)
{
  g_autoptr (RgRun) empty = new_run (".", "B1357/S02468", 100000);
  g_autoptr (RgRun) run = rg_run_toggle_flip (empty, (RgFlip){ 99999, 5, 5 }, 1);
  g_auto (RgGeneration) generation = get_start (run);

  g_assert_true (rg_run_advance (run, &generation, 100000, NULL, NULL));
  rg_assert_rows (generation.grid, "### ### ###");
}

static void
test_too_large (void)
{
  const char *rules[] = { "B1357/S02468", "B3/S23" };
  g_autoptr (RgGrid) ends = rg_grid_new_line ((RgPoint){ 0, 0 }, (RgPoint){ RG_MAX_SIDE - 11, 0 });
  g_autoptr (RgRun) wide = rg_run_new (ends, rg_rule_get_parity (), RG_MAX_STEPS, NULL, 0);
  g_auto (RgGeneration) generation = get_start (wide);
  g_autoptr (RgRun) flipped =
      rg_run_with_random_flips (wide, &generation, RG_MAX_STEPS, 1, 1, NULL, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_false (rg_run_advance (flipped, &generation, RG_MAX_STEPS, NULL, &error));
  g_assert_error (error, RG_ERROR, RG_ERROR_TOO_LARGE);
  g_assert_cmpint (generation.step, ==, 5);
  assert_generation (flipped, 5, generation.grid);

  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++)
    {
      g_autoptr (RgRun) plain = new_run (GLIDER, rules[i], 9);
      g_autoptr (RgRun) run = rg_run_toggle_flip (plain, (RgFlip){ 6, -RG_MAX_COORDINATE, 0 }, 1);
      g_autoptr (RgTimeline) timeline = rg_timeline_new (run, RG_TIMELINE_DEFAULT_CAP);
      g_auto (RgGeneration) last = { 0 };

      g_clear_error (&error);
      g_assert_null (rg_timeline_get (timeline, 9, NULL, &error));
      g_assert_error (error, RG_ERROR, RG_ERROR_TOO_LARGE);
      last = rg_timeline_peek_before (timeline, 9);
      g_assert_cmpint (last.step, ==, 5);
      assert_generation (run, 5, last.grid);
    }
}

static void
check_random_flips (const RgRule *rule, const char *rows)
{
  g_autoptr (RgGrid) start = rg_test_grid (rows);
  g_autoptr (RgRun) plain = rg_run_new (start, rule, 0, NULL, 0);
  g_auto (RgGeneration) generation = get_start (plain);
  g_auto (RgGeneration) halfway = get_start (plain);
  g_autoptr (RgRun) run = rg_run_with_random_flips (plain, &generation, 10, 1, 7, NULL, NULL);
  g_autoptr (RgRun) half = rg_run_with_random_flips (plain, &halfway, 5, 1, 7, NULL, NULL);
  g_autoptr (RgRun) whole = NULL;

  assert_generation (run, generation.step, generation.grid);
  for (int step = 1; step <= 10; step++)
    {
      const RgFlip *flip = rg_run_get_step (run, step).flips;
      g_autoptr (RgRun) unflipped = rg_run_with_span (run, (RgSpan){ step - 1, step });
      g_autoptr (RgGrid) updated = rg_test_replay (unflipped, step);

      g_assert_true (rg_grid_is_empty (updated) ||
                     rg_rect_contains (rg_grid_get_bounds (updated), flip->x, flip->y));
    }

  g_assert_true (rg_run_advance (half, &halfway, 5, NULL, NULL));
  whole = rg_run_with_random_flips (half, &halfway, 10, 1, 7, NULL, NULL);
  g_assert_cmpint (rg_run_get_common_steps (run, whole), ==, 10);
}

static void
test_random_flips (void)
{
  g_autoptr (GPtrArray) rules = rg_test_xor_rules (TRUE);
  g_autoptr (RgRun) plain = new_run (GLIDER, "B1357/S02468", 6);
  g_autoptr (RgRun) late = rg_run_toggle_flip (plain, (RgFlip){ 6, 0, 0 }, 1);
  g_auto (RgGeneration) generation = get_start (plain);
  g_autoptr (RgRun) run = rg_run_with_random_flips (late, &generation, 3, 1, 42, NULL, NULL);

  /* A seed is a promise: it gives these flips on every machine, and in every version. */
  assert_flips (run, "1:-1,1 2:-2,-2 3:1,-2 6:0,0");

  for (guint i = 0; i < rules->len; i += i < 8 ? 1 : 9)
    check_random_flips (rules->pdata[i], i % 2 == 0 ? "#" : GLIDER);
  check_random_flips (rg_test_life (), GLIDER);
  check_random_flips (rg_test_life (), ".");
}

static void
test_several_flips (void)
{
  g_autoptr (RgRun) plain = new_run (GLIDER, "B3/S23", 9);
  g_autoptr (RgRun) one = rg_run_toggle_flip (plain, (RgFlip){ 7, 1, 2 }, 2);
  g_autoptr (RgRun) two = rg_run_toggle_flip (one, (RgFlip){ 7, 0, 0 }, 2);
  g_autoptr (RgRun) moved = rg_run_toggle_flip (two, (RgFlip){ 7, 5, 5 }, 2);
  g_autoptr (RgRun) taken = rg_run_toggle_flip (two, (RgFlip){ 7, 1, 2 }, 2);

  assert_flips (two, "7:1,2 7:0,0");
  assert_flips (moved, "7:0,0 7:5,5");
  assert_flips (taken, "7:0,0");
  g_assert_cmpint (rg_run_count_max_flips (plain), ==, 0);
  g_assert_cmpint (rg_run_count_max_flips (two), ==, 2);
  g_assert_cmpint (rg_run_get_common_steps (one, two), ==, 6);

  for (int n_flips = 2; n_flips <= RG_MAX_FLIPS; n_flips++)
    {
      g_autoptr (RgRun) start = new_run (GLIDER, n_flips % 2 ? "B3/S23" : "B1357/S02468", 0);
      g_auto (RgGeneration) moving = get_start (start);
      g_auto (RgGeneration) last = get_start (start);
      g_autoptr (RgRun) run = rg_run_with_random_flips (start, &moving, 70, n_flips, 5, NULL, NULL);

      g_assert_cmpint (rg_run_count_max_flips (run), ==, n_flips);
      g_assert_true (rg_run_advance (run, &last, 70, NULL, NULL));
      assert_generation (run, 70, last.grid);
    }
}

static void
test_cancel (void)
{
  const char *rules[] = { "B1357/S02468", "B3/S23" };
  g_autoptr (RgProgress) progress = rg_progress_new ();

  rg_progress_cancel (progress);
  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++)
    {
      g_autoptr (RgRun) run = new_run (GLIDER, rules[i], 100);
      g_autoptr (RgTimeline) timeline = rg_timeline_new (run, RG_TIMELINE_DEFAULT_CAP);
      g_autoptr (RgGrid) last = NULL;
      g_autoptr (GError) error = NULL;

      g_assert_null (rg_timeline_get (timeline, 100, progress, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
      g_assert_null (rg_timeline_peek (timeline, 100));

      last = rg_timeline_get (timeline, 100, NULL, NULL);
      assert_generation (run, 100, last);
    }
}

/* A flip too far away ends the work after 90 steps of 100, whatever calls they were split into. */
static void
test_progress (void)
{
  g_autoptr (RgRun) plain = new_run (GLIDER, "B3/S23", 100);
  g_autoptr (RgRun) run = rg_run_toggle_flip (plain, (RgFlip){ 90, RG_MAX_SIDE * 2, 0 }, 1);
  g_autoptr (RgTimeline) timeline = rg_timeline_new (run, RG_TIMELINE_DEFAULT_CAP);
  g_autoptr (RgProgress) progress = rg_progress_new ();

  g_assert_null (rg_timeline_get (timeline, 100, progress, NULL));
  g_assert_cmpfloat_with_epsilon (rg_progress_get_fraction (progress), 0.9, 0.05);
}

static void
visit_generation (guint index, gpointer timeline)
{
  int step = (int) (index * 37 % 61);
  g_autoptr (RgGrid) grid = rg_timeline_get (timeline, step, NULL, NULL);

  assert_generation (rg_timeline_get_run (timeline), step, grid);
}

/* The bytes that the checkpoints hold, besides the run's start. */
static gsize
measure_checkpoints (RgTimeline *timeline)
{
  gsize size = 0;

  for (int step = rg_run_get_n_steps (rg_timeline_get_run (timeline)); step > 0; step--)
    {
      g_autoptr (RgGrid) grid = rg_timeline_peek (timeline, step);

      size += grid != NULL ? rg_grid_get_unshared_size (grid, NULL) : 0;
    }

  return size;
}

static void
test_timeline_cap (void)
{
  const RgRule *rules[] = { rg_rule_get_parity (), rg_test_life () };
  RgRandom random = rg_random_seeded (3, 0);
  gsize cap = 40 * sizeof (RgTile);

  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++)
    {
      g_autoptr (RgGrid) start = rg_test_soup (&random, (RgRect){ -10, -10, 20, 20 }, 40);
      g_autoptr (RgRun) run = rg_test_random_run (&random, start, rules[i], 60, 50, 2);
      g_autoptr (RgTimeline) timeline = rg_timeline_new (run, cap);
      g_autoptr (RgGrid) end = rg_test_replay (run, 60);
      g_autoptr (RgGrid) kept = NULL;

      rg_timeline_put (timeline, 60, end);
      rg_parallel_for (61, visit_generation, timeline);

      g_assert_cmpuint (measure_checkpoints (timeline), <=, cap);
      g_assert_cmpuint (measure_checkpoints (timeline), >, cap / 2);
      kept = rg_timeline_peek (timeline, 60);
      g_assert_true (kept == end);
    }
}

/* With room for a tenth of the generations, those just behind the latest are still at hand. */
static void
test_timeline_keeps_recent (void)
{
  g_autoptr (RgRun) run = new_run ("###", "B3/S23", 1000);
  g_autoptr (RgTimeline) timeline =
      rg_timeline_new (run, 100 * rg_grid_get_unshared_size (rg_run_get_start (run), NULL));

  for (int step = 1; step <= 1000; step++)
    rg_grid_unref (rg_timeline_get (timeline, step, NULL, NULL));

  for (int step = 1000; step > 0; step--)
    {
      g_auto (RgGeneration) nearest = rg_timeline_peek_before (timeline, step);

      g_assert_cmpint (step - nearest.step, <=, (1000 - step) / 4);
    }
}

static void
test_timeline_derive (void)
{
  g_autoptr (RgRun) run = new_run (GLIDER, "B3/S23", 8);
  g_autoptr (RgRun) edited = rg_run_toggle_flip (run, (RgFlip){ 5, 2, 2 }, 1);
  g_autoptr (RgTimeline) timeline = rg_timeline_new (run, RG_TIMELINE_DEFAULT_CAP);
  g_autoptr (RgTimeline) derived = NULL;

  for (int step = 1; step <= 8; step++)
    rg_grid_unref (rg_timeline_get (timeline, step, NULL, NULL));
  derived = rg_timeline_derive (timeline, edited);

  for (int step = 0; step <= 8; step++)
    {
      g_autoptr (RgGrid) known = rg_timeline_peek (derived, step);
      g_autoptr (RgGrid) grid = rg_timeline_get (derived, step, NULL, NULL);

      g_assert_cmpint (known != NULL, ==, step < 5);
      assert_generation (edited, step, grid);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/run/edits", test_edits);
  g_test_add_func ("/run/advance", test_advance);
  g_test_add_func ("/run/flip-on-empty-plane", test_flip_on_empty_plane);
  g_test_add_func ("/run/too-large", test_too_large);
  g_test_add_func ("/run/random-flips", test_random_flips);
  g_test_add_func ("/run/several-flips", test_several_flips);
  g_test_add_func ("/run/cancel", test_cancel);
  g_test_add_func ("/timeline/progress", test_progress);
  g_test_add_func ("/timeline/cap", test_timeline_cap);
  g_test_add_func ("/timeline/keeps-recent", test_timeline_keeps_recent);
  g_test_add_func ("/timeline/derive", test_timeline_derive);

  return g_test_run ();
}
