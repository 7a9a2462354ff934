/* Rates each move of a game by what the player could see when making it. */

#pragma once

#include "mines/game/rg-game.h"
#include "mines/player/rg-advice.h"

G_BEGIN_DECLS

typedef enum
{
  RG_VERDICT_FLAG,           /* it opened nothing */
  RG_VERDICT_CERTAIN,        /* sure to be safe, by logic, as a first click or as set-up */
  RG_VERDICT_FORCED_GUESS,   /* no cell was sure to be safe, and none was clearly better */
  RG_VERDICT_WEAKER_GUESS,   /* no cell was sure to be safe, but another was clearly better */
  RG_VERDICT_NEEDLESS_GUESS, /* another cell was sure to be safe */
  RG_VERDICT_KNOWN_MINE,     /* sure to lose */
  RG_VERDICT_UNKNOWN,        /* the position was too hard to count */
} RgVerdict;

typedef enum
{
  RG_LOSS_NONE,    /* the game was won, or is not over */
  RG_LOSS_LUCK,    /* on a forced guess */
  RG_LOSS_MISTAKE, /* on a weaker or needless guess, or on a known mine */
  RG_LOSS_UNKNOWN,
} RgLoss;

typedef struct
{
  RgMove move;
  RgGame *before; /* the game as it stood, from which play can resume */
  RgVerdict verdict;

  /* The exact chance of surviving the move: 1 for a flag, and negative if it is unknown. */
  double safety;

  /* For a guess or a known mine, the move to make instead: the nearest safe cell, or else the best
   * guess, which need not be the safest. A forced guess may be that very cell. */
  RgPoint best;
  double best_safety;

  RgMoveRating rating; /* of a forced or weaker guess */
} RgReviewedMove;

/* Owns its members. */
typedef struct
{
  RgReviewedMove *moves;
  guint n_moves;
  guint n_setup_moves; /* these come first, are not the player's, and are never guesses */
  RgLoss loss;
} RgReview;

/* The game need not be over. The caller owns the review, which is NULL if @progress stopped it. */
RgReview *rg_review_new (const RgGame *game, RgProgress *progress);
void rg_review_free (RgReview *self);

/* The loss that a review would find, without rating the other moves. */
RgLoss rg_review_judge_loss (const RgGame *game, RgProgress *progress);

/* Whether the player took a risk. */
gboolean rg_reviewed_move_is_guess (const RgReviewedMove *move);

/* Whether the move's "best" is a move that should have been made instead. */
gboolean rg_reviewed_move_has_better (const RgReviewedMove *move);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RgReview, rg_review_free)

G_END_DECLS
