#include "ui/rg-test-log.h"

#include <adwaita.h>

/* Before 1.8, AdwMessageDialog measures its large heading at the width of its small one. */
static gboolean
is_heading_bug (const char *message)
{
  return adw_get_minor_version () < 8 && g_str_has_prefix (message, "Trying to measure GtkLabel");
}

/* When the file dialog leaves a folder whose parents it is still reading, its path bar removes
 * buttons that it has not added yet. */
static gboolean
is_path_bar_bug (const char *message)
{
  return g_str_has_prefix (message, "gtk_box_remove: assertion");
}

static GLogWriterOutput
write_log (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer data)
{
  for (gsize i = 0; i < n_fields; i++)
    if (g_str_equal (fields[i].key, "MESSAGE") && is_heading_bug (fields[i].value))
      return G_LOG_WRITER_HANDLED;

  return g_log_writer_default (level, fields, n_fields, data);
}

static void
on_critical (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
  if (!is_path_bar_bug (message))
    g_log_default_handler (domain, level, message, data);
}

static gboolean
is_fatal (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
  return !is_path_bar_bug (message);
}

void
rg_test_excuse_toolkit_bugs (void)
{
  static guint handler;

  /* The oldest toolkit has neither, so the same mistakes in our code still fail there. */
  if (gtk_check_version (4, 10, 0) != NULL)
    return;

  if (handler == 0)
    {
      handler =
          g_log_set_handler ("Gtk", G_LOG_LEVEL_CRITICAL | G_LOG_FLAG_FATAL, on_critical, NULL);
      g_log_set_writer_func (write_log, NULL, NULL);
    }
  g_test_log_set_fatal_handler (is_fatal, NULL);
}
