/* The seed search with several flips in every step, beside the exact search on a run of the same
 * size with one. A case counts if it reaches the planted step with a seed that is no larger. */

#include "config.h"

#include "automaton/seed/rg-seed.h"
#include "grid/rg-grid-ops.h"
#include "rg-bench.h"

/* Returns the processor time of the search. */
static double
solve (int seed_side, int side, int n_flips, guint64 seed, int *n_reached)
{
  RgRandom random = { seed };
  int n_steps = (side - seed_side) / 2;
  RgRect box = { 0, 0, seed_side, seed_side };
  g_autoptr (RgGrid) start = rg_grid_new_random (box, rg_rect_area (box) / 2, &random);
  g_auto (RgGeneration) last = { 0, rg_grid_ref (start) };
  g_autoptr (RgRun) plain = rg_run_new (start, rg_rule_get_parity (), 0, NULL, 0);
  g_autoptr (RgRun) planted =
      rg_run_with_random_flips (plain, &last, n_steps, n_flips, seed, NULL, NULL);
  g_autoptr (RgRun) found = NULL;
  RgSeedProof proof;
  double began;

  rg_run_advance (planted, &last, n_steps, NULL, NULL);
  began = rg_bench_get_process_time ();
  found = rg_find_seed_with_flips (last.grid, rg_rule_get_parity (), RG_MAX_STEPS, n_flips, &proof,
                                   NULL, NULL);
  *n_reached += rg_run_get_n_steps (found) >= n_steps &&
                rg_rect_area (rg_grid_get_bounds (rg_run_get_start (found))) <=
                    rg_rect_area (rg_grid_get_bounds (start));

  return rg_bench_get_process_time () - began;
}

static void
measure (int seed_side, int side, int n_flips, int n_cases)
{
  g_autofree double *times = g_new (double, n_cases);
  g_autofree double *exact = g_new (double, n_cases);
  g_autofree char *work = NULL;
  int n_reached = 0, n_exact = 0;
  double median;

  for (int i = 0; i < n_cases; i++)
    {
      times[i] = solve (seed_side, side, n_flips, i, &n_reached);
      exact[i] = solve (seed_side, side, 1, i, &n_exact);
    }

  median = rg_bench_median (times, n_cases);
  work = g_strdup_printf ("%d to %d, %d flips: %d of %d, 99%% in %.0f ms, slowest %.0f ms",
                          seed_side, side, n_flips, n_reached, n_cases,
                          1000 * times[(99 * n_cases - 1) / 100], 1000 * times[n_cases - 1]);
  rg_bench_report (work, median, "one flip", rg_bench_median (exact, n_cases));
}

/* An argument divides the number of cases. */
int
main (int argc, char **argv)
{
  int share = argc > 1 ? (int) g_ascii_strtoll (argv[1], NULL, 10) : 1;

  for (int n_flips = 2; n_flips <= 4; n_flips++)
    measure (12, 300, n_flips, 1000 / share);
  measure (24, 300, 8, 100 / share);
  measure (12, 4096, 4, 20 / share);

  return 0;
}
