/* The picture is cut into overlapping square windows of several sizes. In each, the edges are
 * projected on both axes, and the pitch is the first high peak of the two autocorrelations. */

#include "config.h"

#include "screenshot/rg-periods.h"

#include <math.h>

#define MIN_WINDOW 80
#define MAX_WINDOW 1280
#define MIN_REPEATS 3.5
#define MAX_LAG (MAX_WINDOW / 3)
#define BLUR_RADIUS 8
#define MIN_CORRELATION 0.3
#define MAX_ASPECT 1.2

/* A multiple of the pitch correlates about as well as the pitch itself. */
#define FUNDAMENTAL_SHARE 0.75

/* Keeps what is between a pixel and a cell's border in size, so that the mean is zero. */
static void
band_pass (const float *profile, int length, float *filtered)
{
  for (int i = 0; i < length; i++)
    {
      int from = MAX (i - BLUR_RADIUS, 0), to = MIN (i + BLUR_RADIUS + 1, length);
      float sum = 0;

      for (int j = from; j < to; j++)
        sum += profile[j];
      filtered[i] =
          (profile[MAX (i - 1, 0)] + 2 * profile[i] + profile[MIN (i + 1, length - 1)]) / 4 -
          sum / (to - from);
    }
}

static float
correlate (const float *a, const float *b, int length)
{
  float sums[4] = { 0 };

  for (int i = 0; i + 4 <= length; i += 4)
    for (int lane = 0; lane < 4; lane++)
      sums[lane] += a[i + lane] * b[i + lane];

  return sums[0] + sums[1] + sums[2] + sums[3];
}

/* The peaks of one window's autocorrelation along one axis. */
typedef struct
{
  int n;
  float lags[MAX_LAG / 2];
  float heights[MAX_LAG / 2];
} Peaks;

static void
find_peaks (const float *profile, int length, Peaks *peaks)
{
  float energy = correlate (profile, profile, length);
  float before = 0, here = 0;

  peaks->n = 0;
  for (int lag = RG_MIN_PITCH - 1; energy > length && lag <= length / MIN_REPEATS + 1; lag++)
    {
      float after = correlate (profile, profile + lag, length - lag) / energy;

      if (lag > RG_MIN_PITCH && here > MIN_CORRELATION && here > before && here >= after)
        {
          peaks->lags[peaks->n] = lag - 1 + (after - before) / (2 * (2 * here - before - after));
          peaks->heights[peaks->n++] = here;
        }

      before = here;
      here = after;
    }
}

/* Sets the pitch and the score, from the first good pair of peaks. */
static void
pair_peaks (const Peaks *x, const Peaks *y, RgPeriod *period)
{
  for (int i = 0; i < x->n; i++)
    for (int j = 0; j < y->n; j++)
      {
        double aspect = MAX (x->lags[i] / y->lags[j], y->lags[j] / x->lags[i]);
        double score = MIN (x->heights[i], y->heights[j]);
        gboolean is_multiple = x->lags[i] > 1.5 * period->pitch[RG_AXIS_X];

        if (aspect < MAX_ASPECT && score * (is_multiple ? FUNDAMENTAL_SHARE : 1) > period->score)
          {
            period->pitch[RG_AXIS_X] = x->lags[i];
            period->pitch[RG_AXIS_Y] = y->lags[j];
            period->score = score;
          }
      }
}

/* The windows of one size along one axis. */
typedef struct
{
  int n;
  int size;
  int length;
  float *profiles; /* of the whole length, for each window of the other axis */
} Windows;

static int
get_start (const Windows *self, int index)
{
  return self->n > 1 ? index * (self->length - self->size) / (self->n - 1) : 0;
}

static void
project_windows (const RgEdges *edges, RgAxis axis, Windows *self, const Windows *other)
{
  g_autofree float *profile = g_new (float, self->length);

  self->profiles = g_new0 (float, (gsize) other->n * self->length);
  for (int i = 0; i < other->n; i++)
    {
      rg_edges_project (edges, axis, get_start (other, i), get_start (other, i) + other->size,
                        profile);
      band_pass (profile, self->length, self->profiles + (gsize) i * self->length);
    }
}

static void
scan (const RgEdges *edges, int size, GArray *periods)
{
  Windows windows[RG_N_AXES];

  for (RgAxis axis = 0; axis < RG_N_AXES; axis++)
    {
      int length = rg_edges_get_length (edges, axis);

      windows[axis] = (Windows){ MAX (2 * length / size, 1), MIN (size, length), length };
    }
  for (RgAxis axis = 0; axis < RG_N_AXES; axis++)
    project_windows (edges, axis, &windows[axis], &windows[!axis]);

  for (int i = 0; i < windows[RG_AXIS_X].n * windows[RG_AXIS_Y].n; i++)
    {
      int indices[RG_N_AXES] = { i % windows[RG_AXIS_X].n, i / windows[RG_AXIS_X].n };
      Peaks peaks[RG_N_AXES];
      RgPeriod period = { 0 };

      for (RgAxis axis = 0; axis < RG_N_AXES; axis++)
        {
          const Windows *own = &windows[axis];

          period.from[axis] = get_start (own, indices[axis]);
          period.to[axis] = period.from[axis] + own->size;
          find_peaks (own->profiles + (gsize) indices[!axis] * own->length + period.from[axis],
                      own->size, &peaks[axis]);
        }

      pair_peaks (&peaks[RG_AXIS_X], &peaks[RG_AXIS_Y], &period);
      if (period.score > 0)
        g_array_append_val (periods, period);
    }

  g_free (windows[RG_AXIS_X].profiles);
  g_free (windows[RG_AXIS_Y].profiles);
}

static int
compare_scores (gconstpointer a, gconstpointer b)
{
  double first = ((const RgPeriod *) a)->score, second = ((const RgPeriod *) b)->score;

  return (first < second) - (first > second);
}

GArray *
rg_periods_find (const RgEdges *edges, RgProgress *progress)
{
  GArray *periods = g_array_new (FALSE, FALSE, sizeof (RgPeriod));

  for (int size = MIN_WINDOW; size <= MAX_WINDOW && !rg_progress_should_stop (progress); size *= 2)
    scan (edges, size, periods);

  g_array_sort (periods, compare_scores);
  return periods;
}
