/* The Retrogrid document. The samples were saved in versions 1 to 3, and must open for good. */

#include "formats/rg-test-formats.h"

#include <string.h>

#define HEAD "retrogrid 1\n"
#define FIELD HEAD "field 3 1\nmines rows 0 0 3 1\n..*\n"
#define RUN HEAD "pattern\nrun 2 B3/S23\nstart rows 0 0 1 1\n#\n"

static RgFile *
open_sample (const char *name)
{
  g_autofree char *text = rg_test_read_source ("formats/samples", name);
  g_autoptr (RgReading) reading = rg_test_read (text, RG_KIND_NONE);
  g_autofree char *written = rg_test_write (reading->file, RG_FORMAT_RETROGRID);

  g_assert_cmpstr (written, ==, text);

  /* However it is cut, it is never taken for whole. */
  for (gsize length = strlen (text) - 2; length >= strlen (HEAD); length--)
    {
      text[length] = '\0';
      rg_assert_refused (text, "line");
    }

  return rg_file_ref (reading->file);
}

static void
test_version_1 (void)
{
  g_autoptr (RgFile) pattern = open_sample ("pattern.retrogrid");
  g_autoptr (RgFile) tiles = open_sample ("tiles.retrogrid");
  g_autoptr (RgFile) run = open_sample ("run.retrogrid");
  g_autoptr (RgFile) fields = open_sample ("fields.retrogrid");
  g_autoptr (RgFile) position = open_sample ("position.retrogrid");
  g_autoptr (RgFile) game = open_sample ("game.retrogrid");

  rg_assert_rows (rg_test_cells (pattern), ".#. ..# ###");
  g_assert_cmpstr (rg_file_get_labels (pattern)->name, ==, "Glider");
  g_assert_cmpuint (rg_item_get_pattern_info (rg_file_get_item (pattern))->generation, ==, 12);

  g_assert_cmpint (rg_grid_get_population (rg_test_cells (tiles)), ==, 4);
  g_assert_true (rg_grid_get (rg_test_cells (tiles), -3000, 5) &&
                 rg_grid_get (rg_test_cells (tiles), 20000, -9));

  g_assert_cmpint (rg_run_get_step (rg_item_get_run (rg_file_get_item (run)), 3).flips->x, ==, -3);
  g_assert_true (
      rg_rect_equal (rg_grid_get_bounds (rg_test_cells (run)), (RgRect){ -3, -3, 8, 8 }));

  rg_assert_rows (rg_item_get_cells (rg_file_get_nth_item (fields, 1)), "#");
  g_assert_cmpint (rg_position_get (rg_item_get_position (rg_file_get_item (position)), 2, 1), ==,
                   RG_CELL_FLAG);

  g_assert_cmpuint (rg_game_get_n_moves (rg_item_get_game (rg_file_get_item (game))), ==, 4);
  g_assert_cmpint (rg_game_get_time (rg_item_get_game (rg_file_get_item (game))), ==, 4100);
  g_assert_true (rg_game_had_help (rg_item_get_game (rg_file_get_item (game))));
}

static void
test_version_3 (void)
{
  g_autoptr (RgFile) flips = open_sample ("flips.retrogrid");
  g_autoptr (RgFile) hard = open_sample ("difficulty.retrogrid");
  g_autoptr (RgFile) replay = open_sample ("replay.retrogrid");
  const RgGame *game = rg_item_get_game (rg_file_get_item (replay));

  rg_assert_rows (rg_test_cells (flips), "### #.# .##");
  g_assert_cmpint (rg_game_get_rules (rg_item_get_game (rg_file_get_item (hard)))->difficulty, ==,
                   RG_DIFFICULTY_HARD);
  rg_assert_rows (rg_game_get_question_marks (game), "#");
  g_assert_cmpint (rg_game_get_replay_mode (game), ==, RG_REPLAY_KNOWN_FIELD);
  g_assert_cmpint (rg_game_get_wasted_clicks (game).doubles, ==, 3);
  g_assert_cmpuint (rg_game_get_track (game)->len, ==, 3);
}

static void
test_pins (void)
{
  g_autoptr (RgFile) file = open_sample ("pins.retrogrid");
  const RgPins *pins = rg_item_get_pins (rg_file_get_item (file));

  rg_assert_rows (rg_pins_get_cells (pins, RG_PIN_ANY), "## #.");
  g_assert_true (rg_grid_get (rg_pins_get_cells (pins, RG_PIN_LIVE), 0, -1));
  g_assert_true (rg_grid_get (rg_pins_get_cells (pins, RG_PIN_DEAD), 2, 1));
  g_assert_cmpint (rg_pins_get_symmetry (pins), ==, RG_SYMMETRY_LEFT_RIGHT);

  rg_assert_refused (HEAD "pattern\nsymmetry spiral\ncells tiles 0\nend\n", "symmetry");
}

static void
test_version_2 (void)
{
  static const RgItemType types[] = { RG_ITEM_POSITION, RG_ITEM_FIELD, RG_ITEM_GAME,
                                      RG_ITEM_POSITION, RG_ITEM_FIELD };
  g_autoptr (RgFile) file = open_sample ("several.retrogrid");

  g_assert_cmpuint (rg_file_get_n_items (file), ==, G_N_ELEMENTS (types));
  for (guint i = 0; i < G_N_ELEMENTS (types); i++)
    g_assert_cmpint (rg_item_get_type (rg_file_get_nth_item (file, i)), ==, types[i]);

  g_assert_nonnull (rg_item_get_first_click (rg_file_get_nth_item (file, 1)));
  g_assert_cmpint (rg_game_get_time (rg_item_get_game (rg_file_get_nth_item (file, 2))), ==, 1200);
  rg_assert_rows (rg_item_get_cells (rg_file_get_nth_item (file, 3)), "# #");
}

/* Any three items in any order, of which the first that is not a plain field comes up. */
static void
test_any_items (void)
{
  g_autoptr (RgFile) sample = open_sample ("several.retrogrid");
  g_autoptr (RgItem) wide = rg_item_new_field (NULL, 200, 200, NULL);
  g_autoptr (RgFile) choices = rg_file_with_item (sample, wide);

  for (guint i = 0; i < 5 * 5 * 5; i++)
    {
      g_autoptr (GPtrArray) items = g_ptr_array_new ();
      g_autoptr (RgReading) reading = NULL;
      g_autoptr (RgFile) file = NULL;
      g_autofree char *text = NULL;
      guint current = 3;

      for (guint j = 0, rest = i; j < 3; j++, rest /= 5)
        {
          g_ptr_array_add (items, (gpointer) rg_file_get_nth_item (choices, rest % 5));
          if (rg_item_get_type (items->pdata[j]) != RG_ITEM_FIELD)
            current = MIN (current, j);
        }

      file = rg_file_new_from_items (items, NULL);
      rg_assert_round_trip (file, RG_FORMAT_RETROGRID);
      text = rg_test_write (file, RG_FORMAT_RETROGRID);
      reading = rg_test_read (text, RG_KIND_NONE);
      g_assert_cmpuint (rg_file_get_index (reading->file), ==, current % 3);
    }
}

static void
test_runs (void)
{
  RgRandom random = rg_random_seeded (1, 0);

  for (int i = 0; i < 20; i++)
    {
      g_autoptr (RgGrid) start = rg_test_soup (&random, (RgRect){ -i, 5, 1 + 15 * i, 4 }, 50);
      g_autoptr (RgRun) plain =
          rg_run_new (start, i % 2 ? rg_test_life () : rg_rule_get_parity (), i + 1, NULL, 0);
      g_autoptr (RgRun) run = rg_run_toggle_flip (plain, (RgFlip){ 1 + i / 2, -40, i }, 1);
      g_auto (RgGeneration) last = { 0, rg_grid_ref (start) };
      g_autoptr (RgFile) file = NULL;
      g_autofree char *loss = NULL;

      g_assert_true (rg_run_advance (run, &last, i + 1, NULL, NULL));
      file = rg_test_file (rg_item_new_run (
          run, last.grid, &(RgPatternInfo){ .rule = rg_rule_get_text (rg_run_get_rule (run)) }));

      rg_assert_round_trip (file, RG_FORMAT_RETROGRID);
      loss = rg_format_describe_loss (RG_FORMAT_RLE, file);
      g_assert_nonnull (strstr (loss, "flips"));
    }
}

/* Every moment of a game is saved, from before the deal to after the end. */
static void
test_games (void)
{
  RgRandom random = rg_random_seeded (2, 0);

  for (int i = 0; i < 20; i++)
    {
      RgGameRules rules = { 6, 5, 3, i % 2 ? RG_FIRST_CLICK_OPENING : RG_FIRST_CLICK_SAFE };
      g_autoptr (RgGame) game = rg_game_new (&rules, rg_random_next (&random));

      for (int turn = 0; turn < 25; turn++)
        {
          g_autoptr (RgFile) file = rg_test_file (rg_item_new_game (game, NULL));
          g_autoptr (RgGame) last = game;
          guint choice = rg_random_below (&random, 90);
          RgGame *next = rg_game_play (
              game, (RgMove){ choice % 3, (int) choice / 3 % 6, (int) choice / 18, 700 * turn });

          rg_assert_round_trip (file, RG_FORMAT_RETROGRID);
          game = next != NULL ? next : i % 3 == 0 ? rg_game_with_help (last) : rg_game_ref (last);
        }
    }
}

static void
test_far_apart_cells_are_small (void)
{
  g_autoptr (RgReading) reading = rg_test_read ("#Life 1.06\n0 0\n65535 16383\n", RG_KIND_NONE);
  g_autofree char *text = rg_test_write (reading->file, RG_FORMAT_RETROGRID);

  g_assert_cmpuint (strlen (text), <, 200);
}

static void
test_refusals (void)
{
  rg_assert_refused ("retrogrid 4\npattern\ncells tiles 0\nend\n", "newer version");
  rg_assert_refused (HEAD "colour red\npattern\n", "line 2");
  rg_assert_refused (HEAD "pattern\ncells tiles 1\n0 0 AQAAAAAAAAADAAAA\nend\n", "damaged");
  rg_assert_refused (HEAD "field 2 1\nmines rows 0 0 3 1\n..*\nend\n", "outside");
  rg_assert_refused (RUN "flip 3 0 0\nend\n", "line 6");
  rg_assert_refused (RUN "flip 2 0 0\nflip 1 0 1\nend\n", "line 7");
  rg_assert_refused (HEAD "pattern\nrun 2 B3/S23:S9\nstart tiles 0\nend\n", "cannot run");
  rg_assert_refused (FIELD "game 2 safe seed 1\ndealt\nend\n", "line 6");
  rg_assert_refused (FIELD "game 1 safe seed 1\nreveal 0 0 0\nend\n", "line 6: The move");
  rg_assert_refused (FIELD "game 1 safe seed 1\ndealt\nchord 0 0 0\nend\n", "line 7: The move");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/document/version-1", test_version_1);
  g_test_add_func ("/document/version-2", test_version_2);
  g_test_add_func ("/document/version-3", test_version_3);
  g_test_add_func ("/document/pins", test_pins);
  g_test_add_func ("/document/any-items", test_any_items);
  g_test_add_func ("/document/runs", test_runs);
  g_test_add_func ("/document/games", test_games);
  g_test_add_func ("/document/far-apart-cells-are-small", test_far_apart_cells_are_small);
  g_test_add_func ("/document/refusals", test_refusals);

  return g_test_run ();
}
