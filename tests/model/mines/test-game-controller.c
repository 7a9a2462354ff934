#include "mines/game/rg-figures.h"
#include "model/rg-test-model.h"

static const RgGameRules expert = { 30, 16, 99, RG_FIRST_CLICK_OPENING };

static const RgGame *
get_stored (RgDocument *document)
{
  return rg_item_get_game (rg_document_get_item (document));
}

static void
deal (RgDocument *document, const RgGameRules *rules, guint64 seed)
{
  g_autoptr (RgGame) game = rg_game_new (rules, seed);
  g_autoptr (RgItem) item = rg_item_new_game (game, NULL);
  g_autoptr (RgFile) file = rg_file_new (item, NULL);

  rg_document_replace (document, file, (RgChange){ 0 });
}

static void
start_expert (RgDocument *document, RgGameController *controller)
{
  deal (document, &expert, 7);
  rg_game_controller_play (controller, RG_MOVE_REVEAL, (RgPoint){ 3, 3 });
  g_assert_true (rg_document_has_game_in_progress (document));
}

static RgTestWindow *
open_field (void)
{
  RgTestWindow *window = rg_test_window_new ();

  rg_test_put (window->mines, rg_test_parse ("1 4\n*??*\n"));
  return window;
}

static void
test_moves_are_not_unsaved_work (void)
{
  g_autoptr (RgTestWindow) window = open_field ();
  RgDocument *document = rg_session_get_document (window->mines);
  RgGameController *controller = rg_mines_session_get_controller (window->mines);

  rg_game_controller_prepare (controller);
  g_assert_null (get_stored (document));

  rg_game_controller_play (controller, RG_MOVE_REVEAL, (RgPoint){ 1, 0 });
  rg_game_controller_play (controller, RG_MOVE_REVEAL, (RgPoint){ 2, 0 });
  g_assert_cmpint (rg_game_get_status (get_stored (document)), ==, RG_GAME_WON);
  g_assert_false (rg_document_is_modified (document));
  g_assert_false (rg_game_controller_is_ranked (controller));
}

static void
test_deal_spares_work (void)
{
  g_autoptr (RgTestWindow) window = open_field ();
  RgDocument *document = rg_session_get_document (window->mines);
  g_autofree char *title = NULL;

  rg_test_open (window, "field.txt", "1 4\n*??*\n");
  rg_test_toggle (document, 1, 0, (RgChange){ 0 });
  rg_mines_session_deal (window->mines);
  rg_test_reply (window, "Save Changes?*", RG_REPLY_CANCEL);
  rg_assert_rows (rg_test_cells (document), "##.#");

  rg_mines_session_deal (window->mines);
  rg_test_reply (window, "Save Changes?*", RG_REPLY_SAVE);
  g_assert_cmpstr (rg_test_get_file ("field.txt"), ==, "1 4\n**?*\n");
  g_assert_null (rg_document_get_origin (document)->location);

  /* The title is made when it is shown, so no language's word is stored or compared. */
  title = rg_document_dup_title (document);
  g_assert_cmpstr (title, ==, "Game");
  g_assert_null (rg_document_get_origin (document)->title);

  /* A game that has no file gives way to the next without a question. */
  start_expert (document, rg_mines_session_get_controller (window->mines));
  rg_mines_session_deal (window->mines);
  g_assert_null (window->asking);
  g_assert_null (rg_game_get_mines (get_stored (document)));
}

static void
test_game_in_a_file (void)
{
  g_autoptr (RgTestWindow) window = open_field ();
  RgDocument *document = rg_session_get_document (window->mines);
  RgGameController *controller = rg_mines_session_get_controller (window->mines);
  g_autoptr (GFile) file = g_file_new_for_path ("game.retrogrid");

  rg_game_controller_prepare (controller);
  rg_game_controller_play (controller, RG_MOVE_REVEAL, (RgPoint){ 1, 0 });

  rg_document_mark_saved (document, &(RgOrigin){ file, RG_FORMAT_RETROGRID },
                          rg_history_get_revision (rg_document_get_history (document)));
  rg_game_controller_play (controller, RG_MOVE_REVEAL, (RgPoint){ 2, 0 });
  g_assert_true (rg_document_is_modified (document));
}

static void
test_undo_keeps_help (void)
{
  g_autoptr (RgTestWindow) window = open_field ();
  RgDocument *document = rg_session_get_document (window->mines);
  RgGameController *controller = rg_mines_session_get_controller (window->mines);

  start_expert (document, controller);

  rg_game_controller_play (controller, RG_MOVE_FLAG, (RgPoint){ 29, 15 });
  g_assert_true (rg_game_controller_is_ranked (controller));

  rg_document_move (document, -1);
  g_assert_true (rg_game_had_help (get_stored (document)));
  rg_document_move (document, -1);
  g_assert_true (rg_game_had_help (get_stored (document)));
  rg_document_move (document, 1);
  rg_document_move (document, 1);
  g_assert_cmpuint (rg_game_get_n_moves (get_stored (document)), ==, 2);
  g_assert_false (rg_game_controller_is_ranked (controller));

  /* A new game is clean, and the one that it replaced is not lost. */
  deal (document, &expert, 8);
  g_assert_true (rg_game_controller_is_ranked (controller));
  rg_document_move (document, -1);
  g_assert_cmpuint (rg_game_get_n_moves (get_stored (document)), ==, 2);
  g_assert_true (rg_game_controller_is_paused (controller));
}

static void
test_clock (void)
{
  g_autoptr (RgTestWindow) window = open_field ();
  RgDocument *document = rg_session_get_document (window->mines);
  RgGameController *controller = rg_mines_session_get_controller (window->mines);
  g_autoptr (RgFile) draft = NULL;
  gint64 time;

  start_expert (document, controller);

  /* The document learns the time without a move, and that adds nothing to undo. */
  rg_test_run_until (rg_game_get_time (get_stored (document)) > 0);
  rg_game_controller_play (controller, RG_MOVE_FLAG, (RgPoint){ 29, 15 });
  rg_game_controller_set_paused (controller, TRUE);
  time = rg_game_controller_get_time (controller);
  g_assert_cmpint (rg_game_get_time (get_stored (document)), ==, time);

  rg_game_controller_play (controller, RG_MOVE_FLAG, (RgPoint){ 29, 14 });
  g_assert_cmpuint (rg_game_get_n_moves (get_stored (document)), ==, 2);
  draft = rg_file_ref (rg_document_get_file (document));

  rg_document_move (document, -1);
  g_assert_cmpuint (rg_game_get_n_moves (get_stored (document)), ==, 1);
  g_assert_cmpint (rg_game_controller_get_time (controller), >=, time);

  rg_document_open (document, draft, NULL, FALSE);
  g_assert_true (rg_game_controller_is_paused (controller));
  g_assert_true (rg_game_controller_is_ranked (controller));
  g_assert_cmpint (rg_game_controller_get_time (controller), ==, time);
}

static void
test_no_guess (void)
{
  g_autoptr (RgTestWindow) window = open_field ();
  RgDocument *document = rg_session_get_document (window->mines);
  RgGameController *controller = rg_mines_session_get_controller (window->mines);

  deal (document, &(RgGameRules){ 16, 16, 40, .no_guess = TRUE }, 1);
  rg_game_controller_play (controller, RG_MOVE_REVEAL, (RgPoint){ 3, 3 });
  rg_test_run_until (!rg_job_is_running (rg_game_controller_get_job (controller)));
  g_assert_true (rg_grid_get (rg_game_get_open (get_stored (document)), 3, 3));
  g_assert_null (window->problem);

  /* In two rows, an odd number of mines always leaves a column to guess. */
  deal (document, &(RgGameRules){ 12, 2, 5, .no_guess = TRUE }, 1);
  rg_game_controller_play (controller, RG_MOVE_REVEAL, (RgPoint){ 5, 1 });
  rg_test_run_until (!rg_job_is_running (rg_game_controller_get_job (controller)));
  g_assert_null (rg_game_get_mines (get_stored (document)));
  g_assert_nonnull (window->problem);
}

static gint64
count_question_marks (RgGameController *controller)
{
  return rg_grid_get_population (
      rg_game_get_question_marks (rg_game_controller_get_game (controller)));
}

static void
test_question_marks (void)
{
  g_autoptr (RgTestWindow) window = open_field ();
  RgDocument *document = rg_session_get_document (window->mines);
  RgGameController *controller = rg_mines_session_get_controller (window->mines);

  start_expert (document, controller);
  for (int click = 1; click <= 5; click++)
    {
      rg_game_controller_click (controller, RG_CLICK_RIGHT, (RgPoint){ 29, 15 }, TRUE);
      g_assert_cmpint (rg_game_get_mines_left (get_stored (document)), ==, 99 - (click % 3 == 1));
      g_assert_cmpint (count_question_marks (controller), ==, click % 3 == 2);
    }
  g_assert_true (rg_game_controller_is_ranked (controller));
  rg_document_move (document, -1);
  g_assert_cmpint (count_question_marks (controller), ==, 0);
  g_assert_cmpint (rg_game_get_mines_left (get_stored (document)), ==, 98);

  start_expert (document, controller);
  g_assert_cmpint (count_question_marks (controller), ==, 0);
  for (int click = 1; click <= 2; click++)
    rg_game_controller_click (controller, RG_CLICK_RIGHT, (RgPoint){ 29, 15 }, FALSE);
  g_assert_cmpint (count_question_marks (controller), ==, 0);
}

static void
test_wasted_clicks (void)
{
  g_autoptr (RgTestWindow) window = open_field ();
  RgDocument *document = rg_session_get_document (window->mines);
  RgGameController *controller = rg_mines_session_get_controller (window->mines);
  RgClicks clicks;

  start_expert (document, controller);
  for (RgClick click = RG_CLICK_NONE; click <= RG_CLICK_DOUBLE; click++)
    rg_game_controller_click (controller, click, (RgPoint){ 3, 3 }, FALSE);
  rg_game_controller_click (controller, RG_CLICK_RIGHT, (RgPoint){ 29, 15 }, FALSE);

  clicks = rg_figures_measure (get_stored (document)).clicks;
  g_assert_cmpint (clicks.left, ==, 2);
  g_assert_cmpint (clicks.right, ==, 3);
  g_assert_cmpint (clicks.doubles, ==, 1);
  g_assert_cmpuint (rg_game_get_n_moves (get_stored (document)), ==, 2);
  g_assert_true (rg_game_controller_is_ranked (controller));
}

int
main (int argc, char **argv)
{
  rg_test_model_init (&argc, &argv);
  g_test_add_func ("/game-controller/game-in-a-file", test_game_in_a_file);
  g_test_add_func ("/game-controller/moves-are-not-unsaved-work", test_moves_are_not_unsaved_work);
  g_test_add_func ("/game-controller/deal-spares-work", test_deal_spares_work);
  g_test_add_func ("/game-controller/undo-keeps-help", test_undo_keeps_help);
  g_test_add_func ("/game-controller/clock", test_clock);
  g_test_add_func ("/game-controller/no-guess", test_no_guess);
  g_test_add_func ("/game-controller/question-marks", test_question_marks);
  g_test_add_func ("/game-controller/wasted-clicks", test_wasted_clicks);
  return g_test_run ();
}
