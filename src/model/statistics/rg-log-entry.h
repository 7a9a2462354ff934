/* One line of the log of results, which docs/formats.md defines. */

#pragma once

#include "mines/player/rg-review.h"

G_BEGIN_DECLS

#define RG_LOG_VERSION 1

/* How a game ended. A best time from the settings has only its rules, date and time. */
typedef struct
{
  RgGameRules rules; /* but for the first click, which does not set games apart */
  gint64 date;       /* in Unix seconds */
  gint64 time;
  gboolean won;
  gboolean counted; /* it was dealt here, and had no help */
  RgLoss loss;
  int bbbv;
  int solved_bbbv;
  int clicks;

  /* Where the game itself is stored. The length is 0 if it is not. */
  gint64 offset;
  gint64 length;
} RgResult;

typedef enum
{
  RG_LOG_VERSION_MARK,
  RG_LOG_GAME,
  RG_LOG_BEST_TIME,
  RG_LOG_LOSS,  /* the cause of the loss in the game at that offset */
  RG_LOG_RESET, /* hides all that came before under those rules */
} RgLogKind;

typedef struct
{
  RgLogKind kind;
  int version;
  RgResult result;
} RgLogEntry;

/* Appends the line and its newline. */
void rg_log_entry_print (const RgLogEntry *self, GString *text);

/* Returns FALSE for a line that is damaged or cut short. It writes into @line. */
gboolean rg_log_entry_parse (RgLogEntry *self, char *line);

/* Orders the rules by all that sets their games apart, from the fewest mines up. */
int rg_compare_rules (const RgGameRules *a, const RgGameRules *b);

G_END_DECLS
