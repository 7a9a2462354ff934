#include "config.h"

#include "mines/game/rg-game.h"

#include "base/rg-error.h"
#include "grid/rg-bits.h"
#include "mines/board/rg-neighbour-count.h"
#include "mines/game/rg-game-private.h"
#include "mines/game/rg-generate.h"

#include <glib/gi18n.h>

const RgGameRules rg_game_levels[] = { { 9, 9, 10 }, { 16, 16, 40 }, { 30, 16, 99 } };

static RgFirstClick
get_first_click_rule (const RgGameRules *rules)
{
  return rules->no_guess ? RG_FIRST_CLICK_OPENING : rules->first_click;
}

int
rg_game_rules_get_max_mines (const RgGameRules *rules)
{
  int middle = rules->height / 2 * rules->width + rules->width / 2;

  return rg_deal_get_capacity (rules->width, rules->height, get_first_click_rule (rules), middle);
}

RgPoint
rg_game_rules_choose_first_click (const RgGameRules *rules)
{
  if (get_first_click_rule (rules) == RG_FIRST_CLICK_SAFE)
    return (RgPoint){ 0, 0 };

  return (RgPoint){ MIN (rules->width / 4, 3), MIN (rules->height / 4, 3) };
}

gboolean
rg_game_rules_check (const RgGameRules *rules, GError **error)
{
  int most;

  if (!rg_position_check_size (rules->width, rules->height, error))
    return FALSE;

  most = rg_game_rules_get_max_mines (rules);
  if (rules->n_mines >= 0 && rules->n_mines <= most)
    return TRUE;

  g_set_error (error, RG_ERROR, RG_ERROR_INVALID,
               ngettext ("A %d × %d game has room for %d mine besides the first click",
                         "A %d × %d game has room for %d mines besides the first click", most),
               rules->width, rules->height, most);
  return FALSE;
}

const char *
rg_replay_mode_get_name (RgReplayMode mode)
{
  static const char *const names[] = {
    [RG_REPLAY_STANDARD] = "standard",
    [RG_REPLAY_KNOWN_FIELD] = "known-field",
    [RG_REPLAY_CHEAT] = "cheat",
    [RG_REPLAY_NO_GUESS] = "no-guess",
    [RG_REPLAY_MOVING_MINES] = "moving-mines",
    [RG_REPLAY_OTHER] = "other",
  };

  return names[mode];
}

static void
field_clear (gpointer data)
{
  Field *field = data;

  rg_grid_unref (field->mines);
  rg_openings_free (field->openings);
}

static void
game_clear (gpointer data)
{
  RgGame *self = data;

  while (self->latest != NULL && g_atomic_ref_count_dec (&self->latest->ref_count))
    {
      g_autofree Link *link = self->latest;

      self->latest = link->earlier;
    }

  if (self->field != NULL)
    g_atomic_rc_box_release_full (self->field, field_clear);
  rg_grid_unref (self->open);
  rg_grid_unref (self->flags);
  rg_grid_unref (self->question_marks);
  g_clear_pointer (&self->track, g_array_unref);
}

RgGame *
rg_game_ref (const RgGame *self)
{
  return g_atomic_rc_box_acquire ((RgGame *) self);
}

void
rg_game_unref (RgGame *self)
{
  g_atomic_rc_box_release_full (self, game_clear);
}

RgGame *
rg_game_new (const RgGameRules *rules, guint64 seed)
{
  RgGame *self = g_atomic_rc_box_new0 (RgGame);

  self->rules = *rules;
  self->seed = seed;
  self->open = rg_grid_new_empty ();
  self->flags = rg_grid_new_empty ();
  self->question_marks = rg_grid_new_empty ();

  return self;
}

RgGame *
rg_game_new_for_field (const RgGrid *mines, int width, int height, GError **error)
{
  RgGameRules rules = { width, height, (int) rg_grid_get_population (mines), RG_FIRST_CLICK_SAFE };
  g_autoptr (RgGame) bare = NULL;

  if (!rg_game_rules_check (&rules, error))
    return NULL;

  bare = rg_game_new (&rules, 0);
  return rg_game_with_mines (bare, mines, NULL, error);
}

RgGame *
rg_game_copy (const RgGame *self)
{
  RgGame *copy = g_atomic_rc_box_dup (sizeof *self, (RgGame *) self);

  copy->open = rg_grid_ref (self->open);
  copy->flags = rg_grid_ref (self->flags);
  copy->question_marks = rg_grid_ref (self->question_marks);
  if (self->track != NULL)
    g_array_ref (self->track);
  if (self->field != NULL)
    copy->field = g_atomic_rc_box_acquire (self->field);
  if (self->latest != NULL)
    g_atomic_ref_count_inc (&self->latest->ref_count);

  return copy;
}

static RgGame *
lay_mines (const RgGame *self, const RgGrid *mines, const RgPoint *start)
{
  RgGame *next = rg_game_copy (self);

  g_assert (self->field == NULL);

  next->field = g_atomic_rc_box_new0 (Field);
  next->field->mines = rg_grid_ref (mines);
  next->field->openings = rg_openings_new (mines, self->rules.width, self->rules.height);
  next->field->has_start = start != NULL;
  if (start != NULL)
    next->field->start = *start;

  return next;
}

RgGame *
rg_game_with_mines (const RgGame *self, const RgGrid *mines, const RgPoint *start, GError **error)
{
  RgRect box = rg_game_get_frame (self);

  if (rg_grid_get_population (mines) != self->rules.n_mines ||
      !rg_rect_covers (box, rg_grid_get_bounds (mines)) ||
      (start != NULL &&
       (!rg_rect_contains (box, start->x, start->y) || rg_grid_get (mines, start->x, start->y))))
    {
      g_set_error_literal (error, RG_ERROR, RG_ERROR_INVALID,
                           _ ("The mines do not fit the game’s size, total or first click"));
      return NULL;
    }

  return lay_mines (self, mines, start);
}

RgGame *
rg_game_deal_plainly (const RgGame *self, RgPoint start)
{
  const RgGameRules *rules = &self->rules;
  RgRandom random = rg_random_seeded (self->seed, 0);
  g_autoptr (RgGrid) mines = rg_generate_plain (&random, rules->width, rules->height,
                                                rules->n_mines, rules->first_click, start);

  return lay_mines (self, mines, &start);
}

RgOutcome
rg_game_deal (const RgGame *self, int x, int y, RgProgress *progress, RgGame **dealt)
{
  const RgGameRules *rules = &self->rules;
  RgRandom random = rg_random_seeded (self->seed, 0);
  g_autoptr (RgGrid) mines = NULL;
  RgPoint start = { x, y };
  RgOutcome outcome;

  g_assert (rg_rect_contains (rg_game_get_frame (self), x, y));

  if (!rules->no_guess)
    {
      *dealt = rg_game_deal_plainly (self, start);
      return RG_OUTCOME_FOUND;
    }

  outcome = rg_generate_no_guess (&random, rules->width, rules->height, rules->n_mines,
                                  rules->difficulty, start, progress, &mines);
  *dealt = mines != NULL ? lay_mines (self, mines, &start) : NULL;
  return outcome;
}

static gboolean
has_given_field (const RgGame *self)
{
  return self->field != NULL && !self->field->has_start;
}

RgGame *
rg_game_restart (const RgGame *self)
{
  RgGame *next = rg_game_new (&self->rules, has_given_field (self) ? 0 : self->seed);

  next->had_help = self->had_help;
  next->replay_mode = self->replay_mode;
  if (self->field != NULL)
    next->field = g_atomic_rc_box_acquire (self->field);

  return next;
}

RgGame *
rg_game_with_time (const RgGame *self, gint64 time)
{
  RgGame *next = rg_game_copy (self);

  next->time = time;
  return next;
}

RgGame *
rg_game_with_help (const RgGame *self)
{
  RgGame *next = rg_game_copy (self);

  next->had_help = TRUE;
  return next;
}

RgGame *
rg_game_with_setup (const RgGame *self)
{
  RgGame *next = rg_game_copy (self);

  g_assert (has_given_field (self));

  next->seed = self->n_moves;
  return next;
}

RgGame *
rg_game_with_wasted_clicks (const RgGame *self, RgClicks wasted)
{
  RgGame *next = rg_game_copy (self);

  next->wasted = wasted;
  return next;
}

RgGame *
rg_game_with_replay_mode (const RgGame *self, RgReplayMode mode)
{
  RgGame *next = rg_game_copy (self);

  g_assert (self->n_moves == 0);

  next->replay_mode = mode;
  return next;
}

RgGame *
rg_game_with_track (const RgGame *self, GArray *track)
{
  RgGame *next = rg_game_copy (self);

  g_clear_pointer (&next->track, g_array_unref);
  next->track = track != NULL ? g_array_ref (track) : NULL;
  return next;
}

const RgGameRules *
rg_game_get_rules (const RgGame *self)
{
  return &self->rules;
}

RgRect
rg_game_get_frame (const RgGame *self)
{
  return (RgRect){ 0, 0, self->rules.width, self->rules.height };
}

guint64
rg_game_get_seed (const RgGame *self)
{
  return self->seed;
}

RgGameStatus
rg_game_get_status (const RgGame *self)
{
  return self->status;
}

gboolean
rg_game_is_over (const RgGame *self)
{
  return self->status == RG_GAME_WON || self->status == RG_GAME_LOST;
}

gboolean
rg_game_is_in_progress (const RgGame *self)
{
  return self->status == RG_GAME_PLAYING && self->track == NULL;
}

gboolean
rg_game_had_help (const RgGame *self)
{
  return self->had_help;
}

gint64
rg_game_get_time (const RgGame *self)
{
  return self->time;
}

RgClicks
rg_game_get_wasted_clicks (const RgGame *self)
{
  return self->wasted;
}

RgReplayMode
rg_game_get_replay_mode (const RgGame *self)
{
  return self->replay_mode;
}

const GArray *
rg_game_get_track (const RgGame *self)
{
  return self->track;
}

int
rg_game_get_mines_left (const RgGame *self)
{
  return self->rules.n_mines - (int) rg_grid_get_population (self->flags);
}

int
rg_game_get_3bv (const RgGame *self)
{
  Field *field = self->field;

  if (field == NULL)
    return 0;

  if (g_atomic_int_get (&field->bv3) == 0)
    g_atomic_int_set (&field->bv3, rg_openings_count_3bv (field->openings));

  return g_atomic_int_get (&field->bv3);
}

const RgGrid *
rg_game_get_mines (const RgGame *self)
{
  return self->field != NULL ? self->field->mines : NULL;
}

const RgPoint *
rg_game_get_start (const RgGame *self)
{
  return self->field != NULL && self->field->has_start ? &self->field->start : NULL;
}

const RgGrid *
rg_game_get_open (const RgGame *self)
{
  return self->open;
}

const RgGrid *
rg_game_get_flags (const RgGame *self)
{
  return self->flags;
}

const RgGrid *
rg_game_get_question_marks (const RgGame *self)
{
  return self->question_marks;
}

void
rg_game_read_cells (const RgGame *self, RgRect box, guint8 *cells)
{
  if (self->field != NULL)
    rg_neighbour_count_cells (self->field->mines, box, cells);

  for (int y = box.y; y < rg_rect_bottom (box); y++, cells += box.width)
    for (int x = 0; x < box.width; x += 64)
      {
        int width = MIN (box.width - x, 64);
        guint64 open, flags;

        rg_grid_read_row (self->open, box.x + x, y, width, &open);
        rg_grid_read_row (self->flags, box.x + x, y, width, &flags);
        for (guint64 covered = ~open & rg_bits_below (width); covered != 0; covered &= covered - 1)
          {
            int bit = __builtin_ctzll (covered);

            cells[x + bit] = (flags >> bit & 1) != 0 ? RG_CELL_FLAG : RG_CELL_HIDDEN;
          }
      }
}

RgPosition *
rg_game_to_position (const RgGame *self)
{
  RgPosition *position =
      rg_position_new (self->rules.width, self->rules.height, self->rules.n_mines);

  rg_game_read_cells (self, rg_game_get_frame (self), rg_position_edit_cells (position));
  return position;
}

guint
rg_game_get_n_moves (const RgGame *self)
{
  return self->n_moves;
}

const RgMove *
rg_game_get_last_move (const RgGame *self)
{
  return self->latest != NULL ? &self->latest->move : NULL;
}

guint
rg_game_count_setup_moves (const RgGame *self)
{
  g_autoptr (GArray) moves = rg_game_list_moves (self);
  guint n_untimed = 0;
  guint n_reveals = 0;

  if (!has_given_field (self) || self->replay_mode != RG_REPLAY_NONE)
    return 0;

  for (; n_untimed < moves->len && g_array_index (moves, RgMove, n_untimed).time == 0; n_untimed++)
    n_reveals += g_array_index (moves, RgMove, n_untimed).kind == RG_MOVE_REVEAL;
  if (self->seed > 0 && self->seed <= n_untimed)
    return (guint) self->seed;

  /* A stored game may lack the number. A player opens at most one cell before the clock starts. */
  return n_reveals > 1 && n_untimed < moves->len ? n_untimed : 0;
}

GArray *
rg_game_list_moves (const RgGame *self)
{
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (RgMove));
  guint index = self->n_moves;

  g_array_set_size (moves, self->n_moves);
  for (const Link *link = self->latest; link != NULL; link = link->earlier)
    g_array_index (moves, RgMove, --index) = link->move;

  return moves;
}

gsize
rg_game_get_unshared_size (const RgGame *self, const RgGame *other)
{
  gsize size = sizeof (RgGame) + sizeof (Link) +
               rg_grid_get_unshared_size (self->open, other != NULL ? other->open : NULL) +
               rg_grid_get_unshared_size (self->flags, other != NULL ? other->flags : NULL);

  /* The openings take about as much as the mines. */
  if (self->field != NULL && (other == NULL || other->field != self->field))
    size += 2 * rg_grid_get_unshared_size (self->field->mines, NULL);
  if (self->track != NULL && (other == NULL || other->track != self->track))
    size += self->track->len * sizeof (RgTrackPoint);

  return size;
}
