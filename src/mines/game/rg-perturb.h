/* Makes a field solvable by perturbation, as Simon Tatham's Mines does: plays it by logic alone,
 * and moves its mines where the logic is stuck. Layouts are a byte a cell, as rg_deal() makes
 * them. */

#pragma once

#include "base/rg-progress.h"
#include "base/rg-random.h"
#include "grid/rg-rect.h"
#include "mines/board/rg-difficulty.h"

G_BEGIN_DECLS

/* The working memory for fields of one size, total, difficulty and first click. The caller owns it.
 */
typedef struct RgPerturber RgPerturber;

RgPerturber *rg_perturber_new (int width,
                               int height,
                               int n_mines,
                               RgDifficulty difficulty,
                               RgPoint start,
                               RgProgress *progress);
void rg_perturber_free (RgPerturber *self);

/* Whether the reasons of the difficulty are enough to clear @layout. Those of RG_DIFFICULTY_ANY are
 * one clue and two. */
gboolean rg_perturber_check (RgPerturber *self, const guint8 *layout);

/* Changes @layout, which must have an opening at the start, until it passes that check; or returns
 * FALSE. A higher @caution, from 0 on, fails less often but crowds the mines together more. */
gboolean rg_perturber_perturb (RgPerturber *self, guint8 *layout, int caution, RgRandom *random);

/* The difficulty of the layout that has just passed, which may be lower than the one allowed. */
RgDifficulty rg_perturber_get_needed (const RgPerturber *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RgPerturber, rg_perturber_free)

G_END_DECLS
