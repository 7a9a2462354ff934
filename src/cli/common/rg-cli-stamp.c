#include "config.h"

#include "cli/common/rg-cli-stamp.h"

#include "cli/common/rg-cli-pictures.h"
#include "image/rg-rasterize.h"

#include <glib/gi18n.h>

/* The strings are bytes, since a shell passes UTF-8 on whatever the locale says. */
static char *text;
static char *font;
static int font_size;
static int width;
static RgShading shading = { RG_THRESHOLD_AUTO };

static gboolean
parse_size (const char *option, const char *value, gpointer data, GError **error)
{
  return rg_cli_parse_count (option, value, RG_TEXT_MIN_SIZE, RG_TEXT_MAX_SIZE, &font_size, error);
}

static gboolean
parse_width (const char *option, const char *value, gpointer data, GError **error)
{
  return rg_cli_parse_count (option, value, 1, RG_IMAGE_MAX_SIDE, &width, error);
}

static gboolean
parse_threshold (const char *option, const char *value, gpointer data, GError **error)
{
  return rg_cli_parse_count (option, value, 0, 99, &shading.threshold, error);
}

const GOptionEntry rg_cli_stamp_options[] = {
  { "width", 0, 0, G_OPTION_ARG_CALLBACK, parse_width,
    N_ ("Make a picture this many cells wide; the default is a cell for each pixel"),
    N_ ("CELLS") },
  { "threshold", 0, 0, G_OPTION_ARG_CALLBACK, parse_threshold,
    N_ ("Make a cell live where the picture is darker than this; the default is automatic"),
    N_ ("PERCENT") },
  { "dither", 0, 0, G_OPTION_ARG_NONE, &shading.dither,
    N_ ("Show a picture’s shades by the density of the cells"), NULL },
  { "invert", 0, 0, G_OPTION_ARG_NONE, &shading.invert,
    N_ ("Make a picture’s light parts live, and not its dark ones"), NULL },
  { "text", 0, 0, G_OPTION_ARG_FILENAME, &text,
    N_ ("Make a pattern of this text, and read no file"), N_ ("TEXT") },
  { "font", 0, 0, G_OPTION_ARG_FILENAME, &font,
    N_ ("Set the text in this font, such as “Serif Bold”"), N_ ("FONT") },
  { "font-size", 0, 0, G_OPTION_ARG_CALLBACK, parse_size,
    N_ ("Set the text at this size; the default is 12"), N_ ("CELLS") },
  G_OPTION_ENTRY_NULL,
};

gboolean
rg_cli_stamp_wants_picture (void)
{
  return width > 0 || shading.threshold != RG_THRESHOLD_AUTO || shading.dither || shading.invert;
}

gboolean
rg_cli_stamp_wants_text (void)
{
  return text != NULL;
}

/* Takes @cells, which may be NULL. They have no rule of their own, so they get Life unless the
 * format that is written implies another. */
static RgFile *
make_file (const RgCli *self, RgGrid *cells)
{
  RgFormat format = rg_cli_choose_format (self, RG_KIND_PATTERN, RG_FORMAT_RETROGRID);
  gboolean is_bare = format == RG_FORMAT_CONTEST || format == RG_FORMAT_ROWS;
  g_autoptr (RgGrid) taken = cells;
  g_autoptr (RgItem) pattern = NULL;
  g_autoptr (RgItem) ruled = NULL;

  if (taken == NULL)
    return NULL;
  if (rg_grid_is_empty (taken))
    rg_cli_warn (_ ("No cell came out live"));

  pattern = rg_item_new_pattern (taken, &(RgPatternInfo){ .frame = rg_grid_get_bounds (taken) });
  ruled = rg_item_with_rule (pattern, self->rule != NULL ? self->rule
                                      : is_bare          ? NULL
                                                         : RG_LIFE_RULE_TEXT);
  return rg_file_new (ruled, NULL);
}

RgFile *
rg_cli_stamp_picture (RgCli *self, GError **error)
{
  __typeof__ (rg_rasterize_file) *rasterize = RG_CLI_LOAD (rg_rasterize_file, error);

  if (rasterize == NULL)
    return NULL;

  return make_file (self,
                    rasterize (self->reading->picture, width, shading, self->progress, error));
}

static char *
decode (const char *bytes, GError **error)
{
  return g_utf8_validate (bytes, -1, NULL) ? g_strdup (bytes)
                                           : g_locale_to_utf8 (bytes, -1, NULL, NULL, error);
}

const RgItem *
rg_cli_stamp_text (RgCli *self, GError **error)
{
  __typeof__ (rg_rasterize_text) *rasterize = NULL;
  g_autofree char *words = NULL;
  g_autofree char *face = NULL;

  if (self->argument != NULL)
    {
      g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                           _ ("Give either --text or a file, but not both"));
      return NULL;
    }

  if ((words = decode (text, error)) == NULL ||
      (face = decode (font != NULL ? font : RG_TEXT_DEFAULT_FONT, error)) == NULL ||
      (rasterize = RG_CLI_LOAD (rg_rasterize_text, error)) == NULL)
    return NULL;

  self->reading = g_new0 (RgReading, 1);
  self->reading->warnings = g_ptr_array_new ();
  self->reading->file = make_file (self, rasterize (words, face, font_size, error));
  return self->reading->file != NULL ? rg_file_get_item (self->reading->file) : NULL;
}

void
rg_cli_stamp_warn_of_unused (const RgCli *self)
{
  if (rg_cli_stamp_wants_picture () && self->reading->picture == NULL)
    rg_cli_warn (
        _ ("--width, --threshold, --dither and --invert have no effect without a picture"));
  else if (shading.dither && shading.threshold != RG_THRESHOLD_AUTO)
    rg_cli_warn (_ ("--threshold has no effect with --dither"));

  if ((font != NULL || font_size > 0) && text == NULL)
    rg_cli_warn (_ ("--font and --font-size have no effect without --text"));
}
