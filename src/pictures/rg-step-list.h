/* Lists of steps, written as a printer's pages are: "0, 3, 10-20". "last" is the last step, a range
 * may run backwards, and "0-100/8" is every eighth step of a range, and its end. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The steps as an array of int, in the order of @text, which the caller owns. Fails with
 * RG_ERROR_TOO_LARGE for more than @most steps, and otherwise with RG_ERROR_INVALID. */
GArray *rg_step_list_parse (const char *text, int last, int most, GError **error);

/* The list of up to @most evenly spaced steps from @from to @to. The caller owns it. */
char *rg_step_list_spread (int from, int to, int most);

G_END_DECLS
