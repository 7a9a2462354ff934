/* The two halves of RgVerdict: for a seed, and for a field. */

#pragma once

#include "problems/rg-verdict.h"

G_BEGIN_DECLS

gboolean rg_verdict_judge_seed (RgVerdict *self,
                                const RgItem *problem,
                                const GPtrArray *lines,
                                RgProgress *progress,
                                GError **error);
gboolean rg_verdict_judge_fields (RgVerdict *self,
                                  const RgFile *problem,
                                  const GPtrArray *lines,
                                  RgProgress *progress,
                                  GError **error);
char *rg_verdict_describe_field_cell (const RgVerdict *self, RgPoint cell);

/* Sets the mistake, unless there is one, and adds a sentence to the reason. */
void rg_verdict_blame (RgVerdict *self, RgMistake mistake, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Fails if a right answer that fills @box is past the limit. */
gboolean rg_check_answer_size (RgRect box, GError **error);

G_END_DECLS
