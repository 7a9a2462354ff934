#include "config.h"

#include "cli/commands/rg-reverse-seed.h"

#include "automaton/seed/rg-explanation.h"
#include "base/rg-error.h"
#include "cli/common/rg-cli-private.h"

#include <glib/gi18n.h>
#include <stdio.h>

static char *
describe_end (const RgRun *run, const RgSeedRequest *request)
{
  g_autoptr (RgExplanation) seed = NULL;

  if (request->proof == RG_SEED_UNFINISHED)
    return g_strdup (_ ("The search was not finished."));

  seed = rg_explanation_new (rg_run_get_rule (run), rg_run_get_start (run), NULL, (RgSpan){ 0 },
                             NULL, NULL);
  if (seed->parent != NULL ||
      (request->max_flips > 1 && rg_run_get_n_steps (run) == request->max_steps))
    return g_strdup (_ ("That is as many steps as were asked for."));

  return rg_explanation_describe_stop (seed, request->max_flips);
}

/* It comes before the seed on standard output, unless that is for a program to read. */
static void
explain (const RgCli *cli, const RgRun *run, RgRect frame, const RgSeedRequest *request)
{
  FILE *stream = cli->json || cli->to != NULL || cli->output != NULL ? stderr : stdout;
  g_autofree char *end = describe_end (run, request);

  rg_meter_stop ();
  rg_cli_arm_alarm ();
  fprintf (
      stream, "%s\n\n",
      _ ("Letter the cells of each row and column A, B, C, A, B, C… A line passes if its\ncounts "
         "of live A, B and C cells are all even or all odd, as they are after a step.\n"
         "In every step, rows and columns count from 0 at the input’s top left corner."));

  for (int step = rg_run_get_n_steps (run); step > 0; step--)
    {
      g_autofree char *failures =
          rg_describe_failures (rg_run_get_step (run, step), (RgPoint){ frame.x, frame.y });

      /* Translators: %s is a sentence */
      fprintf (stream, _ ("Step %d: %s\n"), step, failures);
    }

  /* Translators: %s is a sentence */
  fprintf (stream, _ ("The search stops at the seed. %s\n"), end);
  if (stream == stdout)
    fputc ('\n', stream);
  fflush (stream);
  rg_cli_disarm_alarm ();
}

RgExit
rg_cli_find_seed (RgCli *cli,
                  const RgItem *item,
                  const RgRule *rule,
                  RgSeedRequest *request,
                  RgRun **found,
                  GError **error)
{
  if (request->explains && !rg_rule_is_parity (rule))
    {
      g_set_error (error, RG_ERROR, RG_ERROR_UNSUPPORTED,
                   _ ("Steps can only be explained under the parity rule, not under %s"),
                   rg_rule_get_text (rule));
      return RG_EXIT_ERROR;
    }

  *found = rg_find_seed_with_flips (rg_item_get_cells (item), rule, request->max_steps,
                                    request->max_flips, &request->proof, cli->progress, error);
  if (*found == NULL)
    return RG_EXIT_ERROR;

  if (request->proof == RG_SEED_UNFINISHED && rg_run_get_n_steps (*found) == 0)
    return rg_cli_give_up (cli,
                           _ ("Gave up: too many sets of flips fit. Try fewer with --max-flips"));

  if (request->proof == RG_SEED_UNFINISHED)
    rg_cli_note (_ ("The search was not finished, so this is only the smallest seed so far"));
  else if (request->proof == RG_SEED_UNPROVEN)
    rg_cli_note (_ ("With several flips a step, this seed is not proven smallest or unique"));

  if (request->explains)
    explain (cli, *found, rg_item_get_frame (item), request);
  return RG_EXIT_DONE;
}
