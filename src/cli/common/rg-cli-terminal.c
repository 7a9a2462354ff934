/* Keeps a file's control characters from a terminal, which would take them for commands. */

#include "config.h"

#include "cli/common/rg-cli-private.h"

char *
rg_cli_blank_controls (const char *text, gboolean keep_layout)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *blanked = g_string_new (NULL);

  for (const char *p = valid; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar character = g_utf8_get_char (p);
      gboolean is_kept =
          !g_unichar_iscntrl (character) || (keep_layout && (*p == '\n' || *p == '\t'));

      g_string_append_unichar (blanked, is_kept ? character : ' ');
    }

  return g_string_free (blanked, FALSE);
}

/* The result belongs to @copies. */
static const char *
blank (const char *text, GPtrArray *copies)
{
  char *blanked = text != NULL ? rg_cli_blank_controls (text, TRUE) : NULL;

  if (g_strcmp0 (blanked, text) == 0)
    {
      g_free (blanked);
      return text;
    }

  g_ptr_array_add (copies, blanked);
  return blanked;
}

RgFile *
rg_cli_blank_file (const RgFile *file)
{
  g_autoptr (GPtrArray) copies = g_ptr_array_new_with_free_func (g_free);
  const RgLabels *old = rg_file_get_labels (file);
  RgLabels labels = { blank (old->name, copies), blank (old->author, copies),
                      blank (old->comments, copies) };
  const RgItem *item = rg_file_get_item (file);
  g_autoptr (RgFile) labelled = NULL;
  g_autoptr (RgItem) pattern = NULL;
  RgPatternInfo info = { 0 };

  /* A rule that does not run is passed on as it was given. */
  if (rg_item_get_type (item) == RG_ITEM_PATTERN)
    info = *rg_item_get_pattern_info (item);
  info.rule = blank (info.rule, copies);
  if (copies->len == 0)
    return NULL;

  labelled = rg_file_with_labels (file, &labels);
  if (info.rule == NULL)
    return g_steal_pointer (&labelled);

  pattern = rg_item_new_pattern (rg_item_get_cells (item), &info);
  return rg_file_with_item (labelled, pattern);
}
