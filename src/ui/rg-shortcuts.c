/* GtkShortcutsWindow does not fit a narrow screen. */

#include "config.h"

#include "ui/rg-help.h"
#include "ui/widgets/rg-dialog.h"

#include <adwaita.h>
#include <glib/gi18n.h>

/* An entry with a page is the heading of those after it. */
static const struct
{
  const char *title;
  const char *keys;
  const char *page;
} entries[] = {
  { NC_ ("shortcut window", "General"), .page = "general" },
  { NC_ ("shortcut window", "Automaton tab"), "<Alt>1" },
  { NC_ ("shortcut window", "Minesweeper tab"), "<Alt>2" },
  { NC_ ("shortcut window", "Copy the result"), "<Control><Shift>c" },
  { NC_ ("shortcut window", "Check my answer"), "<Control>k" },
  { NC_ ("shortcut window", "Cancel"), "Escape" },
  { NC_ ("shortcut window", "Show or hide the sidebar"), "F9" },
  { NC_ ("shortcut window", "Preferences"), "<Control>comma" },
  { NC_ ("shortcut window", "How it works"), "F1" },
  { NC_ ("shortcut window", "Keyboard shortcuts"), "<Control>question" },
  { NC_ ("shortcut window", "Close the window"), "<Control>w" },
  { NC_ ("shortcut window", "Quit"), "<Control>q" },

  { NC_ ("shortcut window", "Files"), .page = "general" },
  { NC_ ("shortcut window", "New"), "<Control>n" },
  { NC_ ("shortcut window", "New window"), "<Control><Shift>n" },
  { NC_ ("shortcut window", "Open"), "<Control>o" },
  { NC_ ("shortcut window", "Examples"), "<Control>e" },
  { NC_ ("shortcut window", "Save"), "<Control>s" },
  { NC_ ("shortcut window", "Save as"), "<Control><Shift>s" },

  { NC_ ("shortcut window", "Grid"), .page = "general" },
  { NC_ ("shortcut window", "Move the cursor"), "Left Right Up Down" },
  { NC_ ("shortcut window", "Move further"), "<Control>Right" },
  { NC_ ("shortcut window", "Toggle the cell"), "space" },
  { NC_ ("shortcut window", "Line from the last cell"), "<Shift>space" },
  { NC_ ("shortcut window", "Draw, erase, select or pan tool"), "d e s g" },
  { NC_ ("shortcut window", "Zoom in"), "<Control>plus" },
  { NC_ ("shortcut window", "Zoom out"), "<Control>minus" },
  { NC_ ("shortcut window", "Zoom to fit"), "<Control>0" },

  { NC_ ("shortcut window", "Editing"), .page = "general" },
  { NC_ ("shortcut window", "Undo"), "<Control>z" },
  { NC_ ("shortcut window", "Redo"), "<Control><Shift>z" },
  { NC_ ("shortcut window", "Cut"), "<Control>x" },
  { NC_ ("shortcut window", "Copy"), "<Control>c" },
  { NC_ ("shortcut window", "Paste"), "<Control>v" },
  { NC_ ("shortcut window", "Paste over everything"), "<Control><Shift>v" },
  { NC_ ("shortcut window", "Select"), "<Shift>Right" },
  { NC_ ("shortcut window", "Select all"), "<Control>a" },
  { NC_ ("shortcut window", "Move the selection"), "m" },
  { NC_ ("shortcut window", "Place the floating piece"), "Return" },
  { NC_ ("shortcut window", "Rotate left or right"), "bracketleft bracketright" },
  { NC_ ("shortcut window", "Mirror"), "x y" },
  { NC_ ("shortcut window", "Invert"), "<Control>i" },
  { NC_ ("shortcut window", "Delete the selection"), "Delete" },

  { NC_ ("shortcut window", "Automaton"), .page = "automaton" },
  { NC_ ("shortcut window", "Find the seed or an ancestor"), "<Control>r" },
  { NC_ ("shortcut window", "Play or pause"), "p" },
  { NC_ ("shortcut window", "Step back or forward"), "comma period" },
  { NC_ ("shortcut window", "First or last step"), "Home End" },
  { NC_ ("shortcut window", "Flip tool"), "f" },
  { NC_ ("shortcut window", "Pin tools: does not matter, starts live, starts dead"), "i l k" },
  { NC_ ("shortcut window", "Text or picture"), "t" },

  { NC_ ("shortcut window", "Minesweeper"), .page = "mines" },
  { NC_ ("shortcut window", "Edit"), "<Control>1" },
  { NC_ ("shortcut window", "Play"), "<Control>2" },
  { NC_ ("shortcut window", "Analyze"), "<Control>3" },
  { NC_ ("shortcut window", "New game"), "F2" },
  { NC_ ("shortcut window", "Open the cell, or those around a number"), "space Return" },
  { NC_ ("shortcut window", "Place or remove a flag"), "f" },
  { NC_ ("shortcut window", "Pause the game"), "p" },
  { NC_ ("shortcut window", "Restart the game"), "F5" },
  { NC_ ("shortcut window", "Hint, or its next step"), "<Control>h" },
  { NC_ ("shortcut window", "Previous step of a hint"), "<Control><Shift>h" },
  { NC_ ("shortcut window", "Prove a cell or a mistake"), "question" },
  { NC_ ("shortcut window", "Must I guess?"), "<Control>g" },
  { NC_ ("shortcut window", "Auto-Play"), "w" },
  { NC_ ("shortcut window", "Review the game"), "r" },
  { NC_ ("shortcut window", "Statistics"), "<Control>t" },

  { NC_ ("shortcut window", "Minesweeper Positions"), .page = "mines" },
  { NC_ ("shortcut window", "Type a number"), "0...8" },
  { NC_ ("shortcut window", "Type a covered cell, flag or mine"), "c f m" },
  { NC_ ("shortcut window", "Find the mines"), "<Control>m" },
  { NC_ ("shortcut window", "In a screenshot, go to the next cell in doubt"), "n" },
  { NC_ ("shortcut window", "In a screenshot, confirm the cell"), "space" },
};

void
rg_shortcuts_present (GtkWindow *parent, RgKind kind)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (RESOURCE_PATH "/ui/shortcuts.ui");
  GObject *window = gtk_builder_get_object (builder, "window");
  AdwPreferencesGroup *group = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (entries); i++)
    {
      const char *title = g_dpgettext2 (NULL, "shortcut window", entries[i].title);
      AdwActionRow *row;

      if (entries[i].page != NULL)
        {
          group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
          adw_preferences_page_add (
              ADW_PREFERENCES_PAGE (gtk_builder_get_object (builder, entries[i].page)), group);
          continue;
        }

      row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, NULL);
      adw_action_row_add_suffix (row,
                                 g_object_new (GTK_TYPE_SHORTCUT_LABEL, "accelerator",
                                               entries[i].keys, "valign", GTK_ALIGN_CENTER, NULL));
      adw_preferences_group_add (group, GTK_WIDGET (row));
    }

  g_object_set (window, "visible-page-name", kind == RG_KIND_PATTERN ? "automaton" : "mines", NULL);
  rg_dialog_present (GTK_WINDOW (window), parent);
}
