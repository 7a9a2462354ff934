#include "config.h"

#include "automaton/seed/rg-seed-private.h"

#include "automaton/seed/rg-chain.h"
#include "automaton/seed/rg-fingerprint.h"

#include <glib/gi18n.h>

static gboolean
leads_to (const RgRun *run, const RgKernel *kernel, const RgGrid *pattern, RgProgress *progress)
{
  const RgGrid *seed = rg_run_get_start (run);
  int n_steps = rg_run_get_n_steps (run);

  return n_steps == 0 || (!rg_grid_is_empty (seed) &&
                          rg_fingerprint_check (kernel, seed, rg_run_get_span (run, 0, n_steps),
                                                pattern, progress));
}

static gboolean
check_rule (const RgRule *rule, GError **error)
{
  if (rg_rule_is_xor (rule))
    return TRUE;

  if (rg_rule_get_kernel (rule) != 0)
    g_set_error (error, RG_ERROR, RG_ERROR_UNSUPPORTED,
                 /* Translators: %s is a rule, such as B/S012345678 */
                 _ ("The smallest seed is not supported for %s: the cells that it reads lie on one "
                    "line, so a flip cannot be located"),
                 rg_rule_get_text (rule));
  else
    g_set_error (error, RG_ERROR, RG_ERROR_UNSUPPORTED,
                 /* Translators: %s is a rule, such as B3/S23 */
                 _ ("The smallest seed can only be found for an XOR rule, and %s is not one"),
                 rg_rule_get_text (rule));

  return FALSE;
}

RgRun *
rg_find_seed_in_field (const RgGrid *pattern,
                       const RgRule *rule,
                       int max_steps,
                       const RgGf *gf,
                       gboolean *fell_back,
                       RgProgress *progress,
                       GError **error)
{
  g_autoptr (RgProgress) following = rg_progress_new_part (progress, 0, 0.8);
  g_autoptr (RgProgress) building = rg_progress_new_part (progress, 0.8, 1);
  g_auto (RgChain) chain = { 0 };
  RgKernel kernel;

  *fell_back = FALSE;
  if (!check_rule (rule, error))
    return NULL;
  if (rg_grid_is_empty (pattern))
    return rg_run_new (pattern, rule, 0, NULL, 0);

  kernel = rg_kernel_from_neighbours (rg_rule_get_kernel (rule));
  chain = rg_chain_start (pattern);
  if (rg_chain_follow_fast (&chain, &kernel, pattern, max_steps, gf, following))
    {
      g_autoptr (RgRun) run = rg_chain_build_run (&chain, pattern, rule, &kernel, building, error);

      if (run == NULL || leads_to (run, &kernel, pattern, progress))
        return g_steal_pointer (&run);
    }

  if (!rg_progress_check (progress, error))
    return NULL;

  *fell_back = TRUE;
  rg_chain_clear (&chain);
  chain = rg_chain_start (pattern);
  if (!rg_chain_follow_exactly (&chain, &kernel, pattern, max_steps, following, error))
    return NULL;

  return rg_chain_build_run (&chain, pattern, rule, &kernel, building, error);
}

RgRun *
rg_find_seed (const RgGrid *pattern,
              const RgRule *rule,
              int max_steps,
              RgProgress *progress,
              GError **error)
{
  RgRandom random = { rg_random_fresh_seed () };
  RgGf gf = rg_gf_choose (&random);
  gboolean fell_back;

  return rg_find_seed_in_field (pattern, rule, max_steps, &gf, &fell_back, progress, error);
}
