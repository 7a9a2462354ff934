#include "cli/common/rg-json.h"

#include <math.h>

static void
test_values (void)
{
  g_autoptr (GString) json = g_string_new (NULL);

  rg_json_begin_object (json, NULL);
  rg_json_add_string (json, "text", "[\"\\\n\302\233\xff雷{");
  rg_json_begin_array (json, "list");
  rg_json_add_double (json, NULL, 0.1);
  rg_json_add_double (json, NULL, 1.0 / 3);
  rg_json_add_double (json, NULL, NAN);
  rg_json_add_int (json, NULL, G_MININT64);
  rg_json_add_point (json, NULL, 1, -2);
  rg_json_end_array (json);
  rg_json_add_boolean (json, "yes", TRUE);
  rg_json_add_null (json, "none");
  rg_json_end_object (json);

  g_assert_cmpstr (json->str, ==,
                   "{\"text\": \"[\\\"\\\\\\u000a\\u009b\xef\xbf\xbd雷{\", \"list\": [0.1, "
                   "0.33333333333333331, null, "
                   "-9223372036854775808, [1, -2]], \"yes\": true, \"none\": null}");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/json/values", test_values);

  return g_test_run ();
}
