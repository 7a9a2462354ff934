/* retrogrid-cli mines count: from mines to numbers. */

#include "config.h"

#include "cli/commands/rg-commands.h"
#include "mines/board/rg-neighbour-count.h"

#include <glib/gi18n.h>

/* UVa's judge wants a heading over each field and an empty line between fields. Several fields in
 * any other format get the same, or they would run together. */
static gboolean
write_fields (GOutputStream *stream, gpointer user_data, RgProgress *progress, GError **error)
{
  const RgReading *reading = user_data;
  guint n_fields = rg_file_get_n_items (reading->file);
  gboolean headed = n_fields > 1 || reading->format == RG_FORMAT_UVA;

  for (guint i = 0; i < n_fields; i++)
    {
      const RgItem *field = rg_file_get_nth_item (reading->file, i);
      RgRect frame = rg_item_get_frame (field);

      if (headed && !g_output_stream_printf (stream, NULL, NULL, error, "%sField #%u:\n",
                                             i > 0 ? "\n" : "", i + 1))
        return FALSE;
      if (!rg_neighbour_count_write (rg_item_get_cells (field), frame.width, frame.height, stream,
                                     progress, error))
        return FALSE;
    }

  return TRUE;
}

static RgExit
run (RgCli *cli, GError **error)
{
  if (rg_cli_read (cli, RG_KIND_FIELD, error) == NULL)
    return RG_EXIT_ERROR;

  /* The picture of a field shows its numbers. */
  if (rg_cli_get_picture (cli) != NULL)
    return rg_exit_from_success (
        rg_cli_write_file (cli, cli->reading->file, RG_FORMAT_FIELD, error));

  return rg_exit_from_success (rg_cli_write_with (cli, write_fields, cli->reading, NULL, error));
}

const RgCommand rg_command_mines_count = {
  .name = "mines count",
  .argument = N_ ("[FILE]"),
  .summary = N_ ("Print a minefield with its numbers"),
  .run = run,
};
