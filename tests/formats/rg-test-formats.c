#include "formats/rg-test-formats.h"

#include "formats/text/rg-comments.h"

#include <string.h>

RgFile *
rg_test_file (RgItem *item)
{
  g_autoptr (RgItem) taken = item;

  return rg_file_new (taken, NULL);
}

RgFile *
rg_test_pattern (const RgGrid *cells, const char *rule)
{
  return rg_test_file (rg_item_new_pattern (cells, &(RgPatternInfo){ .rule = rule }));
}

const RgGrid *
rg_test_cells (const RgFile *file)
{
  return rg_item_get_cells (rg_file_get_item (file));
}

RgReading *
rg_test_read (const char *text, RgKind preferred)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GError) error = NULL;
  RgReading *reading = rg_read_bytes (bytes, preferred, NULL, &error);

  if (reading == NULL)
    g_error ("%s, in:\n%.2000s", error->message, text);

  return reading;
}

char *
rg_test_write (const RgFile *file, RgFormat format)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = rg_write_bytes (file, format, NULL, &error);

  g_assert_no_error (error);
  return g_strdup (g_bytes_get_data (bytes, NULL));
}

void
rg_assert_refused (const char *text, const char *message)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GError) error = NULL;
  g_autoptr (RgReading) reading = rg_read_bytes (bytes, RG_KIND_NONE, NULL, &error);

  if (reading != NULL || error->domain != RG_ERROR || strstr (error->message, message) == NULL)
    g_error ("Wanted “%s” and got “%s”, for:\n%.2000s", message,
             error != NULL ? error->message : "", text);
}

GBytes *
rg_test_gzip (GBytes *bytes)
{
  g_autoptr (GZlibCompressor) compressor = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, 1);
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();
  g_autoptr (GOutputStream) stream =
      g_converter_output_stream_new (memory, G_CONVERTER (compressor));

  g_assert_true (g_output_stream_write_all (stream, g_bytes_get_data (bytes, NULL),
                                            g_bytes_get_size (bytes), NULL, NULL, NULL));
  g_assert_true (g_output_stream_close (stream, NULL, NULL));

  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (memory));
}

static void
assert_same_info (const RgItem *a, const RgItem *b)
{
  g_autofree char *rule_a = rg_spell_rule (rg_item_get_rule (a));
  g_autofree char *rule_b = rg_spell_rule (rg_item_get_rule (b));

  g_assert_cmpstr (rule_a, ==, rule_b);
  g_assert_cmpuint (rg_item_get_pattern_info (a)->generation, ==,
                    rg_item_get_pattern_info (b)->generation);
}

static void
assert_same_labels (const RgFile *a, const RgFile *b)
{
  g_assert_cmpstr (rg_file_get_labels (a)->name, ==, rg_file_get_labels (b)->name);
  g_assert_cmpstr (rg_file_get_labels (a)->author, ==, rg_file_get_labels (b)->author);
  g_assert_cmpstr (rg_file_get_labels (a)->comments, ==, rg_file_get_labels (b)->comments);
}

static void
assert_same_mouse (const RgGame *a, const RgGame *b)
{
  RgClicks wasted[] = { rg_game_get_wasted_clicks (a), rg_game_get_wasted_clicks (b) };
  const GArray *track_a = rg_game_get_track (a), *track_b = rg_game_get_track (b);

  g_assert_cmpmem (&wasted[0], sizeof (RgClicks), &wasted[1], sizeof (RgClicks));
  g_assert_cmpint (rg_game_get_replay_mode (a), ==, rg_game_get_replay_mode (b));
  g_assert_true ((track_a == NULL) == (track_b == NULL));
  if (track_a != NULL && track_b != NULL)
    g_assert_cmpmem (track_a->data, track_a->len * sizeof (RgTrackPoint), track_b->data,
                     track_b->len * sizeof (RgTrackPoint));
}

static void
assert_same_game (const RgGame *a, const RgGame *b)
{
  g_autoptr (GArray) moves_a = rg_game_list_moves (a);
  g_autoptr (GArray) moves_b = rg_game_list_moves (b);

  g_assert_cmpmem (rg_game_get_rules (a), sizeof (RgGameRules), rg_game_get_rules (b),
                   sizeof (RgGameRules));
  g_assert_cmpuint (rg_game_get_seed (a), ==, rg_game_get_seed (b));
  g_assert_cmpint (rg_game_get_status (a), ==, rg_game_get_status (b));
  g_assert_cmpint (rg_game_get_time (a), ==, rg_game_get_time (b));
  g_assert_cmpint (rg_game_had_help (a), ==, rg_game_had_help (b));
  g_assert_true ((rg_game_get_mines (a) == NULL) == (rg_game_get_mines (b) == NULL));
  g_assert_true ((rg_game_get_start (a) == NULL) == (rg_game_get_start (b) == NULL));
  g_assert_true (rg_grid_equal (rg_game_get_open (a), rg_game_get_open (b)));
  g_assert_true (rg_grid_equal (rg_game_get_flags (a), rg_game_get_flags (b)));
  g_assert_true (rg_grid_equal (rg_game_get_question_marks (a), rg_game_get_question_marks (b)));
  assert_same_mouse (a, b);

  g_assert_cmpuint (moves_a->len, ==, moves_b->len);
  for (guint i = 0; i < moves_a->len; i++)
    g_assert_cmpint (g_array_index (moves_a, RgMove, i).time, ==,
                     g_array_index (moves_b, RgMove, i).time);
}

static void
assert_same_grid (const RgItem *a, const RgItem *b)
{
  g_assert_true (rg_grid_equal (rg_item_get_cells (a), rg_item_get_cells (b)));
  g_assert_true (rg_rect_equal (rg_item_get_frame (a), rg_item_get_frame (b)));
  if (rg_item_get_position (a) != NULL)
    g_assert_true (rg_position_equal (rg_item_get_position (a), rg_item_get_position (b)));
}

static void
assert_same_item (const RgItem *a, const RgItem *b)
{
  const RgPoint *click_a = rg_item_get_first_click (a), *click_b = rg_item_get_first_click (b);
  const RgRun *run_a = rg_item_get_run (a), *run_b = rg_item_get_run (b);

  g_assert_cmpint (rg_item_get_type (a), ==, rg_item_get_type (b));
  assert_same_grid (a, b);
  g_assert_cmpmem (click_a, (click_a != NULL ? sizeof *click_a : 0), click_b,
                   (click_b != NULL ? sizeof *click_b : 0));

  if (rg_item_get_kind (a) == RG_KIND_PATTERN)
    {
      assert_same_info (a, b);
      g_assert_true (rg_pins_equal (rg_item_get_pins (a), rg_item_get_pins (b)));
      g_assert_cmpint (rg_item_get_pattern_info (a)->placed, ==,
                       rg_item_get_pattern_info (b)->placed);
    }

  if (run_a != NULL)
    {
      g_assert_cmpint (rg_run_get_n_steps (run_a), ==, rg_run_get_n_steps (run_b));
      g_assert_cmpint (rg_run_get_common_steps (run_a, run_b), >=, rg_run_get_n_steps (run_a));
    }

  if (rg_item_get_game (a) != NULL)
    assert_same_game (rg_item_get_game (a), rg_item_get_game (b));
}

void
rg_assert_same_file (const RgFile *a, const RgFile *b)
{
  assert_same_labels (a, b);
  g_assert_cmpuint (rg_file_get_n_items (a), ==, rg_file_get_n_items (b));
  for (guint i = 0; i < rg_file_get_n_items (a); i++)
    assert_same_item (rg_file_get_nth_item (a, i), rg_file_get_nth_item (b, i));
}

static void
assert_same_shape (const RgGrid *a, const RgGrid *b)
{
  RgRect from = rg_grid_get_bounds (a), to = rg_grid_get_bounds (b);
  g_autoptr (RgGrid) moved = rg_grid_translate (a, to.x - from.x, to.y - from.y);

  g_assert_true (rg_grid_equal (moved, b));
}

void
rg_assert_round_trip (const RgFile *file, RgFormat format)
{
  g_autofree char *loss = rg_format_describe_loss (format, file);
  RgKind kinds = rg_format_get_info (format)->writes;
  g_autoptr (RgReading) reading = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = rg_write_bytes (file, format, NULL, &error);
  const RgFile *twin;
  const RgItem *item;

  g_assert_no_error (error);
  reading = rg_read_bytes (bytes, RG_KIND_NONE, NULL, &error);
  g_assert_no_error (error);
  if (reading->warnings->len > 0)
    g_error ("%s", (char *) reading->warnings->pdata[0]);

  twin = reading->file;
  g_assert_cmpint (reading->format, ==, format);
  g_assert_false (rg_file_is_partial (twin));
  if (format == RG_FORMAT_RETROGRID)
    {
      g_assert_null (loss);
      rg_assert_same_file (file, twin);
      return;
    }

  item = rg_format_holds_several_fields (format) ? rg_file_get_nth_item (file, 0)
                                                 : rg_file_get_item (file);
  assert_same_shape (rg_item_get_cells (item), rg_test_cells (twin));
  if (loss != NULL || (kinds & rg_item_get_kind (item)) == 0)
    return;

  assert_same_labels (file, twin);
  g_assert_cmpuint (rg_file_get_n_items (file), ==, rg_file_get_n_items (twin));
  if (rg_item_get_kind (item) == RG_KIND_PATTERN)
    {
      assert_same_info (item, rg_file_get_item (twin));
      g_assert_true (
          rg_pins_equal (rg_item_get_pins (item), rg_item_get_pins (rg_file_get_item (twin))));
      if (rg_item_get_pattern_info (item)->placed)
        g_assert_true (rg_grid_equal (rg_item_get_cells (item), rg_test_cells (twin)));
      return;
    }

  for (guint i = 0; i < rg_file_get_n_items (file); i++)
    assert_same_grid (rg_file_get_nth_item (file, i), rg_file_get_nth_item (twin, i));
}
