/* The cells under the editor, with the selection and the floating piece, and every edit of them.
 * Patterns and minefields differ only in that a field has a frame, and a pattern may have pins,
 * which move, turn and are deleted with the cells around them. */

#pragma once

#include "formats/content/rg-item.h"
#include "grid/rg-grid-ops.h"

G_BEGIN_DECLS

/* A buffer owns its grids and pins. A copy shares them, and may be edited in another thread. */
typedef struct
{
  RgGrid *cells;
  RgRect frame;     /* at (0, 0); empty for the unbounded plane */
  RgRect selection; /* or the place of the piece */
  RgGrid *piece;    /* floats above the cells, with its own (0, 0) at the selection's corner */
  RgPins *pins;
  RgPins *piece_pins;
} RgEditBuffer;

/* Each acts on the piece if there is one, else on the selection, else on everything. */
typedef enum
{
  RG_EDIT_TURN,
  RG_EDIT_INVERT,
  RG_EDIT_CLEAR,
  RG_EDIT_DELETE, /* like clearing, but a piece goes altogether */
  RG_EDIT_RANDOM,
  RG_EDIT_CROP,
  RG_EDIT_FLOAT,  /* the selected cells become the piece */
  RG_EDIT_ANCHOR, /* the piece's live cells join the others */
  RG_EDIT_RESIZE, /* of the frame */
} RgEditKind;

typedef struct
{
  RgEditKind kind;
  RgTurn turn;    /* for RG_EDIT_TURN */
  double density; /* for RG_EDIT_RANDOM, with the seed */
  guint64 seed;
  RgRect frame; /* for RG_EDIT_RESIZE */
} RgEdit;

/* The cells and frame of @item, which may be NULL, with nothing selected. */
RgEditBuffer rg_edit_buffer_for_item (const RgItem *item);

/* A pattern or field like @base, with the buffer's cells and frame. The caller owns it. */
RgItem *rg_edit_buffer_to_item (const RgEditBuffer *self, const RgItem *base);

RgEditBuffer rg_edit_buffer_copy (const RgEditBuffer *self);
void rg_edit_buffer_clear (RgEditBuffer *self);

/* The cells that an edit would act on. */
RgRect rg_edit_buffer_get_target (const RgEditBuffer *self);

/* The live cells of the target, moved to (0, 0). The caller owns them. */
RgGrid *rg_edit_buffer_extract (const RgEditBuffer *self);

/* The pinned cells of the target likewise, without the symmetry. */
RgPins *rg_edit_buffer_extract_pins (const RgEditBuffer *self);

/* The pins as they would be if the piece were anchored. The caller owns them. */
RgPins *rg_edit_buffer_merge_pins (const RgEditBuffer *self);

/* These fail, and change nothing, if the result would be past the size limits. */
gboolean rg_edit_buffer_edit (RgEditBuffer *self, const RgEdit *edit, GError **error);

/* Draws only inside @limit, unless that is empty. */
gboolean rg_edit_buffer_draw_line (RgEditBuffer *self,
                                   RgInk ink,
                                   RgPoint from,
                                   RgPoint to,
                                   RgRect limit,
                                   GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RgEditBuffer, rg_edit_buffer_clear)

G_END_DECLS
