#include "config.h"

#include "formats/replay/rg-byte-cursor.h"

#include "base/rg-error.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_BYTES ((gsize) RG_REPLAY_MAX_MIB << 20)

RgByteCursor
rg_byte_cursor_open (RgReader *reader)
{
  RgSource *source = reader->source;
  RgByteCursor self = { reader };

  if (rg_source_get_rest (source) > (gint64) MAX_BYTES ||
      (rg_source_fill (source, MAX_BYTES + 1, reader->progress, &reader->error) &&
       source->length > MAX_BYTES))
    g_set_error (&reader->error, RG_ERROR, RG_ERROR_TOO_LARGE,
                 _ ("The replay’s file is over %d MiB"), RG_REPLAY_MAX_MIB);

  self.data = source->data;
  self.end = source->length;
  rg_source_skip (source, source->length);

  return self;
}

void
rg_byte_cursor_fail_short (RgByteCursor *self)
{
  static const char *const messages[] = {
    [RG_SECTION_HEADER] = N_ ("The replay is cut short in its header"),
    [RG_SECTION_MINES] = N_ ("The replay is cut short in its list of mines"),
    [RG_SECTION_EVENTS] = N_ ("The replay is cut short in its mouse events"),
    [RG_SECTION_TRAILER] = N_ ("The replay is cut short after its mouse events"),
  };

  rg_reader_fail (self->reader, "%s", _ (messages[self->section]));
}

void
rg_byte_cursor_fail_event (RgByteCursor *self, int code, gsize n_back)
{
  rg_reader_fail (self->reader, _ ("The replay has an event of unknown type %d at byte %lld"), code,
                  (long long) (self->offset - n_back));
}

const guint8 *
rg_byte_cursor_take (RgByteCursor *self, gsize length)
{
  if (length > self->end - self->offset)
    rg_byte_cursor_fail_short (self);
  if (!rg_byte_cursor_is_sound (self))
    return NULL;

  self->offset += length;
  return self->data + self->offset - length;
}

RgByteCursor
rg_byte_cursor_split (RgByteCursor *self, gsize length, RgSection section)
{
  gsize start = self->offset;

  self->section = section;
  rg_byte_cursor_take (self, length);

  return (RgByteCursor){ self->reader, self->data, start, self->offset, section };
}

guint32
rg_byte_cursor_read (RgByteCursor *self, int n_bytes)
{
  const guint8 *bytes = rg_byte_cursor_take (self, n_bytes);
  guint32 value = 0;

  for (int i = 0; bytes != NULL && i < n_bytes; i++)
    value = value << 8 | bytes[i];

  return value;
}

int
rg_byte_cursor_read_u8 (RgByteCursor *self)
{
  return (int) rg_byte_cursor_read (self, 1);
}

int
rg_byte_cursor_read_u16 (RgByteCursor *self)
{
  return (int) rg_byte_cursor_read (self, 2);
}

int
rg_byte_cursor_read_s16 (RgByteCursor *self)
{
  return (gint16) rg_byte_cursor_read (self, 2);
}

const char *
rg_byte_cursor_read_string (RgByteCursor *self)
{
  const char *text = (const char *) self->data + self->offset;

  return rg_byte_cursor_take (self, strnlen (text, self->end - self->offset) + 1) != NULL ? text
                                                                                          : "";
}
