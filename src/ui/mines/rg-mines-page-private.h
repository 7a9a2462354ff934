/* Shared by the parts of the Minesweeper tab: rg-mines-page.c, and rg-mines-actions.c, -input.c,
 * -marks.c, -replay.c, -view.c and -why.c. */

#pragma once

#include "model/mines/rg-mines-session.h"
#include "model/statistics/rg-statistics.h"
#include "ui/mines/rg-comment-strip.h"
#include "ui/mines/rg-field-group.h"
#include "ui/mines/rg-level-button.h"
#include "ui/mines/rg-mines-page.h"
#include "ui/mines/rg-position-group.h"
#include "ui/mines/rg-review-group.h"
#include "ui/widgets/rg-card.h"
#include "ui/widgets/rg-number-row.h"

G_BEGIN_DECLS

struct _RgMinesPage
{
  RgPage parent_instance;

  RgLevelButton *level_button;
  GtkDropDown *brush;
  GtkWidget *counters;
  GtkLabel *mines_left;
  GtkLabel *clock;
  GtkMenuButton *mode_button;
  RgCommentStrip *strip;
  RgTimelineBar *timeline_bar;
  GtkMenuButton *speed_button;
  AdwSplitButton *new_button;
  AdwSplitButton *again_button;
  AdwSplitButton *hint_button;
  RgCard *odds_card;
  RgReviewGroup *review_group;
  RgFieldGroup *field_group;
  RgPositionGroup *position_group;
  RgNumberRow *field_number;

  /* The session, and its parts. */
  RgMinesSession *session;
  RgGameController *controller;
  RgAnalyst *analyst;
  RgAutopilot *autopilot;
  RgReviewer *reviewer;

  GActionMap *actions;
  RgRect frame;
  RgStatistics *statistics;
  RgStanding standing; /* of the game that has just ended */
  gboolean shows_game;
  gboolean picks_cell; /* the press that is under way chose a cell to ask about */
  char *speech;        /* the comment on screen, so that it is announced once */

  RgMouse mouse;
  gboolean buttons_traded; /* since the first of those that are held went down */
  RgPoint pressed;
  guint stroke; /* the group of the changes that one drag makes to a position */
};

/* Borrowed; NULL unless a position is on screen. */
const RgItem *rg_mines_page_get_position (RgMinesPage *self);

/* Whether the screen shows a game that takes moves, or would if it were not paused. */
gboolean rg_mines_page_has_live_game (RgMinesPage *self);

/* The cells that look pressed, as letting go would open them. */
RgRect rg_mines_page_get_pressed (RgMinesPage *self);
RgRect rg_mines_page_get_replayed_press (RgMinesPage *self);

/* A list of RgAnnotation. The caller owns it. */
GPtrArray *rg_mines_page_list_marks (RgMinesPage *self);

void rg_mines_page_init_actions (RgMinesPage *self);
void rg_mines_page_update_actions (RgMinesPage *self);
void rg_mines_page_init_input (RgMinesPage *self);
void rg_mines_page_init_replay (RgMinesPage *self);
void rg_mines_page_init_view (RgMinesPage *self);
void rg_mines_page_update_view (RgMinesPage *self);

/* Call it before the input is set up, as it takes the click that chooses a cell. */
void rg_mines_page_init_why (RgMinesPage *self);

G_END_DECLS
