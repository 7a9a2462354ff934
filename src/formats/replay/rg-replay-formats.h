/* The formats in which competitive programs record games. All are read and none is written.
 * rg-format-private.h says what a parser and a sniffer do. */

#pragma once

#include "formats/text/rg-reader.h"

G_BEGIN_DECLS

gboolean rg_bytes_are_avf (const guint8 *data, gsize length);
gboolean rg_bytes_are_evf (const guint8 *data, gsize length);
gboolean rg_bytes_are_mvf (const guint8 *data, gsize length);
gboolean rg_bytes_are_rmv (const guint8 *data, gsize length);

/* RAWVF is text, so it is found among the lines. If a line could start its header, the second
 * function reads on from that line to find out. */
gboolean rg_line_is_rawvf_key (const char *line);
gboolean rg_lines_are_rawvf (RgReader *reader);

void rg_parse_avf (RgReader *reader);
void rg_parse_evf (RgReader *reader);
void rg_parse_mvf (RgReader *reader);
void rg_parse_rawvf (RgReader *reader);
void rg_parse_rmv (RgReader *reader);

G_END_DECLS
