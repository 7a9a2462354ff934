/* One piece of work of RgReverseSearch, as a worker thread sees it: a question, and then its
 * answer. */

#pragma once

#include "automaton/ancestor/rg-search.h"

G_BEGIN_DECLS

typedef enum
{
  RG_AIM_SEED,
  RG_AIM_ANCESTOR,
  RG_AIM_DEEPEST,
  RG_AIM_NEAREST,
  RG_AIM_ANOTHER,
  RG_AIM_SMALLER,
  RG_AIM_ORPHAN,
} RgAim;

/* What a search had to say, beyond the run that it left in the document. */
typedef enum
{
  RG_FINDING_NONE,
  RG_FINDING_NONE_IN_MARGIN,
  RG_FINDING_NO_OTHER,
  RG_FINDING_MINIMAL,
  RG_FINDING_SMALLEST_SO_FAR,
  RG_FINDING_DEEPEST_SO_FAR,
  RG_FINDING_NEAREST,
  RG_FINDING_ORPHAN,
  RG_FINDING_NOT_ORPHAN,
  RG_FINDING_STOPPED,
  RG_FINDING_SEED_UNPROVEN,
  RG_FINDING_SEED_UNFINISHED,
} RgFinding;

typedef struct
{
  RgFinding finding;
  gboolean is_of_ancestor; /* it is about a generation before the document's pattern */
  int margin;              /* within which it is proven, or RG_MARGIN_WHOLE */
  RgRect orphan;           /* a small region that is one; or empty */
  int better_max_flips;    /* a larger number that would explain the seed, or 0 */
} RgSearchReport;

/* The steps that a search is to fill in, in front of those of .later. One that is assigned borrows
 * its members. */
typedef struct
{
  RgGrid *target; /* or NULL for the generation of .later from which it is kept, before its flips */
  RgPins *pins;
  int n_steps;
  RgRun *later; /* or NULL if the target is the document's pattern */
  int kept;     /* the generation of .later that is the target */
} RgSearchStage;

/* @self owns its members. */
void rg_search_stage_set (RgSearchStage *self, RgSearchStage other);

/* The run of an answer, and then the rest. The caller owns it. */
RgRun *rg_search_stage_join (const RgSearchStage *self, const RgRun *found);

/* It owns its members. */
typedef struct
{
  RgAim aim;
  RgRule *rule;
  RgSearchStage stage;
  int max_flips;
  RgGrid *known; /* the ancestor to go on from, for another or a smaller one */
  RgSearch
      *search; /* the one that gave that, if it is at hand; afterwards, the one that was used */

  RgOffer *answer; /* NULL if there is none */
  RgSearchReport report;
} RgSearchRequest;

/* The two are for an RgWork. What is offered is an RgOffer. */
gboolean rg_search_request_run (gpointer request, RgProgress *progress, GError **error);
void rg_search_request_free (gpointer request);

G_END_DECLS
