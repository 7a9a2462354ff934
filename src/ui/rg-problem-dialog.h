/* Asks for the size and the seed of a problem set, and saves it. */

#pragma once

#include "model/document/rg-session.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The set is for the contest of @session's tab. */
void rg_problem_dialog_present (GtkWindow *parent, RgSession *session);

G_END_DECLS
