/* The patterns and fields that come with the app. */

#pragma once

#include "model/document/rg-session.h"

G_BEGIN_DECLS

typedef struct
{
  const char *name;  /* of its file in data/examples */
  const char *title; /* this and the next are to be passed through _() */
  const char *advice;
  RgKind kind;
  int steps_back; /* for the search that it shows off: RG_MAX_DEPTH for the deepest; or 0 */
} RgExample;

/* Borrowed. */
const RgExample *rg_example_get_all (gsize *n_examples);

/* Borrowed; NULL if there is none of that name. */
const RgExample *rg_example_find (const char *name);

/* The caller owns the result. Examples are small and built in, so this is instant. */
RgFile *rg_example_load (const RgExample *self);

/* The example that @text is, with “…” in the place of some cells. Borrowed; NULL if none is. */
const RgExample *rg_example_find_abbreviated (GBytes *text);

/* Opens it in the tab for its kind. A @placeholder is what a new window shows, in @session. */
void rg_example_open (const RgExample *self, RgSession *session, gboolean placeholder);

G_END_DECLS
