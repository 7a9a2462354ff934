/* A warning fails a test, except for two that newer toolkits give about their own widgets. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Call it at the start of each test, since GLib forgets a part of it in between. */
void rg_test_excuse_toolkit_bugs (void);

G_END_DECLS
