#include "config.h"

#include "mines/game/rg-generate.h"

#include "grid/rg-grid-ops.h"
#include "mines/board/rg-position.h"
#include "mines/game/rg-perturb.h"

#include <string.h>

/* The work that each method gets, in cells dealt. */
#define DEALING_BUDGET 30000
#define PERTURBING_BUDGET 50000

/* Only some of the fields that are found have the difficulty that is asked for. */
#define GRADED_EFFORT 24

#define MAX_PERTURBED 100
#define N_PACKED 8
#define MAX_CAUTION 12

/* Up to this many cells, every layout can be tried. */
#define TINY_AREA 18

/* All that a search for a field depends on. */
typedef struct
{
  int width;
  int height;
  int n_mines;
  RgDifficulty difficulty;
  int start;
  RgRandom *random;
} Request;

static RgGrid *
layout_to_grid (const guint8 *layout, int width, int height)
{
  return rg_grid_new_from_bytes ((RgRect){ 0, 0, width, height }, layout, width, 1, 1);
}

RgGrid *
rg_generate_plain (RgRandom *random,
                   int width,
                   int height,
                   int n_mines,
                   RgFirstClick first_click,
                   RgPoint start)
{
  g_autofree guint8 *layout = g_malloc ((gsize) width * height);

  rg_deal (random, width, height, n_mines, first_click, start.y * width + start.x, layout);
  return layout_to_grid (layout, width, height);
}

/* Leaves the cells nearest to the start safe, in whole columns as far as they go. */
static void
deal_packed (const Request *request, RgPoint start, guint8 *layout)
{
  RgRect field = { 0, 0, request->width, request->height };
  RgRect box = { start.x, start.y, 1, 1 };
  int n_safe = request->width * request->height - request->n_mines;
  RgRect inner = box;

  while (rg_rect_area (box) < n_safe)
    {
      inner = box;
      box = rg_rect_intersect (rg_rect_grow (box, 1), field);
    }

  memset (layout, 1, rg_rect_area (field));
  n_safe -= (int) rg_rect_area (inner);
  for (int x = box.x; x < rg_rect_right (box); x++)
    for (int y = box.y; y < rg_rect_bottom (box); y++)
      if (rg_rect_contains (inner, x, y) || n_safe-- > 0)
        layout[y * request->width + x] = 0;
}

/* Rejection sampling is uniform over the fields that can be cleared, so it comes first. It hardly
 * ever succeeds on a large or crowded field, which is perturbed instead. Where even that fails, as
 * in a long strip, the mines are packed around one large opening. */
static gboolean
deal_or_perturb (const Request *request, RgProgress *progress, guint8 *layout)
{
  RgPoint start = { request->start % request->width, request->start / request->width };
  g_autoptr (RgPerturber) perturber = rg_perturber_new (
      request->width, request->height, request->n_mines, request->difficulty, start, progress);
  int area = request->width * request->height;
  int effort = request->difficulty > RG_DIFFICULTY_EASY ? GRADED_EFFORT : 1;
  int n_deals = DEALING_BUDGET / area;
  int n_perturbed = effort * CLAMP (PERTURBING_BUDGET / area, 1, MAX_PERTURBED);

  for (int i = -n_deals; i < n_perturbed + N_PACKED && !rg_progress_should_stop (progress); i++)
    {
      if (i < n_perturbed)
        rg_deal (request->random, request->width, request->height, request->n_mines,
                 RG_FIRST_CLICK_OPENING, request->start, layout);
      else
        deal_packed (request, start, layout);

      if ((i < 0 ? rg_perturber_check (perturber, layout)
                 : rg_perturber_perturb (perturber, layout, i % MAX_CAUTION, request->random)) &&
          rg_perturber_get_needed (perturber) >= request->difficulty)
        return TRUE;
    }

  return FALSE;
}

/* Plays perfectly on all the @layouts that look alike so far at once. A cell that is safe in each
 * of them is opened, and its number partitions them. A layout that ends up alone is cleared, and is
 * added to @cleared. */
static void
play_all (const Request *request, const GArray *layouts, guint32 open, GArray *cleared)
{
  int neighbours[RG_MAX_NEIGHBOURS];
  guint32 barred = open;
  guint32 around = 0;
  int cell;

  if (layouts->len <= 1)
    {
      g_array_append_vals (cleared, layouts->data, layouts->len);
      return;
    }

  for (guint i = 0; i < layouts->len; i++)
    barred |= g_array_index (layouts, guint32, i);
  cell = __builtin_ctz (~barred);
  if (cell >= request->width * request->height)
    return;

  for (int i = rg_list_neighbours (request->width, request->height, cell, neighbours); i > 0; i--)
    around |= 1U << neighbours[i - 1];

  for (int number = 0; number <= RG_MAX_NEIGHBOURS; number++)
    {
      g_autoptr (GArray) alike = g_array_new (FALSE, FALSE, sizeof (guint32));

      for (guint i = 0; i < layouts->len; i++)
        if (__builtin_popcount (g_array_index (layouts, guint32, i) & around) == number)
          g_array_append_val (alike, g_array_index (layouts, guint32, i));
      play_all (request, alike, open | 1U << cell, cleared);
    }
}

static RgOutcome
try_every_layout (const Request *request, guint8 *layout)
{
  g_autoptr (GArray) layouts = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_autoptr (GArray) cleared = g_array_new (FALSE, FALSE, sizeof (guint32));
  int area = request->width * request->height;
  guint32 chosen;

  for (guint32 mines = 0; mines < 1U << area; mines++)
    if (__builtin_popcount (mines) == request->n_mines && (mines >> request->start & 1) == 0)
      g_array_append_val (layouts, mines);

  play_all (request, layouts, 0, cleared);
  if (cleared->len == 0)
    return RG_OUTCOME_IMPOSSIBLE;

  chosen = g_array_index (cleared, guint32, rg_random_below (request->random, cleared->len));
  for (int cell = 0; cell < area; cell++)
    layout[cell] = chosen >> cell & 1;

  return RG_OUTCOME_FOUND;
}

static RgOutcome
find_layout (const Request *request, RgProgress *progress, guint8 *layout)
{
  int area = request->width * request->height;
  gboolean opens =
      request->n_mines <= rg_deal_get_capacity (request->width, request->height,
                                                RG_FIRST_CLICK_OPENING, request->start);

  if (request->difficulty > RG_DIFFICULTY_EASY &&
      (request->n_mines == 0 || request->n_mines == area - 1))
    return RG_OUTCOME_IMPOSSIBLE;

  if (request->n_mines == area - 1)
    {
      memset (layout, 1, area);
      layout[request->start] = 0;
      return RG_OUTCOME_FOUND;
    }

  if (opens && deal_or_perturb (request, progress, layout))
    return RG_OUTCOME_FOUND;
  if (rg_progress_should_stop (progress))
    return RG_OUTCOME_GAVE_UP;
  if (area <= TINY_AREA)
    return request->difficulty == RG_DIFFICULTY_ANY ? try_every_layout (request, layout)
                                                    : RG_OUTCOME_GAVE_UP;

  /* After a first click that shows a number, a second cell is safe only if that number takes in
   * every mine. A field that is not tiny and has no room for an opening has more than eight. */
  return opens ? RG_OUTCOME_GAVE_UP : RG_OUTCOME_IMPOSSIBLE;
}

RgOutcome
rg_generate_no_guess (RgRandom *random,
                      int width,
                      int height,
                      int n_mines,
                      RgDifficulty difficulty,
                      RgPoint start,
                      RgProgress *progress,
                      RgGrid **mines)
{
  Request request = { width, height, n_mines, difficulty, start.y * width + start.x, random };
  g_autofree guint8 *layout = g_malloc0 ((gsize) width * height);
  RgOutcome outcome = find_layout (&request, progress, layout);

  *mines = outcome == RG_OUTCOME_FOUND ? layout_to_grid (layout, width, height) : NULL;
  return outcome;
}
