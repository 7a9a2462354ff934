/* The clipboard that all documents share, and the operations that copy to it. Those that use it
 * take turns in the order in which they were asked for, whatever their documents, so a paste never
 * overtakes a copy. Other programs get text; our own selections come back as they were. */

#pragma once

#include "model/document/rg-session.h"

G_BEGIN_DECLS

/* The system's clipboard, as the toolkit reaches it. */
typedef struct
{
  void (*write) (GBytes *text);

  /* Returns the text, or else a picture's file, through @task as GBytes, or NULL if neither. If it
   * is still what write() was given, it returns those same bytes. */
  void (*read) (GTask *task);
} RgClipboardBackend;

void rg_clipboard_set_backend (const RgClipboardBackend *backend);

typedef enum
{
  RG_COPY_USUAL, /* a selection as RLE, for Golly; without one, a contest's grid as contest text */
  RG_COPY_TEXT,  /* as contest text */
  RG_COPY_CUT,   /* deletes the selection once it has been copied */
} RgCopyMode;

void rg_clipboard_copy (RgSession *session, RgCopyMode mode);

/* Copies a result as the contests print it: a pattern's bare rows, or a field's numbers. A pattern
 * under another rule is RLE. @news may be NULL. */
void rg_clipboard_copy_result (gpointer session, const RgItem *item, const char *news);

/* Copies a pattern as the contest's input, or under another rule as RLE. */
void rg_clipboard_copy_problem (gpointer session, const RgItem *item);

/* Gets the clipboard's text, and the selection that it was made from if it is ours, both borrowed.
 * It is called in a step, so an operation that it adds runs next. */
typedef void (*RgPasteFunc) (RgSession *session, GBytes *text, const RgFile *piece);

void rg_clipboard_paste (RgSession *session, RgPasteFunc paste);

/* The target of @buffer, moved to (0, 0), as a file like @file. The caller owns it. */
RgFile *rg_clipboard_make_piece (const RgFile *file, const RgEditBuffer *buffer);

G_END_DECLS
