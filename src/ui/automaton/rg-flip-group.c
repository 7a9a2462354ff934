#include "config.h"

#include "ui/automaton/rg-flip-group.h"

#include "model/document/rg-signals.h"
#include "ui/automaton/rg-flip-list.h"

#include <glib/gi18n.h>

/* A GtkListView makes this many rows as soon as it has the items, which takes several frames. So
 * the list is empty until it is opened, and then grows by a part of them in each frame. */
#define MOST_ROWS 200
#define ROWS_A_FRAME 25

struct _RgFlipGroup
{
  GtkBox parent_instance;

  GtkMenuButton *list_button;
  GtkWidget *list_view;
  GtkSingleSelection *selection;
  GtkSliceListModel *listed;
  RgFlipList *flips;

  /* Places in the list, which may be past its ends. */
  int previous;
  int next;
  guint current;
};

G_DEFINE_FINAL_TYPE (RgFlipGroup, rg_flip_group, GTK_TYPE_BOX)

static void
choose (RgFlipGroup *self, guint position)
{
  int n_flips = 0;
  RgFlip flip = rg_flip_list_get_flips (self->flips, &n_flips)[position];

  gtk_menu_button_popdown (self->list_button);
  g_signal_emit_by_name (self, "chosen", &flip);
}

static void
on_list_mapped (RgFlipGroup *self)
{
  if (self->next > 0)
    gtk_widget_activate_action (self->list_view, "list.scroll-to-item", "u", self->next - 1);
}

static void
go (GtkWidget *widget, const char *name, GVariant *parameter)
{
  RgFlipGroup *self = RG_FLIP_GROUP (widget);

  choose (self, g_str_equal (name, "flips.next") ? self->next : self->previous);
}

static gboolean
grow_list (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  RgFlipGroup *self = RG_FLIP_GROUP (widget);
  guint size = gtk_slice_list_model_get_size (self->listed);

  gtk_slice_list_model_set_size (self->listed, size < MOST_ROWS ? size + ROWS_A_FRAME : G_MAXINT);
  gtk_single_selection_set_selected (self->selection, self->current);
  return size < MOST_ROWS;
}

static void
on_list_opening (GtkMenuButton *button, gpointer self)
{
  grow_list (self, NULL, NULL);
  gtk_widget_add_tick_callback (self, grow_list, NULL, NULL);
}

void
rg_flip_group_show (RgFlipGroup *self, const RgRun *run, int step)
{
  g_autofree char *label = NULL;
  int n_flips = rg_run_get_n_flips (run);
  int n_here = run != NULL ? rg_run_get_step (run, step).n_flips : 0;

  if (run != rg_flip_list_get_run (self->flips) &&
      !gtk_widget_get_visible (GTK_WIDGET (gtk_menu_button_get_popover (self->list_button))))
    gtk_slice_list_model_set_size (self->listed, 0);

  rg_flip_list_set_run (self->flips, run);
  self->next = run != NULL ? rg_run_get_span (run, 0, step).n_flips : 0;
  self->previous = self->next - 1 - n_here;
  self->current = n_here > 0 ? (guint) (self->next - n_here) : GTK_INVALID_LIST_POSITION;

  if (n_here > 1)
    label =
        g_strdup_printf (_ ("Flips %'d–%'d of %'d"), self->next - n_here + 1, self->next, n_flips);
  else if (n_here == 1)
    label = g_strdup_printf (_ ("Flip %'d of %'d"), self->next, n_flips);
  else
    label = g_strdup_printf (ngettext ("%'d Flip", "%'d Flips", n_flips), n_flips);
  gtk_menu_button_set_label (self->list_button, label);
  gtk_single_selection_set_selected (self->selection, self->current);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "flips.previous", self->previous >= 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "flips.next", self->next < n_flips);
  gtk_widget_set_visible (GTK_WIDGET (self), n_flips > 0);
}

static void
rg_flip_group_class_init (RgFlipGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (RG_TYPE_FLIP_LIST);
  rg_signals_add (klass, "chosen", G_TYPE_POINTER);
  gtk_widget_class_install_action (widget_class, "flips.previous", NULL, go);
  gtk_widget_class_install_action (widget_class, "flips.next", NULL, go);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/ui/rg-flip-group.ui");
  gtk_widget_class_bind_template_child (widget_class, RgFlipGroup, list_button);
  gtk_widget_class_bind_template_child (widget_class, RgFlipGroup, listed);
  gtk_widget_class_bind_template_child (widget_class, RgFlipGroup, selection);
  gtk_widget_class_bind_template_child (widget_class, RgFlipGroup, flips);
  gtk_widget_class_bind_template_child (widget_class, RgFlipGroup, list_view);
  gtk_widget_class_bind_template_callback (widget_class, choose);
  gtk_widget_class_bind_template_callback (widget_class, on_list_mapped);
}

static void
rg_flip_group_init (RgFlipGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->list_button, on_list_opening, self, NULL);
}
