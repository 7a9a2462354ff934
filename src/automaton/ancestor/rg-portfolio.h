/* A parallel portfolio: workers with differently tuned SAT solvers attack the same encoding. On a
 * hard instance their times differ widely and unpredictably, so the faster of two is well ahead of
 * either alone.
 *
 * The workers have threads of their own, and the caller only waits. So a call returns at once when
 * it is stopped, even while a solver is not polling or is freeing a gigabyte of clauses. */

#pragma once

#include "automaton/ancestor/rg-encoding.h"

G_BEGIN_DECLS

#define RG_PORTFOLIO_N_WORKERS 2
#define RG_PORTFOLIO_UNLIMITED (-1)

/* In bytes: 4 GB, or half of what the machine or the process has. */
double rg_portfolio_get_memory_limit (void);
gboolean rg_portfolio_has_room (const RgEncoding *encoding, gboolean minimize);

/* Gives up if each solver meets @max_conflicts. The caller owns @answer, which is NULL unless one
 * is found. The same encoding always gets the same answer. */
RgOutcome rg_portfolio_solve (const RgEncoding *encoding,
                              int max_conflicts,
                              RgProgress *progress,
                              RgGrid **answer);

typedef void (*RgPortfolioFunc) (const RgGrid *answer, gpointer user_data);

/* Calls @improved, on this thread, with answers of ever fewer cells than @start, which is an answer
 * too. Returns TRUE if it has proven that there is none smaller. */
gboolean rg_portfolio_minimize (const RgEncoding *encoding,
                                const RgGrid *start,
                                int max_conflicts,
                                RgProgress *progress,
                                RgPortfolioFunc improved,
                                gpointer user_data);

G_END_DECLS
