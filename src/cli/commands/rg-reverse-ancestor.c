#include "config.h"

#include "cli/commands/rg-reverse-ancestor.h"

#include "automaton/step/rg-step.h"
#include "grid/rg-grid-slot.h"

#include <glib/gi18n.h>

/* For --steps max, which has no end of its own. */
#define DEFAULT_TIMEOUT 60

static const char *const pin_options[RG_N_PINS] = {
  [RG_PIN_ANY] = "--pin-any",
  [RG_PIN_LIVE] = "--pin-live",
  [RG_PIN_DEAD] = "--pin-dead",
};

typedef struct
{
  RgCli *cli;
  RgAncestorRequest *request;
  const RgRule *rule;
  RgRect frame; /* coordinates count from its corner */
  RgPins *pins;
  int margin;

  RgSearch *search;
  RgGrid *ancestor;
  int n_steps;
} Reversal;

static void
reversal_clear (Reversal *self)
{
  g_clear_pointer (&self->pins, rg_pins_unref);
  g_clear_pointer (&self->search, rg_search_unref);
  g_clear_pointer (&self->ancestor, rg_grid_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reversal, reversal_clear)

/* Reads "X,Y" or "X,Y,WIDTH,HEIGHT". */
static gboolean
parse_rect (const char *option, const char *value, RgRect frame, RgRect *rect, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (value, ",", 5);
  guint n_parts = g_strv_length (parts);
  gint64 numbers[] = { 0, 0, 1, 1 };
  gboolean is_valid = n_parts == 2 || n_parts == 4;

  for (guint i = 0; is_valid && i < n_parts; i++)
    is_valid = g_ascii_string_to_signed (g_strstrip (parts[i]), 10, i < 2 ? -RG_MAX_SIDE : 1,
                                         RG_MAX_SIDE, &numbers[i], NULL);
  if (!is_valid)
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   /* Translators: the first %s is an option, such as --pin-live */
                   _ ("%s takes X,Y or X,Y,WIDTH,HEIGHT, not “%s”"), option, value);
      return FALSE;
    }

  *rect = (RgRect){ frame.x + numbers[0], frame.y + numbers[1], numbers[2], numbers[3] };
  return TRUE;
}

static void
take_pins (Reversal *self, RgPins *pins)
{
  g_clear_pointer (&self->pins, rg_pins_unref);
  self->pins = pins;
}

/* The options add to the pins of the file, and replace its symmetry. */
static gboolean
add_pins (Reversal *self, GError **error)
{
  const RgAncestorRequest *request = self->request;

  for (RgPin pin = 0; pin < RG_N_PINS; pin++)
    for (char **value = request->pins[pin]; value != NULL && *value != NULL; value++)
      {
        g_autoptr (RgGrid) cells = NULL;
        RgRect rect;

        if (!parse_rect (pin_options[pin], *value, self->frame, &rect, error) ||
            !rg_rect_check (rg_rect_union (rect, rg_pins_get_bounds (self->pins)), error))
          return FALSE;

        cells = rg_grid_paint_rect (rg_pins_get_cells (self->pins, pin), RG_INK_SET, rect);
        take_pins (self, rg_pins_with_cells (self->pins, pin, cells));
      }

  if (request->has_symmetry)
    take_pins (self, rg_pins_with_symmetry (self->pins, request->symmetry));

  return TRUE;
}

/* A Garden of Eden has no parent within any margin, so a wider one is not always the advice. */
static void
explain_no_ancestor (const Reversal *self)
{
  RgRect orphan = rg_search_locate_orphan (self->search, self->cli->progress);
  int margin = rg_search_get_margin (self->search);

  if (!rg_rect_is_empty (orphan))
    rg_cli_note (_ ("This is a Garden of Eden: it has no parent, however large. Nothing steps to "
                    "the %d × %d cells at (%d, %d). --nearest changes a few of them"),
                 orphan.width, orphan.height, orphan.x - self->frame.x, orphan.y - self->frame.y);
  else if (margin == RG_MARGIN_WHOLE)
    rg_cli_note (_ ("There is no such ancestor on this grid"));
  else
    rg_cli_note (_ ("There is no ancestor within a margin of %d. There may be one within a wider "
                    "margin: try --margin %d"),
                 margin, margin + 2);
}

/* A search for the pattern that the nearest ancestor really leads to. */
static RgSearch *
new_nearest_search (const Reversal *self, int n_steps, GError **error)
{
  g_autoptr (RgGrid) reached = NULL;

  if (!rg_step (self->rule, self->ancestor, self->n_steps, NULL, &reached, NULL, error))
    return NULL;

  return rg_search_new (self->rule, reached, self->pins, n_steps, self->margin, error);
}

static RgExit
go_on_from_nearest (Reversal *self, GError **error)
{
  g_autoptr (RgSearch) search = new_nearest_search (self, RG_MAX_DEPTH, error);
  RgGrid *deepest;
  int n_steps;

  if (search == NULL)
    return RG_EXIT_ERROR;

  if (rg_search_deepen (search, self->cli->progress, &deepest, &n_steps) == RG_OUTCOME_FOUND)
    {
      rg_grid_take (&self->ancestor, deepest);
      self->n_steps = n_steps;
    }

  return RG_EXIT_DONE;
}

static RgExit
shrink (Reversal *self, GError **error)
{
  g_autoptr (RgSearch) search = self->request->nearest
                                    ? new_nearest_search (self, self->n_steps, error)
                                    : rg_search_ref (self->search);
  gboolean *is_minimal = &self->request->is_minimal;

  if (search == NULL || !rg_search_add_known (search, self->ancestor, error))
    return RG_EXIT_ERROR;

  rg_grid_take (&self->ancestor,
                rg_search_shrink (search, self->ancestor, self->cli->progress, is_minimal));

  if (!*is_minimal)
    rg_cli_note (_ ("This is the smallest ancestor found so far; a smaller one is not ruled out"));
  else if (rg_search_get_margin (search) == RG_MARGIN_WHOLE)
    rg_cli_note (_ ("Proven: no ancestor on this grid has fewer cells"));
  else
    rg_cli_note (_ ("Proven: no ancestor within a margin of %d has fewer cells"),
                 rg_search_get_margin (search));

  return RG_EXIT_DONE;
}

static RgExit
search (Reversal *self, const RgGrid *pattern, GError **error)
{
  const RgAncestorRequest *request = self->request;
  RgProgress *progress = self->cli->progress;
  gboolean deepens = request->is_deepest && !request->nearest;
  RgOutcome outcome;

  self->search = rg_search_new (self->rule, pattern, self->pins,
                                deepens ? RG_MAX_DEPTH : self->n_steps, self->margin, error);
  if (self->search == NULL)
    return RG_EXIT_ERROR;

  if (deepens)
    outcome = rg_search_deepen (self->search, progress, &self->ancestor, &self->n_steps);
  else if (request->nearest)
    outcome = rg_search_approach (self->search, progress, &self->ancestor);
  else
    outcome = rg_search_next (self->search, progress, &self->ancestor);

  if (outcome == RG_OUTCOME_GAVE_UP)
    {
      rg_cli_note (_ ("Gave up: the time ran out before an ancestor was found or ruled out"));
      return RG_EXIT_GAVE_UP;
    }

  if (outcome == RG_OUTCOME_IMPOSSIBLE)
    {
      explain_no_ancestor (self);
      return RG_EXIT_IMPOSSIBLE;
    }

  if (request->is_deepest && request->nearest)
    return go_on_from_nearest (self, error);

  return request->smallest ? shrink (self, error) : RG_EXIT_DONE;
}

/* The cells that are printed do not tell these. */
static void
describe (const RgAncestorRequest *request, const RgRun *run)
{
  int n_steps = rg_run_get_n_steps (run);
  int n_flips = rg_run_get_n_flips (run);

  if (request->is_deepest)
    rg_cli_note (
        ngettext ("This ancestor lies %d step back", "This ancestor lies %d steps back", n_steps),
        n_steps);
  if (n_flips > 0)
    rg_cli_note (ngettext ("It leads to a pattern that differs in %d cell, which --json lists",
                           "It leads to a pattern that differs in %d cells, which --json lists",
                           n_flips),
                 n_flips);
}

RgExit
rg_cli_find_ancestor (RgCli *cli,
                      const RgItem *item,
                      const RgRule *rule,
                      RgAncestorRequest *request,
                      RgRun **found,
                      GError **error)
{
  g_auto (Reversal) self = { cli, request, rule, rg_item_get_frame (item),
                             rg_pins_ref (rg_item_get_pins (item)) };
  g_autoptr (RgOffer) answer = NULL;
  RgExit status;

  if (request->is_deepest && request->smallest)
    {
      g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                           _ ("Give either --steps max or --smallest, but not both"));
      return RG_EXIT_ERROR;
    }

  if (request->n_steps == 0)
    {
      *found = rg_run_new (rg_item_get_cells (item), rule, 0, NULL, 0);
      return RG_EXIT_DONE;
    }

  self.n_steps = MAX (request->n_steps, 1);
  if (request->has_margin)
    self.margin = request->margin;
  else if (request->is_deepest || rg_topology_is_bounded (rg_rule_get_topology (rule)))
    self.margin = RG_MARGIN_AUTO;
  else
    self.margin = self.n_steps + 1;

  if (request->is_deepest && !cli->has_timeout)
    rg_progress_set_timeout (cli->progress, DEFAULT_TIMEOUT);

  if (!add_pins (&self, error))
    return RG_EXIT_ERROR;
  if ((status = search (&self, rg_item_get_cells (item), error)) != RG_EXIT_DONE)
    return status;

  answer = rg_search_dup_answer (self.search, self.ancestor, self.n_steps);
  if (!cli->json)
    describe (request, answer->run);

  *found = rg_run_ref (answer->run);
  return RG_EXIT_DONE;
}

static void
warn_if (gboolean is_given, const char *option)
{
  /* Translators: %s is an option, such as --margin */
  g_autofree char *sentence = g_strdup_printf (_ ("%s has no effect on an XOR rule"), option);

  if (is_given)
    rg_cli_warn (sentence);
}

void
rg_cli_warn_of_ancestor_options (const RgAncestorRequest *request, const RgItem *item)
{
  warn_if (request->has_margin, "--margin");
  warn_if (request->smallest, "--smallest");
  warn_if (request->nearest, "--nearest");
  warn_if (request->has_symmetry, "--symmetry");
  for (RgPin pin = 0; pin < RG_N_PINS; pin++)
    warn_if (request->pins[pin] != NULL, pin_options[pin]);

  if (rg_item_get_pins (item) != NULL)
    rg_cli_warn (_ ("Pins, such as “?”, have no effect on an XOR rule"));
}
