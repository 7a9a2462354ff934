/* Receives a picture from another program, by the clipboard or a drop. It takes the bytes as they
 * are offered, since GTK would decode a picture of any size. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* In the order of preference, with NULL at the end. Borrowed. */
const char **rg_picture_transfer_get_mime_types (void);

gboolean rg_picture_transfer_is_offered (GdkContentFormats *formats);

/* Returns what @stream holds through @task, as GBytes. It stops soon after the limit on a picture's
 * file, which the reader then reports. If @stream is NULL or fails, so is the result NULL. */
void rg_picture_transfer_receive (GInputStream *stream, GTask *task);

G_END_DECLS
