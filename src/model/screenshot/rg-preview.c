#include "config.h"

#include "model/screenshot/rg-preview.h"

#include "model/document/rg-opening.h"
#include "model/document/rg-signals.h"
#include "model/mines/rg-position-edits.h"

#include <math.h>
#include <string.h>

/* In pixels. */
#define MIN_CELL 4

struct _RgPreview
{
  GObject parent_instance;

  RgSession *session;
  RgJob *job;
  GdkPixbuf *picture;
  RgScreenshot *reading;

  RgLattice found;
  RgLattice grid;
  GArray *corrections;
  int total;
  gboolean has_own_total;
  gboolean is_accepted;
};

typedef struct
{
  GdkPixbuf *picture;
  RgLattice grid;
  GArray *corrections;
  int total;
  RgScreenshot *reading;
} Work;

G_DEFINE_FINAL_TYPE (RgPreview, rg_preview, G_TYPE_OBJECT)

static void
show_again (gpointer owner)
{
  RgPreview *self = owner;

  self->is_accepted = FALSE;
  g_signal_emit_by_name (self->session, "preview", self);
}

static void
open_position (RgPreview *self)
{
  RgRect frame = rg_position_get_frame (self->reading->position);
  g_autoptr (RgItem) read = rg_item_new_position (self->reading->position, NULL);
  g_autoptr (RgItem) item =
      rg_item_with_size (read, frame.width, frame.height, rg_preview_get_total (self));
  g_autoptr (RgFile) file = rg_file_new (item, NULL);
  g_auto (GStrv) sentences = rg_screenshot_dup_warnings (self->reading);
  g_autofree char *warnings = g_strjoinv ("\n", sentences);

  /* The window must be out of the way of any question about unsaved work. */
  g_object_ref (self);
  g_signal_emit_by_name (self, "accepted");
  rg_open_or_return (self->session, file, warnings, show_again, self);
  g_object_unref (self);
}

static gboolean
work_run (gpointer data, RgProgress *progress, GError **error)
{
  Work *work = data;

  work->reading = rg_screenshot_read (work->picture, &work->grid, work->corrections, work->total,
                                      progress, error);
  return work->reading != NULL;
}

static void
work_done (gpointer owner, gpointer data, const GError *error)
{
  RgPreview *self = owner;
  Work *work = data;

  /* Reading fails only when it is cancelled, and a preview only ever drops it. */
  g_assert (error == NULL);

  rg_screenshot_free (self->reading);
  self->reading = g_steal_pointer (&work->reading);
  g_signal_emit_by_name (self, "changed");
  if (self->is_accepted)
    open_position (self);
}

static void
work_free (gpointer data)
{
  Work *work = data;

  g_object_unref (work->picture);
  g_array_unref (work->corrections);
  g_clear_pointer (&work->reading, rg_screenshot_free);
  g_free (work);
}

static void
read_again (RgPreview *self)
{
  Work work = { g_object_ref (self->picture), self->grid, g_array_copy (self->corrections),
                self->total };

  rg_job_start (self->job, "", &(RgWork){ work_run, work_done, work_free },
                g_memdup2 (&work, sizeof work));
}

GdkPixbuf *
rg_preview_get_picture (RgPreview *self)
{
  return self->picture;
}

const RgScreenshot *
rg_preview_get_reading (RgPreview *self)
{
  return self->reading;
}

const RgLattice *
rg_preview_get_grid (RgPreview *self)
{
  return &self->grid;
}

void
rg_preview_set_ruler (RgPreview *self, RgAxis axis, double start, double end, int n_cells)
{
  RgRuler *ruler = &self->grid.rulers[axis];
  int length = (axis == RG_AXIS_X ? gdk_pixbuf_get_width : gdk_pixbuf_get_height) (self->picture);

  start = CLAMP (start, 0, length - MIN_CELL);
  end = CLAMP (end, start + MIN_CELL, length);
  if (n_cells == 0)
    n_cells = (int) lround ((end - start) / rg_ruler_get_pitch (ruler));

  n_cells = MIN (n_cells, (int) ((end - start) / MIN_CELL));
  *ruler = rg_ruler_make_even (start, end, CLAMP (n_cells, 1, RG_LATTICE_MAX_SIDE));
  read_again (self);
}

void
rg_preview_reset_grid (RgPreview *self)
{
  self->grid = self->found;
  read_again (self);
}

int
rg_preview_get_total (RgPreview *self)
{
  return self->has_own_total ? rg_position_get_total (self->reading->position)
                             : self->reading->usual_total;
}

void
rg_preview_set_total (RgPreview *self, int total)
{
  self->total = total;
  self->has_own_total = TRUE;
  read_again (self);
}

gboolean
rg_preview_proposes_total (RgPreview *self)
{
  return !self->has_own_total && self->reading->usual_total != RG_TOTAL_UNKNOWN;
}

void
rg_preview_correct (RgPreview *self, RgPoint cell, int value, gboolean alike)
{
  const double *x = self->reading->lattice.rulers[RG_AXIS_X].lines + cell.x;
  const double *y = self->reading->lattice.rulers[RG_AXIS_Y].lines + cell.y;
  RgCorrection correction = { { (x[0] + x[1]) / 2, (y[0] + y[1]) / 2 }, value, alike };

  g_array_append_val (self->corrections, correction);
  read_again (self);
}

gboolean
rg_preview_can_undo (RgPreview *self)
{
  return self->corrections->len > 0;
}

void
rg_preview_undo (RgPreview *self)
{
  g_return_if_fail (rg_preview_can_undo (self));

  g_array_set_size (self->corrections, self->corrections->len - 1);
  read_again (self);
}

gboolean
rg_preview_find_doubt (RgPreview *self, RgPoint *cell)
{
  RgRect frame = rg_position_get_frame (self->reading->position);
  int n_cells = frame.width * frame.height;
  const guint8 *doubts = self->reading->doubts;
  RgDoubt wanted =
      memchr (doubts, RG_DOUBT_LOOK, n_cells) != NULL ? RG_DOUBT_LOOK : RG_DOUBT_CONFLICT;

  for (int step = 1; step <= n_cells; step++)
    {
      int index = (cell->y * frame.width + cell->x + step) % n_cells;

      if (doubts[index] == wanted)
        {
          *cell = (RgPoint){ index % frame.width, index / frame.width };
          return TRUE;
        }
    }

  return FALSE;
}

void
rg_preview_accept (RgPreview *self)
{
  self->is_accepted = TRUE;
  if (!rg_job_is_running (self->job))
    open_position (self);
}

static void
rg_preview_finalize (GObject *object)
{
  RgPreview *self = RG_PREVIEW (object);

  rg_job_drop (self->job);
  g_object_unref (self->job);
  g_object_unref (self->session);
  g_object_unref (self->picture);
  rg_screenshot_free (self->reading);
  g_array_unref (self->corrections);

  G_OBJECT_CLASS (rg_preview_parent_class)->finalize (object);
}

static void
rg_preview_class_init (RgPreviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rg_preview_finalize;

  rg_signals_add (klass, "changed", G_TYPE_NONE);
  rg_signals_add (klass, "accepted", G_TYPE_NONE);
}

static void
rg_preview_init (RgPreview *self)
{
  self->job = rg_job_new (self);
  self->corrections = g_array_new (FALSE, FALSE, sizeof (RgCorrection));
  self->total = RG_TOTAL_UNKNOWN;
}

RgPreview *
rg_preview_new (RgSession *session, GdkPixbuf *picture, RgScreenshot *screenshot)
{
  RgPreview *self = g_object_new (RG_TYPE_PREVIEW, NULL);

  self->session = g_object_ref (session);
  self->picture = g_object_ref (picture);
  self->reading = screenshot;
  self->found = self->grid = screenshot->lattice;
  return self;
}
