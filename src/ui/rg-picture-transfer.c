#include "config.h"

#include "ui/rg-picture-transfer.h"

#include "formats/io/rg-picture-bytes.h"

#define CHUNK_LENGTH (1 << 20)

static const char *mime_types[] = { "image/png",  "image/jpeg", "image/bmp", "image/tiff",
                                    "image/webp", "image/gif",  NULL };

const char **
rg_picture_transfer_get_mime_types (void)
{
  return mime_types;
}

gboolean
rg_picture_transfer_is_offered (GdkContentFormats *formats)
{
  for (int i = 0; mime_types[i] != NULL; i++)
    if (gdk_content_formats_contain_mime_type (formats, mime_types[i]))
      return TRUE;

  return FALSE;
}

static void read_chunk (GInputStream *stream, GTask *task);

static void
on_chunk_read (GObject *stream, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  g_autoptr (GBytes) chunk =
      g_input_stream_read_bytes_finish (G_INPUT_STREAM (stream), result, NULL);
  GByteArray *received = g_task_get_task_data (task);

  if (chunk == NULL)
    {
      g_task_return_pointer (task, NULL, NULL);
      return;
    }

  g_byte_array_append (received, g_bytes_get_data (chunk, NULL), g_bytes_get_size (chunk));
  if (g_bytes_get_size (chunk) > 0 && received->len <= RG_PICTURE_MAX_MIB << 20)
    read_chunk (G_INPUT_STREAM (stream), task);
  else
    g_task_return_pointer (task, g_byte_array_free_to_bytes (g_byte_array_ref (received)),
                           (GDestroyNotify) g_bytes_unref);
}

static void
read_chunk (GInputStream *stream, GTask *task)
{
  g_input_stream_read_bytes_async (stream, CHUNK_LENGTH, G_PRIORITY_DEFAULT,
                                   g_task_get_cancellable (task), on_chunk_read,
                                   g_object_ref (task));
}

void
rg_picture_transfer_receive (GInputStream *stream, GTask *task)
{
  g_task_set_task_data (task, g_byte_array_new (), (GDestroyNotify) g_byte_array_unref);
  if (stream != NULL)
    read_chunk (stream, task);
  else
    g_task_return_pointer (task, NULL, NULL);
}
