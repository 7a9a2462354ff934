/* Writes JSON on one line, whatever the locale. Each @key is the member's name inside an object,
 * and NULL elsewhere. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

void rg_json_begin_object (GString *json, const char *key);
void rg_json_begin_array (GString *json, const char *key);
void rg_json_end_object (GString *json);
void rg_json_end_array (GString *json);

void rg_json_add_null (GString *json, const char *key);
void rg_json_add_boolean (GString *json, const char *key, gboolean value);
void rg_json_add_int (GString *json, const char *key, gint64 value);
void rg_json_add_string (GString *json, const char *key, const char *value);

/* With as many digits as give the same double back; null if it is not finite. */
void rg_json_add_double (GString *json, const char *key, double value);

/* As [x, y]. */
void rg_json_add_point (GString *json, const char *key, int x, int y);

G_END_DECLS
