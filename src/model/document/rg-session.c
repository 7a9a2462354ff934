#include "config.h"

#include "model/document/rg-session.h"

#include "model/document/rg-signals.h"

typedef struct
{
  RgDocument *document;
  RgEditor *editor;
  RgDraft *draft;
  char *title;
  guint conditions;
} RgSessionPrivate;

/* Either a command, or an operation that it stands in for until nothing floats. */
typedef struct
{
  RgSession *session;
  RgCommandFunc run;
  int argument;
  RgStepFunc start;
  gpointer data;
  GDestroyNotify free;
} Command;

enum
{
  PROP_CAN_UNDO = 1,
  PROP_CAN_REDO,
  PROP_HAS_STEPS,
  PROP_TITLE,
  PROP_EDITOR,
};

static const char *const conditions[] = {
  [PROP_CAN_UNDO] = "can-undo",
  [PROP_CAN_REDO] = "can-redo",
  [PROP_HAS_STEPS] = "has-steps",
  NULL,
};

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (RgSession, rg_session, G_TYPE_OBJECT)

static inline RgSessionPrivate *
get_private (gpointer self)
{
  return rg_session_get_instance_private (self);
}

static gboolean
has_steps (const RgItem *item)
{
  const RgGame *game = rg_item_get_game (item);

  return rg_item_get_run (item) != NULL || (game != NULL && rg_game_get_n_moves (game) > 0);
}

static void
update_properties (RgSession *self)
{
  RgSessionPrivate *priv = get_private (self);
  const RgHistory *history = rg_document_get_history (priv->document);
  gboolean floating = rg_editor_get_buffer (priv->editor)->piece != NULL;
  g_autofree char *name = rg_document_dup_title (priv->document);
  g_autofree char *old_title = priv->title;

  priv->title = g_strconcat (rg_document_is_modified (priv->document) ? "• " : "", name, NULL);
  if (g_strcmp0 (priv->title, old_title) != 0)
    g_object_notify (G_OBJECT (self), "title");

  rg_conditions_update (
      self, &priv->conditions, conditions,
      (gboolean[]){ [PROP_CAN_UNDO] = floating || rg_history_can_move (history, -1),
                    [PROP_CAN_REDO] = !floating && rg_history_can_move (history, 1),
                    [PROP_HAS_STEPS] = has_steps (rg_document_get_item (priv->document)) });
}

static void
on_document_changed (RgSession *self, RgReason reason)
{
  RgSessionPrivate *priv = get_private (self);

  if (reason == RG_REASON_OPENED || reason == RG_REASON_TURNED)
    {
      rg_editor_escape (priv->editor);
      rg_editor_set_view (priv->editor, (RgRect){ 0 });
    }
  if (reason != RG_REASON_AMENDED)
    RG_SESSION_GET_CLASS (self)->follow (self, reason);

  rg_draft_update (priv->draft);
  update_properties (self);
  if (reason == RG_REASON_OPENED)
    g_signal_emit_by_name (self, "opened");
}

RgFile *
rg_session_dup_shown (RgSession *self)
{
  g_autoptr (RgItem) item = RG_SESSION_GET_CLASS (self)->dup_shown (self);

  return rg_file_new (item,
                      rg_file_get_labels (rg_document_get_file (get_private (self)->document)));
}

gboolean
rg_session_stop (gpointer self, gboolean leaving)
{
  return RG_SESSION_GET_CLASS (self)->stop (self, leaving);
}

static void add_command (Command command);

static void
command_free (gpointer data)
{
  Command *command = data;

  if (command->data != NULL)
    command->free (command->data);
  g_object_unref (command->session);
  g_free (command);
}

static void
run_command (gpointer data)
{
  Command *command = data;
  RgEditor *editor = rg_session_get_editor (command->session);
  RgQueue *queue = rg_session_get_queue (command->session);

  if (rg_editor_get_buffer (editor)->piece != NULL)
    {
      rg_editor_apply (editor, (RgEdit){ RG_EDIT_ANCHOR });
      add_command (*command);
      command->data = NULL;
    }
  else if (command->run != NULL)
    {
      command->run (command->session, command->argument);
    }
  else
    {
      rg_queue_add (queue, command->start, g_steal_pointer (&command->data), command->free);
    }
}

static void
add_command (Command command)
{
  g_object_ref (command.session);
  rg_queue_add (rg_session_get_queue (command.session), run_command,
                g_memdup2 (&command, sizeof command), command_free);
}

void
rg_session_add (gpointer self, RgStepFunc start, gpointer data, GDestroyNotify free)
{
  add_command ((Command){ self, .start = start, data, free });
}

void
rg_session_command (gpointer self, RgCommandFunc run, int argument)
{
  add_command ((Command){ self, run, argument });
}

static void
undo (gpointer self)
{
  RgSessionPrivate *priv = get_private (self);

  if (rg_editor_get_buffer (priv->editor)->piece != NULL)
    rg_editor_escape (priv->editor);
  else
    rg_document_move (priv->document, -1);
}

void
rg_session_undo (RgSession *self)
{
  rg_queue_add (rg_session_get_queue (self), undo, g_object_ref (self), g_object_unref);
}

static void
move (gpointer self, int steps)
{
  rg_document_move (get_private (self)->document, steps);
}

void
rg_session_redo (RgSession *self)
{
  rg_session_command (self, move, 1);
}

RgDocument *
rg_session_get_document (gpointer self)
{
  return get_private (self)->document;
}

RgQueue *
rg_session_get_queue (gpointer self)
{
  return rg_document_get_queue (get_private (self)->document);
}

RgEditor *
rg_session_get_editor (gpointer self)
{
  return get_private (self)->editor;
}

RgDraft *
rg_session_get_draft (gpointer self)
{
  return get_private (self)->draft;
}

static void
rg_session_finalize (GObject *object)
{
  RgSessionPrivate *priv = get_private (object);

  g_clear_object (&priv->draft);
  g_clear_object (&priv->editor);
  g_clear_object (&priv->document);
  g_free (priv->title);

  G_OBJECT_CLASS (rg_session_parent_class)->finalize (object);
}

static void
rg_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  RgSessionPrivate *priv = get_private (object);

  if (id == PROP_TITLE)
    g_value_set_string (value, priv->title);
  else if (id == PROP_EDITOR)
    g_value_set_object (value, priv->editor);
  else
    g_value_set_boolean (value, priv->conditions >> id & 1);
}

static void
rg_session_class_init (RgSessionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = rg_session_finalize;
  object_class->get_property = rg_session_get_property;

  rg_conditions_install (klass, conditions);
  g_object_class_install_property (
      object_class, PROP_TITLE, g_param_spec_string ("title", NULL, NULL, NULL, RG_PARAM_READABLE));
  g_object_class_install_property (
      object_class, PROP_EDITOR,
      g_param_spec_object ("editor", NULL, NULL, RG_TYPE_EDITOR, RG_PARAM_READABLE));

  rg_signals_add (klass, "opened", G_TYPE_NONE);
  rg_signals_add (klass, "present", G_TYPE_NONE);
  rg_signals_add (klass, "answer-saved", G_TYPE_NONE);
  rg_signals_add (klass, "file-used", G_TYPE_FILE);
  rg_signals_add (klass, "file-missing", G_TYPE_FILE);
  g_signal_new ("new-window", RG_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_POINTER, 0);
}

/* The document holds an empty pattern until a subclass opens something. */
static void
rg_session_init (RgSession *self)
{
  RgSessionPrivate *priv = get_private (self);
  g_autoptr (RgItem) empty = rg_item_new_pattern (NULL, NULL);
  g_autoptr (RgFile) file = rg_file_new (empty, NULL);

  priv->document = rg_document_new (file);
  priv->editor = rg_editor_new (priv->document);
  priv->draft = rg_draft_new (priv->document, priv->editor);
  rg_signals_follow (self, priv->document, "changed", on_document_changed);
  rg_signals_follow (self, priv->editor, "notify::floating", update_properties);
}
