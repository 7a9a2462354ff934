/* The frame that both tabs share, around a "session": the toolbar, the canvas with its annotations,
 * the status line, the reports and the questions. Nothing that appears in it moves the canvas.
 *
 * A tab puts its own widgets in the toolbar's "start", "center" and "end", in a "cover" that floats
 * over the canvas, in a "bar" below it and in the "sidebar", which "has-sidebar" can take away. Its
 * "action" stands in for the sidebar's main button while that is closed.
 * While "center" is NULL, the document's title is there. */

#pragma once

#include "render/rg-annotation.h"
#include "ui/page/rg-tools.h"

G_BEGIN_DECLS

#define RG_TYPE_PAGE (rg_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (RgPage, rg_page, RG, PAGE, AdwBin)

struct _RgPageClass
{
  AdwBinClass parent_class;

  void (*start_new) (RgPage *self);

  /* Optional: the cells on the canvas, borrowed, if they are not the session's; else NULL. */
  const RgGrid *(*get_other_cells) (RgPage *self);
};

/* All borrowed. @self is any page. */
RgSession *rg_page_get_session (gpointer self);
RgCanvas *rg_page_get_canvas (gpointer self);
RgTools *rg_page_get_tools (gpointer self);

/* The actions page.*, for the header bar. */
GActionGroup *rg_page_get_actions (gpointer self);

/* Shows the job's progress, and lets Escape cancel it. */
void rg_page_watch_job (RgPage *self, RgJob *job);

/* The start of the status line. The page adds the selection and the cell pointed at. */
void rg_page_set_status (RgPage *self, const char *status);

/* Takes a list of RgAnnotation, to paint over the tab's own painting. */
void rg_page_set_annotations (RgPage *self, GPtrArray *annotations);
GPtrArray *rg_page_ref_annotations (RgPage *self);

/* The gist of the sidebar, which stays on screen while that is closed. */
void rg_page_set_summary (RgPage *self, const char *summary);

/* Brings a part of the sidebar into view, now and whenever the sidebar is opened. */
void rg_page_scroll_to (RgPage *self, GtkWidget *widget);

/* Says a result to a screen reader. */
void rg_page_announce (RgPage *self, const char *text);

/* A narrow window has the title in its header bar instead. */
void rg_page_set_title_visible (RgPage *self, gboolean visible);

G_END_DECLS
