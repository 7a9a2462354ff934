/* Writes one made-up game in every replay format, and in every variant of each.
 *
 * Ada wins it in 2.2 s, with 6 left, 3 right and 2 double clicks. Its field is 8 × 8 with 10 mines,
 * and has one opening, one island and a 3BV of 8. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct
{
  const char *name; /* a file name */
  GByteArray *(*write) (int variant);
  int variant;
} RgTestReplay;

/* Ends with a NULL name. */
extern const RgTestReplay rg_test_replays[];

/* The caller owns the bytes. */
GByteArray *rg_test_write_replay (const char *name);

G_END_DECLS
