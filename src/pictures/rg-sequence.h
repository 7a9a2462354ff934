/* Chosen steps of a run or a game, ready to paint. A game's steps are the player's moves. */

#pragma once

#include "formats/content/rg-item.h"
#include "pictures/rg-picture-layout.h"
#include "render/rg-palette.h"

G_BEGIN_DECLS

typedef struct RgSequence RgSequence;

/* 0 for an item that is neither a run nor a game. */
int rg_sequence_count_steps (const RgItem *item);

/* @item is a run or a game, and @steps an array of int. It borrows both. This plays the item
 * through, to measure it. The caller owns the result. */
RgSequence *
rg_sequence_new (const RgItem *item, const GArray *steps, RgProgress *progress, GError **error);
void rg_sequence_free (RgSequence *self);

/* The box that holds every chosen step, and the rings around their flips. */
RgRect rg_sequence_get_box (const RgSequence *self);

/* The characters in the longest label. */
int rg_sequence_get_label_length (const RgSequence *self);

/* Paints one of the chosen steps as a panel at the origin, with its flips or its move ringed, and
 * its label. Fails as rg_run_advance() does. */
gboolean rg_sequence_paint (RgSequence *self,
                            guint index,
                            cairo_t *cr,
                            const RgPictureLayout *layout,
                            const RgPalette *palette,
                            RgProgress *progress,
                            GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RgSequence, rg_sequence_free)

G_END_DECLS
