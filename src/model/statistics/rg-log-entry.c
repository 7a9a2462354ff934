#include "config.h"

#include "model/statistics/rg-log-entry.h"

#include <string.h>

/* Without this last word, a line was cut short, perhaps within a number. */
#define END ";"

static const char *const kinds[] = {
  [RG_LOG_VERSION_MARK] = "retrogrid-statistics",
  [RG_LOG_GAME] = "game",
  [RG_LOG_BEST_TIME] = "best",
  [RG_LOG_LOSS] = "loss",
  [RG_LOG_RESET] = "reset",
  NULL,
};
static const char *const endings[] = { "lost", "won", NULL };
static const char *const standings[] = { "helped", "counted", NULL };
static const char *const causes[] = { "luck", "mistake", NULL };

typedef struct
{
  char *rest;
  gboolean failed;
} Scanner;

static const char *
take_word (Scanner *self)
{
  char *word = self->rest;

  self->rest += strcspn (word, " \r");
  if (*self->rest != '\0')
    *self->rest++ = '\0';
  return word;
}

static gint64
take_number (Scanner *self, gint64 least, gint64 most)
{
  gint64 value = 0;

  self->failed |= !g_ascii_string_to_signed (take_word (self), 10, least, most, &value, NULL);
  return value;
}

static int
take_int (Scanner *self)
{
  return (int) take_number (self, 0, G_MAXINT);
}

static int
take_choice (Scanner *self, const char *const *choices)
{
  const char *word = take_word (self);

  for (int i = 0; choices[i] != NULL; i++)
    if (g_str_equal (word, choices[i]))
      return i;

  self->failed = TRUE;
  return 0;
}

static void
take_rules_and_date (Scanner *self, RgResult *result)
{
  RgGameRules *rules = &result->rules;
  const char *deal;

  rules->width = take_int (self);
  rules->height = take_int (self);
  rules->n_mines = take_int (self);
  deal = take_word (self);
  rules->no_guess = rg_difficulty_from_string (deal, &rules->difficulty);
  self->failed |= !rules->no_guess && !g_str_equal (deal, "random");
  result->date = take_number (self, G_MININT64, G_MAXINT64);
}

gboolean
rg_log_entry_parse (RgLogEntry *self, char *line)
{
  Scanner scanner = { line };
  RgResult *result = &self->result;

  *self = (RgLogEntry){ take_choice (&scanner, kinds) };
  if (self->kind == RG_LOG_VERSION_MARK)
    {
      self->version = take_int (&scanner);
    }
  else if (self->kind == RG_LOG_LOSS)
    {
      result->offset = take_number (&scanner, 0, G_MAXINT64);
      result->loss = RG_LOSS_LUCK + take_choice (&scanner, causes);
    }
  else
    {
      take_rules_and_date (&scanner, result);
    }

  if (self->kind == RG_LOG_GAME || self->kind == RG_LOG_BEST_TIME)
    result->time = take_number (&scanner, 0, G_MAXINT64);

  result->won = result->counted = self->kind == RG_LOG_BEST_TIME;
  if (self->kind == RG_LOG_GAME)
    {
      result->won = take_choice (&scanner, endings);
      result->counted = take_choice (&scanner, standings);
      result->loss = result->won ? RG_LOSS_NONE : RG_LOSS_UNKNOWN;
      result->bbbv = take_int (&scanner);
      result->solved_bbbv = take_int (&scanner);
      result->clicks = take_int (&scanner);
      result->offset = take_number (&scanner, 0, G_MAXINT64);
      result->length = take_number (&scanner, 0, G_MAXINT64);
    }

  return !scanner.failed && g_str_equal (take_word (&scanner), END);
}

void
rg_log_entry_print (const RgLogEntry *self, GString *text)
{
  const RgResult *result = &self->result;
  const RgGameRules *rules = &result->rules;

  g_string_append (text, kinds[self->kind]);
  if (self->kind == RG_LOG_VERSION_MARK)
    g_string_append_printf (text, " %d", self->version);
  else if (self->kind == RG_LOG_LOSS)
    g_string_append_printf (text, " %" G_GINT64_FORMAT " %s", result->offset,
                            causes[result->loss == RG_LOSS_MISTAKE]);
  else
    g_string_append_printf (
        text, " %d %d %d %s %" G_GINT64_FORMAT, rules->width, rules->height, rules->n_mines,
        rules->no_guess ? rg_difficulty_to_string (rules->difficulty) : "random", result->date);

  if (self->kind == RG_LOG_GAME || self->kind == RG_LOG_BEST_TIME)
    g_string_append_printf (text, " %" G_GINT64_FORMAT, result->time);
  if (self->kind == RG_LOG_GAME)
    g_string_append_printf (text, " %s %s %d %d %d %" G_GINT64_FORMAT " %" G_GINT64_FORMAT,
                            endings[result->won], standings[result->counted], result->bbbv,
                            result->solved_bbbv, result->clicks, result->offset, result->length);

  g_string_append (text, " " END "\n");
}

int
rg_compare_rules (const RgGameRules *a, const RgGameRules *b)
{
  const int pairs[][2] = { { a->n_mines, b->n_mines },
                           { a->width, b->width },
                           { a->height, b->height },
                           { a->no_guess, b->no_guess },
                           { (int) a->difficulty, (int) b->difficulty } };

  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++)
    if (pairs[i][0] != pairs[i][1])
      return pairs[i][0] < pairs[i][1] ? -1 : 1;

  return 0;
}
