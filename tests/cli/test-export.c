/* Animations and problem sets, as the command line asks for them. */

#include "cli/rg-test-cli.h"

#include <string.h>

static char *
read_output (const char *folder, const char *name, gsize *length)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, length, NULL));
  return text;
}

static GBytes *
animate (const char *input, const char *command, const char *folder)
{
  g_autoptr (RgTestRun) run = rg_test_cli (input, "%s --size 320 -o %s/a.gif", command, folder);
  gsize length = 0;
  char *gif = read_output (folder, "a.gif", &length);

  g_assert_cmpstr (run->err, ==, "");
  g_assert_true (g_str_has_prefix (gif, "GIF89a"));
  return g_bytes_new_take (gif, length);
}

/* The three commands draw one run alike, and reverse plays it backwards. */
static void
test_animations (void)
{
  const char *folder = rg_test_folder ();
  g_autofree char *document =
      rg_test_cli_capture ("##.#", "evolve --steps 3 --flips --seed 1 --to retrogrid");
  g_autoptr (GBytes) evolved = animate ("##.#", "evolve --steps 3 --flips --seed 1", folder);
  g_autoptr (GBytes) converted = animate (document, "convert", folder);
  g_autoptr (GBytes) rewound = animate (document, "convert --frames 3-0", folder);
  g_autoptr (GBytes) reversed = animate (document, "reverse", folder);

  g_assert_true (g_bytes_equal (evolved, converted));
  g_assert_true (g_bytes_equal (rewound, reversed));
  g_assert_false (g_bytes_equal (evolved, reversed));
}

static void
test_picture_refusals (void)
{
  rg_assert_cli_fails ("#", "evolve --steps 1000000000 --flips --to gif", 2, "the limit is 2000");
  rg_assert_cli_fails ("#", "evolve --steps 3 --frames 4 --to png", 2, "the last is 3");
  rg_assert_cli_fails (NULL, "reverse --frames x --to gif", 2, "List the steps");
  rg_assert_cli_fails (NULL, "reverse --frames 1", 2, "for a picture");
  rg_assert_cli_fails (NULL, "convert --speed 2 --to png", 2, "for a GIF");
}

static void
check_problems (const char *command, const char *solver, const char *name)
{
  const char *folder = rg_test_folder ();
  g_autofree char *arguments = g_strdup_printf ("%s --count 2 --seed 1 -o %s", command, folder);
  g_autofree char *input_name = g_strconcat (name, ".in", NULL);
  g_autofree char *answer_name = g_strconcat (name, ".ans", NULL);
  g_autofree char *out = rg_test_cli_capture (NULL, arguments);
  g_autofree char *input = read_output (folder, input_name, NULL);
  g_autofree char *answer = read_output (folder, answer_name, NULL);

  g_assert_cmpstr (out, ==, "");
  rg_assert_cli_prints (input, solver, answer);
  rg_assert_cli_fails (NULL, arguments, 2, "has test cases already");
}

static void
test_problems (void)
{
  check_problems ("problems", "reverse", "02-far-flips");
  check_problems ("mines problems", "mines count", "02-largest");
  rg_assert_cli_fails (NULL, "problems", 2, "with -o");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/export/animations", test_animations);
  g_test_add_func ("/export/picture-refusals", test_picture_refusals);
  g_test_add_func ("/export/problems", test_problems);
  return g_test_run ();
}
