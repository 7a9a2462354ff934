#include "config.h"

#include "automaton/run/rg-run.h"

struct RgRun
{
  RgGrid *start;
  RgRule *rule;
  int n_steps;
  int n_flips;
  RgFlip flips[];
};

static RgRun *
run_alloc (const RgGrid *start, const RgRule *rule, int n_steps, int max_flips)
{
  RgRun *self = g_atomic_rc_box_alloc (sizeof (RgRun) + max_flips * sizeof (RgFlip));

  g_assert (n_steps >= 0 && n_steps <= RG_MAX_STEPS);

  self->start = rg_grid_ref (start);
  self->rule = rg_rule_ref (rule);
  self->n_steps = n_steps;
  self->n_flips = 0;

  return self;
}

static void
append_flips (RgRun *self, RgSpan span)
{
  for (int i = 0; i < span.n_flips; i++)
    {
      int step = span.flips[i].step;

      g_assert (step > span.from && step <= span.to);
      g_assert (i == 0 || step >= span.flips[i - 1].step);

      self->flips[self->n_flips++] = span.flips[i];
    }
}

RgRun *
rg_run_new (const RgGrid *start, const RgRule *rule, int n_steps, const RgFlip *flips, int n_flips)
{
  RgRun *self = run_alloc (start, rule, n_steps, n_flips);

  append_flips (self, (RgSpan){ 0, n_steps, flips, n_flips });
  return self;
}

static void
run_clear (gpointer data)
{
  RgRun *self = data;

  rg_grid_unref (self->start);
  rg_rule_unref (self->rule);
}

RgRun *
rg_run_ref (const RgRun *self)
{
  return g_atomic_rc_box_acquire ((RgRun *) self);
}

void
rg_run_unref (RgRun *self)
{
  g_atomic_rc_box_release_full (self, run_clear);
}

const RgGrid *
rg_run_get_start (const RgRun *self)
{
  return self->start;
}

const RgRule *
rg_run_get_rule (const RgRun *self)
{
  return self->rule;
}

int
rg_run_get_n_steps (const RgRun *self)
{
  return self->n_steps;
}

const RgFlip *
rg_run_get_flips (const RgRun *self, int *n_flips)
{
  *n_flips = self->n_flips;
  return self->flips;
}

int
rg_run_get_n_flips (const RgRun *self)
{
  return self != NULL ? self->n_flips : 0;
}

int
rg_run_count_max_flips (const RgRun *self)
{
  int most = 0;

  for (int i = 0; i < self->n_flips; i++)
    if (self->flips[i - most].step == self->flips[i].step)
      most++;

  return most;
}

static int
count_flips_up_to (const RgRun *self, int step)
{
  int low = 0;
  int high = self->n_flips;

  while (low < high)
    {
      int middle = low + (high - low) / 2;

      if (self->flips[middle].step <= step)
        low = middle + 1;
      else
        high = middle;
    }

  return low;
}

RgSpan
rg_run_get_span (const RgRun *self, int from, int to)
{
  int first = count_flips_up_to (self, from);

  return (RgSpan){ from, to, self->flips + first, MAX (count_flips_up_to (self, to) - first, 0) };
}

RgSpan
rg_run_get_step (const RgRun *self, int step)
{
  return rg_run_get_span (self, step - 1, step);
}

int
rg_run_get_common_steps (const RgRun *a, const RgRun *b)
{
  int common = MIN (a->n_steps, b->n_steps);
  int i = 0;

  if (!rg_rule_equal (a->rule, b->rule) || !rg_grid_equal (a->start, b->start))
    return -1;

  while (i < a->n_flips && i < b->n_flips && a->flips[i].step == b->flips[i].step &&
         a->flips[i].x == b->flips[i].x && a->flips[i].y == b->flips[i].y)
    i++;

  if (i < a->n_flips)
    common = MIN (common, a->flips[i].step - 1);
  if (i < b->n_flips)
    common = MIN (common, b->flips[i].step - 1);

  return common;
}

RgRun *
rg_run_with_steps (const RgRun *self, int n_steps)
{
  return rg_run_new (self->start, self->rule, n_steps, self->flips,
                     count_flips_up_to (self, n_steps));
}

RgRun *
rg_run_with_span (const RgRun *self, RgSpan span)
{
  RgSpan before = rg_run_get_span (self, 0, span.from);
  RgSpan after = rg_run_get_span (self, span.to, self->n_steps);
  RgRun *run = run_alloc (self->start, self->rule, MAX (self->n_steps, span.to),
                          before.n_flips + span.n_flips + after.n_flips);

  append_flips (run, before);
  append_flips (run, span);
  append_flips (run, after);

  return run;
}

RgRun *
rg_run_toggle_flip (const RgRun *self, RgFlip flip, int max_flips)
{
  RgSpan span = rg_run_get_step (self, flip.step);
  g_autoptr (GArray) flips = g_array_new (FALSE, FALSE, sizeof (RgFlip));

  g_return_val_if_fail (flip.step >= 1 && flip.step <= self->n_steps, NULL);

  for (int i = 0; i < span.n_flips; i++)
    if (span.flips[i].x != flip.x || span.flips[i].y != flip.y)
      g_array_append_val (flips, span.flips[i]);

  if ((int) flips->len == span.n_flips)
    {
      if (span.n_flips >= max_flips)
        g_array_remove_index (flips, 0);
      g_array_append_val (flips, flip);
    }

  return rg_run_with_span (
      self, (RgSpan){ span.from, span.to, (const RgFlip *) flips->data, (int) flips->len });
}

RgRun *
rg_run_without_flips (const RgRun *self)
{
  return run_alloc (self->start, self->rule, self->n_steps, 0);
}
