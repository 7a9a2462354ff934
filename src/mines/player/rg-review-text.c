#include "config.h"

#include "mines/player/rg-review-text.h"

#include <glib/gi18n.h>

const char *
rg_get_verdict_name (RgVerdict verdict)
{
  static const char *const names[] = {
    [RG_VERDICT_FLAG] = N_ ("A Flag"),
    [RG_VERDICT_CERTAIN] = N_ ("A Safe Move"),
    [RG_VERDICT_FORCED_GUESS] = N_ ("Forced Guess"),
    [RG_VERDICT_WEAKER_GUESS] = N_ ("Weaker Guess"),
    [RG_VERDICT_NEEDLESS_GUESS] = N_ ("Needless Guess"),
    [RG_VERDICT_KNOWN_MINE] = N_ ("A Certain Mine"),
    [RG_VERDICT_UNKNOWN] = N_ ("Too Hard to Judge"),
  };

  return _ (names[verdict]);
}

const char *
rg_get_loss_text (RgLoss loss)
{
  static const char *const texts[] = {
    [RG_LOSS_LUCK] = N_ ("The loss was bad luck."),
    [RG_LOSS_MISTAKE] = N_ ("The loss was a mistake."),
    [RG_LOSS_UNKNOWN] = N_ ("The last move was too hard to judge."),
  };

  return loss != RG_LOSS_NONE ? _ (texts[loss]) : NULL;
}

const char *
rg_get_replay_caveat (RgReplayMode mode)
{
  static const char *const texts[] = {
    [RG_REPLAY_KNOWN_FIELD] = N_ ("The player had seen this field, so a guess may be memory."),
    [RG_REPLAY_CHEAT] = N_ ("This is a cheat mode, so the odds mean nothing."),
    [RG_REPLAY_NO_GUESS] = N_ ("This is a no-guess field, so the odds mean nothing."),
    [RG_REPLAY_MOVING_MINES] = N_ ("The mines can move in this mode, so the odds mean nothing."),
    [RG_REPLAY_OTHER] = N_ ("This is an unknown mode, so the odds may mean nothing."),
  };

  return texts[mode] != NULL ? _ (texts[mode]) : NULL;
}
