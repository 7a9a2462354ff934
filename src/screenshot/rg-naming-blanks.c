/* A cell without a mark is covered, or is a zero, and skins agree on no way to show which. But a
 * zero touches no covered cell, so blank cells that touch are of one kind, and form a region. A
 * region is covered if the numbers or flags around it need that. Otherwise its ground decides. */

#include "config.h"

#include "screenshot/rg-naming-private.h"

/* The share of a cluster's cells that must touch a cluster with another ground, for the two to be
 * joined. A few contacts may come from a mark that was missed. */
#define MIN_CONTACT 0.25

/* The share of the cells around a region that must need it to be covered. */
#define MIN_NEED 0.2

/* Between grounds. */
#define SAME 6
#define SIMILAR 20

typedef struct
{
  RgClusters *board;
  int *parents; /* a disjoint-set forest of the clusters */
} Regions;

static int
find_region (const Regions *self, const RgCluster *cluster)
{
  int index = cluster - self->board->clusters;

  while (self->parents[index] != index)
    index = self->parents[index] = self->parents[self->parents[index]];

  return index;
}

static gboolean
is_free_blank (const RgCluster *cluster)
{
  return !cluster->look.has_mark && cluster->pinned == RG_NO_VALUE;
}

static void
join_neighbours (Regions *self, const RgCluster *cluster)
{
  RgClusters *board = self->board;
  g_autofree int *contacts = g_new0 (int, board->n_clusters);
  g_autofree int *counted = g_new0 (int, board->n_clusters); /* the last cell, from 1 */

  for (int cell = cluster->first; cell >= 0; cell = board->next[cell])
    {
      RgCluster *around[RG_MAX_NEIGHBOURS];

      for (int i = rg_clusters_list_around (board, cell, around) - 1; i >= 0; i--)
        {
          int other = around[i] - board->clusters;

          contacts[other] += counted[other] != cell + 1;
          counted[other] = cell + 1;
        }
    }

  for (int i = 0; i < board->n_clusters; i++)
    if (is_free_blank (&board->clusters[i]) && contacts[i] > 0 &&
        (contacts[i] >= MIN_CONTACT * cluster->size ||
         rg_look_compare_grounds (&cluster->look, &board->clusters[i].look) < SIMILAR))
      self->parents[find_region (self, cluster)] = find_region (self, &board->clusters[i]);
}

static gboolean
is_known (const RgCluster *cluster)
{
  return cluster->value != RG_NO_VALUE && !cluster->is_doubtful;
}

static gboolean
needs_cover (const Regions *self, int region)
{
  const RgClusters *board = self->board;
  int n_around = 0, n_needs = 0;

  for (int cell = 0; cell < board->width * board->height; cell++)
    {
      const RgCluster *own = board->of_cell[cell];
      RgCluster *around[RG_MAX_NEIGHBOURS];
      int n_inside = 0, n_others = 0;

      if (is_free_blank (own) && !is_known (own))
        continue;

      for (int i = rg_clusters_list_around (board, cell, around) - 1; i >= 0; i--)
        if (find_region (self, around[i]) == region)
          n_inside++;
        else
          n_others += !is_known (around[i]) || !rg_cluster_is_open (around[i]);

      n_around += n_inside > 0;
      if (n_inside > 0 && is_known (own))
        n_needs += !rg_cluster_is_open (own) || own->value > n_others;
    }

  return n_needs >= MIN_NEED * n_around;
}

static void
name_region (const Regions *self, int region, int value, gboolean is_doubtful)
{
  for (int i = 0; i < self->board->n_clusters; i++)
    {
      RgCluster *cluster = &self->board->clusters[i];

      if (find_region (self, cluster) == region)
        {
          cluster->value = value;
          cluster->is_doubtful = is_doubtful;
        }
    }
}

static int
get_size (const Regions *self, int region)
{
  int size = 0;

  for (int i = 0; i < self->board->n_clusters; i++)
    if (find_region (self, &self->board->clusters[i]) == region)
      size += self->board->clusters[i].size;

  return size;
}

/* The mean of rg_clusters_measure_ground() over the region's cells. */
static float
measure_ground (const Regions *self, int region, gboolean open)
{
  float sum = 0;

  for (int i = 0; i < self->board->n_clusters; i++)
    {
      const RgCluster *cluster = &self->board->clusters[i];

      if (find_region (self, cluster) == region)
        sum += cluster->size * rg_clusters_measure_ground (self->board, cluster, open);
    }

  return sum / get_size (self, region);
}

static gboolean
is_unnamed_region (const Regions *self, int index)
{
  const RgCluster *cluster = &self->board->clusters[index];

  return is_free_blank (cluster) && cluster->value == RG_NO_VALUE && self->parents[index] == index;
}

/* Around one opening, the mines could be on either side of the numbers. They are then in the region
 * that looks least like the numbers. */
static void
cover_some_region (const Regions *self)
{
  const RgCluster *clusters = self->board->clusters;
  gboolean has_rival = FALSE;
  float most = -1;
  int best = -1;

  for (int i = 0; i < self->board->n_clusters; i++)
    {
      if (is_known (&clusters[i]) && !rg_cluster_is_open (&clusters[i]))
        return;
      if (is_unnamed_region (self, i) && measure_ground (self, i, TRUE) > most)
        most = measure_ground (self, best = i, TRUE);
    }

  if (best < 0)
    return;

  for (int i = 0; i < self->board->n_clusters; i++)
    has_rival |= is_unnamed_region (self, i) && 1.25 * measure_ground (self, i, TRUE) > most &&
                 rg_look_compare_grounds (&clusters[i].look, &clusters[best].look) > SIMILAR;

  name_region (self, best, RG_CELL_HIDDEN, has_rival);
}

static void
name_by_ground (const Regions *self, int region)
{
  float to_open = measure_ground (self, region, TRUE);
  float to_covered = measure_ground (self, region, FALSE);

  if (needs_cover (self, region))
    name_region (self, region, RG_CELL_HIDDEN, FALSE);
  else if (to_covered < to_open)
    name_region (self, region, RG_CELL_HIDDEN, 1.5 * to_covered > to_open);
  else if (get_size (self, region) > RG_MAX_NEIGHBOURS)
    name_region (self, region, 0, FALSE);
  else
    name_region (self, region, 0, (to_covered < SIMILAR ? 1.5 : 1) * to_open >= to_covered);
}

gboolean
rg_clusters_is_odd_blank (const RgClusters *board, const RgCluster *cluster)
{
  float to_larger = G_MAXFLOAT;

  for (const RgCluster *other = board->clusters; other < board->clusters + board->n_clusters;
       other++)
    if (other->value == cluster->value && !other->look.has_mark && other->size > cluster->size)
      to_larger = MIN (to_larger, rg_look_compare_grounds (&cluster->look, &other->look));

  return (to_larger >= RG_UNLIKE_GROUNDS && to_larger < G_MAXFLOAT) ||
         (cluster->value == RG_CELL_HIDDEN &&
          rg_clusters_measure_ground (board, cluster, TRUE) < MIN (SAME, to_larger));
}

void
rg_clusters_name_blanks (RgClusters *self)
{
  g_autofree int *parents = g_new (int, self->n_clusters);
  Regions regions = { self, parents };
  RgCluster *clusters = self->clusters;

  for (int i = 0; i < self->n_clusters; i++)
    {
      parents[i] = i;
      if (is_free_blank (&clusters[i]))
        clusters[i].value = RG_NO_VALUE;
    }

  for (int i = 0; i < self->n_clusters; i++)
    if (is_free_blank (&clusters[i]))
      join_neighbours (&regions, &clusters[i]);

  for (int i = 0; i < self->n_clusters; i++)
    if (is_unnamed_region (&regions, i) && needs_cover (&regions, i))
      name_region (&regions, i, RG_CELL_HIDDEN, FALSE);

  for (int i = 0; i < self->n_clusters; i++)
    if (is_unnamed_region (&regions, i) && measure_ground (&regions, i, TRUE) < SAME)
      name_by_ground (&regions, i);

  cover_some_region (&regions);
  for (int i = 0; i < self->n_clusters; i++)
    if (is_unnamed_region (&regions, i))
      name_by_ground (&regions, i);
}
