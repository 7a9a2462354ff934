/* Says when the program that a format comes from would not take what we write. */

#include "config.h"

#include "formats/rg-format-private.h"

#include <glib/gi18n.h>
#include <string.h>

#define JSMINESWEEPER_MAX_SIDE 250
#define TATHAM_MAX_SIDE 32767
#define TATHAM_OPENING 9

static const char *
check_jsminesweeper (const RgItem *item)
{
  const RgPosition *position = rg_item_get_position (item);
  RgRect frame = rg_item_get_frame (item);

  if (position != NULL && rg_position_get_total (position) == RG_TOTAL_UNKNOWN)
    return _ ("JSMinesweeper does not open a position without the total number of mines.");
  if (MAX (frame.width, frame.height) > JSMINESWEEPER_MAX_SIDE)
    return _ ("JSMinesweeper is made for at most 250 cells a side, and may fail on more.");
  if (position != NULL &&
      memchr (rg_position_get_cells (position), RG_CELL_MINE, rg_rect_area (frame)) != NULL)
    return _ ("JSMinesweeper opens this only for analysis, and takes each known mine for a covered "
              "cell.");
  if (position == NULL && rg_grid_is_empty (rg_item_get_cells (item)))
    return _ ("JSMinesweeper opens a field without mines only for analysis.");

  return NULL;
}

static const char *
check_tatham (const RgItem *field)
{
  RgRect frame = rg_item_get_frame (field);

  if (MAX (frame.width, frame.height) > TATHAM_MAX_SIDE)
    return _ ("Simon Tatham’s Mines does not open a field of more than 32,767 cells a side.");
  if (rg_rect_area (frame) - (gint64) rg_grid_get_population (rg_item_get_cells (field)) <
      TATHAM_OPENING)
    return _ ("Simon Tatham’s Mines may refuse a field that has fewer than nine safe cells.");

  return NULL;
}

char *
rg_format_describe_caveat (RgFormat format, const RgFile *file)
{
  const RgPins *pins = rg_item_get_pins (rg_file_get_item (file));
  g_autoptr (RgFile) written = format == RG_FORMAT_POSITION || format == RG_FORMAT_TATHAM
                                   ? rg_format_adapt (format, file, NULL)
                                   : NULL;

  if (format == RG_FORMAT_RLE && !rg_grid_is_empty (rg_pins_get_cells (pins, RG_PIN_ANY)))
    return g_strdup (_ ("Golly does not know “?”, and misreads the rows that have one."));
  if (written == NULL)
    return NULL;

  return g_strdup (format == RG_FORMAT_TATHAM ? check_tatham (rg_file_get_item (written))
                                              : check_jsminesweeper (rg_file_get_item (written)));
}
