#include "config.h"

#include "ui/automaton/rg-stamp-window.h"

#include "model/document/rg-signals.h"
#include "model/rg-loading.h"
#include "ui/widgets/rg-access.h"
#include "ui/widgets/rg-actions.h"
#include "ui/widgets/rg-dialog.h"
#include "ui/widgets/rg-number-row.h"
#include "ui/widgets/rg-text.h"
#include "ui/widgets/rg-thumbnail.h"

#include <glib/gi18n.h>
#include <stdlib.h>

/* The bits of a place in the list of styles. */
enum
{
  BOLD = 1 << 0,
  ITALIC = 1 << 1,
};

struct _RgStampWindow
{
  AdwWindow parent_instance;

  RgThumbnail *preview;
  GtkLabel *caption;
  GtkStack *source;
  GtkWidget *text;
  GtkDropDown *family;
  AdwComboRow *style;
  RgNumberRow *size;
  GtkWidget *picture_options;
  RgNumberRow *width;
  GtkAdjustment *threshold;
  GtkSwitch *dither;
  GtkSwitch *invert;

  GActionMap *actions;
  RgSession *session;
  RgStamp *stamp;
};

G_DEFINE_FINAL_TYPE (RgStampWindow, rg_stamp_window, ADW_TYPE_WINDOW)

static void
set_caption (RgStampWindow *self, const char *text, gboolean is_error)
{
  gtk_label_set_label (self->caption, text);
  gtk_widget_set_css_classes (GTK_WIDGET (self->caption),
                              (const char *[]){ is_error ? "error" : "dim-label", NULL });
}

static gboolean
shows_text (RgStampWindow *self)
{
  return g_str_equal (gtk_stack_get_visible_child_name (self->source), "text");
}

static void
show_preview (RgStampWindow *self)
{
  const RgGrid *cells = rg_stamp_get_preview (self->stamp);
  const GError *error = rg_stamp_get_error (self->stamp);
  gboolean has_cells = cells != NULL && !rg_grid_is_empty (cells);
  g_autoptr (RgItem) item = has_cells ? rg_item_new_pattern (cells, NULL) : NULL;
  g_autofree char *size = has_cells ? rg_describe_cells (cells) : NULL;

  rg_thumbnail_set_item (self->preview, item, NULL);
  if (error != NULL)
    set_caption (self, error->message, TRUE);
  else if (cells != NULL)
    set_caption (self, has_cells ? size : _ ("No live cells"), FALSE);
  else
    set_caption (self, shows_text (self) ? _ ("Type a word or two") : _ ("No picture yet"), FALSE);
}

static void
on_font_chosen (RgStampWindow *self)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  GtkStringObject *family = gtk_drop_down_get_selected_item (self->family);
  guint style = adw_combo_row_get_selected (self->style);
  g_autofree char *text = NULL;

  if (family == NULL)
    return;

  pango_font_description_set_family (font, gtk_string_object_get_string (family));
  pango_font_description_set_weight (font, style & BOLD ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_style (font, style & ITALIC ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
  text = pango_font_description_to_string (font);
  g_object_set (self->stamp, "font", text, NULL);
}

static int
compare_families (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate (pango_font_family_get_name (*(PangoFontFamily *const *) a),
                         pango_font_family_get_name (*(PangoFontFamily *const *) b));
}

/* GTK's own font dialog does not fit a narrow screen, and would cover the preview. */
static void
list_fonts (RgStampWindow *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  g_autoptr (PangoFontDescription) font = NULL;
  g_autofree PangoFontFamily **families = NULL;
  g_autofree char *text = NULL;
  int n_families = 0, selected = 0;

  g_object_get (self->stamp, "font", &text, NULL);
  font = pango_font_description_from_string (text);

  pango_context_list_families (gtk_widget_get_pango_context (GTK_WIDGET (self)), &families,
                               &n_families);
  qsort (families, n_families, sizeof (gpointer), compare_families);
  for (int i = 0; i < n_families; i++)
    {
      const char *name = pango_font_family_get_name (families[i]);

      gtk_string_list_append (names, name);
      if (g_strcmp0 (name, pango_font_description_get_family (font)) == 0)
        selected = i;
    }

  g_object_set (self->family, "model", names, "selected", selected, NULL);
  adw_combo_row_set_selected (
      self->style,
      (pango_font_description_get_weight (font) == PANGO_WEIGHT_BOLD ? BOLD : 0) |
          (pango_font_description_get_style (font) == PANGO_STYLE_ITALIC ? ITALIC : 0));
  rg_signals_follow (self, self->family, "notify::selected-item", on_font_chosen);
  rg_signals_follow (self, self->style, "notify::selected", on_font_chosen);
}

/* The page's own report of a file that would not open is behind the dialog. */
static void
on_report (RgStampWindow *self, RgReport report, const char *text)
{
  if (report == RG_REPORT_ERROR)
    set_caption (self, text, TRUE);
}

/* The picture comes back by way of the session, like any other that is opened. */
static void
on_file_chosen (gpointer window, GFile *location)
{
  rg_load_files (RG_STAMP_WINDOW (window)->session, &location, 1);
}

static void
choose_picture (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_add_pixbuf_formats (filter);
  rg_dialog_choose_file (user_data, _ ("Open a Picture"), filter, on_file_chosen);
}

static void
apply (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  RgStampWindow *self = user_data;

  rg_dialog_finish_typing (GTK_WINDOW (self));
  rg_stamp_apply (self->stamp, self->session,
                  g_str_equal (g_action_get_name (G_ACTION (action)), "replace"));
  gtk_window_close (GTK_WINDOW (self));
}

static void
rg_stamp_window_dispose (GObject *object)
{
  RgStampWindow *self = RG_STAMP_WINDOW (object);
  g_autoptr (RgStamp) stamp = g_steal_pointer (&self->stamp);

  /* The settings are worth keeping for next time, but a picture may be large. */
  if (stamp != NULL)
    {
      g_signal_handlers_disconnect_by_data (stamp, self);
      g_signal_handlers_disconnect_by_data (rg_session_get_document (self->session), self);
      g_object_set (stamp, "picture", NULL, "source", "text", NULL);
    }

  g_clear_object (&self->session);

  G_OBJECT_CLASS (rg_stamp_window_parent_class)->dispose (object);
}

static void
rg_stamp_window_class_init (RgStampWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rg_stamp_window_dispose;

  g_type_ensure (RG_TYPE_NUMBER_ROW);
  g_type_ensure (RG_TYPE_THUMBNAIL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/rg-stamp-window.ui");
  gtk_widget_class_bind_template_child (widget_class, RgStampWindow, preview);
  gtk_widget_class_bind_template_child (widget_class, RgStampWindow, caption);
  gtk_widget_class_bind_template_child (widget_class, RgStampWindow, source);
  gtk_widget_class_bind_template_child (widget_class, RgStampWindow, text);
  gtk_widget_class_bind_template_child (widget_class, RgStampWindow, family);
  gtk_widget_class_bind_template_child (widget_class, RgStampWindow, style);
  gtk_widget_class_bind_template_child (widget_class, RgStampWindow, size);
  gtk_widget_class_bind_template_child (widget_class, RgStampWindow, picture_options);
  gtk_widget_class_bind_template_child (widget_class, RgStampWindow, width);
  gtk_widget_class_bind_template_child (widget_class, RgStampWindow, threshold);
  gtk_widget_class_bind_template_child (widget_class, RgStampWindow, dither);
  gtk_widget_class_bind_template_child (widget_class, RgStampWindow, invert);
}

static void
rg_stamp_window_init (RgStampWindow *self)
{
  static const GActionEntry entries[] = {
    { "choose-picture", choose_picture },
    { "add", apply },
    { "replace", apply },
  };

  self->actions = rg_actions_install (self, "stamp", entries, G_N_ELEMENTS (entries));
  gtk_widget_init_template (GTK_WIDGET (self));
  rg_access_name_drop_down (self->family);
}

static gboolean
is_set (GBinding *binding, const GValue *object, GValue *result, gpointer data)
{
  g_value_set_boolean (result, g_value_get_object (object) != NULL);
  return TRUE;
}

GtkWindow *
rg_stamp_window_present (RgPage *page, RgStamp *stamp)
{
  const GBindingFlags both_ways = G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL;
  RgStampWindow *self = g_object_new (RG_TYPE_STAMP_WINDOW, NULL);

  self->session = g_object_ref (rg_page_get_session (page));
  self->stamp = g_object_ref (stamp);

  g_object_bind_property (stamp, "source", self->source, "visible-child-name", both_ways);
  g_object_bind_property (stamp, "text", self->text, "text", both_ways);
  g_object_bind_property (stamp, "size", self->size, "value", both_ways);
  g_object_bind_property (stamp, "width", self->width, "value", both_ways);
  g_object_bind_property (stamp, "threshold", self->threshold, "value", both_ways);
  g_object_bind_property (stamp, "dither", self->dither, "active", both_ways);
  g_object_bind_property (stamp, "invert", self->invert, "active", both_ways);
  g_object_bind_property_full (stamp, "picture", self->picture_options, "sensitive",
                               G_BINDING_SYNC_CREATE, is_set, NULL, NULL, NULL);
  rg_actions_bind (self->actions, "add", stamp, "ready");
  rg_actions_bind (self->actions, "replace", stamp, "ready");
  rg_signals_follow (self, stamp, "changed", show_preview);
  rg_signals_follow (self, rg_session_get_document (self->session), "report", on_report);

  list_fonts (self);
  show_preview (self);
  rg_dialog_present (GTK_WINDOW (self), GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (page))));
  gtk_widget_grab_focus (shows_text (self) ? self->text
                                           : gtk_window_get_default_widget (GTK_WINDOW (self)));

  return GTK_WINDOW (self);
}
