#include "config.h"

#include "problems/rg-verdict-private.h"

#include "base/rg-error.h"
#include "grid/rg-bits.h"

#include <glib/gi18n.h>

gboolean
rg_check_answer_size (RgRect box, GError **error)
{
  if (rg_rect_area (box) <= RG_MAX_ANSWER_CELLS)
    return TRUE;

  g_set_error (error, RG_ERROR, RG_ERROR_TOO_LARGE,
               _ ("The right answer is %d × %d, and one of more than %'d cells cannot be checked"),
               box.width, box.height, RG_MAX_ANSWER_CELLS);
  return FALSE;
}

void
rg_verdict_blame (RgVerdict *self, RgMistake mistake, const char *format, ...)
{
  g_autofree char *before = self->reason;
  g_autofree char *sentence = NULL;
  va_list arguments;

  va_start (arguments, format);
  sentence = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  self->reason = before != NULL ? g_strjoin (" ", before, sentence, NULL) : g_strdup (sentence);
  if (self->mistake == RG_MISTAKE_NONE)
    self->mistake = mistake;
}

RgVerdict *
rg_verdict_new (const RgFile *problem, const GPtrArray *lines, RgProgress *progress, GError **error)
{
  g_autoptr (RgVerdict) self = g_new0 (RgVerdict, 1);
  g_autoptr (GPtrArray) no_lines = g_ptr_array_new ();
  const RgItem *item = rg_file_get_item (problem);
  gboolean judged;

  if (lines == NULL)
    lines = no_lines;

  judged = rg_item_get_kind (item) == RG_KIND_PATTERN
               ? rg_verdict_judge_seed (self, item, lines, progress, error)
               : rg_verdict_judge_fields (self, problem, lines, progress, error);
  if (!judged)
    return NULL;

  if (lines->len == 0)
    {
      g_free (self->reason);
      self->mistake = RG_MISTAKE_MALFORMED;
      self->reason = g_strdup (lines == no_lines ? _ ("The answer is not text, or is far too long.")
                                                 : _ ("The answer is empty."));
    }

  rg_grid_measure (self->wrong);
  return g_steal_pointer (&self);
}

void
rg_verdict_free (RgVerdict *self)
{
  g_free (self->reason);
  g_clear_pointer (&self->right, rg_item_unref);
  g_clear_pointer (&self->wrong, rg_grid_unref);
  g_clear_pointer (&self->given, rg_grid_unref);
  g_clear_pointer (&self->rows, g_ptr_array_unref);
  g_free (self);
}

gboolean
rg_verdict_takes_error (GError **error)
{
  if ((*error)->domain != RG_ERROR &&
      !g_error_matches (*error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA) &&
      !g_error_matches (*error, G_IO_ERROR, G_IO_ERROR_PARTIAL_INPUT))
    return FALSE;

  g_clear_error (error);
  return TRUE;
}

RgPoint
rg_verdict_find_next (const RgVerdict *self, RgPoint cell)
{
  RgRect box = rg_grid_get_bounds (self->wrong);
  g_autofree guint64 *bits = g_new (guint64, rg_bits_n_words (box.width));

  for (int y = MAX (cell.y, box.y); y < rg_rect_bottom (box); y++)
    {
      int x = y == cell.y ? MAX (cell.x + 1, box.x) : box.x;
      int width = MAX (rg_rect_right (box) - x, 0);

      rg_grid_read_row (self->wrong, x, y, width, bits);
      for (gsize i = 0; i < rg_bits_n_words (width); i++)
        if (bits[i] != 0)
          return (RgPoint){ x + 64 * (int) i + __builtin_ctzll (bits[i]), y };
    }

  return rg_verdict_find_next (self, (RgPoint){ box.x - 1, box.y });
}

char *
rg_verdict_describe_cell (const RgVerdict *self, RgPoint cell)
{
  if (!rg_grid_get (self->wrong, cell.x, cell.y))
    return NULL;
  if (self->rows != NULL)
    return rg_verdict_describe_field_cell (self, cell);

  return g_strdup (rg_grid_get (self->given, cell.x, cell.y) ? _ ("This cell should be dead.")
                                                             : _ ("This cell should be live."));
}
