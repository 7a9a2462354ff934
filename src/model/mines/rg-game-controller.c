#include "config.h"

#include "model/mines/rg-game-controller.h"

#include "mines/game/rg-sample-game.h"
#include "model/document/rg-signals.h"

#include <glib/gi18n.h>

#define SECOND 1000

/* How far the time in the document, and so in its draft, may fall behind the clock. */
#define MOST_LAG (2 * SECOND)

struct _RgGameController
{
  GObject parent_instance;

  RgDocument *document;
  RgJob *job;
  RgGame *game;
  gboolean paused;

  /* What is known of this game beyond what its file holds. */
  RgHelp help;
  gint64 help_time;
  gboolean mines_shown;

  guint clock; /* 0 while it stands */
  gint64 zero; /* the moment at which the running clock read 0, in milliseconds */
};

typedef struct
{
  RgItem *item;
  RgPoint click;
  RgOutcome outcome;
  RgGame *game;
} Laying;

G_DEFINE_FINAL_TYPE (RgGameController, rg_game_controller, G_TYPE_OBJECT)

static gint64
get_now (void)
{
  return g_get_monotonic_time () / 1000;
}

gint64
rg_game_controller_get_time (RgGameController *self)
{
  if (self->clock != 0)
    return get_now () - self->zero;

  return self->game != NULL ? rg_game_get_time (self->game) : 0;
}

/* Takes @game, which may be NULL. */
static void
set_game (RgGameController *self, RgGame *game)
{
  g_clear_pointer (&self->game, rg_game_unref);
  self->game = game;
}

/* The game in the place of the document's item. */
static RgItem *
make_item (RgGameController *self, const RgGame *game)
{
  return rg_item_new_game (game, rg_item_get_first_click (rg_document_get_item (self->document)));
}

static const RgGame *
get_stored (RgGameController *self)
{
  return rg_item_get_game (rg_document_get_item (self->document));
}

gboolean
rg_game_controller_is_in_progress (RgGameController *self)
{
  return get_stored (self) != NULL && rg_game_is_in_progress (get_stored (self));
}

/* A game in a file or on the clipboard can be read there, and opened again after a loss. */
static gboolean
is_from_file (RgGameController *self)
{
  return rg_document_get_origin (self->document)->location != NULL ||
         rg_document_is_modified (self->document);
}

/* Takes @game, which differs from ours in its time, help or wasted clicks alone. */
static void
amend (RgGameController *self, RgGame *game)
{
  g_autoptr (RgItem) item = make_item (self, game);

  set_game (self, game);
  if (get_stored (self) != NULL)
    rg_document_amend (self->document, item);
}

static void schedule_tick (RgGameController *self);

static void
on_tick (gpointer user_data)
{
  RgGameController *self = user_data;
  gint64 time = rg_game_controller_get_time (self);

  schedule_tick (self);
  if (time - rg_game_get_time (self->game) >= MOST_LAG)
    amend (self, rg_game_with_time (self->game, time));
  g_signal_emit_by_name (self, "tick");
}

static void
schedule_tick (RgGameController *self)
{
  self->clock = g_timeout_add_once (SECOND - (get_now () - self->zero) % SECOND, on_tick, self);
}

/* Sets the clock by the game, and runs it if the game is being played. */
static void
set_clock (RgGameController *self)
{
  gboolean in_progress = rg_game_controller_is_in_progress (self);

  g_clear_handle_id (&self->clock, g_source_remove);
  self->paused &= in_progress;
  if (in_progress && !self->paused)
    {
      self->zero = get_now () - rg_game_get_time (self->game);
      schedule_tick (self);
    }
}

static void
begin_another_game (RgGameController *self, RgHelp help)
{
  self->help = help;
  self->help_time = 0;
  self->mines_shown = FALSE;
}

/* Call it before the game is marked as helped. */
static void
record_help (RgGameController *self, RgHelp help)
{
  if (!rg_game_controller_is_ranked (self))
    return;

  self->help = help;
  self->help_time = rg_game_controller_get_time (self);
}

/* A game that comes by undo, redo or a turn has had help, and the clock does not go back for it. */
static void
adopt (RgGameController *self, const RgGame *game, gboolean fresh)
{
  gboolean same =
      !fresh && self->game != NULL && rg_game_get_mines (game) == rg_game_get_mines (self->game);
  gint64 time = rg_game_get_time (game);
  g_autoptr (RgGame) helped = rg_game_with_help (game);

  if (same && rg_game_is_in_progress (game))
    time = MAX (time, rg_game_controller_get_time (self));

  if (same)
    record_help (self, RG_HELP_UNDO);
  else
    begin_another_game (self, fresh ? RG_HELP_NONE : RG_HELP_UNDO);

  self->paused = !same;
  if (fresh)
    set_game (self, rg_game_ref (game));
  else
    amend (self, rg_game_with_time (helped, time));
}

void
rg_game_controller_follow (RgGameController *self, RgReason reason)
{
  const RgGame *game = get_stored (self);

  rg_job_drop (self->job);
  if (game == NULL)
    begin_another_game (self, RG_HELP_NONE);

  if (game == NULL || reason == RG_REASON_EDITED)
    set_game (self, game != NULL ? rg_game_ref (game) : NULL);
  else
    adopt (self, game, reason == RG_REASON_OPENED);

  set_clock (self);
}

/* Moves are unsaved work only if the file is one that holds them. */
static void
commit (RgGameController *self, const RgGame *game)
{
  gboolean derived = !rg_origin_holds_games (rg_document_get_origin (self->document));
  g_autoptr (RgItem) item = make_item (self, game);

  self->paused = FALSE;
  rg_document_change_item (self->document, item, (RgChange){ .derived = derived });
}

static void
make_move (RgGameController *self, const RgGame *game, RgMoveKind kind, RgPoint cell)
{
  /* Time 0 is for the first click, and for the moves that set up a position. */
  gint64 time = rg_game_get_status (game) == RG_GAME_PLAYING
                    ? MAX (rg_game_controller_get_time (self), 1)
                    : 0;
  g_autoptr (RgGame) next = rg_game_play (game, (RgMove){ kind, cell.x, cell.y, time });

  if (next == NULL)
    return;

  if (rg_game_is_over (next))
    g_signal_emit_by_name (self, "finished", next);
  commit (self, next);
}

static void
laying_free (gpointer data)
{
  Laying *laying = data;

  rg_item_unref (laying->item);
  g_clear_pointer (&laying->game, rg_game_unref);
  g_free (laying);
}

static void
start_laying (RgGameController *self, const char *title, const RgWork *work, RgPoint click)
{
  Laying *laying = g_new (Laying, 1);

  *laying = (Laying){ rg_item_ref (rg_document_get_item (self->document)), click };
  rg_job_start (self->job, title, work, laying);
}

static gboolean
deal_for_click (gpointer data, RgProgress *progress, GError **error)
{
  Laying *laying = data;

  laying->outcome = rg_game_deal (rg_item_get_game (laying->item), laying->click.x, laying->click.y,
                                  progress, &laying->game);
  return rg_progress_check (progress, error);
}

static void
on_dealt (gpointer owner, gpointer data, const GError *error)
{
  const Laying *laying = data;

  if (error == NULL && laying->game != NULL)
    make_move (owner, laying->game, RG_MOVE_REVEAL, laying->click);
  else if (error == NULL)
    rg_document_report (RG_GAME_CONTROLLER (owner)->document, RG_REPORT_WARNING,
                        rg_game_get_rules (rg_item_get_game (laying->item))->difficulty >
                                RG_DIFFICULTY_EASY
                            ? _ ("No field of this difficulty was found. Try an easier one, or "
                                 "another number of mines.")
                            : _ ("No field was found that needs no guess. Try another first click, "
                                 "or fewer mines."));
}

void
rg_game_controller_play (RgGameController *self, RgMoveKind kind, RgPoint cell)
{
  static const RgWork work = { deal_for_click, on_dealt, laying_free };
  const RgGame *game = self->game;

  if (game == NULL || self->paused || rg_job_is_running (self->job) ||
      !rg_rect_contains (rg_game_get_frame (game), cell.x, cell.y))
    return;

  if (kind == RG_MOVE_REVEAL && rg_game_get_mines (game) == NULL &&
      rg_game_get_rules (game)->no_guess && !rg_grid_get (rg_game_get_flags (game), cell.x, cell.y))
    start_laying (self, _ ("Finding a field that needs no guess…"), &work, cell);
  else
    make_move (self, game, kind, cell);
}

void
rg_game_controller_click (RgGameController *self,
                          RgClick click,
                          RgPoint cell,
                          gboolean question_marks)
{
  g_autoptr (RgGame) before = NULL;
  RgMoveKind kind;

  if (click == RG_CLICK_NONE || self->game == NULL || self->paused || rg_game_is_over (self->game))
    return;

  before = rg_game_ref (self->game);
  if (rg_click_get_move (click, before, cell, question_marks, &kind))
    rg_game_controller_play (self, kind, cell);
  if (self->game == before && rg_game_get_track (before) == NULL && !rg_job_is_running (self->job))
    amend (self, rg_click_waste (click, before));
}

/* The player has seen this field or position, so it never counts for the statistics. */
static void
offer (RgGameController *self, const RgGame *game, const char *reason)
{
  if (game == NULL)
    {
      g_signal_emit_by_name (self, "unplayable", reason);
      return;
    }

  begin_another_game (self, RG_HELP_OWN_FIELD);
  self->mines_shown = rg_item_get_type (rg_document_get_item (self->document)) == RG_ITEM_FIELD;
  set_game (self, rg_game_with_help (game));
  set_clock (self);
  g_signal_emit_by_name (self, "changed");
}

static gboolean
resume_position (gpointer data, RgProgress *progress, GError **error)
{
  Laying *laying = data;

  laying->outcome =
      rg_sample_game (rg_item_get_position (laying->item), rg_item_get_cells (laying->item),
                      rg_random_fresh_seed (), progress, &laying->game);
  return TRUE;
}

static void
on_resumed (gpointer owner, gpointer data, const GError *error)
{
  const Laying *laying = data;

  offer (owner, laying->game,
         laying->outcome == RG_OUTCOME_IMPOSSIBLE
             ? _ ("This position cannot be played, as no game leads to it.")
             : _ ("Gave up looking for mines that fit this position."));
}

void
rg_game_controller_prepare (RgGameController *self)
{
  static const RgWork work = { resume_position, on_resumed, laying_free };
  const RgItem *item = rg_document_get_item (self->document);
  RgRect frame = rg_item_get_frame (item);
  RgGameRules rules = { frame.width, frame.height,
                        (int) rg_grid_get_population (rg_item_get_cells (item)) };
  g_autoptr (RgGame) game = NULL;
  g_autoptr (GError) error = NULL;

  if (self->game != NULL || rg_job_is_running (self->job))
    return;

  if (rg_item_get_kind (item) == RG_KIND_POSITION)
    {
      start_laying (self, _ ("Laying mines that fit…"), &work, (RgPoint){ 0 });
      return;
    }

  if (rg_game_rules_check (&rules, &error))
    {
      g_autoptr (RgGame) bare = rg_game_new (&rules, 0);

      game = rg_game_with_mines (bare, rg_item_get_cells (item), rg_item_get_first_click (item),
                                 &error);
    }

  offer (self, game, error != NULL ? error->message : NULL);
}

void
rg_game_controller_rewind (RgGameController *self, const RgGame *earlier)
{
  g_autoptr (RgGame) untracked = rg_game_with_track (earlier, NULL);
  g_autoptr (RgGame) helped = rg_game_with_help (untracked);

  record_help (self, RG_HELP_REPLAY);
  commit (self, helped);
}

void
rg_game_controller_restart (RgGameController *self)
{
  g_autoptr (RgGame) start = rg_game_restart (self->game);

  rg_game_controller_rewind (self, start);
}

void
rg_game_controller_note_help (RgGameController *self, RgHelp help)
{
  gboolean counted = rg_game_controller_is_ranked (self);

  self->mines_shown |= help == RG_HELP_MINES_SEEN;
  if (self->game == NULL || rg_game_had_help (self->game) || rg_game_is_over (self->game))
    return;

  record_help (self, help);
  amend (self, rg_game_with_help (self->game));
  g_signal_emit_by_name (self, "changed");
  if (counted)
    g_signal_emit_by_name (self, "helped");
}

RgHelp
rg_game_controller_get_help (RgGameController *self, gint64 *time)
{
  if (time != NULL)
    *time = self->help_time;

  if (self->game == NULL || rg_game_controller_is_ranked (self))
    return RG_HELP_NONE;
  if (self->help != RG_HELP_NONE)
    return self->help;

  return is_from_file (self) ? RG_HELP_FILE : RG_HELP_EARLIER;
}

gboolean
rg_game_controller_has_shown_mines (RgGameController *self)
{
  return self->mines_shown;
}

gboolean
rg_game_controller_is_ranked (RgGameController *self)
{
  return self->game != NULL && !rg_game_had_help (self->game) && !is_from_file (self);
}

gboolean
rg_game_controller_is_paused (RgGameController *self)
{
  return self->paused;
}

void
rg_game_controller_set_paused (RgGameController *self, gboolean paused)
{
  if (paused == self->paused || !rg_game_controller_is_in_progress (self))
    return;

  amend (self, rg_game_with_time (self->game, rg_game_controller_get_time (self)));
  self->paused = paused;
  set_clock (self);
  g_signal_emit_by_name (self, "changed");
}

RgDocument *
rg_game_controller_get_document (RgGameController *self)
{
  return self->document;
}

RgJob *
rg_game_controller_get_job (RgGameController *self)
{
  return self->job;
}

const RgGame *
rg_game_controller_get_game (RgGameController *self)
{
  return self->game;
}

static void
rg_game_controller_finalize (GObject *object)
{
  RgGameController *self = RG_GAME_CONTROLLER (object);

  rg_job_drop (self->job);
  g_clear_handle_id (&self->clock, g_source_remove);
  g_clear_object (&self->job);
  g_clear_object (&self->document);
  set_game (self, NULL);

  G_OBJECT_CLASS (rg_game_controller_parent_class)->finalize (object);
}

static void
rg_game_controller_class_init (RgGameControllerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rg_game_controller_finalize;

  rg_signals_add (klass, "changed", G_TYPE_NONE);
  rg_signals_add (klass, "tick", G_TYPE_NONE);
  rg_signals_add (klass, "finished", G_TYPE_POINTER);
  rg_signals_add (klass, "helped", G_TYPE_NONE);
  rg_signals_add (klass, "unplayable", G_TYPE_STRING);
}

static void
rg_game_controller_init (RgGameController *self)
{
  self->job = rg_job_new (self);
}

RgGameController *
rg_game_controller_new (RgDocument *document)
{
  RgGameController *self = g_object_new (RG_TYPE_GAME_CONTROLLER, NULL);

  self->document = g_object_ref (document);

  return self;
}
