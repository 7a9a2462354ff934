/* What the commands share, seen through convert. */

#include "cli/rg-test-cli.h"
#include "formats/rg-test-formats.h"

#include <glib/gstdio.h>
#include <string.h>

#define GLIDER "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"

static void
test_to (void)
{
  rg_assert_cli_prints (GLIDER, "convert --to contest", "3 3\n.#.\n..#\n###\n");
  rg_assert_cli_prints ("2 3\n?*?\n*??\n", "convert - --to=UVA", "2 3\n.*.\n*..\n0 0\n");
  rg_assert_cli_prints ("#\n", "convert --rule 23/36 --to rle",
                        "x = 1, y = 1, rule = B36/S23\no!\n");

  /* The format to be written says what stars and dots are. */
  rg_assert_cli_prints ("..*\n...\n", "convert --to field", "2 3\n??*\n???\n");
  rg_assert_cli_prints ("..*\n...\n", "convert --to rows", "#\n");
  rg_assert_cli_prints ("001\n", "convert --to position", "3x1x1\nHH?\n");
  rg_assert_cli_prints ("3x1\n000\n", "convert --to position", "3x1\n000\n");
}

static void
test_warnings (void)
{
  g_autoptr (RgTestRun) clean = rg_test_cli (GLIDER, "convert --to cells");
  g_autoptr (RgTestRun) lossy =
      rg_test_cli ("#N Glider\nx = 1, y = 1\nbo$2bo$3o!", "convert --to life106");

  g_assert_cmpstr (clean->err, ==, "");
  g_assert_cmpint (lossy->status, ==, 0);
  g_assert_nonnull (strstr (lossy->err, "standard input: warning: At line 3"));
  g_assert_nonnull (strstr (lossy->err, "warning: The name is not kept"));
}

static void
test_output_file (void)
{
  const char *folder = rg_test_folder ();
  g_autofree char *to_file = g_strdup_printf ("convert -o '%s/滑翔机.mc.gz'", folder);
  g_autofree char *from_file =
      g_strdup_printf ("convert '%s/滑翔机.mc.gz' --to rle -o /dev/stdout", folder);
  g_autofree char *to_nowhere = g_strdup_printf ("convert -o '%s/missing/a.rle'", folder);
  g_autofree char *path = g_build_filename (folder, "滑翔机.mc.gz", NULL);
  g_autoptr (RgReading) reading = NULL;

  rg_assert_cli_prints (GLIDER, to_file, "");
  rg_assert_cli_fails ("x = 1, y = 1\nk!", to_file, 2, "line 2");
  rg_assert_cli_prints (NULL, from_file, GLIDER);

  /* These fail before the input is even read. */
  rg_assert_cli_fails (NULL, to_nowhere, 2, "missing/a.rle: No such file");
  rg_assert_cli_fails (NULL, "reverse -o .", 2, ".: Is a directory");

  reading = rg_read_path (path, RG_KIND_NONE, NULL, NULL);
  g_assert_true (reading->gzip && reading->format == RG_FORMAT_MACROCELL);
}

/* As plaintext, these rows would lose their rule on the way. */
static void
test_extension_says_the_kind (void)
{
  g_autoptr (RgTestRun) board = rg_test_cli ("..*\n", "convert -o '%s/a.mbf'", rg_test_folder ());
  g_autoptr (RgTestRun) picture =
      rg_test_cli ("..*\n", "convert -o '%s/a.svg.gz'", rg_test_folder ());

  g_assert_cmpint (board->status, ==, 0);
  g_assert_cmpstr (board->err, ==, "");
  g_assert_cmpint (picture->status, ==, 0);
}

static void
test_large_pipe (void)
{
  RgRandom random = rg_random_seeded (1, 0);
  g_autoptr (RgGrid) cells = rg_test_soup (&random, (RgRect){ 0, 0, 1500, 1500 }, 50);
  g_autoptr (RgFile) content = rg_test_pattern (cells, NULL);
  g_autofree char *text = rg_test_write (content, RG_FORMAT_CONTEST);
  g_autoptr (RgTestRun) run = rg_test_cli (text, "convert --to contest");

  g_assert_true (g_str_equal (run->out, text));
}

static void
test_usage (void)
{
  const char *questions[][2] = {
    { "--help", "mines count" },       { "mines --help", "mines count" },
    { "convert --help", "life106" },   { "help mines generate", "--no-guess" },
    { "--version", "retrogrid-cli " }, { "mines count --version", "retrogrid-cli " },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (questions); i++)
    {
      g_autoptr (RgTestRun) run = rg_test_cli (NULL, "%s", questions[i][0]);

      g_assert_cmpint (run->status, ==, 0);
      g_assert_nonnull (strstr (run->out, questions[i][1]));
    }

  rg_assert_cli_fails (NULL, "", 2, "Usage");
  rg_assert_cli_fails (NULL, "mines sweep", 2, "no command “sweep”");
  rg_assert_cli_fails (NULL, "count", 2, "Did you mean “mines count”?");
  rg_assert_cli_fails (NULL, "mines analyse", 2, "Did you mean “mines analyze”?");
  rg_assert_cli_fails (GLIDER, "convert", 2, "--to");
  rg_assert_cli_fails (GLIDER, "convert --to life105", 2, "life106");
  rg_assert_cli_fails (GLIDER, "convert --to rle --json", 2, "--json");
  rg_assert_cli_fails (GLIDER, "convert --to rle a b", 2, "“b”");
  rg_assert_cli_fails (GLIDER, "convert --to rle --timeout nan", 2, "seconds");
  rg_assert_cli_fails (GLIDER, "convert --to rle --rule B9", 2, "rule");
  rg_assert_cli_fails (NULL, "convert --to rle no-such-file", 2, "no-such-file: No such file");
  rg_assert_cli_fails (NULL, "convert --to rle .", 2, "directory");
  rg_assert_cli_fails (NULL, "convert --to rle", 2, "empty");
}

static void
test_pictures (void)
{
  g_autoptr (RgTestRun) png = rg_test_cli ("bo$2bo$3o!", "convert --to png");
  g_autoptr (RgTestRun) svg = rg_test_cli ("1 2\n*?\n", "convert --to SVG");

  g_assert_cmpint (png->status, ==, 0);
  g_assert_true (g_str_has_prefix (png->out, "\211PNG\r\n"));
  g_assert_cmpint (svg->status, ==, 0);
  g_assert_true (g_str_has_suffix (svg->out, "</svg>\n"));
}

static void
test_stamp (void)
{
  g_autofree char *picture = g_build_filename (rg_test_folder (), "glider.png", NULL);
  g_autoptr (RgTestRun) drawn = rg_test_cli (".#.\n..#\n###\n", "convert -o %s", picture);
  g_autoptr (RgTestRun) narrow = rg_test_cli (NULL, "convert %s --to rle --width 20", picture);
  g_autoptr (RgTestRun) inverted =
      rg_test_cli (NULL, "convert %s --to contest --width 20 --invert --threshold 0", picture);
  g_autofree char *dot = rg_test_cli_capture (NULL, "convert --text … --font-size 20 --to rle");

  g_assert_cmpint (drawn->status + narrow->status, ==, 0);
  g_assert_true (
      g_regex_match_simple ("^x = 1., y = 1., rule = B3/S23$", narrow->out, G_REGEX_MULTILINE, 0));
  g_assert_true (g_str_has_prefix (inverted->out, "20 20\n####################\n"));
  g_assert_true (g_regex_match_simple ("^x = 1., y = [234],", dot, 0, 0));

  rg_assert_cli_fails (NULL, "convert file --text A --to rle", 2, "not both");
  rg_assert_cli_fails (NULL, "convert --width 0 --to rle", 2, "--width");
}

static void
test_pins_and_bounded_grids (void)
{
  g_autoptr (RgTestRun) lost = rg_test_cli ("3?$?o!", "convert --to cells");
  g_autoptr (RgTestRun) kept = rg_test_cli ("x = 3, y = 2 3?$?o!", "convert --to rle");

  g_assert_cmpstr (lost->out, ==, "O\n");
  g_assert_nonnull (strstr (lost->err, "do not matter"));
  g_assert_cmpstr (kept->out, ==, "x = 3, y = 2, rule = B3/S23\n3?$?o!\n");

  /* A jump would take the cell past the edges. */
  rg_assert_cli_prints ("#\n", "evolve --rule Parity:P3,3 --steps 2 --to rle",
                        "#CXRLE Pos=0,0 Gen=2\nx = 1, y = 1, rule = B1357/S02468:P3,3\no!\n");
  rg_assert_cli_prints ("###\n", "evolve --rule Life:T3,3 --steps 1", "3 3\n###\n###\n###\n");
  rg_assert_cli_fails ("####\n", "evolve --rule Life:T3,3 --steps 1", 2, "outside");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/convert/to", test_to);
  g_test_add_func ("/convert/warnings", test_warnings);
  g_test_add_func ("/convert/output-file", test_output_file);
  g_test_add_func ("/convert/extension-says-the-kind", test_extension_says_the_kind);
  g_test_add_func ("/convert/large-pipe", test_large_pipe);
  g_test_add_func ("/convert/pictures", test_pictures);
  g_test_add_func ("/convert/stamp", test_stamp);
  g_test_add_func ("/convert/pins-and-bounded-grids", test_pins_and_bounded_grids);
  g_test_add_func ("/cli/usage", test_usage);

  return g_test_run ();
}
