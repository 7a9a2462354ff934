/* What the commands on patterns share. */

#pragma once

#include "automaton/rule/rg-rule.h"
#include "cli/common/rg-cli.h"

G_BEGIN_DECLS

/* As rg_cli_read(), and sets @rule, which the caller owns. Fails if the rule cannot run. */
const RgItem *rg_cli_read_pattern (RgCli *self, RgRule **rule, GError **error);

/* As rg_cli_write_file(), and warns if the output would be read under another rule than the
 * input. Whoever gave --rule is expected to give it to the next command too. */
gboolean rg_cli_write_pattern (RgCli *self, const RgFile *file, RgFormat fallback, GError **error);

G_END_DECLS
