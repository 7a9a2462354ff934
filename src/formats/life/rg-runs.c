#include "config.h"

#include "formats/life/rg-runs.h"

#include "formats/text/rg-comments.h"
#include "formats/text/rg-row.h"
#include "grid/rg-bits.h"

#include <string.h>

/* No run of cells within the limits is this long. */
#define MAX_RUN (2 * (gint64) RG_MAX_COORDINATE)

gboolean
rg_runs_end_row (RgRuns *self)
{
  int width = self->row_width;

  if (width == 0)
    return TRUE;
  if (!rg_plotter_add_row (self->plotter, self->origin.x + self->row_x, self->origin.y + self->y,
                           width, self->bits))
    return FALSE;

  memset (self->bits, 0, rg_bits_n_words (width) * sizeof *self->bits);
  self->row_width = 0;
  rg_reader_allow (self->plotter->reader, RG_ROW_ALLOWANCE (MIN (self->x, RG_MAX_SIDE)));
  return TRUE;
}

static gboolean
add_live_run (RgRuns *self, gint64 length)
{
  gint64 from;

  if (self->row_width == 0)
    self->row_x = self->x;

  from = self->x - self->row_x;
  if (from + length > RG_MAX_SIDE)
    return rg_plotter_reach (self->plotter, self->origin.x + self->row_x, self->origin.y + self->y,
                             from + length);

  self->x += length;
  self->row_width = (int) (from + length);
  for (int i = (int) from / 64, skip = (int) from % 64; 64 * i < self->row_width; i++, skip = 0)
    self->bits[i] |= rg_bits_below (self->row_width - 64 * i) >> skip << skip;

  return TRUE;
}

static gboolean
add_any_run (RgRuns *self, gint64 length)
{
  gint64 x = self->origin.x + self->x, y = self->origin.y + self->y;

  if (!rg_plotter_reach (self->plotter, x, y, length))
    return FALSE;

  rg_grid_builder_paint_rect (self->any, RG_INK_SET, (RgRect){ (int) x, (int) y, (int) length, 1 });
  rg_reader_allow (self->plotter->reader, RG_ROW_ALLOWANCE (1));
  self->x += length;
  return TRUE;
}

/* States count from 'A', and a letter before adds a multiple of 24, which leaves them odd or even.
 */
static gboolean
take_marked_run (RgRuns *self, const char *symbol, gint64 length)
{
  if (!rg_take_marks (self->plotter->reader, symbol, 1 + g_ascii_islower (*symbol)))
    return FALSE;
  if ((symbol[g_ascii_islower (*symbol)] - 'A') % 2 == 0)
    return add_live_run (self, length);

  self->x += length;
  return self->x <= MAX_RUN ||
         rg_reader_check_box (self->plotter->reader, 0, 0, self->x, self->y + 1);
}

static gboolean
take_run (RgRuns *self, const char *symbol, gint64 length)
{
  RgReader *reader = self->plotter->reader;

  switch (*symbol)
    {
    case 'b':
    case '.':
      self->x += length;
      return self->x <= MAX_RUN || rg_reader_check_box (reader, 0, 0, self->x, self->y + 1);

    case 'o':
    case 'A':
      return add_live_run (self, length);

    case '?':
      return self->any != NULL ? add_any_run (self, length) : rg_reader_fail_at (reader, symbol);

    case '$':
      if (!rg_runs_end_row (self))
        return FALSE;
      self->x = 0;
      self->y += length;
      return self->y <= MAX_RUN || rg_reader_check_box (reader, 0, 0, 1, self->y);

    case 'B' ... 'X':
      return take_marked_run (self, symbol, length);

    case 'p' ... 'y':
      return g_ascii_isupper (symbol[1]) ? take_marked_run (self, symbol, length)
                                         : add_live_run (self, length);

    default:
      return rg_reader_fail_at (reader, symbol);
    }
}

/* Nearly all of a dense pattern is 'b' and 'o' with one digit or none, in an order that no
 * processor can predict. So each such byte takes the same few steps without a branch: a digit is a
 * run of no cells that sets the next run's length. Returns the first byte of any other kind. */
static const char *
take_short_runs (RgRuns *self, const char *p)
{
  static const struct
  {
    guint8 next_length; /* 0 for any other byte */
    guint8 is_run;      /* as a mask */
    guint8 is_live;
  } steps[256] = {
    ['b'] = { 1, 0xff, 0 }, ['o'] = { 1, 0xff, 1 }, ['2'] = { 2 }, ['3'] = { 3 }, ['4'] = { 4 },
    ['5'] = { 5 },          ['6'] = { 6 },          ['7'] = { 7 }, ['8'] = { 8 }, ['9'] = { 9 },
  };
  gint64 start = self->x - self->row_x;
  guint length = 1, n_cells = 0;
  guint64 cells = 0;

  if (self->row_width == 0 || start > RG_MAX_SIDE - 64)
    return p;

  for (; n_cells <= 64 - 9; p++)
    {
      guint8 byte = *p;

      if ((steps[byte].next_length == 0) | ((length > 1) & (steps[byte].is_run == 0)))
        break;

      cells |= (guint64) (((1U << length) - 1) * steps[byte].is_live) << n_cells;
      n_cells += length & steps[byte].is_run;
      length = steps[byte].next_length;
    }

  self->bits[start / 64] |= cells << start % 64;
  self->bits[start / 64 + 1] |= cells >> 1 >> (63 - start % 64);
  if (cells != 0)
    self->row_width = (int) start + 64 - __builtin_clzll (cells);
  self->x += n_cells;

  /* A digit whose run has not come yet is read again. */
  return p - (length > 1);
}

const char *
rg_runs_take (RgRuns *self, const char *text)
{
  const char *p = text;

  while (*p != '\0' && *p != '!')
    {
      if (g_ascii_isdigit (*p))
        {
          self->count = MIN (self->count * 10 + (*p - '0'), G_MAXINT64 / 16);
          p++;
        }
      else if (*p == ' ' || *p == '\t')
        {
          p++;
        }
      else
        {
          if (!take_run (self, p, MAX (self->count, 1)))
            return "";
          self->count = 0;
          p = take_short_runs (self, p + 1 + (*p >= 'p' && g_ascii_isupper (p[1])));
        }
    }

  self->done = *p == '!';
  return p + self->done;
}
