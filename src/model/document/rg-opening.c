#include "config.h"

#include "model/document/rg-opening.h"

#include "model/document/rg-saving.h"

#include <glib/gi18n.h>

typedef struct
{
  RgSession *session;
  RgFile *file;
  RgOrigin origin;
  RgOpenMode mode;
  char *warnings;
  guint settled; /* the revision about which the user has already decided, or 0 */
  RgDeclinedFunc declined;
  GObject *owner; /* held until the file is open, and passed on to each copy */
} Opening;

static void add (RgSession *session, Opening *opening);

static guint
get_revision (RgSession *session)
{
  return rg_history_get_revision (rg_document_get_history (rg_session_get_document (session)));
}

static void
replace (Opening *self)
{
  static guint deal_group; /* new games that were never touched are undone together */
  RgDocument *document = rg_session_get_document (self->session);

  g_clear_object (&self->owner);
  if (deal_group == 0)
    deal_group = rg_change_new_group ();

  if (self->mode == RG_OPEN_PASTED)
    rg_document_replace (document, self->file, (RgChange){ .pasted = TRUE });
  else if (self->mode == RG_OPEN_DEALT)
    rg_document_replace (document, self->file, (RgChange){ .group = deal_group });
  else
    rg_document_open (document, self->file, &self->origin, FALSE);

  if (self->warnings != NULL && *self->warnings != '\0')
    rg_document_report (document, RG_REPORT_WARNING, self->warnings);
  if (self->origin.location != NULL)
    g_signal_emit_by_name (self->session, "file-used", self->origin.location);
  if (self->mode != RG_OPEN_DEALT)
    g_signal_emit_by_name (self->session, "present");
}

static void
on_replied (gpointer data, const RgResponse *response)
{
  Opening *self = data;
  RgSession *session = self->session;

  if (response->reply == RG_REPLY_SAVE)
    rg_save_document (session, FALSE);
  if (response->reply == RG_REPLY_NEW_WINDOW)
    g_signal_emit_by_name (self->session, "new-window", &session);

  self->settled = get_revision (session);
  add (session, self);
}

void
rg_ask_about_unsaved_work (RgSession *session, gboolean offer_window, RgRespondedFunc next)
{
  RgDocument *document = rg_session_get_document (session);
  g_autofree char *title = rg_document_dup_title (document);
  g_autofree char *body = NULL;
  RgQuestion question = { _ ("Save Changes?"),
                          NULL,
                          { RG_REPLY_CANCEL, RG_REPLY_DISCARD, RG_REPLY_SAVE,
                            offer_window ? RG_REPLY_NEW_WINDOW : RG_REPLY_NONE } };
  RgChange change;

  rg_history_get_authored (rg_document_get_history (document), &change);
  if (!rg_document_is_modified (document))
    {
      question.heading = _ ("Save Game?");
      body = g_strdup (_ ("The game in progress will be lost unless you save it."));
    }
  else if (change.found)
    {
      body = g_strdup_printf (_ ("What the search found for “%s” will be lost unless you save it."),
                              title);
    }
  else
    {
      body =
          g_strdup_printf (_ ("“%s” has changes that will be lost unless you save them."), title);
    }

  question.body = body;
  rg_session_stop (session, TRUE);
  g_signal_emit_by_name (session, "present");
  rg_queue_ask (rg_document_get_queue (document), &question, next);
}

gboolean
rg_open_would_ask (gpointer session, RgOpenMode mode)
{
  RgDocument *document = rg_session_get_document (session);
  RgChange change;

  if (mode < RG_OPEN_PASTED || rg_document_get_origin (document)->location != NULL)
    return mode == RG_OPEN_ANOTHER || rg_document_has_unsaved_work (document);

  /* Text that was only pasted is nobody's work yet, and Undo brings it back. */
  rg_history_get_authored (rg_document_get_history (document), &change);
  return (rg_document_is_modified (document) && !change.pasted) ||
         (mode == RG_OPEN_PASTED && rg_document_has_game_in_progress (document));
}

static void
start (gpointer data)
{
  Opening *self = data;

  if (self->settled == get_revision (self->session) ||
      !rg_open_would_ask (self->session, self->mode))
    {
      replace (self);
    }
  else if (rg_document_has_unsaved_work (rg_session_get_document (self->session)))
    {
      rg_ask_about_unsaved_work (self->session, TRUE, on_replied);
    }
  else
    {
      g_autofree char *title = rg_origin_dup_title (&self->origin, self->file);
      g_autofree char *body =
          g_strdup_printf (_ ("A tab holds one file at a time. Where should “%s” open?"), title);

      rg_queue_ask (rg_session_get_queue (self->session),
                    &(RgQuestion){ _ ("Open Another File?"),
                                   body,
                                   { RG_REPLY_CANCEL, RG_REPLY_REPLACE, RG_REPLY_NEW_WINDOW } },
                    on_replied);
    }
}

static void
opening_free (gpointer data)
{
  Opening *self = data;

  if (self->owner != NULL)
    self->declined (self->owner);

  g_clear_object (&self->owner);
  g_object_unref (self->session);
  rg_file_unref (self->file);
  rg_origin_clear (&self->origin);
  g_free (self->warnings);
  g_free (self);
}

static void
add (RgSession *session, Opening *opening)
{
  Opening copy = {
    g_object_ref (session), rg_file_ref (opening->file),       rg_origin_copy (&opening->origin),
    opening->mode,          g_strdup (opening->warnings),      opening->settled,
    opening->declined,      g_steal_pointer (&opening->owner),
  };

  rg_session_add (session, start, g_memdup2 (&copy, sizeof copy), opening_free);
}

void
rg_open (gpointer session,
         const RgFile *file,
         const RgOrigin *origin,
         RgOpenMode mode,
         const char *warnings)
{
  add (session, &(Opening){ session, (RgFile *) file, origin != NULL ? *origin : (RgOrigin){ 0 },
                            mode, (char *) warnings });
}

void
rg_open_or_return (gpointer session,
                   const RgFile *file,
                   const char *warnings,
                   RgDeclinedFunc declined,
                   gpointer owner)
{
  add (session, &(Opening){ session, (RgFile *) file, .mode = RG_OPEN_PASTED, (char *) warnings,
                            .declined = declined, g_object_ref (owner) });
}

void
rg_open_item (gpointer session, const RgItem *item, RgOpenMode mode)
{
  g_autoptr (RgFile) file = rg_file_new (item, NULL);

  rg_open (session, file, NULL, mode, NULL);
}
