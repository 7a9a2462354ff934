/* The one way in which something else takes a document's place. If unsaved work is in the way, the
 * user chooses: to save it, to discard it, or to give the newcomer a new window. */

#pragma once

#include "model/document/rg-session.h"

G_BEGIN_DECLS

typedef enum
{
  RG_OPEN_AFRESH,
  RG_OPEN_ANOTHER, /* a later one of several files for one tab, so it always asks */
  RG_OPEN_PASTED,  /* this and the next have no origin, and can be undone */
  RG_OPEN_DEALT,   /* a new game, which may end one that has no file without asking */
} RgOpenMode;

/* @origin may be NULL, and so may @warnings, which are shown once the file is open. */
void rg_open (gpointer session,
              const RgFile *file,
              const RgOrigin *origin,
              RgOpenMode mode,
              const char *warnings);

/* The same for a new document of one item. */
void rg_open_item (gpointer session, const RgItem *item, RgOpenMode mode);

typedef void (*RgDeclinedFunc) (gpointer owner);

/* Opens @file as pasted. If the user backs out of a question on the way, or the unsaved work cannot
 * be saved, it calls @declined instead. It holds the object @owner until one or the other. */
void rg_open_or_return (gpointer session,
                        const RgFile *file,
                        const char *warnings,
                        RgDeclinedFunc declined,
                        gpointer owner);

/* Whether rg_open() would ask. */
gboolean rg_open_would_ask (gpointer session, RgOpenMode mode);

/* For a step: asks whether to save the unsaved work or discard it, or with @offer_window neither.
 */
void rg_ask_about_unsaved_work (RgSession *session, gboolean offer_window, RgRespondedFunc next);

G_END_DECLS
