#include "automaton/step/rg-step.h"
#include "automaton/step/rg-stepper.h"
#include "support/rg-test.h"

#define GLIDER ".#. ..# ###"

static RgGrid *
step (const RgRule *rule, const RgGrid *grid, gint64 n_steps)
{
  RgGrid *reached;
  gint64 n_done;

  g_assert_true (rg_step (rule, grid, n_steps, NULL, &reached, &n_done, NULL));
  g_assert_cmpint (n_done, ==, n_steps);
  return reached;
}

static gboolean
is_live (const RgRule *rule, const RgGrid *grid, RgPoint cell)
{
  const RgTopology *topology = rg_rule_get_topology (rule);

  return (!rg_topology_is_bounded (topology) || rg_topology_wrap (topology, &cell)) &&
         rg_grid_get (grid, cell.x, cell.y);
}

static RgGrid *
step_plainly (const RgRule *rule, const RgGrid *grid)
{
  g_autoptr (RgGridBuilder) builder = rg_grid_builder_new (NULL);
  RgRect box = rg_rect_grow (rg_grid_get_bounds (grid), 1);

  if (rg_topology_is_bounded (rg_rule_get_topology (rule)))
    box = rg_topology_get_box (rg_rule_get_topology (rule));

  for (int y = box.y; y < rg_rect_bottom (box); y++)
    {
      guint cells = 0;

      for (int x = box.x - 2; x < rg_rect_right (box); x++)
        {
          cells = cells >> 1 & 0333;
          for (int dy = -1; dy <= 1; dy++)
            cells |= is_live (rule, grid, (RgPoint){ x + 1, y + dy }) ? RG_NEIGHBOUR (1, dy) : 0;
          if (x >= box.x && rg_rule_get_table (rule)[cells])
            rg_grid_builder_paint_cell (builder, RG_INK_SET, x, y);
        }
    }

  return rg_grid_builder_end (builder);
}

static void
compare_with_plain (const RgRule *rule, const RgGrid *start, int n_steps)
{
  g_autoptr (RgGrid) expected = rg_grid_ref (start);

  for (int n = 0; n <= n_steps; n++)
    {
      g_autoptr (RgGrid) previous = expected;
      g_autoptr (RgGrid) actual = step (rule, start, n);

      g_assert_true (rg_grid_equal (actual, previous));
      expected = step_plainly (rule, previous);
    }
}

/* Any table at all, or one that depends on the number of neighbours. */
static RgRule *
random_rule (RgRandom *random, gboolean totalistic)
{
  guint64 sums = rg_random_next (random) & ~G_GUINT64_CONSTANT (1);
  guchar bytes[RG_N_NEIGHBOURHOODS / 8] = { 0 };
  g_autofree char *digits = NULL;
  g_autofree char *text = NULL;

  for (guint cells = 1; cells < RG_N_NEIGHBOURHOODS; cells++)
    if (totalistic ? sums >> (__builtin_popcount (cells) + (cells & RG_CENTRE)) & 1
                   : rg_random_below (random, 2))
      bytes[cells / 8] |= 0x80 >> cells % 8;

  digits = g_base64_encode (bytes, sizeof bytes);
  text = g_strconcat ("MAP", digits, NULL);
  return rg_rule_parse (text, NULL);
}

static void
test_random_rules (void)
{
  RgRandom random = rg_random_seeded (1, 0);

  for (int trial = 0; trial < 40; trial++)
    {
      g_autoptr (RgRule) rule = random_rule (&random, trial % 2);
      g_autoptr (RgGrid) soup =
          rg_test_soup (&random, (RgRect){ -70, trial - 40, 90, 70 }, 10 + 2 * trial);

      compare_with_plain (rule, soup, 4);
    }
}

static void
test_neighbourhoods (void)
{
  static const char *const rules[] = {
    "B3/S23",   "B246/S0135H", "B135/S2346H",       "B13/S234V",
    "B24/S01V", "B3/S2-i34q",  "B1c2-a7e/S1e3-aj8", "B35y6k/S2-i35a6-n7c"
  };
  RgRandom random = rg_random_seeded (4, 0);

  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++)
    {
      g_autoptr (RgRule) rule = rg_rule_parse (rules[i], NULL);
      g_autoptr (RgGrid) soup = rg_test_soup (&random, (RgRect){ -70, -70, 140, 140 }, 60);

      compare_with_plain (rule, soup, 3);
    }
}

/* Small soups on the corner of four tiles or bands, which go inactive and activate each other. */
static void
test_inactive_tiles (void)
{
  static const char *const rules[] = { "Life",     "HighLife",    "B/S",          "B/S012345678",
                                       "Maze",     "Day & Night", "Just Friends", "B2/S34H",
                                       "B2/S013V", "W30",         "B3/S2-i34q" };
  RgRandom random = rg_random_seeded (2, 0);

  for (gsize i = 0; i < 8 * G_N_ELEMENTS (rules); i++)
    {
      g_autoptr (RgRule) rule = rg_rule_parse (rules[i / 8], NULL);
      RgRect box = { (int) rg_random_below (&random, 12) - 9, 0, 7, 7 };
      g_autoptr (RgGrid) soup = NULL;

      box.y = (int) rg_random_below (&random, 12) + (i % 2 == 0 ? 55 : 23);
      soup = rg_test_soup (&random, box, 45);

      compare_with_plain (rule, soup, 30);
    }
}

/* Flips fall near the corner where a small soup lies, so tiles go inactive between them. */
static void
test_flips_and_edges (void)
{
  static const char *const rules[] = {
    "Life",          "B/S012345678",   "Life:T128,5", "Life:P128,5",       "Life:T5,130",
    "Parity:T1,1",   "Parity:T2,3",    "Parity:P7,6", "Just Friends:T9,8", "Life:T20-7,9",
    "Life:T9,20+19", "B2/S34H:T3+2,1", "W30:P131,4",  "B/S012345678:T6,6",
  };
  RgRandom random = rg_random_seeded (5, 0);

  for (gsize i = 0; i < 6 * G_N_ELEMENTS (rules); i++)
    {
      g_autoptr (RgRule) rule = rg_rule_parse (rules[i / 6], NULL);
      const RgTopology *topology = rg_rule_get_topology (rule);
      RgRect whole = rg_topology_is_bounded (topology) ? rg_topology_get_box (topology)
                                                       : (RgRect){ -3, -3, 9, 9 };
      RgRect corner = rg_rect_intersect (whole, (RgRect){ whole.x, whole.y, 6, 6 });
      g_autoptr (RgGrid) expected = rg_test_soup (&random, corner, 45);
      g_autoptr (RgStepper) stepper = rg_stepper_new (rule, expected, NULL, NULL);

      for (int n = 1; n <= 24; n++)
        {
          g_autoptr (RgGrid) previous = expected;
          g_autoptr (RgGrid) updated = step_plainly (rule, previous);
          g_autoptr (RgGrid) flips = rg_test_soup (&random, corner, (int) (i % 3));
          g_autoptr (RgGrid) actual = NULL;

          g_assert_true (rg_stepper_advance (stepper, n, n, NULL, NULL));
          for (int y = corner.y; y < rg_rect_bottom (corner); y++)
            for (int x = corner.x; x < rg_rect_right (corner); x++)
              if (rg_grid_get (flips, x, y))
                g_assert_true (rg_stepper_flip (stepper, (RgPoint){ x, y }, NULL));

          expected = rg_grid_paint (updated, RG_INK_TOGGLE, flips);
          actual = rg_stepper_finish (stepper, NULL, NULL);
          g_assert_true (rg_grid_equal (actual, expected));
          if (i % 2 == 0)
            g_assert_true (
                rg_rect_equal (rg_stepper_measure (stepper), rg_grid_get_bounds (actual)));
        }
    }
}

static void
test_grid_limits (void)
{
  g_autoptr (RgRule) small = rg_rule_parse ("Life:T5,5", NULL);
  g_autoptr (RgRule) wide = rg_rule_parse ("Life:T600,600", NULL);
  g_autoptr (RgRule) vast = rg_rule_parse ("Life:T200000,99999999999999999999", NULL);
  g_autoptr (RgGrid) glider = rg_test_grid (GLIDER);
  g_autoptr (RgGrid) round = step (wide, glider, 4 * 600);
  g_autoptr (RgGrid) moved = rg_grid_translate (glider, 99990, 0);
  g_autoptr (RgGrid) refused = NULL;
  g_autoptr (RgGrid) at_edge = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_true (rg_grid_equal (round, glider));

  g_assert_false (rg_step (small, moved, 1, NULL, &refused, NULL, &error));
  g_assert_error (error, RG_ERROR, RG_ERROR_INVALID);
  g_clear_error (&error);

  g_assert_false (rg_step (vast, moved, 100, NULL, &at_edge, NULL, &error));
  g_assert_error (error, RG_ERROR, RG_ERROR_TOO_LARGE);
  g_assert_cmpint (rg_rect_right (rg_grid_get_bounds (at_edge)), ==, 100000);
}

static void
test_threads (void)
{
  RgRandom random = rg_random_seeded (3, 0);
  g_autoptr (RgGrid) soup = rg_test_soup (&random, (RgRect){ -9, -9, 18, 18 }, 40);
  g_autoptr (RgGrid) later = step (rg_test_life (), soup, 20);
  g_autoptr (RgGridBuilder) builder = rg_grid_builder_new (NULL);
  g_autoptr (RgGrid) actual = NULL;
  RgGrid *copies[2];

  for (int i = 0; i < 2; i++)
    {
      for (int copy = 0; copy < 70 * 70; copy++)
        rg_grid_builder_paint_grid (builder, RG_INK_SET, i == 0 ? soup : later, copy % 70 * 65,
                                    copy / 70 * 63);
      copies[i] = rg_grid_builder_end (builder);
    }

  actual = step (rg_test_life (), copies[0], 20);
  g_assert_true (rg_grid_equal (actual, copies[1]));
  rg_grid_unref (copies[0]);
  rg_grid_unref (copies[1]);
}

static void
test_long_runs (void)
{
  g_autoptr (RgGrid) glider = rg_test_grid (GLIDER);
  g_autoptr (RgGrid) far = step (rg_test_life (), glider, 400000);
  g_autoptr (RgGrid) expected = rg_grid_translate (glider, 100000, 100000);
  g_autoptr (RgGrid) pentomino = rg_test_grid (".## ##. .#.");
  g_autoptr (RgGrid) ash = step (rg_test_life (), pentomino, 10000);
  g_autoptr (RgGrid) blinker = rg_test_grid ("###");
  g_autoptr (RgGrid) odd = step (rg_test_life (), blinker, G_MAXINT64);
  g_autoptr (RgGrid) even = step (rg_test_life (), blinker, G_MAXINT64 - 1);

  g_assert_true (rg_grid_equal (far, expected));
  g_assert_cmpint (rg_grid_get_population (ash), ==, 116);
  rg_assert_rows (odd, "# # #");
  rg_assert_rows (even, "###");
  g_assert_true (rg_grid_get_tile (even, 0, 0) == rg_grid_get_tile (blinker, 0, 0));
}

/* A glider leaves a block behind, until their box or its own place is past the limit. */
static void
test_size_limit (void)
{
  static const RgPoint starts[] = { { 30000, 30000 },
                                    { 65000, 10 },
                                    { RG_MAX_COORDINATE - 3000, 0 } };

  for (gsize i = 0; i < G_N_ELEMENTS (starts); i++)
    {
      g_autoptr (RgGrid) glider = rg_test_grid (GLIDER);
      g_autoptr (RgGrid) moved = rg_grid_translate (glider, starts[i].x, starts[i].y);
      g_autoptr (RgGrid) start = rg_grid_paint_rect (
          moved, RG_INK_SET, (RgRect){ starts[i].x < RG_MAX_SIDE ? 0 : starts[i].x - 9, 0, 2, 2 });
      g_autoptr (RgGrid) reached = NULL;
      g_autoptr (RgGrid) expected = NULL;
      g_autoptr (RgGrid) beyond = NULL;
      g_autoptr (GError) error = NULL;
      RgRect bounds;
      gint64 n_done;

      g_assert_false (rg_step (rg_test_life (), start, 1000000, NULL, &reached, &n_done, &error));
      g_assert_error (error, RG_ERROR, RG_ERROR_TOO_LARGE);
      expected = step (rg_test_life (), start, n_done);
      g_assert_true (rg_grid_equal (reached, expected));

      bounds = rg_grid_get_bounds (reached);
      g_assert_true (rg_rect_check (bounds, NULL));
      g_assert_false (rg_rect_check (rg_rect_grow (bounds, 1), NULL));
      g_assert_false (rg_step (rg_test_life (), reached, 1, NULL, &beyond, &n_done, NULL));
      g_assert_cmpint (n_done, ==, 0);
      g_assert_true (rg_grid_equal (beyond, reached));
    }
}

static void
test_failures (void)
{
  g_autoptr (RgGrid) glider = rg_test_grid (GLIDER);
  g_autoptr (RgRule) flashing = rg_rule_parse ("B03/S23", NULL);
  g_autoptr (RgProgress) progress = rg_progress_new ();
  g_autoptr (RgGrid) stopped = NULL;
  g_autoptr (RgGrid) refused = NULL;
  g_autoptr (GError) error = NULL;
  gint64 n_done;

  rg_progress_set_timeout (progress, 0.01);
  g_assert_false (
      rg_step (rg_test_life (), glider, G_MAXINT64, progress, &stopped, &n_done, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_true (stopped == glider && n_done == 0);
  g_clear_error (&error);

  g_assert_false (rg_step (flashing, glider, 1, NULL, &refused, NULL, &error));
  g_assert_error (error, RG_ERROR, RG_ERROR_UNSUPPORTED);
  g_assert_true (refused == glider);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  rg_test_add_for_each_cpu ("/step/random-rules", test_random_rules);
  rg_test_add_for_each_cpu ("/step/neighbourhoods", test_neighbourhoods);
  rg_test_add_for_each_cpu ("/step/inactive-tiles", test_inactive_tiles);
  rg_test_add_for_each_cpu ("/step/flips-and-edges", test_flips_and_edges);
  g_test_add_func ("/step/grid-limits", test_grid_limits);
  g_test_add_func ("/step/threads", test_threads);
  g_test_add_func ("/step/long-runs", test_long_runs);
  g_test_add_func ("/step/size-limit", test_size_limit);
  g_test_add_func ("/step/failures", test_failures);

  return g_test_run ();
}
