#include "base/rg-error.h"
#include "model/document/rg-edit-buffer.h"
#include "support/rg-test.h"

static void
edit (RgEditBuffer *buffer, RgEdit what)
{
  g_autoptr (GError) error = NULL;

  rg_edit_buffer_edit (buffer, &what, &error);
  g_assert_no_error (error);
}

static void
test_selection (void)
{
  g_auto (RgEditBuffer) buffer = { rg_test_grid ("##..# #...#"), .selection = { 0, 0, 2, 2 } };

  edit (&buffer, (RgEdit){ RG_EDIT_TURN, RG_TURN_RIGHT });
  rg_assert_rows (buffer.cells, "##..# .#..#");
  edit (&buffer, (RgEdit){ RG_EDIT_TURN, RG_TURN_MIRROR_Y });
  rg_assert_rows (buffer.cells, ".#..# ##..#");
  edit (&buffer, (RgEdit){ RG_EDIT_INVERT });
  rg_assert_rows (buffer.cells, "#...# ....#");
  edit (&buffer, (RgEdit){ RG_EDIT_RANDOM, .density = 0.75 });
  g_assert_cmpint (rg_grid_get_population (buffer.cells), ==, 5);
  edit (&buffer, (RgEdit){ RG_EDIT_CLEAR });
  rg_assert_rows (buffer.cells, "# #");

  buffer.selection = (RgRect){ 3, 1, 5, 5 };
  edit (&buffer, (RgEdit){ RG_EDIT_CROP });
  g_assert_true (rg_rect_equal (rg_grid_get_bounds (buffer.cells), (RgRect){ 4, 1, 1, 1 }));
}

static void
test_four_turns_come_back (void)
{
  g_autoptr (RgGrid) original = rg_test_grid ("####. #...#");
  g_auto (RgEditBuffer) buffer = { rg_grid_ref (original) };

  for (int i = 0; i < 4; i++)
    {
      edit (&buffer, (RgEdit){ RG_EDIT_TURN, RG_TURN_LEFT });
      g_assert_cmpint (rg_grid_equal (buffer.cells, original), ==, i == 3);
      g_assert_true (rg_rect_is_empty (buffer.selection));
    }
}

static void
test_piece (void)
{
  g_auto (RgEditBuffer) buffer = { rg_test_grid ("#...#"), .selection = { 0, 0, 2, 1 } };

  edit (&buffer, (RgEdit){ RG_EDIT_FLOAT });
  rg_assert_rows (buffer.cells, "#");

  edit (&buffer, (RgEdit){ RG_EDIT_TURN, RG_TURN_MIRROR_X });
  buffer.selection.x = 4;
  edit (&buffer, (RgEdit){ RG_EDIT_ANCHOR });
  rg_assert_rows (buffer.cells, "##");
  g_assert_null (buffer.piece);
}

static void
test_frame (void)
{
  g_auto (RgEditBuffer) buffer = { rg_test_grid ("*.. ..."), { 0, 0, 3, 2 } };

  edit (&buffer, (RgEdit){ RG_EDIT_TURN, RG_TURN_RIGHT });
  g_assert_true (rg_rect_equal (buffer.frame, (RgRect){ 0, 0, 2, 3 }));
  g_assert_true (rg_grid_get (buffer.cells, 1, 0));

  g_assert_true (rg_edit_buffer_draw_line (&buffer, RG_INK_SET, (RgPoint){ -5, 2 },
                                           (RgPoint){ 9, 2 }, (RgRect){ 0 }, NULL));
  rg_assert_rows (buffer.cells, ".# .. ##");

  /* A turned selection that no longer fits stays afloat, and loses nothing. */
  buffer.selection = (RgRect){ 0, 2, 2, 1 };
  edit (&buffer, (RgEdit){ RG_EDIT_TURN, RG_TURN_LEFT });
  rg_assert_rows (buffer.piece, "# #");
  buffer.selection.y--;

  edit (&buffer, (RgEdit){ RG_EDIT_RESIZE, .frame = { 0, 0, 4, 2 } });
  rg_assert_rows (buffer.cells, ".# #.");

  buffer.selection = (RgRect){ 1, 0, 2, 2 };
  edit (&buffer, (RgEdit){ RG_EDIT_CROP });
  g_assert_true (rg_rect_equal (buffer.frame, (RgRect){ 0, 0, 2, 2 }));
  g_assert_true (rg_rect_equal (rg_grid_get_bounds (buffer.cells), (RgRect){ 0, 0, 1, 1 }));
}

static void
test_limits (void)
{
  g_auto (RgEditBuffer) buffer = { rg_test_grid ("#"), .selection = { 0, 0, 60000, 60000 } };
  g_autoptr (GError) error = NULL;
  RgPoint far = { RG_MAX_SIDE, 0 };

  g_assert_false (rg_edit_buffer_edit (&buffer, &(RgEdit){ RG_EDIT_INVERT }, &error));
  g_assert_error (error, RG_ERROR, RG_ERROR_TOO_LARGE);
  g_assert_false (rg_edit_buffer_draw_line (&buffer, RG_INK_SET, far, far, (RgRect){ 0 }, NULL));

  buffer.piece = rg_test_grid ("#");
  g_assert_false (rg_edit_buffer_edit (&buffer, &(RgEdit){ RG_EDIT_INVERT }, NULL));
  buffer.selection = (RgRect){ far.x, far.y, 1, 1 };
  g_assert_false (rg_edit_buffer_edit (&buffer, &(RgEdit){ RG_EDIT_ANCHOR }, NULL));
  rg_assert_rows (buffer.cells, "#");
  rg_assert_rows (buffer.piece, "#");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/edit-buffer/selection", test_selection);
  g_test_add_func ("/edit-buffer/four-turns-come-back", test_four_turns_come_back);
  g_test_add_func ("/edit-buffer/piece", test_piece);
  g_test_add_func ("/edit-buffer/frame", test_frame);
  g_test_add_func ("/edit-buffer/limits", test_limits);
  return g_test_run ();
}
