/* The seed search with several flips a step, and the explanation of a step. */

#include "config.h"

#include "automaton/rg-test-xor.h"
#include "automaton/seed/rg-chain-beam.h"
#include "automaton/seed/rg-decoder.h"
#include "automaton/seed/rg-explanation.h"
#include "automaton/seed/rg-seed.h"
#include "base/rg-error.h"

#define SAMPLE                                                                                     \
  ".#...#...# ##..##..## ##.#.##... ##.#.##... .#...##### ...##..#.# ......###. ##.#.##... "       \
  "#..#..#..# ##..##..##"

static gint64
get_start_area (const RgRun *run)
{
  return rg_rect_area (rg_grid_get_bounds (rg_run_get_start (run)));
}

static RgGrid *
get_last (const RgRun *run)
{
  return rg_test_replay (run, rg_run_get_n_steps (run));
}

static RgRun *
plant (RgRandom *random, int side, int n_steps, int n_flips)
{
  g_auto (RgGeneration) start = { 0, rg_test_soup (random, (RgRect){ -7, 3, side, side + 1 }, 50) };
  g_autoptr (RgRun) plain = rg_run_new (start.grid, rg_rule_get_parity (), 0, NULL, 0);

  return rg_run_with_random_flips (plain, &start, n_steps, n_flips, rg_random_next (random), NULL,
                                   NULL);
}

static RgRun *
find (const RgGrid *pattern, int max_steps, int max_flips, RgSeedProof expected)
{
  RgSeedProof proof;
  RgRun *run = rg_find_seed_with_flips (pattern, rg_rule_get_parity (), max_steps, max_flips,
                                        &proof, NULL, NULL);
  g_autoptr (RgGrid) last = get_last (run);

  g_assert_cmpint (proof, ==, expected);
  g_assert_true (rg_grid_equal (last, pattern));
  g_assert_cmpint (rg_run_count_max_flips (run), <=, max_flips);
  g_assert_false (rg_grid_is_empty (rg_run_get_start (run)));
  return run;
}

/* The table's failures, after the flips that came later, are those that plain counting gives. */
static void
test_syndromes (void)
{
  RgRandom random = { 1 };
  g_autoptr (RgRun) run = plant (&random, 9, 70, 3);
  g_autoptr (RgGrid) last = get_last (run);
  g_autoptr (RgSyndromeTable) table =
      rg_syndrome_table_new (last, 70, rg_rect_grow (rg_grid_get_bounds (last), 2));
  g_autofree guint64 *syndromes = g_new (guint64, rg_syndrome_table_get_n_words (table));

  for (int step = 70; step > 0; step -= 3)
    {
      g_autoptr (RgGrid) cells = rg_test_replay (run, step);
      g_autoptr (RgExplanation) plain =
          rg_explanation_new (rg_rule_get_parity (), cells, NULL, (RgSpan){ 0 }, NULL, NULL);
      RgSpan later = rg_run_get_span (run, step, 70);
      RgFailures failures;

      rg_syndrome_table_seek (table, step, syndromes);
      rg_syndrome_table_add_flips (table, later.flips, later.n_flips, syndromes);
      rg_syndrome_table_list_failures (table, syndromes, &failures);

      for (RgAxis axis = RG_ROWS; axis <= RG_COLUMNS; axis++)
        {
          g_assert_cmpint (failures.n_lines[axis], ==, plain->checks.n_failing[axis]);
          for (int i = 0; i < failures.n_lines[axis]; i++)
            {
              RgLine line = failures.lines[axis][i];
              RgLineCheck check = *rg_checks_get_line (&plain->checks, axis, line.place);

              check.counts[line.syndrome - 1]++;
              g_assert_true (rg_line_check_passes (&check));
            }
        }
    }
}

#define SIDE 5

static guint
get_signature (int cell)
{
  return rg_syndrome_of_cell (cell % SIDE) << 2 * (cell / SIDE) | rg_syndrome_of_cell (cell / SIDE)
                                                                      << 2 * (SIDE + cell % SIDE);
}

static void
note_set (const RgFlip *flips, int n_flips, gpointer sets)
{
  guint set = 0;

  for (int i = 0; i < n_flips; i++)
    set |= 1 << (flips[i].y * SIDE + flips[i].x);
  g_assert_true (g_hash_table_add (sets, GUINT_TO_POINTER (set)));
}

/* Against every set of three cells. No part of one can do, as the least that passes has four. */
static void
test_decoder (void)
{
  RgRandom random = { 2 };

  for (int trial = 0; trial < 200; trial++)
    {
      g_autoptr (GHashTable) sets = g_hash_table_new (NULL, NULL);
      RgDecoder decoder = { 0, { 0, 0, SIDE, SIDE }, note_set, sets, G_MAXINT };
      RgFailures failures = { 0 };
      guint signature = 0, n_expected = 0;

      for (int i = 0; i < 1 + trial % 3; i++)
        signature ^= get_signature ((int) rg_random_below (&random, SIDE * SIDE));
      for (int line = 0; line < 2 * SIDE; line++)
        if ((signature >> 2 * line & 3) != 0)
          failures.lines[line / SIDE][failures.n_lines[line / SIDE]++] =
              (RgLine){ line % SIDE, (int) (signature >> 2 * line & 3) };

      rg_decoder_list (&decoder, &failures, 3);
      for (int a = 0; a < SIDE * SIDE; a++)
        for (int b = 0; b < a; b++)
          for (int c = 0; c < b; c++)
            if ((get_signature (a) ^ get_signature (b) ^ get_signature (c)) == signature)
              {
                g_assert_true (
                    g_hash_table_contains (sets, GUINT_TO_POINTER (1 << a | 1 << b | 1 << c)));
                n_expected++;
              }
      g_assert_cmpuint (g_hash_table_size (sets), ==, n_expected);
    }
}

static void
test_planted (void)
{
  RgRandom random = { 3 };

  for (int trial = 0; trial < 24; trial++)
    {
      int n_steps = trial < 3 ? 150 : 30;
      int n_flips = 2 + trial % 3;
      g_autoptr (RgRun) planted = plant (&random, 12, n_steps, n_flips);
      g_autoptr (RgGrid) pattern = get_last (planted);
      g_autoptr (RgRun) found = find (pattern, RG_MAX_STEPS, n_flips, RG_SEED_UNPROVEN);
      g_autoptr (RgRun) short_run = find (pattern, 5, n_flips, RG_SEED_UNPROVEN);

      g_assert_cmpint (rg_run_get_n_steps (found), >=, n_steps);
      g_assert_cmpint (get_start_area (found), <=, get_start_area (planted));
      g_assert_cmpint (rg_run_get_n_steps (short_run), ==, 5);
    }
}

static void
check_last_flips (const char *rows, int n_steps, const RgFlip *flips, int n_flips)
{
  g_autoptr (RgGrid) start = rg_test_grid (rows);
  g_autoptr (RgRun) planted = rg_run_new (start, rg_rule_get_parity (), n_steps, flips, n_flips);
  g_autoptr (RgGrid) pattern = get_last (planted);
  g_autoptr (RgRun) found = find (pattern, RG_MAX_STEPS, n_flips, RG_SEED_UNPROVEN);

  g_assert_true (rg_grid_equal (rg_run_get_start (found), start));
}

static void
test_awkward_flips (void)
{
  const char *seed = "##.#. .#..# #.### ..#.. ##..#";

  /* Far outside; hiding each other in a row; three corners that pass for the fourth; a whole side.
   */
  check_last_flips (seed, 9, (RgFlip[]){ { 9, -300, 2 }, { 9, 40, 500 } }, 2);
  check_last_flips (seed, 9, (RgFlip[]){ { 9, -4, 2 }, { 9, 5, 2 } }, 2);
  check_last_flips (seed, 9, (RgFlip[]){ { 9, -4, 2 }, { 9, 5, 2 }, { 9, 5, 5 } }, 3);
  check_last_flips (
      "#", 3, (RgFlip[]){ { 3, -3, -3 }, { 3, -2, -3 }, { 3, 0, -3 }, { 3, 2, -3 }, { 3, 3, -3 } },
      5);
}

static void
test_stray_clicks (void)
{
  g_autoptr (RgGrid) sample = rg_test_grid (SAMPLE);
  RgRandom random = { 4 };
  int n_recovered = 0;

  for (int trial = 0; trial < 100; trial++)
    {
      g_autoptr (RgGrid) clicks = rg_grid_new_random ((RgRect){ -2, -2, 14, 14 }, 3, &random);
      g_autoptr (RgGrid) pattern = rg_grid_paint (sample, RG_INK_TOGGLE, clicks);
      g_autoptr (RgRun) exact = find (pattern, RG_MAX_STEPS, 1, RG_SEED_PROVEN);
      int max_flips = rg_suggest_max_flips (rg_run_get_start (exact), 1, NULL);
      g_autoptr (RgRun) found = find (pattern, RG_MAX_STEPS, MAX (max_flips, 3), RG_SEED_UNPROVEN);
      RgSpan last = rg_run_get_step (found, rg_run_get_n_steps (found));
      int n_ringed = 0;

      for (int i = 0; i < last.n_flips; i++)
        n_ringed += rg_grid_get (clicks, last.flips[i].x, last.flips[i].y);
      n_recovered += max_flips == 3 && n_ringed == 3;
    }

  g_assert_cmpint (n_recovered, >=, 97);
}

static void
test_no_suggestion (void)
{
  RgRandom random = { 5 };
  g_autoptr (RgGrid) tiny = rg_test_grid (".# ##");
  g_autoptr (RgGrid) soup = rg_test_soup (&random, (RgRect){ 0, 0, 40, 40 }, 50);
  g_autoptr (RgRun) own = find (soup, RG_MAX_STEPS, 8, RG_SEED_PROVEN);

  g_assert_cmpint (rg_suggest_max_flips (tiny, 1, NULL), ==, 0);
  g_assert_cmpint (rg_suggest_max_flips (soup, 1, NULL), ==, 0);
  g_assert_cmpint (rg_run_get_n_steps (own), ==, 0);
}

static void
test_giving_up (void)
{
  RgRandom random = { 6 };
  RgKernel kernel = rg_kernel_from_neighbours (rg_rule_get_kernel (rg_rule_get_parity ()));
  g_autoptr (RgRun) planted = plant (&random, 12, 60, 4);
  g_autoptr (RgGrid) pattern = get_last (planted);
  g_auto (RgChain) chain = rg_chain_start (pattern);
  g_auto (RgChain) stopped = rg_chain_start (pattern);
  g_autoptr (RgProgress) progress = rg_progress_new ();
  g_autoptr (RgRun) best = NULL;
  g_autoptr (RgGrid) last = NULL;
  g_autoptr (GError) error = NULL;
  RgSeedProof proof;

  g_assert_cmpint (rg_chain_follow_beam (&chain, &kernel, pattern,
                                         &(RgBeamLimits){ 60, 4, .budget = 500 }, NULL),
                   ==, RG_OUTCOME_GAVE_UP);
  g_assert_true (chain.best_step < 0 && chain.best_step > -60);
  best = rg_chain_build_run (&chain, pattern, rg_rule_get_parity (), &kernel, NULL, NULL);
  last = get_last (best);
  g_assert_true (rg_grid_equal (last, pattern));

  rg_progress_cancel (progress);
  g_assert_cmpint (rg_chain_follow_beam (&stopped, &kernel, pattern,
                                         &(RgBeamLimits){ 60, 4, .budget = G_MAXINT }, progress),
                   ==, RG_OUTCOME_GAVE_UP);
  g_assert_cmpint (stopped.best_step, ==, 0);

  g_assert_null (rg_find_seed_with_flips (pattern, rg_test_life (), 1, 2, &proof, NULL, &error));
  g_assert_error (error, RG_ERROR, RG_ERROR_UNSUPPORTED);
}

/* Counting letters finds each step that the search finds, and stops where it stops. */
static void
test_explanation (void)
{
  RgRandom random = { 7 };

  for (int trial = 0; trial < 100; trial++)
    {
      g_autoptr (RgGrid) start = rg_test_random_start (&random, 5, 5);
      g_autoptr (RgRun) planted =
          rg_test_random_run (&random, start, rg_rule_get_parity (), 5, 60, 4);
      g_autoptr (RgGrid) cells = get_last (planted);
      g_autoptr (RgRun) found = find (cells, RG_MAX_STEPS, 1, RG_SEED_PROVEN);

      for (int step = rg_run_get_n_steps (found); step >= 0; step--)
        {
          g_autoptr (RgExplanation) explanation =
              rg_explanation_new (rg_rule_get_parity (), cells, NULL, (RgSpan){ 0 }, NULL, NULL);

          if (step == 0)
            {
              g_assert_null (explanation->parent);
              break;
            }

          rg_grid_unref (cells);
          cells = rg_test_replay (found, step - 1);
          g_assert_true (rg_grid_equal (explanation->parent, cells));
          g_assert_cmpint (explanation->flips->len, ==, rg_run_get_step (found, step).n_flips);
          g_assert_cmpint (explanation->repaired_checks.n_failing[RG_ROWS], ==, 0);
          g_assert_cmpint (explanation->repaired_checks.n_failing[RG_COLUMNS], ==, 0);
        }
    }
}

static void
assert_text (char *text, const char *pattern)
{
  if (!g_pattern_match_simple (pattern, text))
    g_assert_cmpstr (text, ==, pattern);
  g_free (text);
}

static void
assert_stop (const char *rows, const char *pattern)
{
  g_autoptr (RgGrid) cells = rg_test_grid (rows);
  g_autoptr (RgExplanation) explanation =
      rg_explanation_new (rg_rule_get_parity (), cells, NULL, (RgSpan){ 0 }, NULL, NULL);

  assert_text (rg_explanation_describe_stop (explanation, 1), pattern);
}

static void
test_words (void)
{
  g_autoptr (RgGrid) cells = rg_test_grid ("### #.# ###");
  g_autoptr (RgExplanation) step =
      rg_explanation_new (rg_rule_get_parity (), cells, NULL, (RgSpan){ 0 }, NULL, NULL);
  RgSpan hiding = { 0, 1, (RgFlip[]){ { 1, 2, 5 }, { 1, 8, 5 }, { 1, 3, 7 } }, 3 };

  assert_text (rg_explanation_describe_cell (step, (RgPoint){ 1, 1 }),
               "*: 1. That is odd*flipped.");
  assert_text (rg_explanation_describe_cell (step, (RgPoint){ 3, 1 }), "*: 0. That is even*dead.");
  assert_text (rg_describe_failures (hiding, (RgPoint){ 1, 0 }),
               "Rows that fail: 7. Columns that fail: 1, 7, 2. Flips at (1, 5), (7, 5), (2, 7) *");
  assert_stop (".", "There are no live cells*");
  assert_stop ("#", "Only one cell*");
  assert_stop ("### ###", "The pattern is 3 × 2.*");
  assert_stop ("#### #..# #.## ###.", "2 rows and 2 columns fail.*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/several-flips/syndromes", test_syndromes);
  g_test_add_func ("/several-flips/decoder", test_decoder);
  g_test_add_func ("/several-flips/planted", test_planted);
  g_test_add_func ("/several-flips/awkward", test_awkward_flips);
  g_test_add_func ("/several-flips/stray-clicks", test_stray_clicks);
  g_test_add_func ("/several-flips/no-suggestion", test_no_suggestion);
  g_test_add_func ("/several-flips/giving-up", test_giving_up);
  g_test_add_func ("/explanation/steps", test_explanation);
  g_test_add_func ("/explanation/words", test_words);

  return g_test_run ();
}
