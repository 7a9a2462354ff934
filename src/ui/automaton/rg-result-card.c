#include "config.h"

#include "ui/automaton/rg-result-card.h"

#include "ui/widgets/rg-card.h"
#include "ui/widgets/rg-text.h"
#include "ui/widgets/rg-thumbnail.h"

#include <glib/gi18n.h>

struct _RgResultCard
{
  GtkBox parent_instance;

  GtkWidget *start_box;
  GtkLabel *heading;
  RgThumbnail *thumbnail;
  GtkLabel *size_label;
  GtkLabel *steps_label;
  GtkWidget *refine_box;
  RgCard *finding_card;
  GtkWidget *nearest_button;
  RgCard *offer_card;
  GtkButton *offer_button;

  const RgGrid *start; /* borrowed from the thumbnail */
  RgFinding finding;
};

static const struct
{
  const char *title;
  const char *body;
} findings[] = {
  [RG_FINDING_NONE_IN_MARGIN] = { N_ ("None Within Reach"),
                                  N_ ("Proven: nothing turns into exactly this in that many "
                                      "steps.") },
  [RG_FINDING_NO_OTHER] = { N_ ("No Other Within Reach"), N_ ("Proven: each one has been shown.") },
  [RG_FINDING_MINIMAL] = { N_ ("Proven Smallest"), N_ ("No such ancestor has fewer cells.") },
  [RG_FINDING_DEEPEST_SO_FAR] = { N_ ("Deepest So Far"),
                                  N_ ("Deeper ancestors may exist. Go Further Back tries from the "
                                      "generation on screen.") },
  [RG_FINDING_NEAREST] = { N_ ("Nearest Found"),
                           N_ ("The ancestor leads to this pattern but for the ringed cells, which "
                               "flip at the end. A nearer one may exist.") },
  [RG_FINDING_SMALLEST_SO_FAR] = { N_ ("Smallest So Far"),
                                   N_ ("The search was stopped. Smaller goes on from here.") },
  [RG_FINDING_ORPHAN] = { N_ ("Garden of Eden"), N_ ("Proven: no pattern of any size steps to the "
                                                     "ringed cells. Change one, "
                                                     "or let Find Nearest choose.") },
  [RG_FINDING_NOT_ORPHAN] = { N_ ("Not a Garden of Eden"),
                              N_ ("Some pattern steps to these cells, though it may leave others "
                                  "around them. Search for an ancestor that leaves none.") },
  [RG_FINDING_STOPPED] = { N_ ("Stopped"),
                           N_ ("Nothing is proven. Fewer steps make a search quicker.") },
  [RG_FINDING_SEED_UNPROVEN] = { N_ ("Not Proven Smallest"),
                                 N_ ("This seed does grow into the pattern. With several flips a "
                                     "step, others may too.") },
  [RG_FINDING_SEED_UNFINISHED] = { N_ ("Smallest So Far"),
                                   N_ ("The search was stopped, or too many sets of flips fit. "
                                       "Fewer flips a step make it quicker.") },
};

G_DEFINE_FINAL_TYPE (RgResultCard, rg_result_card, GTK_TYPE_BOX)

static char *
describe_steps (const RgRun *run, gboolean found)
{
  int n_steps = rg_run_get_n_steps (run);
  int n_flips = rg_run_get_n_flips (run);
  g_autofree char *steps = g_strdup_printf (ngettext ("%'d step", "%'d steps", n_steps), n_steps);

  if (found && n_steps == 0)
    return g_strdup (rg_rule_is_parity (rg_run_get_rule (run))
                         ? _ ("Nothing smaller grows into it. Grow it, and search again.")
                         : _ ("With one flip a step, nothing smaller grows into it. Only the "
                              "parity rule can allow more."));

  if (n_flips == 0 && !rg_rule_is_xor (rg_run_get_rule (run)))
    return g_steal_pointer (&steps);

  /* Translators: %s is a number of steps, such as “4 steps” */
  return g_strdup_printf (ngettext ("%s, %'d flip", "%s, %'d flips", n_flips), steps, n_flips);
}

static void
show_run (RgResultCard *self, const RgRun *run, gboolean found)
{
  g_autofree char *size = rg_describe_cells (rg_run_get_start (run));
  g_autofree char *steps = describe_steps (run, found);
  g_autoptr (RgItem) item = rg_item_new_pattern (rg_run_get_start (run), NULL);

  gtk_label_set_label (self->heading, !found ? C_ ("first generation", "Start")
                                      : !rg_rule_is_xor (rg_run_get_rule (run)) ? _ ("Ancestor")
                                      : rg_run_count_max_flips (run) > 1 ? _ ("Smallest Seed Found")
                                                                         : _ ("Smallest Seed"));
  gtk_label_set_label (self->size_label, size);
  gtk_label_set_label (self->steps_label, steps);

  if (self->start != rg_run_get_start (run))
    rg_thumbnail_set_item (self->thumbnail, item, NULL);
  self->start = rg_run_get_start (run);
}

/* A proof holds only within a margin, and only for the generation that the search went back from.
 */
static void
show_finding (RgResultCard *self, const RgSearchReport *report)
{
  RgFinding finding = report->finding;
  gboolean has_margin = finding == RG_FINDING_NONE_IN_MARGIN || finding == RG_FINDING_NO_OTHER ||
                        finding == RG_FINDING_MINIMAL;
  g_autoptr (GString) body = NULL;

  if (finding == RG_FINDING_NONE)
    {
      rg_card_set (self->finding_card, NULL, NULL);
      return;
    }

  body = g_string_new (_ (findings[finding].body));
  if (has_margin && report->margin != RG_MARGIN_WHOLE)
    g_string_append_printf (g_string_append_c (body, '\n'),
                            _ ("This holds within a margin of %d around the pattern."),
                            report->margin);
  if (report->is_of_ancestor && (has_margin || finding == RG_FINDING_ORPHAN))
    g_string_append (g_string_append_c (body, '\n'),
                     _ ("The search went back from an ancestor. Another one may give more."));

  rg_card_set (self->finding_card, _ (findings[finding].title), body->str);
}

static void
show_offer (RgResultCard *self, int max_flips)
{
  g_autofree char *label = g_strdup_printf (_ ("_Allow %d Flips a Step"), max_flips);

  gtk_button_set_label (self->offer_button, label);
  rg_card_set (self->offer_card, max_flips > 0 ? _ ("More Flips Would Explain It") : NULL,
               _ ("Only a few rows and columns fail their checks, as if several cells had flipped "
                  "at once."));
}

void
rg_result_card_update (RgResultCard *self, RgPlayback *playback, RgReverseSearch *search)
{
  const RgRun *run = rg_item_get_run (rg_document_get_item (rg_playback_get_document (playback)));
  RgFinding finding = self->finding = rg_reverse_search_get_finding (search);

  gtk_widget_set_visible (GTK_WIDGET (self), run != NULL || finding != RG_FINDING_NONE);
  gtk_widget_set_visible (self->start_box,
                          run != NULL &&
                              (rg_run_get_n_steps (run) > 0 ||
                               rg_reverse_search_get_report (search)->better_max_flips == 0));
  gtk_widget_set_visible (self->refine_box, rg_reverse_search_get_ancestry (search) != NULL);
  gtk_widget_set_visible (self->nearest_button, rg_reverse_search_can_find_nearest (search));

  show_offer (self, rg_reverse_search_get_report (search)->better_max_flips);
  show_finding (self, rg_reverse_search_get_report (search));

  if (run != NULL)
    {
      show_run (self, run, rg_reverse_search_get_result (search) != NULL);
      return;
    }

  self->start = NULL;
  rg_thumbnail_set_item (self->thumbnail, NULL, NULL);
}

char *
rg_result_card_dup_summary (RgResultCard *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self->offer_card)))
    return g_strdup (_ ("More Flips Would Explain It"));
  if (self->finding != RG_FINDING_NONE)
    return g_strdup (_ (findings[self->finding].title));
  if (self->start == NULL)
    return NULL;

  /* Translators: as in “Smallest Seed: 2 × 2, 3 cells” */
  return g_strdup_printf (C_ ("summary", "%s: %s"), gtk_label_get_label (self->heading),
                          gtk_label_get_label (self->size_label));
}

static void
rg_result_card_class_init (RgResultCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (RG_TYPE_CARD);
  g_type_ensure (RG_TYPE_THUMBNAIL);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/ui/rg-result-card.ui");
  gtk_widget_class_bind_template_child (widget_class, RgResultCard, start_box);
  gtk_widget_class_bind_template_child (widget_class, RgResultCard, heading);
  gtk_widget_class_bind_template_child (widget_class, RgResultCard, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, RgResultCard, size_label);
  gtk_widget_class_bind_template_child (widget_class, RgResultCard, steps_label);
  gtk_widget_class_bind_template_child (widget_class, RgResultCard, refine_box);
  gtk_widget_class_bind_template_child (widget_class, RgResultCard, finding_card);
  gtk_widget_class_bind_template_child (widget_class, RgResultCard, nearest_button);
  gtk_widget_class_bind_template_child (widget_class, RgResultCard, offer_card);
  gtk_widget_class_bind_template_child (widget_class, RgResultCard, offer_button);
}

static void
rg_result_card_init (RgResultCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
