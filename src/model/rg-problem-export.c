#include "config.h"

#include "model/rg-problem-export.h"

#include "problems/rg-problem-folder.h"

#include <glib/gi18n.h>

typedef struct
{
  RgSession *session;
  RgProblemSet set;
  GFile *parent;
  GFile *folder;
  int n_repeats;
} Export;

static GFile *
find_unused_folder (const Export *self, RgProgress *progress)
{
  g_autofree char *stem =
      g_strdup_printf ("%s-problems-%" G_GUINT64_FORMAT,
                       self->set.kind == RG_KIND_PATTERN ? "automaton" : "mines", self->set.seed);
  GFile *folder = g_file_get_child (self->parent, stem);

  for (int n = 2; g_file_query_exists (folder, rg_progress_get_cancellable (progress)); n++)
    {
      g_autofree char *name = g_strdup_printf ("%s-%d", stem, n);

      g_object_unref (folder);
      folder = g_file_get_child (self->parent, name);
    }

  return folder;
}

static gboolean
write_in_thread (gpointer data, RgProgress *progress, GError **error)
{
  Export *self = data;

  self->folder = find_unused_folder (self, progress);
  return rg_problem_set_save (&self->set, self->folder, &self->n_repeats, progress, error);
}

static void
on_written (gpointer data, const GError *error)
{
  Export *self = data;
  RgDocument *document = rg_session_get_document (self->session);
  g_autofree char *warning = rg_problem_set_describe_repeats (self->n_repeats);
  g_autofree char *name = NULL;
  g_autofree char *news = NULL;

  if (error != NULL)
    {
      rg_document_fail (document, _ ("Cannot save the problem set."), error);
      return;
    }

  name = rg_location_dup_name (self->folder);
  news = g_strdup_printf (_ ("Saved “%s”"), name);
  rg_document_report (document, RG_REPORT_NEWS, news);
  if (warning != NULL)
    rg_document_report (document, RG_REPORT_WARNING, warning);
}

static void
on_parent_chosen (gpointer data, const RgResponse *response)
{
  Export *self = data;

  self->parent = g_object_ref (response->location);
  rg_queue_run (rg_session_get_queue (self->session), _ ("Making the problem set…"),
                write_in_thread, on_written);
}

static void
start (gpointer data)
{
  Export *self = data;
  RgQuestion question = { _ ("Where to Put the Problem Set"),
                          .replies = { RG_REPLY_CANCEL, RG_REPLY_SAVE }, .wants_folder = TRUE };

  rg_queue_ask (rg_session_get_queue (self->session), &question, on_parent_chosen);
}

static void
export_free (gpointer data)
{
  Export *self = data;

  g_clear_object (&self->parent);
  g_clear_object (&self->folder);
  g_object_unref (self->session);
  g_free (self);
}

void
rg_export_problem_set (RgSession *session, const RgProblemSet *set)
{
  rg_queue_add (rg_session_get_queue (session), start,
                g_memdup2 (&(Export){ g_object_ref (session), *set }, sizeof (Export)),
                export_free);
}
