/* What the two halves of rg_clusters_name() share. Until a cluster is named, its value is
 * RG_NO_VALUE, and it may be a mine. */

#pragma once

#include "screenshot/rg-naming.h"

G_BEGIN_DECLS

/* Grounds that are this far apart have nothing to do with each other. */
#define RG_UNLIKE_GROUNDS 40

/* From the ground of @cluster to the nearest that is surely open, or else surely covered, and at
 * most RG_UNLIKE_GROUNDS. Clusters with the same mark are left out. */
float rg_clusters_measure_ground (const RgClusters *self, const RgCluster *cluster, gboolean open);

/* Names the clusters that have no mark, as covered or as zeros. */
void rg_clusters_name_blanks (RgClusters *self);

/* Whether a cluster without a mark is unlike the larger ones of its value, as under a tooltip, or
 * is covered and yet looks open. */
gboolean rg_clusters_is_odd_blank (const RgClusters *self, const RgCluster *cluster);

static inline gboolean
rg_cluster_is_open (const RgCluster *self)
{
  return self->value != RG_NO_VALUE && rg_cell_is_number (self->value);
}

G_END_DECLS
