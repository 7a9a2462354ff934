#include "config.h"

#include "mines/solve/rg-hint-step.h"

#include "mines/solve/rg-hint-text.h"

/* A group of up to so many clues is tried in every split into two sides. */
#define MAX_SPLIT_CLUES 8

/* A side is a set of a group's clues, with a bit for each. */
typedef struct
{
  const RgLogic *logic;
  const int *clues;
  int n_clues;
  int cells[MAX_SPLIT_CLUES * RG_MAX_NEIGHBOURS]; /* the unknown ones around them */
  guint touching[MAX_SPLIT_CLUES * RG_MAX_NEIGHBOURS];
  int n_cells;
} Group;

static RgHintStep *
step_new (RgHintKind kind)
{
  RgHintStep *self = g_new0 (RgHintStep, 1);
  GArray **lists[] = { &self->ringed, &self->boxed, &self->shaded, &self->safe, &self->mines };

  self->kind = kind;
  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    *lists[i] = g_array_new (FALSE, FALSE, sizeof (RgPoint));
  return self;
}

void
rg_hint_step_free (RgHintStep *self)
{
  g_array_unref (self->ringed);
  g_array_unref (self->boxed);
  g_array_unref (self->shaded);
  g_array_unref (self->safe);
  g_array_unref (self->mines);
  g_free (self->name);
  g_free (self->text);
  g_free (self);
}

static void
add (GArray *points, const RgLogic *logic, int cell)
{
  RgPoint point = rg_logic_locate (logic, cell);

  g_array_append_val (points, point);
}

static void
add_pair (RgHintStep *self, const RgLogic *logic, int low, int high)
{
  add (self->ringed, logic, low);
  add (self->boxed, logic, high);
  for (guint around = logic->cells[low].unknown; around != 0;)
    {
      int cell = rg_logic_take_neighbour (logic, low, &around);

      if (rg_logic_touches (logic, cell, high))
        add (self->shaded, logic, cell);
    }
}

RgHintStep *
rg_hint_step_new (const RgDeduction *deduction, RgLogic *logic)
{
  RgHintStep *self = step_new (deduction->kind);
  RgConclusion cells[RG_DEDUCTION_MAX_CELLS];
  int n_cells = rg_deduction_conclude (deduction, logic, cells);
  const int *clues = deduction->clues;

  if (self->kind == RG_HINT_ONE_CLUE)
    add (self->ringed, logic, clues[clues[RG_FACT_SAFE] == RG_LOGIC_NO_CELL]);
  else if (self->kind == RG_HINT_TWO_CLUES)
    add_pair (self, logic, clues[RG_FACT_SAFE], clues[RG_FACT_MINE]);
  else
    for (int i = 0; i < deduction->wall.n_clues; i++)
      add (i == 0 || i == deduction->wall.n_clues - 1 ? self->ringed : self->boxed, logic,
           deduction->wall.first + i * deduction->wall.along);

  for (int i = 0; i < n_cells; i++)
    add (cells[i].fact == RG_FACT_SAFE ? self->safe : self->mines, logic, cells[i].cell);
  rg_hint_step_describe (self, logic, RG_TOTAL_UNKNOWN);

  for (int i = 0; i < n_cells; i++)
    rg_logic_set_fact (logic, cells[i].cell, cells[i].fact);
  return self;
}

static void
list_cells (Group *self)
{
  for (int i = 0; i < self->n_clues; i++)
    for (guint around = self->logic->cells[self->clues[i]].unknown; around != 0;)
      {
        int cell = rg_logic_take_neighbour (self->logic, self->clues[i], &around);
        int index = 0;

        while (index < self->n_cells && self->cells[index] != cell)
          index++;
        self->n_cells = MAX (self->n_cells, index + 1);
        self->cells[index] = cell;
        self->touching[index] |= 1U << i;
      }
}

/* Clues that do not overlap act as one. So two sides of such clues can be compared as a pair is:
 * the cells that only @high touches must make up for all that it needs beyond the other side. */
static gboolean
is_tight_split (const Group *self, guint high)
{
  int slack = 0;

  for (int i = 0; i < self->n_clues; i++)
    slack += ((high >> i & 1) != 0 ? -1 : 1) * self->logic->cells[self->clues[i]].need;

  for (int i = 0; i < self->n_cells; i++)
    {
      if (__builtin_popcount (self->touching[i] & high) > 1 ||
          __builtin_popcount (self->touching[i] & ~high) > 1)
        return FALSE;
      slack += (self->touching[i] & ~high) == 0;
    }

  return slack == 0;
}

static gboolean
try_split (RgHintStep *self, const Group *group, guint high, int goal)
{
  if (!is_tight_split (group, high))
    return FALSE;

  for (int i = 0; i < group->n_cells; i++)
    if (group->cells[i] == goal && __builtin_popcount (group->touching[i]) > 1)
      return FALSE;

  for (int i = 0; i < group->n_clues; i++)
    add ((high >> i & 1) != 0 ? self->boxed : self->ringed, group->logic, group->clues[i]);
  for (int i = 0; i < group->n_cells; i++)
    add ((group->touching[i] & high) == 0    ? self->safe
         : (group->touching[i] & ~high) == 0 ? self->mines
                                             : self->shaded,
         group->logic, group->cells[i]);

  return TRUE;
}

/* Whether the clues, which must not overlap, need all the mines that are left. */
static gboolean
takes_all_mines (const Group *group, int total)
{
  int n_left = total - group->logic->n_mines;

  for (int i = 0; i < group->n_cells; i++)
    if (__builtin_popcount (group->touching[i]) > 1)
      return FALSE;
  for (int i = 0; i < group->n_clues; i++)
    n_left -= group->logic->cells[group->clues[i]].need;

  return n_left == 0;
}

RgHintStep *
rg_hint_step_new_for_group (const GArray *clues,
                            int total,
                            RgConclusion conclusion,
                            const RgLogic *logic)
{
  RgHintStep *self = step_new (total == RG_TOTAL_UNKNOWN ? RG_HINT_GROUP : RG_HINT_MINE_COUNT);
  Group group = { logic, (const int *) (gconstpointer) clues->data,
                  clues->len <= MAX_SPLIT_CLUES ? (int) clues->len : 0 };
  gboolean is_split = FALSE;

  list_cells (&group);
  for (guint high = 1; self->kind == RG_HINT_GROUP && !is_split && high + 1 < 1U << group.n_clues;
       high++)
    is_split = try_split (self, &group, high, conclusion.cell);

  if (!is_split)
    {
      gboolean shades_all = self->kind == RG_HINT_MINE_COUNT && takes_all_mines (&group, total);

      for (guint i = 0; i < clues->len; i++)
        add (self->ringed, logic, group.clues[i]);
      for (int i = 0; i < group.n_cells; i++)
        if (group.cells[i] != conclusion.cell &&
            (shades_all ||
             (self->kind == RG_HINT_GROUP && __builtin_popcount (group.touching[i]) > 1)))
          add (self->shaded, logic, group.cells[i]);
      add (conclusion.fact == RG_FACT_SAFE ? self->safe : self->mines, logic, conclusion.cell);
    }

  rg_hint_step_describe (self, logic, total);
  return self;
}
