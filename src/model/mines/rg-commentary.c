#include "config.h"

#include "model/mines/rg-commentary.h"

#include "model/mines/rg-mines-text.h"
#include "model/mines/rg-replay-commentary.h"

#include <glib/gi18n.h>

/* A screen reader is told the places of no more cells of a kind than this. */
#define MAX_PLACES 4

void
rg_comment_clear (RgComment *self)
{
  g_clear_pointer (&self->heading, g_free);
  g_clear_pointer (&self->text, g_free);
  g_clear_pointer (&self->places, g_free);
}

/* Adds a line to *@text, which may be NULL. Takes @line, and does nothing if that is NULL. */
static void
add_line (char **text, char *line)
{
  g_autofree char *old = *text;

  *text = old != NULL ? g_strjoin ("\n", old, line, NULL) : g_strdup (line);
  g_free (line);
}

char *
rg_comment_to_speech (const RgComment *self)
{
  char *speech = g_strdup (self->heading);

  add_line (&speech, g_strdup (self->places));
  add_line (&speech, g_strdup (self->text));
  return speech;
}

static RgComment
say (RgTone tone, const char *heading, const char *text)
{
  return (RgComment){ tone, g_strdup (heading), g_strdup (text) };
}

static void
add_place (RgComment *comment, const char *name, RgPoint cell)
{
  add_line (&comment->places,
            /* Translators: read out by a screen reader, as in “Safe cell: row 3, column 7.” */
            g_strdup_printf (_ ("%s: row %d, column %d."), name, cell.y, cell.x));
}

static void
add_places (RgComment *comment, const char *name, const GArray *cells)
{
  for (guint i = 0; i < MIN (cells->len, MAX_PLACES); i++)
    add_place (comment, name, g_array_index (cells, RgPoint, i));
}

static RgComment
tell_failure (const RgAnswer *answer)
{
  RgComment comment;

  if (answer->stopped)
    return say (RG_TONE_WARNING, _ ("Stopped"), _ ("Ask again, or change a cell, to start over."));
  if (answer->outcome == RG_OUTCOME_GAVE_UP)
    return say (RG_TONE_WARNING, _ ("Gave Up"),
                _ ("This position is too hard to count. More numbers would make it easier."));

  comment = say (RG_TONE_WARNING, _ ("Impossible Position"),
                 answer->hint != NULL ? answer->hint->text
                                      : _ ("No layout of mines fits these numbers."));
  add_line (&comment.text, g_strdup (_ ("Change a cell or the total, or undo the last change.")));
  if (answer->hint != NULL)
    add_places (&comment, _ ("Ringed number"), answer->hint->clues);
  return comment;
}

static RgComment
tell_layout (const RgSolution *solution)
{
  int n_mines = (int) rg_grid_get_population (solution->mines);
  int n_undecided = (int) rg_grid_get_population (solution->undecided);
  RgComment comment = {
    RG_TONE_ANSWER,
    g_strdup_printf (ngettext ("Found %d Mine", "Found %d Mines", n_mines), n_mines),
  };

  if (n_undecided == 0)
    comment.text = g_strdup (_ ("No other layout fits. The missing numbers are filled in."));
  else
    comment.text = g_strdup_printf (
        ngettext ("This is one layout that fits. The %d dashed cell can differ in another.",
                  "This is one layout that fits. The %d dashed cells can differ in another.",
                  n_undecided),
        n_undecided);

  return comment;
}

static void
add_guess (RgComment *comment, const char *name, const RgAdvice *advice, int index)
{
  g_autofree char *risk = rg_describe_risk (1 - advice->moves[index].safety);
  g_autofree char *reason = rg_explain_guess (advice, index);

  /* Translators: as in “B: 12.5% chance of a mine. It is riskier than A.” */
  add_line (&comment->text, g_strdup_printf (C_ ("guess", "%s: %s. %s"), name, risk, reason));
  add_place (comment, name, (RgPoint){ advice->moves[index].x, advice->moves[index].y });
}

/* @move is the one that is under review, or NULL. */
static RgComment
tell_guesses (const RgAnswer *answer, const RgReviewedMove *move)
{
  /* Translators: A is a letter shown on the board */
  RgComment comment = say (RG_TONE_ANSWER, _ ("No Cell Is Safe: A Is the Best Guess"), NULL);
  RgAdvice advice = answer->advice;

  for (int i = 0; i < MIN (advice.n_moves, RG_N_GUESSES_SHOWN); i++)
    add_guess (&comment, (char[]){ (char) ('A' + i), '\0' }, &advice, i);

  if (answer->query == RG_QUERY_BEST_GUESS && move != NULL)
    {
      comment.n_steps = 1;
      advice.moves[1] = move->rating;
      add_guess (&comment, _ ("Ringed move"), &advice, 1);
    }

  return comment;
}

static RgComment
tell_hint (const RgAnswer *answer)
{
  const RgHint *hint = answer->hint;
  const RgHintStep *step;
  RgComment comment = { RG_TONE_ANSWER, .n_steps = hint->steps->len };

  if (hint->kind == RG_HINT_NONE)
    return say (RG_TONE_ANSWER, _ ("Nothing to Deduce"), hint->text);

  step = hint->steps->pdata[answer->step];
  comment.text = g_strdup (step->text);
  comment.heading = hint->steps->len == 1
                        ? g_strdup (step->name)
                        /* Translators: %s is the name of a pattern, such as “1-2-1 Pattern” */
                        : g_strdup_printf (_ ("Step %u of %u: %s"), answer->step + 1,
                                           hint->steps->len, step->name);

  add_places (&comment, _ ("Safe to open"), step->safe);
  add_places (&comment, _ ("Mine to flag"), step->mines);
  add_places (&comment, _ ("Ringed number"), step->ringed);
  add_places (&comment, _ ("Boxed number"), step->boxed);
  add_places (&comment, _ ("Shaded cell"), step->shaded);
  return comment;
}

static RgComment
tell_answer (const RgAnswer *answer, const RgReviewedMove *move)
{
  if (answer->outcome != RG_OUTCOME_FOUND)
    return tell_failure (answer);
  if (answer->solution != NULL)
    return tell_layout (answer->solution);
  if (answer->advice.n_moves > 0)
    return tell_guesses (answer, move);
  if (answer->hint != NULL)
    return tell_hint (answer);

  return answer->must_guess
             ? say (RG_TONE_ANSWER, _ ("You Must Guess"),
                    _ ("No covered cell is sure to be safe. Hint finds the best guess."))
             : say (RG_TONE_ANSWER, _ ("No Need to Guess"),
                    _ ("Logic is enough for the next move."));
}

static void
add_caveat (RgComment *comment, const RgGame *game)
{
  add_line (&comment->text, g_strdup (rg_get_replay_caveat (rg_game_get_replay_mode (game))));
}

static RgComment
tell_move (const RgReview *review, const RgReviewedMove *move)
{
  RgComment comment = say (RG_TONE_ANSWER, rg_get_verdict_name (move->verdict), NULL);

  comment.text = rg_explain_move (move);
  comment.offers_why = rg_reviewed_move_has_better (move);
  if (move == &review->moves[review->n_moves - 1])
    add_line (&comment.text, g_strdup (rg_get_loss_text (review->loss)));

  if (rg_reviewed_move_is_guess (move))
    add_caveat (&comment, move->before);

  add_place (&comment, _ ("Move"), (RgPoint){ move->move.x, move->move.y });
  if (rg_reviewed_move_has_better (move))
    add_place (&comment, _ ("Better move"), move->best);
  return comment;
}

/* Why the game does not count, or else the time to beat. NULL if there is neither. */
static char *
describe_standing (RgGameController *controller, RgStanding standing)
{
  g_autofree char *time = NULL;
  gint64 help_time;
  RgHelp help = rg_game_controller_get_help (controller, &help_time);

  if (help != RG_HELP_NONE)
    return rg_explain_help (help, help_time);
  if (!standing.has_record)
    return standing.rank == 1 ? g_strdup (_ ("This is your first time on record.")) : NULL;

  time = rg_format_time (standing.record, TRUE);
  if (standing.rank > 1)
    return g_strdup_printf (_ ("Number %d in your best times. The record is %s."), standing.rank,
                            time);

  return g_strdup_printf (
      standing.rank == 1 ? _ ("The old record was %s.") : _ ("Your record is %s."), time);
}

static RgComment
tell_win (RgGameController *controller, const char *time, RgStanding standing)
{
  return (RgComment){
    standing.rank == 1 ? RG_TONE_RECORD : RG_TONE_WIN,
    /* Translators: %s is a time, such as “0:42.13” */
    g_strdup_printf (standing.rank == 1 ? _ ("New Record: %s") : _ ("Cleared in %s"), time),
    describe_standing (controller, standing),
  };
}

static RgComment
tell_loss (const char *time, const RgFigures *figures)
{
  /* Translators: %s is a time, such as “0:42.13” */
  RgComment comment = { RG_TONE_LOSS, g_strdup_printf (_ ("A Mine Went Off at %s"), time) };

  if (figures != NULL)
    comment.text = g_strdup_printf (_ ("You solved %d%% of the field."),
                                    100 * figures->solved_bbbv / MAX (figures->bbbv, 1));
  return comment;
}

static RgComment
tell_result (RgMinesSession *session, const RgGame *game, RgStanding standing)
{
  const RgFigures *figures = rg_analyst_get_figures (rg_mines_session_get_analyst (session));
  g_autofree char *time = rg_format_time (rg_game_get_time (game), TRUE);
  RgComment comment = rg_game_get_status (game) == RG_GAME_WON
                          ? tell_win (rg_mines_session_get_controller (session), time, standing)
                          : tell_loss (time, figures);

  comment.is_partial = figures == NULL;
  if (figures != NULL)
    add_line (&comment.text,
              rg_describe_figures (figures->solved_bbbv, figures->bbbv,
                                   rg_clicks_sum (figures->clicks), rg_game_get_time (game)));
  return comment;
}

static RgComment
tell_odds (const RgAnswer *odds, const RgGame *game)
{
  g_autofree char *risk = rg_describe_risk (odds->others_chance);
  gboolean has_frontier = !rg_grid_is_empty (odds->frontier);
  RgComment comment = say (RG_TONE_QUIET, _ ("Odds"), NULL);

  comment.offers_why = !rg_grid_is_empty (odds->safe) || !rg_grid_is_empty (odds->mines) ||
                       !rg_grid_is_empty (odds->wrong_flags);
  if (has_frontier)
    comment.text = g_strdup (_ ("Each cell beside a number shows its chance of a mine."));
  else if (odds->n_others == 0)
    comment.text = g_strdup (
        game != NULL ? _ ("The numbers decide every covered cell.")
                     : _ ("The numbers decide every covered cell. Find Mines fills in the rest."));

  if (odds->n_others > 0)
    add_line (&comment.text,
              /* Translators: %s is as in “12.5% chance of a mine” */
              g_strdup_printf (
                  has_frontier ? _ ("All others: %s.") : _ ("Each plain covered cell: %s."), risk));
  if (game != NULL)
    add_caveat (&comment, game);
  return comment;
}

static RgComment
tell_analysis (RgMinesSession *session, const RgAnswer *odds)
{
  if (rg_mines_session_awaits_safe_click (session))
    return say (RG_TONE_QUIET, _ ("Odds"), _ ("The first click is safe. The odds show after it."));
  if (odds == NULL)
    return say (RG_TONE_QUIET, NULL, NULL);

  return odds->outcome == RG_OUTCOME_FOUND ? tell_odds (odds, rg_mines_session_get_game (session))
                                           : tell_failure (odds);
}

static RgComment
tell_play (RgMinesSession *session, const RgAnswer *odds, RgStanding standing)
{
  const RgGame *game = rg_mines_session_get_game (session);
  RgComment comment = say (RG_TONE_QUIET, NULL, NULL);

  if (game == NULL)
    return comment;

  if (odds != NULL && odds->odds != NULL && !rg_grid_is_empty (odds->wrong_flags))
    comment = say (RG_TONE_WARNING, _ ("Wrong Flag"),
                   _ ("The numbers prove that there is no mine under a flag that is crossed out."));
  else if (rg_game_get_status (game) == RG_GAME_READY)
    comment.text =
        g_strdup (_ ("Click a cell to open it. Right-click or hold it to place a flag."));

  add_line (&comment.text, describe_standing (rg_mines_session_get_controller (session), standing));
  return comment;
}

RgComment
rg_comment_on (RgMinesSession *session, RgStanding standing)
{
  RgDocument *document = rg_session_get_document (session);
  const RgOrigin *origin = rg_document_get_origin (document);
  RgAnalyst *analyst = rg_mines_session_get_analyst (session);
  RgReviewer *reviewer = rg_mines_session_get_reviewer (session);
  const RgReviewedMove *move = rg_reviewer_get_noted_move (reviewer);
  RgMinesState state = rg_mines_session_get_state (session);
  const RgGame *game = rg_mines_session_get_game (session);

  if (rg_analyst_awaits_cell (analyst) && state != RG_STATE_PAUSED)
    return say (RG_TONE_ANSWER, _ ("Choose a Cell"),
                _ ("Click a covered cell, or press Space on it, to see why it is safe or a mine."));
  if (origin->advice != NULL && !origin->placeholder && state <= RG_STATE_EDITING_POSITION &&
      !rg_document_is_modified (document) && rg_analyst_get_answer (analyst) == NULL)
    return say (RG_TONE_QUIET, origin->title, origin->advice);
  if (state == RG_STATE_EDITING_FIELD)
    return say (RG_TONE_QUIET, _ ("Mines Turn into Numbers"),
                _ ("Click a cell to add or remove a mine, and the numbers around it follow. For a "
                   "game, choose Play."));
  if (state == RG_STATE_PAUSED)
    return tell_play (session, NULL, standing);
  if (rg_analyst_get_answer (analyst) != NULL)
    return tell_answer (rg_analyst_get_answer (analyst), move);
  if (rg_reviewer_get_replay (reviewer) != NULL &&
      (move == NULL || (rg_reviewer_get_step (reviewer) == 0 && !rg_reviewed_move_is_guess (move))))
    return rg_comment_on_replay (reviewer,
                                 rg_file_get_labels (rg_document_get_file (document))->author);
  if (move != NULL)
    return tell_move (rg_reviewer_get_review (reviewer), move);
  if (state == RG_STATE_REVIEWING)
    return say (RG_TONE_ANSWER, _ ("End of the Game"),
                rg_reviewer_find_guess (reviewer, -1) >= 0
                    ? _ ("Step back to a move, and play on from there.")
                    : _ ("Every move was sure to be safe."));
  if (game != NULL && rg_game_is_over (game))
    return tell_result (session, game, standing);
  if (rg_mines_session_get_mode (session) == RG_MODE_ANALYZE)
    return tell_analysis (session, rg_analyst_get_odds (analyst));

  return tell_play (session, rg_analyst_get_odds (analyst), standing);
}
