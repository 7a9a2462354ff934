#include "config.h"

#include "screenshot/rg-board-score.h"

#include "screenshot/rg-naming.h"

/* A number says more for a board than a blank cell does. */
#define NUMBER_SCORE 20

/* Between the grounds of an untouched board, which may be chequered. */
#define MAX_CHEQUER 25

/* A luma that no covered cell has. */
#define PAPER 248

/* By how much a raised cell is lighter at its top left than at its bottom right. */
#define MIN_BEVEL 10

int
rg_board_get_usual_total (int width, int height)
{
  /* The longer side first. The last three are Google's. */
  static const int levels[][3] = { { 8, 8, 10 },  { 9, 9, 10 },   { 16, 16, 40 }, { 30, 16, 99 },
                                   { 10, 8, 10 }, { 18, 14, 40 }, { 24, 20, 99 } };

  for (gsize i = 0; i < G_N_ELEMENTS (levels); i++)
    if (MAX (width, height) == levels[i][0] && MIN (width, height) == levels[i][1])
      return levels[i][2];

  return RG_TOTAL_UNKNOWN;
}

/* With nothing open, only the size or the bevels tell a board from squared paper. */
static gboolean
is_untouched (const RgClusters *self)
{
  const RgCluster *end = self->clusters + self->n_clusters, *largest = self->clusters;
  const float *rim;
  int n_plain = 0;

  for (const RgCluster *cluster = self->clusters; cluster < end; cluster++)
    if (cluster->size > largest->size)
      largest = cluster;
  for (const RgCluster *cluster = self->clusters; cluster < end; cluster++)
    if (rg_cell_is_covered (cluster->value) && !cluster->is_doubtful &&
        rg_look_compare_grounds (&cluster->look, &largest->look) < MAX_CHEQUER)
      n_plain += cluster->size;

  rim = largest->look.rim;
  return !largest->look.has_mark && largest->look.face[0] < PAPER &&
         n_plain >= self->width * self->height - 2 &&
         (rg_board_get_usual_total (self->width, self->height) != RG_TOTAL_UNKNOWN ||
          MIN (rim[0] - rim[2], rim[1] - rim[3]) > MIN_BEVEL);
}

int
rg_board_score (const RgClusters *clusters)
{
  int n_cells = clusters->width * clusters->height;
  int sure[RG_N_CELL_VALUES] = { 0 };
  int n_numbers = 0, n_sure_numbers = 0, n_breaches = 0, n_unique = 0, n_sure = 0;
  int n_unclear_marks = 0;

  for (int cell = 0; cell < n_cells; cell++)
    {
      const RgCluster *cluster = clusters->of_cell[cell];
      gboolean is_number = cluster->value > 0 && rg_cell_is_number (cluster->value);

      sure[cluster->value] += !cluster->is_doubtful;
      n_sure += !cluster->is_doubtful;
      n_numbers += is_number;
      n_sure_numbers += is_number && !cluster->is_doubtful;
      n_unclear_marks +=
          cluster->look.has_mark && cluster->is_doubtful && cluster->value != RG_CELL_MINE;
      n_breaches += !rg_clusters_obeys_rules (clusters, cell);
      n_unique += cluster->size == 1;
    }

  if (is_untouched (clusters))
    return n_sure;

  /* Numbers of an unknown kind need flags and an opening to vouch for them. */
  if (2 * n_unique > n_cells || 3 * n_sure < n_cells || 2 * n_breaches > n_numbers + 2 ||
      sure[RG_CELL_HIDDEN] + sure[RG_CELL_FLAG] == 0 ||
      (2 * n_sure_numbers <= n_unclear_marks && (sure[RG_CELL_FLAG] == 0 || sure[0] == 0)))
    return 0;

  return n_sure + NUMBER_SCORE * n_sure_numbers;
}
