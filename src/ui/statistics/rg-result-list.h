/* The games of a summary as a list model, newest first. Each item is a GtkStringObject of markup,
 * made when it is asked for, so the list may be of any length. */

#pragma once

#include "model/statistics/rg-summary.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define RG_TYPE_RESULT_LIST (rg_result_list_get_type ())
G_DECLARE_FINAL_TYPE (RgResultList, rg_result_list, RG, RESULT_LIST, GObject)

/* @games is an array of RgResult, oldest first, which must not change. */
void rg_result_list_set_games (RgResultList *self, GArray *games);

/* Borrowed. */
const RgResult *rg_result_list_get (RgResultList *self, guint position);

G_END_DECLS
