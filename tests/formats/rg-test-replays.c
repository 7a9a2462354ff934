#include "formats/rg-test-replays.h"

#include <math.h>
#include <string.h>

#define N_MINES 10
#define N_STEPS ((int) G_N_ELEMENTS (steps))
#define STEP_TIME 100
#define END_TIME 2200

enum
{
  MV = 1,
  LC,
  LR,
  RC,
  RR,
  MC,
  MR,
};

static const guint8 mines[N_MINES][2] = { { 7, 0 }, { 0, 6 }, { 1, 6 }, { 2, 6 }, { 3, 6 },
                                          { 4, 6 }, { 5, 6 }, { 6, 6 }, { 7, 6 }, { 0, 7 } };

/* Two flags, a guess, a 1.5 click, a middle click that does nothing, and the last four cells. */
static const struct
{
  int type, x, y;
} steps[] = {
  { LC, 0, 0 }, { LR, 0, 0 }, { RC, 3, 6 }, { RR, 3, 6 }, { RC, 2, 6 }, { RR, 2, 6 },
  { LC, 3, 7 }, { LR, 3, 7 }, { RC, 4, 6 }, { MV, 3, 7 }, { LC, 3, 7 }, { LR, 3, 7 },
  { RR, 3, 7 }, { MC, 4, 7 }, { MR, 4, 7 }, { MV, 1, 7 }, { LC, 1, 7 }, { LR, 1, 7 },
  { LC, 5, 7 }, { LR, 5, 7 }, { LC, 6, 7 }, { LR, 6, 7 }, { LC, 7, 7 }, { LR, 7, 7 },
};

static int
get_time (int step)
{
  return MAX (step - 1, 0) * STEP_TIME;
}

static int
get_pixel (int cell, int size)
{
  return cell * size + size / 2;
}

/* Bits 0, 1 and 2 are left, right and middle. */
static int
get_held (int step)
{
  int held = 0;

  for (int i = 0; i <= step; i++)
    if (steps[i].type != MV)
      held ^= 1 << (steps[i].type - LC) / 2;

  return held;
}

static gboolean
is_mine (int x, int y)
{
  return y == 6 || (x == 7 && y == 0) || (x == 0 && y == 7);
}

/* Each digit of @sizes is the number of bytes of a big-endian value. */
static void
put (GByteArray *bytes, const char *sizes, ...)
{
  va_list values;

  va_start (values, sizes);
  for (; *sizes != '\0'; sizes++)
    {
      gint64 value = va_arg (values, int);

      for (int i = *sizes - '0' - 1; i >= 0; i--)
        g_byte_array_append (bytes, &(guint8){ (guint8) (value >> 8 * i) }, 1);
    }
  va_end (values);
}

static void
put_text (GByteArray *bytes, const char *text)
{
  g_byte_array_append (bytes, (const guint8 *) text, strlen (text));
}

static void
put_many (GByteArray *bytes, int byte, int count)
{
  for (int i = 0; i < count; i++)
    put (bytes, "1", byte);
}

static void
put_board (GByteArray *bytes, int base)
{
  put (bytes, "112", 8, 8, N_MINES);
  for (int i = 0; i < N_MINES; i++)
    put (bytes, "11", mines[i][0] + base, mines[i][1] + base);
}

/* The old one has a custom level, a decimal comma, and Shift in place of the middle button. */
static GByteArray *
write_avf (int version)
{
  gboolean is_old = version < 47;
  const int codes[] = { 0, 1, 3, 5, 9, 17, is_old ? 11 : 33, is_old ? 21 : 65 };
  GByteArray *bytes = g_byte_array_new ();

  put (bytes, "141", version, 0x01020304, is_old ? 6 : 3);
  if (is_old)
    put (bytes, "112", 7, 7, N_MINES);
  for (int i = 0; i < N_MINES; i++)
    put (bytes, "11", mines[i][1] + 1, mines[i][0] + 1);

  put_text (bytes, is_old ? "[x\177"
                            "8[3|W8H8M10|1.2.2008.3:04:05:6|1.3:04:07:8B8T3,20]"
                          : "\177"
                            "8[0|1.2.2020.3:04:05:6|1.3:04:07:8|HS|B8T3.20]");
  put_many (bytes, 7, 5);
  for (int i = 0; i < N_STEPS; i++)
    put (bytes, "11111111", codes[steps[i].type], 0, get_time (i) / 1000 + 1,
         get_pixel (steps[i].x, 16), get_time (i) % 1000 / 10, 0, 0, get_pixel (steps[i].y, 16));

  put_many (bytes, 0, 8);
  put_text (bytes, "12cs=0123\r56789abcdef\r");
  put_text (bytes, is_old ? "" : "RealTime: 2.20\rSkin: 3.1\r");
  put_text (bytes, "Ada\rMinesweeper Arbiter");
  return bytes;
}

static GByteArray *
write_rmv_events (int version)
{
  GByteArray *bytes = g_byte_array_new ();

  if (version == 1)
    put (bytes, "14", 0, 12345);
  for (int i = 1; i < N_STEPS; i++)
    {
      int size = version == 1 ? 16 : 24;

      put (bytes, "13122", steps[i].type, get_time (i), get_held (i),
           get_pixel (steps[i].x, size) + (version == 1 ? 12 : 0),
           get_pixel (steps[i].y, size) + (version == 1 ? 56 : 0));
      put (bytes, "111", version == 1 ? 9 : 28, 1, version == 1 ? 1 : 0xf1);
    }

  put (bytes, "135", 16, END_TIME, 0);
  return bytes;
}

static GByteArray *
write_rmv (int version)
{
  g_autoptr (GByteArray) events = write_rmv_events (version);
  GByteArray *bytes = g_byte_array_new ();

  put_text (bytes, "*rmv");
  if (version == 1)
    put (bytes, "2422222242", 1, 0, 2, 1, 6, 28, 0, 4, events->len, 2);
  else
    put (bytes, "22422222242", 2, 0, 0, 1, 6, 28, 0, 7, 2, events->len, 2);

  put_text (bytes, version == 1 ? "\n\nv" : "v");
  put (bytes, "21", 1, 3);
  put_text (bytes, "Ada");
  put (bytes, "4", 0);
  put_board (bytes, 0);
  put (bytes, version == 1 ? "4" : "41112", 0, 8, 0, 24, 0);
  g_byte_array_append (bytes, events->data, events->len);
  put (bytes, "2", 0);
  return bytes;
}

static void
put_evf_header (GByteArray *bytes, int version)
{
  put (bytes, version < 3 ? "11" : "111", version, version == 4 ? 0x88 : 0x80, 0);
  put (bytes, "112122", 8, 8, N_MINES, 20, 0, 8);
  put (bytes, version < 4 ? "3" : "4288", END_TIME, 'X' << 8 | 'X', 1, 2);
  put (bytes, version < 4 ? "2" : "222", 'p' << 8, 'c' << 8, 'e' << 8);
  put_text (bytes, "Ada");
  put_many (bytes, 0, version < 2 ? 6 : version < 4 ? 7 : 3);
  if (version == 4)
    put (bytes, "22", 2, 0);

  put (bytes, "44", 0x01000000, 0x0000ff80);
}

/* Version 0 has no checksum, 1 an early flag, 2 "cc", and 3 the codes that toggle a button. */
static GByteArray *
write_old_evf (int version)
{
  GByteArray *bytes = g_byte_array_new ();

  put_evf_header (bytes, version);
  if (version == 1)
    put (bytes, "1322", 8, 0, get_pixel (3, 20), get_pixel (6, 20));

  for (int i = 0; i < N_STEPS; i++)
    {
      int code = steps[i].type;

      if (version == 1 && (i == 2 || i == 3))
        code = MV;
      else if (version == 2 && code == LC && get_held (i) == 3)
        code = 9;
      else if (version == 3 && code != MV)
        code = 10 + (code - LC) / 2;
      put (bytes, "1322", code, get_time (i) + 70, get_pixel (steps[i].x, 20),
           get_pixel (steps[i].y, 20));
    }

  put (bytes, "1", version == 0 ? 255 : 0);
  put_many (bytes, 7, version == 0 ? 0 : 32);
  return bytes;
}

/* It is marked as converted, and has every kind of event between those of the mouse. */
static GByteArray *
write_evf (int version)
{
  GByteArray *bytes = g_byte_array_new ();

  put_evf_header (bytes, version);
  put (bytes, "222", 2, 'a' << 8, 'b' << 8);
  for (int i = 0; i < N_STEPS; i++)
    {
      put (bytes, "12", 255, STEP_TIME - 10);
      put (bytes, "1111", 111, 1, 0, 0);
      put (bytes, "1128", 200, 2, 10000, 0);
      put (bytes, "1122", 201, 3, 10001, 'x' << 8);
      put (bytes, "1122", steps[i].type, 4, i > 0 ? 20 * (steps[i].x - steps[i - 1].x) : 10,
           i > 0 ? 20 * (steps[i].y - steps[i - 1].y) : 10);
    }

  put (bytes, "11122", 82, 0, 0, 2, 0x0707);
  return bytes;
}

static GByteArray *
write_evfs (int n_games)
{
  g_autoptr (GByteArray) game = write_evf (4);
  GByteArray *bytes = g_byte_array_new ();

  put (bytes, "12", 0, 4);
  for (int i = 0; i < n_games; i++)
    {
      put_text (bytes, "game");
      put (bytes, "14", 0, game->len);
      g_byte_array_append (bytes, game->data, game->len);
      put (bytes, "4", 7);
    }

  return bytes;
}

static void
put_shuffled (GByteArray *bytes, guint64 bits, int n_bits, int key)
{
  double a = sqrt (key), b = sqrt (key + 1000), c = sqrt (a + 1000), d = sqrt (b + 1000);
  g_autofree char *digits = g_strdup_printf (
      "%08.0f%08.0f%08.0f%08.0f%08.0f%08.0f", 1e8 * fabs (cos (c + 1000)),
      1e8 * fabs (sin (sqrt (b))), 1e8 * fabs (cos (c)), 1e8 * fabs (sin (sqrt (a) + 1000)),
      1e8 * fabs (cos (d)), 1e8 * fabs (sin (d)));
  guint8 stored[6] = { 0 };

  for (int digit = '0'; digit <= '9'; digit++)
    for (int i = 0; i < n_bits; i++)
      if (digits[i] == digit)
        {
          stored[i / 8] |= (bits & 1) << i % 8;
          bits >>= 1;
        }

  g_byte_array_append (bytes, stored, n_bits / 8);
}

/* @year is the digit in the header, or 0 for version 0.97 without one. */
static GByteArray *
write_mvf (int year)
{
  gboolean is_097 = year != '7';
  GByteArray *bytes = g_byte_array_new ();

  put_text (bytes, year != 0 ? "\x11Minesweeper Clone\t2004-200" : "");
  put_many (bytes, year, year == 0 ? 7 : is_097 ? 47 : 44);
  put (bytes, "1123113", 1, 2, 2007, 0, 1, 1, 0);
  put (bytes, is_097 ? "222221" : "1", is_097 ? 8 : 0, 8, 6, 2, 3, 0);
  put_board (bytes, 1);
  put_text (bytes, "\3Ada");
  put (bytes, "23", 4711, N_STEPS);

  for (int i = 0; i < N_STEPS; i++)
    {
      guint64 x = get_pixel (steps[i].x, 16), y = get_pixel (steps[i].y, 16), time = get_time (i);
      guint64 bits = is_097 ? y << 3 | x << 12 | time % 1000 / 10 << 21 | time / 1000 << 28
                            : (y + 32) << 3 | (x + 32) << 14 | time << 25;

      put_shuffled (bytes, bits | get_held (i) >> 1 | (get_held (i) & 1) << 2, is_097 ? 40 : 48,
                    4711);
    }

  return bytes;
}

/* @version is in hundredths. A stale sample follows the game's own. */
static GByteArray *
write_old_mvf (int version)
{
  GByteArray *bytes = g_byte_array_new ();

  put_board (bytes, 0);
  put (bytes, "2", 0);
  for (int i = 0; i < N_STEPS; i++)
    put (bytes, "111221", get_time (i) / 1000, get_time (i) % 1000 / 10,
         (get_held (i) & 1) | (get_held (i) & 2) << 1 | (get_held (i) & 4) >> 1,
         get_pixel (steps[i].x, 16), get_pixel (steps[i].y, 16), 0);

  put (bytes, "821", 0, END_TIME / 1000, END_TIME % 1000 / 10);
  put_text (bytes, version >= 76 ? "Ada" : "");
  put_many (bytes, ' ', version >= 76 ? 97 : 0);
  put_many (bytes, version >= 80 ? 0 : '7', version >= 80 ? 22 : 10);
  return bytes;
}

/* The loose one is as FreeSweeper and Minesweeper X write, with a clock that starts below zero. */
static GByteArray *
write_rawvf (int is_loose)
{
  static const char *const names[] = { NULL, "mv", "lc", "lr", "rc", "rr", "mc", "mr" };
  GString *text = g_string_new (is_loose ? "player:Ada\r\nSquareSize: 32\r\n"
                                         : "RawVF_Version: Rev5\nPlayer: Ada\n");

  g_string_append (text, "Width: 8\nHeight: 8\nMines: 10\nMode: classic\n\nBoard:\n");
  for (int i = 0; i < 64; i++)
    g_string_append_printf (text, "%c%s", is_mine (i % 8, i / 8) ? '*' : '0',
                            i % 8 == 7 ? "\n" : "");
  g_string_append (text, is_loose ? "-0.250 mv (-3 400)\n0.000 start\n" : "Events:\n");

  for (int i = 0; i < N_STEPS; i++)
    {
      int x = steps[i].x, y = steps[i].y, time = get_time (i);

      if (is_loose)
        g_string_append_printf (text, "%d,%03d %s (%d %d) (l)\r\npressed 1 1\r\n", time / 1000,
                                time % 1000, names[steps[i].type], get_pixel (x, 32),
                                get_pixel (y, 32));
      else
        g_string_append_printf (text, "%d.%d %s %d %d (%d %d)\n", time / 1000, time % 1000 / 100,
                                names[steps[i].type], x + 1, y + 1, get_pixel (x, 16),
                                get_pixel (y, 16));
    }

  return g_bytes_unref_to_array (g_string_free_to_bytes (text));
}

const RgTestReplay rg_test_replays[] = {
  { "0.52.avf", write_avf, 52 },
  { "0.43.avf", write_avf, 43 },
  { "1.rmv", write_rmv, 1 },
  { "2.rmv", write_rmv, 2 },
  { "0.evf", write_old_evf, 0 },
  { "1.evf", write_old_evf, 1 },
  { "2.evf", write_old_evf, 2 },
  { "3.evf", write_old_evf, 3 },
  { "4.evf", write_evf, 4 },
  { "two.evfs", write_evfs, 2 },
  { "0.75.mvf", write_old_mvf, 75 },
  { "0.76.mvf", write_old_mvf, 76 },
  { "0.96.mvf", write_old_mvf, 96 },
  { "0.97.mvf", write_mvf, '5' },
  { "stripped.mvf", write_mvf, 0 },
  { "practice.mvf", write_mvf, '8' },
  { "2007.mvf", write_mvf, '7' },
  { "plain.rawvf", write_rawvf, FALSE },
  { "loose.rawvf", write_rawvf, TRUE },
  { NULL },
};

GByteArray *
rg_test_write_replay (const char *name)
{
  const RgTestReplay *replay = rg_test_replays;

  while (!g_str_equal (replay->name, name))
    replay++;

  return replay->write (replay->variant);
}
