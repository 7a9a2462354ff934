#include "config.h"

#include "model/rg-checker.h"

#include "base/rg-error.h"
#include "formats/rg-read.h"
#include "model/document/rg-signals.h"

#include <glib/gi18n.h>

struct _RgChecker
{
  GObject parent_instance;

  RgFile *problem;
  RgJob *job;
  RgVerdict *verdict;
  char *failure;
};

typedef struct
{
  RgFile *problem;
  GBytes *text;
  GFile *location;
  RgVerdict *verdict;
} Request;

G_DEFINE_FINAL_TYPE (RgChecker, rg_checker, G_TYPE_OBJECT)

static void
request_free (gpointer data)
{
  Request *request = data;

  rg_file_unref (request->problem);
  g_clear_pointer (&request->text, g_bytes_unref);
  g_clear_object (&request->location);
  g_clear_pointer (&request->verdict, rg_verdict_free);
  g_free (request);
}

static gboolean
judge (gpointer data, RgProgress *progress, GError **error)
{
  Request *request = data;
  g_autoptr (RgReading) reading =
      request->text != NULL ? rg_read_bytes (request->text, RG_READ_LINES, progress, error)
                            : rg_read_file (request->location, RG_READ_LINES, progress, error);

  if (reading == NULL && !rg_verdict_takes_error (error))
    return FALSE;

  request->verdict =
      rg_verdict_new (request->problem, reading != NULL ? reading->lines : NULL, progress, error);
  return request->verdict != NULL;
}

static void
on_judged (gpointer owner, gpointer data, const GError *error)
{
  RgChecker *self = owner;

  g_clear_pointer (&self->verdict, rg_verdict_free);
  g_free (self->failure);
  self->verdict = g_steal_pointer (&((Request *) data)->verdict);
  self->failure = rg_job_failed (error) ? g_strdup (error->message) : NULL;
  g_signal_emit_by_name (self, "changed");
}

static void
start (RgChecker *self, Request request)
{
  static const RgWork work = { judge, on_judged, request_free };

  request.problem = rg_file_ref (self->problem);
  rg_job_start (self->job, _ ("Checking…"), &work, g_memdup2 (&request, sizeof request));
}

void
rg_checker_check_text (RgChecker *self, const char *text)
{
  start (self, (Request){ .text = g_bytes_new (text, strlen (text)) });
}

void
rg_checker_check_file (RgChecker *self, GFile *location)
{
  start (self, (Request){ .location = g_object_ref (location) });
}

static void
rg_checker_finalize (GObject *object)
{
  RgChecker *self = RG_CHECKER (object);

  rg_job_drop (self->job);
  g_object_unref (self->job);
  rg_file_unref (self->problem);
  g_clear_pointer (&self->verdict, rg_verdict_free);
  g_free (self->failure);

  G_OBJECT_CLASS (rg_checker_parent_class)->finalize (object);
}

static void
rg_checker_class_init (RgCheckerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rg_checker_finalize;

  rg_signals_add (klass, "changed", G_TYPE_NONE);
}

static void
rg_checker_init (RgChecker *self)
{
  self->job = rg_job_new (self);
}

/* A game's mines are not to be given away. */
static const char *
find_obstacle (const RgItem *item)
{
  g_autoptr (RgRule) rule = rg_rule_parse_stored (rg_item_get_rule (item), NULL);

  if (rg_item_get_kind (item) != RG_KIND_PATTERN)
    return rg_item_get_type (item) == RG_ITEM_FIELD
               ? NULL
               : _ ("To check an answer, first open the problem’s field, or go to Edit.");
  if (rg_grid_is_empty (rg_item_get_cells (item)))
    return _ ("To check an answer, first open or paste the problem’s pattern.");
  if (!rg_rule_is_xor (rule))
    return _ (
        "An answer can only be checked under an XOR rule, such as the contest’s parity rule.");

  return NULL;
}

RgChecker *
rg_checker_new (const RgFile *problem, GError **error)
{
  const char *obstacle = find_obstacle (rg_file_get_item (problem));
  RgChecker *self;

  if (obstacle != NULL)
    {
      g_set_error_literal (error, RG_ERROR, RG_ERROR_UNSUPPORTED, obstacle);
      return NULL;
    }

  self = g_object_new (RG_TYPE_CHECKER, NULL);
  self->problem = rg_file_ref (problem);
  return self;
}

const RgItem *
rg_checker_get_problem (RgChecker *self)
{
  return rg_file_get_item (self->problem);
}

RgJob *
rg_checker_get_job (RgChecker *self)
{
  return self->job;
}

const RgVerdict *
rg_checker_get_verdict (RgChecker *self)
{
  return self->verdict;
}

const char *
rg_checker_get_failure (RgChecker *self)
{
  return self->failure;
}
