/* The fields of a file that has several. A document's content is the one on screen, whatever its
 * place in the file, and its more_fields are the others in their order. */

#pragma once

#include "formats/rg-format.h"

G_BEGIN_DECLS

/* Given @content, which is field @from of its file, field @to with the others behind it. A game
 * does not come along. The caller owns the result. */
RgContent *rg_fields_turn (const RgContent *content, guint from, guint to);

/* What to save of @content, which is field @index: all fields in their order, or that one first if
 * @format holds no more or is to hold its game. The caller owns the result. */
RgContent *rg_fields_arrange (const RgContent *content, guint index, RgFormat format);

G_END_DECLS
