/* The marks of a search for ancestors. */

#pragma once

#include "render/rg-annotation.h"

G_BEGIN_DECLS

/* Rings @region, unless it is empty. */
void rg_annotations_add_orphan (GPtrArray *self, RgRect region);

/* Colours the @cells that a search has not solved yet, unless they are NULL. */
void rg_annotations_add_unsolved (GPtrArray *self, const RgGrid *cells);

G_END_DECLS
