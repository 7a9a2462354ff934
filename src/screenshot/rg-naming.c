/* Each value that a mark may have gets a cost, in the units of rg_glyph_compare(). The clearest
 * shapes are named first. Then the blank cells and the marks are named in turn, each by what the
 * other shows. The rules can overrule a shape, but that leaves it in doubt. */

#include "config.h"

#include "screenshot/rg-naming-private.h"

#include <math.h>

#define N_ROUNDS 2

/* Distances from a template, and by how much the best must beat the second. */
#define CLOSE_MATCH 0.1F
#define GOOD_MATCH 0.13F
#define ROUGH_MATCH 0.22F
#define MIN_LEAD 0.015F
#define WIDE_LEAD 0.1F

/* Between two glyphs that are the same digit. */
#define MAX_VARIATION 0.12F

/* What each kind of evidence is worth. */
#define TWO_COLORS_COST 0.1F
#define BLOB_COST 0.03F
#define GROUND_COST 0.1F
#define COLOR_COST 0.04F
#define GUESS_COST 0.06F
#define RULES_COST 0.15F
#define SURPRISE_COST 0.02F

/* Of a look: the spread of two colours, the chroma of a colour that is not grey, the difference in
 * chroma between two digits, and in luma between two flags, and the height of a mark that is more
 * than an annotation. */
#define TWO_COLORS 0.25F
#define VIVID 18
#define UNLIKE_COLORS 6
#define UNLIKE_INKS 50
#define TALL 0.45F

/* On the scale of measure_cover(). */
#define PLAINLY 0.4F

#define MAX_MINE_BREACHES 0.2F

/* The chances of a mine in a covered cell beside a number, and of a wrong flag. */
#define MINE_CHANCE 0.4
#define WRONG_FLAG_CHANCE 0.02

typedef float Costs[RG_N_CELL_VALUES];

float
rg_clusters_measure_ground (const RgClusters *self, const RgCluster *cluster, gboolean open)
{
  float least = RG_UNLIKE_GROUNDS;

  for (const RgCluster *other = self->clusters; other < self->clusters + self->n_clusters; other++)
    {
      gboolean is_same_mark =
          cluster->look.has_mark && other->look.has_mark &&
          rg_glyph_compare (&cluster->look.glyph, &other->look.glyph) < MAX_VARIATION;

      if (other != cluster && !is_same_mark && other->value != RG_NO_VALUE &&
          other->value != RG_CELL_MINE && !other->is_doubtful && rg_cluster_is_open (other) == open)
        least = MIN (least, rg_look_compare_grounds (&cluster->look, &other->look));
    }

  return least;
}

static int
count_covered (const RgClusters *self, int cell, int *n_flags)
{
  RgCluster *around[RG_MAX_NEIGHBOURS];
  int n = 0;

  *n_flags = 0;
  for (int i = rg_clusters_list_around (self, cell, around) - 1; i >= 0; i--)
    {
      n += !rg_cluster_is_open (around[i]);
      *n_flags += around[i]->value > RG_CELL_HIDDEN;
    }

  return n;
}

gboolean
rg_clusters_obeys_rules (const RgClusters *self, int cell)
{
  int value = self->of_cell[cell]->value;
  RgCluster *around[RG_MAX_NEIGHBOURS];
  int n_flags;

  if (!rg_cluster_is_open (self->of_cell[cell]))
    return TRUE;
  if (value > 0)
    return value <= count_covered (self, cell, &n_flags);

  for (int i = rg_clusters_list_around (self, cell, around) - 1; i >= 0; i--)
    if (around[i]->value >= RG_CELL_HIDDEN)
      return FALSE;

  return TRUE;
}

/* The share of the cluster's cells that break a rule, or have a neighbour that does. */
static float
measure_breaches (const RgClusters *self, const RgCluster *cluster)
{
  int n = 0;

  for (int cell = cluster->first; cell >= 0; cell = self->next[cell])
    {
      int neighbours[RG_MAX_NEIGHBOURS];
      gboolean obeys = rg_clusters_obeys_rules (self, cell);

      for (int i = rg_list_neighbours (self->width, self->height, cell, neighbours) - 1; i >= 0;
           i--)
        obeys = obeys && rg_clusters_obeys_rules (self, neighbours[i]);
      n += !obeys;
    }

  return (float) n / cluster->size;
}

/* The mean negative log-likelihood of the cluster's number, given the flags and the other covered
 * cells around it. */
static float
measure_surprise (const RgClusters *self, const RgCluster *cluster)
{
  double sum = 0;

  for (int cell = cluster->first; cell >= 0; cell = self->next[cell])
    {
      int n_flags;
      int n_covered = count_covered (self, cell, &n_flags);
      int n = n_covered - n_flags, k = cluster->value - n_flags;
      double chance = k < 0 ? WRONG_FLAG_CHANCE : pow (1 - MINE_CHANCE, n);

      for (int i = 0; i < k; i++)
        chance *= MINE_CHANCE / (1 - MINE_CHANCE) * (n - i) / (i + 1);
      sum -= log (chance + WRONG_FLAG_CHANCE / 10);
    }

  return sum / cluster->size;
}

/* The cheapest value that a mark can have, and by how much it leads. */
static int
find_cheapest (const Costs costs, float *lead)
{
  int best = 1;

  *lead = G_MAXFLOAT;
  for (int value = 2; value < RG_N_CELL_VALUES; value++)
    {
      *lead = costs[value] < costs[best] ? costs[best] - costs[value]
                                         : MIN (*lead, costs[value] - costs[best]);
      if (costs[value] < costs[best])
        best = value;
    }

  return best;
}

static void
weigh_shape (const RgLook *look, Costs shape)
{
  rg_templates_match (&look->glyph, look->is_blurred, shape);

  /* Any digit is a blob if it is small enough. */
  if (look->is_blurred)
    shape[RG_CELL_MINE] += BLOB_COST;
  if (look->ink_spread > TWO_COLORS)
    shape[RG_CELL_FLAG] -= TWO_COLORS_COST;
}

/* From -1 for the ground of an open cell to 1 for that of a covered one. */
static float
measure_cover (const RgClusters *self, const RgCluster *cluster)
{
  float to_open = rg_clusters_measure_ground (self, cluster, TRUE);
  float to_covered = rg_clusters_measure_ground (self, cluster, FALSE);

  return (to_open - to_covered) / (to_open + to_covered + 8);
}

static float
compare_chromas (const RgLook *a, const RgLook *b)
{
  return hypotf (a->face[1] - b->face[1], a->face[2] - b->face[2]) +
         hypotf (a->ink[1] - b->ink[1], a->ink[2] - b->ink[2]) / 3;
}

/* Most skins give each digit a colour. If the sure digits show that this one does, a mark is likely
 * to be the digit whose colour it has. */
static void
weigh_colors (const RgClusters *self, const RgCluster *cluster, Costs costs)
{
  Costs likenesses = { 0 };
  gboolean is_coded = FALSE;

  for (const RgCluster *other = self->clusters; other < self->clusters + self->n_clusters; other++)
    if (other != cluster && other->look.has_mark && rg_cluster_is_open (other) &&
        !other->is_doubtful)
      {
        float likeness = 1 - compare_chromas (&cluster->look, &other->look) / UNLIKE_COLORS;

        is_coded |= likeness < 0;
        likenesses[other->value] = MAX (likenesses[other->value], likeness);
      }

  for (int value = 1; is_coded && rg_cell_is_number (value); value++)
    costs[value] -= COLOR_COST * likenesses[value];
}

/* Much else is round, so a mine must match well, be grey or black, and keep the rules. */
static gboolean
may_be_mine (const RgClusters *self, RgCluster *cluster, const Costs shape)
{
  cluster->value = RG_CELL_MINE;
  return shape[RG_CELL_MINE] < GOOD_MATCH &&
         hypotf (cluster->look.ink[1], cluster->look.ink[2]) < VIVID &&
         measure_breaches (self, cluster) < MAX_MINE_BREACHES;
}

/* For an unknown shape on a covered cell. What is no flag is a hint or a pointer. */
static gboolean
suggests_flag (const RgCluster *cluster, const Costs shape)
{
  float lead;

  return (cluster->look.ink[2] > VIVID && cluster->look.ink[2] > fabsf (cluster->look.ink[1]) &&
          cluster->size > 1) ||
         (find_cheapest (shape, &lead) == RG_CELL_FLAG && shape[RG_CELL_FLAG] < ROUGH_MATCH);
}

/* A mine is a fact to the solver and is hard to tell from other marks, so it is always in doubt. */
static void
name_mark (RgClusters *self, RgCluster *cluster, const Costs shape)
{
  float cover = measure_cover (self, cluster), lead;
  gboolean is_mine = may_be_mine (self, cluster, shape);
  gboolean is_flag = suggests_flag (cluster, shape);
  int seen = find_cheapest (shape, &lead);
  gboolean is_unknown =
      seen == RG_CELL_MINE ? !is_mine : shape[seen] > (cover > PLAINLY ? CLOSE_MATCH : GOOD_MATCH);
  gboolean stands_out = seen == RG_CELL_FLAG && lead > WIDE_LEAD;
  gboolean is_clear;
  Costs costs;

  for (int value = 1; value < RG_N_CELL_VALUES; value++)
    costs[value] = (is_unknown ? shape[value] / 4 : shape[value]) +
                   GROUND_COST * (rg_cell_is_covered (value) ? -cover : cover) / 2;
  weigh_colors (self, cluster, costs);
  costs[RG_CELL_MINE] = is_mine ? shape[RG_CELL_MINE] - GROUND_COST * fabsf (cover) / 2 : 1;
  if (is_unknown && cover > 0)
    costs[is_flag || shape[RG_CELL_FLAG] < ROUGH_MATCH ||
                  (cluster->size > 1 && cluster->look.height > TALL)
              ? RG_CELL_FLAG
              : RG_CELL_HIDDEN] -= GUESS_COST;

  seen = find_cheapest (costs, &lead);
  if (rg_cell_is_number (seen))
    is_clear = !is_unknown && shape[seen] < GOOD_MATCH && cover < PLAINLY;
  else if (is_unknown || shape[seen] > GOOD_MATCH)
    is_clear = seen == RG_CELL_FLAG && is_flag && cover > (stands_out ? 0 : PLAINLY);
  else
    is_clear = seen != RG_CELL_MINE && (stands_out || cover > -PLAINLY);

  for (int value = 1; value < RG_N_CELL_VALUES; value++)
    {
      cluster->value = value;
      costs[value] += RULES_COST * measure_breaches (self, cluster);
      if (is_unknown && rg_cell_is_number (value))
        costs[value] += SURPRISE_COST * (measure_surprise (self, cluster) + 3 * cover);
    }

  cluster->value = find_cheapest (costs, &lead);
  cluster->is_doubtful = !is_clear || cluster->value != seen || lead < MIN_LEAD;
}

/* A board has one shape for each digit, and one ink for its flags. Of two, the worse match may be
 * something else. */
static gboolean
has_better_rival (const RgClusters *self, int index, Costs *shapes)
{
  const RgCluster *cluster = &self->clusters[index];

  for (int i = 0; i < self->n_clusters; i++)
    {
      const RgCluster *other = &self->clusters[i];

      if (other->look.has_mark && other->value == cluster->value && other->pinned == RG_NO_VALUE &&
          shapes[i][other->value] < shapes[index][other->value] &&
          (rg_cluster_is_open (cluster)
               ? rg_glyph_compare (&cluster->look.glyph, &other->look.glyph) > MAX_VARIATION
               : fabsf (cluster->look.ink[0] - other->look.ink[0]) > UNLIKE_INKS))
        return TRUE;
    }

  return FALSE;
}

static gboolean
is_free_mark (const RgCluster *cluster)
{
  return cluster->look.has_mark && cluster->pinned == RG_NO_VALUE;
}

void
rg_clusters_name (RgClusters *self)
{
  g_autofree Costs *shapes = g_new0 (Costs, self->n_clusters);
  RgCluster *clusters = self->clusters;

  for (int i = 0; i < self->n_clusters; i++)
    {
      float lead;
      int best;

      clusters[i].value = clusters[i].pinned;
      if (!is_free_mark (&clusters[i]))
        continue;

      weigh_shape (&clusters[i].look, shapes[i]);
      best = find_cheapest (shapes[i], &lead);
      if (shapes[i][best] < CLOSE_MATCH && lead > MIN_LEAD && best != RG_CELL_MINE)
        clusters[i].value = best;
    }

  for (int round = 0; round < N_ROUNDS; round++)
    {
      rg_clusters_name_blanks (self);
      for (int i = 0; i < self->n_clusters; i++)
        if (is_free_mark (&clusters[i]))
          name_mark (self, &clusters[i], shapes[i]);
    }

  for (int i = 0; i < self->n_clusters; i++)
    if (clusters[i].pinned == RG_NO_VALUE)
      clusters[i].is_doubtful |= clusters[i].look.has_mark
                                     ? has_better_rival (self, i, shapes)
                                     : rg_clusters_is_odd_blank (self, &clusters[i]);
}
