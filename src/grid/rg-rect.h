/* Points and rectangles of cells, and the limits on their size. x runs right and y down. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define RG_MAX_SIDE 65536
#define RG_MAX_CELLS (1 << 30)

/* Cells lie within this distance of the origin, so that sums of coordinates fit an int. */
#define RG_MAX_COORDINATE 1000000000

typedef struct
{
  int x;
  int y;
} RgPoint;

/* Empty when either side is zero. */
typedef struct
{
  int x;
  int y;
  int width;
  int height;
} RgRect;

static inline gboolean
rg_rect_is_empty (RgRect rect)
{
  return rect.width <= 0 || rect.height <= 0;
}

/* The first column past the rectangle. */
static inline int
rg_rect_right (RgRect rect)
{
  return rect.x + rect.width;
}

/* The first row past the rectangle. */
static inline int
rg_rect_bottom (RgRect rect)
{
  return rect.y + rect.height;
}

static inline gint64
rg_rect_area (RgRect rect)
{
  return (gint64) rect.width * rect.height;
}

static inline gboolean
rg_rect_contains (RgRect rect, int x, int y)
{
  return x >= rect.x && x < rg_rect_right (rect) && y >= rect.y && y < rg_rect_bottom (rect);
}

static inline gboolean
rg_rect_equal (RgRect a, RgRect b)
{
  return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

/* Whether no cell of @inner lies outside @rect. */
gboolean rg_rect_covers (RgRect rect, RgRect inner);

/* The smallest rectangle that holds both cells. */
RgRect rg_rect_from_corners (RgPoint a, RgPoint b);
RgRect rg_rect_union (RgRect a, RgRect b);
RgRect rg_rect_intersect (RgRect a, RgRect b);
RgRect rg_rect_grow (RgRect rect, int margin);

/* Fails with RG_ERROR_TOO_LARGE, naming the size and the limit. Call it before allocating. */
gboolean rg_check_size (gint64 width, gint64 height, GError **error);

/* The same, and the box must lie within RG_MAX_COORDINATE. */
gboolean rg_check_box (gint64 x, gint64 y, gint64 width, gint64 height, GError **error);
gboolean rg_rect_check (RgRect rect, GError **error);

G_END_DECLS
