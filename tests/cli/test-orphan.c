#include "cli/rg-test-cli.h"

#define EXAMPLES "../data/examples"
#define GLIDER "x = 3, y = 3\nbo$2bo$3o!\n"

static void
test_answers (void)
{
  rg_assert_cli_prints (GLIDER, "orphan", "not an orphan\n");
  rg_assert_cli_prints (GLIDER, "orphan --rule B/S0", "orphan\n");
  rg_assert_cli_prints ("x = 2, y = 1, rule = B/S0\n2o!\n", "orphan", "orphan\n");
  rg_assert_cli_prints ("2 1\n##\n", "orphan", "not an orphan\n");
  rg_assert_cli_prints ("2 1\n..\n", "orphan --rule Life", "not an orphan\n");
}

/* Under B8/S the only parent of a cell is a ring around it, so two cells side by side would each
 * have to be both dead and live. */
static void
test_border_is_free (void)
{
  rg_assert_cli_fails ("1 1\n#\n", "reverse --rule B8/S --margin 0", 1, "margin");
  rg_assert_cli_prints ("1 1\n#\n", "orphan --rule B8/S", "not an orphan\n");
  rg_assert_cli_prints ("2 1\n##\n", "orphan --rule B8/S", "orphan\n");

  /* A parent of one cell under B1/S always gives other cells too. */
  rg_assert_cli_fails ("1 1\n#\n", "reverse --rule B1/S --margin 3", 1, "margin");
  rg_assert_cli_prints ("1 1\n#\n", "orphan --rule B1/S", "not an orphan\n");
}

static void
test_published (gconstpointer name)
{
  g_autofree char *text = rg_test_read_corpus ("%s", (const char *) name);

  if (text != NULL)
    rg_assert_cli_prints (text, "orphan", "orphan\n");
}

static void
assert_example_has_ancestor (const char *name, int n_steps)
{
  g_autofree char *text = rg_test_read_source (EXAMPLES, name);
  g_autoptr (RgTestRun) ancestor = rg_test_cli (text, "reverse --steps %d --to rle", n_steps);
  g_autoptr (RgTestRun) again = rg_test_cli (ancestor->out, "evolve --steps %d --to rows", n_steps);

  g_assert_cmpint (ancestor->status, ==, 0);
  rg_assert_cli_prints (text, "convert --to rows", again->out);
  rg_assert_cli_prints (text, "orphan", "not an orphan\n");
}

static void
test_examples (void)
{
  g_autofree char *garden = rg_test_read_source (EXAMPLES, "garden.rle");
  g_autofree char *diamond = rg_test_read_source (EXAMPLES, "diamond.rle");

  assert_example_has_ancestor ("hello.rle", 2);
  assert_example_has_ancestor ("heart.rle", 1);
  rg_assert_cli_prints (garden, "orphan", "orphan\n");
  rg_assert_cli_prints (diamond, "reverse", ".#.#.\n#####\n#####\n.###.\n..#..\n");
}

static void
test_no_answer (void)
{
  RgRandom random = rg_random_seeded (1, 0);
  g_autoptr (RgGrid) soup = rg_test_soup (&random, (RgRect){ 0, 0, 200, 200 }, 45);
  g_autofree char *rows = g_strdelimit (rg_test_rows (soup), " ", '\n');

  rg_assert_cli_fails (rows, "orphan --rule Life --timeout 0.1", 3, "Gave up");
  rg_assert_cli_fails ("x = 1, y = 1\no9000$9000bo!\n", "orphan", 2, "9003 × 9003");
  rg_assert_cli_fails (GLIDER, "orphan --rule B3/S23:C8,8", 2, "bounded");
  rg_assert_cli_fails (GLIDER, "orphan --rule B39/S23", 2, "neighbours");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/orphan/answers", test_answers);
  g_test_add_func ("/orphan/border-is-free", test_border_is_free);
  g_test_add_data_func ("/orphan/banks", "life/gardenofeden1.rle", test_published);
  g_test_add_data_func ("/orphan/beluchenko", "life/gardenofeden5.rle", test_published);
  g_test_add_func ("/orphan/examples", test_examples);
  g_test_add_func ("/orphan/no-answer", test_no_answer);

  return g_test_run ();
}
