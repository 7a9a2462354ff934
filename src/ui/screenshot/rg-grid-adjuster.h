/* The whole picture with a preview's grid over it, whose sides can be dragged or typed. */

#pragma once

#include "model/screenshot/rg-preview.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RG_TYPE_GRID_ADJUSTER (rg_grid_adjuster_get_type ())
G_DECLARE_FINAL_TYPE (RgGridAdjuster, rg_grid_adjuster, RG, GRID_ADJUSTER, GtkBox)

/* Call it once. It references both. */
void rg_grid_adjuster_show (RgGridAdjuster *self, RgPreview *preview, cairo_surface_t *picture);

G_END_DECLS
