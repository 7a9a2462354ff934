#include "config.h"

#include "formats/life/rg-life-formats.h"
#include "formats/text/rg-comments.h"
#include "grid/rg-bits.h"

#include <string.h>

#define LINE_LENGTH 70

typedef struct
{
  char *to;
  int column;
} Line;

static inline void
put_run (Line *line, int length, char symbol)
{
  char run[16] = { (char) ('0' + length) };
  int n = length < 10 ? length > 1 : (int) (rg_print_int (run, length) - run);

  if (line->column + n + 1 > LINE_LENGTH)
    {
      *line->to++ = '\n';
      line->column = 0;
    }

  memcpy (line->to, run, 8);
  line->to[n] = symbol;
  line->to += n + 1;
  line->column += n + 1;
}

/* A run ends at each cell that differs from the one before it. @bits ends in a dead cell. */
static void
put_row (Line *line, const guint64 *bits, int n_words, int *n_row_ends)
{
  guint64 carry = 0;
  gboolean live = FALSE;
  int start = 0;

  for (int i = 0; i < n_words; i++)
    {
      for (guint64 ends = bits[i] ^ (bits[i] << 1 | carry); ends != 0; ends &= ends - 1)
        {
          int end = 64 * i + __builtin_ctzll (ends);

          if (*n_row_ends > 0)
            put_run (line, *n_row_ends, '$');
          if (end > start)
            put_run (line, end - start, "bo"[live]);

          *n_row_ends = 0;
          live = !live;
          start = end;
        }
      carry = bits[i] >> 63;
    }

  ++*n_row_ends;
}

/* The same for a row in which the cells of @any do not matter. */
static void
put_pinned_row (Line *line, const guint64 *bits, const guint64 *any, int width, int *n_row_ends)
{
  char symbol = 'b';
  int start = 0;

  for (int x = 0; x <= width; x++)
    {
      char next = rg_bits_get (any, x) ? '?' : "bo"[rg_bits_get (bits, x)];

      if (next == symbol)
        continue;

      if (*n_row_ends > 0)
        put_run (line, *n_row_ends, '$');
      if (x > start)
        put_run (line, x - start, symbol);

      *n_row_ends = 0;
      symbol = next;
      start = x;
    }

  ++*n_row_ends;
}

static void
print_header (RgWriter *writer, const RgFile *file, RgRect box)
{
  const RgItem *item = rg_file_get_item (file);
  guint64 generation = rg_item_get_pattern_info (item)->generation;
  g_autofree char *rule = rg_spell_rule (rg_item_get_rule (item));
  gboolean is_bounded = strchr (rule, ':') != NULL;

  /* Golly looks for this line only at the very top. */
  if (box.x != 0 || box.y != 0 || generation > 0 || is_bounded)
    {
      rg_writer_printf (writer, "#CXRLE Pos=%d,%d", box.x, box.y);
      if (generation > 0)
        rg_writer_printf (writer, " Gen=%" G_GUINT64_FORMAT, generation);
      rg_writer_put (writer, "\n");
    }

  rg_print_comments (writer, file);
  rg_writer_printf (writer, "x = %d, y = %d, rule = %s\n", box.width, box.height, rule);
}

void
rg_print_rle (RgWriter *writer, const RgFile *file)
{
  const RgItem *item = rg_file_get_item (file);
  const RgGrid *any = rg_pins_get_cells (rg_item_get_pins (item), RG_PIN_ANY);
  RgRect box = rg_rect_union (rg_item_get_box (item), rg_grid_get_bounds (any));
  int n_words = rg_bits_n_words (box.width + 1);
  g_autofree guint64 *bits = g_new (guint64, n_words);
  g_autofree guint64 *any_bits = g_new (guint64, n_words);
  gsize most_per_row = 2 * box.width + 64;
  int n_row_ends = 0;
  Line line = { 0 };

  print_header (writer, file, box);

  for (int y = 0; y < box.height && rg_writer_advance (writer, y, box.height); y++)
    {
      rg_grid_read_row (rg_item_get_cells (item), box.x, box.y + y, box.width + 1, bits);
      line.to = rg_writer_reserve (writer, most_per_row);
      if (rg_rect_contains (rg_grid_get_bounds (any), rg_grid_get_bounds (any).x, box.y + y))
        {
          rg_grid_read_row (any, box.x, box.y + y, box.width + 1, any_bits);
          put_pinned_row (&line, bits, any_bits, box.width, &n_row_ends);
        }
      else
        {
          put_row (&line, bits, n_words, &n_row_ends);
        }
      rg_writer_commit (writer, line.to);
    }

  rg_writer_put (writer, line.column < LINE_LENGTH ? "!\n" : "\n!\n");
}
