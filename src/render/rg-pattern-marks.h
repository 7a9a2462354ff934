/* The marks of an automaton's run. */

#pragma once

#include "automaton/run/rg-run.h"
#include "render/rg-annotation.h"

G_BEGIN_DECLS

extern const RgRole rg_role_flip;
extern const RgRole rg_role_damage;
extern const RgRole rg_role_target;

/* Rings the flips of @step, if it has any. Returns NULL for a run without any flips. */
RgAnnotation *rg_annotations_add_flip (GPtrArray *self, const RgRun *run, int step);

G_END_DECLS
