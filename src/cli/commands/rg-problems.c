/* retrogrid-cli problems and mines problems: test cases with their answers. */

#include "config.h"

#include "cli/commands/rg-commands.h"
#include "problems/rg-problem-folder.h"

#include <glib/gi18n.h>

static int n_cases = RG_PROBLEM_SET_USUAL_CASES;
static int max_side; /* 0 unless it is given */

static gboolean
parse_count (const char *option, const char *value, gpointer data, GError **error)
{
  return rg_cli_parse_count (option, value, 1, RG_PROBLEM_SET_MAX_CASES, &n_cases, error);
}

static gboolean
parse_max_side (const char *option, const char *value, gpointer data, GError **error)
{
  return rg_cli_parse_count (option, value, 1, RG_PROBLEM_SET_MAX_SIDE, &max_side, error);
}

static gboolean
save (GFile *folder, gpointer set, RgProgress *progress, GError **error)
{
  g_autofree char *warning = NULL;
  int n_repeats = 0;

  if (!rg_problem_set_save (set, folder, &n_repeats, progress, error))
    return FALSE;

  warning = rg_problem_set_describe_repeats (n_repeats);
  if (warning != NULL)
    rg_cli_warn (warning);

  return TRUE;
}

static RgExit
run (RgCli *cli, GError **error)
{
  RgKind kind = cli->command == &rg_command_problems ? RG_KIND_PATTERN : RG_KIND_FIELD;
  RgProblemSet set = { kind, n_cases,
                       max_side > 0 ? max_side : rg_problem_set_get_contest_side (kind),
                       cli->has_seed ? cli->seed : (guint64) rg_problem_set_pick_seed () };

  if (cli->argument != NULL)
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                   _ ("“%s” is one argument too many"), cli->argument);
      return RG_EXIT_ERROR;
    }

  if (!rg_problem_set_check (&set, error) || !rg_cli_write_folder (cli, save, &set, error))
    return RG_EXIT_ERROR;

  if (!cli->has_seed)
    rg_cli_note (_ ("To make the same set again, give --seed %d"), (int) set.seed);

  return RG_EXIT_DONE;
}

static const GOptionEntry options[] = {
  { "count", 0, 0, G_OPTION_ARG_CALLBACK, parse_count,
    N_ ("How many cases to make (20 by default)"), N_ ("NUMBER") },
  { "max-side", 0, 0, G_OPTION_ARG_CALLBACK, parse_max_side,
    N_ ("Allow this width and height, in place of the contest’s limit"), N_ ("CELLS") },
  G_OPTION_ENTRY_NULL,
};

const RgCommand rg_command_problems = {
  .name = "problems",
  .summary = N_ ("Write test cases and answers for the automaton problem"),
  .shared_options = RG_CLI_SEED | RG_CLI_FOLDER,
  .options = options,
  .run = run,
};

const RgCommand rg_command_mines_problems = {
  .name = "mines problems",
  .summary = N_ ("Write test cases and answers for the minesweeper problem"),
  .shared_options = RG_CLI_SEED | RG_CLI_FOLDER,
  .options = options,
  .run = run,
};
