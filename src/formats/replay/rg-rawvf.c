/* RAWVF, the text form of a replay: lines of "Key: value", then "Board:" with a row of '*' and '0'
 * on each line, and then a line for each event. */

#include "config.h"

#include "base/rg-error.h"
#include "formats/replay/rg-recording.h"
#include "formats/replay/rg-replay-formats.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_HEADER_LINES 100
#define MAX_PIXEL (1 << 24)
#define MAX_SECONDS G_MAXINT32

/* Each is negative until it is given. */
typedef struct
{
  gint64 width;
  gint64 height;
  gint64 n_mines;
} Header;

/* What follows "@key:", or NULL if the line starts otherwise. */
static const char *
get_value (const char *line, const char *key)
{
  return rg_scan_word (&line, key) && rg_scan_word (&line, ":") ? line : NULL;
}

static gboolean
has_value (const char *line, const char *key, const char *value)
{
  const char *p = get_value (line, key);

  return p != NULL && rg_scan_word (&p, value);
}

static gboolean
is_row (const char *line)
{
  return line[strspn (line, "*.012345678")] == '\0';
}

static void
read_number (RgReader *reader, const char *key, gint64 *value)
{
  const char *p = get_value (reader->line, key);

  if (p != NULL && (!rg_scan_int (&p, value) || *value < 0 || *p != '\0'))
    rg_reader_fail (reader, _ ("“%s” should be a whole number"), key);
}

static void
read_mode (RgRecording *recording, const char *line)
{
  static const struct
  {
    const char *name;
    RgReplayMode mode;
  } modes[] = {
    { "classic", RG_REPLAY_STANDARD },   { "normal", RG_REPLAY_STANDARD },
    { "standard", RG_REPLAY_STANDARD },  { "density", RG_REPLAY_STANDARD },
    { "upk", RG_REPLAY_KNOWN_FIELD },    { "cheat", RG_REPLAY_CHEAT },
    { "lucky", RG_REPLAY_MOVING_MINES },
  };

  recording->mode = RG_REPLAY_OTHER;
  for (gsize i = 0; i < G_N_ELEMENTS (modes); i++)
    if (has_value (line, "Mode", modes[i].name))
      recording->mode = modes[i].mode;
}

static void
read_key (RgRecording *recording, Header *header)
{
  RgReader *reader = recording->reader;
  const char *line = reader->line;
  const char *player = get_value (line, "Player");
  const char *mode = get_value (line, "Mode");
  gint64 cell_size = recording->cell_size;

  read_number (reader, "Width", &header->width);
  read_number (reader, "Height", &header->height);
  read_number (reader, "Mines", &header->n_mines);
  read_number (reader, "SquareSize", &cell_size);
  rg_recording_set_cell_size (recording, (int) MIN (cell_size, MAX_PIXEL));

  recording->question_marks |=
      has_value (line, "Marks", "on") || has_value (line, "QuestionMarks", "on");
  if (mode != NULL && *mode != '\0')
    read_mode (recording, line);
  if (has_value (line, "Level", "marathon"))
    rg_reader_take_error (
        reader,
        g_error_new_literal (RG_ERROR, RG_ERROR_UNSUPPORTED,
                             _ ("The replay is of a marathon, which Retrogrid does not play")));

  if (player != NULL)
    {
      player = rg_reader_get_original (reader, (int) g_utf8_pointer_to_offset (line, player));
      rg_recording_set_player (recording, player, strlen (player));
    }
}

static gboolean
read_header (RgRecording *recording, Header *header)
{
  RgReader *reader = recording->reader;

  while (rg_reader_next_filled (reader))
    {
      if (get_value (reader->line, "Board") == NULL)
        read_key (recording, header);
      else if (header->width < 0 || header->height < 0 || header->n_mines < 0)
        return rg_reader_fail (reader,
                               _ ("“Width”, “Height” and “Mines” must come before the board"));
      else
        return rg_recording_set_size (recording, header->width, header->height);
    }

  return rg_reader_fail (reader, _ ("The replay is cut short in its header"));
}

static void
read_board (RgRecording *recording, const Header *header)
{
  RgReader *reader = recording->reader;
  int n_mines = 0;

  for (int y = 0; y < header->height && reader->error == NULL; y++)
    {
      if (!rg_reader_next_filled (reader))
        rg_reader_fail (reader, _ ("The replay is cut short in its list of mines"));
      else if (!is_row (reader->line) || (gint64) reader->length != header->width)
        rg_reader_fail (reader, _ ("Each row of the board should be “*” and “0”, %d in all"),
                        (int) header->width);

      for (int x = 0; x < header->width && reader->error == NULL; x++)
        if (reader->line[x] == '*')
          {
            rg_recording_add_mine (recording, x, y);
            n_mines++;
          }
    }

  rg_recording_check_total (recording, header->n_mines, n_mines);
}

/* Seconds, with a point or a comma, as milliseconds. */
static gboolean
scan_time (const char **text, gint64 *time)
{
  gboolean is_negative = **text == '-';
  gint64 seconds;

  if (!rg_scan_int (text, &seconds))
    return FALSE;

  *time = MIN (ABS (seconds), MAX_SECONDS) * 1000;
  if (**text == '.' || **text == ',')
    for (gint64 unit = 100; g_ascii_isdigit (*++*text); unit /= 10)
      *time += unit * (**text - '0');

  *time = is_negative ? -*time : *time;
  return TRUE;
}

/* Returns 0 for a name that is not the mouse's. */
static RgEventType
scan_event_type (const char **text)
{
  static const char *const names[] = {
    [RG_EVENT_MOVE] = "mv",          [RG_EVENT_LEFT_DOWN] = "lc",
    [RG_EVENT_LEFT_UP] = "lr",       [RG_EVENT_RIGHT_DOWN] = "rc",
    [RG_EVENT_RIGHT_UP] = "rr",      [RG_EVENT_MIDDLE_DOWN] = "mc",
    [RG_EVENT_MIDDLE_UP] = "mr",     [RG_EVENT_EARLY_FLAG] = "pf",
    [RG_EVENT_BOTH_DOWN] = "cc",     [RG_EVENT_SHIFT_LEFT_DOWN] = "sc",
    [RG_EVENT_MARKS_TOGGLED] = "mt",
  };

  for (RgEventType type = 0; type < G_N_ELEMENTS (names); type++)
    {
      const char *p = *text;

      if (names[type] != NULL && rg_scan_word (&p, names[type]) && !g_ascii_isalnum (*p))
        {
          *text = p;
          return type;
        }
    }

  return 0;
}

/* The pixel stands in brackets, perhaps after the column and row. */
static gboolean
scan_pixel (const char *text, RgEvent *event)
{
  gint64 x, y;

  text = strchr (text, '(');
  if (text == NULL || !rg_scan_word (&text, "(") || !rg_scan_int (&text, &x) ||
      !rg_scan_int (&text, &y) || !rg_scan_word (&text, ")"))
    return FALSE;

  event->x = (int) CLAMP (x, -MAX_PIXEL, MAX_PIXEL);
  event->y = (int) CLAMP (y, -MAX_PIXEL, MAX_PIXEL);
  return TRUE;
}

/* Other lines, such as "0.000 start" and "number3 4 5", say what the events did. */
static void
read_event (RgRecording *recording)
{
  RgReader *reader = recording->reader;
  const char *p = reader->line;
  RgEvent event = { 0 };
  gboolean has_pixel;

  if (!scan_time (&p, &event.time))
    return;

  event.type = scan_event_type (&p);
  has_pixel = scan_pixel (p, &event);
  if (event.type == RG_EVENT_MARKS_TOGGLED || (event.type != 0 && has_pixel))
    {
      rg_recording_add_event (recording, event);
      rg_reader_allow (reader, 1024);
    }
  else if (event.type != 0 || has_pixel || *p == '\0')
    {
      rg_reader_fail (reader, _ ("A mouse event should read like “1.250 lc 3 2 (40 24)”"));
    }
}

gboolean
rg_line_is_rawvf_key (const char *line)
{
  const char *p = line;

  while (g_ascii_isalnum (*p) || *p == '_')
    p++;

  return g_ascii_isalpha (*line) && *p == ':';
}

/* Without its version or its events, it is just a field under a title. */
gboolean
rg_lines_are_rawvf (RgReader *reader)
{
  gboolean in_board = FALSE;

  for (int n = 0; n < MAX_HEADER_LINES + RG_POSITION_MAX_SIDE; n++)
    {
      const char *line = reader->line;
      gint64 time;

      if (get_value (line, "RawVF_Version") != NULL)
        return TRUE;
      if (in_board && (get_value (line, "Events") != NULL ||
                       (scan_time (&line, &time) && scan_event_type (&line) != 0)))
        return TRUE;

      in_board |= get_value (line, "Board") != NULL;
      if ((!in_board && strchr (line, ':') == NULL) || !rg_reader_next_filled (reader))
        break;
    }

  return FALSE;
}

void
rg_parse_rawvf (RgReader *reader)
{
  g_auto (RgRecording) recording = { 0 };
  Header header = { -1, -1, -1 };

  rg_recording_init (&recording, reader);
  if (read_header (&recording, &header))
    read_board (&recording, &header);
  while (rg_reader_next_filled (reader))
    read_event (&recording);

  reader->number = 0;
  rg_recording_finish (&recording);
}
