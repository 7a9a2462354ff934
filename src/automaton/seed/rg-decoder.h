/* Syndrome decoding for the parity rule: lists the sets of flips after which every row and column
 * passes its check. */

#pragma once

#include "automaton/seed/rg-syndrome.h"
#include "base/rg-progress.h"

G_BEGIN_DECLS

typedef void (*RgFlipSetFunc) (const RgFlip *flips, int n_flips, gpointer user_data);

typedef struct
{
  int step;   /* of the flips */
  RgRect box; /* two flips may hide each other in a line; only its lines are tried for that */
  RgFlipSetFunc func;
  gpointer user_data;
  gint64 budget;        /* goes down with each flip that is tried, and ends the listing at 0 */
  RgProgress *progress; /* a stop spends the budget */
} RgDecoder;

/* No set of fewer flips fits @failures. It may be more than RG_MAX_FLIPS. */
int rg_failures_bound_flips (const RgFailures *failures);

/* Calls the function once for each set of @n_flips flips, save those of which a part would do.
 * Returns how many there were. */
int rg_decoder_list (RgDecoder *self, const RgFailures *failures, int n_flips);

G_END_DECLS
