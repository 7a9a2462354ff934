#include "config.h"

#include "model/mines/rg-analyst.h"

#include "model/document/rg-signals.h"

#include <glib/gi18n.h>

struct _RgAnalyst
{
  GObject parent_instance;

  RgGame *game;
  RgPosition *position;
  gboolean with_odds;
  gboolean awaits_cell;
  RgJob *odds_job;
  RgJob *answer_job;
  RgInquiry *odds;
  RgInquiry *figures; /* a game that is over has no odds, so their job counts these */
  RgInquiry *answer;
};

G_DEFINE_FINAL_TYPE (RgAnalyst, rg_analyst, G_TYPE_OBJECT)

static void
on_answered (gpointer owner, gpointer data, const GError *error)
{
  RgAnalyst *self = owner;
  RgQuery query = ((RgInquiry *) data)->answer.query;
  RgInquiry **slot = query == RG_QUERY_ODDS      ? &self->odds
                     : query == RG_QUERY_FIGURES ? &self->figures
                                                 : &self->answer;

  g_clear_pointer (slot, rg_inquiry_unref);
  *slot = g_atomic_rc_box_acquire (data);

  g_signal_emit_by_name (self, "changed");
  if (slot == &self->answer)
    g_signal_emit_by_name (self, "answered");
}

static void
start_inquiry (RgAnalyst *self, RgQuery query, RgPoint cell, RgRect clicked)
{
  static const RgWork work = { rg_inquiry_answer, on_answered, rg_inquiry_unref };
  static const char *const titles[] = {
    [RG_QUERY_ODDS] = N_ ("Counting the odds…"),
    [RG_QUERY_HINT] = N_ ("Looking for a hint…"),
    [RG_QUERY_MUST_GUESS] = N_ ("Looking for a safe cell…"),
    [RG_QUERY_LAYOUT] = N_ ("Finding the mines…"),
    [RG_QUERY_WHY] = N_ ("Looking for a proof…"),
    [RG_QUERY_BEST_GUESS] = N_ ("Looking for a hint…"),
    [RG_QUERY_FIGURES] = N_ ("Reviewing the game…"),
  };
  RgInquiry *inquiry;

  if (self->game == NULL && self->position == NULL)
    return;

  inquiry = g_atomic_rc_box_new0 (RgInquiry);
  inquiry->game = self->game != NULL ? rg_game_ref (self->game) : NULL;
  inquiry->position = self->position != NULL ? rg_position_ref (self->position) : NULL;
  inquiry->cell = cell;
  inquiry->clicked = clicked;
  inquiry->answer.query = query;
  self->awaits_cell &= query == RG_QUERY_ODDS;
  rg_job_start (query == RG_QUERY_ODDS || query == RG_QUERY_FIGURES ? self->odds_job
                                                                    : self->answer_job,
                _ (titles[query]), &work, inquiry);
}

void
rg_analyst_ask (RgAnalyst *self, RgQuery query)
{
  const RgMove *last = self->game != NULL ? rg_game_get_last_move (self->game) : NULL;

  start_inquiry (self, query, last != NULL ? (RgPoint){ last->x, last->y } : (RgPoint){ 0 },
                 (RgRect){ 0 });
}

void
rg_analyst_ask_why (RgAnalyst *self, RgPoint cell)
{
  start_inquiry (self, RG_QUERY_WHY, cell, (RgRect){ 0 });
}

void
rg_analyst_ask_about_mistake (RgAnalyst *self, const RgReviewedMove *move)
{
  RgRect clicked =
      rg_rect_grow ((RgRect){ move->move.x, move->move.y, 1, 1 }, move->move.kind == RG_MOVE_CHORD);

  if (move->verdict == RG_VERDICT_WEAKER_GUESS)
    start_inquiry (self, RG_QUERY_BEST_GUESS, move->best, (RgRect){ 0 });
  else
    start_inquiry (self, move->best_safety == 1 ? RG_QUERY_WHY : RG_QUERY_HINT, move->best,
                   move->verdict == RG_VERDICT_KNOWN_MINE
                       ? rg_rect_intersect (clicked, rg_game_get_frame (move->before))
                       : (RgRect){ 0 });
}

void
rg_analyst_await_cell (RgAnalyst *self)
{
  rg_job_drop (self->answer_job);
  g_clear_pointer (&self->answer, rg_inquiry_unref);
  self->awaits_cell = TRUE;
  g_signal_emit_by_name (self, "changed");
}

gboolean
rg_analyst_awaits_cell (RgAnalyst *self)
{
  return self->awaits_cell;
}

gboolean
rg_analyst_can_step (RgAnalyst *self, int direction)
{
  const RgAnswer *answer = rg_analyst_get_answer (self);

  return answer != NULL && answer->hint != NULL &&
         answer->step + direction < answer->hint->steps->len;
}

const RgHintStep *
rg_analyst_get_step (RgAnalyst *self)
{
  const RgAnswer *answer = rg_analyst_get_answer (self);

  return rg_analyst_can_step (self, 0) ? answer->hint->steps->pdata[answer->step] : NULL;
}

void
rg_analyst_step (RgAnalyst *self, int direction)
{
  if (!rg_analyst_can_step (self, direction))
    return;

  self->answer->answer.step += direction;
  g_signal_emit_by_name (self, "changed");
  g_signal_emit_by_name (self, "answered");
}

static void
drop_odds (RgAnalyst *self)
{
  if (self->odds == NULL)
    return;

  g_clear_pointer (&self->odds, rg_inquiry_unref);
  g_signal_emit_by_name (self, "changed");
}

/* Games that differ only in time or help share their grids. */
static gboolean
look_alike (const RgGame *a, const RgGame *b)
{
  if (a == NULL || b == NULL)
    return a == b;

  return rg_game_get_open (a) == rg_game_get_open (b) &&
         rg_game_get_flags (a) == rg_game_get_flags (b);
}

static gboolean
odds_fit_subject (RgAnalyst *self)
{
  RgRect frame =
      self->game != NULL ? rg_game_get_frame (self->game) : rg_position_get_frame (self->position);

  return self->odds != NULL && rg_rect_equal (rg_position_get_frame (self->odds->position), frame);
}

void
rg_analyst_set_subject (RgAnalyst *self,
                        const RgGame *game,
                        const RgPosition *position,
                        gboolean with_odds)
{
  gboolean same = look_alike (game, self->game) && (game != NULL || position == self->position);
  gboolean is_over = game != NULL && rg_game_is_over (game);

  with_odds &= (game != NULL || position != NULL) && !is_over;
  if (same && with_odds == self->with_odds)
    return;

  self->with_odds = with_odds;
  if (!same)
    {
      g_clear_pointer (&self->game, rg_game_unref);
      g_clear_pointer (&self->position, rg_position_unref);
      self->game = game != NULL ? rg_game_ref (game) : NULL;
      self->position = game == NULL && position != NULL ? rg_position_ref (position) : NULL;
      g_clear_pointer (&self->answer, rg_inquiry_unref);
      g_clear_pointer (&self->figures, rg_inquiry_unref);
      rg_job_drop (self->answer_job);
      self->awaits_cell = FALSE;
    }

  if (!with_odds || !odds_fit_subject (self))
    g_clear_pointer (&self->odds, rg_inquiry_unref);

  if (with_odds || is_over)
    rg_analyst_ask (self, is_over ? RG_QUERY_FIGURES : RG_QUERY_ODDS);
  else
    rg_job_drop (self->odds_job);
}

gboolean
rg_analyst_dismiss (RgAnalyst *self)
{
  if (self->answer == NULL && !self->awaits_cell)
    return FALSE;

  self->awaits_cell = FALSE;
  g_clear_pointer (&self->answer, rg_inquiry_unref);
  g_signal_emit_by_name (self, "changed");
  return TRUE;
}

const RgAnswer *
rg_analyst_get_odds (RgAnalyst *self)
{
  return self->odds != NULL ? &self->odds->answer : NULL;
}

const RgAnswer *
rg_analyst_get_answer (RgAnalyst *self)
{
  return self->answer != NULL ? &self->answer->answer : NULL;
}

const RgFigures *
rg_analyst_get_figures (RgAnalyst *self)
{
  return self->figures != NULL ? &self->figures->answer.figures : NULL;
}

RgJob *
rg_analyst_get_odds_job (RgAnalyst *self)
{
  return self->odds_job;
}

RgJob *
rg_analyst_get_answer_job (RgAnalyst *self)
{
  return self->answer_job;
}

static void
rg_analyst_finalize (GObject *object)
{
  RgAnalyst *self = RG_ANALYST (object);

  rg_analyst_set_subject (self, NULL, NULL, FALSE);
  g_clear_object (&self->odds_job);
  g_clear_object (&self->answer_job);

  G_OBJECT_CLASS (rg_analyst_parent_class)->finalize (object);
}

static void
rg_analyst_class_init (RgAnalystClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rg_analyst_finalize;

  rg_signals_add (klass, "changed", G_TYPE_NONE);
  rg_signals_add (klass, "answered", G_TYPE_NONE);
}

static void
rg_analyst_init (RgAnalyst *self)
{
  self->odds_job = rg_job_new (self);
  self->answer_job = rg_job_new (self);
  rg_signals_follow (self, self->odds_job, "tick", drop_odds);
}

RgAnalyst *
rg_analyst_new (void)
{
  return g_object_new (RG_TYPE_ANALYST, NULL);
}
