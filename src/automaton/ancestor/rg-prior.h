/* What a pattern costs, as a sum over its neighbourhoods. The beam search lowers this cost. */

#pragma once

#include "automaton/rule/rg-rule.h"
#include "base/rg-random.h"
#include "grid/rg-grid.h"

G_BEGIN_DECLS

/* Costs are negative logarithms of probabilities, in these fractions of a bit. */
#define RG_COST_PER_BIT 16

typedef struct
{
  int costs[RG_N_NEIGHBOURHOODS]; /* an empty neighbourhood costs 0 */
} RgPrior;

/* A pattern costs less the more it looks like a soup that @rule has stepped a few times. Those are
 * the patterns that have many parents themselves, which the one with the fewest cells has not. */
void rg_prior_init_natural (RgPrior *self, const RgRule *rule);

/* A faint copy of @other with random errors, under which other patterns are the cheapest. */
void rg_prior_init_perturbed (RgPrior *self, const RgPrior *other, RgRandom *random);

/* Every live cell costs the same. */
void rg_prior_init_population (RgPrior *self);

/* The cost of @cells. The edges of a bounded grid are taken for empty space. */
gint64 rg_prior_measure (const RgPrior *self, const RgGrid *cells);

G_END_DECLS
