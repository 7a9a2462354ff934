#include "config.h"

#include "pictures/rg-step-list.h"

#include "base/rg-error.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

/* A number has no leading zero, so that "1,000" is refused rather than read as two steps. */
#define STEP "(0|[1-9][0-9]{0,9}|last)"
#define SEPARATOR "[\\s,;、]"
#define RANGE                                                                                      \
  "\\G" SEPARATOR "*" STEP "(?:\\s*(?:-|–|~|\\.\\.)\\s*" STEP "(?:\\s*/\\s*([1-9][0-9]{0,8}))?)?"  \
  "(?:" SEPARATOR "+|$)"

typedef struct
{
  gint64 from;
  gint64 to;
  gint64 stride;
} Range;

static gint64
fetch_number (const GMatchInfo *match, int group, int last, gint64 absent)
{
  g_autofree char *word = g_match_info_fetch (match, group);

  if (word == NULL || *word == '\0')
    return absent;

  return g_ascii_isdigit (*word) ? g_ascii_strtoll (word, NULL, 10) : last;
}

static gint64
count_steps (Range range)
{
  return (llabs (range.to - range.from) + range.stride - 1) / range.stride + 1;
}

/* Normalizing turns the digits and commas of a Chinese keyboard into ASCII. */
static GArray *
parse_ranges (const char *text, int last, GError **error)
{
  g_autoptr (GRegex) regex = g_regex_new (RANGE, G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GArray) ranges = g_array_new (FALSE, FALSE, sizeof (Range));
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *plain = g_utf8_normalize (valid, -1, G_NORMALIZE_NFKC);
  g_autoptr (GMatchInfo) match = NULL;
  int end = 0;

  for (g_regex_match (regex, plain, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      gint64 from = fetch_number (match, 1, last, 0);
      Range range = { from, fetch_number (match, 2, last, from), fetch_number (match, 3, last, 1) };

      g_array_append_val (ranges, range);
      g_match_info_fetch_pos (match, 0, NULL, &end);
    }

  if (ranges->len > 0 && plain[end] == '\0')
    return g_steal_pointer (&ranges);

  g_set_error_literal (error, RG_ERROR, RG_ERROR_INVALID,
                       /* Translators: keep the word "last" as it is. */
                       _ ("List the steps as in “0, 3, 10-20”, or “0-last/5” for every fifth"));
  return NULL;
}

static gboolean
check_ranges (const GArray *ranges, int last, int most, GError **error)
{
  g_autofree char *fewer = NULL;
  gint64 n_steps = 0;

  for (guint i = 0; i < ranges->len; i++)
    {
      Range range = g_array_index (ranges, Range, i);

      if (MAX (range.from, range.to) > last)
        {
          g_set_error (error, RG_ERROR, RG_ERROR_INVALID,
                       _ ("There is no step %.0f: the last is %d"),
                       (double) MAX (range.from, range.to), last);
          return FALSE;
        }

      n_steps += count_steps (range);
    }

  if (n_steps <= most)
    return TRUE;

  fewer = rg_step_list_spread ((int) g_array_index (ranges, Range, 0).from,
                               (int) g_array_index (ranges, Range, ranges->len - 1).to, most);
  g_set_error (error, RG_ERROR, RG_ERROR_TOO_LARGE,
               _ ("That would be %.0f frames, and the limit is %d. Choose fewer, such as “%s”"),
               (double) n_steps, most, fewer);
  return FALSE;
}

GArray *
rg_step_list_parse (const char *text, int last, int most, GError **error)
{
  g_autoptr (GArray) ranges = parse_ranges (text, last, error);
  GArray *steps;

  if (ranges == NULL || !check_ranges (ranges, last, most, error))
    return NULL;

  steps = g_array_new (FALSE, FALSE, sizeof (int));
  for (guint i = 0; i < ranges->len; i++)
    {
      Range range = g_array_index (ranges, Range, i);

      for (gint64 j = 0; j < count_steps (range); j++)
        {
          int step = (int) (range.from < range.to ? MIN (range.from + j * range.stride, range.to)
                                                  : MAX (range.from - j * range.stride, range.to));

          g_array_append_val (steps, step);
        }
    }

  return steps;
}

char *
rg_step_list_spread (int from, int to, int most)
{
  int stride = (abs (to - from) + most - 2) / (most - 1);

  return stride > 1 ? g_strdup_printf ("%d-%d/%d", from, to, stride)
                    : g_strdup_printf ("%d-%d", from, to);
}
