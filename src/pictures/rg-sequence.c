#include "config.h"

#include "pictures/rg-sequence.h"

#include "automaton/run/rg-timeline.h"
#include "render/rg-board-painter.h"
#include "render/rg-mine-marks.h"
#include "render/rg-pattern-marks.h"
#include "render/rg-pattern-painter.h"
#include "render/rg-shapes.h"

#include <string.h>

/* A game after one of its moves. */
typedef struct
{
  RgGame *game;
  RgPoint cell;
} Moment;

struct RgSequence
{
  const RgItem *item;
  const GArray *steps;
  RgRect box;

  RgTimeline *timeline; /* of a run */
  Moment *moments;      /* of a game: one for each chosen step */
};

int
rg_sequence_count_steps (const RgItem *item)
{
  const RgRun *run = rg_item_get_run (item);
  const RgGame *game = rg_item_get_game (item);

  if (game != NULL)
    return (int) (rg_game_get_n_moves (game) - rg_game_count_setup_moves (game));

  return run != NULL ? rg_run_get_n_steps (run) : 0;
}

static int
get_step (const RgSequence *self, guint index)
{
  return g_array_index (self->steps, int, index);
}

static RgSpan
get_flips (const RgSequence *self, int step)
{
  return rg_run_get_step (rg_item_get_run (self->item), step);
}

static RgGrid *
dup_generation (RgSequence *self, guint index, RgProgress *progress, GError **error)
{
  g_autoptr (RgProgress) part = rg_progress_new_part (progress, (double) index / self->steps->len,
                                                      (index + 1.0) / self->steps->len);

  return rg_progress_check (progress, error)
             ? rg_timeline_get (self->timeline, get_step (self, index), part, error)
             : NULL;
}

static gboolean
measure_run (RgSequence *self, const RgRun *run, RgProgress *progress, GError **error)
{
  self->timeline = rg_timeline_new (run, RG_TIMELINE_DEFAULT_CAP);
  rg_timeline_put (self->timeline, rg_run_get_n_steps (run), rg_item_get_cells (self->item));

  for (guint i = 0; i < self->steps->len; i++)
    {
      g_autoptr (RgGrid) cells = dup_generation (self, i, progress, error);
      RgSpan span = get_flips (self, get_step (self, i));

      if (cells == NULL)
        return FALSE;

      self->box = rg_rect_union (self->box, rg_grid_get_bounds (cells));
      for (const RgFlip *flip = span.flips; flip < span.flips + span.n_flips; flip++)
        self->box = rg_rect_union (self->box, (RgRect){ flip->x - 1, flip->y - 1, 3, 3 });
    }

  return TRUE;
}

static gboolean
replay_game (RgSequence *self, const RgGame *game, RgProgress *progress, GError **error)
{
  g_autoptr (GArray) moves = rg_game_list_moves (game);
  g_autoptr (RgGame) replay = rg_game_restart (game);
  int n_setup_moves = (int) rg_game_count_setup_moves (game);
  RgMove move = { 0 };

  self->box = rg_game_get_frame (game);
  self->moments = g_new0 (Moment, self->steps->len);

  for (int n_played = 0; rg_progress_check (progress, error); n_played++)
    {
      g_autoptr (RgGame) before = g_steal_pointer (&replay);

      for (guint i = 0; i < self->steps->len; i++)
        if (get_step (self, i) == n_played - n_setup_moves)
          self->moments[i] = (Moment){ rg_game_ref (before), { move.x, move.y } };
      if (n_played == (int) moves->len)
        return TRUE;

      move = g_array_index (moves, RgMove, n_played);
      replay = rg_game_play (before, move);
    }

  return FALSE;
}

RgSequence *
rg_sequence_new (const RgItem *item, const GArray *steps, RgProgress *progress, GError **error)
{
  g_autoptr (RgSequence) self = g_new (RgSequence, 1);

  *self = (RgSequence){ item, steps };
  if (rg_item_get_run (item) != NULL ? measure_run (self, rg_item_get_run (item), progress, error)
                                     : replay_game (self, rg_item_get_game (item), progress, error))
    return g_steal_pointer (&self);

  return NULL;
}

void
rg_sequence_free (RgSequence *self)
{
  for (guint i = 0; self->moments != NULL && i < self->steps->len; i++)
    g_clear_pointer (&self->moments[i].game, rg_game_unref);

  g_clear_pointer (&self->timeline, rg_timeline_unref);
  g_free (self->moments);
  g_free (self);
}

RgRect
rg_sequence_get_box (const RgSequence *self)
{
  return self->box;
}

/* A label has no words, so a picture suits a slide in any language. */
static char *
dup_label (const RgSequence *self, int step)
{
  return self->timeline != NULL
             ? g_strdup_printf ("t = %d", step)
             : g_strdup_printf ("%d / %d", step, rg_sequence_count_steps (self->item));
}

int
rg_sequence_get_label_length (const RgSequence *self)
{
  g_autofree char *label = dup_label (self, rg_sequence_count_steps (self->item));

  return (int) strlen (label);
}

static void
paint_generation (const RgSequence *self,
                  cairo_t *cr,
                  const RgViewport *viewport,
                  const RgPalette *palette,
                  const RgGrid *cells)
{
  /* A ring may reach past the edge of a bounded grid, where there are no cells. */
  const RgRule *rule = rg_run_get_rule (rg_item_get_run (self->item));
  RgRect area = rg_rect_intersect (self->box, rg_topology_get_box (rg_rule_get_topology (rule)));

  /* Dead cells that are too small to draw still show where the panel is. */
  if (viewport->zoom < RG_ZOOM_SHAPES)
    {
      rg_path_cells (cr, viewport, area, 0);
      rg_cairo_set_color (cr, palette->empty, 1);
      cairo_fill (cr);
    }

  rg_paint_pattern (cr, viewport, area, &(RgPatternScene){ palette, cells });
}

static void
add_ring (GPtrArray *marks, const RgRole *role, RgPoint cell, const RgPictureLayout *layout)
{
  RgAnnotation *ring = rg_annotations_add_points (marks, role, &cell, 1, NULL);

  ring->swell = MAX (layout->ring_size / MAX (layout->viewport.zoom, RG_SMALLEST_MARK) - 1, 0);
}

gboolean
rg_sequence_paint (RgSequence *self,
                   guint index,
                   cairo_t *cr,
                   const RgPictureLayout *layout,
                   const RgPalette *palette,
                   RgProgress *progress,
                   GError **error)
{
  const RgViewport *viewport = &layout->viewport;
  int step = get_step (self, index);
  g_autoptr (GPtrArray) marks = rg_annotations_new ();
  g_autofree char *label = dup_label (self, step);

  if (self->timeline != NULL)
    {
      g_autoptr (RgGrid) cells = dup_generation (self, index, progress, error);
      RgSpan span = get_flips (self, step);

      if (cells == NULL)
        return FALSE;

      paint_generation (self, cr, viewport, palette, cells);
      for (int i = 0; i < span.n_flips; i++)
        add_ring (marks, &rg_role_flip, (RgPoint){ span.flips[i].x, span.flips[i].y }, layout);
    }
  else
    {
      rg_progress_set_fraction (progress, (double) index / self->steps->len);
      rg_paint_board (cr, viewport, &(RgBoardScene){ palette, self->moments[index].game });
      rg_annotations_add_loss (marks, self->moments[index].game);
      if (step > 0)
        add_ring (marks, &rg_role_last_move, self->moments[index].cell, layout);
    }

  rg_paint_annotations (cr, viewport, palette, marks);
  rg_cairo_set_color (cr, palette->ink, 1);
  rg_draw_label (cr, label, viewport->width / 2.0, viewport->height + layout->font_size / 3.0,
                 layout->font_size);
  return rg_progress_check (progress, error);
}
