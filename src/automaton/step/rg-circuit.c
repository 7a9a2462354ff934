#include "config.h"

#include "automaton/step/rg-circuit.h"

#include "automaton/rule/rg-rule-private.h"

/* A gate takes about as long as this many cells of an exception. */
#define CELLS_PER_GATE 3

static gboolean
find_sums (RgCircuit *self, const guint8 *table, guint summed)
{
  guint gives[2][2] = { { 0 } };

  for (guint cells = 0; cells < RG_N_NEIGHBOURHOODS; cells++)
    gives[table[cells]][(cells & RG_CENTRE) != 0] |= 1U << __builtin_popcount (cells & summed);

  self->summed = summed;
  self->sums[0] = gives[1][0];
  self->sums[1] = gives[1][1];
  return (gives[0][0] & gives[1][0]) == 0 && (gives[0][1] & gives[1][1]) == 0;
}

static gboolean
has_sum (guint cells, gboolean centre, int sum)
{
  return ((cells & RG_CENTRE) != 0) == centre && __builtin_popcount (cells) == sum;
}

static guint8
get_place (int cell)
{
  return cell % 3 * RG_KEPT_LENGTH + RG_KEPT_MARGIN + cell / 3 - 1;
}

/* Gives a centre and a sum the result of most of their neighbourhoods, and lists the others.
 * Returns how many cells that takes. */
static int
add_exception (RgCircuit *self, const guint8 *table, gboolean centre, int sum)
{
  int n_live = sum - centre;
  RgException exception = { .lists_dead = n_live > 4, .length = MIN (n_live, 8 - n_live) };
  int votes = 0;

  for (int bit = 0; bit < 4; bit++)
    exception.others[bit] = (guint64) ((sum << 1 | centre) >> bit & 1) - 1;

  for (guint cells = 0; cells < RG_N_NEIGHBOURHOODS; cells++)
    if (has_sum (cells, centre, sum))
      votes += table[cells] ? 1 : -1;
  self->sums[centre] |= (guint) (votes > 0) << sum;

  for (guint cells = 0; cells < RG_N_NEIGHBOURHOODS; cells++)
    if (has_sum (cells, centre, sum) && table[cells] != (votes > 0))
      for (guint rest = (exception.lists_dead ? ~cells : cells) & RG_MOORE; rest != 0;
           rest &= rest - 1)
        exception.cells[exception.n_cells++] = get_place (__builtin_ctz (rest));

  if (exception.n_cells > 0)
    self->exceptions[self->n_exceptions++] = exception;
  return exception.n_cells;
}

static int
find_exceptions (RgCircuit *self, const guint8 *table)
{
  int n_cells = 0;

  self->sums[0] = self->sums[1] = 0;
  for (gboolean centre = FALSE; centre <= TRUE; centre++)
    for (int n_live = 0; n_live <= 8; n_live++)
      n_cells += add_exception (self, table, centre, centre + n_live);

  return n_cells;
}

/* Returns the gate's wire, and adds the gate only if no wire does its job already. */
static int
add_gate (RgCircuit *self, RgGate gate)
{
  if (gate.if_dead == gate.if_live)
    return gate.if_dead;
  if (gate.if_dead == RG_WIRE_DEAD && gate.if_live == RG_WIRE_LIVE)
    return gate.select;

  for (int i = self->n_gates - 1; i >= 0 && self->gates[i].select == gate.select; i--)
    if (self->gates[i].if_dead == gate.if_dead && self->gates[i].if_live == gate.if_live)
      return RG_WIRE_GATES + i;

  self->gates[self->n_gates] = gate;
  return RG_WIRE_GATES + self->n_gates++;
}

/* The gates are the table's reduced ordered binary decision diagram (Bryant), built bottom up. Each
 * level selects by one cell, and halves the table. */
static void
find_gates (RgCircuit *self, const guint8 *table)
{
  /* Centre, corners, edges: isotropic rules need a fifth fewer gates than row by row. */
  static const int order[] = { 4, 0, 8, 2, 6, 3, 7, 1, 5 };
  guint8 wires[RG_N_NEIGHBOURHOODS];

  for (int i = 0; i < RG_N_NEIGHBOURHOODS; i++)
    {
      guint cells = 0;

      for (int level = 0; level < 9; level++)
        cells |= (i >> level & 1) << order[level];
      wires[i] = table[cells] ? RG_WIRE_LIVE : RG_WIRE_DEAD;
    }

  for (int level = 0; level < 9; level++)
    for (int i = 0; i < RG_N_NEIGHBOURHOODS >> (level + 1); i++)
      wires[i] =
          add_gate (self, (RgGate){ RG_WIRE_CELLS + order[level], wires[2 * i], wires[2 * i + 1] });

  self->output = wires[0];
}

void
rg_circuit_init (RgCircuit *self, const RgRule *rule)
{
  const guint8 *table = rg_rule_get_table (rule);

  self->n_exceptions = self->n_gates = 0;
  if (find_sums (self, table, RG_CENTRE | RG_MOORE) ||
      find_sums (self, table, RG_CENTRE | RG_HEXAGONAL) ||
      find_sums (self, table, RG_CENTRE | RG_VON_NEUMANN))
    return;

  find_gates (self, table);
  self->summed =
      find_exceptions (self, table) < CELLS_PER_GATE * self->n_gates ? RG_CENTRE | RG_MOORE : 0;
}
