/* Times the core alone on a 16384 × 16384 run with a flip at every step: finding its seed, and
 * getting a generation from a fresh timeline. The baseline is one step of the general stepper. */

#include "config.h"

#include "automaton/run/rg-timeline.h"
#include "automaton/seed/rg-seed.h"
#include "automaton/step/rg-step.h"
#include "bench/rg-bench.h"
#include "support/rg-test.h"

#define SEED_SIDE 20
#define N_STEPS ((16384 - SEED_SIDE) / 2)
#define N_RUNS 5

typedef struct
{
  RgRun *run;
  RgGrid *last;
  RgGrid *before_last;
} Work;

static void
scrub (const Work *work)
{
  g_autoptr (RgTimeline) timeline = rg_timeline_new (work->run, RG_TIMELINE_DEFAULT_CAP);

  rg_grid_unref (rg_timeline_get (timeline, N_STEPS - 1, NULL, NULL));
}

static void
play (const Work *work)
{
  g_autoptr (RgTimeline) timeline = rg_timeline_new (work->run, RG_TIMELINE_DEFAULT_CAP);

  rg_timeline_put (timeline, N_STEPS - 1, work->before_last);
  rg_grid_unref (rg_timeline_get (timeline, N_STEPS, NULL, NULL));
}

static void
find_seed (const Work *work)
{
  g_autoptr (RgRun) found =
      rg_find_seed (work->last, rg_run_get_rule (work->run), RG_MAX_STEPS, NULL, NULL);

  g_assert_cmpint (rg_run_get_common_steps (found, work->run), ==, N_STEPS);
}

static void
step_generally (const Work *work)
{
  g_autoptr (RgGrid) next = NULL;

  rg_step (rg_run_get_rule (work->run), work->before_last, 1, NULL, &next, NULL, NULL);
}

static double
measure (void (*func) (const Work *), const Work *work)
{
  double times[N_RUNS];

  for (int i = 0; i < N_RUNS; i++)
    {
      double start = rg_bench_now ();

      func (work);
      times[i] = rg_bench_now () - start;
    }

  return rg_bench_median (times, N_RUNS);
}

static void
report_rule (const char *text)
{
  RgRandom random = rg_random_seeded (1, 0);
  g_autoptr (RgRule) rule = rg_rule_parse (text, NULL);
  g_auto (RgGeneration)
      generation = { 0, rg_test_soup (&random, (RgRect){ 0, 0, SEED_SIDE, SEED_SIDE }, 50) };
  g_autoptr (RgRun) plain = rg_run_new (generation.grid, rule, 0, NULL, 0);
  g_autoptr (RgRun) run = rg_run_with_random_flips (plain, &generation, N_STEPS, 1, 1, NULL, NULL);
  g_autoptr (RgTimeline) timeline = rg_timeline_new (run, RG_TIMELINE_DEFAULT_CAP);
  g_autoptr (RgGrid) before_last = rg_timeline_get (timeline, N_STEPS - 1, NULL, NULL);
  g_autoptr (RgGrid) last = rg_timeline_get (timeline, N_STEPS, NULL, NULL);
  Work work = { run, last, before_last };
  double baseline = measure (step_generally, &work);

  g_print ("%s\n", text);
  rg_bench_report ("Find the seed", measure (find_seed, &work), "one general step", baseline);
  rg_bench_report ("Scrub from the seed to the last step but one", measure (scrub, &work),
                   "one general step", baseline);
  rg_bench_report ("Play the last step", measure (play, &work), "one general step", baseline);
}

int
main (void)
{
  report_rule ("B1357/S02468");
  report_rule ("B1357/S1357");
  report_rule ("B13/S024V");

  return 0;
}
