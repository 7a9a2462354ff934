/* What the application's secondary windows share. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Shows @dialog over @parent, no larger than that, until Escape is pressed or @parent goes. */
void rg_dialog_present (GtkWindow *dialog, GtkWindow *parent);

/* Makes a number that is being typed in @window the value of its spin button. */
void rg_dialog_finish_typing (GtkWindow *window);

/* Asks for a file to open, and calls @chosen with @window unless the user cancels. The location is
 * borrowed. @filter may be NULL. */
typedef void (*RgChosenFunc) (gpointer window, GFile *location);
void rg_dialog_choose_file (gpointer window,
                            const char *title,
                            GtkFileFilter *filter,
                            RgChosenFunc chosen);

G_END_DECLS
