/* Shared by the tab's canvas, in rg-automaton-page.c, its sidebar and its actions. */

#pragma once

#include "model/automaton/rg-automaton-session.h"
#include "ui/automaton/rg-automaton-page.h"
#include "ui/automaton/rg-flip-group.h"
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
  GtkWidget *prompt;
  RgTimelineBar *timeline_bar;
  GtkMenuButton *speed_button;
  GtkStack *tasks;
  GtkLabel *advice;
  GtkWidget *search_options;
  GtkWidget *seed_options;
  GtkButton *find_button;
  GtkWidget *orphan_button;
  RgResultCard *result_card;
  RgFlipGroup *flip_group;
  RgNumberRow *growth;
  RgRuleGroup *rule_group;
  RgCard *notes_card;

  GActionMap *actions;

  /* The session's. */
  RgPlayback *playback;
  RgRunEditor *run_editor;
  RgReverseSearch *search;

  /* The generation on screen, and the one that it is taking over from. */
  int shown_step;
  gint64 shown_time;
  RgGrid *shown;
  RgGrid *previous;
  AdwAnimation *blend;
};

void rg_automaton_page_init_actions (RgAutomatonPage *self);
void rg_automaton_page_update_actions (RgAutomatonPage *self);
void rg_automaton_page_init_sidebar (RgAutomatonPage *self);

G_END_DECLS
