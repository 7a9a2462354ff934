/* The strip under the board, which shows a comment and, beside or below it, a "control", or the
 * buttons that move through a proof. Its height depends on its width and its font alone, so nothing
 * that it shows moves the board. */

#pragma once

#include "model/mines/rg-commentary.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RG_TYPE_COMMENT_STRIP (rg_comment_strip_get_type ())
G_DECLARE_FINAL_TYPE (RgCommentStrip, rg_comment_strip, RG, COMMENT_STRIP, GtkWidget)

void rg_comment_strip_show (RgCommentStrip *self, const RgComment *comment);

G_END_DECLS
