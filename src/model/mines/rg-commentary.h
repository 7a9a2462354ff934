/* What there is to say about the board at this moment: the result of a game, a hint with its
 * reason, the verdict on a move, the odds, or else what to try. */

#pragma once

#include "model/mines/rg-mines-session.h"

G_BEGIN_DECLS

typedef enum
{
  RG_TONE_QUIET, /* an instruction or a reminder, which is not announced */
  RG_TONE_ANSWER,
  RG_TONE_WARNING,
  RG_TONE_WIN,
  RG_TONE_RECORD,
  RG_TONE_LOSS,
} RgTone;

/* It owns its texts, which are plain. Any of them may be NULL. */
typedef struct
{
  RgTone tone;
  char *heading;
  char *text;
  char *places;        /* the rows and columns of the cells that the text points at */
  gboolean is_partial; /* more of it is about to come */
  gboolean offers_why; /* there is a proof to be had */
  guint n_steps;       /* of the proof that this is a step of */
} RgComment;

/* How the game on screen stands in the best times. */
typedef struct
{
  gboolean has_record;
  gint64 record; /* the best time before this game */
  int rank;      /* from 1, if it has just been entered in them */
} RgStanding;

RgComment rg_comment_on (RgMinesSession *session, RgStanding standing);
void rg_comment_clear (RgComment *self);

/* All of it as one text, for a screen reader. The caller owns it. */
char *rg_comment_to_speech (const RgComment *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RgComment, rg_comment_clear)

G_END_DECLS
