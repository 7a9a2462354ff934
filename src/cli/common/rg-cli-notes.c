/* What a command says on standard error. */

#include "config.h"

#include "cli/common/rg-cli-private.h"

#include <glib/gi18n.h>

void
rg_cli_note (const char *format, ...)
{
  g_autofree char *message = NULL;
  g_autofree char *blanked = NULL;
  g_autofree char *line = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  /* A message may quote a file or its name. */
  blanked = rg_cli_blank_controls (message, FALSE);
  line = g_strconcat ("retrogrid-cli: ", blanked, NULL);

  rg_cli_arm_alarm ();
  rg_meter_print (line);
  rg_cli_disarm_alarm ();
}

void
rg_cli_warn (const char *sentence)
{
  rg_cli_note (_ ("warning: %s"), sentence);
}

void
rg_cli_warn_of_caveat (RgFormat format, const RgFile *file)
{
  g_autofree char *caveat = rg_format_describe_caveat (format, file);

  if (caveat != NULL)
    rg_cli_warn (caveat);
}

RgExit
rg_cli_give_up (RgCli *self, const char *reason)
{
  rg_cli_note ("%s",
               rg_progress_should_stop (self->progress) ? _ ("Gave up: the time ran out") : reason);
  return RG_EXIT_GAVE_UP;
}
