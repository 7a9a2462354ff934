/* Hints and proofs on the board: choosing a cell to ask about, and moving through the steps. */

#include "config.h"

#include "model/document/rg-signals.h"
#include "ui/mines/rg-mines-page-private.h"
#include "ui/widgets/rg-actions.h"

static void
ask_why (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  rg_mines_session_ask_why (RG_MINES_PAGE (user_data)->session, NULL);
  gtk_widget_grab_focus (user_data);
}

static void
go_to_step (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  rg_analyst_step (RG_MINES_PAGE (user_data)->analyst,
                   g_str_equal (g_action_get_name (G_ACTION (action)), "next-step") ? 1 : -1);
}

static void
close_proof (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  rg_analyst_dismiss (RG_MINES_PAGE (user_data)->analyst);
  gtk_widget_grab_focus (user_data);
}

static void
update_actions (RgMinesPage *self)
{
  rg_actions_set_enabled (self->actions, "previous-step", rg_analyst_can_step (self->analyst, -1));
  rg_actions_set_enabled (self->actions, "next-step", rg_analyst_can_step (self->analyst, 1));
}

/* The cursor goes only to a cell that is sure to be safe, since Space would open it. */
static void
on_answered (RgMinesPage *self)
{
  const RgAnswer *answer = rg_analyst_get_answer (self->analyst);
  const RgHintStep *step = rg_analyst_get_step (self->analyst);
  RgCanvas *canvas = rg_page_get_canvas (self);

  if (answer->advice.n_moves > 0)
    rg_canvas_reveal (canvas, (RgPoint){ answer->advice.moves[0].x, answer->advice.moves[0].y });
  else if (step != NULL && rg_analyst_can_step (self->analyst, 1))
    rg_canvas_reveal (canvas, g_array_index (step->ringed, RgPoint, 0));
  else if (step != NULL && answer->hint->is_mine)
    rg_canvas_reveal (canvas, answer->hint->cell);
  else if (step != NULL)
    rg_canvas_point_at (canvas, answer->hint->cell);
}

/* Returns FALSE unless a cell is being waited for. */
static gboolean
pick_cell (RgMinesPage *self, RgPoint cell)
{
  if (!rg_analyst_awaits_cell (self->analyst) || rg_game_controller_is_paused (self->controller))
    return FALSE;

  if (rg_rect_contains (self->frame, cell.x, cell.y))
    rg_mines_session_ask_why (self->session, &cell);
  return TRUE;
}

/* Nothing else hears of a click that chooses a cell, which would open it or type into it. */
static void
keep_click (RgMinesPage *self, const RgPointer *pointer, RgCanvas *canvas)
{
  if (self->picks_cell)
    g_signal_stop_emission (canvas, g_signal_get_invocation_hint (canvas)->signal_id, 0);
}

static void
on_press (RgMinesPage *self, const RgPointer *pointer, RgCanvas *canvas)
{
  self->picks_cell = pick_cell (self, pointer->cell);
  keep_click (self, pointer, canvas);
}

static gboolean
on_key_pressed (RgMinesPage *self, guint key)
{
  return (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) &&
         pick_cell (self, rg_canvas_get_target (rg_page_get_canvas (self)));
}

void
rg_mines_page_init_why (RgMinesPage *self)
{
  static const GActionEntry entries[] = {
    { "why", ask_why },
    { "previous-step", go_to_step },
    { "next-step", go_to_step },
    { "close-proof", close_proof },
  };
  RgCanvas *canvas = rg_page_get_canvas (self);
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  rg_signals_follow (self, keys, "key-pressed", on_key_pressed);
  gtk_widget_add_controller (GTK_WIDGET (canvas), keys);

  g_action_map_add_action_entries (self->actions, entries, G_N_ELEMENTS (entries), self);
  rg_actions_bind (self->actions, "why", self->session, "can-ask");

  rg_signals_follow (self, self->session, "board-changed", update_actions);
  rg_signals_follow (self, self->analyst, "answered", on_answered);
  rg_signals_follow (self, canvas, "press", on_press);
  rg_signals_follow (self, canvas, "activate-cell", on_press);
  rg_signals_follow (self, canvas, "drag", keep_click);
  rg_signals_follow (self, canvas, "long-press", keep_click);
  rg_signals_follow (self, canvas, "release", keep_click);
}
