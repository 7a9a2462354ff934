#include "config.h"

#include "mines/solve/rg-hint.h"

#include "mines/solve/rg-conflict.h"
#include "mines/solve/rg-hint-step.h"
#include "mines/solve/rg-hint-text.h"
#include "mines/solve/rg-solve-private.h"

RgHint *
rg_hint_new (RgHintKind kind)
{
  RgHint *self = g_new0 (RgHint, 1);

  self->kind = kind;
  self->steps = g_ptr_array_new_with_free_func ((GDestroyNotify) rg_hint_step_free);
  self->given_safe = g_array_new (FALSE, FALSE, sizeof (RgPoint));
  self->given_mines = g_array_new (FALSE, FALSE, sizeof (RgPoint));
  self->clues = g_array_new (FALSE, FALSE, sizeof (RgPoint));
  return self;
}

void
rg_hint_free (RgHint *self)
{
  g_array_unref (self->clues);
  g_ptr_array_unref (self->steps);
  g_array_unref (self->given_safe);
  g_array_unref (self->given_mines);
  g_free (self->text);
  g_free (self);
}

/* A clue that is at fault alone makes the plainest conflict. */
static int
find_plain_trouble (const RgPosition *position)
{
  g_autoptr (RgLogic) logic = rg_logic_new_for_position (position);
  RgLogicStep step;

  while (rg_logic_next_single (logic, &step))
    if (step.conflict)
      return step.clues[0];

  return RG_LOGIC_NO_CELL;
}

RgOutcome
rg_hint_check_position (const RgPosition *position, RgProgress *progress, RgHint **hint)
{
  RgSupposition supposition = { find_plain_trouble (position), RG_FACT_UNKNOWN,
                                rg_position_get_total (position) };
  RgOutcome outcome = RG_OUTCOME_IMPOSSIBLE;
  g_autoptr (RgLogic) logic = rg_logic_new_for_position (position);
  g_autoptr (GArray) clues = g_array_new (FALSE, FALSE, sizeof (int));

  *hint = NULL;
  if (supposition.cell == RG_LOGIC_NO_CELL)
    outcome = rg_solve_position (position, supposition.total, progress, NULL, &supposition.cell);
  if (outcome != RG_OUTCOME_IMPOSSIBLE)
    return outcome;

  if (supposition.cell != RG_LOGIC_NO_CELL)
    supposition.total = RG_TOTAL_UNKNOWN;
  if (rg_conflict_find (logic, supposition, progress, clues) != RG_OUTCOME_FOUND)
    return RG_OUTCOME_GAVE_UP;

  *hint = rg_hint_new (RG_HINT_CONFLICT);
  (*hint)->uses_total = supposition.total != RG_TOTAL_UNKNOWN;
  for (guint i = 0; i < clues->len; i++)
    {
      RgPoint point = rg_logic_locate (logic, g_array_index (clues, int, i));

      g_array_append_val ((*hint)->clues, point);
    }

  (*hint)->text = rg_hint_describe_conflict (*hint, logic, supposition.total);
  return outcome;
}

RgOutcome
rg_hint_must_guess (const RgPosition *position, RgProgress *progress, gboolean *must_guess)
{
  g_autoptr (RgLogic) logic = rg_logic_new_for_position (position);
  g_autofree guint8 *seen = g_malloc (logic->size);
  RgOutcome outcome =
      rg_solve_position (position, rg_position_get_total (position), progress, seen, NULL);
  gboolean any_safe = FALSE;
  gboolean any_undecided = FALSE;

  for (int cell = 0; outcome == RG_OUTCOME_FOUND && cell < logic->size; cell++)
    if (logic->cells[cell].fact == RG_FACT_UNKNOWN)
      {
        any_safe |= seen[cell] == RG_SEEN_SAFE;
        any_undecided |= (seen[cell] & RG_SEEN_BOTH) == RG_SEEN_BOTH;
      }

  *must_guess = any_undecided && !any_safe;
  return outcome;
}
