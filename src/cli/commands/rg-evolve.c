/* retrogrid-cli evolve: a pattern, some steps on. */

#include "config.h"

#include "automaton/run/rg-run.h"
#include "cli/commands/rg-commands.h"
#include "cli/common/rg-cli-pattern.h"
#include "cli/common/rg-cli-pictures.h"

#include <glib/gi18n.h>

static int n_steps = -1;
static gboolean with_flips;
static int max_flips = 1;

static gboolean
parse_steps (const char *option, const char *value, gpointer data, GError **error)
{
  return rg_cli_parse_count (option, value, 0, RG_MAX_STEPS, &n_steps, error);
}

static gboolean
parse_max_flips (const char *option, const char *value, gpointer data, GError **error)
{
  return rg_cli_parse_count (option, value, 1, RG_MAX_FLIPS, &max_flips, error);
}

/* Takes @generation from the start to the end, and returns the run that it followed. */
static RgRun *
evolve (RgCli *cli, const RgRule *rule, RgGeneration *generation, GError **error)
{
  g_autoptr (RgRun) plain = rg_run_new (generation->grid, rule, n_steps, NULL, 0);
  g_autoptr (RgRun) run = NULL;

  if (!rg_cli_check_frames (cli, plain, error))
    return NULL;

  run = with_flips ? rg_run_with_random_flips (plain, generation, n_steps, max_flips, cli->seed,
                                               cli->progress, error)
                   : rg_run_ref (plain);
  if (run != NULL && rg_run_advance (run, generation, n_steps, cli->progress, error))
    return g_steal_pointer (&run);

  if (run != NULL && g_error_matches (*error, RG_ERROR, RG_ERROR_TOO_LARGE))
    /* Translators: a sentence on the size and the limit follows. */
    g_prefix_error (error, _ ("Step %d is the last that fits. "), generation->step);

  return NULL;
}

static RgExit
run (RgCli *cli, GError **error)
{
  g_auto (RgGeneration) generation = { 0 };
  g_autoptr (RgItem) result = NULL;
  g_autoptr (RgFile) file = NULL;
  g_autoptr (RgRun) followed = NULL;
  g_autoptr (RgRule) rule = NULL;
  const RgItem *item;
  RgPatternInfo info;

  if (n_steps < 0)
    {
      g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                           _ ("Say how many steps to take, with --steps"));
      return RG_EXIT_ERROR;
    }

  if (cli->has_seed && !with_flips)
    rg_cli_warn (_ ("--seed has no effect without --flips"));
  if (max_flips > 1 && !with_flips)
    rg_cli_warn (_ ("--max-flips has no effect without --flips"));

  item = rg_cli_read_pattern (cli, &rule, error);
  if (item == NULL)
    return RG_EXIT_ERROR;

  generation.grid = rg_grid_ref (rg_item_get_cells (item));
  followed = evolve (cli, rule, &generation, error);
  if (followed == NULL)
    return RG_EXIT_ERROR;

  info = *rg_item_get_pattern_info (item);
  if (!g_uint64_checked_add (&info.generation, info.generation, n_steps))
    {
      rg_cli_warn (_ ("The generation is not a number that Retrogrid can hold, and was left out"));
      info.generation = 0;
    }

  if (info.pins != NULL && n_steps > 0)
    {
      rg_cli_warn (_ ("Pins, such as “?”, have no effect on a run forwards, and were left out"));
      info.pins = NULL;
    }

  result = rg_item_new_run (followed, generation.grid, &info);
  file = rg_file_with_item (cli->reading->file, result);
  return rg_exit_from_success (rg_cli_write_pattern (cli, file, RG_FORMAT_CONTEST, error));
}

const RgCommand rg_command_evolve = {
  .name = "evolve",
  .argument = N_ ("[FILE]"),
  .summary = N_ ("Run a pattern forwards"),
  .writes = RG_KIND_PATTERN,
  .shared_options = RG_CLI_RULE | RG_CLI_SEED | RG_CLI_STEPS,
  .options =
      (const GOptionEntry[]){
          { "steps", 0, 0, G_OPTION_ARG_CALLBACK, parse_steps, N_ ("Take this many steps"),
            N_ ("NUMBER") },
          { "flips", 0, 0, G_OPTION_ARG_NONE, &with_flips,
            N_ ("Flip a random cell after each step"), NULL },
          { "max-flips", 0, 0, G_OPTION_ARG_CALLBACK, parse_max_flips,
            N_ ("Flip this many cells after each step, up to 8; the default is 1"), N_ ("NUMBER") },
          G_OPTION_ENTRY_NULL,
      },
  .run = run,
};
