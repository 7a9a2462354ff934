/* Reads any file that we know, recognising it by its content.
 *
 * @preferred settles text that could be of two kinds, such as rows of '*' and '.'; it may be
 * RG_KIND_NONE, or several kinds. Bad input gives an RG_ERROR that names the line and the cause.
 * The caller owns the reading. */

#pragma once

#include "base/rg-progress.h"
#include "formats/rg-format.h"

G_BEGIN_DECLS

/* Added to @preferred, this lets a picture through. Otherwise one is refused. */
#define RG_ACCEPT_PICTURE ((RgKind) (1 << 8))

/* In place of @preferred, this reads any text as lines, up to 32 MiB of them. */
#define RG_READ_LINES ((RgKind) (1 << 9))

typedef struct
{
  RgFile *file;     /* NULL for a picture, and for lines */
  GBytes *picture;  /* its undecoded bytes, or else NULL */
  GPtrArray *lines; /* those that are neither blank nor a fence, trimmed; or else NULL */
  RgFormat format;
  gboolean gzip;
  GPtrArray *warnings; /* of translated sentences, one for each guess; never NULL */
  char *etag;          /* for rg_save_file(); NULL unless rg_read_file() made it */
} RgReading;

RgReading *rg_read_bytes (GBytes *bytes, RgKind preferred, RgProgress *progress, GError **error);
RgReading *rg_read_file (GFile *file, RgKind preferred, RgProgress *progress, GError **error);
RgReading *rg_read_path (const char *path, RgKind preferred, RgProgress *progress, GError **error);

/* Reads a file or a pipe from where it stands, and leaves it open. */
RgReading *rg_read_fd (int fd, RgKind preferred, RgProgress *progress, GError **error);

/* For plain text that was refused with RG_ERROR_ABBREVIATED: whether its “…” can be filled in to
 * give @item. Only the start of a long text is looked at. */
gboolean rg_text_abbreviates (GBytes *text, const RgItem *item);

void rg_reading_free (RgReading *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RgReading, rg_reading_free)

G_END_DECLS
