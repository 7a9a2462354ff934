#include "config.h"

#include "ui/page/rg-questions.h"

#include "formats/rg-format.h"
#include "model/document/rg-signals.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define FORMAT "format"
#define BY_NAME "auto"

static const struct
{
  const char *label;
  AdwResponseAppearance appearance;
} replies[] = {
  [RG_REPLY_CANCEL] = { N_ ("_Cancel") },
  [RG_REPLY_KEEP] = { N_ ("_Keep for Later") },
  [RG_REPLY_DISCARD] = { N_ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
  [RG_REPLY_REPLACE] = { N_ ("_This Window") },
  [RG_REPLY_NEW_WINDOW] = { N_ ("New _Window") },
  [RG_REPLY_OPEN_EXAMPLE] = { N_ ("_Open Example"), ADW_RESPONSE_SUGGESTED },
  [RG_REPLY_SAVE] = { N_ ("_Save"), ADW_RESPONSE_SUGGESTED },
  [RG_REPLY_SAVE_ANYWAY] = { N_ ("Save An_yway"), ADW_RESPONSE_DESTRUCTIVE },
  [RG_REPLY_OVERWRITE] = { N_ ("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE },
  [RG_REPLY_SAVE_AS] = { N_ ("Save _As…") },
  [RG_REPLY_SAVE_AS_DOCUMENT] = { N_ ("Save as Retrogrid _Document…") },
  [RG_REPLY_SHOW] = { N_ ("_Show"), ADW_RESPONSE_DESTRUCTIVE },
  [RG_REPLY_NEW_GAME] = { N_ ("_New Game"), ADW_RESPONSE_SUGGESTED },
};

/* A response's id is its label, untranslated. */
static void
on_dialog_response (RgQueue *queue, const char *id, GtkWindow *dialog)
{
  /* The dialog may outlive its parent, and GTK 4.8 would leave it pointing there. */
  gtk_window_set_transient_for (dialog, NULL);

  for (RgReply reply = 0; reply < G_N_ELEMENTS (replies); reply++)
    if (g_strcmp0 (replies[reply].label, id) == 0)
      rg_queue_respond (queue, &(RgResponse){ reply });
}

static void
show_dialog (GtkWindow *parent, const RgQuestion *question, RgQueue *queue)
{
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, question->heading, question->body));

  for (const RgReply *reply = question->replies; *reply != RG_REPLY_NONE; reply++)
    {
      const char *id = replies[*reply].label;

      adw_message_dialog_add_response (dialog, id, _ (id));
      adw_message_dialog_set_response_appearance (dialog, id, replies[*reply].appearance);
      if (replies[*reply].appearance != ADW_RESPONSE_DESTRUCTIVE && *reply != RG_REPLY_NEW_WINDOW)
        adw_message_dialog_set_default_response (dialog, id);
    }

  adw_message_dialog_set_close_response (dialog, replies[question->replies[0]].label);
  rg_signals_follow (queue, dialog, "response", on_dialog_response);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
on_chooser_response (RgQueue *queue, int response, GtkFileChooser *chooser)
{
  g_autoptr (GFile) location =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;
  const char *format = g_object_get_data (G_OBJECT (chooser), FORMAT) != NULL
                           ? gtk_file_chooser_get_choice (chooser, FORMAT)
                           : NULL;

  rg_queue_respond (
      queue, &(RgResponse){ location != NULL ? RG_REPLY_SAVE : RG_REPLY_CANCEL, location, format });
}

static void
add_format_choice (GtkFileChooser *chooser, RgKind kind)
{
  const char *names[RG_N_FORMATS + 2] = { BY_NAME };
  const char *titles[RG_N_FORMATS + 2] = { _ ("By File Extension") };
  int n_choices = 1;

  for (RgFormat format = 0; format < RG_N_FORMATS; format++)
    {
      const RgFormatInfo *info = rg_format_get_info (format);

      if ((info->writes & kind) != 0)
        {
          names[n_choices] = info->name;
          titles[n_choices++] = _ (info->title);
        }
    }

  gtk_file_chooser_add_choice (chooser, FORMAT, _ ("Format"), names, titles);
  gtk_file_chooser_set_choice (chooser, FORMAT, BY_NAME);

  /* GTK warns when it is asked for a choice that was never added. */
  g_object_set_data (G_OBJECT (chooser), FORMAT, chooser);
}

void
rg_question_show (GtkWidget *widget, const RgQuestion *question, RgQueue *queue)
{
  GtkWindow *parent = GTK_WINDOW (gtk_widget_get_root (widget));
  gpointer chooser;

  if (question->name == NULL && !question->wants_folder)
    {
      show_dialog (parent, question, queue);
      return;
    }

  /* Nothing else keeps a native dialog alive. */
  chooser = gtk_file_chooser_native_new (
      question->heading, parent,
      question->wants_folder ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER : GTK_FILE_CHOOSER_ACTION_SAVE,
      question->wants_folder ? _ ("_Select") : NULL, NULL);
  g_object_set_data_full (G_OBJECT (queue), "rg-chooser", chooser, g_object_unref);

  if (question->folder != NULL)
    gtk_file_chooser_set_current_folder (chooser, question->folder, NULL);
  if (question->name != NULL)
    gtk_file_chooser_set_current_name (chooser, question->name);
  if (question->kind != RG_KIND_NONE)
    add_format_choice (chooser, question->kind);

  rg_signals_follow (queue, chooser, "response", on_chooser_response);
  gtk_native_dialog_set_modal (chooser, TRUE);
  gtk_native_dialog_show (chooser);
}
