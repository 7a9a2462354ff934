/* What a command of retrogrid-cli is, and the options, input and output that commands share. A
 * command is one file, with a line in rg-commands.h and in the table in main.c. */

#pragma once

#include "formats/rg-read.h"
#include "formats/rg-write.h"

G_BEGIN_DECLS

typedef enum
{
  RG_EXIT_DONE,
  RG_EXIT_IMPOSSIBLE,
  RG_EXIT_ERROR,
  RG_EXIT_GAVE_UP,
} RgExit;

/* The shared options that a command takes. Every command takes -o and --timeout. */
typedef enum
{
  RG_CLI_RULE = 1 << 0,
  RG_CLI_SEED = 1 << 1,
  RG_CLI_JSON = 1 << 2,
  RG_CLI_FIRST_CLICK = 1 << 3,
  RG_CLI_PICTURE = 1 << 4, /* its input may be a picture; also --mines */
  RG_CLI_SEVERAL_FILES = 1 << 5,
  RG_CLI_STEPS = 1 << 6,  /* --frames, --size and --speed, for a picture of a run or a game */
  RG_CLI_FOLDER = 1 << 7, /* -o names a folder */
} RgCliOptions;

typedef struct RgCommand RgCommand;

/* How a board was read from a screenshot. */
typedef struct
{
  GArray *doubts; /* of RgPoint; NULL if the input was no screenshot */
  gboolean is_sure;
  gboolean is_impossible;
  int usual_total;
} RgCliBoard;

/* One run of a command. The command borrows every member. */
typedef struct
{
  const RgCommand *command;
  char *argument;   /* FILE or the like, or NULL */
  char **arguments; /* all of them, or NULL */
  char *output;     /* -o, or NULL */
  char *to;         /* --to, already checked, or NULL */
  char *rule;       /* --rule, checked and in its canonical spelling, or NULL */
  guint64 seed;     /* --seed, or a fresh one */
  gboolean has_seed;
  RgFirstClick first_click; /* --first-click, or safe */
  gboolean has_first_click;
  int n_mines; /* --mines, or RG_TOTAL_UNKNOWN */
  gboolean json;
  char *frames; /* --frames, or NULL */
  int size;     /* --size, or 0 */
  int speed;    /* --speed, or 0 */
  gboolean has_timeout;
  RgProgress *progress; /* stops at --timeout, and is shown on a terminal */
  RgReading *reading;   /* set by rg_cli_read() */
  RgCliBoard board;     /* likewise */
} RgCli;

struct RgCommand
{
  const char *name;     /* "convert", "mines count" */
  const char *argument; /* for --help, in N_(): "[FILE]" */
  const char *summary;  /* in N_() */
  RgKind writes;        /* what it writes in the format of --to; none if it does not take that */
  RgCliOptions shared_options;
  const GOptionEntry *options; /* its own, or NULL */

  /* Returns RG_EXIT_ERROR if and only if it sets @error, which main() prints. For
   * G_IO_ERROR_CANCELLED, the status is RG_EXIT_GAVE_UP instead. */
  RgExit (*run) (RgCli *cli, GError **error);
};

/* Reads the value of @option as a whole number from @least to @most. */
gboolean rg_cli_parse_count (const char *option,
                             const char *value,
                             int least,
                             int most,
                             int *count,
                             GError **error);

/* Reads the argument or standard input as a @kind and prints the warnings.
 * --rule replaces a pattern's rule. The result is the current item of @self's reading. */
const RgItem *rg_cli_read (RgCli *self, RgKind kind, GError **error);

/* The same, but @preferred only settles text that could be of two kinds. */
const RgItem *rg_cli_read_any (RgCli *self, RgKind preferred, GError **error);

/* Reads it as rg_read_path() does, and no more. The caller owns the result. */
RgReading *rg_cli_read_argument (RgCli *self, RgKind preferred, GError **error);

/* Drops the reading, so that another of the arguments can be read. */
void rg_cli_turn_to_argument (RgCli *self, guint index);

/* The argument as messages name it. The caller owns the text. */
char *rg_cli_dup_input_name (const RgCli *self);

/* The format that --to names, or else the extension of -o, or else @fallback. */
RgFormat rg_cli_choose_format (const RgCli *self, RgKind kind, RgFormat fallback);

/* "png", "svg" or "gif" if they ask for a picture instead, or else NULL. */
const char *rg_cli_get_picture (const RgCli *self);

/* Whether --to or -o says how to write. */
gboolean rg_cli_names_output (const RgCli *self);

/* Each of these three writes the whole result, to -o or standard output, so call only one, once.
 * @fallback is as for rg_cli_choose_format(). @extension is the usual one for what @write writes,
 * or NULL for the command's own text or JSON. */
gboolean rg_cli_write_file (RgCli *self, const RgFile *file, RgFormat fallback, GError **error);
gboolean rg_cli_write_text (RgCli *self, const char *text, GError **error);
gboolean rg_cli_write_with (RgCli *self,
                            RgWriteFunc write,
                            gpointer user_data,
                            const char *extension,
                            GError **error);

/* The same for a command with RG_CLI_FOLDER. @save must leave nothing behind if it is stopped. */
typedef gboolean (*RgFolderFunc) (GFile *folder,
                                  gpointer data,
                                  RgProgress *progress,
                                  GError **error);
gboolean rg_cli_write_folder (RgCli *self, RgFolderFunc save, gpointer data, GError **error);

/* Warns if the program that @format comes from may not open @file. */
void rg_cli_warn_of_caveat (RgFormat format, const RgFile *file);

/* Valid UTF-8 with a space for each control character, C1 included. @keep_layout spares tabs and
 * newlines. The caller owns it. */
char *rg_cli_blank_controls (const char *text, gboolean keep_layout);

/* A line on standard error, after the program's name. */
void rg_cli_note (const char *format, ...) G_GNUC_PRINTF (1, 2);
void rg_cli_warn (const char *sentence);

/* Says that the time ran out if it has, and else @reason. Returns RG_EXIT_GAVE_UP. */
RgExit rg_cli_give_up (RgCli *self, const char *reason);

/* The status for a function that set an error if it failed. */
static inline RgExit
rg_exit_from_success (gboolean success)
{
  return success ? RG_EXIT_DONE : RG_EXIT_ERROR;
}

G_END_DECLS
