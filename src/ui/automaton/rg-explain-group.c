#include "config.h"

#include "ui/automaton/rg-explain-group.h"

#include "grid/rg-grid-ops.h"
#include "render/rg-pattern-painter.h"
#include "ui/widgets/rg-card.h"
#include "ui/widgets/rg-style.h"
#include "ui/widgets/rg-toolkit.h"

#include <glib/gi18n.h>

struct _RgExplainGroup
{
  GtkBox parent_instance;

  RgCard *stage_card;
  GtkWidget *sample_button;
  GtkWidget *cell_box;
  GtkDrawingArea *nine_area;
  GtkLabel *cell_label;

  RgGrid *nine; /* from (0, 0) */
};

G_DEFINE_FINAL_TYPE (RgExplainGroup, rg_explain_group, GTK_TYPE_BOX)

static void
draw_nine (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  RgExplainGroup *self = user_data;
  RgViewport viewport = {
    0, 0, width / 3.0, width, height, rg_toolkit_get_scale (GTK_WIDGET (area))
  };

  rg_paint_pattern (cr, &viewport, (RgRect){ 0, 0, 3, 3 },
                    &(RgPatternScene){ .palette = rg_style_get_palette (), .cells = self->nine });
}

void
rg_explain_group_show_stage (RgExplainGroup *self, RgExplainer *explainer)
{
  const RgExplanation *explanation = rg_explainer_get_explanation (explainer);
  g_autofree char *heading = rg_explainer_dup_heading (explainer);
  g_autofree char *text = rg_explainer_dup_text (explainer);

  rg_card_set (self->stage_card, heading, text);
  gtk_widget_set_visible (self->sample_button, !rg_rule_is_parity (explanation->rule));
  gtk_widget_set_visible (self->cell_box, explanation->parent != NULL);
}

void
rg_explain_group_show_cell (RgExplainGroup *self,
                            const RgExplanation *explanation,
                            const RgPoint *cell)
{
  g_autofree char *text = NULL;

  rg_grid_unref (self->nine);
  if (cell != NULL && explanation->parent != NULL)
    {
      g_autoptr (RgGrid) nine =
          rg_grid_crop (explanation->parent, (RgRect){ cell->x - 1, cell->y - 1, 3, 3 });

      self->nine = rg_grid_translate (nine, 1 - cell->x, 1 - cell->y);
      text = rg_explanation_describe_cell (explanation, *cell);
    }
  else
    {
      self->nine = rg_grid_new_empty ();
    }

  gtk_label_set_label (self->cell_label,
                       text != NULL ? text : _ ("Point at a cell to see the nine that made it."));
  gtk_widget_queue_draw (GTK_WIDGET (self->nine_area));
}

static void
rg_explain_group_finalize (GObject *object)
{
  rg_grid_unref (RG_EXPLAIN_GROUP (object)->nine);

  G_OBJECT_CLASS (rg_explain_group_parent_class)->finalize (object);
}

static void
rg_explain_group_class_init (RgExplainGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rg_explain_group_finalize;

  g_type_ensure (RG_TYPE_CARD);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/rg-explain-group.ui");
  gtk_widget_class_bind_template_child (widget_class, RgExplainGroup, stage_card);
  gtk_widget_class_bind_template_child (widget_class, RgExplainGroup, sample_button);
  gtk_widget_class_bind_template_child (widget_class, RgExplainGroup, cell_box);
  gtk_widget_class_bind_template_child (widget_class, RgExplainGroup, nine_area);
  gtk_widget_class_bind_template_child (widget_class, RgExplainGroup, cell_label);
}

static void
rg_explain_group_init (RgExplainGroup *self)
{
  self->nine = rg_grid_new_empty ();
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->nine_area, draw_nine, self, NULL);
  rg_style_redraw_on_change (GTK_WIDGET (self->nine_area));
}
