/* The sidebar's Explain page: the words of the stage, and the nine cells that made the one that is
 * pointed at. */

#pragma once

#include "model/automaton/rg-explainer.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define RG_TYPE_EXPLAIN_GROUP (rg_explain_group_get_type ())
G_DECLARE_FINAL_TYPE (RgExplainGroup, rg_explain_group, RG, EXPLAIN_GROUP, GtkBox)

/* @explainer must have an explanation. */
void rg_explain_group_show_stage (RgExplainGroup *self, RgExplainer *explainer);

/* @cell is NULL while none is pointed at. */
void rg_explain_group_show_cell (RgExplainGroup *self,
                                 const RgExplanation *explanation,
                                 const RgPoint *cell);

G_END_DECLS
