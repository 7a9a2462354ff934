#include "config.h"

#include "screenshot/rg-edges.h"

#include <math.h>

/* Gradients are averaged over bands of this many pixels along an edge, which cancels noise. */
#define BAND 4

/* Strengths are logarithmic, so that a faint chequer counts beside black text. */
#define N_STRENGTHS 50

/* The share of its span that a line may miss, for the gaps between tiles. */
#define LINE_GAPS 0.3

/* The least step in luma that makes a segment. */
#define FAINTEST 2.5

struct RgEdges
{
  int lengths[RG_N_AXES];
  guint8 *luma;
  guint8 *strengths[RG_N_AXES]; /* by band, then by place */
};

static int
count_bands (const RgEdges *self, RgAxis axis)
{
  return self->lengths[!axis] / BAND;
}

static void
find_strengths (RgEdges *self)
{
  gsize width = self->lengths[RG_AXIS_X], height = self->lengths[RG_AXIS_Y];
  guint8 scale[BAND * 255 + 1];

  for (gsize i = 0; i < G_N_ELEMENTS (scale); i++)
    scale[i] = (guint8) (8 * log2 (1 + i / (4.0 * BAND)));

  for (int band = 0; band < count_bands (self, RG_AXIS_X); band++)
    for (gsize x = 1; x + 1 < width; x++)
      {
        const guint8 *pixel = self->luma + band * BAND * width + x;
        int sum = 0;

        for (int i = 0; i < BAND; i++, pixel += width)
          sum += pixel[1] - pixel[-1];
        self->strengths[RG_AXIS_X][band * width + x] = scale[abs (sum)];
      }

  for (gsize y = 1; y + 1 < height; y++)
    for (int band = 0; band < count_bands (self, RG_AXIS_Y); band++)
      {
        const guint8 *above = self->luma + (y - 1) * width + band * BAND;
        int sum = 0;

        for (int i = 0; i < BAND; i++)
          sum += above[2 * width + i] - above[i];
        self->strengths[RG_AXIS_Y][band * height + y] = scale[abs (sum)];
      }
}

RgEdges *
rg_edges_new (GdkPixbuf *picture)
{
  RgEdges *self = g_new0 (RgEdges, 1);
  int width = self->lengths[RG_AXIS_X] = gdk_pixbuf_get_width (picture);
  int height = self->lengths[RG_AXIS_Y] = gdk_pixbuf_get_height (picture);
  int n = gdk_pixbuf_get_n_channels (picture);
  guint8 *to = self->luma = g_malloc ((gsize) width * height);

  for (gsize y = 0; y < (gsize) height; y++)
    {
      const guint8 *pixel =
          gdk_pixbuf_read_pixels (picture) + y * gdk_pixbuf_get_rowstride (picture);

      for (int x = 0; x < width; x++, pixel += n)
        *to++ = rg_get_luma (rg_get_channel (pixel, n, 0), rg_get_channel (pixel, n, 1),
                             rg_get_channel (pixel, n, 2));
    }

  for (RgAxis axis = 0; axis < RG_N_AXES; axis++)
    self->strengths[axis] = g_malloc0_n (count_bands (self, axis), self->lengths[axis]);
  find_strengths (self);
  return self;
}

void
rg_edges_free (RgEdges *self)
{
  g_free (self->luma);
  g_free (self->strengths[RG_AXIS_X]);
  g_free (self->strengths[RG_AXIS_Y]);
  g_free (self);
}

int
rg_edges_get_length (const RgEdges *self, RgAxis axis)
{
  return self->lengths[axis];
}

void
rg_edges_project (const RgEdges *self, RgAxis axis, int from, int to, float *profile)
{
  gsize length = self->lengths[axis];

  for (gsize i = 0; i < length; i++)
    profile[i] = 0;
  for (int band = from / BAND; band < to / BAND; band++)
    for (gsize i = 0; i < length; i++)
      profile[i] += self->strengths[axis][band * length + i];
}

double
rg_edges_measure_line (const RgEdges *self, RgAxis axis, int place, double from, double to)
{
  int first = MAX ((int) from / BAND, 0), end = MIN ((int) to / BAND, count_bands (self, axis));
  int counts[N_STRENGTHS] = { 0 };
  int strength = 0;

  if (place < 0 || place >= self->lengths[axis] || first >= end)
    return 0;

  for (int band = first; band < end; band++)
    counts[self->strengths[axis][(gsize) band * self->lengths[axis] + place]]++;
  for (int n = counts[0]; n <= LINE_GAPS * (end - first); n += counts[strength])
    strength++;

  return strength;
}

/* The mean gradient across a line, over the pixels from @from up to @to. */
static double
measure_step (const RgEdges *self, RgAxis axis, int place, int from, int to)
{
  gssize width = self->lengths[RG_AXIS_X];
  gssize across = axis == RG_AXIS_X ? 1 : width, along = axis == RG_AXIS_X ? width : 1;
  const guint8 *pixel = self->luma + place * across + from * along;
  int sum = 0;

  for (int i = from; i < to; i++, pixel += along)
    sum += pixel[across] - pixel[-across];

  return (double) sum / (to - from);
}

gboolean
rg_edges_has_segment (const RgEdges *self,
                      RgAxis axis,
                      double place,
                      double reach,
                      double from,
                      double to)
{
  int first = (int) MAX (MIN (from, to), 0);
  int length = (int) MIN (ceil (MAX (from, to)), self->lengths[!axis]) - first;
  int last_place = (int) MIN (place + reach, self->lengths[axis] - 2);

  for (int i = (int) MAX (place - reach, 1); length >= 3 && i <= last_place; i++)
    {
      double least = G_MAXDOUBLE, most = -G_MAXDOUBLE;

      for (int third = 0; third < 3; third++)
        {
          double step = measure_step (self, axis, i, first + third * length / 3,
                                      first + (third + 1) * length / 3);

          least = MIN (least, step);
          most = MAX (most, step);
        }

      if (least >= MAX (FAINTEST, most / 3) || most <= MIN (-FAINTEST, least / 3))
        return TRUE;
    }

  return FALSE;
}
