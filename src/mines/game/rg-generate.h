/* Makes fields: at random, or such that logic alone clears them. A field depends only on the
 * arguments and on the state of @random. The caller owns the grids of mines. */

#pragma once

#include "base/rg-progress.h"
#include "grid/rg-grid.h"
#include "mines/board/rg-deal.h"
#include "mines/board/rg-difficulty.h"

G_BEGIN_DECLS

/* Every layout that spares a first click on @start is equally likely. @n_mines must fit. */
RgGrid *rg_generate_plain (RgRandom *random,
                           int width,
                           int height,
                           int n_mines,
                           RgFirstClick first_click,
                           RgPoint start);

/* A field that a player who knows the total clears from @start with no guess. @n_mines must leave
 * one cell free. @mines is NULL unless the outcome is RG_OUTCOME_FOUND. It gives up when @progress
 * says so, or after a fixed amount of work. */
RgOutcome rg_generate_no_guess (RgRandom *random,
                                int width,
                                int height,
                                int n_mines,
                                RgDifficulty difficulty,
                                RgPoint start,
                                RgProgress *progress,
                                RgGrid **mines);

G_END_DECLS
