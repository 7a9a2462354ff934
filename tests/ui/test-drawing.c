/* The pencil, the eraser, the keyboard cursor and the view. */

#include "ui/rg-test-window.h"

static void
start_empty (void)
{
  rg_test_keys ("<Control>n");
  rg_wait_for_text ("No live cells*");
}

static void
test_click (void)
{
  guint32 blank;

  start_empty ();
  blank = rg_test_get_cell_pixel (3, 4);

  rg_test_click_cell (3, 4, GDK_BUTTON_PRIMARY);
  rg_test_click_cell (5, 4, GDK_BUTTON_PRIMARY);
  rg_assert_cells ("#.#", 3, 4);
  rg_wait_for_text ("3 × 1, 2 cells*(5, 4)");
  rg_wait_until (rg_test_get_cell_pixel (3, 4) != blank);
  g_assert_true (g_str_has_prefix (gtk_window_get_title (rg_test_get_front ()), "• "));

  rg_test_click_cell (3, 4, GDK_BUTTON_PRIMARY);
  rg_assert_cells ("#", 5, 4);
  rg_test_click ("Undo");
  rg_assert_cells ("#.#", 3, 4);
  rg_wait_until (rg_test_get_cell_pixel (4, 4) == blank);
  rg_test_click ("Redo");
  rg_assert_cells ("#", 5, 4);
  rg_wait_until (rg_test_get_cell_pixel (3, 4) == blank);
}

static void
test_drag (void)
{
  start_empty ();
  rg_test_drag_cells (2, 2, 9, 2);
  rg_assert_cells ("########", 2, 2);

  /* A stroke that starts on a live cell erases, and so does the other button. */
  rg_test_drag_cells (3, 2, 5, 2);
  rg_test_click_cell (7, 2, GDK_BUTTON_SECONDARY);
  rg_test_click_cell (4, 2, GDK_BUTTON_SECONDARY);
  rg_assert_cells ("#...#.##", 2, 2);

  rg_test_click ("Erase");
  rg_test_drag_cells (11, 2, 7, 2);
  rg_assert_cells ("#...#", 2, 2);

  rg_test_keys ("<Control>z <Control>z <Control>z");
  rg_assert_cells ("########", 2, 2);
  rg_test_keys ("<Control>z");
  rg_assert_cells ("", 0, 0);
  g_assert_false (rg_document_is_modified (rg_test_get_document ()));
  rg_test_keys ("<Control><Shift>z");
  rg_assert_cells ("########", 2, 2);
}

static void
test_lines (void)
{
  start_empty ();
  rg_test_hold_key (GDK_KEY_Shift_L, TRUE);

  /* The pointer's detour leaves no trace. */
  rg_test_point_at_cell (2, 2);
  rg_test_hold_button (GDK_BUTTON_PRIMARY, TRUE);
  rg_test_point_at_cell (9, 3);
  rg_test_point_at_cell (4, 4);
  rg_test_hold_button (GDK_BUTTON_PRIMARY, FALSE);
  rg_assert_cells ("#.. .#. ..#", 2, 2);

  rg_test_click_cell (1, 4, GDK_BUTTON_PRIMARY);
  rg_test_hold_key (GDK_KEY_Shift_L, FALSE);
  rg_assert_cells (".#.. ..#. ####", 1, 2);

  rg_test_keys ("<Control>z");
  rg_assert_cells ("#.. .#. ..#", 2, 2);
  rg_test_keys ("<Control>z");
  rg_assert_cells ("", 0, 0);
}

static void
test_cursor (void)
{
  RgPoint cursor;

  start_empty ();
  rg_test_click_cell (5, 5, GDK_BUTTON_PRIMARY);
  rg_test_keys ("Right space Down Down space Left Up space space");
  rg_assert_cells ("## .. .#", 5, 5);
  rg_wait_for_text ("*(5, 6)");

  rg_test_keys ("Left Left <Shift>space");
  rg_assert_cells ("..## ###. ...#", 3, 5);

  /* The view follows the cursor. */
  rg_test_keys ("Page_Up Page_Up");
  cursor = rg_canvas_get_cursor (rg_test_get_canvas ());
  g_assert_cmpint (cursor.y, <, -24);
  g_assert_true (
      rg_rect_contains (rg_viewport_get_visible (rg_canvas_get_viewport (rg_test_get_canvas ())),
                        cursor.x, cursor.y));
}

static void
test_zoom (void)
{
  const RgViewport *view = rg_canvas_get_viewport (rg_test_get_canvas ());
  double fitted = view->zoom;

  /* The wheel keeps the cell under the pointer in its place. */
  rg_test_point_at_cell (1, 2);
  for (int i = 0; i < 3; i++)
    rg_test_click_button (RG_WHEEL_UP);
  g_assert_cmpfloat (view->zoom, >, fitted);
  rg_wait_for_text ("*(1, 2)");

  for (int i = 0; i < 6; i++)
    rg_test_click_button (RG_WHEEL_DOWN);
  g_assert_cmpfloat (view->zoom, <, fitted);
  rg_wait_for_text ("*(1, 2)");

  rg_test_click ("Zoom to Fit");
  g_assert_cmpfloat (view->zoom, ==, fitted);
  rg_test_keys ("<Control>plus");
  g_assert_cmpfloat (view->zoom, >, fitted);
  rg_test_keys ("<Control>0 <Control>minus");
  g_assert_cmpfloat (view->zoom, <, fitted);

  /* The widest pattern fits. */
  rg_test_load ("wide.rle", "x = 65536, y = 1\no65534bo!");
  g_assert_cmpint (rg_viewport_get_visible (view).width, >=, 65536);
}

static void
assert_pans (guint button)
{
  RgCanvas *canvas = rg_test_get_canvas ();
  const RgViewport *view = rg_canvas_get_viewport (canvas);
  RgViewport before = *view;

  rg_test_point (canvas, 300, 300);
  rg_test_hold_button (button, TRUE);
  rg_test_point (canvas, 200, 340);
  rg_test_hold_button (button, FALSE);

  g_assert_cmpfloat_with_epsilon ((view->x - before.x) * view->zoom, 100, 1);
  g_assert_cmpfloat_with_epsilon ((view->y - before.y) * view->zoom, -40, 1);
  g_assert_false (rg_document_is_modified (rg_test_get_document ()));
}

static void
test_pan (void)
{
  assert_pans (GDK_BUTTON_MIDDLE);
  rg_test_keys ("g");
  assert_pans (GDK_BUTTON_PRIMARY);
}

static void
test_stamp_and_pins (void)
{
  const RgPins *pins;

  rg_test_click ("Text or Picture");
  rg_wait_for_text ("Type a word or two");
  rg_test_type ("L");
  rg_wait_for_text ("* × *, * cells");
  rg_test_keys ("Return");
  rg_wait_for_text ("*cells*Life*");
  rg_test_wait_for_queues ();

  rg_test_keys ("i");
  rg_test_drag_cells (1, 0, 3, 0);
  rg_test_click_cell (2, 0, GDK_BUTTON_PRIMARY);
  rg_test_click ("Pin Cells for a Search");
  rg_test_click ("Starts Dead");
  rg_test_drag_cells (1, 1, 2, 1);
  rg_test_click_cell (1, 1, GDK_BUTTON_SECONDARY);

  pins = rg_item_get_pins (rg_test_get_item ());
  rg_assert_rows (rg_pins_get_cells (pins, RG_PIN_ANY), "#.#");
  rg_assert_rows (rg_pins_get_cells (pins, RG_PIN_DEAD), "#");
  rg_test_point_at_cell (3, 0);
  rg_wait_for_text ("*(3, 0)*Does not matter");
}

int
main (int argc, char **argv)
{
  rg_test_ui_init (&argc, &argv, FALSE);
  rg_test_ui_add ("/drawing/click", test_click);
  rg_test_ui_add ("/drawing/drag", test_drag);
  rg_test_ui_add ("/drawing/lines", test_lines);
  rg_test_ui_add ("/drawing/cursor", test_cursor);
  rg_test_ui_add ("/drawing/zoom", test_zoom);
  rg_test_ui_add ("/drawing/pan", test_pan);
  rg_test_ui_add ("/drawing/stamp-and-pins", test_stamp_and_pins);
  return rg_test_ui_run ();
}
