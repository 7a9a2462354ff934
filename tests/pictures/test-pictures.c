/* GdkPixbuf reads the pictures back. Its GIF decoder shares nothing with giflib. */

#include "base/rg-error.h"
#include "formats/io/rg-save.h"
#include "pictures/rg-picture-layout.h"
#include "pictures/rg-picture.h"
#include "pictures/rg-step-list.h"
#include "render/rg-palette.h"
#include "support/rg-test.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

static GBytes *
write_picture (RgPicture *picture, const char *steps, RgWriteFunc write)
{
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();

  g_assert_true (steps == NULL || rg_picture_choose_steps (picture, steps, NULL));
  g_assert_true (write (stream, picture, NULL, NULL));
  g_assert_true (g_output_stream_close (stream, NULL, NULL));
  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
}

static GdkPixbuf *
draw_still (RgPicture *picture, const char *steps)
{
  g_autoptr (GBytes) png = write_picture (picture, steps, rg_picture_write_png);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (png);

  return gdk_pixbuf_new_from_stream (stream, NULL, NULL);
}

/* The frames that a viewer shows in turn, going round the loop if need be. */
static GPtrArray *
play (RgPicture *picture, const char *steps, int n_frames, int *delays)
{
  g_autoptr (GBytes) gif = write_picture (picture, steps, rg_picture_write_gif);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (gif);
  GPtrArray *frames = g_ptr_array_new_with_free_func (g_object_unref);

  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  g_autoptr (GdkPixbufAnimation) animation =
      gdk_pixbuf_animation_new_from_stream (stream, NULL, NULL);
  GTimeVal time = { 1 };
  g_autoptr (GdkPixbufAnimationIter) iter = gdk_pixbuf_animation_get_iter (animation, &time);

  for (int i = 0; i < n_frames; i++)
    {
      g_ptr_array_add (frames, gdk_pixbuf_copy (gdk_pixbuf_animation_iter_get_pixbuf (iter)));
      delays[i] = gdk_pixbuf_animation_iter_get_delay_time (iter);
      g_time_val_add (&time, 1000L * delays[i]);
      gdk_pixbuf_animation_iter_advance (iter, &time);
    }
  G_GNUC_END_IGNORE_DEPRECATIONS

  return frames;
}

static const guint8 *
get_pixel (const GdkPixbuf *image, int x, int y)
{
  return gdk_pixbuf_read_pixels (image) + (gsize) y * gdk_pixbuf_get_rowstride (image) +
         (gsize) x * gdk_pixbuf_get_n_channels (image);
}

/* Counts the pixels of one colour in one of @n_columns equal columns. */
static int
count_in_column (const GdkPixbuf *image, RgColor color, int column, int n_columns)
{
  int width = gdk_pixbuf_get_width (image) / n_columns;
  int count = 0;

  for (int y = 0; y < gdk_pixbuf_get_height (image); y++)
    for (int x = column * width; x < (column + 1) * width; x++)
      {
        const guint8 *pixel = get_pixel (image, x, y);

        count += (RgColor) (pixel[0] << 16 | pixel[1] << 8 | pixel[2]) == color;
      }

  return count;
}

static int
count (const GdkPixbuf *image, RgColor color)
{
  return count_in_column (image, color, 0, 1);
}

/* The largest difference in any channel of any pixel. */
static int
compare (const GdkPixbuf *a, const GdkPixbuf *b)
{
  int most = 0;

  g_assert_cmpint (gdk_pixbuf_get_width (a), ==, gdk_pixbuf_get_width (b));
  g_assert_cmpint (gdk_pixbuf_get_height (a), ==, gdk_pixbuf_get_height (b));
  for (int y = 0; y < gdk_pixbuf_get_height (a); y++)
    for (int x = 0; x < gdk_pixbuf_get_width (a); x++)
      for (int i = 0; i < 3; i++)
        most = MAX (most, ABS (get_pixel (a, x, y)[i] - get_pixel (b, x, y)[i]));

  return most;
}

static RgItem *
make_run (const char *rows, int n_steps, const RgFlip *flips, int n_flips)
{
  g_autoptr (RgGrid) seed = rg_test_grid (rows);
  g_autoptr (RgRun) run = rg_run_new (seed, rg_rule_get_parity (), n_steps, flips, n_flips);
  g_auto (RgGeneration) last = { 0, rg_grid_ref (seed) };

  g_assert_true (rg_run_advance (run, &last, n_steps, NULL, NULL));
  return rg_item_new_run (run, last.grid, NULL);
}

static void
test_step_lists (void)
{
  static const char *const cases[][2] = {
    { "0-last", NULL },
    { "3", "3 " },
    { " 0, 3 - 5 ;LAST,", "0 3 4 5 20 " },
    { "last-17", "20 19 18 17 " },
    { "0-10/4", "0 4 8 10 " },
    { "9..1/4 2 2", "9 5 1 2 2 " },
    { "１，２、３～４", "1 2 3 4 " },
    { "", NULL },
    { "1,000", NULL },
    { "21", NULL },
    { "-1", NULL },
    { "1-", NULL },
    { "0-5/0", NULL },
    { "1x", NULL },
    { "9999999999", NULL },
    { "\xff", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (GArray) steps = rg_step_list_parse (cases[i][0], 20, 10, &error);
      g_autoptr (GString) text = g_string_new (NULL);

      for (guint j = 0; steps != NULL && j < steps->len; j++)
        g_string_append_printf (text, "%d ", g_array_index (steps, int, j));

      g_assert_cmpstr (steps != NULL ? text->str : NULL, ==, cases[i][1]);
      if (steps == NULL)
        g_assert_error (error, RG_ERROR, (i == 0 ? RG_ERROR_TOO_LARGE : RG_ERROR_INVALID));
    }

  for (int last = 0; last < 60; last++)
    {
      g_autofree char *list = rg_step_list_spread (0, last, 8);
      g_autoptr (GArray) steps = rg_step_list_parse (list, last, 8, NULL);

      g_assert_cmpint (g_array_index (steps, int, steps->len - 1), ==, last);
    }
}

/* With the picture stretched over a slide 7.5 inches high, a label has 18 points or more. */
static void
test_sheet_fits_slide (void)
{
  static const RgRect boxes[] = {
    { 0, 0, 1, 1 }, { 0, 0, 30, 16 }, { 0, 0, 300, 300 }, { 0, 0, 3, 300 }, { 0, 0, 5000, 3 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (boxes); i++)
    for (int n_panels = 2; n_panels <= 24; n_panels++)
      {
        RgPictureLayout layout = rg_picture_layout_labelled (boxes[i], 1920, n_panels, 9);

        g_assert_cmpint (layout.width, <=, 1920);
        g_assert_cmpint (layout.height, <=, 1080);
        g_assert_cmpfloat (layout.font_size * 7.5 * 72 / 1080, >=, 18);
        g_assert_cmpint (layout.viewport.width, >=, 6 * layout.font_size);
      }
}

static void
test_sheet (void)
{
  const RgPalette *palette = rg_palette_get (FALSE, FALSE);
  g_auto (RgPicture) picture = { make_run ("#", 2, &(RgFlip){ 2, 0, 1 }, 1), .size = 800 };
  g_autoptr (GdkPixbuf) sheet = draw_still (&picture, "0-2");
  int n_live = count_in_column (sheet, palette->live, 0, 3);

  g_assert_cmpint (n_live, >, 0);
  g_assert_cmpint (count_in_column (sheet, palette->live, 1, 3), ==, 9 * n_live);
  for (int i = 0; i < 3; i++)
    {
      g_assert_cmpint (count_in_column (sheet, palette->flip, i, 3) > 0, ==, i == 2);
      g_assert_cmpint (count_in_column (sheet, palette->ink, i, 3), >, 0);
    }
}

static void
test_run_animation (void)
{
  static const RgFlip flips[] = { { 2, -2, -2 }, { 3, 3, -3 }, { 3, -3, 3 } };
  const RgPalette *palette = rg_palette_get (FALSE, FALSE);
  g_auto (RgPicture) picture = { make_run ("#", 3, flips, 3), .size = 320, TRUE, .speed = 10 };
  int delays[6];
  g_autoptr (GPtrArray) frames = play (&picture, "0-3, 3", 6, delays);
  g_autoptr (GdkPixbuf) last = NULL;

  g_assert_cmpint (count (frames->pdata[1], palette->live), ==,
                   9 * count (frames->pdata[0], palette->live));
  g_assert_cmpint (count (frames->pdata[1], palette->flip), ==, 0);
  g_assert_cmpint (count (frames->pdata[2], palette->flip), >, 0);
  g_assert_cmpint (count_in_column (frames->pdata[3], palette->flip, 0, 2), >, 0);
  g_assert_cmpint (count_in_column (frames->pdata[3], palette->flip, 1, 2), >, 0);

  g_assert_cmpint (compare (frames->pdata[4], frames->pdata[3]), ==, 0);
  g_assert_cmpint (compare (frames->pdata[5], frames->pdata[0]), ==, 0);
  g_assert_cmpint (delays[2], ==, 100);
  g_assert_cmpint (delays[4], >, 1000);

  /* Nothing of the earlier frames is left, and no colour is far off. */
  picture.animated = FALSE;
  last = draw_still (&picture, "3");
  g_assert_cmpint (compare (frames->pdata[3], last), <=, 8);
}

static void
test_game_animation (void)
{
  static const RgMove moves[] = { { RG_MOVE_REVEAL, 1, 0 }, { RG_MOVE_REVEAL, 0, 0 } };
  const RgPalette *palette = rg_palette_get (FALSE, FALSE);
  g_autoptr (RgGrid) mines = rg_test_grid ("*..*");
  g_autoptr (RgGame) ready = rg_game_new_for_field (mines, 4, 1, NULL);
  g_autoptr (RgGame) begun = rg_game_play (ready, moves[0]);
  g_autoptr (RgGame) lost = rg_game_play (begun, moves[1]);
  g_auto (RgPicture) picture = { rg_item_new_game (lost, NULL), .size = 320, TRUE };
  int delays[3];
  g_autoptr (GPtrArray) frames = play (&picture, "0-last", 3, delays);

  for (int i = 0; i < 3; i++)
    {
      g_assert_cmpint (count (frames->pdata[i], palette->numbers[1]) > 0, ==, i > 0);
      g_assert_cmpint (count (frames->pdata[i], palette->orange) > 0, ==, i > 0);
      g_assert_cmpint (count (frames->pdata[i], palette->red) > 0, ==, i == 2);
    }
}

static gboolean
is_refused (RgPicture *picture, const char *steps)
{
  g_autoptr (GError) error = NULL;

  rg_picture_choose_steps (picture, steps, &error);
  return g_error_matches (error, RG_ERROR, RG_ERROR_TOO_LARGE);
}

static void
test_limits (void)
{
  g_auto (RgPicture) picture = { make_run ("#", 2048, NULL, 0), .animated = TRUE };
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();
  g_autoptr (RgProgress) stopped = rg_progress_new ();
  g_autoptr (GError) error = NULL;

  g_assert_false (is_refused (&picture, "0-1999"));
  g_assert_true (is_refused (&picture, "0-2000"));
  g_assert_true (is_refused (&picture, "last"));

  picture.size = 4096;
  g_assert_true (is_refused (&picture, "0-119"));

  picture.animated = FALSE;
  g_assert_true (is_refused (&picture, "0-24"));
  g_assert_false (is_refused (&picture, "0-22, last"));

  rg_progress_cancel (stopped);
  g_assert_false (rg_picture_write_gif (stream, &picture, stopped, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_field (void)
{
  const RgPalette *palette = rg_palette_get (FALSE, FALSE);
  g_autoptr (RgGrid) mines = rg_test_grid ("*..");
  g_auto (RgPicture) picture = { rg_item_new_field (mines, 2, 1, NULL) };
  g_autoptr (GdkPixbuf) image = draw_still (&picture, NULL);

  g_assert_cmpint (count_in_column (image, palette->ink, 0, 2), >, 0);
  g_assert_cmpint (count_in_column (image, palette->ink, 1, 2), ==, 0);
}

static void
test_svg (void)
{
  g_autoptr (RgGrid) glider = rg_test_grid (".#. ..# ###");
  g_auto (RgPicture) picture = { rg_item_new_pattern (glider, NULL) };
  g_autoptr (GMarkupParseContext) parser =
      g_markup_parse_context_new (&(GMarkupParser){ NULL }, 0, NULL, NULL);
  g_autoptr (GBytes) svg = write_picture (&picture, NULL, rg_picture_write_svg);
  gsize size = 0;
  const char *text = g_bytes_get_data (svg, &size);

  g_assert_true (g_markup_parse_context_parse (parser, text, size, NULL));
  g_assert_true (g_markup_parse_context_end_parse (parser, NULL));
  g_assert_nonnull (g_strstr_len (text, size, "<path"));
  g_assert_null (g_strstr_len (text, size, "<image"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pictures/step-lists", test_step_lists);
  g_test_add_func ("/pictures/sheet-fits-slide", test_sheet_fits_slide);
  g_test_add_func ("/pictures/sheet", test_sheet);
  g_test_add_func ("/pictures/run-animation", test_run_animation);
  g_test_add_func ("/pictures/game-animation", test_game_animation);
  g_test_add_func ("/pictures/limits", test_limits);
  g_test_add_func ("/pictures/field", test_field);
  g_test_add_func ("/pictures/svg", test_svg);
  return g_test_run ();
}
