/* The session, and through it the analyst, the autopilot and the reviewer. */

#include "model/mines/rg-commentary.h"
#include "model/mines/rg-mines-text.h"
#include "model/mines/rg-position-edits.h"
#include "model/rg-test-model.h"

typedef struct
{
  RgDocument *document;
  RgMinesSession *session;
  RgGameController *controller;
  RgAnalyst *analyst;
  RgTestWindow *window;
} Fixture;

static void
set_up (Fixture *f, gconstpointer data)
{
  f->window = rg_test_window_new ();
  f->session = f->window->mines;
  f->document = rg_session_get_document (f->session);
  f->controller = rg_mines_session_get_controller (f->session);
  f->analyst = rg_mines_session_get_analyst (f->session);
  rg_autopilot_set_speed (rg_mines_session_get_autopilot (f->session), 1000);
  rg_test_put (f->session, rg_test_parse ("2 4\n*??*\n????\n"));
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  rg_test_window_free (f->window);
}

static void
open_text (Fixture *f, const char *text)
{
  rg_test_put (f->session, rg_test_parse (text));
}

static void
deal (Fixture *f, const RgGameRules *rules, guint64 seed)
{
  g_autoptr (RgGame) game = rg_game_new (rules, seed);
  g_autoptr (RgItem) item = rg_item_new_game (game, NULL);

  rg_test_put (f->session, rg_file_new (item, NULL));
}

static const RgAnswer *
wait_for_odds (Fixture *f)
{
  rg_test_run_until (!rg_job_is_running (rg_analyst_get_odds_job (f->analyst)));
  return rg_analyst_get_odds (f->analyst);
}

static const RgAnswer *
ask (Fixture *f, RgQuery query)
{
  rg_mines_session_ask (f->session, query);
  rg_test_run_until (!rg_job_is_running (rg_analyst_get_answer_job (f->analyst)));
  return rg_analyst_get_answer (f->analyst);
}

static const RgGame *
play_to_the_end (Fixture *f)
{
  rg_mines_session_auto_play (f->session);
  rg_test_run_until (!rg_autopilot_is_running (rg_mines_session_get_autopilot (f->session)));
  return rg_mines_session_get_game (f->session);
}

static void
start_game (Fixture *f)
{
  deal (f, &(RgGameRules){ 30, 16, 99, RG_FIRST_CLICK_OPENING }, 7);
  rg_game_controller_play (f->controller, RG_MOVE_REVEAL, (RgPoint){ 3, 3 });
  g_assert_true (rg_game_controller_is_ranked (f->controller));
}

static void
test_modes (Fixture *f, gconstpointer data)
{
  rg_mines_session_set_mode (f->session, RG_MODE_ANALYZE);
  rg_assert_rows (wait_for_odds (f)->mines, "#..#");
  rg_mines_session_set_mode (f->session, RG_MODE_PLAY);
  g_assert_false (rg_history_can_move (rg_document_get_history (f->document), -1));

  rg_game_controller_play (f->controller, RG_MOVE_REVEAL, (RgPoint){ 0, 1 });
  rg_document_move (f->document, -1);
  g_assert_cmpint (rg_game_get_status (rg_mines_session_get_game (f->session)), ==, RG_GAME_READY);

  open_text (f, "3x1x1\nH1H\n");
  g_assert_cmpint (rg_mines_session_get_mode (f->session), ==, RG_MODE_ANALYZE);
  rg_mines_session_set_mode (f->session, RG_MODE_EDIT);
  g_assert_cmpint (rg_item_get_kind (rg_mines_session_get_item (f->session)), ==, RG_KIND_FIELD);
  g_assert_cmpint (rg_item_get_kind (rg_document_get_item (f->document)), ==, RG_KIND_POSITION);
}

static void
test_refusals (Fixture *f, gconstpointer data)
{
  g_autoptr (RgItem) wide = rg_item_new_field (NULL, RG_POSITION_MAX_SIDE + 1, 1, NULL);

  rg_test_put (f->session, rg_file_new (wide, NULL));
  rg_mines_session_set_mode (f->session, RG_MODE_ANALYZE);
  g_assert_cmpint (rg_mines_session_get_mode (f->session), ==, RG_MODE_EDIT);
  g_assert_nonnull (f->window->problem);

  open_text (f, "1 2\n**\n");
  rg_mines_session_set_mode (f->session, RG_MODE_PLAY);
  rg_test_reply (f->window, "Start a New Game?*", RG_REPLY_CANCEL);
  g_assert_cmpint (rg_mines_session_get_mode (f->session), ==, RG_MODE_EDIT);

  open_text (f, "3x1x1\nH2H\n");
  g_assert_null (play_to_the_end (f));
  g_assert_cmpint (rg_mines_session_get_mode (f->session), ==, RG_MODE_ANALYZE);
  rg_test_reply (f->window, "*cannot be played*", RG_REPLY_NEW_GAME);
  g_assert_cmpint (rg_mines_session_get_state (f->session), ==, RG_STATE_READY);
  rg_session_undo (RG_SESSION (f->session));
  g_assert_cmpint (rg_mines_session_get_state (f->session), ==, RG_STATE_EDITING_POSITION);
}

/* Checks all that a screen reader would be told against a glob. */
static void
assert_comment_with (Fixture *f, RgStanding standing, const char *pattern)
{
  g_auto (RgComment) comment = rg_comment_on (f->session, standing);
  g_autofree char *speech = rg_comment_to_speech (&comment);

  if (!g_pattern_match_simple (pattern, speech))
    g_assert_cmpstr (speech, ==, pattern);
}

static void
assert_comment (Fixture *f, const char *pattern)
{
  assert_comment_with (f, (RgStanding){ 0 }, pattern);
}

static void
test_help (Fixture *f, gconstpointer data)
{
  static const RgHelp helps[] = { RG_HELP_MINES_SEEN, RG_HELP_ODDS, RG_HELP_HINT, RG_HELP_AUTO_PLAY,
                                  RG_HELP_REPLAY,     RG_HELP_COPY, RG_HELP_UNDO };

  for (gsize i = 0; i < G_N_ELEMENTS (helps); i++)
    {
      start_game (f);
      rg_game_controller_play (f->controller, RG_MOVE_FLAG, (RgPoint){ 29, 15 });
      if (helps[i] == RG_HELP_MINES_SEEN || helps[i] == RG_HELP_ODDS)
        {
          rg_mines_session_set_mode (f->session,
                                     helps[i] == RG_HELP_ODDS ? RG_MODE_ANALYZE : RG_MODE_EDIT);
          rg_test_reply (f->window, "Show the *no longer count*", RG_REPLY_SHOW);
        }
      else if (helps[i] == RG_HELP_HINT)
        rg_mines_session_ask (f->session, RG_QUERY_MUST_GUESS);
      else if (helps[i] == RG_HELP_AUTO_PLAY)
        rg_mines_session_auto_play (f->session);
      else if (helps[i] == RG_HELP_REPLAY)
        rg_game_controller_restart (f->controller);
      else if (helps[i] == RG_HELP_COPY)
        rg_mines_session_copy_numbers (f->session);
      else
        rg_document_move (f->document, -1);

      /* The first reason stays. */
      rg_game_controller_note_help (f->controller, RG_HELP_WRONG_FLAG);
      g_assert_cmpint (rg_game_controller_get_help (f->controller, NULL), ==, helps[i]);
      g_assert_true (rg_game_had_help (rg_item_get_game (rg_document_get_item (f->document))));
      rg_test_settle_window (f->window);
    }

  assert_comment (f, "Not counted*: you used Undo.");
}

static void
test_spoilers (Fixture *f, gconstpointer data)
{
  start_game (f);
  rg_mines_session_set_mode (f->session, RG_MODE_EDIT);
  rg_test_reply (f->window, "Show the Mines?*", RG_REPLY_CANCEL);
  g_assert_cmpint (rg_mines_session_get_mode (f->session), ==, RG_MODE_PLAY);
  g_assert_true (rg_game_controller_is_ranked (f->controller));

  /* After a hint, the odds cost nothing more; but the mines are still a secret, once. */
  ask (f, RG_QUERY_HINT);
  rg_mines_session_set_mode (f->session, RG_MODE_ANALYZE);
  g_assert_null (f->window->asking);
  rg_mines_session_set_mode (f->session, RG_MODE_EDIT);
  rg_test_reply (f->window, "Show the Mines?*", RG_REPLY_SHOW);
  rg_mines_session_set_mode (f->session, RG_MODE_PLAY);
  rg_mines_session_set_mode (f->session, RG_MODE_EDIT);
  g_assert_cmpint (rg_mines_session_get_mode (f->session), ==, RG_MODE_EDIT);
}

static void
test_comments (Fixture *f, gconstpointer data)
{
  open_text (f, "2x2x1\n11\n1H\n");
  ask (f, RG_QUERY_LAYOUT);
  assert_comment (f, "Found 1 Mine\nNo other layout fits*");

  open_text (f, "7x1x2\nH1HHHHH\n");
  rg_assert_rows (wait_for_odds (f)->frontier, "#.#");
  assert_comment (f, "*All others: 25.0% chance of a mine.");

  /* On a full board, the first click wins. */
  deal (f, &(RgGameRules){ 4, 4, 15 }, 1);
  assert_comment_with (f, (RgStanding){ TRUE, 1230 }, "Click a cell*Your record is 0:01.23.");
  rg_game_controller_play (f->controller, RG_MOVE_REVEAL, (RgPoint){ 1, 1 });
  wait_for_odds (f);
  assert_comment_with (f, (RgStanding){ TRUE, 1230, 1 },
                       "New Record: 0:00.00\nThe old record was 0:01.23.\n3BV 1 · 3BV/s – · Clicks "
                       "1 · Efficiency 100%");
  assert_comment_with (f, (RgStanding){ TRUE, 0, 2 }, "Cleared in 0:00.00\nNumber 2 *");

  open_text (f, "1 5\n?*?*?\n");
  rg_mines_session_set_mode (f->session, RG_MODE_PLAY);
  for (int x = 0; x < 2; x++)
    rg_game_controller_play (f->controller, RG_MOVE_REVEAL, (RgPoint){ x, 0 });
  wait_for_odds (f);
  assert_comment (f,
                  "A Mine Went Off*You solved 33% *3BV 1/3 · 3BV/s * · Clicks 2 · Efficiency 50%");
}

static void
ask_why (Fixture *f, const RgPoint *cell)
{
  rg_mines_session_ask_why (f->session, cell);
  rg_test_run_until (!rg_job_is_running (rg_analyst_get_answer_job (f->analyst)));
}

static void
test_why (Fixture *f, gconstpointer data)
{
  RgReviewer *reviewer = rg_mines_session_get_reviewer (f->session);

  open_text (f, "6x1x2\n1H1HHH\n");
  ask (f, RG_QUERY_HINT);
  assert_comment (f, "Step 1 of 2: Forced Mine\nMine to flag: row 0, column 1.*");
  ask (f, RG_QUERY_HINT);
  assert_comment (f, "Step 2 of 2: Completed Number\nSafe to open: row 0, column 3.*");
  ask_why (f, NULL);
  assert_comment (f, "Choose a Cell*");
  ask_why (f, &(RgPoint){ 5, 0 });
  assert_comment (f, "Nothing to Deduce\nThis cell is a mine in one layout*");

  /* A click on the certain mine, and then a guess beside the safe cell. */
  for (int x = 1; x <= 5; x += 4)
    {
      open_text (f, "1 6\n?*???*\n");
      rg_mines_session_set_mode (f->session, RG_MODE_PLAY);
      rg_game_controller_play (f->controller, RG_MOVE_REVEAL, (RgPoint){ 0, 0 });
      rg_game_controller_play (f->controller, RG_MOVE_REVEAL, (RgPoint){ 2, 0 });
      rg_game_controller_play (f->controller, RG_MOVE_REVEAL, (RgPoint){ x, 0 });
      rg_reviewer_open (reviewer, rg_mines_session_get_game (f->session));
      rg_test_run_until (rg_reviewer_get_review (reviewer) != NULL);
      ask_why (f, NULL);
      g_assert_cmpint (rg_analyst_get_answer (f->analyst)->hint->cell.x, ==, x == 1 ? 1 : 3);
    }

  open_text (f, "4 4\n?*??\n*???\n????\n???*\n");
  rg_mines_session_set_mode (f->session, RG_MODE_PLAY);
  for (int x = 0; x < 2; x++)
    rg_game_controller_play (f->controller, RG_MOVE_REVEAL, (RgPoint){ x, 0 });
  rg_reviewer_open (reviewer, rg_mines_session_get_game (f->session));
  rg_test_run_until (rg_reviewer_get_review (reviewer) != NULL);
  assert_comment (f, "Weaker Guess*");
  ask_why (f, NULL);
  assert_comment (f, "No Cell Is Safe*\nA: 8.3% *\nRinged move: 66.7% chance of a mine. It *");
}

static void
test_guess_reasons (void)
{
  static const struct
  {
    RgMoveRating best, other;
    const char *reason;
  } cases[] = {
    { { 0, 0, 0.8, 0.5, 0.4, 1 }, { 0, 0, 0.8, 0.5, 0.4, 1 }, "It is as good as A." },
    { { 0, 0, 0.8, 0.5, 0.4, 1 }, { 0, 0, 0.9, 0.5, 0.2, 0.5 }, "It wins only 20 in 100." },
    { { 0, 0, 0.8, 0.5, 0.4, 1 },
      { 0, 0, 0.8, 0.5, 0.398, 0.995 },
      "It wins slightly less often than A." },
    { { 0, 0, 0.8, 0.5, -1, 1 }, { 0, 0, 0.7, 0.6, -1, 0.9 }, "It is riskier than A." },
    { { 0, 0, 0.8, 0.5, -1, 1 },
      { 0, 0, 0.8, 0.3, -1, 0.9 },
      "It leads to a safe cell only 30 times in 100." },
    { { 0, 0, 0.8, 0.5, -1, 1 },
      { 0, 0, 0.8, 0.5, -1, 0.9 },
      "It leaves a harder game than A does." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      RgAdvice advice = { RG_CHOICE_LOOK_AHEAD, 0.9, 2, { cases[i].best, cases[i].other } };
      g_autofree char *reason = rg_explain_guess (&advice, 1);

      g_assert_cmpstr (reason, ==, cases[i].reason);
    }
}

static void
test_start_in (Fixture *f, gconstpointer data)
{
  for (int helped = 0; helped < 2; helped++)
    {
      g_autoptr (RgFile) draft = NULL;

      start_game (f);
      if (helped)
        ask (f, RG_QUERY_HINT);
      draft = rg_file_ref (rg_document_get_file (f->document));

      open_text (f, "1 2\n*?\n");
      rg_mines_session_start_in (f->session, RG_MODE_ANALYZE);
      rg_document_open (f->document, draft, NULL, FALSE);
      g_assert_cmpint (rg_mines_session_get_mode (f->session), ==,
                       helped ? RG_MODE_ANALYZE : RG_MODE_PLAY);
    }
}

static void
test_answers (Fixture *f, gconstpointer data)
{
  g_autoptr (RgItem) edited = NULL;

  open_text (f, "4x1x1\nH1HF\n");
  g_assert_cmpfloat (rg_odds_get (wait_for_odds (f)->odds, 0, 0), ==, 0.5);
  g_assert_true (rg_grid_get (wait_for_odds (f)->wrong_flags, 3, 0));
  g_assert_false (ask (f, RG_QUERY_MUST_GUESS)->must_guess);
  g_assert_cmpint (ask (f, RG_QUERY_HINT)->hint->kind, ==, RG_HINT_MINE_COUNT);
  rg_assert_rows (ask (f, RG_QUERY_LAYOUT)->solution->undecided, "#.#");

  edited = rg_item_with_cell (rg_mines_session_get_item (f->session), (RgPoint){ 3, 0 }, 2);
  rg_document_change_item (f->document, edited, (RgChange){ 0 });
  g_assert_null (rg_analyst_get_answer (f->analyst));
  g_assert_cmpint (wait_for_odds (f)->hint->kind, ==, RG_HINT_CONFLICT);
  g_assert_cmpint (ask (f, RG_QUERY_HINT)->outcome, ==, RG_OUTCOME_IMPOSSIBLE);

  open_text (f, "3x1x1\nH1H\n");
  g_assert_cmpfloat (ask (f, RG_QUERY_HINT)->advice.moves[0].win, ==, 0.5);
}

static void
test_auto_play (Fixture *f, gconstpointer data)
{
  deal (f, &(RgGameRules){ 16, 16, 40, .no_guess = TRUE }, 3);
  rg_game_controller_play (f->controller, RG_MOVE_FLAG, (RgPoint){ 3, 3 });
  g_assert_cmpint (rg_game_get_status (play_to_the_end (f)), ==, RG_GAME_WON);
  g_assert_false (rg_game_controller_is_ranked (f->controller));

  open_text (f, "5x1x2\n1HHH1\n");
  g_assert_cmpint (rg_game_get_status (play_to_the_end (f)), ==, RG_GAME_WON);

  start_game (f);
  rg_mines_session_auto_play (f->session);
  rg_test_run_until (rg_game_get_n_moves (rg_mines_session_get_game (f->session)) > 1);
  rg_document_move (f->document, -1);
  g_assert_false (rg_autopilot_is_running (rg_mines_session_get_autopilot (f->session)));
}

static void
test_review (Fixture *f, gconstpointer data)
{
  RgReviewer *reviewer = rg_mines_session_get_reviewer (f->session);

  open_text (f, "6x1x2\n1HHHH1\n");
  rg_mines_session_set_mode (f->session, RG_MODE_PLAY);
  rg_test_run_until (rg_mines_session_get_game (f->session) != NULL);
  rg_game_controller_play (f->controller, RG_MOVE_REVEAL, (RgPoint){ 2, 0 });
  rg_game_controller_play (f->controller, RG_MOVE_REVEAL, (RgPoint){ 1, 0 });

  rg_test_put (f->session, rg_file_ref (rg_document_get_file (f->document)));
  rg_test_run_until (rg_reviewer_get_review (reviewer) != NULL);
  g_assert_cmpint (rg_reviewer_get_move (reviewer)->verdict, ==, RG_VERDICT_KNOWN_MINE);

  /* The two moves that set up the position are not up for review. */
  rg_reviewer_seek (reviewer, 0);
  g_assert_cmpuint (rg_reviewer_get_step (reviewer), ==, 2);
  g_assert_false (rg_reviewer_is_guess (reviewer, 0));

  rg_mines_session_resume (f->session);
  g_assert_null (rg_reviewer_get_review (reviewer));
  g_assert_cmpuint (rg_game_get_n_moves (rg_item_get_game (rg_document_get_item (f->document))), ==,
                    2);
  g_assert_false (rg_game_controller_is_paused (f->controller));
}

static void
test_first_click (Fixture *f, gconstpointer data)
{
  deal (f, &(RgGameRules){ 9, 9, 10 }, 1);
  rg_mines_session_set_mode (f->session, RG_MODE_ANALYZE);
  g_assert_null (wait_for_odds (f));
  g_assert_null (ask (f, RG_QUERY_MUST_GUESS));

  rg_game_controller_play (f->controller, RG_MOVE_REVEAL, (RgPoint){ 4, 4 });
  g_assert_nonnull (wait_for_odds (f));
  rg_game_controller_restart (f->controller);
  g_assert_null (wait_for_odds (f));

  /* On a field of one's own, even the first click can lose. */
  open_text (f, "1 2\n*?\n");
  rg_mines_session_set_mode (f->session, RG_MODE_PLAY);
  g_assert_true (ask (f, RG_QUERY_MUST_GUESS)->must_guess);
}

static void
on_state (GString *states, GParamSpec *pspec, RgMinesSession *session)
{
  g_autofree char *name =
      g_enum_to_string (RG_TYPE_MINES_STATE, rg_mines_session_get_state (session));

  g_string_append_printf (states, "%s ", name + strlen ("RG_STATE_"));
}

/* Each change is notified once, and no state shows on the way that was never reached. */
static void
test_states (Fixture *f, gconstpointer data)
{
  g_autoptr (GString) states = g_string_new (NULL);
  RgReviewer *reviewer = rg_mines_session_get_reviewer (f->session);

  g_signal_connect_swapped (f->session, "notify::state", G_CALLBACK (on_state), states);
  rg_mines_session_set_mode (f->session, RG_MODE_ANALYZE);
  rg_mines_session_set_mode (f->session, RG_MODE_PLAY);
  rg_game_controller_play (f->controller, RG_MOVE_REVEAL, (RgPoint){ 0, 1 });
  rg_game_controller_set_paused (f->controller, TRUE);
  rg_game_controller_set_paused (f->controller, FALSE);
  rg_game_controller_play (f->controller, RG_MOVE_REVEAL, (RgPoint){ 0, 0 });
  rg_reviewer_open (reviewer, rg_mines_session_get_game (f->session));
  rg_test_run_until (rg_reviewer_get_review (reviewer) != NULL);
  rg_mines_session_resume (f->session);
  rg_mines_session_set_mode (f->session, RG_MODE_EDIT);

  g_assert_cmpstr (
      states->str, ==,
      "EDITING_POSITION READY PLAYING PAUSED PLAYING OVER REVIEWING PLAYING EDITING_FIELD ");
}

int
main (int argc, char **argv)
{
  rg_test_model_init (&argc, &argv);
  g_test_add ("/mines-session/modes", Fixture, NULL, set_up, test_modes, tear_down);
  g_test_add ("/mines-session/refusals", Fixture, NULL, set_up, test_refusals, tear_down);
  g_test_add ("/mines-session/help", Fixture, NULL, set_up, test_help, tear_down);
  g_test_add ("/mines-session/spoilers", Fixture, NULL, set_up, test_spoilers, tear_down);
  g_test_add ("/mines-session/comments", Fixture, NULL, set_up, test_comments, tear_down);
  g_test_add ("/mines-session/why", Fixture, NULL, set_up, test_why, tear_down);
  g_test_add ("/mines-session/start-in", Fixture, NULL, set_up, test_start_in, tear_down);
  g_test_add_func ("/mines-session/guess-reasons", test_guess_reasons);
  g_test_add ("/mines-session/answers", Fixture, NULL, set_up, test_answers, tear_down);
  g_test_add ("/mines-session/auto-play", Fixture, NULL, set_up, test_auto_play, tear_down);
  g_test_add ("/mines-session/review", Fixture, NULL, set_up, test_review, tear_down);
  g_test_add ("/mines-session/first-click", Fixture, NULL, set_up, test_first_click, tear_down);
  g_test_add ("/mines-session/states", Fixture, NULL, set_up, test_states, tear_down);

  return g_test_run ();
}
