/* Reads a minesweeper position from a picture of another program's board, and says what in it is
 * not sure. docs/internals/screenshots.md has the method. */

#pragma once

#include "mines/board/rg-position.h"
#include "screenshot/rg-lattice.h"

G_BEGIN_DECLS

typedef enum
{
  RG_DOUBT_NONE,
  RG_DOUBT_LOOK,     /* the cell may be something else */
  RG_DOUBT_CONFLICT, /* it is clear, but is one of some numbers that cannot all be right */
} RgDoubt;

/* Owns its members. */
typedef struct
{
  RgLattice lattice;
  RgPosition *position;
  guint8 *doubts;     /* an RgDoubt for each cell */
  int *families;      /* for each cell, a number that those that look like it share */
  RgOutcome outcome;  /* whether any layout fits the position */
  int usual_total;    /* for a board of this size, if that fits; or else RG_TOTAL_UNKNOWN */
  gboolean is_cut;    /* part of the board may be out of sight */
  gboolean has_rival; /* the picture shows another board too */
} RgScreenshot;

/* What the user says of the cell at a point of the picture. */
typedef struct
{
  double place[RG_N_AXES];
  int value;
  gboolean alike; /* it also holds for every cell that looks like that one */
} RgCorrection;

/* @total may be RG_TOTAL_UNKNOWN. A picture without a board fails with RG_ERROR_INVALID. The caller
 * owns the result. */
RgScreenshot *
rg_screenshot_find (GdkPixbuf *picture, int total, RgProgress *progress, GError **error);

/* The same for the cells of @lattice, with an array of RgCorrection, the latest last. It fails only
 * if it is cancelled. */
RgScreenshot *rg_screenshot_read (GdkPixbuf *picture,
                                  const RgLattice *lattice,
                                  GArray *corrections,
                                  int total,
                                  RgProgress *progress,
                                  GError **error);

void rg_screenshot_free (RgScreenshot *self);

/* Whether any number from 1 up, or any flag, was read without doubt. */
gboolean rg_screenshot_shows_game (const RgScreenshot *self);

/* A translated sentence for each reason not to trust the position, so none if it is sure. The
 * caller owns the array. */
GStrv rg_screenshot_dup_warnings (const RgScreenshot *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RgScreenshot, rg_screenshot_free)

G_END_DECLS
