#include "config.h"

#include "ui/statistics/rg-trend-plot.h"

#include "model/mines/rg-mines-text.h"
#include "model/statistics/rg-statistics-text.h"
#include "ui/widgets/rg-style.h"

#include <math.h>

#define N_BANDS 4
#define GAP 6
#define DOT_RADIUS 2.5

struct _RgTrendPlot
{
  GtkDrawingArea parent_instance;

  GArray *points;
  RgMeasure measure;
};

/* Where the values from @low to @high are drawn. */
typedef struct
{
  double left, right, top, bottom;
  double low, high;
} Frame;

G_DEFINE_FINAL_TYPE (RgTrendPlot, rg_trend_plot, GTK_TYPE_DRAWING_AREA)

static const RgTrendPoint *
get_point (RgTrendPlot *self, guint index)
{
  return &g_array_index (self->points, RgTrendPoint, index);
}

/* The bands are as narrow as a round width allows. */
static void
choose_range (RgTrendPlot *self, Frame *frame)
{
  static const double widths[] = { 1, 2, 5, 10, 15, 30 };
  gboolean is_time = self->measure == RG_MEASURE_TIME;
  guint n_widths = is_time ? G_N_ELEMENTS (widths) : 3;
  double least = G_MAXDOUBLE, most = 0;

  frame->low = 0;
  frame->high = 1;
  if (self->measure == RG_MEASURE_WIN_RATE)
    return;

  for (guint i = 0; i < self->points->len; i++)
    {
      least = MIN (least, get_point (self, i)->value);
      most = MAX (most, get_point (self, i)->value);
    }

  for (guint i = 0; i == 0 || frame->high < most; i++)
    {
      guint order = i / n_widths;
      double width =
          widths[i % n_widths] * (is_time ? 1000 * pow (60, order) : 0.01 * pow (10, order));

      frame->low = floor (least / width) * width;
      frame->high = frame->low + N_BANDS * width;
    }
}

/* Takes @text. The caller owns the layout. */
static PangoLayout *
make_label (RgTrendPlot *self, char *text)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);

  g_free (text);
  return layout;
}

static PangoLayout *
label_value (RgTrendPlot *self, double value)
{
  return make_label (self, self->measure == RG_MEASURE_TIME
                               ? rg_format_time (llround (value), FALSE)
                               : rg_format_measure (self->measure, value));
}

/* Takes @layout, and puts the point that is those fractions across and down it at (@x, @y). */
static void
draw_label (cairo_t *cr, PangoLayout *layout, double x, double y, double across, double down)
{
  int width, height;

  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_move_to (cr, round (x - across * width), round (y - down * height));
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  g_object_unref (layout);
}

static double
get_x (RgTrendPlot *self, const Frame *frame, guint index)
{
  return frame->left + (frame->right - frame->left) * (index + 0.5) / self->points->len;
}

static double
get_y (const Frame *frame, double value)
{
  return frame->bottom +
         (frame->top - frame->bottom) * (value - frame->low) / (frame->high - frame->low);
}

static void
draw_axes (RgTrendPlot *self, cairo_t *cr, const Frame *frame, const RgPalette *palette)
{
  for (int i = 0; i <= N_BANDS; i++)
    {
      double value = frame->low + (frame->high - frame->low) * i / N_BANDS;

      rg_cairo_set_color (cr, palette->ink, palette->high_contrast ? 0.5 : 0.15);
      cairo_rectangle (cr, frame->left, floor (get_y (frame, value)), frame->right - frame->left,
                       1);
      cairo_fill (cr);
      rg_cairo_set_color (cr, palette->ink, 0.8);
      draw_label (cr, label_value (self, value), frame->left - GAP, get_y (frame, value), 1, 0.5);
    }

  for (guint side = 0; side <= 1; side++)
    draw_label (
        cr,
        make_label (self,
                    rg_format_date (get_point (self, side * (self->points->len - 1))->date, FALSE)),
        side == 0 ? frame->left : frame->right, frame->bottom + GAP, side, 0);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  RgTrendPlot *self = RG_TREND_PLOT (area);
  const RgPalette *palette = rg_style_get_palette ();
  g_autoptr (PangoLayout) widest = NULL;
  int label_width, label_height;
  Frame frame;

  if (self->points == NULL || self->points->len == 0)
    return;

  choose_range (self, &frame);
  widest = label_value (self, frame.high);
  pango_layout_get_pixel_size (widest, &label_width, &label_height);
  frame = (Frame){ label_width + GAP,           width,     label_height / 2.0,
                   height - label_height - GAP, frame.low, frame.high };
  draw_axes (self, cr, &frame, palette);

  rg_cairo_set_color (cr, palette->live, 0.45);
  for (guint i = 0; i < self->points->len; i++)
    {
      cairo_arc (cr, get_x (self, &frame, i), get_y (&frame, get_point (self, i)->value),
                 DOT_RADIUS, 0, 2 * G_PI);
      cairo_fill (cr);
    }

  for (guint i = 0; i < self->points->len; i++)
    cairo_line_to (cr, get_x (self, &frame, i), get_y (&frame, get_point (self, i)->average));
  rg_cairo_set_color (cr, palette->live, 1);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, 2.5);
  cairo_stroke (cr);
}

void
rg_trend_plot_show (RgTrendPlot *self, const RgSummary *summary, RgMeasure measure)
{
  g_clear_pointer (&self->points, g_array_unref);
  self->points = g_array_ref (summary->trends[measure]);
  self->measure = measure;
  gtk_widget_set_visible (GTK_WIDGET (self), self->points->len > 0);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
rg_trend_plot_finalize (GObject *object)
{
  g_clear_pointer (&RG_TREND_PLOT (object)->points, g_array_unref);

  G_OBJECT_CLASS (rg_trend_plot_parent_class)->finalize (object);
}

static void
rg_trend_plot_class_init (RgTrendPlotClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rg_trend_plot_finalize;

  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
rg_trend_plot_init (RgTrendPlot *self)
{
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  rg_style_redraw_on_change (GTK_WIDGET (self));
}
