#include "config.h"

#include "model/automaton/rg-automaton-session.h"

#include "model/document/rg-clipboard.h"
#include "model/document/rg-signals.h"

#include <glib/gi18n.h>

/* A short run is rewound at the slowest speed, in steps a second, and so takes less time. */
#define REWIND_SECONDS 3.0
#define SLOWEST_REWIND 4.0

typedef enum
{
  REPLAYING,
  GROWING,
  REWINDING,
} Motion;

struct _RgAutomatonSession
{
  RgSession parent_instance;

  RgPlayback *playback;
  RgRunEditor *run_editor;
  RgReverseSearch *search;
  RgPlaybackClock *clock;

  int steps_back;
  gboolean deepest;
  int max_flips;
  double speed;
  gboolean with_flips;

  gboolean copy_when_found;
  gboolean had_own_run; /* one with flips, or that was found, as of the last change */
  RgChange playing;     /* all growth from one start is undone together */
  Motion motion;
  int expected; /* while playing, any other goal means that someone else has taken over */
};

typedef struct
{
  RgAutomatonSession *session;
  char *rule;
} RuleChange;

enum
{
  PROP_STEPS_BACK = 1,
  PROP_DEEPEST,
  PROP_MAX_FLIPS,
  PROP_SPEED,
  PROP_WITH_FLIPS,
  PROP_CLOCK,
  N_PROPS
};

G_DEFINE_FINAL_TYPE (RgAutomatonSession, rg_automaton_session, RG_TYPE_SESSION)

static gboolean
advance (gpointer owner, int n_due)
{
  RgAutomatonSession *self = owner;
  int n_steps = rg_playback_get_n_steps (self->playback);
  int goal = rg_playback_get_goal (self->playback);
  int end = self->motion == GROWING ? G_MAXINT : self->motion == REPLAYING ? n_steps : 0;

  rg_playback_clock_set_speed (self->clock, self->motion == REWINDING
                                                ? MAX (n_steps / REWIND_SECONDS, SLOWEST_REWIND)
                                                : self->speed);
  if (rg_job_is_running (rg_playback_get_job (self->playback)) ||
      rg_job_is_running (rg_run_editor_get_job (self->run_editor)))
    return FALSE;

  if (goal != self->expected || goal == end)
    return rg_playback_clock_pause (self->clock);

  self->expected = goal + CLAMP (end - goal, -n_due, n_due);
  if (n_due > 0 && self->motion == GROWING)
    rg_run_editor_grow (self->run_editor, n_due, self->with_flips, self->playing);
  else if (n_due > 0)
    rg_playback_seek (self->playback, self->expected);
  return TRUE;
}

static void
toggle_play (gpointer session, int unused)
{
  RgAutomatonSession *self = session;
  int n_steps = rg_playback_get_n_steps (self->playback);

  if (rg_playback_clock_pause (self->clock))
    return;

  if (rg_playback_get_goal (self->playback) == n_steps &&
      rg_reverse_search_get_result (self->search) != NULL)
    rg_playback_seek (self->playback, 0);

  self->expected = rg_playback_get_goal (self->playback);
  self->motion = self->expected == n_steps ? GROWING : REPLAYING;

  /* The start is worth a look before it moves. */
  rg_playback_clock_play (self->clock, self->expected == 0 && self->motion == REPLAYING ? 1 : 0);
}

void
rg_automaton_session_rewind (RgAutomatonSession *self)
{
  self->expected = rg_playback_get_n_steps (self->playback);
  self->motion = REWINDING;
  rg_playback_clock_play (self->clock, 1);
  rg_playback_seek (self->playback, self->expected);
}

gboolean
rg_automaton_session_is_rewinding (RgAutomatonSession *self)
{
  return self->motion == REWINDING && rg_playback_clock_is_playing (self->clock);
}

void
rg_automaton_session_toggle_play (RgAutomatonSession *self)
{
  rg_session_command (self, toggle_play, 0);
}

static void
go_to (gpointer session, int step)
{
  RgAutomatonSession *self = session;
  int n_steps = rg_playback_get_n_steps (self->playback);

  rg_playback_clock_pause (self->clock);
  if (step > n_steps)
    rg_run_editor_grow (self->run_editor, step - n_steps, self->with_flips, self->playing);
  else
    rg_playback_seek (self->playback, step);
}

/* A piece that is anchored makes a new pattern, in which @step means nothing. */
void
rg_automaton_session_go_to (RgAutomatonSession *self, int step)
{
  gboolean floating = rg_editor_get_buffer (rg_session_get_editor (self))->piece != NULL;

  rg_session_command (self, go_to, floating ? 0 : step);
}

static void
grow (gpointer session, int n_steps)
{
  RgAutomatonSession *self = session;

  rg_playback_clock_pause (self->clock);
  rg_run_editor_grow (self->run_editor, n_steps, self->with_flips, (RgChange){ 0 });
}

void
rg_automaton_session_grow (RgAutomatonSession *self, int n_steps)
{
  rg_session_command (self, grow, n_steps);
}

RgItem *
rg_automaton_session_dup_start (RgAutomatonSession *self)
{
  const RgRun *run = rg_timeline_get_run (rg_playback_get_timeline (self->playback));

  return rg_item_new_pattern (rg_run_get_start (run),
                              &(RgPatternInfo){ rg_rule_get_text (rg_run_get_rule (run)) });
}

static void
copy_start (RgAutomatonSession *self)
{
  g_autoptr (RgItem) start = rg_automaton_session_dup_start (self);

  rg_clipboard_copy_result (self, start, NULL);
}

static void
search (gpointer session, int command)
{
  RgAutomatonSession *self = session;
  gboolean searching = rg_job_is_running (rg_reverse_search_get_job (self->search));

  self->copy_when_found = FALSE;
  if (command == RG_SEARCH_COPY && rg_reverse_search_get_result (self->search) != NULL)
    {
      copy_start (self);
      return;
    }

  rg_playback_clock_pause (self->clock);
  rg_job_drop (rg_run_editor_get_job (self->run_editor));
  if (command == RG_SEARCH_MORE_FLIPS)
    g_object_set (
        self, "max-flips",
        MAX (self->max_flips, rg_reverse_search_get_report (self->search)->better_max_flips), NULL);

  if (command == RG_SEARCH_NEAREST)
    rg_reverse_search_find_nearest (self->search);
  else if (command == RG_SEARCH_ORPHAN)
    rg_reverse_search_check_orphan (self->search);
  else if (command == RG_SEARCH_ANOTHER)
    rg_reverse_search_find_another (self->search);
  else if (command == RG_SEARCH_SMALLER)
    rg_reverse_search_find_smaller (self->search);
  else if (command != RG_SEARCH_COPY || !searching)
    rg_reverse_search_find (self->search, self->deepest ? RG_MAX_DEPTH : self->steps_back);

  self->copy_when_found = command == RG_SEARCH_COPY;
}

void
rg_automaton_session_search (RgAutomatonSession *self, RgSearchCommand command)
{
  rg_session_command (self, search, (int) command);
}

static void
on_found (RgAutomatonSession *self)
{
  if (self->copy_when_found)
    copy_start (self);
  self->copy_when_found = FALSE;
}

static void
change_rule (gpointer data)
{
  const RuleChange *change = data;
  RgPlayback *playback = change->session->playback;
  g_autoptr (RgItem) shown = rg_playback_dup_item (playback);
  g_autoptr (RgItem) item = NULL;

  if (g_str_equal (change->rule, rg_rule_get_text (rg_playback_get_rule (playback))))
    return;

  item = rg_item_with_rule (shown, change->rule);
  rg_document_change_item (rg_playback_get_document (playback), item, (RgChange){ 0 });
}

static void
rule_change_free (gpointer data)
{
  g_object_unref (((RuleChange *) data)->session);
  g_free (((RuleChange *) data)->rule);
  g_free (data);
}

void
rg_automaton_session_set_rule (RgAutomatonSession *self, const char *rule)
{
  RuleChange change = { g_object_ref (self), g_strdup (rule) };

  rg_session_add (self, change_rule, g_memdup2 (&change, sizeof change), rule_change_free);
}

static void
set_symmetry (gpointer session, int symmetry)
{
  const RgPins *old = rg_item_get_pins (rg_document_get_item (rg_session_get_document (session)));
  g_autoptr (RgPins) pins = rg_pins_with_symmetry (old, symmetry);

  if (!rg_pins_equal (pins, old))
    rg_playback_set_pins (RG_AUTOMATON_SESSION (session)->playback, pins, (RgChange){ 0 });
}

void
rg_automaton_session_set_symmetry (RgAutomatonSession *self, RgSymmetry symmetry)
{
  rg_session_command (self, set_symmetry, (int) symmetry);
}

static void
on_playback_changed (RgAutomatonSession *self)
{
  g_autoptr (RgItem) shown = rg_playback_dup_item (self->playback);

  rg_editor_set_item (rg_session_get_editor (self), shown);
  g_signal_emit_by_name (self, "frame-changed");
}

static void
rg_automaton_session_follow (RgSession *session, RgReason reason)
{
  RgAutomatonSession *self = RG_AUTOMATON_SESSION (session);
  RgDocument *document = rg_session_get_document (self);
  const RgRun *run = rg_item_get_run (rg_document_get_item (document));
  int steps_back = rg_document_get_origin (document)->steps_back;

  if (reason == RG_REASON_EDITED && run == NULL && self->had_own_run)
    rg_document_report (document, RG_REPORT_NEWS, _ ("Run dropped. Undo brings it back."));
  self->had_own_run =
      rg_run_get_n_flips (run) > 0 || rg_reverse_search_get_result (self->search) != NULL;

  if (reason != RG_REASON_EDITED || run == NULL)
    rg_playback_clock_pause (self->clock);
  rg_playback_follow (self->playback);
  if (reason == RG_REASON_UNDONE && rg_reverse_search_get_result (self->search) != NULL)
    rg_playback_seek (self->playback, 0);
  rg_reverse_search_follow (self->search);

  if (reason == RG_REASON_OPENED && steps_back > 0)
    g_object_set (self, "deepest", steps_back == RG_MAX_DEPTH, "steps-back",
                  steps_back == RG_MAX_DEPTH ? 1 : steps_back, NULL);

  if (reason == RG_REASON_OPENED)
    g_object_set (self, "max-flips",
                  CLAMP (run != NULL ? rg_run_count_max_flips (run) : 1, 1, RG_MAX_FLIPS), NULL);

  /* This comes last, since it lets the operations behind the job start. */
  rg_job_drop (rg_run_editor_get_job (self->run_editor));
}

static RgItem *
rg_automaton_session_dup_shown (RgSession *session)
{
  return rg_playback_dup_item (RG_AUTOMATON_SESSION (session)->playback);
}

static gboolean
rg_automaton_session_stop (RgSession *session, gboolean leaving)
{
  return rg_playback_clock_pause (RG_AUTOMATON_SESSION (session)->clock);
}

RgPlayback *
rg_automaton_session_get_playback (RgAutomatonSession *self)
{
  return self->playback;
}

RgRunEditor *
rg_automaton_session_get_run_editor (RgAutomatonSession *self)
{
  return self->run_editor;
}

RgReverseSearch *
rg_automaton_session_get_search (RgAutomatonSession *self)
{
  return self->search;
}

RgPlaybackClock *
rg_automaton_session_get_clock (RgAutomatonSession *self)
{
  return self->clock;
}

static void
rg_automaton_session_finalize (GObject *object)
{
  RgAutomatonSession *self = RG_AUTOMATON_SESSION (object);

  rg_playback_clock_pause (self->clock);
  g_clear_object (&self->clock);
  g_clear_object (&self->search);
  g_clear_object (&self->run_editor);
  g_clear_object (&self->playback);

  G_OBJECT_CLASS (rg_automaton_session_parent_class)->finalize (object);
}

static void
rg_automaton_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  RgAutomatonSession *self = RG_AUTOMATON_SESSION (object);

  if (id == PROP_CLOCK)
    g_value_set_object (value, self->clock);
  else if (id == PROP_SPEED)
    g_value_set_double (value, self->speed);
  else if (id == PROP_WITH_FLIPS)
    g_value_set_boolean (value, self->with_flips);
  else if (id == PROP_MAX_FLIPS)
    g_value_set_int (value, self->max_flips);
  else if (id == PROP_DEEPEST)
    g_value_set_boolean (value, self->deepest);
  else
    g_value_set_int (value, self->steps_back);
}

static void
set_max_flips (RgAutomatonSession *self, int max_flips)
{
  self->max_flips = max_flips;
  rg_run_editor_set_max_flips (self->run_editor, max_flips);
  rg_reverse_search_set_max_flips (self->search, max_flips);
}

static void
rg_automaton_session_set_property (GObject *object,
                                   guint id,
                                   const GValue *value,
                                   GParamSpec *pspec)
{
  RgAutomatonSession *self = RG_AUTOMATON_SESSION (object);

  if (id == PROP_SPEED)
    self->speed = g_value_get_double (value);
  else if (id == PROP_WITH_FLIPS)
    self->with_flips = g_value_get_boolean (value);
  else if (id == PROP_MAX_FLIPS)
    set_max_flips (self, g_value_get_int (value));
  else if (id == PROP_DEEPEST)
    self->deepest = g_value_get_boolean (value);
  else
    self->steps_back = g_value_get_int (value);
}

static void
rg_automaton_session_class_init (RgAutomatonSessionClass *klass)
{
  const GParamFlags flags = RG_PARAM_READWRITE | G_PARAM_CONSTRUCT;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  RgSessionClass *session_class = RG_SESSION_CLASS (klass);
  static GParamSpec *properties[N_PROPS];

  object_class->finalize = rg_automaton_session_finalize;
  object_class->get_property = rg_automaton_session_get_property;
  object_class->set_property = rg_automaton_session_set_property;
  session_class->kind = RG_KIND_PATTERN;
  session_class->follow = rg_automaton_session_follow;
  session_class->dup_shown = rg_automaton_session_dup_shown;
  session_class->stop = rg_automaton_session_stop;

  properties[PROP_STEPS_BACK] = g_param_spec_int ("steps-back", NULL, NULL, 1, G_MAXINT, 1, flags);
  properties[PROP_DEEPEST] = g_param_spec_boolean ("deepest", NULL, NULL, FALSE, flags);
  properties[PROP_MAX_FLIPS] =
      g_param_spec_int ("max-flips", NULL, NULL, 1, RG_MAX_FLIPS, 1, flags);
  properties[PROP_SPEED] = g_param_spec_double ("speed", NULL, NULL, 0.1, 1e6, 2, flags);
  properties[PROP_WITH_FLIPS] = g_param_spec_boolean ("with-flips", NULL, NULL, FALSE, flags);
  properties[PROP_CLOCK] =
      g_param_spec_object ("clock", NULL, NULL, RG_TYPE_PLAYBACK_CLOCK, RG_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  rg_signals_add (klass, "frame-changed", G_TYPE_NONE);
  rg_signals_add (klass, "picture-opened", G_TYPE_OBJECT);
}

static void
rg_automaton_session_init (RgAutomatonSession *self)
{
  self->playback = rg_playback_new (rg_session_get_document (self));
  self->run_editor = rg_run_editor_new (self->playback);
  self->search = rg_reverse_search_new (self->playback);
  self->clock = rg_playback_clock_new (self, advance);
  self->playing = (RgChange){ .derived = TRUE, .group = rg_change_new_group () };

  rg_signals_follow (self, self->playback, "changed", on_playback_changed);
  rg_signals_follow (self, self->search, "found", on_found);
  on_playback_changed (self);
}
