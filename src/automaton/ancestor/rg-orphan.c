#include "config.h"

#include "automaton/ancestor/rg-orphan.h"

#include "automaton/ancestor/rg-portfolio.h"
#include "grid/rg-grid-list.h"

#define PADDING 2
#define FIRST_N_SITES 2
#define FIRST_CONFLICTS 4000
#define FIRST_RADIUS 4
#define MAX_RADIUS 32
#define MAX_EFFORT 10
#define TRIM_CONFLICTS 30000

static RgOutcome
solve (const RgGoal *goal, RgRect region, int max_conflicts, RgProgress *progress)
{
  RgEncoding encoding = { *goal, 1, rg_rect_grow (region, 1), goal->nothing, region };
  g_autoptr (RgGrid) parent = NULL;

  if (!rg_portfolio_has_room (&encoding, FALSE))
    return RG_OUTCOME_GAVE_UP;

  return rg_portfolio_solve (&encoding, max_conflicts, progress, &parent);
}

RgRect
rg_orphan_get_padded_box (const RgGoal *goal)
{
  return rg_rect_intersect (rg_rect_grow (goal->box, PADDING),
                            rg_topology_get_box (&goal->orbits.topology));
}

gboolean
rg_orphan_prove (const RgGoal *goal, RgRect region, int max_conflicts, RgProgress *progress)
{
  return !rg_rect_is_empty (region) &&
         solve (goal, region, max_conflicts, progress) == RG_OUTCOME_IMPOSSIBLE;
}

/* Widens a square around @cell for as long as it has a parent. */
static RgRect
find_around (const RgGoal *goal, RgPoint cell, int effort, RgProgress *progress)
{
  RgRect box = rg_orphan_get_padded_box (goal);
  RgOutcome outcome = RG_OUTCOME_FOUND;
  RgRect region = { 0 };

  for (int radius = FIRST_RADIUS;
       radius <= MAX_RADIUS && outcome == RG_OUTCOME_FOUND && !rg_rect_equal (region, box);
       radius += radius / 2)
    {
      region = rg_rect_intersect (rg_rect_grow ((RgRect){ cell.x, cell.y, 1, 1 }, radius), box);
      if (!rg_rect_is_empty (region))
        outcome = solve (goal, region, FIRST_CONFLICTS << effort, progress);
    }

  return outcome == RG_OUTCOME_IMPOSSIBLE ? region : (RgRect){ 0 };
}

RgRect
rg_orphan_find (const RgGoal *goal, const RgGrid *defects, int effort, RgProgress *progress)
{
  g_autoptr (GArray) cells = rg_grid_list_cells (defects);
  RgRect orphan = { 0 };
  gsize n_sites;

  effort = MIN (effort, MAX_EFFORT);
  n_sites = MIN (cells->len, (guint) FIRST_N_SITES << effort);

  for (gsize i = 0; i < n_sites && rg_rect_is_empty (orphan); i++)
    orphan =
        find_around (goal, g_array_index (cells, RgPoint, (2 * i + 1) * cells->len / (2 * n_sites)),
                     effort, progress);

  return orphan;
}

/* Takes @depth lines off the left, top, right or bottom. */
static RgRect
cut (RgRect rect, int side, int depth)
{
  rect.x += side == 0 ? depth : 0;
  rect.y += side == 1 ? depth : 0;
  rect.width -= side % 2 == 0 ? depth : 0;
  rect.height -= side % 2 == 1 ? depth : 0;

  return rect;
}

/* A cut that is too deep is refuted quickly, so the deepest come first. */
RgRect
rg_orphan_trim (const RgGoal *goal, RgRect orphan, RgProgress *progress)
{
  for (int depth = 1 << (g_bit_storage (MAX (orphan.width, orphan.height)) - 1); depth > 0;
       depth /= 2)
    for (int side = 0; side < 4; side++)
      if (rg_orphan_prove (goal, cut (orphan, side, depth), TRIM_CONFLICTS, progress))
        orphan = cut (orphan, side, depth);

  return orphan;
}
