#include "config.h"

#include "automaton/seed/rg-seed.h"
#include "base/rg-error.h"
#include "formats/rg-read.h"
#include "problems/rg-verdict.h"
#include "support/rg-test.h"

/* It grew from #### #..# #.## ###. in two steps, with a flip after the second. */
#define PATTERN                                                                                    \
  "8 8\n##..#.##\n#.####.#\n.#.#.#..\n.##.#.##\n.#.#.#..\n.##.#.##\n#..#.###\n##.#.##.\n"
#define FIELD "2 3\n*??\n??*\n"

static RgReading *
read_text (const char *text, gssize length, RgKind kind, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, length < 0 ? strlen (text) : (gsize) length);

  return rg_read_bytes (bytes, kind, NULL, error);
}

static RgVerdict *
judge (const char *problem, const char *answer, gssize length, GError **error)
{
  g_autoptr (RgReading) question = read_text (problem, -1, RG_KIND_NONE, NULL);
  g_autoptr (RgReading) reply = read_text (answer, length, RG_READ_LINES, error);

  if (reply == NULL)
    g_assert_true (rg_verdict_takes_error (error));
  return rg_verdict_new (question->file, reply != NULL ? reply->lines : NULL, NULL, error);
}

static void
assert_verdict (const char *problem, const char *answer, RgMistake mistake, const char *reason)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RgVerdict) verdict = judge (problem, answer, -1, &error);

  if (!g_pattern_match_simple (reason, verdict->reason))
    g_assert_cmpstr (verdict->reason, ==, reason);
  g_assert_cmpint (verdict->mistake, ==, mistake);
}

static void
test_places (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RgVerdict) near = judge (PATTERN, "####\n#..#\n#..#\n###.\n", -1, &error);
  g_autoptr (RgVerdict) early = judge (PATTERN, strchr (PATTERN, '\n'), -1, &error);

  g_assert_true (rg_rect_equal (rg_grid_get_bounds (near->wrong), (RgRect){ 2, 2, 1, 1 }));
  g_assert_true (rg_rect_equal (rg_grid_get_bounds (early->given), (RgRect){ -2, -2, 8, 8 }));
}

static void
test_seed (void)
{
  const char *lopsided = "5 4\n#...#\n.###.\n.###.\n#.#.#\n";

  assert_verdict (PATTERN, "####\n#..#\n#.##\n###.", RG_MISTAKE_NONE, "*4 × 4.");
  assert_verdict (PATTERN, "####.\n#..#.\n#.##.\n###..\n", RG_MISTAKE_NOT_TRIMMED, "*5 × 4,*");
  assert_verdict (PATTERN, "####\n#..#\n##.#\n.###\n", RG_MISTAKE_MIRRORED, "*left to right.");
  assert_verdict (PATTERN, "###.\n#.##\n#..#\n####\n....", RG_MISTAKE_MIRRORED,
                  "*top to bottom. It is also not trimmed*");
  assert_verdict (PATTERN, "####\n#..#\n#.##\n####\n", RG_MISTAKE_FLIP_REPAIRED, "One cell*");
  assert_verdict (PATTERN, strchr (PATTERN, '\n'), RG_MISTAKE_STOPPED_EARLY,
                  "*own pattern*2 steps*a flip*");
  assert_verdict (
      PATTERN, "##....##\n#.####.#\n.#.#.#..\n.##.#.##\n.#.#.#..\n.##.#.##\n#..#.###\n##.#.##.\n",
      RG_MISTAKE_FLIP_REPAIRED, "*2 steps early.");
  assert_verdict (PATTERN, "##\n##\n", RG_MISTAKE_WRONG_CELLS, "*2 × 2, the seed is 4 × 4*");
  assert_verdict (PATTERN, "..\n", RG_MISTAKE_WRONG_CELLS, "*no live cell*");
  assert_verdict (PATTERN, "4 4\n####\n", RG_MISTAKE_MALFORMED, "*starts with numbers*");
  assert_verdict (PATTERN, "####\n#..\n", RG_MISTAKE_MALFORMED, "Row 1 has a length of 3*");
  assert_verdict (PATTERN, "####\n#o.#\n", RG_MISTAKE_MALFORMED, "Row 1 has “o”*");
  assert_verdict (PATTERN, "# #\n", RG_MISTAKE_MALFORMED, "Row 0 has spaces*");
  assert_verdict (PATTERN, " \n", RG_MISTAKE_MALFORMED, "*empty.");
  assert_verdict (lopsided, "#..#\n.##.\n.###\n.##.\n#..#\n", RG_MISTAKE_TRANSPOSED,
                  "*rows*columns.");
}

static char *
to_lines (const RgGrid *grid)
{
  return g_strdelimit (rg_test_rows (grid), " ", '\n');
}

/* Every generation of a run is known for what it is, wherever its flips fell. */
static void
test_ancestors (void)
{
  RgRandom random = { 1 };

  for (int trial = 0; trial < 20; trial++)
    {
      g_autoptr (RgGrid) start = rg_test_soup (&random, (RgRect){ 0, 0, 6, 5 }, 60);
      RgFlip flips[] = { { 2, (int) rg_random_below (&random, 40) - 20, 3 }, { 5, 2, -4 * trial } };
      g_autoptr (RgRun) planted = rg_run_new (start, rg_rule_get_parity (), 6, flips, 2);
      g_auto (RgGeneration) last = { 0, rg_grid_ref (start) };
      g_auto (RgGeneration) generation = { 0 };
      g_autofree char *problem = NULL;
      g_autoptr (RgRun) run = NULL;

      rg_run_advance (planted, &last, 6, NULL, NULL);
      problem = to_lines (last.grid);
      run = rg_find_seed (last.grid, rg_rule_get_parity (), RG_MAX_STEPS, NULL, NULL);
      generation.grid = rg_grid_ref (rg_run_get_start (run));

      for (int step = 0; step <= rg_run_get_n_steps (run); step++)
        {
          g_autofree char *answer = NULL;
          g_autoptr (RgVerdict) verdict = NULL;

          rg_run_advance (run, &generation, step, NULL, NULL);
          answer = to_lines (generation.grid);
          verdict = judge (problem, answer, -1, NULL);
          g_assert_cmpint (verdict->mistake, ==,
                           step > 0 ? RG_MISTAKE_STOPPED_EARLY : RG_MISTAKE_NONE);
          g_assert_cmpint (verdict->n_steps_early, ==, step);
        }
    }
}

static void
test_field (void)
{
  const char *two = "1 2\n*.\n1 1\n.\n0 0\n";
  g_autoptr (RgVerdict) verdict = judge (FIELD, "*31\n1é\n", -1, NULL);
  g_autofree char *wrong = rg_verdict_describe_cell (verdict, (RgPoint){ 1, 1 });
  g_autofree char *missing = rg_verdict_describe_cell (verdict, (RgPoint){ 2, 1 });

  rg_assert_rows (verdict->wrong, "#. ##");
  g_assert_cmpstr (wrong, ==, "It should be “2”, not “é”.");
  g_assert_cmpstr (missing, ==, "It should be “*”, and is missing.");
  g_assert_null (rg_verdict_describe_cell (verdict, (RgPoint){ 0, 0 }));
  g_assert_cmpint (rg_verdict_find_next (verdict, (RgPoint){ 1, 1 }).x, ==, 2);
  g_assert_cmpint (rg_verdict_find_next (verdict, (RgPoint){ 2, 1 }).y, ==, 0);

  assert_verdict (FIELD, "*21\n12*\n", RG_MISTAKE_NONE, "*right.");
  assert_verdict (FIELD, "*11\n11*\n", RG_MISTAKE_WRONG_CELLS, "2 cells are wrong.");
  assert_verdict (FIELD, "*21\n12*\n000\n000\n", RG_MISTAKE_MALFORMED,
                  "*4 rows, and should have 2.");
  assert_verdict (FIELD, "*210\n12*\n", RG_MISTAKE_MALFORMED, "Row 0 has a length of 4*");
  assert_verdict (FIELD, "2 3\n*21\n12*\n", RG_MISTAKE_MALFORMED, "*starts with the field’s size*");
  assert_verdict (FIELD, "* 2 1\n1 2 *\n", RG_MISTAKE_MALFORMED, "Row 0 has spaces*");
  assert_verdict (FIELD, "*1\n22\n1*\n", RG_MISTAKE_TRANSPOSED, "Rows and columns*");
  assert_verdict (two, "Field #1:\n*1\n\nField #2:\n0\n", RG_MISTAKE_NONE, "*");
  assert_verdict (two, "*1\n1\n", RG_MISTAKE_WRONG_CELLS, "*field 2 of 2.");
}

static void
test_habits (void)
{
  static const char wide[] = "\xff\xfe*\0002\0001\000\r\000\n\0001\0002\000*\000";
  g_autoptr (GError) error = NULL;
  g_autoptr (RgVerdict) from_powershell = judge (FIELD, wide, sizeof wide - 1, &error);
  g_autoptr (RgVerdict) cut = judge (FIELD, wide, sizeof wide - 2, &error);
  g_autoptr (RgVerdict) binary = judge (FIELD, "\0\1\2", 3, &error);

  g_assert_cmpint (from_powershell->mistake, ==, RG_MISTAKE_NONE);
  g_assert_cmpint (cut->mistake, ==, RG_MISTAKE_MALFORMED);
  g_assert_cmpint (binary->mistake, ==, RG_MISTAKE_MALFORMED);
  assert_verdict (FIELD, "\xef\xbb\xbf*21  \r\n12*\r\n\r\n", RG_MISTAKE_NONE, "*");
  assert_verdict (FIELD, "```\n  *21\n  12*\n```\n", RG_MISTAKE_NONE, "*");
}

static void
test_refusals (void)
{
  g_autoptr (GError) life = NULL;
  g_autoptr (GError) large = NULL;

  g_assert_null (judge ("x = 3, y = 1\n3o!", "#", -1, &life));
  g_assert_error (life, RG_ERROR, RG_ERROR_UNSUPPORTED);
  g_assert_null (judge ("retrogrid 1\nfield 5000 5000\nmines tiles 0\nend\n", "0", -1, &large));
  g_assert_error (large, RG_ERROR, RG_ERROR_TOO_LARGE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/verdict/seed", test_seed);
  g_test_add_func ("/verdict/places", test_places);
  g_test_add_func ("/verdict/ancestors", test_ancestors);
  g_test_add_func ("/verdict/field", test_field);
  g_test_add_func ("/verdict/habits", test_habits);
  g_test_add_func ("/verdict/refusals", test_refusals);

  return g_test_run ();
}
