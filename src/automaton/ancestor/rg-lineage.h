/* Goes back one step at a time. Each parent is drafted by sweeps, and repaired by the SAT solver;
 * the generations below it are redone in part to make it sparser. This reaches far deeper than one
 * formula does, but it proves nothing. */

#pragma once

#include "automaton/ancestor/rg-offer.h"
#include "automaton/ancestor/rg-sweep.h"

G_BEGIN_DECLS

typedef enum
{
  RG_LINEAGE_EXACT,    /* the pins are those of the last generation */
  RG_LINEAGE_DEEPEST,  /* any generation may be the answer, so each obeys the pins */
  RG_LINEAGE_TOLERANT, /* defects that cannot be removed stay, so it always gets to the end */
} RgLineageMode;

/* The caller fills in the first part, whose members are borrowed, and zeroes the rest. */
typedef struct
{
  const RgGoal *goal;
  const RgPrior *prior;
  int n_steps;
  RgLineageMode mode;
  int first_penalty; /* if it is tolerant: for a defect of the target itself */
  RgProgress *progress;
  gboolean is_quiet; /* it offers nothing */

  /* The deepest ancestor of all attempts, among those that obey the pins. If it is tolerant, that
   * of the last attempt. */
  RgGrid *ancestor;
  int depth;

  /* Once an attempt has found no parent of the target, the best draft of one. Later attempts start
   * from it, and the caller may put a better one in its place. */
  RgGrid *draft;
} RgLineage;

/* Starts again from the target. Each unit of @effort, from 0, about doubles the time. Returns TRUE
 * if it went back all the steps. The same @seed gives the same result. */
gboolean rg_lineage_attempt (RgLineage *self, int effort, guint64 seed);
void rg_lineage_clear (RgLineage *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RgLineage, rg_lineage_clear)

G_END_DECLS
