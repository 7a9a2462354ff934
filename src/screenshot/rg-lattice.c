#include "config.h"

#include "screenshot/rg-lattice.h"

#include <math.h>
#include <string.h>

#define FIRST_CELLS 3

/* How many lines on either side have a say in where a line lies. */
#define SMOOTHING_RADIUS 3

/* The rest are shares of a cell. A border may be a bevel or a gap, and so has edges on both sides
 * of its line. */
#define BORDER_REACH 0.25
#define SEGMENT_REACH 0.12
#define CORNER 0.2
#define OVERHANG 0.15
#define STUB 0.45

/* The shares of its lines that a row or column needs: of those between its cells, of its far side,
 * and of those that go on past the board. */
#define MIN_INNER_LINES 0.7
#define MIN_OUTER_LINES 0.3
#define MIN_STUBS 0.4

RgRuler
rg_ruler_make_even (double start, double end, int n_cells)
{
  RgRuler self = { n_cells };

  for (int i = 0; i <= n_cells; i++)
    self.lines[i] = start + (end - start) * i / n_cells;

  return self;
}

int
rg_ruler_find (const RgRuler *self, double place)
{
  for (int i = 0; i < self->n_cells; i++)
    if (place >= self->lines[i] && place < self->lines[i + 1])
      return i;

  return -1;
}

void
rg_ruler_trim (RgRuler *self, gboolean at_end)
{
  memmove (self->lines, self->lines + !at_end, self->n_cells-- * sizeof (double));
}

static double
get_side (const RgRuler *self, gboolean at_end)
{
  return self->lines[at_end ? self->n_cells : 0];
}

/* From a side to where the next line would be. */
static double
get_stride (const RgRuler *self, gboolean at_end)
{
  int n = MIN (self->n_cells, 2 * SMOOTHING_RADIUS);

  return (get_side (self, at_end) - self->lines[at_end ? self->n_cells - n : n]) / n;
}

/* The centroid of the edges around @place. */
static double
locate_line (const RgLattice *self, const RgEdges *edges, RgAxis axis, double place)
{
  const RgRuler *other = &self->rulers[!axis];
  double reach = BORDER_REACH * rg_ruler_get_pitch (&self->rulers[axis]);
  double total = 1, moment = place;

  for (int i = (int) lround (place - reach); i < lround (place + reach); i++)
    {
      double weight =
          rg_edges_measure_line (edges, axis, i, other->lines[0], rg_ruler_get_end (other));

      total += weight * weight;
      moment += weight * weight * (i + 0.5);
    }

  return moment / total;
}

/* A local regression through the inner lines. The outer two are merged with the board's frame. */
static void
snap_ruler (RgLattice *self, const RgEdges *edges, RgAxis axis)
{
  RgRuler *ruler = &self->rulers[axis];
  int n = MIN (2 * SMOOTHING_RADIUS + 1, ruler->n_cells - 1);
  double found[RG_LATTICE_MAX_SIDE] = { 0 };

  for (int i = 1; i < ruler->n_cells; i++)
    found[i] = locate_line (self, edges, axis, ruler->lines[i]);

  for (int i = 0; n > 1 && i <= ruler->n_cells; i++)
    {
      int first = CLAMP (i - SMOOTHING_RADIUS, 1, ruler->n_cells - n);
      double middle = first + (n - 1) / 2.0, mean = 0, slope = 0;

      for (int j = first; j < first + n; j++)
        {
          mean += found[j] / n;
          slope += found[j] * (j - middle) * 12 / (n * (n * n - 1));
        }
      ruler->lines[i] = mean + slope * (i - middle);
    }
}

void
rg_lattice_snap (RgLattice *self, const RgEdges *edges)
{
  for (int round = 0; round < 3; round++)
    for (RgAxis axis = 0; axis < RG_N_AXES; axis++)
      snap_ruler (self, edges, axis);
}

/* The share of the inner lines of @axis that run from @from to @to. */
static double
measure_inner_lines (const RgLattice *self,
                     const RgEdges *edges,
                     RgAxis axis,
                     double from,
                     double to)
{
  const RgRuler *ruler = &self->rulers[axis];
  double reach = 1 + SEGMENT_REACH * rg_ruler_get_pitch (ruler);
  int n = 0;

  for (int i = 1; i < ruler->n_cells; i++)
    n += rg_edges_has_segment (edges, axis, ruler->lines[i], reach, from, to);

  return (double) n / (ruler->n_cells - 1);
}

/* The share of the cells that would have a side on a line at @place. */
static double
measure_outer_line (const RgLattice *self, const RgEdges *edges, RgAxis axis, double place)
{
  const RgRuler *other = &self->rulers[!axis];
  double pitch = rg_ruler_get_pitch (other);
  int n = 0;

  for (int i = 0; i < other->n_cells; i++)
    n += rg_edges_has_segment (edges, axis, place, 1 + SEGMENT_REACH * pitch,
                               other->lines[i] + CORNER * pitch,
                               other->lines[i + 1] - CORNER * pitch);

  return (double) n / other->n_cells;
}

/* In cells, from @place out to the picture's edge. */
static double
measure_room (const RgEdges *edges, RgAxis axis, double place, double stride)
{
  return ((stride > 0 ? rg_edges_get_length (edges, axis) : 0) - place) / stride;
}

static gboolean
extend (RgLattice *self, const RgEdges *edges, RgAxis axis, gboolean at_end)
{
  RgRuler *ruler = &self->rulers[axis];
  double side = get_side (ruler, at_end), stride = get_stride (ruler, at_end);
  double next = side + stride;
  double room = measure_room (edges, axis, next, stride);
  double inner =
      measure_inner_lines (self, edges, !axis, side + CORNER * stride, next - CORNER * stride);

  if (ruler->n_cells == RG_LATTICE_MAX_SIDE || room < -OVERHANG ||
      fabs (stride) < RG_MIN_PITCH - 1 || inner < MIN_INNER_LINES)
    return FALSE;

  /* A board without a frame may have no far side, but then its lines run all the way. */
  if (room > OVERHANG && measure_outer_line (self, edges, axis, next) < MIN_OUTER_LINES &&
      measure_inner_lines (self, edges, !axis, side + stride / 2, next - SEGMENT_REACH * stride) <
          MIN_INNER_LINES)
    return FALSE;

  next = (next + locate_line (self, edges, axis, next)) / 2;
  memmove (ruler->lines + !at_end, ruler->lines, ++ruler->n_cells * sizeof (double));
  ruler->lines[at_end ? ruler->n_cells : 0] = next;
  return TRUE;
}

/* The phase is that of the first Fourier component of the long edges. */
static RgRuler
start_ruler (const RgEdges *edges, RgAxis axis, const RgPeriod *period)
{
  double pitch = period->pitch[axis];
  double middle = (period->from[axis] + period->to[axis]) / 2.0;
  double across = (period->from[!axis] + period->to[!axis]) / 2.0;
  double sine = 0, cosine = 0, phase, start;

  for (int i = (int) lround (middle - 2 * pitch); i < lround (middle + 2 * pitch); i++)
    {
      double weight =
          rg_edges_measure_line (edges, axis, i, across - 2.5 * pitch, across + 2.5 * pitch);

      sine += weight * weight * sin (2 * G_PI * (i + 0.5 - middle) / pitch);
      cosine += weight * weight * cos (2 * G_PI * (i + 0.5 - middle) / pitch);
    }

  phase = atan2 (sine, cosine) / (2 * G_PI);
  start = middle + (phase - (phase > 0 ? 2 : 1)) * pitch;
  return rg_ruler_make_even (start, start + FIRST_CELLS * pitch, FIRST_CELLS);
}

static gboolean
has_inner_lines (const RgLattice *self, const RgEdges *edges, RgAxis axis)
{
  const RgRuler *other = &self->rulers[!axis];
  double corner = CORNER * rg_ruler_get_pitch (other);

  for (int i = 0; i < other->n_cells; i++)
    if (measure_inner_lines (self, edges, axis, other->lines[i] + corner,
                             other->lines[i + 1] - corner) < MIN_INNER_LINES)
      return FALSE;

  return TRUE;
}

static gboolean
extend_sides (RgLattice *self, const RgEdges *edges)
{
  gboolean has_grown = FALSE;

  for (int side = 0; side < 2 * RG_N_AXES; side++)
    has_grown |= extend (self, edges, side % RG_N_AXES, side / RG_N_AXES);

  return has_grown;
}

gboolean
rg_lattice_grow (RgLattice *self, const RgEdges *edges, const RgPeriod *period)
{
  for (RgAxis axis = 0; axis < RG_N_AXES; axis++)
    self->rulers[axis] = start_ruler (edges, axis, period);
  if (!has_inner_lines (self, edges, RG_AXIS_X) || !has_inner_lines (self, edges, RG_AXIS_Y))
    return FALSE;

  /* Growth that has stalled because the lines drifted may go on once they are snapped. */
  while (extend_sides (self, edges))
    {
      while (extend_sides (self, edges))
        continue;
      rg_lattice_snap (self, edges);
    }

  return TRUE;
}

gboolean
rg_lattice_continues (const RgLattice *self, const RgEdges *edges)
{
  for (int i = 0; i < 2 * RG_N_AXES; i++)
    {
      RgAxis axis = i % RG_N_AXES;
      double side = get_side (&self->rulers[axis], i / RG_N_AXES);
      double stride = get_stride (&self->rulers[axis], i / RG_N_AXES);

      if (measure_inner_lines (self, edges, !axis, side + CORNER * stride, side + STUB * stride) >=
          MIN_STUBS)
        return TRUE;
    }

  return FALSE;
}

gboolean
rg_lattice_reaches_edge (const RgLattice *self, const RgEdges *edges)
{
  for (int i = 0; i < 2 * RG_N_AXES; i++)
    {
      const RgRuler *ruler = &self->rulers[i % RG_N_AXES];

      if (measure_room (edges, i % RG_N_AXES, get_side (ruler, i / RG_N_AXES),
                        get_stride (ruler, i / RG_N_AXES)) < STUB)
        return TRUE;
    }

  return FALSE;
}
