#include "grid/rg-grid-ops.h"
#include "render/rg-density.h"
#include "render/rg-pattern-painter.h"
#include "support/rg-test.h"

static RgColor
get_pixel (cairo_surface_t *surface, int x, int y)
{
  const guint8 *row =
      cairo_image_surface_get_data (surface) + y * cairo_image_surface_get_stride (surface);

  return ((const guint32 *) row)[x] & 0xffffff;
}

static cairo_surface_t *
paint (const RgViewport *viewport, const RgPatternScene *scene)
{
  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_RGB24, viewport->width * viewport->scale, viewport->height * viewport->scale);
  cairo_t *cr;

  cairo_surface_set_device_scale (surface, viewport->scale, viewport->scale);
  cr = cairo_create (surface);
  rg_cairo_set_color (cr, scene->palette->background, 1);
  cairo_paint (cr);
  rg_paint_pattern (cr, viewport, rg_viewport_get_visible (viewport), scene);
  cairo_destroy (cr);
  cairo_surface_flush (surface);

  return surface;
}

static void
test_count_blocks (void)
{
  RgRandom random = rg_random_seeded (1, 0);
  g_autoptr (RgGrid) soup = rg_test_soup (&random, (RgRect){ -150, -140, 300, 290 }, 70);

  for (int level = 0; level <= 8; level++)
    for (int y = -2; y < 2; y++)
      {
        guint32 counts[7];

        rg_density_count_blocks (soup, level, -3, y, G_N_ELEMENTS (counts), counts);
        for (int i = 0; i < (int) G_N_ELEMENTS (counts); i++)
          {
            int side = 1 << level;
            g_autoptr (RgGrid) block =
                rg_grid_crop (soup, (RgRect){ (i - 3) * side, y * side, side, side });

            g_assert_cmpint (counts[i], ==, rg_grid_get_population (block));
          }
      }
}

/* What is painted at a pixel is the cell that a click there would change. */
static void
test_cells_match_clicks (void)
{
  RgRandom random = rg_random_seeded (2, 0);
  g_autoptr (RgGrid) soup = rg_test_soup (&random, (RgRect){ -40, -40, 80, 80 }, 50);
  RgPatternScene scene = { rg_palette_get (FALSE, FALSE), soup };
  const double zooms[] = { 1, 2, 3, 4, 7, 20 };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (zooms); i++)
    {
      RgViewport viewport = { -7.3, -3.6, zooms[i / 2], 90, 70, 1 + (int) i % 2 };
      RgRect cells = rg_rect_grow (rg_viewport_get_visible (&viewport), -1);
      cairo_surface_t *surface = paint (&viewport, &scene);

      for (int y = cells.y; y < rg_rect_bottom (cells); y++)
        for (int x = cells.x; x < rg_rect_right (cells); x++)
          {
            RgColor color = get_pixel (
                surface, (int) (rg_viewport_get_pixel_x (&viewport, x + 0.5) * viewport.scale),
                (int) (rg_viewport_get_pixel_y (&viewport, y + 0.5) * viewport.scale));

            g_assert_cmpint (color == scene.palette->live, ==, rg_grid_get (soup, x, y));
          }

      cairo_surface_destroy (surface);
    }
}

/* Across the middle of a row, a sharp picture has no blend of two colours, and equal cells. */
static void
test_sharp_at_any_scale (void)
{
  g_autoptr (RgGrid) empty = rg_grid_new_empty ();
  g_autoptr (RgGrid) block = rg_grid_paint_rect (empty, RG_INK_SET, (RgRect){ -90, -90, 180, 180 });
  RgPatternScene scene = { rg_palette_get (FALSE, FALSE), block };

  for (int percent = 100; percent <= 200; percent += 25)
    for (int zoom = 7; zoom < 50; zoom += 6)
      {
        RgViewport viewport = { -7.3, -3.6, zoom, 200, 100, 1 };
        cairo_surface_t *surface;
        int y, period, n_gaps = 0;

        rg_viewport_resize (&viewport, 200, 100, percent / 100.0);
        surface = paint (&viewport, &scene);
        y = rg_viewport_get_cell (&viewport, 0, 50).y;
        y = (int) (rg_viewport_get_pixel_y (&viewport, y + 0.5) * viewport.scale);
        period = (int) (viewport.zoom * viewport.scale + 0.5);

        for (int x = period; x < 2 * percent; x++)
          {
            RgColor color = get_pixel (surface, x, y);

            n_gaps += color == scene.palette->background;
            g_assert_true (color == scene.palette->live || color == scene.palette->background);
            g_assert_cmphex (color, ==, get_pixel (surface, x - period, y));
          }

        g_assert_cmpint (n_gaps, >, 0);
        cairo_surface_destroy (surface);
      }
}

static void
test_small_dead_cells_are_faint (void)
{
  g_autoptr (RgGrid) empty = rg_grid_new_empty ();
  RgPatternScene scene = { rg_palette_get (FALSE, TRUE), empty };
  cairo_surface_t *surface = paint (&(RgViewport){ 0, 0, 12, 24, 24, 1 }, &scene);

  for (int x = 0; x < 24; x++)
    g_assert_cmphex (get_pixel (surface, x, 6), >, 0xe00000);

  g_assert_cmphex (get_pixel (surface, 6, 6), !=, scene.palette->background);
  cairo_surface_destroy (surface);
}

static void
test_lone_cells_show (void)
{
  const RgPoint cells[] = { { -30000, 5 }, { 123, 9000 }, { 35535, -7000 } };
  g_autoptr (RgGridBuilder) builder = rg_grid_builder_new (NULL);
  g_autoptr (RgGrid) grid = NULL;
  const RgPalette *palette = rg_palette_get (TRUE, FALSE);

  for (gsize i = 0; i < G_N_ELEMENTS (cells); i++)
    rg_grid_builder_paint_cell (builder, RG_INK_SET, cells[i].x, cells[i].y);
  grid = rg_grid_builder_end (builder);

  for (int width = 340; width < 1500; width += 97)
    {
      RgViewport viewport = { .width = width, .height = 400, .scale = 1 };
      cairo_surface_t *surface;

      rg_viewport_fit (&viewport, rg_grid_get_bounds (grid), RG_ZOOM_MAX);
      surface = paint (&viewport, &(RgPatternScene){ palette, grid });
      for (gsize i = 0; i < G_N_ELEMENTS (cells); i++)
        g_assert_cmphex (get_pixel (surface, (int) rg_viewport_get_pixel_x (&viewport, cells[i].x),
                                    (int) rg_viewport_get_pixel_y (&viewport, cells[i].y)),
                         ==, palette->live);

      cairo_surface_destroy (surface);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/painters/count-blocks", test_count_blocks);
  g_test_add_func ("/painters/cells-match-clicks", test_cells_match_clicks);
  g_test_add_func ("/painters/sharp-at-any-scale", test_sharp_at_any_scale);
  g_test_add_func ("/painters/small-dead-cells-are-faint", test_small_dead_cells_are_faint);
  g_test_add_func ("/painters/lone-cells-show", test_lone_cells_show);
  return g_test_run ();
}
