#include "config.h"

#include "base/rg-locale.h"
#include "cli/commands/rg-commands.h"
#include "cli/common/rg-cli-private.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>
#include <string.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

/* The commands' last words differ within this many letters. */
#define PREFIX_LENGTH 4

/* In the order of --help. */
static const RgCommand *const commands[] = {
  &rg_command_reverse,        &rg_command_evolve,         &rg_command_orphan,
  &rg_command_convert,        &rg_command_check,          &rg_command_problems,
  &rg_command_mines_count,    &rg_command_mines_analyze,  &rg_command_mines_solve,
  &rg_command_mines_generate, &rg_command_mines_autoplay, &rg_command_mines_review,
  &rg_command_mines_check,    &rg_command_mines_problems,
};

/* How many of @words spell @name, or 0. */
static int
match_name (const char *name, char **words)
{
  g_auto (GStrv) parts = g_strsplit (name, " ", -1);
  int n = 0;

  for (; parts[n] != NULL; n++)
    if (g_strcmp0 (parts[n], words[n]) != 0)
      return 0;

  return n;
}

static gboolean
is_in_group (const RgCommand *command, const char *group)
{
  return group != NULL && g_str_has_prefix (command->name, group) &&
         command->name[strlen (group)] == ' ';
}

/* Lists the commands that start with the word @group, or all if that is NULL. */
static char *
describe_usage (const char *group)
{
  GString *text = g_string_new (NULL);

  g_string_append_printf (text, "%s\n  retrogrid-cli %s\n\n%s\n\n%s\n", _ ("Usage:"),
                          _ ("COMMAND [OPTION…] [FILE]"),
                          _ ("Works grids backwards: from a pattern to its seed, and between a "
                             "minefield and its numbers."),
                          _ ("Commands:"));

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (group == NULL || is_in_group (commands[i], group))
      g_string_append_printf (text, "  %-16s%s\n", commands[i]->name, _ (commands[i]->summary));

  g_string_append_printf (
      text, "\n%s\n%s\n%s\n",
      _ ("With no FILE, or with -, standard input is read. Its format is recognised from its "
         "content."),
      _ ("Exit status: 0 done, 1 proven impossible, 2 bad input or usage, 3 gave up."),
      _ ("Run “retrogrid-cli COMMAND --help” for a command’s options, or --version for the "
         "version."));

  return g_string_free (text, FALSE);
}

static gboolean
asks_for_help (const char *word)
{
  return word != NULL && g_strv_contains ((const char *[]){ "--help", "-h", "help", NULL }, word);
}

/* Catches a typing error near the end of a word, and a forgotten "mines". */
static const RgCommand *
guess_command (const char *word)
{
  for (gsize i = 0; word != NULL && i < G_N_ELEMENTS (commands); i++)
    {
      const char *space = strrchr (commands[i]->name, ' ');

      if (g_ascii_strncasecmp (word, space != NULL ? space + 1 : commands[i]->name,
                               PREFIX_LENGTH) == 0)
        return commands[i];
    }

  return NULL;
}

static RgExit
answer_without_command (char **words)
{
  g_autofree char *usage = NULL;
  const char *group = NULL;
  const RgCommand *meant;

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (is_in_group (commands[i], words[0]))
      group = words[0];
  if (group != NULL)
    words++;

  if (g_strcmp0 (words[0], "--version") == 0)
    return rg_cli_print_version ();

  usage = describe_usage (group);
  if (asks_for_help (words[0]))
    {
      g_print ("%s", usage);
      return RG_EXIT_DONE;
    }

  if ((meant = guess_command (words[0])) != NULL)
    {
      rg_cli_note (_ ("There is no command “%s”. Did you mean “%s”?"), words[0], meant->name);
      return RG_EXIT_ERROR;
    }

  if (words[0] != NULL)
    rg_cli_note (_ ("There is no command “%s”"), words[0]);
  g_printerr ("%s", usage);
  return RG_EXIT_ERROR;
}

static RgExit
run_command (const RgCommand *command, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_auto (RgCli) cli = { 0 };
  RgExit status;

  if (!rg_cli_parse (&cli, command, argv, &error))
    {
      rg_cli_note ("%s", error->message);
      rg_cli_note (_ ("Run “retrogrid-cli %s --help” for its options"), command->name);
      return RG_EXIT_ERROR;
    }

  rg_meter_start (cli.progress);
  status = rg_cli_check_output (&cli, &error) ? command->run (&cli, &error) : RG_EXIT_ERROR;
  rg_meter_stop ();

  g_assert ((status == RG_EXIT_ERROR) == (error != NULL));
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return rg_cli_give_up (&cli, error->message);

  /* A reader that closes the pipe early, such as head, needs no message. */
  if (error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_BROKEN_PIPE))
    rg_cli_note ("%s", error->message);

  return status;
}

static void
set_up_process (void)
{
  rg_locale_init ();
  g_set_prgname ("retrogrid-cli");

  /* With no locale set, as in most containers, messages would have question marks for “ and ×. */
  if (g_strcmp0 (setlocale (LC_CTYPE, NULL), "C") == 0)
    setlocale (LC_CTYPE, "C.UTF-8");

  /* Only local files are named here. GVFS would take time to load, and connect to the bus. */
  g_setenv ("GIO_MODULE_DIR", "", TRUE);
  g_setenv ("GIO_USE_VFS", "local", TRUE);

  /* A limit on file size then fails a write, like a full disk. */
  signal (SIGXFSZ, SIG_IGN);

#ifdef __GLIBC__
  /* Otherwise a worker's heap grows by one system call for every page of tiles. */
  mallopt (M_TOP_PAD, 16 << 20);
#endif
}

int
main (int argc, char **argv)
{
  char **words = argv + MIN (argc, 1);

  set_up_process ();

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      int n_words = match_name (commands[i]->name, words);

      if (n_words > 0)
        return run_command (commands[i], words + n_words - 1);
      if (asks_for_help (words[0]) && match_name (commands[i]->name, words + 1) > 0)
        return run_command (commands[i], (char *[]){ words[0], (char *) "--help", NULL });
    }

  return answer_without_command (words);
}
