/* Explain: while it is active, follows the generation on screen, and leads through the undoing of
 * its step, a stage at a time. "changed" follows anything that shows. */

#pragma once

#include "automaton/seed/rg-explanation.h"
#include "model/automaton/rg-automaton-session.h"

G_BEGIN_DECLS

#define RG_TYPE_EXPLAINER (rg_explainer_get_type ())
G_DECLARE_FINAL_TYPE (RgExplainer, rg_explainer, RG, EXPLAINER, GObject)

typedef enum
{
  RG_STAGE_CHECK,
  RG_STAGE_REPAIR, /* only for a step with flips */
  RG_STAGE_STEP_BACK,
} RgStage;

RgExplainer *rg_explainer_new (RgAutomatonSession *session);

void rg_explainer_set_active (RgExplainer *self, gboolean active);
gboolean rg_explainer_is_active (RgExplainer *self);

/* All borrowed. The explanation is NULL while there is none of the generation on screen, and then
 * so are the cells and the checks of the stage. */
RgJob *rg_explainer_get_job (RgExplainer *self);
const RgExplanation *rg_explainer_get_explanation (RgExplainer *self);
const RgGrid *rg_explainer_get_cells (RgExplainer *self);
const RgChecks *rg_explainer_get_checks (RgExplainer *self);
RgStage rg_explainer_get_stage (RgExplainer *self);

/* Goes a stage on, or with a negative @direction, back. Past the last stage comes the step before,
 * for which the seed is found if need be. */
gboolean rg_explainer_can_turn (RgExplainer *self, int direction);
void rg_explainer_turn (RgExplainer *self, int direction);

/* The words for the stage, which needs an explanation. The caller owns them. */
char *rg_explainer_dup_heading (RgExplainer *self);
char *rg_explainer_dup_text (RgExplainer *self);

G_END_DECLS
