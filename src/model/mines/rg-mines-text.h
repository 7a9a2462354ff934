/* The words and figures of the Minesweeper tab. The caller owns every text that is not const.
 *
 * A chance in percent is that of a mine. Any other is given as so many in 100. */

#pragma once

#include "mines/player/rg-advice.h"
#include "mines/player/rg-review-text.h"
#include "model/mines/rg-game-controller.h"

G_BEGIN_DECLS

/* Guesses are lettered from A, and this many are shown. */
#define RG_N_GUESSES_SHOWN 3

/* Minutes and seconds, with hundredths if @precise. */
char *rg_format_time (gint64 milliseconds, gboolean precise);

/* Such as "12.5% chance of a mine". It is 0 or 100 only for a certainty. */
char *rg_describe_risk (double chance);

/* Such as "9 × 9, 10 mines". @n_mines may be RG_TOTAL_UNKNOWN. */
char *rg_describe_size (int width, int height, gint64 n_mines);

/* The 3BV that was solved, its rate, the clicks and the efficiency, on one line. */
char *rg_describe_figures (int solved_bbbv, int bbbv, int n_clicks, gint64 milliseconds);

/* That of a standard level, or else "Custom". */
const char *rg_get_level_name (const RgGameRules *rules);

/* The level or size, and whether it needs no guess: all that sets its statistics apart. */
char *rg_describe_rules (const RgGameRules *rules);

/* Why the guess at @index has its place among the others. */
char *rg_explain_guess (const RgAdvice *advice, int index);

/* When and why a game stopped counting for the statistics. */
char *rg_explain_help (RgHelp help, gint64 time);

char *rg_explain_move (const RgReviewedMove *move);

G_END_DECLS
