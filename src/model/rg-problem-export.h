/* The operation that saves a problem set from the window. */

#pragma once

#include "model/document/rg-session.h"
#include "problems/rg-problem-set.h"

G_BEGIN_DECLS

/* Asks for a folder, and saves @set in a new one inside it, which is named after the seed. */
void rg_export_problem_set (RgSession *session, const RgProblemSet *set);

G_END_DECLS
