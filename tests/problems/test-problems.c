#include "automaton/seed/rg-seed.h"
#include "base/rg-error.h"
#include "formats/rg-read.h"
#include "problems/rg-problem-folder.h"
#include "problems/rg-solutions.h"
#include "support/rg-test.h"

#include <glib/gstdio.h>

typedef struct
{
  RgKind kind;
  char *(*solve) (const char *input, int mistake);
  int n_mistakes;
  const char *input_pattern;
} Contest;

static const Contest contests[] = {
  { RG_KIND_PATTERN, rg_solve_pattern, N_PATTERN_MISTAKES,
    "^[1-9]\\d* [1-9]\\d*\n(?:[.#]+\n)+\\z" },
  { RG_KIND_FIELD, rg_solve_field, N_FIELD_MISTAKES, "^[1-9]\\d* [1-9]\\d*\n(?:[?*]+\n)+\\z" },
};

typedef struct
{
  char *name;
  char *input;
  char *answer;
} Case;

static void
case_clear (gpointer data)
{
  Case *self = data;

  g_free (self->name);
  g_free (self->input);
  g_free (self->answer);
}

static char *
dup_text (GBytes *bytes)
{
  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static gboolean
keep_case (const RgCase *made, gpointer cases, GError **error)
{
  Case kept = { g_strdup (made->name), dup_text (made->input), dup_text (made->answer) };

  g_array_append_val (cases, kept);
  return TRUE;
}

/* A @max_side of 0 is the contest's. */
static GArray *
make_cases (RgKind kind, int n_cases, int max_side, guint64 seed, int *n_repeats)
{
  RgProblemSet set = { kind, n_cases,
                       max_side > 0 ? max_side : rg_problem_set_get_contest_side (kind), seed };
  GArray *cases = g_array_new (FALSE, FALSE, sizeof (Case));

  g_array_set_clear_func (cases, case_clear);
  g_assert_true (rg_problem_set_foreach (&set, keep_case, cases, n_repeats, NULL, NULL));
  g_assert_cmpint (cases->len, ==, n_cases);
  return cases;
}

static gboolean
passes (const Contest *contest, int mistake, const GArray *cases)
{
  for (guint i = 0; i < cases->len; i++)
    {
      g_autofree char *answer = contest->solve (g_array_index (cases, Case, i).input, mistake);

      if (!g_str_equal (answer, g_array_index (cases, Case, i).answer))
        return FALSE;
    }

  return TRUE;
}

/* Five cases are enough, whatever the seed. */
static void
test_mutants_fail (gconstpointer data)
{
  const Contest *contest = data;

  for (int seed = 0; seed < (g_test_thorough () ? 200 : 2); seed++)
    {
      g_autoptr (GArray) cases = make_cases (contest->kind, 5, 0, seed, &(int){ 0 });

      for (int mistake = 0; mistake < contest->n_mistakes; mistake++)
        if (passes (contest, mistake, cases) != (mistake == 0))
          g_test_fail_printf ("Solution %d is misjudged with seed %d", mistake, seed);
    }
}

static RgItem *
read_input (const Contest *contest, const char *input)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (input, strlen (input));
  g_autoptr (RgReading) reading = rg_read_bytes (bytes, contest->kind, NULL, NULL);

  g_assert_true (g_regex_match_simple (contest->input_pattern, input, 0, 0));
  return rg_item_ref (rg_file_get_item (reading->file));
}

static void
test_cases_are_valid (gconstpointer data)
{
  static const int sides[] = { 1, 2, 3, 4, 5, 6, 7, 8, 13, 40 };
  const Contest *contest = data;

  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    {
      int n_repeats = 0;
      g_autoptr (GArray) cases = make_cases (contest->kind, 45, sides[i], i, &n_repeats);
      g_autoptr (GHashTable) inputs = g_hash_table_new (g_str_hash, g_str_equal);

      for (guint j = 0; j < cases->len; j++)
        {
          g_autoptr (RgItem) item = read_input (contest, g_array_index (cases, Case, j).input);
          RgRect frame = rg_item_get_frame (item);

          g_assert_true (rg_rect_equal (rg_item_get_box (item), frame));
          g_assert_cmpint (MAX (frame.width, frame.height), <=, sides[i]);
          g_hash_table_add (inputs, g_array_index (cases, Case, j).input);
        }

      g_assert_true (passes (contest, 0, cases));
      g_assert_cmpint (n_repeats, ==, cases->len - g_hash_table_size (inputs));
      g_assert_true (sides[i] < 4 || n_repeats == 0);
    }
}

/* A seed that a teacher has noted down must give the same files on every machine. */
static void
test_seed_fixes_set (gconstpointer data)
{
  const Contest *contest = data;
  g_autoptr (GArray) cases = make_cases (contest->kind, 30, 0, 1, &(int){ 0 });
  g_autoptr (GArray) fewer = make_cases (contest->kind, 2, 0, 1, &(int){ 0 });
  g_autoptr (GArray) other = make_cases (contest->kind, 2, 0, 2, &(int){ 0 });
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);

  for (guint i = 0; i < cases->len; i++)
    g_checksum_update (checksum, (const guchar *) g_array_index (cases, Case, i).input, -1);

  g_assert_cmpstr (g_checksum_get_string (checksum), ==,
                   contest->kind == RG_KIND_PATTERN ? "b9fd61f47a4b7809baa2a1672ad25d8d"
                                                    : "b269d1156c9b13a025c43586033b74db");
  g_assert_cmpstr (g_array_index (fewer, Case, 1).input, ==, g_array_index (cases, Case, 1).input);
  g_assert_cmpstr (g_array_index (other, Case, 1).input, !=, g_array_index (cases, Case, 1).input);
}

static const char *
find_input (const GArray *cases, const char *name)
{
  for (guint i = 0; i < cases->len; i++)
    if (g_str_equal (strchr (g_array_index (cases, Case, i).name, '-') + 1, name))
      return g_array_index (cases, Case, i).input;

  g_assert_not_reached ();
}

/* How far each step's flip lies outside the box that the update gave: 0 is on its edge. */
static GArray *
measure_flips (const GArray *cases, const char *name, int *n_steps)
{
  g_autoptr (RgItem) item = read_input (contests, find_input (cases, name));
  g_autoptr (RgRun) run =
      rg_find_seed (rg_item_get_cells (item), rg_rule_get_parity (), RG_MAX_STEPS, NULL, NULL);
  GArray *distances = g_array_new (FALSE, FALSE, sizeof (int));
  RgRect box = rg_grid_get_bounds (rg_run_get_start (run));

  *n_steps = rg_run_get_n_steps (run);
  for (int step = 1; step <= *n_steps; step++)
    {
      RgSpan span = rg_run_get_step (run, step);

      box = rg_rect_grow (box, 1);
      for (const RgFlip *flip = span.flips; flip < span.flips + span.n_flips; flip++)
        {
          int distance = MAX (MAX (box.x - flip->x, flip->x + 1 - rg_rect_right (box)),
                              MAX (box.y - flip->y, flip->y + 1 - rg_rect_bottom (box)));

          g_array_append_val (distances, distance);
          box = rg_rect_union (box, (RgRect){ flip->x, flip->y, 1, 1 });
        }
    }

  return distances;
}

static void
test_patterns_are_as_named (void)
{
  g_autoptr (GArray) cases = make_cases (RG_KIND_PATTERN, 10, 0, 3, &(int){ 0 });
  int n_steps[5] = { 0 };
  g_autoptr (GArray) none = measure_flips (cases, "no-flips", &n_steps[0]);
  g_autoptr (GArray) every = measure_flips (cases, "flip-every-step", &n_steps[1]);
  g_autoptr (GArray) far = measure_flips (cases, "far-flips", &n_steps[2]);
  g_autoptr (GArray) edge = measure_flips (cases, "edge-flips", &n_steps[3]);
  g_autoptr (GArray) largest = measure_flips (cases, "largest", &n_steps[4]);

  for (gsize i = 0; i < G_N_ELEMENTS (n_steps); i++)
    g_assert_cmpint (n_steps[i], >=, 5);

  g_assert_cmpint (none->len, ==, 0);
  g_assert_cmpint (every->len, ==, n_steps[1]);
  g_assert_cmpint (g_array_index (far, int, 0), >, 40);
  g_assert_cmpint (edge->len, ==, n_steps[3]);
  for (guint i = 0; i < edge->len; i++)
    g_assert_cmpint (g_array_index (edge, int, i), ==, 0);

  g_assert_cmpint (largest->len, >, 140);
  g_assert_true (g_str_has_prefix (find_input (cases, "largest"), "300 300\n"));
  g_assert_true (g_str_has_prefix (find_input (cases, "one-row"), "300 1\n"));
  g_assert_true (g_str_has_prefix (find_input (cases, "one-column"), "1 300\n"));
  g_assert_cmpstr (find_input (cases, "one-cell"), ==, "1 1\n#\n");
}

static void
test_fields_are_as_named (void)
{
  g_autoptr (GArray) cases = make_cases (RG_KIND_FIELD, 10, 0, 3, &(int){ 0 });

  for (int number = '0'; number <= '8'; number++)
    g_assert_nonnull (strchr (g_array_index (cases, Case, 0).answer, number));

  g_assert_true (g_str_has_prefix (find_input (cases, "largest"), "100 100\n"));
  g_assert_true (g_str_has_prefix (find_input (cases, "one-row"), "1 100\n"));
  g_assert_true (g_str_has_prefix (find_input (cases, "one-column"), "100 1\n"));
  g_assert_null (strchr (find_input (cases, "empty"), '*'));
  g_assert_null (strchr (find_input (cases, "full"), '?'));
  g_assert_cmpstr (find_input (cases, "one-cell"), ==, "1 1\n?\n");
  g_assert_cmpstr (find_input (cases, "one-mine"), ==, "1 1\n*\n");
}

static int
count_files (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  int n_files = 0;

  while (g_dir_read_name (dir) != NULL)
    n_files++;

  return n_files;
}

static gboolean
save (const char *path, RgProgress *progress, GError **error)
{
  g_autoptr (GFile) folder = g_file_new_for_path (path);

  return rg_problem_set_save (&(RgProblemSet){ RG_KIND_FIELD, 2, 20, 1 }, folder, &(int){ 0 },
                              progress, error);
}

static void
test_folder (void)
{
  const char *home = rg_test_folder ();
  g_autofree char *fresh = g_build_filename (home, "set", NULL);
  g_autofree char *input = g_build_filename (fresh, "01-every-number.in", NULL);
  g_autofree char *text = NULL;
  g_autoptr (RgProgress) stopped = rg_progress_new ();
  g_autoptr (GError) error = NULL;

  /* Unlike a cancellation, a timeout gets as far as the staging folder. */
  rg_progress_set_timeout (stopped, 0);
  g_assert_false (save (fresh, stopped, NULL));
  g_assert_false (save (home, stopped, NULL));
  g_assert_cmpint (count_files (home), ==, 0);

  g_assert_true (save (fresh, NULL, NULL));
  g_assert_cmpint (count_files (fresh), ==, 4);

  g_assert_true (g_file_set_contents (input, "mine", -1, NULL));
  g_assert_false (save (fresh, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS);
  g_assert_false (save (input, NULL, NULL));
  g_assert_true (g_file_get_contents (input, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, "mine");
  g_assert_cmpint (count_files (fresh), ==, 4);

  /* Other files are no obstacle, and stay. */
  g_assert_true (save (home, NULL, NULL));
  g_assert_cmpint (count_files (home), ==, 5);
}

static void
test_limit (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_true (rg_problem_set_check (
      &(RgProblemSet){ RG_KIND_PATTERN, RG_PROBLEM_SET_MAX_CASES, 300 }, NULL));
  g_assert_false (rg_problem_set_check (&(RgProblemSet){ RG_KIND_PATTERN, 65, 4096 }, &error));
  g_assert_error (error, RG_ERROR, RG_ERROR_TOO_LARGE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/problems/patterns/mutants-fail", &contests[0], test_mutants_fail);
  g_test_add_data_func ("/problems/patterns/valid", &contests[0], test_cases_are_valid);
  g_test_add_data_func ("/problems/patterns/seed", &contests[0], test_seed_fixes_set);
  g_test_add_func ("/problems/patterns/as-named", test_patterns_are_as_named);
  g_test_add_data_func ("/problems/fields/mutants-fail", &contests[1], test_mutants_fail);
  g_test_add_data_func ("/problems/fields/valid", &contests[1], test_cases_are_valid);
  g_test_add_data_func ("/problems/fields/seed", &contests[1], test_seed_fixes_set);
  g_test_add_func ("/problems/fields/as-named", test_fields_are_as_named);
  g_test_add_func ("/problems/folder", test_folder);
  g_test_add_func ("/problems/limit", test_limit);
  return g_test_run ();
}
