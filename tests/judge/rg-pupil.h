/* Plays games with a judge, and turns what happens in them into lessons. A pupil belongs to one
 * thread at a time. */

#pragma once

#include "base/rg-random.h"
#include "rg-lesson.h"

G_BEGIN_DECLS

typedef struct RgPupil RgPupil;

typedef enum
{
  RG_STAGE_GUESS,
  RG_STAGE_FEW_SAFE,
  RG_STAGE_MANY_SAFE,
  RG_N_STAGES
} RgStage;

/* How far the judge's values were from what they were then taught to be. */
typedef struct
{
  guint64 n;
  double sum;
  double squares;
} RgErrors;

/* The caller owns the pupil, which borrows @weights. They may change between games. */
RgPupil *rg_pupil_new (const RgWeights *weights, RgRandom random);
void rg_pupil_free (RgPupil *self);

/* Plays a game, and adds to the @errors of each stage. */
void rg_pupil_play (RgPupil *self, RgErrors errors[RG_N_STAGES]);

/* One of the latest lessons, borrowed until the next game, or NULL if there is none yet. */
const RgLesson *rg_pupil_recall (RgPupil *self);

G_END_DECLS
