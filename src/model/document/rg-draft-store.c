#include "config.h"

#include "model/document/rg-draft-store.h"

#include "base/rg-error.h"
#include "formats/rg-read.h"
#include "formats/rg-write.h"
#include "grid/rg-grid-ops.h"
#include "model/document/rg-document.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#define VERSION 2
#define INDEX_NAME "draft.ini"
#define GROUP "Draft"

/* A smaller grid is quicker to write whole. */
#define MIN_SNAPSHOT_TILES 256

static char *
dup_path (const char *name)
{
  return g_build_filename (g_get_user_data_dir (), "retrogrid", "drafts", name, NULL);
}

static RgStoredDraft *
stored_draft_new (const char *name)
{
  return g_memdup2 (&(RgStoredDraft){ dup_path (name), .lock = -1 }, sizeof (RgStoredDraft));
}

RgStoredDraft *
rg_stored_draft_new (void)
{
  g_autofree char *name =
      g_strdup_printf ("%016" G_GINT64_MODIFIER "x-%08x", g_get_real_time (), g_random_int ());

  return stored_draft_new (name);
}

static void
unlock (RgStoredDraft *self)
{
  if (self->lock >= 0)
    g_close (self->lock, NULL);
  self->lock = -1;
}

/* Returns FALSE if somebody else holds the folder. A file system without locks lets everyone in. */
static gboolean
lock (RgStoredDraft *self)
{
  if (self->lock < 0)
    self->lock = g_open (self->folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);

  return flock (self->lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

void
rg_stored_draft_free (RgStoredDraft *self)
{
  unlock (self);
  g_free (self->folder);
  g_clear_pointer (&self->file, rg_file_unref);
  g_clear_pointer (&self->snapshot, rg_grid_unref);
  g_clear_error (&self->error);
  rg_origin_clear (&self->origin);
  g_free (self);
}

static char *
dup_name (int serial)
{
  return g_strdup_printf ("%d.retrogrid", serial);
}

static GFile *
dup_location (const RgStoredDraft *self, int serial)
{
  g_autofree char *name = dup_name (serial);

  return g_file_new_build_filename (self->folder, name, NULL);
}

static void
remove_files_except (const RgStoredDraft *self, const char *const *kept)
{
  g_autoptr (GDir) folder = g_dir_open (self->folder, 0, NULL);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *path = g_build_filename (self->folder, name, NULL);

      if (!g_strv_contains (kept, name))
        g_unlink (path);
    }
}

void
rg_stored_draft_remove (RgStoredDraft *self)
{
  g_autofree char *index = g_build_filename (self->folder, INDEX_NAME, NULL);

  /* The index goes first: without it, the rest is no draft. */
  g_unlink (index);
  remove_files_except (self, (const char *[]){ NULL });
  g_rmdir (self->folder);
  g_clear_pointer (&self->snapshot, rg_grid_unref);
  unlock (self);
}

static gboolean
is_large_and_plain (const RgItem *item)
{
  return (rg_item_get_type (item) == RG_ITEM_PATTERN || rg_item_get_type (item) == RG_ITEM_FIELD) &&
         rg_grid_get_n_tiles (rg_item_get_cells (item)) >= MIN_SNAPSHOT_TILES;
}

/* The file with @cells XORed into its item, or NULL if together they are past the limits. */
static RgFile *
toggle_cells (const RgFile *file, const RgGrid *cells, GError **error)
{
  const RgItem *item = rg_file_get_item (file);
  g_autoptr (RgGrid) toggled = NULL;
  g_autoptr (RgItem) result = NULL;

  if (!rg_rect_check (rg_rect_union (rg_grid_get_bounds (cells), rg_item_get_box (item)), error))
    return NULL;

  toggled = rg_grid_paint (cells, RG_INK_TOGGLE, rg_item_get_cells (item));
  result = rg_item_with_cells (item, toggled);
  return rg_file_with_item (file, result);
}

/* The file with only the cells that differ from the snapshot, or NULL if that would not pay. */
static RgFile *
find_edits (const RgStoredDraft *self)
{
  const RgItem *item = rg_file_get_item (self->file);
  g_autoptr (GFile) location = dup_location (self, self->snapshot_serial);
  g_autoptr (RgFile) edits = NULL;

  if (self->snapshot == NULL || self->snapshot_index != rg_file_get_index (self->file) ||
      !is_large_and_plain (item) || !g_file_query_exists (location, NULL) ||
      (rg_item_get_type (item) == RG_ITEM_FIELD &&
       !rg_rect_covers (rg_item_get_frame (item), rg_grid_get_bounds (self->snapshot))))
    return NULL;

  edits = toggle_cells (self->file, self->snapshot, NULL);
  if (edits == NULL || rg_grid_get_n_tiles (rg_item_get_cells (rg_file_get_item (edits))) >
                           rg_grid_get_n_tiles (rg_item_get_cells (item)) / 4)
    return NULL;

  return g_steal_pointer (&edits);
}

static void
set_text (GKeyFile *index, const char *key, const char *text)
{
  if (text != NULL)
    g_key_file_set_string (index, GROUP, key, text);
}

static gboolean
write_index (const RgStoredDraft *self, gboolean uses_snapshot, GError **error)
{
  const RgOrigin *origin = &self->origin;
  g_autoptr (GKeyFile) index = g_key_file_new ();
  g_autofree char *path = g_build_filename (self->folder, INDEX_NAME, NULL);
  g_autofree char *uri = origin->location != NULL ? g_file_get_uri (origin->location) : NULL;

  g_key_file_set_integer (index, GROUP, "Version", VERSION);
  g_key_file_set_integer (index, GROUP, "Document", self->serial);
  if (uses_snapshot)
    g_key_file_set_integer (index, GROUP, "Snapshot", self->snapshot_serial);
  g_key_file_set_integer (index, GROUP, "Item", (int) rg_file_get_index (self->file));
  g_key_file_set_boolean (index, GROUP, "Modified", self->modified);
  set_text (index, "Title", origin->title);
  set_text (index, "File", uri);
  set_text (index, "Format", rg_format_get_info (origin->format)->name);
  set_text (index, "Etag", origin->etag);
  g_key_file_set_boolean (index, GROUP, "Gzip", origin->gzip);
  g_key_file_set_boolean (index, GROUP, "Partial", origin->partial);
  if (origin->n_replays > 0)
    g_key_file_set_uint64 (index, GROUP, "Replays", origin->n_replays);

  return g_key_file_save_to_file (index, path, error);
}

/* Call it when the newest file holds the whole draft. */
static void
take_snapshot (RgStoredDraft *self)
{
  const RgItem *item = rg_file_get_item (self->file);

  g_clear_pointer (&self->snapshot, rg_grid_unref);
  self->snapshot = is_large_and_plain (item) ? rg_grid_ref (rg_item_get_cells (item)) : NULL;
  self->snapshot_serial = self->serial;
  self->snapshot_index = rg_file_get_index (self->file);
}

gboolean
rg_stored_draft_write (RgStoredDraft *self, GError **error)
{
  g_autoptr (RgFile) edits = find_edits (self);
  g_autoptr (GFile) location = dup_location (self, ++self->serial);
  g_autofree char *name = dup_name (self->serial);
  g_autofree char *snapshot_name = edits != NULL ? dup_name (self->snapshot_serial) : NULL;

  if (g_mkdir_with_parents (self->folder, 0700) != 0)
    {
      rg_set_error_from_errno (error);
      return FALSE;
    }

  lock (self);
  if (!rg_save_file (location, edits != NULL ? edits : self->file, RG_FORMAT_RETROGRID,
                     RG_SAVE_NONE, NULL, NULL, NULL, error) ||
      !write_index (self, edits != NULL, error))
    return FALSE;

  if (edits == NULL)
    take_snapshot (self);

  remove_files_except (self, (const char *[]){ INDEX_NAME, name, snapshot_name, NULL });
  return TRUE;
}

/* The file numbered @serial, turned to the draft's item. */
static RgFile *
read_file (const RgStoredDraft *self, int serial, RgProgress *progress, GError **error)
{
  g_autoptr (GFile) location = dup_location (self, serial);
  g_autoptr (RgReading) reading = rg_read_file (location, RG_KIND_NONE, progress, error);

  if (reading == NULL)
    return NULL;

  return rg_file_with_index (reading->file,
                             MIN (self->snapshot_index, rg_file_get_n_items (reading->file) - 1));
}

static gboolean
apply_snapshot (RgStoredDraft *self, RgProgress *progress, GError **error)
{
  g_autoptr (RgFile) snapshot = read_file (self, self->snapshot_serial, progress, error);
  g_autoptr (RgFile) edits = g_steal_pointer (&self->file);

  if (snapshot == NULL)
    return FALSE;

  self->snapshot = rg_grid_ref (rg_item_get_cells (rg_file_get_item (snapshot)));
  self->file = toggle_cells (edits, self->snapshot, error);
  return self->file != NULL;
}

static void
read_origin (GKeyFile *index, RgOrigin *origin)
{
  g_autofree char *uri = g_key_file_get_string (index, GROUP, "File", NULL);
  g_autofree char *format_name = g_key_file_get_string (index, GROUP, "Format", NULL);

  origin->location = uri != NULL ? g_file_new_for_uri (uri) : NULL;
  origin->gzip = g_key_file_get_boolean (index, GROUP, "Gzip", NULL);
  origin->partial = g_key_file_get_boolean (index, GROUP, "Partial", NULL);
  origin->n_replays = (guint) g_key_file_get_uint64 (index, GROUP, "Replays", NULL);
  origin->etag = g_key_file_get_string (index, GROUP, "Etag", NULL);
  origin->title = g_key_file_get_string (index, GROUP, "Title", NULL);

  for (RgFormat format = 0; format < RG_N_FORMATS; format++)
    if (g_strcmp0 (rg_format_get_info (format)->name, format_name) == 0)
      origin->format = format;
}

/* Version 1 stores the current field first, with its real place as "Field", and does not say
 * whether the user's file is partial. */
static void
migrate_version_1 (RgStoredDraft *self, GKeyFile *index, RgProgress *progress)
{
  g_autoptr (RgFile) stored = self->file;
  g_autoptr (RgFile) ordered = NULL;
  g_autoptr (RgReading) reading = NULL;
  g_autoptr (GPtrArray) items = g_ptr_array_new ();
  guint n_items = rg_file_get_n_items (stored);
  guint place = MIN ((guint) g_key_file_get_integer (index, GROUP, "Field", NULL), n_items - 1);

  for (guint i = 1; i < n_items; i++)
    g_ptr_array_add (items, (gpointer) rg_file_get_nth_item (stored, i));
  g_ptr_array_insert (items, (int) place, (gpointer) rg_file_get_nth_item (stored, 0));
  ordered = rg_file_new_from_items (items, rg_file_get_labels (stored));
  self->file = rg_file_with_index (ordered, place);
  g_clear_pointer (&self->snapshot, rg_grid_unref);

  if (self->origin.location != NULL)
    reading = rg_read_file (self->origin.location, rg_item_get_kind (rg_file_get_item (stored)),
                            progress, NULL);
  self->origin.partial = reading != NULL && rg_file_is_partial (reading->file);
}

static gboolean
read_draft (RgStoredDraft *self, const char *index_path, RgProgress *progress, GError **error)
{
  g_autoptr (GKeyFile) index = g_key_file_new ();
  int version;

  if (!g_key_file_load_from_file (index, index_path, G_KEY_FILE_NONE, error))
    return FALSE;

  version = g_key_file_get_integer (index, GROUP, "Version", NULL);
  if (version > VERSION)
    {
      g_set_error_literal (error, RG_ERROR, RG_ERROR_UNSUPPORTED,
                           _ ("It was written by a newer version of Retrogrid"));
      return FALSE;
    }

  read_origin (index, &self->origin);
  self->modified = g_key_file_get_boolean (index, GROUP, "Modified", NULL);
  self->serial = g_key_file_get_integer (index, GROUP, "Document", NULL);
  self->snapshot_serial = g_key_file_get_integer (index, GROUP, "Snapshot", NULL);
  self->snapshot_index = g_key_file_get_integer (index, GROUP, "Item", NULL);
  self->file = read_file (self, self->serial, progress, error);
  if (self->file == NULL || (self->snapshot_serial != 0 && !apply_snapshot (self, progress, error)))
    return FALSE;

  if (self->snapshot_serial == 0)
    take_snapshot (self);
  if (version == 1)
    migrate_version_1 (self, index, progress);
  return rg_document_prepare (self->file, error);
}

static int
compare_folders (gconstpointer a, gconstpointer b)
{
  return g_strcmp0 ((*(RgStoredDraft *const *) a)->folder, (*(RgStoredDraft *const *) b)->folder);
}

GPtrArray *
rg_stored_draft_read_all (RgProgress *progress, GError **error)
{
  g_autoptr (GPtrArray) drafts =
      g_ptr_array_new_with_free_func ((GDestroyNotify) rg_stored_draft_free);
  g_autofree char *root = dup_path (NULL);
  g_autoptr (GDir) folder = g_dir_open (root, 0, NULL);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      g_autoptr (RgStoredDraft) draft = stored_draft_new (name);
      g_autofree char *index = g_build_filename (draft->folder, INDEX_NAME, NULL);

      /* A folder's maker locks it before it writes the index, and removes that before it unlocks.
       */
      if (!g_file_test (index, G_FILE_TEST_EXISTS) || !lock (draft) ||
          !g_file_test (index, G_FILE_TEST_EXISTS))
        continue;

      if (!read_draft (draft, index, progress, &draft->error))
        g_clear_pointer (&draft->file, rg_file_unref);
      if (!rg_progress_check (progress, error))
        return NULL;

      g_ptr_array_add (drafts, g_steal_pointer (&draft));
    }

  g_ptr_array_sort (drafts, compare_folders);
  return g_steal_pointer (&drafts);
}
