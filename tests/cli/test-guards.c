/* Timeouts, signals, terminals, and the warnings that keep an output from misleading. */

#include "cli/rg-test-cli.h"

#include <fcntl.h>
#include <gio/gio.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define GLIDER "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"
#define ESCAPES                                                                                    \
  "#N \033]0;title\ax\n#O \177\n#C \033[31mred\t\302\23331m 雷\nx = 1, y = 1, rule = "            \
  "R\302\233m\no!\n"
#define ENDLESS "mines generate beginner --count 2000000000"

/* The run must succeed, and say @warning, or nothing if that is NULL. */
static void
assert_warns (const char *input, const char *arguments, const char *warning)
{
  g_autoptr (RgTestRun) run = rg_test_cli (input, "%s", arguments);

  if (run->status != 0 || (warning != NULL ? !strstr (run->err, warning) : *run->err != '\0'))
    g_error ("retrogrid-cli %s should warn of “%s”, but ended with %d and:\n%s", arguments,
             warning != NULL ? warning : "nothing", run->status, run->err);
}

/* Runs a line of shell, in @folder, in which $0 is retrogrid-cli. */
static GSubprocess *
spawn (const char *folder, const char *line)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);

  g_subprocess_launcher_set_cwd (launcher, folder);
  return g_subprocess_launcher_spawn (launcher, NULL, "sh", "-c", line, rg_test_get_cli_path (),
                                      NULL);
}

static int
run_shell (const char *folder, const char *line)
{
  g_autoptr (GSubprocess) process = spawn (folder, line);

  g_assert_true (g_subprocess_wait (process, NULL, NULL));
  return g_subprocess_get_exit_status (process);
}

static int
count_files (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  int n = 0;

  while (g_dir_read_name (dir) != NULL)
    n++;

  return n;
}

static void
test_timeout_in_save (void)
{
  const char *folder = rg_test_folder ();
  g_autofree char *arguments = g_strdup_printf ("convert --timeout 0.2 -o '%s/big.txt.gz'", folder);

  /* Two cells, whose rows are a gigabyte of text. */
  rg_assert_cli_fails ("x = 32767, y = 32767\no32766$32766bo!\n", arguments, 3, "the time ran out");
  g_assert_cmpint (count_files (folder), ==, 0);
}

static void
test_stalled_pipes (void)
{
  static const char *const lines[] = {
    "\"$0\" convert --to rle --timeout 0.1 pipe",
    "\"$0\" convert --to rle --timeout 0.1 0<>pipe",
    "\"$0\" mines generate beginner --timeout 0.1 -o pipe",
    "\"$0\" mines generate 2000x2000x9 --timeout 0.4 1<>pipe",
    "\"$0\" mines generate 2000x2000x9 --timeout 0.4 -o /dev/stdout 1<>pipe 2>&1",
  };
  const char *folder = rg_test_folder ();

  g_assert_cmpint (run_shell (folder, "mkfifo pipe"), ==, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    g_assert_cmpint (run_shell (folder, lines[i]), ==, 3);
}

static void
test_signal_in_save (void)
{
  const char *folder = rg_test_folder ();
  g_autoptr (GSubprocess) process = spawn (folder, "exec \"$0\" " ENDLESS " -o fields.gz");

  while (count_files (folder) == 0 && g_subprocess_get_identifier (process) != NULL)
    g_usleep (1000);

  g_subprocess_send_signal (process, SIGTERM);
  g_assert_true (g_subprocess_wait (process, NULL, NULL));
  g_assert_cmpint (g_subprocess_get_term_sig (process), ==, SIGTERM);
  g_assert_cmpint (count_files (folder), ==, 0);
}

static void
assert_no_controls (const char *text)
{
  g_assert_true (g_utf8_validate (text, -1, NULL));
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    if (g_unichar_iscntrl (g_utf8_get_char (p)) && strchr ("\t\r\n", *p) == NULL)
      g_error ("A control character got through at “%s”", g_strescape (p, NULL));
}

static void
test_controls_in_results (void)
{
  static const char *const formats[] = { "rle", "cells", "mc", "retrogrid" };
  g_autofree char *path = g_build_filename (rg_test_folder (), "kept.rle", NULL);
  g_autofree char *arguments = g_strdup_printf ("convert -o '%s'", path);
  g_autofree char *kept = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_autoptr (RgTestRun) run = rg_test_cli (ESCAPES, "convert --to %s", formats[i]);

      g_assert_cmpint (run->status, ==, 0);
      assert_no_controls (run->out);
      assert_no_controls (run->err);
      g_assert_nonnull (strstr (run->out, "[31mred\t 31m 雷"));
      g_assert_nonnull (strstr (run->err, "Control characters"));
    }

  assert_warns (ESCAPES, arguments, NULL);
  g_assert_true (g_file_get_contents (path, &kept, NULL, NULL));
  g_assert_nonnull (strstr (kept, "\033[31mred\t\302\23331m"));
}

static void
test_controls_in_messages (void)
{
  static const char *const runs[][2] = {
    { ESCAPES, "reverse" },
    { "##\n#\302\233\n##\n", "reverse" },
    { NULL, "reverse 'a\302\233\033\233\nb'" },
    { NULL, "reverse -o 'a\302\233\033\233\n/b'" },
    { NULL, "reverse --to '\302\233\033'" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (runs); i++)
    {
      g_autoptr (RgTestRun) run = rg_test_cli (runs[i][0], "%s", runs[i][1]);
      g_auto (GStrv) lines = g_strsplit (g_strchomp (run->err), "\n", -1);

      g_assert_cmpint (run->status, ==, 2);
      assert_no_controls (run->err);
      for (int j = 0; lines[j] != NULL; j++)
        g_assert_true (g_str_has_prefix (lines[j], "retrogrid-cli: "));
    }
}

static void
test_terminal (void)
{
  int master = posix_openpt (O_RDWR | O_NOCTTY | O_CLOEXEC);
  g_autofree char *text = NULL;
  g_autofree char *binary = NULL;
  char shown[256] = "";
  int terminal;

  g_assert_true (master >= 0 && grantpt (master) == 0 && unlockpt (master) == 0);
  terminal = g_open (ptsname (master), O_RDWR | O_NOCTTY | O_CLOEXEC, 0);
  text = g_strdup_printf ("convert --to rle -o %s", ptsname (master));
  binary = g_strdup_printf ("mines generate expert --to mbf -o %s", ptsname (master));

  rg_assert_cli_fails (NULL, binary, 2, "not text");
  assert_warns (ESCAPES, text, "Control characters");
  while (strchr (shown, '!') == NULL)
    g_assert_cmpint (read (master, shown + strlen (shown), sizeof shown - 1 - strlen (shown)), >,
                     0);
  assert_no_controls (shown);

  g_close (terminal, NULL);
  g_close (master, NULL);
}

static void
test_wrong_numbers (void)
{
  rg_assert_cli_prints ("2*1\n*31\n", "mines count", "2*1\n*21\n");
  assert_warns ("2*1\n*31\n", "mines count",
                "1 number does not fit the mines and was corrected, at (1, 1)");
  assert_warns ("2*0\n*30\n", "mines count", "3 numbers do not fit");
  assert_warns ("2*1\n*21\n", "mines count", NULL);
}

static void
test_lost_rule (void)
{
  assert_warns (GLIDER, "evolve --steps 1", "The rule, B3/S23, is not kept");
  assert_warns (GLIDER, "reverse", "The rule, B3/S23, is not kept");
  assert_warns ("#\n", "evolve --steps 1 --to cells", "The rule, B1357/S02468, is not kept");
  assert_warns (GLIDER, "evolve --steps 1 --to rle", NULL);
  assert_warns (GLIDER, "evolve --steps 1 --to cells", NULL);
  assert_warns (GLIDER, "evolve --steps 1 --to svg", NULL);
  assert_warns ("#\n", "evolve --steps 1", NULL);
  assert_warns ("#\n", "evolve --steps 1 --rule Life", NULL);
}

static void
test_extensions (void)
{
  static const struct
  {
    const char *input;
    const char *arguments;
    const char *name;
    gboolean misleads;
  } cases[] = {
    { "#\n", "evolve --steps 1", "a.mcl", TRUE },
    { "#\n", "evolve --steps 1", "a.JPG", TRUE },
    { "#\n", "evolve --steps 1", "a.json", TRUE },
    { "#\n", "reverse --json", "a.rle.gz", TRUE },
    { "#\n", "reverse --json", "a.png", TRUE },
    { "#\n", "orphan", "a.rle", TRUE },
    { "*?\n", "mines count", "a.mbf", TRUE },
    { "2x1x1\n1H\n", "mines analyze", "a.mine", TRUE },
    { NULL, "mines autoplay 3x3x0 --games 1", "a.svg", TRUE },
    { "#\n", "evolve --steps 1", "a.out", FALSE },
    { "#\n", "evolve --steps 1", "a.png", FALSE },
    { "#\n", "evolve --steps 1 --to rle", "a.mc", FALSE },
    { GLIDER, "evolve --steps 1", "a.life", FALSE },
    { "#\n", "reverse --json", "a.json", FALSE },
    { "#\n", "reverse --json", "a.txt", FALSE },
    { "*?\n", "mines count", "a.txt.gz", FALSE },
    { "2x1x1\n1H\n", "convert", "a.txt", FALSE },
    { NULL, "mines generate expert --count 2", "a.id", FALSE },
  };
  const char *folder = rg_test_folder ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *arguments =
          g_strdup_printf ("%s -o '%s/%s'", cases[i].arguments, folder, cases[i].name);

      assert_warns (cases[i].input, arguments, cases[i].misleads ? "names another format" : NULL);
    }
}

static void
test_formats_in_help (void)
{
  static const char *const commands[][2] = {
    { "reverse --help",
      "Formats: contest, rows, rle, cells, life106, mc, retrogrid, png, svg, gif\n" },
    { "mines solve --help",
      "Formats: field, uva, counted, mbf, tatham, pttacg, position, retrogrid, png" },
    { "convert --help", "mc, field" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autofree char *help = rg_test_cli_capture (NULL, commands[i][0]);

      g_assert_nonnull (strstr (help, commands[i][1]));
    }

  rg_assert_cli_prints ("#\n", "evolve --steps 0 --to field", "1 1\n*\n");
}

static void
test_other_programs (void)
{
  assert_warns ("1H\n", "convert --to position", "without the total");
  assert_warns ("3x1x1\n1*H\n", "convert --to position", "each known mine");
  assert_warns (NULL, "mines generate 251x2x9 --to position", "250 cells");
  assert_warns (NULL, "mines generate 9x9x0 --to position", "without mines");
  assert_warns (NULL, "mines generate 250x2x9 --to position", NULL);
  assert_warns ("3x1x1\n1FH\n", "convert --to position", NULL);

  assert_warns (NULL, "mines generate 2x4x0 --to tatham", "nine safe cells");
  assert_warns (NULL, "mines generate 5x5x17 --to tatham --count 2", "nine safe cells");
  assert_warns (NULL, "mines generate 32768x1x1 --to tatham", "32,767");
  assert_warns (NULL, "mines generate 32767x1x1 --to tatham", NULL);
  assert_warns (NULL, "mines generate 5x5x16 --to tatham", NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/guards/timeout-in-save", test_timeout_in_save);
  g_test_add_func ("/guards/stalled-pipes", test_stalled_pipes);
  g_test_add_func ("/guards/signal-in-save", test_signal_in_save);
  g_test_add_func ("/guards/controls-in-results", test_controls_in_results);
  g_test_add_func ("/guards/controls-in-messages", test_controls_in_messages);
  g_test_add_func ("/guards/terminal", test_terminal);
  g_test_add_func ("/guards/wrong-numbers", test_wrong_numbers);
  g_test_add_func ("/guards/lost-rule", test_lost_rule);
  g_test_add_func ("/guards/extensions", test_extensions);
  g_test_add_func ("/guards/formats-in-help", test_formats_in_help);
  g_test_add_func ("/guards/other-programs", test_other_programs);

  return g_test_run ();
}
