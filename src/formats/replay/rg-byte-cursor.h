/* Reads a binary file that is held whole, and never past its end. As with lines, the first failure
 * sticks in the reader; after it every number is 0 and every text is empty. */

#pragma once

#include "formats/text/rg-reader.h"

G_BEGIN_DECLS

#define RG_REPLAY_MAX_MIB 64

/* The part of a replay that is being read, for the message if the file ends there. */
typedef enum
{
  RG_SECTION_HEADER,
  RG_SECTION_MINES,
  RG_SECTION_EVENTS,
  RG_SECTION_TRAILER,
} RgSection;

/* Borrows its bytes from the reader's source. */
typedef struct
{
  RgReader *reader;
  const guint8 *data;
  gsize offset;
  gsize end;
  RgSection section;
} RgByteCursor;

/* A cursor on all of the reader's source, which is used up. It fails past the limit. */
RgByteCursor rg_byte_cursor_open (RgReader *reader);

/* The next @length bytes, or NULL after a failure. */
const guint8 *rg_byte_cursor_take (RgByteCursor *self, gsize length);

/* The same bytes as a cursor of their own. */
RgByteCursor rg_byte_cursor_split (RgByteCursor *self, gsize length, RgSection section);

/* A big-endian number of up to four bytes. */
guint32 rg_byte_cursor_read (RgByteCursor *self, int n_bytes);
int rg_byte_cursor_read_u8 (RgByteCursor *self);
int rg_byte_cursor_read_u16 (RgByteCursor *self);
int rg_byte_cursor_read_s16 (RgByteCursor *self);

/* A text that ends in a zero byte, borrowed. */
const char *rg_byte_cursor_read_string (RgByteCursor *self);

/* Fails because the file ends in the current section. */
void rg_byte_cursor_fail_short (RgByteCursor *self);

/* Fails because of the event whose type, @code, was read @n_back bytes ago. */
void rg_byte_cursor_fail_event (RgByteCursor *self, int code, gsize n_back);

static inline gboolean
rg_byte_cursor_is_sound (const RgByteCursor *self)
{
  return self->reader->error == NULL;
}

G_END_DECLS
