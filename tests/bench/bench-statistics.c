/* Opens the statistics of 100,000 expert games, and adds one more. The lines of the log all point
 * at one stored game, as opening never reads the games. */

#include "bench/rg-bench.h"
#include "model/statistics/rg-statistics.h"

#define N_GAMES 100000
#define N_RUNS 5

static RgGame *
win_a_game (void)
{
  const RgGameRules *rules = &rg_game_levels[2];
  RgGame *game = rg_game_new (rules, 1);

  for (int i = 0; !rg_game_is_over (game); i++)
    {
      RgMove move = { RG_MOVE_REVEAL, i % rules->width, i / rules->width, 200 * (gint64) i };
      RgGame *next = i > 0 && rg_grid_get (rg_game_get_mines (game), move.x, move.y)
                         ? NULL
                         : rg_game_play (game, move);

      if (next != NULL)
        {
          rg_game_unref (game);
          game = next;
        }
    }

  return game;
}

static void
write_log (const char *path, const RgResult *model)
{
  g_autoptr (GString) text = g_string_new (NULL);
  RgRandom random = rg_random_seeded (1, 0);

  for (gint64 i = 0; i < N_GAMES; i++)
    {
      RgLogEntry entry = { RG_LOG_GAME, .result = *model };

      entry.result.date -= 600 * (N_GAMES - i);
      entry.result.time += rg_random_below (&random, 60000);
      entry.result.won = rg_random_below (&random, 3) == 0;
      rg_log_entry_print (&entry, text);

      entry.kind = RG_LOG_LOSS;
      entry.result.loss = RG_LOSS_LUCK + rg_random_below (&random, 2);
      if (!entry.result.won)
        rg_log_entry_print (&entry, text);
    }

  g_assert_true (g_file_set_contents (path, text->str, (gssize) text->len, NULL));
}

static const RgSummary *
get_summary (RgStatistics *statistics)
{
  rg_statistics_flush ();
  return rg_statistics_get_summaries (statistics)->pdata[0];
}

int
main (void)
{
  g_autoptr (RgStatistics) statistics = NULL;
  g_autoptr (RgGame) game = NULL;
  double opening[N_RUNS], adding[N_RUNS];

  g_setenv ("XDG_DATA_HOME", rg_bench_scratch ("data"), TRUE);
  statistics = rg_statistics_ref_default ();
  game = win_a_game ();
  rg_statistics_add_game (statistics, game, TRUE);
  write_log (rg_bench_scratch ("data/retrogrid/statistics/results"),
             &get_summary (statistics)->best[0]);
  g_print ("A stored expert game takes %d bytes\n", (int) get_summary (statistics)->best[0].length);

  for (int i = 0; i < N_RUNS; i++)
    {
      double start = rg_bench_now ();

      rg_statistics_reload (statistics);
      g_assert_cmpint (get_summary (statistics)->n_counted, ==, N_GAMES + i);
      opening[i] = rg_bench_now () - start;

      start = rg_bench_get_thread_time ();
      rg_statistics_add_game (statistics, game, TRUE);
      rg_statistics_flush ();
      adding[i] = rg_bench_get_thread_time () - start;
    }

  rg_bench_report ("Open 100,000 games", rg_bench_median (opening, N_RUNS), "one second", 1);
  rg_bench_report ("Add a game, on the main thread", rg_bench_median (adding, N_RUNS),
                   "a frame at 60 Hz", 1.0 / 60);
  return 0;
}
