#include "config.h"

#include "automaton/rule/rg-rule-private.h"

#include <glib/gi18n.h>

#define FULL (RG_N_NEIGHBOURHOODS - 1)

struct RgRule
{
  char *text;
  char *unsupported; /* why the rule cannot run, or NULL */
  guint kernel;
  RgTopology topology;
  guint8 table[RG_N_NEIGHBOURHOODS];
};

static const RgRulePreset presets[] = {
  /* Translators: this and the next few are names of cellular automata. */
  { N_ ("Parity"), RG_PARITY_RULE_TEXT },
  { N_ ("Life"), RG_LIFE_RULE_TEXT },
  { N_ ("Replicator"), "B1357/S1357" },
  { N_ ("Cross Parity"), "B13/S024V" },
  { N_ ("Cross Replicator"), "B13/S13V" },
  { N_ ("Hexagonal Parity"), "B135/S0246H" },
  { N_ ("HighLife"), "B36/S23" },
  { N_ ("Day & Night"), "B3678/S34678" },
  { N_ ("Seeds"), "B2/S" },
  { N_ ("Life Without Death"), "B3/S012345678" },
  { N_ ("Maze"), "B3/S12345" },
  { N_ ("Diamoeba"), "B35678/S5678" },
  { N_ ("Hexagonal Life"), "B2/S34H" },
  { N_ ("Just Friends"), "B2-a/S12" },
};

/* A linear table is fixed by what it does to single cells. */
static guint
find_kernel (const guint8 *table)
{
  guint kernel = 0;

  for (guint cell = 1; cell < RG_N_NEIGHBOURHOODS; cell <<= 1)
    if (table[cell])
      kernel |= cell;

  for (guint cells = 0; cells < RG_N_NEIGHBOURHOODS; cells++)
    if (table[cells] != __builtin_parity (cells & kernel))
      return 0;

  return kernel;
}

RgRule *
rg_rule_new (char *text, const guint8 *table, const char *unsupported)
{
  RgRule *self = g_atomic_rc_box_new0 (RgRule);

  if (unsupported == NULL && table[0] && !table[FULL])
    unsupported =
        _ ("This rule cannot run: with B0, the whole plane would flash on and off at every step");

  self->text = text;
  self->unsupported = g_strdup (unsupported);
  if (unsupported != NULL)
    return self;

  for (guint cells = 0; cells < RG_N_NEIGHBOURHOODS; cells++)
    self->table[cells] = table[0] ? !table[cells ^ FULL] : table[cells];
  self->kernel = find_kernel (self->table);

  return self;
}

RgRule *
rg_rule_with_bounds (const RgRule *self, const char *bounds)
{
  RgTopology topology = { 0 };
  const char *unsupported = rg_topology_read (&topology, bounds);
  RgRule *bounded = rg_rule_new (g_strconcat (self->text, ":", bounds, NULL), self->table,
                                 unsupported != NULL ? unsupported : self->unsupported);

  bounded->kernel = 0;
  if (unsupported == NULL)
    bounded->topology = topology;

  return bounded;
}

static void
rule_clear (gpointer data)
{
  RgRule *self = data;

  g_free (self->text);
  g_free (self->unsupported);
}

RgRule *
rg_rule_ref (const RgRule *self)
{
  return g_atomic_rc_box_acquire ((RgRule *) self);
}

void
rg_rule_unref (RgRule *self)
{
  g_atomic_rc_box_release_full (self, rule_clear);
}

const RgRule *
rg_rule_get_parity (void)
{
  static RgRule *parity;

  if (g_once_init_enter (&parity))
    g_once_init_leave (&parity, rg_rule_parse (RG_PARITY_RULE_TEXT, NULL));

  return parity;
}

const RgRulePreset *
rg_rule_get_presets (gsize *n_presets)
{
  *n_presets = G_N_ELEMENTS (presets);
  return presets;
}

gboolean
rg_rule_equal (const RgRule *a, const RgRule *b)
{
  return g_str_equal (a->text, b->text);
}

const char *
rg_rule_get_text (const RgRule *self)
{
  return self->text;
}

gboolean
rg_rule_check_runnable (const RgRule *self, GError **error)
{
  if (self->unsupported != NULL)
    g_set_error_literal (error, RG_ERROR, RG_ERROR_UNSUPPORTED, self->unsupported);

  return self->unsupported == NULL;
}

const guint8 *
rg_rule_get_table (const RgRule *self)
{
  return self->unsupported == NULL ? self->table : NULL;
}

const RgTopology *
rg_rule_get_topology (const RgRule *self)
{
  return &self->topology;
}

guint
rg_rule_get_kernel (const RgRule *self)
{
  return self->kernel;
}

gboolean
rg_rule_is_parity (const RgRule *self)
{
  return self->kernel == 0777;
}

gboolean
rg_rule_is_xor (const RgRule *self)
{
  /* In octal, each digit is a row. Any two cells lie on a line too. */
  static const guint lines[] = { 0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124 };

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    if (self->kernel == lines[i])
      return FALSE;

  return __builtin_popcount (self->kernel) >= 3;
}
