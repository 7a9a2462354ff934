/* Reads the Retrogrid document, which docs/formats.md defines. Its lines come in a fixed order, so
 * each function below reads like the part of the grammar that it is named for. After a failure
 * there are no more lines, and every key is missing. */

#include "config.h"

#include "base/rg-error.h"
#include "formats/mines/rg-mines-formats.h"
#include "formats/native/rg-document-format.h"
#include "formats/native/rg-document-grid.h"
#include "formats/text/rg-comments.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_TIME (G_GINT64_CONSTANT (1) << 53)
#define MAX_CLICKS (1 << 28)

static gboolean
scan_version (const char *line, gint64 *version)
{
  return g_str_has_prefix (line, "retrogrid") && rg_scan_word (&line, "retrogrid") &&
         rg_scan_int (&line, version) && *line == '\0';
}

gboolean
rg_line_is_document_header (const char *line)
{
  gint64 version;

  return scan_version (line, &version);
}

/* If the next line starts with @key, moves to it and returns the rest of it. */
static const char *
accept_key (RgReader *reader, const char *key)
{
  if (!rg_reader_next_filled (reader))
    return NULL;
  if (g_str_has_prefix (reader->line, key) && (guint8) reader->line[strlen (key)] <= ' ')
    return reader->line + strlen (key);

  rg_reader_unread (reader);
  return NULL;
}

static const char *
expect_key (RgReader *reader, const char *key)
{
  const char *rest = accept_key (reader, key);

  if (rest == NULL && rg_reader_next_filled (reader))
    rg_reader_fail (reader, _ ("This line should start with “%s”"), key);
  else if (rest == NULL)
    rg_reader_fail (reader, _ ("The document is cut short"));

  return rest;
}

/* @rest is what follows the known part of a line, or NULL if there was no such line. */
static gboolean
end_line (RgReader *reader, const char *rest)
{
  reader->partial |= rest != NULL && *rest != '\0';
  return rest != NULL;
}

/* Reads the numbers that make up all of @text. */
static gboolean
read_numbers (RgReader *reader,
              const char *text,
              int n_values,
              gint64 least,
              gint64 most,
              gint64 *values)
{
  return text != NULL && rg_parse_document_numbers (reader, &text, n_values, least, most, values) &&
         (*text == '\0' || rg_reader_fail_at (reader, text + strspn (text, " \t")));
}

static gboolean
check_on_field (RgReader *reader, RgRect frame, RgRect box)
{
  return rg_rect_covers (frame, box) ||
         rg_reader_fail (reader, _ ("A cell lies outside the field"));
}

static gboolean
read_cell (RgReader *reader, const char **text, RgRect frame, RgPoint *cell)
{
  gint64 place[2];

  if (!rg_parse_document_numbers (reader, text, 2, 0, RG_MAX_SIDE, place))
    return FALSE;

  *cell = (RgPoint){ (int) place[0], (int) place[1] };
  return check_on_field (reader, frame, (RgRect){ cell->x, cell->y, 1, 1 });
}

static GArray *
read_flips (RgReader *reader, int n_steps)
{
  GArray *flips = g_array_new (FALSE, FALSE, sizeof (RgFlip));
  gint64 step = 1, place[2];
  const char *p;

  while ((p = accept_key (reader, "flip")) != NULL &&
         rg_parse_document_numbers (reader, &p, 1, step, n_steps, &step) &&
         read_numbers (reader, p, 2, -RG_MAX_COORDINATE, RG_MAX_COORDINATE, place))
    {
      RgFlip flip = { (int) step, (int) place[0], (int) place[1] };

      if (flips->len == 0 || g_array_index (flips, RgFlip, flips->len - 1).step < step)
        rg_reader_allow (reader, 256);
      else
        rg_reader_allow_once (reader, (guint64) step << 32 ^ (guint64) flip.x << 16 ^ flip.y);
      g_array_append_val (flips, flip);
    }

  return flips;
}

static RgRun *
read_run (RgReader *reader, const char *p)
{
  g_autoptr (RgRule) rule = NULL;
  g_autoptr (RgGrid) start = NULL;
  g_autoptr (GArray) flips = NULL;
  GError *error = NULL;
  gint64 n_steps;

  if (!rg_parse_document_numbers (reader, &p, 1, 0, RG_MAX_STEPS, &n_steps))
    return NULL;

  rule = rg_rule_parse_stored (p + strspn (p, " \t"), &error);
  if (rule != NULL && n_steps > 0)
    rg_rule_check_runnable (rule, &error);
  if (!rg_reader_take_error (reader, error) || (p = expect_key (reader, "start")) == NULL)
    return NULL;

  start = rg_parse_document_grid (reader, p);
  flips = read_flips (reader, (int) n_steps);
  if (reader->error != NULL)
    return NULL;

  return rg_run_new (start, rule, (int) n_steps, (RgFlip *) flips->data, (int) flips->len);
}

static void
read_pins (RgReader *reader)
{
  g_autoptr (RgPins) cells_only = NULL;
  RgSymmetry symmetry = RG_SYMMETRY_NONE;
  const char *p;

  for (RgPin pin = 0; pin < RG_N_PINS; pin++)
    if ((p = accept_key (reader, RG_DOCUMENT_PIN_KEYS[pin])) != NULL)
      rg_reader_set_pins (reader, pin, rg_parse_document_grid (reader, p));

  if ((p = accept_key (reader, "symmetry")) != NULL &&
      !rg_symmetry_from_name (p + strspn (p, " \t"), &symmetry))
    rg_reader_fail (reader, _ ("The line should read like “symmetry left-right”"));

  cells_only = reader->pattern.pins;
  reader->pattern.pins = rg_pins_with_symmetry (cells_only, symmetry);
}

static void
read_pattern (RgReader *reader)
{
  RgPatternParts *pattern = &reader->pattern;
  RgGrid *cells;
  gint64 box[4];
  const char *p;

  if ((p = accept_key (reader, "rule")) != NULL)
    rg_take_rule (reader, p);
  if ((p = accept_key (reader, "generation")) != NULL)
    rg_take_generation (reader, p);
  if (read_numbers (reader, accept_key (reader, "frame"), 4, -RG_MAX_COORDINATE, RG_MAX_COORDINATE,
                    box) &&
      rg_reader_check_box (reader, box[0], box[1], MAX (box[2], 0), MAX (box[3], 0)))
    pattern->frame =
        (RgRect){ (int) box[0], (int) box[1], (int) MAX (box[2], 0), (int) MAX (box[3], 0) };
  pattern->placed = end_line (reader, accept_key (reader, "placed"));
  read_pins (reader);

  if ((p = accept_key (reader, "run")) != NULL)
    pattern->run = read_run (reader, p);
  else if ((p = expect_key (reader, "cells")) != NULL &&
           (cells = rg_parse_document_grid (reader, p)) != NULL)
    rg_reader_set_pattern (reader, cells, pattern->frame);
}

/* Takes over @next, which is NULL if a stored step could not be taken. */
static void
advance_game (RgGame **game, RgGame *next)
{
  g_clear_pointer (game, rg_game_unref);
  *game = next;
}

static void
read_replay_mode (RgReader *reader, RgGame **game)
{
  const char *p = accept_key (reader, "replay");
  RgReplayMode mode = RG_REPLAY_STANDARD;

  if (p == NULL)
    return;

  while (mode <= RG_REPLAY_OTHER && !rg_scan_word (&p, rg_replay_mode_get_name (mode)))
    mode++;
  if (mode > RG_REPLAY_OTHER)
    rg_reader_fail_at (reader, p + strspn (p, " \t"));
  else if (end_line (reader, p))
    advance_game (game, rg_game_with_replay_mode (*game, mode));
}

static gboolean
read_game_rules (RgReader *reader, const char *p, RgRect frame, RgGame **game)
{
  RgGameRules rules = { frame.width, frame.height };
  GError *error = NULL;
  gint64 n_mines;
  guint64 seed;

  if (!rg_parse_document_numbers (reader, &p, 1, 0, RG_MAX_CELLS, &n_mines))
    return FALSE;

  rules.n_mines = (int) n_mines;
  rules.first_click = rg_scan_word (&p, "opening") ? RG_FIRST_CLICK_OPENING : RG_FIRST_CLICK_SAFE;
  rg_scan_word (&p, "safe");
  rules.no_guess = rg_scan_word (&p, "no-guess");
  if (!rg_scan_word (&p, "seed") ||
      !g_ascii_string_to_unsigned (p + strspn (p, " \t"), 10, 0, G_MAXUINT64, &seed, NULL))
    return rg_reader_fail (reader, _ ("The line should read like “game 10 safe seed 7”"));
  if (!rg_game_rules_check (&rules, &error))
    return rg_reader_take_error (reader, error);
  if (rules.no_guess && (p = accept_key (reader, "difficulty")) != NULL &&
      !rg_difficulty_from_string (p + strspn (p, " \t"), &rules.difficulty))
    return rg_reader_fail (reader, _ ("The line should read like “difficulty hard”"));

  *game = rg_game_new (&rules, seed);
  read_replay_mode (reader, game);
  return TRUE;
}

static gboolean
accept_move (RgReader *reader, RgRect frame, RgMove *move)
{
  const char *p = NULL;
  RgPoint cell;

  if ((p = accept_key (reader, "reveal")) != NULL)
    move->kind = RG_MOVE_REVEAL;
  else if ((p = accept_key (reader, "flag")) != NULL)
    move->kind = RG_MOVE_FLAG;
  else if ((p = accept_key (reader, "chord")) != NULL)
    move->kind = RG_MOVE_CHORD;
  else if ((p = accept_key (reader, "question")) != NULL)
    move->kind = RG_MOVE_QUESTION;

  if (p == NULL || !read_cell (reader, &p, frame, &cell))
    return FALSE;

  move->x = cell.x;
  move->y = cell.y;
  return read_numbers (reader, p, 1, 0, MAX_TIME, &move->time);
}

static void
read_mouse (RgReader *reader, RgGame **game)
{
  g_autoptr (GArray) track = g_array_new (FALSE, FALSE, sizeof (RgTrackPoint));
  gint64 n[3], time = -1;
  const char *p;

  if (read_numbers (reader, accept_key (reader, "wasted"), 3, 0, MAX_CLICKS, n))
    advance_game (
        game, rg_game_with_wasted_clicks (*game, (RgClicks){ (int) n[0], (int) n[1], (int) n[2] }));

  while (track->len < RG_TRACK_MAX_POINTS && (p = accept_key (reader, "pointer")) != NULL &&
         rg_parse_document_numbers (reader, &p, 2, G_MININT16, G_MAXINT16, n) &&
         rg_parse_document_numbers (reader, &p, 1, 0, RG_BUTTON_SHIFT - 1, &n[2]) &&
         read_numbers (reader, p, 1, time + 1, G_MAXINT32, &time))
    {
      RgTrackPoint point = { (gint32) time, (gint16) n[0], (gint16) n[1], (RgButtons) n[2] };

      g_array_append_val (track, point);
      rg_reader_allow_once (reader, (guint64) time);
    }

  if (track->len > 0)
    advance_game (game, rg_game_with_track (*game, track));
}

static void
read_game (RgReader *reader, const RgGrid *mines, RgGame **game)
{
  RgRect frame = rg_game_get_frame (*game);
  const char *p = accept_key (reader, "dealt");
  gboolean has_start = p != NULL && *p != '\0';
  GError *error = NULL;
  RgPoint start;
  RgMove move;
  gint64 time;

  if (p != NULL && (!has_start || read_cell (reader, &p, frame, &start)))
    advance_game (game, rg_game_with_mines (*game, mines, has_start ? &start : NULL, &error));
  rg_reader_take_error (reader, error);
  if (!end_line (reader, p))
    reader->partial |= !rg_grid_is_empty (mines);

  while (accept_move (reader, frame, &move) && rg_progress_check (reader->progress, &reader->error))
    {
      gboolean would_deal = move.kind == RG_MOVE_REVEAL && rg_game_get_mines (*game) == NULL;

      advance_game (game, would_deal ? NULL : rg_game_play (*game, move));
      if (*game == NULL)
        rg_reader_fail (reader, _ ("The move cannot be made in this game"));
      rg_reader_allow_once (reader, (guint64) move.time << 20 ^ move.x << 10 ^ move.y);
    }

  read_mouse (reader, game);
  if (read_numbers (reader, accept_key (reader, "time"), 1, 0, MAX_TIME, &time))
    advance_game (game, rg_game_with_time (*game, time));
  if (end_line (reader, accept_key (reader, "helped")))
    advance_game (game, rg_game_with_help (*game));
}

static gboolean
read_field_size (RgReader *reader, const char **text, RgRect *frame)
{
  gint64 size[2];

  if (!rg_parse_document_numbers (reader, text, 2, 1, G_MAXINT64, size) ||
      !rg_reader_check_field (reader, size[0], size[1]))
    return FALSE;

  *frame = (RgRect){ 0, 0, (int) size[0], (int) size[1] };
  return TRUE;
}

static RgGrid *
read_mines (RgReader *reader, const char *text, RgRect frame)
{
  g_autoptr (RgGrid) mines = text != NULL ? rg_parse_document_grid (reader, text) : NULL;

  return mines != NULL && check_on_field (reader, frame, rg_grid_get_bounds (mines))
             ? g_steal_pointer (&mines)
             : NULL;
}

/* The first field has its mines on a line of their own. */
static void
read_field (RgReader *reader, const char *p, gboolean is_first)
{
  g_autoptr (RgGrid) mines = NULL;
  g_autoptr (RgGame) game = NULL;
  const RgPoint *click = NULL;
  RgPoint cell;
  RgRect frame;

  if (!read_field_size (reader, &p, &frame))
    return;
  if (is_first && end_line (reader, p))
    p = expect_key (reader, "mines");

  mines = read_mines (reader, p, frame);
  if ((p = accept_key (reader, "first-click")) != NULL && read_cell (reader, &p, frame, &cell) &&
      end_line (reader, p))
    click = &cell;
  if ((p = accept_key (reader, "game")) != NULL && read_game_rules (reader, p, frame, &game))
    read_game (reader, mines, &game);

  if (reader->error == NULL)
    g_ptr_array_add (reader->items,
                     game != NULL ? rg_item_new_game (game, click)
                                  : rg_item_new_field (mines, frame.width, frame.height, click));
}

/* A field, a game or a position, if one comes next. */
static gboolean
accept_board (RgReader *reader, gboolean is_first)
{
  const char *p = accept_key (reader, is_first ? "field" : "next-field");

  if (p != NULL)
    read_field (reader, p, is_first);
  else if (end_line (reader, accept_key (reader, is_first ? "position" : "next-position")))
    rg_parse_position_item (reader);
  else
    return FALSE;

  return TRUE;
}

static gboolean
check_version (RgReader *reader)
{
  gint64 version = 0;

  if (!rg_reader_next (reader) || !scan_version (reader->line, &version) || version < 1)
    return rg_reader_fail (reader, _ ("The version must be at least 1"));
  if (version <= RG_DOCUMENT_VERSION)
    return TRUE;

  return rg_reader_take_error (
      reader, g_error_new (RG_ERROR, RG_ERROR_UNSUPPORTED,
                           _ ("The document is from a newer version of Retrogrid: it is in format "
                              "%lld, and this version reads up to %d"),
                           (long long) version, RG_DOCUMENT_VERSION));
}

/* This may take a while, so it waits until the whole text has proved sound. */
static void
replay_run (RgReader *reader)
{
  const RgRun *run = reader->pattern.run;
  g_auto (RgGeneration) generation = { 0, rg_grid_ref (rg_run_get_start (run)) };

  if (rg_run_advance (run, &generation, rg_run_get_n_steps (run), reader->progress, &reader->error))
    rg_reader_set_pattern (reader, g_steal_pointer (&generation.grid), reader->pattern.frame);
}

void
rg_parse_document (RgReader *reader)
{
  const char *p;

  if (!check_version (reader))
    return;

  while ((p = accept_key (reader, "name")) != NULL)
    rg_take_label (reader, &reader->name, p);
  while ((p = accept_key (reader, "author")) != NULL)
    rg_take_label (reader, &reader->author, p);
  while ((p = accept_key (reader, "comment")) != NULL)
    rg_take_comment_text (reader, p);

  while (accept_board (reader, reader->items->len == 0))
    continue;
  if (reader->items->len == 0 && end_line (reader, expect_key (reader, "pattern")))
    read_pattern (reader);

  if (end_line (reader, expect_key (reader, "end")) && reader->pattern.run != NULL)
    replay_run (reader);
}
