/* A text or a picture on its way to being cells, with a preview that follows every setting.
 *
 * Its settings are the properties "source" ("text" or "picture"), "text", "font" and "size", and
 * "picture", "width", "threshold", "dither" and "invert", as in rg-rasterize.h. A new picture gets
 * a width and a threshold that suit it. "ready" says that there is something to stamp, as far as is
 * known, and "changed" follows a new preview. */

#pragma once

#include "model/document/rg-session.h"

G_BEGIN_DECLS

#define RG_TYPE_STAMP (rg_stamp_get_type ())
G_DECLARE_FINAL_TYPE (RgStamp, rg_stamp, RG, STAMP, GObject)

/* Borrowed. NULL while there is no text or picture, and after a failure. */
const RgGrid *rg_stamp_get_preview (RgStamp *self);

/* Borrowed: why there is no preview, or NULL. */
const GError *rg_stamp_get_error (RgStamp *self);

/* An operation on @session's queue, with the settings as they are now. The cells float over the
 * pattern, or with @replaces take its place; under Life, unless the user has chosen a rule. */
void rg_stamp_apply (RgStamp *self, RgSession *session, gboolean replaces);

G_END_DECLS
