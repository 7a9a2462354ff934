/* Pictures, in and out. Loading Cairo and its twenty libraries would double the start-up time of
 * every command, so the painters and decoders are a module that is opened only for a picture. */

#pragma once

#include "formats/rg-write.h"
#include "render/rg-picture.h"

G_BEGIN_DECLS

/* A function of the module, or NULL with @error set. */
#define RG_CLI_LOAD(function, error)                                                               \
  ((__typeof__ (function) *) rg_cli_load_symbol (#function, error))
gpointer rg_cli_load_symbol (const char *symbol, GError **error);

/* Returns rg_picture_write_png() for "png", and so on. */
RgWriteFunc rg_cli_load_picture_writer (const char *name, GError **error);

G_END_DECLS
