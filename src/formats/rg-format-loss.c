/* Says what a format would drop. */

#include "config.h"

#include "formats/rg-codecs.h"

#include <glib/gi18n.h>

static void
add_loss (GString *losses, gboolean is_lost, const char *sentence)
{
  if (is_lost)
    g_string_append_printf (losses, "%s%s", losses->len > 0 ? "\n" : "", sentence);
}

static void
add_pattern_losses (GString *losses, RgFormat format, const RgContent *content)
{
  g_autofree char *rule = rg_spell_rule (rg_content_get_rule (content));
  g_autofree char *rule_loss = g_strdup_printf (_ ("The rule, %s, is not kept."), rule);
  const char *default_rule = rg_format_get_info (format)->default_rule;
  const char *implied_rule = default_rule != NULL ? default_rule : RG_PARITY_RULE_TEXT;
  RgKeeps lacks = ~rg_format_get_keeps (format);
  RgRect box = rg_content_get_box (content);

  add_loss (losses, (lacks & RG_KEEPS_RULE) && !g_str_equal (rule, implied_rule), rule_loss);
  add_loss (losses, (lacks & RG_KEEPS_GENERATION) && content->generation > 0,
            _ ("The generation count is not kept."));
  add_loss (losses, (lacks & RG_KEEPS_PLACE) && content->placed && (box.x != 0 || box.y != 0),
            _ ("The pattern’s place on the plane is not kept."));
  add_loss (losses,
            (lacks & RG_KEEPS_RUN) && content->run != NULL && rg_run_get_n_steps (content->run) > 0,
            _ ("The seed, steps and flips are not kept, only the last generation."));
}

char *
rg_format_describe_loss (RgFormat format, const RgContent *content)
{
  RgKind writes = rg_format_get_info (format)->writes;
  RgKeeps lacks = ~rg_format_get_keeps (format);
  gboolean same_kind = (writes & content->kind) != 0;
  GString *losses = g_string_new (NULL);

  add_loss (losses, (lacks & RG_KEEPS_LABELS) && content->name != NULL,
            _ ("The name is not kept."));
  add_loss (losses, (lacks & RG_KEEPS_LABELS) && content->author != NULL,
            _ ("The author is not kept."));
  add_loss (losses, (lacks & RG_KEEPS_LABELS) && content->comments != NULL,
            _ ("The comments are not kept."));

  if (content->kind == RG_KIND_PATTERN)
    add_pattern_losses (losses, format, content);
  else
    add_loss (losses, writes == RG_KIND_PATTERN,
              _ ("The field’s size is not kept, and its mines become live cells."));

  add_loss (losses, content->kind == RG_KIND_POSITION && !same_kind,
            _ ("Open cells and flags are not kept, only the mines."));
  add_loss (losses, (lacks & RG_KEEPS_MORE_FIELDS) && rg_content_get_n_fields (content) > 1,
            _ ("Only the first field is kept."));
  add_loss (losses, (lacks & RG_KEEPS_FIRST_CLICK) && content->has_first_click,
            _ ("The first click is not kept."));
  add_loss (
      losses,
      (lacks & RG_KEEPS_GAME) && content->game != NULL &&
          (rg_game_get_n_moves (content->game) > 0 || rg_game_get_mines (content->game) == NULL),
      _ ("The game is not kept, only the mines that are laid."));

  return g_string_free (losses, losses->len == 0);
}
