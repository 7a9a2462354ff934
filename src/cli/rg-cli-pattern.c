#include "config.h"

#include "cli/rg-cli-pattern.h"

const RgContent *
rg_cli_read_pattern (RgCli *self, RgRule **rule, GError **error)
{
  const RgContent *content = rg_cli_read (self, RG_KIND_PATTERN, error);

  *rule = content != NULL ? rg_rule_parse_stored (rg_content_get_rule (content), error) : NULL;

  return *rule != NULL && rg_rule_check_runnable (*rule, error) ? content : NULL;
}
