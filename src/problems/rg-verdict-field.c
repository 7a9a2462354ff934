/* The part of RgVerdict that judges a counted field. */

#include "config.h"

#include "problems/rg-verdict-private.h"

#include "formats/text/rg-reader.h"
#include "grid/rg-grid-builder.h"
#include "mines/board/rg-neighbour-count.h"

#include <glib/gi18n.h>

typedef struct
{
  RgRect frame;
  RgGridBuilder *builder;
  RgProgress *progress;
} Marking;

static const char *
get_row (const RgVerdict *self, int y)
{
  return y < (int) self->rows->len ? self->rows->pdata[y] : "";
}

void
rg_verdict_foreach_wrong (const RgVerdict *self, RgWrongCellFunc func, gpointer data)
{
  RgRect frame = rg_item_get_frame (self->right);
  g_autofree char *right = g_malloc (frame.width + 1);

  for (int y = 0; y < MAX (frame.height, (int) self->rows->len); y++)
    {
      const char *given = get_row (self, y);
      int width = y < frame.height ? frame.width : 0;

      if (width > 0)
        rg_neighbour_count_lines (rg_item_get_cells (self->right), (RgRect){ 0, y, width, 1 },
                                  right);

      for (int x = 0; x < width || *given != '\0'; x++)
        {
          char expected = x < width ? right[x] : '\0';
          gunichar got = g_utf8_get_char (given);

          if (got != (gunichar) expected && !func ((RgPoint){ x, y }, expected, got, data))
            return;
          if (got != 0)
            given = g_utf8_next_char (given);
        }
    }
}

char *
rg_verdict_describe_field_cell (const RgVerdict *self, RgPoint cell)
{
  const char *row = get_row (self, cell.y);
  g_autofree char *got = NULL;
  char right[2];

  rg_neighbour_count_lines (rg_item_get_cells (self->right), (RgRect){ cell.x, cell.y, 1, 1 },
                            right);
  if (cell.x >= g_utf8_strlen (row, -1))
    return g_strdup_printf (_ ("It should be “%c”, and is missing."), right[0]);

  got = rg_show_character (g_utf8_get_char (g_utf8_offset_to_pointer (row, cell.x)));
  return g_strdup_printf (_ ("It should be “%c”, not “%s”."), right[0], got);
}

static gboolean
mark_cell (RgPoint cell, char expected, gunichar got, gpointer data)
{
  const Marking *marking = data;

  if (rg_rect_contains (marking->frame, cell.x, cell.y))
    rg_grid_builder_paint_cell (marking->builder, RG_INK_SET, cell.x, cell.y);
  return cell.x > 0 || !rg_progress_should_stop (marking->progress);
}

static void
blame_shape (RgVerdict *self, RgRect frame)
{
  g_autofree char *size = g_strdup_printf ("%d %d", frame.height, frame.width);
  int n_rows = (int) self->rows->len;
  int odd_row = 0;

  while (odd_row < n_rows && g_utf8_strlen (get_row (self, odd_row), -1) == frame.width)
    odd_row++;

  if (g_str_equal (get_row (self, 0), size))
    rg_verdict_blame (self, RG_MISTAKE_MALFORMED,
                      _ ("The answer starts with the field’s size. It should be only the rows."));
  else if (odd_row < n_rows && strpbrk (get_row (self, odd_row), " \t") != NULL)
    rg_verdict_blame (self, RG_MISTAKE_MALFORMED,
                      _ ("Row %d has spaces in it. The answer should be only the rows, with "
                         "nothing between their cells."),
                      odd_row);
  else if (frame.width != frame.height && n_rows == frame.width &&
           g_utf8_strlen (get_row (self, 0), -1) == frame.height)
    rg_verdict_blame (
        self, RG_MISTAKE_TRANSPOSED,
        _ ("Rows and columns have changed places: the problem gives the number of rows first."));
  else if (n_rows != frame.height)
    rg_verdict_blame (self, RG_MISTAKE_MALFORMED,
                      ngettext ("The answer has %'d row, and should have %'d.",
                                "The answer has %'d rows, and should have %'d.", n_rows),
                      n_rows, frame.height);
  else if (odd_row < n_rows)
    rg_verdict_blame (self, RG_MISTAKE_MALFORMED,
                      _ ("Row %d has a length of %ld, and should have %d."), odd_row,
                      g_utf8_strlen (get_row (self, odd_row), -1), frame.width);
}

static void
judge_field (RgVerdict *self, RgProgress *progress)
{
  g_autoptr (RgGridBuilder) builder = rg_grid_builder_new (NULL);
  RgRect frame = rg_item_get_frame (self->right);
  int n_wrong;

  blame_shape (self, frame);
  rg_verdict_foreach_wrong (self, mark_cell, &(Marking){ frame, builder, progress });
  self->wrong = rg_grid_builder_end (builder);

  n_wrong = (int) rg_grid_get_population (self->wrong);
  if (n_wrong > 0)
    rg_verdict_blame (self, RG_MISTAKE_WRONG_CELLS,
                      ngettext ("%'d cell is wrong.", "%'d cells are wrong.", n_wrong), n_wrong);
}

/* Takes the rows of one field from line @next on: as far as UVa's next heading, if it has one. */
static GPtrArray *
take_rows (const GPtrArray *lines, guint *next, guint most)
{
  GPtrArray *rows = g_ptr_array_new_with_free_func (g_free);
  gboolean headed = *next < lines->len && g_pattern_match_simple ("Field #*:", lines->pdata[*next]);

  for (*next += headed; *next < lines->len; ++*next)
    {
      if (most != G_MAXUINT &&
          (headed ? g_str_has_prefix (lines->pdata[*next], "Field #") : rows->len == most))
        break;
      g_ptr_array_add (rows, g_strdup (lines->pdata[*next]));
    }

  return rows;
}

gboolean
rg_verdict_judge_fields (RgVerdict *self,
                         const RgFile *problem,
                         const GPtrArray *lines,
                         RgProgress *progress,
                         GError **error)
{
  guint n_fields = rg_file_get_n_items (problem);
  guint next = 0;

  for (guint i = 0; i < n_fields && self->mistake == RG_MISTAKE_NONE; i++)
    {
      const RgItem *field = rg_file_get_nth_item (problem, i);
      RgRect frame = rg_item_get_frame (field);

      if (!rg_check_answer_size (frame, error) || !rg_progress_check (progress, error))
        return FALSE;

      g_clear_pointer (&self->right, rg_item_unref);
      g_clear_pointer (&self->rows, g_ptr_array_unref);
      g_clear_pointer (&self->wrong, rg_grid_unref);
      self->index = i;
      self->right = rg_item_new_field (rg_item_get_cells (field), frame.width, frame.height, NULL);
      self->rows = take_rows (lines, &next, i + 1 < n_fields ? (guint) frame.height : G_MAXUINT);
      judge_field (self, progress);
    }

  if (self->mistake == RG_MISTAKE_NONE)
    self->reason = g_strdup (_ ("Every cell is right."));
  else if (n_fields > 1)
    rg_verdict_blame (self, self->mistake, _ ("That is in field %u of %u."), self->index + 1,
                      n_fields);

  return rg_progress_check (progress, error);
}
