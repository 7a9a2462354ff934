/* What all replay formats hold: a field and mouse events. A parser gathers them here, and they are
 * then played through the mouse state machine to give a game. Failures go to the reader. */

#pragma once

#include "formats/replay/rg-byte-cursor.h"
#include "grid/rg-bitmap.h"

G_BEGIN_DECLS

#define RG_RECORDING_MAX_MOVES 200000

/* The first twelve have the numbers that RMV and EVF give them. */
typedef enum
{
  RG_EVENT_MOVE = 1,
  RG_EVENT_LEFT_DOWN,
  RG_EVENT_LEFT_UP,
  RG_EVENT_RIGHT_DOWN,
  RG_EVENT_RIGHT_UP,
  RG_EVENT_MIDDLE_DOWN,
  RG_EVENT_MIDDLE_UP,
  RG_EVENT_EARLY_FLAG, /* placed before the recording began */
  RG_EVENT_BOTH_DOWN,
  RG_EVENT_LEFT_TOGGLED,
  RG_EVENT_RIGHT_TOGGLED,
  RG_EVENT_MIDDLE_TOGGLED,
  RG_EVENT_SHIFT_LEFT_DOWN,
  RG_EVENT_MARKS_TOGGLED, /* question marks are switched on or off */
} RgEventType;

typedef struct
{
  RgEventType type;
  int x; /* in pixels from the field's corner */
  int y;
  gint64 time; /* in milliseconds from any moment */
} RgEvent;

typedef struct
{
  RgReader *reader;
  int cell_size;
  gboolean question_marks;
  RgReplayMode mode;

  /* What the file claims. A game that differs gets a warning. */
  int stated_3bv;             /* or 0 */
  RgGameStatus stated_status; /* or RG_GAME_READY */
  gboolean stated_over;

  RgBitmap *mines;
  GArray *events;
} RgRecording;

void rg_recording_init (RgRecording *self, RgReader *reader);
void rg_recording_clear (RgRecording *self);

/* Each of these fails if the file's value cannot be right, or is not one that we read. */
void rg_recording_check_version (RgRecording *self, int version, int oldest, int newest);
void rg_recording_check_total (RgRecording *self, gint64 n_stated, int n_mines);
void rg_recording_set_cell_size (RgRecording *self, int cell_size);

/* The size comes before any mine. */
gboolean rg_recording_set_size (RgRecording *self, gint64 width, gint64 height);
void rg_recording_add_mine (RgRecording *self, int x, int y);

/* The layout of MBF, which RMV and MVF share. Its columns and rows count from @base. */
void rg_recording_read_mines (RgRecording *self, RgByteCursor *cursor, int base);

/* By the numbers that RMV and EVF share. It fails for a variant with other rules. */
void rg_recording_set_numbered_mode (RgRecording *self, int number);

/* @name should be UTF-8, and becomes the file's author. It may be NULL. */
void rg_recording_set_player (RgRecording *self, gconstpointer name, gsize length);

void rg_recording_add_event (RgRecording *self, RgEvent event);

/* The game that the events make, which the caller owns, or NULL after a failure. */
RgGame *rg_recording_play (const RgRecording *self);

/* Makes that game an item of the reader. */
void rg_recording_finish (RgRecording *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RgRecording, rg_recording_clear)

G_END_DECLS
