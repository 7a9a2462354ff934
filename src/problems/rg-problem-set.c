#include "config.h"

#include "problems/rg-problem-set.h"

#include "automaton/seed/rg-seed.h"
#include "base/rg-error.h"
#include "formats/rg-write.h"
#include "problems/rg-case-recipe.h"

#include <glib/gi18n.h>

#define ICPC_MAX_SIDE 300
#define NOIP_MAX_SIDE 100

/* For an input that the set does not have yet. */
#define MAX_ATTEMPTS 20

typedef struct
{
  const RgProblemSet *set;
  const RgCaseRecipe *recipes;
  int n_recipes;
  GHashTable *checksums; /* of the inputs so far */
  int n_repeats;
  RgProgress *progress;
} Maker;

int
rg_problem_set_get_contest_side (RgKind kind)
{
  return kind == RG_KIND_PATTERN ? ICPC_MAX_SIDE : NOIP_MAX_SIDE;
}

int
rg_problem_set_pick_seed (void)
{
  return g_random_int_range (100000, 1000000);
}

gboolean
rg_problem_set_check (const RgProblemSet *self, GError **error)
{
  int most = RG_MAX_CELLS / (self->max_side * self->max_side);

  if (self->n_cases <= most)
    return TRUE;

  g_set_error (error, RG_ERROR, RG_ERROR_TOO_LARGE,
               _ ("With %d cells a side, the limit is %d cases"), self->max_side, most);
  return FALSE;
}

static GBytes *
print (const RgItem *item, RgFormat format)
{
  g_autoptr (RgFile) file = rg_file_new (item, NULL);

  return rg_write_bytes (file, format, NULL, NULL);
}

/* The cases go round the recipes. One that repeats itself gives way to the last, which is free. */
static RgItem *
make_input (Maker *self, int index, const RgCaseRecipe **recipe, GBytes **text)
{
  const RgProblemSet *set = self->set;
  RgCaseContext context = { rg_random_seeded (set->seed, index), set->max_side,
                            index < self->n_recipes };

  for (int attempt = 1;; attempt++)
    {
      const RgCaseRecipe *tried =
          &self->recipes[attempt == 1 ? index % self->n_recipes : self->n_recipes - 1];
      g_autoptr (RgItem) input = tried->make (&context);
      g_autoptr (GBytes) printed =
          print (input, set->kind == RG_KIND_PATTERN ? RG_FORMAT_CONTEST : RG_FORMAT_FIELD);
      gboolean is_new = g_hash_table_add (self->checksums,
                                          g_compute_checksum_for_bytes (G_CHECKSUM_MD5, printed));

      if (is_new || attempt == MAX_ATTEMPTS)
        {
          self->n_repeats += !is_new;
          *recipe = tried;
          *text = g_steal_pointer (&printed);
          return g_steal_pointer (&input);
        }
    }
}

/* The seed that a pattern was grown from may itself have a step back, so the answer is searched. */
static GBytes *
solve (Maker *self, const RgItem *input, RgProgress *progress, GError **error)
{
  g_autoptr (RgRun) run = NULL;
  g_autoptr (RgItem) seed = NULL;

  if (self->set->kind == RG_KIND_FIELD)
    return print (input, RG_FORMAT_COUNTED);

  run = rg_find_seed (rg_item_get_cells (input), rg_rule_get_parity (), RG_MAX_STEPS, progress,
                      error);
  if (run == NULL)
    return NULL;

  seed = rg_item_new_pattern (rg_run_get_start (run), NULL);
  return print (seed, RG_FORMAT_ROWS);
}

static gboolean
make_case (Maker *self, int index, RgCaseFunc func, gpointer user_data, GError **error)
{
  int n_cases = self->set->n_cases;
  int n_digits = MAX (g_snprintf (NULL, 0, "%d", n_cases), 2);
  g_autoptr (RgProgress) part =
      rg_progress_new_part (self->progress, (double) index / n_cases, (index + 1.0) / n_cases);
  const RgCaseRecipe *recipe = NULL;
  g_autoptr (GBytes) text = NULL;
  g_autoptr (RgItem) input = make_input (self, index, &recipe, &text);
  g_autoptr (GBytes) answer = solve (self, input, part, error);
  g_autofree char *name = g_strdup_printf ("%0*d-%s", n_digits, index + 1, recipe->name);

  rg_progress_set_fraction (part, 1);
  return answer != NULL && func (&(RgCase){ name, text, answer }, user_data, error);
}

gboolean
rg_problem_set_foreach (const RgProblemSet *self,
                        RgCaseFunc func,
                        gpointer user_data,
                        int *n_repeats,
                        RgProgress *progress,
                        GError **error)
{
  g_autoptr (GHashTable) checksums = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Maker maker = { self, self->kind == RG_KIND_PATTERN ? rg_pattern_recipes : rg_field_recipes,
                  .checksums = checksums, .progress = progress };

  if (!rg_problem_set_check (self, error))
    return FALSE;

  do
    maker.n_recipes++;
  while (maker.recipes[maker.n_recipes].name != NULL);

  for (int i = 0; i < self->n_cases; i++)
    if (!rg_progress_check (progress, error) || !make_case (&maker, i, func, user_data, error))
      return FALSE;

  *n_repeats = maker.n_repeats;
  return TRUE;
}

char *
rg_problem_set_describe_repeats (int n_repeats)
{
  if (n_repeats == 0)
    return NULL;

  return g_strdup_printf (ngettext ("%d case repeats another, as the grids are so small",
                                    "%d cases repeat others, as the grids are so small", n_repeats),
                          n_repeats);
}
