#include "config.h"

#include "mines/board/rg-units.h"

#include "mines/board/rg-neighbour-count.h"

#include <string.h>

static gboolean
is_lone (const RgUnits *self, int index)
{
  int neighbours[RG_MAX_NEIGHBOURS];
  int n = rg_list_neighbours (self->width, self->height, index, neighbours);

  for (int i = 0; i < n; i++)
    if (self->numbers[neighbours[i]] == 0)
      return FALSE;

  return self->numbers[index] != 0 && self->numbers[index] != RG_CELL_MINE;
}

RgUnits *
rg_units_new (const RgGrid *mines, int width, int height)
{
  RgUnits *self = g_new (RgUnits, 1);

  *self = (RgUnits){ width, height, width * height };
  self->numbers = g_new (guint8, self->area);
  self->is_lone = g_new (guint8, self->area);
  self->groups = g_new0 (int, self->area);
  self->list = g_array_new (FALSE, FALSE, sizeof (int));

  rg_neighbour_count_cells (mines, (RgRect){ 0, 0, width, height }, self->numbers);
  for (int i = 0; i < self->area; i++)
    self->is_lone[i] = is_lone (self, i);

  return self;
}

void
rg_units_free (RgUnits *self)
{
  g_free (self->numbers);
  g_free (self->is_lone);
  g_free (self->groups);
  g_array_unref (self->list);
  g_free (self);
}

static void
list_once (RgUnits *self, int index)
{
  if (self->groups[index] != self->n_groups)
    g_array_append_val (self->list, index);
  self->groups[index] = self->n_groups;
}

const GArray *
rg_units_take_group (RgUnits *self, int index)
{
  if (self->groups[index] != 0)
    return NULL;

  self->n_groups++;
  g_array_set_size (self->list, 0);
  list_once (self, index);

  for (guint i = 0; i < self->list->len; i++)
    {
      int cell = g_array_index (self->list, int, i);
      int neighbours[RG_MAX_NEIGHBOURS];
      int n = rg_list_neighbours (self->width, self->height, cell, neighbours);

      for (int j = 0; j < n; j++)
        if (self->numbers[cell] == 0 || (self->is_lone[cell] && self->is_lone[neighbours[j]]))
          list_once (self, neighbours[j]);
    }

  return self->list;
}

void
rg_units_rewind (RgUnits *self)
{
  memset (self->groups, 0, self->area * sizeof (int));
}
