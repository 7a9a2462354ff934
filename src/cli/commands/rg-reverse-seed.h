/* The part of retrogrid-cli reverse that is for XOR rules. */

#pragma once

#include "automaton/seed/rg-seed.h"
#include "cli/common/rg-cli.h"

G_BEGIN_DECLS

typedef struct
{
  int max_steps;
  int max_flips;
  gboolean explains;
  RgSeedProof proof; /* the search sets it */
} RgSeedRequest;

/* Finds the seed of @item, says how far that is proven, and prints the explanation if there is to
 * be one. The caller owns @found. */
RgExit rg_cli_find_seed (RgCli *cli,
                         const RgItem *item,
                         const RgRule *rule,
                         RgSeedRequest *request,
                         RgRun **found,
                         GError **error);

G_END_DECLS
