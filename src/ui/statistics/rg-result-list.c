#include "config.h"

#include "ui/statistics/rg-result-list.h"

#include "model/statistics/rg-statistics-text.h"

struct _RgResultList
{
  GObject parent_instance;

  GArray *games;
};

static GType
get_item_type (GListModel *model)
{
  return GTK_TYPE_STRING_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return RG_RESULT_LIST (model)->games->len;
}

const RgResult *
rg_result_list_get (RgResultList *self, guint position)
{
  return &g_array_index (self->games, RgResult, self->games->len - 1 - position);
}

static gpointer
get_item (GListModel *model, guint position)
{
  g_autofree char *ending = NULL;
  g_autofree char *details = NULL;
  g_autofree char *markup = NULL;

  if (position >= get_n_items (model))
    return NULL;

  ending = rg_describe_ending (rg_result_list_get (RG_RESULT_LIST (model), position));
  details = rg_describe_result (rg_result_list_get (RG_RESULT_LIST (model), position));
  markup =
      g_markup_printf_escaped ("%s\n<span size='small' alpha='70%%'>%s</span>", ending, details);
  return gtk_string_object_new (markup);
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (RgResultList,
                               rg_result_list,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

void
rg_result_list_set_games (RgResultList *self, GArray *games)
{
  g_autoptr (GArray) old = self->games;

  /* GTK would look for each old row among all the new ones, so they go first. */
  self->games = g_array_new (FALSE, FALSE, sizeof (RgResult));
  g_list_model_items_changed (G_LIST_MODEL (self), 0, old->len, 0);

  g_array_unref (self->games);
  self->games = g_array_ref (games);
  g_list_model_items_changed (G_LIST_MODEL (self), 0, 0, games->len);
}

static void
rg_result_list_finalize (GObject *object)
{
  g_array_unref (RG_RESULT_LIST (object)->games);

  G_OBJECT_CLASS (rg_result_list_parent_class)->finalize (object);
}

static void
rg_result_list_class_init (RgResultListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rg_result_list_finalize;
}

static void
rg_result_list_init (RgResultList *self)
{
  self->games = g_array_new (FALSE, FALSE, sizeof (RgResult));
}
