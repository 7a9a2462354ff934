/* MVF, the replay of Minesweeper Clone. It holds samples of the mouse's state, not events. From
 * version 0.97 on it has a header, and the bits of each sample are shuffled. */

#include "config.h"

#include "formats/replay/rg-recording.h"
#include "formats/replay/rg-replay-formats.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define MAGIC "\x11Minesweeper Clone"
#define YEAR_OFFSET 27 /* the last digit of the copyright's */
#define BODY_OF_STRIPPED 7
#define BODY_OF_097 74
#define BODY_OF_2006 71
#define MAX_SAMPLE_BITS 48

/* Before version 0.97. */
#define OLD_SAMPLE_LENGTH 8
#define OLD_TIME_LENGTH 3
#define OLD_NAME_LENGTH 100
#define OLD_DIGITS_LENGTH 10
#define OLD_CHECKSUM_LENGTH 22

typedef struct
{
  RgButtons held;
  int x;
  int y;
  gint64 time;
} Sample;

static gboolean
has_header (const guint8 *data, gsize length)
{
  return length >= strlen (MAGIC) && memcmp (data, MAGIC, strlen (MAGIC)) == 0;
}

/* Version 0.97 with most of its header taken off starts with zeros, and then has a date. */
static gboolean
is_stripped (const guint8 *data, gsize length)
{
  const guint8 *date = length >= BODY_OF_STRIPPED + 4 ? data + BODY_OF_STRIPPED : NULL;

  return date != NULL && data[0] == 0 && data[1] == 0 && date[0] >= 1 && date[0] <= 12 &&
         date[1] >= 1 && date[1] <= 31 && (date[2] == 1980 >> 8 || date[2] == 2099 >> 8);
}

/* It starts just as the MBF of a standard level does, but goes on. */
static gboolean
is_old (const guint8 *data, gsize length)
{
  static const guint8 levels[][4] = { { 8, 8, 0, 10 }, { 16, 16, 0, 40 }, { 30, 16, 0, 99 } };

  for (gsize i = 0; i < G_N_ELEMENTS (levels); i++)
    if (length >= 4 + 2 * (gsize) levels[i][3] + OLD_SAMPLE_LENGTH &&
        memcmp (data, levels[i], 4) == 0)
      return TRUE;

  return FALSE;
}

gboolean
rg_bytes_are_mvf (const guint8 *data, gsize length)
{
  return has_header (data, length) || is_stripped (data, length) || is_old (data, length);
}

/* Adds the events that lead from @last to @sample: the move, the presses, and then the releases. */
static void
add_sample (RgRecording *recording, Sample *last, Sample sample)
{
  RgButtons changes[] = { sample.held & ~last->held, last->held & ~sample.held };
  RgEvent event = { RG_EVENT_MOVE, sample.x, sample.y, sample.time };

  if (sample.held == last->held)
    rg_recording_add_event (recording, event);

  for (int up = 0; up <= 1; up++)
    for (int button = 0; button < 3; button++)
      if ((changes[up] >> button & 1) != 0)
        {
          event.type = RG_EVENT_LEFT_DOWN + 2 * button + up;
          rg_recording_add_event (recording, event);
        }

  *last = sample;
}

static RgButtons
get_buttons (int left, int right, int middle)
{
  return (left != 0 ? RG_BUTTON_LEFT : 0) | (right != 0 ? RG_BUTTON_RIGHT : 0) |
         (middle != 0 ? RG_BUTTON_MIDDLE : 0);
}

/* The key gives a decimal digit for each stored bit. Sorted stably by those, the bits are in their
 * plain order. */
static void
find_bit_order (int key, int n_bits, int *order)
{
  double a = sqrt (key), b = sqrt (key + 1000), c = sqrt (a + 1000), d = sqrt (b + 1000);
  const double values[] = { cos (c + 1000),        sin (sqrt (b)), cos (c),
                            sin (sqrt (a) + 1000), cos (d),        sin (d) };
  int digits[MAX_SAMPLE_BITS];

  for (gsize i = 0; i < G_N_ELEMENTS (values); i++)
    {
      long number = lround (fabs (values[i] * 1e8));

      for (int place = 7; place >= 0; place--, number /= 10)
        digits[8 * i + place] = (int) (number % 10);
    }

  for (int digit = 0; digit <= 9; digit++)
    for (int i = 0; i < n_bits; i++)
      if (digits[i] == digit)
        *order++ = i;
}

static int
take_bits (guint64 *bits, int count)
{
  int value = (int) (*bits & ((1U << count) - 1));

  *bits >>= count;
  return value;
}

static Sample
decode_sample (guint64 bits, gboolean is_097)
{
  int buttons = take_bits (&bits, 3);
  Sample sample = { get_buttons (buttons & 4, buttons & 1, buttons & 2) };

  sample.y = is_097 ? take_bits (&bits, 9) : take_bits (&bits, 11) - 32;
  sample.x = is_097 ? take_bits (&bits, 9) : take_bits (&bits, 11) - 32;
  sample.time = is_097 ? take_bits (&bits, 7) * 10 : take_bits (&bits, 22);
  if (is_097)
    sample.time += take_bits (&bits, 10) * (gint64) 1000;

  return sample;
}

static void
read_samples (RgRecording *recording, RgByteCursor *cursor, gboolean is_097)
{
  int n_bits = is_097 ? MAX_SAMPLE_BITS - 8 : MAX_SAMPLE_BITS;
  int order[MAX_SAMPLE_BITS] = { 0 };
  Sample last = { 0 };
  const guint8 *bytes;

  cursor->section = RG_SECTION_EVENTS;
  find_bit_order (rg_byte_cursor_read_u16 (cursor), n_bits, order);
  for (guint32 n = rg_byte_cursor_read (cursor, 3);
       n > 0 && (bytes = rg_byte_cursor_take (cursor, n_bits / 8)) != NULL; n--)
    {
      guint64 bits = 0;

      for (int i = 0; i < n_bits; i++)
        bits |= (guint64) (bytes[order[i] / 8] >> order[i] % 8 & 1) << i;
      add_sample (recording, &last, decode_sample (bits, is_097));
    }
}

static void
read_body (RgRecording *recording, RgByteCursor *cursor, gboolean is_097)
{
  int mode, length;

  /* The date and the level come before the mode, and the time after it. */
  rg_byte_cursor_take (cursor, 8);
  mode = rg_byte_cursor_read_u8 (cursor);
  if (mode == 3 || mode == 4)
    recording->mode = mode == 3 ? RG_REPLAY_KNOWN_FIELD : RG_REPLAY_CHEAT;
  rg_byte_cursor_take (cursor, 3);

  /* Version 0.97 then has the 3BV, its solved part, and three counts of clicks. */
  if (is_097)
    {
      recording->stated_3bv = rg_byte_cursor_read_u16 (cursor);
      if (rg_byte_cursor_read_u16 (cursor) == recording->stated_3bv && recording->stated_3bv > 0)
        recording->stated_status = RG_GAME_WON;
      rg_byte_cursor_take (cursor, 6);
    }

  recording->question_marks = rg_byte_cursor_read_u8 (cursor) != 0;
  rg_recording_read_mines (recording, cursor, 1);

  cursor->section = RG_SECTION_HEADER;
  length = rg_byte_cursor_read_u8 (cursor);
  rg_recording_set_player (recording, rg_byte_cursor_take (cursor, length), length);
  read_samples (recording, cursor, is_097);
}

/* The trailer is the time, then from version 0.76 on the name, and then digits or, from 0.8 on, a
 * checksum. Only its last bytes tell which. Returns the time, and leaves the trailer out of
 * @cursor.
 */
static gint64
read_old_trailer (RgRecording *recording, RgByteCursor *cursor)
{
  const guint8 *end = cursor->data + cursor->end;
  gboolean has_checksum =
      !g_ascii_isdigit (end[-1]) && !g_ascii_isdigit (end[-OLD_CHECKSUM_LENGTH]);
  gboolean has_name = has_checksum || memcmp (end - OLD_DIGITS_LENGTH - 3, "   ", 3) == 0;
  gsize text_length = has_name ? OLD_NAME_LENGTH : OLD_DIGITS_LENGTH;
  gsize length = OLD_TIME_LENGTH + (has_name ? OLD_NAME_LENGTH : 0) +
                 (has_checksum ? OLD_CHECKSUM_LENGTH : OLD_DIGITS_LENGTH);
  const guint8 *trailer;

  /* Samples are full of zeros, and text has none. */
  if (length > cursor->end - cursor->offset ||
      memchr (end - length + OLD_TIME_LENGTH, 0, text_length) != NULL)
    {
      rg_byte_cursor_fail_short (cursor);
      return 0;
    }

  cursor->end -= length;
  trailer = end - length;
  if (has_name)
    rg_recording_set_player (recording, trailer + OLD_TIME_LENGTH, OLD_NAME_LENGTH);

  return (trailer[0] << 8 | trailer[1]) * 1000 + trailer[2] * 10;
}

/* Stale samples may follow the game's own, and the last release is not among those. */
static void
read_old (RgRecording *recording, RgByteCursor *cursor)
{
  Sample last = { 0 };
  const guint8 *s;
  gint64 end_time;

  rg_recording_read_mines (recording, cursor, 0);
  cursor->section = RG_SECTION_EVENTS;
  recording->question_marks = rg_byte_cursor_read_u16 (cursor) >> 8 != 0;
  recording->stated_over = TRUE;
  end_time = read_old_trailer (recording, cursor);

  while (cursor->end - cursor->offset >= OLD_SAMPLE_LENGTH &&
         (s = rg_byte_cursor_take (cursor, OLD_SAMPLE_LENGTH)) != NULL)
    {
      Sample sample = { get_buttons (s[2] & 1, s[2] & 4, s[2] & 2), (gint16) (s[3] << 8 | s[4]),
                        (gint16) (s[5] << 8 | s[6]), s[0] * 1000 + s[1] * 10 };

      if (sample.time < last.time || sample.time > end_time)
        break;
      add_sample (recording, &last, sample);
    }

  add_sample (recording, &last, (Sample){ 0, last.x, last.y, last.time });
}

/* Version 0.97 is of 2005. A build of it that was altered for practice says 2008. */
static void
read_with_header (RgRecording *recording, RgByteCursor *cursor)
{
  int year;

  rg_byte_cursor_take (cursor, YEAR_OFFSET);
  year = rg_byte_cursor_read_u8 (cursor);
  if (year < '5' || year > '8')
    rg_reader_fail (cursor->reader,
                    _ ("The replay is from an unknown version of Minesweeper Clone"));

  rg_byte_cursor_take (cursor,
                       (year == '6' || year == '7' ? BODY_OF_2006 : BODY_OF_097) - YEAR_OFFSET - 1);
  read_body (recording, cursor, year == '5' || year == '8');
  if (year == '8')
    recording->mode = RG_REPLAY_KNOWN_FIELD;
}

void
rg_parse_mvf (RgReader *reader)
{
  RgByteCursor cursor = rg_byte_cursor_open (reader);
  g_auto (RgRecording) recording = { 0 };

  rg_recording_init (&recording, reader);
  if (has_header (cursor.data, cursor.end))
    {
      read_with_header (&recording, &cursor);
    }
  else if (is_old (cursor.data, cursor.end))
    {
      read_old (&recording, &cursor);
    }
  else
    {
      rg_byte_cursor_take (&cursor, BODY_OF_STRIPPED);
      read_body (&recording, &cursor, TRUE);
    }

  rg_recording_finish (&recording);
}
