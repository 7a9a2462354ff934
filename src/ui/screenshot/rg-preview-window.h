/* The dialog in which a board that was read from a picture is checked and corrected. */

#pragma once

#include "model/screenshot/rg-preview.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RG_TYPE_PREVIEW_WINDOW (rg_preview_window_get_type ())
G_DECLARE_FINAL_TYPE (RgPreviewWindow, rg_preview_window, RG, PREVIEW_WINDOW, AdwWindow)

void rg_preview_window_present (GtkWindow *parent, RgPreview *preview);

G_END_DECLS
