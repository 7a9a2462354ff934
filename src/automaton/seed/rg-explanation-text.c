/* The part of RgExplanation that puts it into words. */

#include "config.h"

#include "automaton/seed/rg-explanation.h"

#include <glib/gi18n.h>

static int
get_line (const RgFlip *flip, RgAxis axis)
{
  return axis == RG_ROWS ? flip->y : flip->x;
}

static void
append_separator (GString *list)
{
  if (list->len > 0)
    g_string_append (list, C_ ("between the items of a list", ", "));
}

/* Flips that share a line may hide each other. */
static char *
list_failures (RgSpan step, RgAxis axis, int first)
{
  GString *list = g_string_new (NULL);

  for (int i = 0; i < step.n_flips; i++)
    {
      gboolean is_first = TRUE;
      int syndrome = 0;

      for (int j = 0; j < step.n_flips; j++)
        if (get_line (&step.flips[j], axis) == get_line (&step.flips[i], axis))
          {
            is_first &= j >= i;
            syndrome ^= rg_syndrome_of_cell (get_line (&step.flips[j], !axis));
          }

      if (is_first && syndrome != 0)
        {
          append_separator (list);
          g_string_append_printf (list, "%d", get_line (&step.flips[i], axis) - first);
        }
    }

  if (list->len == 0)
    g_string_append (list, C_ ("failing lines", "none"));
  return g_string_free (list, FALSE);
}

char *
rg_describe_failures (RgSpan step, RgPoint corner)
{
  g_autoptr (GString) cells = g_string_new (NULL);
  g_autofree char *rows = NULL;
  g_autofree char *columns = NULL;

  if (step.n_flips == 0)
    return g_strdup (_ ("Every row and column passes, so nothing flipped."));

  if (step.n_flips == 1)
    return g_strdup_printf (
        _ ("Row %2$d and column %1$d fail, so the flip is where they cross, at (%1$d, %2$d)."),
        step.flips->x - corner.x, step.flips->y - corner.y);

  if (step.n_flips > RG_MAX_FLIPS)
    return g_strdup_printf (_ ("%'d cells flipped, which is too many to find."), step.n_flips);

  rows = list_failures (step, RG_ROWS, corner.y);
  columns = list_failures (step, RG_COLUMNS, corner.x);
  for (int i = 0; i < step.n_flips; i++)
    {
      append_separator (cells);
      g_string_append_printf (cells, "(%d, %d)", step.flips[i].x - corner.x,
                              step.flips[i].y - corner.y);
    }

  /* Translators: each %s is a list */
  return g_strdup_printf (
      _ ("Rows that fail: %s. Columns that fail: %s. Flips at %s account for them."), rows, columns,
      cells->str);
}

char *
rg_checks_describe_cell (const RgChecks *self, RgPoint cell)
{
  const RgLineCheck *row = rg_checks_get_line (self, RG_ROWS, cell.y);
  const RgLineCheck *column = rg_checks_get_line (self, RG_COLUMNS, cell.x);

  if (row == NULL || column == NULL)
    return NULL;

  return g_strdup_printf (_ ("The row counts %d, %d and %d, and the column %d, %d and %d."),
                          row->counts[0], row->counts[1], row->counts[2], column->counts[0],
                          column->counts[1], column->counts[2]);
}

char *
rg_explanation_describe_stop (const RgExplanation *self, int max_flips)
{
  RgRect box = self->checks.box;
  int n_rows = self->checks.n_failing[RG_ROWS];
  int n_columns = self->checks.n_failing[RG_COLUMNS];
  g_autofree char *rows = g_strdup_printf (ngettext ("%'d row", "%'d rows", n_rows), n_rows);
  g_autofree char *columns =
      g_strdup_printf (ngettext ("%'d column", "%'d columns", n_columns), n_columns);

  if (rg_rect_is_empty (box))
    return g_strdup (_ ("There are no live cells to check."));

  if (rg_rect_area (box) == 1)
    return g_strdup (_ ("Only one cell is left. If that were a flip, nothing would be left, and a "
                        "seed cannot be empty. So this is the smallest seed."));

  if (max_flips > 1)
    /* Translators: as in “3 rows and 1 column” */
    return g_strdup_printf (
        _ ("%s and %s fail, and no way was found for up to %d flips to lead to a smaller pattern."),
        rows, columns, max_flips);

  if (MIN (box.width, box.height) < 3)
    return g_strdup_printf (_ ("The pattern is %d × %d. A step leaves at least 3 × 3, and one flip "
                               "cannot erase a whole side of that. So this is the smallest seed."),
                            box.width, box.height);

  /* Translators: as in “3 rows and 1 column” */
  return g_strdup_printf (_ ("%s and %s fail. One flip spoils exactly one row and one column, so "
                             "no flip explains that. With one flip a step, this is the smallest "
                             "seed, just as it stands."),
                          rows, columns);
}

char *
rg_explanation_describe_cell (const RgExplanation *self, RgPoint cell)
{
  gboolean was_live = rg_grid_get (self->parent, cell.x, cell.y);
  gboolean is_live = rg_grid_get (self->repaired, cell.x, cell.y);
  g_autofree char *cause = NULL;
  int n_live = 0;

  for (int i = 0; i < 9; i++)
    n_live += rg_grid_get (self->parent, cell.x - 1 + i % 3, cell.y - 1 + i / 3);

  if (rg_rule_is_parity (self->rule))
    cause = g_strdup_printf (
        is_live ? _ ("Live cells among the nine: %d. That is odd, so this cell came out live.")
                : _ ("Live cells among the nine: %d. That is even, so this cell came out dead."),
        n_live);
  else if (was_live)
    cause = g_strdup_printf (is_live ? _ ("Live neighbours: %d. This cell survived.")
                                     : _ ("Live neighbours: %d. This cell died."),
                             n_live - 1);
  else
    cause = g_strdup_printf (is_live ? _ ("Live neighbours: %d. This cell was born.")
                                     : _ ("Live neighbours: %d. This cell stayed dead."),
                             n_live);

  if (is_live == rg_grid_get (self->cells, cell.x, cell.y))
    return g_steal_pointer (&cause);

  /* Translators: %s is a sentence on how a cell came to be live or dead */
  return g_strdup_printf (_ ("%s Then it flipped."), cause);
}
