/* The cells of a board, grouped by their look. A board has only a few dozen looks, and the mean of
 * each is clearer than any one cell. */

#pragma once

#include "screenshot/rg-look.h"

G_BEGIN_DECLS

#define RG_NO_VALUE (-1)

typedef struct
{
  RgLook look;
  int size;
  int first;  /* of its cells */
  int pinned; /* the value that the user gave it, or RG_NO_VALUE */

  /* Set by rg_clusters_name(). */
  int value;
  gboolean is_doubtful;
} RgCluster;

typedef struct
{
  int width;
  int height;
  int n_clusters;
  RgCluster *clusters;
  RgCluster **of_cell;
  int *next; /* for each cell, another of its cluster, or -1 */
} RgClusters;

/* @looks and @pins have an entry for each cell, and @pins may be NULL. Cells with different pins
 * are kept apart. The caller owns the result. */
RgClusters *rg_clusters_new (const RgLook *looks, const int *pins, int width, int height);
void rg_clusters_free (RgClusters *self);

/* For each cell of named clusters, a number that it shares with the cells that have its value and
 * that a person would say look like it. The caller owns the array. */
int *rg_clusters_dup_families (const RgClusters *self);

/* Lists the clusters of the cells around @cell, and returns how many cells there are. */
int
rg_clusters_list_around (const RgClusters *self, int cell, RgCluster *around[RG_MAX_NEIGHBOURS]);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RgClusters, rg_clusters_free)

G_END_DECLS
