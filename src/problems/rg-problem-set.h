/* Test cases with their answers, for the automaton problem or the minesweeper problem. A set
 * depends on its description alone, and one with more cases starts with the same ones. */

#pragma once

#include "base/rg-progress.h"
#include "formats/content/rg-item.h"

G_BEGIN_DECLS

#define RG_PROBLEM_SET_USUAL_CASES 20
#define RG_PROBLEM_SET_MAX_CASES 10000
#define RG_PROBLEM_SET_MAX_SIDE 4096

typedef struct
{
  RgKind kind; /* of an input: a pattern or a field */
  int n_cases;
  int max_side;
  guint64 seed;
} RgProblemSet;

typedef struct
{
  const char *name; /* its number and what it tests, such as "03-largest" */
  GBytes *input;    /* both in the contest's own format */
  GBytes *answer;
} RgCase;

/* It borrows @test_case. */
typedef gboolean (*RgCaseFunc) (const RgCase *test_case, gpointer user_data, GError **error);

/* The longest side that the contest for @kind allows. */
int rg_problem_set_get_contest_side (RgKind kind);

/* A fresh seed that is short enough to note down. */
int rg_problem_set_pick_seed (void);

/* Fails with RG_ERROR_TOO_LARGE if the cases could have more than RG_MAX_CELLS in all. */
gboolean rg_problem_set_check (const RgProblemSet *self, GError **error);

/* Makes each case in turn, until @func fails. @n_repeats is set to the number that repeat an
 * earlier one, as some must where the grids are tiny. */
gboolean rg_problem_set_foreach (const RgProblemSet *self,
                                 RgCaseFunc func,
                                 gpointer user_data,
                                 int *n_repeats,
                                 RgProgress *progress,
                                 GError **error);

/* A translated warning of @n_repeats, or NULL if there are none. The caller owns it. */
char *rg_problem_set_describe_repeats (int n_repeats);

G_END_DECLS
