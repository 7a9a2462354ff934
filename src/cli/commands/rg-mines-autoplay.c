/* retrogrid-cli mines autoplay: how often the player wins. */

#include "config.h"

#include "cli/commands/rg-commands.h"
#include "cli/common/rg-cli-mines.h"
#include "cli/common/rg-json.h"
#include "mines/player/rg-autoplay.h"

#include <glib/gi18n.h>

static int n_games = 1000;

static gboolean
parse_games (const char *option, const char *value, gpointer data, GError **error)
{
  return rg_cli_parse_count (option, value, 1, G_MAXINT, &n_games, error);
}

static char *
format_score (RgScore score, gboolean as_json)
{
  double rate = (double) score.wins / score.games;
  GString *text = g_string_new (NULL);
  double low;
  double high;

  rg_score_get_interval (score, &low, &high);
  if (as_json)
    {
      rg_json_begin_object (text, NULL);
      rg_json_add_int (text, "games", score.games);
      rg_json_add_int (text, "wins", score.wins);
      rg_json_add_double (text, "rate", rate);
      rg_json_begin_array (text, "interval");
      rg_json_add_double (text, NULL, low);
      rg_json_add_double (text, NULL, high);
      rg_json_end_array (text);
      rg_json_end_object (text);
    }
  else
    g_string_append_printf (
        text,
        /* Translators: the last two numbers are the ends of a confidence interval. */
        ngettext ("Won %d of %d game: %.2f%% (95%% interval %.2f%% to %.2f%%)",
                  "Won %d of %d games: %.2f%% (95%% interval %.2f%% to %.2f%%)", score.games),
        (int) score.wins, (int) score.games, 100 * rate, 100 * low, 100 * high);

  return g_string_free (g_string_append_c (text, '\n'), FALSE);
}

/* When the time runs out, the games that were finished are still worth printing. */
static RgExit
run (RgCli *cli, GError **error)
{
  RgGameRules rules = { 0 };
  RgScore score;

  if (!rg_cli_parse_game (cli, &rules, error) ||
      !rg_position_check_size (rules.width, rules.height, error) ||
      !rg_cli_check_room (&rules, rg_simulator_get_start (&rules), error))
    return RG_EXIT_ERROR;

  score = rg_autoplay (&rules, RG_SKILL_FULL, cli->seed, n_games, cli->progress);
  if (score.games > 0)
    {
      g_autofree char *text = format_score (score, cli->json);

      if (!rg_cli_write_text (cli, text, error))
        return RG_EXIT_ERROR;
    }

  return rg_exit_from_success (score.games == (guint64) n_games ||
                               rg_progress_check (cli->progress, error));
}

const RgCommand rg_command_mines_autoplay = {
  .name = "mines autoplay",
  .argument = N_ ("WxHxM"),
  .summary = N_ ("Let the player play many games, and say how often it wins"),
  .shared_options = RG_CLI_FIRST_CLICK | RG_CLI_SEED | RG_CLI_JSON,
  .options =
      (const GOptionEntry[]){
          { "games", 0, 0, G_OPTION_ARG_CALLBACK, parse_games,
            N_ ("How many games to play (1000 by default)"), N_ ("NUMBER") },
          G_OPTION_ENTRY_NULL,
      },
  .run = run,
};
