/* Says what is certain in a position and why, a step at a time, or why the position is impossible.
 *
 * A flag may be wrong, so nothing is ever deduced from one. But a mine that has a flag is not worth
 * a step: it is proved without being mentioned, and the steps may then build on it. */

#pragma once

#include "base/rg-progress.h"
#include "grid/rg-rect.h"
#include "mines/board/rg-position.h"

G_BEGIN_DECLS

typedef enum
{
  RG_HINT_ONE_CLUE,
  RG_HINT_TWO_CLUES,
  RG_HINT_WALL, /* 1-2-1 or 1-2-2-1 */
  RG_HINT_GROUP,
  RG_HINT_MINE_COUNT,
  RG_HINT_NONE,     /* what was asked for is not certain */
  RG_HINT_CONFLICT, /* the clues cannot all hold */
} RgHintKind;

/* Owns its members. The arrays hold RgPoint, and the texts count on their cells being shown. */
typedef struct
{
  RgHintKind kind;
  GArray *ringed; /* clues */
  GArray *boxed;  /* the clues that those are set against */
  GArray *shaded; /* the covered cells that they share */
  GArray *safe;   /* what follows */
  GArray *mines;
  char *name; /* of the pattern; translated, like the text */
  char *text;
} RgHintStep;

/* Owns its members. Each step follows from its clues, from what is given and from the steps before.
 */
typedef struct
{
  RgHintKind kind;  /* of the last step, if there is one */
  GPtrArray *steps; /* of RgHintStep */
  RgPoint cell;     /* that the last step was to prove */
  gboolean is_mine;

  /* Of RgPoint: certain cells that have no step. Mine counting rests on too many to go through. */
  GArray *given_safe;
  GArray *given_mines;

  /* Without steps, a translated text, and in a conflict what cannot hold. */
  char *text;
  GArray *clues; /* of RgPoint */
  gboolean uses_total;
} RgHint;

/* The shortest way to any safe cell; of those as short, the nearest to @near. The caller owns
 * @hint, which is NULL only on RG_OUTCOME_GAVE_UP. RG_OUTCOME_IMPOSSIBLE comes with an
 * RG_HINT_CONFLICT. A proof from a few clues does not check the rest of the position. */
RgOutcome
rg_hint_find (const RgPosition *position, RgPoint near, RgProgress *progress, RgHint **hint);

/* The same for @cell, which may be safe or a mine. No flag that it counts on rests on that cell. */
RgOutcome
rg_hint_prove (const RgPosition *position, RgPoint cell, RgProgress *progress, RgHint **hint);

/* Checks the whole position. @hint is NULL unless the outcome is RG_OUTCOME_IMPOSSIBLE. */
RgOutcome rg_hint_check_position (const RgPosition *position, RgProgress *progress, RgHint **hint);

/* On RG_OUTCOME_FOUND, @must_guess says whether no covered cell is sure to be safe, though some may
 * be. */
RgOutcome
rg_hint_must_guess (const RgPosition *position, RgProgress *progress, gboolean *must_guess);

void rg_hint_free (RgHint *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RgHint, rg_hint_free)

G_END_DECLS
