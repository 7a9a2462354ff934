/* Belief propagation over the neighbourhoods of a strip. It tells the beam search what the cells
 * that it has chosen will cost it later. */

#pragma once

#include "automaton/ancestor/rg-strip.h"
#include "base/rg-progress.h"

G_BEGIN_DECLS

typedef struct RgMessages RgMessages;

/* Borrows @strip. If @progress stops it, the messages are only less well informed. */
RgMessages *rg_messages_new (const RgStrip *strip, RgProgress *progress);
void rg_messages_free (RgMessages *self);

/* Fills @costs for each neighbourhood of the cell (@x, @y), which is not on an edge. They are the
 * strip's, with a part of the costs of later cells moved forward. Over a whole strip, that adds up
 * to nothing, so the cheapest pattern stays the cheapest. */
void rg_messages_get_costs (const RgMessages *self, int x, int y, int *costs);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RgMessages, rg_messages_free)

G_END_DECLS
