/* retrogrid-cli mines solve: from numbers to mines. */

#include "config.h"

#include "cli/commands/rg-commands.h"
#include "cli/common/rg-cli-mines.h"
#include "cli/common/rg-json.h"
#include "formats/rg-write.h"
#include "mines/solve/rg-solve.h"

#include <glib/gi18n.h>

static char *
format_row (const RgGrid *mines, int width, int y)
{
  char *row = g_malloc0 (width + 1);

  for (int x = 0; x < width; x++)
    row[x] = rg_grid_get (mines, x, y) ? '*' : '?';

  return row;
}

static char *
format_json (const RgCli *cli, const RgSolution *solution, RgRect frame)
{
  GString *json = g_string_new (NULL);

  rg_json_begin_object (json, NULL);
  rg_json_begin_array (json, "rows");
  for (int y = 0; y < frame.height; y++)
    {
      g_autofree char *row = format_row (solution->mines, frame.width, y);

      rg_json_add_string (json, NULL, row);
    }
  rg_json_end_array (json);

  rg_json_add_boolean (json, "unique", rg_grid_is_empty (solution->undecided));
  rg_json_begin_array (json, "undecided");
  for (int y = 0; y < frame.height; y++)
    for (int x = 0; x < frame.width; x++)
      if (rg_grid_get (solution->undecided, x, y))
        rg_json_add_point (json, NULL, x, y);
  rg_json_end_array (json);
  rg_cli_add_picture_json (cli, json);
  rg_json_end_object (json);

  return g_string_free (g_string_append_c (json, '\n'), FALSE);
}

static char *
describe_uniqueness (const RgSolution *solution)
{
  guint n_undecided = rg_grid_get_population (solution->undecided);

  if (n_undecided == 0)
    return g_strdup (_ ("This is the only layout."));

  return g_strdup_printf (ngettext ("This is not the only layout: %u cell can differ.",
                                    "This is not the only layout: %u cells can differ.",
                                    n_undecided),
                          n_undecided);
}

/* The sentence follows a plain field. In a format that was asked for, it would spoil the file. */
static gboolean
write_layout (RgCli *cli, const RgSolution *solution, RgRect frame, GError **error)
{
  g_autoptr (RgItem) item = rg_item_new_field (solution->mines, frame.width, frame.height, NULL);
  g_autoptr (RgFile) field = rg_file_new (item, NULL);
  g_autofree char *sentence = describe_uniqueness (solution);

  if (cli->to == NULL && rg_cli_get_picture (cli) == NULL &&
      rg_cli_choose_format (cli, RG_KIND_FIELD, RG_FORMAT_FIELD) == RG_FORMAT_FIELD)
    {
      g_autoptr (GBytes) rows = rg_write_bytes (field, RG_FORMAT_FIELD, NULL, NULL);
      g_autofree char *text = g_strconcat (g_bytes_get_data (rows, NULL), sentence, "\n", NULL);

      return rg_cli_write_text (cli, text, error);
    }

  if (!rg_cli_write_file (cli, field, RG_FORMAT_FIELD, error))
    return FALSE;

  rg_cli_note ("%s", sentence);
  return TRUE;
}

static RgExit
run (RgCli *cli, GError **error)
{
  const RgItem *item = rg_cli_read (cli, RG_KIND_POSITION, error);
  g_autoptr (RgSolution) solution = NULL;
  g_autofree char *text = NULL;
  RgOutcome outcome;

  if (item == NULL)
    return RG_EXIT_ERROR;

  outcome = rg_solve (rg_item_get_position (item), cli->progress, &solution);
  if (outcome == RG_OUTCOME_IMPOSSIBLE)
    return rg_cli_explain_impossible (cli, rg_item_get_position (item));
  if (outcome == RG_OUTCOME_GAVE_UP)
    return rg_cli_give_up (cli, _ ("Gave up: this position would take too much memory to solve"));
  if (!cli->json)
    return rg_exit_from_success (write_layout (cli, solution, rg_item_get_frame (item), error));

  text = format_json (cli, solution, rg_item_get_frame (item));
  return rg_exit_from_success (rg_cli_write_text (cli, text, error));
}

const RgCommand rg_command_mines_solve = {
  .name = "mines solve",
  .argument = N_ ("[FILE]"),
  .summary = N_ ("Find mines that fit the numbers of a position"),
  .writes = RG_KIND_FIELD,
  .shared_options = RG_CLI_JSON | RG_CLI_PICTURE,
  .run = run,
};
