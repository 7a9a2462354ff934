/* What the files of RgStepper share. */

#pragma once

#include "automaton/step/rg-circuit.h"
#include "automaton/step/rg-stepper.h"
#include "base/rg-cpu.h"

G_BEGIN_DECLS

#define RG_STEPPER_TILE_ALIGNMENT 64

/* What a tile needs if it is on the edge of a bounded grid, or beyond it. */
typedef struct
{
  _Alignas(RG_STEPPER_TILE_ALIGNMENT) guint64 inside[RG_TILE_SIDE]; /* the cells that exist */
  guint64 copied[2][4]; /* in each generation, the cells on each side as last copied round */
} RgStepperEdge;

/* A mutable tile, with its position and its last two generations. */
typedef struct
{
  _Alignas(RG_STEPPER_TILE_ALIGNMENT) guint64 rows[2][RG_TILE_SIDE];
  int tile_x;
  int tile_y;
  int slot;      /* in the stepper's map */
  guint touched; /* the tiles, as RG_NEIGHBOUR bits, that read a cell that last changed here */
  guint64 touched_rows[3]; /* the rows that may do so, to the left, here and to the right */

  /* Its last generation is not the result of a step, so it stays active until that is replaced. */
  gboolean is_edited;
  RgStepperEdge *edge; /* NULL in most tiles */
} RgStepperTile;

/* One generation's work, or a part of it. */
typedef struct
{
  const RgCircuit *circuit;
  RgStepperTile *const *map;  /* row by row, with no gaps around any of @tiles */
  const guint64 *active_rows; /* for each slot */
  int stride;
  int phase; /* which of a tile's generations is read; the other is overwritten */
  RgStepperTile *const *tiles;
  guint n_tiles;
} RgBatch;

typedef struct
{
  RgStepperTile **items;
  guint length;
} RgTileList;

struct RgStepper
{
  RgCircuit circuit;
  RgTopology topology;
  void (*step_batch) (const RgBatch *batch);
  RgGrid *start;
  gint64 generation;
  RgRect extent;        /* holds the live cells */
  gboolean is_measured; /* and is the smallest box that does */
  GPtrArray *tiles;     /* all of them */

  /* A slot for each tile of map_box, row by row. */
  RgRect map_box;
  RgStepperTile **map;
  guint64 *active_rows; /* those of each tile in .active that must be stepped; 0 for any other */
  RgTileList active;    /* being stepped */
  RgTileList changed;   /* all whose .touched is set, and some others */
};

static inline int
rg_stepper_get_phase (const RgStepper *self)
{
  return self->generation & 1;
}

/* rg-stepper-map.c: the tiles, and which of them are active. */

void rg_stepper_tile_free (gpointer tile);

/* Whether the map has room for a pattern that fills @box. */
gboolean rg_stepper_has_room (const RgStepper *self, RgRect box);
void rg_stepper_reserve (RgStepper *self, RgRect box);

/* Adds the tile if there is none. The map must have room for it. */
RgStepperTile *rg_stepper_get_tile (RgStepper *self, int tile_x, int tile_y);

/* Notes that the tiles around @tile, as RG_NEIGHBOUR bits, must be stepped next, in @rows. */
void rg_stepper_touch (RgStepper *self, RgStepperTile *tile, guint touched, guint64 rows);

/* Toggles a cell of the last generation, and returns its tile. */
RgStepperTile *rg_stepper_toggle (RgStepper *self, RgPoint cell);

/* Empties .changed, and lists in .active the tiles that those have touched. */
void rg_stepper_activate (RgStepper *self);

/* Adds the live cells of @tile's last generation to @rows. */
void rg_stepper_merge_tile (const RgStepper *self, const RgStepperTile *tile, guint64 *rows);

/* rg-stepper-edges.c: bounded grids. */

/* NULL unless the tile needs one. Free it with g_aligned_free(). */
RgStepperEdge *rg_stepper_edge_new (const RgTopology *topology, int tile_x, int tile_y);

/* The box in which the generation after one in @box lies. */
RgRect rg_stepper_spread (const RgTopology *topology, RgRect box);

/* Copies the cells on each side of a torus to just beyond the opposite side. */
void rg_stepper_join_edges (RgStepper *self);

/* Computes .touched from the cells that changed in any row, the top row and the bottom row. */
static inline guint
rg_stepper_find_touched (guint64 any, guint64 top, guint64 bottom)
{
  const guint64 rows[] = { top, any, bottom };
  guint touched = 0;

#pragma GCC unroll 3
  for (int i = 0; i < 3; i++)
    touched |= ((rows[i] & 1) | (rows[i] != 0) << 1 | rows[i] >> RG_TILE_MASK << 2) << (3 * i);

  return touched;
}

void rg_batch_step_portable (const RgBatch *batch);
#if RG_CPU_X86
void rg_batch_step_avx2 (const RgBatch *batch);
void rg_batch_step_avx512 (const RgBatch *batch);
#endif

G_END_DECLS
