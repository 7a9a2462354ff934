#include "config.h"

#include "formats/text/rg-reader.h"

#include "base/rg-error.h"
#include "grid/rg-bits.h"

#include <glib/gi18n.h>
#include <string.h>

/* Longer lines come in pieces. Only RLE has a use for them. */
#define MAX_LINE (5 << 20)

/* Text is charged by the time that it takes, so that a gzip bomb of any filler fails at once. */
#define ALLOWANCE (32 << 20)
#define LINE_COST 64
#define DECODING_COST 256

#define LIST_SEPARATORS " \t\"',"
#define MAX_TAG_SETTINGS 100
#define CHECK_INTERVAL (256 << 10)
#define RECENT_KEY_BITS 15

void
rg_reader_init (RgReader *self, RgSource *source, RgKind preferred, RgProgress *progress)
{
  *self = (RgReader){
    .source = source,
    .progress = progress,
    .preferred = preferred,
    .line = "",
    .items = g_ptr_array_new_with_free_func ((GDestroyNotify) rg_item_unref),
    .warnings = g_ptr_array_new_with_free_func (g_free),
    .original = g_string_new (NULL),
    .folded = g_string_new (NULL),
    .comments = g_string_new (NULL),
    .allowance = ALLOWANCE,
  };
}

void
rg_reader_clear (RgReader *self)
{
  g_ptr_array_unref (self->items);
  g_clear_pointer (&self->pattern.cells, rg_grid_unref);
  g_clear_pointer (&self->pattern.run, rg_run_unref);
  g_clear_pointer (&self->pattern.pins, rg_pins_unref);
  g_free (self->pattern.rule);
  g_free (self->title.rule);
  g_free (self->name);
  g_free (self->author);
  g_ptr_array_unref (self->warnings);
  g_clear_error (&self->error);
  g_free (self->recent_keys);
  g_string_free (self->original, TRUE);
  g_string_free (self->folded, TRUE);
  g_string_free (self->comments, TRUE);
}

/* The first byte from @i on that is not printable ASCII, or @length. */
static gsize
skip_printable (const guint8 *data, gsize i, gsize length)
{
  for (guint64 word; i + sizeof word <= length; i += sizeof word)
    {
      memcpy (&word, data + i, sizeof word);
      if (((word | (word - RG_EACH_BYTE (' '))) & RG_EACH_BYTE (0x80)) != 0)
        break;
    }
  while (i < length && data[i] >= ' ' && data[i] < 0x80)
    i++;

  return i;
}

/* Returns where the line at the cursor ends. Three more bytes are in the window, if there are any.
 */
static inline gsize
find_line_end (RgReader *self, gboolean *is_ascii)
{
  RgSource *source = self->source;
  gsize limit = self->cursor + MAX_LINE;
  gsize end = self->cursor;

  for (;;)
    {
      gsize reach = MIN (source->length, limit);
      guint8 byte;

      end = skip_printable (source->data, end, reach);
      if (end + 3 > source->length &&
          !rg_source_fill (source, end + 3, self->progress, &self->error))
        return end;
      if (end == source->length || end == limit)
        return end;

      byte = source->data[end];
      if (byte == '\n' || byte == '\r')
        return end;
      if (byte == '\0')
        {
          self->number = 0;
          rg_reader_fail (self,
                          _ ("This is a picture or some other file that Retrogrid does not read"));
          return end;
        }

      *is_ascii = *is_ascii && byte < 0x80;
      end++;
    }
}

/* A file that has been through two conversions to Windows ends its lines with CR CR LF. */
static gsize
measure_line_break (const guint8 *data, gsize length)
{
  if (length >= 3 && memcmp (data, "\r\r\n", 3) == 0)
    return 3;
  if (length >= 2 && memcmp (data, "\r\n", 2) == 0)
    return 2;

  return length >= 1 && (data[0] == '\n' || data[0] == '\r');
}

/* Control characters count as space, which covers the Ctrl+Z that ends a DOS file. A reply quotes
 * with '>'. */
static gboolean
is_margin (char c)
{
  return (guint8) c <= ' ' || c == '>';
}

static const char *
trim_end (GString *text)
{
  while (text->len > 0 && (guint8) text->str[text->len - 1] <= ' ')
    text->str[--text->len] = '\0';

  return text->str;
}

static void
set_line (RgReader *self, GString *text)
{
  gsize start = 0, length = text->len;

  trim_end (text);
  while (start < text->len && is_margin (text->str[start]))
    start++;

  self->indent = start;
  self->line = text->str + start;
  self->length = text->len - start;
  self->untrimmed_length = length;
  self->saw_margin |= self->length < length;
  if (self->length == 0)
    self->longest_blank = MAX (self->longest_blank, length);
}

/* The length of the forum tag, HTML tag or Markdown fence at @text, or 0. */
static gsize
measure_tag (const char *text)
{
  static const char *const names[] = { "code", "pre", "quote", "spoiler" };
  const char *p = text + 1;

  if (text[0] == '`' && text[1] == '`' && text[2] == '`')
    {
      gsize n_letters;

      /* A word after it names a language, unless it could be cells. */
      p = text + strspn (text, "`");
      for (n_letters = 0; g_ascii_isalpha (p[n_letters]); n_letters++)
        continue;
      if (p[n_letters + strspn (p + n_letters, " \t")] == '\0' &&
          strspn (p, "bhmoxFHMOX") < n_letters)
        p += n_letters;
      return p - text;
    }

  if (*text != '[' && *text != '<')
    return 0;

  p += *p == '/';
  for (gsize i = 0; g_ascii_isalpha (*p) && i < G_N_ELEMENTS (names); i++)
    if (rg_scan_word (&p, names[i]))
      {
        for (const char *end = p + (*p == '=' || *p == ' ' ? MAX_TAG_SETTINGS : 0);
             p < end && *p != '\0' && *p != ']' && *p != '>'; p++)
          continue;
        return *p == (*text == '[' ? ']' : '>') ? p + 1 - text : 0;
      }

  return 0;
}

/* Where the line ends if each tag is a line of its own. A comment may talk of tags. */
static gsize
find_split (const GString *line)
{
  const char *text = line->str + strspn (line->str, " \t>");

  if ((text[0] == '!' && text[1] == ' ') ||
      ((text[0] == '!' || text[0] == '#') && g_ascii_isalpha (text[1])))
    return line->len;

  for (const char *p = strpbrk (text, "[<`"); p != NULL; p = strpbrk (p + 1, "[<`"))
    if (measure_tag (p) > 0)
      return p - line->str + (p == text ? measure_tag (p) : 0);

  return line->len;
}

/* The first byte of the one character or literal that stands among the spaces, quotes and commas
 * from @start to @end, or 0 if there is more or less. */
static char
find_lone_value (const RgSource *source, gsize start, gsize end)
{
  static const char *const literals[] = { "null", "true", "false", NULL };
  const char *text = (const char *) source->data;
  char value[sizeof "false"] = "";
  gsize length;

  while (start < end && strchr (LIST_SEPARATORS, text[start]) != NULL)
    start++;
  while (start < end && strchr (LIST_SEPARATORS, text[end - 1]) != NULL)
    end--;

  length = end - start;
  if (length == 0 || length >= sizeof value)
    return 0;

  memcpy (value, text + start, length);
  return g_utf8_strlen (value, length) == 1 || g_strv_contains (literals, value) ? *value : 0;
}

/* Indented JSON gives each cell of a row a line of its own. If the line up to @end opens such a
 * row, this adds the others to it. Returns where the last line that was taken ends. */
static gsize
join_list_lines (RgReader *self, gsize end, gboolean *is_ascii)
{
  RgSource *source = self->source;
  gsize start = self->cursor, length = self->original->len, last_end = end;
  char value;
  int n_lines = 0;

  if (find_lone_value (source, start, end) != '[')
    return end;

  do
    {
      self->cursor =
          last_end + measure_line_break (source->data + last_end, source->length - last_end);
      last_end = find_line_end (self, is_ascii);
      value = find_lone_value (source, self->cursor, last_end);
      g_string_append_len (self->original, (const char *) source->data + self->cursor,
                           value != 0 ? last_end - self->cursor : 0);
      n_lines++;
    }
  while (value != 0 && value != '[' && value != ']' && last_end - start < MAX_LINE);

  self->cursor = start;
  if (value != ']')
    {
      g_string_truncate (self->original, length);
      return end;
    }

  self->number += n_lines;
  return last_end;
}

static gboolean
charge (RgReader *self, gsize cost)
{
  self->allowance -= cost;
  if (self->allowance < 0)
    return rg_reader_take_error (
        self,
        g_error_new (RG_ERROR, RG_ERROR_TOO_LARGE,
                     _ ("The file is too large: the limit is %d MiB of text that adds no cells"),
                     ALLOWANCE >> 20));

  self->unchecked += cost;
  if (self->unchecked < CHECK_INTERVAL)
    return TRUE;

  self->unchecked = 0;
  rg_progress_set_fraction (self->progress, rg_source_get_fraction (self->source));
  return rg_progress_check (self->progress, &self->error);
}

static RgReaderMark
get_mark (const RgReader *self)
{
  return (RgReaderMark){ self->cursor, self->number, self->cut, self->is_split, self->allowance };
}

static void
return_to (RgReader *self, RgReaderMark mark)
{
  self->cursor = mark.cursor;
  self->number = mark.number;
  self->cut = mark.cut;
  self->is_split = mark.is_split;
  self->allowance = mark.allowance;
}

static gboolean
read_line (RgReader *self)
{
  RgSource *source = self->source;
  gboolean is_ascii = TRUE;
  gsize end, n_break, cost;

  if (self->error != NULL)
    return FALSE;
  if (!self->looking_ahead)
    rg_reader_sync (self);

  end = find_line_end (self, &is_ascii);
  if (self->error != NULL || self->cursor == source->length)
    return FALSE;

  g_string_truncate (self->original, 0);
  g_string_append_len (self->original, (const char *) source->data + self->cursor,
                       end - self->cursor);
  cost = LINE_COST + self->original->len;

  self->before = get_mark (self);
  self->continued = self->cut;
  self->number += !self->cut && !self->is_split;

  if (self->splits_at_tags)
    g_string_truncate (self->original, find_split (self->original));
  self->is_split = self->cursor + self->original->len < end;
  end = self->cursor + self->original->len;
  if (!self->is_split && end > self->cursor && source->data[end - 1] == '[')
    {
      end = join_list_lines (self, end, &is_ascii);
      cost = LINE_COST + self->original->len;
    }

  n_break = measure_line_break (source->data + end, source->length - end);
  self->cut = n_break == 0 && end < source->length && !self->is_split;
  self->guessed_charset = NULL;
  self->cursor = end + n_break;

  if (!is_ascii)
    {
      cost += self->original->len;
      if (!g_utf8_validate_len (self->original->str, self->original->len, NULL))
        {
          cost += DECODING_COST;
          self->guessed_charset = rg_charset_decode (&self->charset, self->original);
        }
      rg_charset_fold (self->original->str, self->folded);
    }

  set_line (self, is_ascii ? self->original : self->folded);
  return self->error == NULL && charge (self, cost);
}

gboolean
rg_line_is_fence (const char *line)
{
  if (line[0] == '~')
    return g_str_has_prefix (line, "~~~");

  return (line[0] == '`' || line[0] == '[' || line[0] == '<') && line[measure_tag (line)] == '\0';
}

gboolean
rg_line_is_decoration (const char *line)
{
  return line[strspn (line, " \t,;|\"'`()[]{}")] == '\0' || rg_line_is_fence (line) ||
         (line[strspn (line, " |-=+:")] == '\0' && strpbrk (line, "|+") != NULL);
}

gboolean
rg_reader_is_at_fence (const RgReader *self)
{
  return rg_line_is_fence (self->line) && (self->opened_with_tildes || self->line[0] != '~');
}

gboolean
rg_reader_next (RgReader *self)
{
  if (self->fenced_off || !read_line (self))
    return FALSE;

  self->fenced_off = !self->looking_ahead && rg_reader_is_at_fence (self);
  return !self->fenced_off;
}

gboolean
rg_reader_next_filled (RgReader *self)
{
  while (rg_reader_next (self))
    if (self->length > 0)
      return TRUE;

  return FALSE;
}

void
rg_reader_unread (RgReader *self)
{
  return_to (self, self->before);
}

RgReaderMark
rg_reader_get_place (RgReader *self)
{
  return self->before;
}

RgReaderMark
rg_reader_look_ahead (RgReader *self)
{
  self->looking_ahead = TRUE;
  return get_mark (self);
}

void
rg_reader_go_back (RgReader *self, RgReaderMark mark)
{
  self->looking_ahead = FALSE;
  return_to (self, mark);
}

void
rg_reader_sync (RgReader *self)
{
  rg_source_skip (self->source, self->cursor);
  self->cursor = 0;
}

void
rg_reader_finish (RgReader *self)
{
  gboolean warned = FALSE;

  /* Only the end of a gzip file shows whether the rest of it was sound. */
  while (read_line (self))
    if (!warned && !rg_line_is_decoration (self->line))
      {
        rg_reader_warn (self,
                        _ ("The text from here on is not part of the grid, and was left out"));
        warned = self->partial = TRUE;
      }
}

void
rg_reader_allow (RgReader *self, gint64 n_bytes)
{
  self->allowance = MIN (self->allowance + n_bytes, ALLOWANCE);
}

/* Deflate can repeat only its last 32 KiB, so a small table catches the lines of any bomb. */
void
rg_reader_allow_once (RgReader *self, guint64 key)
{
  guint64 *slot;

  if (self->recent_keys == NULL)
    self->recent_keys = g_new0 (guint64, 1 << RECENT_KEY_BITS);

  slot =
      &self->recent_keys[key * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) >> (64 - RECENT_KEY_BITS)];
  if (*slot != key)
    rg_reader_allow (self, 2 * (gint64) (self->original->len + 2 * LINE_COST));
  *slot = key;
}

void
rg_reader_set_pattern (RgReader *self, RgGrid *cells, RgRect frame)
{
  g_clear_pointer (&self->pattern.cells, rg_grid_unref);
  self->pattern.cells = cells;
  self->pattern.frame = frame;
}

void
rg_reader_set_pins (RgReader *self, RgPin pin, RgGrid *cells)
{
  g_autoptr (RgPins) old = self->pattern.pins;
  g_autoptr (RgGrid) taken = cells;

  self->pattern.pins = rg_pins_with_cells (old, pin, taken);
}

/* A rule in the title of bare rows may be a bounded grid, on which they have no place yet. */
static RgItem *
make_pattern (const RgReader *self, const char *default_rule)
{
  const RgPatternParts *parts = &self->pattern;
  RgPatternInfo info = { parts->rule != NULL ? parts->rule : default_rule, parts->generation,
                         parts->frame, parts->placed, parts->pins };
  g_autoptr (RgItem) item = parts->run != NULL ? rg_item_new_run (parts->run, parts->cells, &info)
                                               : rg_item_new_pattern (parts->cells, &info);

  if (parts->rule != NULL && (self->format == RG_FORMAT_CONTEST || self->format == RG_FORMAT_ROWS ||
                              self->format == RG_FORMAT_CELLS))
    return rg_item_with_rule (item, parts->rule);

  return g_steal_pointer (&item);
}

RgFile *
rg_reader_make_file (RgReader *self, const char *default_rule)
{
  g_autofree char *comments =
      self->comments->len > 0 ? g_strndup (self->comments->str, self->comments->len - 1) : NULL;
  g_autoptr (RgFile) file = NULL;
  g_autoptr (RgFile) turned = NULL;
  guint index = 0;

  if (self->items->len == 0)
    g_ptr_array_add (self->items, make_pattern (self, default_rule));
  else
    self->partial |= self->pattern.rule != NULL;

  while (index < self->items->len && rg_item_get_type (self->items->pdata[index]) == RG_ITEM_FIELD)
    index++;

  file = rg_file_new_from_items (self->items, &(RgLabels){ self->name, self->author, comments });
  turned = rg_file_with_index (file, index % self->items->len);
  return rg_file_with_partial (turned, self->partial);
}

const char *
rg_reader_get_original (RgReader *self, int n_characters)
{
  const char *text = trim_end (self->original);
  g_autoptr (GString) folded = g_string_new (NULL);
  gboolean started = FALSE;

  for (; *text != '\0' && n_characters > 0; text = g_utf8_next_char (text))
    {
      char character[8] = { 0 };

      rg_charset_fold (g_utf8_strncpy (character, text, 1), folded);
      started = started || !is_margin (folded->str[0]);
      n_characters -= started && folded->len > 0;
    }

  if (self->guessed_charset != NULL && !self->warned_of_charset && !g_str_is_ascii (text))
    {
      rg_reader_warn (self,
                      _ ("The text is not UTF-8, and was read as %s. If it looks wrong, save the "
                         "file as UTF-8"),
                      self->guessed_charset);
      self->warned_of_charset = TRUE;
    }

  return text;
}

void
rg_reader_add_comment (RgReader *self, const char *text)
{
  g_string_append (self->comments, text);
  g_string_append_c (self->comments, '\n');
}
