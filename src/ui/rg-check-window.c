#include "config.h"

#include "ui/rg-check-window.h"

#include "model/document/rg-signals.h"
#include "model/rg-checker.h"
#include "render/rg-answer-marks.h"
#include "render/rg-item-painter.h"
#include "ui/widgets/rg-canvas.h"
#include "ui/widgets/rg-dialog.h"
#include "ui/widgets/rg-job-bar.h"
#include "ui/widgets/rg-legend.h"
#include "ui/widgets/rg-style.h"
#include "ui/widgets/rg-thumbnail.h"
#include "ui/widgets/rg-toolkit.h"

#include <glib/gi18n.h>

/* In pixels to a cell. */
#define READING_ZOOM 24

struct _RgCheckWindow
{
  AdwWindow parent_instance;

  GtkStack *stack;
  AdwStatusPage *invitation;
  GtkLabel *heading;
  GtkLabel *reason;
  GtkWidget *pictures;
  RgThumbnail *problem_picture;
  RgThumbnail *given_picture;
  RgThumbnail *right_picture;
  RgCanvas *canvas;
  RgJobBar *job_bar;
  GtkLabel *status;
  RgLegend *legend;
  GtkWidget *next_button;

  RgChecker *checker;
  RgItem *shown;
  GPtrArray *marks;
  RgPoint first;   /* wrong cell */
  RgPoint visited; /* the last that was gone to */
};

typedef struct
{
  GtkWindow *parent; /* a weak pointer */
  RgSession *session;
} Opening;

G_DEFINE_FINAL_TYPE (RgCheckWindow, rg_check_window, ADW_TYPE_WINDOW)

static void
on_paint (RgCheckWindow *self, cairo_t *cr, RgCanvas *canvas)
{
  const RgViewport *viewport = rg_canvas_get_viewport (canvas);

  if (self->shown == NULL)
    return;

  rg_paint_item (cr, viewport, rg_style_get_palette (), self->shown,
                 rg_viewport_get_visible (viewport));
  rg_paint_annotations (cr, viewport, rg_style_get_palette (), self->marks);
}

static char *
describe_cell (RgCheckWindow *self, RgPoint cell)
{
  const RgVerdict *verdict = rg_checker_get_verdict (self->checker);

  return verdict != NULL ? rg_verdict_describe_cell (verdict, cell) : NULL;
}

static char *
on_describe_cell (RgCheckWindow *self, const RgPointer *pointer)
{
  return describe_cell (self, pointer->cell);
}

/* While no cell is pointed at, the status is about the first that is wrong. */
static void
on_pointed (RgCheckWindow *self)
{
  RgPoint pointed;
  gboolean is_pointed = rg_canvas_get_pointed (self->canvas, &pointed);
  RgPoint cell = is_pointed ? pointed : self->first;
  g_autofree char *fault = describe_cell (self, cell);
  g_autofree char *status =
      g_strdup_printf ("(%d, %d)  %s", cell.x, cell.y, fault != NULL ? fault : "");

  gtk_label_set_label (self->status, is_pointed || fault != NULL ? status : "");
}

static void
show_verdict (RgCheckWindow *self, const RgVerdict *verdict)
{
  gboolean is_right = verdict->mistake == RG_MISTAKE_NONE;
  RgRect extent = rg_item_get_box (verdict->right);

  g_clear_pointer (&self->shown, rg_item_unref);
  self->shown = verdict->given != NULL ? rg_item_new_pattern (verdict->given, NULL)
                                       : rg_item_ref (verdict->right);
  g_ptr_array_set_size (self->marks, 0);
  rg_annotations_add_wrong_cells (self->marks, verdict->wrong, verdict->given);
  rg_legend_set_annotations (self->legend, self->marks);

  gtk_label_set_label (self->heading, is_right ? _ ("Right Answer") : _ ("Wrong Answer"));
  gtk_widget_set_css_classes (GTK_WIDGET (self->heading),
                              (const char *[]){ "title-2", is_right ? "success" : "error", NULL });
  gtk_label_set_label (self->reason, verdict->reason);
  gtk_widget_set_visible (self->pictures, verdict->given != NULL);
  gtk_widget_set_visible (self->next_button, !rg_grid_is_empty (verdict->wrong));
  rg_thumbnail_set_item (self->given_picture, self->shown, NULL);
  rg_thumbnail_set_item (self->right_picture, verdict->right, NULL);

  extent = rg_rect_union (extent, rg_item_get_box (self->shown));
  self->visited = (RgPoint){ extent.x - 1, extent.y };
  if (!rg_grid_is_empty (verdict->wrong))
    self->first = rg_verdict_find_next (verdict, self->visited);
  rg_canvas_set_extent (self->canvas, extent, verdict->rows != NULL);
  rg_canvas_fit (self->canvas);
  rg_canvas_refresh (self->canvas);
  on_pointed (self);
  gtk_stack_set_visible_child_name (self->stack, "verdict");
}

/* @failure is plain text, and may be NULL. */
static void
invite (RgCheckWindow *self, const char *failure)
{
  gboolean is_seed = rg_item_get_kind (rg_checker_get_problem (self->checker)) == RG_KIND_PATTERN;
  g_autofree char *markup =
      g_markup_escape_text (failure != NULL ? failure
                            : is_seed ? _ ("Paste, open or drop the seed that your program printed "
                                           "for this pattern. The problem stays as it is.")
                                      : _ ("Paste, open or drop the numbers that your program "
                                           "printed for this field. The problem stays as it is."),
                            -1);

  adw_status_page_set_title (
      self->invitation, failure != NULL ? _ ("Cannot Check") : _ ("What Did Your Program Print?"));
  adw_status_page_set_description (self->invitation, markup);
  gtk_stack_set_visible_child_name (self->stack, "invitation");
}

static void
on_checked (RgCheckWindow *self)
{
  const RgVerdict *verdict = rg_checker_get_verdict (self->checker);
  const char *failure = rg_checker_get_failure (self->checker);

  if (verdict != NULL)
    show_verdict (self, verdict);
  else
    invite (self, failure);

  if (verdict != NULL || failure != NULL)
    rg_toolkit_announce (GTK_WIDGET (self), verdict != NULL ? verdict->reason : failure);
}

static void
go_to_next (GtkWidget *widget, const char *name, GVariant *parameter)
{
  RgCheckWindow *self = RG_CHECK_WINDOW (widget);
  double zoom = rg_canvas_get_viewport (self->canvas)->zoom;

  self->visited = rg_verdict_find_next (rg_checker_get_verdict (self->checker), self->visited);
  if (zoom < READING_ZOOM / 2.0)
    rg_canvas_zoom_by (self->canvas, READING_ZOOM / zoom);
  rg_canvas_point_at (self->canvas, self->visited);
  rg_canvas_reveal (self->canvas, self->visited);
  rg_toolkit_announce (widget, gtk_label_get_label (self->status));
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (RgChecker) checker = user_data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  rg_checker_check_text (checker, text != NULL ? text : "");
}

static void
paste (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (widget), NULL, on_pasted,
                                 g_object_ref (RG_CHECK_WINDOW (widget)->checker));
}

static void
on_file_chosen (gpointer window, GFile *location)
{
  rg_checker_check_file (RG_CHECK_WINDOW (window)->checker, location);
}

static void
choose_file (GtkWidget *widget, const char *name, GVariant *parameter)
{
  rg_dialog_choose_file (widget, _ ("Open an Answer"), NULL, on_file_chosen);
}

static gboolean
on_drop (RgCheckWindow *self, const GValue *value)
{
  rg_checker_check_file (self->checker, g_value_get_object (value));
  return TRUE;
}

static void
rg_check_window_finalize (GObject *object)
{
  RgCheckWindow *self = RG_CHECK_WINDOW (object);

  g_clear_object (&self->checker);
  g_clear_pointer (&self->shown, rg_item_unref);
  g_ptr_array_unref (self->marks);

  G_OBJECT_CLASS (rg_check_window_parent_class)->finalize (object);
}

static void
rg_check_window_class_init (RgCheckWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rg_check_window_finalize;

  gtk_widget_class_install_action (widget_class, "check.paste", NULL, paste);
  gtk_widget_class_install_action (widget_class, "check.open", NULL, choose_file);
  gtk_widget_class_install_action (widget_class, "check.next", NULL, go_to_next);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "check.paste",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_o, GDK_CONTROL_MASK, "check.open",
                                       NULL);

  g_type_ensure (RG_TYPE_CANVAS);
  g_type_ensure (RG_TYPE_JOB_BAR);
  g_type_ensure (RG_TYPE_LEGEND);
  g_type_ensure (RG_TYPE_THUMBNAIL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/rg-check-window.ui");
  gtk_widget_class_bind_template_child (widget_class, RgCheckWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, RgCheckWindow, invitation);
  gtk_widget_class_bind_template_child (widget_class, RgCheckWindow, heading);
  gtk_widget_class_bind_template_child (widget_class, RgCheckWindow, reason);
  gtk_widget_class_bind_template_child (widget_class, RgCheckWindow, pictures);
  gtk_widget_class_bind_template_child (widget_class, RgCheckWindow, problem_picture);
  gtk_widget_class_bind_template_child (widget_class, RgCheckWindow, given_picture);
  gtk_widget_class_bind_template_child (widget_class, RgCheckWindow, right_picture);
  gtk_widget_class_bind_template_child (widget_class, RgCheckWindow, canvas);
  gtk_widget_class_bind_template_child (widget_class, RgCheckWindow, job_bar);
  gtk_widget_class_bind_template_child (widget_class, RgCheckWindow, status);
  gtk_widget_class_bind_template_child (widget_class, RgCheckWindow, legend);
  gtk_widget_class_bind_template_child (widget_class, RgCheckWindow, next_button);
  gtk_widget_class_bind_template_callback (widget_class, on_paint);
  gtk_widget_class_bind_template_callback (widget_class, on_describe_cell);
  gtk_widget_class_bind_template_callback (widget_class, on_pointed);
}

static void
rg_check_window_init (RgCheckWindow *self)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY | GDK_ACTION_MOVE);

  self->marks = rg_annotations_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_set (self->canvas, "subject", _ ("Answer"), "show-axes", TRUE, NULL);
  rg_canvas_set_panning (self->canvas, TRUE);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}

static void
open_window (gpointer data)
{
  Opening *opening = data;
  RgDocument *document = rg_session_get_document (opening->session);
  g_autoptr (RgFile) shown = rg_session_dup_shown (opening->session);
  g_autoptr (GError) error = NULL;
  const RgFile *problem = rg_document_get_file (document);
  RgChecker *checker;
  RgCheckWindow *self;

  if (opening->parent == NULL)
    return;

  /* Edit shows a game as its field, and Play a field as a game. */
  if (rg_item_get_kind (rg_file_get_item (shown)) != RG_KIND_PATTERN &&
      rg_item_get_type (rg_file_get_item (shown)) != rg_item_get_type (rg_file_get_item (problem)))
    problem = shown;

  checker = rg_checker_new (problem, &error);
  rg_document_report_error (document, NULL, error);
  if (checker == NULL)
    return;

  self = g_object_new (RG_TYPE_CHECK_WINDOW, NULL);
  self->checker = checker;
  rg_signals_follow (self, checker, "changed", on_checked);
  rg_job_bar_watch (self->job_bar, rg_checker_get_job (checker));
  rg_thumbnail_set_item (self->problem_picture, rg_checker_get_problem (checker), NULL);
  invite (self, NULL);
  rg_dialog_present (GTK_WINDOW (self), opening->parent);
}

static void
opening_free (gpointer data)
{
  Opening *opening = data;

  g_clear_weak_pointer (&opening->parent);
  g_object_unref (opening->session);
  g_free (opening);
}

void
rg_check_window_present (GtkWindow *parent, RgSession *session)
{
  Opening *opening = g_new0 (Opening, 1);

  g_set_weak_pointer (&opening->parent, parent);
  opening->session = g_object_ref (session);
  rg_session_stop (session, TRUE);
  rg_session_add (session, open_window, opening, opening_free);
}
