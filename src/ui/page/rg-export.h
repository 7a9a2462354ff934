/* Asks what a picture is to show, and how large, and saves it. */

#pragma once

#include "ui/page/rg-page.h"

G_BEGIN_DECLS

typedef enum
{
  RG_EXPORT_CANVAS, /* what is on screen, with its marks */

  /* Chosen steps of the page's run or game. */
  RG_EXPORT_SHEET,
  RG_EXPORT_ANIMATION,
} RgExportKind;

void rg_export_picture (RgPage *page, RgExportKind kind);

G_END_DECLS
