/* Finds the first line that belongs to a format. What stands above it is comment or title. */

#include "config.h"

#include "formats/life/rg-life-formats.h"
#include "formats/mines/rg-mines-formats.h"
#include "formats/native/rg-document-format.h"
#include "formats/replay/rg-replay-formats.h"
#include "formats/rg-format-private.h"
#include "formats/text/rg-block.h"
#include "formats/text/rg-comments.h"
#include "formats/text/rg-rows.h"
#include "formats/text/rg-title.h"

#include <glib/gi18n.h>
#include <string.h>

/* Anything longer that looks like a row is one. */
#define MAX_BANNER_LENGTH 200

/* How surely a line is a row of the grid. */
typedef enum
{
  EVIDENCE_NONE,
  EVIDENCE_SAME_WIDTH, /* as its neighbour, and neither is words */
  EVIDENCE_CELLS,
  EVIDENCE_BLOCK, /* it and its neighbour are both cells */
} Evidence;

/* What is known of the lines since the last fence. Places are those just before a line. */
typedef struct
{
  RgReaderMark start;
  gboolean is_fenced;

  /* The likeliest row so far. */
  Evidence evidence;
  RgRowModel model;
  RgReaderMark model_place;

  /* The line above. */
  gboolean was_cells;
  int width_above;   /* 0 for words */
  gboolean was_pair; /* of cells set apart, and not a heading such as "W H" */
  gboolean was_runs;
  RgReaderMark runs_place; /* of the first in a stretch of lines that could be RLE */

  /* A file whose line breaks were lost is one long comment. */
  gboolean has_rle_in_comment;
  RgReaderMark comment_place;

  gboolean tried_rawvf;
  gboolean has_bang_comment;
  gboolean has_life_block; /* "#P", which may open Life 1.05 without its header */
  RgReaderMark life_block_place;
} Search;

static gboolean
is_comment (const char *line)
{
  return line[0] == '#' || line[0] == '!';
}

/* The formats that one line gives away. */
static gboolean
recognise_line (const char *line, RgFormat *format)
{
  const char *p = line;

  if (rg_line_is_document_header (line))
    *format = RG_FORMAT_RETROGRID;
  else if (rg_scan_word (&p, "[M2]"))
    *format = RG_FORMAT_MACROCELL;
  else if (rg_scan_word (&p, "#Life 1.06"))
    *format = RG_FORMAT_LIFE_106;
  else if (rg_scan_word (&p, "#Life 1.0"))
    *format = RG_FORMAT_LIFE_105;
  else if (rg_scan_word (&p, "#MCell"))
    *format = RG_FORMAT_MCELL;
  else if (rg_line_is_dblife_command (line))
    *format = RG_FORMAT_CELLS;
  else if (!is_comment (line) && rg_find_rle (line) != NULL)
    *format = RG_FORMAT_RLE;
  else if (!is_comment (line) && rg_line_is_tatham (line))
    *format = RG_FORMAT_TATHAM;
  else if (!is_comment (line) && rg_line_is_pttacg (line))
    *format = RG_FORMAT_PTTACG;
  else
    return FALSE;

  return TRUE;
}

static gboolean
looks_like_cells (RgReader *reader, const RgRow *row)
{
  RgSizeLine size;

  return rg_parse_spaced_size (reader->line, &size) ||
         (rg_row_is_cells (row) && rg_find_apgcode (reader->line) == NULL);
}

/* Bare rows have no signature, and what looks like one may be a title such as "1." or a banner
 * among the comments of RLE. So a row is only a candidate until a second one follows it. */
static void
weigh_row (Search *self, RgReader *reader, RgRow *row)
{
  gboolean holds_several = rg_row_split (row, reader, NULL, (RgSymbols){ 0 }) != NULL;
  gboolean is_cells = looks_like_cells (reader, row);
  int width = rg_row_is_words (row) ? 0 : row->width;
  Evidence evidence = EVIDENCE_NONE;

  if (row->width == 0 || rg_row_is_border (row))
    return;

  if (is_cells && (self->was_cells || holds_several || reader->length > MAX_BANNER_LENGTH))
    evidence = EVIDENCE_BLOCK;
  else if (is_cells)
    evidence = EVIDENCE_CELLS;
  else if (holds_several || (width > 1 && width == self->width_above && !is_comment (reader->line)))
    evidence = EVIDENCE_SAME_WIDTH;

  if (evidence > self->evidence)
    {
      self->evidence = evidence;
      self->model = (RgRowModel){ 0 };
      self->model_place = rg_reader_get_place (reader);
      rg_row_model_learn (&self->model, row);
    }

  self->was_cells = is_cells;
  self->was_pair = row->width == 2 && row->gap != 0 &&
                   (is_cells || self->width_above == 2 || !g_ascii_isalpha (*row->cells));
  self->width_above = width;
}

/* "1 1" or "1x1" under a row of the same shape is another row, and "1,1" may be one anywhere. */
static gboolean
is_size (const Search *self, const char *line)
{
  RgSizeLine size;

  if (self->evidence == EVIDENCE_BLOCK || !rg_parse_size_line (line, &size))
    return FALSE;

  if (size.crossed)
    return !self->was_cells || self->width_above != (int) strlen (line) ||
           strpbrk (self->model.symbols, "012345678") == NULL;

  return !self->was_pair && (MAX (size.first, size.second) > 1 || strchr (line, ',') == NULL);
}

/* Runs without a header may be wrapped so that their first lines show nothing. */
static void
note_runs (Search *self, RgReader *reader)
{
  gboolean is_runs =
      reader->line[strspn (reader->line, "0123456789bo")] == '\0' && strpbrk (reader->line, "bo");

  if (!self->was_runs)
    self->runs_place = rg_reader_get_place (reader);
  self->was_runs = is_runs;
}

/* Tildes may be a row like the one above. */
static gboolean
is_fence (const Search *self, RgReader *reader)
{
  return rg_reader_is_at_fence (reader) || (!self->is_fenced && rg_line_is_fence (reader->line) &&
                                            self->width_above != (int) reader->length);
}

/* A lone row in a fence is the grid. */
static gboolean
pass_fence (Search *self, RgReader *reader)
{
  if (self->evidence == EVIDENCE_BLOCK || (self->evidence != EVIDENCE_NONE && self->is_fenced))
    return FALSE;

  reader->opened_with_tildes = reader->line[0] == '~';
  *self = (Search){ rg_reader_look_ahead (reader), .is_fenced = TRUE };
  return TRUE;
}

/* The block starts at the first line above the model that could be one of its rows. */
static RgReaderMark
find_first_row (const Search *self, RgReader *reader, RgRow *row)
{
  RgReaderMark first = self->model_place;
  gboolean is_sure = FALSE, in_stretch = FALSE;

  rg_reader_go_back (reader, self->start);
  rg_reader_look_ahead (reader);
  while (!is_sure && rg_reader_next (reader) &&
         rg_reader_get_place (reader).cursor < self->model_place.cursor)
    {
      gboolean is_cells;

      rg_row_split (row, reader, NULL, (RgSymbols){ 0 });
      is_cells = looks_like_cells (reader, row);
      if ((row->width == 0 && !row->has_blanks) || (reader->line[0] == '!' && !is_cells))
        continue;

      if (!in_stretch)
        first = rg_reader_get_place (reader);
      in_stretch = is_cells || row->width == 0 || rg_row_is_border (row) ||
                   rg_row_resembles (row, &self->model);
      is_sure = is_cells && row->width == self->model.width;
    }

  return in_stretch ? first : self->model_place;
}

/* Only the first line that could be of its header is followed up. The reader stays on that line. */
static gboolean
starts_rawvf (Search *self, RgReader *reader)
{
  RgReaderMark place = rg_reader_get_place (reader);
  gboolean found;

  if (self->tried_rawvf || !rg_line_is_rawvf_key (reader->line))
    return FALSE;

  self->tried_rawvf = TRUE;
  found = rg_lines_are_rawvf (reader);
  rg_reader_go_back (reader, place);
  rg_reader_look_ahead (reader);
  rg_reader_next (reader);

  if (found)
    reader->format = RG_FORMAT_RAWVF;
  return found;
}

/* Sets the reader's format, and finds where that starts. */
static gboolean
find_start (Search *self, RgReader *reader, RgReaderMark *start)
{
  g_autofree RgRow *row = g_new (RgRow, 1);
  gboolean has_apgcode = FALSE;

  while (rg_reader_next_row (reader))
    {
      gboolean is_rawvf = starts_rawvf (self, reader);
      const char *line = reader->line;

      note_runs (self, reader);
      if (is_rawvf || recognise_line (line, &reader->format) || is_size (self, line))
        {
          *start = reader->format == RG_FORMAT_RLE && rg_line_is_rle_data (line)
                       ? self->runs_place
                       : rg_reader_get_place (reader);
          return TRUE;
        }

      if (is_fence (self, reader))
        {
          if (!pass_fence (self, reader))
            break;
        }
      else if (line[0] == '!' && self->evidence < EVIDENCE_CELLS)
        {
          self->has_bang_comment = TRUE;
        }
      else if (g_str_has_prefix (line, "#P ") && self->evidence < EVIDENCE_CELLS)
        {
          if (!self->has_life_block)
            self->life_block_place = rg_reader_get_place (reader);
          self->has_life_block = TRUE;
        }
      else if (!has_apgcode && !is_comment (line) && rg_find_apgcode (line) != NULL)
        {
          has_apgcode = TRUE;
          *start = rg_reader_get_place (reader);
        }
      else if (line[0] == '#' && g_str_has_suffix (line, "!") && rg_find_rle (line) != NULL)
        {
          self->has_rle_in_comment = TRUE;
          self->comment_place = rg_reader_get_place (reader);
        }
      else
        {
          if (self->evidence < EVIDENCE_BLOCK)
            weigh_row (self, reader, row);

          /* Lines that start with '#' may still be the comments of RLE. */
          if (self->evidence == EVIDENCE_BLOCK &&
              (line[0] != '#' || reader->length > MAX_BANNER_LENGTH))
            break;
        }
    }

  if (has_apgcode && self->evidence < EVIDENCE_BLOCK)
    {
      reader->format = RG_FORMAT_APGCODE;
      return TRUE;
    }
  if (self->evidence == EVIDENCE_NONE)
    {
      reader->format = RG_FORMAT_RLE;
      *start = self->comment_place;
      return self->has_rle_in_comment;
    }

  if (self->has_life_block)
    reader->format = RG_FORMAT_LIFE_105;
  else if (self->has_bang_comment)
    reader->format = RG_FORMAT_CELLS;

  *start = self->has_life_block ? self->life_block_place : find_first_row (self, reader, row);
  return TRUE;
}

/* Comments count only in the same fence as the grid. */
static void
read_preamble (RgReader *reader, RgReaderMark fence, RgReaderMark start)
{
  gboolean takes_any_hash = reader->format == RG_FORMAT_RLE || reader->format == RG_FORMAT_LIFE_105;

  while (rg_reader_look_ahead (reader).cursor < start.cursor && rg_reader_next (reader))
    {
      const char *line = reader->line;
      gboolean is_tagged =
          line[0] == '#' && line[1] != '\0' && strchr ("NOC", line[1]) != NULL && line[2] == ' ';

      if (rg_reader_get_place (reader).cursor >= fence.cursor &&
          (line[0] == '!' || is_tagged || (line[0] == '#' && takes_any_hash)))
        rg_take_comment (reader);
      else if (!rg_line_is_decoration (line))
        rg_take_title (reader, reader->length);
    }

  rg_reader_go_back (reader, start);
}

static gboolean
refuse (RgReader *reader)
{
  RgReaderMark top = rg_reader_look_ahead (reader);
  gboolean is_empty = TRUE;

  while (is_empty && rg_reader_next (reader))
    is_empty = rg_line_is_decoration (reader->line);

  rg_reader_go_back (reader, top);
  return rg_reader_fail (
      reader, is_empty
                  ? _ ("The input is empty")
                  : _ ("This is not a pattern or a minefield in any format that Retrogrid reads"));
}

gboolean
rg_detect_format (RgReader *reader)
{
  RgReaderMark top = rg_reader_look_ahead (reader), start = top;
  Search search = { top };
  gboolean found;

  reader->format = RG_FORMAT_CONTEST;
  reader->splits_at_tags = TRUE;
  found = find_start (&search, reader, &start);
  rg_reader_go_back (reader, top);

  if (!found)
    return refuse (reader);

  read_preamble (reader, search.start, start);

  /* Without an opening tag, a closing one is only text, as in a document's comments. */
  reader->splits_at_tags = search.is_fenced;
  return reader->error == NULL;
}

void
rg_parse_block (RgReader *reader)
{
  g_autofree RgBlock *block = rg_block_open (reader);

  if (block == NULL)
    return;

  if (block->alphabet.notation == RG_NOTATION_TWO_STATE)
    {
      rg_read_two_states (block);
    }
  else
    {
      reader->format = RG_FORMAT_POSITION;
      rg_read_position (block);
      rg_block_check_end (block);
    }
}
