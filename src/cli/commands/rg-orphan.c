/* retrogrid-cli orphan: whether a pattern can have a parent. */

#include "config.h"

#include "automaton/ancestor/rg-search.h"
#include "cli/commands/rg-commands.h"
#include "cli/common/rg-cli-pattern.h"

#include <glib/gi18n.h>

static RgExit
run (RgCli *cli, GError **error)
{
  g_autoptr (RgRule) rule = NULL;
  const RgItem *item = rg_cli_read_pattern (cli, &rule, error);
  RgOutcome outcome;

  if (item == NULL ||
      !rg_search_check_orphan (rule, rg_item_get_cells (item), rg_item_get_pins (item),
                               cli->progress, &outcome, NULL, error))
    return RG_EXIT_ERROR;

  if (outcome == RG_OUTCOME_GAVE_UP)
    {
      rg_cli_note (_ ("Gave up: the time ran out before a parent was found or ruled out"));
      return RG_EXIT_GAVE_UP;
    }

  /* Scripts read these words, so they are not translated. */
  return rg_exit_from_success (rg_cli_write_text (
      cli, outcome == RG_OUTCOME_IMPOSSIBLE ? "orphan\n" : "not an orphan\n", error));
}

const RgCommand rg_command_orphan = {
  .name = "orphan",
  .argument = N_ ("[FILE]"),
  .summary = N_ ("Tell whether a pattern is a Garden of Eden, which can have no parent"),
  .shared_options = RG_CLI_RULE,
  .run = run,
};
