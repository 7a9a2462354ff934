/* Where a document came from, and so where and how it is saved. */

#pragma once

#include "formats/rg-format.h"

#include <gio/gio.h>

G_BEGIN_DECLS

/* It owns its members. All zero for a new document. */
typedef struct
{
  GFile *location;
  RgFormat format;
  gboolean gzip;
  gboolean partial;     /* the file there holds text that the reader left out */
  char *etag;           /* of the file as we last saw it */
  char *title;          /* of a document without a location, such as an example */
  int steps_back;       /* for the search that an example shows off, or 0 */
  gboolean placeholder; /* it is the example that a window starts with */
  const char *advice;   /* what to try with an example; a static string */
  guint n_replays;      /* in the file there, which a save must not lose */
} RgOrigin;

/* @self may be NULL, for a new document. */
RgOrigin rg_origin_copy (const RgOrigin *self);
void rg_origin_clear (RgOrigin *self);

gboolean rg_origin_is_at (const RgOrigin *self, GFile *location);

/* Whether its file is one that can hold a game. */
gboolean rg_origin_holds_games (const RgOrigin *self);

/* Both are UTF-8, and ask nothing of the disk. The caller owns the text. */
char *rg_origin_dup_title (const RgOrigin *self, const RgFile *file);
char *rg_location_dup_name (GFile *location);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RgOrigin, rg_origin_clear)

G_END_DECLS
