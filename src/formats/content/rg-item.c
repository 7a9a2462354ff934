#include "config.h"

#include "formats/content/rg-item.h"

#include "base/rg-error.h"
#include "grid/rg-grid-ops.h"

#include <glib/gi18n.h>

typedef struct
{
  RgPatternInfo info; /* owns its rule and its pins */
  RgRun *run;         /* NULL in a plain pattern */
} Pattern;

typedef struct
{
  RgRect frame;
  gboolean has_first_click;
  RgPoint first_click;
  RgGame *game; /* NULL in a plain field */
} Field;

struct RgItem
{
  RgKind kind;
  RgGrid *cells;
  union
  {
    Pattern pattern;
    Field field;
    RgPosition *position;
  };
};

static RgItem *
item_new (RgKind kind, const RgGrid *cells)
{
  RgItem *self = g_atomic_rc_box_new0 (RgItem);

  self->kind = kind;
  self->cells = cells != NULL ? rg_grid_ref (cells) : rg_grid_new_empty ();

  return self;
}

RgItem *
rg_item_new_pattern (const RgGrid *cells, const RgPatternInfo *info)
{
  RgItem *self = item_new (RG_KIND_PATTERN, cells);

  if (info != NULL)
    {
      self->pattern.info = *info;
      self->pattern.info.rule = g_strdup (info->rule);
      self->pattern.info.pins = rg_pins_ref (info->pins);
    }

  return self;
}

RgItem *
rg_item_new_run (const RgRun *run, const RgGrid *last, const RgPatternInfo *info)
{
  RgItem *self = rg_item_new_pattern (last, info);

  self->pattern.run = rg_run_ref (run);
  return self;
}

RgItem *
rg_item_new_field (const RgGrid *mines, int width, int height, const RgPoint *first_click)
{
  RgItem *self = item_new (RG_KIND_FIELD, mines);

  self->field.frame = (RgRect){ 0, 0, width, height };
  if (first_click != NULL && rg_rect_contains (self->field.frame, first_click->x, first_click->y))
    {
      self->field.has_first_click = TRUE;
      self->field.first_click = *first_click;
    }

  return self;
}

RgItem *
rg_item_new_game (const RgGame *game, const RgPoint *first_click)
{
  RgRect frame = rg_game_get_frame (game);
  RgItem *self =
      rg_item_new_field (rg_game_get_mines (game), frame.width, frame.height, first_click);

  self->field.game = rg_game_ref (game);
  return self;
}

static RgGrid *
find_cells (const RgPosition *position, guint8 cell)
{
  RgRect frame = rg_position_get_frame (position);

  return rg_grid_new_from_bytes (frame, rg_position_get_cells (position), frame.width, G_MAXUINT8,
                                 cell);
}

/* The mines that show, and those of @mines that are under a covered cell. */
static RgGrid *
fit_mines (const RgPosition *position, const RgGrid *mines)
{
  RgGrid *fitted = find_cells (position, RG_CELL_MINE);

  for (guint8 cell = RG_CELL_HIDDEN; mines != NULL && cell <= RG_CELL_FLAG; cell++)
    {
      g_autoptr (RgGrid) covered = find_cells (position, cell);
      g_autoptr (RgGrid) elsewhere = rg_grid_paint (mines, RG_INK_CLEAR, covered);
      g_autoptr (RgGrid) under = rg_grid_paint (mines, RG_INK_CLEAR, elsewhere);
      g_autoptr (RgGrid) before = fitted;

      fitted = rg_grid_paint (before, RG_INK_SET, under);
    }

  return fitted;
}

RgItem *
rg_item_new_position (const RgPosition *position, const RgGrid *mines)
{
  g_autoptr (RgGrid) fitted = fit_mines (position, mines);
  RgItem *self =
      item_new (RG_KIND_POSITION, mines != NULL && rg_grid_equal (mines, fitted) ? mines : fitted);

  self->position = rg_position_ref (position);
  return self;
}

static void
item_clear (gpointer data)
{
  RgItem *self = data;

  rg_grid_unref (self->cells);
  if (self->kind == RG_KIND_PATTERN)
    {
      g_free ((char *) self->pattern.info.rule);
      rg_pins_unref ((RgPins *) self->pattern.info.pins);
      g_clear_pointer (&self->pattern.run, rg_run_unref);
    }
  else if (self->kind == RG_KIND_FIELD)
    {
      g_clear_pointer (&self->field.game, rg_game_unref);
    }
  else
    {
      rg_position_unref (self->position);
    }
}

RgItem *
rg_item_ref (const RgItem *self)
{
  return g_atomic_rc_box_acquire ((RgItem *) self);
}

void
rg_item_unref (RgItem *self)
{
  g_atomic_rc_box_release_full (self, item_clear);
}

RgItemType
rg_item_get_type (const RgItem *self)
{
  if (self->kind == RG_KIND_PATTERN)
    return self->pattern.run != NULL ? RG_ITEM_RUN : RG_ITEM_PATTERN;
  if (self->kind == RG_KIND_FIELD)
    return self->field.game != NULL ? RG_ITEM_GAME : RG_ITEM_FIELD;

  return RG_ITEM_POSITION;
}

RgKind
rg_item_get_kind (const RgItem *self)
{
  return self->kind;
}

const RgGrid *
rg_item_get_cells (const RgItem *self)
{
  return self->cells;
}

RgRect
rg_item_get_frame (const RgItem *self)
{
  if (self->kind == RG_KIND_PATTERN)
    return self->pattern.info.frame;

  return self->kind == RG_KIND_FIELD ? self->field.frame : rg_position_get_frame (self->position);
}

RgRect
rg_item_get_box (const RgItem *self)
{
  return self->kind == RG_KIND_PATTERN ? rg_grid_get_bounds (self->cells)
                                       : rg_item_get_frame (self);
}

const char *
rg_item_get_rule (const RgItem *self)
{
  const RgPatternInfo *info = rg_item_get_pattern_info (self);

  return info != NULL && info->rule != NULL ? info->rule : RG_PARITY_RULE_TEXT;
}

const RgPatternInfo *
rg_item_get_pattern_info (const RgItem *self)
{
  return self->kind == RG_KIND_PATTERN ? &self->pattern.info : NULL;
}

const RgPins *
rg_item_get_pins (const RgItem *self)
{
  return self->kind == RG_KIND_PATTERN ? self->pattern.info.pins : NULL;
}

const RgRun *
rg_item_get_run (const RgItem *self)
{
  return self->kind == RG_KIND_PATTERN ? self->pattern.run : NULL;
}

const RgPoint *
rg_item_get_first_click (const RgItem *self)
{
  return self->kind == RG_KIND_FIELD && self->field.has_first_click ? &self->field.first_click
                                                                    : NULL;
}

const RgGame *
rg_item_get_game (const RgItem *self)
{
  return self->kind == RG_KIND_FIELD ? self->field.game : NULL;
}

const RgPosition *
rg_item_get_position (const RgItem *self)
{
  return self->kind == RG_KIND_POSITION ? self->position : NULL;
}

RgItem *
rg_item_with_cells (const RgItem *self, const RgGrid *cells)
{
  const RgPoint *click = rg_item_get_first_click (self);

  if (self->kind == RG_KIND_PATTERN)
    return rg_item_new_pattern (cells, &self->pattern.info);
  if (self->kind == RG_KIND_POSITION)
    return rg_item_new_position (self->position, cells);

  if (click != NULL && cells != NULL && rg_grid_get (cells, click->x, click->y))
    click = NULL;
  return rg_item_new_field (cells, self->field.frame.width, self->field.frame.height, click);
}

static RgRect
centre (RgRect box)
{
  return (RgRect){ -(box.width / 2), -(box.height / 2), box.width, box.height };
}

/* How far a pattern must move to lie where it belongs on a bounded grid. */
static RgPoint
find_move (const RgItem *self, RgRect grid)
{
  const RgPatternInfo *info = &self->pattern.info;
  RgRect box = rg_rect_union (rg_grid_get_bounds (self->cells), rg_pins_get_bounds (info->pins));

  if (!info->placed && rg_rect_covers (info->frame, box) &&
      rg_rect_covers (grid, centre (info->frame)))
    box = info->frame;
  else if (rg_rect_covers (grid, box) || !rg_rect_covers (grid, centre (box)))
    return (RgPoint){ 0 };

  return (RgPoint){ centre (box).x - box.x, centre (box).y - box.y };
}

RgItem *
rg_item_with_rule (const RgItem *self, const char *rule)
{
  g_autoptr (RgRule) parsed = rule != NULL ? rg_rule_parse_stored (rule, NULL) : NULL;
  g_autoptr (RgGrid) cells = NULL;
  g_autoptr (RgPins) pins = NULL;
  RgPatternInfo info;
  RgPoint move = { 0 };

  g_return_val_if_fail (self->kind == RG_KIND_PATTERN, NULL);

  info = self->pattern.info;
  info.rule = rule;
  if (parsed != NULL && rg_topology_is_bounded (rg_rule_get_topology (parsed)))
    move = find_move (self, rg_topology_get_box (rg_rule_get_topology (parsed)));
  if (move.x == 0 && move.y == 0)
    return rg_item_new_pattern (self->cells, &info);

  cells = rg_grid_translate (self->cells, move.x, move.y);
  pins = rg_pins_translate (info.pins, move.x, move.y);
  info.pins = pins;
  if (rg_check_box ((gint64) info.frame.x + move.x, (gint64) info.frame.y + move.y,
                    info.frame.width, info.frame.height, NULL) &&
      !rg_rect_is_empty (info.frame))
    info.frame = (RgRect){ info.frame.x + move.x, info.frame.y + move.y, info.frame.width,
                           info.frame.height };
  else
    info.frame = (RgRect){ 0 };

  return rg_item_new_pattern (cells, &info);
}

RgItem *
rg_item_with_pins (const RgItem *self, const RgPins *pins)
{
  RgPatternInfo info;

  g_return_val_if_fail (self->kind == RG_KIND_PATTERN, NULL);

  info = self->pattern.info;
  info.pins = pins;
  return self->pattern.run != NULL ? rg_item_new_run (self->pattern.run, self->cells, &info)
                                   : rg_item_new_pattern (self->cells, &info);
}

/* The numbers of a whole counted field say nothing that its mines do not. */
static gboolean
is_all_open (const RgPosition *position)
{
  const guint8 *cells = rg_position_get_cells (position);
  gint64 area = rg_rect_area (rg_position_get_frame (position));

  for (gint64 i = 0; i < area; i++)
    if (rg_cell_is_covered (cells[i]))
      return FALSE;

  return TRUE;
}

static gboolean
shows_every_mine (const RgItem *self)
{
  gint64 n_mines = rg_grid_get_population (self->cells);

  return n_mines == rg_position_get_total (self->position) ||
         (n_mines > 0 && is_all_open (self->position));
}

static RgItem *
refuse (const char *message, GError **error)
{
  g_set_error_literal (error, RG_ERROR, RG_ERROR_UNSUPPORTED, message);
  return NULL;
}

RgItem *
rg_item_as_kind (const RgItem *self, RgKind kind, GError **error)
{
  g_autoptr (RgGrid) mines = NULL;
  RgRect box;

  if (self->kind == kind)
    return rg_item_ref (self);

  if (self->kind == RG_KIND_POSITION && !shows_every_mine (self))
    return refuse (_ ("This is a minesweeper position, which does not say where all its mines are"),
                   error);
  if (kind == RG_KIND_POSITION)
    return refuse (self->kind == RG_KIND_FIELD
                       ? _ ("This is a field of mines, not a position with open numbers")
                       : _ ("This is a pattern, not a minesweeper position"),
                   error);

  box = rg_item_get_box (self);
  if (kind == RG_KIND_PATTERN)
    return rg_item_new_pattern (self->cells, &(RgPatternInfo){ .frame = box });

  /* The empty cells around a pattern are part of the field that it stands for. */
  if (rg_rect_covers (rg_item_get_frame (self), box))
    box = rg_item_get_frame (self);
  if (rg_rect_is_empty (box))
    return refuse (_ ("An empty pattern has no size, so it cannot be a field"), error);

  mines = rg_grid_translate (self->cells, -box.x, -box.y);
  return rg_item_new_field (mines, box.width, box.height, NULL);
}

gsize
rg_item_get_unshared_size (const RgItem *self, const RgItem *other)
{
  const RgRun *run = rg_item_get_run (self), *other_run = rg_item_get_run (other);
  const RgPosition *position = rg_item_get_position (self);
  const RgGame *game = rg_item_get_game (self);
  gsize size = sizeof *self + rg_grid_get_unshared_size (self->cells, other->cells);

  if (run != NULL && run != other_run)
    {
      size += rg_run_get_n_flips (run) * sizeof (RgFlip);
      size += rg_grid_get_unshared_size (
          rg_run_get_start (run), other_run != NULL ? rg_run_get_start (other_run) : other->cells);
    }

  for (RgPin pin = 0; rg_item_get_pins (self) != NULL && pin < RG_N_PINS; pin++)
    size += rg_grid_get_unshared_size (rg_pins_get_cells (rg_item_get_pins (self), pin),
                                       rg_pins_get_cells (rg_item_get_pins (other), pin));

  if (game != NULL)
    size += rg_game_get_unshared_size (game, rg_item_get_game (other));
  if (position != NULL && position != rg_item_get_position (other))
    size += rg_rect_area (rg_position_get_frame (position));

  return size;
}
