/* One thing that a file can hold: a pattern, a run, a field, a game or a position.
 *
 * An item is immutable and reference-counted, and any thread may read it. The caller owns each item
 * that a function returns; all else is borrowed. */

#pragma once

#include "automaton/rule/rg-pins.h"
#include "automaton/run/rg-run.h"
#include "mines/board/rg-position.h"
#include "mines/game/rg-game.h"

G_BEGIN_DECLS

typedef struct RgItem RgItem;

typedef enum
{
  RG_ITEM_PATTERN,
  RG_ITEM_RUN,
  RG_ITEM_FIELD,
  RG_ITEM_GAME,
  RG_ITEM_POSITION,
} RgItemType;

/* What an item is to a format or a command: a run counts as its last pattern, and a game as its
 * field. A format may write several kinds. */
typedef enum
{
  RG_KIND_NONE = 0,
  RG_KIND_PATTERN = 1 << 0,
  RG_KIND_FIELD = 1 << 1,
  RG_KIND_POSITION = 1 << 2,
} RgKind;

/* What is known of a pattern or a run besides its cells. */
typedef struct
{
  const char *rule; /* as it was given; NULL is the parity rule */
  guint64 generation;
  RgRect frame;       /* the box that its file gave, from whose corner the command line counts */
  gboolean placed;    /* its file gave it a place on the plane, so to drop that is a loss */
  const RgPins *pins; /* NULL if there are none; those of a run are about its last generation */
} RgPatternInfo;

/* These copy or reference their arguments. NULL stands for no cells, no info or no first click. */
RgItem *rg_item_new_pattern (const RgGrid *cells, const RgPatternInfo *info);
RgItem *rg_item_new_run (const RgRun *run, const RgGrid *last, const RgPatternInfo *info);
RgItem *rg_item_new_field (const RgGrid *mines, int width, int height, const RgPoint *first_click);

/* @first_click is the one that the field's file prescribed. */
RgItem *rg_item_new_game (const RgGame *game, const RgPoint *first_click);

/* @mines are those that are known or that a file gave away; NULL takes the ones that show. The
 * item always has those, and never a mine under a number. */
RgItem *rg_item_new_position (const RgPosition *position, const RgGrid *mines);

RgItem *rg_item_ref (const RgItem *self);
void rg_item_unref (RgItem *self);

RgItemType rg_item_get_type (const RgItem *self);
RgKind rg_item_get_kind (const RgItem *self);

/* The live cells, a run's last generation, or the mines as far as they are laid or known. */
const RgGrid *rg_item_get_cells (const RgItem *self);

/* A field's, game's or position's size, at (0, 0), or else the frame of its RgPatternInfo. */
RgRect rg_item_get_frame (const RgItem *self);

/* The cells that a file of it covers: a pattern's bounds, or else the frame. */
RgRect rg_item_get_box (const RgItem *self);

/* Never NULL: whatever names no rule has the parity rule. */
const char *rg_item_get_rule (const RgItem *self);

/* Each is NULL for an item that has no such part. */
const RgPatternInfo *rg_item_get_pattern_info (const RgItem *self);
const RgPins *rg_item_get_pins (const RgItem *self);
const RgRun *rg_item_get_run (const RgItem *self);
const RgPoint *rg_item_get_first_click (const RgItem *self);
const RgGame *rg_item_get_game (const RgItem *self);
const RgPosition *rg_item_get_position (const RgItem *self);

/* The same kind with other cells, and without the run or game that led to the old ones. A first
 * click stays unless it is now a mine. */
RgItem *rg_item_with_cells (const RgItem *self, const RgGrid *cells);

/* A pattern's cells and pins under another rule, without its run. On a bounded grid they go to the
 * middle, as in Golly, if their file gave them no place or they would lie outside. What is larger
 * than the grid stays where it is. */
RgItem *rg_item_with_rule (const RgItem *self, const char *rule);

/* A pattern or run with other pins, and all else as it was. */
RgItem *rg_item_with_pins (const RgItem *self, const RgPins *pins);

/* The same grid as another kind: live cells and mines stand for each other. Fails with
 * RG_ERROR_UNSUPPORTED where that has no meaning. */
RgItem *rg_item_as_kind (const RgItem *self, RgKind kind, GError **error);

/* About how many bytes it does not share with @other. */
gsize rg_item_get_unshared_size (const RgItem *self, const RgItem *other);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RgItem, rg_item_unref)

G_END_DECLS
