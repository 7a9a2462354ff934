/* Solutions of both contest problems as a student would write them, each right but for one chosen
 * mistake. They share nothing with Retrogrid, and turn an input's text into an answer's. */

#pragma once

#include <glib.h>

typedef enum
{
  PATTERN_RIGHT,
  PATTERN_IGNORES_FLIPS,
  PATTERN_NEEDS_FLIP,
  PATTERN_TAKES_ONE_STEP,
  PATTERN_TAKES_100_STEPS,
  PATTERN_NEVER_TRIMS,
  PATTERN_TRIMS_ONE_LINE,
  PATTERN_STOPS_AT_SIDE_3,
  PATTERN_ERASES_LAST_CELL,
  PATTERN_TRUSTS_FIRST_FAILURE,
  PATTERN_KEEPS_LAST_REPAIR,
  PATTERN_TRUSTS_ROWS,
  PATTERN_TRUSTS_COLUMNS,
  PATTERN_SKIPS_BORDER,
  PATTERN_ONLY_CLEARS_BORDER,
  PATTERN_SWAPS_SIDES,
  PATTERN_HOLDS_299,
  N_PATTERN_MISTAKES,
} PatternMistake;

typedef enum
{
  FIELD_RIGHT,
  FIELD_COUNTS_FOUR,
  FIELD_MISSES_DIAGONAL,
  FIELD_WRAPS_ROUND,
  FIELD_RUNS_ON,
  FIELD_CLAMPS,
  FIELD_SKIPS_FIRST_ROW,
  FIELD_SKIPS_LAST_COLUMN,
  FIELD_NUMBERS_MINES,
  FIELD_LEAVES_ZEROS,
  FIELD_HOLDS_THREE_BITS,
  FIELD_SWAPS_SIDES,
  FIELD_HOLDS_99,
  FIELD_NEEDS_TWO_ROWS,
  FIELD_NEEDS_MINE,
  FIELD_NEEDS_SAFE_CELL,
  N_FIELD_MISTAKES,
} FieldMistake;

/* The caller owns the answer. */
char *rg_solve_pattern (const char *input, int mistake);
char *rg_solve_field (const char *input, int mistake);
