/* What the application's secondary windows share. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Shows @dialog over @parent, no larger than that, until Escape is pressed or @parent goes. */
void rg_dialog_present (GtkWindow *dialog, GtkWindow *parent);

/* Makes a number that is being typed in @window the value of its spin button. */
void rg_dialog_finish_typing (GtkWindow *window);

G_END_DECLS
