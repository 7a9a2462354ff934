#include "fuzz/rg-fuzz.h"

static void
check_folder (gconstpointer relative_path)
{
  g_autofree char *folder = g_test_build_filename (G_TEST_DIST, relative_path, NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  g_assert_nonnull (dir);
  while ((name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autoptr (GBytes) input = NULL;
      char *data;
      gsize length;

      g_test_message ("%s", name);
      g_assert_true (g_file_get_contents (path, &data, &length, NULL));
      input = g_bytes_new_take (data, length);
      rg_fuzz_file (input);
      rg_fuzz_rule (input);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/fuzz/findings", "fuzz/findings", check_folder);
  g_test_add_data_func ("/fuzz/samples", "formats/samples", check_folder);
  g_test_add_data_func ("/fuzz/replays", "formats/replays", check_folder);
  g_test_add_data_func ("/fuzz/ordinary", "formats/ordinary", check_folder);

  return g_test_run ();
}
