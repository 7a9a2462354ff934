/* A cell that changes on its own after an update. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The most flips in one step that a user may place, or a seed search allow. */
#define RG_MAX_FLIPS 8

typedef struct
{
  int step; /* 1 is a flip after the first update */
  int x;
  int y;
} RgFlip;

/* The steps after .from, up to .to, and their flips in the order of the steps. Several flips may
 * share a step. */
typedef struct
{
  int from;
  int to;
  const RgFlip *flips;
  int n_flips;
} RgSpan;

G_END_DECLS
