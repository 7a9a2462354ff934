/* retrogrid-cli mines generate: new fields. Field i comes from stream i of the seed, so the output
 * is the same however many threads share the work. */

#include "config.h"

#include "base/rg-error.h"
#include "base/rg-parallel.h"
#include "cli/commands/rg-commands.h"
#include "cli/common/rg-cli-mines.h"
#include "formats/rg-write.h"
#include "grid/rg-grid-ops.h"
#include "mines/game/rg-generate.h"

#include <glib/gi18n.h>

/* Fields are made and written in batches, within both of these bounds. */
#define MAX_BATCH 256
#define MAX_BATCH_CELLS (1 << 23)

static gboolean no_guess;
static RgDifficulty difficulty;
static char *start_text;
static int count = 1;

typedef struct
{
  RgCli *cli;
  RgGameRules rules;
  gboolean has_start;
  RgPoint start;
  RgFormat format;

  int first; /* the number of the first field of the batch */
  int size;
  RgGrid *fields[MAX_BATCH];
  RgOutcome outcomes[MAX_BATCH];
  RgOutcome outcome; /* of the field that could not be made, if any */
} Job;

static void
job_clear (Job *job)
{
  for (int i = 0; i < job->size; i++)
    g_clear_pointer (&job->fields[i], rg_grid_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Job, job_clear)

static gboolean
parse_count (const char *option, const char *value, gpointer data, GError **error)
{
  return rg_cli_parse_count (option, value, 1, G_MAXINT, &count, error);
}

static gboolean
parse_difficulty (const char *option, const char *value, gpointer data, GError **error)
{
  no_guess = TRUE;
  if (rg_difficulty_from_string (value, &difficulty))
    return TRUE;

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               /* Translators: keep the four words as they are. */
               _ ("The difficulty is “easy”, “medium”, “hard” or “any”, not “%s”"), value);
  return FALSE;
}

static gboolean
parse_start (Job *job, GError **error)
{
  RgGameRules *rules = &job->rules;
  int values[] = { rules->width / 2, rules->height / 2 };

  if (!rg_position_check_size (rules->width, rules->height, error))
    return FALSE;

  if (start_text != NULL &&
      (!rg_cli_parse_numbers (start_text, ",", values, G_N_ELEMENTS (values)) ||
       values[0] >= rules->width || values[1] >= rules->height))
    {
      g_set_error (error, RG_ERROR, RG_ERROR_INVALID,
                   _ ("The start must be a cell from 0,0 to %d,%d, not “%s”"), rules->width - 1,
                   rules->height - 1, start_text);
      return FALSE;
    }

  /* A no-guess field has an opening if one fits, and may do without if not. */
  if (no_guess)
    rules->first_click = RG_FIRST_CLICK_SAFE;

  job->start = (RgPoint){ values[0], values[1] };
  return rg_cli_check_room (rules, job->start.y * rules->width + job->start.x, error);
}

static gboolean
parse_job (Job *job, GError **error)
{
  job->format = rg_cli_choose_format (job->cli, RG_KIND_FIELD, RG_FORMAT_FIELD);
  if (count > 1 && (rg_cli_get_picture (job->cli) != NULL ||
                    (job->format != RG_FORMAT_FIELD && job->format != RG_FORMAT_TATHAM &&
                     job->format != RG_FORMAT_PTTACG)))
    {
      g_set_error_literal (
          error, RG_ERROR, RG_ERROR_UNSUPPORTED,
          /* Translators: keep the names of the three formats as they are. */
          _ ("Several fields can follow one another only as field, tatham or pttacg"));
      return FALSE;
    }

  job->has_start = no_guess || start_text != NULL || job->cli->has_first_click;
  return rg_cli_parse_game (job->cli, &job->rules, error) &&
         (!job->has_start || parse_start (job, error));
}

static void
make_field (guint index, gpointer user_data)
{
  Job *job = user_data;
  const RgGameRules *rules = &job->rules;
  RgRandom random = rg_random_seeded (job->cli->seed, job->first + index);

  job->outcomes[index] = RG_OUTCOME_FOUND;
  if (rg_progress_should_stop (job->cli->progress))
    job->outcomes[index] = RG_OUTCOME_GAVE_UP;
  else if (no_guess)
    job->outcomes[index] =
        rg_generate_no_guess (&random, rules->width, rules->height, rules->n_mines, difficulty,
                              job->start, job->cli->progress, &job->fields[index]);
  else if (job->has_start)
    job->fields[index] = rg_generate_plain (&random, rules->width, rules->height, rules->n_mines,
                                            rules->first_click, job->start);
  else
    job->fields[index] =
        rg_grid_new_random ((RgRect){ 0, 0, rules->width, rules->height }, rules->n_mines, &random);
}

/* Batches grow from one field, so that a hopeless request fails at once. */
static void
make_next_batch (Job *job)
{
  int most = CLAMP (MAX_BATCH_CELLS / (job->rules.width * job->rules.height), 1, MAX_BATCH);

  job_clear (job);
  job->first += job->size;
  job->size = MIN (CLAMP (job->first, 1, most), count - job->first);
  rg_parallel_for (job->size, make_field, job);
}

/* A field of the batch, which the caller owns; NULL if it could not be made. */
static RgFile *
get_field (Job *job, int index)
{
  g_autoptr (RgItem) field = NULL;

  job->outcome = job->outcomes[index];
  if (job->outcome != RG_OUTCOME_FOUND)
    return NULL;

  field = rg_item_new_field (job->fields[index], job->rules.width, job->rules.height,
                             job->has_start ? &job->start : NULL);
  return rg_file_new (field, NULL);
}

static gboolean
write_fields (GOutputStream *stream, gpointer user_data, RgProgress *progress, GError **error)
{
  for (Job *job = user_data; job->size > 0; make_next_batch (job))
    for (int i = 0; i < job->size; i++)
      {
        g_autoptr (RgFile) field = get_field (job, i);

        if (field == NULL)
          {
            g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CANCELLED,
                                 _ ("Stopped before the end"));
            return FALSE;
          }
        if (!rg_write_stream (field, job->format, stream, NULL, error))
          return FALSE;
        rg_progress_set_fraction (progress, (job->first + i + 1.0) / count);
      }

  return TRUE;
}

static RgExit
explain_failure (const Job *job)
{
  g_autofree char *reason = NULL;

  if (difficulty > RG_DIFFICULTY_EASY && job->outcome == RG_OUTCOME_GAVE_UP)
    return rg_cli_give_up (job->cli, _ ("Gave up looking for a field of this difficulty"));
  if (difficulty > RG_DIFFICULTY_EASY)
    {
      rg_cli_note ("%s", _ ("No such field has this difficulty"));
      return RG_EXIT_IMPOSSIBLE;
    }

  if (job->outcome == RG_OUTCOME_IMPOSSIBLE)
    {
      rg_cli_note (_ ("No such field can be cleared from %d,%d without a guess"), job->start.x,
                   job->start.y);
      return RG_EXIT_IMPOSSIBLE;
    }

  reason = g_strdup_printf (
      _ ("Gave up looking for a field that can be cleared from %d,%d without a guess"),
      job->start.x, job->start.y);
  return rg_cli_give_up (job->cli, reason);
}

static RgExit
run (RgCli *cli, GError **error)
{
  g_autoptr (RgFile) field = NULL;
  g_auto (Job) job = { cli };

  if (!parse_job (&job, error))
    return RG_EXIT_ERROR;

  make_next_batch (&job);
  field = get_field (&job, 0);
  if (field != NULL && count > 1)
    rg_cli_warn_of_caveat (job.format, field);
  if (field != NULL &&
      (count == 1 ? rg_cli_write_file (cli, field, job.format, error)
                  : rg_cli_write_with (cli, write_fields, &job,
                                       rg_format_get_info (job.format)->extension, error)))
    return RG_EXIT_DONE;
  if (job.outcome == RG_OUTCOME_FOUND)
    return RG_EXIT_ERROR;

  g_clear_error (error);
  return explain_failure (&job);
}

const RgCommand rg_command_mines_generate = {
  .name = "mines generate",
  .argument = N_ ("WxHxM"),
  .summary = N_ ("Make minefields, at random or such that they need no guess"),
  .writes = RG_KIND_FIELD,
  .shared_options = RG_CLI_FIRST_CLICK | RG_CLI_SEED,
  .options =
      (const GOptionEntry[]){
          { "no-guess", 0, 0, G_OPTION_ARG_NONE, &no_guess,
            N_ ("Make fields that logic alone clears from the first click") },
          { "difficulty", 0, 0, G_OPTION_ARG_CALLBACK, parse_difficulty,
            N_ ("Make no-guess fields whose hardest reason is one number, two, or more"),
            "easy|medium|hard" },
          { "start", 0, 0, G_OPTION_ARG_STRING, &start_text,
            N_ ("Where the first click falls (with --no-guess or --first-click, the middle by "
                "default)"),
            "X,Y" },
          { "count", 0, 0, G_OPTION_ARG_CALLBACK, parse_count, N_ ("How many fields to make"),
            N_ ("NUMBER") },
          G_OPTION_ENTRY_NULL,
      },
  .run = run,
};
