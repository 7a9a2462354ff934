#include "config.h"

#include "formats/rg-format.h"

#include "base/rg-error.h"
#include "formats/io/rg-picture-bytes.h"
#include "formats/life/rg-life-formats.h"
#include "formats/mines/rg-field-id.h"
#include "formats/mines/rg-mines-formats.h"
#include "formats/native/rg-document-format.h"
#include "formats/replay/rg-replay-formats.h"
#include "formats/rg-format-private.h"
#include "formats/text/rg-rows.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct
{
  RgFormatInfo info;
  RgKeeps keeps;
  RgParseFunc parse;
  RgPrintFunc print;
  RgSniffFunc sniff; /* NULL for text */
} Entry;

#define PATTERN RG_KIND_PATTERN
#define FIELD RG_KIND_FIELD
#define POSITION RG_KIND_POSITION
#define PARITY RG_PARITY_RULE_TEXT
#define LIFE RG_LIFE_RULE_TEXT

/* Of the formats that share an extension, the first that fits is the one to guess. */
/* clang-format off */
static const Entry entries[RG_N_FORMATS] = {
  [RG_FORMAT_CONTEST] = {
    { "contest", N_("Contest text"), "txt", "text/plain", PATTERN, PARITY },
    0, rg_parse_block, rg_print_contest },
  [RG_FORMAT_ROWS] = {
    { "rows", N_("Bare rows"), "txt", "text/plain", PATTERN, PARITY },
    0, rg_parse_block, rg_print_rows },
  [RG_FORMAT_RLE] = {
    { "rle", N_("RLE"), "rle", "text/x-life-rle", PATTERN, LIFE },
    RG_KEEPS_LABELS | RG_KEEPS_RULE | RG_KEEPS_GENERATION | RG_KEEPS_PLACE | RG_KEEPS_ANY,
    rg_parse_rle, rg_print_rle },
  [RG_FORMAT_CELLS] = {
    { "cells", N_("Plaintext"), "cells", "text/x-life-cells", PATTERN, LIFE },
    RG_KEEPS_LABELS, rg_parse_cells, rg_print_cells },
  [RG_FORMAT_LIFE_105] = {
    { "life105", N_("Life 1.05"), "lif", "text/x-life", RG_KIND_NONE, LIFE },
    0, rg_parse_life, NULL },
  [RG_FORMAT_LIFE_106] = {
    { "life106", N_("Life 1.06"), "lif", "text/x-life", PATTERN, LIFE },
    RG_KEEPS_PLACE, rg_parse_life, rg_print_life_106 },
  [RG_FORMAT_MACROCELL] = {
    { "mc", N_("Macrocell"), "mc", "text/x-life-macrocell", PATTERN, LIFE },
    RG_KEEPS_LABELS | RG_KEEPS_RULE | RG_KEEPS_GENERATION | RG_KEEPS_PLACE,
    rg_parse_macrocell, rg_print_macrocell },
  [RG_FORMAT_MCELL] = {
    { "mcell", N_("MCell"), "mcl", "text/x-life-mcell", RG_KIND_NONE, LIFE },
    0, rg_parse_mcell, NULL },
  [RG_FORMAT_FIELD] = {
    { "field", N_("NOIP field"), "txt", "text/plain", FIELD },
    RG_KEEPS_MORE_FIELDS, rg_parse_block, rg_print_field },
  [RG_FORMAT_UVA] = {
    { "uva", N_("UVa fields"), "txt", "text/plain", FIELD },
    RG_KEEPS_MORE_FIELDS, rg_parse_block, rg_print_uva },
  [RG_FORMAT_COUNTED] = {
    { "counted", N_("Counted field"), "txt", "text/plain", FIELD },
    0, NULL, rg_print_counted },
  [RG_FORMAT_MBF] = {
    { "mbf", N_("MBF board"), "mbf", "application/x-minesweeper-board", FIELD },
    0, rg_parse_mbf, rg_print_mbf, rg_bytes_are_mbf },
  [RG_FORMAT_TATHAM] = {
    { "tatham", N_("Tatham game ID"), "id", "text/plain", FIELD },
    RG_KEEPS_FIRST_CLICK, rg_parse_tatham, rg_print_tatham },
  [RG_FORMAT_PTTACG] = {
    { "pttacg", N_("PTTACG string"), "pttacg", "text/plain", FIELD },
    0, rg_parse_pttacg, rg_print_pttacg },
  [RG_FORMAT_POSITION] = {
    { "position", N_("Minesweeper position"), "mine", "text/x-minesweeper-position",
      FIELD | POSITION },
    0, rg_parse_block, rg_print_position },
  [RG_FORMAT_RETROGRID] = {
    { "retrogrid", N_("Retrogrid document"), "retrogrid", "text/x-retrogrid",
      PATTERN | FIELD | POSITION, PARITY },
    RG_KEEPS_EVERYTHING, rg_parse_document, rg_print_document },
  [RG_FORMAT_APGCODE] = {
    { "apgcode", N_("Apgcode"), "txt", "text/plain", RG_KIND_NONE, LIFE },
    0, rg_parse_apgcode, NULL },
  [RG_FORMAT_PICTURE] = {
    { "picture", N_("Picture"), "png", "image/png", RG_KIND_NONE },
    0, NULL, NULL, rg_bytes_are_picture },
  [RG_FORMAT_RMV] = {
    { "rmv", N_("Viennasweeper replay"), "rmv", "application/x-minesweeper-replay",
      RG_KIND_NONE },
    0, rg_parse_rmv, NULL, rg_bytes_are_rmv },
  [RG_FORMAT_MVF] = {
    { "mvf", N_("Minesweeper Clone replay"), "mvf", "application/x-minesweeper-replay",
      RG_KIND_NONE },
    0, rg_parse_mvf, NULL, rg_bytes_are_mvf },
  [RG_FORMAT_AVF] = {
    { "avf", N_("Arbiter replay"), "avf", "application/x-minesweeper-replay",
      RG_KIND_NONE },
    0, rg_parse_avf, NULL, rg_bytes_are_avf },
  [RG_FORMAT_EVF] = {
    { "evf", N_("Metasweeper replay"), "evf", "application/x-minesweeper-replay",
      RG_KIND_NONE },
    0, rg_parse_evf, NULL, rg_bytes_are_evf },
  [RG_FORMAT_RAWVF] = {
    { "rawvf", N_("RAWVF replay"), "rawvf", "text/x-minesweeper-replay", RG_KIND_NONE },
    0, rg_parse_rawvf, NULL },
};
/* clang-format on */

const RgFormatInfo *
rg_format_get_info (RgFormat format)
{
  g_return_val_if_fail (format < RG_N_FORMATS, NULL);

  return &entries[format].info;
}

RgKeeps
rg_format_get_keeps (RgFormat format)
{
  return entries[format].keeps;
}

gboolean
rg_format_holds_several_fields (RgFormat format)
{
  return (entries[format].keeps & RG_KEEPS_MORE_FIELDS) != 0;
}

gboolean
rg_format_is_replay (RgFormat format)
{
  return format >= RG_FORMAT_RMV && format <= RG_FORMAT_RAWVF;
}

gboolean
rg_name_is_of_replay (const char *file_name)
{
  g_autofree char *extension = rg_dup_extension (file_name, NULL);

  for (RgFormat i = 0; i < RG_N_FORMATS; i++)
    if (rg_format_is_replay (i) && g_str_equal (extension, entries[i].info.extension))
      return TRUE;

  return FALSE;
}

RgParseFunc
rg_format_get_parser (RgFormat format)
{
  return entries[format].parse;
}

RgPrintFunc
rg_format_get_printer (RgFormat format)
{
  return entries[format].print;
}

gboolean
rg_format_sniff (const guint8 *data, gsize length, RgFormat *format)
{
  for (RgFormat i = 0; i < RG_N_FORMATS; i++)
    if (entries[i].sniff != NULL && entries[i].sniff (data, length))
      {
        *format = i;
        return TRUE;
      }

  return FALSE;
}

gboolean
rg_format_from_name (const char *name, RgFormat *format)
{
  for (RgFormat i = 0; i < RG_N_FORMATS; i++)
    if (entries[i].print != NULL && g_ascii_strcasecmp (name, entries[i].info.name) == 0)
      {
        *format = i;
        return TRUE;
      }

  return FALSE;
}

char *
rg_dup_extension (const char *file_name, gboolean *gzip)
{
  g_autofree char *name = g_ascii_strdown (file_name, -1);
  gboolean is_gzip = g_str_has_suffix (name, ".gz");
  const char *dot;

  if (gzip != NULL)
    *gzip = is_gzip;
  if (is_gzip)
    *strrchr (name, '.') = '\0';

  dot = strrchr (name, '.');
  if (dot == NULL || strchr (dot, '/') != NULL)
    return g_strdup ("");

  if (g_str_equal (dot, ".evfs"))
    return g_strdup ("evf");

  return g_strdup (g_str_equal (dot, ".life") ? "lif" : dot + 1);
}

gboolean
rg_extension_is_binary (const char *extension)
{
  return g_strv_contains ((const char *[]){ "gif", "mbf", "png", NULL }, extension);
}

gboolean
rg_extension_misleads (const char *file_name, const char *written)
{
  static const char *const others[] = { "bmp", "bz2", "csv", "gif",  "html", "jpeg", "jpg", "json",
                                        "pdf", "png", "svg", "webp", "xz",   "zip",  "zst", NULL };
  g_autofree char *extension = rg_dup_extension (file_name, NULL);

  if (g_str_equal (extension, written))
    return FALSE;
  if (g_str_equal (extension, "txt"))
    return rg_extension_is_binary (written);

  for (RgFormat i = 0; i < RG_N_FORMATS; i++)
    if (g_str_equal (extension, entries[i].info.extension))
      return TRUE;

  return g_strv_contains (others, extension);
}

gboolean
rg_format_guess (const char *file_name, RgKind kind, RgFormat *format, gboolean *gzip)
{
  g_autofree char *extension = rg_dup_extension (file_name, gzip);
  gboolean found = FALSE;

  if (entries[*format].print != NULL && g_str_equal (extension, entries[*format].info.extension))
    return TRUE;

  for (RgFormat i = 0; i < RG_N_FORMATS; i++)
    {
      if (entries[i].print == NULL || !g_str_equal (extension, entries[i].info.extension))
        continue;

      if (!found ||
          ((entries[i].info.writes & kind) != 0 && (entries[*format].info.writes & kind) == 0))
        *format = i;
      found = TRUE;
    }

  if (found && kind == RG_KIND_POSITION && g_str_equal (extension, "txt"))
    *format = RG_FORMAT_POSITION;

  return found;
}

static gboolean
check_size (RgFormat format, const RgItem *item, GError **error)
{
  const RgPins *written = format == RG_FORMAT_RLE ? rg_item_get_pins (item) : NULL;
  RgRect box = rg_rect_union (rg_item_get_box (item),
                              rg_grid_get_bounds (rg_pins_get_cells (written, RG_PIN_ANY)));
  int max_side = format == RG_FORMAT_MBF        ? RG_MBF_MAX_SIDE
                 : format == RG_FORMAT_POSITION ? RG_POSITION_MAX_SIDE
                                                : RG_MAX_SIDE;
  gboolean is_id = format == RG_FORMAT_TATHAM || format == RG_FORMAT_PTTACG;

  if (MAX (box.width, box.height) > max_side)
    g_set_error (error, RG_ERROR, RG_ERROR_UNSUPPORTED,
                 _ ("%d × %d cells is too large for this format, which holds %d a side"), box.width,
                 box.height, max_side);
  else if (is_id && rg_rect_area (box) > RG_ID_MAX_CELLS)
    g_set_error (error, RG_ERROR, RG_ERROR_UNSUPPORTED,
                 _ ("%d × %d cells is too large for this format, which holds %d in all"), box.width,
                 box.height, RG_ID_MAX_CELLS);
  else
    return rg_rect_check (box, error);

  return FALSE;
}

RgFile *
rg_format_adapt (RgFormat format, const RgFile *file, GError **error)
{
  RgKind writes = entries[format].info.writes;
  g_autoptr (RgFile) written = NULL;
  g_autoptr (RgFile) adapted = NULL;

  if (writes == RG_KIND_NONE)
    {
      g_set_error (error, RG_ERROR, RG_ERROR_UNSUPPORTED,
                   _ ("Retrogrid reads %s files, but does not write them"),
                   _ (entries[format].info.title));
      return NULL;
    }

  written = rg_format_holds_several_fields (format)
                ? rg_file_ref (file)
                : rg_file_new (rg_file_get_item (file), rg_file_get_labels (file));
  adapted = rg_file_as_kinds (written, writes, error);
  for (guint i = 0; adapted != NULL && i < rg_file_get_n_items (adapted); i++)
    if (!check_size (format, rg_file_get_nth_item (adapted, i), error))
      return NULL;

  return g_steal_pointer (&adapted);
}

gboolean
rg_format_check (RgFormat format, const RgFile *file, GError **error)
{
  g_autoptr (RgFile) adapted = rg_format_adapt (format, file, error);

  return adapted != NULL;
}
