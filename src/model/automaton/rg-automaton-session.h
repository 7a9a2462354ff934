/* The Automaton tab without its widgets. Its properties are "steps-back" and "deepest" for a
 * search, "max-flips" for the flips that a step may have, "with-flips" to give each new step as
 * many at random, "speed" in generations a second, and "clock".
 *
 * "frame-changed" follows a new frame, goal or rule, once the editor has it. "picture-opened"
 * carries a GdkPixbuf, for the window to offer as a stamp. */

#pragma once

#include "model/automaton/rg-reverse-search.h"
#include "model/automaton/rg-run-editor.h"
#include "model/document/rg-playback-clock.h"
#include "model/document/rg-session.h"

G_BEGIN_DECLS

#define RG_TYPE_AUTOMATON_SESSION (rg_automaton_session_get_type ())
G_DECLARE_FINAL_TYPE (RgAutomatonSession, rg_automaton_session, RG, AUTOMATON_SESSION, RgSession)

/* All borrowed. */
RgPlayback *rg_automaton_session_get_playback (RgAutomatonSession *self);
RgRunEditor *rg_automaton_session_get_run_editor (RgAutomatonSession *self);
RgReverseSearch *rg_automaton_session_get_search (RgAutomatonSession *self);
RgPlaybackClock *rg_automaton_session_get_clock (RgAutomatonSession *self);

typedef enum
{
  RG_SEARCH_FIND, /* the seed, or under a rule that is not XOR, an ancestor */
  RG_SEARCH_NEAREST,
  RG_SEARCH_COPY,       /* copies the result, after finding it if need be */
  RG_SEARCH_MORE_FLIPS, /* the seed again, with the flips a step that the last search offered */
  RG_SEARCH_ORPHAN,
  RG_SEARCH_ANOTHER,
  RG_SEARCH_SMALLER,
} RgSearchCommand;

/* Each of these is an operation on the queue. */
void rg_automaton_session_search (RgAutomatonSession *self, RgSearchCommand command);
void rg_automaton_session_grow (RgAutomatonSession *self, int n_steps);
void rg_automaton_session_set_rule (RgAutomatonSession *self, const char *rule);
void rg_automaton_session_set_symmetry (RgAutomatonSession *self, RgSymmetry symmetry);

/* Plays on to the end. From the end, it replays a run that was found, and grows any other. Steps
 * that are only played or stepped to are not unsaved work. */
void rg_automaton_session_toggle_play (RgAutomatonSession *self);

/* Plays from the last generation back to the first, in a few seconds however long the run. */
void rg_automaton_session_rewind (RgAutomatonSession *self);
gboolean rg_automaton_session_is_rewinding (RgAutomatonSession *self);

/* Pauses at generation @step, growing the run if that is past its end. */
void rg_automaton_session_go_to (RgAutomatonSession *self, int step);

/* The first generation as a pattern of its own. The caller owns it. */
RgItem *rg_automaton_session_dup_start (RgAutomatonSession *self);

G_END_DECLS
