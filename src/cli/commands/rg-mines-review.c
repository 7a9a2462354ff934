/* retrogrid-cli mines review: the figures of a replay or a saved game, and a verdict on each guess.
 */

#include "config.h"

#include "base/rg-error.h"
#include "cli/commands/rg-commands.h"
#include "cli/common/rg-json.h"
#include "mines/game/rg-figures.h"
#include "mines/player/rg-review-text.h"

#include <glib/gi18n.h>

typedef struct
{
  const char *name;   /* of the file */
  const char *player; /* or NULL */
  const RgGame *game;
  const RgReview *review;
  RgFigures figures;
  int zini;
} Report;

static void
add_text (GString *json, const char *key, const char *text)
{
  if (text != NULL)
    rg_json_add_string (json, key, text);
  else
    rg_json_add_null (json, key);
}

static void
add_guess (GString *json, const RgReviewedMove *move, guint index)
{
  static const char *const verdicts[] = {
    [RG_VERDICT_FORCED_GUESS] = "forced",     [RG_VERDICT_WEAKER_GUESS] = "weaker",
    [RG_VERDICT_NEEDLESS_GUESS] = "needless", [RG_VERDICT_KNOWN_MINE] = "mine",
    [RG_VERDICT_UNKNOWN] = "unknown",
  };

  rg_json_begin_object (json, NULL);
  rg_json_add_int (json, "move", index);
  rg_json_add_int (json, "time_ms", move->move.time);
  rg_json_add_int (json, "x", move->move.x);
  rg_json_add_int (json, "y", move->move.y);
  rg_json_add_boolean (json, "chord", move->move.kind == RG_MOVE_CHORD);
  rg_json_add_string (json, "verdict", verdicts[move->verdict]);
  if (move->safety >= 0)
    rg_json_add_double (json, "safety", move->safety);
  else
    rg_json_add_null (json, "safety");

  if (rg_reviewed_move_has_better (move))
    rg_json_add_point (json, "better", move->best.x, move->best.y);
  else
    rg_json_add_null (json, "better");
  rg_json_end_object (json);
}

static void
print_json (GString *output, const Report *report)
{
  static const char *const results[] = {
    "unfinished", "unfinished", [RG_GAME_WON] = "won", [RG_GAME_LOST] = "lost"
  };
  static const char *const losses[] = {
    [RG_LOSS_LUCK] = "luck", [RG_LOSS_MISTAKE] = "mistake", [RG_LOSS_UNKNOWN] = "unknown"
  };
  const RgGameRules *rules = rg_game_get_rules (report->game);
  const RgFigures *figures = &report->figures;
  g_autoptr (GString) json = g_string_new (NULL);

  rg_json_begin_object (json, NULL);
  rg_json_add_string (json, "file", report->name);
  add_text (json, "player", report->player);
  add_text (json, "mode", rg_replay_mode_get_name (rg_game_get_replay_mode (report->game)));
  rg_json_add_int (json, "width", rules->width);
  rg_json_add_int (json, "height", rules->height);
  rg_json_add_int (json, "mines", rules->n_mines);
  rg_json_add_int (json, "bbbv", figures->bbbv);
  rg_json_add_int (json, "solved_bbbv", figures->solved_bbbv);
  rg_json_add_int (json, "time_ms", rg_game_get_time (report->game));
  rg_json_add_string (json, "result", results[rg_game_get_status (report->game)]);
  add_text (json, "loss", losses[report->review->loss]);
  rg_json_add_int (json, "left", figures->clicks.left);
  rg_json_add_int (json, "right", figures->clicks.right);
  rg_json_add_int (json, "double", figures->clicks.doubles);
  rg_json_add_int (json, "openings", figures->openings);
  rg_json_add_int (json, "islands", figures->islands);
  rg_json_add_int (json, "zini", report->zini);

  rg_json_begin_array (json, "guesses");
  for (guint i = 0; i < report->review->n_moves; i++)
    if (rg_reviewed_move_is_guess (&report->review->moves[i]))
      add_guess (json, &report->review->moves[i], i);
  rg_json_end_array (json);

  rg_json_end_object (json);
  g_string_append_printf (output, "%s\n", json->str);
}

/* Indented, under the file's name. */
static void G_GNUC_PRINTF (2, 3) print_line (GString *output, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_string_append (output, "  ");
  g_string_append_vprintf (output, format, arguments);
  g_string_append_c (output, '\n');
  va_end (arguments);
}

static void
print_figures (GString *output, const Report *report)
{
  static const char *const results[] = {
    [RG_GAME_READY] = N_ ("Unfinished"),
    [RG_GAME_PLAYING] = N_ ("Unfinished"),
    [RG_GAME_WON] = N_ ("Won"),
    [RG_GAME_LOST] = N_ ("Lost"),
  };
  const RgGameRules *rules = rg_game_get_rules (report->game);
  const RgFigures *figures = &report->figures;
  double seconds = (double) rg_game_get_time (report->game) / 1000;
  int n_clicks = rg_clicks_sum (figures->clicks);

  /* Translators: a result such as “Won”, the seconds played, and the field */
  print_line (output,
              ngettext ("%s, %.3f s, %d × %d with %d mine", "%s, %.3f s, %d × %d with %d mines",
                        rules->n_mines),
              _ (results[rg_game_get_status (report->game)]), seconds, rules->width, rules->height,
              rules->n_mines);
  print_line (output, _ ("3BV: %d of %d, %.2f a second. Openings: %d. Islands: %d. ZiNi: %d"),
              figures->solved_bbbv, figures->bbbv, seconds > 0 ? figures->solved_bbbv / seconds : 0,
              figures->openings, figures->islands, report->zini);
  print_line (output, _ ("Clicks: %d left, %d right, %d double. Efficiency: %.0f%%"),
              figures->clicks.left, figures->clicks.right, figures->clicks.doubles,
              100.0 * figures->solved_bbbv / MAX (n_clicks, 1));
}

static void
print_guess (GString *output, const RgReviewedMove *move)
{
  g_autoptr (GString) line = g_string_new (NULL);

  /* Translators: the seconds played, a cell, and a verdict such as “Forced Guess” */
  g_string_printf (line, _ ("%8.3f s  (%d, %d)  %s"), (double) move->move.time / 1000, move->move.x,
                   move->move.y, rg_get_verdict_name (move->verdict));
  if (move->safety >= 0)
    g_string_append_printf (line, _ (", %.3g%% chance of a mine"), 100 * (1 - move->safety));
  if (rg_reviewed_move_has_better (move))
    g_string_append_printf (line, _ ("; better: (%d, %d)"), move->best.x, move->best.y);

  print_line (output, "%s", line->str);
}

static void
print_text (GString *output, const Report *report)
{
  const char *caveat = rg_get_replay_caveat (rg_game_get_replay_mode (report->game));
  const RgReview *review = report->review;
  g_autofree char *title = g_strjoin (": ", report->name, report->player, NULL);
  g_autofree char *blanked = rg_cli_blank_controls (title, FALSE);
  guint n_guesses = 0;

  g_string_append_printf (output, "%s%s\n", output->len > 0 ? "\n" : "", blanked);
  print_figures (output, report);
  if (caveat != NULL)
    print_line (output, "%s", caveat);

  for (guint i = 0; i < review->n_moves; i++)
    if (rg_reviewed_move_is_guess (&review->moves[i]))
      {
        print_guess (output, &review->moves[i]);
        n_guesses++;
      }

  if (review->loss != RG_LOSS_NONE)
    print_line (output, "%s", rg_get_loss_text (review->loss));
  else if (n_guesses == 0)
    print_line (output, _ ("Every move was sure to be safe."));
}

/* A file may hold several games. */
static gboolean
review_file (RgCli *cli, GString *output, GError **error)
{
  g_autofree char *name = rg_cli_dup_input_name (cli);
  gsize length_before = output->len;
  const RgFile *file;

  if (rg_cli_read_any (cli, RG_KIND_FIELD, error) == NULL)
    return FALSE;

  file = cli->reading->file;
  for (guint i = 0; i < rg_file_get_n_items (file); i++)
    {
      const RgGame *game = rg_item_get_game (rg_file_get_nth_item (file, i));
      g_autoptr (RgReview) review = game != NULL ? rg_review_new (game, cli->progress) : NULL;

      if (review != NULL)
        (cli->json ? print_json : print_text) (
            output, &(Report){ name, rg_file_get_labels (file)->author, game, review,
                               rg_figures_measure (game), rg_figures_count_zini (game) });
      else if (!rg_progress_check (cli->progress, error))
        return FALSE;
    }

  if (output->len == length_before)
    g_set_error (error, RG_ERROR, RG_ERROR_UNSUPPORTED, "%s: %s", name,
                 _ ("This is neither a replay nor a saved game"));
  return output->len > length_before;
}

/* A bad file does not keep the others from being reviewed. The last failure is the command's. */
static RgExit
run (RgCli *cli, GError **error)
{
  guint n_files = cli->arguments != NULL ? g_strv_length (cli->arguments) : 1;
  g_autoptr (GString) output = g_string_new (NULL);
  g_autoptr (GError) failure = NULL;

  for (guint i = 0; i < n_files && !g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_CANCELLED);
       i++)
    {
      GError *latest = NULL;

      rg_cli_turn_to_argument (cli, i);
      if (review_file (cli, output, &latest))
        continue;

      if (failure != NULL)
        rg_cli_note ("%s", failure->message);
      g_clear_error (&failure);
      failure = latest;
    }

  if (output->len > 0 && !rg_cli_write_text (cli, output->str, error))
    return RG_EXIT_ERROR;
  if (failure == NULL)
    return RG_EXIT_DONE;

  g_propagate_error (error, g_steal_pointer (&failure));
  return RG_EXIT_ERROR;
}

const RgCommand rg_command_mines_review = {
  .name = "mines review",
  .argument = N_ ("[FILE…]"),
  .summary = N_ ("Give the figures of a replay or a saved game, and judge its guesses"),
  .shared_options = RG_CLI_JSON | RG_CLI_SEVERAL_FILES,
  .run = run,
};
