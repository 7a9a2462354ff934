#include "config.h"

#include "cli/common/rg-cli-mines.h"

#include "base/rg-error.h"
#include "mines/solve/rg-hint.h"

#include <glib/gi18n.h>

#define MAX_LISTED_CLUES 20

gboolean
rg_cli_parse_numbers (const char *text, const char *separator, int *values, guint n_values)
{
  g_auto (GStrv) words = g_strsplit (text, separator, -1);

  if (g_strv_length (words) != n_values)
    return FALSE;

  for (guint i = 0; i < n_values; i++)
    {
      guint64 value = 0;

      if (!g_ascii_string_to_unsigned (g_strstrip (words[i]), 10, 0, G_MAXINT, &value, NULL))
        return FALSE;
      values[i] = (int) value;
    }

  return TRUE;
}

static gboolean
parse_size (const char *text, RgGameRules *rules)
{
  static const char *const names[G_N_ELEMENTS (rg_game_levels)] = { "beginner", "intermediate",
                                                                    "expert" };
  g_autoptr (GString) plain = g_string_ascii_down (g_string_new (text));
  int values[3];

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_str_equal (plain->str, names[i]))
      {
        *rules = rg_game_levels[i];
        return TRUE;
      }

  g_string_replace (plain, "×", "x", 0);
  if (!rg_cli_parse_numbers (plain->str, "x", values, G_N_ELEMENTS (values)))
    return FALSE;

  *rules = (RgGameRules){ values[0], values[1], values[2] };
  return rules->width > 0 && rules->height > 0;
}

gboolean
rg_cli_parse_game (const RgCli *cli, RgGameRules *rules, GError **error)
{
  if (cli->argument == NULL || !parse_size (cli->argument, rules))
    {
      g_set_error_literal (error, RG_ERROR, RG_ERROR_INVALID,
                           /* Translators: keep the names of the three levels as they are. */
                           _ ("Give the width, the height and the mines as WxHxM, such as "
                              "30x16x99, or say beginner, intermediate or expert"));
      return FALSE;
    }

  rules->first_click = cli->first_click;
  if (!rg_check_size (rules->width, rules->height, error))
    return FALSE;
  if (rules->n_mines <= rules->width * rules->height)
    return TRUE;

  g_set_error (error, RG_ERROR, RG_ERROR_INVALID, _ ("“%s” has more mines than cells"),
               cli->argument);
  return FALSE;
}

gboolean
rg_cli_check_room (const RgGameRules *rules, int start, GError **error)
{
  if (rules->n_mines <=
      rg_deal_get_capacity (rules->width, rules->height, rules->first_click, start))
    return TRUE;

  g_set_error_literal (error, RG_ERROR, RG_ERROR_INVALID,
                       _ ("So many mines leave no room for the first click"));
  return FALSE;
}

RgExit
rg_cli_explain_impossible (RgCli *cli, const RgPosition *position)
{
  g_autoptr (GString) places = g_string_new (NULL);
  g_autoptr (RgHint) conflict = NULL;

  rg_cli_note ("%s", _ ("No layout of mines fits this position"));
  if (rg_hint_check_position (position, cli->progress, &conflict) != RG_OUTCOME_IMPOSSIBLE)
    return RG_EXIT_IMPOSSIBLE;

  for (guint i = 0; i < MIN (conflict->clues->len, MAX_LISTED_CLUES); i++)
    {
      RgPoint clue = g_array_index (conflict->clues, RgPoint, i);

      g_string_append_printf (places, "%s(%d, %d)", i > 0 ? ", " : "", clue.x, clue.y);
    }
  if (conflict->clues->len > MAX_LISTED_CLUES)
    g_string_append (places, ", …");

  if (conflict->clues->len == 0)
    rg_cli_note ("%s", conflict->text);
  else if (conflict->uses_total)
    /* Translators: %s is a list of cells, such as "(3, 4), (4, 4)". */
    rg_cli_note (ngettext ("The number at %s conflicts with the total",
                           "The numbers at %s conflict with the total", conflict->clues->len),
                 places->str);
  else
    /* Translators: %s is a list of cells, such as "(3, 4), (4, 4)". */
    rg_cli_note (ngettext ("The number at %s cannot be right",
                           "The numbers at %s cannot all be right", conflict->clues->len),
                 places->str);

  return RG_EXIT_IMPOSSIBLE;
}
