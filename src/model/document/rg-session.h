/* One tab without its widgets: a document with its editor and its draft. A subclass adds what the
 * tab does with them.
 *
 * Its properties are "editor", "title", "can-undo", "can-redo" and "has-steps", which holds for
 * a run or a game that has begun. Its signals are for the window:
 *
 *   "opened"                      the document has a file with another origin
 *   "present"                     bring the tab forward
 *   "new-window"                  open one, and return its session of the same type
 *   "answer-saved"                the counted field has been written, apart from the document
 *   "file-used", "file-missing"   carry a GFile, for the list of recent files */

#pragma once

#include "model/document/rg-draft.h"

G_BEGIN_DECLS

#define RG_TYPE_SESSION (rg_session_get_type ())
G_DECLARE_DERIVABLE_TYPE (RgSession, rg_session, RG, SESSION, GObject)

struct _RgSessionClass
{
  GObjectClass parent_class;

  RgKind kind; /* what text that could be of either kind is taken for */

  /* Brings the subclass up to date with the document. It is not called for an amendment. */
  void (*follow) (RgSession *self, RgReason reason);

  /* The item on screen. The caller owns it. */
  RgItem *(*dup_shown) (RgSession *self);

  /* Stops whatever is playing, and returns whether anything was. With @leaving, a game pauses. */
  gboolean (*stop) (RgSession *self, gboolean leaving);

  /* Optional: turns the editor on, for cells that are about to be pasted. */
  void (*begin_editing) (RgSession *self);
};

/* All borrowed. @self is any session. */
RgDocument *rg_session_get_document (gpointer self);
RgQueue *rg_session_get_queue (gpointer self);
RgEditor *rg_session_get_editor (gpointer self);
RgDraft *rg_session_get_draft (gpointer self);

/* The item on screen, as a file of its own with the document's labels. The caller owns it. */
RgFile *rg_session_dup_shown (RgSession *self);

gboolean rg_session_stop (gpointer self, gboolean leaving);

/* Adds an operation to the queue, and before it one that anchors any floating piece. So when it
 * starts, the document holds all that is on screen. */
void rg_session_add (gpointer self, RgStepFunc start, gpointer data, GDestroyNotify free);

/* The same for an operation of one step, which needs no more data than a number. */
typedef void (*RgCommandFunc) (gpointer self, int argument);
void rg_session_command (gpointer self, RgCommandFunc command, int argument);

/* Undo first puts a floating piece back. */
void rg_session_undo (RgSession *self);
void rg_session_redo (RgSession *self);

G_END_DECLS
