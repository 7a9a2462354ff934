/* The part of the tab that shows Explain: on the canvas, in the sidebar and in the actions. */

#include "config.h"

#include "model/document/rg-signals.h"
#include "render/rg-check-painter.h"
#include "render/rg-pattern-marks.h"
#include "ui/automaton/rg-automaton-page-private.h"
#include "ui/widgets/rg-actions.h"
#include "ui/widgets/rg-style.h"

#include <glib/gi18n.h>

void
rg_automaton_page_paint_explanation (RgAutomatonPage *self, cairo_t *cr)
{
  RgCanvas *canvas = rg_page_get_canvas (self);
  const RgExplanation *explanation = rg_explainer_get_explanation (self->explainer);
  const RgChecks *checks = rg_explainer_get_checks (self->explainer);
  RgPoint cell;

  if (checks != NULL)
    rg_paint_checks (cr, rg_canvas_get_viewport (canvas), rg_style_get_palette (), checks,
                     RG_CANVAS_AXIS_WIDTH);
  if (explanation != NULL && explanation->parent != NULL && rg_canvas_get_pointed (canvas, &cell))
    rg_paint_nine (cr, rg_canvas_get_viewport (canvas), rg_style_get_palette (),
                   explanation->parent, cell);
}

GPtrArray *
rg_automaton_page_list_explanation_marks (RgAutomatonPage *self)
{
  const RgExplanation *explanation = rg_explainer_get_explanation (self->explainer);
  GPtrArray *marks = rg_annotations_new ();
  const RgGrid *damage = rg_playback_get_frame (self->playback)->damage;
  RgAnnotation *rings;

  if (rg_explainer_get_stage (self->explainer) == RG_STAGE_STEP_BACK)
    {
      rg_annotations_add_grid (marks, &rg_role_outcome, explanation->repaired, NULL);
    }
  else
    {
      if (rg_rule_is_parity (rg_playback_get_rule (self->playback)))
        rg_annotations_add_points (marks, &rg_role_failing_line, NULL, 0, NULL);

      if (damage != NULL)
        rg_annotations_add_grid (marks, &rg_role_damage, damage, NULL);

      rings = rg_annotations_add_points (marks, &rg_role_flip, NULL, 0, NULL);
      for (guint i = 0; explanation != NULL && i < explanation->flips->len; i++)
        {
          RgFlip flip = g_array_index (explanation->flips, RgFlip, i);

          g_array_append_vals (rings->points, &(RgPoint){ flip.x, flip.y }, 1);
        }
    }

  rg_annotations_add_points (marks, &rg_role_nine, NULL, 0, NULL);
  return marks;
}

/* What the edges and the sidebar show, for a screen reader. */
static char *
on_describe_cell (RgAutomatonPage *self, const RgPointer *pointer)
{
  const RgExplanation *explanation = rg_explainer_get_explanation (self->explainer);
  const RgChecks *checks = rg_explainer_get_checks (self->explainer);
  g_autofree char *cause = explanation != NULL && explanation->parent != NULL
                               ? rg_explanation_describe_cell (explanation, pointer->cell)
                               : NULL;
  g_autofree char *counts = checks != NULL ? rg_checks_describe_cell (checks, pointer->cell) : NULL;

  return cause != NULL ? g_strjoin (" ", cause, counts, NULL) : g_steal_pointer (&counts);
}

static void
on_pointed (RgAutomatonPage *self)
{
  const RgExplanation *explanation = rg_explainer_get_explanation (self->explainer);
  RgPoint cell;

  if (explanation != NULL)
    rg_explain_group_show_cell (self->explain_group, explanation,
                                rg_canvas_get_pointed (rg_page_get_canvas (self), &cell) ? &cell
                                                                                         : NULL);
}

/* While the next explanation is on its way, the words stay, and so do the buttons with their focus.
 */
static void
on_changed (RgAutomatonPage *self)
{
  g_autofree char *heading = NULL;
  g_autofree char *text = NULL;

  rg_automaton_page_show_frame (self);
  if (rg_explainer_get_explanation (self->explainer) == NULL)
    return;

  heading = rg_explainer_dup_heading (self->explainer);
  text = rg_explainer_dup_text (self->explainer);
  rg_explain_group_show_stage (self->explain_group, self->explainer);
  on_pointed (self);
  rg_actions_set_enabled (self->actions, "explain-next",
                          rg_explainer_can_turn (self->explainer, 1));
  rg_actions_set_enabled (self->actions, "explain-previous",
                          rg_explainer_can_turn (self->explainer, -1));
  rg_page_set_summary (RG_PAGE (self), heading);
  if (!rg_playback_clock_is_playing (rg_automaton_session_get_clock (self->session)))
    rg_page_announce (RG_PAGE (self), text);
}

static void
on_task_changed (RgAutomatonPage *self)
{
  gboolean active = gtk_stack_get_visible_child (self->tasks) == GTK_WIDGET (self->explain_group);

  if (active == rg_explainer_is_active (self->explainer) ||
      gtk_widget_in_destruction (GTK_WIDGET (self->tasks)))
    return;

  /* The seed is where the story ends. */
  if (active && rg_reverse_search_get_result (self->search) != NULL &&
      (rg_playback_get_goal (self->playback) == 0 ||
       rg_automaton_session_is_rewinding (self->session)))
    rg_automaton_session_go_to (self->session, rg_playback_get_n_steps (self->playback));

  gtk_widget_set_visible (self->turn_button, active);
  rg_explainer_set_active (self->explainer, active);
  rg_automaton_page_update_sidebar (self);
  rg_canvas_fit (rg_page_get_canvas (self));
}

static void
turn (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  rg_explainer_turn (RG_AUTOMATON_PAGE (user_data)->explainer,
                     g_str_equal (g_action_get_name (G_ACTION (action)), "explain-next") ? 1 : -1);
}

void
rg_automaton_page_init_explain (RgAutomatonPage *self)
{
  static const GActionEntry entries[] = { { "explain-next", turn }, { "explain-previous", turn } };

  g_action_map_add_action_entries (self->actions, entries, G_N_ELEMENTS (entries), self);
  rg_page_watch_job (RG_PAGE (self), rg_explainer_get_job (self->explainer));
  rg_signals_follow (self, self->explainer, "changed", on_changed);
  rg_signals_follow (self, self->tasks, "notify::visible-child", on_task_changed);
  rg_signals_follow (self, rg_page_get_canvas (self), "pointed", on_pointed);
  rg_signals_follow (self, rg_page_get_canvas (self), "describe-cell", on_describe_cell);
}
