/* A picture as a command's input. The work is done in the module of rg-cli-pictures.h. */

#include "config.h"

#include "cli/common/rg-cli-private.h"
#include "cli/common/rg-cli-stamp.h"

RgFile *
rg_cli_read_picture (RgCli *self, RgKind preferred, GError **error)
{
  if (preferred == RG_KIND_PATTERN || rg_cli_stamp_wants_picture ())
    return rg_cli_stamp_picture (self, error);

  return rg_cli_read_screenshot (self, error);
}
