/* A narrow window of a parent, laid out for the beam search, which goes through it in reading
 * order. It is a copy, and knows nothing of rules, pins or surfaces. */

#pragma once

#include "automaton/rule/rg-rule.h"

G_BEGIN_DECLS

/* The cells this near to an edge are fixed, so a neighbourhood with a free cell lies inside. */
#define RG_STRIP_FRAME 2

/* Two rows and two cells must fit a word. */
#define RG_STRIP_MAX_WIDTH 30

typedef enum
{
  RG_FATE_DEAD,
  RG_FATE_LIVE,
  RG_FATE_ANY,
} RgFate;

#define RG_N_FATES 3

typedef struct
{
  guint8 is_live;
  guint8 is_fixed;
  guint8 fate; /* what the cell should become */
} RgStripCell;

typedef struct
{
  int width;
  int height;
  RgStripCell *cells; /* row by row */

  /* What each neighbourhood costs, the penalty for missing the fate included. Here a neighbourhood
   * has its top left cell in bit 8, and its bottom right cell in bit 0. */
  int costs[RG_N_FATES][RG_N_NEIGHBOURHOODS];
} RgStrip;

G_END_DECLS
