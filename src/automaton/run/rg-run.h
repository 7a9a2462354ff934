/* A start pattern, a rule, a number of steps and the flips between them: everything from which any
 * generation follows. Generation 0 is the start. Step n makes generation n: it updates every cell,
 * and then flips those that the run lists for it.
 *
 * A run is immutable. The caller owns each run that a function returns. */

#pragma once

#include "automaton/rule/rg-flip.h"
#include "automaton/rule/rg-rule.h"
#include "base/rg-progress.h"
#include "grid/rg-grid.h"

G_BEGIN_DECLS

#define RG_MAX_STEPS 1000000000

typedef struct RgRun RgRun;

/* One generation of a run. It owns its grid. */
typedef struct
{
  int step;
  RgGrid *grid;
} RgGeneration;

/* The steps of @flips must be in order, from 1 to @n_steps at most. They are copied. */
RgRun *
rg_run_new (const RgGrid *start, const RgRule *rule, int n_steps, const RgFlip *flips, int n_flips);
RgRun *rg_run_ref (const RgRun *self);
void rg_run_unref (RgRun *self);

/* All borrowed. */
const RgGrid *rg_run_get_start (const RgRun *self);
const RgRule *rg_run_get_rule (const RgRun *self);
int rg_run_get_n_steps (const RgRun *self);
const RgFlip *rg_run_get_flips (const RgRun *self, int *n_flips);

/* NULL counts as a run without flips. */
int rg_run_get_n_flips (const RgRun *self);

/* The most flips that any one step has. */
int rg_run_count_max_flips (const RgRun *self);

/* The steps after @from, up to @to, with their flips, which are borrowed. */
RgSpan rg_run_get_span (const RgRun *self, int from, int to);

/* The span of one step. */
RgSpan rg_run_get_step (const RgRun *self, int step);

/* The last generation up to which two runs are sure to agree, or -1 if their starts or rules
 * differ. */
int rg_run_get_common_steps (const RgRun *a, const RgRun *b);

/* A shorter run loses the flips past its end. */
RgRun *rg_run_with_steps (const RgRun *self, int n_steps);

/* Takes @flip away if the run has it. Otherwise it joins the flips of its step, which must be one
 * of the run's, and takes the place of the oldest if there are @max_flips already. */
RgRun *rg_run_toggle_flip (const RgRun *self, RgFlip flip, int max_flips);
RgRun *rg_run_without_flips (const RgRun *self);

/* The flips of @span replace those of its steps, and the run grows if it ends before @span. */
RgRun *rg_run_with_span (const RgRun *self, RgSpan span);

/* Moves @generation on to step @to. Fails when it is stopped, or with RG_ERROR_TOO_LARGE when the
 * pattern outgrows the limits: @generation is then the last one that fits. */
gboolean rg_run_advance (const RgRun *self,
                         RgGeneration *generation,
                         int to,
                         RgProgress *progress,
                         GError **error);

/* Gives each step after @generation, up to @to, @n_flips random flips inside the pattern's box, in
 * place of those that it had; a smaller box has all its cells flipped. The run grows to @to steps
 * if it is shorter. The same @seed gives the same flips on every machine. Most rules must be run to
 * know their boxes, so @generation may be moved on along the new run, to save doing that twice.
 *
 * If the pattern outgrows the limits, the flips end there, and rg_run_advance() will report it.
 * This fails when it is stopped, if the rule cannot run, or for more than ten million flips. */
RgRun *rg_run_with_random_flips (const RgRun *self,
                                 RgGeneration *generation,
                                 int to,
                                 int n_flips,
                                 guint64 seed,
                                 RgProgress *progress,
                                 GError **error);

static inline void
rg_generation_clear (RgGeneration *self)
{
  g_clear_pointer (&self->grid, rg_grid_unref);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RgRun, rg_run_unref)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RgGeneration, rg_generation_clear)

G_END_DECLS
