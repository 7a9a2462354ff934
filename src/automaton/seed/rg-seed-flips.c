/* The part of the seed search that allows several flips a step. */

#include "config.h"

#include "automaton/seed/rg-seed.h"

#include "automaton/seed/rg-chain-beam.h"
#include "automaton/xor/rg-jump.h"
#include "base/rg-error.h"

#include <glib/gi18n.h>

/* In flips tried. A search spends its budget in about ten seconds. */
#define SEARCH_BUDGET (1 << 28)
#define PROBE_BUDGET (1 << 16)
#define PROBE_STEPS 8

/* A search that is stuck goes back some steps, and tries them again with a wider beam. */
static const struct
{
  int n_steps;
  RgBeamWidth width;
} retries[] = {
  { 6, { 1024, 2, 1 << 19 } },
  { 12, { 8192, 2, 1 << 22 } },
  { 40, { 32768, 2, 1 << 25 } },
};

/* A seed of this area leaves nothing that is worth a wider search. */
#define SMALL_SEED 16

static RgKernel
get_parity_kernel (void)
{
  return rg_kernel_from_neighbours (rg_rule_get_kernel (rg_rule_get_parity ()));
}

/* Searches again from generation @step of @chain, and takes the result if it is smaller. */
static RgOutcome
retry (RgChain *chain, const RgGrid *pattern, int step, RgBeamLimits *limits, RgProgress *progress)
{
  RgKernel kernel = get_parity_kernel ();
  g_autoptr (RgProgress) part = rg_progress_new_part (progress, 1, 1);
  RgChain later = { chain->flips, step,
                    rg_rect_grow (rg_grid_get_bounds (pattern), step + RG_BEAM_MARGIN) };
  g_autoptr (RgRun) run =
      rg_chain_build_run (&later, pattern, rg_rule_get_parity (), &kernel, part, NULL);
  g_auto (RgChain) earlier = { 0 };
  RgOutcome outcome;

  if (run == NULL)
    return RG_OUTCOME_GAVE_UP;

  earlier = rg_chain_start (rg_run_get_start (run));
  outcome = rg_chain_follow_beam (&earlier, &kernel, rg_run_get_start (run), limits, progress);
  if (rg_rect_area (earlier.best_box) >= rg_rect_area (chain->best_box))
    return outcome;

  for (guint i = 0; i < earlier.flips->len; i++)
    g_array_index (earlier.flips, RgFlip, i).step += step;
  g_array_set_size (chain->flips, rg_run_get_n_flips (run));
  g_array_append_vals (chain->flips, earlier.flips->data, earlier.flips->len);
  rg_chain_note_box (chain, step + earlier.best_step, earlier.best_box);

  return outcome;
}

static RgOutcome
follow (RgChain *chain, const RgGrid *pattern, int max_steps, int max_flips, RgProgress *progress)
{
  RgKernel kernel = get_parity_kernel ();
  RgBeamLimits limits = { max_steps, max_flips, .budget = SEARCH_BUDGET };
  RgOutcome outcome = rg_chain_follow_beam (chain, &kernel, pattern, &limits, progress);
  gsize n_failed = 0;

  while (outcome == RG_OUTCOME_FOUND && n_failed < G_N_ELEMENTS (retries) &&
         chain->best_step > -max_steps && rg_rect_area (chain->best_box) > SMALL_SEED)
    {
      int stuck = chain->best_step;
      int step = MIN (stuck + retries[n_failed].n_steps, 0);

      limits.max_steps = max_steps + step;
      limits.wide = retries[n_failed].width;
      limits.n_wide_steps = step - stuck + 4;
      outcome = retry (chain, pattern, step, &limits, progress);
      n_failed = chain->best_step < stuck ? 0 : n_failed + 1;
    }

  return outcome;
}

static gboolean
replays_to (const RgRun *run, const RgGrid *pattern)
{
  g_auto (RgGeneration) generation = { 0, rg_grid_ref (rg_run_get_start (run)) };

  return !rg_grid_is_empty (generation.grid) &&
         rg_run_advance (run, &generation, rg_run_get_n_steps (run), NULL, NULL) &&
         rg_grid_equal (generation.grid, pattern);
}

RgRun *
rg_find_seed_with_flips (const RgGrid *pattern,
                         const RgRule *rule,
                         int max_steps,
                         int max_flips,
                         RgSeedProof *proof,
                         RgProgress *progress,
                         GError **error)
{
  RgKernel kernel = get_parity_kernel ();
  g_autoptr (RgProgress) first = rg_progress_new_part (progress, 0, max_flips > 1 ? 0.05 : 1);
  g_autoptr (RgProgress) rest = rg_progress_new_part (progress, 0.05, 1);
  g_autoptr (RgRun) exact = NULL;
  g_autoptr (RgRun) run = NULL;
  g_auto (RgChain) chain = { 0 };
  RgOutcome outcome;

  *proof = RG_SEED_PROVEN;
  if (max_flips > 1 && !rg_rule_is_parity (rule))
    {
      g_set_error (error, RG_ERROR, RG_ERROR_UNSUPPORTED,
                   /* Translators: %s is a rule, such as B3/S23 */
                   _ ("Several flips a step can only be found under the parity rule, not under %s"),
                   rg_rule_get_text (rule));
      return NULL;
    }

  exact = rg_find_seed (pattern, rule, max_steps, first, error);
  if (exact == NULL || max_flips == 1 || max_steps == 0 || rg_grid_is_empty (pattern))
    return g_steal_pointer (&exact);

  chain = rg_chain_start (pattern);
  outcome = follow (&chain, pattern, max_steps, max_flips, rest);
  if (outcome != RG_OUTCOME_IMPOSSIBLE)
    *proof = outcome == RG_OUTCOME_GAVE_UP ? RG_SEED_UNFINISHED : RG_SEED_UNPROVEN;

  /* This goes on after a stop, so as to keep what was found. */
  if (rg_rect_area (chain.best_box) < rg_rect_area (rg_grid_get_bounds (rg_run_get_start (exact))))
    run = rg_chain_build_run (&chain, pattern, rule, &kernel, NULL, NULL);

  return run != NULL && replays_to (run, pattern) ? g_steal_pointer (&run)
                                                  : g_steal_pointer (&exact);
}

/* Enough flips explain any small pattern. So an explanation counts only if it is the shorter
 * description, at a bit for each cell of its seed and a place for each flip. */
int
rg_suggest_max_flips (const RgGrid *seed, int tried, RgProgress *progress)
{
  RgKernel kernel = get_parity_kernel ();
  gint64 area = rg_rect_area (rg_grid_get_bounds (seed));
  gint64 fewest_bits = area;
  int best = 0;

  for (int max_flips = RG_MAX_FLIPS; max_flips > tried && area > 0; max_flips--)
    {
      g_auto (RgChain) chain = rg_chain_start (seed);
      g_autoptr (RgProgress) part = rg_progress_new_part (progress, 1, 1);
      RgBeamLimits limits = { PROBE_STEPS, max_flips, .budget = PROBE_BUDGET };
      gint64 n_bits;

      if (rg_chain_follow_beam (&chain, &kernel, seed, &limits, part) == RG_OUTCOME_IMPOSSIBLE)
        break;

      n_bits = rg_rect_area (chain.best_box) + (gint64) chain.flips->len * g_bit_storage (area);
      if (n_bits <= fewest_bits && n_bits < area)
        {
          fewest_bits = n_bits;
          best = max_flips;
        }
    }

  return best;
}
