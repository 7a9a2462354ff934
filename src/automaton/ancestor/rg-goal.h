/* What every method of search is asked: a target, with its rule and its pins made symmetric. */

#pragma once

#include "automaton/ancestor/rg-clause-cover.h"
#include "automaton/ancestor/rg-orbit.h"

G_BEGIN_DECLS

/* A goal from rg_goal_init() or rg_goal_copy() owns its members, and must be cleared. One that is
 * merely assigned borrows them, which is how a method varies the question. */
typedef struct
{
  RgRule *rule;
  RgClauseCover *cover;
  RgOrbits orbits;
  RgGrid *target;
  RgGrid *ignored; /* the cells that need not match the target */
  RgGrid *live;    /* in the ancestor */
  RgGrid *dead;
  RgGrid *nothing; /* an empty grid, to put in place of any of those */
  RgRect box;      /* of the target with its pins: a margin counts from here */
  RgRect limit;    /* the ancestor has no cell outside it */
} RgGoal;

/* The limit is the whole surface. Fails, saying why, if @rule cannot run, if the cells are not all
 * on its grid, or if they, the pins or the rule lack the symmetry that @pins asks for. */
gboolean rg_goal_init (RgGoal *self,
                       const RgRule *rule,
                       const RgGrid *target,
                       const RgPins *pins,
                       GError **error);
RgGoal rg_goal_copy (const RgGoal *self);
void rg_goal_clear (RgGoal *self);

/* What is asked of a generation @n_steps back as a parent of @child, the one after it. For one step
 * that is just @self. It borrows its members. */
RgGoal rg_goal_with_child (const RgGoal *self, RgGrid *child, int n_steps);

/* The caller owns the generation. */
RgGrid *rg_goal_step (const RgGoal *self, const RgGrid *ancestor, int n_steps);

/* Steps @ancestor on, and returns the cells that then differ from the target and matter. The caller
 * owns the grid. */
RgGrid *rg_goal_find_defects (const RgGoal *self, const RgGrid *ancestor, int n_steps);

/* Checks an answer and its pins with the stepper, independently of how it was found. */
gboolean rg_goal_accepts (const RgGoal *self, const RgGrid *ancestor, int n_steps);

/* The same for an answer of a search, where a failure is a bug. */
void rg_goal_verify (const RgGoal *self, const RgGrid *ancestor, int n_steps);

/* @rect, less what lies beyond the edge of a plane or goes round a torus a second time. */
RgRect rg_goal_clip (const RgGoal *self, RgRect rect);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RgGoal, rg_goal_clear)

G_END_DECLS
