/* Which moves a game allows, and what they do. */

#include "config.h"

#include "grid/rg-grid-ops.h"
#include "mines/game/rg-game-private.h"

static void
replace_grid (RgGrid **slot, RgGrid *grid)
{
  rg_grid_unref (*slot);
  *slot = grid;
}

static gboolean
can_reveal (const RgGame *self, int x, int y)
{
  return rg_rect_contains (rg_game_get_frame (self), x, y) && !rg_grid_get (self->open, x, y) &&
         !rg_grid_get (self->flags, x, y);
}

/* A zero has covered neighbours only where flags stopped its opening. It ignores those flags. */
static gboolean
can_chord (const RgGame *self, int x, int y)
{
  gboolean opens_any = FALSE;
  int n_flags = 0;
  int n_mines = 0;

  if (!rg_grid_get (self->open, x, y))
    return FALSE;

  for (int row = y - 1; row <= y + 1; row++)
    for (int column = x - 1; column <= x + 1; column++)
      {
        n_flags += rg_grid_get (self->flags, column, row);
        n_mines += rg_grid_get (self->field->mines, column, row);
        opens_any |= can_reveal (self, column, row);
      }

  return opens_any && (n_flags == n_mines || n_mines == 0);
}

static gboolean
can_play (const RgGame *self, RgMove move)
{
  if (rg_game_is_over (self) || !rg_rect_contains (rg_game_get_frame (self), move.x, move.y))
    return FALSE;

  switch (move.kind)
    {
    case RG_MOVE_REVEAL:
      return can_reveal (self, move.x, move.y) && (self->field != NULL || !self->rules.no_guess);
    case RG_MOVE_FLAG:
    case RG_MOVE_QUESTION:
      return !rg_grid_get (self->open, move.x, move.y);
    case RG_MOVE_CHORD:
      return can_chord (self, move.x, move.y);
    default:
      g_assert_not_reached ();
    }
}

static void
open_cell (RgGame *self, int x, int y)
{
  const RgOpenings *openings = self->field->openings;
  g_autoptr (RgGrid) opened =
      self->replay_mode == RG_REPLAY_NONE
          ? rg_openings_click (openings, x, y)
          : rg_openings_click_among (openings, x, y, self->open, self->flags);

  replace_grid (&self->open, rg_grid_paint (self->open, RG_INK_SET, opened));
  if (rg_rect_area (rg_grid_get_bounds (opened)) > 1)
    replace_grid (&self->flags, rg_grid_paint (self->flags, RG_INK_CLEAR, opened));
  if (!rg_grid_is_empty (self->question_marks))
    replace_grid (&self->question_marks,
                  rg_grid_paint (self->question_marks, RG_INK_CLEAR, opened));
  if (rg_grid_get (self->field->mines, x, y))
    self->status = RG_GAME_LOST;
}

/* Clicks each cell of @box that is hidden and has no flag. */
static void
reveal (RgGame *self, RgRect box)
{
  self->status = RG_GAME_PLAYING;

  for (int y = box.y; y < rg_rect_bottom (box); y++)
    for (int x = box.x; x < rg_rect_right (box); x++)
      if (can_reveal (self, x, y))
        open_cell (self, x, y);

  if (self->status == RG_GAME_PLAYING &&
      rg_grid_get_population (self->open) + self->rules.n_mines ==
          rg_rect_area (rg_game_get_frame (self)))
    {
      self->status = RG_GAME_WON;
      replace_grid (&self->flags, rg_grid_ref (self->field->mines));
      replace_grid (&self->question_marks, rg_grid_new_empty ());
    }
}

/* A cell has at most one of the two marks. */
static void
toggle_mark (RgGrid **marks, RgGrid **others, RgRect cell)
{
  replace_grid (marks, rg_grid_paint_rect (*marks, RG_INK_TOGGLE, cell));
  if (rg_grid_get (*others, cell.x, cell.y))
    replace_grid (others, rg_grid_paint_rect (*others, RG_INK_CLEAR, cell));
}

RgGame *
rg_game_play (const RgGame *self, RgMove move)
{
  RgRect cell = { move.x, move.y, 1, 1 };
  RgGame *next;
  Link *link;

  if (!can_play (self, move))
    return NULL;

  if (move.kind == RG_MOVE_REVEAL && self->field == NULL)
    next = rg_game_deal_plainly (self, (RgPoint){ move.x, move.y });
  else
    next = rg_game_copy (self);

  if (move.kind == RG_MOVE_FLAG)
    toggle_mark (&next->flags, &next->question_marks, cell);
  else if (move.kind == RG_MOVE_QUESTION)
    toggle_mark (&next->question_marks, &next->flags, cell);
  else
    reveal (next, move.kind == RG_MOVE_CHORD ? rg_rect_grow (cell, 1) : cell);

  link = g_new (Link, 1);
  *link = (Link){ .move = move, .earlier = next->latest };
  g_atomic_ref_count_init (&link->ref_count);
  next->latest = link;
  next->n_moves++;
  next->time = move.time;
  g_clear_pointer (&next->track, g_array_unref);

  return next;
}

RgMoveKind
rg_game_choose_mark (const RgGame *self, RgPoint cell, gboolean question_marks)
{
  gboolean is_flagged = rg_grid_get (self->flags, cell.x, cell.y);

  return rg_grid_get (self->question_marks, cell.x, cell.y) || (is_flagged && question_marks)
             ? RG_MOVE_QUESTION
             : RG_MOVE_FLAG;
}
