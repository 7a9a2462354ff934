#include "config.h"

#include "model/statistics/rg-kept-game.h"

#include "model/document/rg-opening.h"
#include "model/statistics/rg-game-log.h"
#include "model/statistics/rg-statistics-text.h"

#include <glib/gi18n.h>

typedef struct
{
  RgSession *session;
  RgResult result;
  RgFile *file;
} Retrieval;

static void
retrieval_free (gpointer data)
{
  Retrieval *self = data;

  g_object_unref (self->session);
  g_clear_pointer (&self->file, rg_file_unref);
  g_free (self);
}

static gboolean
read_game (gpointer data, RgProgress *progress, GError **error)
{
  Retrieval *self = data;

  self->file = rg_game_log_read_game (&self->result, progress, error);
  return self->file != NULL;
}

static void
on_game_read (gpointer data, const GError *error)
{
  Retrieval *self = data;
  g_autofree char *date = rg_format_date (self->result.date, TRUE);
  /* Translators: %s is a date and a time of day */
  g_autofree char *title = g_strdup_printf (_ ("Game of %s"), date);

  if (error != NULL)
    rg_document_fail (rg_session_get_document (self->session), _ ("Cannot open the game."), error);
  else
    rg_open (self->session, self->file, &(RgOrigin){ .title = title }, RG_OPEN_AFRESH, NULL);
}

static void
start_reading (gpointer data)
{
  RgQueue *queue = rg_session_get_queue (((Retrieval *) data)->session);

  rg_queue_set_interruptible (queue);
  rg_queue_run (queue, _ ("Opening…"), read_game, on_game_read);
}

void
rg_open_kept_game (RgSession *session, const RgResult *result)
{
  Retrieval self = { g_object_ref (session), *result };

  rg_queue_add (rg_session_get_queue (session), start_reading, g_memdup2 (&self, sizeof self),
                retrieval_free);
}
