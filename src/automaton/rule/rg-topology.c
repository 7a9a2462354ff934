#include "config.h"

#include "automaton/rule/rg-rule-private.h"

#include <glib/gi18n.h>

#define MAX_SIDE (2 * RG_MAX_COORDINATE)

RgRect
rg_topology_get_box (const RgTopology *self)
{
  int width = self->width > 0 ? self->width : MAX_SIDE;
  int height = self->height > 0 ? self->height : MAX_SIDE;

  return (RgRect){ -(width / 2), -(height / 2), width, height };
}

/* Brings @place within a side, and returns how many times it went round. */
static gint64
wind (gint64 *place, int side)
{
  gint64 offset = *place + side / 2;
  gint64 turns = side > 0 ? offset / side - (offset % side < 0) : 0;

  *place -= turns * side;
  return turns;
}

gboolean
rg_topology_wrap (const RgTopology *self, RgPoint *cell)
{
  gint64 x = cell->x, y = cell->y;

  if (self->surface != RG_SURFACE_TORUS)
    return rg_rect_contains (rg_topology_get_box (self), cell->x, cell->y);

  x += wind (&y, self->height) * self->shift.x;
  y += wind (&x, self->width) * self->shift.y;
  wind (&y, self->height);

  *cell = (RgPoint){ (int) x, (int) y };
  return TRUE;
}

gboolean
rg_topology_check_covers (const RgTopology *self, RgRect cells, GError **error)
{
  g_autofree char *width = NULL;
  g_autofree char *height = NULL;

  if (!rg_topology_is_bounded (self) || rg_rect_covers (rg_topology_get_box (self), cells))
    return TRUE;

  width = self->width > 0 ? g_strdup_printf ("%d", self->width) : g_strdup ("∞");
  height = self->height > 0 ? g_strdup_printf ("%d", self->height) : g_strdup ("∞");
  g_set_error (error, RG_ERROR, RG_ERROR_INVALID,
               _ ("Some cells lie outside the rule’s grid of %s × %s"), width, height);
  return FALSE;
}

/* Reads "30" or "30+5", and moves @text past it. As in Golly, a side that is too long is cut. */
static void
read_side (char **text, int *side, int *shift)
{
  guint64 length = g_ascii_strtoull (*text, text, 10);
  gint64 offset = **text == '+' || **text == '-' ? g_ascii_strtoll (*text, text, 10) : 0;

  *side = (int) MIN (length, (guint64) MAX_SIDE);
  *shift = *side > 0 ? (int) (offset % *side) : offset != 0;
}

const char *
rg_topology_read (RgTopology *self, const char *text)
{
  char *rest = (char *) text + 1;

  if (text[0] != 'T' && text[0] != 'P')
    return _ ("This rule cannot run: of the bounded grids, only the torus (:T) and the plane (:P) "
              "are supported");

  *self = (RgTopology){ text[0] == 'T' ? RG_SURFACE_TORUS : RG_SURFACE_PLANE };
  read_side (&rest, &self->width, &self->shift.x);
  self->height = self->width;
  if (*rest == ',')
    {
      rest++;
      read_side (&rest, &self->height, &self->shift.y);
    }

  if (*rest != '\0')
    return _ ("This rule cannot run: a torus or a plane has no twisted edge");
  if ((self->shift.x != 0 || self->shift.y != 0) &&
      (self->surface != RG_SURFACE_TORUS || self->width == 0 || self->height == 0 ||
       (self->shift.x != 0 && self->shift.y != 0)))
    return _ ("This rule cannot run: only a torus with two sides can have a shift, and only one");

  return NULL;
}
