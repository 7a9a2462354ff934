/* The checks of the parity rule, on the rows and columns of a pattern and of its ancestors.
 *
 * A line passes if it divides by k = 1 + t + t². Its syndrome is the remainder, in GF(4), and all
 * of this is linear: the syndromes of an ancestor are those that the pattern alone would give, plus
 * a term for each flip between the two. Steps count as in RgChain, so they are 0 or less. */

#pragma once

#include "automaton/rule/rg-flip.h"
#include "grid/rg-grid.h"

G_BEGIN_DECLS

typedef enum
{
  RG_ROWS,
  RG_COLUMNS,
} RgAxis;

typedef struct
{
  int place;    /* a row's y, or a column's x */
  int syndrome; /* from 1 to 3 */
} RgLine;

/* The lines that fail their check, by RgAxis. They are listed only if each count is at most
 * RG_MAX_FLIPS. */
typedef struct
{
  int n_lines[2];
  RgLine lines[2][RG_MAX_FLIPS + 1];
} RgFailures;

/* What a cell at @place along a line adds to its syndrome. Syndromes add by XOR. */
static inline int
rg_syndrome_of_cell (int place)
{
  return (place % 3 + 3) % 3 + 1;
}

typedef struct RgSyndromeTable RgSyndromeTable;

/* For @pattern, as generation @step. @frame must hold it, and every flip once it has been shrunk by
 * a cell for each step back. The caller owns the table. */
RgSyndromeTable *rg_syndrome_table_new (const RgGrid *pattern, int step, RgRect frame);
void rg_syndrome_table_free (RgSyndromeTable *self);

/* The syndromes of one generation are an array of this many words. */
gsize rg_syndrome_table_get_n_words (const RgSyndromeTable *self);

/* Sets @syndromes to those of generation @step, as if nothing had flipped. Its frame must not be
 * empty. The next two functions are then about that generation. */
void rg_syndrome_table_seek (RgSyndromeTable *self, int step, guint64 *syndromes);

/* Takes account of flips that came later. */
void rg_syndrome_table_add_flips (const RgSyndromeTable *self,
                                  const RgFlip *flips,
                                  gsize n_flips,
                                  guint64 *syndromes);
void rg_syndrome_table_list_failures (const RgSyndromeTable *self,
                                      const guint64 *syndromes,
                                      RgFailures *failures);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RgSyndromeTable, rg_syndrome_table_free)

G_END_DECLS
