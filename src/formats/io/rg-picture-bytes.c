#include "config.h"

#include "formats/io/rg-picture-bytes.h"

#include "base/rg-error.h"

#include <glib/gi18n.h>

#define MAX_BYTES ((gsize) RG_PICTURE_MAX_MIB << 20)
#define SIGNATURE(type, text)                                                                      \
  {                                                                                                \
    (type), (text), sizeof (text) - 1                                                              \
  }

const char *
rg_sniff_picture (const guint8 *data, gsize length)
{
  /* A question mark stands for any byte. */
  static const struct
  {
    const char *type;
    const char *bytes;
    gsize length;
  } signatures[] = {
    SIGNATURE ("png", "\x89PNG\r\n\x1a\n"),
    SIGNATURE ("jpeg", "\xff\xd8\xff"),
    SIGNATURE ("gif", "GIF87a"),
    SIGNATURE ("gif", "GIF89a"),
    SIGNATURE ("webp", "RIFF????WEBP"),
    SIGNATURE ("bmp", "BM????\0\0\0\0"),
    SIGNATURE ("tiff", "II*\0"),
    SIGNATURE ("tiff", "MM\0*"),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (signatures); i++)
    {
      const char *bytes = signatures[i].bytes;
      gsize n = 0;

      while (n < MIN (length, signatures[i].length) &&
             (bytes[n] == '?' || (guint8) bytes[n] == data[n]))
        n++;
      if (n == signatures[i].length)
        return signatures[i].type;
    }

  return NULL;
}

gboolean
rg_bytes_are_picture (const guint8 *data, gsize length)
{
  return rg_sniff_picture (data, length) != NULL;
}

GBytes *
rg_take_picture_bytes (RgSource *source, RgProgress *progress, GError **error)
{
  if (rg_source_get_rest (source) <= (gint64) MAX_BYTES)
    {
      if (!rg_source_fill (source, MAX_BYTES + 1, progress, error))
        return NULL;
      if (source->length <= MAX_BYTES)
        return g_bytes_new (source->data, source->length);
    }

  g_set_error (error, RG_ERROR, RG_ERROR_TOO_LARGE, _ ("The picture’s file is over %d MiB"),
               RG_PICTURE_MAX_MIB);
  return NULL;
}
