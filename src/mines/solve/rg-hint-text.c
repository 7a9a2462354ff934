#include "config.h"

#include "mines/solve/rg-hint-text.h"

#include <glib/gi18n.h>

/* One clue, or the sum of several. */
typedef struct
{
  int number;
  int need;
} Clue;

static Clue
add_clues (const GArray *points, const RgLogic *logic)
{
  Clue sum = { 0 };

  for (guint i = 0; i < points->len; i++)
    {
      RgPoint point = g_array_index (points, RgPoint, i);
      int cell = rg_logic_cell_at (logic, point.x, point.y);

      sum.number += rg_logic_get_number (logic, cell);
      sum.need += logic->cells[cell].need;
    }

  return sum;
}

static char *
describe_forced_mine (Clue clue)
{
  if (clue.number == 1)
    return g_strdup (_ ("This 1 has only one cell left for its mine."));
  if (clue.need == clue.number)
    /* Translators: %d is the number shown in a cell, from 2 to 8. */
    return g_strdup_printf (_ ("This %d has just enough cells left for its mines."), clue.number);

  return g_strdup_printf (
      /* Translators: the first %d is the number shown in a cell, from 2 to 8. */
      ngettext ("This %d needs %d more mine, and has only one cell left for it.",
                "This %d needs %d more mines, and has just enough cells left for them.", clue.need),
      clue.number, clue.need);
}

static char *
describe_one_clue (const RgHintStep *step, Clue clue)
{
  if (step->mines->len > 0)
    return describe_forced_mine (clue);
  if (clue.number == 0)
    return g_strdup (_ ("This blank cell touches no mine, so every cell around it is safe."));

  return g_strdup_printf (
      ngettext ("This %d already has its mine, so its other cells are safe.",
                "This %d already has all its mines, so its other cells are safe.", clue.number),
      clue.number);
}

static char *
describe_two_clues (const RgHintStep *step, Clue ringed, Clue boxed)
{
  if (step->mines->len == 0)
    return g_strdup_printf (
        /* Translators: the first and the last number are those shown in two cells. */
        ngettext ("The boxed %d needs %d mine in the shaded cells. That completes the ringed %d, "
                  "so its other cells are safe.",
                  "The boxed %d needs %d mines in the shaded cells. That completes the ringed %d, "
                  "so its other cells are safe.",
                  boxed.need),
        boxed.number, boxed.need, ringed.number);

  if (step->safe->len == 0)
    return g_strdup_printf (
        /* Translators: the first and the last number are those shown in two cells. */
        ngettext ("The ringed %d allows only %d mine in the shaded cells. So the boxed %d needs a "
                  "mine in each of its other cells.",
                  "The ringed %d allows only %d mines in the shaded cells. So the boxed %d needs a "
                  "mine in each of its other cells.",
                  ringed.need),
        ringed.number, ringed.need, boxed.number);

  return g_strdup_printf (
      /* Translators: the first and the last number are those shown in two cells. */
      ngettext (
          "The ringed %d allows only %d mine in the shaded cells. The boxed %d needs that, and a "
          "mine in each of its other cells. So the other cells of the ringed number are safe.",
          "The ringed %d allows only %d mines in the shaded cells. The boxed %d needs those, and a "
          "mine in each of its other cells. So the other cells of the ringed number are safe.",
          ringed.need),
      ringed.number, ringed.need, boxed.number);
}

static char *
describe_wall (const RgHintStep *step)
{
  return g_strdup (
      step->boxed->len == 1
          ? _ ("The boxed number needs two mines, but can share only one with each ringed number. "
               "So they lie beside the ringed numbers, whose other cells are safe.")
          : _ ("Each boxed number needs two mines, but can share only one with the ringed number "
               "next to it. So they lie beside the boxed numbers, and the other cells are safe."));
}

static char *
describe_group (const RgHintStep *step, Clue ringed)
{
  if (step->boxed->len == 0)
    return g_strdup (step->mines->len > 0
                         ? _ ("The ringed numbers can all be right only with a mine here.")
                         : _ ("With a mine here, the ringed numbers could not all be right."));

  if (step->mines->len == 0)
    return g_strdup_printf (ngettext ("What is boxed needs %d mine in the shaded cells. That "
                                      "completes what is ringed, so its other cells are safe.",
                                      "What is boxed needs %d mines in the shaded cells. That "
                                      "completes what is ringed, so its other cells are safe.",
                                      ringed.need),
                            ringed.need);

  return g_strdup_printf (
      ngettext (
          "What is ringed allows only %d mine in the shaded cells. What is boxed needs that, and a "
          "mine in each of its other cells. Any other cell by a ringed number is safe.",
          "What is ringed allows only %d mines in the shaded cells. What is boxed needs those, and "
          "a mine in each of its other cells. Any other cell by a ringed number is safe.",
          ringed.need),
      ringed.need);
}

static char *
describe_mine_count (const RgHintStep *step, int mines_left)
{
  gboolean is_mine = step->mines->len > 0;

  if (step->ringed->len == 0)
    return g_strdup (
        is_mine ? _ ("There are as many mines left as cells to hold them, so this cell is a mine.")
                : _ ("Every mine has been found, so this cell is safe."));

  if (is_mine)
    return g_strdup_printf (
        ngettext (
            "With %d mine left, the ringed numbers can be right only if this cell is a mine.",
            "With %d mines left, the ringed numbers can be right only if this cell is a mine.",
            mines_left),
        mines_left);

  if (step->shaded->len > 0)
    return g_strdup_printf (ngettext ("Only %d mine is left, and what is ringed needs it in the "
                                      "shaded cells. So any other cell is safe.",
                                      "Only %d mines are left, and what is ringed needs them all "
                                      "in the shaded cells. So any other cell is safe.",
                                      mines_left),
                            mines_left);

  return g_strdup_printf (
      ngettext ("With %d mine left, the ringed numbers can be right only if this cell is safe.",
                "With %d mines left, the ringed numbers can be right only if this cell is safe.",
                mines_left),
      mines_left);
}

/* A pattern is named for what its clues still need. */
static char *
name_pattern (const RgHintStep *step, Clue ringed, Clue boxed)
{
  g_autofree char *needs = step->kind == RG_HINT_TWO_CLUES
                               ? g_strdup_printf ("%d-%d", ringed.need, boxed.need)
                               : g_strdup (step->boxed->len == 1 ? "1-2-1" : "1-2-2-1");

  return g_strdup_printf (
      ringed.need + boxed.need < ringed.number + boxed.number
          /* Translators: %s is as in “1-2-1”, once known mines are taken from the numbers. */
          ? _ ("Reduced %s Pattern")
          /* Translators: %s is as in “1-2-1”. */
          : _ ("%s Pattern"),
      needs);
}

void
rg_hint_step_describe (RgHintStep *step, const RgLogic *logic, int total)
{
  Clue ringed = add_clues (step->ringed, logic);
  Clue boxed = add_clues (step->boxed, logic);
  guint n_clues = step->ringed->len + step->boxed->len;

  switch (step->kind)
    {
    case RG_HINT_ONE_CLUE:
      step->name = g_strdup (step->mines->len > 0
                                 ? ngettext ("Forced Mine", "Forced Mines", step->mines->len)
                                 : _ ("Completed Number"));
      step->text = describe_one_clue (step, ringed);
      break;
    case RG_HINT_TWO_CLUES:
      step->name = name_pattern (step, ringed, boxed);
      step->text = describe_two_clues (step, ringed, boxed);
      break;
    case RG_HINT_WALL:
      step->name = name_pattern (step, ringed, boxed);
      step->text = describe_wall (step);
      break;
    case RG_HINT_GROUP:
      step->name = g_strdup_printf (ngettext ("Group of %u Number", "Group of %u Numbers", n_clues),
                                    n_clues);
      step->text = describe_group (step, ringed);
      break;
    case RG_HINT_MINE_COUNT:
      step->name = g_strdup (_ ("Mine Counting"));
      step->text = describe_mine_count (step, total - logic->n_mines);
      break;
    default:
      g_assert_not_reached ();
    }
}

char *
rg_hint_describe_conflict (const RgHint *hint, const RgLogic *logic, int total)
{
  guint n_clues = hint->clues->len;

  if (hint->uses_total && n_clues > 0)
    return g_strdup_printf (ngettext ("The ringed numbers do not fit a total of %d mine.",
                                      "The ringed numbers do not fit a total of %d mines.", total),
                            total);

  if (hint->uses_total)
    return g_strdup (total < logic->n_mines
                         ? _ ("More mines are known than the total allows.")
                         : _ ("The total is more than the covered cells can hold."));

  if (n_clues == 1)
    {
      Clue clue = add_clues (hint->clues, logic);

      if (clue.need < 0)
        return g_strdup_printf (_ ("This %d touches too many known mines."), clue.number);
      return g_strdup_printf (_ ("This %d has too few cells around it that could be mines."),
                              clue.number);
    }

  return g_strdup (_ ("The ringed numbers cannot all be right."));
}
