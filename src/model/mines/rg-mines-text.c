#include "config.h"

#include "model/mines/rg-mines-text.h"

#include <glib/gi18n.h>
#include <math.h>

/* Chances that are closer than this read alike. */
#define NOTICEABLE 0.0005

char *
rg_format_time (gint64 milliseconds, gboolean precise)
{
  long long minutes = milliseconds / 60000;
  int hundredths = (int) (milliseconds % 60000 / 10);

  if (precise)
    return g_strdup_printf ("%lld:%05.2f", minutes, hundredths / 100.0);

  return g_strdup_printf ("%lld:%02d", minutes, hundredths / 100);
}

char *
rg_describe_risk (double chance)
{
  g_autofree char *percentage = chance == 0 || chance == 1
                                    ? g_strdup_printf ("%.0f%%", 100 * chance)
                                    : g_strdup_printf ("%s%.1f%%",
                                                       chance < 0.001   ? "<"
                                                       : chance > 0.999 ? ">"
                                                                        : "",
                                                       CLAMP (100 * chance, 0.1, 99.9));

  /* Translators: %s is a percentage, such as “12.5%” */
  return g_strdup_printf (C_ ("cell", "%s chance of a mine"), percentage);
}

char *
rg_describe_size (int width, int height, gint64 n_mines)
{
  if (n_mines == RG_TOTAL_UNKNOWN)
    return g_strdup_printf (_ ("%d × %d, total unknown"), width, height);

  return g_strdup_printf (ngettext ("%d × %d, %'lld mine", "%d × %d, %'lld mines", n_mines), width,
                          height, (long long) n_mines);
}

char *
rg_describe_figures (int solved_bbbv, int bbbv, int n_clicks, gint64 milliseconds)
{
  g_autofree char *solved = solved_bbbv == bbbv ? g_strdup_printf ("%d", bbbv)
                                                : g_strdup_printf ("%d/%d", solved_bbbv, bbbv);
  g_autofree char *speed =
      milliseconds > 0 ? g_strdup_printf ("%.2f", 1000.0 * solved_bbbv / (double) milliseconds)
                       : g_strdup ("–");

  /* Translators: 3BV is the players’ name for the fewest clicks that clear a field */
  return g_strdup_printf (_ ("3BV %s · 3BV/s %s · Clicks %d · Efficiency %.0f%%"), solved, speed,
                          n_clicks, 100.0 * solved_bbbv / MAX (n_clicks, 1));
}

static const char *
find_level_name (const RgGameRules *rules)
{
  static const char *const names[] = { N_ ("Beginner"), N_ ("Intermediate"), N_ ("Expert") };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (rules->width == rg_game_levels[i].width && rules->height == rg_game_levels[i].height &&
        rules->n_mines == rg_game_levels[i].n_mines)
      return _ (names[i]);

  return NULL;
}

const char *
rg_get_level_name (const RgGameRules *rules)
{
  const char *name = find_level_name (rules);

  return name != NULL ? name : C_ ("level", "Custom");
}

char *
rg_describe_rules (const RgGameRules *rules)
{
  g_autofree char *size = rg_describe_size (rules->width, rules->height, rules->n_mines);
  const char *name = find_level_name (rules);

  if (name == NULL)
    name = size;

  if (!rules->no_guess)
    return g_strdup (name);

  /* Translators: %s is a level, such as “Expert” */
  return g_strdup_printf (rules->difficulty == RG_DIFFICULTY_EASY ? _ ("%s, No Guessing, Easy")
                          : rules->difficulty == RG_DIFFICULTY_MEDIUM
                              ? _ ("%s, No Guessing, Medium")
                          : rules->difficulty == RG_DIFFICULTY_HARD ? _ ("%s, No Guessing, Hard")
                                                                    : _ ("%s, No Guessing"),
                          name);
}

/* Only a certainty is 0 or 100. */
static int
in_hundred (double chance)
{
  return chance == 0 || chance == 1 ? (int) (100 * chance) : CLAMP (lround (100 * chance), 1, 99);
}

static char *
explain_best_guess (const RgAdvice *advice)
{
  const RgMoveRating *best = &advice->moves[0];
  gboolean safest = best->safety > advice->best_safety - NOTICEABLE;

  if (advice->choice == RG_CHOICE_UNAVOIDABLE)
    return g_strdup (_ ("Nothing can make it safer, so take this risk first."));
  if (advice->choice == RG_CHOICE_SAFEST)
    return g_strdup (_ ("No cell is safer."));
  if (best->win >= 0)
    return g_strdup_printf (safest ? _ ("It wins most often: %d games in 100.")
                                   : _ ("Not the safest, but it wins most often: %d games in 100."),
                            in_hundred (best->win));
  if (best->progress >= 0)
    return g_strdup_printf (
        safest ? _ ("It leads to a safe cell %d times in 100.")
               : _ ("Not the safest, but it leads to a safe cell %d times in 100."),
        in_hundred (best->progress));

  return g_strdup (_ ("It looks best for the rest of the game."));
}

char *
rg_explain_guess (const RgAdvice *advice, int index)
{
  const RgMoveRating *best = &advice->moves[0];
  const RgMoveRating *guess = &advice->moves[index];

  if (index == 0)
    return explain_best_guess (advice);

  if (guess->merit > 1 - NOTICEABLE)
    /* Translators: A is a letter shown on the board */
    return g_strdup (_ ("It is as good as A."));
  if (index == 2 && fabs (guess->merit - advice->moves[1].merit) < NOTICEABLE)
    return g_strdup (_ ("It is as good as B."));
  if (guess->win >= 0 && in_hundred (guess->win) < in_hundred (best->win))
    return g_strdup_printf (_ ("It wins only %d in 100."), in_hundred (guess->win));
  if (guess->win >= 0)
    return g_strdup (_ ("It wins slightly less often than A."));
  if (guess->safety < best->safety - NOTICEABLE)
    return g_strdup (_ ("It is riskier than A."));
  if (guess->progress >= 0 && in_hundred (guess->progress) < in_hundred (best->progress))
    return g_strdup_printf (_ ("It leads to a safe cell only %d times in 100."),
                            in_hundred (guess->progress));

  return g_strdup (_ ("It leaves a harder game than A does."));
}

char *
rg_explain_help (RgHelp help, gint64 time)
{
  static const char *const reasons[] = {
    /* Translators: this and the next follow “Not counted from 0:42:” */
    [RG_HELP_UNDO] = N_ ("you used Undo"),
    [RG_HELP_REPLAY] = N_ ("these mines were played before"),
    [RG_HELP_HINT] = N_ ("you took a hint"),
    [RG_HELP_AUTO_PLAY] = N_ ("you used Auto-Play"),
    [RG_HELP_WRONG_FLAG] = N_ ("you were warned about a flag"),
    [RG_HELP_ODDS] = N_ ("you saw the odds"),
    [RG_HELP_MINES_SEEN] = N_ ("you saw the mines"),
    [RG_HELP_COPY] = N_ ("you copied the board"),
    [RG_HELP_OWN_FIELD] = N_ ("this is a field of your own"),
    [RG_HELP_FILE] = N_ ("this game is in a file"),
    [RG_HELP_EARLIER] = N_ ("this game had help earlier"),
  };
  g_autofree char *moment = rg_format_time (time, FALSE);

  if (time < 1000 || help == RG_HELP_REPLAY)
    /* Translators: %s is a reason, such as “you took a hint” */
    return g_strdup_printf (_ ("Not counted: %s."), _ (reasons[help]));

  /* Translators: a time on the game’s clock, and a reason such as “you took a hint” */
  return g_strdup_printf (_ ("Not counted from %s: %s."), moment, _ (reasons[help]));
}

char *
rg_explain_move (const RgReviewedMove *move)
{
  g_autofree char *risk = rg_describe_risk (1 - move->safety);
  g_autofree char *best = rg_describe_risk (1 - move->best_safety);

  switch (move->verdict)
    {
    case RG_VERDICT_FLAG:
      return g_strdup (move->move.kind == RG_MOVE_FLAG
                           ? _ ("The ringed cell gets a flag, or loses it.")
                           : _ ("The ringed cell gets a question mark, or loses it."));
    case RG_VERDICT_CERTAIN:
      return g_strdup (_ ("The ringed move is sure to be safe."));
    case RG_VERDICT_FORCED_GUESS:
      /* Translators: %s is as in “12.5% chance of a mine” */
      return g_strdup_printf (_ ("Ringed move: %s. No guess is clearly better."), risk);
    case RG_VERDICT_WEAKER_GUESS:
      /* Translators: both are as in “12.5% chance of a mine”, and A is shown on the board */
      return g_strdup_printf (_ ("Ringed move: %s. A (%s) wins more often."), risk, best);
    case RG_VERDICT_NEEDLESS_GUESS:
      /* Translators: %s is as in “12.5% chance of a mine” */
      return g_strdup_printf (_ ("Ringed move: %s. The ticked cell is sure to be safe."), risk);
    case RG_VERDICT_KNOWN_MINE:
      return g_strdup (_ ("The numbers prove that the ringed move hits a mine."));
    default:
      return g_strdup (_ ("This position is too hard to count."));
    }
}
