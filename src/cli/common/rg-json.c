#include "config.h"

#include "cli/common/rg-json.h"

#include <math.h>

static void
append_quoted (GString *json, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  g_string_append_c (json, '"');
  for (const char *p = valid; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar character = g_utf8_get_char (p);

      if (*p == '"' || *p == '\\')
        g_string_append_c (json, '\\');

      if (g_unichar_iscntrl (character))
        g_string_append_printf (json, "\\u%04x", character);
      else
        g_string_append_unichar (json, character);
    }
  g_string_append_c (json, '"');
}

static void
begin_value (GString *json, const char *key)
{
  if (json->len > 0 && strchr ("[{\n", json->str[json->len - 1]) == NULL)
    g_string_append (json, ", ");

  if (key != NULL)
    {
      append_quoted (json, key);
      g_string_append (json, ": ");
    }
}

static void
add_literal (GString *json, const char *key, const char *literal)
{
  begin_value (json, key);
  g_string_append (json, literal);
}

void
rg_json_begin_object (GString *json, const char *key)
{
  add_literal (json, key, "{");
}

void
rg_json_begin_array (GString *json, const char *key)
{
  add_literal (json, key, "[");
}

void
rg_json_end_object (GString *json)
{
  g_string_append_c (json, '}');
}

void
rg_json_end_array (GString *json)
{
  g_string_append_c (json, ']');
}

void
rg_json_add_null (GString *json, const char *key)
{
  add_literal (json, key, "null");
}

void
rg_json_add_boolean (GString *json, const char *key, gboolean value)
{
  add_literal (json, key, value ? "true" : "false");
}

void
rg_json_add_int (GString *json, const char *key, gint64 value)
{
  char text[24];

  g_snprintf (text, sizeof text, "%" G_GINT64_FORMAT, value);
  add_literal (json, key, text);
}

void
rg_json_add_string (GString *json, const char *key, const char *value)
{
  begin_value (json, key);
  append_quoted (json, value);
}

void
rg_json_add_double (GString *json, const char *key, double value)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  /* Seventeen digits always suffice, but would show 0.1 as 0.10000000000000001. */
  if (g_ascii_strtod (g_ascii_formatd (text, sizeof text, "%.15g", value), NULL) != value)
    g_ascii_formatd (text, sizeof text, "%.17g", value);

  add_literal (json, key, isfinite (value) ? text : "null");
}

void
rg_json_add_point (GString *json, const char *key, int x, int y)
{
  rg_json_begin_array (json, key);
  rg_json_add_int (json, NULL, x);
  rg_json_add_int (json, NULL, y);
  rg_json_end_array (json);
}
