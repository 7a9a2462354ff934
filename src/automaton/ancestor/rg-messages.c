/* Each neighbourhood shares six cells with the one on each side, and sends it a weight for each of
 * their 64 states. This is fractional sum-product propagation (Wiegerinck and Heskes). An exponent
 * of 2/3 would make nine cells, less that part of two overlaps of six, count as one. Any more is
 * unstable, so it is a little less.
 *
 * A message only guides the search, so the bits of a float will do for its logarithm. */

#include "config.h"

#include "automaton/ancestor/rg-messages.h"

#include "automaton/ancestor/rg-prior.h"

#include <math.h>

/* They alternate in direction, and the last goes backwards. */
#define N_PASSES 7
#define EXPONENT 0.65F

/* A message lies between these powers of two, so that no product overflows or is denormal. */
#define MOST_POWER 20
#define LEAST_POWER (-6)
#define LEAST_WEIGHT_POWER (-60)

#define ONE_BIT (1 << 23)
#define FLOAT_BITS(power) ((127 + (power)) * ONE_BIT)

/* The weights of the states that differ in the last two cells of the bottom row. */
typedef float Floats __attribute__ ((vector_size (16), aligned (4)));

typedef union
{
  Floats vectors[16];
  float weights[64];
  int bits[64];
} Message;

typedef enum
{
  ABOVE,
  LEFT,
  BELOW,
  RIGHT,
  N_SIDES,
} Side;

typedef struct
{
  Message from[N_SIDES];
} Inbox;

struct RgMessages
{
  const RgStrip *strip;
  Inbox *inboxes; /* one for each cell */
  union
  {
    Floats vectors[RG_N_NEIGHBOURHOODS / 4];
    float weights[RG_N_NEIGHBOURHOODS];
  } fates[RG_N_FATES];
};

/* The right two columns of a neighbourhood. Shift it right by one for the left two. */
static inline int
pack_columns (int cells)
{
  return (cells & 03) | (cells >> 1 & 014) | (cells >> 2 & 060);
}

/* Sets each of @allowed to 1 if the three cells around @middle may be in that state, or else 0. */
static void
find_allowed (const RgStripCell *middle, float *allowed)
{
  int fixed = middle[-1].is_fixed << 2 | middle[0].is_fixed << 1 | middle[1].is_fixed;
  int live = middle[-1].is_live << 2 | middle[0].is_live << 1 | middle[1].is_live;

  for (int row = 0; row < 8; row++)
    allowed[row] = ((row ^ live) & fixed) == 0 ? 1.F : 0.F;
}

/* Multiplies a cell's weights by all its messages, and sums that for the six cells of each side. */
static void
find_marginals (const RgMessages *self, int index, Message *sums)
{
  const RgStripCell *cell = &self->strip->cells[index];
  const Floats *weights = self->fates[cell->fate].vectors;
  const Message *from = self->inboxes[index].from;
  Message allowed[3];

  for (int row = 0; row < 3; row++)
    find_allowed (cell + (row - 1) * self->strip->width, allowed[row].weights);
  memset (sums, 0, N_SIDES * sizeof *sums);

  for (int rows = 0; rows < 64; rows++)
    {
      int middle = rows & 7;
      int left = pack_columns (rows >> 1);
      int right = pack_columns (rows);
      float above =
          from[ABOVE].weights[rows] * allowed[0].weights[rows >> 3] * allowed[1].weights[middle];
      Floats common = from[RIGHT].vectors[right] * above;
      Floats pairs = from[LEFT].vectors[left];
      Floats low, high, both;

      if (above == 0)
        continue;

      low = weights[2 * rows] * from[BELOW].vectors[2 * middle] * allowed[2].vectors[0] * common *
            (Floats){ pairs[0], pairs[0], pairs[1], pairs[1] };
      high = weights[2 * rows + 1] * from[BELOW].vectors[2 * middle + 1] * allowed[2].vectors[1] *
             common * (Floats){ pairs[2], pairs[2], pairs[3], pairs[3] };
      both = low + high;

      sums[ABOVE].weights[rows] = (both[0] + both[1]) + (both[2] + both[3]);
      sums[LEFT].vectors[left] += (Floats){ low[0], low[2], high[0], high[2] } +
                                  (Floats){ low[1], low[3], high[1], high[3] };
      sums[BELOW].vectors[2 * middle] += low;
      sums[BELOW].vectors[2 * middle + 1] += high;
      sums[RIGHT].vectors[right] += both;
    }
}

/* The reply to @received is the marginal to the exponent, divided by it. */
static void
reply (const Message *marginal, const Message *received, Message *sent)
{
  int logarithms[64];
  int most = G_MININT;

  for (int i = 0; i < 64; i++)
    logarithms[i] = (int) ((float) marginal->bits[i] * EXPONENT) - received->bits[i];
  for (int i = 0; i < 64; i++)
    most = MAX (most, logarithms[i]);
  for (int i = 0; i < 64; i++)
    sent->bits[i] = MAX (logarithms[i] - most + FLOAT_BITS (MOST_POWER), FLOAT_BITS (LEAST_POWER));
}

static void
pass (RgMessages *self, gboolean backwards)
{
  int width = self->strip->width;
  int height = self->strip->height;
  const int offsets[N_SIDES] = { -width, -1, width, 1 };

  for (int i = 0; i < width * height; i++)
    {
      int index = backwards ? width * height - 1 - i : i;
      int x = index % width;
      int y = index / width;
      gboolean has_neighbour[N_SIDES] = { y > 1, x > 1, y < height - 2, x < width - 2 };
      Side first = backwards ? ABOVE : BELOW;
      Message sums[N_SIDES];

      if (x == 0 || y == 0 || x == width - 1 || y == height - 1)
        continue;

      find_marginals (self, index, sums);
      for (Side side = first; side < first + 2; side++)
        if (has_neighbour[side])
          reply (&sums[side], &self->inboxes[index].from[side],
                 &self->inboxes[index + offsets[side]].from[(side + 2) % N_SIDES]);
    }
}

RgMessages *
rg_messages_new (const RgStrip *strip, RgProgress *progress)
{
  RgMessages *self = g_new (RgMessages, 1);
  int area = strip->width * strip->height;

  self->strip = strip;
  self->inboxes = g_new (Inbox, area);

  for (Side side = 0; side < N_SIDES; side++)
    for (int i = 0; i < 64; i++)
      self->inboxes[0].from[side].bits[i] = FLOAT_BITS (MOST_POWER);
  for (int i = 1; i < area; i++)
    self->inboxes[i] = self->inboxes[0];

  for (int fate = 0; fate < RG_N_FATES; fate++)
    for (int cells = 0; cells < RG_N_NEIGHBOURHOODS; cells++)
      self->fates[fate].weights[cells] =
          exp2f (MAX ((float) -strip->costs[fate][cells] / RG_COST_PER_BIT, LEAST_WEIGHT_POWER));

  for (int n_left = N_PASSES; n_left > 0 && !rg_progress_should_stop (progress); n_left--)
    pass (self, n_left % 2 == 1);

  return self;
}

void
rg_messages_free (RgMessages *self)
{
  g_free (self->inboxes);
  g_free (self);
}

static void
to_costs (const Message *message, int *costs)
{
  for (int i = 0; i < 64; i++)
    costs[i] = (FLOAT_BITS (MOST_POWER) - message->bits[i]) / (ONE_BIT / RG_COST_PER_BIT);
}

void
rg_messages_get_costs (const RgMessages *self, int x, int y, int *costs)
{
  int index = y * self->strip->width + x;
  const int *own = self->strip->costs[self->strip->cells[index].fate];
  int moved[N_SIDES][64];

  to_costs (&self->inboxes[index - self->strip->width].from[BELOW], moved[ABOVE]);
  to_costs (&self->inboxes[index - 1].from[RIGHT], moved[LEFT]);
  to_costs (&self->inboxes[index].from[BELOW], moved[BELOW]);
  to_costs (&self->inboxes[index].from[RIGHT], moved[RIGHT]);

  for (int rows = 0; rows < 64; rows++)
    {
      const int *left = &moved[LEFT][pack_columns (rows << 2) & 074];
      const int *right = &moved[RIGHT][pack_columns (rows << 3)];
      const int *below = &moved[BELOW][(rows & 7) << 3];

#pragma GCC unroll 8
      for (int row = 0; row < 8; row++)
        costs[8 * rows + row] =
            own[8 * rows + row] + below[row] + right[row & 3] - moved[ABOVE][rows] - left[row >> 1];
    }
}
