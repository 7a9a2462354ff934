/* The search by windows and by steps, and pins, symmetry and bounded grids. */

#include "automaton/ancestor/rg-search.h"
#include "automaton/ancestor/rg-sweep.h"
#include "automaton/step/rg-step.h"
#include "grid/rg-grid-slot.h"
#include "support/rg-test.h"

#define WORD "#...#.###.### #...#.#...#.. #...#.##..##. #...#.#...#.. ###.#.#...###"
#define RING ".###. #...# #...# #...# .###."

static RgGrid *
step (const RgRule *rule, const RgGrid *grid, int n_steps)
{
  RgGrid *reached;

  g_assert_true (rg_step (rule, grid, n_steps, NULL, &reached, NULL, NULL));
  return reached;
}

static RgGrid *
stepped_soup (const RgRule *rule, RgRect box)
{
  RgRandom random = rg_random_seeded (1, 0);
  g_autoptr (RgGrid) soup = rg_test_soup (&random, box, 55);

  return step (rule, soup, 1);
}

static RgGrid *
find (const RgRule *rule, const RgGrid *target, const RgPins *pins, int n_steps)
{
  g_autoptr (RgSearch) search = rg_search_new (rule, target, pins, n_steps, RG_MARGIN_AUTO, NULL);
  g_autoptr (RgGrid) reached = NULL;
  RgGrid *ancestor;

  g_assert_cmpint (rg_search_next (search, NULL, &ancestor), ==, RG_OUTCOME_FOUND);
  reached = step (rule, ancestor, n_steps);
  g_assert_true (rg_grid_equal (reached, target));
  return ancestor;
}

/* The window is small enough to try every way, and the rule has no mirror along an axis. */
static void
test_beam_finds_the_cheapest (void)
{
  g_autoptr (RgRule) rule = rg_rule_parse ("B2/S34H", NULL);
  g_autoptr (RgGrid) target = stepped_soup (rule, (RgRect){ 0, 0, 6, 5 });
  g_autoptr (RgGrid) start = rg_test_grid ("#.#..# ...... #....# ...... .##..#");
  RgRect window = { 1, 1, 4, 3 };
  g_auto (RgGoal) goal = { 0 };
  gint64 costs[RG_N_ISOMETRIES + 1];
  RgPrior prior;
  RgSweep sweep = { &goal, &prior, RG_SWEEP_STRICT, 1 << 13 };

  g_assert_true (rg_goal_init (&goal, rule, target, NULL, NULL));
  rg_prior_init_natural (&prior, rule);
  costs[RG_N_ISOMETRIES] = G_MAXINT64;

  for (int i = 0; i < RG_N_ISOMETRIES + (1 << 12); i++)
    {
      g_autoptr (RgGridBuilder) builder = rg_grid_builder_new (start);
      g_autoptr (RgGrid) draft = NULL;
      g_autoptr (RgGrid) defects = NULL;
      gint64 cost;

      for (int y = 0; i >= RG_N_ISOMETRIES && y < window.height; y++)
        rg_grid_builder_paint_row (builder, RG_INK_SET, window.x, window.y + y, window.width,
                                   &(guint64){ (i - RG_N_ISOMETRIES) >> (4 * y) });
      draft = rg_grid_builder_end (builder);
      if (i < RG_N_ISOMETRIES)
        rg_sweep_window (&sweep, window, i, &draft);

      defects = rg_goal_find_defects (&goal, draft, 1);
      cost = rg_prior_measure (&prior, draft) + sweep.penalty * rg_grid_get_population (defects);
      costs[MIN (i, RG_N_ISOMETRIES)] =
          i < RG_N_ISOMETRIES ? cost : MIN (costs[RG_N_ISOMETRIES], cost);
    }

  for (int i = 0; i < RG_N_ISOMETRIES; i++)
    g_assert_cmpint (costs[i], ==, costs[RG_N_ISOMETRIES]);
}

static void
test_deepest (void)
{
  g_autoptr (RgGrid) target = rg_test_grid (WORD);
  g_autoptr (RgSearch) search =
      rg_search_new (rg_test_life (), target, NULL, 7, RG_MARGIN_AUTO, NULL);
  g_autoptr (RgProgress) progress = rg_progress_new ();
  g_autoptr (RgGrid) ancestor = NULL;
  g_autoptr (RgGrid) reached = NULL;
  g_autoptr (RgOffer) offer = NULL;
  int n_steps;

  g_assert_cmpint (rg_search_deepen (search, progress, &ancestor, &n_steps), ==, RG_OUTCOME_FOUND);
  g_assert_cmpint (n_steps, ==, 7);
  reached = step (rg_test_life (), ancestor, n_steps);
  g_assert_true (rg_grid_equal (reached, target));
  g_assert_cmpint (rg_grid_get_population (ancestor), <, 140);

  offer = rg_progress_take_offer (progress);
  g_assert_true (rg_grid_equal (rg_run_get_start (offer->run), ancestor));
}

/* It has three bands, of which two are swept at once. */
static void
test_large_is_repeatable (void)
{
  g_autoptr (RgGrid) target = stepped_soup (rg_test_life (), (RgRect){ -70, -70, 140, 12 });
  g_autoptr (RgGrid) first = find (rg_test_life (), target, NULL, 1);
  g_autoptr (RgGrid) second = find (rg_test_life (), target, NULL, 1);

  g_assert_true (rg_grid_equal (first, second));
}

static void
test_bounded_soups (void)
{
  static const char *const grids[] = { "B3/S23:T16,12", "B3/S23:P16,12", "B3/S23:T16+3,12",
                                       "B3/S23:T0,12" };

  for (gsize i = 0; i < G_N_ELEMENTS (grids); i++)
    {
      g_autoptr (RgRule) rule = rg_rule_parse (grids[i], NULL);
      g_autoptr (RgGrid) target = stepped_soup (rule, (RgRect){ -8, -6, 16, 12 });

      rg_grid_unref (find (rule, target, NULL, 1));
    }
}

static RgGrid *
grid_from_bits (RgRect box, guint bits)
{
  g_autoptr (RgGridBuilder) builder = rg_grid_builder_new (NULL);

  for (int y = 0; y < box.height; y++)
    rg_grid_builder_paint_row (builder, RG_INK_SET, box.x, box.y + y, box.width,
                               &(guint64){ bits >> (y * box.width) });

  return rg_grid_builder_end (builder);
}

/* On a tiny grid, the search must give just as many ancestors as there are. */
static void
assert_finds_all (const char *rule_text, guint start, int n_steps, RgSymmetry symmetry)
{
  g_autoptr (RgRule) rule = rg_rule_parse (rule_text, NULL);
  RgRect box = rg_topology_get_box (rg_rule_get_topology (rule));
  g_autoptr (RgGrid) first = grid_from_bits (box, start);
  g_autoptr (RgGrid) target = step (rule, first, n_steps);
  g_autoptr (RgGrid) middle = rg_grid_new_filled ((RgRect){ 0, 0, 1, 1 });
  g_autoptr (RgPins) dead = rg_pins_with_cells (NULL, RG_PIN_DEAD, middle);
  g_autoptr (RgPins) pins = rg_pins_with_symmetry (dead, symmetry);
  g_autoptr (RgSearch) search = rg_search_new (rule, target, pins, n_steps, 3, NULL);
  RgGrid *ancestor;
  int count = 0;

  for (guint bits = 0; bits < 1U << rg_rect_area (box); bits++)
    {
      g_autoptr (RgGrid) cells = grid_from_bits (box, bits);
      g_autoptr (RgGrid) mirrored = rg_grid_turn (cells, box, RG_TURN_MIRROR_X);
      g_autoptr (RgGrid) reached = step (rule, cells, n_steps);

      count += !rg_grid_get (cells, 0, 0) && rg_grid_equal (reached, target) &&
               (symmetry == RG_SYMMETRY_NONE || rg_grid_equal (cells, mirrored));
    }

  g_assert_cmpint (count, >, 0);
  for (; rg_search_next (search, NULL, &ancestor) == RG_OUTCOME_FOUND; count--)
    rg_grid_unref (ancestor);
  g_assert_cmpint (count, ==, 0);
  g_assert_cmpint (rg_search_get_margin (search), ==, RG_MARGIN_WHOLE);
}

static void
test_tiny_grids (void)
{
  assert_finds_all ("B3/S23:P3,3", 0507, 1, RG_SYMMETRY_NONE);
  assert_finds_all ("B3/S23:P3,3", 0507, 1, RG_SYMMETRY_LEFT_RIGHT);
  assert_finds_all ("B2/S12:T3,3", 0003, 2, RG_SYMMETRY_NONE);
  assert_finds_all ("B2-a/S12:T3+1,3", 0041, 1, RG_SYMMETRY_NONE);
  assert_finds_all ("B3/S23:T5,2", 0003, 1, RG_SYMMETRY_NONE);
}

static void
test_symmetries (void)
{
  static const struct
  {
    RgSymmetry symmetry;
    RgTurn turn;
    int n_turns;
  } cases[] = { { RG_SYMMETRY_LEFT_RIGHT, RG_TURN_MIRROR_X, 1 },
                { RG_SYMMETRY_TOP_BOTTOM, RG_TURN_MIRROR_Y, 1 },
                { RG_SYMMETRY_HALF_TURN, RG_TURN_LEFT, 2 },
                { RG_SYMMETRY_QUARTER_TURN, RG_TURN_LEFT, 1 },
                { RG_SYMMETRY_FULL, RG_TURN_MIRROR_X, 1 } };
  g_autoptr (RgGrid) target = rg_test_grid (RING);
  RgRect box = rg_rect_grow (rg_grid_get_bounds (target), 20);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RgPins) pins = rg_pins_with_symmetry (NULL, cases[i].symmetry);
      g_autoptr (RgGrid) ancestor = find (rg_test_life (), target, pins, 2);
      g_autoptr (RgGrid) turned = rg_grid_ref (ancestor);

      for (int j = 0; j < cases[i].n_turns; j++)
        rg_grid_take (&turned, rg_grid_turn (turned, box, cases[i].turn));
      g_assert_true (rg_grid_equal (turned, ancestor));
    }
}

static void
test_pins (void)
{
  g_autoptr (RgGrid) target = rg_test_grid (WORD);
  g_autoptr (RgGrid) live = rg_grid_new_filled ((RgRect){ 5, -3, 3, 1 });
  g_autoptr (RgGrid) dead = rg_grid_new_filled ((RgRect){ 0, 0, 2, 2 });
  g_autoptr (RgPins) some = rg_pins_with_cells (NULL, RG_PIN_LIVE, live);
  g_autoptr (RgPins) pins = rg_pins_with_cells (some, RG_PIN_DEAD, dead);
  g_autoptr (RgGrid) ancestor = find (rg_test_life (), target, pins, 2);
  g_autoptr (RgGrid) obeying = rg_grid_paint (ancestor, RG_INK_SET, live);

  rg_grid_paint_over (&obeying, RG_INK_CLEAR, dead);
  g_assert_true (rg_grid_equal (obeying, ancestor));
}

/* Under B/S0 only lone cells survive, so two side by side are the smallest orphan. */
static void
test_orphan_and_nearest (void)
{
  g_autoptr (RgRule) rule = rg_rule_parse ("B/S0", NULL);
  g_autoptr (RgGrid) corners = rg_test_grid ("#");
  g_autoptr (RgGrid) pair = rg_grid_new_filled ((RgRect){ 300, 200, 2, 1 });
  g_autoptr (RgGrid) target = rg_grid_paint_rect (corners, RG_INK_SET, (RgRect){ 700, 700, 1, 1 });
  g_autoptr (RgPins) any = rg_pins_with_cells (NULL, RG_PIN_ANY, pair);
  g_autoptr (RgSearch) search = NULL;
  g_autoptr (RgOffer) answer = NULL;
  g_autoptr (RgGrid) ancestor = NULL;
  RgOutcome outcome;

  rg_grid_paint_over (&target, RG_INK_SET, pair);
  search = rg_search_new (rule, target, NULL, 1, RG_MARGIN_AUTO, NULL);
  g_assert_cmpint (rg_search_next (search, NULL, &ancestor), ==, RG_OUTCOME_IMPOSSIBLE);
  g_assert_true (rg_rect_equal (rg_search_locate_orphan (search, NULL), rg_grid_get_bounds (pair)));

  g_assert_cmpint (rg_search_approach (search, NULL, &ancestor), ==, RG_OUTCOME_FOUND);
  answer = rg_search_dup_answer (search, ancestor, 1);
  g_assert_cmpint (rg_run_get_n_flips (answer->run), ==, 1);
  g_assert_true (rg_grid_equal (answer->last, target));

  g_assert_true (rg_search_check_orphan (rule, target, any, NULL, &outcome, NULL, NULL));
  g_assert_cmpint (outcome, ==, RG_OUTCOME_FOUND);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/far-back/beam-finds-the-cheapest", test_beam_finds_the_cheapest);
  g_test_add_func ("/far-back/deepest", test_deepest);
  g_test_add_func ("/far-back/large-is-repeatable", test_large_is_repeatable);
  g_test_add_func ("/far-back/bounded-soups", test_bounded_soups);
  g_test_add_func ("/far-back/tiny-grids", test_tiny_grids);
  g_test_add_func ("/far-back/symmetries", test_symmetries);
  g_test_add_func ("/far-back/pins", test_pins);
  g_test_add_func ("/far-back/orphan-and-nearest", test_orphan_and_nearest);

  return g_test_run ();
}
