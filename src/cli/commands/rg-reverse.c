/* retrogrid-cli reverse: from a pattern to its seed, or to an ancestor. */

#include "config.h"

#include "cli/commands/rg-commands.h"
#include "cli/commands/rg-reverse-ancestor.h"
#include "cli/commands/rg-reverse-seed.h"
#include "cli/common/rg-cli-pattern.h"
#include "cli/common/rg-cli-pictures.h"
#include "formats/io/rg-pack.h"
#include "formats/io/rg-writer.h"
#include "grid/rg-bits.h"

#include <glib/gi18n.h>

static RgAncestorRequest ancestor_request = { .n_steps = -1 };
static RgSeedRequest seed_request = { .max_flips = 1 };

static gboolean
parse_steps (const char *option, const char *value, gpointer data, GError **error)
{
  ancestor_request.n_steps = -1;
  ancestor_request.is_deepest = g_str_equal (value, "max");

  return ancestor_request.is_deepest ||
         rg_cli_parse_count (option, value, 0, RG_MAX_STEPS, &ancestor_request.n_steps, error);
}

static gboolean
parse_margin (const char *option, const char *value, gpointer data, GError **error)
{
  ancestor_request.has_margin = TRUE;
  ancestor_request.margin = RG_MARGIN_AUTO;

  return g_str_equal (value, "auto") ||
         rg_cli_parse_count (option, value, 0, RG_MAX_SIDE, &ancestor_request.margin, error);
}

static gboolean
parse_symmetry (const char *option, const char *value, gpointer data, GError **error)
{
  const char *names[RG_N_SYMMETRIES + 1] = { NULL };
  g_autofree char *list = NULL;

  ancestor_request.has_symmetry = TRUE;
  if (rg_symmetry_from_name (value, &ancestor_request.symmetry))
    return TRUE;

  for (RgSymmetry symmetry = 0; symmetry < RG_N_SYMMETRIES; symmetry++)
    names[symmetry] = rg_symmetry_get_name (symmetry);
  list = g_strjoinv (", ", (char **) names);
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("--symmetry takes one of %s, not “%s”"), list, value);
  return FALSE;
}

static gboolean
parse_max_flips (const char *option, const char *value, gpointer data, GError **error)
{
  return rg_cli_parse_count (option, value, 1, RG_MAX_FLIPS, &seed_request.max_flips, error);
}

static RgExit
find_seed (RgCli *cli, const RgRule *rule, const RgItem *item, RgRun **found, GError **error)
{
  if (rg_rule_get_kernel (rule) != 0)
    rg_cli_warn_of_ancestor_options (&ancestor_request, item);

  seed_request.max_steps = ancestor_request.n_steps >= 0 ? ancestor_request.n_steps : RG_MAX_STEPS;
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
  else if (ancestor_request.smallest && rg_rule_get_kernel (rg_run_get_rule (answer->run)) == 0)
    rg_writer_printf (&writer, ", \"proven\": %s", ancestor_request.is_minimal ? "true" : "false");
  rg_writer_put (&writer, "}\n");

  return rg_writer_finish (&writer, error);
}

/* The seed is another pattern, so it takes neither the name nor the comments of the input. */
static gboolean
write_seed (RgCli *cli, const RgRun *found, const RgItem *item, GError **error)
{
  const RgPatternInfo *info = rg_item_get_pattern_info (item);
  gboolean is_walled = rg_rule_get_topology (rg_run_get_rule (found))->surface == RG_SURFACE_PLANE;
  g_autoptr (RgItem) seed = rg_item_new_pattern (
      rg_run_get_start (found),
      &(RgPatternInfo){ .rule = info->rule, .placed = info->placed || is_walled });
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
    status = rg_cli_find_ancestor (cli, item, rule, &ancestor_request, &found, error);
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
            N_ ("Stop after this many steps; for an ancestor, the default is 1, and “max” goes "
                "back until --timeout"),
            N_ ("NUMBER") },
          { "margin", 0, 0, G_OPTION_ARG_CALLBACK, parse_margin,
            N_ ("Let an ancestor reach this far beyond the pattern’s box; the default is one more "
                "than the steps, and “auto” chooses it"),
            N_ ("CELLS") },
          { "smallest", 0, 0, G_OPTION_ARG_NONE, &ancestor_request.smallest,
            N_ ("Lower the ancestor’s population until that is proven, or until --timeout"), NULL },
          { "nearest", 0, 0, G_OPTION_ARG_NONE, &ancestor_request.nearest,
            N_ ("If no ancestor is found, give one of a nearly equal pattern"), NULL },
          { "symmetry", 0, 0, G_OPTION_ARG_CALLBACK, parse_symmetry,
            N_ ("Give the ancestor this symmetry, such as left-right"), N_ ("NAME") },
          { "pin-any", 0, 0, G_OPTION_ARG_STRING_ARRAY, &ancestor_request.pins[RG_PIN_ANY],
            N_ ("Let these cells of the pattern be live or dead"), "X,Y[,W,H]" },
          { "pin-live", 0, 0, G_OPTION_ARG_STRING_ARRAY, &ancestor_request.pins[RG_PIN_LIVE],
            N_ ("Make these cells of the ancestor live"), "X,Y[,W,H]" },
          { "pin-dead", 0, 0, G_OPTION_ARG_STRING_ARRAY, &ancestor_request.pins[RG_PIN_DEAD],
            N_ ("Make these cells of the ancestor dead"), "X,Y[,W,H]" },
          { "max-flips", 0, 0, G_OPTION_ARG_CALLBACK, parse_max_flips,
            N_ ("Allow this many flips a step under the parity rule, up to 8; the default is 1"),
            N_ ("NUMBER") },
          { "explain", 0, 0, G_OPTION_ARG_NONE, &seed_request.explains,
            N_ ("Say how each flip was found, and why the search stopped"), NULL },
          G_OPTION_ENTRY_NULL,
      },
  .run = run,
};
