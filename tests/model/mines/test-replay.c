/* A replay in the Minesweeper session: its playback, playing on from it, and saving. */

#include "model/document/rg-saving.h"
#include "model/mines/rg-commentary.h"
#include "model/rg-test-model.h"

#include <string.h>

/* A safe first click, a flag, and a guess. */
#define UNFINISHED                                                                                 \
  "Player: Ada\nMode: lucky\nWidth: 6\nHeight: 1\nMines: 2\nBoard:\n0*00*0\nEvents:\n"             \
  "5 lc (8 8)\n5 lr (8 8)\n5.1 rc (24 8)\n5.1 rr (24 8)\n5.15 mv (30 8)\n"                         \
  "5.2 lc (40 8)\n5.3 lr (40 8)\n6 mv (50 9)\n"
#define LOST UNFINISHED "65 lc (72 8)\n65 lr (72 8)\n"

static RgTestWindow *
open_replay (const char *text)
{
  RgTestWindow *window = rg_test_window_new ();

  rg_test_open (window, "a.rawvf", text);
  g_assert_true (window->shown == window->mines);
  rg_test_run_until (rg_mines_session_get_state (window->mines) == RG_STATE_REVIEWING);
  return window;
}

static void
assert_comment (RgTestWindow *window, const char *pattern)
{
  g_auto (RgComment) comment = rg_comment_on (window->mines, (RgStanding){ 0 });
  g_autofree char *speech = rg_comment_to_speech (&comment);

  if (!g_pattern_match_simple (pattern, speech))
    g_error ("“%s” is not “%s”", speech, pattern);
}

static int
get_pointer_x (RgReviewer *reviewer)
{
  guint n_points;
  const RgTrackPoint *points = rg_reviewer_get_track (reviewer, &n_points);

  return points[n_points - 1].x;
}

static void
test_playback (void)
{
  g_autoptr (RgTestWindow) window = open_replay (LOST);
  RgReviewer *reviewer = rg_mines_session_get_reviewer (window->mines);
  gint64 start = g_get_monotonic_time ();

  g_assert_cmpuint (rg_reviewer_get_step (reviewer), ==, 0);
  assert_comment (window, "A Mine Went Off at 1:00.00 · Ada*mines can move*3BV 2/4*Clicks 4*");

  /* It never runs ahead of the real time, and keeps the verdict on the guess that it has passed. */
  rg_reviewer_toggle_play (reviewer);
  rg_test_run_until (rg_reviewer_get_step (reviewer) == 3);
  g_assert_cmpint (g_get_monotonic_time () - start, >=, 300 * 1000);
  g_assert_cmpint (get_pointer_x (reviewer), ==, 40);
  assert_comment (window, "* Guess*column 2*mines can move*");

  rg_reviewer_toggle_play (reviewer);
  g_assert_true (rg_reviewer_get_noted_move (reviewer) == rg_reviewer_get_move (reviewer));
  g_assert_cmpint (rg_reviewer_get_time (reviewer), <, 60000);

  rg_reviewer_set_speed (reviewer, 1000);
  rg_reviewer_toggle_play (reviewer);
  rg_test_run_until (!rg_playback_clock_is_playing (rg_reviewer_get_clock (reviewer)));
  g_assert_cmpint (rg_reviewer_get_time (reviewer), ==, 60000);
  g_assert_cmpint (rg_game_get_status (rg_mines_session_get_game (window->mines)), ==,
                   RG_GAME_LOST);

  rg_reviewer_seek (reviewer, 1);
  g_assert_cmpint (rg_reviewer_get_time (reviewer), ==, 100);
  g_assert_cmpint (get_pointer_x (reviewer), ==, 24);
}

static void
test_play_on (void)
{
  g_autoptr (RgTestWindow) window = open_replay (LOST);
  RgGameController *controller = rg_mines_session_get_controller (window->mines);
  RgReviewer *reviewer = rg_mines_session_get_reviewer (window->mines);

  rg_reviewer_seek (reviewer, 3);
  rg_mines_session_resume (window->mines);
  rg_game_controller_play (controller, RG_MOVE_REVEAL, (RgPoint){ 3, 0 });
  rg_game_controller_play (controller, RG_MOVE_REVEAL, (RgPoint){ 5, 0 });
  g_assert_cmpint (rg_game_get_status (rg_mines_session_get_game (window->mines)), ==, RG_GAME_WON);
  g_assert_false (rg_game_controller_is_ranked (controller));

  for (int i = 0; i < 3; i++)
    rg_session_undo (window->shown);
  rg_test_run_until (rg_reviewer_get_replay (reviewer) != NULL);
  g_assert_cmpint (rg_game_get_time (rg_reviewer_get_replay (reviewer)), ==, 60000);
}

/* It is no work of the user's, until they take it up. */
static void
test_unfinished (void)
{
  g_autoptr (RgTestWindow) window = open_replay (UNFINISHED);
  RgDocument *document = rg_session_get_document (window->mines);

  g_assert_false (rg_document_has_unsaved_work (document));
  rg_reviewer_seek (rg_mines_session_get_reviewer (window->mines), 3);
  assert_comment (window, "Unfinished at 0:01.00*");

  rg_mines_session_resume (window->mines);
  g_assert_cmpint (rg_mines_session_get_state (window->mines), ==, RG_STATE_PLAYING);
  g_assert_true (rg_document_has_game_in_progress (document));
}

static void
test_saving (void)
{
  g_autoptr (RgTestWindow) window = open_replay (LOST);
  const char *saved;

  rg_save_document (window->shown, FALSE);
  rg_test_choose (window, "a.retrogrid", NULL);
  saved = rg_test_get_file ("a.retrogrid");
  g_assert_nonnull (strstr (saved, "\npointer 50 9 0 1000\n"));
  g_assert_cmpstr (rg_test_get_file ("a.rawvf"), ==, LOST);

  /* The document now holds the replay, which a restart does not forget. */
  rg_reviewer_seek (rg_mines_session_get_reviewer (window->mines), 2);
  rg_mines_session_resume (window->mines);
  window = rg_test_relaunch (window);
  rg_save_document (window->mines, FALSE);
  rg_test_reply (window, "The File Holds a Replay*", RG_REPLY_SAVE_AS);
  rg_test_choose (window, "a.retrogrid", NULL);
  rg_test_reply (window, "The File Holds a Replay*", RG_REPLY_CANCEL);
  g_assert_cmpstr (rg_test_get_file ("a.retrogrid"), ==, saved);
}

int
main (int argc, char **argv)
{
  rg_test_model_init (&argc, &argv);

  g_test_add_func ("/replay/playback", test_playback);
  g_test_add_func ("/replay/play-on", test_play_on);
  g_test_add_func ("/replay/unfinished", test_unfinished);
  g_test_add_func ("/replay/saving", test_saving);

  return g_test_run ();
}
