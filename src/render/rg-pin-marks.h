/* The marks of a pattern's pins, and the edge of a bounded grid. */

#pragma once

#include "automaton/rule/rg-pins.h"
#include "automaton/rule/rg-topology.h"
#include "render/rg-annotation.h"

G_BEGIN_DECLS

/* Adds an annotation for each kind of pin that @pins has. @sentence may be NULL. */
void rg_annotations_add_pins (GPtrArray *self, const RgPins *pins, const char *sentence);

/* These do nothing for the unbounded plane. The first puts the edge in the legend, and the second
 * paints it, and fades whatever lies beyond. */
void rg_annotations_add_edge (GPtrArray *self, const RgTopology *topology);
void rg_paint_edge (cairo_t *cr,
                    const RgViewport *viewport,
                    const RgPalette *palette,
                    const RgTopology *topology);

G_END_DECLS
