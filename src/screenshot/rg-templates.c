#include "config.h"

#include "screenshot/rg-templates.h"

#include <math.h>

/* A path is a list of points, each two digits: x to the right and y down, from 0 to 9. A space
 * lifts the pen. A stroke that ends where it began, and starts with '#', is filled. */
static const struct
{
  int value;
  float aspect;
  const char *path;
} shapes[] = {
  { 1, 0.1F, "4049" },
  { 1, 0.3F, "029099" },
  { 1, 0.4F, "039099" },
  { 1, 0.2F, "009099" },
  { 1, 0.5F, "105059 0999" },
  { 1, 0.55F, "015059 0999" },
  { 1, 0.6F, "135059 0999" },
  { 1, 0.55F, "#5013535059 0999" },
  { 2, 0.6F, "021130608192847509 0999" },
  { 2, 0.6F, "01306081928409 0999" },
  { 2, 0.9F, "02011080919384160709 0999" },
  { 2, 0.7F, "009094050999" },
  { 3, 0.6F, "0130608192836434 648596978869391908" },
  { 3, 0.6F, "021130608192836444 648596978869391807" },
  { 3, 0.6F, "0120508182735434 548596977849291908" },
  { 3, 0.9F, "008091938444 8495988909" },
  { 3, 0.6F, "0090446485969788693908" },
  { 4, 0.7F, "79700696" },
  { 4, 0.7F, "7970600797" },
  { 4, 0.9F, "200494 7079" },
  { 4, 0.7F, "000595 8089" },
  { 4, 0.7F, "400696 7379" },
  { 5, 0.6F, "80101433638496978869391908" },
  { 5, 0.6F, "90200433638496978869391807" },
  { 5, 0.9F, "9000048495988909" },
  { 6, 0.6F, "81604021030618396988979684633305" },
  { 6, 0.6F, "70502103071839698897968564341506" },
  { 6, 0.9F, "80100108198998958404" },
  { 7, 0.6F, "009039" },
  { 7, 0.9F, "00909259" },
  { 7, 0.6F, "0200905549" },
  { 8, 0.6F, "3413121130608182836434 341506071839698897968564" },
  { 8, 0.9F, "14030110809193841405081989989584" },
  { RG_CELL_HIDDEN, 0.55F, "02113060819283544546 4949" },
  { RG_CELL_FLAG, 0.7F, "0009 #00930500" },
  { RG_CELL_FLAG, 0.9F, "0009 #00920400" },
  { RG_CELL_FLAG, 0.7F, "2029 #20922520 0949" },
  { RG_CELL_FLAG, 0.9F, "0009 #0090950500" },
  { RG_CELL_FLAG, 0.7F, "0009 #0090940400" },
  { RG_CELL_FLAG, 0.6F, "9099 #90039590" },
  { RG_CELL_FLAG, 0.8F, "5057 #50025450 #0937679909" },
  { RG_CELL_FLAG, 0.8F, "6069 #60026460 0999" },
  { RG_CELL_HIDDEN, 0.8F, "0009 #00820400 6675959687 8989" },
  { RG_CELL_MINE, 1, "#316183867838161331" },
  { RG_CELL_MINE, 1, "#4084480440" },
  { RG_CELL_MINE, 1, "#2262662622 4048 0484" },
  { RG_CELL_MINE, 1, "#326273766737262332 4049 0494 1188 1881" },
};

/* The widths of the pen, as shares of the height. */
static const float pens[] = { 0.11F, 0.19F, 0.28F };

#define HEIGHT 26
#define MAX_POINTS 24
#define BLUR_RADIUS 2
#define N_BLURS 2

typedef struct
{
  float x;
  float y;
} Point;

static void
draw_segment (float *ink, Point a, Point b, float radius)
{
  float dx = b.x - a.x, dy = b.y - a.y;

  for (int y = (int) (MIN (a.y, b.y) - radius); y <= MAX (a.y, b.y) + radius; y++)
    for (int x = (int) (MIN (a.x, b.x) - radius); x <= MAX (a.x, b.x) + radius; x++)
      {
        float px = x + 0.5F - a.x, py = y + 0.5F - a.y;
        float along = (px * dx + py * dy) / (dx * dx + dy * dy + G_MINFLOAT);
        float t = CLAMP (along, 0, 1);
        float cover = radius + 0.5F - hypotf (px - t * dx, py - t * dy);
        float *pixel = &ink[y * RG_PATCH_SIDE + x];

        *pixel = CLAMP (cover, *pixel, 1);
      }
}

/* By the even-odd rule. */
static void
fill (float *ink, const Point *points, int n_points)
{
  for (int y = 0; y < RG_PATCH_SIDE; y++)
    for (int x = 0; x < RG_PATCH_SIDE; x++)
      {
        gboolean is_inside = FALSE;

        for (const Point *a = points, *b = a + 1; b < points + n_points; a++, b++)
          if ((a->y > y + 0.5F) != (b->y > y + 0.5F))
            is_inside ^= x + 0.5F < a->x + (y + 0.5F - a->y) * (b->x - a->x) / (b->y - a->y);
        if (is_inside)
          ink[y * RG_PATCH_SIDE + x] = 1;
      }
}

/* A box filter along the rows, which leaves the result transposed. */
static void
blur_rows (const float *from, float *to)
{
  for (int y = 0; y < RG_PATCH_SIDE; y++)
    for (int x = 0; x < RG_PATCH_SIDE; x++)
      {
        float sum = 0;

        for (int i = MAX (x - BLUR_RADIUS, 0); i <= MIN (x + BLUR_RADIUS, RG_PATCH_SIDE - 1); i++)
          sum += from[y * RG_PATCH_SIDE + i];
        to[x * RG_PATCH_SIDE + y] = sum / (2 * BLUR_RADIUS + 1);
      }
}

static void
draw_blurred (RgGlyph *glyph, float *ink)
{
  float turned[RG_PATCH_AREA], contrast = 0;
  RgRect box = { 0 };

  for (int i = 0; i < N_BLURS; i++)
    {
      blur_rows (ink, turned);
      blur_rows (turned, ink);
    }

  for (int i = 0; i < RG_PATCH_AREA; i++)
    contrast = MAX (contrast, 0.9F * ink[i]);
  for (int i = 0; i < RG_PATCH_AREA; i++)
    if ((ink[i] = rg_glyph_get_ink (ink[i] / contrast)) > 0)
      box = rg_rect_union (box, (RgRect){ i % RG_PATCH_SIDE, i / RG_PATCH_SIDE, 1, 1 });

  rg_glyph_describe (glyph, ink, box);
}

/* Sets a sharp glyph and a blurred one. */
static void
draw (RgGlyph glyphs[2], const char *path, float aspect, float pen)
{
  g_auto (GStrv) strokes = g_strsplit (path, " ", -1);
  float radius = pen * HEIGHT / 2;
  RgRect box = { 3, 3, (int) lroundf ((HEIGHT - 2 * radius) * aspect + 2 * radius), HEIGHT };
  float ink[RG_PATCH_AREA] = { 0 };

  for (char **stroke = strokes; *stroke != NULL; stroke++)
    {
      gboolean is_filled = **stroke == '#';
      Point points[MAX_POINTS];
      int n = 0;

      for (const char *digits = *stroke + is_filled; *digits != '\0'; digits += 2)
        points[n++] = (Point){ box.x + radius + (digits[0] - '0') * (box.width - 2 * radius) / 9,
                               box.y + radius + (digits[1] - '0') * (box.height - 2 * radius) / 9 };
      for (int i = 1; i < n; i++)
        draw_segment (ink, points[i - 1], points[i], radius);
      if (is_filled)
        fill (ink, points, n);
    }

  rg_glyph_describe (&glyphs[0], ink, box);
  draw_blurred (&glyphs[1], ink);
}

void
rg_templates_match (const RgGlyph *glyph, gboolean is_blurred, float distances[RG_N_CELL_VALUES])
{
  static RgGlyph templates[G_N_ELEMENTS (shapes)][G_N_ELEMENTS (pens)][2];
  static gsize are_drawn;

  if (g_once_init_enter (&are_drawn))
    {
      for (gsize i = 0; i < G_N_ELEMENTS (shapes); i++)
        for (gsize j = 0; j < G_N_ELEMENTS (pens); j++)
          draw (templates[i][j], shapes[i].path, shapes[i].aspect, pens[j]);
      g_once_init_leave (&are_drawn, TRUE);
    }

  for (int value = 0; value < RG_N_CELL_VALUES; value++)
    distances[value] = 1;
  for (gsize i = 0; i < G_N_ELEMENTS (shapes); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (pens); j++)
      for (int k = 0; k <= is_blurred; k++)
        distances[shapes[i].value] =
            fminf (distances[shapes[i].value], rg_glyph_compare (glyph, &templates[i][j][k]));
}
