/* `reverse` and `evolve`. The samples are those of "Replicate Replicate Rfplicbte", problem G of
 * the ICPC World Finals 2017. */

#include "config.h"

#include "cli/rg-test-cli.h"

#include <string.h>

#define SAMPLE_3 "5 4\n#....\n..###\n..###\n..###\n"
#define BLINKER "x = 3, y = 1\n3o!\n"
#define SEED "##.#.#\n#..###\n.###..\n##..#.\n#.##.#\n.#.###\n"

static void
test_official (void)
{
  for (int i = 1; i <= 3; i++)
    {
      g_autofree char *input = rg_test_read_corpus ("wf2017g/sample-%d.in", i);
      g_autofree char *answer = rg_test_read_corpus ("wf2017g/sample-%d.ans", i);

      if (input == NULL)
        return;
      rg_assert_cli_prints (input, "reverse", answer);
    }
}

static void
test_json (void)
{
  rg_assert_cli_prints (
      SAMPLE_3, "reverse --json",
      "{\"rule\": \"B1357/S02468\", \"steps\": 1, \"seed\": {\"x\": 3, \"y\": 2, \"width\": 1, "
      "\"height\": 1, \"rows\": [\"#\"]}, \"flips\": [{\"step\": 1, \"x\": 0, \"y\": 0}]}\n");
}

/* Coordinates count from the corner of the file, wherever that lies and whatever is empty there. */
static void
test_coordinates (void)
{
  g_autofree char *own = rg_test_cli_capture ("2 2\n#.\n##\n", "reverse --json");
  g_autofree char *padded =
      rg_test_cli_capture ("5 4\n.....\n..###\n..###\n..###\n", "reverse --json");
  g_autofree char *placed = rg_test_cli_capture (
      "#CXRLE Pos=-70,40\nx = 5, y = 4, rule = B1357/S02468\no$2b3o$2b3o$2b3o!\n",
      "reverse --json");
  g_autofree char *outside =
      rg_test_cli_capture ("5 3\n#...#\n.....\n..#..\n", "reverse --json --rule B13/S13V");

  g_assert_nonnull (strstr (own, "\"rows\": [\"#.\", \"##\"]}, \"flips\": []}"));
  g_assert_nonnull (strstr (padded, "{\"x\": 3, \"y\": 2,"));
  g_assert_nonnull (strstr (placed, "{\"x\": 3, \"y\": 2,"));
  g_assert_nonnull (strstr (placed, "[{\"step\": 1, \"x\": 0, \"y\": 0}]"));
  g_assert_nonnull (strstr (outside, "[{\"step\": 2, \"x\": 2, \"y\": -2}]"));
}

static void
test_round_trip (void)
{
  const char *rules[] = { "B1357/S02468", "B1357/S1357", "B13/S024V", "B13/S13V", "B135/S0246H" };

  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++)
    {
      g_autofree char *evolve =
          g_strdup_printf ("evolve --steps 147 --flips --seed 5 --rule %s", rules[i]);
      g_autofree char *reverse = g_strdup_printf ("reverse --rule %s", rules[i]);
      g_autofree char *pattern = rg_test_cli_capture (SEED, evolve);

      g_assert_true (g_str_has_prefix (pattern, "300 300\n"));
      rg_assert_cli_prints (SEED, evolve, pattern);
      rg_assert_cli_prints (pattern, reverse, SEED);
    }
}

static void
test_steps (void)
{
  g_autofree char *pattern =
      rg_test_cli_capture (SEED, "evolve --steps 9 --flips --seed 1 --to rle");
  g_autofree char *earlier =
      rg_test_cli_capture (SEED, "evolve --steps 5 --flips --seed 1 --to rows");
  g_autofree char *other =
      rg_test_cli_capture (SEED, "evolve --steps 5 --flips --seed 2 --to rows");

  g_assert_cmpstr (earlier, !=, other);
  rg_assert_cli_prints (pattern, "reverse --steps 4", earlier);
  rg_assert_cli_prints (pattern, "reverse --steps 1000", SEED);
  rg_assert_cli_prints (SAMPLE_3, "reverse --steps 0 --to contest", SAMPLE_3);
  rg_assert_cli_prints (SAMPLE_3, "evolve --steps 0", SAMPLE_3);
  rg_assert_cli_prints ("1 1\n#\n", "evolve --steps 2", "5 5\n#.#.#\n.....\n#.#.#\n.....\n#.#.#\n");
  rg_assert_cli_prints ("#CXRLE Gen=18446744073709551615\n3o!", "evolve --steps 2 --to rle",
                        "x = 3, y = 1, rule = B3/S23\n3o!\n");
  rg_assert_cli_prints (BLINKER, "evolve --steps 1001", "1 3\n#\n#\n#\n");
}

static void
test_ancestor (void)
{
  g_autofree char *parent = rg_test_cli_capture (BLINKER, "reverse --to rle");
  g_autofree char *grandparent = rg_test_cli_capture (BLINKER, "reverse --steps 2 --to rle");
  g_autofree char *json = rg_test_cli_capture (BLINKER, "reverse --steps 2 --json");

  rg_assert_cli_prints (parent, "evolve --steps 1 --to rows", "###\n");
  rg_assert_cli_prints (grandparent, "evolve --steps 2 --to rows", "###\n");
  rg_assert_cli_prints (BLINKER, "reverse --steps 0", "###\n");
  g_assert_true (g_str_has_prefix (json, "{\"rule\": \"B3/S23\", \"steps\": 2,"));
}

static void
assert_json_has (const char *input, const char *options, const char *text)
{
  g_autoptr (RgTestRun) run = rg_test_cli (input, "reverse --json %s", options);

  g_assert_cmpint (run->status, ==, 0);
  g_assert_nonnull (strstr (run->out, text));
}

static void
test_ancestor_options (void)
{
  assert_json_has (BLINKER, "--steps 3 --margin auto", "\"steps\": 3,");
  assert_json_has (BLINKER, "--smallest --symmetry both",
                   "[\"#\", \"#\", \"#\"]}, \"flips\": [], \"proven\": true}");
  assert_json_has (BLINKER,
                   "--smallest --pin-dead -2,-2,7,2 --pin-dead -2,1,7,2 --pin-any 0,-1,3,3",
                   "\"rows\": []");
  assert_json_has (BLINKER, "--smallest --pin-live 9,0", "\"width\": 9,");
  assert_json_has ("2 1\n##\n", "--rule B/S0 --nearest", "\"flips\": [{\"step\": 1,");
  assert_json_has ("1 1\n#\n", "--rule B/S0 --steps max --margin 0", "\"steps\": 1000,");

  rg_assert_cli_fails (BLINKER, "reverse --symmetry full", 2, "does not have the chosen symmetry");
  rg_assert_cli_fails (BLINKER, "reverse --symmetry round", 2, "left-right");
  rg_assert_cli_fails (BLINKER, "reverse --pin-live 1,2,3", 2, "X,Y");
  rg_assert_cli_fails (BLINKER, "reverse --steps max --smallest", 2, "not both");
}

static void
test_no_ancestor (void)
{
  g_autofree char *soup = rg_test_cli_capture (SEED, "evolve --steps 21 --flips --seed 1");

  rg_assert_cli_fails (BLINKER, "reverse --margin 0", 1, "try --margin 2");

  /* Under this rule a live cell has no live neighbour, and had none. */
  rg_assert_cli_fails ("2 1\n##\n", "reverse --rule B/S0", 1, "Garden of Eden");
  rg_assert_cli_fails (soup, "reverse --rule B3/S23 --steps 3 --timeout 0.2", 3, "Gave up");
}

static void
test_idle_options (void)
{
  g_autoptr (RgTestRun) seed = rg_test_cli (SAMPLE_3, "evolve --steps 1 --seed 1");
  g_autoptr (RgTestRun) margin = rg_test_cli (SAMPLE_3, "reverse --margin 1");

  g_assert_nonnull (strstr (seed->err, "warning: --seed has no effect"));
  g_assert_nonnull (strstr (margin->err, "warning: --margin has no effect"));
}

static void
test_refusals (void)
{
  rg_assert_cli_fails ("2 1\n..\n", "reverse", 2, "empty");
  rg_assert_cli_fails (SAMPLE_3, "reverse --rule B/S012345678", 2, "one line");
  rg_assert_cli_fails (SAMPLE_3, "reverse --steps -1", 2, "--steps takes a whole number");
  rg_assert_cli_fails (SAMPLE_3, "reverse --margin wide", 2, "--margin takes a whole number");
  rg_assert_cli_fails (SAMPLE_3, "reverse --json --to rle", 2, "not both");
  rg_assert_cli_fails (BLINKER, "reverse --steps 1000000000", 2, "too large");
  rg_assert_cli_fails (BLINKER, "evolve --steps 1000000000 --flips", 2, "too many random flips");
  rg_assert_cli_fails (SAMPLE_3, "evolve", 2, "--steps");
  rg_assert_cli_fails (SAMPLE_3, "evolve --steps 1 --rule B3/S23:C10,10", 2, "bounded");
  rg_assert_cli_fails ("x = 65530, y = 1\no65528bo!\n", "evolve --steps 9 --rule B1357/S02468", 2,
                       "Step 3 is the last");
}

static void
test_several_flips (void)
{
  const char *seed = "##.#.#\n#.#...\n.###.#\n#..##.\n#.#..#\n.##..#\n";
  g_autofree char *grown =
      rg_test_cli_capture (seed, "evolve --steps 30 --flips --max-flips 3 --seed 1");
  g_autoptr (RgTestRun) json = rg_test_cli (grown, "reverse --max-flips 3 --steps 30 --json");

  g_assert_cmpint (json->status, ==, 0);
  g_assert_true (g_pattern_match_simple ("*\"steps\": 30,*\"step\": 30,*\"step\": 30,*\"step\": "
                                         "30,*\"proven\": false, \"finished\": true}\n",
                                         json->out));
  g_assert_nonnull (strstr (json->err, "not proven smallest or unique"));
  rg_assert_cli_fails (grown, "reverse --max-flips 9", 2, "8");
  rg_assert_cli_fails (grown, "reverse --max-flips 2 --rule B3/S23", 2,
                       "only be found under the parity");
}

static void
test_explain (void)
{
  const char *pattern = "#....\n..###\n..###\n..###\n";
  g_autofree char *text = rg_test_cli_capture (pattern, "reverse --explain");
  g_autoptr (RgTestRun) json = rg_test_cli (pattern, "reverse --explain --json --steps 0");

  g_assert_true (
      g_pattern_match_simple ("*Step 1: Row 0 and column 0 fail*Only one cell*\n\n#\n", text));
  g_assert_true (g_str_has_prefix (json->out, "{"));
  g_assert_nonnull (strstr (json->err, "as many steps as were asked for"));
  rg_assert_cli_fails (pattern, "reverse --explain --rule B3/S23", 2, "parity rule");
}

static void
assert_verdict (const char *command,
                const char *problem,
                const char *answer,
                int status,
                const char *pattern)
{
  g_autofree char *path = g_build_filename (rg_test_folder (), "problem.in", NULL);
  g_autoptr (RgTestRun) run = NULL;

  g_file_set_contents (path, problem, -1, NULL);
  run = rg_test_cli (answer, "%s %s -", command, path);
  g_assert_cmpint (run->status, ==, status);
  g_assert_cmpstr (run->err, ==, "");
  if (!g_pattern_match_simple (pattern, run->out))
    g_assert_cmpstr (run->out, ==, pattern);
}

static void
test_check (void)
{
  const char *pattern = "5 4\n#....\n..###\n..###\n..###\n";
  const char *field = "1 3\n*??\n";

  assert_verdict ("check", pattern, "#\r\n", 0, "Right.*");
  assert_verdict ("check", pattern, "###\n###\n###\n", 1, "Wrong.*1 step early*\n+++\n+#+\n+++\n");
  assert_verdict ("check --json", pattern, "#.\n", 1,
                  "{\"right\": false, \"mistake\": \"not-trimmed\", \"steps_early\": 0}\n");
  assert_verdict ("check", pattern, "PK\3\4", 1, "Wrong. The answer is not text*");
  assert_verdict ("mines check --json", field, "*10\n", 0, "*\"wrong\": []}\n");
  assert_verdict ("mines check", field, "*\0330\n", 1,
                  "*(1, 0): It should be “1”, not “U+001B”.\n");
  assert_verdict ("mines check --json", field, "*\"\n", 1,
                  "*\"wrong\": [{\"x\": 1, \"y\": 0, \"expected\": \"1\", \"got\": \"\\\"\"}, "
                  "{\"x\": 2, \"y\": 0, \"expected\": \"0\", \"got\": null}]}\n");
  rg_assert_cli_fails (pattern, "check -", 2, "Name two files");
  rg_assert_cli_fails (pattern, "check - missing.out", 2, "missing.out");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/cli/reverse/official", test_official);
  g_test_add_func ("/cli/reverse/json", test_json);
  g_test_add_func ("/cli/reverse/coordinates", test_coordinates);
  g_test_add_func ("/cli/reverse/round-trip", test_round_trip);
  g_test_add_func ("/cli/reverse/steps", test_steps);
  g_test_add_func ("/cli/reverse/ancestor", test_ancestor);
  g_test_add_func ("/cli/reverse/ancestor-options", test_ancestor_options);
  g_test_add_func ("/cli/reverse/no-ancestor", test_no_ancestor);
  g_test_add_func ("/cli/reverse/idle-options", test_idle_options);
  g_test_add_func ("/cli/reverse/several-flips", test_several_flips);
  g_test_add_func ("/cli/reverse/explain", test_explain);
  g_test_add_func ("/cli/check", test_check);
  g_test_add_func ("/cli/reverse/refusals", test_refusals);

  return g_test_run ();
}
