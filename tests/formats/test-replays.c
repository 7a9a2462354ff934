#include "base/rg-error.h"
#include "formats/rg-test-formats.h"
#include "formats/rg-test-replays.h"
#include "mines/game/rg-figures.h"

#include <string.h>

/* A row with an opening at each end, and one of lone numbers. */
#define TWO_OPENINGS "Width: 9\nHeight: 1\nMines: 1\nBoard:\n0000*0000\nEvents:\n"
#define LONE_NUMBERS "Width: 5\nHeight: 1\nMines: 2\nBoard:\n0*0*0\nEvents:\n"

static RgReading *
read_start (const GByteArray *bytes, gsize length, GError **error)
{
  g_autoptr (GBytes) copy = g_bytes_new (bytes->data, length);

  return rg_read_bytes (copy, RG_KIND_NONE, NULL, error);
}

static const RgGame *
get_game (const RgReading *reading)
{
  return rg_item_get_game (rg_file_get_item (reading->file));
}

/* In the order of the corpus's table. */
static char *
describe (const RgGame *game, gboolean with_zini)
{
  static const char *const results[] = { "unfinished", "unfinished", "won", "lost" };
  const RgGameRules *rules = rg_game_get_rules (game);
  RgFigures figures = rg_figures_measure (game);

  return g_strdup_printf ("%d %d %d %d %d %d %s %d %d %d %d %d %.0d", rules->width, rules->height,
                          rules->n_mines, figures.bbbv, figures.solved_bbbv,
                          (int) rg_game_get_time (game), results[rg_game_get_status (game)],
                          figures.clicks.left, figures.clicks.right, figures.clicks.doubles,
                          figures.openings, figures.islands,
                          with_zini ? rg_figures_count_zini (game) : 0);
}

static void
test_variants (void)
{
  for (const RgTestReplay *replay = rg_test_replays; replay->name != NULL; replay++)
    {
      g_autoptr (GByteArray) bytes = replay->write (replay->variant);
      g_autofree char *extension = rg_dup_extension (replay->name, NULL);
      g_autoptr (GError) error = NULL;
      g_autoptr (RgReading) reading = read_start (bytes, bytes->len, &error);

      g_test_message ("%s", replay->name);
      g_assert_no_error (error);
      g_assert_cmpuint (reading->warnings->len, ==, 0);
      g_assert_cmpstr (rg_format_get_info (reading->format)->extension, ==, extension);
      g_assert_cmpstr (rg_file_get_labels (reading->file)->author, ==,
                       g_str_equal (replay->name, "0.75.mvf") ? NULL : "Ada");
      g_assert_cmpuint (rg_file_get_n_items (reading->file), ==,
                        g_str_equal (replay->name, "two.evfs") ? 2 : 1);

      for (guint i = 0; i < rg_file_get_n_items (reading->file); i++)
        {
          const RgGame *game = rg_item_get_game (rg_file_get_nth_item (reading->file, i));
          const GArray *track = rg_game_get_track (game);
          g_autofree char *figures = describe (game, TRUE);

          g_assert_cmpstr (figures, ==, "8 8 10 8 8 2200 won 6 3 2 1 1 8");
          g_assert_cmpint (g_array_index (track, RgTrackPoint, track->len - 1).x, ==, 120);
          g_assert_cmpint (rg_game_get_replay_mode (game), ==,
                           g_str_equal (replay->name, "practice.mvf") ? RG_REPLAY_KNOWN_FIELD
                                                                      : RG_REPLAY_STANDARD);
        }

      rg_assert_round_trip (reading->file, RG_FORMAT_RETROGRID);
    }
}

/* Around one mine, a flag and three chords clear what takes eight plain clicks. */
static void
test_zini (void)
{
  g_autoptr (RgReading) reading = rg_test_read (
      "Width: 3\nHeight: 3\nMines: 1\nBoard:\n000\n0*0\n000\nEvents:\n", RG_KIND_NONE);
  g_autofree char *figures = describe (get_game (reading), TRUE);

  g_assert_cmpstr (figures, ==, "3 3 1 8 0 0 unfinished 0 0 0 0 1 5");
}

static void
test_corpus (void)
{
  g_autofree char *folder = rg_test_corpus ("replays");
  g_autofree char *table = rg_test_read_corpus ("replays/expected.tsv");
  g_auto (GStrv) rows = NULL;

  if (table == NULL)
    return;

  rows = g_strsplit (g_strchomp (table), "\n", -1);
  g_assert_cmpuint (g_strv_length (rows), >, 1);
  for (char **row = rows + 1; *row != NULL; row++)
    {
      g_auto (GStrv) cells = g_strsplit (*row, "\t", -1);
      g_autofree char *path = g_build_filename (folder, cells[0], NULL);
      g_autoptr (GError) error = NULL;
      g_autoptr (RgReading) reading = rg_read_path (path, RG_KIND_NONE, NULL, &error);
      g_autofree char *figures = NULL;
      g_autofree char *expected = NULL;
      char *columns[14] = { NULL };

      g_test_message ("%s", cells[0]);
      g_assert_no_error (error);
      g_assert_cmpuint (reading->warnings->len, ==, 0);

      figures = describe (get_game (reading), *cells[14] != '\0');
      memcpy (columns, cells + 2, 13 * sizeof (char *));
      expected = g_strjoinv (" ", columns);
      g_assert_cmpstr (figures, ==, expected);
      rg_assert_round_trip (reading->file, RG_FORMAT_RETROGRID);
    }
}

/* Each word of @script is an event and its column, a second after the one before. */
static void
check_script (const char *header, const char *script, const char *row, RgClicks clicks)
{
  g_autoptr (GString) text = g_string_new (header);
  g_auto (GStrv) words = g_strsplit (script, " ", -1);
  g_autoptr (RgReading) reading = NULL;
  g_autoptr (RgPosition) position = NULL;
  RgFigures figures;

  for (int i = 0; words[i] != NULL; i++)
    g_string_append_printf (text, "%d %.2s (%d 8)\n", i, words[i], 16 * (words[i][2] - '0'));

  g_test_message ("%s", script);
  reading = rg_test_read (text->str, RG_KIND_NONE);
  position = rg_game_to_position (get_game (reading));
  for (int x = 0; row[x] != '\0'; x++)
    g_assert_cmpint (rg_grid_get (rg_game_get_question_marks (get_game (reading)), x, 0)
                         ? '?'
                         : "012345678.F*"[rg_position_get (position, x, 0)],
                     ==, row[x]);

  figures = rg_figures_measure (get_game (reading));
  g_assert_cmpmem (&figures.clicks, sizeof clicks, &clicks, sizeof clicks);
  rg_assert_round_trip (reading->file, RG_FORMAT_RETROGRID);
}

static void
test_mouse (void)
{
  /* A click acts where the button comes up, and counts even off the field. */
  check_script (LONE_NUMBERS, "lc0 lr2 lc0 lr9", "..2..", (RgClicks){ 2, 0, 0 });

  /* The second release of a double click does nothing, whichever comes first. */
  check_script (LONE_NUMBERS, "lc0 rc0 rr0 lr0", ".....", (RgClicks){ 0, 0, 1 });
  check_script (LONE_NUMBERS, "lc0 rc0 lr0 rr0", ".....", (RgClicks){ 0, 0, 1 });

  /* A right press on a number is a click only if no chord comes of it. */
  check_script (LONE_NUMBERS, "lc0 lr0 rc0 rr1", "1....", (RgClicks){ 1, 1, 0 });
  check_script (LONE_NUMBERS, "lc0 lr0 rc0 lc0 lr0 lc0 lr0 rr0", "1....", (RgClicks){ 1, 0, 2 });

  /* A wrong flag lets a chord hit a mine, and what follows the end is ignored. */
  check_script (TWO_OPENINGS, "lc3 lr3 rc2 sc3 lr3 rr3 lc8 lr8", "..F1*....",
                (RgClicks){ 1, 1, 1 });
}

static void
test_marks (void)
{
  check_script ("Marks: on\n" LONE_NUMBERS, "rc0 rr0 rc0 rr0 rc1 rr1", "?F...",
                (RgClicks){ 0, 3, 0 });
  check_script (LONE_NUMBERS, "rc0 rr0 rc0 rr0 mt0 rc1 rr1 rc1 rr1", ".?...",
                (RgClicks){ 0, 4, 0 });

  /* A flag protects its cell, and a question mark does not. */
  check_script ("Marks: on\n" LONE_NUMBERS, "rc0 rr0 lc0 lr0 rc0 rr0 lc0 lr0", "1....",
                (RgClicks){ 2, 2, 0 });

  /* A flag stops an opening, which a chord on a zero takes up again. */
  check_script (TWO_OPENINGS, "rc1 rr1 lc0 lr0", "0F.......", (RgClicks){ 1, 1, 0 });
  check_script (TWO_OPENINGS, "rc1 rr1 lc0 lr0 rc1 rr1 mc0 mr0", "0001.....",
                (RgClicks){ 1, 2, 1 });
}

/* The bytes at its end whose loss cannot be seen, as nothing gives their number. */
static gsize
measure_open_end (const RgTestReplay *replay, const GByteArray *bytes)
{
  if (g_str_has_suffix (replay->name, "rawvf"))
    return bytes->len;

  return g_str_has_suffix (replay->name, "mvf") && bytes->data[0] == 8 ? 22 : 0;
}

/* Cut anywhere else, a replay is refused. Only a set may end between two of its games. */
static void
test_cut_short (void)
{
  for (const RgTestReplay *replay = rg_test_replays; replay->name != NULL; replay++)
    {
      g_autoptr (GByteArray) bytes = replay->write (replay->variant);

      for (gsize length = 40; length < bytes->len - measure_open_end (replay, bytes); length++)
        {
          g_autoptr (GError) error = NULL;
          g_autoptr (RgReading) reading = read_start (bytes, length, &error);

          if (g_str_equal (replay->name, "two.evfs") && length == (bytes->len + 3) / 2)
            continue;
          if (reading != NULL || strstr (error->message, "cut short") == NULL)
            g_error ("%s, cut at %zu: %s", replay->name, length,
                     error != NULL ? error->message : "read");
        }
    }
}

static void
test_damage (void)
{
  static const struct
  {
    const char *name;
    int offset; /* from the end if it is negative */
    guint8 byte;
    const char *message; /* of the error or the warning */
  } cases[] = {
    { "0.52.avf", 6, 9, "a mine outside its field" },
    { "0.52.avf", 9, 2, "two mines in one cell" },
    { "0.52.avf", 6, 4, "gives a 3BV of 8" },
    { "0.52.avf", 28, 0, "damaged or cut short after its list of mines" },
    { "0.52.avf", 86, 77, "unknown type 77 at byte 86" },
    { "0.52.avf", 104, 9, "runs backwards" },
    { "2.rmv", 5, 3, "version 3 of its format" },
    { "2.rmv", 71, 0, "no size" },
    { "2.rmv", 67, 12, "chords or flags spread" },
    { "1.rmv", -11, 15, "do not lead to the result" },
    { "4.evf", 0, 5, "version 5 of its format" },
    { "4.evf", 6, 11, "a total of 11 mines, but its field has 10" },
    { "0.97.mvf", 27, '9', "unknown version" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GByteArray) bytes = rg_test_write_replay (cases[i].name);
      g_autoptr (RgReading) reading = NULL;
      g_autoptr (GError) error = NULL;
      const char *message;

      bytes->data[(cases[i].offset + (int) bytes->len) % bytes->len] = cases[i].byte;
      reading = read_start (bytes, bytes->len, &error);
      message = error != NULL                ? error->message
                : reading->warnings->len > 0 ? reading->warnings->pdata[0]
                                             : "";
      if (strstr (message, cases[i].message) == NULL)
        g_error ("“%s” lacks “%s”", message, cases[i].message);
    }

  rg_assert_refused (LONE_NUMBERS "0.1 lc (0 0)\n0.2 lr (0", "At line 8: A mouse event should");
  rg_assert_refused (LONE_NUMBERS "0.1 ll (0 0)\n", "A mouse event should");
  rg_assert_refused ("Level: marathon\n" LONE_NUMBERS, "marathon");
  rg_assert_refused ("RawVF_Version: 5\nWidth: 2\n", "cut short in its header");
  rg_assert_refused ("RawVF_Version: 5\nWidth: 2\nBoard:\n", "must come before the board");
  rg_assert_refused ("Width: 2\nHeight: 2\nMines: 1\nBoard:\n*0\n0\nEvents:\n",
                     "At line 6: Each row");
  rg_assert_refused ("Width: 5000\nHeight: 2\nMines: 1\nBoard:\n*0\nEvents:\n", "5000");
}

static void
test_text (void)
{
  g_autoptr (RgReading) pasted =
      rg_test_read ("\xef\xbb\xbf```\nPlayer: 王\x1b[0m\nMode: UPK\n" LONE_NUMBERS
                    "0 lc (0 0)\n0 lr (0 0)\n```\n",
                    RG_KIND_NONE);
  g_autoptr (RgReading) titled = rg_test_read ("Player: Ada\nBoard:\n*??\n??*\n", RG_KIND_FIELD);

  g_assert_cmpint (rg_game_get_replay_mode (get_game (pasted)), ==, RG_REPLAY_KNOWN_FIELD);
  g_assert_cmpstr (rg_file_get_labels (pasted->file)->author, ==, "王 [0m");
  g_assert_cmpint (titled->format, !=, RG_FORMAT_RAWVF);
}

static void
test_too_long (void)
{
  g_autoptr (GByteArray) bytes = rg_test_write_replay ("0.evf");
  g_autoptr (RgReading) reading = NULL;
  g_autoptr (GError) error = NULL;
  guint start = bytes->len - 1;

  g_byte_array_set_size (bytes, start + 8 * RG_TRACK_MAX_POINTS);
  memset (bytes->data + start, 1, bytes->len - start);
  reading = read_start (bytes, bytes->len, &error);
  g_assert_null (reading);
  g_assert_error (error, RG_ERROR, RG_ERROR_TOO_LARGE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/replays/variants", test_variants);
  g_test_add_func ("/replays/zini", test_zini);
  g_test_add_func ("/replays/corpus", test_corpus);
  g_test_add_func ("/replays/mouse", test_mouse);
  g_test_add_func ("/replays/marks", test_marks);
  g_test_add_func ("/replays/cut-short", test_cut_short);
  g_test_add_func ("/replays/damage", test_damage);
  g_test_add_func ("/replays/text", test_text);
  g_test_add_func ("/replays/too-long", test_too_long);

  return g_test_run ();
}
