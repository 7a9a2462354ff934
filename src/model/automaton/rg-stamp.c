#include "config.h"

#include "model/automaton/rg-stamp.h"

#include "image/rg-rasterize.h"
#include "model/document/rg-clipboard.h"
#include "model/document/rg-opening.h"
#include "model/document/rg-signals.h"

#include <glib/gi18n.h>

/* Large enough to know a logo by, and small enough to run backwards in seconds. */
#define USUAL_SIDE 48

/* It owns its members. */
typedef struct
{
  gboolean is_picture;
  char *text;
  char *font;
  int size;
  GdkPixbuf *picture;
  GdkPixbuf *scaled; /* the picture as it was last scaled, or NULL */
  int width;
  RgShading shading;
} Settings;

struct _RgStamp
{
  GObject parent_instance;

  Settings settings;
  int chosen_threshold; /* stands for an automatic one */
  RgJob *job;
  gboolean is_stale; /* the settings have changed since the job started */
  RgGrid *preview;
  GError *error;
};

typedef struct
{
  Settings settings;
  RgGrid *cells;

  /* Unless it is for a preview. */
  RgSession *session;
  gboolean replaces;
  RgFile *piece;
} Request;

enum
{
  PROP_SOURCE = 1,
  PROP_TEXT,
  PROP_FONT,
  PROP_SIZE,
  PROP_PICTURE,
  PROP_WIDTH,
  PROP_THRESHOLD,
  PROP_DITHER,
  PROP_INVERT,
  PROP_READY,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (RgStamp, rg_stamp, G_TYPE_OBJECT)

static void
settings_clear (Settings *self)
{
  g_free (self->text);
  g_free (self->font);
  g_clear_object (&self->picture);
  g_clear_object (&self->scaled);
}

static gboolean
has_input (const Settings *self)
{
  return self->is_picture ? self->picture != NULL : *self->text != '\0';
}

static Request *
request_new (const Settings *settings)
{
  Request *self = g_new0 (Request, 1);

  self->settings = *settings;
  self->settings.text = g_strdup (settings->text);
  self->settings.font = g_strdup (settings->font);
  self->settings.picture = settings->picture != NULL ? g_object_ref (settings->picture) : NULL;
  self->settings.scaled = settings->scaled != NULL ? g_object_ref (settings->scaled) : NULL;
  return self;
}

static void
request_free (gpointer data)
{
  Request *self = data;

  settings_clear (&self->settings);
  g_clear_pointer (&self->cells, rg_grid_unref);
  g_clear_pointer (&self->piece, rg_file_unref);
  g_clear_object (&self->session);
  g_free (self);
}

static RgGrid *
rasterize_picture (Settings *settings, RgProgress *progress, GError **error)
{
  if (settings->scaled == NULL || gdk_pixbuf_get_width (settings->scaled) != settings->width)
    {
      g_clear_object (&settings->scaled);
      settings->scaled = rg_rasterize_scale (settings->picture, settings->width, error);
    }

  return settings->scaled != NULL
             ? rg_rasterize_pixels (settings->scaled, &settings->shading, progress, error)
             : NULL;
}

static gboolean
rasterize (gpointer data, RgProgress *progress, GError **error)
{
  Request *request = data;
  Settings *settings = &request->settings;

  request->cells = settings->is_picture
                       ? rasterize_picture (settings, progress, error)
                       : rg_rasterize_text (settings->text, settings->font, settings->size, error);
  if (request->cells != NULL)
    rg_grid_measure (request->cells);

  return request->cells != NULL;
}

static void
set_preview (RgStamp *self, RgGrid *cells, const GError *error)
{
  g_clear_pointer (&self->preview, rg_grid_unref);
  g_clear_error (&self->error);
  self->preview = cells;
  self->error = error != NULL ? g_error_copy (error) : NULL;
  g_signal_emit_by_name (self, "changed");
}

static void refresh (RgStamp *self);

static void
on_previewed (gpointer owner, gpointer data, const GError *error)
{
  RgStamp *self = owner;
  Request *request = data;

  if (request->settings.picture == self->settings.picture)
    g_set_object (&self->settings.scaled, request->settings.scaled);
  if (request->settings.is_picture && error == NULL)
    {
      self->chosen_threshold = request->settings.shading.threshold;
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_THRESHOLD]);
    }

  set_preview (self, g_steal_pointer (&request->cells), error);
  if (self->is_stale)
    refresh (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_READY]);
}

/* A preview that is under way is left to finish, so that dragging a slider shows something. */
static void
refresh (RgStamp *self)
{
  static const RgWork work = { rasterize, on_previewed, request_free };

  self->is_stale = rg_job_is_running (self->job);
  if (!has_input (&self->settings))
    {
      rg_job_drop (self->job);
      set_preview (self, NULL, NULL);
    }
  else if (!self->is_stale)
    {
      rg_job_start (self->job, NULL, &work, request_new (&self->settings));
    }

  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_READY]);
}

const RgGrid *
rg_stamp_get_preview (RgStamp *self)
{
  return self->preview;
}

const GError *
rg_stamp_get_error (RgStamp *self)
{
  return self->error;
}

static gboolean
make_piece (gpointer data, RgProgress *progress, GError **error)
{
  Request *request = data;
  g_autoptr (RgItem) pattern = NULL;
  g_autoptr (RgFile) file = NULL;

  if (!rasterize (request, progress, error))
    return FALSE;

  pattern = rg_item_new_pattern (request->cells, NULL);
  file = rg_file_new (pattern, NULL);
  request->piece = rg_clipboard_make_piece (file, &(RgEditBuffer){ request->cells });
  return rg_progress_check (progress, error);
}

/* A piece that is anchored on an empty plane brings its rule, so it gets the pattern's. */
static void
place_piece (gpointer data, const GError *error)
{
  Request *request = data;
  RgDocument *document = rg_session_get_document (request->session);
  const char *rule = request->replaces ? rg_document_get_next_rule (document)
                                       : rg_item_get_rule (rg_document_get_item (document));
  g_autoptr (RgItem) item = NULL;
  g_autoptr (RgFile) file = NULL;
  RgPatternInfo info = { rule != NULL ? rule : RG_LIFE_RULE_TEXT };

  if (error != NULL)
    {
      rg_document_fail (document, NULL, error);
      return;
    }

  if (request->replaces)
    {
      item = rg_item_with_rule (rg_file_get_item (request->piece), info.rule);
      rg_open_item (request->session, item, RG_OPEN_PASTED);
      return;
    }

  info.frame = rg_item_get_frame (rg_file_get_item (request->piece));
  item = rg_item_new_pattern (rg_item_get_cells (rg_file_get_item (request->piece)), &info);
  file = rg_file_new (item, NULL);
  rg_session_stop (request->session, TRUE);
  rg_editor_float (rg_session_get_editor (request->session), file);
}

static void
start_stamping (gpointer data)
{
  rg_queue_run (rg_session_get_queue (((Request *) data)->session), _ ("Editing…"), make_piece,
                place_piece);
}

void
rg_stamp_apply (RgStamp *self, RgSession *session, gboolean replaces)
{
  Request *request;

  g_return_if_fail (has_input (&self->settings));

  request = request_new (&self->settings);
  request->session = g_object_ref (session);
  request->replaces = replaces;
  rg_session_add (session, start_stamping, request, request_free);
}

/* A picture that is small already keeps a cell for each pixel. */
static void
set_picture (RgStamp *self, GdkPixbuf *picture)
{
  Settings *settings = &self->settings;
  int width, longest;

  g_set_object (&settings->picture, picture);
  g_clear_object (&settings->scaled);
  if (picture == NULL)
    return;

  width = gdk_pixbuf_get_width (picture);
  longest = MAX (width, gdk_pixbuf_get_height (picture));
  settings->width = longest <= 2 * USUAL_SIDE ? width : MAX (width * USUAL_SIDE / longest, 1);
  settings->shading.threshold = RG_THRESHOLD_AUTO;
  settings->is_picture = TRUE;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_WIDTH]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SOURCE]);
}

static void
set_string (char **slot, const GValue *value)
{
  g_free (*slot);
  *slot = g_value_dup_string (value);
}

static void
rg_stamp_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  RgStamp *self = RG_STAMP (object);
  Settings *settings = &self->settings;

  if (id == PROP_SOURCE)
    settings->is_picture = g_strcmp0 (g_value_get_string (value), "picture") == 0;
  else if (id == PROP_TEXT || id == PROP_FONT)
    set_string (id == PROP_TEXT ? &settings->text : &settings->font, value);
  else if (id == PROP_PICTURE)
    set_picture (self, g_value_get_object (value));
  else if (id == PROP_DITHER)
    settings->shading.dither = g_value_get_boolean (value);
  else if (id == PROP_INVERT)
    settings->shading.invert = g_value_get_boolean (value);
  else if (id == PROP_THRESHOLD)
    settings->shading.threshold = g_value_get_int (value);
  else if (id == PROP_SIZE)
    settings->size = g_value_get_int (value);
  else
    settings->width = g_value_get_int (value);

  refresh (self);
}

static gboolean
is_ready (RgStamp *self)
{
  return rg_job_is_running (self->job) ||
         (self->preview != NULL && !rg_grid_is_empty (self->preview));
}

static void
rg_stamp_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  RgStamp *self = RG_STAMP (object);
  const Settings *settings = &self->settings;
  int threshold = settings->shading.threshold;

  if (id == PROP_SOURCE)
    g_value_set_static_string (value, settings->is_picture ? "picture" : "text");
  else if (id == PROP_TEXT || id == PROP_FONT)
    g_value_set_string (value, id == PROP_TEXT ? settings->text : settings->font);
  else if (id == PROP_PICTURE)
    g_value_set_object (value, settings->picture);
  else if (id == PROP_DITHER)
    g_value_set_boolean (value, settings->shading.dither);
  else if (id == PROP_INVERT)
    g_value_set_boolean (value, settings->shading.invert);
  else if (id == PROP_READY)
    g_value_set_boolean (value, is_ready (self));
  else if (id == PROP_THRESHOLD)
    g_value_set_int (value, threshold != RG_THRESHOLD_AUTO ? threshold : self->chosen_threshold);
  else
    g_value_set_int (value, id == PROP_SIZE ? settings->size : settings->width);
}

static void
rg_stamp_finalize (GObject *object)
{
  RgStamp *self = RG_STAMP (object);

  rg_job_drop (self->job);
  g_clear_object (&self->job);
  settings_clear (&self->settings);
  g_clear_pointer (&self->preview, rg_grid_unref);
  g_clear_error (&self->error);

  G_OBJECT_CLASS (rg_stamp_parent_class)->finalize (object);
}

static void
rg_stamp_class_init (RgStampClass *klass)
{
  const GParamFlags flags = RG_PARAM_READWRITE;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = rg_stamp_finalize;
  object_class->get_property = rg_stamp_get_property;
  object_class->set_property = rg_stamp_set_property;

  properties[PROP_SOURCE] = g_param_spec_string ("source", NULL, NULL, "text", flags);
  properties[PROP_TEXT] = g_param_spec_string ("text", NULL, NULL, "", flags);
  properties[PROP_FONT] = g_param_spec_string ("font", NULL, NULL, RG_TEXT_DEFAULT_FONT, flags);
  properties[PROP_SIZE] = g_param_spec_int ("size", NULL, NULL, RG_TEXT_MIN_SIZE, RG_TEXT_MAX_SIZE,
                                            RG_TEXT_DEFAULT_SIZE, flags);
  properties[PROP_PICTURE] = g_param_spec_object ("picture", NULL, NULL, GDK_TYPE_PIXBUF, flags);
  properties[PROP_WIDTH] =
      g_param_spec_int ("width", NULL, NULL, 1, RG_IMAGE_MAX_SIDE, USUAL_SIDE, flags);
  properties[PROP_THRESHOLD] = g_param_spec_int ("threshold", NULL, NULL, 0, 100, 50, flags);
  properties[PROP_DITHER] = g_param_spec_boolean ("dither", NULL, NULL, FALSE, flags);
  properties[PROP_INVERT] = g_param_spec_boolean ("invert", NULL, NULL, FALSE, flags);
  properties[PROP_READY] = g_param_spec_boolean ("ready", NULL, NULL, FALSE, RG_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  rg_signals_add (klass, "changed", G_TYPE_NONE);
}

static void
rg_stamp_init (RgStamp *self)
{
  self->job = rg_job_new (self);
  self->chosen_threshold = 50;
  self->settings = (Settings){ .text = g_strdup (""),
                               .font = g_strdup (RG_TEXT_DEFAULT_FONT),
                               .size = RG_TEXT_DEFAULT_SIZE,
                               .width = USUAL_SIDE,
                               .shading = { RG_THRESHOLD_AUTO } };
}
