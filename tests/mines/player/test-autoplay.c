#include "mines/player/rg-autoplay.h"
#include "mines/player/rg-book.h"
#include "support/rg-test-position.h"

#define MANY_GAMES 10000

/* A crowded game takes seconds under the sanitizers. */
#ifdef __SANITIZE_ADDRESS__
#define N_GAMES 1
#else
#define N_GAMES 4
#endif

static const RgGameRules expert = { 30, 16, 99, RG_FIRST_CLICK_SAFE };

/* Plays a game by asking for advice on nothing but the position, as a script would. */
static gboolean
follow_advice (const RgGameRules *rules, RgRandom random)
{
  g_autoptr (RgPosition) position = rg_position_new (rules->width, rules->height, rules->n_mines);
  g_autofree guint8 *mines = g_malloc ((gsize) rules->width * rules->height);
  int start = rg_simulator_get_start (rules);
  RgAdvice advice;

  rg_deal (&random, rules->width, rules->height, rules->n_mines, rules->first_click, start, mines);
  if (rules->first_click == RG_FIRST_CLICK_OPENING)
    rg_test_position_click (position, mines, start);

  for (;;)
    {
      int cell;

      g_assert_cmpint (rg_advise (position, NULL, &advice), ==, RG_OUTCOME_FOUND);
      if (advice.choice == RG_CHOICE_NONE)
        return TRUE;

      cell = advice.moves[0].y * rules->width + advice.moves[0].x;
      g_assert_cmpint (rg_position_get_cells (position)[cell], ==, RG_CELL_HIDDEN);
      if (mines[cell])
        {
          g_assert_cmpfloat (advice.moves[0].safety, <, 1);
          return FALSE;
        }
      rg_test_position_click (position, mines, cell);
    }
}

static void
test_follows_advice (void)
{
  static const RgGameRules boards[] = {
    { 30, 16, 99, RG_FIRST_CLICK_SAFE },    { 10, 10, 23, RG_FIRST_CLICK_SAFE },
    { 12, 10, 29, RG_FIRST_CLICK_OPENING }, { 14, 5, 16, RG_FIRST_CLICK_SAFE },
    { 9, 1, 3, RG_FIRST_CLICK_SAFE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (boards); i++)
    for (guint64 seed = 0; seed < 2; seed++)
      {
        guint64 wins = 0;

        for (int game = 0; game < N_GAMES; game++)
          wins += follow_advice (&boards[i], rg_random_seeded (seed, game));
        g_assert_cmpuint (rg_autoplay (&boards[i], RG_SKILL_FULL, seed, N_GAMES, NULL).wins, ==,
                          wins);
      }
}

static int
get_advised_cell (const RgSimulator *simulator, const RgKnowledge *knowledge)
{
  g_autoptr (RgPosition) position =
      rg_position_new (knowledge->width, knowledge->height, simulator->rules.n_mines);
  RgAdvice advice;

  for (int cell = 0; cell < knowledge->size; cell++)
    if (knowledge->state[cell] == RG_KNOWLEDGE_OPEN)
      rg_position_set (position, rg_knowledge_get_x (knowledge, cell),
                       rg_knowledge_get_y (knowledge, cell), simulator->numbers[cell]);

  g_assert_cmpint (rg_advise (position, NULL, &advice), ==, RG_OUTCOME_FOUND);
  return rg_knowledge_get_cell (knowledge, advice.moves[0].x, advice.moves[0].y);
}

/* Each guess is the advised one, whatever the player and the book remember of earlier games. */
static void
test_guesses_as_advised (void)
{
  const RgGameRules rules = { 10, 8, 17, RG_FIRST_CLICK_SAFE };
  g_autoptr (RgPlayer) player =
      rg_player_new (10, 8, 17, RG_SKILL_FULL, rg_weights_get_trained (), NULL);
  g_autoptr (RgSimulator) simulator = rg_simulator_new (&rules);
  g_autoptr (RgBook) book = rg_book_new ();
  RgRandom random = rg_random_seeded (1, 0);
  int n_from_book = 0;

  for (int game = 0; game < 15; game++)
    {
      rg_simulator_deal (simulator, &random, player);
      while (rg_simulator_play_safely (simulator, player) == RG_SIMULATOR_GUESS)
        {
          guint64 steps = player->budget.steps;
          int cell = rg_book_guess (book, simulator, player);

          n_from_book += player->budget.steps == steps;
          g_assert_cmpint (cell, ==, get_advised_cell (simulator, player->knowledge));
          if (!rg_simulator_open (simulator, player, cell))
            break;
        }
    }

  g_assert_cmpint (n_from_book, >, 3);
}

static void
test_threads (void)
{
  const RgGameRules crowded = { 9, 9, 20, RG_FIRST_CLICK_SAFE };
  RgScore alone;
  RgScore together;

  g_setenv ("RETROGRID_THREADS", "1", TRUE);
  alone = rg_autoplay (&crowded, RG_SKILL_FULL, 7, 4 * N_GAMES, NULL);
  g_setenv ("RETROGRID_THREADS", "5", TRUE);
  together = rg_autoplay (&crowded, RG_SKILL_FULL, 7, 4 * N_GAMES, NULL);
  g_unsetenv ("RETROGRID_THREADS");

  g_assert_cmpuint (together.games, ==, 4 * N_GAMES);
  g_assert_cmpuint (together.wins, ==, alone.wins);
}

static void
test_extremes (void)
{
  const RgGameRules empty = { 1, 1, 0, RG_FIRST_CLICK_OPENING };
  const RgGameRules full = { 6, 5, 29, RG_FIRST_CLICK_SAFE };
  const RgGameRules large = { 300, 300, 1000, RG_FIRST_CLICK_OPENING };

  g_assert_cmpuint (rg_autoplay (&empty, RG_SKILL_FULL, 1, 3, NULL).wins, ==, 3);
  g_assert_cmpuint (rg_autoplay (&full, RG_SKILL_FULL, 1, 3, NULL).wins, ==, 3);
  g_assert_cmpuint (rg_autoplay (&large, RG_SKILL_FULL, 1, 3, NULL).wins, ==, 3);
}

static void
test_local_guess (void)
{
  g_autoptr (RgPosition) position = rg_test_position ("2HHHH HHHHH HHH1H HHHHH", 6);
  g_autoptr (RgPlayer) player =
      rg_player_new (5, 4, 6, RG_SKILL_FULL, rg_weights_get_trained (), NULL);

  rg_knowledge_load (player->knowledge, position);
  g_assert_cmpint (rg_player_guess_locally (player), ==,
                   rg_knowledge_get_cell (player->knowledge, 2, 1));
}

static gpointer
cancel_after_some_games (gpointer progress)
{
  while (rg_progress_get_fraction (progress) <= 10.0 / MANY_GAMES)
    g_usleep (1000);
  rg_progress_cancel (progress);
  return NULL;
}

/* A run that is cut short has the score of a shorter run. */
static void
test_cancel (void)
{
  g_autoptr (RgProgress) progress = rg_progress_new ();
  GThread *thread = g_thread_new ("cancel", cancel_after_some_games, progress);
  RgScore score = rg_autoplay (&expert, RG_SKILL_FULL, 3, MANY_GAMES, progress);

  g_thread_join (thread);
  g_assert_cmpuint (score.games, >=, 10);
  g_assert_cmpuint (score.games, <, MANY_GAMES);
  g_assert_cmpuint (score.wins, ==,
                    rg_autoplay (&expert, RG_SKILL_FULL, 3, score.games, NULL).wins);
}

/* At each end of Wilson's interval, the score is 1.96 standard errors away. */
static void
test_interval (void)
{
  double ends[2];

  rg_score_get_interval ((RgScore){ 50, 7 }, &ends[0], &ends[1]);
  g_assert_cmpfloat (ends[0], <, ends[1]);
  for (int i = 0; i < 2; i++)
    g_assert_cmpfloat_with_epsilon (
        (0.14 - ends[i]) * (0.14 - ends[i]) * 50 / (ends[i] * (1 - ends[i])), 1.96 * 1.96, 1e-3);

  rg_score_get_interval ((RgScore){ 5, 5 }, &ends[0], &ends[1]);
  g_assert_cmpfloat (ends[1], ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/autoplay/follows-advice", test_follows_advice);
  g_test_add_func ("/autoplay/guesses-as-advised", test_guesses_as_advised);
  g_test_add_func ("/autoplay/threads", test_threads);
  g_test_add_func ("/autoplay/extremes", test_extremes);
  g_test_add_func ("/autoplay/local-guess", test_local_guess);
  g_test_add_func ("/autoplay/cancel", test_cancel);
  g_test_add_func ("/autoplay/interval", test_interval);
  return g_test_run ();
}
