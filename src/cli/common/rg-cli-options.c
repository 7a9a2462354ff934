#include "config.h"

#include "base/rg-random.h"
#include "cli/common/rg-cli-private.h"
#include "pictures/rg-picture.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <stdlib.h>

static gboolean
refuse_value (GError **error, const char *sentence, const char *value)
{
  /* Translators: a sentence on what an option takes, then what it was given instead. */
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, _ ("%s, not “%s”"), sentence,
               value);
  return FALSE;
}

gboolean
rg_cli_parse_count (const char *option,
                    const char *value,
                    int least,
                    int most,
                    int *count,
                    GError **error)
{
  guint64 number = 0;

  if (!g_ascii_string_to_unsigned (value, 10, least, most, &number, NULL))
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   /* Translators: the first %s is an option, such as --steps */
                   _ ("%s takes a whole number from %d to %d, not “%s”"), option, least, most,
                   value);
      return FALSE;
    }

  *count = (int) number;
  return TRUE;
}

static gboolean
parse_timeout (const char *option, const char *value, gpointer data, GError **error)
{
  RgCli *self = data;
  char *end;
  double seconds = g_ascii_strtod (value, &end);

  if (end == value || *end != '\0' || !(seconds >= 0))
    return refuse_value (error, _ ("--timeout takes a number of seconds"), value);

  self->has_timeout = TRUE;
  rg_progress_set_timeout (self->progress, seconds);
  rg_cli_set_timeout (seconds);
  return TRUE;
}

static gboolean
parse_seed (const char *option, const char *value, gpointer data, GError **error)
{
  RgCli *self = data;

  self->has_seed = TRUE;
  return g_ascii_string_to_unsigned (value, 10, 0, G_MAXUINT64, &self->seed, NULL) ||
         refuse_value (error, _ ("--seed takes a whole number from 0 up"), value);
}

static gboolean
parse_first_click (const char *option, const char *value, gpointer data, GError **error)
{
  RgCli *self = data;

  self->has_first_click = TRUE;
  self->first_click = g_str_equal (value, "opening") ? RG_FIRST_CLICK_OPENING : RG_FIRST_CLICK_SAFE;
  if (self->first_click == RG_FIRST_CLICK_OPENING || g_str_equal (value, "safe"))
    return TRUE;

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               /* Translators: keep the words "safe" and "opening" as they are. */
               _ ("The first click is “safe” or “opening”, not “%s”"), value);
  return FALSE;
}

static gboolean
parse_mines (const char *option, const char *value, gpointer data, GError **error)
{
  return rg_cli_parse_count (option, value, 0, RG_POSITION_MAX_SIDE * RG_POSITION_MAX_SIDE,
                             &((RgCli *) data)->n_mines, error);
}

static gboolean
parse_to (const char *option, const char *value, gpointer data, GError **error)
{
  g_autofree char *names = NULL;
  RgCli *self = data;

  g_free (self->to);
  self->to = g_ascii_strdown (value, -1);
  if (rg_cli_is_output_name (self->to))
    return TRUE;

  names = rg_cli_list_output_names (self->command->writes);
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("There is no format “%s”. --to takes one of: %s"), value, names);
  return FALSE;
}

static gboolean
parse_rule (const char *option, const char *value, gpointer data, GError **error)
{
  g_autoptr (RgRule) rule = rg_rule_parse (value, error);
  RgCli *self = data;

  g_free (self->rule);
  self->rule = rule != NULL ? g_strdup (rg_rule_get_text (rule)) : NULL;
  return rule != NULL;
}

static gboolean
parse_size (const char *option, const char *value, gpointer data, GError **error)
{
  return rg_cli_parse_count (option, value, RG_PICTURE_MIN_SIZE, RG_PICTURE_MAX_SIZE,
                             &((RgCli *) data)->size, error);
}

static gboolean
parse_speed (const char *option, const char *value, gpointer data, GError **error)
{
  return rg_cli_parse_count (option, value, 1, RG_PICTURE_MAX_SPEED, &((RgCli *) data)->speed,
                             error);
}

RgExit
rg_cli_print_version (void)
{
  return rg_exit_from_success (puts ("retrogrid-cli " PACKAGE_VERSION) >= 0 &&
                               fflush (stdout) == 0);
}

static gboolean
print_version (const char *option, const char *value, gpointer data, GError **error)
{
  exit (rg_cli_print_version ());
}

static GOptionGroup *
make_group (RgCli *self, const RgCommand *command)
{
  GOptionGroup *group = g_option_group_new ("main", "", "", self, NULL);
  const struct
  {
    gboolean is_taken;
    GOptionEntry entries[2];
  } shared[] = {
    { command->shared_options & RG_CLI_RULE,
      { { "rule", 0, 0, G_OPTION_ARG_CALLBACK, parse_rule,
          N_ ("Use this rule, such as B3/S23, instead of the file’s"), N_ ("RULE") } } },
    { command->shared_options & RG_CLI_FIRST_CLICK,
      { { "first-click", 0, 0, G_OPTION_ARG_CALLBACK, parse_first_click,
          N_ ("Keep mines off the first click (the default), or off its neighbours too"),
          "safe|opening" } } },
    { command->shared_options & RG_CLI_PICTURE,
      { { "mines", 0, 0, G_OPTION_ARG_CALLBACK, parse_mines,
          N_ ("Give a position or a screenshot this total of mines"), "N" } } },
    { command->shared_options & RG_CLI_SEED,
      { { "seed", 0, 0, G_OPTION_ARG_CALLBACK, parse_seed,
          N_ ("Make the same random choices every time"), N_ ("NUMBER") } } },
    { command->writes != RG_KIND_NONE,
      { { "to", 0, 0, G_OPTION_ARG_CALLBACK, parse_to, N_ ("Write this format"),
          N_ ("FORMAT") } } },
    { command->shared_options & RG_CLI_JSON,
      { { "json", 0, 0, G_OPTION_ARG_NONE, &self->json, N_ ("Write JSON") } } },
    { command->shared_options & RG_CLI_STEPS,
      { { "frames", 0, 0, G_OPTION_ARG_STRING, &self->frames,
          N_ ("Show these steps in a picture, such as 0,3,10-20 or 0-last/5. A GIF holds up to "
              "2000, and a sheet 24"),
          N_ ("LIST") } } },
    { command->shared_options & RG_CLI_STEPS,
      { { "size", 0, 0, G_OPTION_ARG_CALLBACK, parse_size,
          N_ ("Make a picture at most this large along a side"), N_ ("PIXELS") } } },
    { command->shared_options & RG_CLI_STEPS,
      { { "speed", 0, 0, G_OPTION_ARG_CALLBACK, parse_speed,
          N_ ("Show this many frames of a GIF a second"), N_ ("NUMBER") } } },
    { command->shared_options & RG_CLI_FOLDER,
      { { "output", 'o', 0, G_OPTION_ARG_FILENAME, &self->output,
          N_ ("Write to this folder, which must have no test cases yet"), N_ ("FOLDER") } } },
    { (command->shared_options & RG_CLI_FOLDER) == 0,
      { { "output", 'o', 0, G_OPTION_ARG_FILENAME, &self->output,
          N_ ("Write to a file, atomically; gzipped if it ends in .gz"), N_ ("FILE") } } },
    { TRUE,
      { { "timeout", 0, 0, G_OPTION_ARG_CALLBACK, parse_timeout,
          N_ ("Give up after this long, with status 3"), N_ ("SECONDS") } } },
    { TRUE,
      { { "version", 0, G_OPTION_FLAG_NO_ARG, G_OPTION_ARG_CALLBACK, print_version,
          N_ ("Show the version") } } },
    { TRUE,
      { { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->arguments, NULL,
          command->argument } } },
  };

  g_option_group_set_translation_domain (group, GETTEXT_PACKAGE);
  if (command->options != NULL)
    g_option_group_add_entries (group, command->options);
  for (gsize i = 0; i < G_N_ELEMENTS (shared); i++)
    if (shared[i].is_taken)
      g_option_group_add_entries (group, shared[i].entries);

  return group;
}

gboolean
rg_cli_parse (RgCli *self, const RgCommand *command, char **argv, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autofree char *full_name = g_strconcat ("retrogrid-cli ", command->name, NULL);
  g_auto (GStrv) words = g_strdupv (argv);

  self->command = command;
  self->progress = rg_progress_new ();
  self->seed = rg_random_fresh_seed ();
  self->n_mines = RG_TOTAL_UNKNOWN;

  g_set_prgname (full_name);
  g_option_context_set_main_group (context, make_group (self, command));
  g_option_context_set_summary (context, _ (command->summary));
  if (command->writes != RG_KIND_NONE)
    {
      g_autofree char *names = rg_cli_list_output_names (command->writes);
      g_autofree char *description = g_strdup_printf (_ ("Formats: %s"), names);

      g_option_context_set_description (context, description);
    }

  if (!g_option_context_parse_strv (context, &words, error))
    return FALSE;
  if (self->json && self->to != NULL)
    {
      g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                           _ ("Give either --json or --to, but not both"));
      return FALSE;
    }
  if (self->arguments == NULL)
    return TRUE;

  self->argument = g_strdup (self->arguments[0]);
  if (self->arguments[1] == NULL || (command->shared_options & RG_CLI_SEVERAL_FILES) != 0)
    return TRUE;

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _ ("“%s” is one argument too many"),
               self->arguments[1]);
  return FALSE;
}

void
rg_cli_clear (RgCli *self)
{
  g_free (self->argument);
  g_strfreev (self->arguments);
  g_free (self->output);
  g_free (self->to);
  g_free (self->rule);
  g_free (self->frames);
  g_clear_pointer (&self->board.doubts, g_array_unref);
  g_clear_pointer (&self->progress, rg_progress_unref);
  g_clear_pointer (&self->reading, rg_reading_free);
}
