/* The shared parts of retrogrid-cli that commands do not call. */

#pragma once

#include "cli/common/rg-cli.h"

G_BEGIN_DECLS

/* @argv starts with the command's last word. --help and --version exit from here. */
gboolean rg_cli_parse (RgCli *self, const RgCommand *command, char **argv, GError **error);
void rg_cli_clear (RgCli *self);
RgExit rg_cli_print_version (void);

/* Fails if -o plainly cannot be written, so that nobody learns it after an hour's work. */
gboolean rg_cli_check_output (const RgCli *self, GError **error);

/* Makes a file of the picture in @self's reading, to which it may add warnings. The caller owns
 * the result. */
RgFile *rg_cli_read_picture (RgCli *self, RgKind preferred, GError **error);

/* The same for a board in a screenshot, with a warning for all that is not sure. */
RgFile *rg_cli_read_screenshot (RgCli *self, GError **error);

/* @file with the total of --mines, which the caller owns. Fails unless it holds a position. */
RgFile *rg_cli_apply_total (const RgCli *self, const RgFile *file, GError **error);

/* Whether --to takes @name, and the names for @kinds, with commas. The caller owns the list. */
gboolean rg_cli_is_output_name (const char *name);
char *rg_cli_list_output_names (RgKind kinds);

/* The same for all the text in @file, or NULL if it has no such character. The caller owns it. */
RgFile *rg_cli_blank_file (const RgFile *file);

void rg_cli_set_timeout (double seconds);

/* The seconds that input or output may take from now on, or 0 for no limit. A result that is ready
 * only at the timeout, such as a count of the games played so far, still gets a moment. */
double rg_cli_get_time_left (void);

/* Between these two, which nest, the program exits with RG_EXIT_GAVE_UP when that time is over,
 * even from a blocked system call. */
void rg_cli_arm_alarm (void);
void rg_cli_disarm_alarm (void);

/* Between these two, Ctrl+C and the like stop a @save and the @work that feeds it, so that the
 * unfinished file is deleted. The second then ends the program by that signal. */
void rg_cli_hold_signals (RgProgress *work, RgProgress *save);
void rg_cli_release_signals (void);

/* Shows the progress on standard error, if that is a terminal, once the work has taken a while. */
void rg_meter_start (RgProgress *progress);

/* Lets a meter that is running show @progress from now on, until it is stopped. */
void rg_meter_follow (RgProgress *progress);

/* Wipes the meter, if there is one. */
void rg_meter_stop (void);

/* What a signal handler must print first to wipe the meter. */
const char *rg_meter_get_eraser (void);

/* Prints a line on standard error, clear of the meter. */
void rg_meter_print (const char *line);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RgCli, rg_cli_clear)

G_END_DECLS
