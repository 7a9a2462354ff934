#include "config.h"

#include "mines/board/rg-neighbour-count.h"
#include "mines/game/rg-game.h"
#include "mines/game/rg-generate.h"
#include "mines/odds/rg-odds.h"
#include "support/rg-test-position.h"
#include "support/rg-test.h"

#include <string.h>

/* A plain player, which shares no code with the generator. It reads a number only when it opens the
 * cell, and looks at every clue and every pair of clues again and again. */
typedef struct
{
  int width;
  int height;
  const guint8 *numbers;
  guint8 *shown;
  gboolean compares;
} Player;

static gboolean
touch (const Player *self, int a, int b)
{
  return ABS (a % self->width - b % self->width) <= 1 &&
         ABS (a / self->width - b / self->width) <= 1;
}

/* Counts the neighbours of @clue that show @shown and do not touch @other, which may be -1. Unless
 * @decision is RG_CELL_HIDDEN, it marks them as mines or opens them. */
static int
visit (Player *self, int clue, int other, int shown, int decision)
{
  int neighbours[RG_MAX_NEIGHBOURS];
  int count = 0;

  for (int i = rg_list_neighbours (self->width, self->height, clue, neighbours) - 1; i >= 0; i--)
    if (self->shown[neighbours[i]] == shown && (other < 0 || !touch (self, neighbours[i], other)))
      {
        count++;
        if (decision == RG_CELL_HIDDEN)
          continue;
        g_assert_cmpint (self->numbers[neighbours[i]] == RG_CELL_MINE, ==,
                         decision == RG_CELL_MINE);
        self->shown[neighbours[i]] = self->numbers[neighbours[i]];
      }

  return count;
}

static int
get_need (Player *self, int clue)
{
  return self->shown[clue] - visit (self, clue, -1, RG_CELL_MINE, RG_CELL_HIDDEN);
}

static int
use_clue (Player *self, int clue)
{
  int n_hidden = visit (self, clue, -1, RG_CELL_HIDDEN, RG_CELL_HIDDEN);
  int need = get_need (self, clue);

  if (need == 0 || need == n_hidden)
    return visit (self, clue, -1, RG_CELL_HIDDEN, need == 0 ? 0 : RG_CELL_MINE);

  for (int i = 0; self->compares && i < 25; i++)
    {
      int other = clue + (i / 5 - 2) * self->width + i % 5 - 2;
      int n_decided;

      if (other < 0 || other >= self->width * self->height ||
          !rg_cell_is_number (self->shown[other]) ||
          need - get_need (self, other) !=
              visit (self, clue, other, RG_CELL_HIDDEN, RG_CELL_HIDDEN))
        continue;

      n_decided = visit (self, clue, other, RG_CELL_HIDDEN, RG_CELL_MINE) +
                  visit (self, other, clue, RG_CELL_HIDDEN, 0);
      if (n_decided > 0)
        return n_decided;
    }

  return 0;
}

static gboolean
can_clear (const RgGrid *mines, int width, int height, RgPoint start, gboolean compares)
{
  int area = width * height;
  g_autofree guint8 *numbers = g_malloc (area);
  g_autofree guint8 *shown = memset (g_malloc (area), RG_CELL_HIDDEN, area);
  Player player = { width, height, numbers, shown, compares };
  int n_left[2] = { 0 };
  int n_decided = 1;

  rg_neighbour_count_cells (mines, (RgRect){ 0, 0, width, height }, numbers);
  g_assert_false (rg_grid_get (mines, start.x, start.y));
  shown[start.y * width + start.x] = numbers[start.y * width + start.x];

  while (n_decided > 0)
    {
      n_decided = 0;
      for (int cell = 0; cell < area; cell++)
        if (rg_cell_is_number (shown[cell]))
          n_decided += use_clue (&player, cell);
    }

  for (int cell = 0; cell < area; cell++)
    n_left[numbers[cell] == RG_CELL_MINE] += shown[cell] == RG_CELL_HIDDEN;

  return n_left[0] == 0 || n_left[1] == 0;
}

static void
assert_generates (RgRandom *random, int width, int height, int n_mines)
{
  RgPoint start = { (int) rg_random_below (random, width), (int) rg_random_below (random, height) };
  g_autoptr (RgGrid) mines = NULL;

  g_test_message ("%dx%dx%d from %d,%d", width, height, n_mines, start.x, start.y);
  g_assert_cmpint (
      rg_generate_no_guess (random, width, height, n_mines, RG_DIFFICULTY_ANY, start, NULL, &mines),
      ==, RG_OUTCOME_FOUND);
  g_assert_cmpint (rg_grid_get_population (mines), ==, n_mines);
  g_assert_true (can_clear (mines, width, height, start, TRUE));
}

static void
test_every_density (void)
{
  RgRandom random = rg_random_seeded (1, 0);

  for (int n_mines = 0; n_mines <= 30 * 16 - 9; n_mines++)
    assert_generates (&random, 30, 16, n_mines);
  for (int n_mines = 0; n_mines <= 9 * 9 - 9; n_mines++)
    assert_generates (&random, 9, 9, n_mines);
}

static void
test_shapes (void)
{
  RgRandom random = rg_random_seeded (2, 0);

  assert_generates (&random, 100, 100, 2500);
  assert_generates (&random, 60, 60, 2000);
  assert_generates (&random, 200, 3, 120);
  assert_generates (&random, 2, 40, 16);
  assert_generates (&random, 500, 1, 100);
  assert_generates (&random, 500, 2, 200);
  assert_generates (&random, 30, 16, 479);
  assert_generates (&random, 1, 1, 0);
}

static void
test_plain_player_can_fail (void)
{
  g_autoptr (RgGrid) fifty_fifty = rg_test_grid ("...* ....");

  g_assert_false (can_clear (fifty_fifty, 4, 2, (RgPoint){ 0, 0 }, TRUE));
}

/* Opens any cell that is safe in every layout that fits, until there is none. */
static gboolean
can_clear_perfectly (guint64 layout, int width, int height, int start)
{
  g_autoptr (RgPosition) position = rg_position_new (width, height, __builtin_popcountll (layout));
  guint64 open = 0;

  for (guint64 safe = G_GUINT64_CONSTANT (1) << start; safe != open;)
    {
      g_autoptr (GArray) layouts = NULL;

      open = safe;
      for (int cell = 0; cell < width * height; cell++)
        if ((open >> cell & 1) != 0)
          rg_position_edit_cells (position)[cell] = rg_test_count_around (position, layout, cell);

      layouts = rg_test_list_layouts (position);
      safe = (G_GUINT64_CONSTANT (1) << width * height) - 1;
      for (guint i = 0; i < layouts->len; i++)
        safe &= ~g_array_index (layouts, guint64, i);
    }

  return __builtin_popcountll (open | layout) == width * height;
}

static void
check_tiny (int width, int height, int n_mines, int start)
{
  RgRandom random = rg_random_seeded (3, start);
  g_autoptr (RgGrid) mines = NULL;
  RgOutcome outcome =
      rg_generate_no_guess (&random, width, height, n_mines, RG_DIFFICULTY_ANY,
                            (RgPoint){ start % width, start / width }, NULL, &mines);
  guint64 layout = 0;

  if (outcome == RG_OUTCOME_FOUND)
    {
      for (int cell = 0; cell < width * height; cell++)
        layout |= (guint64) rg_grid_get (mines, cell % width, cell / width) << cell;
      g_assert_cmpint (__builtin_popcountll (layout), ==, n_mines);
      g_assert_true (can_clear_perfectly (layout, width, height, start));
      return;
    }

  g_assert_cmpint (outcome, ==, RG_OUTCOME_IMPOSSIBLE);
  for (; layout < 1U << width * height; layout++)
    if (__builtin_popcountll (layout) == n_mines && (layout >> start & 1) == 0)
      g_assert_false (can_clear_perfectly (layout, width, height, start));
}

static void
test_tiny_fields (void)
{
  for (int start = 0; start < 5; start++)
    for (int n_mines = 0; n_mines < 8; n_mines++)
      {
        check_tiny (3, 3, n_mines, start);
        check_tiny (4, 2, n_mines, start);
      }
}

static void
test_no_field (void)
{
  RgRandom random = rg_random_seeded (4, 0);
  g_autoptr (RgProgress) progress = rg_progress_new ();
  RgPoint start = { 5, 1 };
  RgGrid *mines;

  g_assert_cmpint (
      rg_generate_no_guess (&random, 30, 16, 472, RG_DIFFICULTY_ANY, start, NULL, &mines), ==,
      RG_OUTCOME_IMPOSSIBLE);
  g_assert_null (mines);

  /* In two rows, the cells of a column look alike, so an odd mine is always a fifty-fifty. */
  g_assert_cmpint (rg_generate_no_guess (&random, 12, 2, 5, RG_DIFFICULTY_ANY, start, NULL, &mines),
                   ==, RG_OUTCOME_GAVE_UP);
  g_assert_null (mines);

  rg_progress_cancel (progress);
  g_assert_cmpint (
      rg_generate_no_guess (&random, 30, 16, 99, RG_DIFFICULTY_ANY, start, progress, &mines), ==,
      RG_OUTCOME_GAVE_UP);
  g_assert_null (mines);
}

/* Opens the cells that the exact odds show to be safe, until there is none. */
static gboolean
can_clear_by_odds (const RgGrid *mines, const RgGameRules *rules, RgPoint start)
{
  int area = rules->width * rules->height;
  g_autoptr (RgPosition) position = rg_position_new (rules->width, rules->height, rules->n_mines);
  g_autofree guint8 *numbers = g_malloc (area);
  guint8 *shown = rg_position_edit_cells (position);
  int n_covered = area - 1;

  rg_neighbour_count_cells (mines, rg_position_get_frame (position), numbers);
  shown[start.y * rules->width + start.x] = numbers[start.y * rules->width + start.x];
  for (int before = area; n_covered < before;)
    {
      g_autoptr (RgOdds) odds = NULL;

      before = n_covered;
      g_assert_cmpint (rg_odds_compute (position, NULL, &odds), ==, RG_OUTCOME_FOUND);
      for (int cell = 0; cell < area; cell++)
        if (shown[cell] == RG_CELL_HIDDEN && rg_odds_get_cells (odds)[cell] == 0)
          {
            shown[cell] = numbers[cell];
            n_covered--;
          }
    }

  return n_covered == rules->n_mines;
}

static void
test_difficulties (void)
{
  static const RgGameRules sizes[] = {
    { 9, 9, 10 }, { 16, 16, 40 }, { 30, 16, 99 }, { 30, 16, 150 }, { 50, 40, 420 }
  };
  RgRandom random = rg_random_seeded (5, 0);
  RgPoint start = { 3, 3 };

  for (gsize i = 0; i < 3 * G_N_ELEMENTS (sizes); i++)
    for (RgDifficulty level = RG_DIFFICULTY_EASY; level <= RG_DIFFICULTY_HARD; level++)
      {
        const RgGameRules *rules = &sizes[i / 3];
        g_autoptr (RgGrid) mines = NULL;

        g_assert_cmpint (rg_generate_no_guess (&random, rules->width, rules->height, rules->n_mines,
                                               level, start, NULL, &mines),
                         ==, RG_OUTCOME_FOUND);
        g_assert_cmpint (can_clear (mines, rules->width, rules->height, start, FALSE), ==,
                         level == RG_DIFFICULTY_EASY);
        g_assert_cmpint (can_clear (mines, rules->width, rules->height, start, TRUE), ==,
                         level != RG_DIFFICULTY_HARD);
        g_assert_true (can_clear_by_odds (mines, rules, start));
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/generate/plain-player-can-fail", test_plain_player_can_fail);
  g_test_add_func ("/generate/every-density", test_every_density);
  g_test_add_func ("/generate/shapes", test_shapes);
  g_test_add_func ("/generate/tiny-fields", test_tiny_fields);
  g_test_add_func ("/generate/no-field", test_no_field);
  g_test_add_func ("/generate/difficulties", test_difficulties);
  return g_test_run ();
}
