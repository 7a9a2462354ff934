/* The parser and printer of the Retrogrid document, which docs/formats.md defines. */

#pragma once

#include "formats/io/rg-writer.h"
#include "formats/text/rg-reader.h"

G_BEGIN_DECLS

/* Anything that an older Retrogrid would refuse needs a new version. */
#define RG_DOCUMENT_VERSION 3

/* The key of each RgPin's line. */
#define RG_DOCUMENT_PIN_KEYS ((const char *const[RG_N_PINS]){ "pin-any", "pin-live", "pin-dead" })

gboolean rg_line_is_document_header (const char *line);
void rg_parse_document (RgReader *reader);
void rg_print_document (RgWriter *writer, const RgFile *file);

G_END_DECLS
