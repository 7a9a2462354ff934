/* RMV, the replay of Viennasweeper, in versions 1 and 2. Its header gives the size of each section.
 */

#include "config.h"

#include "formats/replay/rg-recording.h"
#include "formats/replay/rg-replay-formats.h"

#include <string.h>

#define MAGIC "*rmv"
#define NEWEST_VERSION 2

/* Version 1 counts pixels from the corner of the window. */
#define V1_LEFT 12
#define V1_TOP 56

/* In the order of the file. */
enum
{
  RESULT, /* only in version 1 */
  PROGRAM,
  PLAYER,
  BOARD,
  EARLY_FLAGS,
  PROPERTIES,
  EXTENSIONS, /* only in version 2 */
  EVENTS,
  CHECKSUM,
  N_SECTIONS,
};

/* The codes from 1 to 7 are mouse events, and the others from 9 on say what a cell shows. */
enum
{
  CODE_CLOCK_CHANGE = 0,
  CODE_LOST = 15,
  CODE_WON,
  CODE_OTHER_END,
  CODE_SHORT_MOVE = 28,
};

gboolean
rg_bytes_are_rmv (const guint8 *data, gsize length)
{
  return length > strlen (MAGIC) && memcmp (data, MAGIC, strlen (MAGIC) + 1) == 0;
}

/* The file's own size is passed over, as version 2 gets it wrong. */
static void
split_sections (RgByteCursor *cursor, int version, RgByteCursor *sections)
{
  static const RgSection names[N_SECTIONS] = {
    [BOARD] = RG_SECTION_MINES,
    [EVENTS] = RG_SECTION_EVENTS,
    [CHECKSUM] = RG_SECTION_TRAILER,
  };
  guint32 sizes[N_SECTIONS] = { 0 };

  rg_byte_cursor_take (cursor, version == 1 ? 4 : 6);
  for (int i = 0; i < N_SECTIONS; i++)
    if (i != (version == 1 ? EXTENSIONS : RESULT))
      sizes[i] = rg_byte_cursor_read (cursor, i == EVENTS ? 4 : 2);

  for (int i = 0; i < N_SECTIONS; i++)
    sections[i] = rg_byte_cursor_split (cursor, sizes[i], names[i]);
}

/* A section that is a list may be left empty. */
static int
read_count (RgByteCursor *cursor)
{
  return cursor->offset < cursor->end ? rg_byte_cursor_read_u16 (cursor) : 0;
}

/* The name comes first, and then the nickname. */
static void
read_player (RgRecording *recording, RgByteCursor *cursor)
{
  int n_texts = read_count (cursor);

  for (int i = 0; i < MIN (n_texts, 2); i++)
    {
      int length = rg_byte_cursor_read_u8 (cursor);

      rg_recording_set_player (recording, rg_byte_cursor_take (cursor, length), length);
    }
}

static void
read_properties (RgRecording *recording, RgByteCursor *cursor, int version)
{
  const guint8 *properties = rg_byte_cursor_take (cursor, version == 1 ? 4 : 7);

  if (properties == NULL)
    return;

  recording->question_marks = properties[0] != 0;
  rg_recording_set_numbered_mode (recording, properties[2]);
  if (version == 1)
    return;

  recording->stated_3bv = properties[5] << 8 | properties[4];
  rg_recording_set_cell_size (recording, properties[6]);
}

static void
read_early_flags (RgRecording *recording, RgByteCursor *cursor)
{
  int n_flags = read_count (cursor);
  int size = recording->cell_size;
  const guint8 *cell;

  for (int i = 0; i < n_flags && (cell = rg_byte_cursor_take (cursor, 2)) != NULL; i++)
    rg_recording_add_event (recording,
                            (RgEvent){ RG_EVENT_EARLY_FLAG, cell[0] * size, cell[1] * size });
}

static void
read_mouse_event (RgByteCursor *cursor, int version, RgEvent *event)
{
  event->time = rg_byte_cursor_read (cursor, 3);
  rg_byte_cursor_take (cursor, 1);
  event->x = rg_byte_cursor_read_s16 (cursor) - (version == 1 ? V1_LEFT : 0);
  event->y = rg_byte_cursor_read_s16 (cursor) - (version == 1 ? V1_TOP : 0);
}

/* Its steps across and down are signed nibbles. */
static void
read_short_move (RgByteCursor *cursor, RgEvent *event)
{
  int steps;

  event->time += rg_byte_cursor_read_u8 (cursor);
  steps = rg_byte_cursor_read_u8 (cursor);
  event->x += (steps >> 4 ^ 8) - 8;
  event->y += ((steps & 15) ^ 8) - 8;
}

static void
read_events (RgRecording *recording, RgByteCursor *cursor, int version)
{
  RgEvent event = { 0 };

  while (rg_byte_cursor_is_sound (cursor))
    {
      int code = rg_byte_cursor_read_u8 (cursor);

      if (code >= CODE_LOST && code <= CODE_OTHER_END)
        {
          if (code != CODE_OTHER_END)
            recording->stated_status = code == CODE_WON ? RG_GAME_WON : RG_GAME_LOST;
          return;
        }

      if (code == CODE_CLOCK_CHANGE)
        {
          rg_byte_cursor_take (cursor, 4);
        }
      else if (code <= RG_EVENT_MIDDLE_UP)
        {
          event.type = code;
          read_mouse_event (cursor, version, &event);
          rg_recording_add_event (recording, event);
        }
      else if (code == CODE_SHORT_MOVE)
        {
          event.type = RG_EVENT_MOVE;
          read_short_move (cursor, &event);
          rg_recording_add_event (recording, event);
        }
      else if (code > RG_EVENT_EARLY_FLAG && code < CODE_SHORT_MOVE)
        {
          rg_byte_cursor_take (cursor, 2);
        }
      else
        {
          rg_byte_cursor_fail_event (cursor, code, 1);
        }
    }
}

void
rg_parse_rmv (RgReader *reader)
{
  RgByteCursor cursor = rg_byte_cursor_open (reader);
  g_auto (RgRecording) recording = { 0 };
  RgByteCursor sections[N_SECTIONS];
  int version;

  rg_recording_init (&recording, reader);
  rg_byte_cursor_take (&cursor, strlen (MAGIC));
  version = rg_byte_cursor_read_u16 (&cursor);
  rg_recording_check_version (&recording, version, 1, NEWEST_VERSION);

  split_sections (&cursor, version, sections);
  read_player (&recording, &sections[PLAYER]);
  rg_byte_cursor_take (&sections[BOARD], 4);
  rg_recording_read_mines (&recording, &sections[BOARD], 0);
  read_properties (&recording, &sections[PROPERTIES], version);
  read_early_flags (&recording, &sections[EARLY_FLAGS]);
  read_events (&recording, &sections[EVENTS], version);
  rg_recording_finish (&recording);
}
