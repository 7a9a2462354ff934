#include "config.h"

#include "automaton/rg-test-xor.h"

#include "automaton/step/rg-step.h"

/* A MAP rule lists the neighbourhoods with the top left cell as the highest bit. */
static RgRule *
new_map_rule (guint kernel)
{
  guchar bits[RG_N_NEIGHBOURHOODS / 8] = { 0 };
  g_autofree char *digits = NULL;
  g_autofree char *text = NULL;

  for (int index = 0; index < RG_N_NEIGHBOURHOODS; index++)
    for (int cell = 0; cell < 9; cell++)
      bits[index / 8] ^= (kernel >> cell & index >> (8 - cell) & 1) << (7 - index % 8);

  digits = g_base64_encode (bits, sizeof bits);
  text = g_strconcat ("MAP", digits, NULL);

  return rg_rule_parse (text, NULL);
}

GPtrArray *
rg_test_xor_rules (gboolean all)
{
  static const char *const texts[] = {
    "B1357/S02468",
    "B1357/S1357",
    "B13/S024V",
    "B13/S13V",
    "B135/S0246H",
    "B135/S135H",
    "B1c2ak3acjkr4jnry5acjkr6ak7c/S01e2-ak3-acjkr4-jnry5-acjkr6-ak7e8",
    "B1c2ak3acjkr4jnry5acjkr6ak7c/S1c2ak3acjkr4jnry5acjkr6ak7c",
  };
  GPtrArray *rules = g_ptr_array_new_with_free_func ((GDestroyNotify) rg_rule_unref);

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      RgRule *rule = rg_rule_parse (texts[i], NULL);

      g_assert_true (rg_rule_is_xor (rule));
      g_ptr_array_add (rules, rule);
    }

  for (guint kernel = 1; all && kernel < RG_N_NEIGHBOURHOODS; kernel++)
    {
      g_autoptr (RgRule) rule = new_map_rule (kernel);

      g_assert_cmpuint (rg_rule_get_kernel (rule), ==, kernel);
      if (rg_rule_is_xor (rule))
        g_ptr_array_add (rules, g_steal_pointer (&rule));
    }

  return rules;
}

static void
take_step (const RgRule *rule, RgGrid **grid)
{
  g_autoptr (RgGrid) before = *grid;

  g_assert_true (rg_step (rule, before, 1, NULL, grid, NULL, NULL));
}

static void
toggle (RgGrid **grid, RgFlip flip)
{
  g_autoptr (RgGrid) before = *grid;

  *grid = rg_grid_paint_rect (before, RG_INK_TOGGLE, (RgRect){ flip.x, flip.y, 1, 1 });
}

RgRun *
rg_test_random_run (RgRandom *random,
                    const RgGrid *start,
                    const RgRule *rule,
                    int n_steps,
                    int percent,
                    int margin)
{
  g_autofree RgFlip *flips = g_new (RgFlip, n_steps);
  g_autoptr (RgGrid) grid = rg_grid_ref (start);
  int n_flips = 0;

  for (int step = 1; step <= n_steps; step++)
    {
      RgFlip flip = { .step = step };
      RgRect box;

      take_step (rule, &grid);
      if (rg_grid_is_empty (grid) || (int) rg_random_below (random, 100) >= percent)
        continue;

      box = rg_grid_get_bounds (grid);
      if (rg_random_below (random, 4) == 0)
        {
          flip.y = box.y;
          flip.x = box.x;
          while (!rg_grid_get (grid, flip.x, flip.y))
            flip.x++;
        }
      else
        {
          box = rg_rect_grow (box, margin);
          flip.x = box.x + (int) rg_random_below (random, box.width);
          flip.y = box.y + (int) rg_random_below (random, box.height);
        }

      toggle (&grid, flip);
      flips[n_flips++] = flip;
    }

  return rg_run_new (start, rule, n_steps, flips, n_flips);
}

RgGrid *
rg_test_random_start (RgRandom *random, int max_width, int max_height)
{
  RgRect box;

  box.x = (int) rg_random_below (random, 200) - 100;
  box.y = (int) rg_random_below (random, 200) - 100;
  box.width = 1 + (int) rg_random_below (random, max_width);
  box.height = 1 + (int) rg_random_below (random, max_height);

  return rg_grid_new_random (box, 1 + rg_random_below (random, rg_rect_area (box)), random);
}

RgGrid *
rg_test_replay (const RgRun *run, int step)
{
  RgGrid *grid = rg_grid_ref (rg_run_get_start (run));

  for (int i = 1; i <= step; i++)
    {
      RgSpan span = rg_run_get_step (run, i);

      take_step (rg_run_get_rule (run), &grid);
      for (int j = 0; j < span.n_flips; j++)
        toggle (&grid, span.flips[j]);
    }

  return grid;
}
