#include "config.h"

#include "screenshot/rg-look.h"

#include <math.h>

#define SIDE RG_PATCH_SIDE
#define AREA RG_PATCH_AREA

/* Distances from a patch's edge. A rim lies within the first, and a mark reaches past the second.
 */
#define RIM 5
#define MARGIN 7

/* The faintest mark, and how much of the middle of a patch it must fill. */
#define MIN_CONTRAST 17
#define MIN_MARK_AREA 10
#define MIN_MARK_HEIGHT 6
#define STEP 3

/* In the picture's pixels. */
#define MIN_SHARP_HEIGHT 11

#define FACE_TOLERANCE 6
#define MIN_FACE_AREA 50

/* What rg_look_compare() takes for noise. */
#define GROUND_NOISE 7
#define MARKED_GROUND_NOISE 24
#define CHROMA_NOISE 6
#define INK_NOISE 40
#define HEIGHT_NOISE 0.12F
#define GLYPH_NOISE 0.05F
#define BLURRED_GLYPH_NOISE 0.035F

/* The colours are luma and two chromas. Those are halved, since JPEG smears them. */
typedef struct
{
  float pixels[AREA][3];
} Patch;

static float
compare_colors (const float *a, const float *b)
{
  return sqrtf ((a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1]) +
                (a[2] - b[2]) * (a[2] - b[2]));
}

/* Adds one more value to each of @length means of @n values. */
static void
blend (float *means, const float *values, int length, int n)
{
  for (int i = 0; i < length; i++)
    means[i] += (values[i] - means[i]) / (n + 1);
}

/* The pixels under one sample along one axis, by a box filter at least a pixel wide. */
typedef struct
{
  int first;
  int last;
  float first_weight;
  float last_weight;
  float weight; /* of those between */
} Footprint;

static Footprint
get_footprint (const RgRuler *ruler, int cell, int sample, int length)
{
  double step = (ruler->lines[cell + 1] - ruler->lines[cell]) / SIDE;
  double width = CLAMP (step, 1, length);
  double from = CLAMP (ruler->lines[cell] + (sample + 0.5) * step - width / 2, 0, length - width);
  int first = (int) from, last = MIN ((int) (from + width), length - 1);

  return (Footprint){ first, last, (first + 1 - from) / width, (from + width - last) / width,
                      1 / width };
}

static float
get_weight (const Footprint *self, int pixel)
{
  return pixel == self->first  ? self->first_weight
         : pixel == self->last ? self->last_weight
                               : self->weight;
}

static void
sample (Patch *patch, GdkPixbuf *picture, const RgLattice *lattice, int cell_x, int cell_y)
{
  const guint8 *pixels = gdk_pixbuf_read_pixels (picture);
  gsize stride = gdk_pixbuf_get_rowstride (picture);
  int n = gdk_pixbuf_get_n_channels (picture);
  int width = gdk_pixbuf_get_width (picture), height = gdk_pixbuf_get_height (picture);
  Footprint columns[SIDE], rows[SIDE];

  for (int i = 0; i < SIDE; i++)
    {
      columns[i] = get_footprint (&lattice->rulers[RG_AXIS_X], cell_x, i, width);
      rows[i] = get_footprint (&lattice->rulers[RG_AXIS_Y], cell_y, i, height);
    }

  for (int i = 0; i < AREA; i++)
    {
      const Footprint *column = &columns[i % SIDE], *row = &rows[i / SIDE];
      float red = 0, green = 0, blue = 0, luma;

      for (int y = row->first; y <= row->last; y++)
        for (int x = column->first; x <= column->last; x++)
          {
            const guint8 *pixel = pixels + y * stride + x * n;
            float weight = get_weight (row, y) * get_weight (column, x);

            red += weight * rg_get_channel (pixel, n, 0);
            green += weight * rg_get_channel (pixel, n, 1);
            blue += weight * rg_get_channel (pixel, n, 2);
          }

      luma = patch->pixels[i][0] = 0.299F * red + 0.587F * green + 0.114F * blue;
      patch->pixels[i][1] = 0.35F * (blue - luma);
      patch->pixels[i][2] = 0.45F * (red - luma);
    }
}

static int
get_depth (int index)
{
  int x = index % SIDE, y = index / SIDE;

  return MIN (MIN (x, SIDE - 1 - x), MIN (y, SIDE - 1 - y));
}

/* The index at @depth from a side, and @along it. The sides are left, top, right and bottom. */
static int
get_index (int side, int depth, int along)
{
  int across = side < 2 ? depth : SIDE - 1 - depth;

  return side % 2 == 0 ? along * SIDE + across : across * SIDE + along;
}

static void
find_blank_face (RgLook *self, const Patch *patch)
{
  *self = (RgLook){ 0 };
  for (int i = 0; i < AREA; i++)
    for (int c = 0; c < 3 && get_depth (i) >= MARGIN; c++)
      self->face[c] += patch->pixels[i][c] / ((SIDE - 2 * MARGIN) * (SIDE - 2 * MARGIN));
}

static int
count_near (const int *counts, int luma)
{
  int n = 0;

  for (int i = MAX (luma - FACE_TOLERANCE, 0); i <= MIN (luma + FACE_TOLERANCE, 255); i++)
    n += counts[i] * (2 * FACE_TOLERANCE - abs (i - luma));

  return n / (2 * FACE_TOLERANCE);
}

/* A bold mark fills most of the middle, and a bevel much of the ring around it. So the face has the
 * commonest luma of the ring that is in the middle too. */
static void
find_marked_face (RgLook *self, const Patch *patch)
{
  int ring[256] = { 0 }, middle[256] = { 0 };
  int mode = 0, most = -1, n = 0;

  for (int i = 0; i < AREA; i++)
    if (get_depth (i) >= 2)
      (get_depth (i) > RIM ? middle : ring)[(int) patch->pixels[i][0]]++;
  for (int luma = 0; luma < 256; luma++)
    {
      int score = (1 + count_near (ring, luma)) * MIN (count_near (middle, luma), MIN_FACE_AREA);

      if (score > most)
        {
          most = score;
          mode = luma;
        }
    }

  for (int i = 0; i < AREA; i++)
    if (get_depth (i) >= 2 && abs ((int) patch->pixels[i][0] - mode) <= FACE_TOLERANCE)
      blend (self->face, patch->pixels[i], 3, n++);
}

static void
find_rim (RgLook *self, const Patch *patch, RgRect mark)
{
  for (int side = 0; side < 4; side++)
    {
      int n = 0;

      for (int depth = 1; depth < RIM - 1; depth++)
        for (int along = RIM; along < SIDE - RIM; along++)
          {
            int index = get_index (side, depth, along);
            float relief = patch->pixels[index][0] - self->face[0];

            if (!rg_rect_contains (mark, index % SIDE, index / SIDE))
              blend (&self->rim[side], &relief, 1, n++);
          }
    }
}

/* The contrast that the strongest few pixels in the middle reach. */
static float
find_contrast (const float *contrasts)
{
  int counts[256] = { 0 };
  int level = 255;

  for (int i = 0; i < AREA; i++)
    if (get_depth (i) > MARGIN)
      counts[(int) MIN (contrasts[i], 255)]++;
  for (int n = counts[level]; n < MIN_MARK_AREA; n += counts[level])
    level--;

  return level;
}

/* A shaded face changes slowly, and a mark at once. */
static gboolean
has_sharp_edges (const Patch *patch)
{
  int n = 0;

  for (int y = MARGIN + 1; y < SIDE - MARGIN - 1 - STEP; y++)
    for (int x = MARGIN + 1; x < SIDE - MARGIN - 1 - STEP; x++)
      {
        const float (*pixel)[3] = &patch->pixels[y * SIDE + x];

        n += compare_colors (pixel[0], pixel[STEP]) >= MIN_CONTRAST ||
             compare_colors (pixel[0], pixel[STEP * SIDE]) >= MIN_CONTRAST;
      }

  return n >= MIN_MARK_AREA;
}

/* Wipes the lines of the border, and all that is outside them. Unlike the bar of a wide digit, such
 * a line runs into a corner. */
static void
peel_border (float *contrasts, float threshold)
{
  int depths[4] = { 0 };

  for (int side = 0; side < 4; side++)
    for (int depth = 1; depth < MARGIN; depth++)
      {
        int n_missing = 0;

        for (int along = RIM - 1; along <= SIDE - RIM; along++)
          n_missing += contrasts[get_index (side, depth, along)] < threshold;
        if (n_missing <= 1 && MAX (contrasts[get_index (side, depth, 2)],
                                   contrasts[get_index (side, depth, SIDE - 3)]) >= threshold)
          depths[side] = depth;
      }

  for (int side = 0; side < 4; side++)
    for (int depth = 0; depth <= depths[side]; depth++)
      for (int along = 0; along < SIDE; along++)
        contrasts[get_index (side, depth, along)] = 0;
}

/* Lists the pixels over @threshold that are linked to the middle, and returns their number. */
static int
flood_mark (const float *contrasts, float threshold, int *pixels)
{
  static const int steps[] = { -1, 1, -SIDE, SIDE };
  guint8 is_listed[AREA] = { 0 };
  int n = 0;

  for (int i = 0; i < AREA; i++)
    if (get_depth (i) >= MARGIN && contrasts[i] >= threshold)
      is_listed[pixels[n++] = i] = TRUE;

  for (int i = 0; i < n; i++)
    for (gsize j = 0; j < G_N_ELEMENTS (steps); j++)
      {
        int next = pixels[i] + steps[j];

        if (!is_listed[next] && contrasts[next] >= threshold)
          is_listed[pixels[n++] = next] = TRUE;
      }

  return n;
}

/* The halves are compared by their directions from the face, which blurring does not change. */
static void
find_ink (RgLook *self, const Patch *patch, const int *pixels, int n, RgRect box)
{
  float halves[2][3] = { 0 };

  for (int i = 0; i < n; i++)
    {
      blend (self->ink, patch->pixels[pixels[i]], 3, i);
      for (int c = 0; c < 3; c++)
        halves[pixels[i] / SIDE >= box.y + box.height / 2][c] +=
            patch->pixels[pixels[i]][c] - self->face[c];
    }

  for (int half = 0; half < 2; half++)
    {
      float length = compare_colors (halves[half], (float[3]){ 0 }) + G_MINFLOAT;

      for (int c = 0; c < 3; c++)
        halves[half][c] /= length;
    }
  self->ink_spread = compare_colors (halves[0], halves[1]);
}

/* Returns the mark's box, which is empty if there is none. */
static RgRect
find_mark (RgLook *self, const Patch *patch)
{
  float contrasts[AREA], ink[AREA] = { 0 };
  int pixels[AREA];
  RgRect box = { 0 };
  float contrast, threshold;
  int n;

  for (int i = 0; i < AREA; i++)
    contrasts[i] = compare_colors (patch->pixels[i], self->face);

  contrast = find_contrast (contrasts);
  if (contrast < MIN_CONTRAST)
    return box;

  threshold = RG_INK_THRESHOLD * contrast;
  peel_border (contrasts, threshold);
  n = flood_mark (contrasts, threshold, pixels);
  for (int i = 0; i < n; i++)
    {
      box = rg_rect_union (box, (RgRect){ pixels[i] % SIDE, pixels[i] / SIDE, 1, 1 });
      ink[pixels[i]] = rg_glyph_get_ink (contrasts[pixels[i]] / contrast);
    }
  if (box.height < MIN_MARK_HEIGHT)
    return (RgRect){ 0 };

  self->has_mark = TRUE;
  self->height = (float) box.height / SIDE;
  find_ink (self, patch, pixels, n, box);
  rg_glyph_describe (&self->glyph, ink, box);
  return rg_rect_grow (box, 1);
}

void
rg_look_measure (RgLook *self, GdkPixbuf *picture, const RgLattice *lattice, int x, int y)
{
  RgRect mark = { 0 };
  Patch patch;

  *self = (RgLook){ 0 };
  sample (&patch, picture, lattice, x, y);
  if (has_sharp_edges (&patch))
    {
      find_marked_face (self, &patch);
      mark = find_mark (self, &patch);
    }
  if (!self->has_mark)
    find_blank_face (self, &patch);
  find_rim (self, &patch, mark);
  self->is_blurred =
      self->height * rg_ruler_get_pitch (&lattice->rulers[RG_AXIS_Y]) < MIN_SHARP_HEIGHT;
}

float
rg_look_compare_grounds (const RgLook *a, const RgLook *b)
{
  float rims = 0;

  for (int side = 0; side < 4; side++)
    rims += fabsf (a->rim[side] - b->rim[side]) / 4;

  return 0.7F * (compare_colors (a->face, b->face) + rims);
}

float
rg_look_compare (const RgLook *a, const RgLook *b)
{
  float ground = rg_look_compare_grounds (a, b);

  if (a->has_mark != b->has_mark)
    return G_MAXFLOAT;
  if (!a->has_mark)
    return ground / GROUND_NOISE;

  ground = fmaxf (ground / MARKED_GROUND_NOISE,
                  hypotf (a->face[1] - b->face[1], a->face[2] - b->face[2]) / CHROMA_NOISE);
  return fmaxf (fmaxf (ground, compare_colors (a->ink, b->ink) / INK_NOISE),
                fmaxf (fabsf (a->height - b->height) / HEIGHT_NOISE,
                       rg_glyph_compare (&a->glyph, &b->glyph) /
                           (a->is_blurred ? BLURRED_GLYPH_NOISE : GLYPH_NOISE)));
}

void
rg_look_blend (RgLook *self, int n, const RgLook *other)
{
  float length;

  blend (self->face, other->face, 3, n);
  blend (self->rim, other->rim, 4, n);
  if (!self->has_mark)
    return;

  blend (self->ink, other->ink, 3, n);
  blend (&self->ink_spread, &other->ink_spread, 1, n);
  blend (&self->height, &other->height, 1, n);
  blend (self->glyph.bins, other->glyph.bins, RG_GLYPH_LENGTH, n);

  length = sqrtf (1 - rg_glyph_compare (&self->glyph, &self->glyph));
  for (int i = 0; i < RG_GLYPH_LENGTH; i++)
    self->glyph.bins[i] /= length;
}
