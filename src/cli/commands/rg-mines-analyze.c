/* retrogrid-cli mines analyze: the odds in a position, and the best move. */

#include "config.h"

#include "cli/commands/rg-commands.h"
#include "cli/common/rg-cli-mines.h"
#include "cli/common/rg-json.h"
#include "mines/odds/rg-odds.h"
#include "mines/player/rg-advice.h"

#include <glib/gi18n.h>

typedef struct
{
  const RgPosition *position;
  const RgOdds *odds;
  const RgAdvice *advice;
  int width;
  int height;
} Analysis;

static const struct
{
  const char *name;
  const char *sentence;
} choices[] = {
  [RG_CHOICE_NONE] = { "none", N_ ("There is no move left: every covered cell is a mine.") },
  [RG_CHOICE_SAFE] = { "safe", N_ ("The best move is certainly safe.") },
  [RG_CHOICE_UNAVOIDABLE] = { "unavoidable", N_ ("The best move is a guess that no later number "
                                                 "could make safer.") },
  [RG_CHOICE_ENDGAME] = { "endgame", N_ ("The best move is the guess that wins most often.") },
  [RG_CHOICE_LOOK_AHEAD] = { "look-ahead",
                             N_ ("The best move is the guess with the best prospects.") },
  [RG_CHOICE_SAFEST] = { "safest", N_ ("The best move is the safest guess.") },
};

static void
add_certain_cells (GString *json, const char *key, const Analysis *self, double chance)
{
  rg_json_begin_array (json, key);
  for (int y = 0; y < self->height; y++)
    for (int x = 0; x < self->width; x++)
      if (!rg_cell_is_number (rg_position_get (self->position, x, y)) &&
          rg_odds_get (self->odds, x, y) == chance)
        rg_json_add_point (json, NULL, x, y);
  rg_json_end_array (json);
}

static void
add_chance (GString *json, const char *key, double chance)
{
  if (chance == RG_CHANCE_UNKNOWN)
    rg_json_add_null (json, key);
  else
    rg_json_add_double (json, key, chance);
}

static void
add_advice (GString *json, const RgAdvice *advice)
{
  if (advice->n_moves > 0)
    rg_json_add_point (json, "best", advice->moves[0].x, advice->moves[0].y);
  else
    rg_json_add_null (json, "best");

  rg_json_add_string (json, "reason", choices[advice->choice].name);
  rg_json_begin_array (json, "moves");
  for (int i = 0; i < advice->n_moves; i++)
    {
      const RgMoveRating *move = &advice->moves[i];

      rg_json_begin_object (json, NULL);
      rg_json_add_point (json, "cell", move->x, move->y);
      add_chance (json, "safety", move->safety);
      add_chance (json, "progress", move->progress);
      add_chance (json, "win", move->win);
      rg_json_end_object (json);
    }
  rg_json_end_array (json);
}

static char *
format_json (const RgCli *cli, const Analysis *self)
{
  GString *json = g_string_new (NULL);

  rg_json_begin_object (json, NULL);
  rg_json_begin_array (json, "probabilities");
  for (int y = 0; y < self->height; y++)
    {
      rg_json_begin_array (json, NULL);
      for (int x = 0; x < self->width; x++)
        add_chance (json, NULL,
                    rg_cell_is_number (rg_position_get (self->position, x, y))
                        ? RG_CHANCE_UNKNOWN
                        : rg_odds_get (self->odds, x, y));
      rg_json_end_array (json);
    }
  rg_json_end_array (json);

  add_certain_cells (json, "safe", self, 0);
  add_certain_cells (json, "mines", self, 1);
  add_advice (json, self->advice);
  if (rg_position_get_total (self->position) == RG_TOTAL_UNKNOWN)
    rg_json_add_null (json, "total");
  else
    rg_json_add_int (json, "total", rg_position_get_total (self->position));
  rg_cli_add_picture_json (cli, json);
  rg_json_end_object (json);

  return g_string_free (g_string_append_c (json, '\n'), FALSE);
}

static void
append_grid (GString *text, const Analysis *self)
{
  for (int y = 0; y < self->height; y++)
    {
      for (int x = 0; x < self->width; x++)
        {
          int cell = rg_position_get (self->position, x, y);
          double chance = rg_odds_get (self->odds, x, y);
          int percent = (int) (chance * 200 + 1) / 2;

          if (rg_cell_is_number (cell))
            g_string_append_printf (text, "%4d", cell);
          else if (chance == 0 || chance == 1)
            g_string_append (text, chance == 0 ? "   S" : "   *");
          else
            g_string_append_printf (text, "%3d%%", CLAMP (percent, 1, 99));
        }
      g_string_append_c (text, '\n');
    }
}

/* Only a certain cell is shown as 0% or 100%. */
static double
to_percent (double chance)
{
  return chance == 0 || chance == 1 ? 100 * chance : CLAMP (100 * chance, 0.01, 99.99);
}

static void
append_move (GString *text, const RgMoveRating *move)
{
  if (move->win != RG_CHANCE_UNKNOWN && move->progress != RG_CHANCE_UNKNOWN)
    /* Translators: a cell, then three chances. Progress is leaving a safe cell to open. */
    g_string_append_printf (text, _ ("(%d, %d): safety %.2f%%, progress %.2f%%, win %.2f%%"),
                            move->x, move->y, to_percent (move->safety),
                            to_percent (move->progress), to_percent (move->win));
  else if (move->progress != RG_CHANCE_UNKNOWN)
    g_string_append_printf (text, _ ("(%d, %d): safety %.2f%%, progress %.2f%%"), move->x, move->y,
                            to_percent (move->safety), to_percent (move->progress));
  else
    g_string_append_printf (text, _ ("(%d, %d): safety %.2f%%"), move->x, move->y,
                            to_percent (move->safety));
  g_string_append_c (text, '\n');
}

static void
append_summary (GString *text, const Analysis *self)
{
  const RgMoveRating *best = &self->advice->moves[0];

  if (self->advice->n_moves > 0)
    {
      g_string_append_c (text, '\n');
      g_string_append_printf (text,
                              _ ("Best move: open (%d, %d). A cell is (column, row), counted from "
                                 "(0, 0) at the top left."),
                              best->x, best->y);
      g_string_append_c (text, '\n');
    }

  if (rg_position_get_total (self->position) == RG_TOTAL_UNKNOWN)
    {
      g_string_append_printf (text,
                              _ ("The total number of mines is unknown, so layouts of every size "
                                 "count alike. Give it with --mines, or in a first line, as "
                                 "%dx%dxTOTAL."),
                              self->width, self->height);
      g_string_append_c (text, '\n');
    }
}

static void
append_picture_notes (GString *text, const RgCli *cli)
{
  g_autofree char *proposal = rg_cli_propose_total (cli);

  if (proposal != NULL)
    g_string_append_printf (text, "%s\n", proposal);
  if (!cli->board.is_sure)
    g_string_append_printf (text, "%s\n",
                            _ ("The reading of the picture is in doubt, and so is all of this."));
}

static char *
format_text (const RgCli *cli, const Analysis *self)
{
  GString *text = g_string_new (NULL);

  append_grid (text, self);
  g_string_append_printf (
      text, "\n%s\n%s\n",
      /* Translators: keep "S" and "*" as they are. */
      _ ("S is certainly safe, * is certainly a mine, and a percentage is the chance of a mine."),
      _ (choices[self->advice->choice].sentence));
  for (int i = 0; i < self->advice->n_moves; i++)
    append_move (text, &self->advice->moves[i]);
  append_summary (text, self);
  if (cli->board.doubts != NULL)
    append_picture_notes (text, cli);

  return g_string_free (text, FALSE);
}

static RgExit
run (RgCli *cli, GError **error)
{
  const RgItem *item = rg_cli_read (cli, RG_KIND_POSITION, error);
  g_autoptr (RgOdds) odds = NULL;
  g_autofree char *text = NULL;
  RgOutcome outcome;
  RgAdvice advice = { RG_CHOICE_NONE };
  Analysis analysis;

  if (item == NULL)
    return RG_EXIT_ERROR;

  outcome = rg_odds_compute (rg_item_get_position (item), cli->progress, &odds);
  if (outcome == RG_OUTCOME_FOUND)
    outcome = rg_advise (rg_item_get_position (item), cli->progress, &advice);

  if (outcome == RG_OUTCOME_IMPOSSIBLE)
    return rg_cli_explain_impossible (cli, rg_item_get_position (item));
  if (outcome == RG_OUTCOME_GAVE_UP)
    return rg_cli_give_up (cli, _ ("Gave up: this position is too hard to count"));

  analysis = (Analysis){ rg_item_get_position (item), odds, &advice, rg_item_get_frame (item).width,
                         rg_item_get_frame (item).height };
  text = cli->json ? format_json (cli, &analysis) : format_text (cli, &analysis);
  return rg_exit_from_success (rg_cli_write_text (cli, text, error));
}

const RgCommand rg_command_mines_analyze = {
  .name = "mines analyze",
  .argument = N_ ("[FILE]"),
  .summary = N_ ("Give the exact chance of a mine in each cell of a position, and the best move"),
  .shared_options = RG_CLI_JSON | RG_CLI_PICTURE,
  .run = run,
};
