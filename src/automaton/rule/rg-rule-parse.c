/* Tells the notations for rules apart, and reads all but B/S. */

#include "config.h"

#include "automaton/rule/rg-rule-private.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_LENGTH 500

static const RgRulePreset aliases[] = {
  { "Conway", RG_LIFE_RULE_TEXT },       { "Conway's Life", RG_LIFE_RULE_TEXT },
  { "Game of Life", RG_LIFE_RULE_TEXT }, { "Day and Night", "B3678/S34678" },
  { "Fredkin", RG_PARITY_RULE_TEXT },
};

/* Whether all of @text matches. The caller owns @group, the text of the first parenthesis. */
static gboolean
matches (const char *text, const char *pattern, char **group)
{
  g_autofree char *whole = g_strdup_printf ("^(?:%s)$", pattern);
  g_autoptr (GRegex) regex = g_regex_new (whole, G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match (regex, text, 0, &match))
    return FALSE;

  if (group != NULL)
    *group = g_match_info_fetch (match, 1);
  return TRUE;
}

/* Drops spaces, and turns the full-width letters of a Chinese keyboard into plain ones. */
static char *
normalize (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  char *plain = g_utf8_normalize (valid, -1, G_NORMALIZE_NFKC);
  char *end = plain;

  for (const char *p = plain; *p != '\0'; p++)
    if (!g_ascii_isspace (*p))
      *end++ = *p;
  *end = '\0';

  return plain;
}

static gboolean
is_named (const char *text, const char *name)
{
  g_autofree char *normalized = normalize (name);

  return g_ascii_strcasecmp (text, normalized) == 0;
}

static const char *
look_up_name (const char *text)
{
  gsize n_presets;
  const RgRulePreset *presets = rg_rule_get_presets (&n_presets);

  for (gsize i = 0; i < n_presets; i++)
    if (is_named (text, presets[i].name) || is_named (text, _ (presets[i].name)))
      return presets[i].text;

  for (gsize i = 0; i < G_N_ELEMENTS (aliases); i++)
    if (is_named (text, aliases[i].name))
      return aliases[i].text;

  return NULL;
}

static RgRule *
refuse_states (const char *text, GError **error)
{
  g_set_error (
      error, RG_ERROR, RG_ERROR_UNSUPPORTED,
      _ ("The rule “%s” has more than two states; Retrogrid’s cells are only live or dead"), text);
  return NULL;
}

/* Base 64 of the table, indexed by the cells of the neighbourhood with the first as the high bit.
 */
static RgRule *
read_map (const char *digits, GError **error)
{
  gsize length = strlen (digits) - (g_str_has_suffix (digits, "==") ? 2 : 0);
  guint cells = RG_CENTRE | (length == 6 ? RG_VON_NEUMANN : RG_MOORE);
  g_autofree char *padded = g_strdup_printf ("%.*s==", (int) length, digits);
  g_autofree guchar *bytes = NULL;
  guint8 table[RG_N_NEIGHBOURHOODS];
  gsize n_bytes;

  if (!matches (padded, "[a-z0-9+/]*==", NULL) || (length != 6 && length != 22 && length != 86))
    {
      g_set_error_literal (error, RG_ERROR, RG_ERROR_INVALID,
                           _ ("A MAP rule takes 6, 22 or 86 characters of base 64"));
      return NULL;
    }

  /* Golly does not document the order of a hexagonal MAP's cells, and it differs from the
   * others'. */
  if (length == 22)
    return rg_rule_new (g_strdup_printf ("MAP%.22s", digits), NULL,
                        _ ("This rule cannot run: hexagonal MAP rules are not supported"));

  bytes = g_base64_decode (padded, &n_bytes);
  for (guint live = 0; live < RG_N_NEIGHBOURHOODS; live++)
    {
      guint index = 0;

      for (guint cell = 1; cell < RG_N_NEIGHBOURHOODS; cell <<= 1)
        if (cells & cell)
          index = 2 * index + ((live & cell) != 0);
      table[live] = bytes[index / 8] >> (7 - index % 8) & 1;
    }

  return rg_rule_new (g_strdup_printf ("MAP%.*s", (int) length, digits), table, NULL);
}

/* Each row grows from the one above, and no cell dies. */
static RgRule *
read_wolfram (const char *digits, GError **error)
{
  guint8 table[RG_N_NEIGHBOURHOODS];
  guint64 code;

  if (!g_ascii_string_to_unsigned (digits, 10, 0, 254, &code, NULL) || code % 2 != 0)
    {
      g_set_error_literal (error, RG_ERROR, RG_ERROR_INVALID,
                           _ ("A W rule takes an even number from 0 to 254, as in W30"));
      return NULL;
    }

  for (guint live = 0; live < RG_N_NEIGHBOURHOODS; live++)
    table[live] =
        (live & RG_CENTRE) || (code >> ((live & 1) << 2 | (live & 2) | (live >> 2 & 1)) & 1);

  return rg_rule_new (g_strdup_printf ("W%d", (int) code), table, NULL);
}

static RgRule *
read_conditions (const char *text, GError **error)
{
  g_autofree char *lower = g_ascii_strdown (text, -1);
  guint8 table[RG_N_NEIGHBOURHOODS];
  char *canonical = rg_rule_read_conditions (lower, table, error);

  return canonical != NULL ? rg_rule_new (canonical, table, NULL) : NULL;
}

/* Recognises families of rules that do not run, and the names of Golly's rule files. */
static RgRule *
read_unsupported (const char *text, gboolean stored, GError **error)
{
  g_autofree char *states = NULL;
  g_autofree char *unsupported = NULL;

  if (matches (text, "[^/]*/[^/]*/[cg]?(\\d+)[vh]?", &states) ||
      matches (text, "g(\\d+)/?b.*", &states) || matches (text, "r\\d+,c(\\d+),.*", &states))
    {
      if (g_ascii_strtoull (states, NULL, 10) > 2)
        return refuse_states (text, error);
      if (g_ascii_tolower (text[0]) == 'r')
        return rg_rule_new (g_strdup (text), NULL,
                            _ ("This rule cannot run: Larger than Life rules are not supported"));
    }

  if (matches (
          text,
          ".+(History|Super|Investigator)|WireWorld|BriansBrain|StarWars|JvN29|(Nobili|Hutton)32",
          NULL))
    return refuse_states (text, error);

  if (matches (text, "(?=.*[omp])b(\\d(-?[omp]+)?)*[/_]?s(\\d(-?[omp]+)?)*h", NULL))
    return rg_rule_new (g_strdup (text), NULL,
                        _ ("This rule cannot run: letters in a hexagonal rule are not supported"));

  if (!stored || !matches (text, "(?![bs]\\d)[a-z][\\w+-]*", NULL))
    return NULL;

  unsupported =
      g_strdup_printf (_ ("The rule “%s” cannot run: Golly’s rule files are not supported"), text);
  return rg_rule_new (g_strdup (text), NULL, unsupported);
}

static RgRule *
read_unbounded (const char *text, gboolean stored, GError **error)
{
  g_autoptr (GError) syntax_error = NULL;
  g_autoptr (GError) refusal = NULL;
  g_autofree char *two_states = NULL;
  RgRule *rule = read_conditions (text, &syntax_error);
  const char *preset;

  if (rule != NULL)
    return rule;
  if ((preset = look_up_name (text)) != NULL)
    return read_conditions (preset, error);
  if (g_ascii_strncasecmp (text, "MAP", 3) == 0)
    return read_map (text + 3, error);
  if (matches (text, "w\\d+", NULL))
    return read_wolfram (text + 1, error);
  if (matches (text, "([^/]*/[^/]*)/[cg]?2[vh]?", &two_states))
    {
      g_autofree char *plain = g_strconcat (two_states, strrchr (text, '2') + 1, NULL);

      return read_conditions (plain, error);
    }
  if ((rule = read_unsupported (text, stored, &refusal)) != NULL)
    return rule;

  if (refusal != NULL)
    g_propagate_error (error, g_steal_pointer (&refusal));
  else if (matches (text, "(?![bs]\\W)\\pL\\D.*", NULL))
    g_set_error (error, RG_ERROR, RG_ERROR_INVALID,
                 _ ("No rule is named “%s”; try Life, Parity or a rule such as B36/S23"), text);
  else
    g_propagate_error (error, g_steal_pointer (&syntax_error));

  return NULL;
}

const char *
rg_rule_find_marks_suffix (const char *text)
{
  g_autofree char *plain = NULL;

  return matches (text, "([^:]+)(History|Super)(:.*)?", &plain) ? text + strlen (plain) : NULL;
}

/* The name is kept, so that a file is written as it came. */
static RgRule *
read_marked (const char *text)
{
  const char *suffix = rg_rule_find_marks_suffix (text);
  g_autofree char *plain_text = suffix != NULL ? g_strndup (text, suffix - text) : NULL;
  g_autoptr (RgRule) plain = suffix != NULL ? read_unbounded (plain_text, FALSE, NULL) : NULL;
  const guint8 *table = plain != NULL ? rg_rule_get_table (plain) : NULL;

  return table != NULL ? rg_rule_new (g_strdup (text), table, NULL) : NULL;
}

static RgRule *
add_bounds (const RgRule *rule, const char *bounds, GError **error)
{
  g_autofree char *upper = g_ascii_strup (bounds, -1);

  /* A side of 0 is unbounded. */
  if (matches (bounds, "|[pt](0+(,0+)?)?", NULL))
    return rg_rule_ref (rule);

  if (!matches (bounds, "[ptkcs]\\d+\\*?([+-]\\d+)?(,\\d+\\*?([+-]\\d+)?)?", NULL))
    {
      g_set_error_literal (error, RG_ERROR, RG_ERROR_INVALID,
                           _ ("A colon in a rule starts a bounded grid, as in B3/S23:T30,20"));
      return NULL;
    }

  return rg_rule_with_bounds (rule, upper);
}

static RgRule *
parse (const char *text, gboolean stored, GError **error)
{
  g_autofree char *normalized = NULL;
  g_autoptr (RgRule) rule = NULL;
  char *colon;

  /* Normalizing can make it longer, and what is kept must parse again. */
  if (strlen (text) <= MAX_LENGTH)
    normalized = normalize (text);
  if (normalized == NULL || strlen (normalized) > MAX_LENGTH)
    {
      g_set_error_literal (error, RG_ERROR, RG_ERROR_INVALID, _ ("This is too long to be a rule"));
      return NULL;
    }

  if ((colon = strchr (normalized, ':')) != NULL)
    *colon = '\0';

  rule = read_marked (normalized);
  if (rule == NULL)
    rule = read_unbounded (normalized, stored, error);
  if (rule == NULL || colon == NULL)
    return g_steal_pointer (&rule);

  return add_bounds (rule, colon + 1, error);
}

RgRule *
rg_rule_parse (const char *text, GError **error)
{
  return parse (text, FALSE, error);
}

RgRule *
rg_rule_parse_stored (const char *text, GError **error)
{
  return parse (text, TRUE, error);
}
