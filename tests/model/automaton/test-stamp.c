#include "base/rg-error.h"
#include "image/rg-rasterize.h"
#include "model/automaton/rg-stamp.h"
#include "model/rg-loading.h"
#include "model/rg-test-model.h"

#include <pango/pangocairo.h>

#define WHITE 0xffffffffU
#define BLACK 0x000000ffU
#define NOTHING 0x00000000U
#define SHAPE "#.# ### ..#"

static void
fill (GdkPixbuf *picture, RgRect box, guint32 color)
{
  g_autoptr (GdkPixbuf) part =
      gdk_pixbuf_new_subpixbuf (picture, box.x, box.y, box.width, box.height);

  gdk_pixbuf_fill (part, color);
}

/* SHAPE, at 50 pixels a cell. */
static GdkPixbuf *
draw_shape (guint32 ink, guint32 paper)
{
  g_autoptr (RgGrid) shape = rg_test_grid (SHAPE);
  GdkPixbuf *picture = gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, 150, 150);

  for (int y = 0; y < 3; y++)
    for (int x = 0; x < 3; x++)
      fill (picture, (RgRect){ 50 * x, 50 * y, 50, 50 }, rg_grid_get (shape, x, y) ? ink : paper);

  return picture;
}

static void
test_shades (void)
{
  static const struct
  {
    guint32 ink, paper;
    RgShading shading;
    const char *rows;
  } cases[] = {
    { BLACK, WHITE, { RG_THRESHOLD_AUTO }, SHAPE },
    { BLACK, WHITE, { RG_THRESHOLD_AUTO, .dither = TRUE }, SHAPE },
    { WHITE, BLACK, { RG_THRESHOLD_AUTO, .invert = TRUE }, SHAPE },
    { BLACK, NOTHING, { RG_THRESHOLD_AUTO }, SHAPE },
    { WHITE, NOTHING, { RG_THRESHOLD_AUTO }, SHAPE },
    { 0xffe000ffU, WHITE, { RG_THRESHOLD_AUTO }, SHAPE },
    { BLACK, 0x505050ffU, { RG_THRESHOLD_AUTO }, SHAPE },
    { BLACK, 0x505050ffU, { 50 }, "### ### ###" },
    { BLACK, BLACK, { RG_THRESHOLD_AUTO }, "### ### ###" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      RgShading shading = cases[i].shading;
      g_autoptr (GdkPixbuf) picture = draw_shape (cases[i].ink, cases[i].paper);
      g_autoptr (GdkPixbuf) pixels = rg_rasterize_scale (picture, 3, NULL);
      g_autoptr (RgGrid) cells = rg_rasterize_pixels (pixels, &shading, NULL, NULL);

      rg_assert_rows (cells, cases[i].rows);
    }
}

static void
test_dither (void)
{
  g_autoptr (GdkPixbuf) quarter = draw_shape (0xbfbfbfffU, 0xbfbfbfffU);
  g_autoptr (RgGrid) cells =
      rg_rasterize_pixels (quarter, &(RgShading){ .dither = TRUE }, NULL, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpfloat_with_epsilon (rg_grid_get_population (cells) / (150.0 * 150), 0.25, 0.01);

  g_assert_null (rg_rasterize_scale (quarter, 9000, &error));
  g_assert_error (error, RG_ERROR, RG_ERROR_TOO_LARGE);
}

static void
assert_text_refused (const char *text, const char *font, const char *message)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (rg_rasterize_text (text, font, 0, &error));
  g_assert_nonnull (strstr (error->message, message));
}

static void
test_text (void)
{
  g_autoptr (RgGrid) small = rg_rasterize_text ("L", "Cantarell", 20, NULL);
  g_autoptr (RgGrid) large = rg_rasterize_text ("L", "cantarell 40", 0, NULL);
  g_autoptr (RgGrid) bold = rg_rasterize_text ("L", "Cantarell Bold 9", 40, NULL);
  g_autoptr (RgGrid) markup = rg_rasterize_text ("<b>L</b>", "Cantarell", 20, NULL);
  g_autofree char *wide = g_strnfill (RG_TEXT_MAX_LENGTH, 'W');
  g_autofree char *too_long = g_strnfill (RG_TEXT_MAX_LENGTH + 1, 'i');
  RgRect box = rg_grid_get_bounds (small);

  g_assert_true (rg_grid_get (small, 0, 0) && rg_grid_get (small, box.width - 1, box.height - 1));
  g_assert_false (rg_grid_get (small, box.width - 1, 0));
  g_assert_cmpfloat_with_epsilon (rg_grid_get_bounds (large).height, 2 * box.height, 2.5);
  g_assert_cmpint (rg_grid_get_population (bold), >, rg_grid_get_population (large));
  g_assert_cmpint (rg_grid_get_bounds (markup).width, >, 4 * box.width);

  assert_text_refused ("L", "No Such Family", "No font");
  assert_text_refused ("L", "Cantarell 999", "size");
  assert_text_refused ("\U0003fffd", "Cantarell", "no font");
  assert_text_refused (wide, "Cantarell 256", "too large");
  assert_text_refused (too_long, "Cantarell", "too long");
}

static void
test_chinese (void)
{
  g_autoptr (RgGrid) three = NULL;
  int n_strokes = 0, middle;

  if (pango_font_map_get_family (pango_cairo_font_map_get_default (), "Noto Sans CJK SC") == NULL)
    {
      g_test_skip ("fonts-noto-cjk is not installed");
      return;
    }

  three = rg_rasterize_text ("三", "Cantarell", 16, NULL);
  middle = rg_grid_get_bounds (three).width / 2;
  for (int y = 0; y < 16; y++)
    n_strokes += rg_grid_get (three, middle, y) && !rg_grid_get (three, middle, y - 1);

  g_assert_cmpint (n_strokes, ==, 3);
}

static gboolean
previews (RgStamp *stamp, int width)
{
  const RgGrid *cells = rg_stamp_get_preview (stamp);

  return cells != NULL && rg_grid_get_bounds (cells).width == width;
}

static void
take_picture (RgStamp *stamp, GdkPixbuf *picture)
{
  g_object_set (stamp, "picture", picture, NULL);
}

static void
test_open_and_apply (void)
{
  g_autoptr (RgTestWindow) window = rg_test_window_new ();
  g_autoptr (RgStamp) stamp = g_object_new (RG_TYPE_STAMP, NULL);
  g_autoptr (GdkPixbuf) picture = draw_shape (BLACK, WHITE);
  g_autoptr (GFile) location = rg_test_location ("shape.png");
  RgDocument *document = rg_session_get_document (window->automaton);
  RgEditor *editor = rg_session_get_editor (window->automaton);

  rg_test_put (window->automaton, rg_test_pattern_file ("##", "B36/S23:T20,20"));
  g_assert_true (gdk_pixbuf_save (picture, g_file_peek_path (location), "png", NULL, NULL));
  g_signal_connect_swapped (window->automaton, "picture-opened", G_CALLBACK (take_picture), stamp);
  rg_load_files (window->automaton, &location, 1);
  rg_test_settle_window (window);
  g_assert_cmpstr (window->problem, ==, NULL);
  rg_test_run_until (previews (stamp, 48));

  /* It does not wait for the preview. */
  g_object_set (stamp, "width", 9, "width", 3, NULL);
  rg_stamp_apply (stamp, window->automaton, FALSE);
  rg_test_settle_window (window);
  rg_assert_rows (rg_editor_get_buffer (editor)->piece, SHAPE);
  rg_test_run_until (previews (stamp, 3));

  rg_editor_escape (editor);
  rg_stamp_apply (stamp, window->automaton, TRUE);
  rg_test_settle_window (window);
  rg_assert_rows (rg_test_cells (document), SHAPE);
  g_assert_cmpint (rg_grid_get_bounds (rg_test_cells (document)).x, ==, -1);
  g_assert_cmpstr (rg_item_get_rule (rg_document_get_item (document)), ==, "B36/S23:T20,20");

  rg_session_undo (window->automaton);
  rg_assert_rows (rg_test_cells (document), "##");

  g_object_set (stamp, "source", "text", "font", "No Such Family", "text", "L", NULL);
  rg_test_run_until (rg_stamp_get_error (stamp) != NULL);
  g_assert_null (rg_stamp_get_preview (stamp));
}

int
main (int argc, char **argv)
{
  rg_test_model_init (&argc, &argv);

  /* GdkPixbuf knows a file by its MIME type, and the test's own folders have no list of those. */
  g_content_type_set_mime_dirs ((const char *[]){ "/usr/share/mime", NULL });

  g_test_add_func ("/stamp/shades", test_shades);
  g_test_add_func ("/stamp/dither", test_dither);
  g_test_add_func ("/stamp/text", test_text);
  g_test_add_func ("/stamp/chinese", test_chinese);
  g_test_add_func ("/stamp/open-and-apply", test_open_and_apply);
  return g_test_run ();
}
