/* Plays a recording's events. The clock runs from the first open cell to the end of the game, and
 * later events are ignored. */

#include "config.h"

#include "base/rg-error.h"
#include "formats/replay/rg-recording.h"
#include "mines/game/rg-mouse.h"

#include <glib/gi18n.h>
#include <math.h>

/* The times of Minesweeper X run back by a few milliseconds. */
#define MAX_JITTER 250

typedef struct
{
  const RgRecording *recording;
  RgReader *reader;
  RgGrid *mines;
  RgGame *game; /* it has no mines until the first open, which is where they were dealt for */
  GArray *track;
  RgMouse mouse;
  gboolean has_pressed;
  gboolean question_marks;
  gboolean ran_back;
  gint64 zero; /* the time of the first open */
  gint64 time; /* played so far */
} Playing;

static void
playing_clear (Playing *self)
{
  g_clear_pointer (&self->mines, rg_grid_unref);
  g_clear_pointer (&self->game, rg_game_unref);
  g_clear_pointer (&self->track, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Playing, playing_clear)

/* Takes @next. */
static void
advance (Playing *self, RgGame *next)
{
  rg_game_unref (self->game);
  self->game = next;
}

/* In pixels of @cell_size a cell. */
static RgPoint
scale (const Playing *self, RgEvent event, int cell_size)
{
  double x = floor ((double) event.x * cell_size / self->recording->cell_size);
  double y = floor ((double) event.y * cell_size / self->recording->cell_size);

  return (RgPoint){ (int) CLAMP (x, G_MININT16, G_MAXINT16),
                    (int) CLAMP (y, G_MININT16, G_MAXINT16) };
}

static gboolean
is_covered (const Playing *self, RgPoint cell)
{
  return rg_rect_contains (rg_game_get_frame (self->game), cell.x, cell.y) &&
         !rg_grid_get (rg_game_get_open (self->game), cell.x, cell.y);
}

static gboolean
is_flagged (const Playing *self, RgPoint cell)
{
  return rg_grid_get (rg_game_get_flags (self->game), cell.x, cell.y);
}

static RgClick
press (Playing *self, RgButtons button, RgPoint cell)
{
  self->has_pressed = TRUE;
  return rg_mouse_press (&self->mouse, button, is_covered (self, cell));
}

/* Some recordings begin with the release that starts the clock. */
static RgClick
release (Playing *self, RgButtons button, RgPoint cell)
{
  if (!self->has_pressed && button == RG_BUTTON_LEFT)
    press (self, button, cell);

  return rg_mouse_release (&self->mouse, button);
}

static RgClick
find_click (Playing *self, RgEventType type, RgPoint cell)
{
  RgButtons toggled;

  switch (type)
    {
    case RG_EVENT_LEFT_DOWN:
    case RG_EVENT_RIGHT_DOWN:
    case RG_EVENT_MIDDLE_DOWN:
      return press (self, 1 << (type - RG_EVENT_LEFT_DOWN) / 2, cell);
    case RG_EVENT_LEFT_UP:
    case RG_EVENT_RIGHT_UP:
    case RG_EVENT_MIDDLE_UP:
      return release (self, 1 << (type - RG_EVENT_LEFT_UP) / 2, cell);
    case RG_EVENT_LEFT_TOGGLED:
    case RG_EVENT_RIGHT_TOGGLED:
    case RG_EVENT_MIDDLE_TOGGLED:
      toggled = 1 << (type - RG_EVENT_LEFT_TOGGLED);
      return ((self->mouse.held & toggled) != 0 ? release : press) (self, toggled, cell);
    case RG_EVENT_SHIFT_LEFT_DOWN:
      return press (self, RG_BUTTON_LEFT | RG_BUTTON_SHIFT, cell);
    case RG_EVENT_BOTH_DOWN:
      press (self, RG_BUTTON_LEFT, cell);
      return press (self, RG_BUTTON_RIGHT, cell);
    case RG_EVENT_EARLY_FLAG:
      return is_flagged (self, cell) ? RG_CLICK_STRAY_RIGHT : RG_CLICK_RIGHT;
    case RG_EVENT_MARKS_TOGGLED:
      self->question_marks = !self->question_marks;
      return RG_CLICK_NONE;
    case RG_EVENT_MOVE:
      return RG_CLICK_NONE;
    default:
      g_assert_not_reached ();
    }
}

static void
play_click (Playing *self, RgClick click, RgPoint cell, gint64 now)
{
  RgMove move = { .x = cell.x, .y = cell.y, .time = self->time };
  RgGame *next = NULL;

  if (click == RG_CLICK_LEFT && rg_game_get_mines (self->game) == NULL && is_covered (self, cell) &&
      !is_flagged (self, cell))
    {
      gboolean is_safe = !rg_grid_get (self->mines, cell.x, cell.y);

      advance (self, rg_game_with_mines (self->game, self->mines, is_safe ? &cell : NULL, NULL));
      self->zero = now;
    }

  if (rg_click_get_move (click, self->game, cell, self->question_marks, &move.kind))
    next = rg_game_play (self->game, move);
  advance (self, next != NULL ? next : rg_click_waste (click, self->game));

  if (rg_game_get_n_moves (self->game) > RG_RECORDING_MAX_MOVES)
    rg_reader_take_error (self->reader,
                          g_error_new (RG_ERROR, RG_ERROR_TOO_LARGE,
                                       _ ("The replay is too long: the limit is %d moves"),
                                       RG_RECORDING_MAX_MOVES));
  else
    rg_progress_check (self->reader->progress, &self->reader->error);
}

/* Of the points at one time, only the last could be seen. */
static void
extend_track (Playing *self, RgEvent event)
{
  RgPoint place = scale (self, event, RG_TRACK_CELL_SIZE);
  RgTrackPoint point = { (gint32) self->time, (gint16) place.x, (gint16) place.y,
                         self->mouse.held };
  GArray *track = self->track;

  if (track->len > 0 && g_array_index (track, RgTrackPoint, track->len - 1).time == point.time)
    g_array_set_size (track, track->len - 1);
  g_array_append_val (track, point);
}

static void
play_event (Playing *self, RgEvent event)
{
  RgPoint cell = scale (self, event, 1);
  RgClick click = find_click (self, event.type, cell);

  if (rg_game_get_mines (self->game) != NULL)
    {
      self->ran_back |= event.time - self->zero < self->time - MAX_JITTER;
      self->time = MAX (self->time, event.time - self->zero);
    }

  if (self->time > G_MAXINT32)
    rg_reader_fail (self->reader, _ ("The replay’s clock runs for more than 24 days"));
  else if (click != RG_CLICK_NONE)
    play_click (self, click, cell, event.time);

  if (event.type != RG_EVENT_MARKS_TOGGLED)
    extend_track (self, event);
}

static gboolean
start_game (Playing *self)
{
  RgRect frame = self->recording->mines->box;
  RgGameRules rules = { frame.width, frame.height, (int) rg_grid_get_population (self->mines) };
  GError *error = NULL;

  if (!rg_game_rules_check (&rules, &error))
    return rg_reader_take_error (self->reader, error);

  self->game = rg_game_new (&rules, 0);
  advance (self, rg_game_with_replay_mode (self->game, self->recording->mode));
  return TRUE;
}

RgGame *
rg_recording_play (const RgRecording *recording)
{
  g_auto (Playing) self = { recording, recording->reader };
  const GArray *events = recording->events;

  if (self.reader->error != NULL)
    return NULL;

  self.mines = rg_bitmap_to_grid (recording->mines);
  self.track = g_array_new (FALSE, FALSE, sizeof (RgTrackPoint));
  self.question_marks = recording->question_marks;
  if (!start_game (&self))
    return NULL;

  for (guint i = 0; i < events->len && !rg_game_is_over (self.game); i++)
    {
      play_event (&self, g_array_index (events, RgEvent, i));
      if (self.reader->error != NULL)
        return NULL;
    }

  if (self.ran_back)
    rg_reader_warn (self.reader, _ ("The replay’s clock runs backwards. It may be damaged"));
  if (rg_game_get_mines (self.game) == NULL)
    advance (&self, rg_game_with_mines (self.game, self.mines, NULL, NULL));
  if (self.track->len > 0)
    advance (&self, rg_game_with_track (self.game, self.track));

  return rg_game_with_time (self.game, self.time);
}
