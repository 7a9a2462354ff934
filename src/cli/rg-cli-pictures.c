#include "config.h"

#include "cli/rg-cli-pictures.h"

#include <gmodule.h>

gpointer
rg_cli_load_symbol (const char *symbol, GError **error)
{
  static GModule *module;
  const char *folder = g_getenv ("RETROGRID_MODULE_DIR");
  g_autofree char *path =
      g_build_filename (folder != NULL ? folder : PKGLIBDIR, "librg-pictures.so", NULL);
  gpointer function = NULL;

  module = g_module_open (path, G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL);
  if (module == NULL || !g_module_symbol (module, symbol, &function))
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, g_module_error ());

  return function;
}

RgWriteFunc
rg_cli_load_picture_writer (const char *name, GError **error)
{
  g_autofree char *symbol = g_strconcat ("rg_picture_write_", name, NULL);

  return (RgWriteFunc) rg_cli_load_symbol (symbol, error);
}
