#include "config.h"

#include "automaton/ancestor/rg-repair.h"

#include "automaton/ancestor/rg-portfolio.h"
#include "grid/rg-grid-list.h"
#include "grid/rg-grid-slot.h"

#define FIRST_RADIUS 4
#define MAX_RADIUS 20
#define FIRST_CONFLICTS 2000
#define MAX_EFFORT 8

/* The other defects may stay as they are. Returns the window that was solved, or an empty one. */
static RgRect
remove_defect (const RgSweep *sweep,
               int effort,
               const RgGrid *defects,
               RgPoint cell,
               RgGrid **draft)
{
  RgRect defect = { cell.x, cell.y, 1, 1 };
  g_autoptr (RgGrid) others = rg_grid_paint_rect (defects, RG_INK_CLEAR, defect);
  RgEncoding encoding = { *sweep->goal, 1, .rest = *draft };
  RgOutcome outcome = RG_OUTCOME_IMPOSSIBLE;
  RgGrid *repaired = NULL;

  rg_grid_paint_over (&others, RG_INK_SET, sweep->goal->ignored);
  encoding.goal.ignored = others;

  for (int radius = FIRST_RADIUS; radius <= MAX_RADIUS && outcome == RG_OUTCOME_IMPOSSIBLE;
       radius += radius / 2)
    {
      encoding.window = rg_rect_intersect (rg_rect_grow (defect, radius), sweep->goal->limit);
      if (!rg_rect_is_empty (encoding.window))
        outcome = rg_portfolio_solve (&encoding, FIRST_CONFLICTS << MIN (effort, MAX_EFFORT),
                                      sweep->progress, &repaired);
    }
  if (repaired == NULL)
    return (RgRect){ 0 };

  rg_grid_take (draft, repaired);
  return encoding.window;
}

/* A solver's answer is far from sparse. */
static void
tidy (const RgSweep *sweep, RgRect window, RgGrid **draft)
{
  for (int x = window.x; x < rg_rect_right (window); x += RG_SWEEP_MAX_SIDE)
    {
      RgRect part = { x, window.y, RG_SWEEP_MAX_SIDE, window.height };
      g_autoptr (RgGrid) before = rg_goal_find_defects (sweep->goal, *draft, 1);
      g_autoptr (RgGrid) tidied = rg_grid_ref (*draft);
      g_autoptr (RgGrid) fresh = NULL;

      rg_sweep_window (sweep, rg_rect_intersect (part, window), 0, &tidied);
      fresh = rg_goal_find_defects (sweep->goal, tidied, 1);
      rg_grid_paint_over (&fresh, RG_INK_CLEAR, before);
      if (rg_grid_is_empty (fresh))
        rg_grid_set (draft, tidied);
    }
}

gboolean
rg_repair (const RgSweep *sweep, int effort, gboolean persist, RgGrid **draft)
{
  g_autoptr (RgGrid) defects = rg_goal_find_defects (sweep->goal, *draft, 1);
  g_autoptr (GArray) cells = rg_grid_list_cells (defects);

  for (guint i = 0; i < cells->len && !rg_progress_should_stop (sweep->progress); i++)
    {
      RgPoint cell = g_array_index (cells, RgPoint, i);
      RgRect window;

      if (!rg_grid_get (defects, cell.x, cell.y))
        continue;

      window = remove_defect (sweep, effort, defects, cell, draft);
      if (rg_rect_is_empty (window) && !persist)
        break;

      tidy (sweep, window, draft);
      rg_grid_take (&defects, rg_goal_find_defects (sweep->goal, *draft, 1));
    }

  return rg_grid_is_empty (defects);
}
