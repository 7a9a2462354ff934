#include "config.h"

#include "mines/game/rg-game.h"
#include "mines/odds/rg-odds.h"
#include "mines/solve/rg-hint.h"
#include "support/rg-test-field.h"
#include "support/rg-test-position.h"

static int
index_of (const RgPosition *position, RgPoint point)
{
  return point.y * rg_position_get_width (position) + point.x;
}

static gboolean
fits_clues (const RgPosition *position, guint64 layout, const GArray *clues, guint skipped)
{
  for (guint i = 0; i < clues->len; i++)
    {
      int clue = index_of (position, g_array_index (clues, RgPoint, i));

      if (i != skipped &&
          rg_test_count_around (position, layout, clue) != rg_position_get_cells (position)[clue])
        return FALSE;
    }

  return TRUE;
}

static guint64
to_bits (const RgPosition *position, const GArray *points)
{
  guint64 bits = 0;

  for (guint i = 0; i < points->len; i++)
    bits |= G_GUINT64_CONSTANT (1) << index_of (position, g_array_index (points, RgPoint, i));
  return bits;
}

static guint64
select_cells (const RgPosition *position, int shown)
{
  guint64 bits = 0;

  for (int i = 0; i < rg_rect_area (rg_position_get_frame (position)); i++)
    bits |= (guint64) (rg_position_get_cells (position)[i] == shown) << i;
  return bits;
}

/* What is taken as known, and what is said to follow from it and some clues. */
typedef struct
{
  guint64 unknown;
  guint64 known_mines;
  gboolean uses_total;
  guint64 safe;
  guint64 mines;
} Claim;

/* Whether some layout fits all but the clue @skipped, and belies the claim. A claim that says
 * nothing stands for a conflict. */
static gboolean
has_counterexample (const RgPosition *position, Claim claim, const GArray *clues, guint skipped)
{
  guint64 choice = 0;

  do
    {
      guint64 layout = claim.known_mines | choice;

      if (((claim.safe | claim.mines) == 0 ||
           (layout & (claim.safe | claim.mines)) != claim.mines) &&
          (!claim.uses_total ||
           __builtin_popcountll (layout) == rg_position_get_total (position)) &&
          fits_clues (position, layout, clues, skipped))
        return TRUE;
      choice = (choice - claim.unknown) & claim.unknown;
    }
  while (choice != 0);

  return FALSE;
}

static Claim
start_claim (const RgPosition *position)
{
  return (Claim){ select_cells (position, RG_CELL_HIDDEN) | select_cells (position, RG_CELL_FLAG),
                  select_cells (position, RG_CELL_MINE) };
}

/* Each step must follow from its own clues, the steps before it, and flags that are right. */
static void
assert_is_a_proof (const RgPosition *position, const RgHint *hint, guint64 certain_mines)
{
  guint64 goal = G_GUINT64_CONSTANT (1) << index_of (position, hint->cell);
  Claim claim = start_claim (position);

  claim.safe = to_bits (position, hint->given_safe);
  claim.mines = to_bits (position, hint->given_mines) |
                (select_cells (position, RG_CELL_FLAG) & certain_mines & ~goal);
  for (guint i = 0; i < hint->steps->len; i++)
    {
      const RgHintStep *step = hint->steps->pdata[i];
      g_autoptr (GArray) clues = g_array_copy (step->ringed);

      g_array_append_vals (clues, step->boxed->data, step->boxed->len);
      claim = (Claim){ claim.unknown & ~(claim.safe | claim.mines), claim.known_mines | claim.mines,
                       step->kind == RG_HINT_MINE_COUNT, to_bits (position, step->safe),
                       to_bits (position, step->mines) };
      g_assert_cmphex (claim.safe | claim.mines, !=, 0);
      g_assert_cmphex ((claim.safe | claim.mines) & to_bits (position, step->shaded), ==, 0);
      g_assert_false (has_counterexample (position, claim, clues, G_MAXUINT));
      g_assert_cmpint (((claim.safe | claim.mines) & goal) != 0, ==, i + 1 == hint->steps->len);
    }
}

static void
check_possible (const RgPosition *position, const GArray *layouts, int *n_of_kind)
{
  guint64 covered = start_claim (position).unknown;
  guint64 safe = covered, mines = covered;
  g_autoptr (RgHint) hint = NULL;
  gboolean must_guess;

  for (guint i = 0; i < layouts->len; i++)
    {
      safe &= ~g_array_index (layouts, guint64, i);
      mines &= g_array_index (layouts, guint64, i);
    }

  g_assert_cmpint (rg_hint_must_guess (position, NULL, &must_guess), ==, RG_OUTCOME_FOUND);
  g_assert_cmpint (must_guess, ==, safe == 0 && layouts->len > 1);

  g_assert_cmpint (rg_hint_find (position, (RgPoint){ 0 }, NULL, &hint), ==, RG_OUTCOME_FOUND);
  g_assert_cmpint (hint->kind == RG_HINT_NONE, ==, safe == 0);
  g_assert_false (hint->is_mine);
  if (safe != 0)
    assert_is_a_proof (position, hint, mines);

  for (; covered != 0; covered &= covered - 1)
    {
      int index = __builtin_ctzll (covered);
      RgPoint cell = { index % rg_position_get_width (position),
                       index / rg_position_get_width (position) };
      g_autoptr (RgHint) proof = NULL;

      g_assert_cmpint (rg_hint_prove (position, cell, NULL, &proof), ==, RG_OUTCOME_FOUND);
      g_assert_cmpint (proof->kind != RG_HINT_NONE, ==, (safe | mines) >> index & 1);
      g_assert_cmpint (proof->is_mine, ==, mines >> index & 1);
      n_of_kind[proof->kind]++;
      if (proof->kind != RG_HINT_NONE)
        assert_is_a_proof (position, proof, mines);
    }
}

static void
assert_is_a_lean_conflict (const RgPosition *position, const RgHint *conflict)
{
  Claim claim = start_claim (position);

  claim.uses_total = conflict->uses_total;
  g_assert_false (has_counterexample (position, claim, conflict->clues, G_MAXUINT));
  for (guint i = 0; i < conflict->clues->len; i++)
    g_assert_true (has_counterexample (position, claim, conflict->clues, i));
}

static void
test_against_brute_force (void)
{
  RgRandom random = rg_random_seeded (1, 0);
  int n_of_kind[RG_HINT_CONFLICT + 1] = { 0 };

  for (int round = 0; round < 1500; round++)
    {
      g_autoptr (RgPosition) position = rg_test_small_position (&random);
      g_autoptr (GArray) layouts = rg_test_list_layouts (position);
      g_autoptr (RgHint) conflict = NULL;

      g_assert_cmpint (rg_hint_check_position (position, NULL, &conflict), ==,
                       layouts->len > 0 ? RG_OUTCOME_FOUND : RG_OUTCOME_IMPOSSIBLE);
      if (layouts->len > 0)
        {
          check_possible (position, layouts, n_of_kind);
          continue;
        }

      assert_is_a_lean_conflict (position, conflict);
      n_of_kind[conflict->kind]++;
    }

  for (gsize kind = 0; kind < G_N_ELEMENTS (n_of_kind); kind++)
    g_assert_true (n_of_kind[kind] > 5 || kind == RG_HINT_WALL);
}

/* The names and texts of the steps, or else the hint's own text. */
static char *
tell (const RgHint *hint)
{
  GString *text = g_string_new (hint->text);

  for (guint i = 0; i < hint->steps->len; i++)
    {
      const RgHintStep *step = hint->steps->pdata[i];

      g_string_append_printf (text, "%s%s: %s", i > 0 ? " " : "", step->name, step->text);
    }

  return g_string_free (text, FALSE);
}

static void
test_wording (void)
{
  const struct
  {
    const char *rows;
    int total;
    const char *pattern;
  } cases[] = {
    { "1H1H", -1, "Forced Mine: This 1 has only one cell left for its mine. Completed Number: *" },
    { "H2H1H", -1, "Forced Mines: This 2 has just enough cells left for its mines. Completed*" },
    { "*2H1H", -1, "Forced Mine: This 2 needs 1 more mine, and has only one cell left for it. *" },
    { "1F1H", -1, "Completed Number: This 1 already has its mine, so its other cells are safe." },
    { "0F", -1,
      "*blank cell touches no mine, so every cell around it is safe. This flag is wrong." },
    { "F1H", -1, "No covered cell is sure to be safe, so you must guess." },
    { "HHH 11H", -1,
      "1-1 Pattern: The boxed 1 needs 1 mine in the shaded cells. That completes the ringed 1, so "
      "its other cells are safe." },
    { "HHH 12*", -1, "Reduced 1-1 Pattern: The boxed 1 *the ringed 2,*" },
    { "HHHH H12H", -1, "No covered cell*" },
    { "HHHH *23*", -1,
      "Reduced 1-2 Pattern: The ringed 2 allows only 1 mine*The boxed 3 needs that*" },
    { "HHH 121", -1, "1-2-1 Pattern: *" },
    { "H1 H2 H2 H1", -1, "1-2-2-1 Pattern: *" },
    { "*222* HHHHH", -1, "Reduced 1-2-1 Pattern: *" },
    { "1FH", 1, "Mine Counting: Every mine has been found, so this cell is safe." },
    { "H1HH", 1, "Mine Counting: Only 1 mine is left, and what is ringed needs it in the shaded*" },
    { "1H", 1, "Every safe cell is open." },
    { "H2", -1, "This 2 has too few cells around it that could be mines." },
    { "*0", -1, "This 0 touches too many known mines." },
    { "1H0", -1, "The ringed numbers cannot all be right." },
    { "H1H", 2, "The ringed numbers do not fit a total of 2 mines." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RgPosition) position = rg_test_position (cases[i].rows, cases[i].total);
      g_autoptr (RgHint) hint = NULL;
      g_autofree char *text = NULL;

      if (rg_hint_check_position (position, NULL, &hint) == RG_OUTCOME_FOUND)
        rg_hint_find (position, (RgPoint){ 0 }, NULL, &hint);
      text = tell (hint);
      if (!g_pattern_match_simple (cases[i].pattern, text))
        g_assert_cmpstr (text, ==, cases[i].pattern);
    }
}

static void
assert_agrees (const GArray *cells, const RgOdds *odds, double chance)
{
  for (guint i = 0; i < cells->len; i++)
    g_assert_cmpfloat (rg_odds_get (odds, g_array_index (cells, RgPoint, i).x,
                                    g_array_index (cells, RgPoint, i).y),
                       ==, chance);
}

/* No safe cell has a shorter proof of plain steps than the hint. */
static void
assert_is_shortest (const RgPosition *position, const RgOdds *odds, const RgHint *hint)
{
  for (int y = 0; y < rg_position_get_height (position); y++)
    for (int x = 0; x < rg_position_get_width (position); x++)
      if (rg_position_get (position, x, y) == RG_CELL_HIDDEN && rg_odds_get (odds, x, y) == 0)
        {
          g_autoptr (RgHint) proof = NULL;

          g_assert_cmpint (rg_hint_prove (position, (RgPoint){ x, y }, NULL, &proof), ==,
                           RG_OUTCOME_FOUND);
          g_assert_cmpint (hint->kind, !=, RG_HINT_NONE);
          g_assert_true (proof->kind > RG_HINT_WALL || proof->steps->len >= hint->steps->len);
        }
}

/* Following the hints never loses, and they run out only where no cell is safe. */
static void
test_expert_games (void)
{
  RgGameRules rules = { 30, 16, 99, RG_FIRST_CLICK_OPENING };
  int n_of_kind[RG_HINT_NONE] = { 0 };
  int n_splits = 0;

  for (int seed = 0; seed < 12; seed++)
    {
      g_autoptr (RgGame) game = rg_game_new (&rules, seed);
      RgPoint cell = { 3, 3 };

      for (RgHintKind kind = RG_HINT_ONE_CLUE; kind != RG_HINT_NONE;)
        {
          g_autoptr (RgGame) before = game;
          g_autoptr (RgPosition) position = NULL;
          g_autoptr (RgHint) hint = NULL;
          g_autoptr (RgOdds) odds = NULL;

          game = rg_game_play (before, (RgMove){ RG_MOVE_REVEAL, cell.x, cell.y });
          position = rg_game_to_position (game);
          g_assert_cmpint (rg_hint_find (position, cell, NULL, &hint), ==, RG_OUTCOME_FOUND);
          g_assert_cmpint (rg_odds_compute (position, NULL, &odds), ==, RG_OUTCOME_FOUND);

          kind = hint->kind;
          cell = hint->cell;
          for (guint i = 0; i < hint->steps->len; i++)
            {
              const RgHintStep *step = hint->steps->pdata[i];

              assert_agrees (step->safe, odds, 0);
              assert_agrees (step->mines, odds, 1);
              n_of_kind[step->kind]++;
              n_splits += step->kind == RG_HINT_GROUP && step->boxed->len > 0;
            }
          if (kind == RG_HINT_NONE || rg_game_get_n_moves (game) % 16 == 0)
            assert_is_shortest (position, odds, hint);
        }
    }

  for (RgHintKind kind = RG_HINT_ONE_CLUE; kind <= RG_HINT_GROUP; kind++)
    g_assert_cmpint (n_of_kind[kind], >, 0);
  g_assert_cmpint (n_splits, >, 0);
}

/* The mine on the left is the plainest thing on the board, and leads nowhere. */
static void
test_way_to_safety (void)
{
  g_autoptr (RgPosition) position = rg_test_position ("1H*2H1H*H1H2*", -1);
  static const int ways[][2] = { { 0, 6 }, { 12, 8 } };

  for (gsize i = 0; i < G_N_ELEMENTS (ways); i++)
    {
      g_autoptr (RgHint) hint = NULL;

      rg_hint_find (position, (RgPoint){ ways[i][0], 0 }, NULL, &hint);
      g_assert_cmpuint (hint->steps->len, ==, 2);
      g_assert_cmpint (hint->cell.x, ==, ways[i][1]);
    }
}

static void
test_cancel (void)
{
  g_autoptr (RgPosition) position = rg_test_position ("HHH 121", 2);
  g_autoptr (RgProgress) progress = rg_progress_new ();
  gboolean must_guess;
  RgHint *hint;

  rg_progress_cancel (progress);
  g_assert_cmpint (rg_hint_find (position, (RgPoint){ 0 }, progress, &hint), ==,
                   RG_OUTCOME_GAVE_UP);
  g_assert_null (hint);
  g_assert_cmpint (rg_hint_must_guess (position, progress, &must_guess), ==, RG_OUTCOME_GAVE_UP);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/hint/against-brute-force", test_against_brute_force);
  g_test_add_func ("/hint/wording", test_wording);
  g_test_add_func ("/hint/expert-games", test_expert_games);
  g_test_add_func ("/hint/way-to-safety", test_way_to_safety);
  g_test_add_func ("/hint/cancel", test_cancel);
  return g_test_run ();
}
