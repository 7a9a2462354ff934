#include "config.h"

#include "ui/widgets/rg-toolkit.h"

#include "model/document/rg-signals.h"

#include <math.h>

#if GTK_CHECK_VERSION(4, 14, 0)
/* With no accessibility bus GTK falls back on its test context, where 4.18 crashes on announcing.
 */
static gboolean
can_announce (GtkAccessible *accessible)
{
  g_autoptr (GtkATContext) context = gtk_accessible_get_at_context (accessible);

  return context != NULL && !g_str_equal (G_OBJECT_TYPE_NAME (context), "GtkTestATContext");
}
#else
static void
drop_announcement (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (widget, drop_announcement, NULL);
  gtk_accessible_reset_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
}
#endif

void
rg_toolkit_announce (GtkWidget *widget, const char *text)
{
  GtkRoot *root = gtk_widget_get_root (widget);

  if (root == NULL)
    return;

#if GTK_CHECK_VERSION(4, 14, 0)
  /* A widget that no screen reader has visited yet sends nothing, but its window does. */
  if (can_announce (GTK_ACCESSIBLE (root)))
    gtk_accessible_announce (GTK_ACCESSIBLE (root), text,
                             GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
#else
  widget = gtk_root_get_focus (root);
  if (widget == NULL)
    return;

  drop_announcement (widget);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text, -1);
  g_signal_connect (widget, "notify::has-focus", G_CALLBACK (drop_announcement), NULL);
#endif
}

double
rg_toolkit_get_scale (GtkWidget *widget)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  GtkNative *native = gtk_widget_get_native (widget);

  if (native != NULL && gtk_native_get_surface (native) != NULL)
    return gdk_surface_get_scale (gtk_native_get_surface (native));
#endif

  return gtk_widget_get_scale_factor (widget);
}

void
rg_toolkit_allocate_on_rescale (GtkWidget *widget)
{
  rg_signals_follow (widget, gtk_native_get_surface (gtk_widget_get_native (widget)),
                     GTK_CHECK_VERSION (4, 12, 0) ? "notify::scale" : "notify::scale-factor",
                     gtk_widget_queue_allocate);
}

gboolean
rg_toolkit_get_accent (RgColor *color)
{
#if ADW_CHECK_VERSION(1, 6, 0)
  GdkRGBA rgba;

  adw_accent_color_to_rgba (adw_style_manager_get_accent_color (adw_style_manager_get_default ()),
                            &rgba);
  *color =
      lround (rgba.red * 255) << 16 | lround (rgba.green * 255) << 8 | lround (rgba.blue * 255);
  return TRUE;
#else
  return FALSE;
#endif
}
