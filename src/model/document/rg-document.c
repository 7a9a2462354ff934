#include "config.h"

#include "model/document/rg-document.h"

#include "model/document/rg-signals.h"

#include <glib/gi18n.h>

#define HISTORY_CAP ((gsize) 512 << 20)

struct _RgDocument
{
  GObject parent_instance;

  RgHistory *history;
  RgQueue *queue;
  guint turn_group;
};

G_DEFINE_FINAL_TYPE (RgDocument, rg_document, G_TYPE_OBJECT)

gboolean
rg_document_prepare (const RgFile *file, GError **error)
{
  g_autoptr (RgRule) rule =
      rg_rule_parse_stored (rg_item_get_rule (rg_file_get_item (file)), error);

  rg_grid_measure (rg_item_get_cells (rg_file_get_item (file)));
  return rule != NULL;
}

static void
emit_changed (RgDocument *self, RgReason reason)
{
  if (reason != RG_REASON_AMENDED)
    rg_document_report (self, RG_REPORT_NONE, NULL);
  g_signal_emit_by_name (self, "changed", reason);
}

void
rg_document_open (RgDocument *self, const RgFile *file, const RgOrigin *origin, gboolean modified)
{
  RgHistory *history = rg_history_new (HISTORY_CAP);

  rg_history_push_origin (history, file, (RgChange){ 0 }, origin, modified);
  g_clear_pointer (&self->history, rg_history_free);
  self->history = history;
  emit_changed (self, RG_REASON_OPENED);
}

void
rg_document_replace (RgDocument *self, const RgFile *file, RgChange change)
{
  rg_history_push_origin (self->history, file, change, NULL, change.pasted);
  emit_changed (self, RG_REASON_OPENED);
}

void
rg_document_change (RgDocument *self, const RgFile *file, RgChange change)
{
  rg_history_push (self->history, file, change);
  emit_changed (self, RG_REASON_EDITED);
}

void
rg_document_change_item (RgDocument *self, const RgItem *item, RgChange change)
{
  g_autoptr (RgFile) file = rg_file_with_item (rg_document_get_file (self), item);

  rg_document_change (self, file, change);
}

void
rg_document_turn (RgDocument *self, guint index)
{
  const RgFile *file = rg_document_get_file (self);
  g_autoptr (RgFile) turned = NULL;

  if (index == rg_file_get_index (file) || index >= rg_file_get_n_items (file))
    return;

  turned = rg_file_with_index (file, index);
  rg_history_push (self->history, turned, (RgChange){ .derived = TRUE, .group = self->turn_group });
  emit_changed (self, RG_REASON_TURNED);
}

void
rg_document_move (RgDocument *self, int steps)
{
  if (!rg_history_can_move (self->history, steps))
    return;

  rg_history_move (self->history, steps);
  emit_changed (self, RG_REASON_UNDONE);
}

void
rg_document_amend (RgDocument *self, const RgItem *item)
{
  g_autoptr (RgFile) file = rg_file_with_item (rg_document_get_file (self), item);

  rg_history_amend (self->history, file);
  emit_changed (self, RG_REASON_AMENDED);
}

void
rg_document_mark_saved (RgDocument *self, const RgOrigin *origin, guint revision)
{
  rg_history_mark_saved (self->history, origin, revision);
  rg_document_report (self, RG_REPORT_NONE, NULL);
  emit_changed (self, RG_REASON_AMENDED);
}

gboolean
rg_document_is_modified (RgDocument *self)
{
  return rg_history_is_modified (self->history);
}

gboolean
rg_document_has_game_in_progress (RgDocument *self)
{
  const RgFile *file = rg_document_get_file (self);

  for (guint i = 0; i < rg_file_get_n_items (file); i++)
    {
      const RgGame *game = rg_item_get_game (rg_file_get_nth_item (file, i));

      if (game != NULL && rg_game_is_in_progress (game))
        return TRUE;
    }

  return FALSE;
}

gboolean
rg_document_has_unsaved_work (RgDocument *self)
{
  return rg_document_is_modified (self) || (rg_document_has_game_in_progress (self) &&
                                            !rg_origin_holds_games (rg_document_get_origin (self)));
}

void
rg_document_report (RgDocument *self, RgReport report, const char *text)
{
  g_signal_emit_by_name (self, "report", report, text);
}

void
rg_document_report_error (RgDocument *self, const char *context, const GError *error)
{
  g_autofree char *text = NULL;

  if (!rg_job_failed (error))
    return;

  /* Translators: two sentences, what failed and why */
  text = context != NULL ? g_strdup_printf (C_ ("failure", "%s %s"), context, error->message)
                         : g_strdup (error->message);
  rg_document_report (self, RG_REPORT_ERROR, text);
}

void
rg_document_fail (RgDocument *self, const char *context, const GError *error)
{
  if (!rg_job_failed (error))
    rg_document_report (self, RG_REPORT_NEWS, _ ("Cancelled"));
  rg_document_report_error (self, context, error);
  rg_queue_abort (self->queue);
}

const RgFile *
rg_document_get_file (RgDocument *self)
{
  return rg_history_get_file (self->history);
}

const RgItem *
rg_document_get_item (RgDocument *self)
{
  return rg_file_get_item (rg_document_get_file (self));
}

const RgOrigin *
rg_document_get_origin (RgDocument *self)
{
  return rg_history_get_origin (self->history);
}

const RgHistory *
rg_document_get_history (RgDocument *self)
{
  return self->history;
}

RgQueue *
rg_document_get_queue (RgDocument *self)
{
  return self->queue;
}

/* The user has not chosen the rule of the example that a window starts with. */
const char *
rg_document_get_next_rule (RgDocument *self)
{
  return rg_document_get_origin (self)->placeholder && !rg_document_is_modified (self)
             ? NULL
             : rg_item_get_rule (rg_document_get_item (self));
}

char *
rg_document_dup_title (RgDocument *self)
{
  return rg_origin_dup_title (rg_document_get_origin (self), rg_document_get_file (self));
}

static void
on_dropped (RgDocument *self)
{
  rg_document_report (self, RG_REPORT_NEWS, _ ("The commands that were waiting were cancelled"));
}

static void
rg_document_finalize (GObject *object)
{
  rg_history_free (RG_DOCUMENT (object)->history);
  g_object_unref (RG_DOCUMENT (object)->queue);

  G_OBJECT_CLASS (rg_document_parent_class)->finalize (object);
}

static void
rg_document_class_init (RgDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rg_document_finalize;

  rg_signals_add (klass, "changed", G_TYPE_INT);
  g_signal_new ("report", RG_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                G_TYPE_INT, G_TYPE_STRING);
}

static void
rg_document_init (RgDocument *self)
{
  self->queue = g_object_new (RG_TYPE_QUEUE, NULL);
  self->turn_group = rg_change_new_group ();
  rg_signals_follow (self, self->queue, "dropped", on_dropped);
}

RgDocument *
rg_document_new (const RgFile *file)
{
  RgDocument *self = g_object_new (RG_TYPE_DOCUMENT, NULL);

  rg_document_open (self, file, NULL, FALSE);
  return self;
}
