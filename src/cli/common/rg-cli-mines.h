/* What the `mines` commands share. */

#pragma once

#include "cli/common/rg-cli.h"
#include "mines/game/rg-game.h"

G_BEGIN_DECLS

/* Reads the argument, WxHxM or the name of a level, and --first-click. The mines fit the field. */
gboolean rg_cli_parse_game (const RgCli *cli, RgGameRules *rules, GError **error);

/* Fails unless the mines leave room for a first click on the cell with the index @start. */
gboolean rg_cli_check_room (const RgGameRules *rules, int start, GError **error);

/* Says on standard error that no layout fits @position, and which of its numbers conflict. */
RgExit rg_cli_explain_impossible (RgCli *cli, const RgPosition *position);

/* Reads exactly @n_values numbers that are not negative, with @separator between them. */
gboolean
rg_cli_parse_numbers (const char *text, const char *separator, int *values, guint n_values);

/* If the input was a screenshot of a standard size and has no total, a sentence that proposes one,
 * which the caller owns; or else NULL. */
char *rg_cli_propose_total (const RgCli *self);

/* If the input was a screenshot, adds the member "picture", which says whether it is sure. */
void rg_cli_add_picture_json (const RgCli *self, GString *json);

G_END_DECLS
