/* Each generation is a layer of literals. A change within the window spreads by a cell a step, so a
 * layer needs variables only that far out; beyond, its cells are constants, found by stepping
 * .rest. */

#include "config.h"

#include "automaton/ancestor/rg-encoding.h"

#include "automaton/step/rg-step.h"
#include "grid/rg-grid-list.h"
#include "grid/rg-grid-ops.h"

#include <math.h>

/* Measured on CaDiCaL, which copies its clauses when it collects garbage. */
#define BYTES_PER_CLAUSE 170
#define BYTES_PER_CELL 4000

typedef struct
{
  const RgOrbits *orbits;
  GHashTable *variables; /* by the key of an orbit's first cell */
  RgGrid *known;         /* all the other cells */
} Layer;

/* at_least[k] holds if k or more cells of a group are live. */
typedef struct
{
  int at_least[RG_MAX_GROUP_SIZE + 2];
} Count;

RgEncoding *
rg_encoding_copy (const RgEncoding *self)
{
  RgEncoding *copy = g_memdup2 (self, sizeof *self);

  copy->goal = rg_goal_copy (&self->goal);
  rg_grid_ref (copy->rest);
  if (copy->excluded != NULL)
    g_ptr_array_ref (copy->excluded);

  return copy;
}

void
rg_encoding_free (RgEncoding *self)
{
  rg_goal_clear (&self->goal);
  rg_grid_unref (self->rest);
  g_clear_pointer (&self->excluded, g_ptr_array_unref);
  g_free (self);
}

double
rg_encoding_estimate_size (const RgClauseCover *cover,
                           double width,
                           double height,
                           int n_steps,
                           gboolean bounded)
{
  double n = n_steps;
  double area = width * height;

  /* The sum of (width + 2i)(height + 2i) for i from 1 to n. */
  double n_cells = n * (area + (n + 1) * (width + height + (4 * n + 2) / 3));
  double n_counter_clauses = bounded ? 2 * area * pow (log2 (area + 1), 2) : 0;

  return n_cells * BYTES_PER_CELL +
         (n_cells * cover->implicants->len + n_counter_clauses) * BYTES_PER_CLAUSE;
}

/* No two cells of a pattern are RG_MAX_SIDE apart. */
static gpointer
get_key (RgPoint cell)
{
  return GUINT_TO_POINTER ((guint) cell.y * RG_MAX_SIDE + (guint) cell.x % RG_MAX_SIDE);
}

/* It has a variable for each orbit that meets @box. */
static Layer
add_layer (RgSat *sat, const RgOrbits *orbits, RgRect box, const RgGrid *known)
{
  Layer layer = { orbits, g_hash_table_new (NULL, NULL), rg_grid_ref (known) };

  for (int y = box.y; y < rg_rect_bottom (box); y++)
    for (int x = box.x; x < rg_rect_right (box); x++)
      {
        RgPoint cell = { x, y };

        if (rg_orbits_find_first (orbits, &cell) &&
            !g_hash_table_contains (layer.variables, get_key (cell)))
          g_hash_table_insert (layer.variables, get_key (cell),
                               GINT_TO_POINTER (rg_sat_add_variables (sat, 1)));
      }

  return layer;
}

static void
layer_clear (Layer *layer)
{
  g_clear_pointer (&layer->variables, g_hash_table_unref);
  g_clear_pointer (&layer->known, rg_grid_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Layer, layer_clear)

static int
get_literal (RgSat *sat, const Layer *layer, int x, int y)
{
  RgPoint cell = { x, y };
  gpointer variable;

  if (!rg_orbits_find_first (layer->orbits, &cell))
    return -rg_sat_get_true (sat);
  if ((variable = g_hash_table_lookup (layer->variables, get_key (cell))) != NULL)
    return GPOINTER_TO_INT (variable);

  return rg_grid_get (layer->known, cell.x, cell.y) ? rg_sat_get_true (sat)
                                                    : -rg_sat_get_true (sat);
}

/* A unary counter, in the binomial encoding. If some k of the cells live, at least k do; if some k
 * are dead, at most all but k live. */
static void
define_count (RgSat *sat, const int *cells, int n_cells, int *at_least)
{
  for (int k = 1; k <= n_cells; k++)
    at_least[k] = n_cells == 1 ? cells[0] : rg_sat_add_variables (sat, 1);

  for (guint subset = 1; n_cells > 1 && subset < 1U << n_cells; subset++)
    {
      int if_live[RG_MAX_GROUP_SIZE + 1];
      int if_dead[RG_MAX_GROUP_SIZE + 1];
      int k = 0;

      for (guint rest = subset; rest != 0; rest &= rest - 1, k++)
        {
          if_dead[k] = cells[__builtin_ctz (rest)];
          if_live[k] = -if_dead[k];
        }

      if_live[k] = at_least[k];
      if_dead[k] = -at_least[n_cells - k + 1];
      rg_sat_add_clause (sat, if_live, k + 1);
      rg_sat_add_clause (sat, if_dead, k + 1);
    }
}

/* Counts the cells of column @x that @rows names: bits 0, 3 and 6 stand for y - 1, y and y + 1. */
static Count
count_column (RgSat *sat, const Layer *layer, guint rows, int x, int y)
{
  int truth = rg_sat_get_true (sat);
  int unknown[RG_MAX_GROUP_SIZE];
  int n_unknown = 0;
  int n_live = 0;
  Count count;

  for (; rows != 0; rows &= rows - 1)
    {
      int cell = get_literal (sat, layer, x, y - 1 + __builtin_ctz (rows) / 3);

      if (ABS (cell) != truth)
        unknown[n_unknown++] = cell;
      n_live += cell == truth;
    }

  for (int k = 0; k < (int) G_N_ELEMENTS (count.at_least); k++)
    count.at_least[k] = k <= n_live ? truth : -truth;
  define_count (sat, unknown, n_unknown, count.at_least + n_live);

  return count;
}

static void
encode_cell (RgSat *sat, const RgClauseCover *cover, const Count *counts, int result)
{
  int truth = rg_sat_get_true (sat);

  for (guint i = 0; i < cover->implicants->len; i++)
    {
      const RgImplicant *bounds = &g_array_index (cover->implicants, RgImplicant, i);
      int clause[2 * RG_MAX_GROUPS + 1] = { bounds->result ? result : -result };
      int length = 1;

      if (clause[0] == truth)
        continue;

      for (int group = 0; group < cover->n_groups; group++)
        {
          clause[length++] = -counts[group].at_least[bounds->least[group]];
          clause[length++] = counts[group].at_least[bounds->most[group] + 1];
        }
      rg_sat_add_clause (sat, clause, length);
    }
}

static int
get_column (guint group)
{
  return __builtin_ctz (group) % 3;
}

/* Whether a cell of @box is ignored, or says the same as another there. */
static gboolean
can_skip (const RgOrbits *orbits, const RgGrid *ignored, RgRect box, int x, int y)
{
  RgPoint cell = { x, y };
  RgPoint first = cell;

  if (!rg_topology_wrap (&orbits->topology, &cell) || !rg_orbits_find_first (orbits, &first))
    return TRUE;

  return rg_grid_get (ignored, cell.x, cell.y) ||
         ((first.x != x || first.y != y) && rg_rect_contains (box, first.x, first.y) &&
          !rg_grid_get (ignored, first.x, first.y));
}

/* Makes the cells of @box in @after follow from @before. */
static gboolean
encode_step (RgSat *sat,
             const RgClauseCover *cover,
             const Layer *before,
             const Layer *after,
             RgRect box,
             const RgGrid *ignored,
             RgProgress *progress)
{
  for (int y = box.y; y < rg_rect_bottom (box); y++)
    {
      Count counts[RG_MAX_GROUPS];
      int counted = G_MININT; /* the x that they are about */

      for (int x = box.x; x < rg_rect_right (box); x++)
        {
          if (rg_progress_should_stop (progress))
            return FALSE;
          if (can_skip (before->orbits, ignored, box, x, y))
            continue;

          for (int i = 0; i < cover->n_groups; i++)
            {
              guint group = cover->groups[i];
              int column = get_column (group);

              /* The cell to the left may have counted this column already, as its next group. */
              if (counted == x - 1 && column < 2 && i + 1 < cover->n_groups &&
                  cover->groups[i + 1] == group << 1)
                counts[i] = counts[i + 1];
              else
                counts[i] = count_column (sat, before, group >> column, x + column - 1, y);
            }
          counted = x;
          encode_cell (sat, cover, counts, get_literal (sat, after, x, y));
        }
    }

  return TRUE;
}

/* Adds a blocking clause. */
static void
exclude (RgSat *sat, const GArray *unknowns, const int *cells, const RgGrid *grid)
{
  g_autofree int *clause = g_new (int, unknowns->len);

  for (guint i = 0; i < unknowns->len; i++)
    {
      RgPoint cell = g_array_index (unknowns, RgPoint, i);

      clause[i] = rg_grid_get (grid, cell.x, cell.y) ? -cells[i] : cells[i];
    }
  rg_sat_add_clause (sat, clause, unknowns->len);
}

RgGrid *
rg_encoding_dup_unknowns (const RgEncoding *self)
{
  g_autoptr (RgGrid) window = rg_grid_new_filled (rg_goal_clip (&self->goal, self->window));

  return rg_orbits_complete (&self->goal.orbits, window);
}

static GArray *
list_unknowns (const RgEncoding *self)
{
  g_autoptr (RgGrid) unknowns = rg_encoding_dup_unknowns (self);

  return rg_grid_list_cells (unknowns);
}

/* Adds the pins and the blocking clauses. Returns the variable of each unknown. */
static int *
encode_ancestor (const RgEncoding *self, RgSat *sat, const Layer *layer)
{
  g_autoptr (GArray) unknowns = list_unknowns (self);
  int *cells = g_new (int, unknowns->len + 1);

  for (guint i = 0; i < unknowns->len; i++)
    {
      RgPoint cell = g_array_index (unknowns, RgPoint, i);

      cells[i] = get_literal (sat, layer, cell.x, cell.y);
      if (rg_grid_get (self->goal.live, cell.x, cell.y))
        rg_sat_add (sat, cells[i]);
      if (rg_grid_get (self->goal.dead, cell.x, cell.y))
        rg_sat_add (sat, -cells[i]);
    }

  for (guint i = 0; self->excluded != NULL && i < self->excluded->len; i++)
    exclude (sat, unknowns, cells, self->excluded->pdata[i]);

  return cells;
}

int *
rg_encoding_encode (const RgEncoding *self, int reach, RgSat *sat, RgProgress *progress)
{
  const RgGoal *goal = &self->goal;
  RgRect unknown = rg_goal_clip (goal, self->window);
  g_auto (Layer) before = add_layer (sat, &goal->orbits, unknown, self->rest);
  g_auto (Layer) target = add_layer (sat, &goal->orbits, (RgRect){ 0 }, goal->target);
  g_autofree int *cells = encode_ancestor (self, sat, &before);
  RgRect box = rg_goal_clip (goal, rg_rect_grow (unknown, 1));

  for (int step = 1; step < self->n_steps; step++)
    {
      g_autoptr (RgGrid) known = NULL;
      g_auto (Layer) earlier = before;

      before = (Layer){ 0 };
      if (!rg_step (goal->rule, earlier.known, 1, NULL, &known, NULL, NULL))
        return NULL;

      if (step <= reach)
        unknown = box;
      before = add_layer (sat, &goal->orbits, unknown, known);
      if (!encode_step (sat, goal->cover, &earlier, &before, box, goal->nothing, progress))
        return NULL;
      box = rg_goal_clip (goal, rg_rect_grow (unknown, 1));
    }

  if (!rg_rect_is_empty (self->checked))
    box = rg_goal_clip (goal, self->checked);

  return encode_step (sat, goal->cover, &before, &target, box, goal->ignored, progress)
             ? g_steal_pointer (&cells)
             : NULL;
}

RgGrid *
rg_encoding_decode (const RgEncoding *self, const RgSat *sat, const int *cells)
{
  g_autoptr (RgGridBuilder) builder = rg_grid_builder_new (self->rest);
  g_autoptr (GArray) unknowns = list_unknowns (self);

  for (guint i = 0; i < unknowns->len; i++)
    {
      RgPoint cell = g_array_index (unknowns, RgPoint, i);

      rg_grid_builder_paint_cell (
          builder, rg_sat_get_value (sat, cells[i]) ? RG_INK_SET : RG_INK_CLEAR, cell.x, cell.y);
    }

  return rg_grid_builder_end (builder);
}
