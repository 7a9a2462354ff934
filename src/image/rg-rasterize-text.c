#include "config.h"

#include "image/rg-rasterize.h"

#include "base/rg-error.h"
#include "grid/rg-grid-ops.h"

#include <glib/gi18n.h>
#include <pango/pangocairo.h>

/* Hinting may take a glyph a little beyond the box that Pango gives. */
#define PADDING 2

/* Pango would take another font without a word. */
static gboolean
check_family (PangoFontMap *fonts, const PangoFontDescription *font, GError **error)
{
  const char *name = pango_font_description_get_family (font);
  g_autofree PangoFontFamily **families = NULL;
  int n_families = 0;

  if (name == NULL)
    return TRUE;

  pango_font_map_list_families (fonts, &families, &n_families);
  for (int i = 0; i < n_families; i++)
    if (g_ascii_strcasecmp (name, pango_font_family_get_name (families[i])) == 0)
      return TRUE;

  g_set_error (error, RG_ERROR, RG_ERROR_INVALID, _ ("No font named “%s” is installed"), name);
  return FALSE;
}

static gboolean
set_size (PangoFontDescription *font, int size, GError **error)
{
  if (size == 0)
    size = PANGO_PIXELS (pango_font_description_get_size (font));
  if (size == 0)
    size = RG_TEXT_DEFAULT_SIZE;

  if (size < RG_TEXT_MIN_SIZE || size > RG_TEXT_MAX_SIZE)
    {
      g_set_error (error, RG_ERROR, RG_ERROR_INVALID, _ ("A font’s size is from %d to %d cells"),
                   RG_TEXT_MIN_SIZE, RG_TEXT_MAX_SIZE);
      return FALSE;
    }

  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  return TRUE;
}

/* Glyphs that are hinted for black and white keep their strokes whole at the smallest sizes. */
static PangoLayout *
make_layout (PangoFontMap *fonts, const PangoFontDescription *font, const char *text)
{
  PangoContext *context = pango_font_map_create_context (fonts);
  cairo_font_options_t *options = cairo_font_options_create ();
  PangoLayout *layout;

  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_NONE);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_FULL);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_ON);
  pango_cairo_context_set_font_options (context, options);
  cairo_font_options_destroy (options);

  layout = pango_layout_new (context);
  g_object_unref (context);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  pango_layout_set_text (layout, text, -1);
  return layout;
}

static RgGrid *
draw (PangoLayout *layout, RgRect box)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_A8, box.width, box.height);
  cairo_t *cr = cairo_create (surface);
  g_autoptr (RgGrid) cells = NULL;

  cairo_move_to (cr, -box.x, -box.y);
  pango_cairo_show_layout (cr, layout);
  cairo_destroy (cr);
  cairo_surface_flush (surface);

  cells = rg_grid_new_from_bytes ((RgRect){ 0, 0, box.width, box.height },
                                  cairo_image_surface_get_data (surface),
                                  cairo_image_surface_get_stride (surface), 0x80, 0x80);
  cairo_surface_destroy (surface);

  box = rg_grid_get_bounds (cells);
  return rg_grid_translate (cells, -box.x, -box.y);
}

RgGrid *
rg_rasterize_text (const char *text, const char *font, int size, GError **error)
{
  g_autoptr (PangoFontDescription) description = pango_font_description_from_string (font);
  PangoFontMap *fonts = pango_cairo_font_map_get_default ();
  g_autoptr (PangoLayout) layout = NULL;
  PangoRectangle ink;

  if (g_utf8_strlen (text, -1) > RG_TEXT_MAX_LENGTH)
    {
      g_set_error (error, RG_ERROR, RG_ERROR_TOO_LARGE,
                   _ ("The text is too long: the limit is %d characters"), RG_TEXT_MAX_LENGTH);
      return NULL;
    }
  if (!check_family (fonts, description, error) || !set_size (description, size, error))
    return NULL;

  layout = make_layout (fonts, description, text);
  if (pango_layout_get_unknown_glyphs_count (layout) > 0)
    {
      g_set_error_literal (error, RG_ERROR, RG_ERROR_UNSUPPORTED,
                           _ ("Some of these characters are in no font that is installed"));
      return NULL;
    }

  pango_layout_get_pixel_extents (layout, &ink, NULL);
  if (!rg_image_check_size (ink.width, ink.height, error))
    return NULL;

  return draw (layout, rg_rect_grow ((RgRect){ ink.x, ink.y, ink.width, ink.height }, PADDING));
}
