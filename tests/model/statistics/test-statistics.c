#include "model/rg-test-model.h"
#include "model/statistics/rg-game-log.h"
#include "model/statistics/rg-kept-game.h"
#include "model/statistics/rg-statistics.h"

#include <glib/gstdio.h>
#include <unistd.h>

#define BEST_TIMES                                                                                 \
  "@a(iiibxx) [(9, 9, 10, false, 7000, 100), (9, 9, 10, false, 7000, 100), "                       \
  "(9, 9, 10, false, 9000, 50), (9, 9, 10, true, 8000, 300), (9, 7, 1, false, 0, 1798512900)]"

static const RgGameRules strip = { 6, 1, 2 };

/* Opens the cells of "?*???*" at the digits of @columns, a second apart. */
static RgGame *
play (const char *columns)
{
  g_autoptr (RgGrid) mines = rg_test_grid (".*...*");
  RgGame *game = rg_game_new_for_field (mines, 6, 1, NULL);

  for (gint64 i = 0; columns[i] != '\0'; i++)
    {
      g_autoptr (RgGame) before = game;

      game = rg_game_play (before, (RgMove){ RG_MOVE_REVEAL, columns[i] - '0', 0, 1000 * i });
    }

  return game;
}

static void
add (const char *columns, gboolean counted)
{
  g_autoptr (RgGameLog) log = rg_game_log_open (TRUE);
  g_autoptr (RgGame) game = play (columns);

  g_assert_true (rg_game_log_add_game (log, game, counted, 1800000000));
}

static GPtrArray *
summarize (void)
{
  g_autoptr (RgGameLog) log = rg_game_log_open (FALSE);

  g_assert_null (rg_game_log_get_error (log));
  return rg_summarize (rg_game_log_get_entries (log));
}

static const RgSummary *
find (const GPtrArray *summaries, const RgGameRules *rules)
{
  guint index;

  g_assert_true (rg_summaries_find (summaries, rules, &index));
  return summaries->pdata[index];
}

/* Returns how many games there are. */
static guint
assert_all_open (void)
{
  g_autoptr (GPtrArray) summaries = summarize ();
  const GArray *games = find (summaries, &strip)->games;

  for (guint i = 0; i < games->len; i++)
    {
      const RgResult *result = &g_array_index (games, RgResult, i);
      g_autoptr (GError) error = NULL;
      g_autoptr (RgFile) file = rg_game_log_read_game (result, NULL, &error);

      g_assert_no_error (error);
      g_assert_cmpint (rg_game_get_n_moves (rg_item_get_game (rg_file_get_item (file))), ==,
                       result->clicks);
    }

  return games->len;
}

/* Interned. */
static const char *
locate (const char *name)
{
  g_autofree char *folder =
      g_build_filename (g_get_user_data_dir (), "retrogrid", "statistics", NULL);
  g_autofree char *path = g_build_filename (folder, name, NULL);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  return g_intern_string (path);
}

static void
put (const char *name, const char *data, gsize length)
{
  g_assert_true (g_file_set_contents (locate (name), data, (gssize) length, NULL));
}

static void
add_examples (void)
{
  add ("023", TRUE);
  add ("03", TRUE);
  add ("025", TRUE); /* cell 3 was sure to be safe */
  add ("30", FALSE);
  add ("5", TRUE); /* a first click in a corner */
  add ("0423", TRUE);
}

static void
assert_examples (void)
{
  g_autoptr (GPtrArray) summaries = summarize ();
  const RgSummary *summary = find (summaries, &strip);
  const GArray *times = summary->trends[RG_MEASURE_TIME];
  const RgResult *loss = &g_array_index (summary->games, RgResult, 2);

  g_assert_cmpuint (assert_all_open (), ==, 6);
  g_assert_cmpint (summary->n_counted, ==, 5);
  g_assert_cmpint (summary->n_won, ==, 3);
  g_assert_cmpint (summary->streak, ==, 1);
  g_assert_cmpint (summary->best_streak, ==, 2);
  g_assert_cmpint (summary->n_losses[RG_LOSS_LUCK], ==, 1);
  g_assert_cmpint (summary->n_losses[RG_LOSS_MISTAKE], ==, 1);
  g_assert_cmpint (summary->n_best, ==, 3);
  g_assert_cmpint (summary->best[0].time, ==, 1000);
  g_assert_cmpint (loss->solved_bbbv, ==, 1);
  g_assert_cmpint (loss->bbbv, ==, 2);
  g_assert_cmpuint (times->len, ==, 3);
  g_assert_cmpfloat (g_array_index (times, RgTrendPoint, 2).average, ==, 2000);
}

static void
test_figures (void)
{
  add_examples ();
  assert_examples ();
}

/* These files were written in version 1 of the format, and must stay as they are. */
static void
test_version_1 (void)
{
  static const char *const names[] = { "results", "games" };
  g_autoptr (GPtrArray) summaries = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *data = NULL;
      gsize length;

      g_assert_true (g_file_get_contents (
          g_test_get_filename (G_TEST_DIST, "model", "statistics", "sample-1", names[i], NULL),
          &data, &length, NULL));
      put (names[i], data, length);
    }

  assert_examples ();
  summaries = summarize ();
  g_assert_cmpuint (summaries->len, ==, 3);
  g_assert_cmpint (find (summaries, &rg_game_levels[0])->n_best, ==, 1);
  g_assert_cmpint (find (summaries, &(RgGameRules){ 9, 9, 10, .no_guess = TRUE })->best[0].time, ==,
                   8000);
}

/* Wherever a kill cuts the log, the whole lines stay, and the next game is kept. */
static void
test_torn (void)
{
  g_autofree char *text = NULL;
  gsize length;

  add ("03", TRUE);
  add ("025", TRUE);
  g_assert_true (g_file_get_contents (locate ("results"), &text, &length, NULL));

  for (gssize cut = (gssize) length; cut >= 0; cut--)
    {
      guint n_whole = 0;

      for (const char *line = text; (line = strstr (line + 1, "game ")) != NULL;)
        n_whole += strchr (line, ';') < text + cut;

      /* Each round waits for the disk, so most cuts in the midst of a line are left out. */
      if (cut % 8 != 0 && strcspn (text + cut, "\n") > 3)
        continue;

      g_assert_no_errno (truncate (locate ("results"), cut));
      add ("023", TRUE);
      g_assert_cmpuint (assert_all_open (), ==, n_whole + 1);
    }
}

static void
test_torn_game (void)
{
  g_autoptr (GPtrArray) summaries = NULL;
  g_autoptr (GError) error = NULL;
  const GArray *games;

  add ("03", TRUE);
  g_assert_no_errno (truncate (locate ("games"), 20));
  add ("023", TRUE);
  summaries = summarize ();
  games = find (summaries, &strip)->games;

  g_assert_null (rg_game_log_read_game (&g_array_index (games, RgResult, 0), NULL, &error));
  g_assert_cmpstr (error->message, ==, "Its moves are missing or damaged");
  rg_file_unref (rg_game_log_read_game (&g_array_index (games, RgResult, 1), NULL, NULL));
}

/* Each has descriptors of its own, as another process would. */
static gpointer
act_as_instance (gpointer columns)
{
  g_autoptr (GVariant) table = g_variant_ref_sink (g_variant_new_parsed (BEST_TIMES));
  RgGameLog *log = rg_game_log_open (TRUE);

  g_assert_true (rg_game_log_import (log, table));
  rg_game_log_free (log);
  for (int i = 0; i < 20; i++)
    add (columns, TRUE);
  return NULL;
}

static void
test_two_instances (void)
{
  GThread *other = g_thread_new ("other", act_as_instance, (gpointer) "025");
  g_autoptr (GPtrArray) summaries = NULL;

  act_as_instance ((gpointer) "03");
  g_thread_join (other);

  summaries = summarize ();
  g_assert_cmpuint (assert_all_open (), ==, 40);
  g_assert_cmpint (find (summaries, &strip)->n_losses[RG_LOSS_MISTAKE], ==, 20);
  g_assert_cmpint (find (summaries, &rg_game_levels[0])->n_best, ==, 3);
}

static const GPtrArray *
import (RgStatistics *statistics)
{
  g_autoptr (GVariant) table = g_variant_ref_sink (g_variant_new_parsed (BEST_TIMES));

  rg_statistics_import (statistics, table);
  rg_statistics_flush ();
  return rg_statistics_get_summaries (statistics);
}

static void
assert_best_times (const GPtrArray *summaries)
{
  const RgSummary *beginner = find (summaries, &rg_game_levels[0]);

  g_assert_cmpint (beginner->n_best, ==, 3);
  g_assert_cmpint (beginner->best[1].time, ==, 7000);
  g_assert_cmpint (beginner->best[2].date, ==, 50);
  g_assert_cmpint (beginner->n_counted, ==, 0);
  g_assert_cmpint (find (summaries, &(RgGameRules){ 9, 9, 10, .no_guess = TRUE })->n_best, ==, 1);
  g_assert_cmpint (find (summaries, &(RgGameRules){ 9, 7, 1 })->best[0].date, ==, 1798512900);
}

/* They come over once, and do not come back after a reset. */
static void
test_best_times (void)
{
  g_autoptr (RgStatistics) statistics = rg_statistics_ref_default ();

  assert_best_times (import (statistics));
  assert_best_times (import (statistics));
  g_assert_cmpint (rg_statistics_get_standing (statistics, &rg_game_levels[0]).record, ==, 7000);

  rg_statistics_reset (statistics, &rg_game_levels[0]);
  g_assert_cmpuint (import (statistics)->len, ==, 2);
}

static void
test_ranks (void)
{
  static const int wins[][2] = { { 50, 1 }, { 70, 2 }, { 60, 2 }, { 60, 3 },
                                 { 90, 5 }, { 90, 0 }, { 10, 1 } };
  g_autoptr (RgStatistics) statistics = rg_statistics_ref_default ();
  g_autoptr (RgGame) won = play ("03");

  import (statistics);
  for (gsize i = 0; i < G_N_ELEMENTS (wins); i++)
    {
      g_autoptr (RgGame) game = rg_game_with_time (won, wins[i][0]);

      g_assert_cmpint (rg_statistics_add_game (statistics, game, FALSE).rank, ==, 0);
      g_assert_cmpint (rg_statistics_add_game (statistics, game, TRUE).rank, ==, wins[i][1]);
      rg_statistics_flush ();
    }

  g_assert_cmpint (find (rg_statistics_get_summaries (statistics), &strip)->best[4].time, ==, 70);
}

/* A log that may not be written is left alone, and nothing is lost while the program runs. */
static void
test_newer_version (void)
{
  static const char newer[] = "retrogrid-statistics 2 ;\n";
  g_autoptr (RgStatistics) statistics = rg_statistics_ref_default ();
  g_autoptr (RgGame) game = play ("03");
  g_autofree char *text = NULL;

  put ("results", newer, strlen (newer));
  rg_statistics_add_game (statistics, game, TRUE);
  assert_best_times (import (statistics));
  g_assert_true (
      g_str_has_suffix (rg_statistics_get_problem (statistics), "newer version of Retrogrid"));
  g_assert_true (g_file_get_contents (locate ("results"), &text, NULL, NULL));
  g_assert_cmpstr (text, ==, newer);

  g_assert_no_errno (g_unlink (locate ("results")));
  rg_statistics_flush ();
  g_assert_null (rg_statistics_get_problem (statistics));
  g_assert_cmpuint (assert_all_open (), ==, 1);
}

static void
test_review (void)
{
  g_autoptr (RgTestWindow) window = rg_test_window_new ();
  RgReviewer *reviewer = rg_mines_session_get_reviewer (window->mines);
  g_autoptr (GPtrArray) summaries = NULL;

  add ("025", TRUE);
  summaries = summarize ();
  rg_open_kept_game (window->mines, (const RgResult *) find (summaries, &strip)->games->data);
  rg_test_run_until (rg_reviewer_get_review (reviewer) != NULL);
  g_assert_cmpint (rg_reviewer_get_move (reviewer)->verdict, ==, RG_VERDICT_NEEDLESS_GUESS);
}

int
main (int argc, char **argv)
{
  rg_test_model_init (&argc, &argv);
  g_test_add_func ("/statistics/figures", test_figures);
  g_test_add_func ("/statistics/version-1", test_version_1);
  g_test_add_func ("/statistics/torn", test_torn);
  g_test_add_func ("/statistics/torn-game", test_torn_game);
  g_test_add_func ("/statistics/two-instances", test_two_instances);
  g_test_add_func ("/statistics/best-times", test_best_times);
  g_test_add_func ("/statistics/ranks", test_ranks);
  g_test_add_func ("/statistics/newer-version", test_newer_version);
  g_test_add_func ("/statistics/review", test_review);
  return g_test_run ();
}
