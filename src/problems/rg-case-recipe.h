/* The kinds of test case that a problem set goes through, for each contest. */

#pragma once

#include "base/rg-random.h"
#include "formats/content/rg-item.h"

G_BEGIN_DECLS

/* What a recipe works with. */
typedef struct
{
  RgRandom random;
  int max_side;
  gboolean is_first; /* the set has no case of this recipe yet */
} RgCaseContext;

typedef struct
{
  const char *name; /* for a file's name; it has no digit, as some judges sort by those */

  /* The input, no larger than the context allows. The caller owns it. */
  RgItem *(*make) (RgCaseContext *context);
} RgCaseRecipe;

/* Each ends with an empty entry, and the recipe before that may make any input. Those that catch
 * the most mistakes come first, so that a small set has them. */
extern const RgCaseRecipe rg_pattern_recipes[];
extern const RgCaseRecipe rg_field_recipes[];

/* From @least to @most. Make one call in an expression, as C leaves the order of several open. */
static inline int
rg_case_pick (RgCaseContext *self, int least, int most)
{
  return least + (int) rg_random_below (&self->random, most - least + 1);
}

/* The same, but no more than the longest side. */
static inline int
rg_case_pick_side (RgCaseContext *self, int least, int most)
{
  return rg_case_pick (self, MIN (least, self->max_side), MIN (most, self->max_side));
}

/* A box at the origin with both sides picked so. */
static inline RgRect
rg_case_pick_box (RgCaseContext *self, int least, int most)
{
  RgRect box = { .width = rg_case_pick_side (self, least, most) };

  box.height = rg_case_pick_side (self, least, most);
  return box;
}

G_END_DECLS
