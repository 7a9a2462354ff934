/* The usual shapes of digits, flags, question marks and mines. They are drawn from strokes and not
 * from fonts, so that a picture reads the same on every machine. */

#pragma once

#include "mines/board/rg-position.h"
#include "screenshot/rg-glyph.h"

G_BEGIN_DECLS

#define RG_N_CELL_VALUES (RG_CELL_MINE + 1)

/* Sets, for each value of a cell, how far @glyph is from the nearest shape that means it. A
 * question mark means RG_CELL_HIDDEN. @is_blurred is for a mark of only a few pixels. */
void
rg_templates_match (const RgGlyph *glyph, gboolean is_blurred, float distances[RG_N_CELL_VALUES]);

G_END_DECLS
