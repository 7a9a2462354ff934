/* A two-state rule: its spelling, and the table of what each neighbourhood becomes. Rules are
 * immutable, and any thread that holds a reference may read one. */

#pragma once

#include "automaton/rule/rg-topology.h"
#include "base/rg-error.h"

G_BEGIN_DECLS

/* A neighbourhood is nine bits, row by row from the top left. */
#define RG_N_NEIGHBOURHOODS 512
#define RG_NEIGHBOUR(dx, dy) (1U << (3 * ((dy) + 1) + (dx) + 1))
#define RG_CENTRE RG_NEIGHBOUR (0, 0)

#define RG_PARITY_RULE_TEXT "B1357/S02468"
#define RG_LIFE_RULE_TEXT "B3/S23"

typedef struct RgRule RgRule;

typedef struct
{
  const char *name; /* marked with N_(): pass it through _() */
  const char *text; /* the canonical spelling */
} RgRulePreset;

/* Reads B3/S23, 23/3, the V and H suffixes, Hensel letters, MAP and W rules, a preset's name and a
 * bounded grid. The caller owns the rule. Fails with RG_ERROR_INVALID if @text is not a rule, and
 * with RG_ERROR_UNSUPPORTED if it has more than two states. A two-state rule that we cannot run is
 * no failure: ask rg_rule_check_runnable(). */
RgRule *rg_rule_parse (const char *text, GError **error);

/* The same for the rule line of a file, where an unknown name is not a typing mistake but one of
 * Golly's rule files. That gives a rule that keeps the name and cannot run. */
RgRule *rg_rule_parse_stored (const char *text, GError **error);

/* Golly's rules such as LifeHistory and B36/S23Super add marks to a plain rule, and run as that.
 * Returns where in @text that suffix starts, or NULL. */
const char *rg_rule_find_marks_suffix (const char *text);

/* Borrowed, and never freed. */
const RgRule *rg_rule_get_parity (void);

/* Borrowed. The parity rule comes first. */
const RgRulePreset *rg_rule_get_presets (gsize *n_presets);

RgRule *rg_rule_ref (const RgRule *self);
void rg_rule_unref (RgRule *self);

/* Whether the canonical spellings are the same. */
gboolean rg_rule_equal (const RgRule *a, const RgRule *b);

/* Borrowed: the spelling that Golly writes. */
const char *rg_rule_get_text (const RgRule *self);

/* Fails with RG_ERROR_UNSUPPORTED, saying why the rule does not run. */
gboolean rg_rule_check_runnable (const RgRule *self, GError **error);

/* Borrowed: 0 or 1 for each neighbourhood, or NULL if the rule cannot run. Entry 0 is always 0:
 * as in Golly, a rule that fills the plane for good runs with live and dead exchanged. */
const guint8 *rg_rule_get_table (const RgRule *self);

/* Borrowed. A grid that does not run, such as a Klein bottle, counts as unbounded. */
const RgTopology *rg_rule_get_topology (const RgRule *self);

/* If a cell becomes the XOR of some of its neighbourhood, those cells, as RG_NEIGHBOUR bits;
 * otherwise 0. A MAP rule's kernel need not be symmetric. A bounded grid has none, since all that
 * follows from a kernel holds only on the unbounded plane. */
guint rg_rule_get_kernel (const RgRule *self);

/* Whether there is a kernel, and it does not lie on one line. Only then can a flip be located. */
gboolean rg_rule_is_xor (const RgRule *self);

/* Whether its kernel is all nine cells, however it is spelled. */
gboolean rg_rule_is_parity (const RgRule *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RgRule, rg_rule_unref)

G_END_DECLS
