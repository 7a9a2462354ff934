/* The dialog that makes cells of a text or a picture. */

#pragma once

#include "model/automaton/rg-stamp.h"
#include "ui/page/rg-page.h"

G_BEGIN_DECLS

#define RG_TYPE_STAMP_WINDOW (rg_stamp_window_get_type ())
G_DECLARE_FINAL_TYPE (RgStampWindow, rg_stamp_window, RG, STAMP_WINDOW, AdwWindow)

/* Shows the dialog for @stamp over @page. GTK owns it until it is closed. */
GtkWindow *rg_stamp_window_present (RgPage *page, RgStamp *stamp);

G_END_DECLS
