/* Finds the parts of a picture whose edges repeat at about the same pitch along both axes. */

#pragma once

#include "base/rg-progress.h"
#include "screenshot/rg-edges.h"

G_BEGIN_DECLS

#define RG_MIN_PITCH 10

/* Each member is by axis, in pixels. */
typedef struct
{
  int from[RG_N_AXES];
  int to[RG_N_AXES];
  double pitch[RG_N_AXES];
  double score;
} RgPeriod;

/* An array of RgPeriod, the clearest first, which the caller owns. */
GArray *rg_periods_find (const RgEdges *edges, RgProgress *progress);

G_END_DECLS
