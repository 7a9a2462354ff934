/* Whole-grid operations. Each returns a new grid, which the caller owns. */

#pragma once

#include "base/rg-random.h"
#include "grid/rg-grid-builder.h"

G_BEGIN_DECLS

typedef enum
{
  RG_TURN_LEFT,
  RG_TURN_RIGHT,
  RG_TURN_MIRROR_X, /* left and right change places */
  RG_TURN_MIRROR_Y,
} RgTurn;

/* @self with the live cells of @brush painted on it. RG_INK_TOGGLE gives their XOR. */
RgGrid *rg_grid_paint (const RgGrid *self, RgInk ink, const RgGrid *brush);
RgGrid *rg_grid_paint_rect (const RgGrid *self, RgInk ink, RgRect rect);
RgGrid *rg_grid_translate (const RgGrid *self, int dx, int dy);

/* The cells inside @rect, where they were. */
RgGrid *rg_grid_crop (const RgGrid *self, RgRect rect);

/* Turns the cells of @box, which must hold them all. The box keeps its top left corner. */
RgGrid *rg_grid_turn (const RgGrid *self, RgRect box, RgTurn turn);
RgRect rg_rect_turn (RgRect box, RgTurn turn);

/* Each cell (x, y) becomes (y, x). */
RgGrid *rg_grid_transpose (const RgGrid *self);

/* Every cell of @rect is live. */
RgGrid *rg_grid_new_filled (RgRect rect);

/* The cells of @box for which (byte & @mask) == @live. The rows of @bytes are @stride apart. */
RgGrid *
rg_grid_new_from_bytes (RgRect box, const guint8 *bytes, gsize stride, guint8 mask, guint8 live);

/* Exactly @count live cells in @rect, every choice being equally likely. */
RgGrid *rg_grid_new_random (RgRect rect, gint64 count, RgRandom *random);

/* The cells on a straight line, both ends included. */
RgGrid *rg_grid_new_line (RgPoint from, RgPoint to);

G_END_DECLS
