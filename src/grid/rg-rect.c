#include "config.h"

#include "grid/rg-rect.h"

#include "base/rg-error.h"

#include <glib/gi18n.h>

gboolean
rg_rect_covers (RgRect rect, RgRect inner)
{
  return rg_rect_is_empty (inner) || rg_rect_equal (rg_rect_intersect (rect, inner), inner);
}

RgRect
rg_rect_from_corners (RgPoint a, RgPoint b)
{
  return (RgRect){ MIN (a.x, b.x), MIN (a.y, b.y), ABS (a.x - b.x) + 1, ABS (a.y - b.y) + 1 };
}

RgRect
rg_rect_union (RgRect a, RgRect b)
{
  int x = MIN (a.x, b.x);
  int y = MIN (a.y, b.y);

  if (rg_rect_is_empty (a))
    return b;
  if (rg_rect_is_empty (b))
    return a;

  return (RgRect){ x, y, MAX (rg_rect_right (a), rg_rect_right (b)) - x,
                   MAX (rg_rect_bottom (a), rg_rect_bottom (b)) - y };
}

RgRect
rg_rect_intersect (RgRect a, RgRect b)
{
  int x = MAX (a.x, b.x);
  int y = MAX (a.y, b.y);
  int right = MIN (rg_rect_right (a), rg_rect_right (b));
  int bottom = MIN (rg_rect_bottom (a), rg_rect_bottom (b));

  if (right <= x || bottom <= y)
    return (RgRect){ 0 };

  return (RgRect){ x, y, right - x, bottom - y };
}

RgRect
rg_rect_grow (RgRect rect, int margin)
{
  return (RgRect){ rect.x - margin, rect.y - margin, rect.width + 2 * margin,
                   rect.height + 2 * margin };
}

gboolean
rg_check_size (gint64 width, gint64 height, GError **error)
{
  if (width <= RG_MAX_SIDE && height <= RG_MAX_SIDE && width * height <= RG_MAX_CELLS)
    return TRUE;

  g_set_error (error, RG_ERROR, RG_ERROR_TOO_LARGE,
               _ ("%lld × %lld cells is too large: the limit is %d a side and %d in all"),
               (long long) width, (long long) height, RG_MAX_SIDE, RG_MAX_CELLS);
  return FALSE;
}

gboolean
rg_check_box (gint64 x, gint64 y, gint64 width, gint64 height, GError **error)
{
  if (!rg_check_size (width, height, error))
    return FALSE;

  if (x >= -RG_MAX_COORDINATE && x <= RG_MAX_COORDINATE - width && y >= -RG_MAX_COORDINATE &&
      y <= RG_MAX_COORDINATE - height)
    return TRUE;

  g_set_error (error, RG_ERROR, RG_ERROR_TOO_LARGE,
               _ ("(%lld, %lld) is too far from the origin: the limit is %d cells"), (long long) x,
               (long long) y, RG_MAX_COORDINATE);
  return FALSE;
}

gboolean
rg_rect_check (RgRect rect, GError **error)
{
  return rg_check_box (rect.x, rect.y, rect.width, rect.height, error);
}
