#include "config.h"

#include "automaton/ancestor/rg-goal.h"

#include "automaton/step/rg-step.h"
#include "grid/rg-grid-ops.h"

#include <glib/gi18n.h>

static gboolean
overlap (const RgGrid *a, const RgGrid *b)
{
  g_autoptr (RgGrid) rest = rg_grid_paint (a, RG_INK_CLEAR, b);

  return !rg_grid_equal (rest, a);
}

/* A cell of the target matters if any of its orbit does. Returns FALSE if two of those differ. */
static gboolean
symmetrize_target (RgGoal *self, const RgGrid *live, const RgGrid *any)
{
  g_autoptr (RgGrid) live_orbits = rg_orbits_complete (&self->orbits, live);
  g_autoptr (RgGrid) any_orbits = rg_orbits_complete (&self->orbits, any);
  g_autoptr (RgGrid) fixed = rg_grid_paint (any_orbits, RG_INK_CLEAR, any);
  g_autoptr (RgGrid) fixed_orbits = rg_orbits_complete (&self->orbits, fixed);
  g_autoptr (RgGrid) matter = rg_grid_paint (live_orbits, RG_INK_CLEAR, any);

  if (!rg_grid_equal (matter, live))
    return FALSE;

  self->target = g_steal_pointer (&live_orbits);
  self->ignored = rg_grid_paint (any_orbits, RG_INK_CLEAR, fixed_orbits);
  return TRUE;
}

/* The centre is that of the live cells, or else that of the cells that may be live. */
static gboolean
choose_centre (RgGoal *self, const RgGrid *target, const RgGrid *any, RgSymmetry symmetry)
{
  const RgTopology *topology = rg_rule_get_topology (self->rule);
  g_autoptr (RgGrid) live = rg_grid_paint (target, RG_INK_CLEAR, any);
  RgRect boxes[] = { rg_grid_get_bounds (live),
                     rg_rect_union (rg_grid_get_bounds (live), rg_grid_get_bounds (any)) };

  for (gsize i = 0; i < G_N_ELEMENTS (boxes); i++)
    {
      self->orbits = rg_orbits_init (topology, symmetry, boxes[i]);
      if (rg_orbits_fit_surface (&self->orbits) && symmetrize_target (self, live, any))
        return TRUE;
    }

  return FALSE;
}

static gboolean
refuse (const char *message, GError **error)
{
  g_set_error_literal (error, RG_ERROR, RG_ERROR_INVALID, message);
  return FALSE;
}

gboolean
rg_goal_init (RgGoal *self,
              const RgRule *rule,
              const RgGrid *target,
              const RgPins *pins,
              GError **error)
{
  const RgTopology *topology = rg_rule_get_topology (rule);
  const RgGrid *any = rg_pins_get_cells (pins, RG_PIN_ANY);
  const RgGrid *live = rg_pins_get_cells (pins, RG_PIN_LIVE);
  RgRect box = rg_rect_union (rg_grid_get_bounds (target), rg_pins_get_bounds (pins));

  *self = (RgGoal){ .rule = rg_rule_ref (rule), .nothing = rg_grid_new_empty () };
  if (!rg_rule_check_runnable (rule, error) || !rg_rect_check (box, error) ||
      !rg_topology_check_covers (topology, box, error))
    return FALSE;

  self->orbits = rg_orbits_init (topology, rg_pins_get_symmetry (pins), box);
  if (!rg_orbits_fit_rule (&self->orbits, rule))
    return refuse (_ ("The rule does not have the chosen symmetry"), error);
  if (!choose_centre (self, target, any, rg_pins_get_symmetry (pins)))
    return refuse (rg_topology_is_bounded (topology)
                       ? _ ("The pattern and its grid do not share the chosen symmetry")
                       : _ ("The pattern does not have the chosen symmetry, so no ancestor has"),
                   error);

  self->live = rg_orbits_complete (&self->orbits, live);
  self->dead = rg_orbits_complete (&self->orbits, rg_pins_get_cells (pins, RG_PIN_DEAD));
  if (overlap (self->live, self->dead))
    return refuse (_ ("The chosen symmetry joins a cell pinned live to one pinned dead"), error);

  self->cover = rg_clause_cover_new (rule);
  self->box = rg_rect_union (
      rg_rect_union (rg_grid_get_bounds (self->target), rg_grid_get_bounds (self->ignored)),
      rg_grid_get_bounds (self->live));
  self->limit = (RgRect){ -RG_MAX_COORDINATE, -RG_MAX_COORDINATE, 2 * RG_MAX_COORDINATE,
                          2 * RG_MAX_COORDINATE };
  return TRUE;
}

RgGoal
rg_goal_copy (const RgGoal *self)
{
  rg_rule_ref (self->rule);
  rg_clause_cover_ref (self->cover);
  rg_grid_ref (self->target);
  rg_grid_ref (self->ignored);
  rg_grid_ref (self->live);
  rg_grid_ref (self->dead);
  rg_grid_ref (self->nothing);

  return *self;
}

void
rg_goal_clear (RgGoal *self)
{
  g_clear_pointer (&self->rule, rg_rule_unref);
  g_clear_pointer (&self->cover, rg_clause_cover_unref);
  g_clear_pointer (&self->target, rg_grid_unref);
  g_clear_pointer (&self->ignored, rg_grid_unref);
  g_clear_pointer (&self->live, rg_grid_unref);
  g_clear_pointer (&self->dead, rg_grid_unref);
  g_clear_pointer (&self->nothing, rg_grid_unref);
}

RgGoal
rg_goal_with_child (const RgGoal *self, RgGrid *child, int n_steps)
{
  RgGoal goal = *self;

  if (n_steps > 1)
    {
      goal.target = child;
      goal.ignored = goal.nothing;
    }

  return goal;
}

RgGrid *
rg_goal_step (const RgGoal *self, const RgGrid *ancestor, int n_steps)
{
  RgGrid *reached;

  if (!rg_step (self->rule, ancestor, n_steps, NULL, &reached, NULL, NULL))
    g_error ("An ancestor could not be stepped");

  return reached;
}

RgGrid *
rg_goal_find_defects (const RgGoal *self, const RgGrid *ancestor, int n_steps)
{
  g_autoptr (RgGrid) reached = rg_goal_step (self, ancestor, n_steps);
  g_autoptr (RgGrid) difference = rg_grid_paint (reached, RG_INK_TOGGLE, self->target);

  return rg_grid_paint (difference, RG_INK_CLEAR, self->ignored);
}

gboolean
rg_goal_accepts (const RgGoal *self, const RgGrid *ancestor, int n_steps)
{
  g_autoptr (RgGrid) defects = rg_goal_find_defects (self, ancestor, n_steps);
  g_autoptr (RgGrid) missing = rg_grid_paint (self->live, RG_INK_CLEAR, ancestor);
  g_autoptr (RgGrid) orbits = rg_orbits_complete (&self->orbits, ancestor);

  return rg_grid_is_empty (defects) && rg_grid_is_empty (missing) &&
         !overlap (ancestor, self->dead) && rg_grid_equal (orbits, ancestor);
}

void
rg_goal_verify (const RgGoal *self, const RgGrid *ancestor, int n_steps)
{
  if (!rg_goal_accepts (self, ancestor, n_steps))
    g_error ("An ancestor does not lead to its target, or does not obey its pins");
}

RgRect
rg_goal_clip (const RgGoal *self, RgRect rect)
{
  const RgTopology *topology = &self->orbits.topology;

  if (topology->surface != RG_SURFACE_TORUS)
    return rg_rect_intersect (rect, rg_topology_get_box (topology));

  /* Once round a shifted torus leads to other cells, unless the rectangle spans it both ways. */
  if ((topology->shift.x != 0 && rect.width < topology->width) ||
      (topology->shift.y != 0 && rect.height < topology->height))
    return rect;

  if (topology->width > 0)
    rect.width = MIN (rect.width, topology->width);
  if (topology->height > 0)
    rect.height = MIN (rect.height, topology->height);

  return rect;
}
