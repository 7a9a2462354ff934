#include "config.h"

#include "ui/page/rg-page.h"

#include "model/document/rg-signals.h"
#include "ui/page/rg-panes.h"
#include "ui/page/rg-questions.h"
#include "ui/widgets/rg-actions.h"
#include "ui/widgets/rg-job-bar.h"
#include "ui/widgets/rg-legend.h"
#include "ui/widgets/rg-style.h"
#include "ui/widgets/rg-toolkit.h"

#include <glib/gi18n.h>

#define ZOOM_STEP 1.5
#define NEWS_SECONDS 4

typedef struct
{
  RgPanes *panes;
  AdwBin *start;
  GtkMenuButton *edit_button;
  AdwBin *center;
  GtkLabel *title;
  AdwBin *end;
  AdwBin *bar;
  AdwBin *sidebar;
  AdwBin *action;
  GtkRevealer *report;
  GtkImage *report_icon;
  GtkLabel *report_label;
  GtkOverlay *overlay;
  RgCanvas *canvas;
  RgJobBar *job_bar;
  GtkLabel *status_label;
  GtkLabel *news_label;
  RgLegend *legend;
  GtkLabel *summary;

  GActionMap *actions;
  RgSession *session;
  RgTools *edit_tools;
  GtkWidget *result; /* in the sidebar */
  GPtrArray *annotations;
  char *status;
  guint news_timer; /* while news takes the place of the status */
} RgPagePrivate;

enum
{
  PROP_START = 1,
  PROP_CENTER,
  PROP_END,
  PROP_COVER,
  PROP_BAR,
  PROP_SIDEBAR,
  PROP_ACTION,
  PROP_SESSION,
  PROP_HAS_SIDEBAR,
};

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (RgPage, rg_page, ADW_TYPE_BIN)

static inline RgPagePrivate *
get_private (gpointer self)
{
  return rg_page_get_instance_private (self);
}

static void
update_status (RgPage *self)
{
  RgPagePrivate *priv = get_private (self);
  RgRect selection = rg_editor_get_buffer (rg_session_get_editor (priv->session))->selection;
  g_autoptr (GString) text = g_string_new (priv->status);
  g_autofree char *marks = NULL;
  RgPoint cell;

  if (priv->news_timer != 0)
    return;

  if (!rg_rect_is_empty (selection))
    {
      g_string_append (text, "  ·  ");
      g_string_append_printf (text, _ ("%d × %d selected"), selection.width, selection.height);
    }
  if (rg_canvas_get_pointed (priv->canvas, &cell))
    {
      g_string_append_printf (text, "  ·  (%d, %d)", cell.x, cell.y);
      marks = rg_annotations_describe_cell (priv->annotations, cell);
    }
  if (marks != NULL)
    g_string_append_printf (text, "  ·  %s", marks);

  gtk_label_set_label (priv->status_label, text->str);
}

static void
on_news_expired (gpointer self)
{
  get_private (self)->news_timer = 0;
  gtk_widget_set_visible (GTK_WIDGET (get_private (self)->news_label), FALSE);
  update_status (self);
}

/* A toast would cover the board. If it needs the room, news covers the buttons beside the status.
 */
static void
show_news (RgPage *self, const char *text)
{
  RgPagePrivate *priv = get_private (self);

  g_clear_handle_id (&priv->news_timer, g_source_remove);
  priv->news_timer = g_timeout_add_once (1000 * NEWS_SECONDS, on_news_expired, self);
  gtk_label_set_label (priv->status_label, "");
  gtk_label_set_label (priv->news_label, text);
  gtk_widget_set_visible (GTK_WIDGET (priv->news_label), TRUE);
}

/* An error or a warning stays until it is dismissed or the document changes. */
static void
on_report (RgPage *self, RgReport report, const char *text)
{
  RgPagePrivate *priv = get_private (self);
  gboolean is_error = report == RG_REPORT_ERROR;

  if (report != RG_REPORT_NONE)
    rg_page_announce (self, text);
  if (report == RG_REPORT_NEWS)
    {
      show_news (self, text);
      return;
    }

  gtk_revealer_set_reveal_child (priv->report, report != RG_REPORT_NONE);
  if (report == RG_REPORT_NONE)
    return;

  gtk_label_set_label (priv->report_label, text);
  gtk_image_set_from_icon_name (priv->report_icon,
                                is_error ? "dialog-error-symbolic" : "dialog-warning-symbolic");
  gtk_widget_set_css_classes (GTK_WIDGET (priv->report),
                              (const char *[]){ is_error ? "failure" : "caution", NULL });
}

static void
dismiss_report (RgPage *self)
{
  on_report (self, RG_REPORT_NONE, NULL);
}

static void
undo (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  rg_session_undo (get_private (user_data)->session);
}

static void
redo (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  rg_session_redo (get_private (user_data)->session);
}

static void
zoom (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  RgCanvas *canvas = get_private (user_data)->canvas;
  int direction = g_variant_get_int32 (parameter);

  if (direction == 0)
    rg_canvas_fit (canvas);
  else
    rg_canvas_zoom_by (canvas, direction > 0 ? ZOOM_STEP : 1 / ZOOM_STEP);
}

/* Backs out of one thing: a job, a floating piece or selection, or a report. */
static void
escape (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  RgPagePrivate *priv = get_private (user_data);
  gboolean stopped = rg_session_stop (priv->session, FALSE);

  stopped |= rg_queue_cancel (rg_session_get_queue (priv->session));
  stopped |= rg_job_bar_cancel (priv->job_bar);
  if (!stopped && !rg_editor_escape (rg_session_get_editor (priv->session)))
    dismiss_report (user_data);
}

/* It runs after the frame in which the sidebar is laid out. */
static void
scroll_to_result (RgPage *self, GdkFrameClock *clock)
{
  RgPagePrivate *priv = get_private (self);
  GtkScrollable *viewport = GTK_SCROLLABLE (gtk_widget_get_parent (GTK_WIDGET (priv->sidebar)));
  graphene_rect_t box;

  g_signal_handlers_disconnect_by_func (clock, scroll_to_result, self);
  if (gtk_widget_get_mapped (priv->result) &&
      gtk_widget_compute_bounds (priv->result, GTK_WIDGET (viewport), &box))
    {
      GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (viewport);
      double top = gtk_adjustment_get_value (adjustment) + box.origin.y;

      gtk_adjustment_clamp_page (adjustment, top - 6, top + box.size.height + 6);
    }
}

static void
queue_scroll (RgPage *self)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (self));

  if (clock != NULL && get_private (self)->result != NULL)
    rg_signals_follow (self, clock, "after-paint", scroll_to_result);
}

static void
paint_annotations (RgPage *self, cairo_t *cr, RgCanvas *canvas)
{
  rg_paint_annotations (cr, rg_canvas_get_viewport (canvas), rg_style_get_palette (),
                        get_private (self)->annotations);
}

static char *
describe_annotations (RgPage *self, const RgPointer *pointer)
{
  return rg_annotations_describe_cell (get_private (self)->annotations, pointer->cell);
}

static void
set_session (RgPage *self, RgSession *session)
{
  RgPagePrivate *priv = get_private (self);

  priv->session = g_object_ref (session);
  g_signal_connect_object (priv->canvas, "paint", G_CALLBACK (paint_annotations), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (priv->canvas, "describe-cell", G_CALLBACK (describe_annotations), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  priv->edit_tools = rg_tools_new (priv->canvas, session);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "edit", G_ACTION_GROUP (priv->edit_tools));
  rg_actions_bind (priv->actions, "undo", session, "can-undo");
  rg_actions_bind (priv->actions, "redo", session, "can-redo");
  rg_page_watch_job (self, rg_queue_get_job (rg_session_get_queue (session)));

  rg_signals_follow (self, rg_session_get_document (session), "report", on_report);
  rg_signals_follow (self, rg_session_get_queue (session), "ask", rg_question_show);
  rg_signals_follow (self, rg_session_get_editor (session), "changed", update_status);
  rg_signals_follow (self, priv->canvas, "pointed", update_status);
  rg_signals_follow (priv->canvas, session, "opened", rg_canvas_fit);
}

static void
rg_page_dispose (GObject *object)
{
  RgPagePrivate *priv = get_private (object);

  gtk_widget_insert_action_group (GTK_WIDGET (object), "edit", NULL);
  if (priv->edit_tools != NULL)
    {
      g_signal_handlers_disconnect_by_data (priv->canvas, object);
      g_object_run_dispose (G_OBJECT (priv->edit_tools));
    }

  g_action_map_remove_action (priv->actions, "sidebar");
  g_clear_object (&priv->edit_tools);
  g_clear_handle_id (&priv->news_timer, g_source_remove);

  G_OBJECT_CLASS (rg_page_parent_class)->dispose (object);
}

static void
rg_page_finalize (GObject *object)
{
  g_object_unref (get_private (object)->session);
  g_ptr_array_unref (get_private (object)->annotations);
  g_free (get_private (object)->status);

  G_OBJECT_CLASS (rg_page_parent_class)->finalize (object);
}

static void
rg_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_HAS_SIDEBAR)
    g_object_get_property (G_OBJECT (get_private (object)->panes), pspec->name, value);
  else
    g_value_set_object (value, get_private (object)->session);
}

static void
rg_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  RgPagePrivate *priv = get_private (RG_PAGE (object));
  AdwBin *places[PROP_SESSION] = {
    [PROP_START] = priv->start, [PROP_CENTER] = priv->center,   [PROP_END] = priv->end,
    [PROP_BAR] = priv->bar,     [PROP_SIDEBAR] = priv->sidebar, [PROP_ACTION] = priv->action
  };

  if (id == PROP_SESSION)
    set_session (RG_PAGE (object), g_value_get_object (value));
  else if (id == PROP_HAS_SIDEBAR)
    g_object_set_property (G_OBJECT (priv->panes), pspec->name, value);
  else if (id == PROP_COVER)
    gtk_overlay_add_overlay (priv->overlay, g_value_get_object (value));
  else if (id == PROP_CENTER && g_value_get_object (value) == NULL)
    adw_bin_set_child (priv->center, GTK_WIDGET (priv->title));
  else
    adw_bin_set_child (places[id], g_value_get_object (value));
}

static gboolean
rg_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (get_private (RG_PAGE (widget))->canvas));
}

/* By default Tab would enter by rg_page_grab_focus(), and so never reach the tools. */
static gboolean
rg_page_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_child_focus (adw_bin_get_child (ADW_BIN (widget)), direction);
}

static void
rg_page_class_init (RgPageClass *klass)
{
  static const char *const places[PROP_SESSION] = {
    [PROP_START] = "start",  [PROP_CENTER] = "center", [PROP_END] = "end",
    [PROP_COVER] = "cover",  [PROP_BAR] = "bar",       [PROP_SIDEBAR] = "sidebar",
    [PROP_ACTION] = "action"
  };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->finalize = rg_page_finalize;
  object_class->get_property = rg_page_get_property;
  object_class->dispose = rg_page_dispose;
  object_class->set_property = rg_page_set_property;
  widget_class->focus = rg_page_focus;
  widget_class->grab_focus = rg_page_grab_focus;

  for (guint id = PROP_START; id < PROP_SESSION; id++)
    g_object_class_install_property (
        object_class, id,
        g_param_spec_object (places[id], NULL, NULL, GTK_TYPE_WIDGET,
                             G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  g_object_class_install_property (
      object_class, PROP_SESSION,
      g_param_spec_object ("session", NULL, NULL, RG_TYPE_SESSION, RG_PARAM_READWRITE));
  g_object_class_install_property (
      object_class, PROP_HAS_SIDEBAR,
      g_param_spec_boolean ("has-sidebar", NULL, NULL, TRUE, RG_PARAM_READWRITE));

  g_type_ensure (RG_TYPE_CANVAS);
  g_type_ensure (RG_TYPE_EDITOR);
  g_type_ensure (RG_TYPE_JOB_BAR);
  g_type_ensure (RG_TYPE_LEGEND);
  g_type_ensure (RG_TYPE_PANES);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/ui/rg-page.ui");
  gtk_widget_class_bind_template_child_private (widget_class, RgPage, panes);
  gtk_widget_class_bind_template_child_private (widget_class, RgPage, start);
  gtk_widget_class_bind_template_child_private (widget_class, RgPage, edit_button);
  gtk_widget_class_bind_template_child_private (widget_class, RgPage, center);
  gtk_widget_class_bind_template_child_private (widget_class, RgPage, title);
  gtk_widget_class_bind_template_child_private (widget_class, RgPage, end);
  gtk_widget_class_bind_template_child_private (widget_class, RgPage, overlay);
  gtk_widget_class_bind_template_child_private (widget_class, RgPage, bar);
  gtk_widget_class_bind_template_child_private (widget_class, RgPage, sidebar);
  gtk_widget_class_bind_template_child_private (widget_class, RgPage, action);
  gtk_widget_class_bind_template_child_private (widget_class, RgPage, report);
  gtk_widget_class_bind_template_child_private (widget_class, RgPage, report_icon);
  gtk_widget_class_bind_template_child_private (widget_class, RgPage, report_label);
  gtk_widget_class_bind_template_child_private (widget_class, RgPage, legend);
  gtk_widget_class_bind_template_child_private (widget_class, RgPage, summary);
  gtk_widget_class_bind_template_child_private (widget_class, RgPage, canvas);
  gtk_widget_class_bind_template_child_private (widget_class, RgPage, job_bar);
  gtk_widget_class_bind_template_child_private (widget_class, RgPage, status_label);
  gtk_widget_class_bind_template_child_private (widget_class, RgPage, news_label);
  gtk_widget_class_bind_template_callback (widget_class, dismiss_report);
}

static void
rg_page_init (RgPage *self)
{
  static const GActionEntry entries[] = {
    { "undo", undo },
    { "redo", redo },
    { "zoom", zoom, "i" },
    { "escape", escape },
  };
  RgPagePrivate *priv = get_private (self);
  g_autoptr (GPropertyAction) sidebar = NULL;
  g_autoptr (GtkBuilder) menus = gtk_builder_new_from_resource (RESOURCE_PATH "/ui/edit-menu.ui");

  priv->annotations = rg_annotations_new ();
  priv->actions = rg_actions_install (self, "page", entries, G_N_ELEMENTS (entries));
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_menu_model (priv->edit_button,
                                  G_MENU_MODEL (gtk_builder_get_object (menus, "menu")));

  rg_signals_follow (self, priv->panes, "notify::revealed", queue_scroll);
  sidebar = g_property_action_new ("sidebar", priv->panes, "revealed");
  g_action_map_add_action (priv->actions, G_ACTION (sidebar));
}

RgSession *
rg_page_get_session (gpointer self)
{
  return get_private (self)->session;
}

RgCanvas *
rg_page_get_canvas (gpointer self)
{
  return get_private (self)->canvas;
}

RgTools *
rg_page_get_tools (gpointer self)
{
  return get_private (self)->edit_tools;
}

GActionGroup *
rg_page_get_actions (gpointer self)
{
  return G_ACTION_GROUP (get_private (self)->actions);
}

void
rg_page_watch_job (RgPage *self, RgJob *job)
{
  rg_job_bar_watch (get_private (self)->job_bar, job);
}

void
rg_page_set_status (RgPage *self, const char *status)
{
  RgPagePrivate *priv = get_private (self);

  g_free (priv->status);
  priv->status = g_strdup (status);
  update_status (self);
}

void
rg_page_set_annotations (RgPage *self, GPtrArray *annotations)
{
  RgPagePrivate *priv = get_private (self);

  g_ptr_array_unref (priv->annotations);
  priv->annotations = annotations;
  rg_legend_set_annotations (priv->legend, annotations);
  rg_canvas_refresh (priv->canvas);
  update_status (self);
}

GPtrArray *
rg_page_ref_annotations (RgPage *self)
{
  return g_ptr_array_ref (get_private (self)->annotations);
}

void
rg_page_set_summary (RgPage *self, const char *summary)
{
  gtk_label_set_label (get_private (self)->summary, summary);
}

void
rg_page_scroll_to (RgPage *self, GtkWidget *widget)
{
  get_private (self)->result = widget;
  queue_scroll (self);
}

void
rg_page_announce (RgPage *self, const char *text)
{
  rg_toolkit_announce (GTK_WIDGET (get_private (self)->canvas), text);
}

void
rg_page_set_title_visible (RgPage *self, gboolean visible)
{
  gtk_widget_set_visible (GTK_WIDGET (get_private (self)->title), visible);
}
