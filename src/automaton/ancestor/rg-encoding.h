/* The CNF encoding of a search for an ancestor. */

#pragma once

#include "automaton/ancestor/rg-goal.h"
#include "sat/rg-sat.h"

G_BEGIN_DECLS

/* The unknowns are the cells of .window, and their images under the symmetry. With those of .rest
 * around them, they must lead to the target. An encoding on the stack borrows its members; a copy
 * holds references. */
typedef struct
{
  RgGoal goal;
  int n_steps;
  RgRect window;

  /* An ancestor, of which the cells outside the window are kept. Or empty, if the window contains
   * the goal's box. */
  RgGrid *rest;

  RgRect checked;      /* unless it is empty, the target matters only here */
  GPtrArray *excluded; /* of RgGrid, or NULL: the answer differs from each within the window */
} RgEncoding;

RgEncoding *rg_encoding_copy (const RgEncoding *self);
void rg_encoding_free (RgEncoding *self);

/* About how many bytes one solver needs for a window of this size, with a bound on the population
 * or without. */
double rg_encoding_estimate_size (const RgClauseCover *cover,
                                  double width,
                                  double height,
                                  int n_steps,
                                  gboolean bounded);

/* The cells that are unknowns. The caller owns the grid. */
RgGrid *rg_encoding_dup_unknowns (const RgEncoding *self);

/* Returns the variable of each unknown, which the caller owns; or NULL if @progress stopped it. The
 * generations in between may change up to @reach cells outside the window. A @reach under
 * n_steps - 1 makes the formula smaller, but may lose answers. */
int *rg_encoding_encode (const RgEncoding *self, int reach, RgSat *sat, RgProgress *progress);

/* The ancestor in the last solution of @sat. The caller owns it. */
RgGrid *rg_encoding_decode (const RgEncoding *self, const RgSat *sat, const int *cells);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RgEncoding, rg_encoding_free)

G_END_DECLS
