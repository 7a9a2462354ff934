/* The fingerprints of a pattern's rows, as a polynomial in y over GF(2^64), from which steps are
 * taken back. A second strip holds the columns, with x and y exchanged throughout.
 *
 * Cells count from the corner of the strip's box, and a step back divides by K without moving to
 * the kernel's origin. Steps are taken in blocks: begin one, take up to RG_STRIP_BLOCK, and end it.
 */

#pragma once

#include "automaton/rg-gf.h"
#include "automaton/rg-kernel.h"
#include "base/rg-progress.h"

G_BEGIN_DECLS

#define RG_STRIP_BLOCK 32

typedef struct RgStrip RgStrip;

/* A flip at (x, y) leaves the clue t^(.across × x) × .ratio^y. */
typedef struct
{
  int across;
  guint64 ratio;
  gboolean balanced; /* whether .ratio is a power of t */
  int along;         /* that power */
} RgClueForm;

/* @gf is borrowed. @box must be aligned, and hold the reach of @grid. A strip that @progress
 * stopped means nothing. */
RgStrip *rg_strip_new (const RgGf *gf,
                       const RgKernel *kernel,
                       const RgGrid *grid,
                       RgRect box,
                       gboolean columns,
                       RgProgress *progress);
void rg_strip_free (RgStrip *self);

RgClueForm rg_strip_get_clue_form (const RgStrip *self);

/* The rows in which the next flip may lie. Each step back takes away the kernel's degree. */
int rg_strip_get_length (const RgStrip *self);

/* Between blocks: the first and the last row that is not empty. FALSE if they all are. */
gboolean rg_strip_measure (const RgStrip *self, int *first, int *last);

void rg_strip_begin_block (RgStrip *self);
void rg_strip_end_block (RgStrip *self);

/* Whether the pattern divides by K once it has lost a flip, which is given by its row and by
 * @cell = t^x. A @cell of 0 is no flip. Nothing changes until rg_strip_accept(). */
gboolean rg_strip_try (RgStrip *self, guint64 cell, int row);

/* After a try without a flip: what is left over. It has the clue form if one flip is to blame. */
guint64 rg_strip_get_clue (const RgStrip *self);

/* Takes the step back that was tried last. */
void rg_strip_accept (RgStrip *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RgStrip, rg_strip_free)

G_END_DECLS
