/* Chooses among guesses that were rated nearly alike, by ever longer second looks at ever fewer. */

#pragma once

#include "mines/rg-second-look.h"

G_BEGIN_DECLS

/* Returns the best spot of the @prospects, which are in order, in a position with @n_layouts. */
int rg_close_call_settle (RgSecondLook *second_look,
                          const RgProspect *prospects,
                          int n_prospects,
                          RgWide n_layouts);

/* The value that @prospect would get from the longest look. */
double rg_close_call_rate (RgSecondLook *second_look, const RgProspect *prospect);

G_END_DECLS
