/* Grids written as full rows: contest text ("w h", '#' and '.'), NOIP fields ("n m", '*' and '?')
 * and UVa fields ('*' and '.', ended by "0 0"), each with or without its header. */

#include "config.h"

#include "formats/text/rg-rows.h"

#include "mines/board/rg-neighbour-count.h"

#include <glib/gi18n.h>

typedef struct
{
  RgBlock *block;
  GPtrArray *grids; /* of RgItem, each a field until the kind is known */
  gboolean terminated;

  /* The first header that gave the width first, and the first that gave it second. */
  gint64 width_first_line;
  gint64 height_first_line;
} Rows;

static gboolean
read_grid (Rows *self)
{
  g_autoptr (RgGridBuilder) builder = rg_grid_builder_new (NULL);
  g_autoptr (RgGrid) grid = NULL;
  RgBlock *block = self->block;

  while (rg_block_next_row (block))
    rg_block_paint_rows (block, builder);
  if (!rg_block_check_end (block))
    return FALSE;

  if (block->has_size && block->width != block->size.second && !block->size.crossed &&
      self->width_first_line == 0)
    self->width_first_line = block->first_line;
  if (block->has_size && block->width != block->size.first && self->height_first_line == 0)
    self->height_first_line = block->first_line;

  grid = rg_grid_builder_end (builder);
  g_ptr_array_add (self->grids, rg_item_new_field (grid, block->width, block->height, NULL));
  return TRUE;
}

/* More fields may follow a "0 0", where two of UVa's files were joined. */
static gboolean
find_next_grid (Rows *self)
{
  RgReader *reader = self->block->reader;
  RgSizeLine size;

  while (self->block->has_size && rg_reader_next_row (reader))
    {
      gboolean is_size = rg_parse_size_line (reader->line, &size) && size.n_mines < 0;

      if (is_size && size.first == 0 && size.second == 0)
        {
          self->terminated = TRUE;
          continue;
        }
      if (is_size && self->block->alphabet.symbols.live != '#')
        return rg_block_start_next (self->block, size);

      rg_reader_unread (reader);
      break;
    }

  return FALSE;
}

static gboolean
holds_fields (const Rows *self)
{
  RgSymbols symbols = self->block->alphabet.symbols;
  RgKind preferred = self->block->reader->preferred;

  /* AtCoder's fields differ from contest text only in that the height comes first. */
  if (symbols.live == '#')
    return (preferred & RG_KIND_FIELD) != 0 && self->height_first_line != 0 &&
           self->grids->len == 1;
  if (rg_block_is_plaintext (self->block))
    return FALSE;
  if (symbols.dead == '?' || self->terminated || self->grids->len > 1)
    return TRUE;

  return preferred != RG_KIND_NONE ? preferred != RG_KIND_PATTERN : symbols.live == '*';
}

static void
warn_if_swapped (Rows *self, gboolean fields)
{
  RgReader *reader = self->block->reader;
  gint64 header_line = fields ? self->width_first_line : self->height_first_line;
  gint64 last_line = reader->number;

  if (header_line == 0)
    return;

  reader->number = header_line;
  if (fields)
    rg_reader_warn (reader,
                    _ ("The size should give the height first, so its two numbers were swapped"));
  else
    rg_reader_warn (reader,
                    _ ("The size should give the width first, so its two numbers were swapped"));
  reader->number = last_line;
}

/* The cells around a pattern do not matter, but those around mines do. And to some, 'o' is safe. */
static gboolean
check_full_field (RgBlock *block)
{
  RgSymbols symbols = block->alphabet.symbols;
  RgReader *reader = block->reader;
  gboolean has_room = reader->saw_margin || block->has_separators;

  if (block->has_size || symbols.dead != 0 ||
      ((reader->preferred & RG_KIND_FIELD) == 0 &&
       (reader->preferred != RG_KIND_NONE || symbols.live != '*')))
    return TRUE;

  if (!has_room && symbols.live != 'o')
    return TRUE;

  reader->number = block->first_line;
  if (has_room)
    return rg_alphabet_refuse_spaces (&block->alphabet, reader);

  return rg_reader_fail (reader,
                         _ ("“%c” could be a mine or a safe cell. Write * for a mine and a "
                            "dot for a safe cell"),
                         symbols.live);
}

void
rg_read_two_states (RgBlock *block)
{
  g_autoptr (GPtrArray) grids = g_ptr_array_new_with_free_func ((GDestroyNotify) rg_item_unref);
  RgReader *reader = block->reader;
  Rows self = { block, grids };
  gboolean fields;

  while (read_grid (&self) && find_next_grid (&self))
    continue;

  if (reader->error != NULL || !check_full_field (block))
    return;

  fields = holds_fields (&self);
  warn_if_swapped (&self, fields);

  if (fields)
    {
      reader->format = self.terminated || (grids->len > 1 && block->alphabet.symbols.dead == '.')
                           ? RG_FORMAT_UVA
                           : RG_FORMAT_FIELD;
      g_ptr_array_extend_and_steal (reader->items, g_steal_pointer (&grids));
    }
  else if (grids->len > 1)
    {
      rg_reader_fail (reader, _ ("The file holds several patterns"));
    }
  else
    {
      reader->format = block->has_size                 ? RG_FORMAT_CONTEST
                       : rg_block_is_plaintext (block) ? RG_FORMAT_CELLS
                                                       : RG_FORMAT_ROWS;
      rg_reader_set_pattern (reader, rg_grid_ref (rg_item_get_cells (grids->pdata[0])),
                             rg_item_get_frame (grids->pdata[0]));
    }
}

/* No size may be under 1, so an empty pattern is one dead cell. */
static RgRect
get_pattern_box (const RgItem *item)
{
  return rg_grid_is_empty (rg_item_get_cells (item)) ? (RgRect){ 0, 0, 1, 1 }
                                                     : rg_item_get_box (item);
}

void
rg_print_rows (RgWriter *writer, const RgFile *file)
{
  const RgItem *item = rg_file_get_item (file);

  rg_print_grid (writer, rg_item_get_cells (item), get_pattern_box (item), (RgSymbols){ '#', '.' });
}

void
rg_print_contest (RgWriter *writer, const RgFile *file)
{
  RgRect box = get_pattern_box (rg_file_get_item (file));

  rg_writer_printf (writer, "%d %d\n", box.width, box.height);
  rg_print_rows (writer, file);
}

static void
print_fields (RgWriter *writer, const RgFile *file, char no_mine)
{
  for (guint i = 0; i < rg_file_get_n_items (file); i++)
    {
      const RgItem *field = rg_file_get_nth_item (file, i);
      RgRect frame = rg_item_get_frame (field);

      rg_writer_printf (writer, "%d %d\n", frame.height, frame.width);
      rg_print_grid (writer, rg_item_get_cells (field), frame, (RgSymbols){ '*', no_mine });
    }
}

void
rg_print_field (RgWriter *writer, const RgFile *file)
{
  print_fields (writer, file, '?');
}

void
rg_print_uva (RgWriter *writer, const RgFile *file)
{
  print_fields (writer, file, '.');
  rg_writer_put (writer, "0 0\n");
}

void
rg_print_counted (RgWriter *writer, const RgFile *file)
{
  const RgItem *field = rg_file_get_item (file);
  RgRect frame = rg_item_get_frame (field);

  for (int y = 0; y < frame.height && rg_writer_advance (writer, y, frame.height);
       y += RG_TILE_SIDE)
    {
      RgRect band = { 0, y, frame.width, MIN (RG_TILE_SIDE, frame.height - y) };
      gsize length = (gsize) band.height * (band.width + 1);
      char *text = rg_writer_reserve (writer, length);

      rg_neighbour_count_lines (rg_item_get_cells (field), band, text);
      rg_writer_commit (writer, text + length);
    }
}
