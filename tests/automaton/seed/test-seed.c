#include "config.h"

#include "automaton/rg-editorial.h"
#include "automaton/rg-test-xor.h"
#include "automaton/seed/rg-chain.h"
#include "automaton/seed/rg-fingerprint.h"
#include "automaton/seed/rg-seed-private.h"
#include "grid/rg-bits.h"

#include <stdlib.h>
#include <string.h>

static RgGrid *
get_last (const RgRun *run)
{
  RgGeneration generation = { 0, rg_grid_ref (rg_run_get_start (run)) };

  g_assert_true (rg_run_advance (run, &generation, rg_run_get_n_steps (run), NULL, NULL));
  return generation.grid;
}

static gint64
get_start_area (const RgRun *run)
{
  return rg_rect_area (rg_grid_get_bounds (rg_run_get_start (run)));
}

/* Finds a seed, which must lead to @pattern. The exact fall-back must not run, since it would hide
 * a bug in the fast method. */
static RgRun *
find_seed (RgRandom *random, const RgGrid *pattern, const RgRule *rule, int max_steps)
{
  RgGf gf = rg_gf_choose (random);
  gboolean fell_back = TRUE;
  RgRun *run = rg_find_seed_in_field (pattern, rule, max_steps, &gf, &fell_back, NULL, NULL);
  g_autoptr (RgGrid) last = get_last (run);

  g_assert_false (fell_back);
  g_assert_true (rg_grid_equal (last, pattern));

  return run;
}

static void
compare_with_editorial (RgRandom *random, const RgGrid *pattern)
{
  g_autoptr (RgRun) run = find_seed (random, pattern, rg_rule_get_parity (), RG_MAX_STEPS);
  const RgGrid *seed = rg_run_get_start (run);
  RgRect box = rg_grid_get_bounds (pattern);
  RgEditorialGrid grid = { box.width, box.height, malloc (rg_rect_area (box)) };

  for (int i = 0; i < rg_rect_area (box); i++)
    grid.cells[i] = rg_grid_get (pattern, box.x + i % box.width, box.y + i / box.width);

  g_assert_cmpint (rg_run_get_n_steps (run), ==, rg_editorial_reverse (&grid));
  box = rg_grid_get_bounds (seed);
  g_assert_cmpint (box.width, ==, grid.width);
  g_assert_cmpint (box.height, ==, grid.height);
  for (int i = 0; i < rg_rect_area (box); i++)
    g_assert_cmpint (rg_grid_get (seed, box.x + i % box.width, box.y + i / box.width), ==,
                     grid.cells[i]);

  free (grid.cells);
}

/* Flips anywhere within @margin of the start, however small the pattern still is. */
static RgGrid *
grow_with_far_flips (RgRandom *random,
                     const RgGrid *start,
                     const RgRule *rule,
                     int n_steps,
                     int margin)
{
  RgRect box = rg_rect_grow (rg_grid_get_bounds (start), margin);
  g_autofree RgFlip *flips = g_new (RgFlip, n_steps);
  g_autoptr (RgRun) run = NULL;
  int n_flips = 0;

  for (int step = 1; step <= n_steps; step++)
    {
      int x = box.x + (int) rg_random_below (random, box.width);
      int y = box.y + (int) rg_random_below (random, box.height);

      if (rg_random_below (random, 4) != 0)
        flips[n_flips++] = (RgFlip){ step, x, y };
    }

  run = rg_run_new (start, rule, n_steps, flips, n_flips);
  return get_last (run);
}

static void
test_editorial (void)
{
  static const struct
  {
    int n_cases, width, height, n_steps, margin;
  } kinds[] = {
    { 1500, 4, 4, 6, 3 },  /* tiny */
    { 400, 200, 1, 3, 1 }, /* thin */
    { 400, 1, 200, 3, 1 }, /* tall */
    { 300, 66, 66, 3, 2 }, /* across the edges of words */
    { 400, 3, 3, 4, 50 },  /* flips far outside */
    { 60, 8, 8, 70, 10 },  /* several blocks of steps */
  };
  RgRandom random = rg_random_seeded (1, 0);

  for (gsize k = 0; k < G_N_ELEMENTS (kinds); k++)
    for (int i = 0; i < kinds[k].n_cases; i++)
      {
        g_autoptr (RgGrid) start = rg_test_random_start (&random, kinds[k].width, kinds[k].height);
        int n_steps = (int) rg_random_below (&random, kinds[k].n_steps + 1);
        g_autoptr (RgGrid) pattern =
            grow_with_far_flips (&random, start, rg_rule_get_parity (), n_steps, kinds[k].margin);

        compare_with_editorial (&random, pattern);
      }
}

/* The exhaustive search tries every flip on a small board, and assumes nothing about where it is.
 */

#define SIDE 32

typedef struct
{
  guint32 rows[SIDE];
} Board;

typedef struct
{
  RgPoint spread[9]; /* the cells that a cell at (0, 0) toggles, row by row */
  int n_spread;
  Board remainders[SIDE][SIDE]; /* of each single cell */
} Search;

/* Long division by the kernel. Returns the quotient, and leaves the remainder in @board. */
static Board
divide (const Search *search, Board *board)
{
  Board earlier = { 0 };

  for (int y = 1; y < SIDE - 1; y++)
    for (int x = 1; x < SIDE - 1; x++)
      if ((board->rows[y + search->spread[0].y] >> (x + search->spread[0].x) & 1) != 0)
        {
          earlier.rows[y] |= 1U << x;
          for (int i = 0; i < search->n_spread; i++)
            board->rows[y + search->spread[i].y] ^= 1U << (x + search->spread[i].x);
        }

  return earlier;
}

static Search *
search_new (const RgRule *rule)
{
  Search *search = g_new0 (Search, 1);

  for (int i = 0; i < 9; i++)
    if (rg_rule_get_table (rule)[RG_NEIGHBOUR (1 - i % 3, 1 - i / 3)] != 0)
      search->spread[search->n_spread++] = (RgPoint){ i % 3 - 1, i / 3 - 1 };

  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      {
        search->remainders[y][x].rows[y] = 1U << x;
        divide (search, &search->remainders[y][x]);
      }

  return search;
}

/* The one pattern that leads to @grid, which is empty if there is none. */
static RgGrid *
search_predecessor (const Search *search, const RgGrid *grid)
{
  g_autoptr (RgGridBuilder) builder = rg_grid_builder_new (NULL);
  RgRect box = rg_grid_get_bounds (grid);
  RgPoint corner = { box.x - (SIDE - box.width) / 2, box.y - (SIDE - box.height) / 2 };
  Board board, remainder, earlier, nothing = { 0 };
  int n_flips = 0;

  for (int y = 0; y < SIDE; y++)
    {
      guint64 row;

      rg_grid_read_row (grid, corner.x, corner.y + y, SIDE, &row);
      board.rows[y] = remainder.rows[y] = row;
    }
  divide (search, &remainder);

  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      if (memcmp (&remainder, &search->remainders[y][x], sizeof remainder) == 0)
        {
          board.rows[y] ^= 1U << x;
          n_flips++;
        }
  g_assert_cmpint (n_flips, <=, 1);

  earlier = divide (search, &board);
  for (int y = 0; y < SIDE && memcmp (&board, &nothing, sizeof board) == 0; y++)
    rg_grid_builder_paint_row (builder, RG_INK_SET, corner.x, corner.y + y, SIDE,
                               &(guint64){ earlier.rows[y] });

  return rg_grid_builder_end (builder);
}

static void
compare_with_search (RgRandom *random,
                     const Search *search,
                     const RgRule *rule,
                     const RgGrid *pattern)
{
  g_autoptr (RgRun) run = find_seed (random, pattern, rule, RG_MAX_STEPS);
  g_autoptr (RgGrid) grid = rg_grid_ref (pattern);

  for (int n_steps = 0; !rg_grid_is_empty (grid) || n_steps <= rg_run_get_n_steps (run); n_steps++)
    {
      g_autoptr (RgGrid) later = grid;
      gint64 area = rg_rect_area (rg_grid_get_bounds (later));

      if (n_steps == rg_run_get_n_steps (run))
        g_assert_true (rg_grid_equal (later, rg_run_get_start (run)));
      g_assert_cmpint (area, >=, get_start_area (run) + (n_steps > rg_run_get_n_steps (run)));

      grid = search_predecessor (search, later);
    }
}

/* The cells of a box @width wide, from the bits of @cells. */
static RgGrid *
unpack (guint64 cells, int width)
{
  g_autoptr (RgGridBuilder) builder = rg_grid_builder_new (NULL);

  for (int y = 0; cells != 0; y++, cells >>= width)
    rg_grid_builder_paint_row (builder, RG_INK_SET, 0, y, width, &cells);

  return rg_grid_builder_end (builder);
}

static void
test_exhaustive (void)
{
  g_autoptr (GPtrArray) rules = rg_test_xor_rules (TRUE);
  RgRandom random = rg_random_seeded (2, 0);
  int side = g_test_thorough () ? 4 : 3;

  for (guint i = 0; i < rules->len; i++)
    {
      g_autofree Search *search = search_new (rules->pdata[i]);
      int n_grown = (i < 8 ? 200 : 5) * (g_test_thorough () ? 50 : 1);

      for (guint cells = 1; i < 8 && cells < 1U << side * side; cells++)
        {
          g_autoptr (RgGrid) pattern = unpack (cells, side);

          compare_with_search (&random, search, rules->pdata[i], pattern);
        }

      for (int j = 0; j < n_grown; j++)
        {
          g_autoptr (RgGrid) start = rg_test_random_start (&random, i < 8 ? 3 : 2, i < 8 ? 3 : 2);
          g_autoptr (RgRun) run =
              rg_test_random_run (&random, start, rules->pdata[i], j % (i < 8 ? 5 : 3), 80, i < 8);
          g_autoptr (RgGrid) pattern = get_last (run);

          compare_with_search (&random, search, rules->pdata[i], pattern);
        }
    }
}

/* The fingerprints and the exact steps share no method, and must agree on every kernel. */
static void
compare_with_exact (RgRandom *random, const RgRule *rule, int max_steps)
{
  g_autoptr (RgGrid) start = rg_test_random_start (random, 12, 12);
  g_autoptr (RgRun) grown =
      rg_test_random_run (random, start, rule, max_steps, 85, (int) rg_random_below (random, 3));
  g_autoptr (RgGrid) pattern = get_last (grown);
  int limit =
      rg_random_below (random, 3) == 0 ? (int) rg_random_below (random, max_steps) : RG_MAX_STEPS;
  g_autoptr (RgRun) run = find_seed (random, pattern, rule, limit);
  RgKernel kernel = rg_kernel_from_neighbours (rg_rule_get_kernel (rule));
  g_auto (RgChain) chain = rg_chain_start (pattern);

  g_assert_true (rg_chain_follow_exactly (&chain, &kernel, pattern, limit, NULL, NULL));
  g_assert_cmpint (-chain.best_step, ==, rg_run_get_n_steps (run));
  g_assert_true (rg_rect_equal (chain.best_box, rg_grid_get_bounds (rg_run_get_start (run))));
  g_assert_cmpint (rg_run_get_n_steps (run), <=, limit);
  if (limit >= max_steps)
    g_assert_cmpint (get_start_area (run), <=, get_start_area (grown));
}

static void
test_exact (void)
{
  g_autoptr (GPtrArray) rules = rg_test_xor_rules (TRUE);
  RgRandom random = rg_random_seeded (3, 0);

  for (guint i = 0; i < rules->len; i++)
    for (int j = 0; j < (i < 8 ? 3 : 1) * (g_test_thorough () ? 20 : 1); j++)
      compare_with_exact (&random, rules->pdata[i], i < 8 || (i + j) % 16 == 0 ? 70 : 8);
}

/* After 256 steps one cell is the four corners of a diamond, and the flip erases the top one. */
static void
test_flip_outside_box (void)
{
  g_autoptr (RgRule) rule = rg_rule_parse ("B13/S13V", NULL);
  g_autoptr (RgGrid) cell = rg_test_grid ("#");
  g_autoptr (RgRun) grown = rg_run_new (cell, rule, 256, &(RgFlip){ 256, 0, -256 }, 1);
  g_autoptr (RgGrid) pattern = get_last (grown);
  RgRandom random = rg_random_seeded (4, 0);
  g_autoptr (RgRun) run = find_seed (&random, pattern, rule, RG_MAX_STEPS);
  g_autoptr (RgRun) limited = find_seed (&random, pattern, rule, 20);

  g_assert_cmpint (rg_grid_get_bounds (pattern).y, ==, 0);
  g_assert_cmpint (rg_run_get_common_steps (run, grown), ==, 256);

  /* The last 20 predecessors are all larger than the pattern. */
  g_assert_cmpint (rg_run_get_n_steps (limited), ==, 0);
}

static void
check_round_trip (RgRandom *random, const RgRule *rule, const RgGrid *start, int n_steps)
{
  g_autoptr (RgRun) plain = rg_run_new (start, rule, 0, NULL, 0);
  g_auto (RgGeneration) generation = { 0, rg_grid_ref (start) };
  g_autoptr (RgRun) grown = rg_run_with_random_flips (plain, &generation, n_steps, 1,
                                                      rg_random_next (random), NULL, NULL);
  g_autoptr (RgGrid) pattern = get_last (grown);
  g_autoptr (RgRun) run = find_seed (random, pattern, rule, RG_MAX_STEPS);

  g_assert_cmpint (rg_run_get_common_steps (run, grown), ==, n_steps);
}

static void
test_large (void)
{
  g_autoptr (GPtrArray) rules = rg_test_xor_rules (FALSE);
  RgRandom random = rg_random_seeded (5, 0);
  g_autoptr (RgGrid) small =
      rg_test_soup (&random, (RgRect){ -RG_MAX_COORDINATE + 5000, 999, 24, 24 }, 50);
  g_autoptr (RgGrid) wide = rg_test_soup (&random, (RgRect){ 3, 0, RG_MAX_SIDE - 6, 4 }, 50);
  g_autoptr (RgGrid) tall = rg_grid_turn (wide, rg_grid_get_bounds (wide), RG_TURN_LEFT);
  g_autoptr (RgGrid) cell = rg_test_grid ("#");
  g_autoptr (RgGrid) sparse = rg_grid_paint_rect (cell, RG_INK_SET, (RgRect){ 9001, 9000, 2, 3 });

  for (guint i = 0; i < rules->len; i++)
    check_round_trip (&random, rules->pdata[i], small, i == 0 ? 2100 : 500);

  for (guint i = 0; i <= 2; i += 2)
    {
      check_round_trip (&random, rules->pdata[i], wide, 3);
      check_round_trip (&random, rules->pdata[i], tall, 3);
      check_round_trip (&random, rules->pdata[i], sparse, 5);
    }
}

/* The product of the modulus in x with the modulus in y has fingerprints of zero. Added to a
 * pattern, it makes the fingerprints see steps that the pattern no longer has. */
static void
test_fall_back (void)
{
  g_autoptr (GPtrArray) rules = rg_test_xor_rules (FALSE);
  RgRandom random = rg_random_seeded (6, 0);

  for (guint i = 0; i < rules->len; i++)
    {
      RgGf gf = rg_gf_choose (&random);
      guint64 modulus[] = { gf.modulus, 1 };
      g_autoptr (RgGrid) soup = rg_test_soup (&random, (RgRect){ 0, 0, 70, 70 }, 50);
      g_autoptr (RgGrid) clean = grow_with_far_flips (&random, soup, rules->pdata[i], 3, 0);
      g_autoptr (RgGridBuilder) builder = rg_grid_builder_new (clean);
      g_autoptr (RgGrid) start = NULL;
      g_autoptr (RgRun) grown = NULL;
      g_autoptr (RgGrid) pattern = NULL;
      g_autoptr (RgRun) run = NULL;
      gboolean fell_back = FALSE;

      for (int y = 0; y <= 64; y++)
        if (rg_bits_get (modulus, y))
          rg_grid_builder_paint_row (builder, RG_INK_TOGGLE, 0, y, 65, modulus);

      start = rg_grid_builder_end (builder);
      grown = rg_test_random_run (&random, start, rules->pdata[i], 6, 80, 0);
      pattern = get_last (grown);
      run = rg_find_seed_in_field (pattern, rules->pdata[i], RG_MAX_STEPS, &gf, &fell_back, NULL,
                                   NULL);

      g_assert_true (fell_back);
      g_assert_cmpint (rg_run_get_n_steps (run), ==, 6);
      g_assert_cmpint (rg_run_get_common_steps (run, grown), ==, 6);
    }
}

static void
test_fingerprints_stop (void)
{
  g_autoptr (RgGrid) cell = rg_test_grid ("#");
  g_autoptr (RgProgress) progress = rg_progress_new ();
  RgKernel kernel = rg_kernel_from_neighbours (rg_rule_get_kernel (rg_rule_get_parity ()));
  RgRect box = rg_fingerprint_align (rg_grid_get_bounds (cell));
  RgRandom random = rg_random_seeded (7, 0);
  RgGf gf = rg_gf_choose (&random);
  guint64 sums[RG_TILE_SIDE] = { 0 };

  rg_fingerprint_add (&gf, cell, box, FALSE, sums, progress);
  g_assert_cmpuint (sums[0], ==, 1);
  g_assert_true (rg_fingerprint_check (&kernel, cell, (RgSpan){ 0 }, cell, progress));

  /* A second pass would take the cell out of the sum again. */
  rg_progress_cancel (progress);
  rg_fingerprint_add (&gf, cell, box, FALSE, sums, progress);
  g_assert_cmpuint (sums[0], ==, 1);
  g_assert_false (rg_fingerprint_check (&kernel, cell, (RgSpan){ 0 }, cell, progress));
}

static void
test_refusals (void)
{
  g_autoptr (RgGrid) empty = rg_grid_new_empty ();
  g_autoptr (RgGrid) block = rg_test_grid ("### ### ###");
  g_autoptr (RgRule) identity = rg_rule_parse ("B/S012345678", NULL);
  g_autoptr (RgProgress) progress = rg_progress_new ();
  g_autoptr (RgRun) run = rg_find_seed (empty, rg_rule_get_parity (), RG_MAX_STEPS, NULL, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (rg_run_get_n_steps (run), ==, 0);

  g_assert_null (rg_find_seed (block, identity, RG_MAX_STEPS, NULL, &error));
  g_assert_error (error, RG_ERROR, RG_ERROR_UNSUPPORTED);
  g_assert_nonnull (strstr (error->message, "one line"));
  g_clear_error (&error);

  g_assert_null (rg_find_seed (block, rg_test_life (), RG_MAX_STEPS, NULL, &error));
  g_assert_error (error, RG_ERROR, RG_ERROR_UNSUPPORTED);
  g_clear_error (&error);

  rg_progress_cancel (progress);
  g_assert_null (rg_find_seed (block, rg_rule_get_parity (), RG_MAX_STEPS, progress, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  rg_test_add_for_each_cpu ("/seed/editorial", test_editorial);
  g_test_add_func ("/seed/exhaustive", test_exhaustive);
  g_test_add_func ("/seed/exact", test_exact);
  g_test_add_func ("/seed/flip-outside-box", test_flip_outside_box);
  g_test_add_func ("/seed/large", test_large);
  g_test_add_func ("/seed/fall-back", test_fall_back);
  g_test_add_func ("/seed/fingerprints-stop", test_fingerprints_stop);
  g_test_add_func ("/seed/refusals", test_refusals);

  return g_test_run ();
}
