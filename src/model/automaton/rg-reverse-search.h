/* Runs a pattern backwards: finds its seed under an XOR rule, or an ancestor under any other, and
 * puts the result on the timeline. An edit of the document drops the search and its finding.
 *
 * An ancestor may have taken long to find, and another search may find a different one, so it
 * counts as unsaved work. "changed" follows a new finding, and "found" a new run. */

#pragma once

#include "model/automaton/rg-playback.h"

G_BEGIN_DECLS

#define RG_TYPE_REVERSE_SEARCH (rg_reverse_search_get_type ())
G_DECLARE_FINAL_TYPE (RgReverseSearch, rg_reverse_search, RG, REVERSE_SEARCH, GObject)

/* What the last search had to say, beyond the run that it left in the document. */
typedef enum
{
  RG_FINDING_NONE,
  RG_FINDING_NONE_IN_MARGIN,
  RG_FINDING_NO_OTHER,
  RG_FINDING_MINIMAL,
  RG_FINDING_SMALLEST_SO_FAR,
  RG_FINDING_ORPHAN,
  RG_FINDING_NOT_ORPHAN,
  RG_FINDING_STOPPED,
  RG_FINDING_SEED_UNPROVEN,
  RG_FINDING_SEED_UNFINISHED,
} RgFinding;

RgReverseSearch *rg_reverse_search_new (RgPlayback *playback);

/* Call it when the document has changed. */
void rg_reverse_search_follow (RgReverseSearch *self);

/* Borrowed. */
RgJob *rg_reverse_search_get_job (RgReverseSearch *self);
RgFinding rg_reverse_search_get_finding (RgReverseSearch *self);

/* How many flips a step the search for a seed allows under the parity rule. */
void rg_reverse_search_set_max_flips (RgReverseSearch *self, int max_flips);

/* A larger number that would explain the seed that was found, or 0. */
int rg_reverse_search_get_better_max_flips (RgReverseSearch *self);

/* The document's run, if it is the result of a search; otherwise NULL. Borrowed. */
const RgRun *rg_reverse_search_get_result (RgReverseSearch *self);

/* The same if it is from an ancestor. The next two then go further back, from its start. */
const RgRun *rg_reverse_search_get_ancestry (RgReverseSearch *self);

/* @n_steps and @margin are for rules that are not XOR rules. A search that finds nothing goes on to
 * check for an orphan. */
void rg_reverse_search_find (RgReverseSearch *self, int n_steps, int margin);
void rg_reverse_search_check_orphan (RgReverseSearch *self);

/* Repeats the last search for an ancestor, if there was one, with another margin. */
void rg_reverse_search_retry (RgReverseSearch *self, int margin);

/* Both go on from the ancestor in the document, if there is one. After an undo, its search is set
 * up again, with at least @margin. */
void rg_reverse_search_find_another (RgReverseSearch *self, int margin);
void rg_reverse_search_find_smaller (RgReverseSearch *self, int margin);

G_END_DECLS
