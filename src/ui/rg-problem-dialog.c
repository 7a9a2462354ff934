#include "config.h"

#include "ui/rg-problem-dialog.h"

#include "model/rg-problem-export.h"
#include "ui/widgets/rg-dialog.h"
#include "ui/widgets/rg-number-row.h"

#include <glib/gi18n.h>

typedef struct
{
  RgSession *session; /* its window outlives the dialog */
  AdwMessageDialog *dialog;
  RgNumberRow *cases_row;
  RgNumberRow *side_row;
  RgNumberRow *seed_row;
} Form;

static RgProblemSet
read_form (const Form *self)
{
  return (RgProblemSet){ RG_SESSION_GET_CLASS (self->session)->kind,
                         rg_number_row_get_value (self->cases_row),
                         rg_number_row_get_value (self->side_row),
                         rg_number_row_get_value (self->seed_row) };
}

static void
check_form (Form *self)
{
  RgProblemSet set = read_form (self);
  g_autoptr (GError) error = NULL;

  adw_message_dialog_set_response_enabled (self->dialog, "save",
                                           rg_problem_set_check (&set, &error));
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->cases_row),
                               error != NULL ? error->message : "");
}

static void
on_response (Form *self, const char *response)
{
  RgProblemSet set;

  rg_dialog_finish_typing (GTK_WINDOW (self->dialog));
  set = read_form (self);
  gtk_window_set_transient_for (GTK_WINDOW (self->dialog), NULL);
  if (g_str_equal (response, "save"))
    rg_export_problem_set (self->session, &set);
}

void
rg_problem_dialog_present (GtkWindow *parent, RgSession *session)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (RESOURCE_PATH "/ui/problem-set.ui");
  RgKind kind = RG_SESSION_GET_CLASS (session)->kind;
  int side = rg_problem_set_get_contest_side (kind);
  g_autofree char *limit = g_strdup_printf (_ ("The contest allows %d"), side);
  Form *self = g_new (Form, 1);

  *self = (Form){ session, ADW_MESSAGE_DIALOG (gtk_builder_get_object (builder, "dialog")),
                  RG_NUMBER_ROW (gtk_builder_get_object (builder, "cases_row")),
                  RG_NUMBER_ROW (gtk_builder_get_object (builder, "side_row")),
                  RG_NUMBER_ROW (gtk_builder_get_object (builder, "seed_row")) };
  g_object_set_data_full (G_OBJECT (self->dialog), "rg-form", self, g_free);

  adw_message_dialog_set_body (
      self->dialog, kind == RG_KIND_PATTERN
                        ? _ ("Patterns and their smallest seeds, as .in and .ans files in a new "
                             "folder. The cases that catch the most mistakes come first.")
                        : _ ("Fields and their numbers, as .in and .ans files in a new folder. "
                             "The cases that catch the most mistakes come first."));
  g_object_set (self->cases_row, "upper", RG_PROBLEM_SET_MAX_CASES, "lower", 1, "value",
                RG_PROBLEM_SET_USUAL_CASES, NULL);
  g_object_set (self->side_row, "upper", RG_PROBLEM_SET_MAX_SIDE, "lower", 1, "value", side,
                "subtitle", limit, NULL);
  rg_number_row_set_value (self->seed_row, rg_problem_set_pick_seed ());

  g_signal_connect_swapped (self->cases_row, "notify::value", G_CALLBACK (check_form), self);
  g_signal_connect_swapped (self->side_row, "notify::value", G_CALLBACK (check_form), self);
  g_signal_connect_swapped (self->dialog, "response", G_CALLBACK (on_response), self);

  rg_session_stop (session, TRUE);
  rg_dialog_present (GTK_WINDOW (self->dialog), parent);
}
