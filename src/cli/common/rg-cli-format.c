/* Which format or picture --to and -o ask for. */

#include "config.h"

#include "cli/common/rg-cli-private.h"

/* What --to takes besides the formats. Each name is also an extension. */
static const char *const pictures[] = { "png", "svg", "gif" };

static const char *
find_picture (const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (pictures); i++)
    if (g_strcmp0 (name, pictures[i]) == 0)
      return pictures[i];

  return NULL;
}

const char *
rg_cli_get_picture (const RgCli *self)
{
  g_autofree char *extension = NULL;

  if (self->to != NULL || self->output == NULL)
    return find_picture (self->to);

  extension = rg_dup_extension (self->output, NULL);
  return find_picture (extension);
}

gboolean
rg_cli_is_output_name (const char *name)
{
  RgFormat format;

  return rg_format_from_name (name, &format) || find_picture (name) != NULL;
}

char *
rg_cli_list_output_names (RgKind kinds)
{
  GString *names = g_string_new (NULL);

  for (RgFormat format = 0; format < RG_N_FORMATS; format++)
    if ((rg_format_get_info (format)->writes & kinds) != 0)
      g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "",
                              rg_format_get_info (format)->name);
  for (gsize i = 0; i < G_N_ELEMENTS (pictures); i++)
    g_string_append_printf (names, ", %s", pictures[i]);

  return g_string_free (names, FALSE);
}

RgFormat
rg_cli_choose_format (const RgCli *self, RgKind kind, RgFormat fallback)
{
  RgFormat format = fallback;

  if (self->to != NULL)
    rg_format_from_name (self->to, &format);
  else if (self->output != NULL)
    rg_format_guess (self->output, kind, &format, NULL);

  return format;
}

gboolean
rg_cli_names_output (const RgCli *self)
{
  RgFormat format = RG_FORMAT_RETROGRID;

  return self->to != NULL || rg_cli_get_picture (self) != NULL ||
         (self->output != NULL && rg_format_guess (self->output, RG_KIND_NONE, &format, NULL));
}
