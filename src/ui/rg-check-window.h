/* The window of Check My Answer, for either tab. */

#pragma once

#include "model/document/rg-session.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RG_TYPE_CHECK_WINDOW (rg_check_window_get_type ())
G_DECLARE_FINAL_TYPE (RgCheckWindow, rg_check_window, RG, CHECK_WINDOW, AdwWindow)

/* Takes the problem from @session in its turn, or else has that report what is amiss. */
void rg_check_window_present (GtkWindow *parent, RgSession *session);

G_END_DECLS
