/* What a file holds, and what the undo history and a draft store: labels, and items in their order,
 * of which one is current. Only fields, games and positions come several to a file.
 *
 * A file is immutable and reference-counted, and any thread may read it. The caller owns each file
 * that a function returns; all else is borrowed. */

#pragma once

#include "formats/content/rg-item.h"

G_BEGIN_DECLS

typedef struct RgFile RgFile;

/* UTF-8, with no final newline. Any may be NULL. */
typedef struct
{
  const char *name;   /* one line */
  const char *author; /* one line */
  const char *comments;
} RgLabels;

/* These copy or reference their arguments. @labels may be NULL. The first item is current. */
RgFile *rg_file_new (const RgItem *item, const RgLabels *labels);
RgFile *rg_file_new_from_items (GPtrArray *items, const RgLabels *labels);

RgFile *rg_file_ref (const RgFile *self);
void rg_file_unref (RgFile *self);

const RgLabels *rg_file_get_labels (const RgFile *self);
guint rg_file_get_n_items (const RgFile *self);
const RgItem *rg_file_get_nth_item (const RgFile *self, guint index);

/* The current item, and its place. A format that holds a single item writes this one. */
const RgItem *rg_file_get_item (const RgFile *self);
guint rg_file_get_index (const RgFile *self);

/* How many of its games are replays as they were recorded. */
guint rg_file_count_replays (const RgFile *self);

/* Whether the reader passed over text, such as a second pattern or notes, which would be lost if
 * this were written in its place. */
gboolean rg_file_is_partial (const RgFile *self);

/* Each differs from @self in one respect. To replace the current item takes constant time. */
RgFile *rg_file_with_item (const RgFile *self, const RgItem *item);
RgFile *rg_file_with_index (const RgFile *self, guint index);
RgFile *rg_file_with_labels (const RgFile *self, const RgLabels *labels);
RgFile *rg_file_with_partial (const RgFile *self, gboolean partial);

/* Every item as one of @kinds: its own, or else the first. Fails as rg_item_as_kind(). */
RgFile *rg_file_as_kinds (const RgFile *self, RgKind kinds, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RgFile, rg_file_unref)

G_END_DECLS
