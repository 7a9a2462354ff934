#include "config.h"

#include "cli/common/rg-cli-pictures.h"

#include "base/rg-error.h"
#include "pictures/rg-picture.h"
#include "pictures/rg-step-list.h"

#include <glib/gi18n.h>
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

static gboolean
is_animated (const RgCli *self)
{
  return g_strcmp0 (rg_cli_get_picture (self), "gif") == 0;
}

gboolean
rg_cli_shows_steps (const RgCli *self)
{
  return is_animated (self) || self->frames != NULL;
}

/* The last step is not known yet, so a list that is too long may still turn out to be right. */
static gboolean
check_list (const char *list, GError **error)
{
  __auto_type parse = RG_CLI_LOAD (rg_step_list_parse, error);
  g_autoptr (GError) failure = NULL;
  g_autoptr (GArray) steps = NULL;

  if (parse == NULL)
    return FALSE;

  steps = parse (list, RG_MAX_STEPS, 2, &failure);
  if (steps != NULL || failure->code == RG_ERROR_TOO_LARGE)
    return TRUE;

  g_propagate_prefixed_error (error, g_steal_pointer (&failure), "--frames: ");
  return FALSE;
}

gboolean
rg_cli_check_picture_options (const RgCli *self, GError **error)
{
  if ((self->frames != NULL || self->size > 0) && (rg_cli_get_picture (self) == NULL || self->json))
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                         _ ("--frames and --size are for a picture: png, svg or gif"));
  else if (self->speed > 0 && !is_animated (self))
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _ ("--speed is for a GIF"));
  else
    return self->frames == NULL || check_list (self->frames, error);

  return FALSE;
}

/* It borrows @item. */
static RgPicture
describe_picture (const RgCli *self, const RgItem *item)
{
  return (RgPicture){ (RgItem *) item, .size = self->size, .animated = is_animated (self),
                      .speed = self->speed };
}

/* Without --frames, an animation has the steps of @all, and a still of a run has a few. */
static gboolean
choose_steps (const RgCli *self, RgPicture *picture, const char *all, GError **error)
{
  __auto_type choose = RG_CLI_LOAD (rg_picture_choose_steps, error);
  __auto_type suggest = choose != NULL ? RG_CLI_LOAD (rg_picture_suggest_steps, error) : NULL;
  const RgRun *run = rg_item_get_run (picture->item);
  g_autofree char *list = NULL;

  if (suggest == NULL)
    return FALSE;

  if (rg_cli_shows_steps (self))
    list = g_strdup (self->frames != NULL ? self->frames : all);
  else if (run != NULL && rg_run_get_n_steps (run) > 0)
    list = suggest (picture);

  if (list == NULL || choose (picture, list, error))
    return TRUE;

  if (picture->steps == NULL)
    g_prefix_error (error, "--frames: ");
  return FALSE;
}

gboolean
rg_cli_check_frames (const RgCli *self, const RgRun *run, GError **error)
{
  g_autoptr (RgItem) item = rg_item_new_run (run, rg_run_get_start (run), NULL);
  RgPicture picture = describe_picture (self, item);
  gboolean fits = !rg_cli_shows_steps (self) || choose_steps (self, &picture, "0-last", error);

  g_clear_pointer (&picture.steps, g_array_unref);
  return fits;
}

static gboolean
write_picture (RgCli *self, const RgItem *item, const char *all, GError **error)
{
  const char *name = rg_cli_get_picture (self);
  g_autofree char *symbol = g_strconcat ("rg_picture_write_", name, NULL);
  RgWriteFunc write = (RgWriteFunc) rg_cli_load_symbol (symbol, error);
  RgPicture picture = describe_picture (self, item);
  gboolean success = write != NULL && choose_steps (self, &picture, all, error) &&
                     rg_cli_write_with (self, write, &picture, name, error);

  g_clear_pointer (&picture.steps, g_array_unref);
  return success;
}

gboolean
rg_cli_write_picture (RgCli *self, const RgItem *item, GError **error)
{
  return write_picture (self, item, "0-last", error);
}

gboolean
rg_cli_write_reversal (RgCli *self, const RgRun *run, const RgItem *pattern, GError **error)
{
  g_autoptr (RgItem) item = rg_item_new_run (run, rg_item_get_cells (pattern), NULL);

  return write_picture (self, item, "last-0", error);
}
