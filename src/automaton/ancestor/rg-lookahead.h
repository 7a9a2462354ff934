/* Backtracks locally. A generation is best judged by its parent, so this redoes a small part of the
 * last few generations, and keeps the change if the draft on top of them becomes cheaper. */

#pragma once

#include "automaton/ancestor/rg-sweep.h"

G_BEGIN_DECLS

#define RG_LOOKAHEAD_MAX_LEVELS 3
#define RG_LOOKAHEAD_N_TRIALS 4

/* A draft and its descendants, the draft first. Each is a parent of the next, which takes the place
 * of its goal's target; the last is a parent of its own goal's. Only the draft may have defects. */
typedef struct
{
  int n_levels;
  RgGoal goals[RG_LOOKAHEAD_MAX_LEVELS];   /* borrowed */
  RgGrid **cells[RG_LOOKAHEAD_MAX_LEVELS]; /* the caller's variables, which are updated */
} RgLevels;

/* Makes RG_LOOKAHEAD_N_TRIALS trials at once, around the defects if there are any. The goal of
 * @sweep is not used. */
void rg_lookahead_improve (const RgLevels *levels, const RgSweep *sweep, RgRandom *random);

G_END_DECLS
