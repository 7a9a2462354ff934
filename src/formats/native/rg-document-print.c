/* Writes the Retrogrid document, which docs/formats.md defines. */

#include "config.h"

#include "formats/mines/rg-mines-formats.h"
#include "formats/native/rg-document-format.h"
#include "formats/native/rg-document-grid.h"
#include "mines/game/rg-figures.h"

static void
print_run (RgWriter *writer, const RgRun *run)
{
  const RgGrid *start = rg_run_get_start (run);
  int n_flips;
  const RgFlip *flips = rg_run_get_flips (run, &n_flips);

  rg_writer_printf (writer, "run %d %s\nstart", rg_run_get_n_steps (run),
                    rg_rule_get_text (rg_run_get_rule (run)));
  rg_print_document_grid (writer, start, rg_grid_get_bounds (start), '#');
  for (int i = 0; i < n_flips && rg_writer_advance (writer, i, n_flips); i++)
    rg_writer_printf (writer, "flip %d %d %d\n", flips[i].step, flips[i].x, flips[i].y);
}

static void
print_pins (RgWriter *writer, const RgPins *pins)
{
  for (RgPin pin = 0; pin < RG_N_PINS; pin++)
    {
      const RgGrid *cells = rg_pins_get_cells (pins, pin);

      if (rg_grid_is_empty (cells))
        continue;

      rg_writer_put (writer, RG_DOCUMENT_PIN_KEYS[pin]);
      rg_print_document_grid (writer, cells, rg_grid_get_bounds (cells), '#');
    }

  if (rg_pins_get_symmetry (pins) != RG_SYMMETRY_NONE)
    rg_writer_printf (writer, "symmetry %s\n", rg_symmetry_get_name (rg_pins_get_symmetry (pins)));
}

static void
print_pattern (RgWriter *writer, const RgItem *item)
{
  const RgPatternInfo *info = rg_item_get_pattern_info (item);
  RgRect frame = info->frame;

  rg_writer_put (writer, "pattern\n");
  rg_writer_put_lines (writer, "rule ", rg_item_get_rule (item));
  if (info->generation > 0)
    rg_writer_printf (writer, "generation %" G_GUINT64_FORMAT "\n", info->generation);
  if (!rg_rect_equal (frame, (RgRect){ 0 }))
    rg_writer_printf (writer, "frame %d %d %d %d\n", frame.x, frame.y, frame.width, frame.height);
  if (info->placed)
    rg_writer_put (writer, "placed\n");
  print_pins (writer, info->pins);

  if (rg_item_get_run (item) != NULL)
    {
      print_run (writer, rg_item_get_run (item));
    }
  else
    {
      rg_writer_put (writer, "cells");
      rg_print_document_grid (writer, rg_item_get_cells (item), rg_item_get_box (item), '#');
    }
}

static void
print_mouse (RgWriter *writer, const RgGame *game)
{
  RgClicks wasted = rg_game_get_wasted_clicks (game);
  const GArray *track = rg_game_get_track (game);

  if (rg_clicks_sum (wasted) > 0)
    rg_writer_printf (writer, "wasted %d %d %d\n", wasted.left, wasted.right, wasted.doubles);

  for (guint i = 0; track != NULL && i < track->len && rg_writer_advance (writer, i, track->len);
       i++)
    {
      RgTrackPoint point = g_array_index (track, RgTrackPoint, i);

      rg_writer_printf (writer, "pointer %d %d %u %d\n", point.x, point.y, point.held, point.time);
    }
}

static void
print_game (RgWriter *writer, const RgGame *game)
{
  static const char *const move_names[] = {
    [RG_MOVE_REVEAL] = "reveal",
    [RG_MOVE_FLAG] = "flag",
    [RG_MOVE_CHORD] = "chord",
    [RG_MOVE_QUESTION] = "question",
  };
  g_autoptr (GArray) moves = rg_game_list_moves (game);
  const RgGameRules *rules = rg_game_get_rules (game);
  const RgPoint *start = rg_game_get_start (game);

  rg_writer_printf (writer, "game %d %s%s seed %" G_GUINT64_FORMAT "\n", rules->n_mines,
                    rules->first_click == RG_FIRST_CLICK_OPENING ? "opening" : "safe",
                    rules->no_guess ? " no-guess" : "", rg_game_get_seed (game));
  if (rules->difficulty != RG_DIFFICULTY_ANY)
    rg_writer_printf (writer, "difficulty %s\n", rg_difficulty_to_string (rules->difficulty));
  if (rg_game_get_replay_mode (game) != RG_REPLAY_NONE)
    rg_writer_put_lines (writer, "replay ",
                         rg_replay_mode_get_name (rg_game_get_replay_mode (game)));
  if (start != NULL)
    rg_writer_printf (writer, "dealt %d %d\n", start->x, start->y);
  else if (rg_game_get_mines (game) != NULL)
    rg_writer_put (writer, "dealt\n");

  for (guint i = 0; i < moves->len && rg_writer_advance (writer, i, moves->len); i++)
    {
      RgMove move = g_array_index (moves, RgMove, i);

      rg_writer_printf (writer, "%s %d %d %" G_GINT64_FORMAT "\n", move_names[move.kind], move.x,
                        move.y, move.time);
    }

  print_mouse (writer, game);
  rg_writer_printf (writer, "time %" G_GINT64_FORMAT "\n", rg_game_get_time (game));
  if (rg_game_had_help (game))
    rg_writer_put (writer, "helped\n");
}

static void
print_field (RgWriter *writer, const RgItem *item, gboolean is_first)
{
  const RgPoint *click = rg_item_get_first_click (item);
  RgRect frame = rg_item_get_frame (item);

  rg_writer_printf (writer, is_first ? "field %d %d\nmines" : "next-field %d %d", frame.width,
                    frame.height);
  rg_print_document_grid (writer, rg_item_get_cells (item), frame, '*');
  if (click != NULL)
    rg_writer_printf (writer, "first-click %d %d\n", click->x, click->y);
  if (rg_item_get_game (item) != NULL)
    print_game (writer, rg_item_get_game (item));
}

static void
print_item (RgWriter *writer, const RgItem *item, gboolean is_first)
{
  if (rg_item_get_kind (item) == RG_KIND_PATTERN)
    {
      print_pattern (writer, item);
    }
  else if (rg_item_get_kind (item) == RG_KIND_FIELD)
    {
      print_field (writer, item, is_first);
    }
  else
    {
      rg_writer_put (writer, is_first ? "position\n" : "next-position\n");
      rg_print_position_item (writer, item);
    }
}

static gboolean
game_needs_version_3 (const RgGame *game)
{
  g_autoptr (GArray) moves = rg_game_list_moves (game);

  for (guint i = 0; i < moves->len; i++)
    if (g_array_index (moves, RgMove, i).kind == RG_MOVE_QUESTION)
      return TRUE;

  return rg_game_get_replay_mode (game) != RG_REPLAY_NONE || rg_game_get_track (game) != NULL ||
         rg_clicks_sum (rg_game_get_wasted_clicks (game)) > 0 ||
         rg_game_get_rules (game)->difficulty != RG_DIFFICULTY_ANY;
}

static gboolean
needs_version_3 (const RgItem *item)
{
  const RgRun *run = rg_item_get_run (item);

  if (rg_item_get_game (item) != NULL)
    return game_needs_version_3 (rg_item_get_game (item));
  if (rg_item_get_pins (item) != NULL)
    return TRUE;

  return run != NULL && rg_run_count_max_flips (run) > 1;
}

/* In version 1, only a field or game has other items after it, and those are bare fields. */
static int
choose_version (const RgFile *file)
{
  for (guint i = 0; i < rg_file_get_n_items (file); i++)
    if (needs_version_3 (rg_file_get_nth_item (file, i)))
      return 3;

  for (guint i = 1; i < rg_file_get_n_items (file); i++)
    {
      const RgItem *item = rg_file_get_nth_item (file, i);

      if (rg_item_get_type (item) != RG_ITEM_FIELD || rg_item_get_first_click (item) != NULL ||
          rg_item_get_kind (rg_file_get_nth_item (file, 0)) != RG_KIND_FIELD)
        return 2;
    }

  return 1;
}

void
rg_print_document (RgWriter *writer, const RgFile *file)
{
  const RgLabels *labels = rg_file_get_labels (file);

  rg_writer_printf (writer, "retrogrid %d\n", choose_version (file));
  rg_writer_put_lines (writer, "name ", labels->name);
  rg_writer_put_lines (writer, "author ", labels->author);
  rg_writer_put_lines (writer, "comment ", labels->comments);

  for (guint i = 0; i < rg_file_get_n_items (file); i++)
    print_item (writer, rg_file_get_nth_item (file, i), i == 0);

  rg_writer_put (writer, "end\n");
}
