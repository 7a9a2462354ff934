#include "config.h"

#include "formats/rg-read.h"

#include "base/rg-error.h"
#include "formats/io/rg-picture-bytes.h"
#include "formats/io/rg-save.h"
#include "formats/mines/rg-mines-formats.h"
#include "formats/rg-format-private.h"
#include "formats/text/rg-block.h"
#include "formats/text/rg-title.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include <string.h>
#include <unistd.h>

#define SNIFF_LENGTH 8192
#define MAX_ABBREVIATED_LENGTH (64 << 10)

static RgReading *
take_lines (RgSource *source, RgProgress *progress, GError **error)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  g_auto (RgReader) reader = { 0 };
  RgReading reading = { 0 };

  rg_reader_init (&reader, source, RG_KIND_NONE, progress);
  rg_reader_look_ahead (&reader);
  while (rg_reader_next_filled (&reader))
    if (!rg_line_is_fence (reader.line))
      g_ptr_array_add (lines, g_strdup (reader.line));

  if (reader.error != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&reader.error));
      return NULL;
    }

  reading.lines = g_steal_pointer (&lines);
  reading.warnings = g_ptr_array_ref (reader.warnings);
  return g_memdup2 (&reading, sizeof reading);
}

/* @binary is the format that was sniffed, or NULL for text. */
static RgReading *
parse (RgSource *source,
       const RgFormat *binary,
       RgKind preferred,
       RgProgress *progress,
       GError **error)
{
  g_auto (RgReader) reader = { 0 };
  RgReading *self;

  rg_reader_init (&reader, source, preferred & ~RG_ACCEPT_PICTURE, progress);
  if (binary != NULL)
    reader.format = *binary;
  if (binary != NULL || rg_detect_format (&reader))
    rg_format_get_parser (reader.format) (&reader);
  rg_finish_title (&reader);
  rg_reader_finish (&reader);

  if (reader.error != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&reader.error));
      return NULL;
    }

  self = g_new0 (RgReading, 1);
  self->file = rg_reader_make_file (&reader, rg_format_get_info (reader.format)->default_rule);
  self->format = reader.format;
  self->warnings = g_ptr_array_ref (reader.warnings);

  return self;
}

static RgReading *
read_text (RgSource *source, RgKind preferred, RgProgress *progress, GError **error)
{
  return preferred == RG_READ_LINES ? take_lines (source, progress, error)
                                    : parse (source, NULL, preferred, progress, error);
}

static gboolean
starts_with (const RgSource *source, const char *signature)
{
  return source->length >= strlen (signature) &&
         memcmp (source->data, signature, strlen (signature)) == 0;
}

static gboolean
is_not_text (const RgSource *source)
{
  return (source->length > 0 && memchr (source->data, 0, MIN (source->length, SNIFF_LENGTH))) ||
         starts_with (source, "%PDF-") || starts_with (source, "<?xml") ||
         starts_with (source, "<svg");
}

static RgReading *
refuse (const char *message, GError **error)
{
  g_set_error_literal (error, RG_ERROR, RG_ERROR_UNSUPPORTED, message);
  return NULL;
}

static RgReading *
take_picture (RgSource *source, RgKind preferred, RgProgress *progress, GError **error)
{
  RgReading reading = { .format = RG_FORMAT_PICTURE };

  if ((preferred & RG_ACCEPT_PICTURE) == 0)
    return refuse (_ ("This is a picture. Convert it to a pattern or a position first"), error);

  reading.picture = rg_take_picture_bytes (source, progress, error);
  if (reading.picture == NULL)
    return NULL;

  reading.warnings = g_ptr_array_new_with_free_func (g_free);
  return g_memdup2 (&reading, sizeof reading);
}

/* Takes off any gzip and any wide encoding on the way to the parser. */
static RgReading *
read_source (RgSource *source,
             gboolean may_be_gzip,
             RgKind preferred,
             RgProgress *progress,
             GError **error)
{
  g_autoptr (GConverter) converter = NULL;
  g_autoptr (RgSource) converted = NULL;
  const char *charset;
  RgFormat format;
  RgReading *self;

  if (!rg_source_fill (source, SNIFF_LENGTH, progress, error) ||
      !rg_source_fill (source, rg_measure_mbf (source->data, source->length) + 1, progress, error))
    return NULL;
  if (preferred != RG_READ_LINES && rg_format_sniff (source->data, source->length, &format))
    return format == RG_FORMAT_PICTURE ? take_picture (source, preferred, progress, error)
                                       : parse (source, &format, preferred, progress, error);
  if (starts_with (source, "PK\3\4"))
    return refuse (_ ("This is a zip archive. Unpack it, and open a file from inside"), error);

  if (starts_with (source, "\x1f\x8b"))
    {
      if (!may_be_gzip)
        return refuse (_ ("The file was gzipped more than once. Unpack it first"), error);

      converter = G_CONVERTER (g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP));
      converted = rg_source_new_converted (source, converter);
      self = read_source (converted, FALSE, preferred, progress, error);
      if (self != NULL)
        self->gzip = TRUE;
      return self;
    }

  charset = rg_charset_detect_wide (source->data, source->length);
  if (charset == NULL && is_not_text (source))
    return refuse (_ ("This is a picture or some other file that Retrogrid does not read"), error);
  if (charset == NULL)
    return read_text (source, preferred, progress, error);

  converter = (GConverter *) g_charset_converter_new ("UTF-8", charset, error);
  if (converter == NULL)
    return NULL;

  converted = rg_source_new_converted (source, converter);
  return read_text (converted, preferred, progress, error);
}

gboolean
rg_text_abbreviates (GBytes *text, const RgItem *item)
{
  g_autoptr (GBytes) head =
      g_bytes_new_from_bytes (text, 0, MIN (g_bytes_get_size (text), MAX_ABBREVIATED_LENGTH));
  g_autoptr (RgSource) source = rg_source_new_for_bytes (head);
  g_auto (RgReader) reader = { 0 };

  rg_reader_init (&reader, source, RG_KIND_NONE, NULL);
  return rg_detect_format (&reader) && rg_block_abbreviates (&reader, item);
}

RgReading *
rg_read_bytes (GBytes *bytes, RgKind preferred, RgProgress *progress, GError **error)
{
  g_autoptr (RgSource) source = rg_source_new_for_bytes (bytes);

  return read_source (source, TRUE, preferred, progress, error);
}

RgReading *
rg_read_fd (int fd, RgKind preferred, RgProgress *progress, GError **error)
{
  g_autoptr (RgSource) source = rg_source_new_for_fd (fd);
  GCancellable *cancellable = rg_progress_get_cancellable (progress);
  RgReading *self;

  /* Unless it is held, GIO makes this descriptor anew for every read from a pipe. */
  g_cancellable_get_fd (cancellable);
  self = read_source (source, TRUE, preferred, progress, error);
  g_cancellable_release_fd (cancellable);

  return self;
}

RgReading *
rg_read_path (const char *path, RgKind preferred, RgProgress *progress, GError **error)
{
  /* Opening a named pipe would otherwise wait for its writer, and could not be cancelled. */
  int fd = open (path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  RgReading *self;

  if (fd < 0)
    {
      rg_set_error_from_errno (error);
      return NULL;
    }

  self = rg_read_fd (fd, preferred, progress, error);
  close (fd);
  return self;
}

static RgReading *
read_remote (GFile *file, RgKind preferred, RgProgress *progress, GError **error)
{
  g_autoptr (GFileInputStream) stream =
      g_file_read (file, rg_progress_get_cancellable (progress), error);
  g_autoptr (RgSource) source = NULL;

  if (stream == NULL)
    return NULL;

  source = rg_source_new_for_stream (G_INPUT_STREAM (stream));
  return read_source (source, TRUE, preferred, progress, error);
}

RgReading *
rg_read_file (GFile *file, RgKind preferred, RgProgress *progress, GError **error)
{
  /* The tag is taken first, so that a change during the reading counts as one after it. */
  g_autofree char *etag = rg_query_etag (file, progress);
  RgReading *self = g_file_is_native (file)
                        ? rg_read_path (g_file_peek_path (file), preferred, progress, error)
                        : read_remote (file, preferred, progress, error);

  if (self != NULL)
    self->etag = g_steal_pointer (&etag);

  return self;
}

void
rg_reading_free (RgReading *self)
{
  g_clear_pointer (&self->file, rg_file_unref);
  g_clear_pointer (&self->picture, g_bytes_unref);
  g_clear_pointer (&self->lines, g_ptr_array_unref);
  g_ptr_array_unref (self->warnings);
  g_free (self->etag);
  g_free (self);
}
