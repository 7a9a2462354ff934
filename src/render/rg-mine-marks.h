/* The marks of a Minesweeper board. */

#pragma once

#include "mines/game/rg-game.h"
#include "render/rg-annotation.h"

G_BEGIN_DECLS

extern const RgRole rg_role_hinted_safe;
extern const RgRole rg_role_hinted_mine;
extern const RgRole rg_role_clue;
extern const RgRole rg_role_boxed_clue;
extern const RgRole rg_role_shared;
extern const RgRole rg_role_to_prove;
extern const RgRole rg_role_conflict;
extern const RgRole rg_role_start;
extern const RgRole rg_role_move;
extern const RgRole rg_role_last_move;
extern const RgRole rg_role_safe;
extern const RgRole rg_role_mine;
extern const RgRole rg_role_chance;
extern const RgRole rg_role_others;
extern const RgRole rg_role_filled_in;
extern const RgRole rg_role_undecided;
extern const RgRole rg_role_question_mark;
extern const RgRole rg_role_wrong_flag;
extern const RgRole rg_role_exploded;

/* A, B and C, from the best down. */
extern const RgRole rg_role_guesses[3];

/* Marks the mines that went off and the wrong flags, if @game is lost. */
void rg_annotations_add_loss (GPtrArray *self, const RgGame *game);

G_END_DECLS
