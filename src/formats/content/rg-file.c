#include "config.h"

#include "formats/content/rg-file.h"

struct RgFile
{
  RgLabels labels; /* of GRefString */

  /* The array is shared between files, so an edit leaves it alone: @item stands in for the one at
   * @index until another becomes current. */
  GPtrArray *items;
  guint index;
  RgItem *item;

  gboolean partial;
};

static const char *
new_label (const char *text)
{
  return text != NULL ? g_ref_string_new (text) : NULL;
}

static const char *
ref_label (const char *label)
{
  return label != NULL ? g_ref_string_acquire ((char *) label) : NULL;
}

static void
unref_label (const char *label)
{
  if (label != NULL)
    g_ref_string_release ((char *) label);
}

static RgLabels
labels_new (const RgLabels *labels)
{
  if (labels == NULL)
    return (RgLabels){ 0 };

  return (RgLabels){ new_label (labels->name), new_label (labels->author),
                     new_label (labels->comments) };
}

static void
labels_clear (RgLabels *labels)
{
  unref_label (labels->name);
  unref_label (labels->author);
  unref_label (labels->comments);
}

static GPtrArray *
copy_items (const GPtrArray *items)
{
  GPtrArray *copy = g_ptr_array_new_full (items->len, (GDestroyNotify) rg_item_unref);

  for (guint i = 0; i < items->len; i++)
    g_ptr_array_add (copy, rg_item_ref (items->pdata[i]));

  return copy;
}

RgFile *
rg_file_new (const RgItem *item, const RgLabels *labels)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new ();

  g_ptr_array_add (items, (gpointer) item);
  return rg_file_new_from_items (items, labels);
}

RgFile *
rg_file_new_from_items (GPtrArray *items, const RgLabels *labels)
{
  RgFile *self;

  g_return_val_if_fail (items->len > 0, NULL);

  self = g_atomic_rc_box_new0 (RgFile);
  self->labels = labels_new (labels);
  self->items = copy_items (items);
  self->item = rg_item_ref (items->pdata[0]);

  return self;
}

static RgFile *
file_copy (const RgFile *self, const RgItem *item)
{
  RgFile *copy = g_atomic_rc_box_dup (sizeof *self, (RgFile *) self);

  ref_label (copy->labels.name);
  ref_label (copy->labels.author);
  ref_label (copy->labels.comments);
  copy->item = rg_item_ref (item);

  /* The only item is not kept alive after it is replaced. */
  if (self->items->len == 1)
    {
      copy->items = g_ptr_array_new_full (1, (GDestroyNotify) rg_item_unref);
      g_ptr_array_add (copy->items, rg_item_ref (item));
    }
  else
    {
      g_ptr_array_ref (copy->items);
    }

  return copy;
}

static void
file_clear (gpointer data)
{
  RgFile *self = data;

  labels_clear (&self->labels);
  g_ptr_array_unref (self->items);
  rg_item_unref (self->item);
}

RgFile *
rg_file_ref (const RgFile *self)
{
  return g_atomic_rc_box_acquire ((RgFile *) self);
}

void
rg_file_unref (RgFile *self)
{
  g_atomic_rc_box_release_full (self, file_clear);
}

const RgLabels *
rg_file_get_labels (const RgFile *self)
{
  return &self->labels;
}

guint
rg_file_get_n_items (const RgFile *self)
{
  return self->items->len;
}

const RgItem *
rg_file_get_nth_item (const RgFile *self, guint index)
{
  g_return_val_if_fail (index < self->items->len, NULL);

  return index == self->index ? self->item : self->items->pdata[index];
}

const RgItem *
rg_file_get_item (const RgFile *self)
{
  return self->item;
}

guint
rg_file_get_index (const RgFile *self)
{
  return self->index;
}

guint
rg_file_count_replays (const RgFile *self)
{
  guint count = 0;

  for (guint i = 0; i < rg_file_get_n_items (self); i++)
    {
      const RgGame *game = rg_item_get_game (rg_file_get_nth_item (self, i));

      count += game != NULL && rg_game_get_track (game) != NULL;
    }

  return count;
}

gboolean
rg_file_is_partial (const RgFile *self)
{
  return self->partial;
}

RgFile *
rg_file_with_item (const RgFile *self, const RgItem *item)
{
  return file_copy (self, item);
}

RgFile *
rg_file_with_index (const RgFile *self, guint index)
{
  RgFile *copy;

  g_return_val_if_fail (index < self->items->len, NULL);

  copy = file_copy (self, rg_file_get_nth_item (self, index));
  copy->index = index;
  if (self->items->pdata[self->index] != self->item)
    {
      g_ptr_array_unref (copy->items);
      copy->items = copy_items (self->items);
      rg_item_unref (copy->items->pdata[self->index]);
      copy->items->pdata[self->index] = rg_item_ref (self->item);
    }

  return copy;
}

RgFile *
rg_file_with_labels (const RgFile *self, const RgLabels *labels)
{
  RgFile *copy = file_copy (self, self->item);

  labels_clear (&copy->labels);
  copy->labels = labels_new (labels);
  return copy;
}

RgFile *
rg_file_with_partial (const RgFile *self, gboolean partial)
{
  RgFile *copy = file_copy (self, self->item);

  copy->partial = partial;
  return copy;
}

RgFile *
rg_file_as_kinds (const RgFile *self, RgKind kinds, GError **error)
{
  g_autoptr (RgFile) copy = file_copy (self, self->item);

  g_ptr_array_unref (copy->items);
  copy->items = g_ptr_array_new_full (self->items->len, (GDestroyNotify) rg_item_unref);

  for (guint i = 0; i < self->items->len; i++)
    {
      const RgItem *item = rg_file_get_nth_item (self, i);
      RgKind kind = rg_item_get_kind (item);
      RgItem *changed = rg_item_as_kind (item, (kinds & kind) != 0 ? kind : kinds & -kinds, error);

      if (changed == NULL)
        return NULL;
      g_ptr_array_add (copy->items, changed);
    }

  rg_item_unref (copy->item);
  copy->item = rg_item_ref (copy->items->pdata[copy->index]);
  return g_steal_pointer (&copy);
}
