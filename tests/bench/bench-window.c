/* Works the real window on a 16384 × 16384 pattern with a flip at every step, and reports the
 * longest stall of its main loop, its frame rate, the memory of its history and the delay of its
 * drafts. It paints in software, on an X server with no screen. */

#include "config.h"

#include "bench/rg-bench.h"
#include "formats/rg-write.h"
#include "ui/automaton/rg-automaton-page-private.h"
#include "ui/rg-test-window.h"

#include <malloc.h>
#include <math.h>

#define SIDE 16384
#define SEED_SIDE 20
#define N_STEPS ((SIDE - SEED_SIDE) / 2)
#define N_FRAMES 60
#define N_EDITS 1000

/* Seconds on the wall clock, and of the main thread's CPU, which other programs cannot lengthen. */
typedef struct
{
  double wall;
  double cpu;
} Time;

static Time started;
static Time awake_since;
static Time longest_stall;

static Time
since (Time start)
{
  return (Time){ rg_bench_now () - start.wall, rg_bench_get_thread_time () - start.cpu };
}

/* A stall is a stretch in which the main loop does not look for events. */
static int
poll_and_measure (GPollFD *fds, guint n_fds, int timeout)
{
  Time stall = since (awake_since);
  int n_ready = g_poll (fds, n_fds, timeout);

  longest_stall =
      (Time){ MAX (longest_stall.wall, stall.wall), MAX (longest_stall.cpu, stall.cpu) };
  awake_since = since ((Time){ 0 });
  return n_ready;
}

static void
begin (const char *work)
{
  g_print ("| %s ", work);
  longest_stall = (Time){ 0 };
  started = awake_since = since (longest_stall);
}

G_GNUC_PRINTF (1, 2)
static void
report (const char *format, ...)
{
  g_autofree char *result = NULL;
  va_list arguments;

  g_main_context_iteration (NULL, FALSE); /* ends the stall that is under way */
  va_start (arguments, format);
  result = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_print ("| %.0f ms | %.0f ms | %s |\n", longest_stall.wall * 1e3, longest_stall.cpu * 1e3,
           result);
}

static RgAutomatonPage *
get_page (void)
{
  return RG_AUTOMATON_PAGE (rg_test_get_page ());
}

static const RgViewport *
get_view (void)
{
  return rg_canvas_get_viewport (rg_test_get_canvas ());
}

static void
write_pattern (const char *path)
{
  RgRandom random = rg_random_seeded (1, 0);
  g_auto (RgGeneration)
      generation = { 0, rg_test_soup (&random, (RgRect){ 0, 0, SEED_SIDE, SEED_SIDE }, 50) };
  g_autoptr (RgRun) plain = rg_run_new (generation.grid, rg_rule_get_parity (), 0, NULL, 0);
  g_autoptr (RgRun) run = rg_run_with_random_flips (plain, &generation, N_STEPS, 1, 1, NULL, NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (RgItem) item = NULL;
  g_autoptr (RgFile) content = NULL;

  g_assert_true (rg_run_advance (run, &generation, N_STEPS, NULL, NULL));
  item = rg_item_new_pattern (generation.grid, NULL);
  content = rg_file_new (item, NULL);
  g_assert_true (
      rg_save_file (file, content, RG_FORMAT_CONTEST, RG_SAVE_NONE, NULL, NULL, NULL, NULL));
}

static void
open_pattern (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (rg_test_get_path ("large.txt"));

  rg_load_files (rg_test_get_session (), &file, 1);
  rg_wait_until (rg_grid_get_bounds (rg_item_get_cells (rg_test_get_item ())).width == SIDE);
}

static void
wait_for_generation (void)
{
  rg_wait_until (!rg_job_is_running (rg_playback_get_job (get_page ()->playback)));
}

static void
wait_for_the_clock (void)
{
  rg_wait_until (
      !rg_playback_clock_is_playing (rg_automaton_session_get_clock (get_page ()->session)));
  wait_for_generation ();
}

/* It ends on the seed, having run back to it. */
static void
reverse (void)
{
  rg_test_click ("Find Seed");
  rg_wait_until (rg_playback_get_n_steps (get_page ()->playback) == N_STEPS);
  wait_for_the_clock ();
}

static void
list_flips (void)
{
  rg_test_click ("All Flips");
  rg_wait_until (g_list_model_get_n_items (G_LIST_MODEL (gtk_list_view_get_model (
                     rg_test_find_type (NULL, GTK_TYPE_LIST_VIEW)))) == N_STEPS);
  rg_test_keys ("Escape");
}

static void
play (void)
{
  g_object_set (get_page ()->session, "speed", 2000.0, NULL);
  rg_playback_seek (get_page ()->playback, 0);
  rg_test_keys ("p");
  wait_for_the_clock ();
}

static void
scrub (void)
{
  GtkWidget *scale = rg_test_find_type (NULL, GTK_TYPE_SCALE);
  int width = gtk_widget_get_width (scale);

  rg_test_point (scale, width / 2.0, 15);
  rg_test_hold_button (GDK_BUTTON_PRIMARY, TRUE);
  for (int i = 0; i <= N_FRAMES; i++)
    rg_test_point (scale, width * ABS (2.0 * i / N_FRAMES - 1), 15);
  rg_test_hold_button (GDK_BUTTON_PRIMARY, FALSE);
  wait_for_generation ();
}

static void
zoom (void)
{
  rg_test_point (rg_test_get_canvas (), 300, 300);
  while (get_view ()->zoom < RG_ZOOM_MAX)
    rg_test_click_button (RG_WHEEL_UP);
  while (get_view ()->zoom > RG_ZOOM_MIN)
    rg_test_click_button (RG_WHEEL_DOWN);
  rg_test_keys ("<Control>0");
}

static void
report_stall (const char *work, void (*func) (void))
{
  begin (work);
  func ();
  rg_test_settle ();
  report ("%.2f s", since (started).wall);
}

static void
count_frame (int *n_frames)
{
  ++*n_frames;
}

/* Drags the pointer round a circle, moving it again as soon as a frame has been painted. */
static void
report_frame_rate (const char *work, guint button, double pixels_per_cell)
{
  RgCanvas *canvas = rg_test_get_canvas ();
  g_autofree char *title = NULL;
  int n_frames = 0;
  gulong handler;

  rg_canvas_fit (canvas);
  if (pixels_per_cell > 0)
    rg_canvas_zoom_by (canvas, pixels_per_cell / get_view ()->zoom);
  rg_test_point (canvas, 400, 250);
  rg_test_hold_button (button, TRUE);

  handler = g_signal_connect_swapped (canvas, "paint", G_CALLBACK (count_frame), &n_frames);
  title = g_strdup_printf ("%s at %.2g pixels a cell", work, get_view ()->zoom);
  begin (title);
  for (int i = 1; i <= N_FRAMES; i++)
    rg_test_point (canvas, 300 + 100 * cos (i / 5.0), 250 + 100 * sin (i / 5.0));

  report ("%.0f frames a second, %.1f ms of CPU each", n_frames / since (started).wall,
          since (started).cpu * 1e3 / n_frames);
  g_signal_handler_disconnect (canvas, handler);
  rg_test_hold_button (button, FALSE);
}

static void
toggle_cell (RgRandom *random)
{
  RgPoint cell = { (int) rg_random_below (random, SIDE), (int) rg_random_below (random, SIDE) };

  g_signal_emit_by_name (rg_test_get_canvas (), "activate-cell", &(RgPointer){ cell });
}

/* A draft is on disk once its index has been replaced. The caller owns the text. */
static char *
read_draft_index (void)
{
  g_autofree char *root = g_build_filename (g_get_user_data_dir (), "retrogrid", "drafts", NULL);
  g_autoptr (GDir) folder = g_dir_open (root, 0, NULL);
  const char *name = folder != NULL ? g_dir_read_name (folder) : NULL;
  g_autofree char *path = g_build_filename (root, name, "draft.ini", NULL);
  char *text = NULL;

  if (name != NULL)
    g_file_get_contents (path, &text, NULL, NULL);
  return text;
}

static gboolean
has_new_draft (const char *old_index)
{
  g_autofree char *index = read_draft_index ();

  return g_strcmp0 (index, old_index) != 0;
}

static void
report_draft_delay (const char *work, RgRandom *random)
{
  g_autofree char *old_index = read_draft_index ();

  begin (work);
  toggle_cell (random);
  rg_wait_until (has_new_draft (old_index));
  report ("draft on disk after %.2f s", since (started).wall);
}

static double
get_heap_mib (void)
{
  struct mallinfo2 heap = mallinfo2 ();

  return (double) (heap.uordblks + heap.hblkhd) / (1 << 20);
}

static void
report_history (RgRandom *random)
{
  double before = get_heap_mib ();

  begin (G_STRINGIFY (N_EDITS) " one-cell edits");
  for (int i = 0; i < N_EDITS; i++)
    {
      toggle_cell (random);
      g_main_context_iteration (NULL, FALSE);
    }

  rg_test_settle ();
  report ("%.1f MiB more", get_heap_mib () - before);
}

int
main (int argc, char **argv)
{
  static const double zooms[] = { 0, 0.25, 1, 4, 16 }; /* 0 fits the pattern */
  RgRandom random = rg_random_seeded (2, 0);

  rg_test_ui_init (&argc, &argv, FALSE);
  write_pattern (rg_test_get_path ("large.txt"));
  rg_test_open_window ();
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  g_main_context_set_poll_func (NULL, poll_and_measure);
  g_main_context_acquire (NULL); /* as g_application_run() does */

  g_print ("| Work | Longest stall | Of CPU | Result |\n|---|---|---|---|\n");
  report_stall ("Open", open_pattern);
  report_stall ("Find Seed", reverse);
  report_stall ("Play from the seed", play);
  report_stall ("Scrub", scrub);
  report_stall ("List the flips", list_flips);
  report_stall ("Zoom", zoom);
  for (gsize i = 0; i < G_N_ELEMENTS (zooms); i++)
    report_frame_rate ("Pan", GDK_BUTTON_MIDDLE, zooms[i]);

  report_draft_delay ("First edit", &random);
  report_draft_delay ("Second edit", &random);
  report_history (&random);
  for (gsize i = 0; i < G_N_ELEMENTS (zooms); i++)
    report_frame_rate ("Draw", GDK_BUTTON_PRIMARY, zooms[i]);

  rg_test_close_windows ();
  rg_test_session_end ();
  return 0;
}
