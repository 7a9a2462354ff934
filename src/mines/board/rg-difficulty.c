#include "config.h"

#include "mines/board/rg-difficulty.h"

static const char *const words[] = {
  [RG_DIFFICULTY_ANY] = "any",
  [RG_DIFFICULTY_EASY] = "easy",
  [RG_DIFFICULTY_MEDIUM] = "medium",
  [RG_DIFFICULTY_HARD] = "hard",
};

const char *
rg_difficulty_to_string (RgDifficulty difficulty)
{
  return words[difficulty];
}

gboolean
rg_difficulty_from_string (const char *word, RgDifficulty *difficulty)
{
  for (RgDifficulty each = 0; each < G_N_ELEMENTS (words); each++)
    if (g_str_equal (word, words[each]))
      {
        *difficulty = each;
        return TRUE;
      }

  return FALSE;
}
