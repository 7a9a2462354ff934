#include "config.h"

#include "ui/rg-preferences.h"

#include "ui/widgets/rg-settings.h"

/* Moves a second, for each entry of the list. */
static const int speeds[] = { 1, 4, 20, 250 };

struct _RgPreferences
{
  AdwPreferencesWindow parent_instance;

  GtkSwitch *question_marks;
  GtkSwitch *click_chords;
  GtkSwitch *check_flags;
  AdwComboRow *speed;
};

G_DEFINE_FINAL_TYPE (RgPreferences, rg_preferences, ADW_TYPE_PREFERENCES_WINDOW)

static gboolean
speed_to_entry (GValue *value, GVariant *speed, gpointer user_data)
{
  guint entry = 0;

  while (entry + 1 < G_N_ELEMENTS (speeds) && speeds[entry] < g_variant_get_int32 (speed))
    entry++;

  g_value_set_uint (value, entry);
  return TRUE;
}

static GVariant *
entry_to_speed (const GValue *value, const GVariantType *type, gpointer user_data)
{
  guint entry = g_value_get_uint (value);

  return entry < G_N_ELEMENTS (speeds) ? g_variant_new_int32 (speeds[entry]) : NULL;
}

static void
rg_preferences_class_init (RgPreferencesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/ui/rg-preferences.ui");
  gtk_widget_class_bind_template_child (widget_class, RgPreferences, question_marks);
  gtk_widget_class_bind_template_child (widget_class, RgPreferences, click_chords);
  gtk_widget_class_bind_template_child (widget_class, RgPreferences, check_flags);
  gtk_widget_class_bind_template_child (widget_class, RgPreferences, speed);
}

static void
rg_preferences_init (RgPreferences *self)
{
  GSettings *settings = rg_settings_get ();

  gtk_widget_init_template (GTK_WIDGET (self));

  g_settings_bind (settings, "question-marks", self->question_marks, "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "click-chords", self->click_chords, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "check-flags", self->check_flags, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind_with_mapping (settings, "watch-speed", self->speed, "selected",
                                G_SETTINGS_BIND_DEFAULT, speed_to_entry, entry_to_speed, NULL,
                                NULL);
}
