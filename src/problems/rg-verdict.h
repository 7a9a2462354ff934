/* Judges a program's output for either contest problem, and says what is wrong with it. As the
 * contests' judges do, it overlooks line ends, blank lines and space around a line. */

#pragma once

#include "formats/content/rg-file.h"

G_BEGIN_DECLS

/* The most cells in a right answer. */
#define RG_MAX_ANSWER_CELLS (1 << 24)

typedef enum
{
  RG_MISTAKE_NONE,
  RG_MISTAKE_MALFORMED, /* it is not a grid of the right symbols */
  RG_MISTAKE_WRONG_CELLS,
  RG_MISTAKE_NOT_TRIMMED,
  RG_MISTAKE_STOPPED_EARLY,
  RG_MISTAKE_FLIP_REPAIRED,
  RG_MISTAKE_MIRRORED,
  RG_MISTAKE_TRANSPOSED,
  RG_MISTAKE_ROTATED,
} RgMistake;

/* It owns its members. */
typedef struct
{
  RgMistake mistake;
  char *reason;  /* translated sentences */
  RgItem *right; /* the seed or the field, with its corner at (0, 0) */
  RgGrid *wrong; /* the cells in which the answer differs; for a field, those within it */

  /* For a seed. */
  RgGrid *given; /* the answer, laid over the seed; NULL if it is malformed */
  int n_steps_early;

  /* For a field. Of several, the verdict is on the first that is wrong. */
  guint index;
  GPtrArray *rows; /* of the answer, as text */
} RgVerdict;

/* @lines are the answer's, as RG_READ_LINES gives them. NULL stands for one that is not text, or is
 * too long. This fails only for a fault of @problem, or when it is stopped. The caller owns the
 * verdict. */
RgVerdict *rg_verdict_new (const RgFile *problem,
                           const GPtrArray *lines,
                           RgProgress *progress,
                           GError **error);
void rg_verdict_free (RgVerdict *self);

/* If the reading of an answer failed through the answer's own fault, clears @error. */
gboolean rg_verdict_takes_error (GError **error);

/* The next wrong cell after @cell in reading order, going round. There must be one. */
RgPoint rg_verdict_find_next (const RgVerdict *self, RgPoint cell);

/* For a field, calls @func with each cell that is wrong, missing or extra, in reading order, until
 * it returns FALSE. A character is 0 where there is none. */
typedef gboolean (*RgWrongCellFunc) (RgPoint cell, char expected, gunichar got, gpointer data);
void rg_verdict_foreach_wrong (const RgVerdict *self, RgWrongCellFunc func, gpointer data);

/* How the answer differs at @cell, or NULL if it does not. The caller owns the text. */
char *rg_verdict_describe_cell (const RgVerdict *self, RgPoint cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RgVerdict, rg_verdict_free)

G_END_DECLS
