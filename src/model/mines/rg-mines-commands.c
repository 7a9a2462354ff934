/* What the user can ask of the Minesweeper session. */

#include "config.h"

#include "model/document/rg-clipboard.h"
#include "model/document/rg-opening.h"
#include "model/document/rg-signals.h"
#include "model/mines/rg-mines-session-private.h"

#include <glib/gi18n.h>

/* An operation that waits for a reply before it changes the mode. */
typedef struct
{
  RgMinesSession *session;
  RgMode mode;
  char *body;
} ModeQuestion;

void
rg_mines_session_deal (RgMinesSession *self)
{
  g_autoptr (RgGame) game = rg_game_new (&self->rules, rg_random_fresh_seed ());
  g_autoptr (RgItem) item = rg_item_new_game (game, NULL);

  rg_open_item (self, item, RG_OPEN_DEALT);
}

void
rg_mines_session_set_rules (RgMinesSession *self, const RgGameRules *rules, gboolean apply)
{
  const RgGame *game = rg_mines_session_get_game (self);

  self->rules = *rules;
  if (apply && game != NULL && (rg_game_get_mines (game) == NULL || rg_game_is_over (game)) &&
      !rg_document_has_unsaved_work (rg_session_get_document (self)))
    rg_mines_session_deal (self);
}

static int
get_total (const RgItem *item)
{
  if (rg_item_get_game (item) != NULL)
    return rg_game_get_rules (rg_item_get_game (item))->n_mines;

  return rg_item_get_position (item) != NULL ? rg_position_get_total (rg_item_get_position (item))
                                             : RG_TOTAL_UNKNOWN;
}

void
rg_mines_session_start_blank (RgMinesSession *self, RgItemType type)
{
  RgRect frame = rg_item_get_frame (self->source);
  g_autoptr (RgPosition) position = NULL;
  g_autoptr (RgItem) blank = NULL;

  if (type == RG_ITEM_POSITION)
    position = rg_position_new (MIN (frame.width, RG_POSITION_MAX_SIDE),
                                MIN (frame.height, RG_POSITION_MAX_SIDE), get_total (self->source));

  blank = position != NULL ? rg_item_new_position (position, NULL)
                           : rg_item_new_field (NULL, frame.width, frame.height, NULL);
  rg_open_item (self, blank, RG_OPEN_AFRESH);
}

static void
mode_question_free (gpointer data)
{
  ModeQuestion *question = data;

  g_object_unref (question->session);
  g_free (question->body);
  g_free (question);
}

static void
on_mode_replied (gpointer data, const RgResponse *response)
{
  ModeQuestion *question = data;

  if (response->reply == RG_REPLY_NEW_GAME)
    rg_mines_session_deal (question->session);
  else
    rg_mines_session_enter_mode (question->session, question->mode);
}

static void
show_mode_question (gpointer data)
{
  static const char *const headings[] = {
    [RG_MODE_EDIT] = N_ ("Show the Mines?"),
    [RG_MODE_PLAY] = N_ ("Start a New Game?"),
    [RG_MODE_ANALYZE] = N_ ("Show the Odds?"),
  };
  ModeQuestion *question = data;
  RgReply consent = question->mode == RG_MODE_PLAY ? RG_REPLY_NEW_GAME : RG_REPLY_SHOW;

  rg_queue_ask (
      rg_session_get_queue (question->session),
      &(RgQuestion){ _ (headings[question->mode]), question->body, { RG_REPLY_CANCEL, consent } },
      on_mode_replied);
}

/* Edit and Analyze ask before they spoil a game, and Play before it passes over the document. */
static void
ask_about_mode (RgMinesSession *self, RgMode mode, const char *body)
{
  ModeQuestion question = { g_object_ref (self), mode, g_strdup (body) };

  rg_queue_add (rg_session_get_queue (self), show_mode_question,
                g_memdup2 (&question, sizeof question), mode_question_free);
}

static void
on_unplayable (RgMinesSession *self, const char *reason)
{
  rg_mines_session_enter_mode (self, rg_mines_session_get_natural_mode (self));
  ask_about_mode (self, RG_MODE_PLAY, reason);
}

/* What @mode would do to a game in progress, or NULL if that is nothing. */
static const char *
describe_spoiler (RgMinesSession *self, RgMode mode)
{
  if (mode == RG_MODE_PLAY || !rg_game_controller_is_in_progress (self->controller))
    return NULL;

  if (rg_game_controller_is_ranked (self->controller))
    return mode == RG_MODE_EDIT ? _ ("Edit shows where every mine is. This game will no longer "
                                     "count for the statistics.")
                                : _ ("Analyze shows which cells are safe. This game will no longer "
                                     "count for the statistics.");

  return mode == RG_MODE_EDIT && !rg_game_controller_has_shown_mines (self->controller)
             ? _ ("Edit shows where every mine of this game is.")
             : NULL;
}

/* Nobody means to play the example that a window starts with, or a lone field without mines. */
static gboolean
is_stand_in (RgMinesSession *self)
{
  RgDocument *document = rg_session_get_document (self);
  gboolean blank = rg_grid_is_empty (rg_item_get_cells (self->source)) &&
                   rg_file_get_n_items (rg_document_get_file (document)) == 1;

  return rg_item_get_type (self->source) == RG_ITEM_FIELD &&
         (blank || rg_document_get_origin (document)->placeholder) &&
         !rg_document_is_modified (document);
}

static void
choose_mode (gpointer session, int argument)
{
  RgMinesSession *self = session;
  RgMode mode = argument;
  RgRect frame = rg_item_get_frame (self->source);
  const char *spoiler = describe_spoiler (self, mode);
  g_autoptr (GError) error = NULL;

  if (mode == self->mode)
    return;
  if (mode != RG_MODE_EDIT)
    rg_position_check_size (frame.width, frame.height, &error);

  if (mode == RG_MODE_PLAY && is_stand_in (self))
    rg_mines_session_deal (self);
  else if (mode == RG_MODE_PLAY && error != NULL)
    ask_about_mode (self, mode, error->message);
  else if (error != NULL)
    rg_document_report (rg_session_get_document (self), RG_REPORT_WARNING, error->message);
  else if (spoiler != NULL)
    ask_about_mode (self, mode, spoiler);
  else
    rg_mines_session_enter_mode (self, mode);
}

void
rg_mines_session_set_mode (RgMinesSession *self, RgMode mode)
{
  rg_session_command (self, choose_mode, (int) mode);
}

void
rg_mines_session_start_in (RgMinesSession *self, RgMode mode)
{
  rg_mines_session_set_mode (self, mode);
  self->untouched = TRUE;
}

void
rg_mines_session_play_again (RgMinesSession *self)
{
  const RgGame *game = rg_game_controller_get_game (self->controller);

  if (game != NULL && rg_game_controller_get_help (self->controller, NULL) == RG_HELP_OWN_FIELD)
    rg_game_controller_restart (self->controller);
  else
    rg_mines_session_deal (self);
}

static void
turn (gpointer self, int index)
{
  rg_session_stop (self, TRUE);
  rg_document_turn (rg_session_get_document (self), index);
}

void
rg_mines_session_turn (RgMinesSession *self, guint index)
{
  rg_session_command (self, turn, (int) index);
}

void
rg_mines_session_ask (RgMinesSession *self, RgQuery query)
{
  rg_game_controller_note_help (self->controller, RG_HELP_HINT);
  if (query == RG_QUERY_HINT && rg_analyst_can_step (self->analyst, 1))
    rg_analyst_step (self->analyst, 1);
  else
    rg_analyst_ask (self->analyst, query);
}

void
rg_mines_session_ask_why (RgMinesSession *self, const RgPoint *cell)
{
  const RgReviewedMove *move = rg_reviewer_get_noted_move (self->reviewer);

  /* A replay that is playing has passed the move in question, and would leave the proof behind. */
  rg_playback_clock_pause (rg_reviewer_get_clock (self->reviewer));
  if (move != NULL && move != rg_reviewer_get_move (self->reviewer))
    rg_reviewer_seek (self->reviewer, move - rg_reviewer_get_review (self->reviewer)->moves);
  rg_autopilot_set_running (self->autopilot, FALSE);

  if (cell != NULL)
    {
      rg_game_controller_note_help (self->controller, RG_HELP_HINT);
      rg_analyst_ask_why (self->analyst, *cell);
    }
  else if (move != NULL && rg_reviewed_move_has_better (move) &&
           rg_analyst_get_answer (self->analyst) == NULL)
    {
      rg_analyst_ask_about_mistake (self->analyst, move);
    }
  else
    {
      rg_analyst_await_cell (self->analyst);
    }
}

void
rg_mines_session_resume (RgMinesSession *self)
{
  const RgGame *game = rg_reviewer_get_game (self->reviewer);

  if (game != NULL && !rg_game_is_over (game))
    rg_game_controller_rewind (self->controller, game);
}

static void
auto_play (gpointer session, int unused)
{
  RgMinesSession *self = session;

  rg_mines_session_resume (self);
  if (self->state == RG_STATE_EDITING_POSITION)
    rg_mines_session_enter_mode (self, RG_MODE_PLAY);

  rg_autopilot_set_running (self->autopilot, self->mode != RG_MODE_EDIT);
}

void
rg_mines_session_auto_play (RgMinesSession *self)
{
  rg_session_command (self, auto_play, 0);
}

static RgItem *
make_field (RgMinesSession *self, const RgGrid *mines)
{
  RgRect frame = rg_item_get_frame (self->source);

  return rg_item_new_field (mines, frame.width, frame.height, NULL);
}

void
rg_mines_session_use_layout (RgMinesSession *self)
{
  g_autoptr (RgItem) field =
      make_field (self, rg_analyst_get_answer (self->analyst)->solution->mines);

  rg_document_change_item (rg_session_get_document (self), field, (RgChange){ 0 });
  rg_mines_session_enter_mode (self, RG_MODE_EDIT);
}

static void
copy_counted (RgMinesSession *self, const RgGrid *mines, gboolean unique)
{
  g_autoptr (RgItem) field = make_field (self, mines);

  rg_clipboard_copy_result (self, field,
                            unique ? _ ("Copied the numbers")
                                   : _ ("Copied the numbers of one layout that fits"));
}

static void
on_answered (RgMinesSession *self)
{
  const RgSolution *solution = rg_analyst_get_answer (self->analyst)->solution;

  if (self->copy_when_found && solution != NULL)
    copy_counted (self, solution->mines, rg_grid_is_empty (solution->undecided));
  self->copy_when_found = FALSE;
}

static void
copy_numbers (gpointer session, int unused)
{
  RgMinesSession *self = session;
  const RgGame *game = rg_mines_session_get_game (self);

  if (self->state == RG_STATE_EDITING_POSITION && rg_item_get_position (self->source) != NULL)
    {
      self->copy_when_found = TRUE;
      rg_mines_session_ask (self, RG_QUERY_LAYOUT);
    }
  else if (game != NULL && rg_game_get_mines (game) == NULL)
    {
      rg_document_report (rg_session_get_document (self), RG_REPORT_NEWS,
                          _ ("There are no mines until the first click"));
    }
  else
    {
      copy_counted (
          self, game != NULL ? rg_game_get_mines (game) : rg_item_get_cells (self->source), TRUE);
      rg_game_controller_note_help (self->controller, RG_HELP_COPY);
    }
}

void
rg_mines_session_copy_numbers (RgMinesSession *self)
{
  rg_session_command (self, copy_numbers, 0);
}

void
rg_mines_session_init_commands (RgMinesSession *self)
{
  rg_signals_follow (self, self->controller, "unplayable", on_unplayable);
  rg_signals_follow (self, self->analyst, "answered", on_answered);
}
