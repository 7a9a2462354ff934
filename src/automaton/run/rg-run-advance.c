/* The part of RgRun that computes generations: by jumps for an XOR rule, and else step by step. */

#include "config.h"

#include "automaton/run/rg-run.h"

#include "automaton/step/rg-stepper.h"
#include "automaton/xor/rg-jump.h"
#include "base/rg-random.h"

#include <glib/gi18n.h>

/* Under an XOR rule, the size limit comes long before this. */
#define MAX_RANDOM_FLIPS 10000000

static RgRect
add_flip_boxes (RgRect box, RgSpan span)
{
  for (int i = 0; i < span.n_flips; i++)
    box = rg_rect_union (box, (RgRect){ span.flips[i].x, span.flips[i].y, 1, 1 });

  return box;
}

static void
move_to (RgGeneration *generation, int step, RgGrid *grid)
{
  rg_grid_unref (generation->grid);
  *generation = (RgGeneration){ step, grid };
}

/* The share of @progress, which covers all the steps of @whole, that falls to those from @from to
 * @to. */
static RgProgress *
share_progress (RgProgress *progress, RgSpan whole, int from, int to)
{
  double n_steps = whole.to - whole.from;

  return rg_progress_new_part (progress, (from - whole.from) / n_steps,
                               (to - whole.from) / n_steps);
}

/* @stepper started from @generation, which this moves on to wherever it has got. @failure is what
 * stopped it, if anything, and is passed on. */
static gboolean
finish_stepping (const RgStepper *stepper,
                 RgGeneration *generation,
                 GError *failure,
                 RgProgress *progress,
                 GError **error)
{
  RgGrid *reached = rg_stepper_finish (stepper, progress, &failure);

  if (reached != NULL)
    move_to (generation, generation->step + (int) rg_stepper_get_generation (stepper), reached);
  if (failure != NULL)
    g_propagate_error (error, failure);

  return failure == NULL;
}

/* Steps on to each flip of @span in turn, and makes it. @stepper started where @whole does. */
static gboolean
make_flips (RgStepper *stepper, RgSpan span, RgSpan whole, RgProgress *progress, GError **error)
{
  for (const RgFlip *flip = span.flips; flip < span.flips + span.n_flips; flip++)
    if (!rg_stepper_advance (stepper, flip->step - whole.from, whole.to - whole.from, progress,
                             error) ||
        !rg_stepper_flip (stepper, (RgPoint){ flip->x, flip->y }, error))
      return FALSE;

  return TRUE;
}

static gboolean
step_some (const RgRule *rule,
           RgGeneration *generation,
           RgSpan span,
           RgProgress *progress,
           GError **error)
{
  g_autoptr (RgStepper) stepper = rg_stepper_new (rule, generation->grid, progress, error);
  GError *failure = NULL;

  if (stepper == NULL)
    return FALSE;

  if (make_flips (stepper, span, span, progress, &failure))
    rg_stepper_advance (stepper, span.to - span.from, span.to - span.from, progress, &failure);

  return finish_stepping (stepper, generation, failure, progress, error);
}

/* Jumps as far as the pattern, which is not empty, is sure to fit the size limit. A flip may have
 * shrunk its box, so the caller tries again from there. */
static gboolean
jump_some (const RgRule *rule,
           RgGeneration *generation,
           RgSpan span,
           RgProgress *progress,
           GError **error)
{
  RgKernel kernel = rg_kernel_from_neighbours (rg_rule_get_kernel (rule));
  RgRect box = rg_grid_get_bounds (generation->grid);
  RgSpan safe = { span.from, span.from, span.flips, 0 };
  RgGrid *reached;

  while (safe.to < span.to)
    {
      RgSpan next = { safe.to, safe.to + 1, span.flips + safe.n_flips, 0 };

      while (safe.n_flips + next.n_flips < span.n_flips && next.flips[next.n_flips].step == next.to)
        next.n_flips++;

      box = add_flip_boxes (rg_kernel_grow (&kernel, box), next);
      if (!rg_rect_check (box, safe.to == safe.from ? error : NULL))
        break;

      safe.to++;
      safe.n_flips += next.n_flips;
    }

  if (safe.to == safe.from)
    return FALSE;

  reached = rg_jump_forward (&kernel, generation->grid, safe, progress, error);
  if (reached != NULL)
    move_to (generation, safe.to, reached);

  return reached != NULL;
}

gboolean
rg_run_advance (const RgRun *self,
                RgGeneration *generation,
                int to,
                RgProgress *progress,
                GError **error)
{
  const RgRule *rule = rg_run_get_rule (self);
  RgSpan whole = { generation->step, to };

  g_return_val_if_fail (generation->step <= to && to <= rg_run_get_n_steps (self), FALSE);

  while (generation->step < to)
    {
      RgSpan span = rg_run_get_span (self, generation->step, to);
      gboolean jumps = rg_rule_is_xor (rule) && !rg_grid_is_empty (generation->grid);
      g_autoptr (RgProgress) part = NULL;

      /* An empty pattern can jump once a flip has given it a cell. */
      if (!jumps && rg_rule_is_xor (rule) && span.n_flips > 0)
        span = rg_run_get_span (self, span.from, span.flips->step);

      part = share_progress (progress, whole, span.from, span.to);
      if (!(jumps ? jump_some : step_some) (rule, generation, span, part, error))
        return FALSE;
    }

  return TRUE;
}

typedef struct
{
  guint64 seed;
  int n_flips; /* in each step */
  GArray *flips;
} Choice;

/* Each step has its own random stream, so its flips do not depend on how the steps were grouped.
 * Returns the step, whose flips are borrowed from @choice. */
static RgSpan
choose_step_flips (const Choice *choice, int step, RgRect box)
{
  RgRandom random = rg_random_seeded (choice->seed, step);
  RgSpan span = { step - 1, step, NULL, (int) MIN (choice->n_flips, rg_rect_area (box)) };
  guint first = choice->flips->len;

  while (choice->flips->len < first + span.n_flips)
    {
      RgFlip flip = { .step = step };
      gboolean is_new = TRUE;

      flip.x = box.x + (int) rg_random_below (&random, box.width);
      flip.y = box.y + (int) rg_random_below (&random, box.height);
      for (guint i = first; i < choice->flips->len; i++)
        is_new &= memcmp (&flip, &g_array_index (choice->flips, RgFlip, i), sizeof flip) != 0;
      if (is_new)
        g_array_append_val (choice->flips, flip);
    }

  span.flips = &g_array_index (choice->flips, RgFlip, first);
  return span;
}

/* Under an XOR rule the boxes are known without running it, as long as the flips do not erase a
 * side. If the kernel lets a single flip do that, they keep off the sides. */
static void
choose_xor_flips (const RgRule *rule, const RgGeneration *generation, int to, const Choice *choice)
{
  RgKernel kernel = rg_kernel_from_neighbours (rg_rule_get_kernel (rule));
  RgRect box = rg_kernel_grow (&kernel, rg_grid_get_bounds (generation->grid));

  for (int step = generation->step + 1; step <= to && rg_rect_check (box, NULL); step++)
    {
      choose_step_flips (choice, step, rg_rect_grow (box, kernel.pointed ? -1 : 0));
      box = rg_kernel_grow (&kernel, box);
    }
}

static gboolean
knows_boxes (const RgRule *rule, RgRect box)
{
  return rg_rule_is_xor (rule) && box.width > 1 && box.height > 1;
}

/* Runs the rule to learn the box of each step, until those can be known without that. */
static gboolean
choose_flips_by_stepping (const RgRule *rule,
                          RgGeneration *generation,
                          int to,
                          const Choice *choice,
                          RgProgress *progress,
                          GError **error)
{
  g_autoptr (RgStepper) stepper = rg_stepper_new (rule, generation->grid, progress, error);
  RgRect before = rg_grid_get_bounds (generation->grid);
  RgSpan whole = { generation->step, to };
  RgRect box = { 0, 0, 1, 1 };
  GError *failure = NULL;

  if (stepper == NULL)
    return FALSE;

  for (int step = whole.from + 1; step <= to && !knows_boxes (rule, before); step++)
    {
      RgRect updated;

      if (!rg_stepper_advance (stepper, step - whole.from, to - whole.from, progress, &failure))
        break;

      /* Where the pattern has died, the flips fall in its last box. */
      updated = rg_stepper_measure (stepper);
      if (!rg_rect_is_empty (updated))
        box = updated;
      else if (!rg_rect_is_empty (before))
        box = before;

      if (!make_flips (stepper, choose_step_flips (choice, step, box), whole, progress, &failure))
        break;
      before = rg_stepper_measure (stepper);
    }

  return finish_stepping (stepper, generation, failure, progress, error);
}

static gboolean
choose_flips (const RgRule *rule,
              RgGeneration *generation,
              int to,
              const Choice *choice,
              RgProgress *progress,
              GError **error)
{
  if (generation->step < to && !knows_boxes (rule, rg_grid_get_bounds (generation->grid)) &&
      !choose_flips_by_stepping (rule, generation, to, choice, progress, error))
    return FALSE;

  if (generation->step < to)
    choose_xor_flips (rule, generation, to, choice);
  return TRUE;
}

RgRun *
rg_run_with_random_flips (const RgRun *self,
                          RgGeneration *generation,
                          int to,
                          int n_flips,
                          guint64 seed,
                          RgProgress *progress,
                          GError **error)
{
  g_autoptr (GArray) flips = g_array_new (FALSE, FALSE, sizeof (RgFlip));
  g_autoptr (GError) failure = NULL;
  int from = generation->step;

  g_return_val_if_fail (from <= to && to <= RG_MAX_STEPS, NULL);

  if (to - from > MAX_RANDOM_FLIPS / n_flips && !rg_rule_is_xor (rg_run_get_rule (self)))
    {
      g_set_error (error, RG_ERROR, RG_ERROR_TOO_LARGE,
                   _ ("That is too many random flips to keep: the limit is %d"), MAX_RANDOM_FLIPS);
      return NULL;
    }

  if (!choose_flips (rg_run_get_rule (self), generation, to, &(Choice){ seed, n_flips, flips },
                     progress, &failure) &&
      !g_error_matches (failure, RG_ERROR, RG_ERROR_TOO_LARGE))
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return NULL;
    }

  return rg_run_with_span (self, (RgSpan){ from, to, (const RgFlip *) flips->data, flips->len });
}
