#include "support/rg-test.h"

RgGrid *
rg_test_grid (const char *rows)
{
  g_autoptr (RgGridBuilder) builder = rg_grid_builder_new (NULL);
  g_auto (GStrv) lines = g_strsplit (rows, " ", -1);

  for (int y = 0; lines[y] != NULL; y++)
    for (int x = 0; lines[y][x] != '\0'; x++)
      if (lines[y][x] == '#' || lines[y][x] == '*')
        rg_grid_builder_paint_cell (builder, RG_INK_SET, x, y);

  return rg_grid_builder_end (builder);
}

char *
rg_test_rows (const RgGrid *grid)
{
  GString *text = g_string_new (NULL);
  RgRect box = rg_grid_get_bounds (grid);

  for (int y = box.y; y < rg_rect_bottom (box); y++)
    {
      if (y > box.y)
        g_string_append_c (text, ' ');
      for (int x = box.x; x < rg_rect_right (box); x++)
        g_string_append_c (text, rg_grid_get (grid, x, y) ? '#' : '.');
    }

  return g_string_free (text, FALSE);
}

RgGrid *
rg_test_soup (RgRandom *random, RgRect box, int percent)
{
  g_autoptr (RgGridBuilder) builder = rg_grid_builder_new (NULL);

  for (int y = box.y; y < rg_rect_bottom (box); y++)
    for (int x = box.x; x < rg_rect_right (box); x++)
      if ((int) rg_random_below (random, 100) < percent)
        rg_grid_builder_paint_cell (builder, RG_INK_SET, x, y);

  return rg_grid_builder_end (builder);
}

const RgRule *
rg_test_life (void)
{
  static RgRule *life;

  if (g_once_init_enter (&life))
    g_once_init_leave (&life, rg_rule_parse (RG_LIFE_RULE_TEXT, NULL));

  return life;
}

char *
rg_test_corpus (const char *relative_path)
{
  const char *corpus = g_getenv ("RETROGRID_CORPUS");

  if (corpus == NULL || *corpus == '\0')
    {
      g_test_skip ("RETROGRID_CORPUS is not set");
      return NULL;
    }

  return g_build_filename (corpus, relative_path, NULL);
}
