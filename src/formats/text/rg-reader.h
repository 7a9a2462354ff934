/* What every parser stands on: clean lines of text, and a place for the result.
 *
 * The habits of ordinary files (line ends, charsets, indentation, quoting, fences) end here, so
 * each format has them all. The first failure sticks and ends the lines, so a parser need only stop
 * when they do. */

#pragma once

#include "formats/content/rg-file.h"
#include "formats/content/rg-format-id.h"
#include "formats/io/rg-charset.h"
#include "formats/io/rg-source.h"
#include "formats/text/rg-scan.h"

G_BEGIN_DECLS

/* A place between two lines. */
typedef struct
{
  gsize cursor;
  gint64 number;
  gboolean cut;
  gboolean is_split;
  gint64 allowance;
} RgReaderMark;

/* What the words above the grid said. */
typedef struct
{
  gint64 n_mines;    /* negative if they disagree */
  gint64 mines_line; /* 0 if they give no total, or once it is used */
  char *rule;
  int n_column_letters; /* as in "A B C" */
  gboolean is_left_out;
} RgTitle;

/* A pattern's file gives these in any order. */
typedef struct
{
  RgGrid *cells;
  RgRun *run;
  RgPins *pins;
  char *rule;
  guint64 generation;
  RgRect frame;
  gboolean placed;
  gboolean dropped_marks;
} RgPatternParts;

typedef struct
{
  RgSource *source;
  RgProgress *progress;
  RgKind preferred;

  /* The current line: UTF-8, folded by rg_charset_fold() and trimmed. It lasts until the next is
   * asked for, whether or not there is one. */
  const char *line;
  gsize length;
  gsize indent;
  gsize untrimmed_length;
  gint64 number;
  gboolean continued; /* it is a later piece of a long line */
  gboolean is_split;  /* a tag ended it, and the next has the same number */

  /* Of all the lines so far, those looked ahead at included. */
  gboolean saw_margin; /* one had space around it */
  gsize longest_blank; /* of nothing but space */

  /* A tag such as [code] is a fence, and a line of its own, wherever it stands. */
  gboolean splits_at_tags;
  gboolean opened_with_tildes; /* otherwise a line of them may be cells */

  /* The result: the items, or if there are none, the pattern. */
  GPtrArray *items; /* of RgItem: fields, games and positions */
  RgPatternParts pattern;
  RgTitle title;
  char *name;
  char *author;
  gboolean partial; /* something was passed over that the result does not keep */
  RgFormat format;
  GPtrArray *warnings;
  GError *error;

  /*< private >*/
  GString *original;
  GString *folded;
  GString *comments;
  RgCharsetGuess charset;
  const char *guessed_charset; /* of the current line */
  gboolean warned_of_charset;
  RgReaderMark before; /* the current line */
  gsize cursor;        /* in the source's window */
  gboolean cut;        /* the current line goes on */
  gboolean looking_ahead;
  gboolean fenced_off;
  gint64 allowance;
  gsize unchecked;
  gint64 n_field_tiles;
  guint64 *recent_keys;
} RgReader;

void rg_reader_init (RgReader *self, RgSource *source, RgKind preferred, RgProgress *progress);
void rg_reader_clear (RgReader *self);

/* Moves to the next line. Returns FALSE at the end, at a closing fence, and after a failure. */
gboolean rg_reader_next (RgReader *self);

/* The same, passing over blank lines. */
gboolean rg_reader_next_filled (RgReader *self);

/* The current line will be the next one again. */
void rg_reader_unread (RgReader *self);

/* Between these two calls every line is kept, and a fence is a line like any other. */
RgReaderMark rg_reader_look_ahead (RgReader *self);
void rg_reader_go_back (RgReader *self, RgReaderMark mark);

/* The place just before the current line. */
RgReaderMark rg_reader_get_place (RgReader *self);

/* Starts the source's window at the next line, for a parser that reads bytes for a while. */
void rg_reader_sync (RgReader *self);

/* Reads to the end, with a warning if anything but blank lines is left. */
void rg_reader_finish (RgReader *self);

/* Text that holds no cells may run only so long. A parser calls this as it finds cells, with the
 * most bytes that they could have taken. */
void rg_reader_allow (RgReader *self, gint64 n_bytes);

/* Allows for the current line, unless @key, which sums up what it adds, was given lately. */
void rg_reader_allow_once (RgReader *self, guint64 key);

/* Sets the pattern's cells, taking over @cells. */
void rg_reader_set_pattern (RgReader *self, RgGrid *cells, RgRect frame);

/* Gives @pin to @cells, unless they are NULL, and takes them over. */
void rg_reader_set_pins (RgReader *self, RgPin pin, RgGrid *cells);

/* The result, which the caller owns. Its current item is the first that is not a plain field. */
RgFile *rg_reader_make_file (RgReader *self, const char *default_rule);

/* The current line without its first @n_characters, as it was typed and not folded. Borrowed.
 * It is for text that is kept, so it warns if the charset was a guess. */
const char *rg_reader_get_original (RgReader *self, int n_characters);

/* Adds a line to the comments. */
void rg_reader_add_comment (RgReader *self, const char *text);

/* These two put the current line's number before the sentence. Failing returns FALSE. */
void rg_reader_warn (RgReader *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
gboolean rg_reader_fail (RgReader *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* How many characters into the current line @where stands, from 1. */
long rg_reader_get_column (RgReader *self, const char *where);

/* @c for a message, which the caller owns: itself if it is printable, or else its number. */
char *rg_show_character (gunichar c);

/* Fails because of the character at @where in the current line. */
gboolean rg_reader_fail_at (RgReader *self, const char *where);

/* Takes @error, if it is not NULL, as a failure on the current line. Returns FALSE if so. */
gboolean rg_reader_take_error (RgReader *self, GError *error);

/* Fails unless the box is within the limits. */
gboolean rg_reader_check_box (RgReader *self, gint64 x, gint64 y, gint64 width, gint64 height);

/* The same for one of a file's fields, which must also be within the limits together. */
gboolean rg_reader_check_field (RgReader *self, gint64 width, gint64 height);

gboolean rg_line_is_fence (const char *line);
gboolean rg_reader_is_at_fence (const RgReader *self);

/* Whether @line says nothing: it is a fence, brackets, separators or a table's frame. */
gboolean rg_line_is_decoration (const char *line);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RgReader, rg_reader_clear)

G_END_DECLS
