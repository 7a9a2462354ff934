/* Reads RLE as Golly does, and “?” for a cell that does not matter. */

#include "config.h"

#include "formats/life/rg-life-formats.h"
#include "formats/life/rg-runs.h"
#include "formats/text/rg-comments.h"
#include "formats/text/rg-title.h"

#include <glib/gi18n.h>
#include <string.h>

/* A line of nothing but runs is RLE at this length, even without a count or a row's end. */
#define TELLING_LENGTH 16

#define RUN_CHARACTERS "0123456789bo?$.ABCDEFGHIJKLMNOPQRSTUVWX \t"

/* RLE is looked for this far into a line, and cells this far into a header. */
#define MAX_WORDS_LENGTH 1000
#define MAX_KEYS_LENGTH 200

static gboolean
is_header (const char *line)
{
  gint64 width;

  /* A damaged header must not pass for a title. */
  return rg_scan_word (&line, "x") && rg_scan_word (&line, "=") &&
         (rg_scan_int (&line, &width) || strchr (line, '=') != NULL);
}

gboolean
rg_line_is_rle_data (const char *line)
{
  gsize length = strspn (line, RUN_CHARACTERS);
  gboolean has_cell = FALSE, has_row_end = FALSE, has_digit = FALSE, has_count = FALSE,
           has_b = FALSE, has_state = FALSE;

  if (line[length] != '\0' && line[length] != '!')
    return FALSE;

  for (gsize i = 0; i < MIN (length, RG_MAX_SIDE); i++)
    {
      has_cell |= g_ascii_isalpha (line[i]);
      has_b |= line[i] == 'b';
      has_state |= line[i] >= 'B' && line[i] <= 'X';
      has_row_end |= line[i] == '$';
      has_digit |= line[i] >= '1' && line[i] <= '9';
      has_count |=
          has_digit && g_ascii_isdigit (line[i]) && (line[i + 1] == 'b' || line[i + 1] == 'o');
    }

  if (has_row_end)
    return has_cell || line[length] == '!';

  /* Words and the rows of a minefield have question marks too. */
  if (memchr (line, '?', length) != NULL)
    return has_digit && !has_state && line[length] == '!';

  return has_cell && !has_state &&
         (line[length] == '!' || has_count || (has_b && length >= TELLING_LENGTH));
}

/* Where the cells start on a header's line, or the end of that. They are a word that is no key's
 * value. */
static const char *
find_cells (const char *keys)
{
  gboolean is_value = FALSE;

  for (const char *p = keys + strspn (keys, ", \t"); *p != '\0' && p < keys + MAX_KEYS_LENGTH;)
    {
      gsize length = is_value ? 0 : strspn (p, RUN_CHARACTERS);

      /* The line may have been wrapped before anything showed that these are runs. */
      if (!is_value && (*p == '!' || rg_line_is_rle_data (p) ||
                        (p[length] == '\0' && strpbrk (p, "bo.A") != NULL)))
        return p;

      p += length;
      p += strcspn (p, " \t");
      is_value = p[-1] == '=';
      p += strspn (p, " \t");
    }

  return keys + strlen (keys);
}

static gboolean
scan_size (const char **text, gint64 *width, gint64 *height)
{
  rg_scan_word (text, "x");
  rg_scan_word (text, "=");
  rg_scan_int (text, width);
  rg_scan_word (text, ",");
  return rg_scan_word (text, "y") && rg_scan_word (text, "=") && rg_scan_int (text, height);
}

/* After words, "x = 3, y = 4" may be more words, and so may "3o". */

static gboolean
is_surely_header (const char *text)
{
  gint64 width, height;

  return scan_size (&text, &width, &height) &&
         (strcasestr (text, "rule") != NULL || *find_cells (text) != '\0');
}

static gboolean
is_surely_runs (const char *text)
{
  gsize length = strspn (text, "0123456789bo?$.ABCDEFGHIJKLMNOPQRSTUVWXYZ");

  return (text[length] == '\0' || text[length] == '!') && memchr (text, '$', length) != NULL &&
         memchr (text, 'o', length) != NULL;
}

const char *
rg_find_rle (const char *line)
{
  gboolean tried_header = FALSE;

  if (is_header (line) || rg_line_is_rle_data (line))
    return line;
  if (strpbrk (line, "=$") == NULL)
    return NULL;

  for (const char *p = line + 1; *p != '\0' && p < line + MAX_WORDS_LENGTH; p++)
    {
      gboolean tries_header;

      if (g_ascii_isalnum (p[-1]) || p[-1] == '$' || p[-1] == '.' || !g_ascii_isalnum (*p))
        continue;

      /* Each try may read the whole line. */
      tries_header = !tried_header && g_ascii_tolower (*p) == 'x' && is_header (p);
      tried_header |= tries_header;
      if (tries_header ? is_surely_header (p) : is_surely_runs (p))
        return p;
    }

  return NULL;
}

/* A bounded grid, as in B3/S23:T30,20, lies around the origin, and a side of 0 has no bound. Golly
 * puts a pattern in its middle, or in its corner if the size is unknown or too large. */
static void
centre_on_bounded_grid (const char *rule, RgRect *frame)
{
  const char *p = rule != NULL ? strchr (rule, ':') : NULL;
  gint64 width, height;
  gboolean fits;

  if (p == NULL || !g_ascii_isalpha (p[1]))
    return;

  p += 2;
  if (!rg_scan_int (&p, &width))
    return;

  height = width;
  p = strchr (p, ',');
  if (p != NULL && rg_scan_word (&p, ","))
    rg_scan_int (&p, &height);
  if ((width == 0 && height == 0) || MIN (width, height) < 0 ||
      MAX (width, height) > RG_MAX_COORDINATE)
    return;

  fits = !rg_rect_is_empty (*frame) && (width == 0 || frame->width <= width) &&
         (height == 0 || frame->height <= height);
  frame->x = (int) -((fits ? frame->width : width) / 2);
  frame->y = (int) -((fits ? frame->height : height) / 2);
}

/* Other programs add keys of their own, before the rule or after it. */
static void
take_header_rule (RgReader *reader, const char *keys)
{
  const char *p = strcasestr (keys, "rule");
  g_autofree char *rule = NULL;
  char *end;

  reader->partial |= keys + strspn (keys, ", \t") != (p != NULL ? p : keys + strlen (keys));
  if (p == NULL)
    return;

  rg_scan_word (&p, "rule");
  p += *p == 's' && strchr (p, '=') != NULL;
  rg_scan_word (&p, "=");
  rule = g_strstrip (g_strdup (p));

  end = rule + strcspn (rule, "=");
  if (*end == '=' && memrchr (rule, ',', end - rule) != NULL)
    {
      *(char *) memrchr (rule, ',', end - rule) = '\0';
      reader->partial = TRUE;
    }

  rg_take_rule (reader, rule);
}

/* Moves @text on to any cells that share the header's line. */
static gboolean
read_header (RgReader *reader, const char **text, RgRect *frame)
{
  g_autofree char *keys = NULL;
  gint64 width = 0, height = 0;
  const char *p = *text;

  if (!scan_size (&p, &width, &height))
    return rg_reader_fail (reader, _ ("The header should read like “x = 3, y = 2, rule = B3/S23”"));
  if (width < 0 || height < 0)
    return rg_reader_fail (reader, _ ("The size cannot be negative"));
  if (!rg_reader_check_box (reader, 0, 0, width, height))
    return FALSE;

  frame->width = (int) width;
  frame->height = (int) height;

  *text = find_cells (p);
  keys = g_strndup (p, *text - p);
  if (strpbrk (keys, "$!") != NULL)
    return rg_reader_fail (reader, _ ("The header should read like “x = 3, y = 2, rule = B3/S23”, "
                                      "with the cells on the next line"));

  take_header_rule (reader, keys);
  if (!reader->pattern.placed)
    centre_on_bounded_grid (reader->pattern.rule, frame);

  return TRUE;
}

/* Whatever follows the '!' is comment, unless it is another pattern. */
static void
read_afterword (RgReader *reader, const char *rest)
{
  if (!rg_line_is_decoration (rest))
    {
      const char *text =
          rg_reader_get_original (reader, (int) g_utf8_pointer_to_offset (reader->line, rest));

      rg_reader_add_comment (reader, text + strspn (text, " \t"));
    }

  while (rg_reader_next_filled (reader))
    {
      if (reader->line[0] != '#' && rg_find_rle (reader->line) != NULL)
        {
          rg_reader_unread (reader);
          return;
        }

      if (reader->line[0] == '#' && reader->line[1] != 'r' &&
          !g_str_has_prefix (reader->line, "#CXRLE"))
        rg_take_comment (reader);
      else
        rg_reader_add_comment (reader, rg_reader_get_original (reader, 0));
    }
}

static void
check_declared_size (const RgRuns *self, RgRect frame)
{
  RgRect box = self->plotter->box;

  if (rg_rect_is_empty (box) && !self->done && !rg_rect_is_empty (frame))
    rg_reader_fail (self->plotter->reader, _ ("No rows follow the size, %d × %d"), frame.width,
                    frame.height);
  else if (rg_rect_is_empty (box))
    return;
  else if (rg_rect_right (box) > rg_rect_right (frame) ||
           rg_rect_bottom (box) > rg_rect_bottom (frame))
    rg_reader_warn (self->plotter->reader,
                    _ ("The cells take up %d × %d, so the header’s size of %d × %d was ignored"),
                    rg_rect_right (box) - frame.x, rg_rect_bottom (box) - frame.y, frame.width,
                    frame.height);
  else if (!self->done && self->y + 1 < frame.height)
    rg_reader_warn (
        self->plotter->reader,
        _ ("The rows end after %d of the %d in the header, with no “!”: the file may be cut short"),
        (int) self->y + 1, frame.height);
}

void
rg_parse_rle (RgReader *reader)
{
  g_auto (RgPlotter) plotter = rg_plotter_start (reader);
  g_autoptr (RgGridBuilder) any = rg_grid_builder_new (NULL);
  RgRuns runs = { &plotter, any };
  RgRect frame = reader->pattern.frame;
  gboolean has_header, is_alone;
  const char *rest;

  if (!rg_reader_next (reader))
    return;

  rest = rg_find_rle (reader->line);
  rest = rest != NULL ? rest : reader->line;
  if (rest > reader->line + strspn (reader->line, "`\"'"))
    rg_take_title (reader, rest - reader->line);

  has_header = is_header (rest);
  if (has_header && !read_header (reader, &rest, &frame))
    return;

  runs.origin = (RgPoint){ frame.x, frame.y };
  rest = rg_runs_take (&runs, rest);
  is_alone = !reader->title.is_left_out;
  while (!runs.done && rg_reader_next (reader))
    {
      if (reader->line[0] == '#' && !reader->continued)
        {
          rg_take_comment (reader);
          continue;
        }

      rest = rg_runs_take (&runs, reader->line);
      is_alone &= reader->length == 0 || reader->continued;
    }

  if (!has_header && !runs.done && runs.y == 0 && !is_alone)
    rg_reader_fail (reader, _ ("These lines could be RLE or rows of cells. End RLE with “!”, or "
                               "write # for a live cell and a dot for a dead one"));

  if (reader->error != NULL || !rg_runs_end_row (&runs))
    return;
  if (runs.count > 0 && !runs.done)
    rg_reader_fail (reader, _ ("The file ends in the middle of a run"));
  if (has_header)
    check_declared_size (&runs, frame);
  if (runs.done)
    read_afterword (reader, rest);

  if (reader->error != NULL ||
      !rg_reader_check_box (reader, frame.x, frame.y, frame.width, frame.height))
    return;

  rg_plotter_finish (&plotter, frame);
  rg_reader_set_pins (reader, RG_PIN_ANY, rg_grid_builder_end (any));
}
