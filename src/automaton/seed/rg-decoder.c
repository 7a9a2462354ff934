/* A depth-first search. A failing line holds a flip, so it takes one such line and tries each place
 * for its first flip: where a failing line crosses it, or else in a line that passes, which then
 * needs a second flip to hide the first. */

#include "config.h"

#include "automaton/seed/rg-decoder.h"

typedef struct
{
  RgDecoder *decoder;
  int n_wanted;
  int n_sets;
  guint n_tries;
  RgFlip flips[RG_MAX_FLIPS];
  RgAxis axes[RG_MAX_FLIPS]; /* of the line whose first flip each is */
} Listing;

/* Cells fall into nine classes, by x and y mod 3. A line with one flip tells its class, so rows and
 * columns agree on the classes, but for three differences at most from each flip that shares a
 * line with another. */
int
rg_failures_bound_flips (const RgFailures *failures)
{
  int n_rows = failures->n_lines[RG_ROWS];
  int n_columns = failures->n_lines[RG_COLUMNS];
  int surplus[4][4] = { 0 };
  int n_differences = 0;

  if (MAX (n_rows, n_columns) > RG_MAX_FLIPS)
    return MAX (n_rows, n_columns);

  for (const RgLine *row = failures->lines[RG_ROWS]; row < failures->lines[RG_ROWS] + n_rows; row++)
    surplus[rg_syndrome_of_cell (row->place)][row->syndrome]++;
  for (int i = 0; i < n_columns; i++)
    {
      RgLine column = failures->lines[RG_COLUMNS][i];

      n_differences += surplus[column.syndrome][rg_syndrome_of_cell (column.place)]-- > 0 ? 0 : 2;
    }
  n_differences += n_rows - n_columns;

  return MAX (MAX (n_rows, n_columns), ((n_differences + 2) / 3 + n_rows + n_columns + 1) / 2);
}

static RgLine *
find_line (const RgFailures *failures, RgAxis axis, int place)
{
  for (int i = 0; i < failures->n_lines[axis]; i++)
    if (failures->lines[axis][i].place == place)
      return (RgLine *) &failures->lines[axis][i];

  return NULL;
}

static void
add_to_line (RgFailures *failures, RgAxis axis, int place, int along)
{
  RgLine *line = find_line (failures, axis, place);

  if (line == NULL)
    failures->lines[axis][failures->n_lines[axis]++] =
        (RgLine){ place, rg_syndrome_of_cell (along) };
  else if ((line->syndrome ^= rg_syndrome_of_cell (along)) == 0)
    *line = failures->lines[axis][--failures->n_lines[axis]];
}

/* Each flip so far is the first that its line had left, which keeps a set from coming twice. */
static gboolean
is_in_order (const Listing *listing, int n_flips, RgFlip flip)
{
  for (int i = 0; i < n_flips; i++)
    {
      RgFlip other = listing->flips[i];

      if (listing->axes[i] == RG_ROWS ? flip.y == other.y && flip.x <= other.x
                                      : flip.x == other.x && flip.y <= other.y)
        return FALSE;
    }

  return TRUE;
}

static gboolean
spend (Listing *listing)
{
  RgDecoder *decoder = listing->decoder;

  if (++listing->n_tries % 1024 == 0 && rg_progress_should_stop (decoder->progress))
    decoder->budget = 0;
  if (decoder->budget == 0)
    return FALSE;

  decoder->budget--;
  return TRUE;
}

static void extend (Listing *listing, int n_flips, const RgFailures *failures);

/* Returns FALSE if the flip at @along in @line is in order, and yet is in no set. */
static gboolean
try_flip (Listing *listing, int n_flips, const RgFailures *failures, RgLine line, int along)
{
  gboolean in_row = listing->axes[n_flips] == RG_ROWS;
  RgFlip flip = { listing->decoder->step, in_row ? along : line.place,
                  in_row ? line.place : along };
  RgFailures left = *failures;
  int n_sets = listing->n_sets;

  if (!is_in_order (listing, n_flips, flip))
    return TRUE;

  add_to_line (&left, RG_ROWS, flip.y, flip.x);
  add_to_line (&left, RG_COLUMNS, flip.x, flip.y);
  listing->flips[n_flips] = flip;
  if (spend (listing) && n_flips + 1 + rg_failures_bound_flips (&left) <= listing->n_wanted)
    extend (listing, n_flips + 1, &left);

  return listing->n_sets > n_sets;
}

static gboolean
has_flip (const Listing *listing, int n_flips, RgAxis axis, int place)
{
  for (int i = 0; i < n_flips; i++)
    if ((axis == RG_ROWS ? listing->flips[i].y : listing->flips[i].x) == place)
      return TRUE;

  return FALSE;
}

static void
extend (Listing *listing, int n_flips, const RgFailures *failures)
{
  RgDecoder *decoder = listing->decoder;
  RgAxis axis = failures->n_lines[RG_ROWS] >= failures->n_lines[RG_COLUMNS] ? RG_ROWS : RG_COLUMNS;
  RgAxis across = axis == RG_ROWS ? RG_COLUMNS : RG_ROWS;
  int first = axis == RG_ROWS ? decoder->box.x : decoder->box.y;
  int end = axis == RG_ROWS ? rg_rect_right (decoder->box) : rg_rect_bottom (decoder->box);

  if (failures->n_lines[axis] == 0)
    {
      if (n_flips == listing->n_wanted)
        {
          listing->n_sets++;
          decoder->func (listing->flips, n_flips, decoder->user_data);
        }
      return;
    }

  listing->axes[n_flips] = axis;
  for (int i = 0; i < failures->n_lines[across]; i++)
    try_flip (listing, n_flips, failures, failures->lines[axis][0],
              failures->lines[across][i].place);

  /* Of untouched lines that are alike mod 3, the first leaves the most freedom. */
  for (int start = first; start < first + 3; start++)
    for (int along = start; along < end; along += 3)
      if (find_line (failures, across, along) == NULL &&
          !try_flip (listing, n_flips, failures, failures->lines[axis][0], along) &&
          !has_flip (listing, n_flips, across, along))
        break;
}

int
rg_decoder_list (RgDecoder *self, const RgFailures *failures, int n_flips)
{
  Listing listing = { self, n_flips };

  if (rg_failures_bound_flips (failures) <= n_flips)
    extend (&listing, 0, failures);

  return listing.n_sets;
}
