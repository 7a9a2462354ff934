/* Golly is the referee for what a rule means and how it is spelt. */

#include "automaton/step/rg-step.h"
#include "formats/rg-read.h"
#include "formats/rg-write.h"
#include "support/rg-test.h"

#define N_STEPS 4

static const char *const letters[] = { "ce",         "aceikn", "aceijknqry", "aceijknqrtwyz",
                                       "aceijknqry", "aceikn", "ce" };

typedef struct
{
  char *input;
  char *output;
  RgRandom random;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer data)
{
  const char *folder = rg_test_folder ();

  fixture->input = g_build_filename (folder, "in.rle", NULL);
  fixture->output = g_build_filename (folder, "out.rle", NULL);
  fixture->random = rg_random_seeded (1, 0);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_free (fixture->input);
  g_free (fixture->output);
}

static void
compare (Fixture *fixture, const char *text, int n_steps)
{
  g_autofree char *bgolly = g_find_program_in_path ("bgolly");
  g_autofree char *steps = g_strdup_printf ("%d", n_steps);
  const char *argv[] = { bgolly,          "-m",           steps, "-r", text, "-o",
                         fixture->output, fixture->input, NULL };
  g_autoptr (RgRule) rule = rg_rule_parse (text, NULL);
  const RgTopology *topology = rg_rule_get_topology (rule);
  RgRect box = rg_rect_intersect ((RgRect){ -50, -40, 80, 70 }, rg_topology_get_box (topology));
  g_autoptr (RgGrid) soup = rg_test_soup (&fixture->random, box, 50);
  g_autoptr (RgItem) item = rg_item_new_pattern (
      soup,
      &(RgPatternInfo){ .rule = rg_topology_is_bounded (topology) ? text : RG_LIFE_RULE_TEXT });
  g_autoptr (RgFile) content = rg_file_new (item, NULL);
  g_autoptr (GBytes) bytes = rg_write_bytes (content, RG_FORMAT_RLE, NULL, NULL);
  g_autoptr (RgReading) theirs = NULL;
  g_autoptr (RgGrid) ours = NULL;
  g_autofree char *rows = NULL;
  int status;

  if (bgolly == NULL)
    {
      g_test_skip ("bgolly is not installed");
      return;
    }

  g_assert_true (g_file_set_contents_full (fixture->input, g_bytes_get_data (bytes, NULL), -1,
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  g_assert_true (g_spawn_sync (NULL, (char **) argv, NULL,
                               G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL,
                               NULL, NULL, &status, NULL));
  g_test_message ("%s", text);
  g_assert_cmpint (status, ==, 0);

  theirs = rg_read_path (fixture->output, RG_KIND_PATTERN, NULL, NULL);
  g_assert_cmpstr (rg_rule_get_text (rule), ==, rg_item_get_rule (rg_file_get_item (theirs->file)));
  g_assert_true (rg_step (rule, soup, n_steps, NULL, &ours, NULL, NULL));
  rows = rg_test_rows (rg_item_get_cells (rg_file_get_item (theirs->file)));
  rg_assert_rows (ours, rows);
}

static void
test_named (Fixture *fixture, gconstpointer data)
{
  static const char *const others[] = {
    "23/3",
    "/2",
    "B3/2a34",
    "S245/B368",
    "B2cek3i_S12cei",
    "B2-3/S",
    "B4-qjrtwz/S",
    "W30",
    "W110",
    "B0123478/S01234678",
    "B0124-k/S1c258",
    "B014/S134V",
    "B0245/S36H",
    "MAPFnBp6A",
    "MAPEnlCvfIhBvCEd2Lw88tNdk3HByBRFZoPifLG2srjRLsxEkX9b4TfmtfFs9B2rA6PU6c1bIiRPyD29y2wItJNCg",
  };
  gsize n_presets;
  const RgRulePreset *presets = rg_rule_get_presets (&n_presets);

  for (gsize i = 0; i < n_presets; i++)
    compare (fixture, presets[i].text, 100);
  for (gsize i = 0; i < G_N_ELEMENTS (others); i++)
    compare (fixture, others[i], N_STEPS);
}

static void
test_bounded_grids (Fixture *fixture, gconstpointer data)
{
  static const char *const rules[] = {
    "B3/S23:T25,25",       "B3/S23:P25,24",      "B3/S23:T100,80",   "B3/S23:P101,81",
    "B3/S23:T0,20",        "B3/S23:T21,0",       "B3/S23:P0,20",     "B3/S23:P21,0",
    "B3/S23:T30+7,20",     "B3/S23:T30,21-4",    "B2/S34H:T30,20",   "B2-a/S12:T30,20",
    "B1357/S02468:T13,11", "B1357/S02468:P12,9", "B13/S024V:T10,11", "B0123478/S01234678:P30,20",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++)
    compare (fixture, rules[i], 61);
}

static void
test_every_letter (Fixture *fixture, gconstpointer data)
{
  for (int count = 1; count <= 7; count++)
    for (const char *letter = letters[count - 1]; *letter != '\0'; letter++)
      {
        g_autofree char *text = g_strdup_printf ("B%d%c/S%d-%c", count, *letter, count, *letter);

        compare (fixture, text, 1);
      }
}

static void
append_condition (GString *text, RgRandom *random, int from, int to, gboolean with_letters)
{
  for (int count = from; count <= to; count++)
    {
      if (rg_random_below (random, 2))
        continue;

      g_string_append_c (text, '0' + count);
      if (with_letters && count >= 1 && count <= 7)
        for (const char *letter = letters[count - 1]; *letter != '\0'; letter++)
          if (rg_random_below (random, 2))
            g_string_append_c (text, *letter);
    }
}

static void
test_families (Fixture *fixture, gconstpointer data)
{
  static const struct
  {
    int n_neighbours;
    gboolean with_letters;
    const char *suffix;
  } families[] = { { 8, FALSE, "" }, { 4, FALSE, "V" }, { 6, FALSE, "H" }, { 8, TRUE, "" } };

  for (gsize i = 0; i < G_N_ELEMENTS (families); i++)
    for (int trial = 0; trial < 20; trial++)
      {
        g_autoptr (GString) text = g_string_new ("B");

        append_condition (text, &fixture->random, 1, families[i].n_neighbours,
                          families[i].with_letters);
        g_string_append (text, "/S");
        append_condition (text, &fixture->random, 0, families[i].n_neighbours,
                          families[i].with_letters);
        g_string_append (text, families[i].suffix);
        compare (fixture, text->str, N_STEPS);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/golly-rules/named", Fixture, NULL, set_up, test_named, tear_down);
  g_test_add ("/golly-rules/bounded-grids", Fixture, NULL, set_up, test_bounded_grids, tear_down);
  g_test_add ("/golly-rules/every-letter", Fixture, NULL, set_up, test_every_letter, tear_down);
  g_test_add ("/golly-rules/families", Fixture, NULL, set_up, test_families, tear_down);

  return g_test_run ();
}
