/* Lowers the population of an ancestor. */

#pragma once

#include "automaton/ancestor/rg-encoding.h"

G_BEGIN_DECLS

/* @ancestor is an answer to @whole, whose window is its goal's limit. The rest is as for
 * rg_search_shrink(). */
RgGrid *rg_shrink (const RgEncoding *whole,
                   const RgGrid *ancestor,
                   RgProgress *progress,
                   gboolean *is_minimal);

G_END_DECLS
