#include "config.h"

#include "model/document/rg-opening.h"
#include "model/document/rg-signals.h"
#include "model/rg-examples.h"
#include "render/rg-check-painter.h"
#include "render/rg-pattern-marks.h"
#include "render/rg-pattern-painter.h"
#include "render/rg-pin-marks.h"
#include "render/rg-search-marks.h"
#include "ui/automaton/rg-automaton-page-private.h"
#include "ui/widgets/rg-actions.h"
#include "ui/widgets/rg-settings.h"
#include "ui/widgets/rg-style.h"
#include "ui/widgets/rg-text.h"

#include <glib/gi18n.h>

#define BLEND_MS 260

/* The view takes in the whole of a bounded grid, up to this many cells a side. */
#define MAX_FITTED_GRID 500

G_DEFINE_FINAL_TYPE (RgAutomatonPage, rg_automaton_page, RG_TYPE_PAGE)

static const RgItem *
get_item (RgAutomatonPage *self)
{
  return rg_document_get_item (rg_session_get_document (self->session));
}

static const RgGrid *
get_shown_cells (RgAutomatonPage *self)
{
  if (rg_explainer_get_stage (self->explainer) != RG_STAGE_CHECK)
    return rg_explainer_get_cells (self->explainer);

  return rg_editor_get_buffer (rg_session_get_editor (self->session))->cells;
}

static const RgTopology *
get_topology (RgAutomatonPage *self)
{
  return rg_rule_get_topology (rg_playback_get_rule (self->playback));
}

static void
on_paint (RgAutomatonPage *self, cairo_t *cr, RgCanvas *canvas)
{
  const RgViewport *viewport = rg_canvas_get_viewport (canvas);
  RgPatternScene scene = {
    .palette = rg_style_get_palette (),
    .cells = get_shown_cells (self),
    .previous = self->previous,
    .blend = adw_animation_get_value (self->blend),
  };

  rg_paint_pattern (cr, viewport, rg_viewport_get_visible (viewport), &scene);
  rg_paint_edge (cr, viewport, scene.palette, get_topology (self));
  rg_automaton_page_paint_explanation (self, cr);
}

static char *
on_describe_cell (RgAutomatonPage *self, const RgPointer *pointer)
{
  gboolean live = rg_grid_get (get_shown_cells (self), pointer->cell.x, pointer->cell.y);

  return g_strdup (live ? C_ ("cell", "live") : C_ ("cell", "dead"));
}

static void
on_press (RgAutomatonPage *self, const RgPointer *pointer)
{
  if (pointer->button == GDK_BUTTON_MIDDLE)
    return;

  rg_session_stop (self->session, FALSE);
  if (rg_tools_get_tool (rg_page_get_tools (self)) == RG_TOOL_FLIP &&
      rg_editor_get_buffer (rg_session_get_editor (self->session))->piece == NULL)
    rg_run_editor_toggle_flip (self->run_editor, pointer->cell);
}

static void
annotate_search (RgAutomatonPage *self, GPtrArray *annotations, int step)
{
  const RgRun *run = rg_reverse_search_get_ancestry (self->search);

  if (run != NULL && step < rg_run_get_n_steps (run))
    rg_annotations_add_grid (annotations, &rg_role_target, rg_item_get_cells (get_item (self)),
                             NULL);
  rg_annotations_add_unsolved (annotations, rg_reverse_search_get_unsolved (self->search));
  rg_annotations_add_orphan (annotations, rg_reverse_search_get_report (self->search)->orphan);
}

/* The flip's ring shrinks onto its cell as the generations blend. */
static void
annotate (RgAutomatonPage *self)
{
  const RgFrame *frame = rg_playback_get_frame (self->playback);
  const RgRun *run = rg_item_get_run (get_item (self));
  GPtrArray *annotations;
  g_autoptr (RgPins) pins =
      rg_edit_buffer_merge_pins (rg_editor_get_buffer (rg_session_get_editor (self->session)));
  RgAnnotation *flip;

  if (rg_explainer_is_active (self->explainer))
    {
      rg_page_set_annotations (RG_PAGE (self), rg_automaton_page_list_explanation_marks (self));
      return;
    }

  annotations = rg_annotations_new ();
  rg_annotations_add_edge (annotations, get_topology (self));
  annotate_search (self, annotations, frame->step);
  rg_annotations_add_pins (annotations, pins,
                           rg_rule_is_xor (rg_playback_get_rule (self->playback))
                               ? _ ("Pins have no effect on the seed of an XOR rule.")
                               : NULL);
  if (frame->damage != NULL)
    rg_annotations_add_grid (annotations, &rg_role_damage, frame->damage, NULL);

  flip = run != NULL ? rg_annotations_add_flip (annotations, run, frame->step) : NULL;
  if (flip != NULL && self->previous != NULL)
    flip->swell = 1.2 * (1 - adw_animation_get_value (self->blend));

  rg_page_set_annotations (RG_PAGE (self), annotations);
}

static void
on_blend (double value, gpointer user_data)
{
  RgAutomatonPage *self = user_data;

  if (value >= 1)
    g_clear_pointer (&self->previous, rg_grid_unref);
  annotate (self);
}

/* A single step is worth watching. Steps that come faster than they can be watched are not. */
static void
blend_to (RgAutomatonPage *self, const RgFrame *frame)
{
  gboolean single_step =
      ABS (frame->step - self->shown_step) == 1 && rg_item_get_run (get_item (self)) != NULL;
  gint64 now = g_get_monotonic_time ();
  gboolean hurried = now - self->shown_time < BLEND_MS * G_TIME_SPAN_MILLISECOND / 2;
  g_autoptr (RgGrid) old = self->shown;

  self->shown = rg_grid_ref (frame->cells);
  if (self->shown == old)
    return;

  self->shown_time = now;
  g_clear_pointer (&self->previous, rg_grid_unref);
  if (single_step && !hurried && !rg_explainer_is_active (self->explainer))
    {
      self->previous = g_steal_pointer (&old);
      adw_animation_play (self->blend);
    }
}

static void
show_status (RgAutomatonPage *self, const RgGrid *cells)
{
  g_autofree char *size = rg_describe_cells (cells);
  g_autofree char *status =
      g_strjoin ("  ·  ", rg_grid_is_empty (cells) ? _ ("No live cells") : size,
                 rg_rule_group_get_name (rg_playback_get_rule (self->playback)), NULL);

  rg_page_set_status (RG_PAGE (self), status);
}

/* The view closes in on a seed as it is reached, and draws back as it grows. */
static void
follow_frame (RgAutomatonPage *self, const RgFrame *frame)
{
  RgCanvas *canvas = rg_page_get_canvas (self);
  RgRect extent = rg_rect_union (rg_grid_get_bounds (frame->cells),
                                 rg_pins_get_bounds (rg_item_get_pins (get_item (self))));
  RgRect grid = rg_topology_get_box (get_topology (self));
  gboolean is_new_grid = !rg_rect_equal (grid, self->shown_grid);
  RgRect view = rg_viewport_get_visible (rg_canvas_get_viewport (canvas));
  gboolean is_lost;

  if (rg_reverse_search_get_result (self->search) == NULL ||
      rg_reverse_search_get_ancestry (self->search) != NULL)
    extent = rg_rect_union (extent, rg_grid_get_bounds (rg_item_get_cells (get_item (self))));

  if (MAX (grid.width, grid.height) <= MAX_FITTED_GRID)
    extent = rg_rect_union (extent, grid);

  if (rg_explainer_get_checks (self->explainer) != NULL)
    extent = rg_rect_union (extent, rg_explainer_get_checks (self->explainer)->box);
  if (rg_explainer_is_active (self->explainer))
    extent = (RgRect){ extent.x, extent.y, extent.width + RG_CHECKS_ROOM,
                       extent.height + RG_CHECKS_ROOM };

  self->shown_grid = grid;
  rg_canvas_set_extent (canvas, extent, FALSE);
  is_lost = rg_explainer_is_active (self->explainer) && 2 * extent.width < view.width &&
            2 * extent.height < view.height;
  if (rg_automaton_session_is_rewinding (self->session) || is_lost || is_new_grid)
    rg_canvas_fit (canvas);
  else if (rg_item_get_run (get_item (self)) != NULL)
    rg_canvas_follow (canvas);
}

void
rg_automaton_page_show_frame (RgAutomatonPage *self)
{
  const RgFrame *frame = rg_playback_get_frame (self->playback);
  const RgGrid *explained = rg_explainer_get_cells (self->explainer);

  show_status (self, explained != NULL ? explained : frame->cells);
  follow_frame (self, frame);
  annotate (self);
}

static void
on_frame_changed (RgAutomatonPage *self)
{
  const RgFrame *frame = rg_playback_get_frame (self->playback);

  blend_to (self, frame);
  self->shown_step = frame->step;

  rg_automaton_page_show_frame (self);
  rg_flip_group_show (self->flip_group, rg_item_get_run (get_item (self)), frame->step);
  rg_automaton_page_update_actions (self);
}

static void
show_prompt (RgAutomatonPage *self)
{
  const RgEditBuffer *buffer = rg_editor_get_buffer (rg_session_get_editor (self->session));

  gtk_widget_set_visible (self->prompt, buffer->piece == NULL && rg_grid_is_empty (buffer->cells) &&
                                            buffer->pins == NULL &&
                                            rg_item_get_run (get_item (self)) == NULL);
}

static void
mark_flips (RgAutomatonPage *self)
{
  const RgRun *run = rg_item_get_run (get_item (self));
  int n_flips = 0;
  const RgFlip *flips = run != NULL ? rg_run_get_flips (run, &n_flips) : NULL;
  GArray *marks = g_array_sized_new (FALSE, FALSE, sizeof (RgTimelineMark), n_flips);

  for (int i = 0; i < n_flips; i++)
    if (i == 0 || flips[i].step > flips[i - 1].step)
      g_array_append_vals (marks, &(RgTimelineMark){ flips[i].step, RG_MARK_RING }, 1);
  rg_timeline_bar_set_marks (self->timeline_bar, marks);
}

static void
on_flip_chosen (RgAutomatonPage *self, const RgFlip *flip)
{
  rg_automaton_session_go_to (self->session, flip->step);
  rg_canvas_set_cursor (rg_page_get_canvas (self), (RgPoint){ flip->x, flip->y });
}

static void
on_found (RgAutomatonPage *self)
{
  if (rg_explainer_is_active (self->explainer))
    return;

  if (rg_reverse_search_get_ancestry (self->search) == NULL &&
      adw_get_enable_animations (GTK_WIDGET (self)))
    rg_automaton_session_rewind (self->session);
  else
    rg_canvas_fit (rg_page_get_canvas (self));
}

static void
show_speed (RgAutomatonPage *self)
{
  /* Translators: steps a second, as briefly as possible */
  g_autofree char *label =
      g_strdup_printf (_ ("%g/s"), g_settings_get_double (rg_settings_get (), "speed"));

  gtk_menu_button_set_label (self->speed_button, label);
}

static void
rg_automaton_page_start_new (RgPage *page)
{
  RgAutomatonPage *self = RG_AUTOMATON_PAGE (page);
  g_autoptr (RgItem) empty = rg_item_new_pattern (
      NULL,
      &(RgPatternInfo){ rg_document_get_next_rule (rg_session_get_document (self->session)) });

  rg_open_item (self->session, empty, RG_OPEN_AFRESH);
}

static const RgGrid *
rg_automaton_page_get_other_cells (RgPage *page)
{
  return rg_explainer_get_cells (RG_AUTOMATON_PAGE (page)->explainer);
}

static void
rg_automaton_page_constructed (GObject *object)
{
  RgAutomatonPage *self = RG_AUTOMATON_PAGE (object);
  RgPage *page = RG_PAGE (object);
  RgCanvas *canvas = rg_page_get_canvas (page);

  G_OBJECT_CLASS (rg_automaton_page_parent_class)->constructed (object);

  self->playback = rg_automaton_session_get_playback (self->session);
  self->run_editor = rg_automaton_session_get_run_editor (self->session);
  self->search = rg_automaton_session_get_search (self->session);
  self->explainer = rg_explainer_new (self->session);
  self->blend = adw_timed_animation_new (GTK_WIDGET (canvas), 0, 1, BLEND_MS,
                                         adw_callback_animation_target_new (on_blend, self, NULL));
  rg_automaton_page_init_actions (self);
  rg_automaton_page_init_sidebar (self);
  rg_automaton_page_init_tools (self);

  rg_page_watch_job (page, rg_reverse_search_get_job (self->search));
  rg_page_watch_job (page, rg_run_editor_get_job (self->run_editor));
  rg_page_watch_job (page, rg_playback_get_job (self->playback));
  g_settings_bind (rg_settings_get (), "speed", self->session, "speed", G_SETTINGS_BIND_GET);

  g_object_set (canvas, "subject", _ ("Pattern"), "show-axes", TRUE, NULL);
  rg_signals_follow (self, canvas, "paint", on_paint);
  rg_signals_follow (self, canvas, "describe-cell", on_describe_cell);
  rg_automaton_page_init_explain (self);
  rg_signals_follow (self, canvas, "press", on_press);
  rg_signals_follow (self, canvas, "activate-cell", on_press);
  rg_signals_follow (self, self->session, "frame-changed", on_frame_changed);
  rg_signals_follow (self, self->search, "changed", mark_flips);
  rg_signals_follow (self, self->search, "changed", annotate);
  rg_signals_follow (self, self->search, "found", on_found);
  rg_signals_follow (self, rg_session_get_editor (self->session), "changed", show_prompt);
  rg_signals_follow (self, rg_session_get_editor (self->session), "changed", annotate);
  rg_signals_follow (self, rg_session_get_editor (self->session), "notify::floating",
                     rg_automaton_page_update_actions);
  rg_signals_follow (self, rg_settings_get (), "changed::speed", show_speed);

  show_speed (self);
  rg_example_open (rg_example_find ("lace.rle"), RG_SESSION (self->session), TRUE);
}

static void
rg_automaton_page_dispose (GObject *object)
{
  RgAutomatonPage *self = RG_AUTOMATON_PAGE (object);

  if (self->blend != NULL)
    adw_animation_reset (self->blend);

  rg_automaton_page_dispose_tools (self);
  g_clear_object (&self->blend);
  g_clear_pointer (&self->shown, rg_grid_unref);
  g_clear_pointer (&self->previous, rg_grid_unref);

  G_OBJECT_CLASS (rg_automaton_page_parent_class)->dispose (object);
}

static void
rg_automaton_page_finalize (GObject *object)
{
  g_object_unref (RG_AUTOMATON_PAGE (object)->explainer);

  G_OBJECT_CLASS (rg_automaton_page_parent_class)->finalize (object);
}

static void
rg_automaton_page_class_init (RgAutomatonPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = rg_automaton_page_constructed;
  G_OBJECT_CLASS (klass)->dispose = rg_automaton_page_dispose;
  G_OBJECT_CLASS (klass)->finalize = rg_automaton_page_finalize;

  RG_PAGE_CLASS (klass)->start_new = rg_automaton_page_start_new;
  RG_PAGE_CLASS (klass)->get_other_cells = rg_automaton_page_get_other_cells;

  g_type_ensure (RG_TYPE_AUTOMATON_SESSION);
  g_type_ensure (RG_TYPE_CARD);
  g_type_ensure (RG_TYPE_EXPLAIN_GROUP);
  g_type_ensure (RG_TYPE_FLIP_GROUP);
  g_type_ensure (RG_TYPE_NUMBER_ROW);
  g_type_ensure (RG_TYPE_PLAYBACK_CLOCK);
  g_type_ensure (RG_TYPE_RESULT_CARD);
  g_type_ensure (RG_TYPE_RULE_GROUP);
  g_type_ensure (RG_TYPE_TIMELINE_BAR);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/rg-automaton-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RgAutomatonPage, session);
  gtk_widget_class_bind_template_child (widget_class, RgAutomatonPage, pins_button);
  gtk_widget_class_bind_template_child (widget_class, RgAutomatonPage, prompt);
  gtk_widget_class_bind_template_child (widget_class, RgAutomatonPage, timeline_bar);
  gtk_widget_class_bind_template_child (widget_class, RgAutomatonPage, speed_button);
  gtk_widget_class_bind_template_child (widget_class, RgAutomatonPage, tasks);
  gtk_widget_class_bind_template_child (widget_class, RgAutomatonPage, advice);
  gtk_widget_class_bind_template_child (widget_class, RgAutomatonPage, orphan_button);
  gtk_widget_class_bind_template_child (widget_class, RgAutomatonPage, search_options);
  gtk_widget_class_bind_template_child (widget_class, RgAutomatonPage, symmetry_row);
  gtk_widget_class_bind_template_child (widget_class, RgAutomatonPage, seed_options);
  gtk_widget_class_bind_template_child (widget_class, RgAutomatonPage, find_button);
  gtk_widget_class_bind_template_child (widget_class, RgAutomatonPage, result_card);
  gtk_widget_class_bind_template_child (widget_class, RgAutomatonPage, flip_group);
  gtk_widget_class_bind_template_child (widget_class, RgAutomatonPage, explain_group);
  gtk_widget_class_bind_template_child (widget_class, RgAutomatonPage, turn_button);
  gtk_widget_class_bind_template_child (widget_class, RgAutomatonPage, growth);
  gtk_widget_class_bind_template_child (widget_class, RgAutomatonPage, rule_group);
  gtk_widget_class_bind_template_child (widget_class, RgAutomatonPage, notes_card);
  gtk_widget_class_bind_template_callback (widget_class, on_flip_chosen);
  gtk_widget_class_bind_template_callback (widget_class, rg_automaton_session_set_rule);
  gtk_widget_class_bind_template_callback (widget_class, rg_automaton_session_go_to);
  gtk_widget_class_bind_template_callback (widget_class, rg_automaton_session_toggle_play);
}

static void
rg_automaton_page_init (RgAutomatonPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
