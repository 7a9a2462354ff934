/* What the user asks of a search for ancestors, besides the target's cells: cells of the target
 * that do not matter, cells of the ancestor that must be live or dead, and a symmetry of the
 * ancestor. They lie in the pattern's own coordinates, and one cell may have a pin of the target
 * and one of the ancestor.
 *
 * Pins are immutable and reference-counted, and any thread may read them. NULL stands for no pins
 * wherever they are passed or returned. The caller owns the pins that a function returns. */

#pragma once

#include "grid/rg-grid-ops.h"

G_BEGIN_DECLS

typedef struct RgPins RgPins;

typedef enum
{
  RG_PIN_ANY,  /* the target's cell may be live or dead */
  RG_PIN_LIVE, /* the ancestor's cell must be live */
  RG_PIN_DEAD,
} RgPin;

#define RG_N_PINS 3

typedef enum
{
  RG_SYMMETRY_NONE,
  RG_SYMMETRY_LEFT_RIGHT,
  RG_SYMMETRY_TOP_BOTTOM,
  RG_SYMMETRY_BOTH, /* those two mirrors */
  RG_SYMMETRY_HALF_TURN,
  RG_SYMMETRY_QUARTER_TURN,
  RG_SYMMETRY_DIAGONAL, /* the mirror from top left to bottom right */
  RG_SYMMETRY_FULL,     /* every mirror and turn of a square */
} RgSymmetry;

#define RG_N_SYMMETRIES 8

RgPins *rg_pins_ref (const RgPins *self);
void rg_pins_unref (RgPins *self);

gboolean rg_pins_equal (const RgPins *a, const RgPins *b);

/* Borrowed, and never NULL. No cell is both RG_PIN_LIVE and RG_PIN_DEAD. */
const RgGrid *rg_pins_get_cells (const RgPins *self, RgPin pin);
RgSymmetry rg_pins_get_symmetry (const RgPins *self);

/* The smallest box around the pinned cells of every kind. */
RgRect rg_pins_get_bounds (const RgPins *self);

/* @cells, which may be NULL, take the place of those that had @pin, and lose the opposite pin. */
RgPins *rg_pins_with_cells (const RgPins *self, RgPin pin, const RgGrid *cells);
RgPins *rg_pins_with_symmetry (const RgPins *self, RgSymmetry symmetry);

/* These change the pinned cells as the functions of rg-grid-ops.h do, and keep the symmetry. */
RgPins *rg_pins_translate (const RgPins *self, int dx, int dy);
RgPins *rg_pins_turn (const RgPins *self, RgRect box, RgTurn turn);
RgPins *rg_pins_crop (const RgPins *self, RgRect rect);
RgPins *rg_pins_clear_rect (const RgPins *self, RgRect rect);

/* Gives @pin to the cells of @brush, or with RG_INK_CLEAR takes it away. */
RgPins *rg_pins_paint (const RgPins *self, RgPin pin, RgInk ink, const RgGrid *brush);

/* @self with the pinned cells of @other, moved by @offset. */
RgPins *rg_pins_merge (const RgPins *self, const RgPins *other, RgPoint offset);

/* Its name in documents and on the command line, such as "left-right". */
const char *rg_symmetry_get_name (RgSymmetry symmetry);
gboolean rg_symmetry_from_name (const char *name, RgSymmetry *symmetry);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RgPins, rg_pins_unref)

G_END_DECLS
