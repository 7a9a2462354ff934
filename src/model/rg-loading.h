/* The operations that bring something in: files, and pasted text or pictures. Each reads on the
 * queue of @session, the tab in view, and then hands what it has read to the tab for its kind. */

#pragma once

#include "model/document/rg-session.h"

G_BEGIN_DECLS

void rg_load_files (RgSession *session, GFile *const *locations, int n_locations);

/* Reads what was dropped as if it were pasted. */
void rg_load_bytes (RgSession *session, GBytes *bytes);

/* A selection of ours, or a pattern in one of Golly's formats, floats until it is anchored. Other
 * text, and with @replace any text, takes the place of a document. */
void rg_load_clipboard (RgSession *session, gboolean replace);

G_END_DECLS
