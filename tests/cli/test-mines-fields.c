/* `mines count`, `mines solve` and `mines generate`. */

#include "config.h"

#include "cli/rg-test-cli.h"

#include <string.h>

static void
test_count (void)
{
  rg_assert_cli_prints ("3 3\n*??\n???\n?*?\n", "mines count", "*10\n221\n1*1\n");
  rg_assert_cli_prints ("2 3\n?*?\n*??\n", "mines count", "2*1\n*21\n");
  rg_assert_cli_prints ("1 1\n?\n", "mines count", "0\n");
  rg_assert_cli_fails ("2 3\n?*?\n*?\n", "mines count", 2, "3");
}

static void
test_count_uva (void)
{
  rg_assert_cli_prints ("2 3\n.*.\n*..\n1 2\n*.\n0 0\n", "mines count",
                        "Field #1:\n2*1\n*21\n\nField #2:\n*1\n");
  rg_assert_cli_prints ("1 2\n..\n0 0\n", "mines count", "Field #1:\n00\n");
}

static void
test_count_judge_data (void)
{
  for (int number = 1; number <= 10; number++)
    {
      g_autofree char *input = rg_test_read_corpus ("noip2015/mine%d.in", number);
      g_autofree char *answer = rg_test_read_corpus ("noip2015/mine%d.ans", number);
      g_autoptr (GString) expected = g_string_new (answer);

      if (input == NULL)
        return;

      g_string_replace (expected, "\r", "", 0);
      rg_assert_cli_prints (input, "mines count", expected->str);
    }
}

static void
test_solve (void)
{
  rg_assert_cli_prints ("H10\n221\n1H1\n", "mines solve",
                        "3 3\n*??\n???\n?*?\nThis is the only layout.\n");
  rg_assert_cli_prints ("1H\n", "mines solve --to field", "1 2\n?*\n");
  rg_assert_cli_prints ("2*1\n*21\n", "mines solve --json",
                        "{\"rows\": [\"?*?\", \"*??\"], \"unique\": true, \"undecided\": []}\n");
}

/* A covered cell need not be a mine. */
static void
test_solve_hidden_cell (void)
{
  g_autoptr (RgTestRun) json = rg_test_cli ("3x1\n1HH\n", "mines solve --json");
  g_autoptr (RgTestRun) text = rg_test_cli ("3x1\n1HH\n", "mines solve");

  g_assert_nonnull (strstr (json->out, "\"unique\": false, \"undecided\": [[2, 0]]"));
  g_assert_nonnull (strstr (text->out, "1 cell can differ"));
  rg_assert_cli_prints ("3x1x1\n1HF\n", "mines solve", "1 3\n?*?\nThis is the only layout.\n");
}

static void
test_solve_impossible (void)
{
  rg_assert_cli_fails ("5x1\n1H0H1\n", "mines solve", 1, "(2, 0)");
  rg_assert_cli_fails ("3x1x2\nH1H\n", "mines solve", 1, "(1, 0) conflicts with the total");
}

static char *
generate (const char *threads, const char *arguments)
{
  g_autoptr (RgTestRun) run = NULL;

  g_setenv ("RETROGRID_THREADS", threads, TRUE);
  run = rg_test_cli (NULL, "mines generate %s", arguments);
  g_assert_cmpint (run->status, ==, 0);
  return g_steal_pointer (&run->out);
}

static void
test_generate_seed (void)
{
  g_autofree char *alone = generate ("1", "30x16x150 --no-guess --seed 7 --count 40");
  g_autofree char *shared = generate ("3", "30x16x150 --no-guess --seed 7 --count 40");
  g_autofree char *first = generate ("3", "30x16x150 --no-guess --seed 7 --start 15,8");
  g_autofree char *other = generate ("3", "30x16x150 --no-guess --seed 8");
  g_autofree char *hard = generate ("3", "30x16x150 --difficulty hard --seed 7");
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, alone, -1);

  /* Scripts rely on a seed to give the same fields in every version. */
  g_assert_cmpstr (digest, ==, "768a377af628d7ff91ddb8c831a475485fa937ee6863c5833cff8f5221484b3c");
  g_assert_cmpstr (first, !=, hard);
  g_assert_cmpstr (alone, ==, shared);
  g_assert_cmpuint (strlen (alone), ==, 40 * strlen (first));
  g_assert_true (g_str_has_prefix (alone, first));
  g_assert_false (g_str_has_suffix (alone, first));
  g_assert_cmpstr (first, !=, other);
}

static void
test_generate_start (void)
{
  rg_assert_cli_prints (NULL, "mines generate 3x2x6 --count 2", "2 3\n***\n***\n2 3\n***\n***\n");
  rg_assert_cli_prints (NULL, "mines generate 3x2x5 --start 2,0", "2 3\n**?\n***\n");
  rg_assert_cli_prints (NULL, "mines generate 3x2x2 --start 2,0 --first-click opening",
                        "2 3\n*??\n*??\n");
}

static void
test_generate_sizes (void)
{
  g_autofree char *expert = generate ("1", "30x16x99 --seed 1");

  rg_assert_cli_prints (NULL, "mines generate expert --seed 1", expert);
  rg_assert_cli_prints (NULL, "mines generate '30 × 16X99' --seed 1", expert);
}

static void
test_generate_formats (void)
{
  g_autofree char *id = generate ("1", "3x2x5 --start 2,0 --to tatham");

  g_assert_true (g_str_has_prefix (id, "3x2:2,0,m"));
  rg_assert_cli_prints (id, "mines count", "**3\n***\n");
  rg_assert_cli_prints (NULL, "mines generate 2x1x2 --count 2 --to pttacg",
                        "?b=21&m=o\n?b=21&m=o\n");
  rg_assert_cli_fails (NULL, "mines generate 2x1x2 --count 2 --to mbf", 2, "Several fields");
}

static void
assert_saves (const char *input, const char *command, const char *name, const char *start)
{
  g_autofree char *path = g_build_filename (rg_test_folder (), name, NULL);
  g_autoptr (RgTestRun) run = rg_test_cli (input, "mines %s -o '%s'", command, path);
  g_autofree char *text = NULL;

  g_assert_cmpint (run->status, ==, 0);
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_true (g_str_has_prefix (text, start));
}

static void
test_extensions (void)
{
  assert_saves (NULL, "generate 2x1x2", "a.mine", "2x1x2\n??\n");
  assert_saves (NULL, "generate 2x1x2", "a.png", "\211PNG");
  assert_saves ("1H\n", "solve", "a.mine", "2x1x1\nH?\n");
  assert_saves ("1H\n", "solve", "a.txt", "1 2\n?*\nThis is the only");
  assert_saves ("?*\n", "count", "a.mine", "1*\n");
  assert_saves ("?*\n", "count", "a.png", "\211PNG");
}

static void
test_generate_failures (void)
{
  rg_assert_cli_fails (NULL, "mines generate", 2, "WxHxM");
  rg_assert_cli_fails (NULL, "mines generate 30x16", 2, "WxHxM");
  rg_assert_cli_fails (NULL, "mines generate 3x3x10", 2, "more mines than cells");
  rg_assert_cli_fails (NULL, "mines generate 3x3x9 --no-guess", 2, "no room");
  rg_assert_cli_fails (NULL, "mines generate 3x3x1 --start 3,0", 2, "2,2");
  rg_assert_cli_fails (NULL, "mines generate 3x3x1 --count 0", 2, "from 1 to");
  rg_assert_cli_fails (NULL, "mines generate 3x3x1 --first-click lucky", 2, "lucky");
  rg_assert_cli_fails (NULL, "mines generate 9x9x75 --no-guess", 1, "No such field");
  rg_assert_cli_fails (NULL, "mines generate 9x9x0 --difficulty hard", 1, "No such field");
  rg_assert_cli_fails (NULL, "mines generate 9x9x10 --difficulty evil", 2, "The difficulty is");
  rg_assert_cli_fails (NULL, "mines generate 12x2x5 --no-guess", 3, "cli: Gave up looking");
  rg_assert_cli_fails (NULL, "mines generate expert --timeout 0", 3, "the time ran out");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mines/count/contest", test_count);
  g_test_add_func ("/mines/count/uva", test_count_uva);
  g_test_add_func ("/mines/count/judge-data", test_count_judge_data);
  g_test_add_func ("/mines/solve/layout", test_solve);
  g_test_add_func ("/mines/solve/hidden-cell", test_solve_hidden_cell);
  g_test_add_func ("/mines/solve/impossible", test_solve_impossible);
  g_test_add_func ("/mines/generate/seed", test_generate_seed);
  g_test_add_func ("/mines/generate/start", test_generate_start);
  g_test_add_func ("/mines/generate/sizes", test_generate_sizes);
  g_test_add_func ("/mines/generate/formats", test_generate_formats);
  g_test_add_func ("/mines/generate/failures", test_generate_failures);
  g_test_add_func ("/mines/extensions", test_extensions);
  return g_test_run ();
}
