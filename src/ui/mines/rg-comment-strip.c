#include "config.h"

#include "ui/mines/rg-comment-strip.h"

/* From this width up, the control is beside the words and not below them. */
#define WIDE 640

/* The height, in lines: room for a heading and three guesses, which wrap when it is narrow. */
#define WIDE_HEIGHT 4.2
#define NARROW_HEIGHT 6.2

struct _RgCommentStrip
{
  GtkWidget parent_instance;

  GtkWidget *scroller;
  GtkImage *icon;
  GtkLabel *heading;
  GtkLabel *text;
  GtkWidget *why_button;
  GtkWidget *steps;
  GtkWidget *arrows;

  GtkWidget *control;
};

G_DEFINE_FINAL_TYPE (RgCommentStrip, rg_comment_strip, GTK_TYPE_WIDGET)

static void
show_text (GtkLabel *label, const char *text)
{
  gtk_label_set_label (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

void
rg_comment_strip_show (RgCommentStrip *self, const RgComment *comment)
{
  static const struct
  {
    const char *style, *icon;
  } tones[] = {
    [RG_TONE_QUIET] = { "quiet" },
    [RG_TONE_ANSWER] = { "answer" },
    [RG_TONE_WARNING] = { "caution", "dialog-warning-symbolic" },
    [RG_TONE_WIN] = { "win", "rg-flag-symbolic" },
    [RG_TONE_RECORD] = { "win", "starred-symbolic" },
    [RG_TONE_LOSS] = { "loss", "rg-mine-symbolic" },
  };

  if (!gtk_widget_has_css_class (GTK_WIDGET (self), tones[comment->tone].style))
    gtk_widget_set_css_classes (GTK_WIDGET (self),
                                (const char *[]){ tones[comment->tone].style, NULL });

  if (g_strcmp0 (gtk_image_get_icon_name (self->icon), tones[comment->tone].icon) != 0)
    gtk_image_set_from_icon_name (self->icon, tones[comment->tone].icon);
  gtk_widget_set_visible (GTK_WIDGET (self->icon), tones[comment->tone].icon != NULL);
  show_text (self->heading, comment->heading);
  show_text (self->text, comment->text);
  gtk_widget_set_visible (self->why_button, comment->offers_why);
  gtk_widget_set_visible (self->arrows, comment->n_steps > 1);
  gtk_widget_set_visible (self->steps, comment->n_steps > 0);
  gtk_widget_set_child_visible (self->control, comment->n_steps == 0);

  /* An announcement passes, so the rows and columns can also be read here. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->heading),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  comment->places != NULL ? comment->places : "", -1);
}

static double
get_line_height (GtkWidget *widget)
{
  PangoFontMetrics *metrics =
      pango_context_get_metrics (gtk_widget_get_pango_context (widget), NULL, NULL);
  int height = pango_font_metrics_get_height (metrics);

  pango_font_metrics_unref (metrics);
  return PANGO_PIXELS_CEIL (height);
}

static GtkSizeRequestMode
rg_comment_strip_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
rg_comment_strip_measure (GtkWidget *widget,
                          GtkOrientation orientation,
                          int for_size,
                          int *minimum,
                          int *natural,
                          int *minimum_baseline,
                          int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    gtk_widget_measure (RG_COMMENT_STRIP (widget)->control, orientation, -1, minimum, NULL, NULL,
                        NULL);
  else
    *minimum = (int) (get_line_height (widget) *
                      (for_size >= 0 && for_size < WIDE ? NARROW_HEIGHT : WIDE_HEIGHT));

  *natural = *minimum;
}

static void
rg_comment_strip_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RgCommentStrip *self = RG_COMMENT_STRIP (widget);
  GtkWidget *shown = gtk_widget_get_visible (self->steps) ? self->steps : self->control;
  GtkAllocation words = { 0, 0, width, height };
  GtkAllocation control = words;
  GtkRequisition least;

  gtk_widget_get_preferred_size (shown, &least, NULL);
  if (width >= WIDE || shown == self->steps)
    {
      control.width = gtk_widget_compute_expand (shown, GTK_ORIENTATION_HORIZONTAL)
                          ? MAX (least.width, width / 2)
                          : least.width;
      words.width = control.x = width - control.width;
    }
  else
    {
      control.height = least.height;
      words.height = control.y = height - control.height;
    }

  /* GTK wants every child measured before it is allocated. */
  gtk_widget_measure (self->scroller, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (self->scroller, &words, -1);
  gtk_widget_size_allocate (shown, &control, -1);
}

static void
rg_comment_strip_dispose (GObject *object)
{
  g_clear_pointer (&RG_COMMENT_STRIP (object)->control, gtk_widget_unparent);
  gtk_widget_dispose_template (GTK_WIDGET (object), RG_TYPE_COMMENT_STRIP);

  G_OBJECT_CLASS (rg_comment_strip_parent_class)->dispose (object);
}

static void
rg_comment_strip_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  RgCommentStrip *self = RG_COMMENT_STRIP (object);

  self->control = g_value_get_object (value);
  gtk_widget_set_parent (self->control, GTK_WIDGET (self));
}

static void
rg_comment_strip_class_init (RgCommentStripClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = rg_comment_strip_dispose;
  object_class->set_property = rg_comment_strip_set_property;
  widget_class->get_request_mode = rg_comment_strip_get_request_mode;
  widget_class->measure = rg_comment_strip_measure;
  widget_class->size_allocate = rg_comment_strip_size_allocate;

  g_object_class_install_property (object_class, 1,
                                   g_param_spec_object ("control", NULL, NULL, GTK_TYPE_WIDGET,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_css_name (widget_class, "comment");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/rg-comment-strip.ui");
  gtk_widget_class_bind_template_child (widget_class, RgCommentStrip, scroller);
  gtk_widget_class_bind_template_child (widget_class, RgCommentStrip, icon);
  gtk_widget_class_bind_template_child (widget_class, RgCommentStrip, heading);
  gtk_widget_class_bind_template_child (widget_class, RgCommentStrip, text);
  gtk_widget_class_bind_template_child (widget_class, RgCommentStrip, why_button);
  gtk_widget_class_bind_template_child (widget_class, RgCommentStrip, steps);
  gtk_widget_class_bind_template_child (widget_class, RgCommentStrip, arrows);
}

static void
rg_comment_strip_init (RgCommentStrip *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
