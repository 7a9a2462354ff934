/* Signals during input and output: the alarm that ends a stalled pipe, and Ctrl+C in a save. */

#include "config.h"

#include "cli/common/rg-cli-private.h"

#include <glib/gi18n.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

#define LONGEST_TIMEOUT 1e8
#define LEAST_TIME_LEFT 0.5

static const int fatal_signals[] = { SIGHUP, SIGINT, SIGTERM };

static double deadline; /* in seconds of monotonic time, or 0 */
static int n_armed;
static char *alarm_message;
static RgProgress *work_progress;
static RgProgress *save_progress;
static volatile sig_atomic_t held_signal;

static double
get_seconds (void)
{
  return (double) g_get_monotonic_time () / G_USEC_PER_SEC;
}

void
rg_cli_set_timeout (double seconds)
{
  deadline = get_seconds () + MIN (seconds, LONGEST_TIMEOUT);
}

double
rg_cli_get_time_left (void)
{
  return deadline > 0 ? MAX (deadline - get_seconds (), LEAST_TIME_LEFT) : 0;
}

static void
on_alarm (int number)
{
  /* Standard error may be the pipe that has stalled. */
  if (poll (&(struct pollfd){ STDERR_FILENO, POLLOUT }, 1, 0) > 0)
    {
      G_GNUC_UNUSED gssize n_written = write (STDERR_FILENO, alarm_message, strlen (alarm_message));
    }

  _exit (RG_EXIT_GAVE_UP);
}

static void
set_timer (double seconds)
{
  gint64 microseconds = (gint64) (seconds * G_USEC_PER_SEC);
  struct timeval delay = { microseconds / G_USEC_PER_SEC, microseconds % G_USEC_PER_SEC };

  setitimer (ITIMER_REAL, &(struct itimerval){ .it_value = delay }, NULL);
}

/* No cancellable ends a blocked write() or the opening of a named pipe, and O_NONBLOCK would change
 * the pipe for the other programs that share it. */
void
rg_cli_arm_alarm (void)
{
  if (deadline == 0 || n_armed++ > 0)
    return;

  alarm_message = g_strdup_printf ("%sretrogrid-cli: %s\n", rg_meter_get_eraser (),
                                   _ ("Gave up: the time ran out"));
  signal (SIGALRM, on_alarm);
  set_timer (rg_cli_get_time_left ());
}

void
rg_cli_disarm_alarm (void)
{
  if (deadline == 0 || --n_armed > 0)
    return;

  set_timer (0);
  g_clear_pointer (&alarm_message, g_free);
}

static void
on_fatal_signal (int number)
{
  held_signal = number;
  rg_progress_set_timeout (work_progress, 0);
  rg_progress_set_timeout (save_progress, 0);

  /* A second Ctrl+C ends the program at once. */
  if (number == SIGINT)
    signal (SIGINT, SIG_DFL);
}

/* A signal that is ignored, as under nohup, stays ignored. */
static void
replace_handlers (sighandler_t handler)
{
  for (gsize i = 0; i < G_N_ELEMENTS (fatal_signals); i++)
    if (signal (fatal_signals[i], handler) == SIG_IGN)
      signal (fatal_signals[i], SIG_IGN);
}

void
rg_cli_hold_signals (RgProgress *work, RgProgress *save)
{
  work_progress = work;
  save_progress = save;
  replace_handlers (on_fatal_signal);
}

void
rg_cli_release_signals (void)
{
  replace_handlers (SIG_DFL);
  if (held_signal != 0)
    raise (held_signal);
}
