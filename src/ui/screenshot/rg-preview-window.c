#include "config.h"

#include "ui/screenshot/rg-preview-window.h"

#include "model/document/rg-signals.h"
#include "model/mines/rg-mines-text.h"
#include "model/mines/rg-position-edits.h"
#include "ui/screenshot/rg-grid-adjuster.h"
#include "ui/screenshot/rg-preview-paint.h"
#include "ui/widgets/rg-canvas.h"
#include "ui/widgets/rg-dialog.h"
#include "ui/widgets/rg-toolkit.h"

#include <glib/gi18n.h>

struct _RgPreviewWindow
{
  AdwWindow parent_instance;

  AdwWindowTitle *title;
  GtkButton *accept_button;
  GtkImage *status_icon;
  GtkLabel *status_label;
  RgCanvas *canvas;
  GtkCheckButton *alike;
  GtkCheckButton *has_total;
  GtkSpinButton *total;
  GtkWidget *proposal;
  RgGridAdjuster *adjuster;

  RgPreview *preview;
  cairo_surface_t *picture;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (RgPreviewWindow, rg_preview_window, ADW_TYPE_WINDOW)

static const RgScreenshot *
get_reading (RgPreviewWindow *self)
{
  return rg_preview_get_reading (self->preview);
}

static int
get_index (RgPreviewWindow *self, RgPoint cell)
{
  return cell.y * rg_position_get_width (get_reading (self)->position) + cell.x;
}

static void
show_selection (RgPreviewWindow *self)
{
  const RgScreenshot *reading = get_reading (self);
  int family = reading->families[get_index (self, rg_canvas_get_cursor (self->canvas))];
  g_autofree char *label = NULL;
  int n = -1;

  for (int i = 0; i < rg_rect_area (rg_position_get_frame (reading->position)); i++)
    n += reading->families[i] == family;

  label = g_strdup_printf (
      ngettext ("Also %d cell that _looks like it", "Also %d cells that _look like it", n), n);
  gtk_check_button_set_label (self->alike, n > 0 ? label : _ ("No other cell _looks like it"));
  gtk_widget_set_sensitive (GTK_WIDGET (self->alike), n > 0);
  rg_canvas_refresh (self->canvas);
}

static void
show_status (RgPreviewWindow *self)
{
  g_auto (GStrv) warnings = rg_screenshot_dup_warnings (get_reading (self));
  gboolean is_sure = warnings[0] == NULL;
  g_autofree char *text = is_sure ? g_strdup (_ ("No cell is in doubt, and the numbers fit"))
                                  : g_strjoinv ("  ·  ", warnings);

  if (!g_str_equal (text, gtk_label_get_text (self->status_label)))
    rg_toolkit_announce (GTK_WIDGET (self), text);

  gtk_label_set_text (self->status_label, text);
  gtk_image_set_from_icon_name (self->status_icon,
                                is_sure ? "object-select-symbolic" : "dialog-warning-symbolic");
  gtk_widget_set_css_classes (GTK_WIDGET (self->status_icon),
                              (const char *[]){ is_sure ? "success" : "warning", NULL });
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "preview.next-doubt",
                                 rg_preview_find_doubt (self->preview, &(RgPoint){ 0 }));

  gtk_button_set_label (self->accept_button, is_sure ? _ ("_Analyze") : _ ("_Analyze Anyway"));
  (is_sure ? gtk_widget_add_css_class
           : gtk_widget_remove_css_class) (GTK_WIDGET (self->accept_button), "suggested-action");
}

static void
on_changed (RgPreviewWindow *self)
{
  RgRect frame = rg_position_get_frame (get_reading (self)->position);
  int total = rg_preview_get_total (self->preview);
  g_autofree char *size = rg_describe_size (frame.width, frame.height, total);

  self->showing = TRUE;
  gtk_spin_button_set_range (self->total, 0, (double) rg_rect_area (frame));
  gtk_check_button_set_active (self->has_total, total != RG_TOTAL_UNKNOWN);
  if (total != RG_TOTAL_UNKNOWN)
    gtk_spin_button_set_value (self->total, total);
  self->showing = FALSE;

  adw_window_title_set_subtitle (self->title, size);
  gtk_widget_set_visible (self->proposal, rg_preview_proposes_total (self->preview));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "preview.undo",
                                 rg_preview_can_undo (self->preview));
  rg_canvas_set_extent (self->canvas, frame, TRUE);
  show_status (self);
  show_selection (self);
}

static void
on_total_changed (RgPreviewWindow *self)
{
  if (!self->showing)
    rg_preview_set_total (self->preview, gtk_check_button_get_active (self->has_total)
                                             ? gtk_spin_button_get_value_as_int (self->total)
                                             : RG_TOTAL_UNKNOWN);
}

static void
on_paint (RgPreviewWindow *self, cairo_t *cr)
{
  rg_preview_paint_reading (cr, rg_canvas_get_viewport (self->canvas), self->picture,
                            get_reading (self), rg_canvas_get_cursor (self->canvas),
                            gtk_check_button_get_active (self->alike));
}

static void
on_press (RgPreviewWindow *self, const RgPointer *pointer)
{
  rg_canvas_set_cursor (self->canvas, pointer->cell);
  show_selection (self);
}

static char *
on_describe_cell (RgPreviewWindow *self, const RgPointer *pointer)
{
  const char *names[] = { C_ ("cell", "covered"), C_ ("cell", "flag"), C_ ("cell", "mine") };
  int index = get_index (self, pointer->cell);
  int value = rg_position_get_cells (get_reading (self)->position)[index];
  g_autofree char *name =
      rg_cell_is_number (value)
          ? g_strdup_printf (ngettext ("%d mine nearby", "%d mines nearby", value), value)
          : g_strdup (names[value - RG_CELL_HIDDEN]);

  if (get_reading (self)->doubts[index] == RG_DOUBT_NONE)
    return g_steal_pointer (&name);

  /* Translators: %s is what a cell shows, such as “covered” or “flag” */
  return g_strdup_printf (_ ("%s, in doubt"), name);
}

static void
fit (RgPreviewWindow *self)
{
  rg_canvas_fit (self->canvas);
}

static void
correct (GtkWidget *widget, const char *name, GVariant *value)
{
  RgPreviewWindow *self = RG_PREVIEW_WINDOW (widget);

  rg_preview_correct (self->preview, rg_canvas_get_cursor (self->canvas),
                      g_variant_get_int32 (value), gtk_check_button_get_active (self->alike));
}

static void
go_to_doubt (GtkWidget *widget, const char *name, GVariant *parameter)
{
  RgPreviewWindow *self = RG_PREVIEW_WINDOW (widget);
  RgPoint cell = rg_canvas_get_cursor (self->canvas);

  if (rg_preview_find_doubt (self->preview, &cell))
    rg_canvas_set_cursor (self->canvas, cell);
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  show_selection (self);
}

static void
undo (GtkWidget *widget, const char *name, GVariant *parameter)
{
  RgPreviewWindow *self = RG_PREVIEW_WINDOW (widget);

  if (rg_preview_can_undo (self->preview))
    rg_preview_undo (self->preview);
}

static void
zoom (GtkWidget *widget, const char *name, GVariant *factor)
{
  rg_canvas_zoom_by (RG_PREVIEW_WINDOW (widget)->canvas, g_variant_get_double (factor));
}

static void
accept (GtkWidget *widget, const char *name, GVariant *parameter)
{
  RgPreviewWindow *self = RG_PREVIEW_WINDOW (widget);

  rg_dialog_finish_typing (GTK_WINDOW (self));
  rg_preview_accept (self->preview);
}

static gboolean
on_key_pressed (RgPreviewWindow *self, guint key, guint code, GdkModifierType modifiers)
{
  int value = rg_cell_from_character (gdk_keyval_to_unicode (key));
  RgPoint cursor = rg_canvas_get_cursor (self->canvas);

  if (key == GDK_KEY_space)
    value = rg_position_get (get_reading (self)->position, cursor.x, cursor.y);

  if ((modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return GDK_EVENT_PROPAGATE;
  if (value >= 0)
    return gtk_widget_activate_action (GTK_WIDGET (self), "preview.correct", "i", value);
  if (gdk_keyval_to_lower (key) == GDK_KEY_n)
    return gtk_widget_activate_action (GTK_WIDGET (self), "preview.next-doubt", NULL);

  return GDK_EVENT_PROPAGATE;
}

static void
rg_preview_window_finalize (GObject *object)
{
  RgPreviewWindow *self = RG_PREVIEW_WINDOW (object);

  g_clear_object (&self->preview);
  g_clear_pointer (&self->picture, cairo_surface_destroy);

  G_OBJECT_CLASS (rg_preview_window_parent_class)->finalize (object);
}

static void
rg_preview_window_class_init (RgPreviewWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rg_preview_window_finalize;

  g_type_ensure (RG_TYPE_CANVAS);
  g_type_ensure (RG_TYPE_GRID_ADJUSTER);

  gtk_widget_class_install_action (widget_class, "preview.correct", "i", correct);
  gtk_widget_class_install_action (widget_class, "preview.next-doubt", NULL, go_to_doubt);
  gtk_widget_class_install_action (widget_class, "preview.undo", NULL, undo);
  gtk_widget_class_install_action (widget_class, "preview.zoom", "d", zoom);
  gtk_widget_class_install_action (widget_class, "preview.accept", NULL, accept);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "preview.undo",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_plus, GDK_CONTROL_MASK, "preview.zoom",
                                       "d", G_SQRT2);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_minus, GDK_CONTROL_MASK,
                                       "preview.zoom", "d", 1 / G_SQRT2);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/rg-preview-window.ui");
  gtk_widget_class_bind_template_child (widget_class, RgPreviewWindow, title);
  gtk_widget_class_bind_template_child (widget_class, RgPreviewWindow, accept_button);
  gtk_widget_class_bind_template_child (widget_class, RgPreviewWindow, status_icon);
  gtk_widget_class_bind_template_child (widget_class, RgPreviewWindow, status_label);
  gtk_widget_class_bind_template_child (widget_class, RgPreviewWindow, canvas);
  gtk_widget_class_bind_template_child (widget_class, RgPreviewWindow, alike);
  gtk_widget_class_bind_template_child (widget_class, RgPreviewWindow, has_total);
  gtk_widget_class_bind_template_child (widget_class, RgPreviewWindow, total);
  gtk_widget_class_bind_template_child (widget_class, RgPreviewWindow, proposal);
  gtk_widget_class_bind_template_child (widget_class, RgPreviewWindow, adjuster);
  gtk_widget_class_bind_template_callback (widget_class, show_selection);
  gtk_widget_class_bind_template_callback (widget_class, on_total_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_paint);
  gtk_widget_class_bind_template_callback (widget_class, on_press);
  gtk_widget_class_bind_template_callback (widget_class, on_describe_cell);
  gtk_widget_class_bind_template_callback (widget_class, fit);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void
rg_preview_window_init (RgPreviewWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
rg_preview_window_present (GtkWindow *parent, RgPreview *preview)
{
  RgPreviewWindow *self = g_object_new (RG_TYPE_PREVIEW_WINDOW, NULL);

  self->preview = g_object_ref (preview);
  self->picture = rg_preview_make_surface (rg_preview_get_picture (preview));
  rg_grid_adjuster_show (self->adjuster, preview, self->picture);
  rg_signals_follow (self, preview, "changed", on_changed);
  rg_signals_follow (self, preview, "accepted", gtk_window_destroy);

  on_changed (self);
  go_to_doubt (GTK_WIDGET (self), NULL, NULL);
  rg_dialog_present (GTK_WINDOW (self), parent);
}
