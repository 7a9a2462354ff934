/* retrogrid-cli check and mines check: a judge's verdict on a program's output. */

#include "config.h"

#include "cli/commands/rg-commands.h"
#include "cli/common/rg-json.h"
#include "formats/io/rg-writer.h"
#include "problems/rg-verdict.h"

#include <glib/gi18n.h>

typedef struct
{
  const RgVerdict *verdict;
  RgWriter writer;
  gboolean has_begun;
} Report;

static const char *const mistake_names[] = {
  [RG_MISTAKE_MALFORMED] = "malformed",         [RG_MISTAKE_WRONG_CELLS] = "wrong-cells",
  [RG_MISTAKE_NOT_TRIMMED] = "not-trimmed",     [RG_MISTAKE_STOPPED_EARLY] = "stopped-early",
  [RG_MISTAKE_FLIP_REPAIRED] = "flip-repaired", [RG_MISTAKE_MIRRORED] = "mirrored",
  [RG_MISTAKE_TRANSPOSED] = "transposed",       [RG_MISTAKE_ROTATED] = "rotated",
};

static void
add_character (GString *json, const char *key, gunichar c)
{
  char text[7] = "";

  g_unichar_to_utf8 (c, text);
  if (c != 0)
    rg_json_add_string (json, key, text);
  else
    rg_json_add_null (json, key);
}

static gboolean
put_json_cell (RgPoint cell, char expected, gunichar got, gpointer data)
{
  Report *report = data;
  g_autoptr (GString) json = g_string_new (NULL);

  rg_json_begin_object (json, NULL);
  rg_json_add_int (json, "x", cell.x);
  rg_json_add_int (json, "y", cell.y);
  add_character (json, "expected", (gunichar) expected);
  add_character (json, "got", got);
  rg_json_end_object (json);

  rg_writer_printf (&report->writer, "%s%s", report->has_begun ? ", " : "", json->str);
  report->has_begun = TRUE;
  return rg_writer_advance (&report->writer, 0, 1);
}

/* A field may have millions of wrong cells, so this streams. */
static gboolean
write_json (GOutputStream *stream, gpointer data, RgProgress *progress, GError **error)
{
  Report report = { data };
  const RgVerdict *verdict = data;

  rg_writer_init (&report.writer, stream, progress);
  if (verdict->mistake == RG_MISTAKE_NONE)
    rg_writer_put (&report.writer, "{\"right\": true, \"mistake\": null, ");
  else
    rg_writer_printf (&report.writer, "{\"right\": false, \"mistake\": \"%s\", ",
                      mistake_names[verdict->mistake]);

  if (verdict->rows == NULL)
    {
      rg_writer_printf (&report.writer, "\"steps_early\": %d}\n", verdict->n_steps_early);
    }
  else
    {
      rg_writer_printf (&report.writer, "\"field\": %u, \"wrong\": [", verdict->index + 1);
      rg_verdict_foreach_wrong (verdict, put_json_cell, &report);
      rg_writer_put (&report.writer, "]}\n");
    }

  return rg_writer_finish (&report.writer, error);
}

static gboolean
put_cell (RgPoint cell, char expected, gunichar got, gpointer data)
{
  Report *report = data;
  g_autofree char *text =
      expected != '\0' ? rg_verdict_describe_cell (report->verdict, cell) : NULL;

  if (text != NULL)
    rg_writer_printf (&report->writer, "(%d, %d): %s\n", cell.x, cell.y, text);
  return rg_writer_advance (&report->writer, 0, 1);
}

/* Lays a small answer over the seed. */
static void
put_difference (RgWriter *writer, const RgVerdict *verdict)
{
  const RgGrid *seed = rg_item_get_cells (verdict->right);
  RgRect box = rg_rect_union (rg_grid_get_bounds (seed), rg_grid_get_bounds (verdict->given));

  if (rg_grid_is_empty (verdict->wrong) || MAX (box.width, box.height) > 80)
    return;

  rg_writer_printf (writer, "\n%s\n",
                    _ ("The difference, with “+” for an extra cell and “-” for a missing one:"));
  for (int y = box.y; y < rg_rect_bottom (box); y++)
    {
      for (int x = box.x; x < rg_rect_right (box); x++)
        rg_writer_printf (
            writer, "%c",
            ".+-#"[rg_grid_get (verdict->given, x, y) + 2 * rg_grid_get (seed, x, y)]);
      rg_writer_put (writer, "\n");
    }
}

static gboolean
write_text (GOutputStream *stream, gpointer data, RgProgress *progress, GError **error)
{
  Report report = { data };
  const RgVerdict *verdict = data;

  rg_writer_init (&report.writer, stream, progress);
  rg_writer_printf (&report.writer,
                    verdict->mistake == RG_MISTAKE_NONE
                        /* Translators: %s is a sentence */
                        ? _ ("Right. %s\n")
                        /* Translators: %s is a sentence */
                        : _ ("Wrong. %s\n"),
                    verdict->reason);

  if (verdict->given != NULL)
    put_difference (&report.writer, verdict);
  else if (verdict->rows != NULL && verdict->mistake == RG_MISTAKE_WRONG_CELLS)
    rg_verdict_foreach_wrong (verdict, put_cell, &report);

  return rg_writer_finish (&report.writer, error);
}

static RgExit
run (RgCli *cli, GError **error)
{
  RgKind kind = cli->command == &rg_command_check ? RG_KIND_PATTERN : RG_KIND_FIELD;
  g_autoptr (RgFile) problem = NULL;
  g_autoptr (RgReading) answer = NULL;
  g_autoptr (RgVerdict) verdict = NULL;

  if (cli->arguments == NULL || g_strv_length (cli->arguments) != 2 ||
      (g_str_equal (cli->arguments[0], "-") && g_str_equal (cli->arguments[1], "-")))
    {
      g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                           _ ("Name two files: the problem, and the answer to check"));
      return RG_EXIT_ERROR;
    }

  if (rg_cli_read (cli, kind, error) == NULL)
    return RG_EXIT_ERROR;

  problem = rg_file_ref (cli->reading->file);
  rg_cli_turn_to_argument (cli, 1);
  answer = rg_cli_read_argument (cli, RG_READ_LINES, error);
  if (answer == NULL && !rg_verdict_takes_error (error))
    {
      g_autofree char *name = rg_cli_dup_input_name (cli);

      g_prefix_error (error, "%s: ", name);
      return RG_EXIT_ERROR;
    }

  verdict = rg_verdict_new (problem, answer != NULL ? answer->lines : NULL, cli->progress, error);
  if (verdict == NULL ||
      !rg_cli_write_with (cli, cli->json ? write_json : write_text, verdict, NULL, error))
    return RG_EXIT_ERROR;

  return verdict->mistake == RG_MISTAKE_NONE ? RG_EXIT_DONE : RG_EXIT_IMPOSSIBLE;
}

const RgCommand rg_command_check = {
  .name = "check",
  .argument = N_ ("INPUT ANSWER"),
  .summary = N_ ("Judge a program’s seed for a pattern"),
  .shared_options = RG_CLI_RULE | RG_CLI_JSON | RG_CLI_SEVERAL_FILES,
  .run = run,
};

const RgCommand rg_command_mines_check = {
  .name = "mines check",
  .argument = N_ ("INPUT ANSWER"),
  .summary = N_ ("Judge a program’s numbers for a minefield"),
  .shared_options = RG_CLI_JSON | RG_CLI_SEVERAL_FILES,
  .run = run,
};
