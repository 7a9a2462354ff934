/* How many boards are read exactly from pictures of real programs, and the processor time for a
 * full screen. The pictures are RETROGRID_CORPUS/transcribed/SET/PROGRAM/NAME.png and .jpg, each
 * with the position in NAME.mine. */

#include "bench/rg-bench.h"
#include "formats/rg-read.h"
#include "image/rg-image.h"
#include "screenshot/rg-screenshot.h"

#include <string.h>
#include <sys/resource.h>

#define MAX_TIMED 24

typedef struct
{
  int n_pictures;
  int n_exact;
  int n_sure;
  int n_sure_but_wrong;
} Tally;

typedef struct
{
  int n;
  double commands[MAX_TIMED];
  double decodings[MAX_TIMED];
} Times;

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

/* The paths in @folder, sorted. */
static GPtrArray *
list_folder (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    g_ptr_array_add (paths, g_build_filename (folder, name, NULL));

  g_ptr_array_sort (paths, compare_names);
  return paths;
}

static gboolean
matches_transcription (const RgPosition *position, const char *path)
{
  g_autofree char *name = g_strdup_printf ("%.*s.mine", (int) (strrchr (path, '.') - path), path);
  g_autoptr (RgReading) truth = rg_read_path (name, RG_KIND_POSITION, NULL, NULL);

  g_assert_nonnull (truth);
  return rg_position_equal (position, rg_item_get_position (rg_file_get_item (truth->file)));
}

static double
get_children_time (void)
{
  struct rusage usage;

  getrusage (RUSAGE_CHILDREN, &usage);
  return (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

static double
time_conversion (const char *path, int total)
{
  g_autofree char *mines = g_strdup_printf ("--mines=%d", total);
  const char *argv[] = { RG_CLI_PATH, "convert", path, "--to=position", mines, NULL };
  double start = get_children_time ();

  rg_bench_command (argv, NULL, NULL, 1);
  return get_children_time () - start;
}

static void
read_picture (const char *path, Tally *tally, Times *times)
{
  g_autoptr (RgReading) file = rg_read_path (path, RG_ACCEPT_PICTURE, NULL, NULL);
  double start = rg_bench_get_thread_time ();
  g_autoptr (GdkPixbuf) picture = rg_image_decode (file->picture, NULL, NULL);
  double decoding = rg_bench_get_thread_time () - start;
  g_autoptr (RgScreenshot) screenshot = rg_screenshot_find (picture, RG_TOTAL_UNKNOWN, NULL, NULL);
  g_auto (GStrv) warnings = screenshot != NULL ? rg_screenshot_dup_warnings (screenshot) : NULL;
  gboolean is_exact = screenshot != NULL && matches_transcription (screenshot->position, path);
  gboolean is_sure = screenshot != NULL && warnings[0] == NULL;

  tally->n_pictures++;
  tally->n_exact += is_exact;
  tally->n_sure += is_sure;
  tally->n_sure_but_wrong += is_sure && !is_exact;
  if (!is_exact)
    g_printerr ("%s: %s\n", path, screenshot == NULL ? "refused" : "misread");

  if (is_exact && screenshot->usual_total > 0 && times->n < MAX_TIMED &&
      g_str_has_suffix (path, ".png") && gdk_pixbuf_get_width (picture) == 1920 &&
      gdk_pixbuf_get_height (picture) == 1080)
    {
      times->decodings[times->n] = decoding;
      times->commands[times->n++] = time_conversion (path, screenshot->usual_total);
    }
}

static void
read_program (const char *folder, Times *times)
{
  g_autoptr (GPtrArray) paths = list_folder (folder);
  g_autofree char *program = g_path_get_basename (folder);
  Tally tally = { 0 };

  for (guint i = 0; i < paths->len; i++)
    if (!g_str_has_suffix (paths->pdata[i], ".mine"))
      read_picture (paths->pdata[i], &tally, times);

  g_print ("%-12s %8d %8d %8d %16d\n", program, tally.n_pictures, tally.n_exact, tally.n_sure,
           tally.n_sure_but_wrong);
}

int
main (void)
{
  static const char *const sets[] = { "held-out", "tuning" };
  const char *corpus = g_getenv ("RETROGRID_CORPUS");
  Times times = { 0 };

  if (corpus == NULL)
    return 77;

  for (gsize i = 0; i < G_N_ELEMENTS (sets); i++)
    {
      g_autofree char *folder = g_build_filename (corpus, "transcribed", sets[i], NULL);
      g_autoptr (GPtrArray) programs = list_folder (folder);

      g_print ("\n%-12s %8s %8s %8s %16s\n", sets[i], "pictures", "exact", "sure",
               "sure but wrong");
      for (guint j = 0; j < programs->len; j++)
        read_program (programs->pdata[j], &times);
    }

  if (times.n == 0)
    return 0;

  rg_bench_report ("convert a 1920 x 1080 PNG, median", rg_bench_median (times.commands, times.n),
                   "decoding it", rg_bench_median (times.decodings, times.n));
  rg_bench_report ("the same, slowest", times.commands[times.n - 1], "decoding it",
                   times.decodings[times.n - 1]);
  return 0;
}
