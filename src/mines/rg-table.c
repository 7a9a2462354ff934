#include "config.h"

#include "mines/rg-table.h"

#include <string.h>

int
rg_table_get_start (const RgGameRules *rules)
{
  if (rules->first_click == RG_FIRST_CLICK_SAFE)
    return 0;

  return MIN (rules->height / 4, 3) * rules->width + MIN (rules->width / 4, 3);
}

static gsize
count_spots (const RgGameRules *rules)
{
  return (gsize) (rules->width + 2) * (rules->height + 2);
}

RgTable *
rg_table_new (const RgGameRules *rules)
{
  RgTable *self = g_new0 (RgTable, 1);

  self->rules = *rules;
  self->numbers = g_new (gint8, count_spots (rules));
  self->mines = g_new (guint8, (gsize) rules->width * rules->height);
  return self;
}

void
rg_table_free (RgTable *self)
{
  g_free (self->numbers);
  g_free (self->mines);
  g_free (self);
}

static void
count_numbers (RgTable *self, const RgKnowledge *knowledge)
{
  memset (self->numbers, 0, count_spots (&self->rules));
  for (int y = 0; y < knowledge->height; y++)
    for (int x = 0; x < knowledge->width; x++)
      if (self->mines[y * knowledge->width + x])
        {
          int spot = rg_knowledge_get_spot (knowledge, x, y);

          /* Low enough to stay negative, whatever its neighbours add. */
          self->numbers[spot] = G_MININT8;
          for (int d = 0; d < RG_MAX_NEIGHBOURS; d++)
            self->numbers[spot + knowledge->around[d]]++;
        }
}

void
rg_table_deal (RgTable *self, RgRandom *random, RgPlayer *player)
{
  const RgGameRules *rules = &self->rules;
  int start = rg_table_get_start (rules);

  rg_deal (random, rules->width, rules->height, rules->n_mines, rules->first_click, start,
           self->mines);
  count_numbers (self, player->knowledge);
  self->history = 1;

  rg_knowledge_reset (player->knowledge, rules->n_mines);
  rg_table_open (
      self, player,
      rg_knowledge_get_spot (player->knowledge, start % rules->width, start / rules->width));
}

gboolean
rg_table_open (RgTable *self, RgPlayer *player, int spot)
{
  if (self->numbers[spot] < 0)
    return FALSE;

  if (self->history != 0)
    self->history = self->history < G_MAXSIZE / RG_N_NUMBERS
                        ? self->history * RG_N_NUMBERS + self->numbers[spot]
                        : 0;
  rg_knowledge_open (player->knowledge, spot, self->numbers[spot]);
  return TRUE;
}

RgTableState
rg_table_play_safely (RgTable *self, RgPlayer *player)
{
  RgKnowledge *knowledge = player->knowledge;

  do
    {
      while (knowledge->n_safe > 0)
        if (!rg_table_open (self, player, rg_knowledge_take_safe (knowledge)))
          g_assert_not_reached ();

      if (knowledge->n_undecided > 0 && rg_player_deduce (player) != RG_OUTCOME_FOUND)
        return RG_TABLE_UNCOUNTED;
    }
  while (knowledge->n_safe > 0);

  return knowledge->n_undecided > 0 ? RG_TABLE_GUESS : RG_TABLE_WON;
}
