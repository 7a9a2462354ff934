/* The part of RgVerdict that judges a seed. */

#include "config.h"

#include "problems/rg-verdict-private.h"

#include "automaton/seed/rg-seed.h"
#include "automaton/xor/rg-kernel.h"
#include "formats/text/rg-reader.h"
#include "grid/rg-grid-ops.h"

#include <glib/gi18n.h>

static gboolean
check_row (RgVerdict *self, const char *row, guint index, gsize width)
{
  const char *stray = row + strspn (row, ".#");
  g_autofree char *shown = *stray != '\0' ? rg_show_character (g_utf8_get_char (stray)) : NULL;

  if (index == 0 && row[strspn (row, "0123456789 ")] == '\0')
    rg_verdict_blame (
        self, RG_MISTAKE_MALFORMED,
        _ ("The answer starts with numbers. It should be only the seed’s rows, of “.” and “#”."));
  else if (g_ascii_isspace (*stray))
    rg_verdict_blame (self, RG_MISTAKE_MALFORMED,
                      _ ("Row %d has spaces in it. The answer should be only the rows, with "
                         "nothing between their cells."),
                      (int) index);
  else if (shown != NULL)
    rg_verdict_blame (self, RG_MISTAKE_MALFORMED,
                      _ ("Row %u has “%s”, where there should be only “.” and “#”."), index, shown);
  else if (strlen (row) != width)
    rg_verdict_blame (self, RG_MISTAKE_MALFORMED,
                      _ ("Row %u has a length of %zu, and row 0 of %zu."), index, strlen (row),
                      width);
  else if (!rg_check_size ((gint64) width, index + 1, NULL))
    rg_verdict_blame (self, RG_MISTAKE_MALFORMED, _ ("The answer is far too large."));

  return self->mistake == RG_MISTAKE_NONE;
}

/* Returns NULL if @lines are not a grid. */
static RgGrid *
read_answer (RgVerdict *self, const GPtrArray *lines, RgRect *frame)
{
  g_autoptr (GString) bytes = g_string_new (NULL);

  for (guint i = 0; i < lines->len; i++)
    {
      if (!check_row (self, lines->pdata[i], i, strlen (lines->pdata[0])))
        return NULL;
      g_string_append (bytes, lines->pdata[i]);
    }

  if (lines->len == 0)
    return NULL;

  *frame = (RgRect){ 0, 0, (int) strlen (lines->pdata[0]), (int) lines->len };
  return rg_grid_new_from_bytes (*frame, (const guint8 *) bytes->str, frame->width, 0xff, '#');
}

static void
move_answer (RgVerdict *self, int dx, int dy)
{
  g_autoptr (RgGrid) given = self->given;

  self->given = rg_grid_translate (given, dx, dy);
}

/* Moves the answer so that a corner of its box, from 0 to 3, lies on that of @other. */
static void
lay_over (RgVerdict *self, const RgGrid *other, int corner)
{
  RgRect from = rg_grid_get_bounds (self->given);
  RgRect to = rg_grid_get_bounds (other);

  move_answer (self, to.x - from.x + (corner & 1 ? to.width - from.width : 0),
               to.y - from.y + (corner & 2 ? to.height - from.height : 0));
}

static gboolean
matches (RgVerdict *self, const RgGrid *other)
{
  lay_over (self, other, 0);
  return rg_grid_equal (self->given, other);
}

static void
blame_ancestor (RgVerdict *self, const RgRun *run, int step, gboolean repaired)
{
  self->n_steps_early = step;
  if (repaired)
    rg_verdict_blame (self, RG_MISTAKE_FLIP_REPAIRED,
                      ngettext ("The last flip was repaired, but the step back was not taken: the "
                                "answer stops %'d step early.",
                                "The last flip was repaired, but the step back was not taken: the "
                                "answer stops %'d steps early.",
                                step),
                      step);
  else if (step == rg_run_get_n_steps (run))
    rg_verdict_blame (self, RG_MISTAKE_STOPPED_EARLY,
                      ngettext ("This is the problem’s own pattern: it stopped %'d step early.",
                                "This is the problem’s own pattern: it stopped %'d steps early.",
                                step),
                      step);
  else
    rg_verdict_blame (self, RG_MISTAKE_STOPPED_EARLY,
                      ngettext ("This is a true ancestor, but it stopped %'d step early.",
                                "This is a true ancestor, but it stopped %'d steps early.", step),
                      step);

  if (!repaired && rg_run_get_step (run, step).n_flips > 0)
    rg_verdict_blame (self, RG_MISTAKE_STOPPED_EARLY, _ ("The next step back has a flip to find."));
}

/* Under some rules a flip may erase the tip of a pattern. */
static gboolean
is_about (RgRect a, RgRect b)
{
  return ABS (a.width - b.width) <= 2 && ABS (a.height - b.height) <= 2;
}

/* Whether the answer is a generation of @run after the first. Only those of its size are computed.
 */
static gboolean
is_ancestor (RgVerdict *self, const RgRun *run, RgProgress *progress)
{
  RgKernel kernel = rg_kernel_from_neighbours (rg_rule_get_kernel (rg_run_get_rule (run)));
  g_auto (RgGeneration) generation = { 0, rg_grid_ref (rg_run_get_start (run)) };
  RgRect size = rg_grid_get_bounds (self->given);
  RgRect start = rg_grid_get_bounds (generation.grid);
  RgRect box = start;

  for (int step = 1; step <= rg_run_get_n_steps (run); step++)
    {
      RgSpan span = rg_run_get_step (run, step);
      RgRect flip =
          span.n_flips > 0 ? (RgRect){ span.flips->x, span.flips->y, 1, 1 } : (RgRect){ 0 };
      RgRect clean = rg_kernel_grow (&kernel, box);
      g_autoptr (RgGrid) repaired = NULL;

      box = rg_rect_union (clean, flip);
      if (!is_about (box, size) && !is_about (clean, size))
        continue;
      if (!rg_run_advance (run, &generation, step, progress, NULL))
        return FALSE;

      repaired = rg_grid_paint_rect (generation.grid, RG_INK_TOGGLE, flip);
      if (matches (self, generation.grid) || matches (self, repaired))
        {
          /* Under those rules, too, two generations may be equally small. */
          if (!rg_grid_equal (self->given, generation.grid) ||
              rg_rect_area (size) > rg_rect_area (rg_item_get_box (self->right)))
            blame_ancestor (self, run, step, !rg_grid_equal (self->given, generation.grid));
          move_answer (self, -start.x, -start.y);
          return TRUE;
        }
    }

  return FALSE;
}

static gboolean
is_turned (RgVerdict *self, const RgGrid *seed)
{
  /* Each mirroring of the seed, and then of its transpose. */
  static const struct
  {
    RgMistake mistake;
    const char *reason;
  } turns[8] = {
    [1] = { RG_MISTAKE_MIRRORED, N_ ("This is the seed, mirrored left to right.") },
    [2] = { RG_MISTAKE_MIRRORED, N_ ("This is the seed, mirrored top to bottom.") },
    [3] = { RG_MISTAKE_ROTATED,
            N_ ("This is the seed, mirrored both ways, which is a half turn.") },
    [4] = { RG_MISTAKE_TRANSPOSED,
            N_ ("This is the seed, transposed: its rows are printed as columns.") },
    [5] = { RG_MISTAKE_ROTATED,
            N_ ("This is the seed, transposed and mirrored, which is a quarter turn.") },
    [6] = { RG_MISTAKE_ROTATED,
            N_ ("This is the seed, transposed and mirrored, which is a quarter turn.") },
    [7] = { RG_MISTAKE_TRANSPOSED, N_ ("This is the seed, transposed about its other diagonal.") },
  };
  static const int likeliest_first[] = { 4, 1, 2, 3, 5, 6, 7 };

  for (gsize i = 0; i < G_N_ELEMENTS (likeliest_first); i++)
    {
      int turn = likeliest_first[i];
      g_autoptr (RgGrid) first = turn & 4 ? rg_grid_transpose (seed) : rg_grid_ref (seed);
      RgRect box = rg_grid_get_bounds (first);
      g_autoptr (RgGrid) second =
          turn & 1 ? rg_grid_turn (first, box, RG_TURN_MIRROR_X) : rg_grid_ref (first);
      g_autoptr (RgGrid) third =
          turn & 2 ? rg_grid_turn (second, box, RG_TURN_MIRROR_Y) : rg_grid_ref (second);

      if (matches (self, third))
        {
          rg_verdict_blame (self, turns[turn].mistake, "%s", _ (turns[turn].reason));
          lay_over (self, seed, 0);
          return TRUE;
        }
    }

  return FALSE;
}

static gint64
count_differences (RgVerdict *self, const RgGrid *seed, int corner)
{
  g_autoptr (RgGrid) wrong = NULL;

  lay_over (self, seed, corner);
  wrong = rg_grid_paint (seed, RG_INK_TOGGLE, self->given);
  return rg_grid_get_population (wrong);
}

static void
blame_cells (RgVerdict *self, const RgGrid *seed)
{
  RgRect size = rg_grid_get_bounds (self->given);
  RgRect right = rg_grid_get_bounds (seed);
  gint64 n_wrong = count_differences (self, seed, 0);
  int best = 0;

  for (int corner = 1; corner < 4; corner++)
    {
      gint64 n_here = count_differences (self, seed, corner);

      best = n_here < n_wrong ? corner : best;
      n_wrong = MIN (n_wrong, n_here);
    }
  lay_over (self, seed, best);

  if (rg_rect_is_empty (size))
    rg_verdict_blame (self, RG_MISTAKE_WRONG_CELLS,
                      _ ("The answer has no live cell, and a seed cannot be empty."));
  else if (n_wrong == 1)
    rg_verdict_blame (self, RG_MISTAKE_FLIP_REPAIRED,
                      _ ("One cell differs from the seed, as if a last flip was repaired although "
                         "no step back followed."));
  else
    rg_verdict_blame (self, RG_MISTAKE_WRONG_CELLS,
                      _ ("This is neither the seed nor a step on the way from it. It is %d × %d, "
                         "the seed is %d × %d, and %'d cells differ."),
                      size.width, size.height, right.width, right.height, (int) n_wrong);
}

gboolean
rg_verdict_judge_seed (RgVerdict *self,
                       const RgItem *problem,
                       const GPtrArray *lines,
                       RgProgress *progress,
                       GError **error)
{
  g_autoptr (RgRule) rule = rg_rule_parse_stored (rg_item_get_rule (problem), error);
  g_autoptr (RgProgress) rest = rg_progress_new_part (progress, 1, 1);
  g_autoptr (RgRun) run = NULL;
  g_autoptr (RgGrid) seed = NULL;
  RgRect corner, frame, size;

  if (rule != NULL && rg_grid_is_empty (rg_item_get_cells (problem)))
    g_set_error_literal (error, RG_ERROR, RG_ERROR_INVALID,
                         _ ("The pattern is empty, so there is nothing to reverse"));
  else if (rule != NULL)
    run = rg_find_seed (rg_item_get_cells (problem), rule, RG_MAX_STEPS, progress, error);
  if (run == NULL || !rg_check_answer_size (rg_grid_get_bounds (rg_run_get_start (run)), error))
    return FALSE;

  /* The student counts from the seed's corner, not from the problem's. */
  corner = rg_grid_get_bounds (rg_run_get_start (run));
  seed = rg_grid_translate (rg_run_get_start (run), -corner.x, -corner.y);
  self->right = rg_item_new_pattern (seed, NULL);
  self->given = read_answer (self, lines, &frame);
  if (self->given == NULL)
    {
      self->wrong = rg_grid_new_empty ();
      return TRUE;
    }

  size = rg_grid_get_bounds (self->given);
  if (!matches (self, seed) && !is_ancestor (self, run, rest) && !is_turned (self, seed))
    blame_cells (self, seed);

  if (!rg_rect_is_empty (size) && !rg_rect_equal (size, frame))
    rg_verdict_blame (self, RG_MISTAKE_NOT_TRIMMED,
                      self->mistake == RG_MISTAKE_NONE
                          ? _ ("The cells are right, but not trimmed: the answer is %d × %d, and "
                               "its live cells fit in %d × %d.")
                          : _ ("It is also not trimmed: the answer is %d × %d, and its live cells "
                               "fit in %d × %d."),
                      frame.width, frame.height, size.width, size.height);

  if (self->mistake == RG_MISTAKE_NONE)
    self->reason =
        g_strdup_printf (_ ("This is the smallest seed, %d × %d."), size.width, size.height);
  self->wrong = rg_grid_paint (self->mistake != RG_MISTAKE_NONE ? seed : self->given, RG_INK_TOGGLE,
                               self->given);

  return rg_progress_check (progress, error);
}
