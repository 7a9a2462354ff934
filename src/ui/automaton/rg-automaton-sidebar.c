/* The sidebar's words: what to try, what was found, and what the file says of itself. */

#include "config.h"

#include "model/document/rg-signals.h"
#include "ui/automaton/rg-automaton-page-private.h"

#include <glib/gi18n.h>

/* Of a file's comments. A label lays out all of its text, on the main thread. */
#define MAX_NOTE_CHARS 2000

static const char *
get_advice (RgAutomatonPage *self, gboolean is_xor)
{
  RgDocument *document = rg_session_get_document (self->session);
  const RgRun *result = rg_reverse_search_get_result (self->search);

  if (result != NULL && rg_run_get_n_steps (result) > 0)
    return is_xor ? _ ("Press Play to watch the seed grow. To make a problem of your own, draw a "
                       "seed and open Grow.")
                  : _ ("Press Play to watch this ancestor turn into the outlined pattern.");
  if (rg_document_get_origin (document)->advice != NULL && !rg_document_is_modified (document))
    return rg_document_get_origin (document)->advice;

  return is_xor ? _ ("Find the smallest pattern that grew into this one, even if a cell flipped at "
                     "every step.")
                : _ ("Search for a pattern that turns into exactly this one.");
}

/* An example's comments are in its advice, translated. */
static void
show_notes (RgAutomatonPage *self)
{
  RgDocument *document = rg_session_get_document (self->session);
  const RgLabels *labels = rg_file_get_labels (rg_document_get_file (document));
  g_autofree char *comments = g_strndup (labels->comments, (gsize) 4 * MAX_NOTE_CHARS);
  g_autoptr (GString) text = g_string_new (labels->author);

  if (comments != NULL)
    {
      gboolean is_cut = g_utf8_strlen (comments, -1) >= MAX_NOTE_CHARS;

      if (is_cut)
        *g_utf8_offset_to_pointer (comments, MAX_NOTE_CHARS) = '\0';
      g_string_append_printf (text, "%s%s%s", text->len > 0 ? "\n" : "", comments,
                              is_cut ? "…" : "");
    }

  if (rg_document_get_origin (document)->advice != NULL || (labels->name == NULL && text->len == 0))
    rg_card_set (self->notes_card, NULL, NULL);
  else
    rg_card_set (self->notes_card, labels->name != NULL ? labels->name : _ ("Notes"), text->str);
}

static void
on_symmetry_chosen (RgAutomatonPage *self)
{
  rg_automaton_session_set_symmetry (self->session,
                                     adw_combo_row_get_selected (self->symmetry_row));
}

static void
show_symmetry (RgAutomatonPage *self)
{
  const RgItem *item = rg_document_get_item (rg_session_get_document (self->session));

  g_signal_handlers_block_by_func (self->symmetry_row, on_symmetry_chosen, self);
  adw_combo_row_set_selected (self->symmetry_row, rg_pins_get_symmetry (rg_item_get_pins (item)));
  g_signal_handlers_unblock_by_func (self->symmetry_row, on_symmetry_chosen, self);
}

void
rg_automaton_page_update_sidebar (RgAutomatonPage *self)
{
  const RgRule *rule = rg_playback_get_rule (self->playback);
  gboolean is_xor = rg_rule_is_xor (rule);
  g_autofree char *summary = NULL;

  gtk_label_set_label (self->advice, get_advice (self, is_xor));
  gtk_button_set_label (self->find_button, is_xor ? _ ("_Find Seed")
                                           : rg_reverse_search_get_ancestry (self->search) != NULL
                                               ? _ ("Go _Further Back")
                                               : _ ("_Find Ancestor"));
  gtk_widget_set_visible (self->search_options, !is_xor);
  gtk_widget_set_visible (self->seed_options, rg_rule_is_parity (rule));
  gtk_widget_set_visible (self->orphan_button,
                          !is_xor && rg_reverse_search_get_ancestry (self->search) == NULL);
  rg_rule_group_set_rule (self->rule_group, rule);
  rg_result_card_update (self->result_card, self->playback, self->search);
  show_symmetry (self);
  show_notes (self);
  rg_automaton_page_update_actions (self);

  summary = rg_result_card_dup_summary (self->result_card);
  if (!rg_explainer_is_active (self->explainer))
    rg_page_set_summary (RG_PAGE (self), summary != NULL ? summary : _ ("Where did it come from?"));
}

static void
present_result (RgAutomatonPage *self)
{
  g_autofree char *summary = rg_result_card_dup_summary (self->result_card);

  if (rg_explainer_is_active (self->explainer))
    return;

  gtk_stack_set_visible_child_name (self->tasks, "reverse");
  rg_page_scroll_to (RG_PAGE (self), GTK_WIDGET (self->result_card));
  rg_page_announce (RG_PAGE (self), summary);
}

static void
on_opened (RgAutomatonPage *self)
{
  if (rg_document_get_origin (rg_session_get_document (self->session))->advice != NULL &&
      !(rg_explainer_is_active (self->explainer) &&
        rg_rule_is_parity (rg_playback_get_rule (self->playback))))
    gtk_stack_set_visible_child_name (self->tasks, "reverse");
}

static void
on_search_changed (RgAutomatonPage *self)
{
  rg_automaton_page_update_sidebar (self);
  if (rg_reverse_search_get_finding (self->search) != RG_FINDING_NONE)
    present_result (self);
}

void
rg_automaton_page_init_sidebar (RgAutomatonPage *self)
{
  rg_signals_follow (self, self->symmetry_row, "notify::selected", on_symmetry_chosen);
  rg_signals_follow (self, self->search, "changed", on_search_changed);
  rg_signals_follow (self, self->search, "found", present_result);
  rg_signals_follow (self, self->session, "opened", on_opened);
}
