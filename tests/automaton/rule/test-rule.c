#include "automaton/rule/rg-rule.h"

#include <string.h>

#define LIFE_MAP                                                                                   \
  "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA"

static RgRule *
parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  RgRule *rule = rg_rule_parse (text, &error);

  g_assert_no_error (error);
  return rule;
}

static void
test_spellings (void)
{
  static const char *const cases[][2] = {
    { "b3s23", "B3/S23" },
    { "S23/B3", "B3/S23" },
    { "s23b3", "B3/S23" },
    { "23/3", "B3/S23" },
    { " B3 / S32 ", "B3/S23" },
    { "B3/23", "B3/S23" },
    { "3/S23", "B3/S23" },
    { "Ｂ３／Ｓ２３", "B3/S23" },
    { "life", "B3/S23" },
    { "Conway's Life", "B3/S23" },
    { "B3/S23:T0,0", "B3/S23" },
    { "/2", "B2/S" },
    { "B2", "B2/S" },
    { "Seeds", "B2/S" },
    { "LifeHistory", "LifeHistory" },
    { "/", "B/S" },
    { "PARITY", "B1357/S02468" },
    { "day & night", "B3678/S34678" },
    { "024/13v", "B13/S024V" },
    { "b2s34h", "B2/S34H" },
    { "B2cek3i_S12cei", "B2cek3i/S12cei" },
    { "B2nic/S", "B2cin/S" },
    { "B2ceikn/S", "B2-a/S" },
    { "B4-qjrtwz/S", "B4aceikny/S" },
    { "B2aceikn3/S", "B23/S" },
    { "B2-3/S", "B23/S" },
    { "B2-aceikn3/S", "B3/S" },
    { "w030", "W30" },
    { LIFE_MAP "==", LIFE_MAP },
    { "Life:t10,8", "B3/S23:T10,8" },
    { "23/3/2", "B3/S23" },
    { "B2/S34/C2H", "B2/S34H" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RgRule) rule = parse (cases[i][0]);
      g_autoptr (RgRule) again = parse (cases[i][1]);

      g_assert_cmpstr (rg_rule_get_text (rule), ==, cases[i][1]);
      g_assert_true (rg_rule_equal (rule, again));
    }
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *text;
    RgError code;
    const char *explanation;
  } cases[] = {
    { "", RG_ERROR_INVALID, "B3/S23" },
    { "23", RG_ERROR_INVALID, "one for survival" },
    { "B3/B2", RG_ERROR_INVALID, "one for survival" },
    { "B39/S23", RG_ERROR_INVALID, "only 8" },
    { "B5/S2V", RG_ERROR_INVALID, "only 4" },
    { "B2/S7H", RG_ERROR_INVALID, "only 6" },
    { "B1a/S", RG_ERROR_INVALID, "“ce”" },
    { "B3/S8c", RG_ERROR_INVALID, "follow 8" },
    { "B2a/S1V", RG_ERROR_INVALID, "only digits" },
    { "B2H/S3", RG_ERROR_INVALID, "at the end" },
    { "B3;S23", RG_ERROR_INVALID, "“;”" },
    { "B3/S2\xff", RG_ERROR_INVALID, "out of place" },
    { "B3/S23:X", RG_ERROR_INVALID, "bounded" },
    { "MAPAAA", RG_ERROR_INVALID, "86" },
    { "W31", RG_ERROR_INVALID, "even" },
    { "Lief", RG_ERROR_INVALID, "named “Lief”" },
    { "345/2/4", RG_ERROR_UNSUPPORTED, "two states" },
    { "B2/S/C3", RG_ERROR_UNSUPPORTED, "two states" },
    { "g3b2s", RG_ERROR_UNSUPPORTED, "two states" },
    { "WireWorldHistory:T5,5", RG_ERROR_UNSUPPORTED, "two states" },
    { "WireWorld", RG_ERROR_UNSUPPORTED, "two states" },
    { "R2,C5,M1,S3..5,B3..4,NM", RG_ERROR_UNSUPPORTED, "two states" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_test_message ("%s", cases[i].explanation);
      g_assert_null (rg_rule_parse (cases[i].text, &error));
      g_assert_error (error, RG_ERROR, (int) cases[i].code);
      g_assert_nonnull (strstr (error->message, cases[i].explanation));
    }
}

static void
test_kept_but_not_run (void)
{
  static const char *const cases[][2] = {
    { "B03/S23", "B0" },
    { "B3/S23:C10,8", "bounded" },
    { "B3/S23:S10", "bounded" },
    { "B3/S23:T10*,8", "twisted" },
    { "B3/S23:P10+1,8", "shift" },
    { "B3/S23:T10+1,8+1", "shift" },
    { "B3/S23:T10+1,0", "shift" },
    { "B03/S23:T10,8", "B0" },
    { "B1357/S02468:K4*+1,3", "bounded" },
    { "R5,C0,M1,S34..58,B34..45,NM", "Larger than Life" },
    { "B2o/S2m34H", "hexagonal" },
    { "MAPFkAICEAAAAgWaH7oaIDogA", "hexagonal" },
    { "Banks-I", "rule files" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (RgRule) rule = rg_rule_parse_stored (cases[i][0], NULL);

      g_assert_cmpstr (rg_rule_get_text (rule), ==, cases[i][0]);
      g_assert_null (rg_rule_get_table (rule));
      g_assert_false (rg_rule_is_xor (rule));
      g_assert_false (rg_rule_check_runnable (rule, &error));
      g_assert_error (error, RG_ERROR, RG_ERROR_UNSUPPORTED);
      g_assert_nonnull (strstr (error->message, cases[i][1]));
    }

  g_assert_null (rg_rule_parse_stored ("B9S23", NULL));
}

static void
test_tables (void)
{
  static const char *const lives[] = { "Life", LIFE_MAP, "B0123478/S01234678" };

  for (gsize i = 0; i < G_N_ELEMENTS (lives); i++)
    {
      g_autoptr (RgRule) rule = parse (lives[i]);

      for (guint cells = 0; cells < RG_N_NEIGHBOURHOODS; cells++)
        g_assert_cmpint (rg_rule_get_table (rule)[cells], ==,
                         __builtin_popcount (cells) == 3 ||
                             __builtin_popcount (cells & ~RG_CENTRE) == 3);
    }
}

static void
test_kernels (void)
{
  static const struct
  {
    const char *text;
    guint kernel;
    gboolean is_xor;
  } cases[] = {
    { "Parity", 0777, TRUE },
    { "B1357/S1357", 0757, TRUE },
    { "B13/S024V", 0272, TRUE },
    { "B13/S13V", 0252, TRUE },
    { "B135/S0246H", 0673, TRUE },
    { "B/S012345678", 0020, FALSE },
    { "MAPaWlpaQ", 0070 ^ 0210, TRUE },
    { "MAPPMM8ww", 0070, FALSE },
    { "B/S", 0, FALSE },
    { "Life", 0, FALSE },
    { "B1357/S0246", 0, FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RgRule) rule = parse (cases[i].text);

      g_assert_cmphex (rg_rule_get_kernel (rule), ==, cases[i].kernel);
      g_assert_cmpint (rg_rule_is_xor (rule), ==, cases[i].is_xor);
    }
}

static void
test_presets (void)
{
  gsize n_presets;
  const RgRulePreset *presets = rg_rule_get_presets (&n_presets);

  for (gsize i = 0; i < n_presets; i++)
    {
      g_autoptr (RgRule) rule = parse (presets[i].name);

      g_assert_cmpstr (rg_rule_get_text (rule), ==, presets[i].text);
      g_assert_true (rg_rule_check_runnable (rule, NULL));
      g_assert_cmpint (rg_rule_equal (rule, rg_rule_get_parity ()), ==, i == 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rule/spellings", test_spellings);
  g_test_add_func ("/rule/refusals", test_refusals);
  g_test_add_func ("/rule/kept-but-not-run", test_kept_but_not_run);
  g_test_add_func ("/rule/tables", test_tables);
  g_test_add_func ("/rule/kernels", test_kernels);
  g_test_add_func ("/rule/presets", test_presets);

  return g_test_run ();
}
