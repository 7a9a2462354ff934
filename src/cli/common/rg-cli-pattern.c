#include "config.h"

#include "cli/common/rg-cli-pattern.h"

#include <glib/gi18n.h>
#include <unistd.h>

const RgItem *
rg_cli_read_pattern (RgCli *self, RgRule **rule, GError **error)
{
  const RgItem *item = rg_cli_read (self, RG_KIND_PATTERN, error);

  *rule = item != NULL ? rg_rule_parse_stored (rg_item_get_rule (item), error) : NULL;

  return *rule != NULL && rg_rule_check_runnable (*rule, error) ? item : NULL;
}

gboolean
rg_cli_write_pattern (RgCli *self, const RgFile *file, RgFormat fallback, GError **error)
{
  const RgItem *pattern = rg_file_get_item (file);
  gboolean is_only_shown =
      rg_cli_get_picture (self) != NULL || (self->output == NULL && isatty (STDOUT_FILENO));

  if (!rg_cli_write_file (self, file, fallback, error))
    return FALSE;

  if (!is_only_shown && self->rule == NULL &&
      !rg_format_keeps_rule (rg_cli_choose_format (self, RG_KIND_PATTERN, fallback), pattern))
    rg_cli_note (_ ("warning: The rule, %s, is not kept, so the output will be read under another. "
                    "--to rle keeps it"),
                 rg_item_get_rule (pattern));

  return TRUE;
}
