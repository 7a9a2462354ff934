/* Improves the rating of a guess by following its likeliest lines of play for a few more moves. It
 * belongs to one thread. */

#pragma once

#include "mines/rg-look-ahead.h"

G_BEGIN_DECLS

typedef struct RgSecondLook RgSecondLook;

/* The caller owns the result, which borrows all of these. */
RgSecondLook *
rg_second_look_new (const RgKnowledge *knowledge, RgEffort *effort, const RgWeights *weights);
void rg_second_look_free (RgSecondLook *self);

/* A better value for @prospect, from the lines that have a chance of at least @least_chance. */
double rg_second_look_rate (RgSecondLook *self, const RgProspect *prospect, double least_chance);

G_END_DECLS
