#include "config.h"

#include "ui/screenshot/rg-grid-adjuster.h"

#include "ui/screenshot/rg-preview-paint.h"
#include "ui/widgets/rg-canvas.h"

#include <math.h>

/* How near to a side, in pixels on screen, a press takes hold of it. */
#define GRIP 12

typedef enum
{
  START,
  END,
  N_CELLS,
  N_NUMBERS,
} Number;

struct _RgGridAdjuster
{
  GtkBox parent_instance;

  RgCanvas *canvas;
  GtkAdjustment *numbers[RG_N_AXES][N_NUMBERS];

  RgPreview *preview;
  cairo_surface_t *picture;
  gboolean showing;

  /* During a drag, each axis that is held runs from its anchor to the pointer. */
  RgLattice before;
  gboolean is_held[RG_N_AXES];
  double anchors[RG_N_AXES];
};

G_DEFINE_FINAL_TYPE (RgGridAdjuster, rg_grid_adjuster, GTK_TYPE_BOX)

static void
show_grid (RgGridAdjuster *self)
{
  self->showing = TRUE;
  for (RgAxis axis = 0; axis < RG_N_AXES; axis++)
    {
      const RgRuler *ruler = &rg_preview_get_grid (self->preview)->rulers[axis];

      gtk_adjustment_set_value (self->numbers[axis][START], round (ruler->lines[0]));
      gtk_adjustment_set_value (self->numbers[axis][END], round (rg_ruler_get_end (ruler)));
      gtk_adjustment_set_value (self->numbers[axis][N_CELLS], ruler->n_cells);
    }
  self->showing = FALSE;
  rg_canvas_refresh (self->canvas);
}

static void
on_number_changed (RgGridAdjuster *self, GtkAdjustment *changed)
{
  for (RgAxis axis = 0; axis < RG_N_AXES && !self->showing; axis++)
    {
      GtkAdjustment **own = self->numbers[axis];

      if (changed != own[START] && changed != own[END] && changed != own[N_CELLS])
        continue;

      rg_preview_set_ruler (self->preview, axis, gtk_adjustment_get_value (own[START]),
                            gtk_adjustment_get_value (own[END]),
                            changed == own[N_CELLS] ? (int) gtk_adjustment_get_value (changed) : 0);
      show_grid (self);
    }
}

static void
on_reset_clicked (RgGridAdjuster *self)
{
  rg_preview_reset_grid (self->preview);
  show_grid (self);
}

static void
on_paint (RgGridAdjuster *self, cairo_t *cr)
{
  rg_preview_paint_grid (cr, rg_canvas_get_viewport (self->canvas), self->picture,
                         rg_preview_get_grid (self->preview));
}

/* A press on no side starts a new box. */
static void
on_press (RgGridAdjuster *self, const RgPointer *pointer)
{
  double grip = GRIP / rg_canvas_get_viewport (self->canvas)->zoom;
  int place[RG_N_AXES] = { pointer->cell.x, pointer->cell.y };
  gboolean is_near = TRUE;

  self->before = *rg_preview_get_grid (self->preview);
  for (RgAxis axis = 0; axis < RG_N_AXES; axis++)
    {
      double start = self->before.rulers[axis].lines[0];
      double end = rg_ruler_get_end (&self->before.rulers[axis]);

      is_near &= place[axis] > start - grip && place[axis] < end + grip;
      self->is_held[axis] = MIN (fabs (place[axis] - start), fabs (place[axis] - end)) < grip;
      self->anchors[axis] = place[axis] < (start + end) / 2 ? end : start;
    }

  if (is_near && (self->is_held[RG_AXIS_X] || self->is_held[RG_AXIS_Y]))
    return;

  for (RgAxis axis = 0; axis < RG_N_AXES; axis++)
    {
      self->is_held[axis] = TRUE;
      self->anchors[axis] = place[axis];
    }
}

static void
on_drag (RgGridAdjuster *self, const RgPointer *pointer)
{
  int place[RG_N_AXES] = { pointer->cell.x, pointer->cell.y };

  for (RgAxis axis = 0; axis < RG_N_AXES; axis++)
    {
      double start = MIN (self->anchors[axis], place[axis]);
      double end = MAX (self->anchors[axis], place[axis]);
      int n_cells = (int) lround ((end - start) / rg_ruler_get_pitch (&self->before.rulers[axis]));

      if (self->is_held[axis] && n_cells > 0)
        rg_preview_set_ruler (self->preview, axis, start, end, n_cells);
    }

  show_grid (self);
}

void
rg_grid_adjuster_show (RgGridAdjuster *self, RgPreview *preview, cairo_surface_t *picture)
{
  GdkPixbuf *whole = rg_preview_get_picture (preview);
  int lengths[RG_N_AXES] = { gdk_pixbuf_get_width (whole), gdk_pixbuf_get_height (whole) };

  self->preview = g_object_ref (preview);
  self->picture = cairo_surface_reference (picture);
  for (RgAxis axis = 0; axis < RG_N_AXES; axis++)
    for (Number number = 0; number < N_NUMBERS; number++)
      gtk_adjustment_set_upper (self->numbers[axis][number],
                                number == N_CELLS ? RG_LATTICE_MAX_SIDE : lengths[axis]);

  rg_canvas_set_extent (self->canvas, (RgRect){ 0, 0, lengths[RG_AXIS_X], lengths[RG_AXIS_Y] },
                        TRUE);
  rg_canvas_fit (self->canvas);
  show_grid (self);
}

static void
rg_grid_adjuster_finalize (GObject *object)
{
  RgGridAdjuster *self = RG_GRID_ADJUSTER (object);

  g_clear_object (&self->preview);
  g_clear_pointer (&self->picture, cairo_surface_destroy);

  G_OBJECT_CLASS (rg_grid_adjuster_parent_class)->finalize (object);
}

static void
rg_grid_adjuster_class_init (RgGridAdjusterClass *klass)
{
  static const char *const names[] = { "left", "right", "columns", "top", "bottom", "rows" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rg_grid_adjuster_finalize;

  g_type_ensure (RG_TYPE_CANVAS);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/rg-grid-adjuster.ui");
  gtk_widget_class_bind_template_child (widget_class, RgGridAdjuster, canvas);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    gtk_widget_class_bind_template_child_full (widget_class, names[i], FALSE,
                                               G_STRUCT_OFFSET (RgGridAdjuster, numbers) +
                                                   i * sizeof (GtkAdjustment *));
  gtk_widget_class_bind_template_callback (widget_class, on_number_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_reset_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_paint);
  gtk_widget_class_bind_template_callback (widget_class, on_press);
  gtk_widget_class_bind_template_callback (widget_class, on_drag);
}

static void
rg_grid_adjuster_init (RgGridAdjuster *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
