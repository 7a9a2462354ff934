/* The half of `reverse` that searches for an ancestor, under a rule that is not XOR. */

#pragma once

#include "automaton/ancestor/rg-search.h"
#include "cli/common/rg-cli.h"

G_BEGIN_DECLS

typedef struct
{
  int n_steps; /* negative unless it is given */
  gboolean is_deepest;
  int margin; /* or RG_MARGIN_AUTO */
  gboolean has_margin;
  gboolean smallest;
  gboolean nearest;
  RgSymmetry symmetry;
  gboolean has_symmetry;
  char **pins[RG_N_PINS]; /* the values of each option, or NULL */

  gboolean is_minimal; /* a result: the population is proven to be the smallest */
} RgAncestorRequest;

/* Sets @found, which the caller owns, if and only if it returns RG_EXIT_DONE. */
RgExit rg_cli_find_ancestor (RgCli *cli,
                             const RgItem *item,
                             const RgRule *rule,
                             RgAncestorRequest *request,
                             RgRun **found,
                             GError **error);

/* For an XOR rule: warns of each part of @request, and of any pins of @item. */
void rg_cli_warn_of_ancestor_options (const RgAncestorRequest *request, const RgItem *item);

G_END_DECLS
