/* What a command says on standard error. */

#include "config.h"

#include "cli/rg-cli-private.h"

#include <glib/gi18n.h>

void
rg_cli_note (const char *format, ...)
{
  g_autofree char *message = NULL;
  g_autofree char *valid = NULL;
  g_autofree char *line = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  /* A message may quote a file, which must not get to command the terminal. */
  valid = g_utf8_make_valid (message, -1);
  for (char *p = valid; *p != '\0'; p++)
    if (g_ascii_iscntrl (*p) && *p != '\n')
      *p = ' ';

  line = g_strconcat ("retrogrid-cli: ", valid, NULL);
  rg_meter_print (line);
}

void
rg_cli_warn (const char *sentence)
{
  rg_cli_note (_ ("warning: %s"), sentence);
}

RgExit
rg_cli_give_up (RgCli *self, const char *reason)
{
  rg_cli_note ("%s",
               rg_progress_should_stop (self->progress) ? _ ("Gave up: the time ran out") : reason);
  return RG_EXIT_GAVE_UP;
}
