/* The board in pictures and in words: the canvas, its description and the status line. */

#include "config.h"

#include "mines/board/rg-neighbour-count.h"
#include "model/document/rg-signals.h"
#include "model/mines/rg-mines-text.h"
#include "render/rg-board-painter.h"
#include "render/rg-check-painter.h"
#include "render/rg-field-painter.h"
#include "ui/mines/rg-mines-page-private.h"
#include "ui/widgets/rg-style.h"

#include <glib/gi18n.h>

static RgBoardScene
get_scene (RgMinesPage *self)
{
  const RgAnswer *odds = rg_analyst_get_odds (self->analyst);
  const RgGame *game = rg_mines_session_get_game (self->session);
  gboolean has_odds = odds != NULL &&
                      rg_mines_session_get_mode (self->session) == RG_MODE_ANALYZE &&
                      rg_analyst_get_step (self->analyst) == NULL;

  return (RgBoardScene){
    .palette = rg_style_get_palette (),
    .game = game,
    .position =
        game == NULL ? rg_item_get_position (rg_mines_session_get_item (self->session)) : NULL,
    .concealed = rg_game_controller_is_paused (self->controller),
    .pressed = rg_mines_page_get_pressed (self),
    .odds = has_odds ? odds->odds : NULL,
    .frontier = has_odds ? odds->frontier : NULL,
  };
}

/* The field of Edit or of Find Mines, or NULL if the screen shows covered cells. */
static const RgGrid *
get_shown_mines (RgMinesPage *self)
{
  const RgAnswer *answer = rg_analyst_get_answer (self->analyst);

  if (rg_mines_session_get_mode (self->session) == RG_MODE_EDIT)
    return rg_editor_get_buffer (rg_session_get_editor (self->session))->cells;

  return answer != NULL && answer->solution != NULL ? answer->solution->mines : NULL;
}

/* Whether the user points at a number of a field, whose mines are then shown. */
static gboolean
points_at_number (RgMinesPage *self, RgPoint *cell)
{
  return get_shown_mines (self) != NULL &&
         rg_canvas_get_pointed (rg_page_get_canvas (self), cell) &&
         rg_rect_contains (self->frame, cell->x, cell->y) &&
         !rg_grid_get (get_shown_mines (self), cell->x, cell->y);
}

static void
on_paint (RgMinesPage *self, cairo_t *cr, RgCanvas *canvas)
{
  RgBoardScene scene = get_scene (self);
  RgPoint cell;

  if (get_shown_mines (self) != NULL)
    rg_paint_field (cr, rg_canvas_get_viewport (canvas), scene.palette, get_shown_mines (self),
                    self->frame);
  else
    rg_paint_board (cr, rg_canvas_get_viewport (canvas), &scene);

  if (points_at_number (self, &cell))
    rg_paint_nine (cr, rg_canvas_get_viewport (canvas), scene.palette, get_shown_mines (self),
                   cell);
}

static int
get_cell (RgMinesPage *self, const RgBoardScene *scene, RgPoint point)
{
  RgRect box = { point.x, point.y, 1, 1 };
  guint8 cell = RG_CELL_HIDDEN;

  if (get_shown_mines (self) != NULL)
    rg_neighbour_count_cells (get_shown_mines (self), box, &cell);
  else if (scene->position != NULL)
    cell = rg_position_get (scene->position, point.x, point.y);
  else if (!scene->concealed)
    rg_game_read_cells (scene->game, box, &cell);

  if (cell == RG_CELL_HIDDEN && scene->game != NULL && rg_game_is_over (scene->game) &&
      rg_grid_get (rg_game_get_mines (scene->game), point.x, point.y))
    return RG_CELL_MINE;

  return cell;
}

/* The odds of a covered cell, or NULL. Those of a certain one are in the name of its mark. */
static char *
describe_odds (const RgBoardScene *scene, int cell, RgPoint point)
{
  double chance;

  if (!rg_cell_is_covered (cell) || scene->concealed || scene->odds == NULL ||
      (scene->game != NULL && rg_game_is_over (scene->game)))
    return NULL;

  chance = rg_odds_get (scene->odds, point.x, point.y);
  return chance > 0 && (chance < 1 || cell == RG_CELL_FLAG) ? rg_describe_risk (chance) : NULL;
}

static char *
on_describe_cell (RgMinesPage *self, const RgPointer *pointer)
{
  RgBoardScene scene = get_scene (self);
  g_autofree char *odds = NULL;
  int cell;

  /* The canvas may still have the size of the last document. */
  if (!rg_rect_contains (
          rg_item_get_frame (rg_document_get_item (rg_session_get_document (self->session))),
          pointer->cell.x, pointer->cell.y))
    return NULL;

  cell = get_cell (self, &scene, pointer->cell);
  if (rg_cell_is_number (cell))
    return g_strdup_printf (ngettext ("%d mine nearby", "%d mines nearby", cell), cell);
  if (cell == RG_CELL_MINE)
    return g_strdup (C_ ("cell", "mine"));

  odds = describe_odds (&scene, cell, pointer->cell);
  return g_strjoin (", ", cell == RG_CELL_FLAG ? C_ ("cell", "flag") : C_ ("cell", "covered"), odds,
                    NULL);
}

static void
update_status (RgMinesPage *self)
{
  const RgFile *file = rg_document_get_file (rg_session_get_document (self->session));
  guint n_fields = rg_file_get_n_items (file);
  RgBoardScene scene = get_scene (self);
  gint64 n_mines =
      scene.game != NULL ? rg_game_get_rules (scene.game)->n_mines
      : scene.position != NULL
          ? rg_position_get_total (scene.position)
          : rg_grid_get_population (rg_item_get_cells (rg_mines_session_get_item (self->session)));
  g_autoptr (GString) status = g_string_new (NULL);
  g_autofree char *size = rg_describe_size (self->frame.width, self->frame.height, n_mines);
  g_autofree char *odds = NULL;
  RgPoint point;

  if (n_fields > 1)
    {
      g_string_printf (status, _ ("Field %u of %u"), rg_file_get_index (file) + 1, n_fields);
      g_string_append (status, "  ·  ");
    }

  if (rg_mines_page_has_live_game (self) && !rg_game_controller_is_ranked (self->controller))
    g_string_append_printf (status, "%s  ·  ", _ ("Not counted"));
  g_string_append (status, size);

  if (scene.odds != NULL && rg_canvas_get_pointed (rg_page_get_canvas (self), &point))
    odds = describe_odds (&scene, get_cell (self, &scene, point), point);
  else if (points_at_number (self, &point))
    odds = on_describe_cell (self, &(RgPointer){ point });
  if (odds != NULL)
    g_string_append_printf (status, "  ·  %s", odds);

  rg_page_set_status (RG_PAGE (self), status->str);
}

static void
fit_board (RgMinesPage *self)
{
  if (self->shows_game)
    rg_canvas_fit_for_touch (rg_page_get_canvas (self));
  else
    rg_canvas_fit (rg_page_get_canvas (self));
}

/* A move that the user did not make may be in a part of the board that is out of view. */
static void
reveal_move (RgMinesPage *self)
{
  const RgReviewedMove *move = rg_reviewer_get_move (self->reviewer);
  RgPoint cell;

  if (move != NULL)
    rg_canvas_reveal (rg_page_get_canvas (self), (RgPoint){ move->move.x, move->move.y });
  else if (rg_autopilot_is_running (self->autopilot) &&
           rg_autopilot_get_last_move (self->autopilot, &cell))
    rg_canvas_reveal (rg_page_get_canvas (self), cell);
}

void
rg_mines_page_update_view (RgMinesPage *self)
{
  RgCanvas *canvas = rg_page_get_canvas (self);
  RgRect frame = rg_item_get_frame (rg_document_get_item (rg_session_get_document (self->session)));
  gboolean shows_game = rg_mines_session_get_game (self->session) != NULL;

  if (!rg_rect_equal (frame, self->frame) || shows_game != self->shows_game)
    {
      self->frame = frame;
      self->shows_game = shows_game;
      rg_canvas_set_extent (canvas, frame, TRUE);
      rg_canvas_set_playing (canvas, shows_game);
      fit_board (self);
    }

  reveal_move (self);
  rg_page_set_annotations (RG_PAGE (self), rg_mines_page_list_marks (self));
  update_status (self);
  rg_canvas_refresh (canvas);
}

void
rg_mines_page_init_view (RgMinesPage *self)
{
  RgCanvas *canvas = rg_page_get_canvas (self);

  g_object_set (canvas, "subject", _ ("Minefield"), NULL);
  rg_signals_follow (self, canvas, "paint", on_paint);
  rg_signals_follow (self, canvas, "describe-cell", on_describe_cell);
  rg_signals_follow (self, canvas, "pointed", update_status);
  rg_signals_follow (self, self->session, "opened", fit_board);
}
