/* Saves through GVFS's own FTP and SFTP back ends, on a private bus and in a private home. The FTP
 * server listens on loopback. The SFTP server is OpenSSH's, behind a script in the place of ssh. */

#include "formats/rg-test-formats.h"
#include "formats/rg-write.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/prctl.h>
#include <unistd.h>

#define SFTP_SERVER "/usr/lib/openssh/sftp-server"
#define PYTHON "/usr/bin/python3"
#define OLD "#.#\n"
#define NEW_LENGTH 300000

/* Serves the folder that it is given, and prints its port. */
#define FTP_SERVER                                                                                 \
  "import sys\n"                                                                                   \
  "from pyftpdlib import handlers, servers\n"                                                      \
  "handlers.FTPHandler.authorizer.add_anonymous(sys.argv[1], perm='elradfmwM')\n"                  \
  "server = servers.FTPServer(('127.0.0.1', 0), handlers.FTPHandler)\n"                            \
  "print(server.address[1], flush=True)\n"                                                         \
  "server.serve_forever()\n"

#define SSH_SCRIPT "#!/bin/sh\n[ \"$1\" = -V ] && echo OpenSSH >&2 || exec " SFTP_SERVER "\n"

/* It can start no services. */
#define BUS_CONFIGURATION                                                                          \
  "<busconfig><type>session</type><listen>unix:dir=%s</listen><policy context='default'>"          \
  "<allow own='*'/><allow send_destination='*'/><allow receive_sender='*'/></policy></busconfig>"

typedef struct
{
  char *folder;
  char *path;  /* holds OLD */
  GFile *file; /* the same, through GVFS */
} Fixture;

static char *home;
static GPtrArray *servers;

static void
end_with_parent (gpointer data)
{
  prctl (PR_SET_PDEATHSIG, SIGTERM);
}

/* Returns the server's first line, or NULL if it is not installed or @prints is FALSE. */
static char *
start_server (const char *const *argv, gboolean prints)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (
      G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  g_autoptr (GDataInputStream) lines = NULL;
  GSubprocess *server;

  g_subprocess_launcher_set_child_setup (launcher, end_with_parent, NULL, NULL);
  server = g_subprocess_launcher_spawnv (launcher, argv, NULL);
  if (server == NULL)
    return NULL;

  g_ptr_array_add (servers, server);
  lines = g_data_input_stream_new (g_subprocess_get_stdout_pipe (server));
  g_filter_input_stream_set_close_base_stream (G_FILTER_INPUT_STREAM (lines), FALSE);
  return prints ? g_data_input_stream_read_line (lines, NULL, NULL, NULL) : NULL;
}

static void
stop_server (gpointer server)
{
  g_subprocess_send_signal (server, SIGTERM);
  g_subprocess_wait (server, NULL, NULL);
  g_object_unref (server);
}

static gboolean
run (const char *const *argv)
{
  g_autoptr (GSubprocess) process = g_subprocess_newv (argv, G_SUBPROCESS_FLAGS_NONE, NULL);

  return process != NULL && g_subprocess_wait_check (process, NULL, NULL);
}

static void
start_gvfs (void)
{
  static const char *const folders[] = { "HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME",
                                         "XDG_DATA_HOME", "XDG_RUNTIME_DIR" };
  g_autofree char *search_path = g_strconcat (home, ":", g_getenv ("PATH"), NULL);
  g_autofree char *ssh = g_build_filename (home, "ssh", NULL);
  g_autofree char *configuration = g_markup_printf_escaped (BUS_CONFIGURATION, home);
  g_autofree char *path = g_build_filename (home, "bus.conf", NULL);
  g_autofree char *address = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (folders); i++)
    g_setenv (folders[i], home, TRUE);
  g_setenv ("PATH", search_path, TRUE);
  g_setenv ("GIO_USE_VFS", "gvfs", TRUE);
  g_setenv ("GIO_USE_PROXY_RESOLVER", "dummy", TRUE);
  g_setenv ("GIO_USE_VOLUME_MONITOR", "unix", TRUE);
  g_setenv ("GVFS_REMOTE_VOLUME_MONITOR_IGNORE", "1", TRUE);
  g_assert_true (g_file_set_contents_full (ssh, SSH_SCRIPT, -1, 0, 0700, NULL));
  g_assert_true (g_file_set_contents (path, configuration, -1, NULL));

  address = start_server (
      (const char *[]){ "dbus-daemon", "--config-file", path, "--nofork", "--print-address", NULL },
      TRUE);
  g_assert_nonnull (address);
  g_setenv ("DBUS_SESSION_BUS_ADDRESS", address, TRUE);
  g_setenv ("DBUS_SYSTEM_BUS_ADDRESS", address, TRUE);

  g_free (start_server ((const char *[]){ "/usr/libexec/gvfsd", "--no-fuse", NULL }, FALSE));
  g_assert_true (
      run ((const char *[]){ "gdbus", "wait", "-e", "-t", "60", "org.gtk.vfs.Daemon", NULL }));
}

static void
set_up (Fixture *self, gconstpointer home_uri)
{
  g_autofree char *uri = NULL;

  self->folder = g_mkdtemp (g_build_filename (home, "XXXXXX", NULL));
  self->path = g_build_filename (self->folder, "file", NULL);
  g_assert_true (g_file_set_contents (self->path, OLD, -1, NULL));
  uri = g_strconcat (home_uri, self->path + strlen (home), NULL);
  self->file = g_file_new_for_uri (uri);
  g_assert_false (g_file_is_native (self->file));
}

static void
tear_down (Fixture *self, gconstpointer home_uri)
{
  g_free (self->folder);
  g_free (self->path);
  g_clear_object (&self->file);
}

static void
assert_only_file (const Fixture *self, gsize wanted_length)
{
  g_autoptr (GDir) dir = g_dir_open (self->folder, 0, NULL);
  GStatBuf status;

  g_assert_no_errno (g_stat (self->path, &status));
  g_assert_cmpint (status.st_size, ==, wanted_length);
  g_assert_cmpstr (g_dir_read_name (dir), ==, "file");
  g_assert_null (g_dir_read_name (dir));
}

static gboolean
write_new (GOutputStream *stream, gpointer data, RgProgress *progress, GError **error)
{
  g_autofree char *text = g_strnfill (NEW_LENGTH, '\n');

  return g_output_stream_write_all (stream, text, NEW_LENGTH, NULL,
                                    rg_progress_get_cancellable (progress), error);
}

static gboolean
write_and_cancel (GOutputStream *stream, gpointer data, RgProgress *progress, GError **error)
{
  g_assert_true (write_new (stream, data, progress, NULL));
  rg_progress_cancel (progress);
  return write_new (stream, data, progress, error);
}

static gboolean
write_and_fail (GOutputStream *stream, gpointer data, RgProgress *progress, GError **error)
{
  g_assert_true (write_new (stream, data, progress, NULL));
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, "Failed");
  return FALSE;
}

static void
test_stopped (Fixture *self, gconstpointer home_uri)
{
  for (int i = 0; i < 4; i++)
    {
      int code = i % 2 ? G_IO_ERROR_FAILED : G_IO_ERROR_CANCELLED;
      g_autoptr (RgProgress) progress = rg_progress_new ();
      g_autoptr (GError) error = NULL;

      g_assert_false (rg_save_file_with (self->file, i % 2 ? write_and_fail : write_and_cancel,
                                         NULL, i / 2 ? RG_SAVE_GZIP : RG_SAVE_NONE, NULL, NULL,
                                         progress, &error));
      g_assert_error (error, G_IO_ERROR, code);
      assert_only_file (self, strlen (OLD));
    }
}

static void
test_saved (Fixture *self, gconstpointer home_uri)
{
  g_autoptr (RgReading) reading = rg_read_file (self->file, RG_KIND_NONE, NULL, NULL);
  g_autofree char *etag = NULL;
  g_autoptr (GError) error = NULL;
  GStatBuf status;

  g_chmod (self->path, 0644);
  rg_save_file_with (self->file, write_new, NULL, RG_SAVE_NONE, reading->etag, &etag, NULL, &error);
  g_assert_no_error (error);
  assert_only_file (self, NEW_LENGTH);
  g_stat (self->path, &status);
  g_assert_cmpint (status.st_mode & 0777, ==, 0644);

  g_assert_true (rg_save_file_with (self->file, write_new, NULL, 0, etag, NULL, NULL, NULL));
  g_assert_true (g_file_delete (self->file, NULL, NULL));
  g_assert_true (rg_save_file_with (self->file, write_new, NULL, 0, etag, NULL, NULL, NULL));
  assert_only_file (self, NEW_LENGTH);
}

static void
test_refused (Fixture *self, gconstpointer home_uri)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (rg_save_file_with (self->file, write_new, NULL, 0, "1", NULL, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  g_chmod (self->path, 0444);
  g_assert_false (rg_save_file_with (self->file, write_new, NULL, 0, NULL, NULL, NULL, NULL));
  assert_only_file (self, strlen (OLD));
}

static void
test_link (Fixture *self, gconstpointer home_uri)
{
  g_autofree char *target = g_build_filename (self->folder, "target", NULL);
  GStatBuf status;

  g_assert_no_errno (g_rename (self->path, target));
  g_assert_no_errno (symlink ("target", self->path));
  g_chmod (target, 0660);
  g_assert_true (rg_save_file_with (self->file, write_new, NULL, 0, NULL, NULL, NULL, NULL));

  g_assert_true (g_file_test (self->path, G_FILE_TEST_IS_SYMLINK));
  g_stat (target, &status);
  g_assert_cmpint (status.st_size, ==, NEW_LENGTH);
  g_assert_cmpint (status.st_mode & 0777, ==, 0660);
}

static void
skip (void)
{
  g_test_skip (
      "It needs the system's GIO, gvfs-backends, python3-pyftpdlib and openssh-sftp-server");
}

static void
add_tests (const char *port, char **ftp, char **sftp)
{
  *ftp = g_strdup_printf ("ftp://anonymous@127.0.0.1:%s", port);
  *sftp = g_strdup_printf ("sftp://127.0.0.1:%s%s", port, home);

  start_gvfs ();
  g_assert_true (run ((const char *[]){ "gio", "mount", *ftp, *sftp, NULL }));

  g_test_add ("/save-remote/ftp/stopped", Fixture, *ftp, set_up, test_stopped, tear_down);
  g_test_add ("/save-remote/ftp/saved", Fixture, *ftp, set_up, test_saved, tear_down);
  g_test_add ("/save-remote/ftp/refused", Fixture, *ftp, set_up, test_refused, tear_down);
  g_test_add ("/save-remote/sftp/stopped", Fixture, *sftp, set_up, test_stopped, tear_down);
  g_test_add ("/save-remote/sftp/saved", Fixture, *sftp, set_up, test_saved, tear_down);
  g_test_add ("/save-remote/sftp/refused", Fixture, *sftp, set_up, test_refused, tear_down);
  g_test_add ("/save-remote/sftp/link", Fixture, *sftp, set_up, test_link, tear_down);
}

int
main (int argc, char **argv)
{
  g_autofree char *port = NULL;
  g_autofree char *ftp = NULL;
  g_autofree char *sftp = NULL;
  int status;

  g_unsetenv ("GIO_MODULE_DIR");
  g_test_init (&argc, &argv, NULL);
  home = g_dir_make_tmp ("retrogrid-XXXXXX", NULL);
  servers = g_ptr_array_new_with_free_func (stop_server);

  if (access (RG_GIO_MODULE_DIR "/libgvfsdbus.so", R_OK) == 0 &&
      access ("/usr/libexec/gvfsd-sftp", X_OK) == 0 && access (SFTP_SERVER, X_OK) == 0)
    port = start_server ((const char *[]){ PYTHON, "-c", FTP_SERVER, home, NULL }, TRUE);
  if (port != NULL)
    add_tests (port, &ftp, &sftp);
  else
    g_test_add_func ("/save-remote", skip);

  status = g_test_run ();

  g_ptr_array_unref (servers);
  run ((const char *[]){ "rm", "-r", home, NULL });
  g_free (home);
  return status;
}
