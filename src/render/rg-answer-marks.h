/* The marks of Check My Answer. */

#pragma once

#include "render/rg-annotation.h"

G_BEGIN_DECLS

/* Marks the cells of @wrong. For a seed, @given tells the extra cells from the missing ones; for a
 * field it is NULL. */
void rg_annotations_add_wrong_cells (GPtrArray *self, const RgGrid *wrong, const RgGrid *given);

G_END_DECLS
