/* Says what each look of a board means, by its shape, its ground and the rules of the game. */

#pragma once

#include "screenshot/rg-clusters.h"

G_BEGIN_DECLS

/* Sets the value of every cluster, and whether it is in doubt. */
void rg_clusters_name (RgClusters *self);

/* Whether the value of @cell fits those around it: a number has enough covered neighbours, and a
 * blank open cell has none. */
gboolean rg_clusters_obeys_rules (const RgClusters *self, int cell);

G_END_DECLS
