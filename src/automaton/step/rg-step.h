/* Runs any rule forwards. */

#pragma once

#include "automaton/rule/rg-rule.h"
#include "base/rg-progress.h"
#include "grid/rg-grid.h"

G_BEGIN_DECLS

/* Steps @start on by @n_steps generations. Fails with RG_ERROR_TOO_LARGE when the next generation
 * would pass the size limit, G_IO_ERROR_CANCELLED, RG_ERROR_UNSUPPORTED if @rule cannot run, or
 * RG_ERROR_INVALID if @start has cells outside its bounded grid.
 *
 * Failure or not, @reached is set to a generation, which the caller owns, and @n_done (which may be
 * NULL) to the steps that led to it: at the size limit, the last that fits; after any other
 * failure, @start. One long call is much faster than many short ones. */
gboolean rg_step (const RgRule *rule,
                  const RgGrid *start,
                  gint64 n_steps,
                  RgProgress *progress,
                  RgGrid **reached,
                  gint64 *n_done,
                  GError **error);

G_END_DECLS
