#include "screenshot/rg-test-skins.h"

#include "render/rg-shapes.h"
#include "support/rg-test-position.h"

#define SIDEBAR 120

static const struct
{
  RgColor page;
  RgColor open;
  RgColor covered;
  RgColor ink; /* of poles, and of all numbers unless they have colours */
  double gap;
  double bevel;
  double chequer;
  gboolean has_colors;
  const char *font;
  const char *numerals;
} skins[RG_N_SKINS] = {
  [RG_SKIN_BEVELS] = { 0x8c8478, 0xcdc6b8, 0xcdc6b8, 0x101010, 0.03, 0.11, 0, TRUE, "Monospace" },
  [RG_SKIN_TILES] = { 0xffffff, 0xe2e0ea, 0x8a9bd0, 0x30283c, 0.07, 0, 0, FALSE, "Cantarell" },
  [RG_SKIN_CHEQUER] = { 0x405060, 0xf0e2c0, 0x70c0d8, 0x303030, 0, 0, 0.05, TRUE, "Cantarell" },
  [RG_SKIN_NIGHT] = { 0x101014, 0x282830, 0x484858, 0xe0e0d8, 0.04, 0, 0, FALSE, "Sans" },
  [RG_SKIN_LETTERS] = { 0xffffff, 0xe2e0ea, 0x8a9bd0, 0x30283c, 0.07, 0, 0, FALSE, "Cantarell",
                        " XWNKVUYZ" },
};

static void
fill_triangle (cairo_t *cr, RgColor color, const double points[6])
{
  for (int i = 0; i < 6; i += 2)
    cairo_line_to (cr, points[i], points[i + 1]);
  rg_cairo_set_color (cr, color, 1);
  cairo_fill (cr);
}

static void
fill_square (cairo_t *cr, RgColor color, double inset)
{
  cairo_rectangle (cr, inset, inset, 1 - 2 * inset, 1 - 2 * inset);
  rg_cairo_set_color (cr, color, 1);
  cairo_fill (cr);
}

static void
draw_numeral (cairo_t *cr, RgSkin skin, int number)
{
  char text[] = { (skins[skin].numerals != NULL ? skins[skin].numerals : "012345678")[number], 0 };
  cairo_text_extents_t box;

  cairo_select_font_face (cr, skins[skin].font, CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
  cairo_set_font_size (cr, 0.8);
  cairo_text_extents (cr, text, &box);
  cairo_move_to (cr, 0.5 - box.x_bearing - box.width / 2, 0.5 - box.y_bearing - box.height / 2);
  rg_cairo_set_color (
      cr, skins[skin].has_colors ? rg_palette_get (FALSE, FALSE)->numbers[number] : skins[skin].ink,
      1);
  cairo_show_text (cr, text);
  cairo_new_path (cr);
}

/* From (0, 0) to (1, 1). */
static void
draw_cell (cairo_t *cr, RgSkin skin, int cell, gboolean is_odd)
{
  RgColor face = rg_color_blend (rg_cell_is_number (cell) ? skins[skin].open : skins[skin].covered,
                                 0, is_odd * skins[skin].chequer);
  gboolean is_raised = skins[skin].bevel > 0 && !rg_cell_is_number (cell);

  if (is_raised)
    {
      fill_square (cr, 0xfaf8f0, 0);
      fill_triangle (cr, 0x706858, (double[]){ 1, 0, 1, 1, 0, 1 });
    }

  /* Smoothed edges would let the page through between two cells. */
  cairo_set_antialias (cr, skins[skin].gap > 0 ? CAIRO_ANTIALIAS_DEFAULT : CAIRO_ANTIALIAS_NONE);
  fill_square (cr, face, is_raised ? skins[skin].bevel : skins[skin].gap);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_DEFAULT);

  if (cell == RG_CELL_FLAG)
    {
      cairo_rectangle (cr, 0.3, 0.22, 0.08, 0.58);
      rg_cairo_set_color (cr, skins[skin].ink, 1);
      cairo_fill (cr);
      fill_triangle (cr, skins[skin].has_colors ? 0xd02818 : skins[skin].ink,
                     (double[]){ 0.37, 0.22, 0.76, 0.38, 0.37, 0.55 });
    }
  else if (cell > 0 && rg_cell_is_number (cell))
    {
      draw_numeral (cr, skin, cell);
    }
}

static GdkPixbuf *
to_pixbuf (cairo_surface_t *surface)
{
  int width = cairo_image_surface_get_width (surface);
  int height = cairo_image_surface_get_height (surface);
  GdkPixbuf *picture = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, height);

  cairo_surface_flush (surface);
  for (int y = 0; y < height; y++)
    {
      const guint32 *from = (guint32 *) cairo_image_surface_get_data (surface) + y * width;
      guint8 *to = gdk_pixbuf_get_pixels (picture) + y * gdk_pixbuf_get_rowstride (picture);

      for (int i = 0; i < 3 * width; i++)
        to[i] = from[i / 3] >> (16 - i % 3 * 8);
    }

  return picture;
}

GdkPixbuf *
rg_test_draw_board (const RgPosition *position, RgSkin skin, double pitch)
{
  RgRect frame = rg_position_get_frame (position);
  int right = RG_TEST_BOARD_X + (int) (frame.width * pitch);
  int bottom = RG_TEST_BOARD_Y + (int) (frame.height * pitch);
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, right + SIDEBAR, bottom + RG_TEST_BOARD_X);
  cairo_t *cr = cairo_create (surface);
  GdkPixbuf *picture;

  rg_cairo_set_color (cr, skins[skin].page, 1);
  cairo_paint (cr);
  rg_cairo_set_color (cr, 0xb06030, 1);
  rg_draw_label (cr, "010 : 123", right / 2.0, RG_TEST_BOARD_Y / 3.0, 28);
  for (int y = RG_TEST_BOARD_Y; y < bottom; y += 20)
    rg_draw_label (cr, "1 2 3 4", right + SIDEBAR * 0.65, y, 14);

  cairo_translate (cr, RG_TEST_BOARD_X, RG_TEST_BOARD_Y);
  cairo_scale (cr, pitch, pitch);
  for (int y = 0; y < frame.height; y++)
    for (int x = 0; x < frame.width; x++)
      {
        cairo_save (cr);
        cairo_translate (cr, x, y);
        draw_cell (cr, skin, rg_position_get (position, x, y), (x + y) % 2);
        cairo_restore (cr);
      }

  picture = to_pixbuf (surface);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return picture;
}

RgPosition *
rg_test_play_board (guint64 seed, int width, int height, int n_mines)
{
  RgRandom random = rg_random_seeded (seed, 0);
  RgPosition *position = rg_position_new (width, height, RG_TOTAL_UNKNOWN);
  int n_cells = width * height;
  g_autofree guint8 *mines = g_malloc0 (n_cells);

  for (int n = 0; n < n_mines;)
    {
      int i = (int) rg_random_below (&random, n_cells);

      if (!mines[i] && MAX (i % width, i / width) > 2)
        n += mines[i] = TRUE;
    }

  rg_test_position_click (position, mines, 0);
  for (int n = 0; n < n_cells / 4; n++)
    rg_test_position_click (position, mines, (int) rg_random_below (&random, n_cells * 2 / 3));
  for (int i = 0; i < n_cells; i += 2)
    if (mines[i] && rg_position_touches_number (position, i))
      rg_position_edit_cells (position)[i] = RG_CELL_FLAG;

  return position;
}

void
rg_test_blot (GdkPixbuf *picture, RgRect box, guint32 color)
{
  g_autoptr (GdkPixbuf) part =
      gdk_pixbuf_new_subpixbuf (picture, box.x, box.y, box.width, box.height);

  gdk_pixbuf_fill (part, color);
}

GBytes *
rg_test_encode (GdkPixbuf *picture, const char *type)
{
  char *data = NULL;
  gsize length = 0;

  g_assert_true (gdk_pixbuf_save_to_buffer (picture, &data, &length, type, NULL, NULL));
  return g_bytes_new_take (data, length);
}
