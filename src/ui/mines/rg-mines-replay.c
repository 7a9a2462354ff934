/* What a replay adds to Review: the player's pointer, and the speed at which it plays. */

#include "config.h"

#include "model/document/rg-signals.h"
#include "render/rg-pointer-painter.h"
#include "ui/mines/rg-mines-page-private.h"
#include "ui/widgets/rg-style.h"

#include <glib/gi18n.h>

RgRect
rg_mines_page_get_replayed_press (RgMinesPage *self)
{
  guint n_points;
  const RgTrackPoint *points = rg_reviewer_get_track (self->reviewer, &n_points);
  RgClick click;
  RgPoint cell;

  if (n_points == 0)
    return (RgRect){ 0 };

  click = rg_mouse_get_pending (&(RgMouse){ points[n_points - 1].held });
  cell = rg_track_point_get_cell (points[n_points - 1]);
  return click != RG_CLICK_NONE
             ? rg_rect_grow ((RgRect){ cell.x, cell.y, 1, 1 }, click == RG_CLICK_DOUBLE)
             : (RgRect){ 0 };
}

static void
on_paint (RgMinesPage *self, cairo_t *cr, RgCanvas *canvas)
{
  guint n_points;
  const RgTrackPoint *points = rg_reviewer_get_track (self->reviewer, &n_points);

  if (n_points > 0)
    rg_paint_pointer (cr, rg_canvas_get_viewport (canvas), rg_style_get_palette (), self->frame,
                      points, n_points, rg_reviewer_get_time (self->reviewer));
}

static void
change_speed (GSimpleAction *action, GVariant *state, gpointer user_data)
{
  RgMinesPage *self = user_data;
  /* Translators: how many times as fast as it was played */
  g_autofree char *label = g_strdup_printf (_ ("%g×"), g_variant_get_double (state));

  g_simple_action_set_state (action, state);
  rg_reviewer_set_speed (self->reviewer, g_variant_get_double (state));
  gtk_menu_button_set_label (self->speed_button, label);
}

void
rg_mines_page_init_replay (RgMinesPage *self)
{
  static const GActionEntry speed = { "replay-speed", NULL, "d", "1.0", change_speed };
  RgCanvas *canvas = rg_page_get_canvas (self);

  g_action_map_add_action_entries (self->actions, &speed, 1, self);
  g_action_group_change_action_state (G_ACTION_GROUP (self->actions), speed.name,
                                      g_variant_new_double (1));

  g_signal_connect_object (canvas, "paint", G_CALLBACK (on_paint), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  rg_signals_follow (canvas, self->reviewer, "tick", rg_canvas_refresh);
}
