/* Where the parts of a picture go. It is rows of equal panels, which all show the same box of the
 * plane, each over its label. */

#pragma once

#include "render/rg-viewport.h"

G_BEGIN_DECLS

/* Lengths are in pixels. */
typedef struct
{
  RgViewport viewport; /* of a panel, with its margins and without its label */
  int font_size;       /* 0 if there are no labels */
  double ring_size;    /* a ring is drawn as for a cell that is at least this large */
  int panel_height;
  int n_columns;
  int width;
  int height;
} RgPictureLayout;

/* One panel with no label, at most @size along a side. 0 is for 32 to a cell, up to 4,096. */
RgPictureLayout rg_picture_layout_plain (RgRect box, int size);

/* One labelled panel fits a square of @size. Several fit a 16:9 slide that is @size wide, in the
 * number of columns that makes their cells largest. */
RgPictureLayout rg_picture_layout_labelled (RgRect box, int size, int n_panels, int label_length);

G_END_DECLS
