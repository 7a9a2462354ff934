/* Pictures of boards, in skins that were made up for the tests. The caller owns each result. */

#pragma once

#include "mines/board/rg-position.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

G_BEGIN_DECLS

/* From the picture's corner to the board's, in pixels. */
#define RG_TEST_BOARD_X 37
#define RG_TEST_BOARD_Y 71

typedef enum
{
  RG_SKIN_BEVELS,
  RG_SKIN_TILES,
  RG_SKIN_CHEQUER,
  RG_SKIN_NIGHT,
  RG_SKIN_LETTERS, /* its numbers are letters, which no template knows */
  RG_N_SKINS,
} RgSkin;

/* The board with a heading above it, and lines of text beside it. */
GdkPixbuf *rg_test_draw_board (const RgPosition *position, RgSkin skin, double pitch);

/* A game in progress, with an opening, some numbers on their own and some flags. */
RgPosition *rg_test_play_board (guint64 seed, int width, int height, int n_mines);

/* Paints over a box in @color, which is 0xRRGGBBAA. */
void rg_test_blot (GdkPixbuf *picture, RgRect box, guint32 color);

/* @type is "png", "jpeg" or another that GdkPixbuf writes. */
GBytes *rg_test_encode (GdkPixbuf *picture, const char *type);

G_END_DECLS
