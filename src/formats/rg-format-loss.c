/* Says what a format would drop. */

#include "config.h"

#include "formats/rg-format-private.h"
#include "formats/text/rg-comments.h"

#include <glib/gi18n.h>

static void
add_loss (GString *losses, gboolean is_lost, const char *sentence)
{
  if (is_lost)
    g_string_append_printf (losses, "%s%s", losses->len > 0 ? "\n" : "", sentence);
}

gboolean
rg_format_keeps_rule (RgFormat format, const RgItem *pattern)
{
  g_autofree char *rule = rg_spell_rule (rg_item_get_rule (pattern));
  const char *implied = rg_format_get_info (format)->default_rule;

  return (rg_format_get_keeps (format) & RG_KEEPS_RULE) != 0 ||
         g_str_equal (rule, implied != NULL ? implied : RG_PARITY_RULE_TEXT);
}

static gboolean
hides_live_cells (const RgGrid *any, const RgGrid *cells)
{
  g_autoptr (RgGrid) dead = rg_grid_paint (any, RG_INK_CLEAR, cells);

  return !rg_grid_equal (dead, any);
}

static void
add_pin_losses (GString *losses, RgFormat format, const RgItem *item)
{
  const RgPins *pins = rg_item_get_pins (item);
  const RgGrid *any = rg_pins_get_cells (pins, RG_PIN_ANY);

  if (pins == NULL || (rg_format_get_keeps (format) & RG_KEEPS_PINS) != 0)
    return;

  if ((rg_format_get_keeps (format) & RG_KEEPS_ANY) != 0)
    add_loss (losses, hides_live_cells (any, rg_item_get_cells (item)),
              _ ("Live cells that do not matter are written as “?”, and read back as dead."));
  else
    add_loss (losses, !rg_grid_is_empty (any),
              _ ("The pins on cells that do not matter are not kept."));

  add_loss (losses,
            !rg_grid_is_empty (rg_pins_get_cells (pins, RG_PIN_LIVE)) ||
                !rg_grid_is_empty (rg_pins_get_cells (pins, RG_PIN_DEAD)),
            _ ("The pins on cells that must start live or dead are not kept."));
  add_loss (losses, rg_pins_get_symmetry (pins) != RG_SYMMETRY_NONE,
            _ ("The ancestor’s symmetry is not kept."));
}

static void
add_pattern_losses (GString *losses, RgFormat format, const RgItem *item)
{
  const RgPatternInfo *info = rg_item_get_pattern_info (item);
  const RgRun *run = rg_item_get_run (item);
  g_autofree char *rule = rg_spell_rule (rg_item_get_rule (item));
  g_autofree char *rule_loss = g_strdup_printf (_ ("The rule, %s, is not kept."), rule);
  RgKeeps lacks = ~rg_format_get_keeps (format);
  RgRect box = rg_item_get_box (item);

  add_loss (losses, !rg_format_keeps_rule (format, item), rule_loss);
  add_loss (losses, (lacks & RG_KEEPS_GENERATION) && info->generation > 0,
            _ ("The generation count is not kept."));
  add_loss (losses, (lacks & RG_KEEPS_PLACE) && info->placed && (box.x != 0 || box.y != 0),
            _ ("The pattern’s place on the plane is not kept."));
  add_loss (losses, (lacks & RG_KEEPS_RUN) && run != NULL && rg_run_get_n_steps (run) > 0,
            _ ("The seed, steps and flips are not kept, only the last generation."));
  add_pin_losses (losses, format, item);
}

static gboolean
is_position (const RgItem *item)
{
  return rg_item_get_position (item) != NULL;
}

static gboolean
has_first_click (const RgItem *item)
{
  return rg_item_get_first_click (item) != NULL;
}

/* A game that is dealt and has no moves says no more than its field. */
static gboolean
has_game (const RgItem *item)
{
  const RgGame *game = rg_item_get_game (item);

  return game != NULL && (rg_game_get_n_moves (game) > 0 || rg_game_get_mines (game) == NULL);
}

static gboolean
writes_any (RgFormat format, const RgFile *file, gboolean (*test) (const RgItem *item))
{
  if (!rg_format_holds_several_fields (format))
    return test (rg_file_get_item (file));

  for (guint i = 0; i < rg_file_get_n_items (file); i++)
    if (test (rg_file_get_nth_item (file, i)))
      return TRUE;

  return FALSE;
}

char *
rg_format_describe_loss (RgFormat format, const RgFile *file)
{
  const RgLabels *labels = rg_file_get_labels (file);
  const RgItem *item = rg_file_get_item (file);
  RgKind writes = rg_format_get_info (format)->writes;
  RgKeeps lacks = ~rg_format_get_keeps (format);
  GString *losses = g_string_new (NULL);

  add_loss (losses, (lacks & RG_KEEPS_LABELS) && labels->name != NULL, _ ("The name is not kept."));
  add_loss (losses, (lacks & RG_KEEPS_LABELS) && labels->author != NULL,
            _ ("The author is not kept."));
  add_loss (losses, (lacks & RG_KEEPS_LABELS) && labels->comments != NULL,
            _ ("The comments are not kept."));

  if (rg_item_get_kind (item) == RG_KIND_PATTERN)
    add_pattern_losses (losses, format, item);
  else
    add_loss (losses, writes == RG_KIND_PATTERN,
              _ ("The field’s size is not kept, and its mines become live cells."));

  add_loss (losses, (writes & RG_KIND_POSITION) == 0 && writes_any (format, file, is_position),
            _ ("Open cells and flags are not kept, only the mines."));
  add_loss (losses, (lacks & RG_KEEPS_MORE_FIELDS) && rg_file_get_n_items (file) > 1,
            rg_file_get_index (file) == 0 ? _ ("Only the first field is kept.")
                                          : _ ("Only the current field is kept."));
  add_loss (losses, (lacks & RG_KEEPS_FIRST_CLICK) && writes_any (format, file, has_first_click),
            _ ("The first click is not kept."));
  add_loss (losses, (lacks & RG_KEEPS_GAME) && writes_any (format, file, has_game),
            _ ("The game is not kept, only the mines that are laid."));

  return g_string_free (losses, losses->len == 0);
}
