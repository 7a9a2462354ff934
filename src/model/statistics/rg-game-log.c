#include "config.h"

#include "model/statistics/rg-game-log.h"

#include "base/rg-error.h"
#include "formats/rg-read.h"
#include "formats/rg-write.h"
#include "mines/game/rg-figures.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define RESULTS_NAME "results"
#define GAMES_NAME "games"

/* About three million results, and a game of several million moves. */
#define MAX_RESULTS_MIB 256
#define MAX_GAME_SIZE (64 << 20)

#define JUDGING_SECONDS 3

struct RgGameLog
{
  int fd;           /* of the results, locked; -1 unless they may be written */
  gboolean is_torn; /* the file does not end with a newline */
  gboolean has_version;
  GArray *entries;
  GError *error;
};

/* The caller owns the file. With NULL, it is the folder. */
static GFile *
locate (const char *name)
{
  return g_file_new_build_filename (g_get_user_data_dir (), "retrogrid", "statistics", name, NULL);
}

static int
open_to_append (const char *name, GError **error)
{
  g_autoptr (GFile) folder = locate (NULL);
  g_autoptr (GFile) file = locate (name);
  int fd = -1;

  if (g_mkdir_with_parents (g_file_peek_path (folder), 0700) == 0)
    fd = g_open (g_file_peek_path (file), O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0600);
  if (fd < 0)
    rg_set_error_from_errno (error);
  return fd;
}

static gboolean
write_through (int fd, const char *data, gsize length, GError **error)
{
  for (gssize n_written; length > 0; data += n_written, length -= n_written)
    if ((n_written = write (fd, data, length)) < 0)
      return rg_set_error_from_errno (error);

  return fdatasync (fd) == 0 || rg_set_error_from_errno (error);
}

static gboolean
parse_results (RgGameLog *self, char *text, gsize length, GError **error)
{
  self->is_torn = length > 0 && text[length - 1] != '\n';
  for (char *line = text, *end; line < text + length; line = end + 1)
    {
      RgLogEntry entry;

      end = memchr (line, '\n', text + length - line);
      end = end != NULL ? end : text + length;
      *end = '\0';
      if (!rg_log_entry_parse (&entry, line))
        continue;

      if (entry.version > RG_LOG_VERSION)
        {
          g_set_error_literal (error, RG_ERROR, RG_ERROR_UNSUPPORTED,
                               _ ("The statistics are from a newer version of Retrogrid"));
          return FALSE;
        }

      self->has_version |= entry.kind == RG_LOG_VERSION_MARK;
      g_array_append_val (self->entries, entry);
    }

  return TRUE;
}

static gboolean
read_results (RgGameLog *self, GError **error)
{
  g_autoptr (GFile) file = locate (RESULTS_NAME);
  g_autofree char *text = NULL;
  GStatBuf status;
  gsize length;

  if (g_stat (g_file_peek_path (file), &status) != 0)
    return errno == ENOENT || rg_set_error_from_errno (error);
  if (status.st_size > MAX_RESULTS_MIB << 20)
    {
      g_set_error (error, RG_ERROR, RG_ERROR_TOO_LARGE, _ ("The statistics are larger than %d MiB"),
                   MAX_RESULTS_MIB);
      return FALSE;
    }

  return (g_file_load_contents (file, NULL, &text, &length, NULL, error) ||
          rg_error_keep_cause (error)) &&
         parse_results (self, text, length, error);
}

RgGameLog *
rg_game_log_open (gboolean to_write)
{
  RgGameLog *self = g_new0 (RgGameLog, 1);

  self->entries = g_array_new (FALSE, FALSE, sizeof (RgLogEntry));
  self->fd = to_write ? open_to_append (RESULTS_NAME, &self->error) : -1;

  /* A file system without locks lets everyone in. */
  if (self->fd >= 0)
    flock (self->fd, LOCK_EX);

  read_results (self, self->error == NULL ? &self->error : NULL);
  return self;
}

void
rg_game_log_free (RgGameLog *self)
{
  if (self->fd >= 0)
    g_close (self->fd, NULL);
  g_array_unref (self->entries);
  g_clear_error (&self->error);
  g_free (self);
}

const GError *
rg_game_log_get_error (const RgGameLog *self)
{
  return self->error;
}

const GArray *
rg_game_log_get_entries (const RgGameLog *self)
{
  return self->entries;
}

static gboolean
append (RgGameLog *self, const RgLogEntry *entry)
{
  g_autoptr (GString) text = g_string_new (self->is_torn ? "\n" : "");

  if (!self->has_version)
    rg_log_entry_print (&(RgLogEntry){ RG_LOG_VERSION_MARK, RG_LOG_VERSION }, text);
  rg_log_entry_print (entry, text);

  self->is_torn = FALSE;
  self->has_version = TRUE;
  g_array_append_vals (self->entries, entry, 1);
  return self->error == NULL && write_through (self->fd, text->str, text->len, &self->error);
}

/* As a gzipped document. The caller owns the bytes. */
static GBytes *
pack_game (const RgGame *game, GError **error)
{
  g_autoptr (RgItem) item = rg_item_new_game (game, NULL);
  g_autoptr (RgFile) file = rg_file_new (item, NULL);
  g_autoptr (GZlibCompressor) gzip = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, -1);
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();
  g_autoptr (GOutputStream) stream = g_converter_output_stream_new (memory, G_CONVERTER (gzip));

  if (!rg_write_stream (file, RG_FORMAT_RETROGRID, stream, NULL, error) ||
      !g_output_stream_close (stream, NULL, error))
    return NULL;

  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (memory));
}

static void
store_game (RgGameLog *self, const RgGame *game, RgResult *result)
{
  g_autoptr (GBytes) bytes = pack_game (game, &self->error);
  int fd = bytes != NULL ? open_to_append (GAMES_NAME, &self->error) : -1;

  if (fd < 0)
    return;

  result->offset = lseek (fd, 0, SEEK_END);
  if (write_through (fd, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), &self->error))
    result->length = (gint64) g_bytes_get_size (bytes);
  g_close (fd, NULL);
}

gboolean
rg_game_log_add_game (RgGameLog *self, const RgGame *game, gboolean counted, gint64 date)
{
  g_autoptr (RgProgress) progress = rg_progress_new ();
  RgFigures figures = rg_figures_measure (game);
  gboolean won = rg_game_get_status (game) == RG_GAME_WON;
  RgLogEntry entry = {
    RG_LOG_GAME,
    .result = { *rg_game_get_rules (game), date, rg_game_get_time (game), won, counted,
                won ? RG_LOSS_NONE : RG_LOSS_UNKNOWN, figures.bbbv, figures.solved_bbbv,
                rg_clicks_sum (figures.clicks) },
  };

  if (self->error == NULL)
    store_game (self, game, &entry.result);
  if (!append (self, &entry))
    return FALSE;

  rg_progress_set_timeout (progress, JUDGING_SECONDS);
  entry.kind = RG_LOG_LOSS;
  entry.result.loss = rg_review_judge_loss (game, progress);
  if (entry.result.loss == RG_LOSS_LUCK || entry.result.loss == RG_LOSS_MISTAKE)
    append (self, &entry);
  return TRUE;
}

gboolean
rg_game_log_reset (RgGameLog *self, const RgGameRules *rules, gint64 date)
{
  return append (self, &(RgLogEntry){ RG_LOG_RESET, .result = { *rules, date } });
}

/* Takes the entry for @best out of @imported. Two wins may be alike in every way. */
static gboolean
take_imported (GArray *imported, const RgResult *best)
{
  for (guint i = 0; i < imported->len; i++)
    {
      const RgResult *old = &g_array_index (imported, RgResult, i);

      if (old->time == best->time && old->date == best->date &&
          rg_compare_rules (&old->rules, &best->rules) == 0)
        {
          g_array_remove_index_fast (imported, i);
          return TRUE;
        }
    }

  return FALSE;
}

gboolean
rg_game_log_import (RgGameLog *self, GVariant *table)
{
  g_autoptr (GArray) imported = g_array_new (FALSE, FALSE, sizeof (RgResult));
  RgLogEntry entry = { RG_LOG_BEST_TIME, .result = { .won = TRUE, .counted = TRUE } };
  RgGameRules *rules = &entry.result.rules;
  GVariantIter iter;

  for (guint i = 0; i < self->entries->len; i++)
    if (g_array_index (self->entries, RgLogEntry, i).kind == RG_LOG_BEST_TIME)
      g_array_append_val (imported, g_array_index (self->entries, RgLogEntry, i).result);

  /* A row with a negative number is no win, and its line could not be read back. */
  g_variant_iter_init (&iter, table);
  while (g_variant_iter_next (&iter, "(iiibxx)", &rules->width, &rules->height, &rules->n_mines,
                              &rules->no_guess, &entry.result.time, &entry.result.date))
    if ((rules->width | rules->height | rules->n_mines | entry.result.time) >= 0 &&
        !take_imported (imported, &entry.result))
      append (self, &entry);

  return self->error == NULL;
}

static GBytes *
read_range (const RgResult *result, GError **error)
{
  g_autoptr (GFile) file = locate (GAMES_NAME);
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);

  if (stream == NULL ||
      !g_seekable_seek (G_SEEKABLE (stream), result->offset, G_SEEK_SET, NULL, error))
    return NULL;

  return g_input_stream_read_bytes (G_INPUT_STREAM (stream), MIN (result->length, MAX_GAME_SIZE),
                                    NULL, error);
}

RgFile *
rg_game_log_read_game (const RgResult *result, RgProgress *progress, GError **error)
{
  g_autoptr (GBytes) bytes = read_range (result, error);
  g_autoptr (RgReading) reading = NULL;
  const RgGame *game;

  if (bytes == NULL)
    {
      rg_error_keep_cause (error);
      return NULL;
    }

  reading = rg_read_bytes (bytes, RG_KIND_FIELD, progress, NULL);
  game = reading != NULL && reading->file != NULL
             ? rg_item_get_game (rg_file_get_item (reading->file))
             : NULL;
  if (game != NULL && rg_game_get_time (game) == result->time &&
      rg_game_get_3bv (game) == result->bbbv)
    return rg_file_ref (reading->file);

  if (rg_progress_check (progress, error))
    g_set_error_literal (error, RG_ERROR, RG_ERROR_INVALID, _ ("Its moves are missing or damaged"));
  return NULL;
}
