#include "automaton/ancestor/rg-search.h"
#include "automaton/step/rg-step.h"
#include "grid/rg-grid-ops.h"
#include "support/rg-test.h"

#include <string.h>

static const char *const rules[] = {
  "B3/S23",
  "B36/S125",
  "B2/S",
  "B2/S34H",
  "B2/S013V",
  "B2-a/S12",
  "B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e",
  "B1357/S02468",
  "W110",
  "B0123478/S01234678",
  "B/S",
};

static RgGrid *
step (const RgRule *rule, const RgGrid *grid, int n_steps)
{
  RgGrid *reached;

  g_assert_true (rg_step (rule, grid, n_steps, NULL, &reached, NULL, NULL));
  return reached;
}

static RgGrid *
stepped_soup (guint64 seed, int side, int n_steps)
{
  RgRandom random = rg_random_seeded (seed, 0);
  g_autoptr (RgGrid) soup = rg_test_soup (&random, (RgRect){ -7, 60, side, side }, 40);

  return step (rg_test_life (), soup, n_steps);
}

static void
assert_ancestor (const RgRule *rule,
                 const RgGrid *ancestor,
                 const RgGrid *target,
                 int n_steps,
                 int margin)
{
  g_autoptr (RgGrid) reached = step (rule, ancestor, n_steps);
  g_autoptr (RgGrid) inside =
      rg_grid_crop (ancestor, rg_rect_grow (rg_grid_get_bounds (target), margin));

  g_assert_true (rg_grid_equal (reached, target));
  g_assert_true (rg_grid_equal (inside, ancestor));
}

/* Small enough to step cell by cell: bit x of rows[y]. */
typedef struct
{
  guint16 rows[14];
} Board;

#define BORDER 4

static Board
step_board (const guint8 *table, Board board)
{
  Board next = { { 0 } };

  for (int y = 1; y < 13; y++)
    for (int x = 0; x < 12 && (board.rows[y - 1] | board.rows[y] | board.rows[y + 1]) >> x; x++)
      next.rows[y] |= table[(board.rows[y - 1] >> x & 7) | (board.rows[y] >> x & 7) << 3 |
                            (board.rows[y + 1] >> x & 7) << 6]
                      << (x + 1);

  return next;
}

/* Tries every pattern in @window. Returns how many match the target within @checked. */
static int
count_ancestors (const RgRule *rule,
                 const RgGrid *target,
                 int n_steps,
                 RgRect window,
                 RgRect checked,
                 int *least_population)
{
  Board goal = { { 0 } };
  Board mask = { { 0 } };
  int count = 0;

  for (int y = checked.y; y < rg_rect_bottom (checked); y++)
    for (int x = checked.x; x < rg_rect_right (checked); x++)
      {
        goal.rows[y - window.y + BORDER] |= rg_grid_get (target, x, y) << (x - window.x + BORDER);
        mask.rows[y - window.y + BORDER] |= 1 << (x - window.x + BORDER);
      }

  *least_population = G_MAXINT;
  for (guint cells = 0; cells < 1U << rg_rect_area (window); cells++)
    {
      Board board = { { 0 } };

      for (int y = 0; y < window.height; y++)
        board.rows[BORDER + y] = (cells >> (y * window.width) & ((1 << window.width) - 1))
                                 << BORDER;
      for (int i = 0; i < n_steps; i++)
        board = step_board (rg_rule_get_table (rule), board);
      for (gsize y = 0; y < G_N_ELEMENTS (board.rows); y++)
        board.rows[y] &= mask.rows[y];

      if (memcmp (&board, &goal, sizeof board) == 0)
        {
          count++;
          *least_population = MIN (*least_population, __builtin_popcount (cells));
        }
    }

  return count;
}

/* Returns whether there was an ancestor. */
static gboolean
compare_with_every_pattern (const RgRule *rule, const RgGrid *target, int n_steps, int margin)
{
  g_autoptr (RgSearch) search = rg_search_new (rule, target, NULL, n_steps, margin, NULL);
  g_autoptr (GPtrArray) found = g_ptr_array_new_with_free_func ((GDestroyNotify) rg_grid_unref);
  g_autoptr (RgGrid) smallest = NULL;
  RgRect window = rg_rect_grow (rg_grid_get_bounds (target), margin);
  int least, count = count_ancestors (rule, target, n_steps, window, rg_rect_grow (window, n_steps),
                                      &least);
  gboolean is_minimal;
  RgGrid *ancestor;

  for (int i = 0; i < MIN (count, 12); i++)
    {
      g_assert_cmpint (rg_search_next (search, NULL, &ancestor), ==, RG_OUTCOME_FOUND);
      assert_ancestor (rule, ancestor, target, n_steps, margin);
      g_assert_false (
          g_ptr_array_find_with_equal_func (found, ancestor, (GEqualFunc) rg_grid_equal, NULL));
      g_ptr_array_add (found, ancestor);
    }
  if (count <= 12)
    {
      g_assert_cmpint (rg_search_next (search, NULL, &ancestor), ==, RG_OUTCOME_IMPOSSIBLE);
      g_assert_null (ancestor);
    }
  if (count == 0)
    return FALSE;

  smallest = rg_search_shrink (search, found->pdata[found->len - 1], NULL, &is_minimal);
  assert_ancestor (rule, smallest, target, n_steps, margin);
  g_assert_true (is_minimal);
  g_assert_cmpint (rg_grid_get_population (smallest), ==, least);
  return TRUE;
}

static void
test_exhaustive (void)
{
  static const struct
  {
    const char *rows;
    int margin;
  } targets[] = { { "", 0 },
                  { "", 1 },
                  { "#", 1 },
                  { "##", 1 },
                  { "#.# .#. #.#", 0 },
                  { ".#. ..# ###", 0 },
                  { ".##. #..# .##.", 0 } };
  int n_possible = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (targets); j++)
      {
        g_autoptr (RgRule) rule = rg_rule_parse (rules[i], NULL);
        g_autoptr (RgGrid) target = rg_test_grid (targets[j].rows);

        n_possible += compare_with_every_pattern (rule, target, 1, targets[j].margin);
        n_possible += compare_with_every_pattern (rule, target, 2 + (i + j) % 2, targets[j].margin);
      }

  g_assert_cmpint (n_possible, >, 60);
}

static void
test_orphans (void)
{
  static const char *const sparse_rules[] = { "B8/S",   "B/S0",   "B4c/S8",  "B4/S0V",
                                              "B6/S1H", "B3/S23", "B13/S13V" };
  static const char *const patterns[] = { "#", "##", "#.#", "#. .#" };
  int n_orphans = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (sparse_rules); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (patterns); j++)
      {
        g_autoptr (RgRule) rule = rg_rule_parse (sparse_rules[i], NULL);
        g_autoptr (RgGrid) pattern = rg_test_grid (patterns[j]);
        RgRect box = rg_grid_get_bounds (pattern);
        int least, count = count_ancestors (rule, pattern, 1, rg_rect_grow (box, 1), box, &least);
        RgOutcome outcome;

        g_assert_true (rg_search_check_orphan (rule, pattern, NULL, NULL, &outcome, NULL, NULL));
        g_assert_cmpint (outcome, ==, count == 0 ? RG_OUTCOME_IMPOSSIBLE : RG_OUTCOME_FOUND);
        n_orphans += count == 0;
      }

  g_assert_cmpint (n_orphans, >, 3);
}

static void
test_repeatable (void)
{
  for (int seed = 0; seed < 6; seed++)
    {
      g_autoptr (RgGrid) target = stepped_soup (seed, 12, 1);
      g_autoptr (RgSearch) search = rg_search_new (rg_test_life (), target, NULL, 1, 2, NULL);
      g_autoptr (RgSearch) twin = rg_search_new (rg_test_life (), target, NULL, 1, 2, NULL);

      for (int i = 0; i < 2; i++)
        {
          g_autoptr (RgGrid) a = NULL;
          g_autoptr (RgGrid) b = NULL;

          g_assert_cmpint (rg_search_next (search, NULL, &a), ==, RG_OUTCOME_FOUND);
          g_assert_cmpint (rg_search_next (twin, NULL, &b), ==, RG_OUTCOME_FOUND);
          assert_ancestor (rg_test_life (), a, target, 1, 2);
          g_assert_true (rg_grid_equal (a, b));
        }
    }
}

static void
test_smallest_by_squares (void)
{
  g_autoptr (RgGrid) target = rg_test_grid ("##.....## ##.....##");
  g_autoptr (RgSearch) search = rg_search_new (rg_test_life (), target, NULL, 1, 2, NULL);
  g_autoptr (RgProgress) progress = rg_progress_new ();
  g_autoptr (RgGrid) smallest = NULL;
  g_autoptr (RgOffer) offer = NULL;
  gboolean is_minimal;

  /* A block is its own parent, but three of its cells will do. */
  smallest = rg_search_shrink (search, target, progress, &is_minimal);
  offer = rg_progress_take_offer (progress);
  assert_ancestor (rg_test_life (), smallest, target, 1, 2);
  g_assert_true (is_minimal);
  g_assert_cmpint (rg_grid_get_population (smallest), ==, 6);
  g_assert_true (rg_grid_equal (rg_run_get_start (offer->run), smallest));
}

static gpointer
cancel_at_first_offer (gpointer progress)
{
  RgOffer *offer;

  while ((offer = rg_progress_take_offer (progress)) == NULL)
    g_usleep (1000);
  rg_progress_cancel (progress);

  return offer;
}

static void
test_cancel_keeps_best (void)
{
  g_autoptr (RgGrid) target = stepped_soup (1, 20, 1);
  g_autoptr (RgGrid) soup = stepped_soup (1, 20, 0);
  g_autoptr (RgSearch) search = rg_search_new (rg_test_life (), target, NULL, 1, 2, NULL);
  g_autoptr (RgProgress) progress = rg_progress_new ();
  GThread *thread = g_thread_new ("cancel", cancel_at_first_offer, progress);
  gboolean is_minimal;
  g_autoptr (RgGrid) best = rg_search_shrink (search, soup, progress, &is_minimal);
  g_autoptr (RgOffer) offer = g_thread_join (thread);

  assert_ancestor (rg_test_life (), best, target, 1, 2);
  g_assert_false (is_minimal);
  g_assert_cmpint (rg_grid_get_population (rg_run_get_start (offer->run)), <,
                   rg_grid_get_population (soup));
  g_assert_cmpint (rg_grid_get_population (best), <=,
                   rg_grid_get_population (rg_run_get_start (offer->run)));
}

static void
test_giving_up (void)
{
  g_autoptr (RgGrid) target = stepped_soup (2, 60, 4);
  g_autoptr (RgSearch) search = rg_search_new (rg_test_life (), target, NULL, 4, 5, NULL);
  g_autoptr (RgProgress) progress = rg_progress_new ();
  RgOutcome outcome;
  RgGrid *ancestor;

  rg_progress_set_timeout (progress, 0.02);
  g_assert_cmpint (rg_search_next (search, progress, &ancestor), ==, RG_OUTCOME_GAVE_UP);
  g_assert_null (ancestor);
  g_assert_true (
      rg_search_check_orphan (rg_test_life (), target, NULL, progress, &outcome, NULL, NULL));
  g_assert_cmpint (outcome, ==, RG_OUTCOME_GAVE_UP);
}

static void
test_refusals (void)
{
  static const int sizes[][2] = { { 1, 5000 }, { 5000, 0 }, { G_MAXINT, G_MAXINT } };
  g_autoptr (RgGrid) target = rg_test_grid ("###");
  g_autoptr (RgGrid) at_edge = rg_grid_new_filled ((RgRect){ -500000, 0, 3, 1 });
  g_autoptr (RgRule) wide = rg_rule_parse ("B3/S23:T1000000,50", NULL);
  g_autoptr (RgRule) torus = rg_rule_parse ("B3/S23:K8*,8", NULL);
  g_autoptr (GError) error = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_assert_null (
          rg_search_new (rg_test_life (), target, NULL, sizes[i][0], sizes[i][1], &error));
      g_assert_error (error, RG_ERROR, RG_ERROR_TOO_LARGE);
      g_assert_nonnull (strstr (error->message, i == 0 ? "10003 × 10001" : "too large"));
      g_clear_error (&error);
    }

  /* A parent would lie on both sides of a torus that is too wide to hold. */
  g_assert_null (rg_search_new (wide, at_edge, NULL, 1, RG_MARGIN_AUTO, &error));
  g_assert_error (error, RG_ERROR, RG_ERROR_TOO_LARGE);
  g_clear_error (&error);

  g_assert_null (rg_search_new (torus, target, NULL, 1, 2, &error));
  g_assert_error (error, RG_ERROR, RG_ERROR_UNSUPPORTED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/search/exhaustive", test_exhaustive);
  g_test_add_func ("/search/orphans", test_orphans);
  g_test_add_func ("/search/repeatable", test_repeatable);
  g_test_add_func ("/search/smallest-by-squares", test_smallest_by_squares);
  g_test_add_func ("/search/cancel-keeps-best", test_cancel_keeps_best);
  g_test_add_func ("/search/giving-up", test_giving_up);
  g_test_add_func ("/search/refusals", test_refusals);

  return g_test_run ();
}
