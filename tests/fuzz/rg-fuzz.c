#include "fuzz/rg-fuzz.h"

#include "formats/rg-test-formats.h"
#include "mines/game/rg-figures.h"

/* A document may ask for a billion steps, and a few macrocells may fill the limits. */
#define MAX_SECONDS 0.1
#define MAX_SAVED_AREA (1 << 16)

static void
check_refusal (const GError *error)
{
  g_assert_nonnull (error);
  g_assert_true (error->domain == RG_ERROR ||
                 g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED));
  g_assert_true (g_utf8_validate (error->message, -1, NULL));
}

static void
check_item (const RgItem *item, const RgLabels *labels)
{
  RgRect bounds = rg_grid_get_bounds (rg_item_get_cells (item));
  const char *texts[] = { labels->name, labels->author, labels->comments, rg_item_get_rule (item) };

  g_assert_true (rg_rect_check (bounds, NULL));
  g_assert_true (rg_rect_check (rg_item_get_frame (item), NULL));
  if (rg_item_get_kind (item) != RG_KIND_PATTERN)
    g_assert_true (rg_rect_covers (rg_item_get_frame (item), bounds));
  g_assert_true ((rg_item_get_kind (item) == RG_KIND_POSITION) ==
                 (rg_item_get_position (item) != NULL));

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_assert_true (texts[i] == NULL || g_utf8_validate (texts[i], -1, NULL));
}

static void
check_figures (const RgGame *game)
{
  RgFigures figures = rg_figures_measure (game);

  g_assert_cmpint (figures.solved_bbbv, <=, figures.bbbv);
  g_assert_cmpint (figures.openings + figures.islands, <=, figures.bbbv);
  g_assert_cmpint (rg_figures_count_zini (game), <=, figures.bbbv);
  g_assert_true (rg_game_get_status (game) != RG_GAME_WON || figures.solved_bbbv == figures.bbbv);
}

/* Any answer will do, short of a crash. */
static void
compare_abbreviated (GBytes *input)
{
  g_autoptr (RgGrid) cells = rg_test_grid ("#...#.... ........#");
  g_autoptr (RgFile) file = rg_test_pattern (cells, NULL);

  rg_text_abbreviates (input, rg_file_get_item (file));
}

void
rg_fuzz_file (GBytes *input)
{
  static const RgKind kinds[] = { RG_KIND_NONE, RG_KIND_PATTERN, RG_KIND_FIELD, RG_KIND_POSITION };
  g_autoptr (RgProgress) progress = rg_progress_new ();
  g_autoptr (RgReading) reading = NULL;
  g_autoptr (GError) error = NULL;

  rg_progress_set_timeout (progress, MAX_SECONDS);
  reading = rg_read_bytes (input, kinds[g_bytes_get_size (input) % G_N_ELEMENTS (kinds)], progress,
                           &error);
  if (reading == NULL)
    {
      check_refusal (error);
      if (g_error_matches (error, RG_ERROR, RG_ERROR_ABBREVIATED))
        compare_abbreviated (input);
      return;
    }

  g_assert_no_error (error);
  for (guint i = 0; i < rg_file_get_n_items (reading->file); i++)
    {
      const RgItem *item = rg_file_get_nth_item (reading->file, i);

      check_item (item, rg_file_get_labels (reading->file));
      if (rg_rect_area (rg_item_get_box (item)) > MAX_SAVED_AREA)
        return;
      if (rg_item_get_game (item) != NULL)
        check_figures (rg_item_get_game (item));
    }

  rg_assert_round_trip (reading->file, RG_FORMAT_RETROGRID);
  if (rg_format_check (reading->format, reading->file, NULL))
    rg_assert_round_trip (reading->file, reading->format);
}

void
rg_fuzz_rule (GBytes *input)
{
  gsize length;
  const char *data = g_bytes_get_data (input, &length);
  g_autofree char *text = g_strndup (length > 0 ? data : "", length);

  for (int stored = 0; stored <= 1; stored++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (RgRule) rule =
          stored ? rg_rule_parse_stored (text, &error) : rg_rule_parse (text, &error);
      g_autoptr (RgRule) twin =
          rule != NULL ? rg_rule_parse_stored (rg_rule_get_text (rule), NULL) : NULL;

      if (rule == NULL)
        check_refusal (error);
      else
        g_assert_true (twin != NULL && rg_rule_equal (rule, twin));
    }
}
