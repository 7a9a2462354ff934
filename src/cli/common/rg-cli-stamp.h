/* The options by which `convert` makes a pattern of a text or a picture. */

#pragma once

#include "cli/common/rg-cli.h"

G_BEGIN_DECLS

extern const GOptionEntry rg_cli_stamp_options[];

/* Whether an option was given that only a picture takes, or --text. */
gboolean rg_cli_stamp_wants_picture (void);
gboolean rg_cli_stamp_wants_text (void);

/* The picture in @self's reading as a pattern. The caller owns it. */
RgFile *rg_cli_stamp_picture (RgCli *self, GError **error);

/* Like rg_cli_read(), with the pattern of --text in place of any input. */
const RgItem *rg_cli_stamp_text (RgCli *self, GError **error);

/* Call it once the input is read. */
void rg_cli_stamp_warn_of_unused (const RgCli *self);

G_END_DECLS
