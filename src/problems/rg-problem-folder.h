/* Saves a problem set as pairs of files, NAME.in and NAME.ans: all of them, or none. */

#pragma once

#include "problems/rg-problem-set.h"

G_BEGIN_DECLS

/* Makes @folder unless it exists. No file is replaced, and a folder that has an .in or .ans file is
 * refused with G_IO_ERROR_EXISTS. @n_repeats is as for rg_problem_set_foreach(). */
gboolean rg_problem_set_save (const RgProblemSet *self,
                              GFile *folder,
                              int *n_repeats,
                              RgProgress *progress,
                              GError **error);

G_END_DECLS
