/* Check My Answer: judges answers to one problem, in the background. "changed" follows a new
 * verdict or a failure. */

#pragma once

#include "model/document/rg-job.h"
#include "problems/rg-verdict.h"

G_BEGIN_DECLS

#define RG_TYPE_CHECKER (rg_checker_get_type ())
G_DECLARE_FINAL_TYPE (RgChecker, rg_checker, RG, CHECKER, GObject)

/* Fails, saying what to do, unless @problem has a field, or a pattern under an XOR rule. */
RgChecker *rg_checker_new (const RgFile *problem, GError **error);

void rg_checker_check_text (RgChecker *self, const char *text);
void rg_checker_check_file (RgChecker *self, GFile *location);

/* All borrowed. At most one of the last two is not NULL. */
const RgItem *rg_checker_get_problem (RgChecker *self);
RgJob *rg_checker_get_job (RgChecker *self);
const RgVerdict *rg_checker_get_verdict (RgChecker *self);
const char *rg_checker_get_failure (RgChecker *self);

G_END_DECLS
