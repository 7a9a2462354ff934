/* EVF, the replay of Metasweeper, in versions 0 to 4; and EVFS, which is a row of them. */

#include "config.h"

#include "formats/replay/rg-recording.h"
#include "formats/replay/rg-replay-formats.h"

#include <string.h>

#define NEWEST_VERSION 4
#define LEAST_CELL_SIZE 5
#define OLD_CHECKSUM_LENGTH 32
#define SET_HEADER_LENGTH 3

/* The bits of the second byte. */
#define WON 0x80
#define CONVERTED 0x08
#define RESERVED 0x07

enum
{
  CODE_END = 0,
  CODE_FIRST_STATE = 81,
  CODE_FIRST_CELL = 100,
  CODE_NUMBER = 200,
  CODE_TEXT = 201,
  CODE_PAUSE = 255, /* before version 4, the end of a file that has no checksum */
};

/* There is no signature, so the first fields have to make sense. Text starts with a tab or more. */
static gboolean
is_game (const guint8 *data, gsize length)
{
  const guint8 *size = length >= 10 ? data + (data[0] >= 3 ? 3 : 2) : NULL;

  return size != NULL && data[0] < '\t' && (data[1] & RESERVED) == 0 &&
         (size[2] << 8 | size[3]) < size[0] * size[1] && size[4] >= LEAST_CELL_SIZE &&
         (size[5] == 0 || size[5] == G_MAXUINT8);
}

/* A set starts with 0 and the length of its checksums, and then has a name and a size before each
 * game. */
static gboolean
is_set (const guint8 *data, gsize length)
{
  gsize start = SET_HEADER_LENGTH;

  if (length < start || data[0] != 0)
    return FALSE;

  start += strnlen ((const char *) data + start, length - start) + 1 + 4;
  return start < length && data[start] >= NEWEST_VERSION - 1 && data[start - 4] == 0 &&
         is_game (data + start, length - start);
}

gboolean
rg_bytes_are_evf (const guint8 *data, gsize length)
{
  return is_game (data, length) || is_set (data, length);
}

static void
skip_strings (RgByteCursor *cursor, int count)
{
  for (int i = 0; i < count; i++)
    rg_byte_cursor_read_string (cursor);
}

static void
read_names (RgRecording *recording, RgByteCursor *cursor, int version, int summary)
{
  const char *player;

  /* The time played, and from version 4 the country and the dates. */
  rg_byte_cursor_take (cursor, version < 4 ? 3 : 4 + 2 + 8 + 8);
  skip_strings (cursor, version == 4 && (summary & CONVERTED) != 0 ? 3 : 1);

  player = rg_byte_cursor_read_string (cursor);
  rg_recording_set_player (recording, player, strlen (player));

  skip_strings (cursor, version < 2 ? 5 : version < 4 ? 6 : 2);
  if (version == 4)
    rg_byte_cursor_take (cursor, rg_byte_cursor_read_u16 (cursor));
}

static void
read_mines (RgRecording *recording, RgByteCursor *cursor, int width, int height, int n_stated)
{
  const guint8 *bits;
  int n_mines = 0;

  cursor->section = RG_SECTION_MINES;
  bits = rg_byte_cursor_take (cursor, (width * height + 7) / 8);
  if (bits == NULL || !rg_recording_set_size (recording, width, height))
    return;

  for (int i = 0; i < width * height; i++)
    if ((bits[i / 8] << i % 8 & 0x80) != 0)
      {
        rg_recording_add_mine (recording, i % width, i / width);
        n_mines++;
      }

  rg_recording_check_total (recording, n_stated, n_mines);
}

static void
read_old_events (RgRecording *recording, RgByteCursor *cursor)
{
  int code;

  while ((code = rg_byte_cursor_read_u8 (cursor)) != CODE_END && code != CODE_PAUSE)
    {
      RgEvent event = { code };

      if (code > RG_EVENT_MIDDLE_TOGGLED)
        rg_byte_cursor_fail_event (cursor, code, 1);

      event.time = rg_byte_cursor_read (cursor, 3);
      event.x = rg_byte_cursor_read_u16 (cursor);
      event.y = rg_byte_cursor_read_u16 (cursor);
      rg_recording_add_event (recording, event);
    }

  cursor->section = RG_SECTION_TRAILER;
  rg_byte_cursor_take (cursor, code == CODE_END ? OLD_CHECKSUM_LENGTH : 0);
}

/* Passes over what follows the time of an event that is not the mouse's. */
static void
skip_event (RgByteCursor *cursor, int code)
{
  if (code == CODE_NUMBER || code == CODE_TEXT)
    rg_byte_cursor_take (cursor, code == CODE_NUMBER ? 2 + 8 : 2);
  else if (code >= CODE_FIRST_CELL && code < CODE_NUMBER)
    rg_byte_cursor_take (cursor, 2);
  else if (code < CODE_FIRST_STATE || code >= CODE_FIRST_CELL)
    rg_byte_cursor_fail_event (cursor, code, 2);

  if (code == CODE_TEXT)
    rg_byte_cursor_read_string (cursor);
}

/* In version 4, each time and place is a step from the last. */
static void
read_events (RgRecording *recording, RgByteCursor *cursor)
{
  RgEvent event = { 0 };
  int code;

  skip_strings (cursor, rg_byte_cursor_read_u16 (cursor));
  while ((code = rg_byte_cursor_read_u8 (cursor)) != CODE_END)
    {
      event.time += rg_byte_cursor_read (cursor, code == CODE_PAUSE ? 2 : 1);
      if (code <= RG_EVENT_MIDDLE_TOGGLED)
        {
          event.type = code;
          event.x = (gint16) (event.x + rg_byte_cursor_read_s16 (cursor));
          event.y = (gint16) (event.y + rg_byte_cursor_read_s16 (cursor));
          rg_recording_add_event (recording, event);
        }
      else if (code != CODE_PAUSE)
        {
          skip_event (cursor, code);
        }
    }

  cursor->section = RG_SECTION_TRAILER;
  rg_byte_cursor_take (cursor, rg_byte_cursor_read_u16 (cursor));
}

/* The specification and Metasweeper disagree on the bit for question marks, and Metasweeper never
 * makes any. So they are on only in a won game, converted from another format, that needs them. */
static gboolean
needs_question_marks (const RgRecording *recording)
{
  RgRecording marked = *recording;
  g_autoptr (RgGame) without = rg_recording_play (recording);
  g_autoptr (RgGame) with = NULL;

  marked.question_marks = TRUE;
  if (without != NULL && rg_game_get_status (without) != RG_GAME_WON)
    with = rg_recording_play (&marked);

  return with != NULL && rg_game_get_status (with) == RG_GAME_WON;
}

static void
read_game (RgByteCursor *cursor)
{
  g_auto (RgRecording) recording = { 0 };
  int version = rg_byte_cursor_read_u8 (cursor);
  int summary = rg_byte_cursor_read_u8 (cursor);
  int width, height, n_mines;

  rg_recording_init (&recording, cursor->reader);
  rg_recording_check_version (&recording, version, 0, NEWEST_VERSION);
  rg_byte_cursor_take (cursor, version >= 3 ? 1 : 0);
  height = rg_byte_cursor_read_u8 (cursor);
  width = rg_byte_cursor_read_u8 (cursor);
  n_mines = rg_byte_cursor_read_u16 (cursor);
  rg_recording_set_cell_size (&recording, rg_byte_cursor_read_u8 (cursor));
  rg_recording_set_numbered_mode (&recording, rg_byte_cursor_read_u16 (cursor));
  recording.stated_3bv = rg_byte_cursor_read_u16 (cursor);
  recording.stated_status = (summary & WON) != 0 ? RG_GAME_WON : RG_GAME_READY;

  read_names (&recording, cursor, version, summary);
  read_mines (&recording, cursor, width, height, n_mines);
  cursor->section = RG_SECTION_EVENTS;
  (version < 4 ? read_old_events : read_events) (&recording, cursor);

  if ((summary & WON) != 0 && (summary & CONVERTED) != 0)
    recording.question_marks = needs_question_marks (&recording);
  rg_recording_finish (&recording);
}

static void
read_set (RgByteCursor *cursor)
{
  guint32 checksum_length = rg_byte_cursor_read (cursor, SET_HEADER_LENGTH);

  while (rg_byte_cursor_is_sound (cursor) && cursor->offset < cursor->end)
    {
      RgByteCursor game;

      cursor->section = RG_SECTION_HEADER;
      rg_byte_cursor_read_string (cursor);
      game = rg_byte_cursor_split (cursor, rg_byte_cursor_read (cursor, 4), RG_SECTION_EVENTS);
      game.section = RG_SECTION_HEADER;
      read_game (&game);
      rg_byte_cursor_split (cursor, checksum_length, RG_SECTION_TRAILER);
    }
}

void
rg_parse_evf (RgReader *reader)
{
  RgByteCursor cursor = rg_byte_cursor_open (reader);

  (is_set (cursor.data, cursor.end) ? read_set : read_game) (&cursor);
}
