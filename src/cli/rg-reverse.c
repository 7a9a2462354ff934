/* retrogrid-cli reverse: from a pattern to its seed, or to an ancestor. */

#include "config.h"

#include "automaton/ancestor/rg-search.h"
#include "cli/rg-cli-pattern.h"
#include "cli/rg-cli-pictures.h"
#include "cli/rg-commands.h"
#include "cli/rg-reverse-seed.h"
#include "formats/io/rg-pack.h"
#include "formats/io/rg-writer.h"
#include "grid/rg-bits.h"

#include <glib/gi18n.h>

/* Negative unless they are given. */
static int given_steps = -1;
static int given_margin = -1;

static RgSeedRequest seed_request = { .max_flips = 1 };

static gboolean
parse_steps (const char *option, const char *value, gpointer data, GError **error)
{
  return rg_cli_parse_count (option, value, 0, RG_MAX_STEPS, &given_steps, error);
}

static gboolean
parse_margin (const char *option, const char *value, gpointer data, GError **error)
{
  return rg_cli_parse_count (option, value, 0, RG_MAX_SIDE, &given_margin, error);
}

static gboolean
parse_max_flips (const char *option, const char *value, gpointer data, GError **error)
{
  return rg_cli_parse_count (option, value, 1, RG_MAX_FLIPS, &seed_request.max_flips, error);
}

/* A Garden of Eden has no parent within any margin, so a wider one is not always the advice. */
static void
explain_no_ancestor (RgCli *cli, const RgRule *rule, const RgGrid *pattern, int margin)
{
  RgOutcome outcome = RG_OUTCOME_GAVE_UP;

  if (rg_search_check_orphan (rule, pattern, cli->progress, &outcome, NULL) &&
      outcome == RG_OUTCOME_IMPOSSIBLE)
    rg_cli_note (_ ("This is a Garden of Eden: it has no parent, however large"));
  else
    rg_cli_note (_ ("There is no ancestor within a margin of %d. There may be one within a wider "
                    "margin: try --margin %d"),
                 margin, margin + 2);
}

static RgExit
find_ancestor (RgCli *cli, const RgRule *rule, const RgGrid *pattern, RgRun **found, GError **error)
{
  int n_steps = given_steps >= 0 ? given_steps : 1;
  int margin = given_margin >= 0 ? given_margin : n_steps + 1;
  g_autoptr (RgSearch) search = NULL;
  g_autoptr (RgGrid) ancestor = NULL;
  RgOutcome outcome;

  if (n_steps == 0)
    {
      *found = rg_run_new (pattern, rule, 0, NULL, 0);
      return RG_EXIT_DONE;
    }

  search = rg_search_new (rule, pattern, n_steps, margin, error);
  if (search == NULL)
    return RG_EXIT_ERROR;

  outcome = rg_search_next (search, cli->progress, &ancestor);
  g_clear_pointer (&search, rg_search_unref);

  if (outcome == RG_OUTCOME_GAVE_UP)
    {
      rg_cli_note (_ ("Gave up: the time ran out before an ancestor was found or ruled out"));
      return RG_EXIT_GAVE_UP;
    }

  if (outcome == RG_OUTCOME_IMPOSSIBLE)
    {
      explain_no_ancestor (cli, rule, pattern, margin);
      return RG_EXIT_IMPOSSIBLE;
    }

  *found = rg_run_new (ancestor, rule, n_steps, NULL, 0);
  return RG_EXIT_DONE;
}

static RgExit
find_seed (RgCli *cli, const RgRule *rule, const RgItem *item, RgRun **found, GError **error)
{
  if (given_margin >= 0)
    rg_cli_warn (_ ("--margin has no effect on an XOR rule"));

  seed_request.max_steps = given_steps >= 0 ? given_steps : RG_MAX_STEPS;
  return rg_cli_find_seed (cli, item, rule, &seed_request, found, error);
}

static void
put_seed (RgWriter *writer, const RgGrid *seed, RgRect frame)
{
  RgRect box = rg_grid_get_bounds (seed);
  gsize n_words = rg_bits_n_words (box.width);
  g_autofree guint64 *bits = g_new (guint64, n_words);

  rg_writer_printf (writer, "{\"x\": %d, \"y\": %d, \"width\": %d, \"height\": %d, \"rows\": [",
                    box.x - frame.x, box.y - frame.y, box.width, box.height);

  for (int row = 0; row < box.height && rg_writer_advance (writer, row, box.height); row++)
    {
      char *text;

      rg_writer_put (writer, row > 0 ? ", \"" : "\"");
      text = rg_writer_reserve (writer, 64 * n_words);
      rg_grid_read_row (seed, box.x, box.y + row, box.width, bits);
      rg_unpack_row (bits, box.width, (RgSymbols){ '#', '.' }, text);
      rg_writer_commit (writer, text + box.width);
      rg_writer_put (writer, "\"");
    }

  rg_writer_put (writer, "]}");
}

typedef struct
{
  const RgRun *run;
  RgRect frame; /* coordinates count from its corner */
} Answer;

/* A seed may fill a gigabyte, so this streams. No rule that runs has a character to escape. */
static gboolean
write_json (GOutputStream *stream, gpointer data, RgProgress *progress, GError **error)
{
  const Answer *answer = data;
  int n_flips;
  const RgFlip *flips = rg_run_get_flips (answer->run, &n_flips);
  RgWriter writer;

  rg_writer_init (&writer, stream, progress);
  rg_writer_printf (&writer, "{\"rule\": \"%s\", \"steps\": %d, \"seed\": ",
                    rg_rule_get_text (rg_run_get_rule (answer->run)),
                    rg_run_get_n_steps (answer->run));
  put_seed (&writer, rg_run_get_start (answer->run), answer->frame);

  rg_writer_put (&writer, ", \"flips\": [");
  for (int i = 0; i < n_flips; i++)
    rg_writer_printf (&writer, "%s{\"step\": %d, \"x\": %d, \"y\": %d}", i > 0 ? ", " : "",
                      flips[i].step, flips[i].x - answer->frame.x, flips[i].y - answer->frame.y);
  rg_writer_put (&writer, "]");
  if (seed_request.max_flips > 1)
    rg_writer_printf (&writer, ", \"proven\": %s, \"finished\": %s",
                      seed_request.proof == RG_SEED_PROVEN ? "true" : "false",
                      seed_request.proof != RG_SEED_UNFINISHED ? "true" : "false");
  rg_writer_put (&writer, "}\n");

  return rg_writer_finish (&writer, error);
}

/* The seed is another pattern, so it takes neither the name nor the comments of the input. */
static gboolean
write_seed (RgCli *cli, const RgRun *found, const RgItem *item, GError **error)
{
  const RgPatternInfo *info = rg_item_get_pattern_info (item);
  g_autoptr (RgItem) seed = rg_item_new_pattern (
      rg_run_get_start (found), &(RgPatternInfo){ .rule = info->rule, .placed = info->placed });
  g_autoptr (RgFile) file = rg_file_new (seed, NULL);

  if (rg_cli_shows_steps (cli))
    return rg_cli_write_reversal (cli, found, item, error);

  return rg_cli_write_pattern (cli, file, RG_FORMAT_ROWS, error);
}

static RgExit
run (RgCli *cli, GError **error)
{
  g_autoptr (RgRule) rule = NULL;
  g_autoptr (RgRun) found = NULL;
  const RgItem *item;
  RgExit status;

  item = rg_cli_read_pattern (cli, &rule, error);
  if (item == NULL)
    return RG_EXIT_ERROR;

  if (rg_grid_is_empty (rg_item_get_cells (item)))
    {
      g_set_error_literal (error, RG_ERROR, RG_ERROR_INVALID,
                           _ ("The pattern is empty, so there is nothing to reverse"));
      return RG_EXIT_ERROR;
    }

  /* Under any other rule, the seed search refuses its own options. */
  if (rg_rule_get_kernel (rule) != 0 || seed_request.max_flips > 1 || seed_request.explains)
    status = find_seed (cli, rule, item, &found, error);
  else
    status = find_ancestor (cli, rule, rg_item_get_cells (item), &found, error);
  if (status != RG_EXIT_DONE)
    return status;

  if (cli->json)
    return rg_exit_from_success (rg_cli_write_with (
        cli, write_json, &(Answer){ found, rg_item_get_frame (item) }, NULL, error));

  return rg_exit_from_success (write_seed (cli, found, item, error));
}

const RgCommand rg_command_reverse = {
  .name = "reverse",
  .argument = N_ ("[FILE]"),
  .summary = N_ ("Find a pattern’s smallest seed, or an ancestor if its rule is not XOR"),
  .writes = RG_KIND_PATTERN,
  .shared_options = RG_CLI_RULE | RG_CLI_STEPS | RG_CLI_JSON,
  .options =
      (const GOptionEntry[]){
          { "steps", 0, 0, G_OPTION_ARG_CALLBACK, parse_steps,
            N_ ("Stop after this many steps; for an ancestor, the default is 1"), N_ ("NUMBER") },
          { "margin", 0, 0, G_OPTION_ARG_CALLBACK, parse_margin,
            N_ ("Let an ancestor reach this far beyond the pattern’s box; the default is one more "
                "than the steps"),
            N_ ("CELLS") },
          { "max-flips", 0, 0, G_OPTION_ARG_CALLBACK, parse_max_flips,
            N_ ("Allow this many flips a step under the parity rule, up to 8; the default is 1"),
            N_ ("NUMBER") },
          { "explain", 0, 0, G_OPTION_ARG_NONE, &seed_request.explains,
            N_ ("Say how each flip was found, and why the search stopped"), NULL },
          G_OPTION_ENTRY_NULL,
      },
  .run = run,
};
