#include "base/rg-error.h"
#include "cli/rg-test-cli.h"
#include "formats/io/rg-picture-bytes.h"
#include "image/rg-image.h"
#include "screenshot/rg-screenshot.h"
#include "screenshot/rg-test-skins.h"
#include "support/rg-test-position.h"

#include <unistd.h>

#define PITCH 24

/* Every number from 0 to 8. */
#define ALL_NUMBERS                                                                                \
  "FFFFF2000 F8F7F2000 FFFF33110 F7F4F3F21 FF345F6F2 222FFFFF2 001233321 111111111 1F11H11H1"

#define BEGINNER                                                                                   \
  "001HH1000 001HH1000 011HH2110 01FHHHH21 0111HHHHH 0001HHHHH 0001HHHHH 0112HHH1H 01HHHHHH1"

static RgScreenshot *
find (GdkPixbuf *picture)
{
  g_autoptr (GError) error = NULL;
  RgScreenshot *screenshot = rg_screenshot_find (picture, RG_TOTAL_UNKNOWN, NULL, &error);

  g_assert_no_error (error);
  return screenshot;
}

static gboolean
is_sure (const RgScreenshot *screenshot)
{
  g_auto (GStrv) warnings = rg_screenshot_dup_warnings (screenshot);

  return warnings[0] == NULL;
}

static void
assert_reads (GdkPixbuf *picture, const RgPosition *position)
{
  g_autoptr (RgScreenshot) screenshot = find (picture);

  g_assert_true (rg_position_equal (screenshot->position, position));
  g_assert_true (is_sure (screenshot));
}

static void
assert_refused (GdkPixbuf *picture)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (rg_screenshot_find (picture, RG_TOTAL_UNKNOWN, NULL, &error));
  g_assert_error (error, RG_ERROR, RG_ERROR_INVALID);
}

static RgRect
get_box (int x, int y, int width, int height)
{
  return (RgRect){ RG_TEST_BOARD_X + x * PITCH, RG_TEST_BOARD_Y + y * PITCH, width * PITCH,
                   height * PITCH };
}

static void
test_skins (void)
{
  static const double pitches[] = { 17, 22.5, 31.3, 52 };

  for (RgSkin skin = 0; skin < RG_SKIN_LETTERS; skin++)
    for (gsize i = 0; i < G_N_ELEMENTS (pitches); i++)
      {
        g_autoptr (RgPosition) position =
            i == 2 ? rg_test_position (ALL_NUMBERS, RG_TOTAL_UNKNOWN)
                   : rg_test_play_board (10 * skin + i, 20 - 4 * i, 12 - 2 * i, 40 - 11 * i);
        g_autoptr (GdkPixbuf) picture = rg_test_draw_board (position, skin, pitches[i]);
        g_autoptr (GBytes) jpeg = rg_test_encode (picture, "jpeg");
        g_autoptr (GdkPixbuf) lossy = rg_image_decode (jpeg, NULL, NULL);

        g_test_message ("Skin %d at %g pixels", skin, pitches[i]);
        assert_reads (picture, position);
        assert_reads (lossy, position);
      }
}

static void
test_first_moves (void)
{
  g_autoptr (RgPosition) position = rg_position_new (9, 9, RG_TOTAL_UNKNOWN);

  for (int round = 0; round < 2; round++)
    {
      for (RgSkin skin = 0; skin < RG_SKIN_LETTERS; skin++)
        {
          g_autoptr (GdkPixbuf) picture = rg_test_draw_board (position, skin, PITCH);

          assert_reads (picture, position);
        }
      rg_position_set (position, 4, 4, 2);
    }
}

/* Whatever hides a part of the board, the reading is right or else is not sure. */
static void
test_hidden_parts (void)
{
  static const guint32 colors[] = { 0xffffffff, 0x000000ff, 0xf0d040ff };
  RgRandom random = rg_random_seeded (1, 0);
  int n_doubtful = 0;

  for (int round = 0; round < 48; round++)
    {
      g_autoptr (RgPosition) position = rg_test_play_board (round, 12, 9, 18);
      g_autoptr (GdkPixbuf) picture = rg_test_draw_board (position, round % RG_SKIN_LETTERS, PITCH);
      g_autoptr (RgScreenshot) screenshot = NULL;
      RgRect box = get_box (0, 0, 0, 0);

      box.width = 8 + (int) rg_random_below (&random, 6 * PITCH);
      box.height = 8 + (int) rg_random_below (&random, 3 * PITCH);
      box.x += (int) rg_random_below (&random, 12 * PITCH - box.width);
      box.y += (int) rg_random_below (&random, 9 * PITCH - box.height);
      rg_test_blot (picture, box, colors[round % G_N_ELEMENTS (colors)]);

      g_test_message ("Round %d", round);
      screenshot = rg_screenshot_find (picture, RG_TOTAL_UNKNOWN, NULL, NULL);
      if (screenshot != NULL && is_sure (screenshot))
        g_assert_true (rg_position_equal (screenshot->position, position));
      n_doubtful += screenshot != NULL && !is_sure (screenshot);
    }

  g_assert_cmpint (n_doubtful, >, 30);
}

static void
test_cropped (void)
{
  g_autoptr (RgPosition) position = rg_test_position (BEGINNER, RG_TOTAL_UNKNOWN);
  g_autoptr (GdkPixbuf) picture = rg_test_draw_board (position, RG_SKIN_BEVELS, PITCH);

  for (int extra = 0; extra < PITCH; extra += 7)
    {
      g_autoptr (GdkPixbuf) part =
          gdk_pixbuf_new_subpixbuf (picture, 0, 0, gdk_pixbuf_get_width (picture),
                                    rg_rect_bottom (get_box (0, 0, 9, 7)) + extra);
      g_autoptr (RgScreenshot) screenshot = find (part);

      g_assert_true (screenshot->is_cut);
      g_assert_false (is_sure (screenshot));
    }
}

static void
test_impossible (void)
{
  g_autoptr (RgPosition) position = rg_test_position (BEGINNER, RG_TOTAL_UNKNOWN);
  g_autoptr (GdkPixbuf) picture = NULL;
  g_autoptr (RgScreenshot) screenshot = NULL;

  rg_position_set (position, 2, 0, 2);
  picture = rg_test_draw_board (position, RG_SKIN_TILES, PITCH);
  screenshot = find (picture);

  g_assert_true (rg_position_equal (screenshot->position, position));
  g_assert_cmpint (screenshot->outcome, ==, RG_OUTCOME_IMPOSSIBLE);
  g_assert_cmpint (screenshot->doubts[2], ==, RG_DOUBT_CONFLICT);
  g_assert_cmpint (screenshot->usual_total, ==, RG_TOTAL_UNKNOWN);
}

static void
test_two_boards (void)
{
  g_autoptr (RgPosition) position = rg_test_position (BEGINNER, RG_TOTAL_UNKNOWN);
  g_autoptr (GdkPixbuf) one = rg_test_draw_board (position, RG_SKIN_TILES, PITCH);
  int width = gdk_pixbuf_get_width (one), height = gdk_pixbuf_get_height (one);
  g_autoptr (GdkPixbuf) both = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 2 * width, height);
  g_autoptr (RgScreenshot) screenshot = NULL;

  gdk_pixbuf_copy_area (one, 0, 0, width, height, both, 0, 0);
  gdk_pixbuf_copy_area (one, 0, 0, width, height, both, width, 0);
  screenshot = find (both);
  g_assert_true (screenshot->has_rival);
  g_assert_false (is_sure (screenshot));
}

static void
test_no_board (void)
{
  g_autoptr (RgPosition) table = rg_test_position (
      "50307000 60001050 00800600 80006003 40080300 70002006 06000280 00041005", RG_TOTAL_UNKNOWN);
  g_autoptr (RgPosition) drawing = rg_test_position (
      "00000000 00H00000 000H0000 0HHH0000 00000HH0 00000HH0 00000000 00000000", RG_TOTAL_UNKNOWN);
  g_autoptr (GdkPixbuf) numbers = rg_test_draw_board (table, RG_SKIN_TILES, PITCH);
  g_autoptr (GdkPixbuf) squares = rg_test_draw_board (drawing, RG_SKIN_TILES, PITCH);

  assert_refused (numbers);
  assert_refused (squares);
  rg_test_blot (squares, get_box (0, 0, 8, 8), 0xffffffff);
  assert_refused (squares);

  for (int side = 1; side < 100; side *= 3)
    {
      g_autoptr (GdkPixbuf) sliver = gdk_pixbuf_new_subpixbuf (numbers, 50, 80, side, 100 / side);

      assert_refused (sliver);
    }
}

static void
assert_undecodable (GBytes *bytes, RgError code)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (rg_image_decode (bytes, NULL, &error));
  g_assert_error (error, RG_ERROR, (int) code);
}

static void
test_decoding (void)
{
  static const char *const types[] = { "png", "jpeg", "bmp", "tiff" };
  g_autoptr (RgPosition) position = rg_test_position (BEGINNER, RG_TOTAL_UNKNOWN);
  g_autoptr (GdkPixbuf) picture = rg_test_draw_board (position, RG_SKIN_BEVELS, PITCH);
  g_autoptr (GdkPixbuf) line =
      gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, RG_IMAGE_MAX_SIDE + 1, 1);

  gdk_pixbuf_fill (line, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (types); i++)
    {
      g_autoptr (GBytes) bytes = rg_test_encode (picture, types[i]);
      gsize length = g_bytes_get_size (bytes);
      g_autoptr (GBytes) half = g_bytes_new_from_bytes (bytes, 0, length / 2);
      g_autoptr (GBytes) wide = rg_test_encode (line, types[i]);
      g_autoptr (GdkPixbuf) decoded = rg_image_decode (bytes, NULL, NULL);

      g_test_message ("%s", types[i]);
      g_assert_true (rg_bytes_are_picture (g_bytes_get_data (bytes, NULL), length));
      assert_reads (decoded, position);
      assert_undecodable (half, RG_ERROR_INVALID);
      assert_undecodable (wide, RG_ERROR_TOO_LARGE);
    }
}

/* The header alone is enough for a refusal. */
static void
test_oversized (void)
{
  static const char header[] = "\211PNG\r\n\032\n\0\0\0\rIHDR\0\0\x27\x10\0\0\x27\x10\x08\x02\0\0\0"
                               "\x35\x2c\xf5\x70\0\0\0\x10IDAT";
  g_autoptr (GBytes) bytes = g_bytes_new_static (header, sizeof header);
  g_autofree char *path = g_build_filename (rg_test_folder (), "long.png", NULL);
  g_autofree char *arguments = g_strdup_printf ("convert %s --to position", path);

  assert_undecodable (bytes, RG_ERROR_TOO_LARGE);

  g_assert_true (g_file_set_contents (path, header, sizeof header, NULL));
  rg_assert_cli_fails (NULL, arguments, 2, "10000 × 10000 pixels");
  g_assert_no_errno (truncate (path, (RG_PICTURE_MAX_MIB << 20) + 1));
  rg_assert_cli_fails (NULL, arguments, 2, "over 128 MiB");
}

static RgTestRun *
run_on (GdkPixbuf *picture, const char *arguments)
{
  g_autofree char *path = g_build_filename (rg_test_folder (), "board.png", NULL);

  g_assert_true (gdk_pixbuf_save (picture, path, "png", NULL, NULL));
  return rg_test_cli (NULL, "%s %s", arguments, path);
}

static void
assert_run (GdkPixbuf *picture, const char *arguments, int status, const char *out, const char *err)
{
  g_autoptr (RgTestRun) run = run_on (picture, arguments);

  g_test_message ("%s\n%s%s", arguments, run->out, run->err);
  g_assert_cmpint (run->status, ==, status);
  g_assert_true (g_pattern_match_simple (out, run->out));
  g_assert_true (g_pattern_match_simple (err, run->err));
}

static void
test_command_line (void)
{
  g_autoptr (RgPosition) position = rg_test_position (BEGINNER, RG_TOTAL_UNKNOWN);
  g_autoptr (GdkPixbuf) picture = rg_test_draw_board (position, RG_SKIN_CHEQUER, PITCH);

  assert_run (picture, "convert --to position --mines 10", 0, "9x9x10\n001HH1000\n*", "");
  assert_run (picture, "convert --to position", 0, "9x9\n*", "*give --mines 10*");
  assert_run (picture, "convert --to position --mines 2", 1, "9x9x2\n*", "*No layout*");
  assert_run (picture, "convert --to position --mines 82", 2, "", "*more mines than cells*");
  assert_run (picture, "mines analyze --json --mines 10", 0, "*\"total\": 10*\"sure\": true*", "");
  assert_run (picture, "reverse", 2, "", "*This is a picture*");

  rg_test_blot (picture, get_box (6, 6, 1, 1), 0x000000ff);
  assert_run (picture, "mines solve --json", 0, "*\"sure\": false, \"doubtful\": [[6, 6]]*",
              "*warning: 1 cell is in doubt*(6, 6)*");
  assert_run (picture, "mines analyze", 0, "*is in doubt*", "*is in doubt*");

  rg_test_blot (picture, get_box (0, 0, 9, 9), 0x000000ff);
  assert_run (picture, "mines analyze", 2, "", "*No minesweeper board*");

  rg_assert_cli_prints ("2x1\n1H\n", "convert --to position --mines 1", "2x1x1\n1H\n");
  rg_assert_cli_fails ("3o!\n", "convert --to rle --mines 1", 2, "--mines is for a position");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/screenshot/skins", test_skins);
  g_test_add_func ("/screenshot/first-moves", test_first_moves);
  g_test_add_func ("/screenshot/hidden-parts", test_hidden_parts);
  g_test_add_func ("/screenshot/cropped", test_cropped);
  g_test_add_func ("/screenshot/impossible", test_impossible);
  g_test_add_func ("/screenshot/two-boards", test_two_boards);
  g_test_add_func ("/screenshot/no-board", test_no_board);
  g_test_add_func ("/screenshot/decoding", test_decoding);
  g_test_add_func ("/screenshot/oversized", test_oversized);
  g_test_add_func ("/screenshot/command-line", test_command_line);

  return g_test_run ();
}
