/* `evolve` beside bgolly's QuickLife. Each reads and writes RLE, and the cells must agree. */

#include "bench/rg-bench.h"
#include "formats/rg-read.h"
#include "formats/rg-write.h"
#include "support/rg-test.h"

#include <stdlib.h>

#define N_RUNS 9

#define GLIDER_GUN                                                                                 \
  "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$"  \
  "12b2o!"

static RgGrid *
read_trimmed (const char *path)
{
  g_autoptr (RgReading) reading = rg_read_path (path, RG_KIND_PATTERN, NULL, NULL);
  RgRect box = rg_grid_get_bounds (rg_item_get_cells (rg_file_get_item (reading->file)));

  return rg_grid_translate (rg_item_get_cells (rg_file_get_item (reading->file)), -box.x, -box.y);
}

static void
compare (const char *work, const char *rle, const char *rule, const char *steps)
{
  const char *input = rg_bench_scratch ("in.rle");
  const char *our_output = rg_bench_scratch ("ours.rle");
  const char *their_output = rg_bench_scratch ("theirs.rle");
  const char *ours[] = { RG_CLI_PATH, "evolve", input,  "--rule", rule,
                         "--steps",   steps,    "--to", "rle",    NULL };
  const char *theirs[] = { "bgolly", "-q", "-q",         "-r",  rule, "-m",
                           steps,    "-o", their_output, input, NULL };
  g_autoptr (RgGrid) our_cells = NULL;
  g_autoptr (RgGrid) their_cells = NULL;
  double seconds, their_seconds;

  g_assert_true (g_file_set_contents (input, rle, -1, NULL));
  seconds = rg_bench_command (ours, NULL, our_output, N_RUNS).seconds;
  their_seconds = rg_bench_command (theirs, NULL, NULL, N_RUNS).seconds;

  our_cells = read_trimmed (our_output);
  their_cells = read_trimmed (their_output);
  g_assert_true (rg_grid_equal (our_cells, their_cells));
  rg_bench_report (work, seconds, "bgolly", their_seconds);
}

/* The flips are random, so the pattern's box is measured at every step too. */
static void
measure_flips (const char *rle)
{
  const char *input = rg_bench_scratch ("in.rle");
  const char *plain[] = { RG_CLI_PATH, "evolve", input, "--steps", "1000", "--to", "rle", NULL };
  const char *flipped[] = { RG_CLI_PATH, "evolve",  input,    "--steps", "1000", "--to",
                            "rle",       "--flips", "--seed", "1",       NULL };

  g_assert_true (g_file_set_contents (input, rle, -1, NULL));
  rg_bench_report ("Life, 1024x1024 soup, a flip at every step",
                   rg_bench_command (flipped, NULL, NULL, N_RUNS).seconds, "no flips",
                   rg_bench_command (plain, NULL, NULL, N_RUNS).seconds);
}

int
main (void)
{
  g_autofree char *bgolly = g_find_program_in_path ("bgolly");
  RgRandom random = rg_random_seeded (1, 0);
  g_autoptr (RgGrid) cells = rg_test_soup (&random, (RgRect){ 0, 0, 1024, 1024 }, 50);
  g_autoptr (RgItem) item =
      rg_item_new_pattern (cells, &(RgPatternInfo){ .rule = RG_LIFE_RULE_TEXT });
  g_autoptr (RgFile) content = rg_file_new (item, NULL);
  g_autoptr (GBytes) bytes = rg_write_bytes (content, RG_FORMAT_RLE, NULL, NULL);
  const char *soup = g_bytes_get_data (bytes, NULL);

  measure_flips (soup);
  if (bgolly == NULL)
    return 77; /* skipped */

  compare ("Life, 1024x1024 soup, 1,000 steps", soup, "B3/S23", "1000");
  compare ("Parity, 1024x1024 soup, 1,000 steps", soup, "B1357/S02468", "1000");
  compare ("Day & Night, 1024x1024 soup, 1,000 steps", soup, "B3678/S34678", "1000");
  compare ("B2/S34H, 1024x1024 soup, 1,000 steps", soup, "B2/S34H", "1000");
  compare ("B3/S2-i34q, 1024x1024 soup, 1,000 steps", soup, "B3/S2-i34q", "1000");
  compare ("B2-a/S12, 1024x1024 soup, 1,000 steps", soup, "B2-a/S12", "1000");
  compare ("Snowflakes, 1024x1024 soup, 1,000 steps", soup, "B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e",
           "1000");
  compare ("R-pentomino, 10,000 steps", "x = 3, y = 3\nb2o$2o$bo!\n", "B3/S23", "10000");
  compare ("Gosper glider gun, 10,000 steps", "x = 36, y = 9\n" GLIDER_GUN "\n", "B3/S23", "10000");

  return EXIT_SUCCESS;
}
