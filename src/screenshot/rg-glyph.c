/* The mark is scaled to a fixed frame. Its gradients are split between the two nearest of eight
 * directions, and pooled in overlapping zones, as in Dalal and Triggs's descriptor. */

#include "config.h"

#include "screenshot/rg-glyph.h"

#include <math.h>

#define COLUMNS 4
#define ROWS 5
#define N_DIRECTIONS 8
#define ZONE 4
#define WIDTH (COLUMNS * ZONE)
#define HEIGHT (ROWS * ZONE)

/* A narrower mark is not stretched, or a bare 1 would fill the frame. */
#define MIN_ASPECT 0.5F

G_STATIC_ASSERT (RG_GLYPH_LENGTH == COLUMNS * ROWS * N_DIRECTIONS);

static float
get_ink (const float *ink, int x, int y)
{
  return MIN (x, y) >= 0 && MAX (x, y) < RG_PATCH_SIDE ? ink[y * RG_PATCH_SIDE + x] : 0;
}

static float
interpolate (const float *ink, float x, float y)
{
  int left = (int) (x + RG_PATCH_SIDE - 0.5F) - RG_PATCH_SIDE;
  int top = (int) (y + RG_PATCH_SIDE - 0.5F) - RG_PATCH_SIDE;
  float across = x - 0.5F - left, down = y - 0.5F - top;

  return (1 - down) *
             ((1 - across) * get_ink (ink, left, top) + across * get_ink (ink, left + 1, top)) +
         down * ((1 - across) * get_ink (ink, left, top + 1) +
                 across * get_ink (ink, left + 1, top + 1));
}

/* Shares a gradient at a pixel of the frame among the four nearest zones. */
static void
pool (RgGlyph *self, int x, int y, int direction, float amount)
{
  float column = CLAMP ((x + 0.5F) / ZONE - 0.5F, 0, COLUMNS - 1);
  float row = CLAMP ((y + 0.5F) / ZONE - 0.5F, 0, ROWS - 1);
  int left = MIN ((int) column, COLUMNS - 2), top = MIN ((int) row, ROWS - 2);
  float across = column - left, down = row - top;
  float *bin = &self->bins[(top * COLUMNS + left) * N_DIRECTIONS + direction];

  bin[0] += amount * (1 - across) * (1 - down);
  bin[N_DIRECTIONS] += amount * across * (1 - down);
  bin[COLUMNS * N_DIRECTIONS] += amount * (1 - across) * down;
  bin[(COLUMNS + 1) * N_DIRECTIONS] += amount * across * down;
}

void
rg_glyph_describe (RgGlyph *self, const float *ink, RgRect box)
{
  float step_x = MAX (box.width, MIN_ASPECT * box.height) / (WIDTH - 2);
  float step_y = (float) box.height / (HEIGHT - 2);
  float frame[HEIGHT + 2][WIDTH + 2];
  float total = G_MINFLOAT;

  for (int y = 0; y < HEIGHT + 2; y++)
    for (int x = 0; x < WIDTH + 2; x++)
      frame[y][x] = interpolate (ink, box.x + box.width / 2.0F + (x - (WIDTH + 1) / 2.0F) * step_x,
                                 box.y + box.height / 2.0F + (y - (HEIGHT + 1) / 2.0F) * step_y);

  *self = (RgGlyph){ 0 };
  for (int y = 0; y < HEIGHT; y++)
    for (int x = 0; x < WIDTH; x++)
      {
        const float *above = &frame[y][x], *level = &frame[y + 1][x], *below = &frame[y + 2][x];
        float dx = above[2] - above[0] + 2 * (level[2] - level[0]) + below[2] - below[0];
        float dy = below[0] - above[0] + 2 * (below[1] - above[1]) + below[2] - above[2];
        float across = fabsf (dx), down = fabsf (dy);

        if (across + down == 0)
          continue;

        pool (self, x, y, across > down ? dx > 0 : 2 + (dy > 0), fabsf (across - down));
        pool (self, x, y, 4 + (dx > 0) + 2 * (dy > 0), (float) G_SQRT2 * MIN (across, down));
      }

  for (int i = 0; i < RG_GLYPH_LENGTH; i++)
    total += self->bins[i];
  for (int i = 0; i < RG_GLYPH_LENGTH; i++)
    self->bins[i] = sqrtf (self->bins[i] / total);
}

float
rg_glyph_compare (const RgGlyph *a, const RgGlyph *b)
{
  float sums[4] = { 0 };

  for (int i = 0; i < RG_GLYPH_LENGTH; i += 4)
    for (int lane = 0; lane < 4; lane++)
      sums[lane] += a->bins[i + lane] * b->bins[i + lane];

  return 1 - (sums[0] + sums[1] + sums[2] + sums[3]);
}
