/* The progress line on a terminal. The work has the main thread, so this has one of its own. */

#include "config.h"

#include "cli/common/rg-cli-private.h"

#include <glib/gi18n.h>
#include <unistd.h>

#define ERASE_LINE "\r\033[K"
#define FIRST_DELAY (500 * G_TIME_SPAN_MILLISECOND)
#define INTERVAL (200 * G_TIME_SPAN_MILLISECOND)

static GMutex lock;
static GCond wake;
static GThread *thread;
static RgProgress *followed;
static gboolean stopping;
static gboolean showing;

static void
wipe (void)
{
  if (showing)
    g_printerr (ERASE_LINE);
  showing = FALSE;
}

static gpointer
show_progress (gpointer unused)
{
  gint64 start = g_get_monotonic_time ();

  g_mutex_lock (&lock);
  for (gint64 due = start + FIRST_DELAY; !stopping;)
    {
      double fraction;
      int seconds;

      if (g_cond_wait_until (&wake, &lock, due))
        continue;

      fraction = rg_progress_get_fraction (followed);
      seconds = (int) ((g_get_monotonic_time () - start) / G_TIME_SPAN_SECOND);
      wipe ();
      if (fraction >= 0)
        g_printerr (_ ("Working… %d%%, %d s"), (int) (100 * fraction), seconds);
      else
        g_printerr (_ ("Working… %d s"), seconds);

      showing = TRUE;
      due = g_get_monotonic_time () + INTERVAL;
    }

  wipe ();
  g_mutex_unlock (&lock);
  return NULL;
}

void
rg_meter_follow (RgProgress *progress)
{
  g_mutex_lock (&lock);
  followed = progress;
  g_mutex_unlock (&lock);
}

void
rg_meter_start (RgProgress *progress)
{
  rg_meter_follow (progress);
  if (isatty (STDERR_FILENO) && g_strcmp0 (g_getenv ("TERM"), "dumb") != 0)
    thread = g_thread_try_new ("rg-meter", show_progress, NULL, NULL);
}

void
rg_meter_stop (void)
{
  if (thread == NULL)
    return;

  g_mutex_lock (&lock);
  stopping = TRUE;
  g_cond_signal (&wake);
  g_mutex_unlock (&lock);

  g_thread_join (g_steal_pointer (&thread));
  stopping = FALSE;
}

const char *
rg_meter_get_eraser (void)
{
  return thread != NULL ? ERASE_LINE : "";
}

void
rg_meter_print (const char *line)
{
  g_mutex_lock (&lock);
  wipe ();
  g_printerr ("%s\n", line);
  g_mutex_unlock (&lock);
}
