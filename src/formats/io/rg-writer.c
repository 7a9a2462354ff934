#include "config.h"

#include "formats/io/rg-writer.h"

#include <string.h>

#define BUFFER_SIZE (256 << 10)

void
rg_writer_init (RgWriter *self, GOutputStream *stream, RgProgress *progress)
{
  *self = (RgWriter){ .stream = stream,
                      .progress = progress,
                      .buffer = g_malloc (BUFFER_SIZE),
                      .capacity = BUFFER_SIZE };
}

static void
flush (RgWriter *self)
{
  if (self->error == NULL && rg_progress_check (self->progress, &self->error))
    g_output_stream_write_all (self->stream, self->buffer, self->length, NULL,
                               rg_progress_get_cancellable (self->progress), &self->error);
  self->length = 0;
}

gboolean
rg_writer_finish (RgWriter *self, GError **error)
{
  flush (self);
  g_free (self->buffer);
  if (self->error == NULL)
    return TRUE;

  g_propagate_error (error, self->error);
  return FALSE;
}

char *
rg_writer_reserve (RgWriter *self, gsize length)
{
  if (self->length + length > self->capacity)
    flush (self);
  if (length > self->capacity)
    {
      self->capacity = length;
      self->buffer = g_realloc (self->buffer, length);
    }

  return self->buffer + self->length;
}

void
rg_writer_commit (RgWriter *self, const char *end)
{
  self->length = end - self->buffer;
  g_assert (self->length <= self->capacity);
}

void
rg_writer_put (RgWriter *self, const char *text)
{
  rg_writer_commit (self, g_stpcpy (rg_writer_reserve (self, strlen (text) + 1), text));
}

void
rg_writer_put_bytes (RgWriter *self, gconstpointer data, gsize length)
{
  rg_writer_commit (self, mempcpy (rg_writer_reserve (self, length), data, length));
}

void
rg_writer_printf (RgWriter *self, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  rg_writer_put (self, text);
}

void
rg_writer_put_lines (RgWriter *self, const char *prefix, const char *text)
{
  while (text != NULL)
    {
      int length = (int) strcspn (text, "\r\n");
      g_autofree char *line = g_strdup_printf ("%s%.*s", prefix, length, text);

      rg_writer_put (self, g_strchomp (line));
      rg_writer_put (self, "\n");
      text = text[length] != '\0' ? text + length + 1 : NULL;
    }
}

gboolean
rg_writer_advance (RgWriter *self, gint64 done, gint64 total)
{
  rg_progress_set_fraction (self->progress, (double) done / (double) MAX (total, 1));
  return self->error == NULL && rg_progress_check (self->progress, &self->error);
}
