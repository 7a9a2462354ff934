/* Whole runs of `mines review` on the expert replays of the corpus, against reading them alone. */

#include "bench/rg-bench.h"

#include <string.h>

#define N_RUNS 3

static double
measure (const char *path, const char *first_word, const char *second_word)
{
  return rg_bench_command ((const char *[]){ RG_CLI_PATH, first_word, second_word, path, NULL },
                           NULL, NULL, N_RUNS)
      .seconds;
}

int
main (void)
{
  const char *corpus = g_getenv ("RETROGRID_CORPUS");
  g_autofree char *table_path = g_build_filename (corpus, "replays", "expected.tsv", NULL);
  g_autofree char *table = NULL;
  g_auto (GStrv) rows = NULL;
  g_autofree double *reviews = NULL;
  g_autofree double *readings = NULL;
  g_autofree char *work = NULL;
  double median, reading;
  gsize n = 0;

  if (corpus == NULL || !g_file_get_contents (table_path, &table, NULL, NULL))
    {
      g_print ("RETROGRID_CORPUS has no replays\n");
      return 77;
    }

  rows = g_strsplit (table, "\n", -1);
  reviews = g_new (double, g_strv_length (rows));
  readings = g_new (double, g_strv_length (rows));
  for (char **row = rows; *row != NULL; row++)
    if (strstr (*row, "\t30\t16\t99\t") != NULL && strstr (*row, "the same game") == NULL)
      {
        g_autofree char *name = g_strndup (*row, strcspn (*row, "\t"));
        g_autofree char *path = g_build_filename (corpus, "replays", name, NULL);

        reviews[n] = measure (path, "mines", "review");
        readings[n++] = measure (path, "mines", "count");
      }

  g_assert_cmpuint (n, >, 0);
  work = g_strdup_printf ("Review of an expert replay, median of %zu", n);
  median = rg_bench_median (reviews, n);
  reading = rg_bench_median (readings, n);
  rg_bench_report (work, median, "reading it", reading);
  rg_bench_report ("The slowest of them", reviews[n - 1], "reading the median one", reading);
  return 0;
}
