#include "formats/rg-test-formats.h"

#include <string.h>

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
rg_test_write (const RgContent *content, RgFormat format)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = rg_write_bytes (content, format, NULL, &error);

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
assert_same_rule (const RgContent *a, const RgContent *b)
{
  g_autoptr (RgRule) rule_a = rg_rule_parse_stored (rg_content_get_rule (a), NULL);
  g_autoptr (RgRule) rule_b = rg_rule_parse_stored (rg_content_get_rule (b), NULL);

  g_assert_cmpstr (rule_a != NULL ? rg_rule_get_text (rule_a) : a->rule, ==,
                   rule_b != NULL ? rg_rule_get_text (rule_b) : b->rule);
}

static void
assert_same_labels (const RgContent *a, const RgContent *b)
{
  g_assert_cmpstr (a->name, ==, b->name);
  g_assert_cmpstr (a->author, ==, b->author);
  g_assert_cmpstr (a->comments, ==, b->comments);
  g_assert_cmpuint (a->generation, ==, b->generation);
  if (a->kind == RG_KIND_PATTERN && b->kind == RG_KIND_PATTERN)
    assert_same_rule (a, b);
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

  g_assert_cmpuint (moves_a->len, ==, moves_b->len);
  for (guint i = 0; i < moves_a->len; i++)
    g_assert_cmpint (g_array_index (moves_a, RgMove, i).time, ==,
                     g_array_index (moves_b, RgMove, i).time);
}

static void
assert_same_fields (const RgContent *a, const RgContent *b)
{
  g_assert_cmpuint (rg_content_get_n_fields (a), ==, rg_content_get_n_fields (b));
  for (guint i = 0; i < rg_content_get_n_fields (a); i++)
    {
      g_assert_true (
          rg_grid_equal (rg_content_get_field (a, i)->cells, rg_content_get_field (b, i)->cells));
      g_assert_true (
          rg_rect_equal (rg_content_get_field (a, i)->frame, rg_content_get_field (b, i)->frame));
    }
}

void
rg_assert_same_content (const RgContent *a, const RgContent *b)
{
  g_assert_cmpint (a->kind, ==, b->kind);
  g_assert_cmpint (a->placed, ==, b->placed);
  assert_same_labels (a, b);
  assert_same_fields (a, b);

  g_assert_cmpint (a->has_first_click, ==, b->has_first_click);
  g_assert_cmpmem (&a->first_click, sizeof (RgPoint), &b->first_click, sizeof (RgPoint));
  g_assert_true (a->position == NULL
                     ? b->position == NULL
                     : b->position != NULL && rg_position_equal (a->position, b->position));

  g_assert_true ((a->run == NULL) == (b->run == NULL));
  if (a->run != NULL && b->run != NULL)
    {
      g_assert_cmpint (rg_run_get_n_steps (a->run), ==, rg_run_get_n_steps (b->run));
      g_assert_cmpint (rg_run_get_common_steps (a->run, b->run), >=, rg_run_get_n_steps (a->run));
    }

  g_assert_true ((a->game == NULL) == (b->game == NULL));
  if (a->game != NULL && b->game != NULL)
    assert_same_game (a->game, b->game);
}

static void
assert_same_shape (const RgGrid *a, const RgGrid *b)
{
  RgRect from = rg_grid_get_bounds (a), to = rg_grid_get_bounds (b);
  g_autoptr (RgGrid) moved = rg_grid_translate (a, to.x - from.x, to.y - from.y);

  g_assert_true (rg_grid_equal (moved, b));
}

void
rg_assert_round_trip (const RgContent *content, RgFormat format)
{
  g_autofree char *loss = rg_format_describe_loss (format, content);
  RgKind kinds = rg_format_get_info (format)->writes;
  g_autoptr (RgReading) reading = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = rg_write_bytes (content, format, NULL, &error);
  const RgContent *twin;

  g_assert_no_error (error);
  reading = rg_read_bytes (bytes, RG_KIND_NONE, NULL, &error);
  g_assert_no_error (error);
  if (reading->warnings->len > 0)
    g_error ("%s", (char *) reading->warnings->pdata[0]);

  twin = reading->content;
  g_assert_cmpint (reading->format, ==, format);
  assert_same_shape (content->cells, twin->cells);

  if (format == RG_FORMAT_RETROGRID)
    {
      g_assert_null (loss);
      rg_assert_same_content (content, twin);
    }
  else if (loss == NULL && (kinds & content->kind) != 0)
    {
      assert_same_labels (content, twin);
      if (content->kind != RG_KIND_PATTERN)
        assert_same_fields (content, twin);
      if (content->placed)
        g_assert_true (rg_grid_equal (content->cells, twin->cells));
      if (content->kind == RG_KIND_POSITION)
        g_assert_true (rg_position_equal (content->position, twin->position));
    }
}
