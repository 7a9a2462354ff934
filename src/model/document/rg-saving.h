/* The operations that write a file. Each is the same chain of steps, of which any may be skipped or
 * end it: choose a location, ask about what would be lost, write, and ask about a change by another
 * program. */

#pragma once

#include "formats/rg-write.h"
#include "model/document/rg-session.h"

G_BEGIN_DECLS

/* Save, or with @choose Save As. */
void rg_save_document (RgSession *session, gboolean choose);

/* Saves @file where the user chooses, apart from the document. @title is the name to suggest. */
void rg_save_copy (RgSession *session, const RgFile *file, const char *title);

typedef struct
{
  const char *extension;
  RgWriteFunc write;
} RgPictureFormat;

/* Saves a picture in that of the @formats whose extension the chosen name has, or else in the
 * first. They are static, and end with an empty entry. The writer gets @picture, which it takes. */
void rg_save_picture (RgSession *session,
                      const RgPictureFormat *formats,
                      gpointer picture,
                      GDestroyNotify free);

G_END_DECLS
