/* The table of file formats, and what each can hold. */

#pragma once

#include "formats/content/rg-file.h"
#include "formats/content/rg-format-id.h"

G_BEGIN_DECLS

typedef struct
{
  const char *name;      /* as --to takes it */
  const char *title;     /* to be passed through _() */
  const char *extension; /* without the dot */
  const char *mime_type;
  RgKind writes;            /* every kind that it is meant for; none if we only read it */
  const char *default_rule; /* NULL unless it holds patterns */
} RgFormatInfo;

const RgFormatInfo *rg_format_get_info (RgFormat format);

gboolean rg_format_holds_several_fields (RgFormat format);

/* A replay is never written, so nothing may be saved over one. */
gboolean rg_format_is_replay (RgFormat format);
gboolean rg_name_is_of_replay (const char *file_name);

/* Finds a format that we write, by its name. */
gboolean rg_format_from_name (const char *name, RgFormat *format);

/* In lower case, without its dot or a final ".gz", and "" if there is none. The caller owns it.
 * @gzip, which may be NULL, is set to whether the name ends in ".gz". */
char *rg_dup_extension (const char *file_name, gboolean *gzip);

/* Of the formats and pictures that we write. */
gboolean rg_extension_is_binary (const char *extension);

/* Whether the name promises another format, ours or a well-known one, than the one whose extension
 * is @written. Any text may be called ".txt". */
gboolean rg_extension_misleads (const char *file_name, const char *written);

/* Changes @format, which must hold the caller's default, to the one that the name's extension
 * suggests for @kind. The default stays if it has that extension too, as several formats share
 * ".txt". Returns FALSE if the extension suggests none. @gzip is as above. */
gboolean rg_format_guess (const char *file_name, RgKind kind, RgFormat *format, gboolean *gzip);

/* A format for one item writes the current one, and a format for several writes them all. These two
 * consider every item that is written. */

/* Fails with RG_ERROR_UNSUPPORTED and the reason if @format cannot hold @file at all. */
gboolean rg_format_check (RgFormat format, const RgFile *file, GError **error);

/* What @format would drop from @file, one translated sentence a line, or NULL if nothing. The
 * caller owns the text. */
char *rg_format_describe_loss (RgFormat format, const RgFile *file);

/* Whether a pattern that is written in @format reads back with the rule that it has. */
gboolean rg_format_keeps_rule (RgFormat format, const RgItem *pattern);

/* Why the program that @format comes from may not open @file as written, in a translated sentence,
 * or NULL. The caller owns it. */
char *rg_format_describe_caveat (RgFormat format, const RgFile *file);

G_END_DECLS
