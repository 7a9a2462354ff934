/* What the files of RgSearch share. The caller of these functions holds its lock. */

#pragma once

#include "automaton/ancestor/rg-encoding.h"
#include "automaton/ancestor/rg-search.h"

G_BEGIN_DECLS

struct RgSearch
{
  RgGoal goal;
  RgGoal unpinned; /* for orphans: without the symmetry, and the pins of the ancestor */
  int n_steps;
  gboolean is_auto;

  GMutex lock;
  int margin;       /* of the single formula */
  GPtrArray *given; /* of RgGrid */
  RgRect orphan;    /* empty until one is proven */
};

/* The single formula. It borrows its members. */
RgEncoding rg_search_get_encoding (const RgSearch *self);
gboolean rg_search_covers_surface (const RgSearch *self);

gboolean rg_search_has_given (const RgSearch *self, const RgGrid *ancestor);

/* For a solver, which may outlive the call that started it. The caller owns the array. */
GPtrArray *rg_search_dup_given (const RgSearch *self);

/* An ancestor like @ancestor but without @cells, which the caller owns; or NULL. */
RgGrid *rg_search_tidy_without (const RgSearch *self,
                                const RgGrid *ancestor,
                                const RgGrid *cells,
                                RgProgress *progress);

/* As rg_search_next(), rg_search_deepen() and rg_search_approach(). */
RgOutcome rg_search_run_exact (RgSearch *self, RgProgress *progress, RgGrid **ancestor);
RgOutcome
rg_search_run_deepest (RgSearch *self, RgProgress *progress, RgGrid **ancestor, int *n_steps);
RgOutcome rg_search_run_nearest (RgSearch *self, RgProgress *progress, RgGrid **ancestor);

G_END_DECLS
