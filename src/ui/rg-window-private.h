/* Shared by the parts of the window: rg-window.c, and rg-window-open.c, -save.c, -clipboard.c and
 * -close.c. */

#pragma once

#include "formats/rg-read.h"
#include "ui/rg-window.h"

G_BEGIN_DECLS

enum
{
  RG_PAGE_AUTOMATON,
  RG_PAGE_MINES,
  RG_N_PAGES
};

struct _RgWindow
{
  AdwApplicationWindow parent_instance;

  AdwViewStack *stack;
  AdwSplitButton *open_button;
  AdwViewSwitcherTitle *switcher_title;
  AdwViewSwitcherBar *switcher_bar;
  RgPage *pages[RG_N_PAGES];

  RgJob *open_job;
  GQueue unopened;                  /* of GFile */
  gboolean just_opened[RG_N_PAGES]; /* by an earlier file of those that came together */
  GPtrArray *open_failures;         /* told after the last file, which would dismiss them */
  GQueue deferred;                  /* actions that wait for the file or the paste */
  GCancellable *paste_cancellable;  /* while the clipboard is being read */
  gboolean paste_replaces;

  RgJob *save_job;
  struct RgSave *save; /* the one under way, from its first question to its last byte */
  gboolean closing;
  gboolean discards[RG_N_PAGES];

  RgJob *copy_job;
  GtkFileChooserNative *chooser;
};

int rg_window_get_page_index (RgKind kind);
void rg_window_show_page (RgWindow *self, RgPage *page);

/* Keeps the size and the tab for the next window. */
void rg_window_store_state (RgWindow *self);

/* A borrowed chooser for the caller to set up and show. It passes its file to @callback, or NULL if
 * it was cancelled. */
typedef void (*RgChosenFunc) (RgWindow *self, GFile *file, GtkFileChooser *chooser);
GtkFileChooser *rg_window_choose (RgWindow *self,
                                  const char *title,
                                  GtkFileChooserAction action,
                                  RgChosenFunc callback);

gboolean rg_window_close_request (GtkWindow *window);

/* Goes on with closing, as far as it can without an answer from the user. */
void rg_window_continue_closing (RgWindow *self);

void rg_window_init_open (RgWindow *self);

/* A file may name a rule that is none, or has more than two states. A document may not. */
gboolean rg_window_check_rule (const RgContent *content, GError **error);

void rg_window_show_warnings (RgPage *page, const RgReading *reading);

/* Like rg_editor_defer(), and also waits for a file or a paste that is on its way in. */
gboolean rg_window_defer (RgWindow *self, GSimpleAction *action);

/* Opens the next file, or else runs the deferred actions; without @success, drops them. */
void rg_window_continue_opening (RgWindow *self, gboolean success);

void rg_window_init_save (RgWindow *self);
void rg_window_save (RgWindow *self, RgPage *page, gboolean ask_for_file);
void rg_window_abandon_save (RgWindow *self);

void rg_window_init_clipboard (RgWindow *self);

G_END_DECLS
