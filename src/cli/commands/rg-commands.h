/* The commands of retrogrid-cli, each defined in the file of its name. */

#pragma once

#include "cli/common/rg-cli.h"

G_BEGIN_DECLS

extern const RgCommand rg_command_reverse;
extern const RgCommand rg_command_evolve;
extern const RgCommand rg_command_orphan;
extern const RgCommand rg_command_convert;
extern const RgCommand rg_command_check;
extern const RgCommand rg_command_mines_check;
extern const RgCommand rg_command_problems;
extern const RgCommand rg_command_mines_problems;
extern const RgCommand rg_command_mines_count;
extern const RgCommand rg_command_mines_generate;
extern const RgCommand rg_command_mines_solve;
extern const RgCommand rg_command_mines_analyze;
extern const RgCommand rg_command_mines_autoplay;
extern const RgCommand rg_command_mines_review;

G_END_DECLS
