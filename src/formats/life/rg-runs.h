/* Cells written as runs, "3o2b$", in RLE and MCell files. */

#pragma once

#include "formats/text/rg-plotter.h"

G_BEGIN_DECLS

/* Starts as zeros, but for the plotter and perhaps the next two. */
typedef struct
{
  RgPlotter *plotter;
  RgGridBuilder *any; /* gets the cells that are “?”; without it, that is no symbol */
  RgPoint origin;
  gint64 x; /* the next cell, from the origin */
  gint64 y;
  gint64 count;  /* the digits so far, which may be split over lines */
  gboolean done; /* the '!' has come */

  /*< private >*/
  gint64 row_x; /* of the row's first live cell, which is bit 0 */
  int row_width;
  guint64 bits[RG_MAX_SIDE / 64 + 2];
} RgRuns;

/* @text lies in the reader's current line. Returns what follows a '!', or else an empty string. */
const char *rg_runs_take (RgRuns *self, const char *text);

/* Plots the current row. Call it after the last line. */
gboolean rg_runs_end_row (RgRuns *self);

G_END_DECLS
