/* The finished games in the user's data folder: a log with a line for each result, and a file of
 * the games themselves. Both only grow. A game is written before its line, so a kill leaves at
 * worst some bytes that nothing refers to, or a torn line, which is skipped. Every call here may
 * block. */

#pragma once

#include "formats/content/rg-file.h"
#include "model/statistics/rg-log-entry.h"

G_BEGIN_DECLS

typedef struct RgGameLog RgGameLog;

/* Reads the log. With @to_write, it is created if need be, and every other writer waits
 * until it is freed. The caller owns it. A log that cannot be had keeps what is added in memory. */
RgGameLog *rg_game_log_open (gboolean to_write);
void rg_game_log_free (RgGameLog *self);

/* Borrowed. The first failure, after which nothing more is written; or NULL. */
const GError *rg_game_log_get_error (const RgGameLog *self);

/* Borrowed, of RgLogEntry, oldest first. */
const GArray *rg_game_log_get_entries (const RgGameLog *self);

/* Each returns once its entries are on the disk, or else FALSE. */

/* Adds a finished game, and then the cause of its loss if that is found within a few seconds. */
gboolean rg_game_log_add_game (RgGameLog *self, const RgGame *game, gboolean counted, gint64 date);
gboolean rg_game_log_reset (RgGameLog *self, const RgGameRules *rules, gint64 date);

/* Adds those rows of @table, the "best-times" setting, that the log has never had. */
gboolean rg_game_log_import (RgGameLog *self, GVariant *table);

/* The game of @result, as a file that the caller owns. */
RgFile *rg_game_log_read_game (const RgResult *result, RgProgress *progress, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RgGameLog, rg_game_log_free)

G_END_DECLS
