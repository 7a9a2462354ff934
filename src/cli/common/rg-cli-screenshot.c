/* A board in a screenshot as a command's input, and --mines. */

#include "config.h"

#include "base/rg-error.h"
#include "cli/common/rg-cli-mines.h"
#include "cli/common/rg-cli-pictures.h"
#include "cli/common/rg-cli-private.h"
#include "cli/common/rg-json.h"
#include "image/rg-image.h"
#include "screenshot/rg-screenshot.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_LISTED_CELLS 20

static char *
describe_doubts (GArray *doubts)
{
  g_autoptr (GString) places = g_string_new (NULL);

  for (guint i = 0; i < MIN (doubts->len, MAX_LISTED_CELLS); i++)
    {
      RgPoint cell = g_array_index (doubts, RgPoint, i);

      g_string_append_printf (places, "%s(%d, %d)", i > 0 ? ", " : "", cell.x, cell.y);
    }
  if (doubts->len > MAX_LISTED_CELLS)
    g_string_append (places, ", …");

  /* Translators: %s is a list of cells, such as "(3, 4), (4, 4)". */
  return g_strdup_printf (_ ("Compare with the picture at %s"), places->str);
}

/* Takes @warnings. */
static RgFile *
take_board (RgCli *self, const RgScreenshot *screenshot, GStrv warnings)
{
  RgRect frame = rg_position_get_frame (screenshot->position);
  g_autoptr (RgItem) item = rg_item_new_position (screenshot->position, NULL);

  self->board =
      (RgCliBoard){ g_array_new (FALSE, FALSE, sizeof (RgPoint)), warnings[0] == NULL,
                    screenshot->outcome == RG_OUTCOME_IMPOSSIBLE, screenshot->usual_total };
  for (int i = 0; i < rg_rect_area (frame); i++)
    if (screenshot->doubts[i] != RG_DOUBT_NONE)
      g_array_append_vals (self->board.doubts, &(RgPoint){ i % frame.width, i / frame.width }, 1);

  for (int i = 0; warnings[i] != NULL; i++)
    g_ptr_array_add (self->reading->warnings, warnings[i]);
  g_free (warnings);
  if (self->board.doubts->len > 0)
    g_ptr_array_add (self->reading->warnings, describe_doubts (self->board.doubts));

  return rg_file_new (item, NULL);
}

RgFile *
rg_cli_read_screenshot (RgCli *self, GError **error)
{
  __auto_type decode = RG_CLI_LOAD (rg_image_decode, error);
  RgScreenshot *screenshot = NULL;
  GdkPixbuf *picture = NULL;
  RgFile *file = NULL;

  /* The module is whole if it has opened. */
  if (decode != NULL)
    picture = decode (self->reading->picture, self->progress, error);
  if (picture != NULL)
    screenshot =
        RG_CLI_LOAD (rg_screenshot_find, NULL) (picture, self->n_mines, self->progress, error);
  if (screenshot != NULL)
    {
      file = take_board (self, screenshot,
                         RG_CLI_LOAD (rg_screenshot_dup_warnings, NULL) (screenshot));
      RG_CLI_LOAD (rg_screenshot_free, NULL) (screenshot);
    }

  g_clear_object (&picture);
  return file;
}

RgFile *
rg_cli_apply_total (const RgCli *self, const RgFile *file, GError **error)
{
  const RgItem *old = rg_file_get_item (file);
  RgRect frame = rg_item_get_frame (old);
  g_autoptr (RgPosition) position = NULL;
  g_autoptr (RgItem) item = NULL;

  if (rg_item_get_position (old) == NULL || self->n_mines > rg_rect_area (frame))
    {
      g_set_error_literal (error, RG_ERROR, RG_ERROR_INVALID,
                           rg_item_get_position (old) == NULL
                               ? _ ("--mines is for a position, and this is not one")
                               : _ ("There are more mines than cells"));
      return NULL;
    }

  position = rg_position_new (frame.width, frame.height, self->n_mines);
  memcpy (rg_position_edit_cells (position), rg_position_get_cells (rg_item_get_position (old)),
          rg_rect_area (frame));
  item = rg_item_new_position (position, rg_item_get_cells (old));
  return rg_file_with_item (file, item);
}

char *
rg_cli_propose_total (const RgCli *self)
{
  if (self->board.doubts == NULL || self->n_mines != RG_TOTAL_UNKNOWN ||
      self->board.usual_total == RG_TOTAL_UNKNOWN)
    return NULL;

  return g_strdup_printf (_ ("For the usual total on a board of this size, give --mines %d."),
                          self->board.usual_total);
}

void
rg_cli_add_picture_json (const RgCli *self, GString *json)
{
  GArray *doubts = self->board.doubts;

  if (doubts == NULL)
    return;

  rg_json_begin_object (json, "picture");
  rg_json_add_boolean (json, "sure", self->board.is_sure);
  rg_json_begin_array (json, "doubtful");
  for (guint i = 0; i < doubts->len; i++)
    rg_json_add_point (json, NULL, g_array_index (doubts, RgPoint, i).x,
                       g_array_index (doubts, RgPoint, i).y);
  rg_json_end_array (json);
  rg_json_end_object (json);
}
