#include "config.h"

#include "automaton/rule/rg-pins.h"

struct RgPins
{
  RgGrid *cells[RG_N_PINS];
  RgSymmetry symmetry;
};

static const char *const symmetry_names[RG_N_SYMMETRIES] = {
  "none", "left-right", "top-bottom", "both", "half-turn", "quarter-turn", "diagonal", "full",
};

static const RgGrid *
get_no_cells (void)
{
  static RgGrid *empty;

  if (g_once_init_enter (&empty))
    g_once_init_leave (&empty, rg_grid_new_empty ());

  return empty;
}

static void
pins_clear (gpointer data)
{
  RgPins *self = data;

  for (RgPin pin = 0; pin < RG_N_PINS; pin++)
    rg_grid_unref (self->cells[pin]);
}

/* Takes the grids of @parts. */
static RgPins *
pins_new (RgPins parts)
{
  if (!rg_pins_equal (&parts, NULL))
    return g_atomic_rc_box_dup (sizeof parts, &parts);

  pins_clear (&parts);
  return NULL;
}

RgPins *
rg_pins_ref (const RgPins *self)
{
  return self != NULL ? g_atomic_rc_box_acquire ((RgPins *) self) : NULL;
}

void
rg_pins_unref (RgPins *self)
{
  if (self != NULL)
    g_atomic_rc_box_release_full (self, pins_clear);
}

gboolean
rg_pins_equal (const RgPins *a, const RgPins *b)
{
  for (RgPin pin = 0; pin < RG_N_PINS; pin++)
    if (!rg_grid_equal (rg_pins_get_cells (a, pin), rg_pins_get_cells (b, pin)))
      return FALSE;

  return rg_pins_get_symmetry (a) == rg_pins_get_symmetry (b);
}

const RgGrid *
rg_pins_get_cells (const RgPins *self, RgPin pin)
{
  return self != NULL ? self->cells[pin] : get_no_cells ();
}

RgSymmetry
rg_pins_get_symmetry (const RgPins *self)
{
  return self != NULL ? self->symmetry : RG_SYMMETRY_NONE;
}

RgRect
rg_pins_get_bounds (const RgPins *self)
{
  RgRect bounds = { 0 };

  for (RgPin pin = 0; pin < RG_N_PINS; pin++)
    bounds = rg_rect_union (bounds, rg_grid_get_bounds (rg_pins_get_cells (self, pin)));

  return bounds;
}

RgPins *
rg_pins_with_cells (const RgPins *self, RgPin pin, const RgGrid *cells)
{
  RgPins parts = { .symmetry = rg_pins_get_symmetry (self) };

  if (cells == NULL)
    cells = get_no_cells ();

  for (RgPin other = 0; other < RG_N_PINS; other++)
    if (other == pin)
      parts.cells[other] = rg_grid_ref (cells);
    else if (other == RG_PIN_ANY || pin == RG_PIN_ANY)
      parts.cells[other] = rg_grid_ref (rg_pins_get_cells (self, other));
    else
      parts.cells[other] = rg_grid_paint (rg_pins_get_cells (self, other), RG_INK_CLEAR, cells);

  return pins_new (parts);
}

RgPins *
rg_pins_with_symmetry (const RgPins *self, RgSymmetry symmetry)
{
  RgPins parts = { .symmetry = symmetry };

  for (RgPin pin = 0; pin < RG_N_PINS; pin++)
    parts.cells[pin] = rg_grid_ref (rg_pins_get_cells (self, pin));

  return pins_new (parts);
}

RgPins *
rg_pins_translate (const RgPins *self, int dx, int dy)
{
  RgPins parts = { .symmetry = rg_pins_get_symmetry (self) };

  for (RgPin pin = 0; pin < RG_N_PINS; pin++)
    parts.cells[pin] = rg_grid_translate (rg_pins_get_cells (self, pin), dx, dy);

  return pins_new (parts);
}

RgPins *
rg_pins_turn (const RgPins *self, RgRect box, RgTurn turn)
{
  RgPins parts = { .symmetry = rg_pins_get_symmetry (self) };

  for (RgPin pin = 0; pin < RG_N_PINS; pin++)
    parts.cells[pin] = rg_grid_turn (rg_pins_get_cells (self, pin), box, turn);

  return pins_new (parts);
}

RgPins *
rg_pins_crop (const RgPins *self, RgRect rect)
{
  RgPins parts = { .symmetry = rg_pins_get_symmetry (self) };

  for (RgPin pin = 0; pin < RG_N_PINS; pin++)
    parts.cells[pin] = rg_grid_crop (rg_pins_get_cells (self, pin), rect);

  return pins_new (parts);
}

RgPins *
rg_pins_clear_rect (const RgPins *self, RgRect rect)
{
  RgPins parts = { .symmetry = rg_pins_get_symmetry (self) };

  for (RgPin pin = 0; pin < RG_N_PINS; pin++)
    parts.cells[pin] = rg_grid_paint_rect (rg_pins_get_cells (self, pin), RG_INK_CLEAR, rect);

  return pins_new (parts);
}

RgPins *
rg_pins_paint (const RgPins *self, RgPin pin, RgInk ink, const RgGrid *brush)
{
  g_autoptr (RgGrid) cells = rg_grid_paint (rg_pins_get_cells (self, pin), ink, brush);

  return rg_pins_with_cells (self, pin, cells);
}

RgPins *
rg_pins_merge (const RgPins *self, const RgPins *other, RgPoint offset)
{
  g_autoptr (RgPins) moved = rg_pins_translate (other, offset.x, offset.y);
  RgPins *merged = rg_pins_ref (self);

  for (RgPin pin = 0; moved != NULL && pin < RG_N_PINS; pin++)
    {
      g_autoptr (RgPins) before = merged;

      merged = rg_pins_paint (before, pin, RG_INK_SET, moved->cells[pin]);
    }

  return merged;
}

const char *
rg_symmetry_get_name (RgSymmetry symmetry)
{
  return symmetry_names[symmetry];
}

gboolean
rg_symmetry_from_name (const char *name, RgSymmetry *symmetry)
{
  for (RgSymmetry each = 0; each < RG_N_SYMMETRIES; each++)
    if (g_str_equal (name, symmetry_names[each]))
      {
        *symmetry = each;
        return TRUE;
      }

  return FALSE;
}
