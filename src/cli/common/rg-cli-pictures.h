/* Pictures, in and out. Loading Cairo and its twenty libraries would double the start-up time of
 * every command, so the painters and decoders are a module that is opened only for a picture. */

#pragma once

#include "cli/common/rg-cli.h"

G_BEGIN_DECLS

/* A function of the module, or NULL with @error set. */
#define RG_CLI_LOAD(function, error)                                                               \
  ((__typeof__ (function) *) rg_cli_load_symbol (#function, error))
gpointer rg_cli_load_symbol (const char *symbol, GError **error);

/* Fails if --frames, --size or --speed can be seen to be wrong before any work is done. */
gboolean rg_cli_check_picture_options (const RgCli *self, GError **error);

/* Whether the result is to be an animation, or a picture of chosen steps. */
gboolean rg_cli_shows_steps (const RgCli *self);

/* Fails if a picture is asked for, and that of @run would be past a limit. It runs nothing. */
gboolean rg_cli_check_frames (const RgCli *self, const RgRun *run, GError **error);

/* Each writes the whole result, as the picture that rg_cli_get_picture() names. The second shows
 * @run from its end, the @pattern that it was found for, back to its start. */
gboolean rg_cli_write_picture (RgCli *self, const RgItem *item, GError **error);
gboolean
rg_cli_write_reversal (RgCli *self, const RgRun *run, const RgItem *pattern, GError **error);

G_END_DECLS
