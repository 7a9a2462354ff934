/* mines analyze, mines autoplay and mines review. */

#include "cli/rg-test-cli.h"

#include <string.h>

static void
assert_prints_part (const char *input, const char *arguments, const char *part)
{
  g_autofree char *out = rg_test_cli_capture (input, arguments);

  if (strstr (out, part) == NULL)
    g_error ("“%s” is not in “%s”", part, out);
}

static void
test_analyze_json (void)
{
  /* The flag is wrong. */
  rg_assert_cli_prints (
      "4x1x1\n1HFH\n", "mines analyze --json",
      "{\"probabilities\": [[null, 1, 0, 0]], \"safe\": [[2, 0], [3, 0]], "
      "\"mines\": [[1, 0]], \"best\": [2, 0], \"reason\": \"safe\", \"moves\": ["
      "{\"cell\": [2, 0], \"safety\": 1, \"progress\": null, \"win\": null}, "
      "{\"cell\": [3, 0], \"safety\": 1, \"progress\": null, \"win\": null}], \"total\": 1}\n");
  assert_prints_part ("2x2x1\n1H\nHH\n", "mines analyze --json", "[[null, 0.3333333333333333");
  assert_prints_part ("2x1x1\n1H\n", "mines analyze --json", "\"best\": null");
  assert_prints_part ("1HH\n", "mines analyze --json", "[[null, 1, 0.5]]");
  assert_prints_part ("1HH\n", "mines analyze --json", "\"total\": null");
}

static void
test_analyze_text (void)
{
  rg_assert_cli_prints (
      "3x2x1\n01H\n01H\n", "mines analyze",
      "   0   1 50%\n"
      "   0   1 50%\n\n"
      "S is certainly safe, * is certainly a mine, and a percentage is the chance of a mine.\n"
      "The best move is a guess that no later number could make safer.\n"
      "(2, 0): safety 50.00%, progress 50.00%, win 50.00%\n"
      "(2, 1): safety 50.00%, progress 50.00%, win 50.00%\n\n"
      "Best move: open (2, 0). A cell is (column, row), counted from (0, 0) at the top left.\n");
  assert_prints_part ("1HH\n", "mines analyze", "The total number of mines is unknown");
  assert_prints_part ("3x1x1\n1HH\n", "mines analyze", "   1   *   S\n");
}

static void
test_analyze_outcomes (void)
{
  g_autoptr (GString) lattice = g_string_new (NULL);

  for (int y = 0; y < 61; y++)
    for (int x = 0; x <= 61; x++)
      g_string_append_c (lattice, x == 61 ? '\n' : "HHH4"[x % 2 + y % 2 * 2]);

  rg_assert_cli_fails ("3x1x2\nH1H\n", "mines analyze", 1, "No layout");
  rg_assert_cli_fails ("1..\n...\n", "mines analyze", 2, "Write H for a covered cell");
  rg_assert_cli_fails (lattice->str, "mines analyze --timeout 0.05", 3, "Gave up");
}

static void
test_autoplay (void)
{
  g_autoptr (RgTestRun) first = rg_test_cli (NULL, "mines autoplay 9x9x20 --games 16 --seed 4");
  g_autoptr (RgTestRun) cut =
      rg_test_cli (NULL, "mines autoplay 30x16x99 --games 2000000000 --timeout 0.05");

  rg_assert_cli_prints (NULL, "mines autoplay 9x9x20 --games 16 --seed 4", first->out);
  rg_assert_cli_prints (NULL, "mines autoplay 3x3x8 --games 10",
                        "Won 10 of 10 games: 100.00% (95% interval 72.25% to 100.00%)\n");
  assert_prints_part (NULL, "mines autoplay 8x8x55 --games 5 --first-click opening --json",
                      "{\"games\": 5, \"wins\": 5, \"rate\": 1, \"interval\": [0.565");
  assert_prints_part (NULL, "mines autoplay Beginner --games 010", "of 10 games");
  g_assert_cmpint (cut->status, ==, 3);
}

static void
test_autoplay_refusals (void)
{
  rg_assert_cli_fails (NULL, "mines autoplay", 2, "WxHxM");
  rg_assert_cli_fails (NULL, "mines autoplay 9x9x10 --games 0", 2, "from 1 to");
  rg_assert_cli_fails (NULL, "mines autoplay 9x9x81", 2, "no room");
  rg_assert_cli_fails (NULL, "mines autoplay 9x9x73 --first-click opening", 2, "no room");
  rg_assert_cli_fails (NULL, "mines autoplay 1001x9x10", 2, "1000");
}

/* The first click shows a 2, and the second goes on one of those mines. */
#define REPLAY                                                                                     \
  "Player: Ada\nMode: upk\nWidth: 4\nHeight: 1\nMines: 2\nBoard:\n*0*0\nEvents:\n"                 \
  "1 lc (16 0)\n1 lr (16 0)\n2 lc (0 0)\n2.5 lr (0 0)\n"

static void
test_review (void)
{
  rg_assert_cli_prints (
      REPLAY, "mines review --json",
      "{\"file\": \"standard input\", \"player\": \"Ada\", \"mode\": \"known-field\", \"width\": "
      "4, "
      "\"height\": 1, \"mines\": 2, \"bbbv\": 2, \"solved_bbbv\": 1, \"time_ms\": 1500, "
      "\"result\": \"lost\", \"loss\": \"mistake\", \"left\": 2, \"right\": 0, \"double\": 0, "
      "\"openings\": 0, \"islands\": 2, \"zini\": 2, \"guesses\": [{\"move\": 1, \"time_ms\": "
      "1500, "
      "\"x\": 0, \"y\": 0, \"chord\": false, \"verdict\": \"mine\", \"safety\": 0, "
      "\"better\": [3, 0]}]}\n");
  assert_prints_part (REPLAY, "mines review", "had seen this field");
  assert_prints_part (REPLAY, "mines review", "1.500 s  (0, 0)  A Certain Mine");
  rg_assert_cli_fails ("1 2\n*?\n", "mines review", 2, "neither a replay nor a saved game");
}

static void
test_review_files (void)
{
  g_autofree char *path = g_build_filename (rg_test_folder (), "game.txt", NULL);
  g_autofree char *named = g_build_filename (rg_test_folder (), "other.avf", NULL);
  g_autoptr (RgTestRun) several = NULL;
  g_autoptr (RgTestRun) over_itself = NULL;
  g_autoptr (RgTestRun) over_other = NULL;
  g_auto (GStrv) lines = NULL;

  g_assert_true (g_file_set_contents (path, REPLAY, -1, NULL));
  g_assert_true (g_file_set_contents (named, REPLAY, -1, NULL));
  over_itself = rg_test_cli (NULL, "convert %s -o %s", path, path);
  over_other = rg_test_cli (NULL, "mines review %s -o %s", path, named);
  g_assert_nonnull (strstr (over_itself->err, "is a replay"));
  g_assert_nonnull (strstr (over_other->err, "is a replay"));

  several = rg_test_cli (NULL, "mines review --json %s missing %s", path, named);
  lines = g_strsplit (several->out, "\n", -1);
  g_assert_cmpint (several->status, ==, 2);
  g_assert_cmpuint (g_strv_length (lines), ==, 3);
  g_assert_nonnull (strstr (several->err, "missing"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/analyze/json", test_analyze_json);
  g_test_add_func ("/cli/analyze/text", test_analyze_text);
  g_test_add_func ("/cli/analyze/outcomes", test_analyze_outcomes);
  g_test_add_func ("/cli/autoplay/scores", test_autoplay);
  g_test_add_func ("/cli/autoplay/refusals", test_autoplay_refusals);
  g_test_add_func ("/cli/review/reports", test_review);
  g_test_add_func ("/cli/review/files", test_review_files);
  return g_test_run ();
}
