#include "config.h"

#include "automaton/ancestor/rg-orphan.h"
#include "automaton/ancestor/rg-portfolio.h"
#include "automaton/ancestor/rg-search-private.h"
#include "automaton/ancestor/rg-shrink.h"
#include "automaton/ancestor/rg-sweep.h"
#include "grid/rg-grid-list.h"
#include "grid/rg-grid-slot.h"

#include <glib/gi18n.h>

/* The most cells in a box that is searched by windows. */
#define MAX_AREA (4096 * 4096)

#define FIRST_AUTO_MARGIN 4

/* Besides what its steps need. It is more than a formula's margin can widen by. */
#define AUTO_REACH 16

/* The conflicts allowed for solving half of a known ancestor again. */
#define HALF_CONFLICTS 20000

/* The pins tried for an ancestor that differs from a known one. */
#define N_VARIATIONS 4

/* The cells beyond a box that a parent of its cells can affect. */
#define SPILL 2

static gboolean
check_size (const RgSearch *self, GError **error)
{
  gint64 width = self->goal.box.width + 2 * (gint64) self->margin;
  gint64 height = self->goal.box.height + 2 * (gint64) self->margin;

  if (rg_topology_is_bounded (&self->goal.orbits.topology))
    {
      RgRect window = rg_goal_clip (&self->goal, rg_search_get_encoding (self).window);

      width = window.width;
      height = window.height;
    }

  if ((double) width * (double) height <= MAX_AREA && self->n_steps <= RG_MAX_DEPTH)
    return TRUE;

  g_set_error (error, RG_ERROR, RG_ERROR_TOO_LARGE,
               ngettext ("A search of %lld × %lld cells, %d step back, is too large: the limits "
                         "are %d cells and %d steps",
                         "A search of %lld × %lld cells, %d steps back, is too large: the limits "
                         "are %d cells and %d steps",
                         self->n_steps),
               (long long) width, (long long) height, self->n_steps, MAX_AREA, RG_MAX_DEPTH);
  return FALSE;
}

/* @rect, but with the sides of @wider along each axis where @reach goes round a torus. */
static RgRect
unwrap (const RgTopology *topology, RgRect reach, RgRect rect, RgRect wider)
{
  RgRect inside = rg_rect_intersect (reach, rg_topology_get_box (topology));
  gboolean leaves_x = topology->surface == RG_SURFACE_TORUS && inside.width < reach.width;
  gboolean leaves_y = topology->surface == RG_SURFACE_TORUS && inside.height < reach.height;

  if (leaves_x || (leaves_y && topology->shift.x != 0))
    rect = (RgRect){ wider.x, rect.y, wider.width, rect.height };
  if (leaves_y || (leaves_x && topology->shift.y != 0))
    rect = (RgRect){ rect.x, wider.y, rect.width, wider.height };

  return rect;
}

/* Even an automatic margin has a limit, since the stepper must be able to hold every generation. */
static gboolean
set_limit (RgSearch *self, GError **error)
{
  const RgTopology *topology = &self->goal.orbits.topology;
  RgRect surface = rg_topology_get_box (topology);
  int margin = self->is_auto ? AUTO_REACH + (RG_SWEEP_REACH + 1) * self->n_steps : self->margin;
  RgRect limit = rg_rect_grow (self->goal.box, MIN (margin, RG_MAX_SIDE));
  RgRect reach = rg_rect_grow (limit, self->n_steps);
  RgRect held = unwrap (topology, reach, reach, surface);

  if (self->is_auto || rg_search_covers_surface (self))
    limit = unwrap (topology, reach, limit, self->goal.limit);
  self->goal.limit = limit;

  return rg_rect_check (
      rg_topology_is_bounded (topology) ? rg_rect_intersect (held, surface) : held, error);
}

RgSearch *
rg_search_new (const RgRule *rule,
               const RgGrid *target,
               const RgPins *pins,
               int n_steps,
               int margin,
               GError **error)
{
  g_autoptr (RgSearch) self = NULL;
  g_autoptr (RgPins) any = NULL;

  g_return_val_if_fail (n_steps >= 1 && margin >= RG_MARGIN_AUTO, NULL);

  self = g_atomic_rc_box_new0 (RgSearch);
  self->n_steps = n_steps;
  self->is_auto = margin == RG_MARGIN_AUTO;
  self->margin = self->is_auto ? FIRST_AUTO_MARGIN : margin;
  self->given = g_ptr_array_new_with_free_func ((GDestroyNotify) rg_grid_unref);
  g_mutex_init (&self->lock);

  any = rg_pins_with_cells (NULL, RG_PIN_ANY, rg_pins_get_cells (pins, RG_PIN_ANY));
  if (!rg_goal_init (&self->goal, rule, target, pins, error) ||
      !rg_goal_init (&self->unpinned, rule, target, any, error) || !check_size (self, error) ||
      !set_limit (self, error))
    return NULL;

  return g_steal_pointer (&self);
}

static void
search_clear (gpointer data)
{
  RgSearch *self = data;

  rg_goal_clear (&self->goal);
  rg_goal_clear (&self->unpinned);
  g_ptr_array_unref (self->given);
  g_mutex_clear (&self->lock);
}

RgSearch *
rg_search_ref (RgSearch *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
rg_search_unref (RgSearch *self)
{
  g_atomic_rc_box_release_full (self, search_clear);
}

/* The left, top, right or bottom half. */
static RgRect
get_half (RgRect box, guint turn)
{
  RgRect half = box;

  if (turn % 2 == 0)
    half.width = (box.width + 1) / 2;
  else
    half.height = (box.height + 1) / 2;

  if (turn % 4 >= 2)
    {
      half.x += box.width - half.width;
      half.y += box.height - half.height;
    }

  return half;
}

/* Solving half of the last ancestor again is far quicker than starting afresh, and the change is
 * still easy to see. */
static gboolean
redo_half (RgSearch *self, RgProgress *progress, RgGrid **ancestor)
{
  g_autoptr (GPtrArray) given = rg_search_dup_given (self);
  RgEncoding half = rg_search_get_encoding (self);

  half.window = get_half (rg_goal_clip (&self->goal, half.window), given->len);
  half.rest = given->pdata[given->len - 1];
  half.excluded = given;

  return rg_portfolio_has_room (&half, FALSE) && !rg_rect_is_empty (half.window) &&
         rg_portfolio_solve (&half, HALF_CONFLICTS, progress, ancestor) == RG_OUTCOME_FOUND;
}

/* Tidies the last ancestor again with one of its cells pinned dead, which keeps it tidy. */
static gboolean
vary (RgSearch *self, RgProgress *progress, RgGrid **ancestor)
{
  const RgGrid *last = self->given->pdata[self->given->len - 1];
  g_autoptr (RgGrid) loose = rg_grid_paint (last, RG_INK_CLEAR, self->goal.live);
  g_autoptr (GArray) cells = rg_grid_list_cells (loose);
  RgRandom random = rg_random_seeded (self->given->len, 0);

  for (int i = 0; i < N_VARIATIONS && cells->len > 0; i++)
    {
      RgPoint at = g_array_index (cells, RgPoint, rg_random_below (&random, cells->len));
      g_autoptr (RgGrid) cell = rg_grid_new_filled ((RgRect){ at.x, at.y, 1, 1 });
      g_autoptr (RgGrid) orbit = rg_orbits_complete (&self->goal.orbits, cell);
      g_autoptr (RgGrid) other = rg_search_tidy_without (self, last, orbit, progress);

      if (other != NULL && !rg_search_has_given (self, other))
        {
          *ancestor = g_steal_pointer (&other);
          return TRUE;
        }
    }

  return FALSE;
}

static void
give (RgSearch *self, const RgGrid *ancestor)
{
  rg_goal_verify (&self->goal, ancestor, self->n_steps);
  if (!rg_search_has_given (self, ancestor))
    g_ptr_array_add (self->given, rg_grid_ref (ancestor));
}

RgOutcome
rg_search_next (RgSearch *self, RgProgress *progress, RgGrid **ancestor)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  RgOutcome outcome = RG_OUTCOME_FOUND;

  *ancestor = NULL;
  if (self->given->len == 0 || !(self->is_auto ? vary : redo_half) (self, progress, ancestor))
    outcome = rg_search_run_exact (self, progress, ancestor);
  if (outcome == RG_OUTCOME_FOUND)
    give (self, *ancestor);

  return outcome;
}

gboolean
rg_search_add_known (RgSearch *self, const RgGrid *ancestor, GError **error)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  if (!rg_goal_accepts (&self->goal, ancestor, self->n_steps))
    {
      g_set_error_literal (error, RG_ERROR, RG_ERROR_INVALID,
                           _ ("The ancestor does not obey the pins or the symmetry"));
      return FALSE;
    }

  give (self, ancestor);
  return TRUE;
}

RgOutcome
rg_search_deepen (RgSearch *self, RgProgress *progress, RgGrid **ancestor, int *n_steps)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return rg_search_run_deepest (self, progress, ancestor, n_steps);
}

RgOutcome
rg_search_approach (RgSearch *self, RgProgress *progress, RgGrid **ancestor)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return rg_search_run_nearest (self, progress, ancestor);
}

RgOffer *
rg_search_dup_answer (const RgSearch *self, const RgGrid *ancestor, int n_steps)
{
  return rg_offer_new (&self->goal, ancestor, n_steps, NULL);
}

/* Whether @cells lie within the margin. */
static gboolean
margin_holds (const RgSearch *self, const RgGrid *cells)
{
  RgEncoding whole = rg_search_get_encoding (self);
  g_autoptr (RgGrid) unknowns = rg_encoding_dup_unknowns (&whole);
  g_autoptr (RgGrid) outside = rg_grid_paint (cells, RG_INK_CLEAR, unknowns);

  return rg_grid_is_empty (outside);
}

RgGrid *
rg_search_shrink (RgSearch *self,
                  const RgGrid *ancestor,
                  RgProgress *progress,
                  gboolean *is_minimal)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  RgEncoding whole;
  RgGrid *best;

  while (!margin_holds (self, ancestor))
    self->margin++;

  whole = rg_search_get_encoding (self);
  if (!rg_search_covers_surface (self))
    whole.goal.limit = whole.window;
  best = rg_shrink (&whole, ancestor, progress, is_minimal);
  give (self, best);

  return best;
}

int
rg_search_get_margin (RgSearch *self)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return rg_search_covers_surface (self) ? RG_MARGIN_WHOLE : self->margin;
}

RgRect
rg_search_locate_orphan (RgSearch *self, RgProgress *progress)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  RgRect box = rg_orphan_get_padded_box (&self->unpinned);

  if (rg_rect_is_empty (self->orphan) &&
      rg_orphan_prove (&self->unpinned, box, RG_PORTFOLIO_UNLIMITED, progress))
    self->orphan = box;
  if (!rg_rect_is_empty (self->orphan))
    self->orphan = rg_orphan_trim (&self->unpinned, self->orphan, progress);

  return self->orphan;
}

/* A search in which the cells around the box do not matter. */
static RgSearch *
new_open_search (const RgRule *rule, const RgGrid *pattern, const RgPins *pins, GError **error)
{
  RgRect box = rg_grid_get_bounds (pattern);
  RgOrbits orbits = rg_orbits_init (rg_rule_get_topology (rule), RG_SYMMETRY_NONE, box);
  g_autoptr (RgSearch) plain = rg_search_new (rule, pattern, NULL, 1, 1, error);
  g_autoptr (RgGrid) around = NULL;
  g_autoptr (RgGrid) any = NULL;
  g_autoptr (RgPins) open = NULL;

  /* That has checked the size, before anything is allocated. */
  if (plain == NULL)
    return NULL;

  around = rg_grid_new_filled (rg_rect_grow (box, SPILL));
  rg_grid_take (&around, rg_grid_paint_rect (around, RG_INK_CLEAR, box));
  any = rg_orbits_complete (&orbits, around);
  rg_grid_take (&any, rg_grid_paint_rect (any, RG_INK_CLEAR, box));
  rg_grid_take (&around, rg_grid_crop (rg_pins_get_cells (pins, RG_PIN_ANY), box));
  rg_grid_paint_over (&any, RG_INK_SET, around);
  open = rg_pins_with_cells (NULL, RG_PIN_ANY, any);

  return rg_search_new (rule, pattern, open, 1, 0, error);
}

gboolean
rg_search_check_orphan (const RgRule *rule,
                        const RgGrid *pattern,
                        const RgPins *pins,
                        RgProgress *progress,
                        RgOutcome *outcome,
                        RgRect *region,
                        GError **error)
{
  g_autoptr (RgSearch) search = NULL;
  g_autoptr (RgGrid) parent = NULL;

  /* A linear rule has no orphans: in reading order, each cell of the pattern can be set by the
   * parent's cell under the kernel's last term. */
  *outcome = RG_OUTCOME_FOUND;
  if (rg_rule_get_kernel (rule) != 0)
    return TRUE;

  if ((search = new_open_search (rule, pattern, pins, error)) == NULL)
    return FALSE;

  *outcome = rg_search_next (search, progress, &parent);
  if (*outcome != RG_OUTCOME_IMPOSSIBLE || region == NULL)
    return TRUE;

  if (rg_rect_is_empty (search->orphan))
    search->orphan = rg_grid_get_bounds (pattern);
  *region = rg_search_locate_orphan (search, progress);
  return TRUE;
}
