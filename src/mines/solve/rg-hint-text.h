/* Puts a hint into words. @logic holds what the words count on. */

#pragma once

#include "mines/solve/rg-hint.h"
#include "mines/solve/rg-logic.h"

G_BEGIN_DECLS

/* Sets the name and the text of @step from its cells. */
void rg_hint_step_describe (RgHintStep *step, const RgLogic *logic, int total);

/* The caller owns the text. */
char *rg_hint_describe_conflict (const RgHint *hint, const RgLogic *logic, int total);

G_END_DECLS
