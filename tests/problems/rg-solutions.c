#include "problems/rg-solutions.h"

#include <stdlib.h>
#include <string.h>

/* A view of some cells, so that trimming moves nothing. */
typedef struct
{
  int width;
  int height;
  int stride;
  guint8 *cells;
} Grid;

/* The caller frees the cells. */
static Grid
read_grid (const char *input, gboolean width_first, char live)
{
  char *text;
  int first = (int) strtol (input, &text, 10);
  int second = (int) strtol (text, &text, 10);
  int width = width_first ? first : second;
  Grid grid = { width, width_first ? second : first, width, g_malloc0_n (first, second) };

  for (int i = 0; *text != '\0'; text++)
    if (*text != '\n')
      grid.cells[i++] = *text == live;

  return grid;
}

static guint8 *
at (Grid grid, int x, int y)
{
  return &grid.cells[y * grid.stride + x];
}

static gboolean
is_blank (const guint8 *line, int length, int stride)
{
  for (gsize i = 0; i < (gsize) length; i++)
    if (line[i * stride])
      return FALSE;

  return TRUE;
}

static Grid
trim (Grid grid, int most)
{
  for (int i = 0; i < most && grid.height > 0 && is_blank (grid.cells, grid.width, 1); i++)
    grid = (Grid){ grid.width, grid.height - 1, grid.stride, at (grid, 0, 1) };
  if (grid.height == 0)
    return (Grid){ 0 };

  for (int i = 0; i < most && is_blank (at (grid, 0, grid.height - 1), grid.width, 1); i++)
    if (--grid.height == 0)
      return (Grid){ 0 };
  for (int i = 0; i < most && grid.width > 1 && is_blank (grid.cells, grid.height, grid.stride);
       i++)
    grid = (Grid){ grid.width - 1, grid.height, grid.stride, at (grid, 1, 0) };
  for (int i = 0; i < most && grid.width > 1 &&
                  is_blank (at (grid, grid.width - 1, 0), grid.height, grid.stride);
       i++)
    grid.width--;

  return grid;
}

/* A line passes if its three classes of cells have equal parities. Returns how many lines fail. */
static int
count_failures (Grid grid, gboolean columns, int *first)
{
  int length = columns ? grid.height : grid.width;
  gsize along = columns ? grid.stride : 1;
  int n_failures = 0;

  for (int i = (columns ? grid.width : grid.height) - 1; i >= 0; i--)
    {
      const guint8 *line = columns ? at (grid, i, 0) : at (grid, 0, i);
      int parities[3] = { 0 };

      for (int residue = 0; residue < 3; residue++)
        for (int j = residue; j < length; j += 3)
          parities[residue] ^= line[j * along];

      if (parities[0] != parities[1] || parities[1] != parities[2])
        {
          *first = i;
          n_failures++;
        }
    }

  return n_failures;
}

/* In place: each cell is the one unknown of the three that made it, along a row and then a column.
 */
static Grid
divide (Grid grid)
{
  grid.width -= 2;
  grid.height -= 2;
  for (int y = 0; y < grid.height; y++)
    for (int x = 1; x < grid.width; x++)
      *at (grid, x, y) ^= *at (grid, x - 1, y) ^ (x > 1 ? *at (grid, x - 2, y) : 0);
  for (int y = 1; y < grid.height; y++)
    for (int x = 0; x < grid.width; x++)
      *at (grid, x, y) ^= *at (grid, x, y - 1) ^ (y > 1 ? *at (grid, x, y - 2) : 0);

  return grid;
}

static gboolean
repair (Grid grid, int x, int y, PatternMistake mistake)
{
  gboolean on_border = x == 0 || y == 0 || x == grid.width - 1 || y == grid.height - 1;
  int line;

  if (mistake == PATTERN_IGNORES_FLIPS || (mistake == PATTERN_SKIPS_BORDER && on_border) ||
      (mistake == PATTERN_ONLY_CLEARS_BORDER && on_border && !*at (grid, x, y)))
    return FALSE;

  *at (grid, x, y) ^= 1;
  if (mistake == PATTERN_TRUSTS_FIRST_FAILURE ||
      count_failures (grid, FALSE, &line) + count_failures (grid, TRUE, &line) == 0)
    return TRUE;

  *at (grid, x, y) ^= mistake != PATTERN_KEEPS_LAST_REPAIR;
  return FALSE;
}

static gboolean
step_back (Grid *grid, PatternMistake mistake)
{
  int least = mistake == PATTERN_STOPS_AT_SIDE_3 ? 4 : 3;
  int reach = mistake == PATTERN_NEVER_TRIMS ? 0 : mistake == PATTERN_TRIMS_ONE_LINE ? 1 : G_MAXINT;
  int x = 0, y = 0;
  int n_rows = count_failures (*grid, FALSE, &y), n_columns = count_failures (*grid, TRUE, &x);
  gboolean is_clean = (n_rows == 0 || mistake == PATTERN_TRUSTS_COLUMNS) &&
                      (n_columns == 0 || mistake == PATTERN_TRUSTS_ROWS);
  Grid repaired;

  if (mistake == PATTERN_ERASES_LAST_CELL && grid->width * grid->height == 1)
    *grid->cells = 0;
  if (MIN (grid->width, grid->height) < least)
    return FALSE;

  if (is_clean)
    {
      if (mistake == PATTERN_NEEDS_FLIP)
        return FALSE;
    }
  else if (n_rows == 0 || n_columns == 0 || !repair (*grid, x, y, mistake))
    {
      return FALSE;
    }

  repaired = trim (*grid, reach);
  if (MIN (repaired.width, repaired.height) < 3)
    return FALSE;

  *grid = trim (divide (repaired), reach);
  return grid->height > 0;
}

char *
rg_solve_pattern (const char *input, int mistake)
{
  Grid grid = read_grid (input, mistake != PATTERN_SWAPS_SIDES, '#');
  g_autofree guint8 *cells = grid.cells;
  int n_steps = mistake == PATTERN_TAKES_ONE_STEP    ? 1
                : mistake == PATTERN_TAKES_100_STEPS ? 100
                                                     : G_MAXINT;
  GString *answer = g_string_new (NULL);

  if (mistake == PATTERN_HOLDS_299)
    grid = (Grid){ MIN (grid.width, 299), MIN (grid.height, 299), grid.stride, cells };
  while (n_steps > 0 && step_back (&grid, mistake))
    n_steps--;

  for (int y = 0; y < grid.height; y++)
    {
      for (int x = 0; x < grid.width; x++)
        g_string_append_c (answer, *at (grid, x, y) ? '#' : '.');
      g_string_append_c (answer, '\n');
    }

  return g_string_free (answer, FALSE);
}

static gboolean
has_mine (Grid grid, int x, int y, FieldMistake mistake)
{
  int index = y * grid.width + x;
  int side = mistake == FIELD_HOLDS_99 ? 99 : G_MAXINT;

  if (mistake == FIELD_WRAPS_ROUND)
    return *at (grid, (x + grid.width) % grid.width, (y + grid.height) % grid.height);
  if (mistake == FIELD_CLAMPS)
    return *at (grid, CLAMP (x, 0, grid.width - 1), CLAMP (y, 0, grid.height - 1));
  if (mistake == FIELD_RUNS_ON)
    return index >= 0 && index < grid.width * grid.height && grid.cells[index];

  return x >= 0 && x < MIN (grid.width, side) - (mistake == FIELD_SKIPS_LAST_COLUMN) &&
         y >= (mistake == FIELD_SKIPS_FIRST_ROW) && y < MIN (grid.height, side) && *at (grid, x, y);
}

static char
count_around (Grid grid, int x, int y, FieldMistake mistake)
{
  int count = 0;

  if (*at (grid, x, y) && mistake != FIELD_NUMBERS_MINES)
    return '*';

  for (int dy = -1; dy <= 1; dy++)
    for (int dx = -1; dx <= 1; dx++)
      if (!(mistake == FIELD_COUNTS_FOUR && dx * dy != 0) &&
          !(mistake == FIELD_MISSES_DIAGONAL && dx == 1 && dy == -1))
        count += has_mine (grid, x + dx, y + dy, mistake);

  if (mistake == FIELD_LEAVES_ZEROS && count == 0)
    return '?';

  return (char) ('0' + (mistake == FIELD_HOLDS_THREE_BITS ? count % 8 : count));
}

char *
rg_solve_field (const char *input, int mistake)
{
  Grid grid = read_grid (input, mistake == FIELD_SWAPS_SIDES, '*');
  GString *answer = g_string_new (NULL);

  /* These print from inside a loop that then has nothing to go over. */
  if ((mistake == FIELD_NEEDS_TWO_ROWS && grid.height < 2) ||
      (mistake == FIELD_NEEDS_MINE && strchr (input, '*') == NULL) ||
      (mistake == FIELD_NEEDS_SAFE_CELL && strchr (input, '?') == NULL))
    grid.height = 0;

  for (int y = 0; y < grid.height; y++)
    {
      for (int x = 0; x < grid.width; x++)
        g_string_append_c (answer, count_around (grid, x, y, mistake));
      g_string_append_c (answer, '\n');
    }

  g_free (grid.cells);
  return g_string_free (answer, FALSE);
}
