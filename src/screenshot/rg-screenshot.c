#include "config.h"

#include "screenshot/rg-screenshot.h"

#include "base/rg-error.h"
#include "mines/solve/rg-hint.h"
#include "screenshot/rg-board-score.h"
#include "screenshot/rg-naming.h"

#include <glib/gi18n.h>
#include <math.h>

#define MIN_SIDE 4

/* The limits on what one picture may cost. */
#define MAX_LATTICES 200
#define MAX_READINGS 12
#define MAX_CELLS_READ 40000

/* The cells of one lattice. */
typedef struct
{
  RgLattice lattice;
  RgLook *looks;
  RgClusters *clusters;
  int *families; /* before any correction */
} Board;

static void
board_clear (Board *self)
{
  g_clear_pointer (&self->looks, g_free);
  g_clear_pointer (&self->families, g_free);
  g_clear_pointer (&self->clusters, rg_clusters_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Board, board_clear)

static gboolean
read_board (Board *self, GdkPixbuf *picture, RgProgress *progress, GError **error)
{
  int width = self->lattice.rulers[RG_AXIS_X].n_cells;
  int height = self->lattice.rulers[RG_AXIS_Y].n_cells;

  self->looks = g_new (RgLook, width * height);
  for (int i = 0; i < width * height; i++)
    {
      if (i % width == 0 && !rg_progress_check (progress, error))
        return FALSE;
      rg_look_measure (&self->looks[i], picture, &self->lattice, i % width, i / width);
    }

  self->clusters = rg_clusters_new (self->looks, NULL, width, height);
  rg_clusters_name (self->clusters);
  self->families = rg_clusters_dup_families (self->clusters);
  return TRUE;
}

static void
correct_board (Board *self, GArray *corrections)
{
  g_autoptr (RgClusters) old = self->clusters;
  int n_cells = old->width * old->height;
  g_autofree int *pins = g_new (int, n_cells);

  for (int i = 0; i < n_cells; i++)
    pins[i] = RG_NO_VALUE;

  for (guint i = 0; i < corrections->len; i++)
    {
      const RgCorrection *correction = &g_array_index (corrections, RgCorrection, i);
      int x = rg_ruler_find (&self->lattice.rulers[RG_AXIS_X], correction->place[RG_AXIS_X]);
      int y = rg_ruler_find (&self->lattice.rulers[RG_AXIS_Y], correction->place[RG_AXIS_Y]);
      int own = y * old->width + x;

      for (int cell = 0; cell < n_cells && MIN (x, y) >= 0; cell++)
        if (cell == own || (correction->alike && self->families[cell] == self->families[own]))
          pins[cell] = correction->value;
    }

  self->clusters = rg_clusters_new (self->looks, pins, old->width, old->height);
  rg_clusters_name (self->clusters);
}

static RgPosition *
make_position (const RgClusters *clusters, int total)
{
  RgPosition *position = rg_position_new (clusters->width, clusters->height, total);

  for (int i = 0; i < clusters->width * clusters->height; i++)
    rg_position_edit_cells (position)[i] = clusters->of_cell[i]->value;

  return position;
}

static void
check_layout (RgScreenshot *self, RgProgress *progress)
{
  g_autoptr (RgHint) conflict = NULL;

  self->outcome = rg_hint_check_position (self->position, progress, &conflict);
  for (guint i = 0; conflict != NULL && i < conflict->clues->len; i++)
    {
      RgPoint clue = g_array_index (conflict->clues, RgPoint, i);
      guint8 *doubt = &self->doubts[clue.y * rg_position_get_width (self->position) + clue.x];

      if (*doubt == RG_DOUBT_NONE)
        *doubt = RG_DOUBT_CONFLICT;
    }
}

static gboolean
fits_total (const RgClusters *clusters, int total, RgProgress *progress)
{
  g_autoptr (RgPosition) position = make_position (clusters, total);
  g_autoptr (RgHint) conflict = NULL;

  return rg_hint_check_position (position, progress, &conflict) == RG_OUTCOME_FOUND;
}

static RgScreenshot *
conclude (const Board *board, const RgEdges *edges, int total, RgProgress *progress, GError **error)
{
  const RgClusters *clusters = board->clusters;
  int n_cells = clusters->width * clusters->height;
  int usual = rg_board_get_usual_total (clusters->width, clusters->height);
  g_autoptr (RgScreenshot) self = g_new0 (RgScreenshot, 1);

  self->lattice = board->lattice;
  self->position = make_position (clusters, MIN (total, n_cells));
  self->families = g_memdup2 (board->families, n_cells * sizeof (int));
  self->doubts = g_new (guint8, n_cells);
  for (int i = 0; i < n_cells; i++)
    {
      const RgCluster *cluster = clusters->of_cell[i];

      self->doubts[i] = cluster->is_doubtful || (cluster->pinned == RG_NO_VALUE &&
                                                 !rg_clusters_obeys_rules (clusters, i))
                            ? RG_DOUBT_LOOK
                            : RG_DOUBT_NONE;
    }

  check_layout (self, progress);
  self->is_cut = rg_lattice_continues (&board->lattice, edges) ||
                 (usual == RG_TOTAL_UNKNOWN && rg_lattice_reaches_edge (&board->lattice, edges));
  self->usual_total = usual != RG_TOTAL_UNKNOWN && fits_total (clusters, usual, progress)
                          ? usual
                          : RG_TOTAL_UNKNOWN;

  return rg_progress_check (progress, error) ? g_steal_pointer (&self) : NULL;
}

static gboolean
holds_point (const RgLattice *lattice, double x, double y)
{
  return rg_ruler_find (&lattice->rulers[RG_AXIS_X], x) >= 0 &&
         rg_ruler_find (&lattice->rulers[RG_AXIS_Y], y) >= 0;
}

static gboolean
holds_middle (const RgLattice *lattice, const RgLattice *other)
{
  const RgRuler *x = &other->rulers[RG_AXIS_X], *y = &other->rulers[RG_AXIS_Y];

  return holds_point (lattice, x->lines[x->n_cells / 2], y->lines[y->n_cells / 2]);
}

static gboolean
is_explained (GArray *lattices, const RgPeriod *period)
{
  for (guint i = 0; i < lattices->len; i++)
    {
      const RgLattice *lattice = &g_array_index (lattices, RgLattice, i);
      double pitch = rg_ruler_get_pitch (&lattice->rulers[RG_AXIS_X]);

      if (fabs (period->pitch[RG_AXIS_X] - pitch) < pitch / 10 &&
          holds_point (lattice, (period->from[RG_AXIS_X] + period->to[RG_AXIS_X]) / 2.0,
                       (period->from[RG_AXIS_Y] + period->to[RG_AXIS_Y]) / 2.0))
        return TRUE;
    }

  return FALSE;
}

/* The clearest first. */
static GArray *
find_lattices (const RgEdges *edges, RgProgress *progress)
{
  g_autoptr (GArray) periods = rg_periods_find (edges, progress);
  GArray *lattices = g_array_new (FALSE, FALSE, sizeof (RgLattice));

  for (guint i = 0;
       i < periods->len && lattices->len < MAX_LATTICES && !rg_progress_should_stop (progress); i++)
    {
      const RgPeriod *period = &g_array_index (periods, RgPeriod, i);
      RgLattice lattice;

      if (!is_explained (lattices, period) && rg_lattice_grow (&lattice, edges, period) &&
          MIN (lattice.rulers[RG_AXIS_X].n_cells, lattice.rulers[RG_AXIS_Y].n_cells) >= MIN_SIDE)
        g_array_append_val (lattices, lattice);
    }

  return lattices;
}

RgScreenshot *
rg_screenshot_find (GdkPixbuf *picture, int total, RgProgress *progress, GError **error)
{
  g_autoptr (RgEdges) edges = rg_edges_new (picture);
  g_autoptr (GArray) lattices = find_lattices (edges, progress);
  const RgLattice *candidates = (RgLattice *) lattices->data;
  int n_candidates = MIN (lattices->len, MAX_READINGS);
  int scores[MAX_READINGS] = { 0 };
  int best_score = 0;
  g_auto (Board) best = { 0 };
  RgScreenshot *self;

  for (int i = 0, n_read = 0; i < n_candidates && n_read < MAX_CELLS_READ; i++)
    {
      g_auto (Board) board = { candidates[i] };

      if (!read_board (&board, picture, progress, error))
        return NULL;

      n_read += board.clusters->width * board.clusters->height;
      scores[i] = rg_board_score (board.clusters);
      if (scores[i] > best_score)
        {
          Board beaten = best;

          best = board;
          board = beaten;
          best_score = scores[i];
        }
    }

  if (best_score == 0)
    {
      if (rg_progress_check (progress, error))
        g_set_error_literal (error, RG_ERROR, RG_ERROR_INVALID,
                             _ ("No minesweeper board was found in the picture"));
      return NULL;
    }

  self = conclude (&best, edges, total, progress, error);
  for (int i = 0; self != NULL && i < n_candidates; i++)
    self->has_rival |= scores[i] > 0 && !holds_middle (&best.lattice, &candidates[i]) &&
                       !holds_middle (&candidates[i], &best.lattice);

  return self;
}

RgScreenshot *
rg_screenshot_read (GdkPixbuf *picture,
                    const RgLattice *lattice,
                    GArray *corrections,
                    int total,
                    RgProgress *progress,
                    GError **error)
{
  g_autoptr (RgEdges) edges = rg_edges_new (picture);
  g_auto (Board) board = { *lattice };

  rg_lattice_snap (&board.lattice, edges);
  if (!read_board (&board, picture, progress, error))
    return NULL;

  correct_board (&board, corrections);
  return conclude (&board, edges, total, progress, error);
}

void
rg_screenshot_free (RgScreenshot *self)
{
  rg_position_unref (self->position);
  g_free (self->doubts);
  g_free (self->families);
  g_free (self);
}

gboolean
rg_screenshot_shows_game (const RgScreenshot *self)
{
  const guint8 *cells = rg_position_get_cells (self->position);

  for (int i = 0; i < rg_rect_area (rg_position_get_frame (self->position)); i++)
    if (cells[i] > 0 && cells[i] != RG_CELL_HIDDEN && self->doubts[i] == RG_DOUBT_NONE)
      return TRUE;

  return FALSE;
}

static int
count_doubts (const RgScreenshot *self)
{
  int n = 0;

  for (int i = 0; i < rg_rect_area (rg_position_get_frame (self->position)); i++)
    n += self->doubts[i] != RG_DOUBT_NONE;

  return n;
}

GStrv
rg_screenshot_dup_warnings (const RgScreenshot *self)
{
  g_autoptr (GStrvBuilder) warnings = g_strv_builder_new ();
  int n_doubts = count_doubts (self);
  g_autofree char *doubts = g_strdup_printf (
      ngettext ("%d cell is in doubt", "%d cells are in doubt", n_doubts), n_doubts);

  if (self->outcome == RG_OUTCOME_IMPOSSIBLE)
    g_strv_builder_add (warnings, _ ("No layout of mines fits the board as it was read"));
  if (self->outcome == RG_OUTCOME_GAVE_UP)
    g_strv_builder_add (warnings, _ ("The numbers are too hard to check against each other"));
  if (n_doubts > 0)
    g_strv_builder_add (warnings, doubts);
  if (self->is_cut)
    g_strv_builder_add (warnings, _ ("Part of the board may be out of sight"));
  if (self->has_rival)
    g_strv_builder_add (warnings, _ ("The picture shows more than one board"));

  return g_strv_builder_end (warnings);
}
