/* What every format is written through: a buffer before a stream. The first failure sticks, and
 * later output goes nowhere, so a format need only ask now and then whether to go on. */

#pragma once

#include "base/rg-progress.h"

G_BEGIN_DECLS

typedef struct
{
  GError *error;

  /*< private >*/
  GOutputStream *stream;
  RgProgress *progress;
  char *buffer;
  gsize length;
  gsize capacity;
} RgWriter;

void rg_writer_init (RgWriter *self, GOutputStream *stream, RgProgress *progress);

/* Writes what is left, and frees the buffer. */
gboolean rg_writer_finish (RgWriter *self, GError **error);

/* Room for @length bytes. Say where they really ended with rg_writer_commit(). */
char *rg_writer_reserve (RgWriter *self, gsize length);
void rg_writer_commit (RgWriter *self, const char *end);

void rg_writer_put (RgWriter *self, const char *text);
void rg_writer_put_bytes (RgWriter *self, gconstpointer data, gsize length);
void rg_writer_printf (RgWriter *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Each line of @text, which may be NULL, after @prefix. */
void rg_writer_put_lines (RgWriter *self, const char *prefix, const char *text);

/* Reports that @done of @total are written. Returns FALSE if there is no point in going on. */
gboolean rg_writer_advance (RgWriter *self, gint64 done, gint64 total);

/* Prints at most 11 characters at @to, and returns their end. */
static inline char *
rg_print_int (char *to, int value)
{
  guint rest = ABS (value);
  char *end;

  if (value < 0)
    *to++ = '-';
  for (guint64 power = 10; power <= rest; power *= 10)
    to++;

  end = to + 1;
  do
    *to-- = (char) ('0' + rest % 10);
  while ((rest /= 10) > 0);

  return end;
}

G_END_DECLS
