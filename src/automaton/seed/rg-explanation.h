/* How one step is undone, in the terms of the contest problem, for someone who is learning it.
 *
 * The cells of each row and column are lettered A, B, C in turn. Under the parity rule a line of a
 * clean step has counts of live A, B and C cells that are all even or all odd. */

#pragma once

#include "automaton/run/rg-run.h"
#include "automaton/seed/rg-syndrome.h"

G_BEGIN_DECLS

typedef struct
{
  int counts[3];
} RgLineCheck;

/* Every row's and column's check. It owns its members. */
typedef struct
{
  RgRect box;
  RgLineCheck *lines[2]; /* by RgAxis, from the corner of the box */
  int n_failing[2];
} RgChecks;

/* It owns its members. */
typedef struct
{
  RgRule *rule;
  RgGrid *cells;
  GArray *flips;    /* of RgFlip: those of the step that made .cells */
  RgGrid *repaired; /* .cells without them */
  RgGrid *parent;   /* NULL if there is no step back */

  /* Only under the parity rule; their box holds the cells before and after the repair. */
  RgChecks checks;
  RgChecks repaired_checks;
} RgExplanation;

/* From 0 for A to 2 for C. */
static inline int
rg_letter_of_cell (int place)
{
  return rg_syndrome_of_cell (place) - 1;
}

static inline gboolean
rg_line_check_passes (const RgLineCheck *self)
{
  return self->counts[0] % 2 == self->counts[1] % 2 && self->counts[1] % 2 == self->counts[2] % 2;
}

/* Borrowed; NULL outside the box. */
const RgLineCheck *rg_checks_get_line (const RgChecks *self, RgAxis axis, int place);

/* Explains @step, which turned @parent into @cells. If @parent is NULL, it works the step out as
 * the search does, for the parity rule and one flip. This fails only when it is stopped. The caller
 * owns the result. */
RgExplanation *rg_explanation_new (const RgRule *rule,
                                   const RgGrid *cells,
                                   const RgGrid *parent,
                                   RgSpan step,
                                   RgProgress *progress,
                                   GError **error);
void rg_explanation_free (RgExplanation *self);

/* The words, which the caller owns. Places count from @corner. */

/* Which rows and columns the flips of @step make fail, and where those flips are. */
char *rg_describe_failures (RgSpan step, RgPoint corner);

/* The counts of the row and column of @cell, or NULL outside the box. */
char *rg_checks_describe_cell (const RgChecks *self, RgPoint cell);

/* Why a search that allows @max_flips stops here. There must be no parent. */
char *rg_explanation_describe_stop (const RgExplanation *self, int max_flips);

/* How @cell came from the nine around it. There must be a parent. */
char *rg_explanation_describe_cell (const RgExplanation *self, RgPoint cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RgExplanation, rg_explanation_free)

G_END_DECLS
