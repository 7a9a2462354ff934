#include "config.h"

#include "automaton/seed/rg-outline.h"

#include "automaton/seed/rg-fingerprint.h"

/* What all the outlines of one pattern share. */
typedef struct
{
  RgGf gf;
  RgRect frame;
  RgRect aligned;  /* the powers of t count from its corner */
  guint64 *powers; /* of t */
} Field;

/* A step back should divide each fingerprint by k(t). Instead, flips are multiplied by .scale. */
struct RgOutline
{
  Field *field;
  int depth;
  guint64 scale;
  guint64 hash;
  guint64 lines[]; /* the rows of the frame, then its columns */
};

static void
field_clear (gpointer field)
{
  g_free (((Field *) field)->powers);
}

static RgRect
get_frame (const RgOutline *self)
{
  return rg_rect_grow (self->field->frame, -self->depth);
}

static RgOutline *
outline_alloc (Field *field, int depth, guint64 scale)
{
  RgRect frame = rg_rect_grow (field->frame, -depth);
  RgOutline *self = g_malloc (sizeof (RgOutline) + (frame.width + frame.height) * sizeof (guint64));

  *self = (RgOutline){ g_rc_box_acquire (field), depth, scale };
  return self;
}

RgOutline *
rg_outline_new (const RgGrid *pattern, RgRect frame, RgProgress *progress)
{
  RgRandom random = { rg_random_fresh_seed () };
  RgRect aligned = rg_fingerprint_align (frame);
  Field *field = g_rc_box_new (Field);
  g_autofree guint64 *rows = g_new0 (guint64, aligned.height);
  g_autofree guint64 *columns = g_new0 (guint64, aligned.width);
  RgOutline *self;

  *field = (Field){ rg_gf_choose (&random), frame, aligned };
  field->powers = rg_gf_list_powers (&field->gf, RG_GF_T, MAX (aligned.width, aligned.height));
  rg_fingerprint_add (&field->gf, pattern, aligned, FALSE, rows, progress);
  rg_fingerprint_add (&field->gf, pattern, aligned, TRUE, columns, progress);

  self = outline_alloc (field, 0, 1);
  memcpy (self->lines, rows + (frame.y - aligned.y), frame.height * sizeof (guint64));
  memcpy (self->lines + frame.height, columns + (frame.x - aligned.x),
          frame.width * sizeof (guint64));
  g_rc_box_release (field);

  return self;
}

/* Divides @lines by k in place, and returns a hash of the quotient. */
static guint64
divide (guint64 *lines, int length)
{
  guint64 last = 0, before = 0, sum = 0, hash = 0;

  for (int i = 0; i < length; i++)
    {
      guint64 quotient = lines[i] ^ before ^ last;

      before = last;
      lines[i] = last = quotient;
      sum += quotient;
      hash += sum;
    }

  return hash;
}

RgOutline *
rg_outline_step_back (const RgOutline *self, const RgFlip *flips, int n_flips)
{
  const Field *field = self->field;
  const RgGf *gf = &field->gf;
  RgRect frame = get_frame (self);
  int n_rows = frame.height - 2;
  int n_columns = frame.width - 2;
  RgOutline *parent =
      outline_alloc (self->field, self->depth + 1, rg_gf_multiply (gf, self->scale, 7));
  guint64 *rows = parent->lines;
  guint64 *columns = parent->lines + n_rows;

  /* The quotient does not depend on the last two lines. */
  memcpy (rows, self->lines, n_rows * sizeof (guint64));
  memcpy (columns, self->lines + frame.height, n_columns * sizeof (guint64));
  for (const RgFlip *flip = flips; flip < flips + n_flips; flip++)
    {
      if (flip->y - frame.y < n_rows)
        rows[flip->y - frame.y] ^= rg_gf_multiply (
            gf, self->scale, field->powers[flip->x - field->aligned.x - self->depth]);
      if (flip->x - frame.x < n_columns)
        columns[flip->x - frame.x] ^= rg_gf_multiply (
            gf, self->scale, field->powers[flip->y - field->aligned.y - self->depth]);
    }

  parent->hash = divide (rows, n_rows) + 3 * divide (columns, n_columns);
  return parent;
}

void
rg_outline_free (RgOutline *self)
{
  g_rc_box_release_full (self->field, field_clear);
  g_free (self);
}

/* Moves @first and @length in from both ends of @lines, past those that are zero. */
static void
trim (const guint64 *lines, int *first, int *length)
{
  while (*length > 0 && lines[*length - 1] == 0)
    --*length;
  for (; *length > 0 && *lines == 0; lines++, --*length)
    ++*first;
}

RgRect
rg_outline_get_box (const RgOutline *self)
{
  RgRect box = get_frame (self);

  trim (self->lines + box.height, &box.x, &box.width);
  trim (self->lines, &box.y, &box.height);
  return box;
}

guint64
rg_outline_hash (const RgOutline *self)
{
  return self->hash;
}
