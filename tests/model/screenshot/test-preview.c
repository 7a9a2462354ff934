#include "model/rg-loading.h"
#include "model/rg-test-model.h"
#include "model/screenshot/rg-preview.h"
#include "screenshot/rg-test-skins.h"

#define PITCH 26

typedef struct
{
  RgTestWindow *window;
  RgPosition *truth;
  RgPreview *preview;
  gboolean has_changed;
} Fixture;

static void
on_changed (Fixture *self)
{
  self->has_changed = TRUE;
}

static void
on_preview (Fixture *self, RgPreview *preview)
{
  g_set_object (&self->preview, preview);
  g_signal_connect_swapped (preview, "changed", G_CALLBACK (on_changed), self);
}

static void
set_up (Fixture *self, gconstpointer data)
{
  self->window = rg_test_window_new ();
  self->truth = rg_test_play_board (3, 9, 9, 10);
  g_signal_connect_swapped (self->window->mines, "preview", G_CALLBACK (on_preview), self);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  g_clear_object (&self->preview);
  rg_position_unref (self->truth);
  rg_test_window_free (self->window);
}

static void
drop (Fixture *self, gpointer session, RgSkin skin, double pitch)
{
  g_autoptr (GdkPixbuf) picture = rg_test_draw_board (self->truth, skin, pitch);
  g_autoptr (GBytes) bytes = rg_test_encode (picture, "png");

  rg_load_bytes (session, bytes);
  rg_test_settle_window (self->window);
}

static const RgScreenshot *
await_reading (Fixture *self)
{
  self->has_changed = FALSE;
  rg_test_run_until (self->has_changed);
  return rg_preview_get_reading (self->preview);
}

static const RgPosition *
accept (Fixture *self)
{
  self->window->shown = NULL;
  rg_preview_accept (self->preview);
  rg_test_run_until (self->window->shown == self->window->mines);
  rg_test_settle_window (self->window);

  g_assert_cmpint (rg_mines_session_get_mode (self->window->mines), ==, RG_MODE_ANALYZE);
  return rg_item_get_position (rg_mines_session_get_item (self->window->mines));
}

static void
test_sure (Fixture *self, gconstpointer data)
{
  const RgPosition *position;

  drop (self, self->window->mines, RG_SKIN_BEVELS, 1);
  g_assert_null (self->preview);
  g_assert_true (g_pattern_match_simple ("*No minesweeper board*", self->window->problem));

  drop (self, self->window->automaton, RG_SKIN_BEVELS, PITCH);
  g_assert_true (rg_preview_proposes_total (self->preview));

  position = accept (self);
  g_assert_cmpmem (rg_position_get_cells (position), 81, rg_position_get_cells (self->truth), 81);
  g_assert_cmpint (rg_position_get_total (position), ==, 10);
}

/* A change that is still being read is not lost, and neither is its warning. */
static void
test_own_total (Fixture *self, gconstpointer data)
{
  drop (self, self->window->mines, RG_SKIN_NIGHT, PITCH);
  rg_preview_set_total (self->preview, 1);

  g_assert_cmpint (rg_position_get_total (accept (self)), ==, 1);
  g_assert_true (g_str_has_prefix (self->window->problem, "No layout"));
}

static void
test_corrections (Fixture *self, gconstpointer data)
{
  const RgScreenshot *reading = NULL;
  gboolean is_told[RG_CELL_MINE + 1] = { FALSE };
  RgPoint cell = { 0 };
  int old;

  /* Each kind of cell needs to be named only once. */
  drop (self, self->window->mines, RG_SKIN_LETTERS, PITCH);
  while (rg_preview_find_doubt (self->preview, &cell))
    {
      int value = rg_position_get (self->truth, cell.x, cell.y);

      g_assert_false (is_told[value]);
      is_told[value] = TRUE;
      rg_preview_correct (self->preview, cell, value, TRUE);
      reading = await_reading (self);
    }
  g_assert_true (is_told[1] && is_told[2]);
  g_assert_true (rg_position_equal (reading->position, self->truth));

  old = rg_position_get (self->truth, 8, 8);
  rg_preview_correct (self->preview, (RgPoint){ 8, 8 }, RG_CELL_MINE, FALSE);
  rg_position_set (self->truth, 8, 8, RG_CELL_MINE);
  g_assert_true (rg_position_equal (await_reading (self)->position, self->truth));

  rg_preview_undo (self->preview);
  rg_position_set (self->truth, 8, 8, old);
  g_assert_true (rg_position_equal (await_reading (self)->position, self->truth));
}

/* Only the opening holds the preview while a question waits. */
static void
accept_and_let_go (Fixture *self)
{
  g_signal_handlers_disconnect_by_data (self->preview, self);
  rg_preview_accept (self->preview);
  g_clear_object (&self->preview);
}

static void
test_cancelled (Fixture *self, gconstpointer data)
{
  rg_test_put (self->window->mines, rg_test_fields (1));
  rg_test_toggle (rg_session_get_document (self->window->mines), 0, 0, (RgChange){ 0 });
  drop (self, self->window->mines, RG_SKIN_TILES, PITCH);
  rg_preview_correct (self->preview, (RgPoint){ 8, 8 }, RG_CELL_MINE, FALSE);
  rg_position_set (self->truth, 8, 8, RG_CELL_MINE);
  await_reading (self);

  accept_and_let_go (self);
  rg_test_reply (self->window, "Save Changes?*", RG_REPLY_CANCEL);
  g_assert_nonnull (self->preview);

  accept_and_let_go (self);
  rg_test_reply (self->window, "Save Changes?*", RG_REPLY_SAVE);
  g_assert_null (self->preview);
  rg_test_reply (self->window, "*", RG_REPLY_CANCEL);
  g_assert_true (rg_position_equal (rg_preview_get_reading (self->preview)->position, self->truth));

  /* It takes further changes, without opening them unasked. */
  rg_preview_reset_grid (self->preview);
  await_reading (self);
  g_assert_null (self->window->asking);

  accept_and_let_go (self);
  rg_test_reply (self->window, "Save Changes?*", RG_REPLY_DISCARD);
  g_assert_null (self->preview);
  g_assert_cmpint (
      rg_position_get (rg_item_get_position (rg_mines_session_get_item (self->window->mines)), 8,
                       8),
      ==, RG_CELL_MINE);
}

static void
test_grid (Fixture *self, gconstpointer data)
{
  const int left = RG_TEST_BOARD_X;
  const RgScreenshot *reading;

  drop (self, self->window->mines, RG_SKIN_TILES, PITCH);
  rg_preview_set_ruler (self->preview, RG_AXIS_X, left + PITCH + 3, left + 7 * PITCH - 3, 0);
  reading = await_reading (self);
  g_assert_cmpint (rg_position_get_width (reading->position), ==, 6);
  g_assert_cmpfloat_with_epsilon (reading->lattice.rulers[RG_AXIS_X].lines[0], left + PITCH, 1);
  g_assert_true (reading->is_cut);
  g_assert_cmpint (rg_preview_get_total (self->preview), ==, RG_TOTAL_UNKNOWN);

  /* Any grid at all can be read. */
  for (int n_cells = 1; n_cells < 1000; n_cells *= 20)
    {
      rg_preview_set_ruler (self->preview, RG_AXIS_X, 1e6, -1e6, n_cells);
      rg_preview_set_ruler (self->preview, RG_AXIS_Y, -1e6, 1e6, n_cells);
      g_assert_cmpint (rg_position_get_width (await_reading (self)->position), ==, 1);
    }

  rg_preview_reset_grid (self->preview);
  g_assert_true (rg_position_equal (await_reading (self)->position, self->truth));
}

int
main (int argc, char **argv)
{
  rg_test_model_init (&argc, &argv);

  g_test_add ("/preview/sure", Fixture, NULL, set_up, test_sure, tear_down);
  g_test_add ("/preview/own-total", Fixture, NULL, set_up, test_own_total, tear_down);
  g_test_add ("/preview/corrections", Fixture, NULL, set_up, test_corrections, tear_down);
  g_test_add ("/preview/cancelled", Fixture, NULL, set_up, test_cancelled, tear_down);
  g_test_add ("/preview/grid", Fixture, NULL, set_up, test_grid, tear_down);

  return g_test_run ();
}
