#include "config.h"

#include "formats/replay/rg-recording.h"

#include "base/rg-error.h"
#include "grid/rg-bits.h"

#include <glib/gi18n.h>

#define USUAL_CELL_SIZE 16
#define MAX_NAME_LENGTH 256

void
rg_recording_init (RgRecording *self, RgReader *reader)
{
  *self = (RgRecording){ reader, USUAL_CELL_SIZE, .mode = RG_REPLAY_STANDARD };
  self->events = g_array_new (FALSE, FALSE, sizeof (RgEvent));
}

void
rg_recording_clear (RgRecording *self)
{
  g_clear_pointer (&self->mines, rg_bitmap_free);
  g_clear_pointer (&self->events, g_array_unref);
}

void
rg_recording_check_version (RgRecording *self, int version, int oldest, int newest)
{
  if (version < oldest || version > newest)
    rg_reader_take_error (
        self->reader,
        g_error_new (RG_ERROR, RG_ERROR_UNSUPPORTED,
                     _ ("The replay is in version %d of its format, and Retrogrid reads %d to %d"),
                     version, oldest, newest));
}

void
rg_recording_check_total (RgRecording *self, gint64 n_stated, int n_mines)
{
  if (n_stated != n_mines)
    rg_reader_fail (self->reader,
                    _ ("The replay gives a total of %lld mines, but its field has %d"),
                    (long long) n_stated, n_mines);
}

void
rg_recording_set_cell_size (RgRecording *self, int cell_size)
{
  self->cell_size = cell_size;
  if (cell_size <= 0)
    rg_reader_fail (self->reader, _ ("The replay’s cells have no size"));
}

gboolean
rg_recording_set_size (RgRecording *self, gint64 width, gint64 height)
{
  GError *error = NULL;

  if (!rg_position_check_size (width, height, &error))
    return rg_reader_take_error (self->reader, error);
  if (!rg_reader_check_field (self->reader, width, height))
    return FALSE;

  self->mines = rg_bitmap_new ((RgRect){ 0, 0, (int) width, (int) height });
  return self->reader->error == NULL;
}

void
rg_recording_add_mine (RgRecording *self, int x, int y)
{
  if (self->reader->error != NULL)
    return;

  if (!rg_rect_contains (self->mines->box, x, y))
    rg_reader_fail (self->reader, _ ("The replay has a mine outside its field"));
  else if (rg_bits_get (rg_bitmap_get_row (self->mines, y), x))
    rg_reader_fail (self->reader, _ ("The replay has two mines in one cell"));
  else
    rg_bits_toggle (rg_bitmap_get_row (self->mines, y), x);
}

void
rg_recording_read_mines (RgRecording *self, RgByteCursor *cursor, int base)
{
  int width = rg_byte_cursor_read_u8 (cursor);
  int height = rg_byte_cursor_read_u8 (cursor);
  int n_mines = rg_byte_cursor_read_u16 (cursor);

  cursor->section = RG_SECTION_MINES;
  rg_recording_set_size (self, width, height);
  for (int i = 0; i < n_mines && rg_byte_cursor_is_sound (cursor); i++)
    {
      int x = rg_byte_cursor_read_u8 (cursor);

      rg_recording_add_mine (self, x - base, rg_byte_cursor_read_u8 (cursor) - base);
    }
}

void
rg_recording_set_numbered_mode (RgRecording *self, int number)
{
  /* A random total (3) and an opening at the first click (4) leave every layout equally likely. In
   * 7 and 8 a guess is forgiven when there is no safe cell, and in 9 and 10 whenever it can be. */
  static const RgReplayMode modes[] = {
    RG_REPLAY_STANDARD,     RG_REPLAY_KNOWN_FIELD,  RG_REPLAY_CHEAT,        RG_REPLAY_STANDARD,
    RG_REPLAY_STANDARD,     RG_REPLAY_NO_GUESS,     RG_REPLAY_NO_GUESS,     RG_REPLAY_MOVING_MINES,
    RG_REPLAY_MOVING_MINES, RG_REPLAY_MOVING_MINES, RG_REPLAY_MOVING_MINES,
  };
  const int last_recursive = 16;

  if (number < (int) G_N_ELEMENTS (modes))
    self->mode = modes[number];
  else if (number > last_recursive)
    self->mode = RG_REPLAY_OTHER;
  else
    rg_reader_take_error (
        self->reader,
        g_error_new_literal (RG_ERROR, RG_ERROR_UNSUPPORTED,
                             _ ("The replay is of a variant in which chords or flags spread by "
                                "themselves, and Retrogrid does not play that")));
}

void
rg_recording_set_player (RgRecording *self, gconstpointer name, gsize length)
{
  g_autofree char *bytes = NULL;
  g_autofree char *valid = NULL;
  g_autoptr (GString) shown = g_string_new (NULL);

  if (name == NULL || self->reader->author != NULL)
    return;

  bytes = g_strndup (name, MIN (length, MAX_NAME_LENGTH));
  valid = g_utf8_make_valid (bytes, -1);
  for (const char *p = valid; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      g_string_append_unichar (shown, g_unichar_isgraph (c) && !g_unichar_isspace (c) ? c : ' ');
    }

  if (*g_strstrip (shown->str) != '\0')
    self->reader->author = g_strdup (shown->str);
}

void
rg_recording_add_event (RgRecording *self, RgEvent event)
{
  if (self->events->len < RG_TRACK_MAX_POINTS)
    g_array_append_val (self->events, event);
  else
    rg_reader_take_error (self->reader,
                          g_error_new (RG_ERROR, RG_ERROR_TOO_LARGE,
                                       _ ("The replay is too long: the limit is %d mouse events"),
                                       RG_TRACK_MAX_POINTS));
}

static void
compare_with_claims (RgRecording *self, const RgGame *game)
{
  if (self->stated_3bv > 0 && self->stated_3bv != rg_game_get_3bv (game) &&
      self->mode != RG_REPLAY_MOVING_MINES)
    rg_reader_warn (self->reader,
                    _ ("The replay gives a 3BV of %d, but its mines give %d. It may be damaged"),
                    self->stated_3bv, rg_game_get_3bv (game));
  else if ((self->stated_status != RG_GAME_READY &&
            self->stated_status != rg_game_get_status (game)) ||
           (self->stated_over && !rg_game_is_over (game)))
    rg_reader_warn (
        self->reader,
        _ ("The replay’s clicks do not lead to the result that it gives. It may be damaged"));
}

void
rg_recording_finish (RgRecording *self)
{
  g_autoptr (RgGame) game = rg_recording_play (self);

  if (game == NULL)
    return;

  compare_with_claims (self, game);
  g_ptr_array_add (self->reader->items, rg_item_new_game (game, NULL));
}
