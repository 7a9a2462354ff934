#include "config.h"

#include "model/document/rg-signals.h"
#include "model/mines/rg-mines-session-private.h"
#include "model/mines/rg-position-edits.h"

enum
{
  PROP_CAN_RESTART = 1,
  PROP_CAN_PAUSE,
  PROP_CAN_ASK,
  PROP_CAN_AUTO_PLAY,
  PROP_CAN_FIND_MINES,
  PROP_CAN_REVIEW,
  PROP_CAN_RESUME,
  PROP_HAS_GAME,
  PROP_HAS_LAYOUT,
  PROP_HAS_FIELDS,
  PROP_SHOWS_REPLAY,
  PROP_STATE,
};

static const char *const conditions[] = {
  [PROP_CAN_RESTART] = "can-restart",
  [PROP_CAN_PAUSE] = "can-pause",
  [PROP_CAN_ASK] = "can-ask",
  [PROP_CAN_AUTO_PLAY] = "can-auto-play",
  [PROP_CAN_FIND_MINES] = "can-find-mines",
  [PROP_CAN_REVIEW] = "can-review",
  [PROP_CAN_RESUME] = "can-resume",
  [PROP_HAS_GAME] = "has-game",
  [PROP_HAS_LAYOUT] = "has-layout",
  [PROP_HAS_FIELDS] = "has-fields",
  [PROP_SHOWS_REPLAY] = "shows-replay",
  NULL,
};

G_DEFINE_ENUM_TYPE (RgMinesState,
                    rg_mines_state,
                    G_DEFINE_ENUM_VALUE (RG_STATE_EDITING_FIELD, "editing-field"),
                    G_DEFINE_ENUM_VALUE (RG_STATE_EDITING_POSITION, "editing-position"),
                    G_DEFINE_ENUM_VALUE (RG_STATE_READY, "ready"),
                    G_DEFINE_ENUM_VALUE (RG_STATE_PLAYING, "playing"),
                    G_DEFINE_ENUM_VALUE (RG_STATE_PAUSED, "paused"),
                    G_DEFINE_ENUM_VALUE (RG_STATE_OVER, "over"),
                    G_DEFINE_ENUM_VALUE (RG_STATE_REVIEWING, "reviewing"))

G_DEFINE_FINAL_TYPE (RgMinesSession, rg_mines_session, RG_TYPE_SESSION)

const RgGame *
rg_mines_session_get_game (RgMinesSession *self)
{
  const RgGame *reviewed = rg_reviewer_get_game (self->reviewer);

  if (self->mode == RG_MODE_EDIT ||
      (self->mode == RG_MODE_ANALYZE && rg_item_get_game (self->source) == NULL))
    return NULL;

  return reviewed != NULL ? reviewed : rg_game_controller_get_game (self->controller);
}

const RgItem *
rg_mines_session_get_item (RgMinesSession *self)
{
  gboolean is_field = rg_item_get_kind (self->source) == RG_KIND_FIELD;

  if (rg_mines_session_get_game (self) != NULL)
    return NULL;
  if (is_field == (self->mode == RG_MODE_EDIT))
    return self->source;

  if (self->converted == NULL)
    self->converted =
        is_field ? rg_item_cover_mines (self->source) : rg_item_known_mines (self->source);
  return self->converted;
}

gboolean
rg_mines_session_awaits_safe_click (RgMinesSession *self)
{
  const RgGame *game = rg_mines_session_get_game (self);

  return game != NULL && rg_game_get_status (game) == RG_GAME_READY &&
         (rg_game_get_mines (game) == NULL || rg_game_get_start (game) != NULL);
}

static RgMinesState
find_state (RgMinesSession *self, const RgGame *game)
{
  if (self->mode == RG_MODE_EDIT)
    return RG_STATE_EDITING_FIELD;
  if (game == NULL)
    return self->mode == RG_MODE_ANALYZE ? RG_STATE_EDITING_POSITION : RG_STATE_READY;
  if (rg_reviewer_get_review (self->reviewer) != NULL)
    return RG_STATE_REVIEWING;
  if (rg_game_is_over (game))
    return RG_STATE_OVER;
  if (rg_game_controller_is_paused (self->controller))
    return RG_STATE_PAUSED;

  return rg_game_get_status (game) == RG_GAME_READY ? RG_STATE_READY : RG_STATE_PLAYING;
}

static gboolean
is_replay (const RgGame *game)
{
  return game != NULL && rg_game_get_track (game) != NULL && rg_game_get_n_moves (game) > 0;
}

static void
publish (RgMinesSession *self)
{
  const RgGame *game = rg_mines_session_get_game (self);
  const RgAnswer *answer = rg_analyst_get_answer (self->analyst);
  const RgFile *file = rg_document_get_file (rg_session_get_document (self));
  RgMinesState state = find_state (self, game);
  const RgAnswer *odds = rg_analyst_get_odds (self->analyst);
  gboolean possible = odds == NULL || odds->outcome != RG_OUTCOME_IMPOSSIBLE;
  gboolean undecided =
      game != NULL ? !rg_game_is_over (game) : state == RG_STATE_EDITING_POSITION && possible;
  const gboolean values[] = {
    [PROP_CAN_RESTART] =
        game != NULL && rg_game_get_n_moves (rg_game_controller_get_game (self->controller)) > 0,
    [PROP_CAN_PAUSE] = state == RG_STATE_PLAYING || state == RG_STATE_PAUSED,
    [PROP_CAN_ASK] =
        undecided && state != RG_STATE_PAUSED && !rg_mines_session_awaits_safe_click (self),
    [PROP_CAN_AUTO_PLAY] = undecided,
    [PROP_CAN_FIND_MINES] = undecided && game == NULL,
    [PROP_CAN_REVIEW] = state == RG_STATE_OVER || state == RG_STATE_REVIEWING || is_replay (game),
    [PROP_CAN_RESUME] = state == RG_STATE_REVIEWING && undecided,
    [PROP_HAS_GAME] = game != NULL,
    [PROP_HAS_LAYOUT] = answer != NULL && answer->solution != NULL,
    [PROP_HAS_FIELDS] = rg_file_get_n_items (file) > 1,
    [PROP_SHOWS_REPLAY] = rg_reviewer_get_replay (self->reviewer) != NULL,
  };

  g_object_freeze_notify (G_OBJECT (self));
  if (state != self->state)
    g_object_notify (G_OBJECT (self), "state");
  self->state = state;
  rg_conditions_update (self, &self->conditions, conditions, values);
  g_object_thaw_notify (G_OBJECT (self));

  if (self->mode != self->published_mode)
    {
      self->published_mode = self->mode;
      g_signal_emit_by_name (self, "mode-changed");
    }
  g_signal_emit_by_name (self, "board-changed");
}

/* Every change ends here, whichever part it began in. */
static void
update (RgMinesSession *self)
{
  const RgGame *played = rg_item_get_game (self->source);
  const RgGame *game;
  const RgItem *item;

  if (self->n_holds > 0)
    return;

  self->n_holds++;
  if (self->mode == RG_MODE_PLAY)
    rg_game_controller_prepare (self->controller);

  game = rg_mines_session_awaits_safe_click (self) ? NULL : rg_mines_session_get_game (self);
  item = rg_mines_session_get_item (self);
  rg_editor_set_item (rg_session_get_editor (self), self->mode == RG_MODE_EDIT ? item : NULL);
  rg_analyst_set_subject (
      self->analyst, game, item != NULL ? rg_item_get_position (item) : NULL,
      self->mode == RG_MODE_ANALYZE ||
          (self->check_flags && game != NULL && rg_game_get_status (game) == RG_GAME_PLAYING));

  /* The other modes show the mines or their odds. */
  if (self->mode != RG_MODE_PLAY && played != NULL && rg_game_get_mines (played) != NULL)
    rg_game_controller_note_help (self->controller,
                                  self->mode == RG_MODE_EDIT ? RG_HELP_MINES_SEEN : RG_HELP_ODDS);
  self->n_holds--;

  publish (self);
}

static void
on_analyst_changed (RgMinesSession *self)
{
  const RgAnswer *odds = rg_analyst_get_odds (self->analyst);

  if (odds != NULL && odds->odds != NULL && !rg_grid_is_empty (odds->wrong_flags))
    rg_game_controller_note_help (self->controller, RG_HELP_WRONG_FLAG);
  update (self);
}

RgMode
rg_mines_session_get_natural_mode (RgMinesSession *self)
{
  const RgItem *item = self->source;

  if (rg_item_get_type (item) == RG_ITEM_POSITION)
    return RG_MODE_ANALYZE;

  return rg_item_get_type (item) == RG_ITEM_GAME ? RG_MODE_PLAY : RG_MODE_EDIT;
}

/* A game goes on in Analyze, and undoing the first move or edit on a field keeps the mode. */
static gboolean
suits_mode (RgMinesSession *self, const RgItem *item)
{
  if (rg_item_get_game (item) != NULL)
    return self->mode == RG_MODE_ANALYZE;

  return rg_item_get_type (item) == RG_ITEM_FIELD &&
         rg_rect_equal (rg_item_get_frame (item), rg_item_get_frame (self->source)) &&
         rg_grid_equal (rg_item_get_cells (item), rg_item_get_cells (self->source));
}

/* A game that was left in Analyze comes back there. It has had help, so the odds spoil nothing. */
static gboolean
resumes_analysis (RgMinesSession *self, const RgGame *game)
{
  return self->untouched && self->mode == RG_MODE_ANALYZE && game != NULL &&
         rg_game_had_help (game);
}

static void
rg_mines_session_follow (RgSession *session, RgReason reason)
{
  RgMinesSession *self = RG_MINES_SESSION (session);
  g_autoptr (RgItem) item = rg_item_ref (rg_document_get_item (rg_session_get_document (self)));
  const RgGame *game = rg_item_get_game (item);
  gboolean keeps_mode = reason == RG_REASON_OPENED   ? resumes_analysis (self, game)
                        : reason == RG_REASON_TURNED ? is_replay (game) && suits_mode (self, item)
                                                     : suits_mode (self, item);

  self->n_holds++;
  self->untouched = FALSE;
  self->copy_when_found = FALSE;
  g_clear_pointer (&self->converted, rg_item_unref);
  g_clear_pointer (&self->source, rg_item_unref);
  self->source = rg_item_ref (item);
  if (!keeps_mode)
    self->mode = rg_mines_session_get_natural_mode (self);

  rg_game_controller_follow (self->controller, reason);
  rg_autopilot_follow (self->autopilot);
  rg_reviewer_close (self->reviewer);
  if (is_replay (game) || (reason == RG_REASON_OPENED && game != NULL && rg_game_is_over (game)))
    rg_reviewer_open (self->reviewer, game);
  self->n_holds--;

  update (self);
}

void
rg_mines_session_enter_mode (RgMinesSession *self, RgMode mode)
{
  if (mode == self->mode)
    return;

  self->n_holds++;
  self->mode = mode;
  if (mode == RG_MODE_EDIT)
    rg_reviewer_close (self->reviewer);
  if (mode == RG_MODE_EDIT || rg_item_get_game (self->source) == NULL)
    {
      rg_autopilot_set_running (self->autopilot, FALSE);
      rg_job_drop (rg_game_controller_get_job (self->controller));
    }
  rg_game_controller_set_paused (self->controller, mode == RG_MODE_EDIT);
  self->n_holds--;

  update (self);
}

void
rg_mines_session_set_check_flags (RgMinesSession *self, gboolean check_flags)
{
  self->check_flags = check_flags;
  update (self);
}

static RgItem *
rg_mines_session_dup_shown (RgSession *session)
{
  RgMinesSession *self = RG_MINES_SESSION (session);
  g_autoptr (RgPosition) position = NULL;

  if (rg_mines_session_get_game (self) == NULL)
    return rg_item_ref (rg_mines_session_get_item (self));

  position = rg_game_to_position (rg_mines_session_get_game (self));
  return rg_item_new_position (position, NULL);
}

static gboolean
rg_mines_session_stop (RgSession *session, gboolean leaving)
{
  RgMinesSession *self = RG_MINES_SESSION (session);
  gboolean moving = rg_playback_clock_pause (rg_reviewer_get_clock (self->reviewer)) ||
                    rg_autopilot_is_running (self->autopilot);

  rg_autopilot_set_running (self->autopilot, FALSE);
  if (leaving)
    rg_game_controller_set_paused (self->controller, TRUE);

  return moving || (!leaving && rg_analyst_dismiss (self->analyst));
}

static void
rg_mines_session_begin_editing (RgSession *session)
{
  rg_mines_session_enter_mode (RG_MINES_SESSION (session), RG_MODE_EDIT);
}

RgMode
rg_mines_session_get_mode (RgMinesSession *self)
{
  return self->mode;
}

RgMinesState
rg_mines_session_get_state (RgMinesSession *self)
{
  return self->state;
}

RgGameController *
rg_mines_session_get_controller (RgMinesSession *self)
{
  return self->controller;
}

RgAnalyst *
rg_mines_session_get_analyst (RgMinesSession *self)
{
  return self->analyst;
}

RgAutopilot *
rg_mines_session_get_autopilot (RgMinesSession *self)
{
  return self->autopilot;
}

RgReviewer *
rg_mines_session_get_reviewer (RgMinesSession *self)
{
  return self->reviewer;
}

static void
rg_mines_session_constructed (GObject *object)
{
  g_autoptr (RgItem) field = rg_item_new_field (NULL, 1, 1, NULL);
  g_autoptr (RgFile) file = rg_file_new (field, NULL);

  G_OBJECT_CLASS (rg_mines_session_parent_class)->constructed (object);
  rg_document_open (rg_session_get_document (object), file, NULL, FALSE);
}

static void
rg_mines_session_finalize (GObject *object)
{
  RgMinesSession *self = RG_MINES_SESSION (object);

  g_clear_object (&self->reviewer);
  g_clear_object (&self->autopilot);
  g_clear_object (&self->analyst);
  g_clear_object (&self->controller);
  g_clear_pointer (&self->source, rg_item_unref);
  g_clear_pointer (&self->converted, rg_item_unref);

  G_OBJECT_CLASS (rg_mines_session_parent_class)->finalize (object);
}

static void
rg_mines_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_STATE)
    g_value_set_enum (value, (int) RG_MINES_SESSION (object)->state);
  else
    g_value_set_boolean (value, RG_MINES_SESSION (object)->conditions >> id & 1);
}

static void
rg_mines_session_class_init (RgMinesSessionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  RgSessionClass *session_class = RG_SESSION_CLASS (klass);

  object_class->constructed = rg_mines_session_constructed;
  object_class->finalize = rg_mines_session_finalize;
  object_class->get_property = rg_mines_session_get_property;
  session_class->kind = RG_KIND_FIELD;
  session_class->follow = rg_mines_session_follow;
  session_class->dup_shown = rg_mines_session_dup_shown;
  session_class->stop = rg_mines_session_stop;
  session_class->begin_editing = rg_mines_session_begin_editing;

  rg_conditions_install (klass, conditions);
  g_object_class_install_property (
      object_class, PROP_STATE,
      g_param_spec_enum ("state", NULL, NULL, RG_TYPE_MINES_STATE, 0, RG_PARAM_READABLE));
  rg_signals_add (klass, "mode-changed", G_TYPE_NONE);
  rg_signals_add (klass, "board-changed", G_TYPE_NONE);
  rg_signals_add (klass, "preview", G_TYPE_OBJECT);
}

static void
on_answer_saved (RgMinesSession *self)
{
  rg_game_controller_note_help (self->controller, RG_HELP_COPY);
}

static void
rg_mines_session_init (RgMinesSession *self)
{
  RgDocument *document = rg_session_get_document (self);

  self->rules = rg_game_levels[0];
  self->controller = rg_game_controller_new (document);
  self->analyst = rg_analyst_new ();
  self->autopilot = rg_autopilot_new (self->controller);
  self->reviewer = rg_reviewer_new ();

  rg_signals_follow (self, self->controller, "changed", update);
  rg_signals_follow (self, self->analyst, "changed", on_analyst_changed);
  rg_signals_follow (self, self->autopilot, "changed", update);
  rg_signals_follow (self, self->reviewer, "changed", update);
  g_signal_connect (self, "answer-saved", G_CALLBACK (on_answer_saved), NULL);
  rg_mines_session_init_commands (self);
}
