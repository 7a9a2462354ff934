/* Whatever goes wrong in a save, the old file stays whole. */

#include "formats/rg-test-formats.h"
#include "formats/rg-write.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <unistd.h>

#define NOBODY 65534
#define OLD "old\n"
#define NEW "new\n"

typedef struct
{
  const char *folder;
  char *path; /* holds OLD */
} Fixture;

static void
set_up (Fixture *self, gconstpointer data)
{
  self->folder = rg_test_folder ();
  self->path = g_build_filename (self->folder, "file", NULL);
  g_assert_true (g_file_set_contents (self->path, OLD, -1, NULL));
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  g_free (self->path);
}

static void
assert_holds (const char *path, const char *wanted)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, wanted);
}

static void
assert_untouched (const Fixture *self)
{
  g_autoptr (GDir) dir = g_dir_open (self->folder, 0, NULL);

  assert_holds (self->path, OLD);
  g_assert_cmpstr (g_dir_read_name (dir), ==, "file");
  g_assert_null (g_dir_read_name (dir));
}

static gboolean
write_new (GOutputStream *stream, gpointer user_data, RgProgress *progress, GError **error)
{
  return g_output_stream_write_all (stream, NEW, strlen (NEW), NULL, NULL, error);
}

static gboolean
save (const char *path, RgWriteFunc write, const char *etag, GError **error)
{
  g_autoptr (GFile) file = g_vfs_get_file_for_path (g_vfs_get_local (), path);

  return rg_save_file_with (file, write, (gpointer) path, RG_SAVE_NONE, etag, NULL, NULL, error);
}

/* Saves in a child process, after @prepare. Returns its wait status: 0 if the save failed. */
static int
save_in_child (const Fixture *self, void (*prepare) (void), RgWriteFunc write)
{
  pid_t child = fork ();
  int status = -1;

  if (child == 0)
    {
      if (prepare != NULL)
        prepare ();
      _exit (save (self->path, write, NULL, NULL));
    }

  g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  return status;
}

static void
fill_disk (void)
{
  signal (SIGXFSZ, SIG_IGN);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 2, 2 });
}

static void
test_full_disk (Fixture *self, gconstpointer data)
{
  g_assert_cmpint (save_in_child (self, fill_disk, write_new), ==, 0);
  assert_untouched (self);
}

/* Permissions do not hold root back. */
static void
leave_root (void)
{
  if (geteuid () == 0 && (setgid (NOBODY) != 0 || setuid (NOBODY) != 0))
    _exit (2);
}

static void
test_read_only (Fixture *self, gconstpointer data)
{
  g_chmod (self->path, 0666);
  g_chmod (self->folder, 0555);
  g_assert_cmpint (save_in_child (self, leave_root, write_new), ==, 0);
  assert_untouched (self);

  g_chmod (self->path, 0444);
  g_chmod (self->folder, 0777);
  g_assert_cmpint (save_in_child (self, leave_root, write_new), ==, 0);
  assert_untouched (self);

  g_chmod (self->path, 0666);
  g_assert_cmpint (WEXITSTATUS (save_in_child (self, leave_root, write_new)), ==, TRUE);
  assert_holds (self->path, NEW);
}

static gboolean
write_and_die (GOutputStream *stream, gpointer path, RgProgress *progress, GError **error)
{
  return write_new (stream, path, progress, error) && raise (SIGKILL) == 0;
}

static void
test_kill (Fixture *self, gconstpointer data)
{
  g_autofree char *twin = g_build_filename (self->folder, "hard-link", NULL);

  g_assert_cmpint (link (self->path, twin), ==, 0);
  g_assert_cmpint (WTERMSIG (save_in_child (self, NULL, write_and_die)), ==, SIGKILL);
  assert_holds (self->path, OLD);
}

static void
test_permissions (Fixture *self, gconstpointer data)
{
  gboolean gave_away = chown (self->path, NOBODY, NOBODY) == 0;
  g_autofree char *fresh = g_build_filename (self->folder, "fresh", NULL);
  GStatBuf status;

  g_chmod (self->path, 0640);
  g_assert_true (save (self->path, write_new, NULL, NULL));
  g_stat (self->path, &status);
  g_assert_cmpint (status.st_mode & 0777, ==, 0640);
  g_assert_cmpint (status.st_uid, ==, gave_away ? NOBODY : geteuid ());

  umask (022);
  g_assert_true (save (fresh, write_new, NULL, NULL));
  g_stat (fresh, &status);
  g_assert_cmpint (status.st_mode & 0777, ==, 0644);
}

static void
test_extended_attributes (Fixture *self, gconstpointer data)
{
  /* An access control list in the kernel's form, by which user 1234 may write and the group not. */
  static const char acl[] = "\2\0\0\0"
                            "\1\0\6\0\377\377\377\377\2\0\6\0\322\4\0\0\4\0\4\0\377\377\377\377"
                            "\20\0\6\0\377\377\377\377\40\0\0\0\377\377\377\377";
  static const char *const names[] = { "user.note", "system.posix_acl_access" };
  g_autoptr (GFile) file = g_file_new_for_path (self->path);
  char value[64];

  if (!g_file_set_attribute_string (file, "xattr::note", "", G_FILE_QUERY_INFO_NONE, NULL, NULL))
    {
      g_test_skip ("This GIO or this file system has no extended attributes");
      return;
    }

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (setxattr (self->path, names[i], acl, sizeof acl - 1, 0) != 0)
      {
        g_test_skip_printf ("The file system does not keep %s", names[i]);
        return;
      }

  g_assert_true (save (self->path, write_new, NULL, NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      gssize length = getxattr (self->path, names[i], value, sizeof value);

      g_assert_cmpmem (value, length, acl, sizeof acl - 1);
    }
}

static void
test_lost_group (Fixture *self, gconstpointer data)
{
  GStatBuf status;

  if (chown (self->path, NOBODY, NOBODY - 1) != 0)
    {
      g_test_skip ("Only root can give a file to another group");
      return;
    }

  g_chmod (self->path, 0664);
  g_chmod (self->folder, 0777);
  g_assert_cmpint (WEXITSTATUS (save_in_child (self, leave_root, write_new)), ==, TRUE);
  g_stat (self->path, &status);
  g_assert_cmpint (status.st_mode & 0777, ==, 0644);
}

/* The caller names the file, and the hidden sibling is of no concern to the user. */
static void
test_causes (Fixture *self, gconstpointer data)
{
  static const struct
  {
    const char *name;
    int code;
  } cases[] = { { "missing/file", ENOENT }, { "file/file", ENOTDIR }, { ".", EISDIR } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_build_filename (self->folder, cases[i].name, NULL);
      g_autoptr (GError) error = NULL;

      g_assert_false (save (path, write_new, NULL, &error));
      g_assert_cmpstr (error->message, ==, g_strerror (cases[i].code));
    }
}

/* ".." in a link starts from the folder that the link is really in. */
static void
test_link_in_linked_folder (Fixture *self, gconstpointer data)
{
  g_autofree char *inner = g_build_filename (self->folder, "outer", "inner", NULL);
  g_autofree char *shortcut = g_build_filename (self->folder, "shortcut", NULL);
  g_autofree char *link_path = g_build_filename (shortcut, "link", NULL);

  g_assert_no_errno (g_mkdir_with_parents (inner, 0700));
  g_assert_no_errno (symlink (inner, shortcut));
  g_assert_no_errno (symlink ("../../shortcut/../../file", link_path));
  g_assert_true (save (link_path, write_new, NULL, NULL));
  assert_holds (self->path, NEW);
}

static void
test_links (Fixture *self, gconstpointer data)
{
  g_autofree char *link_path = g_build_filename (self->folder, "link", NULL);
  g_autofree char *loop = g_build_filename (self->folder, "loop", NULL);

  g_assert_cmpint (symlink ("file", link_path), ==, 0);
  for (int i = 0; i < 2; i++)
    {
      g_assert_true (save (link_path, write_new, NULL, NULL));
      g_assert_true (g_file_test (link_path, G_FILE_TEST_IS_SYMLINK));
      assert_holds (self->path, NEW);
      g_unlink (self->path);
    }

  g_assert_cmpint (symlink ("loop", loop), ==, 0);
  g_assert_false (save (loop, write_new, NULL, NULL));
  g_assert_false (save (self->folder, write_new, NULL, NULL));
}

/* As in `-o /dev/stdout >> log`. */
static void
test_descriptor (Fixture *self, gconstpointer data)
{
  int fd = g_open (self->path, O_WRONLY | O_APPEND, 0);
  g_autofree char *path = g_strdup_printf ("/dev/fd/%d", fd);

  g_assert_true (save (path, write_new, NULL, NULL));
  g_close (fd, NULL);
  assert_holds (self->path, OLD NEW);
}

static void
test_pipe (Fixture *self, gconstpointer data)
{
  char text[16] = "";
  int fd;

  g_unlink (self->path);
  g_assert_cmpint (mkfifo (self->path, 0600), ==, 0);
  fd = g_open (self->path, O_RDONLY | O_NONBLOCK, 0);

  g_assert_true (save (self->path, write_new, NULL, NULL));
  g_assert_cmpint (read (fd, text, sizeof text - 1), ==, strlen (NEW));
  g_assert_cmpstr (text, ==, NEW);
  g_close (fd, NULL);
}

static gboolean
write_while_changed (GOutputStream *stream, gpointer path, RgProgress *progress, GError **error)
{
  return g_file_set_contents (path, "theirs\n", -1, error) &&
         write_new (stream, path, progress, error);
}

static void
test_etag (Fixture *self, gconstpointer data)
{
  g_autoptr (GFile) file = g_file_new_for_path (self->path);
  g_autoptr (RgReading) first = rg_test_read ("#.#\n", RG_KIND_NONE);
  g_autoptr (RgReading) second = NULL;
  g_autofree char *etag = NULL;

  g_assert_true (
      rg_save_file (file, first->file, RG_FORMAT_RLE, RG_SAVE_GZIP, NULL, &etag, NULL, NULL));
  second = rg_read_file (file, RG_KIND_NONE, NULL, NULL);
  g_assert_true (second->gzip);
  g_assert_cmpstr (second->etag, ==, etag);

  for (int i = 0; i < 2; i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (save (self->path, i == 0 ? write_while_changed : write_new, etag, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
      assert_holds (self->path, "theirs\n");
    }

  g_unlink (self->path);
  g_assert_true (save (self->path, write_new, etag, NULL));
}

/* Drafts hold tags in this form, for a file that has not changed since. */
static void
test_stored_etag (Fixture *self, gconstpointer data)
{
  const struct timespec times[] = { { 1798176000, 1234 }, { 1798176000, 1234 } };

  g_assert_no_errno (utimensat (AT_FDCWD, self->path, times, 0));
  g_assert_false (save (self->path, write_new, "1798176000.000001234:5", NULL));
  g_assert_true (save (self->path, write_new, "1798176000.000001234:4", NULL));
}

static void
test_refused_or_cancelled (Fixture *self, gconstpointer data)
{
  g_autoptr (GFile) file = g_file_new_for_path (self->path);
  g_autoptr (RgFile) field = rg_test_file (rg_item_new_field (NULL, 300, 300, NULL));
  g_autoptr (RgProgress) progress = rg_progress_new ();

  g_assert_false (rg_save_file (file, field, RG_FORMAT_MBF, RG_SAVE_GZIP, NULL, NULL, NULL, NULL));
  rg_progress_cancel (progress);
  g_assert_false (
      rg_save_file (file, field, RG_FORMAT_FIELD, RG_SAVE_NONE, NULL, NULL, progress, NULL));
  assert_untouched (self);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add ("/save/full-disk", Fixture, NULL, set_up, test_full_disk, tear_down);
  g_test_add ("/save/read-only", Fixture, NULL, set_up, test_read_only, tear_down);
  g_test_add ("/save/kill", Fixture, NULL, set_up, test_kill, tear_down);
  g_test_add ("/save/permissions", Fixture, NULL, set_up, test_permissions, tear_down);
  g_test_add ("/save/extended-attributes", Fixture, NULL, set_up, test_extended_attributes,
              tear_down);
  g_test_add ("/save/lost-group", Fixture, NULL, set_up, test_lost_group, tear_down);
  g_test_add ("/save/causes", Fixture, NULL, set_up, test_causes, tear_down);
  g_test_add ("/save/stored-etag", Fixture, NULL, set_up, test_stored_etag, tear_down);
  g_test_add ("/save/link-in-linked-folder", Fixture, NULL, set_up, test_link_in_linked_folder,
              tear_down);
  g_test_add ("/save/links", Fixture, NULL, set_up, test_links, tear_down);
  g_test_add ("/save/descriptor", Fixture, NULL, set_up, test_descriptor, tear_down);
  g_test_add ("/save/pipe", Fixture, NULL, set_up, test_pipe, tear_down);
  g_test_add ("/save/etag", Fixture, NULL, set_up, test_etag, tear_down);
  g_test_add ("/save/refused-or-cancelled", Fixture, NULL, set_up, test_refused_or_cancelled,
              tear_down);

  return g_test_run ();
}
