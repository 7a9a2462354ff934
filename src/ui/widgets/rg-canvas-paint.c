/* What the canvas puts on screen: the cells as one image, the cursor, and the axes. */

#include "config.h"

#include "render/rg-shapes.h"
#include "ui/widgets/rg-canvas-private.h"
#include "ui/widgets/rg-style.h"

#include <math.h>

#define AXIS_FONT_SIZE 10
#define DIGIT_WIDTH 6
#define NUMBER_GAP 16

static void
paint_cursor (RgCanvas *self, cairo_t *cr)
{
  const RgPalette *palette = rg_style_get_palette ();
  gboolean by_keyboard =
      gtk_widget_is_focus (GTK_WIDGET (self)) && self->pointed == RG_POINTED_BY_KEYBOARD;
  RgPoint cell = self->cursor;

  if (by_keyboard)
    {
      rg_path_cells (cr, &self->viewport, (RgRect){ cell.x, cell.y, 1, 1 },
                     self->viewport.zoom < 8 ? 3 : 0);
      rg_cairo_set_color (cr, palette->background, 1);
      cairo_set_line_width (cr, 4);
      cairo_stroke_preserve (cr);
      rg_cairo_set_color (cr, palette->ink, 1);
      cairo_set_line_width (cr, 2);
      cairo_stroke (cr);
    }
  else if (!self->panning && self->viewport.zoom >= 8 && rg_canvas_get_pointed (self, &cell))
    {
      rg_path_cells (cr, &self->viewport, (RgRect){ cell.x, cell.y, 1, 1 }, -1);
      rg_cairo_set_color (cr, palette->ink, 0.07);
      cairo_fill (cr);
    }
}

/* The image has a pixel for each device pixel, and one to spare for the overhang below. */
static cairo_surface_t *
paint_image (RgCanvas *self)
{
  double scale = self->viewport.scale;
  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, (int) ceil (self->viewport.width * scale) + 1,
      (int) ceil (self->viewport.height * scale) + 1);
  cairo_t *cr;

  cairo_surface_set_device_scale (surface, scale, scale);
  cr = cairo_create (surface);
  rg_cairo_set_color (cr, rg_style_get_palette ()->background, 1);
  cairo_paint (cr);

  cairo_save (cr);
  g_signal_emit_by_name (self, "paint", cr);
  cairo_restore (cr);
  paint_cursor (self, cr);

  cairo_destroy (cr);
  cairo_surface_flush (surface);
  return surface;
}

static void
append_as_texture (GtkSnapshot *snapshot, cairo_surface_t *image, const graphene_rect_t *bounds)
{
  int height = cairo_image_surface_get_height (image);
  gsize stride = cairo_image_surface_get_stride (image);
  g_autoptr (GBytes) bytes = g_bytes_new_with_free_func (
      cairo_image_surface_get_data (image), height * stride, (GDestroyNotify) cairo_surface_destroy,
      cairo_surface_reference (image));
  g_autoptr (GdkTexture) texture = gdk_memory_texture_new (
      cairo_image_surface_get_width (image), height, GDK_MEMORY_DEFAULT, bytes, stride);

  gtk_snapshot_append_texture (snapshot, texture, bounds);
}

static void
append_as_drawing (GtkSnapshot *snapshot, cairo_surface_t *image, const graphene_rect_t *bounds)
{
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, bounds);

  cairo_set_source_surface (cr, image, bounds->origin.x, bounds->origin.y);
  cairo_paint (cr);
  cairo_destroy (cr);
}

/* At a fractional scale the canvas may begin inside a device pixel. The image then begins at the
 * edge of that pixel, since anywhere else it would be resampled, which is slow and blurs it. */
static graphene_point_t
get_overhang (RgCanvas *self)
{
  GtkNative *native = gtk_widget_get_native (GTK_WIDGET (self));
  double scale = self->viewport.scale;
  graphene_point_t corner;
  double x = 0, y = 0;

  if (!gtk_widget_compute_point (GTK_WIDGET (self), GTK_WIDGET (native), graphene_point_zero (),
                                 &corner))
    return *graphene_point_zero ();

  gtk_native_get_surface_transform (native, &x, &y);
  return GRAPHENE_POINT_INIT (fmod ((x + corner.x) * scale, 1) / scale,
                              fmod ((y + corner.y) * scale, 1) / scale);
}

static GdkRGBA
to_rgba (RgColor color, float alpha)
{
  return (GdkRGBA){ (color >> 16) / 255.0f, (color >> 8 & 0xff) / 255.0f, (color & 0xff) / 255.0f,
                    alpha };
}

static int
measure_number (int number)
{
  return DIGIT_WIDTH * g_snprintf (NULL, 0, "%d", number);
}

static int
measure_widest (RgRect cells)
{
  return MAX (measure_number (MIN (cells.x, cells.y)),
              measure_number (MAX (rg_rect_right (cells), rg_rect_bottom (cells)) - 1));
}

/* The least of 1, 2, 5, 10, 20 and so on that is at least @least. */
static int
round_step_up (double least)
{
  int power = 1;

  while (5 * power < least)
    power *= 10;

  return power * (least <= power ? 1 : least <= 2 * power ? 2 : 5);
}

static void
append_number (GtkSnapshot *snapshot,
               PangoLayout *layout,
               int number,
               graphene_point_t centre,
               gboolean on_its_side)
{
  const RgPalette *palette = rg_style_get_palette ();
  GdkRGBA color = to_rgba (palette->ink, palette->high_contrast ? 1 : 0.65f);
  g_autofree char *text = g_strdup_printf ("%d", number);
  int width = 0, height = 0;

  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &width, &height);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (floorf (centre.x), floorf (centre.y)));
  gtk_snapshot_rotate (snapshot, on_its_side ? -90 : 0);
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT (-floor (width / 2.0), -floor (height / 2.0)));
  gtk_snapshot_append_layout (snapshot, layout, &color);
  gtk_snapshot_restore (snapshot);
}

/* Row numbers that are too wide for their strip lie on their side, as on a ruler. */
static void
append_axis (RgCanvas *self, GtkSnapshot *snapshot, PangoLayout *layout, gboolean rows)
{
  const RgViewport *view = &self->viewport;
  RgRect visible = rg_viewport_get_visible (view);
  int first = rows ? visible.y : visible.x;
  int last = (rows ? rg_rect_bottom (visible) : rg_rect_right (visible)) - 1;
  int widest = measure_widest (visible);
  int step = round_step_up ((widest + NUMBER_GAP) / view->zoom * (view->zoom < 8 ? 2 : 1));

  for (int number = first - first % step; number <= last; number += step)
    {
      double place =
          (rows ? rg_viewport_get_pixel_y : rg_viewport_get_pixel_x) (view, number + 0.5);
      double reach = measure_number (number) / 2.0;

      if (place - reach < RG_CANVAS_AXIS_WIDTH ||
          place + reach > (rows ? view->height : view->width))
        continue;

      append_number (snapshot, layout, number,
                     rows ? GRAPHENE_POINT_INIT (RG_CANVAS_AXIS_WIDTH / 2, place)
                          : GRAPHENE_POINT_INIT (place, RG_CANVAS_AXIS_WIDTH / 2),
                     rows && (first <= -10 || last >= 100));
    }
}

static void
append_axes (RgCanvas *self, GtkSnapshot *snapshot)
{
  const RgViewport *view = &self->viewport;
  GdkRGBA strip = to_rgba (rg_style_get_palette ()->background, 0.92f);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), NULL);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_size_new_absolute (AXIS_FONT_SIZE * PANGO_SCALE));
  pango_layout_set_attributes (layout, attributes);

  gtk_snapshot_append_color (snapshot, &strip,
                             &GRAPHENE_RECT_INIT (0, 0, view->width, RG_CANVAS_AXIS_WIDTH));
  gtk_snapshot_append_color (snapshot, &strip,
                             &GRAPHENE_RECT_INIT (0, RG_CANVAS_AXIS_WIDTH, RG_CANVAS_AXIS_WIDTH,
                                                  view->height - RG_CANVAS_AXIS_WIDTH));
  append_axis (self, snapshot, layout, FALSE);
  append_axis (self, snapshot, layout, TRUE);
}

/* A graphics card takes a texture as it is, but the software renderer would convert a copy. */
void
rg_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RgCanvas *self = RG_CANVAS (widget);
  cairo_surface_t *image = paint_image (self);
  graphene_point_t overhang = get_overhang (self);
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (
      -overhang.x, -overhang.y, cairo_image_surface_get_width (image) / self->viewport.scale,
      cairo_image_surface_get_height (image) / self->viewport.scale);

  if (GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (gtk_widget_get_native (widget))))
    append_as_drawing (snapshot, image, &bounds);
  else if (cairo_surface_status (image) == CAIRO_STATUS_SUCCESS)
    append_as_texture (snapshot, image, &bounds);
  cairo_surface_destroy (image);

  if (self->show_axes)
    append_axes (self, snapshot);
}
