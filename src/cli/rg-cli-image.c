/* A picture as a command's input. The work is done in the module of rg-cli-pictures.h. */

#include "config.h"

#include "base/rg-error.h"
#include "cli/rg-cli-pictures.h"
#include "cli/rg-cli-private.h"

#include <glib/gi18n.h>

RgFile *
rg_cli_read_picture (RgCli *self, RgKind preferred, GError **error)
{
  if (preferred != RG_KIND_PATTERN)
    return rg_cli_read_screenshot (self, error);

  g_set_error_literal (error, RG_ERROR, RG_ERROR_UNSUPPORTED,
                       _ ("This is a picture or some other file that Retrogrid does not read"));
  return NULL;
}
