/* AVF, the replay of Minesweeper Arbiter. Random bytes of varying length lie between its parts, so
 * the text after the mines and the first event have to be searched for. */

#include "config.h"

#include "formats/replay/rg-recording.h"
#include "formats/replay/rg-replay-formats.h"

#include <glib/gi18n.h>
#include <string.h>

#define OLDEST_VERSION 35
#define NEWEST_VERSION 52
#define LEVEL_OFFSET 5
#define BEGINNER 3
#define CUSTOM 6
#define MARKS_ON 17
#define MARKS_OFF 127
#define TEXT_START_LENGTH 5
#define EVENT_LENGTH 8
#define CHECKSUM_LENGTH 16

/* The setting for question marks, a byte, and then "[2|", where the digit is the level. */
static const guint8 *
find_text (const guint8 *data, gsize length)
{
  for (const guint8 *p = data; p + TEXT_START_LENGTH <= data + length; p++)
    if ((p[0] == MARKS_ON || p[0] == MARKS_OFF) && p[2] == '[' && g_ascii_isdigit (p[3]) &&
        p[4] == '|')
      return p;

  return NULL;
}

/* A second byte of zero may be that of UTF-16. */
gboolean
rg_bytes_are_avf (const guint8 *data, gsize length)
{
  return length > LEVEL_OFFSET && data[0] >= OLDEST_VERSION && data[0] <= NEWEST_VERSION &&
         data[LEVEL_OFFSET] >= BEGINNER && data[LEVEL_OFFSET] <= CUSTOM &&
         (data[1] != 0 || find_text (data, length) != NULL);
}

static void
read_mines (RgRecording *recording, RgByteCursor *cursor)
{
  static const RgGameRules levels[] = { { 8, 8, 10 }, { 16, 16, 40 }, { 30, 16, 99 } };
  int level = rg_byte_cursor_read_u8 (cursor);
  RgGameRules rules = { 0 };

  if (level >= BEGINNER && level < CUSTOM)
    {
      rules = levels[level - BEGINNER];
    }
  else
    {
      rules.width = rg_byte_cursor_read_u8 (cursor) + 1;
      rules.height = rg_byte_cursor_read_u8 (cursor) + 1;
      rules.n_mines = rg_byte_cursor_read_u16 (cursor);
    }

  cursor->section = RG_SECTION_MINES;
  rg_recording_set_size (recording, rules.width, rules.height);
  for (int i = 0; i < rules.n_mines && rg_byte_cursor_is_sound (cursor); i++)
    {
      int row = rg_byte_cursor_read_u8 (cursor);

      rg_recording_add_mine (recording, rg_byte_cursor_read_u8 (cursor) - 1, row - 1);
    }
}

/* Moves past the next @text. */
static gboolean
skip_past (RgByteCursor *cursor, const char *text)
{
  const guint8 *here = cursor->data + cursor->offset;
  const guint8 *found = memmem (here, cursor->end - cursor->offset, text, strlen (text));

  if (found == NULL)
    rg_byte_cursor_fail_short (cursor);

  return found != NULL && rg_byte_cursor_take (cursor, found - here + strlen (text)) != NULL;
}

/* It ends as in "B28T4.07]". That time is not always right, so only the 3BV is taken. */
static void
read_text (RgRecording *recording, RgByteCursor *cursor)
{
  const guint8 *here = cursor->data + cursor->offset;
  const guint8 *start = find_text (here, cursor->end - cursor->offset);
  const char *figure;
  gint64 bbbv;

  cursor->section = RG_SECTION_HEADER;
  if (start == NULL)
    {
      rg_reader_fail (cursor->reader,
                      _ ("The replay is damaged or cut short after its list of mines"));
      return;
    }

  recording->question_marks = start[0] == MARKS_ON;
  rg_byte_cursor_take (cursor, start - here + TEXT_START_LENGTH);
  if (!skip_past (cursor, "]"))
    return;

  start += TEXT_START_LENGTH;
  figure = memchr (start, 'B', cursor->data + cursor->offset - start);
  if (figure != NULL && rg_scan_word (&figure, "B") && rg_scan_int (&figure, &bbbv) &&
      *figure == 'T')
    recording->stated_3bv = (int) CLAMP (bbbv, 0, G_MAXINT);
}

/* Returns 0 for an unknown code. */
static RgEventType
get_event_type (int code)
{
  static const guint8 types[G_MAXUINT8 + 1] = {
    [1] = RG_EVENT_MOVE,       [3] = RG_EVENT_LEFT_DOWN,   [11] = RG_EVENT_SHIFT_LEFT_DOWN,
    [5] = RG_EVENT_LEFT_UP,    [21] = RG_EVENT_LEFT_UP,    [9] = RG_EVENT_RIGHT_DOWN,
    [17] = RG_EVENT_RIGHT_UP,  [145] = RG_EVENT_RIGHT_UP,  [33] = RG_EVENT_MIDDLE_DOWN,
    [65] = RG_EVENT_MIDDLE_UP, [193] = RG_EVENT_MIDDLE_UP,
  };

  return types[code];
}

/* An event's bytes are its type, x high, seconds low, x low, hundredths, y high, seconds high and y
 * low. The seconds count from 1, and 0 ends the list. */
static gboolean
is_first_event (const guint8 *e)
{
  return get_event_type (e[0]) != 0 && e[1] < 16 && e[2] == 1 && e[4] < 100 && e[6] == 0;
}

static void
read_events (RgRecording *recording, RgByteCursor *cursor)
{
  const guint8 *e;

  cursor->section = RG_SECTION_EVENTS;
  while (cursor->offset + EVENT_LENGTH <= cursor->end &&
         !is_first_event (cursor->data + cursor->offset))
    cursor->offset++;

  while ((e = rg_byte_cursor_take (cursor, EVENT_LENGTH)) != NULL && (e[6] != 0 || e[2] != 0))
    {
      RgEvent event = { get_event_type (e[0]), (gint16) (e[1] << 8 | e[3]),
                        (gint16) (e[5] << 8 | e[7]), (e[6] << 8 | e[2]) * 1000 + e[4] * 10 };

      if (event.type == 0)
        rg_byte_cursor_fail_event (cursor, e[0], EVENT_LENGTH);
      rg_recording_add_event (recording, event);
    }
}

/* After the checksum come lines, of which the last two name the player and the program. */
static void
read_player (RgRecording *recording, RgByteCursor *cursor)
{
  const guint8 *line, *end;

  cursor->section = RG_SECTION_TRAILER;
  if (!skip_past (cursor, "cs=") || rg_byte_cursor_take (cursor, CHECKSUM_LENGTH) == NULL)
    return;

  line = cursor->data + cursor->offset;
  if (!skip_past (cursor, "Minesweeper Arbiter"))
    return;

  end = memrchr (line, '\r', cursor->data + cursor->offset - line);
  for (const guint8 *p = line; end != NULL && p < end; p++)
    if (*p == '\r')
      line = p + 1;
  if (end != NULL)
    rg_recording_set_player (recording, line, end - line);
}

void
rg_parse_avf (RgReader *reader)
{
  RgByteCursor cursor = rg_byte_cursor_open (reader);
  g_auto (RgRecording) recording = { 0 };

  rg_recording_init (&recording, reader);
  rg_byte_cursor_take (&cursor, LEVEL_OFFSET);
  read_mines (&recording, &cursor);
  read_text (&recording, &cursor);
  read_events (&recording, &cursor);
  read_player (&recording, &cursor);
  rg_recording_finish (&recording);
}
