/* One query about a game or a position, and its answer: the part of the analyst that runs in a
 * worker. */

#pragma once

#include "mines/game/rg-figures.h"
#include "mines/odds/rg-odds.h"
#include "mines/player/rg-advice.h"
#include "mines/solve/rg-hint.h"
#include "mines/solve/rg-solve.h"

G_BEGIN_DECLS

typedef enum
{
  RG_QUERY_ODDS,
  RG_QUERY_HINT,
  RG_QUERY_MUST_GUESS,
  RG_QUERY_LAYOUT,
  RG_QUERY_WHY,        /* for rg_analyst_ask_why() */
  RG_QUERY_BEST_GUESS, /* a hint without the runners-up, to set against a weaker guess */
  RG_QUERY_FIGURES,
} RgQuery;

/* Only the members for its query are set, and only if the outcome is RG_OUTCOME_FOUND. */
typedef struct
{
  RgQuery query;
  RgOutcome outcome;
  gboolean stopped; /* it gave up because the user cancelled it */
  RgHint *hint;     /* for an impossible position, the conflict, unless that too was given up */
  guint step;       /* that of the hint which is on show */

  RgOdds *odds;
  RgGrid *safe;        /* the covered cells that are certainly safe and have no flag */
  RgGrid *mines;       /* those that are certainly mines and have none */
  RgGrid *wrong_flags; /* those that are certainly safe and have one */
  const RgGrid *open;  /* the game's open cells when these were counted; NULL for a position */
  RgGrid *frontier;    /* the uncertain cells that touch a number */
  int n_others;        /* the uncertain cells that touch none, which all have the same chance */
  double others_chance;

  RgAdvice advice; /* has moves if the hint is RG_HINT_NONE and a guess could be rated */
  gboolean must_guess;
  RgFigures figures;
  RgSolution *solution;
  RgGrid *filled_in; /* the covered cells that are safe in the solution */
} RgAnswer;

/* An atomic reference-counted box that owns its members. The worker has it to itself until it is
 * answered. */
typedef struct
{
  RgGame *game;
  RgPosition *position; /* made from the game, if there is one */
  RgPoint cell;         /* that a proof is about, or near which a hint is wanted */
  RgRect clicked;       /* for a mistake, the cells among which to look for a mine */
  RgAnswer answer;
} RgInquiry;

void rg_inquiry_unref (gpointer inquiry);

/* The RgWorkFunc that fills in the answer of an RgInquiry. It never fails. */
gboolean rg_inquiry_answer (gpointer data, RgProgress *progress, GError **error);

G_END_DECLS
