/* The generation on screen of a document's pattern, and the way from it to any other. A pattern
 * without a run has generation 0 alone. Generations are computed in the background.
 *
 * "changed" follows a new frame, a new goal or a new rule. */

#pragma once

#include "automaton/run/rg-timeline.h"
#include "model/document/rg-document.h"

G_BEGIN_DECLS

#define RG_TYPE_PLAYBACK (rg_playback_get_type ())
G_DECLARE_FINAL_TYPE (RgPlayback, rg_playback, RG, PLAYBACK, GObject)

typedef struct
{
  int step;
  RgGrid *cells;
  RgGrid *damage; /* the cells that differ from a run without flips, if that was asked for */
} RgFrame;

RgPlayback *rg_playback_new (RgDocument *document);

/* Call it when the document has changed. */
void rg_playback_follow (RgPlayback *self);

/* All borrowed. */
RgDocument *rg_playback_get_document (RgPlayback *self);
RgJob *rg_playback_get_job (RgPlayback *self);
const RgFrame *rg_playback_get_frame (RgPlayback *self);
const RgRule *rg_playback_get_rule (RgPlayback *self);
RgTimeline *rg_playback_get_timeline (RgPlayback *self);

int rg_playback_get_n_steps (RgPlayback *self);

/* The generation that was asked for last. The frame follows as soon as it can. */
int rg_playback_get_goal (RgPlayback *self);
void rg_playback_seek (RgPlayback *self, int step);

void rg_playback_set_show_damage (RgPlayback *self, gboolean show_damage);

/* Changes the document to the run of @timeline, which must know its last generation, and goes to
 * generation @step. */
void rg_playback_set_run (RgPlayback *self, RgTimeline *timeline, int step, RgChange change);

/* Changes the document's pins. Its run stays, and so does the generation on screen. */
void rg_playback_set_pins (RgPlayback *self, const RgPins *pins, RgChange change);

/* The frame as a pattern of its own, with the document's rule. The caller owns it. */
RgItem *rg_playback_dup_item (RgPlayback *self);

G_END_DECLS
