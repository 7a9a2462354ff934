/* Shared by the tab's canvas, in rg-automaton-page.c, its sidebar, tools, actions and Explain. */

#pragma once

#include "model/automaton/rg-automaton-session.h"
#include "model/automaton/rg-stamp.h"
#include "ui/automaton/rg-automaton-page.h"
#include "ui/automaton/rg-explain-group.h"
#include "ui/automaton/rg-flip-group.h"
#include "ui/automaton/rg-pin-tools.h"
#include "ui/automaton/rg-result-card.h"
#include "ui/automaton/rg-rule-group.h"
#include "ui/widgets/rg-card.h"
#include "ui/widgets/rg-number-row.h"
#include "ui/widgets/rg-timeline-bar.h"

G_BEGIN_DECLS

struct _RgAutomatonPage
{
  RgPage parent_instance;

  RgAutomatonSession *session;
  GtkWidget *pins_button;
  GtkWidget *prompt;
  RgTimelineBar *timeline_bar;
  GtkMenuButton *speed_button;
  GtkStack *tasks;
  GtkLabel *advice;
  GtkWidget *search_options;
  AdwComboRow *symmetry_row;
  GtkWidget *seed_options;
  GtkButton *find_button;
  GtkWidget *orphan_button;
  RgResultCard *result_card;
  RgExplainGroup *explain_group;
  GtkWidget *turn_button;
  RgFlipGroup *flip_group;
  RgNumberRow *growth;
  RgRuleGroup *rule_group;
  RgCard *notes_card;

  GActionMap *actions;
  RgExplainer *explainer;
  RgPinTools *pin_tools;
  RgStamp *stamp;
  GtkWindow *stamp_window; /* a weak pointer */

  /* The session's. */
  RgPlayback *playback;
  RgRunEditor *run_editor;
  RgReverseSearch *search;

  /* The generation on screen, and the one that it is taking over from. */
  int shown_step;
  RgRect shown_grid; /* the cells that exist under its rule */
  gint64 shown_time;
  RgGrid *shown;
  RgGrid *previous;
  AdwAnimation *blend;
};

void rg_automaton_page_init_actions (RgAutomatonPage *self);
void rg_automaton_page_update_actions (RgAutomatonPage *self);
void rg_automaton_page_init_sidebar (RgAutomatonPage *self);
void rg_automaton_page_update_sidebar (RgAutomatonPage *self);
void rg_automaton_page_init_tools (RgAutomatonPage *self);
void rg_automaton_page_dispose_tools (RgAutomatonPage *self);

/* Brings the canvas's extent and marks, and the status line, up to date. */
void rg_automaton_page_show_frame (RgAutomatonPage *self);

void rg_automaton_page_init_explain (RgAutomatonPage *self);
void rg_automaton_page_paint_explanation (RgAutomatonPage *self, cairo_t *cr);

/* The caller owns the list. */
GPtrArray *rg_automaton_page_list_explanation_marks (RgAutomatonPage *self);

G_END_DECLS
