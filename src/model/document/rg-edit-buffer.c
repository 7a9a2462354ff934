#include "config.h"

#include "model/document/rg-edit-buffer.h"

#include "grid/rg-grid-slot.h"

#include <math.h>

static void
replace_pins (RgPins **slot, RgPins *pins)
{
  rg_pins_unref (*slot);
  *slot = pins;
}

static gboolean
has_frame (const RgEditBuffer *self)
{
  return !rg_rect_is_empty (self->frame);
}

static RgRect
at_origin (RgRect rect)
{
  return (RgRect){ 0, 0, rect.width, rect.height };
}

RgEditBuffer
rg_edit_buffer_for_item (const RgItem *item)
{
  if (item == NULL)
    return (RgEditBuffer){ rg_grid_new_empty () };

  return (RgEditBuffer){ rg_grid_ref (rg_item_get_cells (item)),
                         rg_item_get_kind (item) == RG_KIND_PATTERN ? (RgRect){ 0 }
                                                                    : rg_item_get_frame (item),
                         .pins = rg_pins_ref (rg_item_get_pins (item)) };
}

RgItem *
rg_edit_buffer_to_item (const RgEditBuffer *self, const RgItem *base)
{
  RgPatternInfo info;

  if (has_frame (self))
    return rg_item_new_field (self->cells, self->frame.width, self->frame.height, NULL);

  info = *rg_item_get_pattern_info (base);
  info.frame = (RgRect){ 0 };
  info.pins = self->pins;
  return rg_item_new_pattern (self->cells, &info);
}

RgEditBuffer
rg_edit_buffer_copy (const RgEditBuffer *self)
{
  return (RgEditBuffer){
    rg_grid_ref (self->cells), self->frame,
    self->selection,           self->piece != NULL ? rg_grid_ref (self->piece) : NULL,
    rg_pins_ref (self->pins),  rg_pins_ref (self->piece_pins)
  };
}

void
rg_edit_buffer_clear (RgEditBuffer *self)
{
  g_clear_pointer (&self->cells, rg_grid_unref);
  g_clear_pointer (&self->piece, rg_grid_unref);
  g_clear_pointer (&self->pins, rg_pins_unref);
  g_clear_pointer (&self->piece_pins, rg_pins_unref);
}

RgRect
rg_edit_buffer_get_target (const RgEditBuffer *self)
{
  RgRect all = rg_rect_union (rg_grid_get_bounds (self->cells), rg_pins_get_bounds (self->pins));

  if (!rg_rect_is_empty (self->selection))
    return self->selection;
  if (has_frame (self))
    return self->frame;

  /* A run may have left its pins far behind. */
  return rg_rect_check (all, NULL) ? all : rg_grid_get_bounds (self->cells);
}

RgGrid *
rg_edit_buffer_extract (const RgEditBuffer *self)
{
  RgRect target = rg_edit_buffer_get_target (self);
  g_autoptr (RgGrid) cells = NULL;

  if (self->piece != NULL)
    return rg_grid_ref (self->piece);

  cells = rg_grid_crop (self->cells, target);
  return rg_grid_translate (cells, -target.x, -target.y);
}

RgPins *
rg_edit_buffer_extract_pins (const RgEditBuffer *self)
{
  RgRect target = rg_edit_buffer_get_target (self);
  g_autoptr (RgPins) pins = NULL;

  if (self->piece != NULL)
    return rg_pins_ref (self->piece_pins);

  pins = rg_pins_crop (self->pins, target);
  return rg_pins_merge (NULL, pins, (RgPoint){ -target.x, -target.y });
}

static gboolean
check_room_for_pins (const RgEditBuffer *self, GError **error)
{
  RgRect box = rg_pins_get_bounds (self->piece_pins);

  box.x += self->selection.x;
  box.y += self->selection.y;
  return rg_rect_is_empty (box) ||
         rg_rect_check (rg_rect_union (rg_pins_get_bounds (self->pins), box), error);
}

RgPins *
rg_edit_buffer_merge_pins (const RgEditBuffer *self)
{
  return rg_pins_merge (self->pins, check_room_for_pins (self, NULL) ? self->piece_pins : NULL,
                        (RgPoint){ self->selection.x, self->selection.y });
}

static gboolean
check_room (const RgEditBuffer *self, RgRect added, GError **error)
{
  return has_frame (self) ||
         rg_rect_check (rg_rect_union (rg_grid_get_bounds (self->cells), added), error);
}

static void
paint (RgEditBuffer *self, RgInk ink, const RgGrid *brush)
{
  g_autoptr (RgGrid) inside =
      has_frame (self) ? rg_grid_crop (brush, self->frame) : rg_grid_ref (brush);

  rg_grid_take (&self->cells, rg_grid_paint (self->cells, ink, inside));
}

static void
delete_selection (RgEditBuffer *self)
{
  rg_grid_take (&self->cells, rg_grid_paint_rect (self->cells, RG_INK_CLEAR, self->selection));
  replace_pins (&self->pins, rg_pins_clear_rect (self->pins, self->selection));
}

static void
drop_piece (RgEditBuffer *self)
{
  rg_grid_take (&self->piece, NULL);
  replace_pins (&self->piece_pins, NULL);
}

static void
float_target (RgEditBuffer *self)
{
  self->selection = rg_edit_buffer_get_target (self);
  replace_pins (&self->piece_pins, rg_edit_buffer_extract_pins (self));
  rg_grid_take (&self->piece, rg_edit_buffer_extract (self));
  delete_selection (self);
}

static gboolean
anchor (RgEditBuffer *self, GError **error)
{
  RgRect box = rg_grid_get_bounds (self->piece);
  g_autoptr (RgGrid) moved = NULL;

  box.x += self->selection.x;
  box.y += self->selection.y;
  if (!check_room (self, box, error) || !check_room_for_pins (self, error))
    return FALSE;

  moved = rg_grid_translate (self->piece, self->selection.x, self->selection.y);
  paint (self, RG_INK_SET, moved);
  replace_pins (&self->pins, has_frame (self) ? NULL : rg_edit_buffer_merge_pins (self));
  drop_piece (self);
  if (has_frame (self))
    self->selection = rg_rect_intersect (self->selection, self->frame);

  return TRUE;
}

/* Turns about the centre. Halves round towards zero, so that a turn and its reverse cancel. */
static void
turn_piece (RgEditBuffer *self, RgTurn turn)
{
  RgRect box = self->selection;

  rg_grid_take (&self->piece, rg_grid_turn (self->piece, at_origin (box), turn));
  replace_pins (&self->piece_pins, rg_pins_turn (self->piece_pins, at_origin (box), turn));
  self->selection = rg_rect_turn (box, turn);
  self->selection.x += (box.width - self->selection.width) / 2;
  self->selection.y += (box.height - self->selection.height) / 2;
}

static gboolean
turn (RgEditBuffer *self, RgTurn how, GError **error)
{
  gboolean everything = rg_rect_is_empty (self->selection);

  if (self->piece != NULL)
    {
      turn_piece (self, how);
      return TRUE;
    }

  if (has_frame (self) && (everything || rg_rect_equal (self->selection, self->frame)))
    {
      rg_grid_take (&self->cells, rg_grid_turn (self->cells, self->frame, how));
      self->frame = rg_rect_turn (self->frame, how);
      self->selection = rg_rect_turn (self->selection, how);
      return TRUE;
    }

  float_target (self);
  turn_piece (self, how);

  /* What would fall off the field keeps floating, to be moved first. */
  if (has_frame (self) && !rg_rect_covers (self->frame, self->selection))
    return TRUE;
  if (!anchor (self, error))
    return FALSE;

  if (everything)
    self->selection = (RgRect){ 0 };
  return TRUE;
}

static gboolean
fill (RgEditBuffer *self, const RgEdit *edit, GError **error)
{
  RgGrid **grid = self->piece != NULL ? &self->piece : &self->cells;
  RgRect rect =
      self->piece != NULL ? at_origin (self->selection) : rg_edit_buffer_get_target (self);

  if (edit->kind != RG_EDIT_CLEAR &&
      !(self->piece != NULL ? rg_rect_check (rect, error) : check_room (self, rect, error)))
    return FALSE;

  rg_grid_take (
      grid, rg_grid_paint_rect (*grid, edit->kind == RG_EDIT_INVERT ? RG_INK_TOGGLE : RG_INK_CLEAR,
                                rect));

  if (edit->kind == RG_EDIT_RANDOM)
    {
      RgRandom random = rg_random_seeded (edit->seed, 0);
      g_autoptr (RgGrid) soup = rg_grid_new_random (
          rect, llround (edit->density * (double) rg_rect_area (rect)), &random);

      rg_grid_take (grid, rg_grid_paint (*grid, RG_INK_SET, soup));
    }

  return TRUE;
}

static gboolean
crop (RgEditBuffer *self, GError **error)
{
  RgRect target;

  if (self->piece != NULL && !anchor (self, error))
    return FALSE;

  target = rg_edit_buffer_get_target (self);
  if (has_frame (self))
    {
      rg_grid_take (&self->cells, rg_edit_buffer_extract (self));
      self->frame = at_origin (target);
    }
  else
    {
      rg_grid_take (&self->cells, rg_grid_crop (self->cells, target));
      replace_pins (&self->pins, rg_pins_crop (self->pins, target));
    }

  self->selection = (RgRect){ 0 };
  return TRUE;
}

static gboolean
resize (RgEditBuffer *self, RgRect frame, GError **error)
{
  if (!rg_rect_check (frame, error) || (self->piece != NULL && !anchor (self, error)))
    return FALSE;

  rg_grid_take (&self->cells, rg_grid_crop (self->cells, frame));
  self->frame = frame;
  self->selection = rg_rect_intersect (self->selection, frame);
  return TRUE;
}

static gboolean
apply (RgEditBuffer *self, const RgEdit *edit, GError **error)
{
  switch (edit->kind)
    {
    case RG_EDIT_TURN:
      return turn (self, edit->turn, error);
    case RG_EDIT_INVERT:
    case RG_EDIT_CLEAR:
    case RG_EDIT_RANDOM:
      return fill (self, edit, error);
    case RG_EDIT_DELETE:
      if (self->piece != NULL)
        self->selection = (RgRect){ 0 };
      else if (!rg_rect_is_empty (self->selection))
        delete_selection (self);
      drop_piece (self);
      return TRUE;
    case RG_EDIT_CROP:
      return crop (self, error);
    case RG_EDIT_FLOAT:
      if (self->piece == NULL)
        float_target (self);
      return TRUE;
    case RG_EDIT_ANCHOR:
      return self->piece == NULL || anchor (self, error);
    case RG_EDIT_RESIZE:
      return resize (self, edit->frame, error);
    }

  g_return_val_if_reached (TRUE);
}

gboolean
rg_edit_buffer_edit (RgEditBuffer *self, const RgEdit *edit, GError **error)
{
  RgEditBuffer edited = rg_edit_buffer_copy (self);
  gboolean success = apply (&edited, edit, error);

  rg_edit_buffer_clear (success ? self : &edited);
  if (success)
    *self = edited;

  return success;
}

gboolean
rg_edit_buffer_draw_line (RgEditBuffer *self,
                          RgInk ink,
                          RgPoint from,
                          RgPoint to,
                          RgRect limit,
                          GError **error)
{
  g_autoptr (RgGrid) line = NULL;

  if (ink != RG_INK_CLEAR && !check_room (self, rg_rect_from_corners (from, to), error))
    return FALSE;

  line = rg_grid_new_line (from, to);
  if (!rg_rect_is_empty (limit))
    rg_grid_take (&line, rg_grid_crop (line, limit));
  paint (self, ink, line);
  return TRUE;
}
