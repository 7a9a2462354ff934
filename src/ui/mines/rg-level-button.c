#include "config.h"

#include "ui/mines/rg-level-button.h"

#include "model/document/rg-signals.h"
#include "model/mines/rg-mines-text.h"
#include "ui/widgets/rg-access.h"
#include "ui/widgets/rg-number-row.h"
#include "ui/widgets/rg-settings.h"

#include <glib/gi18n.h>

/* The schema's levels are the standard ones in their order, and then this. */
#define CUSTOM_LEVEL ((int) G_N_ELEMENTS (rg_game_levels))

struct _RgLevelButton
{
  AdwBin parent_instance;

  GtkMenuButton *button;
  GtkPopover *popover;
  GtkListBox *levels;
  GtkWidget *custom_list;
  RgNumberRow *width;
  RgNumberRow *height;
  RgNumberRow *n_mines;
  GtkSwitch *no_guess;
  GtkSwitch *opening;

  GtkCheckButton *radios[CUSTOM_LEVEL + 1];
  GtkLabel *sizes[CUSTOM_LEVEL + 1];
  RgGameRules rules;
};

G_DEFINE_FINAL_TYPE (RgLevelButton, rg_level_button, ADW_TYPE_BIN)

static RgGameRules
read_rules (GSettings *settings, int level)
{
  RgGameRules rules = { g_settings_get_int (settings, "custom-width"),
                        g_settings_get_int (settings, "custom-height"),
                        g_settings_get_int (settings, "custom-mines") };

  if (level < CUSTOM_LEVEL)
    rules = rg_game_levels[level];

  rules.no_guess = g_settings_get_boolean (settings, "no-guess");
  rules.difficulty =
      rules.no_guess ? g_settings_get_enum (settings, "difficulty") : RG_DIFFICULTY_ANY;
  rules.first_click =
      g_settings_get_boolean (settings, "opening") ? RG_FIRST_CLICK_OPENING : RG_FIRST_CLICK_SAFE;
  rules.n_mines = MIN (rules.n_mines, rg_game_rules_get_max_mines (&rules));
  return rules;
}

static void
on_settings_changed (RgLevelButton *self)
{
  int chosen = g_settings_get_enum (rg_settings_get (), "level");
  RgGameRules old = self->rules;

  for (int level = 0; level <= CUSTOM_LEVEL; level++)
    {
      RgGameRules rules = read_rules (rg_settings_get (), level);
      g_autofree char *size = rg_describe_size (rules.width, rules.height, rules.n_mines);

      gtk_label_set_label (self->sizes[level], size);
      gtk_check_button_set_active (self->radios[level], level == chosen);
    }

  gtk_widget_set_visible (self->custom_list, chosen == CUSTOM_LEVEL);
  self->rules = read_rules (rg_settings_get (), chosen);
  if (memcmp (&old, &self->rules, sizeof old) != 0)
    g_signal_emit_by_name (self, "chosen");
}

static void
close_popover (RgLevelButton *self)
{
  gtk_popover_popdown (self->popover);
}

/* A standard level starts at once. Custom stays open, for its size to be set. */
static void
on_level_activated (RgLevelButton *self, GtkListBoxRow *row)
{
  int level = gtk_list_box_row_get_index (row);

  g_settings_set_enum (rg_settings_get (), "level", level);
  if (level == CUSTOM_LEVEL)
    return;

  close_popover (self);
  gtk_widget_activate_action (GTK_WIDGET (self), "mines.new-game", NULL);
}

static void
add_level (RgLevelButton *self, int level)
{
  const char *name =
      level < CUSTOM_LEVEL ? rg_get_level_name (&rg_game_levels[level]) : C_ ("level", "Custom");
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", name, "activatable", TRUE, NULL);

  /* The row takes the click and the focus. */
  self->radios[level] = g_object_new (GTK_TYPE_CHECK_BUTTON, "group", self->radios[0], "can-target",
                                      FALSE, "focusable", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
  self->sizes[level] = GTK_LABEL (gtk_label_new (NULL));
  rg_access_set_name (self->radios[level], name);
  gtk_widget_set_css_classes (GTK_WIDGET (self->sizes[level]),
                              (const char *[]){ "dim-label", "caption", NULL });

  adw_action_row_add_prefix (row, GTK_WIDGET (self->radios[level]));
  adw_action_row_add_suffix (row, GTK_WIDGET (self->sizes[level]));
  gtk_list_box_append (self->levels, GTK_WIDGET (row));
}

RgGameRules
rg_level_button_get_rules (RgLevelButton *self)
{
  return self->rules;
}

void
rg_level_button_show (RgLevelButton *self, const RgGameRules *rules)
{
  if (g_strcmp0 (gtk_menu_button_get_label (self->button), rg_get_level_name (rules)) != 0)
    gtk_menu_button_set_label (self->button, rg_get_level_name (rules));
}

gboolean
rg_level_button_is_open (RgLevelButton *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self->popover));
}

static void
rg_level_button_dispose (GObject *object)
{
  g_signal_handlers_disconnect_by_data (rg_settings_get (), object);

  G_OBJECT_CLASS (rg_level_button_parent_class)->dispose (object);
}

static void
rg_level_button_class_init (RgLevelButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rg_level_button_dispose;

  rg_signals_add (klass, "chosen", G_TYPE_NONE);
  g_type_ensure (RG_TYPE_NUMBER_ROW);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/rg-level-button.ui");
  gtk_widget_class_bind_template_child (widget_class, RgLevelButton, button);
  gtk_widget_class_bind_template_child (widget_class, RgLevelButton, popover);
  gtk_widget_class_bind_template_child (widget_class, RgLevelButton, levels);
  gtk_widget_class_bind_template_child (widget_class, RgLevelButton, custom_list);
  gtk_widget_class_bind_template_child (widget_class, RgLevelButton, width);
  gtk_widget_class_bind_template_child (widget_class, RgLevelButton, height);
  gtk_widget_class_bind_template_child (widget_class, RgLevelButton, n_mines);
  gtk_widget_class_bind_template_child (widget_class, RgLevelButton, no_guess);
  gtk_widget_class_bind_template_child (widget_class, RgLevelButton, opening);
  gtk_widget_class_bind_template_callback (widget_class, close_popover);
  gtk_widget_class_bind_template_callback (widget_class, on_level_activated);
}

static void
rg_level_button_init (RgLevelButton *self)
{
  GSettings *settings = rg_settings_get ();
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GAction) difficulty = g_settings_create_action (settings, "difficulty");

  g_action_map_add_action (G_ACTION_MAP (actions), difficulty);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "level", G_ACTION_GROUP (actions));
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int level = 0; level <= CUSTOM_LEVEL; level++)
    add_level (self, level);

  g_settings_bind (settings, "custom-width", self->width, "value", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "custom-height", self->height, "value", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "custom-mines", self->n_mines, "value", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "no-guess", self->no_guess, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "opening", self->opening, "active", G_SETTINGS_BIND_NO_SENSITIVITY);

  g_signal_connect_swapped (settings, "changed", G_CALLBACK (on_settings_changed), self);
  on_settings_changed (self);
  rg_level_button_show (self, &self->rules);
}
