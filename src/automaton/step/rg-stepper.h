/* A pattern that is being stepped in place, and whose cells may be flipped between steps. It holds
 * its last two generations, and spends no time where they repeat: on empty space, still lifes and
 * blinkers. It belongs to one thread.
 *
 * Once a call has failed, only rg_stepper_finish() and rg_stepper_get_generation() may follow. */

#pragma once

#include "automaton/rule/rg-rule.h"
#include "base/rg-progress.h"
#include "grid/rg-grid.h"

G_BEGIN_DECLS

typedef struct RgStepper RgStepper;

/* @start is generation 0. Fails as rg_step() does. */
RgStepper *
rg_stepper_new (const RgRule *rule, const RgGrid *start, RgProgress *progress, GError **error);
void rg_stepper_free (RgStepper *self);

/* Steps on to generation @to, and tells @progress how far that is on the way to @last. Fails when
 * it is stopped, or with RG_ERROR_TOO_LARGE at the last generation that fits. */
gboolean
rg_stepper_advance (RgStepper *self, gint64 to, gint64 last, RgProgress *progress, GError **error);

/* Toggles a cell after a step. If it lies outside a bounded grid, or would take the pattern past
 * the size limit, this fails and takes that step back. */
gboolean rg_stepper_flip (RgStepper *self, RgPoint cell, GError **error);

gint64 rg_stepper_get_generation (const RgStepper *self);

/* The smallest box around the live cells. It costs what the box's outline does. */
RgRect rg_stepper_measure (RgStepper *self);

/* The generation that was reached, which the caller owns. It shares the tiles that are the same in
 * the start. @error may hold an earlier call's failure; if @progress has been stopped, this says so
 * instead, and returns NULL. */
RgGrid *rg_stepper_finish (const RgStepper *self, RgProgress *progress, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RgStepper, rg_stepper_free)

G_END_DECLS
