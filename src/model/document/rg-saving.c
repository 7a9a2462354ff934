#include "config.h"

#include "model/document/rg-saving.h"

#include "formats/io/rg-save.h"

#include <glib/gi18n.h>

typedef enum
{
  SAVE_DOCUMENT,
  SAVE_COPY,
  SAVE_PICTURE,
} Purpose;

typedef struct
{
  Purpose purpose;
  RgSession *session;
  RgDocument *document;
  RgFile *file;
  guint revision;
  RgOrigin target; /* its title is the name to suggest */
  gboolean choose;
  char *caveat; /* why another program may not open what was written */

  /* Of a picture. */
  const RgPictureFormat *picture_formats;
  const RgPictureFormat *picture_format;
  gpointer picture;
  GDestroyNotify free;
} Saving;

static void choose_location (Saving *self);
static void check_loss (Saving *self);
static void write_file (Saving *self);

static void
fail (Saving *self, const GError *error)
{
  g_autofree char *name = rg_location_dup_name (self->target.location);
  g_autofree char *context = g_strdup_printf (_ ("Cannot save “%s”."), name);

  rg_document_fail (self->document, context, error);
}

static void
on_replied (gpointer data, const RgResponse *response)
{
  Saving *self = data;

  if (response->reply == RG_REPLY_OVERWRITE)
    g_clear_pointer (&self->target.etag, g_free);
  if (response->reply == RG_REPLY_SAVE_AS_DOCUMENT)
    self->target.format = RG_FORMAT_RETROGRID;

  if (response->reply == RG_REPLY_OVERWRITE || response->reply == RG_REPLY_SAVE_ANYWAY)
    write_file (self);
  else
    choose_location (self);
}

/* Offers a way that loses nothing, @safe, beside the @risky one. */
static void
ask (Saving *self, const char *heading, const char *body, RgReply risky, RgReply safe)
{
  RgQuestion question = { heading, body, { RG_REPLY_CANCEL, risky, safe } };

  rg_queue_ask (rg_document_get_queue (self->document), &question, on_replied);
}

static gboolean
write_in_thread (gpointer data, RgProgress *progress, GError **error)
{
  Saving *self = data;
  RgOrigin *target = &self->target;
  RgSaveFlags flags = target->gzip ? RG_SAVE_GZIP : RG_SAVE_NONE;
  char *etag = NULL;

  if (self->purpose == SAVE_PICTURE)
    return rg_save_file_with (target->location, self->picture_format->write, self->picture, flags,
                              NULL, NULL, progress, error);

  if (!rg_save_file (target->location, self->file, target->format, flags, target->etag, &etag,
                     progress, error))
    return FALSE;

  g_free (target->etag);
  target->etag = etag;
  self->caveat = rg_format_describe_caveat (target->format, self->file);
  return TRUE;
}

/* A counted field does not open as the field again, so the document keeps its own file. */
static gboolean
writes_answer (const Saving *self)
{
  return self->purpose == SAVE_DOCUMENT && self->target.format == RG_FORMAT_COUNTED;
}

static void
on_written (gpointer data, const GError *error)
{
  Saving *self = data;
  RgOrigin *target = &self->target;
  g_autofree char *name = rg_location_dup_name (target->location);
  g_autofree char *text = NULL;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    {
      text = g_strdup_printf (_ ("Another program has changed “%s” since it was opened. "
                                 "Overwriting it loses those changes."),
                              name);
      ask (self, _ ("File Has Changed"), text, RG_REPLY_OVERWRITE, RG_REPLY_SAVE_AS);
      return;
    }

  if (error != NULL)
    {
      fail (self, error);
      return;
    }

  if (self->purpose == SAVE_DOCUMENT && !writes_answer (self))
    {
      rg_document_mark_saved (self->document,
                              &(RgOrigin){ target->location, target->format, target->gzip,
                                           .etag = target->etag,
                                           .n_replays = target->format == RG_FORMAT_RETROGRID
                                                            ? rg_file_count_replays (self->file)
                                                            : 0 },
                              self->revision);
    }
  else
    {
      text = g_strdup_printf (_ ("Saved “%s”"), name);
      rg_document_report (self->document, RG_REPORT_NEWS, text);
    }

  if (self->caveat != NULL)
    rg_document_report (self->document, RG_REPORT_WARNING, self->caveat);

  if (writes_answer (self))
    {
      /* Whatever waits behind this, such as closing, counts on the document being saved. */
      rg_queue_abort (rg_document_get_queue (self->document));
      g_signal_emit_by_name (self->session, "answer-saved");
    }
  else if (self->purpose != SAVE_PICTURE)
    {
      g_signal_emit_by_name (self->session, "file-used", target->location);
    }
}

static void
write_file (Saving *self)
{
  rg_queue_run (rg_document_get_queue (self->document), _ ("Saving…"), write_in_thread, on_written);
}

/* A seed can be found again in a moment, so to drop it is no loss. */
static gboolean
holds_found_seed (Saving *self)
{
  RgChange change = rg_history_get_change (rg_document_get_history (self->document));

  return self->purpose == SAVE_DOCUMENT && change.found && change.derived;
}

static char *
describe_loss (Saving *self, RgFormat format)
{
  const RgItem *item = rg_file_get_item (self->file);
  g_autoptr (RgItem) last = NULL;
  g_autoptr (RgFile) file = NULL;

  if (!holds_found_seed (self))
    return rg_format_describe_loss (format, self->file);

  last = rg_item_with_cells (item, rg_item_get_cells (item));
  file = rg_file_with_item (self->file, last);
  return rg_format_describe_loss (format, file);
}

static gboolean
shows_earlier_generation (Saving *self)
{
  const RgItem *item = rg_file_get_item (self->file);
  g_autoptr (RgFile) shown = NULL;

  if (self->purpose != SAVE_DOCUMENT || rg_item_get_run (item) == NULL ||
      (holds_found_seed (self) && !self->choose))
    return FALSE;

  shown = rg_session_dup_shown (self->session);
  return !rg_grid_equal (rg_item_get_cells (rg_file_get_item (shown)), rg_item_get_cells (item));
}

static gboolean
would_lose_replay (Saving *self)
{
  const RgOrigin *origin = rg_document_get_origin (self->document);

  return rg_origin_is_at (origin, self->target.location) &&
         (rg_format_is_replay (origin->format) ||
          (self->target.format == RG_FORMAT_RETROGRID ? rg_file_count_replays (self->file) : 0) <
              origin->n_replays);
}

static void
check_loss (Saving *self)
{
  RgFormat format = self->target.format;
  const RgOrigin *origin = rg_document_get_origin (self->document);
  gboolean cuts_file = origin->partial && rg_origin_is_at (origin, self->target.location);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) losses = NULL;
  g_autofree char *loss = describe_loss (self, format);
  g_autofree char *body = NULL;
  g_autoptr (GError) error = NULL;

  if (would_lose_replay (self))
    {
      ask (self, _ ("The File Holds a Replay"),
           _ ("Saving over it would lose the game as it was recorded. Choose another name."),
           RG_REPLY_SAVE_AS, RG_REPLY_NONE);
      return;
    }

  if (!rg_format_check (format, self->file, &error))
    {
      fail (self, error);
      return;
    }

  if (cuts_file)
    g_strv_builder_add (builder, _ ("The file holds text that was not opened, such as notes or "
                                    "another pattern. Saving over it loses that text."));
  if (format != RG_FORMAT_RETROGRID && shows_earlier_generation (self))
    g_strv_builder_add (builder, _ ("The file gets the last generation, not the one on screen."));
  if (loss != NULL)
    g_strv_builder_add (builder, loss);
  losses = g_strv_builder_end (builder);
  body = g_strjoinv ("\n", losses);

  if (*body == '\0')
    write_file (self);
  else if (cuts_file)
    ask (self, _ ("Only Part of the File Was Opened"), body, RG_REPLY_SAVE_ANYWAY,
         RG_REPLY_SAVE_AS);
  else
    ask (self, _ ("This Format Cannot Hold Everything"), body, RG_REPLY_SAVE_ANYWAY,
         RG_REPLY_SAVE_AS_DOCUMENT);
}

static const char *
get_extension (const Saving *self)
{
  return self->purpose == SAVE_PICTURE ? self->picture_format->extension
                                       : rg_format_get_info (self->target.format)->extension;
}

static void
guess_format (Saving *self, const char *name, const char *extension)
{
  RgOrigin *target = &self->target;
  RgKind kind = rg_item_get_kind (rg_file_get_item (self->file));

  /* A judge's input file must not become a document, which would hold the answer. */
  rg_format_guess (g_str_equal (extension, "in") && target->format == RG_FORMAT_RETROGRID ? ".txt"
                                                                                          : name,
                   kind, &target->format, &target->gzip);
  if (kind == RG_KIND_FIELD && (g_str_equal (extension, "ans") || g_str_equal (extension, "out")))
    target->format = RG_FORMAT_COUNTED;
}

static void
on_location_chosen (gpointer data, const RgResponse *response)
{
  Saving *self = data;
  RgOrigin *target = &self->target;
  g_autofree char *name = rg_location_dup_name (response->location);
  g_autofree char *extension = rg_dup_extension (name, NULL);

  /* The chooser has asked about replacing the file, whatever it holds. */
  g_set_object (&target->location, response->location);
  g_clear_pointer (&target->etag, g_free);

  guess_format (self, name, extension);
  if (response->format != NULL)
    rg_format_from_name (response->format, &target->format);
  for (const RgPictureFormat *format = self->picture_formats;
       format != NULL && format->extension != NULL; format++)
    if (g_str_equal (extension, format->extension))
      self->picture_format = format;

  if (rg_extension_misleads (name, get_extension (self)))
    {
      g_autofree char *body = g_strdup_printf (
          _ ("Other programs would take “%s” for another format than the one written."), name);

      ask (self, _ ("The Name Does Not Fit the Format"), body, RG_REPLY_SAVE_AS, RG_REPLY_NONE);
    }
  else if (self->purpose == SAVE_PICTURE)
    {
      write_file (self);
    }
  else
    {
      check_loss (self);
    }
}

static char *
suggest_name (const Saving *self)
{
  g_autofree char *stem = rg_origin_dup_title (&self->target, self->file);
  char *dot;

  if (g_str_has_suffix (stem, ".gz"))
    *strrchr (stem, '.') = '\0';
  dot = strrchr (stem, '.');
  if (dot != NULL && dot != stem)
    *dot = '\0';

  return g_strconcat (stem, ".", get_extension (self), NULL);
}

static void
choose_location (Saving *self)
{
  GFile *location = self->target.location;
  g_autoptr (GFile) folder = location != NULL ? g_file_get_parent (location) : NULL;
  g_autofree char *name = suggest_name (self);
  gboolean is_picture = self->purpose == SAVE_PICTURE;
  RgQuestion question = {
    .heading = is_picture ? _ ("Export Picture") : _ ("Save As"),
    .replies = { RG_REPLY_CANCEL, RG_REPLY_SAVE },
    .name = name,
    .folder = folder,
    .kind = is_picture ? RG_KIND_NONE : rg_item_get_kind (rg_file_get_item (self->file)),
  };

  rg_queue_ask (rg_document_get_queue (self->document), &question, on_location_chosen);
}

static gboolean
suits (Saving *self, RgFormat format)
{
  RgKind kind = rg_item_get_kind (rg_file_get_item (self->file));

  return (rg_format_get_info (format)->writes & kind) != 0 &&
         rg_format_check (format, self->file, NULL);
}

/* The plainest format that holds all of it. */
static RgFormat
suggest_format (Saving *self)
{
  static const RgFormat formats[] = { RG_FORMAT_CONTEST, RG_FORMAT_RLE, RG_FORMAT_FIELD,
                                      RG_FORMAT_UVA, RG_FORMAT_POSITION };

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_autofree char *loss = describe_loss (self, formats[i]);

      if (loss == NULL && suits (self, formats[i]))
        return formats[i];
    }

  return RG_FORMAT_RETROGRID;
}

static void
start (gpointer data)
{
  Saving *self = data;

  rg_session_stop (self->session, TRUE);

  if (self->purpose != SAVE_COPY)
    {
      self->file = rg_file_ref (rg_document_get_file (self->document));
      self->revision = rg_history_get_revision (rg_document_get_history (self->document));
      self->target = rg_origin_copy (rg_document_get_origin (self->document));
    }

  if (self->target.location == NULL || !suits (self, self->target.format))
    {
      self->target.format = suggest_format (self);
      self->choose = TRUE;
    }

  if (self->choose)
    choose_location (self);
  else
    check_loss (self);
}

static void
saving_free (gpointer data)
{
  Saving *self = data;

  g_clear_pointer (&self->file, rg_file_unref);
  if (self->picture != NULL)
    self->free (self->picture);
  rg_origin_clear (&self->target);
  g_free (self->caveat);
  g_object_unref (self->session);
  g_free (self);
}

static void
add (Saving saving)
{
  saving.document = rg_session_get_document (g_object_ref (saving.session));
  rg_session_add (saving.session, start, g_memdup2 (&saving, sizeof saving), saving_free);
}

void
rg_save_document (RgSession *session, gboolean choose)
{
  add ((Saving){ SAVE_DOCUMENT, session, .choose = choose });
}

void
rg_save_copy (RgSession *session, const RgFile *file, const char *title)
{
  add (
      (Saving){ SAVE_COPY, session, .file = rg_file_ref (file), .target.title = g_strdup (title) });
}

void
rg_save_picture (RgSession *session,
                 const RgPictureFormat *formats,
                 gpointer picture,
                 GDestroyNotify free)
{
  add ((Saving){ SAVE_PICTURE, session, .choose = TRUE, .picture_formats = formats, formats,
                 picture, free });
}
