/* Leader clustering: a cell joins the nearest cluster, or starts one if none is near. */

#include "config.h"

#include "screenshot/rg-clusters.h"

/* Only what is no board has more, and the time is quadratic in them. */
#define MAX_CLUSTERS 400

/* A family reaches this much further than a cluster. */
#define FAMILY_RADIUS 2.5

static RgCluster *
find_cluster (RgClusters *self, const RgLook *look, int pinned)
{
  RgCluster *nearest = NULL;
  float least = self->n_clusters < MAX_CLUSTERS ? 1 : G_MAXFLOAT;

  for (RgCluster *cluster = self->clusters; cluster < self->clusters + self->n_clusters; cluster++)
    {
      float distance =
          cluster->pinned == pinned ? rg_look_compare (&cluster->look, look) : G_MAXFLOAT;

      if (distance < least)
        {
          least = distance;
          nearest = cluster;
        }
    }

  if (nearest != NULL)
    return nearest;

  self->clusters[self->n_clusters] = (RgCluster){ *look, .first = -1, .pinned = pinned };
  return &self->clusters[self->n_clusters++];
}

RgClusters *
rg_clusters_new (const RgLook *looks, const int *pins, int width, int height)
{
  RgClusters *self = g_new (RgClusters, 1);
  int n_cells = width * height;

  /* Past the limit, there is still a new cluster for each pin, with and without a mark. */
  *self = (RgClusters){ width,
                        height,
                        0,
                        g_new (RgCluster, MAX_CLUSTERS + 2 * (RG_N_CELL_VALUES + 1)),
                        g_new (RgCluster *, n_cells),
                        g_new (int, n_cells) };

  for (int i = 0; i < n_cells; i++)
    {
      RgCluster *cluster = find_cluster (self, &looks[i], pins != NULL ? pins[i] : RG_NO_VALUE);

      rg_look_blend (&cluster->look, cluster->size++, &looks[i]);
      self->of_cell[i] = cluster;
      self->next[i] = cluster->first;
      cluster->first = i;
    }

  return self;
}

void
rg_clusters_free (RgClusters *self)
{
  g_free (self->clusters);
  g_free (self->of_cell);
  g_free (self->next);
  g_free (self);
}

int *
rg_clusters_dup_families (const RgClusters *self)
{
  int *families = g_new0 (int, self->width * self->height);

  for (int i = 0; i < self->n_clusters; i++)
    {
      const RgCluster *cluster = &self->clusters[i];
      int family = i;

      for (const RgCluster *other = self->clusters; other < cluster && family == i; other++)
        if (other->value == cluster->value &&
            rg_look_compare (&other->look, &cluster->look) < FAMILY_RADIUS)
          family = families[other->first];
      for (int cell = cluster->first; cell >= 0; cell = self->next[cell])
        families[cell] = family;
    }

  return families;
}

int
rg_clusters_list_around (const RgClusters *self, int cell, RgCluster *around[RG_MAX_NEIGHBOURS])
{
  int neighbours[RG_MAX_NEIGHBOURS];
  int n = rg_list_neighbours (self->width, self->height, cell, neighbours);

  for (int i = 0; i < n; i++)
    around[i] = self->of_cell[neighbours[i]];

  return n;
}
