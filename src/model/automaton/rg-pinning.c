#include "config.h"

#include "model/automaton/rg-pinning.h"

#include <glib/gi18n.h>

typedef struct
{
  RgAutomatonSession *session;
  RgPin pin; /* or RG_PIN_ALL, to clear */
  RgRect rect;
  RgPins *pins;
} Pinning;

static const RgItem *
get_item (RgAutomatonSession *session)
{
  return rg_document_get_item (rg_session_get_document (session));
}

static RgRect
get_grid (RgAutomatonSession *session)
{
  const RgRule *rule = rg_playback_get_rule (rg_automaton_session_get_playback (session));

  return rg_topology_get_box (rg_rule_get_topology (rule));
}

static gboolean
check_room (RgAutomatonSession *session, RgRect added, GError **error)
{
  RgRect pinned = rg_pins_get_bounds (rg_item_get_pins (get_item (session)));

  return rg_rect_check (rg_rect_union (pinned, added), error);
}

static void
set_pins (RgAutomatonSession *session, const RgPins *pins, guint group)
{
  if (!rg_pins_equal (pins, rg_item_get_pins (get_item (session))))
    rg_playback_set_pins (rg_automaton_session_get_playback (session), pins,
                          (RgChange){ .group = group });
}

gboolean
rg_pin_line (RgAutomatonSession *session,
             RgPin pin,
             RgInk ink,
             RgPoint from,
             RgPoint to,
             guint group)
{
  g_autoptr (RgPins) pins = rg_pins_ref (rg_item_get_pins (get_item (session)));
  g_autoptr (RgGrid) line = NULL;
  g_autoptr (RgGrid) inside = NULL;
  g_autoptr (GError) error = NULL;

  if (ink != RG_INK_CLEAR && !check_room (session, rg_rect_from_corners (from, to), &error))
    {
      rg_document_report_error (rg_session_get_document (session), NULL, error);
      return FALSE;
    }

  line = rg_grid_new_line (from, to);
  inside = ink != RG_INK_CLEAR ? rg_grid_crop (line, get_grid (session)) : rg_grid_ref (line);
  for (RgPin each = 0; each < RG_N_PINS; each++)
    if (each == pin || pin == RG_PIN_ALL)
      {
        g_autoptr (RgPins) before = pins;

        pins = rg_pins_paint (before, each, ink, inside);
      }

  set_pins (session, pins, group);
  return TRUE;
}

static gboolean
pin_rect (gpointer data, RgProgress *progress, GError **error)
{
  Pinning *self = data;
  g_autoptr (RgPins) before = self->pins;
  g_autoptr (RgGrid) cells = self->pin != RG_PIN_ALL ? rg_grid_new_filled (self->rect) : NULL;

  self->pins = cells != NULL ? rg_pins_paint (before, self->pin, RG_INK_SET, cells)
                             : rg_pins_clear_rect (before, self->rect);
  return rg_progress_check (progress, error);
}

static void
on_pinned (gpointer data, const GError *error)
{
  Pinning *self = data;

  if (error != NULL)
    rg_document_fail (rg_session_get_document (self->session), NULL, error);
  else
    set_pins (self->session, self->pins, 0);
}

static void
start_pinning (gpointer data)
{
  Pinning *self = data;
  g_autoptr (GError) error = NULL;

  self->pins = rg_pins_ref (rg_item_get_pins (get_item (self->session)));
  self->rect = rg_editor_get_buffer (rg_session_get_editor (self->session))->selection;
  if (self->pin != RG_PIN_ALL)
    self->rect = rg_rect_intersect (self->rect, get_grid (self->session));
  else if (rg_rect_is_empty (self->rect))
    self->rect = rg_pins_get_bounds (self->pins);

  if (self->pin != RG_PIN_ALL && !check_room (self->session, self->rect, &error))
    on_pinned (self, error);
  else
    rg_queue_run (rg_session_get_queue (self->session), _ ("Editing…"), pin_rect, on_pinned);
}

static void
pinning_free (gpointer data)
{
  Pinning *self = data;

  g_object_unref (self->session);
  rg_pins_unref (self->pins);
  g_free (self);
}

void
rg_pin_selection (RgAutomatonSession *session, RgPin pin)
{
  Pinning pinning = { g_object_ref (session), pin };

  rg_session_add (session, start_pinning, g_memdup2 (&pinning, sizeof pinning), pinning_free);
}

void
rg_unpin_selection (RgAutomatonSession *session)
{
  rg_pin_selection (session, RG_PIN_ALL);
}
