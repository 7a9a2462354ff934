#include "rg-descent.h"

#include <math.h>
#include <string.h>

#define WIDTH RG_NETWORK_WIDTH
#define ROW_OF(field) ((int) (G_STRUCT_OFFSET (RgWeights, field) / sizeof (RgRow)))
#define MAX_MATRIX_ROWS (ROW_OF (thought) - ROW_OF (pooled))

#define FORGETTING 0.05F
#define DECAY 0.03F
#define ADAM_RATE 0.1F

/* Where each matrix starts, and the last one ends. */
static const int matrices[] = {
  ROW_OF (traits),   ROW_OF (own[0]),   ROW_OF (own[1]), ROW_OF (own[2]),  ROW_OF (heard[0]),
  ROW_OF (heard[1]), ROW_OF (heard[2]), ROW_OF (pooled), ROW_OF (thought), ROW_OF (view_biases),
};

G_STATIC_ASSERT (RG_N_ROUNDS == 3);

void
rg_descent_scramble (RgWeights *weights, RgRandom random)
{
  RgRow *rows = (RgRow *) weights;

  memset (weights, 0, sizeof *weights);
  for (int row = 0; row < ROW_OF (view_biases); row++)
    for (int i = 0; i < WIDTH; i++)
      rows[row].at[i] =
          ((int) rg_random_below (&random, 2001) - 1000) * (row < ROW_OF (own) ? 2e-4F : 8e-5F);
}

static void
scale_rows (RgRow *to, const RgRow *from, int n_rows, float factor)
{
  for (int row = 0; row < n_rows; row++)
    for (int i = 0; i < WIDTH; i++)
      to[row].at[i] = from[row].at[i] * factor;
}

/* Each pass of Newton and Schulz's iteration applies an odd quintic to the singular values. */
static void
orthogonalize (RgRow *rows, int n_rows)
{
  const RgNetwork *network = rg_network_get ();
  float norm = FLT_MIN;

  for (int row = 0; row < n_rows; row++)
    for (int i = 0; i < WIDTH; i++)
      norm += rows[row].at[i] * rows[row].at[i];
  scale_rows (rows, rows, n_rows, 1 / sqrtf (norm));

  for (int pass = 0; pass < 5; pass++)
    {
      RgRow square[WIDTH] = { 0 };
      RgRow scaled[WIDTH];
      RgRow factor[WIDTH];
      RgRow before[MAX_MATRIX_ROWS];

      network->multiply (square, (RgMatrix){ (float *) rows, 1, WIDTH, WIDTH, n_rows }, rows);
      scale_rows (factor, square, WIDTH, -4.775F);
      scale_rows (scaled, square, WIDTH, 2.0315F);
      network->multiply (factor, rg_matrix_of_rows (square, WIDTH), scaled);

      memcpy (before, rows, n_rows * sizeof (RgRow));
      scale_rows (rows, rows, n_rows, 3.4445F);
      network->multiply (rows, rg_matrix_of_rows (before, n_rows), factor);
    }
}

void
rg_descent_step (RgDescent *self, RgWeights *weights, const RgWeights *gradient, float rate)
{
  const gsize first_vector = ROW_OF (view_biases) * WIDTH;
  const float *slopes = (const float *) gradient;
  float *momentum = (float *) &self->momentum;
  float *scale = (float *) &self->scale;
  float *values = (float *) weights;
  RgWeights directions;
  float *direction = (float *) &directions;

  /* The small terms keep unused weights' averages from becoming subnormal, which is slow. */
  for (gsize i = 0; i < RG_N_WEIGHTS; i++)
    {
      momentum[i] += FORGETTING * (slopes[i] - momentum[i]) + 1e-9F;
      direction[i] = momentum[i] + FORGETTING * (slopes[i] - momentum[i]);
    }

  for (guint i = 0; i + 1 < G_N_ELEMENTS (matrices); i++)
    orthogonalize ((RgRow *) &directions + matrices[i], matrices[i + 1] - matrices[i]);
  for (gsize i = first_vector; i < RG_N_WEIGHTS; i++)
    {
      scale[i] += 0.005F * (slopes[i] * slopes[i] - scale[i]) + 1e-10F;
      direction[i] *= ADAM_RATE / sqrtf (scale[i]);
    }

  for (gsize i = 0; i < RG_N_WEIGHTS; i++)
    values[i] -= rate * (direction[i] + DECAY * values[i]);
}
