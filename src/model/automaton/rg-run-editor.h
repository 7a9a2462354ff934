/* Runs a pattern forwards: makes a document's run longer, and edits its flips. Each edit changes
 * the last generation, so it reaches the document only when that has been computed.
 *
 * A run that outgrows the limits keeps the last generation that fits.
 */

#pragma once

#include "model/automaton/rg-playback.h"

G_BEGIN_DECLS

#define RG_TYPE_RUN_EDITOR (rg_run_editor_get_type ())
G_DECLARE_FINAL_TYPE (RgRunEditor, rg_run_editor, RG, RUN_EDITOR, GObject)

RgRunEditor *rg_run_editor_new (RgPlayback *playback);

/* Borrowed. Drop it when the document changes. */
RgJob *rg_run_editor_get_job (RgRunEditor *self);

/* How many flips a step gets at random, and may get by hand. */
void rg_run_editor_set_max_flips (RgRunEditor *self, int max_flips);

/* Adds steps at the end, each with random flips if @with_flips, and shows the new end. Steps with
 * flips are never derived, whatever @change says. */
void rg_run_editor_grow (RgRunEditor *self, int n_steps, gboolean with_flips, RgChange change);

/* Flips a cell at the step on screen, or takes that flip away if it is there already. A step that
 * has all it may have loses its oldest. The start has no flip, so from there it acts on step 1. */
void rg_run_editor_toggle_flip (RgRunEditor *self, RgPoint cell);
void rg_run_editor_remove_flips (RgRunEditor *self, int step);
void rg_run_editor_remove_all_flips (RgRunEditor *self);

/* Gives every step new flips. */
void rg_run_editor_randomize_flips (RgRunEditor *self);

G_END_DECLS
