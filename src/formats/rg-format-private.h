/* The rest of the table in rg-format.c.
 *
 * A parser starts just before its format's first line, the comments above that being taken already.
 * It leaves its result or its failure in the reader. A printer is given what rg_format_adapt()
 * returned. */

#pragma once

#include "formats/io/rg-writer.h"
#include "formats/rg-format.h"
#include "formats/text/rg-reader.h"

G_BEGIN_DECLS

/* What a format holds besides the cells. */
typedef enum
{
  RG_KEEPS_LABELS = 1 << 0,
  RG_KEEPS_RULE = 1 << 1,
  RG_KEEPS_GENERATION = 1 << 2,
  RG_KEEPS_PLACE = 1 << 3,
  RG_KEEPS_RUN = 1 << 4,
  RG_KEEPS_MORE_FIELDS = 1 << 5,
  RG_KEEPS_FIRST_CLICK = 1 << 6,
  RG_KEEPS_GAME = 1 << 7,
  RG_KEEPS_ANY = 1 << 8,  /* RG_PIN_ANY */
  RG_KEEPS_PINS = 1 << 9, /* the others, and the symmetry */
  RG_KEEPS_EVERYTHING = (1 << 10) - 1,
} RgKeeps;

typedef void (*RgParseFunc) (RgReader *reader);
typedef void (*RgPrintFunc) (RgWriter *writer, const RgFile *file);

/* Whether a file is in a binary format, by its first 8 KiB or more. */
typedef gboolean (*RgSniffFunc) (const guint8 *data, gsize length);

/* Finds the first format whose sniffer accepts the bytes. */
gboolean rg_format_sniff (const guint8 *data, gsize length, RgFormat *format);

RgKeeps rg_format_get_keeps (RgFormat format);
RgParseFunc rg_format_get_parser (RgFormat format);
RgPrintFunc rg_format_get_printer (RgFormat format);

/* The items of @file that @format writes, as kinds that it holds. The caller owns the
 * result. Fails as rg_format_check(). */
RgFile *rg_format_adapt (RgFormat format, const RgFile *file, GError **error);

/* Sets the reader's format, and reads the titles and comments before that format's first line. */
gboolean rg_detect_format (RgReader *reader);

/* The parser of every format that is only rows. It sets the format by what they turn out to hold.
 */
void rg_parse_block (RgReader *reader);

G_END_DECLS
