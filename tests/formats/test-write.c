/* Round trips through every format, the exact text of each, and what each admits to dropping. */

#include "formats/rg-test-formats.h"

#include <string.h>

static int
pick_side (RgRandom *random)
{
  static const int sides[] = { 1, 2, 3, 8, 9, 16, 30, 63, 64, 65, 128, 201 };

  return sides[rg_random_below (random, G_N_ELEMENTS (sides))];
}

static RgGrid *
pick_cells (RgRandom *random, RgRect box)
{
  static const int percents[] = { 0, 1, 20, 50, 50, 97, 100 };

  return rg_test_soup (random, box, percents[rg_random_below (random, G_N_ELEMENTS (percents))]);
}

static void
check_every_format (const RgFile *file)
{
  for (RgFormat format = 0; format < RG_N_FORMATS; format++)
    if ((rg_format_get_info (format)->writes & rg_item_get_kind (rg_file_get_item (file))) != 0 &&
        format != RG_FORMAT_COUNTED)
      rg_assert_round_trip (file, format);
}

static RgPins *
pick_pins (RgRandom *random, RgRect box, const RgGrid *cells, RgPin pin)
{
  g_autoptr (RgGrid) some = pick_cells (random, rg_rect_grow (box, 1));
  g_autoptr (RgGrid) dead = rg_grid_paint (some, RG_INK_CLEAR, cells);

  return rg_pins_with_cells (NULL, pin, dead);
}

static void
test_patterns (void)
{
  static const char *const rules[] = { NULL,       "B3/S23",          "23/36",
                                       "B2-a/S12", "B3/S23:T300,300", "LifeHistory" };
  static const RgLabels labels = { "滑翔机 ＃1", "x = 3, y = 3",
                                   "Name: not\n\n  ```\n#.#\n3 3\nXRLE Pos=1,1\n?b=1&m=0\nend" };
  static const int reaches[] = { 1, 100, 100, RG_MAX_COORDINATE - 300 };
  RgRandom random = rg_random_seeded (1, 0);

  for (int i = 0; i < 150; i++)
    {
      int reach = reaches[i % G_N_ELEMENTS (reaches)];
      RgRect box = { (int) rg_random_below (&random, 2 * reach) - reach, 0, pick_side (&random) };
      g_autoptr (RgFile) file = NULL;
      g_autoptr (RgGrid) cells = NULL;
      g_autoptr (RgItem) item = NULL;
      g_autoptr (RgPins) pins = NULL;
      RgPatternInfo info = { .placed = TRUE };

      box.y = (int) rg_random_below (&random, 2 * reach) - reach;
      box.height = pick_side (&random);
      cells = pick_cells (&random, box);
      info.rule = rules[rg_random_below (&random, G_N_ELEMENTS (rules))];
      if (i % 3 == 0)
        info.generation = i % 2 * rg_random_next (&random);

      if (i % 5 == 0)
        pins = pick_pins (&random, box, cells, i / 5 % RG_N_PINS);
      info.pins = pins;

      item = rg_item_new_pattern (cells, &info);
      file = rg_file_new (item, i % 3 == 0 ? &labels : NULL);
      check_every_format (file);
    }
}

static RgItem *
pick_field (RgRandom *random)
{
  RgRect box = { 0, 0, pick_side (random) };
  g_autoptr (RgGrid) mines = NULL;

  box.height = pick_side (random);
  mines = pick_cells (random, box);
  return rg_item_new_field (mines, box.width, box.height, NULL);
}

static void
test_fields (void)
{
  RgRandom random = rg_random_seeded (2, 0);

  for (int i = 0; i < 150; i++)
    {
      g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func ((GDestroyNotify) rg_item_unref);
      g_autoptr (RgFile) first = NULL;
      g_autoptr (RgFile) file = NULL;

      while (items->len < (i % 4 == 0 ? 3 : 1))
        g_ptr_array_add (items, pick_field (&random));

      first = rg_file_new_from_items (items, NULL);
      file = rg_file_with_index (first, i % items->len);
      check_every_format (file);
    }
}

static void
test_positions (void)
{
  RgRandom random = rg_random_seeded (3, 0);

  for (int i = 0; i < 200; i++)
    {
      int width = 1 + i % 7, height = 1 + i % 5;
      g_autoptr (RgPosition) position =
          rg_position_new (width, height, i % 2 ? i % (width * height) : RG_TOTAL_UNKNOWN);
      g_autoptr (RgFile) file = NULL;

      for (int j = 0; j < width * height; j++)
        rg_position_edit_cells (position)[j] = rg_random_below (&random, RG_CELL_MINE + 1);

      file = rg_test_file (rg_item_new_position (position, NULL));
      check_every_format (file);
    }
}

static void
test_exact_text (void)
{
  static const char *const pattern =
      "#CXRLE Pos=-1,0 Gen=2\n#N G\n#C c\nx = 3, y = 4, rule = B3/S23\nbo$2bo2$3o!\n";
  static const char *const field = "2 3\n?*?\n*??\n";
  const struct
  {
    const char *from;
    RgFormat format;
    const char *text;
  } cases[] = {
    { pattern, RG_FORMAT_RLE, pattern },
    { pattern, RG_FORMAT_CONTEST, "3 4\n.#.\n..#\n...\n###\n" },
    { pattern, RG_FORMAT_CELLS, "!Name: G\n! c\n.O.\n..O\n...\nOOO\n" },
    { pattern, RG_FORMAT_LIFE_106, "#Life 1.06\n0 0\n1 1\n-1 3\n0 3\n1 3\n" },
    { pattern, RG_FORMAT_FIELD, "4 3\n?*?\n??*\n???\n***\n" },
    { "3 3\n...\n.#.\n...\n", RG_FORMAT_ROWS, "#\n" },
    { "3 3\n...\n.#.\n...\n", RG_FORMAT_FIELD, "3 3\n???\n?*?\n???\n" },
    { "#\n", RG_FORMAT_RLE, "x = 1, y = 1, rule = B1357/S02468\no!\n" },
    { field, RG_FORMAT_UVA, "2 3\n.*.\n*..\n0 0\n" },
    { field, RG_FORMAT_COUNTED, "2*1\n*21\n" },
    { field, RG_FORMAT_PTTACG, "?b=32&m=a0\n" },
    { field, RG_FORMAT_POSITION, "3x2x2\nH?H\n?HH\n" },
    { "2*1\n*21\n", RG_FORMAT_FIELD, field },
    { "3x2x2\n2?H\nM21\n", RG_FORMAT_FIELD, field },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RgReading) reading = rg_test_read (cases[i].from, RG_KIND_NONE);
      g_autofree char *text = rg_test_write (reading->file, cases[i].format);

      g_assert_cmpstr (text, ==, cases[i].text);
    }
}

static void
test_rle_line_length (void)
{
  RgRandom random = rg_random_seeded (4, 0);
  g_autoptr (RgGrid) cells = rg_test_soup (&random, (RgRect){ 0, 0, 900, 40 }, 10);
  g_autoptr (RgFile) file = rg_test_pattern (cells, NULL);
  g_autofree char *text = rg_test_write (file, RG_FORMAT_RLE);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (int i = 1; lines[i][0] != '\0'; i++)
    {
      g_assert_cmpuint (strlen (lines[i]), <=, 70);
      g_assert_false (g_ascii_isdigit (lines[i][strlen (lines[i]) - 1]));
    }
}

static void
test_losses (void)
{
  static const struct
  {
    const char *from;
    RgFormat format;
    const char *loss;
  } cases[] = {
    { "2 2\n..\n.#\n", RG_FORMAT_CONTEST, NULL },
    { "x = 1, y = 1, rule = 23/3\no!", RG_FORMAT_CELLS, NULL },
    { "x = 1, y = 1, rule = 23/3\no!", RG_FORMAT_CONTEST, "The rule, B3/S23, is not kept." },
    { "#N a\n#C b\no!", RG_FORMAT_LIFE_106, "The name is not kept.\nThe comments are not kept." },
    { "#CXRLE Pos=1,1\no!", RG_FORMAT_CELLS, "The pattern’s place on the plane is not kept." },
    { "#CXRLE Gen=4\no!", RG_FORMAT_CELLS, "The generation count is not kept." },
    { "1 1\n*\n1 1\n?\n", RG_FORMAT_MBF, "Only the first field is kept." },
    { "3x3:0,0,u478", RG_FORMAT_FIELD, "The first click is not kept." },
    { "2*1\n*21\n", RG_FORMAT_FIELD, "Open cells and flags are not kept, only the mines." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RgReading) reading = rg_test_read (cases[i].from, RG_KIND_NONE);
      g_autofree char *loss = rg_format_describe_loss (cases[i].format, reading->file);

      g_assert_cmpstr (loss, ==, cases[i].loss);
    }
}

/* An item counts wherever it is, if it is written. */
static void
test_several_items (void)
{
  g_autoptr (RgReading) fields = rg_test_read ("1 1\n*\n1 3\n*??\n1 1\n?\n", RG_KIND_NONE);
  g_autoptr (RgReading) id = rg_test_read ("2x1:0,0,u4", RG_KIND_NONE);
  g_autoptr (RgReading) position = rg_test_read ("2x1x1\n1H\n", RG_KIND_NONE);
  g_autoptr (RgFile) second = rg_file_with_index (fields->file, 1);
  g_autoptr (RgFile) edited = rg_file_with_item (second, rg_file_get_item (id->file));
  g_autoptr (RgFile) third = rg_file_with_index (edited, 2);
  g_autoptr (RgFile) hidden = rg_file_with_item (third, rg_file_get_item (position->file));
  g_autoptr (RgFile) first = rg_file_with_index (hidden, 0);
  g_autofree char *all = rg_test_write (third, RG_FORMAT_FIELD);
  g_autofree char *one = rg_test_write (second, RG_FORMAT_POSITION);
  g_autofree char *loss_of_all = rg_format_describe_loss (RG_FORMAT_UVA, third);
  g_autofree char *loss_of_one = rg_format_describe_loss (RG_FORMAT_MBF, third);

  g_assert_cmpstr (all, ==, "1 1\n*\n1 2\n?*\n1 1\n?\n");
  g_assert_cmpstr (one, ==, "3x1x1\n?HH\n");
  g_assert_cmpstr (loss_of_all, ==, "The first click is not kept.");
  g_assert_cmpstr (loss_of_one, ==, "Only the current field is kept.");
  g_assert_false (rg_format_check (RG_FORMAT_UVA, first, NULL));
  g_assert_true (rg_format_check (RG_FORMAT_MBF, first, NULL));
}

static void
test_cannot_hold (void)
{
  g_autoptr (RgFile) wide = rg_test_file (rg_item_new_field (NULL, 256, 1, NULL));
  g_autoptr (RgFile) vast = rg_test_file (rg_item_new_field (NULL, 5000, 5000, NULL));
  g_autoptr (RgFile) nothing = rg_test_pattern (NULL, NULL);
  g_autoptr (RgReading) position = rg_test_read ("2x1x1\n1H\n", RG_KIND_NONE);
  const struct
  {
    const RgFile *file;
    RgFormat format;
  } cases[] = {
    { wide, RG_FORMAT_MBF },
    { vast, RG_FORMAT_TATHAM },
    { vast, RG_FORMAT_PTTACG },
    { vast, RG_FORMAT_POSITION },
    { nothing, RG_FORMAT_FIELD },
    { nothing, RG_FORMAT_LIFE_105 },
    { position->file, RG_FORMAT_FIELD },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (rg_format_check (cases[i].format, cases[i].file, NULL));
      g_assert_null (rg_write_bytes (cases[i].file, cases[i].format, NULL, &error));
      g_assert_error (error, RG_ERROR, RG_ERROR_UNSUPPORTED);
    }
}

static void
test_guess (void)
{
  RgFormat format = RG_FORMAT_RETROGRID;
  gboolean gzip;

  g_assert_true (rg_format_guess ("a.b/Gun.RLE.gz", RG_KIND_PATTERN, &format, &gzip));
  g_assert_true (format == RG_FORMAT_RLE && gzip);
  g_assert_true (rg_format_guess ("a.txt", RG_KIND_FIELD, &format, &gzip));
  g_assert_true (format == RG_FORMAT_FIELD && !gzip);
  format = RG_FORMAT_RLE;
  g_assert_true (rg_format_guess ("a.txt", RG_KIND_PATTERN, &format, NULL));
  g_assert_cmpint (format, ==, RG_FORMAT_CONTEST);
  format = RG_FORMAT_ROWS;
  g_assert_true (rg_format_guess ("a.txt", RG_KIND_PATTERN, &format, NULL));
  g_assert_cmpint (format, ==, RG_FORMAT_ROWS);
  format = RG_FORMAT_LIFE_105;
  g_assert_true (rg_format_guess ("a.lif", RG_KIND_NONE, &format, NULL));
  g_assert_cmpint (format, ==, RG_FORMAT_LIFE_106);
  g_assert_false (rg_format_guess ("a.rle/b", RG_KIND_NONE, &format, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/write/patterns", test_patterns);
  g_test_add_func ("/write/fields", test_fields);
  g_test_add_func ("/write/positions", test_positions);
  g_test_add_func ("/write/exact-text", test_exact_text);
  g_test_add_func ("/write/rle-line-length", test_rle_line_length);
  g_test_add_func ("/write/losses", test_losses);
  g_test_add_func ("/write/several-items", test_several_items);
  g_test_add_func ("/write/cannot-hold", test_cannot_hold);
  g_test_add_func ("/write/guess", test_guess);

  return g_test_run ();
}
