#include "config.h"

#include "model/mines/rg-replay-commentary.h"

#include "model/mines/rg-mines-text.h"

#include <glib/gi18n.h>

static char *
describe_result (const RgGame *game, const char *player)
{
  g_autofree char *time = rg_format_time (rg_game_get_time (game), TRUE);
  g_autofree char *result = NULL;

  if (rg_game_get_status (game) == RG_GAME_WON)
    result = g_strdup_printf (_ ("Cleared in %s"), time);
  else if (rg_game_get_status (game) == RG_GAME_LOST)
    result = g_strdup_printf (_ ("A Mine Went Off at %s"), time);
  else
    /* Translators: %s is a time, such as “0:42.13” */
    result = g_strdup_printf (_ ("Unfinished at %s"), time);

  return g_strjoin (" · ", result, player, NULL);
}

static char *
describe_guesses (const RgReview *review)
{
  guint n_guesses = 0;

  if (review->loss != RG_LOSS_NONE)
    return g_strdup (rg_get_loss_text (review->loss));

  for (guint i = 0; i < review->n_moves; i++)
    n_guesses += rg_reviewed_move_is_guess (&review->moves[i]);

  return n_guesses > 0
             ? g_strdup_printf (
                   ngettext ("%u move took a risk.", "%u moves took a risk.", n_guesses), n_guesses)
             : g_strdup (_ ("Every move was sure to be safe."));
}

RgComment
rg_comment_on_replay (RgReviewer *reviewer, const char *player)
{
  const RgGame *game = rg_reviewer_get_replay (reviewer);
  const char *caveat = rg_get_replay_caveat (rg_game_get_replay_mode (game));
  RgFigures measured = rg_reviewer_get_figures (reviewer);
  g_autofree char *figures =
      rg_describe_figures (measured.solved_bbbv, measured.bbbv, rg_clicks_sum (measured.clicks),
                           rg_game_get_time (game));
  g_autofree char *guesses = describe_guesses (rg_reviewer_get_review (reviewer));

  return (RgComment){
    caveat != NULL ? RG_TONE_WARNING : RG_TONE_ANSWER,
    describe_result (game, player),
    caveat != NULL ? g_strjoin ("\n", caveat, figures, NULL)
                   : g_strjoin ("\n", figures, guesses, NULL),
  };
}
