/* The menu beside Open: the recent files, which live in the settings, and the examples. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* It keeps itself up to date. The caller owns it. */
GMenuModel *rg_open_menu_new (void);

/* Puts @file first among the recent files, or takes it off the list. */
void rg_open_menu_set_recent (GFile *file, gboolean listed);

G_END_DECLS
