/* retrogrid-cli convert: the same grid in another format. */

#include "config.h"

#include "cli/commands/rg-commands.h"
#include "cli/common/rg-cli-mines.h"
#include "cli/common/rg-cli-stamp.h"

#include <glib/gi18n.h>

/* Rows of '*' and '.' are taken for whatever the format to be written holds. A .txt file, a
 * document and a picture may hold either. */
static RgKind
get_preferred_kind (const RgCli *cli)
{
  RgFormat format = rg_cli_choose_format (cli, RG_KIND_PATTERN, RG_FORMAT_RETROGRID);

  if (format == RG_FORMAT_RETROGRID ||
      format != rg_cli_choose_format (cli, RG_KIND_FIELD, RG_FORMAT_RETROGRID))
    return RG_KIND_NONE;

  return rg_format_get_info (format)->writes;
}

static void
warn_of_losses (RgFormat format, const RgFile *file)
{
  g_autofree char *losses = rg_format_describe_loss (format, file);
  g_auto (GStrv) sentences = g_strsplit (losses != NULL ? losses : "", "\n", -1);

  for (int i = 0; sentences[i] != NULL; i++)
    rg_cli_warn (sentences[i]);
}

static RgExit
run (RgCli *cli, GError **error)
{
  g_autofree char *proposal = NULL;
  const RgItem *item;

  if (!rg_cli_names_output (cli))
    {
      g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                           _ ("Say which format to write, with --to or the extension of -o"));
      return RG_EXIT_ERROR;
    }

  if (rg_cli_stamp_wants_text ())
    item = rg_cli_stamp_text (cli, error);
  else if (cli->rule != NULL)
    item = rg_cli_read (cli, RG_KIND_PATTERN, error);
  else
    item = rg_cli_read_any (cli, get_preferred_kind (cli), error);
  if (item == NULL || !rg_cli_write_file (cli, cli->reading->file, RG_FORMAT_RETROGRID, error))
    return RG_EXIT_ERROR;

  rg_cli_stamp_warn_of_unused (cli);
  warn_of_losses (rg_cli_choose_format (cli, rg_item_get_kind (item), RG_FORMAT_RETROGRID),
                  cli->reading->file);
  proposal = rg_cli_propose_total (cli);
  if (proposal != NULL)
    rg_cli_note ("%s", proposal);
  return cli->board.is_impossible ? RG_EXIT_IMPOSSIBLE : RG_EXIT_DONE;
}

const RgCommand rg_command_convert = {
  .name = "convert",
  .argument = N_ ("[FILE]"),
  .summary = N_ ("Write the same grid in another format"),
  .writes = RG_KIND_PATTERN | RG_KIND_FIELD | RG_KIND_POSITION,
  .shared_options = RG_CLI_RULE | RG_CLI_STEPS | RG_CLI_PICTURE,
  .options = rg_cli_stamp_options,
  .run = run,
};
