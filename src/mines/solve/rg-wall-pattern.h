/* The patterns that players know by heart along a straight wall of covered cells: 1-2-1 and
 * 1-2-2-1. A clue counts for what it still needs, so a 2-3-2 beside known mines is a 1-2-1. */

#pragma once

#include "mines/solve/rg-logic.h"

G_BEGIN_DECLS

#define RG_WALL_MAX_CLUES 4

typedef struct
{
  int first;  /* the first clue */
  int along;  /* from one clue to the next */
  int across; /* from a clue to the wall */
  int n_clues;
} RgWallPattern;

/* Finds the pattern that has its clue number @index, from 0, at @clue and runs @along, which is 1
 * or the stride. */
gboolean
rg_wall_pattern_find (const RgLogic *logic, int clue, int index, int along, RgWallPattern *pattern);

/* The cell of the wall beside the clue at @index, which runs from -1 to the number of clues, and in
 * @fact what the pattern makes of it. */
int rg_wall_pattern_get_cell (const RgWallPattern *self, int index, RgFact *fact);

G_END_DECLS
