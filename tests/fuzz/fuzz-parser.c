/* The libFuzzer target. RETROGRID_FUZZ names the parser: a format, "rule", or "any" for detection,
 * gzip and charsets. "contest" stands for all that is drawn as rows, fields and positions included.
 * See the script `run` beside this file. */

#include "formats/life/rg-life-formats.h"
#include "formats/rg-format-private.h"
#include "fuzz/rg-fuzz.h"

#include <signal.h>
#include <stdlib.h>

int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const guint8 *data, gsize length);

static void
abort_on_trap (int number)
{
  abort ();
}

/* GLib ends a fatal message with a trap, on which libFuzzer would not save the input. */
int
LLVMFuzzerInitialize (int *argc, char ***argv)
{
  signal (SIGTRAP, abort_on_trap);
  return 0;
}

/* Input for other parsers is dropped, so that the search stays with this one. */
static gboolean
is_for_parser (GBytes *input, const char *name)
{
  g_autoptr (RgSource) source = rg_source_new_for_bytes (input);
  g_auto (RgReader) reader = { 0 };

  rg_reader_init (&reader, source, RG_KIND_NONE, NULL);
  if (g_str_equal (name, "any"))
    return TRUE;
  if (rg_format_sniff (source->data, source->length, &reader.format))
    return g_str_equal (name, rg_format_get_info (reader.format)->name);

  if (!rg_detect_format (&reader))
    return FALSE;

  return rg_format_get_parser (reader.format) == rg_parse_life
             ? g_str_equal (name, "life")
             : g_str_equal (name, rg_format_get_info (reader.format)->name);
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize length)
{
  g_autoptr (GBytes) input = g_bytes_new_static (data, length);
  const char *name = g_getenv ("RETROGRID_FUZZ");

  if (g_strcmp0 (name, "rule") == 0)
    rg_fuzz_rule (input);
  else if (name == NULL || is_for_parser (input, name))
    rg_fuzz_file (input);

  return 0;
}
