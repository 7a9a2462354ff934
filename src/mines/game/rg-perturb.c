/* Exchanging a mine and a safe cell that are both still unknown invalidates no earlier step: a step
 * from one clue leaves nothing unknown around it, and a step from two leaves only cells that count
 * for both. So the play goes on from where it stuck, and a field is perturbed in linear time.
 *
 * Only the end can need more: the last unknown cells may be a fifty-fifty, or walled in by mines.
 * They are then filled with mines taken from cells that are known, which can invalidate a step, and
 * the field is played again. A field is accepted only after a play that changed nothing. */

#include "config.h"

#include "mines/game/rg-perturb.h"

#include "mines/solve/rg-solve-private.h"

#include <string.h>

#define MAX_PLAYS 48
#define BREACH_DIVISOR 4
#define STEPS_PER_CHECK 4096

/* How many random picks are compared to choose a clue to perturb, and a cell to exchange with. */
#define N_CLUE_PICKS 4
#define N_PARTNER_PICKS 12

/* At a caution of 0, mines are added at a clue only if the frontier has this many clues. */
#define NARROW_FRONTIER 8

/* The solver is asked only when no more cells than this are unknown. On a large field, a hard spot
 * that came earlier would be perturbed away. */
#define MAX_CELLS_TO_SOLVE 1000

struct RgPerturber
{
  RgLogic *logic;
  RgProgress *progress;
  RgRandom *random;
  int n_mines;
  RgDifficulty allowed;
  RgDifficulty needed; /* by the play so far */
  int start;
  guint8 *mines; /* by the logic's index */
  guint n_steps;
  gboolean stopped;

  /* These may hold cells that no longer belong, which are dropped when they are picked. */
  GArray *frontier;   /* clues with unknown neighbours */
  GArray *unknown[2]; /* cells, by what they really are */
};

RgPerturber *
rg_perturber_new (int width,
                  int height,
                  int n_mines,
                  RgDifficulty difficulty,
                  RgPoint start,
                  RgProgress *progress)
{
  RgPerturber *self = g_new0 (RgPerturber, 1);

  self->logic = rg_logic_new (width, height);
  self->progress = progress;
  self->n_mines = n_mines;
  self->allowed = difficulty != RG_DIFFICULTY_ANY ? difficulty : RG_DIFFICULTY_MEDIUM;
  self->start = rg_logic_cell_at (self->logic, start.x, start.y);
  self->mines = g_malloc0 (self->logic->size);
  self->frontier = g_array_new (FALSE, FALSE, sizeof (int));
  for (int fact = RG_FACT_SAFE; fact <= RG_FACT_MINE; fact++)
    self->unknown[fact] = g_array_new (FALSE, FALSE, sizeof (int));

  return self;
}

void
rg_perturber_free (RgPerturber *self)
{
  for (int fact = RG_FACT_SAFE; fact <= RG_FACT_MINE; fact++)
    g_array_unref (self->unknown[fact]);
  g_array_unref (self->frontier);
  g_free (self->mines);
  rg_logic_free (self->logic);
  g_free (self);
}

static gboolean
should_stop (RgPerturber *self)
{
  if (++self->n_steps % STEPS_PER_CHECK == 0 && rg_progress_should_stop (self->progress))
    self->stopped = TRUE;

  return self->stopped;
}

static int
count_unknown (const RgPerturber *self, RgFact fact)
{
  int n_mines = self->n_mines - self->logic->n_mines;

  return fact == RG_FACT_MINE ? n_mines : self->logic->n_unknown - n_mines;
}

/* The total decides the last cells if they are all alike. */
static gboolean
is_cleared (const RgPerturber *self)
{
  return count_unknown (self, RG_FACT_SAFE) == 0 || count_unknown (self, RG_FACT_MINE) == 0;
}

static void
open_cell (RgPerturber *self, int cell)
{
  int number = 0;

  for (int d = 0; d < RG_MAX_NEIGHBOURS; d++)
    number += self->mines[cell + self->logic->directions[d]];

  rg_logic_set_fact (self->logic, cell, RG_FACT_SAFE);
  rg_logic_add_to_clue (self->logic, cell, number);
  if (number > 0)
    g_array_append_val (self->frontier, cell);
}

static void
take_step (RgPerturber *self, const RgLogicStep *step)
{
  RgLogic *logic = self->logic;

  for (guint mines = step->forced[RG_FACT_MINE]; mines != 0;)
    rg_logic_set_fact (logic, rg_logic_take_neighbour (logic, step->clues[RG_FACT_MINE], &mines),
                       RG_FACT_MINE);
  for (guint safe = step->forced[RG_FACT_SAFE]; safe != 0;)
    open_cell (self, rg_logic_take_neighbour (logic, step->clues[RG_FACT_SAFE], &safe));
}

/* Opens the cells that are safe in every layout. Returns FALSE if there is none. */
static gboolean
open_by_solving (RgPerturber *self)
{
  RgLogic *logic = self->logic;
  g_autofree guint8 *seen = g_malloc (logic->size);
  int n_unknown = logic->n_unknown;

  if (rg_solve_logic (logic, self->n_mines, NULL, seen, NULL) != RG_OUTCOME_FOUND)
    return FALSE;

  for (int cell = 0; cell < logic->size; cell++)
    if (logic->cells[cell].fact == RG_FACT_UNKNOWN && seen[cell] == RG_SEEN_SAFE)
      open_cell (self, cell);

  return logic->n_unknown < n_unknown;
}

/* A harder reason is tried only when the easier ones are stuck, so one that is used was needed. */
static gboolean
play_on (RgPerturber *self)
{
  RgLogic *logic = self->logic;
  RgLogicStep step;

  while (!should_stop (self))
    if (rg_logic_next_single (logic, &step))
      {
        take_step (self, &step);
      }
    else if (is_cleared (self))
      {
        break;
      }
    else if (self->allowed >= RG_DIFFICULTY_MEDIUM && rg_logic_next_pair (logic, &step))
      {
        self->needed = MAX (self->needed, RG_DIFFICULTY_MEDIUM);
        take_step (self, &step);
      }
    else if (self->allowed == RG_DIFFICULTY_HARD && logic->n_unknown <= MAX_CELLS_TO_SOLVE &&
             open_by_solving (self))
      {
        self->needed = RG_DIFFICULTY_HARD;
      }
    else
      {
        return FALSE;
      }

  return is_cleared (self);
}

static gboolean
play (RgPerturber *self)
{
  self->needed = RG_DIFFICULTY_EASY;
  rg_logic_reset (self->logic);
  g_array_set_size (self->frontier, 0);
  open_cell (self, self->start);

  return play_on (self);
}

gboolean
rg_perturber_check (RgPerturber *self, const guint8 *layout)
{
  const RgLogic *logic = self->logic;

  for (int y = 0; y < logic->height; y++)
    memcpy (&self->mines[rg_logic_cell_at (logic, 0, y)], &layout[y * logic->width], logic->width);

  return play (self);
}

RgDifficulty
rg_perturber_get_needed (const RgPerturber *self)
{
  return self->needed;
}

static gboolean
is_unknown (const RgPerturber *self, int cell, RgFact fact)
{
  return self->logic->cells[cell].fact == RG_FACT_UNKNOWN && self->mines[cell] == fact;
}

static gboolean
touches (const RgPerturber *self, int cell, int other)
{
  for (int d = 0; d < RG_MAX_NEIGHBOURS; d++)
    if (cell + self->logic->directions[d] == other)
      return TRUE;

  return FALSE;
}

static gboolean
touches_clue (const RgPerturber *self, int cell)
{
  for (int d = 0; d < RG_MAX_NEIGHBOURS; d++)
    if (self->logic->cells[cell + self->logic->directions[d]].is_clue)
      return TRUE;

  return FALSE;
}

/* An unknown cell that is really @fact, and does not touch @clue or, if possible, any clue. */
static int
pick_partner (RgPerturber *self, RgFact fact, int clue)
{
  GArray *cells = self->unknown[fact];
  int partner = RG_LOGIC_NO_CELL;

  for (int n_picks = 0; n_picks < N_PARTNER_PICKS && cells->len > 0;)
    {
      guint index = rg_random_below (self->random, cells->len);
      int cell = g_array_index (cells, int, index);

      if (!is_unknown (self, cell, fact))
        {
          g_array_remove_index_fast (cells, index);
          continue;
        }

      if (!touches_clue (self, cell))
        return cell;
      if (!touches (self, cell, clue))
        partner = cell;
      n_picks++;
    }

  return partner;
}

/* The cells around @clue that must change for all of its unknown neighbours to be @fact. */
static int
count_misfits (const RgPerturber *self, int clue, RgFact fact)
{
  const RgLogicCell *cell = &self->logic->cells[clue];

  return fact == RG_FACT_SAFE ? cell->need : rg_count_directions (cell->unknown) - cell->need;
}

static int
pick_clue (RgPerturber *self, RgFact fact)
{
  GArray *clues = self->frontier;
  int best = RG_LOGIC_NO_CELL;

  for (int n_picks = 0; n_picks < N_CLUE_PICKS && clues->len > 0;)
    {
      guint index = rg_random_below (self->random, clues->len);
      int clue = g_array_index (clues, int, index);

      if (self->logic->cells[clue].unknown == 0)
        {
          g_array_remove_index_fast (clues, index);
          continue;
        }

      if (best == RG_LOGIC_NO_CELL ||
          count_misfits (self, clue, fact) < count_misfits (self, best, fact))
        best = clue;
      n_picks++;
    }

  return best;
}

static gboolean
has_wide_frontier (RgPerturber *self, guint n_clues)
{
  GArray *clues = self->frontier;

  for (guint i = 0; i < n_clues && i < clues->len;)
    if (self->logic->cells[g_array_index (clues, int, i)].unknown == 0)
      g_array_remove_index_fast (clues, i);
    else
      i++;

  return clues->len >= n_clues;
}

static void
change_cell (RgPerturber *self, int cell, RgFact fact)
{
  self->mines[cell] = fact;
  g_array_append_val (self->unknown[fact], cell);

  for (int d = 0; d < RG_MAX_NEIGHBOURS; d++)
    if (self->logic->cells[cell + self->logic->directions[d]].is_clue)
      rg_logic_add_to_clue (self->logic, cell + self->logic->directions[d],
                            fact == RG_FACT_MINE ? 1 : -1);
}

/* Brings some clue one cell nearer to having only @fact around it. */
static gboolean
exchange (RgPerturber *self, RgFact fact)
{
  int clue = pick_clue (self, fact);
  int partner = clue != RG_LOGIC_NO_CELL ? pick_partner (self, fact, clue) : RG_LOGIC_NO_CELL;
  int chosen;

  if (partner == RG_LOGIC_NO_CELL)
    return FALSE;

  chosen = (int) rg_random_below (self->random, count_misfits (self, clue, fact));
  for (guint around = self->logic->cells[clue].unknown; chosen >= 0;)
    {
      int cell = rg_logic_take_neighbour (self->logic, clue, &around);

      if (self->mines[cell] != fact && chosen-- == 0)
        change_cell (self, cell, fact);
    }

  change_cell (self, partner, !fact);
  return TRUE;
}

/* Taking mines away from the frontier always lets the play go on, but pushes them all to the far
 * end. Adding mines keeps the density even, but may block the play. So mines are added only while
 * the unknown cells are more crowded than the field, and the frontier is long. */
static RgFact
choose_fact (RgPerturber *self, int caution)
{
  const RgLogic *logic = self->logic;
  gboolean crowded = (gint64) count_unknown (self, RG_FACT_MINE) * logic->width * logic->height >
                     (gint64) self->n_mines * logic->n_unknown;

  return crowded && has_wide_frontier (self, NARROW_FRONTIER << caution) ? RG_FACT_MINE
                                                                         : RG_FACT_SAFE;
}

static gboolean
exchange_until_cleared (RgPerturber *self, int caution)
{
  for (int fact = RG_FACT_SAFE; fact <= RG_FACT_MINE; fact++)
    g_array_set_size (self->unknown[fact], 0);
  for (int cell = 0; cell < self->logic->size; cell++)
    if (self->logic->cells[cell].fact == RG_FACT_UNKNOWN)
      g_array_append_val (self->unknown[self->mines[cell]], cell);

  for (int budget = 4 * self->logic->n_unknown; budget > 0 && !self->stopped; budget--)
    {
      RgFact fact = choose_fact (self, caution);

      if (!exchange (self, fact) && !exchange (self, !fact))
        return FALSE;
      if (play_on (self))
        return TRUE;
    }

  return FALSE;
}

/* Moves known mines onto the safe cells that are left. If those are many, the play was walled in
 * early, and moving a fraction of the mines breaches the wall. */
static void
fill_the_rest (RgPerturber *self)
{
  g_autoptr (GArray) known = g_array_new (FALSE, FALSE, sizeof (int));
  const RgLogic *logic = self->logic;

  for (int cell = 0; cell < logic->size; cell++)
    if (logic->cells[cell].fact == RG_FACT_MINE)
      g_array_append_val (known, cell);

  for (int n_moves = (logic->n_mines + BREACH_DIVISOR - 1) / BREACH_DIVISOR; n_moves > 0; n_moves--)
    {
      int cell = pick_partner (self, RG_FACT_SAFE, self->start);
      guint index = rg_random_below (self->random, known->len);

      if (cell == RG_LOGIC_NO_CELL)
        return;

      self->mines[cell] = RG_FACT_MINE;
      self->mines[g_array_index (known, int, index)] = RG_FACT_SAFE;
      g_array_remove_index_fast (known, index);
    }
}

gboolean
rg_perturber_perturb (RgPerturber *self, guint8 *layout, int caution, RgRandom *random)
{
  const RgLogic *logic = self->logic;

  self->random = random;

  for (int n_plays = 1; !rg_perturber_check (self, layout); n_plays++)
    {
      if (n_plays == MAX_PLAYS || self->stopped)
        return FALSE;
      if (!exchange_until_cleared (self, caution))
        fill_the_rest (self);

      for (int y = 0; y < logic->height; y++)
        memcpy (&layout[y * logic->width], &self->mines[rg_logic_cell_at (logic, 0, y)],
                logic->width);
    }

  return TRUE;
}
