/* The straight edges of a picture, from which a board's lattice is found.
 *
 * Every function is about the lines that cross one axis, so those of RG_AXIS_X are upright. A place
 * is measured along that axis, and a span along the lines. */

#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

G_BEGIN_DECLS

typedef enum
{
  RG_AXIS_X,
  RG_AXIS_Y,
  RG_N_AXES,
} RgAxis;

typedef struct RgEdges RgEdges;

/* The caller owns the result. */
RgEdges *rg_edges_new (GdkPixbuf *picture);
void rg_edges_free (RgEdges *self);

int rg_edges_get_length (const RgEdges *self, RgAxis axis);

/* Sets @profile, for every place, to the sum of the edges there from @from to @to. */
void rg_edges_project (const RgEdges *self, RgAxis axis, int from, int to, float *profile);

/* The strength of an edge at the pixel @place that runs along most of the span. The strokes of
 * glyphs are too short to count. */
double rg_edges_measure_line (const RgEdges *self, RgAxis axis, int place, double from, double to);

/* Whether an unbroken edge, however faint, runs along the whole span within @reach of @place. */
gboolean rg_edges_has_segment (const RgEdges *self,
                               RgAxis axis,
                               double place,
                               double reach,
                               double from,
                               double to);

static inline int
rg_get_luma (int red, int green, int blue)
{
  return (77 * red + 150 * green + 29 * blue + 128) >> 8;
}

/* A channel of a pixel, as it looks on white. */
static inline int
rg_get_channel (const guint8 *pixel, int n_channels, int channel)
{
  if (n_channels < 4 || pixel[3] == 255)
    return pixel[channel];

  return 255 - (255 - pixel[channel]) * pixel[3] / 255;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RgEdges, rg_edges_free)

G_END_DECLS
