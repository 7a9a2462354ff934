#include "config.h"

#include "pictures/rg-picture.h"

#include "base/rg-error.h"
#include "pictures/rg-gif.h"
#include "pictures/rg-sequence.h"
#include "pictures/rg-step-list.h"
#include "render/rg-annotation.h"
#include "render/rg-item-painter.h"

#include <cairo-svg.h>
#include <glib/gi18n.h>

#define SHEET_SIZE 1920
#define USUAL_PANELS 8
#define MAX_PANELS 24

#define ANIMATION_SIZE 720 /* two pixels to a cell of the contest's largest pattern */
#define MAX_FRAMES 2000
#define MAX_ANIMATED_PIXELS 2000000000 /* in all frames, taken to be square */
#define MAX_ANIMATED_SIDE 4096         /* in cells */

/* By default an animation lasts about this many seconds, as far as these speeds allow. */
#define USUAL_SECONDS 10
#define SLOWEST_USUAL_SPEED 2
#define FASTEST_USUAL_SPEED 20

/* In hundredths of a second. The pauses show where the loop starts and ends. */
#define FIRST_PAUSE 50
#define LAST_PAUSE 150

/* The share of the work that goes into measuring the steps. */
#define MEASURING 0.15

/* A picture that is being written. Any failure goes to the writer, and ends the output. */
typedef struct
{
  const RgPicture *picture;
  RgWriter writer;
  RgProgress *painting;
  RgSequence *sequence; /* NULL for a picture without steps */
  RgRect box;
  RgPictureLayout layout;
} Drawing;

void
rg_picture_clear (RgPicture *self)
{
  g_clear_pointer (&self->item, rg_item_unref);
  g_clear_pointer (&self->annotations, g_ptr_array_unref);
  g_clear_pointer (&self->steps, g_array_unref);
}

void
rg_picture_free (RgPicture *self)
{
  rg_picture_clear (self);
  g_free (self);
}

static int
get_size_with_steps (const RgPicture *self)
{
  return self->size > 0 ? self->size : self->animated ? ANIMATION_SIZE : SHEET_SIZE;
}

int
rg_picture_get_max_steps (const RgPicture *self)
{
  int size = get_size_with_steps (self);

  return self->animated ? MIN (MAX_ANIMATED_PIXELS / (size * size), MAX_FRAMES) : MAX_PANELS;
}

char *
rg_picture_suggest_steps (const RgPicture *self)
{
  return rg_step_list_spread (0, rg_sequence_count_steps (self->item),
                              self->animated ? rg_picture_get_max_steps (self) : USUAL_PANELS);
}

static gboolean
check_box (const RgPicture *self, RgRect box, GError **error)
{
  if (!self->animated || MAX (box.width, box.height) <= MAX_ANIMATED_SIDE)
    return TRUE;

  g_set_error (error, RG_ERROR, RG_ERROR_TOO_LARGE,
               _ ("%d × %d cells is too large to animate: the limit is %d a side"), box.width,
               box.height, MAX_ANIMATED_SIDE);
  return FALSE;
}

/* Only the first and the last generation are known without running anything. */
static gboolean
check_ends (const RgPicture *self, const RgRun *run, GError **error)
{
  RgRect box = { 0 };

  for (guint i = 0; i < self->steps->len; i++)
    if (g_array_index (self->steps, int, i) == 0)
      box = rg_rect_union (box, rg_grid_get_bounds (rg_run_get_start (run)));
    else if (g_array_index (self->steps, int, i) == rg_run_get_n_steps (run))
      box = rg_rect_union (box, rg_item_get_box (self->item));

  return check_box (self, box, error);
}

gboolean
rg_picture_choose_steps (RgPicture *self, const char *list, GError **error)
{
  const RgRun *run = rg_item_get_run (self->item);

  g_clear_pointer (&self->steps, g_array_unref);
  self->steps = rg_step_list_parse (list, rg_sequence_count_steps (self->item),
                                    rg_picture_get_max_steps (self), error);

  return self->steps != NULL && (run == NULL || check_ends (self, run, error));
}

int
rg_picture_get_speed (const RgPicture *self)
{
  int usual = self->steps != NULL ? (int) self->steps->len / USUAL_SECONDS : 0;

  return self->speed > 0 ? self->speed : CLAMP (usual, SLOWEST_USUAL_SPEED, FASTEST_USUAL_SPEED);
}

static gboolean
lay_out (Drawing *self, RgProgress *progress, GError **error)
{
  const RgPicture *picture = self->picture;
  g_autoptr (RgProgress) measuring = rg_progress_new_part (progress, 0, MEASURING);

  if (picture->steps == NULL ||
      (rg_item_get_run (picture->item) == NULL && rg_item_get_game (picture->item) == NULL))
    {
      self->box = rg_item_get_box (picture->item);
      if (picture->annotations != NULL)
        self->box = rg_rect_union (self->box, rg_annotations_get_bounds (picture->annotations));
      self->layout = rg_picture_layout_plain (self->box, picture->size);
      return TRUE;
    }

  self->sequence = rg_sequence_new (picture->item, picture->steps, measuring, error);
  if (self->sequence == NULL)
    return FALSE;

  self->box = rg_sequence_get_box (self->sequence);
  self->layout = rg_picture_layout_labelled (self->box, get_size_with_steps (picture),
                                             picture->animated ? 1 : (int) picture->steps->len,
                                             rg_sequence_get_label_length (self->sequence));

  /* The box has a cell to spare on each side for the rings. */
  return check_box (picture, rg_rect_grow (self->box, -1), error);
}

static int
count_steps (const Drawing *self)
{
  return self->sequence != NULL ? (int) self->picture->steps->len : 1;
}

/* Paints @n_panels of the steps, from the one at index @first. */
static void
paint (Drawing *self, cairo_surface_t *surface, int first, int n_panels)
{
  const RgPalette *palette = rg_palette_get (FALSE, FALSE);
  const RgPictureLayout *layout = &self->layout;
  cairo_t *cr = cairo_create (surface);

  rg_cairo_set_color (cr, palette->background, 1);
  cairo_paint (cr);

  if (self->sequence == NULL)
    rg_paint_item (cr, &layout->viewport, palette, self->picture->item, self->box);
  if (self->sequence == NULL && self->picture->annotations != NULL)
    rg_paint_annotations (cr, &layout->viewport, palette, self->picture->annotations);

  for (int i = 0; self->sequence != NULL && i < n_panels && self->writer.error == NULL; i++)
    {
      int row = i / layout->n_columns, column = i % layout->n_columns;

      cairo_identity_matrix (cr);
      cairo_translate (cr, column * layout->viewport.width, row * layout->panel_height);
      rg_sequence_paint (self->sequence, first + i, cr, layout, palette, self->painting,
                         &self->writer.error);
    }

  cairo_destroy (cr);
}

static cairo_status_t
put_bytes (void *writer, const unsigned char *data, unsigned int length)
{
  rg_writer_put_bytes (writer, data, length);
  return ((RgWriter *) writer)->error == NULL ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

static void
keep_status (Drawing *self, cairo_status_t status)
{
  if (self->writer.error == NULL && status != CAIRO_STATUS_SUCCESS)
    g_set_error_literal (&self->writer.error, G_IO_ERROR, G_IO_ERROR_FAILED,
                         cairo_status_to_string (status));
}

static cairo_surface_t *
create_image (Drawing *self)
{
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, self->layout.width, self->layout.height);

  keep_status (self, cairo_surface_status (image));
  return image;
}

static void
draw_png (Drawing *self)
{
  cairo_surface_t *image = create_image (self);

  paint (self, image, 0, count_steps (self));
  keep_status (self, cairo_surface_write_to_png_stream (image, put_bytes, &self->writer));
  cairo_surface_destroy (image);
}

static void
draw_svg (Drawing *self)
{
  cairo_surface_t *surface = cairo_svg_surface_create_for_stream (
      put_bytes, &self->writer, self->layout.width, self->layout.height);

  paint (self, surface, 0, count_steps (self));
  cairo_surface_finish (surface);
  keep_status (self, cairo_surface_status (surface));
  cairo_surface_destroy (surface);
}

static int
get_delay (const RgPicture *picture, int frame, int n_frames)
{
  int speed = rg_picture_get_speed (picture);

  return (100 + speed / 2) / speed + (frame == 0 ? FIRST_PAUSE : 0) +
         (frame == n_frames - 1 ? LAST_PAUSE : 0);
}

static void
draw_gif (Drawing *self)
{
  int n_frames = self->picture->animated ? count_steps (self) : 1;
  cairo_surface_t *image = create_image (self);
  RgGif *gif = rg_gif_new (&self->writer, self->layout.width, self->layout.height);

  for (int i = 0; i < n_frames && self->writer.error == NULL; i++)
    {
      paint (self, image, i, count_steps (self) / n_frames);
      rg_gif_add_frame (gif, image, get_delay (self->picture, i, n_frames));
    }

  rg_gif_close (gif);
  cairo_surface_destroy (image);
}

static gboolean
write_picture (GOutputStream *stream,
               const RgPicture *picture,
               void (*draw) (Drawing *self),
               RgProgress *progress,
               GError **error)
{
  g_autoptr (RgProgress) painting = rg_progress_new_part (progress, MEASURING, 1);
  Drawing drawing = { picture, .painting = painting };

  rg_writer_init (&drawing.writer, stream, progress);
  if (lay_out (&drawing, progress, &drawing.writer.error))
    draw (&drawing);

  g_clear_pointer (&drawing.sequence, rg_sequence_free);
  return rg_writer_finish (&drawing.writer, error);
}

gboolean
rg_picture_write_png (GOutputStream *stream, gpointer picture, RgProgress *progress, GError **error)
{
  return write_picture (stream, picture, draw_png, progress, error);
}

gboolean
rg_picture_write_svg (GOutputStream *stream, gpointer picture, RgProgress *progress, GError **error)
{
  return write_picture (stream, picture, draw_svg, progress, error);
}

gboolean
rg_picture_write_gif (GOutputStream *stream, gpointer picture, RgProgress *progress, GError **error)
{
  return write_picture (stream, picture, draw_gif, progress, error);
}
