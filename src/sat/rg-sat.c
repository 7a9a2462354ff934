#include "config.h"

#include "sat/rg-sat.h"

#include <ccadical.h>

enum
{
  SATISFIABLE = 10,
  UNSATISFIABLE = 20,
};

struct RgSat
{
  CCaDiCaL *solver;
  int n_variables;
  int true_literal;
  GArray *assumptions;

  RgProgress *progress; /* of the solve that is running */
  gsize ticks;
  const gsize *tick_limit;

  /* CaDiCaL forgets its solution at the next clause, so it is copied: a byte for each variable. */
  GByteArray *solution;
};

/* CaDiCaL polls this at a fixed interval of its own steps, so each call is a tick. */
static int
should_stop (void *data)
{
  RgSat *self = data;

  self->ticks++;
  return (self->tick_limit != NULL &&
          self->ticks > (gsize) g_atomic_pointer_get (self->tick_limit)) ||
         rg_progress_should_stop (self->progress);
}

RgSat *
rg_sat_new (void)
{
  RgSat *self = g_new0 (RgSat, 1);

  self->solver = ccadical_init ();
  self->assumptions = g_array_new (FALSE, FALSE, sizeof (int));
  self->solution = g_byte_array_new ();
  rg_sat_set_option (self, "quiet", 1);

  /* CaDiCaL 3 would otherwise add variables of its own. Older versions ignore the option. */
  rg_sat_set_option (self, "factor", 0);
  ccadical_set_terminate (self->solver, self, should_stop);

  return self;
}

void
rg_sat_free (RgSat *self)
{
  ccadical_release (self->solver);
  g_array_unref (self->assumptions);
  g_byte_array_unref (self->solution);
  g_free (self);
}

void
rg_sat_set_option (RgSat *self, const char *name, int value)
{
  ccadical_set_option (self->solver, name, value);
}

int
rg_sat_add_variables (RgSat *self, int count)
{
  self->n_variables += count;
  return self->n_variables - count + 1;
}

int
rg_sat_get_true (RgSat *self)
{
  if (self->true_literal == 0)
    {
      int variable = rg_sat_add_variables (self, 1);

      rg_sat_add (self, variable);
      self->true_literal = variable;
    }

  return self->true_literal;
}

void
rg_sat_add_clause (RgSat *self, const int *literals, gsize n_literals)
{
  for (gsize i = 0; i < n_literals; i++)
    {
      g_assert (literals[i] != 0 && ABS (literals[i]) <= self->n_variables);
      if (literals[i] == self->true_literal)
        return;
    }

  for (gsize i = 0; i < n_literals; i++)
    if (literals[i] != -self->true_literal)
      ccadical_add (self->solver, literals[i]);

  ccadical_add (self->solver, 0);
}

void
rg_sat_assume (RgSat *self, int literal)
{
  g_array_append_val (self->assumptions, literal);
}

void
rg_sat_limit_conflicts (RgSat *self, int n_conflicts)
{
  ccadical_limit (self->solver, "conflicts", n_conflicts);
}

gsize
rg_sat_get_ticks (const RgSat *self)
{
  return self->ticks;
}

void
rg_sat_limit_ticks (RgSat *self, gsize initial, const gsize *limit)
{
  self->ticks = initial;
  self->tick_limit = limit;
}

RgOutcome
rg_sat_solve (RgSat *self, RgProgress *progress)
{
  int status = 0;

  if (!rg_progress_should_stop (progress))
    {
      for (guint i = 0; i < self->assumptions->len; i++)
        ccadical_assume (self->solver, g_array_index (self->assumptions, int, i));
      self->progress = progress;
      status = ccadical_solve (self->solver);
    }

  g_array_set_size (self->assumptions, 0);
  rg_sat_limit_conflicts (self, -1);
  if (status != SATISFIABLE)
    return status == UNSATISFIABLE ? RG_OUTCOME_IMPOSSIBLE : RG_OUTCOME_GAVE_UP;

  g_byte_array_set_size (self->solution, self->n_variables + 1);
  for (int variable = 1; variable <= self->n_variables; variable++)
    self->solution->data[variable] = ccadical_val (self->solver, variable) > 0;

  return RG_OUTCOME_FOUND;
}

gboolean
rg_sat_get_value (const RgSat *self, int literal)
{
  g_assert ((guint) ABS (literal) < self->solution->len);

  return self->solution->data[ABS (literal)] == (literal > 0);
}
