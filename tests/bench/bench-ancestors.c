/* How far back and how large the search for ancestors goes, beside one formula for the same thing.
 * Deadlines are on the clock, and the times reported are processor time, summed over the threads.
 * Name some of "words", "pictures", "soups", "torus" and "cancel" to run only those. */

#include "automaton/ancestor/rg-portfolio.h"
#include "automaton/ancestor/rg-search.h"
#include "automaton/step/rg-step.h"
#include "bench/rg-bench.h"
#include "formats/rg-read.h"
#include "support/rg-test.h"

#include <stdlib.h>

#define WORD_SECONDS 60
#define OTHER_WORD_SECONDS 20
#define FORMULA_SECONDS 10
#define TORUS_SECONDS 10
#define TORUS_SIDE 25
#define N_TORUS_SOUPS 10

static RgProgress *
new_deadline (double seconds)
{
  RgProgress *progress = rg_progress_new ();

  rg_progress_set_timeout (progress, seconds);
  return progress;
}

/* NULL without the outside data. */
static RgGrid *
read_target (const char *name)
{
  const char *corpus = g_getenv ("RETROGRID_CORPUS");
  g_autofree char *path = g_build_filename (corpus != NULL ? corpus : ".", "life", name, NULL);
  g_autoptr (RgReading) reading = rg_read_path (path, RG_KIND_PATTERN, NULL, NULL);

  return reading != NULL ? rg_grid_ref (rg_item_get_cells (rg_file_get_item (reading->file)))
                         : NULL;
}

static RgGrid *
stepped_soup (const RgRule *rule, int side, int percent, int n_steps, guint64 seed)
{
  RgRandom random = rg_random_seeded (seed, side);
  g_autoptr (RgGrid) soup =
      rg_test_soup (&random, (RgRect){ -side / 2, -side / 2, side, side }, percent);
  RgGrid *target;

  g_assert_true (rg_step (rule, soup, n_steps, NULL, &target, NULL, NULL));
  return target;
}

/* Negative if it finds none within @seconds. */
static double
time_search (const RgRule *rule, const RgGrid *target, int n_steps, double seconds)
{
  double start = rg_bench_get_process_time ();
  g_autoptr (RgProgress) progress = new_deadline (seconds);
  g_autoptr (RgSearch) search = rg_search_new (rule, target, NULL, n_steps, RG_MARGIN_AUTO, NULL);
  g_autoptr (RgGrid) ancestor = NULL;

  return rg_search_next (search, progress, &ancestor) == RG_OUTCOME_FOUND
             ? rg_bench_get_process_time () - start
             : -1;
}

static void
compare_with_formula (const char *work, const RgGrid *target, int n_steps)
{
  double seconds = time_search (rg_test_life (), target, n_steps, WORD_SECONDS);
  double start = rg_bench_get_process_time ();
  g_autoptr (RgProgress) progress = new_deadline (FORMULA_SECONDS);
  g_autoptr (RgGrid) ancestor = NULL;
  g_auto (RgGoal) goal = { 0 };

  g_assert_cmpfloat (seconds, >=, 0);
  g_assert_true (rg_goal_init (&goal, rg_test_life (), target, NULL, NULL));
  rg_portfolio_solve (
      &(RgEncoding){ goal, n_steps, rg_rect_grow (goal.box, n_steps + 1), goal.nothing },
      RG_PORTFOLIO_UNLIMITED, progress, &ancestor);
  rg_bench_report (work, seconds, ancestor != NULL ? "one formula" : "one formula, in vain",
                   rg_bench_get_process_time () - start);
}

static void
report_depth (const char *name, const RgGrid *target, int seconds)
{
  double start = rg_bench_get_process_time ();
  g_autoptr (RgProgress) progress = new_deadline (seconds);
  g_autoptr (RgSearch) search =
      rg_search_new (rg_test_life (), target, NULL, RG_MAX_DEPTH, RG_MARGIN_AUTO, NULL);
  g_autoptr (RgGrid) ancestor = NULL;
  int n_steps;

  g_assert_cmpint (rg_search_deepen (search, progress, &ancestor, &n_steps), ==, RG_OUTCOME_FOUND);
  g_print ("| %s, %d cells | %d steps back in %d s | %.0f s of processor time |\n", name,
           (int) rg_grid_get_population (target), n_steps, seconds,
           rg_bench_get_process_time () - start);
}

static void
run_words (void)
{
  static const char *const files[] = { "word-life.rle", "word-reverse.rle" };
  static const char *const words[][2] = {
    { "STAR", "###.###..#..##. #....#..#.#.#.# ###..#..###.##. ..#..#..#.#.#.# ###..#..#.#.#.#" },
    { "HOPE", "#.#.###.###.### #.#.#.#.#.#.#.. ###.#.#.###.##. #.#.#.#.#...#.. #.#.###.#...###" },
    { "ECHO", "###.###.#.#.### #...#...#.#.#.# ##..#...###.#.# #...#...#.#.#.# ###.###.#.#.###" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autoptr (RgGrid) target = read_target (files[i]);

      if (target != NULL)
        report_depth (files[i], target, WORD_SECONDS);
    }

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    {
      g_autoptr (RgGrid) target = rg_test_grid (words[i][1]);

      report_depth (words[i][0], target, OTHER_WORD_SECONDS);
    }
}

static void
run_pictures (void)
{
  g_autoptr (RgGrid) code = read_target ("square-code.txt");
  g_autoptr (RgGrid) logo = read_target ("logo40.txt");

  if (code != NULL)
    compare_with_formula ("square-code.txt, 1 step", code, 1);
  if (logo != NULL)
    compare_with_formula ("logo40.txt, 2 steps", logo, 2);
}

static void
run_soups (void)
{
  for (int side = 100; side <= 200; side *= 2)
    {
      g_autofree char *work = g_strdup_printf ("Parent of a stepped %dx%d soup", side, side);
      g_autoptr (RgGrid) target = stepped_soup (rg_test_life (), side, 50, 1, 0);

      compare_with_formula (work, target, 1);
    }
}

/* The soups are from 15% to 60% live, and have had five steps before those that are undone. */
static void
run_torus (void)
{
  g_autoptr (RgRule) rule =
      rg_rule_parse ("B3/S23:T" G_STRINGIFY (TORUS_SIDE) "," G_STRINGIFY (TORUS_SIDE), NULL);

  for (int n_steps = 1; n_steps <= 5; n_steps++)
    {
      double slowest = 0;
      int n_solved = 0;

      for (int i = 0; i < N_TORUS_SOUPS; i++)
        {
          g_autoptr (RgGrid) target = stepped_soup (rule, TORUS_SIDE, 15 + 5 * i, 5 + n_steps, i);
          double seconds = time_search (rule, target, n_steps, TORUS_SECONDS);

          n_solved += seconds >= 0;
          slowest = MAX (slowest, seconds);
        }

      g_print ("| Torus, %d steps back | %d of %d within %d s | the slowest of them in %.2f s |\n",
               n_steps, n_solved, N_TORUS_SOUPS, TORUS_SECONDS, slowest);
    }
}

/* Stops searches of each kind at various moments. */
static void
run_cancel (void)
{
  static const int cases[][2] = { { 14, 40 }, { 30, 6 }, { 60, 3 }, { 1000, 1 } };
  double latest = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    for (int tenths = 1; tenths < 30; tenths *= 3)
      {
        g_autoptr (RgGrid) target = stepped_soup (rg_test_life (), cases[i][0], 35, 1, 0);
        double start = rg_bench_now ();

        time_search (rg_test_life (), target, cases[i][1], tenths / 10.0);
        latest = MAX (latest, rg_bench_now () - start - tenths / 10.0);
      }

  g_print ("| Stopping a search | at most %.0f ms |\n", latest * 1000);
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *name;
    void (*run) (void);
  } parts[] = { { "words", run_words },
                { "pictures", run_pictures },
                { "soups", run_soups },
                { "torus", run_torus },
                { "cancel", run_cancel } };

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (argc == 1 || g_strv_contains ((const char *const *) argv + 1, parts[i].name))
      parts[i].run ();

  return EXIT_SUCCESS;
}
