/* A board that was read from a picture, while the user checks it. After each correction, and each
 * change of the grid or the total, a worker reads it again.
 *
 * "changed" follows each new reading, and "accepted" says that the position is on its way to its
 * tab. */

#pragma once

#include "model/document/rg-session.h"
#include "screenshot/rg-screenshot.h"

G_BEGIN_DECLS

#define RG_TYPE_PREVIEW (rg_preview_get_type ())
G_DECLARE_FINAL_TYPE (RgPreview, rg_preview, RG, PREVIEW, GObject)

/* Takes @screenshot, which was found in @picture. @session is the Minesweeper tab's. */
RgPreview *rg_preview_new (RgSession *session, GdkPixbuf *picture, RgScreenshot *screenshot);

/* These two are borrowed. The reading lasts until the next "changed". */
GdkPixbuf *rg_preview_get_picture (RgPreview *self);
const RgScreenshot *rg_preview_get_reading (RgPreview *self);

/* The grid as it was last set, which the reading may not have caught up with. Borrowed. */
const RgLattice *rg_preview_get_grid (RgPreview *self);

/* Spaces @n_cells evenly from @start to @end, as far as the picture and the limits allow. If
 * @n_cells is 0, the cells keep about their size. */
void rg_preview_set_ruler (RgPreview *self, RgAxis axis, double start, double end, int n_cells);

/* Goes back to the grid that was found. */
void rg_preview_reset_grid (RgPreview *self);

/* The user's total, or until there is one, the usual one for the size. It may be
 * RG_TOTAL_UNKNOWN. */
int rg_preview_get_total (RgPreview *self);
void rg_preview_set_total (RgPreview *self, int total);
gboolean rg_preview_proposes_total (RgPreview *self);

/* To give a cell the value that it has confirms it. */
void rg_preview_correct (RgPreview *self, RgPoint cell, int value, gboolean alike);
gboolean rg_preview_can_undo (RgPreview *self);
void rg_preview_undo (RgPreview *self);

/* Moves @cell on to the next that is in doubt, in reading order and round again. Conflicts wait
 * until no look is in doubt. Returns FALSE if
 * none is. */
gboolean rg_preview_find_doubt (RgPreview *self, RgPoint *cell);

/* Opens the position in Analyze once the reading is up to date, with any warnings that are left.
 * If the user then cancels a question about unsaved work, the session shows the preview again. */
void rg_preview_accept (RgPreview *self);

G_END_DECLS
