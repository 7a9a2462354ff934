/* What the readers of each notation share with RgRule. */

#pragma once

#include "automaton/rule/rg-rule.h"

G_BEGIN_DECLS

#define RG_MOORE (0777U & ~RG_CENTRE)
#define RG_HEXAGONAL (RG_MOORE & ~RG_NEIGHBOUR (1, -1) & ~RG_NEIGHBOUR (-1, 1))
#define RG_VON_NEUMANN (RG_HEXAGONAL & ~RG_NEIGHBOUR (-1, -1) & ~RG_NEIGHBOUR (1, 1))

/* Takes @text. @table is the rule as written, B0 included. @unsupported is NULL, or tells the user
 * why the rule cannot run; @table is then ignored. */
RgRule *rg_rule_new (char *text, const guint8 *table, const char *unsupported);

/* @self on the bounded grid @bounds, such as "T30,20", which is well formed and in upper case. */
RgRule *rg_rule_with_bounds (const RgRule *self, const char *bounds);

/* Reads such a text. Returns NULL, or else tells the user why that grid cannot run. */
const char *rg_topology_read (RgTopology *self, const char *text);

/* Reads birth and survival conditions in either order, such as "b2-a/s12" or "13/024v". @text is
 * in lower case. Fills @table, and returns the canonical spelling, which the caller owns. */
char *rg_rule_read_conditions (const char *text, guint8 *table, GError **error);

G_END_DECLS
