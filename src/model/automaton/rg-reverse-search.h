/* Runs a pattern backwards: finds its seed under an XOR rule, or an ancestor under any other, and
 * puts the result on the timeline. An edit of the document drops the search and its finding.
 *
 * An ancestor may have taken long to find, and another search may find a different one, so it
 * counts as unsaved work. A search shows each better ancestor as it goes, and those are undone
 * together. "changed" follows a new finding or new unsolved cells, and "found" the last new run. */

#pragma once

#include "model/automaton/rg-playback.h"
#include "model/automaton/rg-search-request.h"

G_BEGIN_DECLS

#define RG_TYPE_REVERSE_SEARCH (rg_reverse_search_get_type ())
G_DECLARE_FINAL_TYPE (RgReverseSearch, rg_reverse_search, RG, REVERSE_SEARCH, GObject)

RgReverseSearch *rg_reverse_search_new (RgPlayback *playback);

/* Call it when the document has changed. */
void rg_reverse_search_follow (RgReverseSearch *self);

/* Borrowed. */
RgJob *rg_reverse_search_get_job (RgReverseSearch *self);
RgFinding rg_reverse_search_get_finding (RgReverseSearch *self);
const RgSearchReport *rg_reverse_search_get_report (RgReverseSearch *self);

/* While a large pattern is searched, the cells that have no parent yet; or NULL. Borrowed. */
const RgGrid *rg_reverse_search_get_unsolved (RgReverseSearch *self);

/* How many flips a step the search for a seed allows under the parity rule. */
void rg_reverse_search_set_max_flips (RgReverseSearch *self, int max_flips);

/* The document's run, if it is the result of a search; otherwise NULL. Borrowed. */
const RgRun *rg_reverse_search_get_result (RgReverseSearch *self);

/* The same if it is from an ancestor. The next two go back from the generation on screen, and keep
 * the steps after it. From the last generation of such a run, they go back from its first. */
const RgRun *rg_reverse_search_get_ancestry (RgReverseSearch *self);

/* @n_steps is for rules that are not XOR rules, and RG_MAX_DEPTH stands for as far as it can. A
 * search that finds nothing goes on to check for an orphan. */
void rg_reverse_search_find (RgReverseSearch *self, int n_steps);
void rg_reverse_search_check_orphan (RgReverseSearch *self);

/* If the last search for an ancestor found none, repeats it for the nearest pattern that has one.
 */
gboolean rg_reverse_search_can_find_nearest (RgReverseSearch *self);
void rg_reverse_search_find_nearest (RgReverseSearch *self);

/* Both go on from the ancestor in the document, if there is one. They redo the steps that the last
 * search added; after an undo, all those up to the first flip. */
void rg_reverse_search_find_another (RgReverseSearch *self);
void rg_reverse_search_find_smaller (RgReverseSearch *self);

G_END_DECLS
