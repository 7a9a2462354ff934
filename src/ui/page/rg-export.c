#include "config.h"

#include "ui/page/rg-export.h"

#include "model/document/rg-saving.h"
#include "pictures/rg-picture.h"
#include "ui/widgets/rg-dialog.h"
#include "ui/widgets/rg-number-row.h"

#include <glib/gi18n.h>

/* These two are in the order of the rows' lists. A still may be named as either format. */
static const RgPictureFormat stills[][3] = {
  { { "png", rg_picture_write_png }, { "svg", rg_picture_write_svg } },
  { { "svg", rg_picture_write_svg }, { "png", rg_picture_write_png } },
};
static const int sizes[] = { 800, 1920, 4096 };

static const RgPictureFormat animations[] = { { "gif", rg_picture_write_gif }, { NULL } };

static const char *const headings[] = {
  [RG_EXPORT_CANVAS] = N_ ("Export Picture"),
  [RG_EXPORT_SHEET] = N_ ("Export Sheet of Steps"),
  [RG_EXPORT_ANIMATION] = N_ ("Export Animation"),
};

typedef struct
{
  RgPage *page; /* a weak pointer */
  RgExportKind kind;
  RgPicture picture; /* that of the canvas gets its item in its turn in the queue */
  const RgPictureFormat *formats;
  gboolean with_marks;

  AdwMessageDialog *dialog;
  GtkEditable *steps_row;
  RgNumberRow *speed_row;
  AdwComboRow *format_row;
  AdwComboRow *size_row;
  GtkSwitch *marks_switch;
  GtkLabel *verdict; /* on the steps */
} Export;

static void
export_free (gpointer data)
{
  Export *self = data;

  g_clear_weak_pointer (&self->page);
  rg_picture_clear (&self->picture);
}

static void
export_unref (gpointer data)
{
  g_rc_box_release_full (data, export_free);
}

static void
take_picture (gpointer data)
{
  Export *self = data;
  RgPicture *picture;

  if (self->page == NULL)
    return;

  picture = g_memdup2 (&self->picture, sizeof *picture);
  self->picture = (RgPicture){ NULL };
  if (self->kind == RG_EXPORT_CANVAS)
    {
      g_autoptr (RgFile) shown = rg_session_dup_shown (rg_page_get_session (self->page));
      RgPageClass *klass = RG_PAGE_GET_CLASS (self->page);
      const RgGrid *cells =
          klass->get_other_cells != NULL ? klass->get_other_cells (self->page) : NULL;

      picture->item = cells != NULL ? rg_item_with_cells (rg_file_get_item (shown), cells)
                                    : rg_item_ref (rg_file_get_item (shown));
      picture->annotations = self->with_marks ? rg_page_ref_annotations (self->page) : NULL;
    }

  rg_save_picture (rg_page_get_session (self->page), self->formats, picture,
                   (GDestroyNotify) rg_picture_free);
}

static int
get_size (const Export *self)
{
  return sizes[adw_combo_row_get_selected (self->size_row)];
}

static void
on_response (Export *self, const char *response)
{
  rg_dialog_finish_typing (GTK_WINDOW (self->dialog));
  gtk_window_set_transient_for (GTK_WINDOW (self->dialog), NULL);
  if (!g_str_equal (response, "export") || self->page == NULL)
    return;

  self->formats =
      self->picture.animated ? animations : stills[adw_combo_row_get_selected (self->format_row)];
  self->picture.size = get_size (self);
  self->picture.speed = rg_number_row_get_value (self->speed_row);
  self->with_marks = gtk_switch_get_active (self->marks_switch);
  rg_session_add (rg_page_get_session (self->page), take_picture, g_rc_box_acquire (self),
                  export_unref);
}

/* A limit is met here, before the user has chosen a file. */
static void
choose_steps (Export *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *summary = NULL;
  gboolean is_valid;

  self->picture.size = get_size (self);
  is_valid =
      rg_picture_choose_steps (&self->picture, gtk_editable_get_text (self->steps_row), &error);
  if (is_valid)
    summary = g_strdup_printf (ngettext ("%u frame; the limit is %d", "%u frames; the limit is %d",
                                         self->picture.steps->len),
                               self->picture.steps->len, rg_picture_get_max_steps (&self->picture));

  gtk_label_set_label (self->verdict, is_valid ? summary : error->message);
  gtk_widget_set_css_classes (GTK_WIDGET (self->verdict),
                              (const char *[]){ is_valid ? "dim-label" : "error", NULL });
  adw_message_dialog_set_response_enabled (self->dialog, "export", is_valid);
}

static void
offer_steps (Export *self, RgSession *session)
{
  g_autofree char *list = NULL;

  rg_session_stop (session, TRUE);
  adw_message_dialog_set_body (
      self->dialog, /* Translators: keep the word "last" as it is. */
      _ ("List steps as in “0, 3, 10-20”. “last-0” goes backwards, and “0-last/5” takes every "
         "fifth."));
  if (self->kind == RG_EXPORT_ANIMATION)
    adw_combo_row_set_selected (self->size_row, 0);

  self->picture =
      (RgPicture){ rg_item_ref (rg_document_get_item (rg_session_get_document (session))),
                   .size = get_size (self), .animated = self->kind == RG_EXPORT_ANIMATION };
  list = rg_picture_suggest_steps (&self->picture);
  gtk_editable_set_text (self->steps_row, list);
  choose_steps (self);
  g_object_set (self->speed_row, "upper", RG_PICTURE_MAX_SPEED, "lower", 1, "value",
                rg_picture_get_speed (&self->picture), NULL);

  g_signal_connect_swapped (self->steps_row, "changed", G_CALLBACK (choose_steps), self);
  g_signal_connect_swapped (self->size_row, "notify::selected", G_CALLBACK (choose_steps), self);
}

void
rg_export_picture (RgPage *page, RgExportKind kind)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (RESOURCE_PATH "/ui/export.ui");
  Export *self = g_rc_box_new (Export);

  *self = (Export){
    .kind = kind,
    .dialog = ADW_MESSAGE_DIALOG (gtk_builder_get_object (builder, "dialog")),
    .steps_row = GTK_EDITABLE (gtk_builder_get_object (builder, "steps_row")),
    .speed_row = RG_NUMBER_ROW (gtk_builder_get_object (builder, "speed_row")),
    .format_row = ADW_COMBO_ROW (gtk_builder_get_object (builder, "format_row")),
    .size_row = ADW_COMBO_ROW (gtk_builder_get_object (builder, "size_row")),
    .marks_switch = GTK_SWITCH (gtk_builder_get_object (builder, "marks_switch")),
    .verdict = GTK_LABEL (gtk_builder_get_object (builder, "verdict")),
  };
  g_set_weak_pointer (&self->page, page);
  g_object_set_data_full (G_OBJECT (self->dialog), "rg-export", self, export_unref);
  g_signal_connect_swapped (self->dialog, "response", G_CALLBACK (on_response), self);

  adw_message_dialog_set_heading (self->dialog, _ (headings[kind]));
  gtk_widget_set_visible (GTK_WIDGET (self->steps_row), kind != RG_EXPORT_CANVAS);
  gtk_widget_set_visible (GTK_WIDGET (self->speed_row), kind == RG_EXPORT_ANIMATION);
  gtk_widget_set_visible (GTK_WIDGET (self->format_row), kind != RG_EXPORT_ANIMATION);
  gtk_widget_set_visible (GTK_WIDGET (gtk_builder_get_object (builder, "marks_row")),
                          kind == RG_EXPORT_CANVAS);
  if (kind != RG_EXPORT_CANVAS)
    offer_steps (self, rg_page_get_session (page));

  rg_dialog_present (GTK_WINDOW (self->dialog),
                     GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (page))));
}
