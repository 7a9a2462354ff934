/* The preview of a board from a picture. */

#include "screenshot/rg-test-skins.h"
#include "support/rg-test-position.h"
#include "ui/rg-test-window.h"

#define PITCH 30
#define ROWS                                                                                       \
  "001HH1000 001HH1000 011HH2110 01FHHHH21 0111HHHHH 0001HHHHH 0001HHHHH 0112HHH1H 01HHHHHH1"

/* One flag is under a blot. */
static void
paste_board (const RgPosition *position)
{
  g_autoptr (GdkPixbuf) picture = rg_test_draw_board (position, RG_SKIN_TILES, PITCH);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GdkContentProvider) provider = NULL;

  rg_test_blot (picture,
                (RgRect){ RG_TEST_BOARD_X + 2 * PITCH, RG_TEST_BOARD_Y + 3 * PITCH, PITCH, PITCH },
                0x000000ff);
  bytes = rg_test_encode (picture, "png");
  provider = gdk_content_provider_new_for_bytes ("image/png", bytes);
  gdk_clipboard_set_content (gdk_display_get_clipboard (gdk_display_get_default ()), provider);
  rg_test_keys ("<Control>v");
  rg_wait_for_text ("1 cell is in doubt");
}

static void
point_at_pixel (int x, int y)
{
  RgCanvas *canvas = rg_test_find_type (NULL, RG_TYPE_CANVAS);

  rg_test_point (canvas, rg_viewport_get_pixel_x (rg_canvas_get_viewport (canvas), x),
                 rg_viewport_get_pixel_y (rg_canvas_get_viewport (canvas), y));
}

static void
test_preview (void)
{
  g_autoptr (RgPosition) position = rg_test_position (ROWS, 10);

  paste_board (position);
  g_assert_nonnull (rg_test_find ("Analyze Anyway"));
  rg_test_keys ("f");
  rg_wait_for_text ("No cell is in doubt*");

  rg_test_click ("Grid");
  point_at_pixel (RG_TEST_BOARD_X + 9 * PITCH, RG_TEST_BOARD_Y + 4 * PITCH);
  rg_test_hold_button (GDK_BUTTON_PRIMARY, TRUE);
  point_at_pixel (RG_TEST_BOARD_X + 7 * PITCH, RG_TEST_BOARD_Y + 4 * PITCH);
  rg_test_hold_button (GDK_BUTTON_PRIMARY, FALSE);
  rg_wait_for_text ("7 × 9*");
  rg_test_click ("Reset");
  rg_wait_for_text ("9 × 9, 10 mines");

  rg_test_click ("Analyze");
  rg_wait_until (rg_item_get_position (rg_test_get_item ()) != NULL);
  g_assert_true (rg_position_equal (rg_item_get_position (rg_test_get_item ()), position));
}

int
main (int argc, char **argv)
{
  rg_test_ui_init (&argc, &argv, FALSE);
  rg_test_ui_add ("/screenshot/preview", test_preview);
  return rg_test_ui_run ();
}
