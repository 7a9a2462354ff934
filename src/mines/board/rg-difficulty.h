/* How hard a no-guess field is: by the hardest reason that clearing it needs. At every level, the
 * player may notice that all the mines are found. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  RG_DIFFICULTY_ANY,    /* as it comes */
  RG_DIFFICULTY_EASY,   /* one clue at a time is enough */
  RG_DIFFICULTY_MEDIUM, /* two clues must be compared */
  RG_DIFFICULTY_HARD,   /* it takes a group of three or more, or counting the mines left */
} RgDifficulty;

/* The word for it in files and on the command line. */
const char *rg_difficulty_to_string (RgDifficulty difficulty);
gboolean rg_difficulty_from_string (const char *word, RgDifficulty *difficulty);

G_END_DECLS
