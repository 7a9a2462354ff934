/* Large neighbourhood search. A bound on the whole population propagates poorly, whereas sweeps and
 * small squares take milliseconds and do most of the work. The squares grow when they save nothing,
 * and the last is the whole box, which alone can prove a minimum. */

#include "config.h"

#include "automaton/ancestor/rg-shrink.h"

#include "automaton/ancestor/rg-offer.h"
#include "automaton/ancestor/rg-portfolio.h"
#include "automaton/ancestor/rg-sweep.h"
#include "grid/rg-grid-slot.h"

#define FIRST_BEAM_WIDTH 256
#define LAST_BEAM_WIDTH 4096
#define FIRST_SQUARE_SIDE 6
#define SQUARE_CONFLICTS 2000

typedef struct
{
  const RgEncoding *whole;
  RgProgress *progress;
  RgGrid *best;
} Minimizer;

static void
accept_smaller (const RgGrid *ancestor, gpointer data)
{
  Minimizer *minimizer = data;
  int n_steps = minimizer->whole->n_steps;

  rg_goal_verify (&minimizer->whole->goal, ancestor, n_steps);
  rg_grid_set (&minimizer->best, ancestor);
  rg_offer_send (rg_offer_new (&minimizer->whole->goal, ancestor, n_steps, NULL),
                 minimizer->progress);
}

/* The beam widens when it saves nothing. */
static void
shrink_by_sweeps (Minimizer *minimizer)
{
  RgRandom random = rg_random_seeded (0, 0);
  RgPrior prior;
  RgSweep sweep = { &minimizer->whole->goal, &prior, RG_SWEEP_STRICT, FIRST_BEAM_WIDTH,
                    minimizer->progress };

  rg_prior_init_population (&prior);
  while (sweep.beam_width <= LAST_BEAM_WIDTH && !rg_progress_should_stop (sweep.progress))
    {
      g_autoptr (RgGrid) ancestor = rg_grid_ref (minimizer->best);

      rg_sweep_tidy (&sweep, minimizer->whole->n_steps, &random, &ancestor);
      if (rg_grid_get_population (ancestor) < rg_grid_get_population (minimizer->best))
        accept_smaller (ancestor, minimizer);
      else
        sweep.beam_width *= 4;
    }
}

/* Lowers the population within @window and keeps the rest. Returns TRUE if it can go no lower. */
static gboolean
shrink_window (Minimizer *minimizer, RgRect window, int max_conflicts)
{
  g_autoptr (RgGrid) start = rg_grid_ref (minimizer->best);
  g_autoptr (RgGrid) unknowns = NULL;
  g_autoptr (RgGrid) outside = NULL;
  RgEncoding encoding = *minimizer->whole;

  encoding.window = window;
  encoding.rest = start;
  if (rg_progress_should_stop (minimizer->progress) || !rg_portfolio_has_room (&encoding, TRUE))
    return FALSE;

  unknowns = rg_encoding_dup_unknowns (&encoding);
  outside = rg_grid_paint (start, RG_INK_CLEAR, unknowns);

  return rg_grid_equal (outside, start) ||
         rg_portfolio_minimize (&encoding, start, max_conflicts, minimizer->progress,
                                accept_smaller, minimizer);
}

/* Goes over the box in squares that overlap by half. Returns TRUE if that saved a cell. */
static gboolean
shrink_squares (Minimizer *minimizer, int side)
{
  RgRect box = rg_goal_clip (&minimizer->whole->goal, minimizer->whole->window);
  gint64 population = rg_grid_get_population (minimizer->best);

  for (int y = box.y; y == box.y || y + side / 2 < rg_rect_bottom (box); y += side / 2)
    for (int x = box.x; x == box.x || x + side / 2 < rg_rect_right (box); x += side / 2)
      {
        if (rg_progress_should_stop (minimizer->progress))
          return FALSE;
        shrink_window (minimizer, rg_rect_intersect ((RgRect){ x, y, side, side }, box),
                       SQUARE_CONFLICTS * side / FIRST_SQUARE_SIDE);
      }

  return rg_grid_get_population (minimizer->best) < population;
}

RgGrid *
rg_shrink (const RgEncoding *whole,
           const RgGrid *ancestor,
           RgProgress *progress,
           gboolean *is_minimal)
{
  Minimizer minimizer = { whole, progress, rg_grid_ref (ancestor) };
  RgRect box = rg_goal_clip (&whole->goal, whole->window);
  int side = FIRST_SQUARE_SIDE;

  if (MAX (box.width, box.height) > side)
    shrink_by_sweeps (&minimizer);

  while (side < MAX (box.width, box.height) && !rg_progress_should_stop (progress))
    if (!shrink_squares (&minimizer, side))
      side += side / 2;

  *is_minimal = shrink_window (&minimizer, box, RG_PORTFOLIO_UNLIMITED);
  return minimizer.best;
}
