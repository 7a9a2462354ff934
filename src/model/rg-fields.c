#include "config.h"

#include "model/rg-fields.h"

RgContent *
rg_fields_turn (const RgContent *content, guint from, guint to)
{
  GPtrArray *fields = g_ptr_array_new_with_free_func ((GDestroyNotify) rg_content_unref);
  RgContent *left = rg_content_with_cells (content, content->cells);
  g_autoptr (RgContent) chosen = NULL;
  RgContent *turned;

  g_clear_pointer (&left->more_fields, g_ptr_array_unref);
  for (guint i = 1; i < rg_content_get_n_fields (content); i++)
    g_ptr_array_add (fields, rg_content_ref (rg_content_get_field (content, i)));
  g_ptr_array_insert (fields, (int) from, left);

  chosen = g_ptr_array_steal_index (fields, to);
  turned = rg_content_copy (chosen);
  turned->more_fields = fields;
  return turned;
}

RgContent *
rg_fields_arrange (const RgContent *content, guint index, RgFormat format)
{
  gboolean in_order =
      format == RG_FORMAT_UVA || (format == RG_FORMAT_RETROGRID && content->game == NULL);

  return index > 0 && in_order ? rg_fields_turn (content, index, 0) : rg_content_ref (content);
}
