#include "config.h"

#include "render/rg-annotation.h"

#include "grid/rg-bits.h"
#include "render/rg-density.h"
#include "render/rg-shapes.h"
#include "render/rg-sprites.h"

#include <glib/gi18n.h>

/* In pixels. */
#define RING_WIDTH 3

typedef struct
{
  const RgAnnotation *annotation;
  const RgPalette *palette;
} Layer;

static void
annotation_free (gpointer data)
{
  RgAnnotation *self = data;

  g_free (self->sentence);
  g_array_unref (self->points);
  g_clear_pointer (&self->grid, rg_grid_unref);
  g_free (self);
}

GPtrArray *
rg_annotations_new (void)
{
  return g_ptr_array_new_with_free_func (annotation_free);
}

RgAnnotation *
rg_annotations_add_points (GPtrArray *self,
                           const RgRole *role,
                           const RgPoint *points,
                           guint n_points,
                           const char *sentence)
{
  RgAnnotation *annotation = g_new (RgAnnotation, 1);

  *annotation =
      (RgAnnotation){ role, g_strdup (sentence), g_array_new (FALSE, FALSE, sizeof (RgPoint)) };
  g_array_append_vals (annotation->points, points, n_points);
  g_ptr_array_add (self, annotation);
  return annotation;
}

RgAnnotation *
rg_annotations_add_grid (GPtrArray *self,
                         const RgRole *role,
                         const RgGrid *grid,
                         const char *sentence)
{
  RgAnnotation *annotation = rg_annotations_add_points (self, role, NULL, 0, sentence);

  annotation->grid = rg_grid_ref (grid);
  return annotation;
}

RgRect
rg_annotations_get_bounds (const GPtrArray *self)
{
  RgRect bounds = { 0 };

  for (guint i = 0; i < self->len; i++)
    {
      const RgAnnotation *annotation = self->pdata[i];
      const RgPoint *points = (const RgPoint *) annotation->points->data;

      for (guint j = 0; j < annotation->points->len; j++)
        bounds = rg_rect_union (bounds, (RgRect){ points[j].x, points[j].y, 1, 1 });
      if (annotation->grid != NULL)
        bounds = rg_rect_union (bounds, rg_grid_get_bounds (annotation->grid));
      bounds = rg_rect_union (bounds, annotation->ring);
    }

  return bounds;
}

static gboolean
covers (const RgAnnotation *self, RgPoint cell)
{
  for (guint i = 0; i < self->points->len; i++)
    if (g_array_index (self->points, RgPoint, i).x == cell.x &&
        g_array_index (self->points, RgPoint, i).y == cell.y)
      return TRUE;

  return rg_rect_contains (self->ring, cell.x, cell.y) ||
         (self->grid != NULL && rg_grid_get (self->grid, cell.x, cell.y));
}

char *
rg_annotations_describe_cell (const GPtrArray *self, RgPoint cell)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->len; i++)
    {
      const RgAnnotation *annotation = self->pdata[i];

      if (covers (annotation, cell))
        g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "",
                                _ (annotation->role->name));
    }

  return g_string_free (text, text->len == 0);
}

static void
read_row (gconstpointer data, int x, int y, int width, guint8 *states)
{
  const Layer *layer = data;
  g_autofree guint64 *bits = g_new (guint64, rg_bits_n_words (width));

  rg_grid_read_row (layer->annotation->grid, x, y, width, bits);
  for (int i = 0; i < width; i++)
    states[i] = rg_bits_get (bits, i);
}

static void
draw_state (gconstpointer data, cairo_t *cr, guint8 state, double size)
{
  const Layer *layer = data;

  if (state != 0)
    layer->annotation->role->draw (cr, layer->palette, size);
}

static void
paint_grid (cairo_t *cr, const RgViewport *viewport, const Layer *layer)
{
  static const RgSprites sprites = { read_row, draw_state };
  const RgAnnotation *annotation = layer->annotation;

  if (viewport->zoom >= RG_ZOOM_SHAPES)
    {
      rg_paint_sprites (cr, viewport, rg_grid_get_bounds (annotation->grid), &sprites, layer);
    }
  else if (annotation->role->get_color != NULL)
    {
      rg_cairo_set_color (cr, annotation->role->get_color (layer->palette), 1);
      rg_paint_density (cr, viewport, annotation->grid);
    }
}

static void
paint_point (cairo_t *cr, const RgViewport *viewport, const Layer *layer, RgPoint cell)
{
  double size = MAX (viewport->zoom, RG_SMALLEST_MARK) * (1 + layer->annotation->swell);
  double inset = (viewport->zoom - size) / 2;

  cairo_save (cr);
  cairo_translate (cr, rg_viewport_get_pixel_x (viewport, cell.x) + inset,
                   rg_viewport_get_pixel_y (viewport, cell.y) + inset);
  layer->annotation->role->draw (cr, layer->palette, size);
  cairo_restore (cr);
}

static void
paint_ring (cairo_t *cr, const RgViewport *viewport, const Layer *layer)
{
  RgRect near =
      rg_rect_grow (rg_viewport_get_visible (viewport), 1 + (int) (RING_WIDTH / viewport->zoom));
  RgRect ring = rg_rect_intersect (layer->annotation->ring, near);
  RgColor color = layer->annotation->role->get_color (layer->palette);

  if (rg_rect_is_empty (ring))
    return;

  cairo_save (cr);
  rg_path_cells (cr, viewport, ring, RING_WIDTH / 2.0);
  rg_cairo_set_color (cr, color, 0.15);
  cairo_fill_preserve (cr);
  rg_cairo_set_color (cr, color, 1);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, RING_WIDTH);
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
rg_paint_annotations (cairo_t *cr,
                      const RgViewport *viewport,
                      const RgPalette *palette,
                      const GPtrArray *annotations)
{
  RgRect near = rg_rect_grow (rg_viewport_get_visible (viewport), 2);

  for (guint i = 0; i < annotations->len; i++)
    {
      Layer layer = { annotations->pdata[i], palette };

      if (layer.annotation->grid != NULL)
        paint_grid (cr, viewport, &layer);
      if (!rg_rect_is_empty (layer.annotation->ring))
        paint_ring (cr, viewport, &layer);

      for (guint j = 0; j < layer.annotation->points->len; j++)
        {
          RgPoint cell = g_array_index (layer.annotation->points, RgPoint, j);

          if (rg_rect_contains (near, cell.x, cell.y))
            paint_point (cr, viewport, &layer, cell);
        }
    }
}
