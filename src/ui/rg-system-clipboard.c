#include "config.h"

#include "ui/rg-system-clipboard.h"

#include "model/document/rg-clipboard.h"
#include "ui/rg-picture-transfer.h"

#define TEXT_KEY "rg-text"

static GdkClipboard *
get_clipboard (void)
{
  return gdk_display_get_clipboard (gdk_display_get_default ());
}

static void
write_text (GBytes *text)
{
  g_autoptr (GdkContentProvider) provider = gdk_content_provider_new_union (
      (GdkContentProvider *[]){
          gdk_content_provider_new_for_bytes ("text/plain;charset=utf-8", text),
          gdk_content_provider_new_for_bytes ("text/plain", text) },
      2);

  g_object_set_data (G_OBJECT (provider), TEXT_KEY, text);
  gdk_clipboard_set_content (get_clipboard (), provider);
}

static void
on_text_read (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  g_task_return_pointer (task, text != NULL ? g_bytes_new_take (text, strlen (text)) : NULL,
                         (GDestroyNotify) g_bytes_unref);
}

static void
on_picture_opened (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  g_autoptr (GInputStream) stream =
      gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, NULL, NULL);

  rg_picture_transfer_receive (stream, task);
}

/* A spreadsheet offers its cells both as text and as a picture, so text comes first. */
static void
read_contents (GTask *task)
{
  GdkContentFormats *formats = gdk_clipboard_get_formats (get_clipboard ());
  GdkContentProvider *provider = gdk_clipboard_get_content (get_clipboard ());
  GBytes *own = provider != NULL ? g_object_get_data (G_OBJECT (provider), TEXT_KEY) : NULL;

  if (own != NULL)
    g_task_return_pointer (task, g_bytes_ref (own), (GDestroyNotify) g_bytes_unref);
  else if (rg_picture_transfer_is_offered (formats) &&
           !gdk_content_formats_contain_gtype (formats, G_TYPE_STRING))
    gdk_clipboard_read_async (get_clipboard (), rg_picture_transfer_get_mime_types (),
                              G_PRIORITY_DEFAULT, g_task_get_cancellable (task), on_picture_opened,
                              g_object_ref (task));
  else
    gdk_clipboard_read_text_async (get_clipboard (), g_task_get_cancellable (task), on_text_read,
                                   g_object_ref (task));
}

void
rg_system_clipboard_init (void)
{
  static const RgClipboardBackend backend = { write_text, read_contents };

  rg_clipboard_set_backend (&backend);
}
