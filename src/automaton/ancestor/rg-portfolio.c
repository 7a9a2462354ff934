#include "config.h"

#include "automaton/ancestor/rg-portfolio.h"

#include "grid/rg-grid-ops.h"
#include "sat/rg-sat-count.h"

#include <sys/resource.h>
#include <unistd.h>

#define MAX_MEMORY 4e9
#define POLL_INTERVAL (5 * G_TIME_SPAN_MILLISECOND)

/* Most searches are over in a moment, and a second solver would only take a core from the first. So
 * it starts late, and its tick count starts at about what the first has reached by then. */
#define HEAD_START_TIME (100 * G_TIME_SPAN_MILLISECOND)
#define HEAD_START_TICKS 800

typedef struct
{
  RgEncoding *encoding;
  int max_conflicts;
  gboolean minimize;
  RgProgress *stop; /* cancelled when the caller returns */

  /* The winner is the worker with the fewest ticks, not the least time, so the result is
   * deterministic. A worker runs until it has passed the ticks of the best so far. */
  gsize winning_ticks;

  GMutex lock;
  GCond changed;
  int n_running;
  int winner;
  RgGrid *answer;
  gboolean exhausted; /* there is no answer, or no smaller one */
} Portfolio;

typedef struct
{
  Portfolio *portfolio;
  int index;
} Worker;

/* Both workers try dead cells first and seldom restart, which suits satisfiable instances. The
 * first has no inprocessing and reverses the variable order, and wins most short searches. The
 * second's inprocessing pays in long ones. */
static const struct
{
  const char *name;
  int values[RG_PORTFOLIO_N_WORKERS];
} options[] = {
  { "phase", { 0, 0 } },          { "stabilizeonly", { 1, 1 } },
  { "reverse", { 1, 0 } },        { "inprocessing", { 0, 1 } },
  { "rephase", { 0, 1 } },        { "shrink", { 0, 3 } },
  { "lucky", { 0, 0 } },          { "eagersubsume", { 0, 1 } },
  { "reduceint", { 1000, 300 } }, { "chronolevelim", { 20, 100 } },
};

double
rg_portfolio_get_memory_limit (void)
{
  double limit = MIN (MAX_MEMORY, (double) sysconf (_SC_PHYS_PAGES) * sysconf (_SC_PAGESIZE) / 2);
  struct rlimit address_space;

  if (getrlimit (RLIMIT_AS, &address_space) == 0)
    limit = MIN (limit, (double) address_space.rlim_cur / 2);

  return limit;
}

gboolean
rg_portfolio_has_room (const RgEncoding *encoding, gboolean minimize)
{
  RgRect window = rg_goal_clip (&encoding->goal, encoding->window);

  return RG_PORTFOLIO_N_WORKERS * rg_encoding_estimate_size (encoding->goal.cover, window.width,
                                                             window.height, encoding->n_steps,
                                                             minimize) <=
         rg_portfolio_get_memory_limit ();
}

static void
portfolio_clear (gpointer data)
{
  Portfolio *portfolio = data;

  rg_encoding_free (portfolio->encoding);
  rg_progress_unref (portfolio->stop);
  g_clear_pointer (&portfolio->answer, rg_grid_unref);
  g_mutex_clear (&portfolio->lock);
  g_cond_clear (&portfolio->changed);
}

static RgSat *
new_solver (const Worker *worker)
{
  RgSat *sat = rg_sat_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (options); i++)
    rg_sat_set_option (sat, options[i].name, options[i].values[worker->index]);

  return sat;
}

static void
report_answer (const Worker *worker, RgGrid *answer, gsize ticks)
{
  Portfolio *portfolio = worker->portfolio;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&portfolio->lock);
  gboolean better;

  if (portfolio->minimize)
    better = rg_grid_get_population (answer) < rg_grid_get_population (portfolio->answer);
  else
    better = ticks < portfolio->winning_ticks ||
             (ticks == portfolio->winning_ticks && worker->index < portfolio->winner);
  if (!better)
    return;

  g_clear_pointer (&portfolio->answer, rg_grid_unref);
  portfolio->answer = rg_grid_ref (answer);
  portfolio->winner = worker->index;
  if (!portfolio->minimize)
    g_atomic_pointer_set (&portfolio->winning_ticks, ticks);
  g_cond_broadcast (&portfolio->changed);
}

static RgOutcome
solve (const Worker *worker, RgSat *sat, const int *cells)
{
  Portfolio *portfolio = worker->portfolio;
  RgOutcome outcome;

  rg_sat_limit_conflicts (sat, portfolio->max_conflicts);
  outcome = rg_sat_solve (sat, portfolio->stop);
  if (outcome == RG_OUTCOME_FOUND)
    {
      g_autoptr (RgGrid) answer = rg_encoding_decode (portfolio->encoding, sat, cells);

      report_answer (worker, answer, rg_sat_get_ticks (sat));
    }

  return outcome;
}

/* The live cells among the @unknowns of the best answer that any worker has found. */
static int
count_best (Portfolio *portfolio, const RgGrid *unknowns)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&portfolio->lock);
  g_autoptr (RgGrid) outside = rg_grid_paint (portfolio->answer, RG_INK_CLEAR, unknowns);

  return rg_grid_get_population (portfolio->answer) - rg_grid_get_population (outside);
}

/* Linear SAT-UNSAT search: each answer lowers the bound on the population. */
static RgOutcome
minimize (const Worker *worker, RgSat *sat, const int *cells)
{
  Portfolio *portfolio = worker->portfolio;
  g_autoptr (RgGrid) unknowns = rg_encoding_dup_unknowns (portfolio->encoding);
  g_autoptr (RgSatCounter) counter =
      rg_sat_counter_new (sat, cells, rg_grid_get_population (unknowns),
                          count_best (portfolio, unknowns) - 1, portfolio->stop);
  RgOutcome outcome = counter != NULL ? RG_OUTCOME_FOUND : RG_OUTCOME_GAVE_UP;

  while (outcome == RG_OUTCOME_FOUND)
    {
      rg_sat_add (sat, rg_sat_counter_at_most (counter, count_best (portfolio, unknowns) - 1));
      outcome = solve (worker, sat, cells);
    }

  return outcome;
}

/* Returns FALSE if the first worker has decided the instance by then. */
static gboolean
wait_for_head_start (Portfolio *portfolio)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&portfolio->lock);
  gint64 end = g_get_monotonic_time () + HEAD_START_TIME;

  while (portfolio->n_running == RG_PORTFOLIO_N_WORKERS &&
         g_cond_wait_until (&portfolio->changed, &portfolio->lock, end))
    continue;

  return !portfolio->exhausted && portfolio->winning_ticks > HEAD_START_TICKS;
}

static gpointer
run_worker (gpointer data)
{
  g_autofree Worker *worker = data;
  Portfolio *portfolio = worker->portfolio;
  gboolean starts_late = worker->index > 0 && !portfolio->minimize;
  RgOutcome outcome = RG_OUTCOME_GAVE_UP;
  g_autofree int *cells = NULL;
  g_autoptr (RgSat) sat = NULL;

  /* The first worker confines the generations in between to the window too. That is quicker but
   * incomplete, so its failure proves nothing. */
  int reach = worker->index == 0 ? 0 : portfolio->encoding->n_steps - 1;

  if (!starts_late || wait_for_head_start (portfolio))
    {
      sat = new_solver (worker);
      rg_sat_limit_ticks (sat, starts_late ? HEAD_START_TICKS : 0, &portfolio->winning_ticks);
      cells = rg_encoding_encode (portfolio->encoding, reach, sat, portfolio->stop);
    }
  if (cells != NULL)
    outcome = portfolio->minimize ? minimize (worker, sat, cells) : solve (worker, sat, cells);

  g_mutex_lock (&portfolio->lock);
  portfolio->exhausted |=
      outcome == RG_OUTCOME_IMPOSSIBLE && reach == portfolio->encoding->n_steps - 1;
  portfolio->n_running--;
  g_cond_broadcast (&portfolio->changed);
  g_mutex_unlock (&portfolio->lock);

  g_atomic_rc_box_release_full (portfolio, portfolio_clear);
  return NULL;
}

static Portfolio *
start_workers (const RgEncoding *encoding, const RgGrid *to_beat, int max_conflicts)
{
  Portfolio *portfolio = g_atomic_rc_box_new0 (Portfolio);

  portfolio->encoding = rg_encoding_copy (encoding);
  portfolio->max_conflicts = max_conflicts;
  portfolio->minimize = to_beat != NULL;
  portfolio->answer = to_beat != NULL ? rg_grid_ref (to_beat) : NULL;
  portfolio->stop = rg_progress_new ();
  portfolio->winning_ticks = G_MAXSIZE;
  portfolio->n_running = RG_PORTFOLIO_N_WORKERS;
  g_mutex_init (&portfolio->lock);
  g_cond_init (&portfolio->changed);

  for (int i = 0; i < RG_PORTFOLIO_N_WORKERS; i++)
    {
      Worker worker = { g_atomic_rc_box_acquire (portfolio), i };

      g_thread_unref (g_thread_new ("rg-solver", run_worker, g_memdup2 (&worker, sizeof worker)));
    }

  return portfolio;
}

/* Waits up to POLL_INTERVAL, and reads the result so far. Returns FALSE once it is final, or
 * @progress is stopped. */
static gboolean
poll_workers (Portfolio *portfolio, RgProgress *progress, RgGrid **answer, gboolean *exhausted)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&portfolio->lock);

  if (portfolio->n_running > 0 && !portfolio->exhausted)
    g_cond_wait_until (&portfolio->changed, &portfolio->lock,
                       g_get_monotonic_time () + POLL_INTERVAL);

  g_clear_pointer (answer, rg_grid_unref);
  *answer = portfolio->answer != NULL ? rg_grid_ref (portfolio->answer) : NULL;
  *exhausted = portfolio->exhausted;

  return portfolio->n_running > 0 && !portfolio->exhausted && !rg_progress_should_stop (progress);
}

static void
stop_workers (Portfolio *portfolio)
{
  rg_progress_cancel (portfolio->stop);
  g_atomic_rc_box_release_full (portfolio, portfolio_clear);
}

RgOutcome
rg_portfolio_solve (const RgEncoding *encoding,
                    int max_conflicts,
                    RgProgress *progress,
                    RgGrid **answer)
{
  gboolean exhausted;
  Portfolio *portfolio;

  *answer = NULL;
  if (rg_progress_should_stop (progress))
    return RG_OUTCOME_GAVE_UP;

  portfolio = start_workers (encoding, NULL, max_conflicts);
  while (poll_workers (portfolio, progress, answer, &exhausted))
    continue;
  stop_workers (portfolio);

  if (*answer != NULL)
    return RG_OUTCOME_FOUND;
  return exhausted ? RG_OUTCOME_IMPOSSIBLE : RG_OUTCOME_GAVE_UP;
}

gboolean
rg_portfolio_minimize (const RgEncoding *encoding,
                       const RgGrid *start,
                       int max_conflicts,
                       RgProgress *progress,
                       RgPortfolioFunc improved,
                       gpointer user_data)
{
  Portfolio *portfolio = start_workers (encoding, start, max_conflicts);
  gint64 population = rg_grid_get_population (start);
  g_autoptr (RgGrid) best = NULL;
  gboolean exhausted, running;

  do
    {
      running = poll_workers (portfolio, progress, &best, &exhausted);
      if (rg_grid_get_population (best) < population)
        {
          population = rg_grid_get_population (best);
          improved (best, user_data);
        }
    }
  while (running);
  stop_workers (portfolio);

  return exhausted;
}
