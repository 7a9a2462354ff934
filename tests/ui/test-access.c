/* What a screen reader is told through AT-SPI, and what the keyboard alone can reach. */

#include "ui/rg-test-window.h"

#define ACCESSIBLE "org.a11y.atspi.Accessible"
#define REGISTRY "org.a11y.atspi.Registry"
#define ROOT_PATH "/org/a11y/atspi/accessible/root"

/* Goes on, so that one run tells of every fault. */
#define complain(...) (g_test_message (__VA_ARGS__), g_test_fail ())

/* AT-SPI's numbers, which unlike its names for them are the same in every GTK. */
enum
{
  STATE_FOCUSABLE = 11,
  ROLE_FILLER = 20,
  ROLE_LIST = 31,
  ROLE_LIST_ITEM = 32,
  ROLE_PANEL = 39,
  ROLE_PROGRESS_BAR = 42,
  ROLE_SCROLL_PANE = 49,
  ROLE_LIST_BOX = 98,
  ROLE_GROUPING = 99,
};

/* An accessible object. Its name is interned, and NULL if the object went away before it was asked.
 */
typedef struct
{
  const char *name;
  guint32 role;
  guint32 states;
  GPtrArray *children;
} Node;

typedef struct
{
  Node *node;
  void (*take) (Node *node, GVariant *answer);
} Question;

static int n_unanswered;

static Node *fetch (const char *peer, const char *path);

static void
node_free (Node *node)
{
  g_ptr_array_unref (node->children);
  g_free (node);
}

static void
on_reply (GObject *bus, GAsyncResult *result, gpointer user_data)
{
  g_autofree Question *question = user_data;
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, NULL);
  g_autoptr (GVariant) answer = reply != NULL ? g_variant_get_child_value (reply, 0) : NULL;

  if (answer != NULL)
    question->take (question->node, answer);
  n_unanswered--;
}

/* For want of a name, GTK 4.8 gives that of the widget's type. */
static void
take_name (Node *node, GVariant *answer)
{
  g_autoptr (GVariant) value = g_variant_get_variant (answer);
  const char *name = g_variant_get_string (value, NULL);

  node->name = g_type_from_name (name) == 0 ? g_intern_string (name) : "";
}

static void
take_role (Node *node, GVariant *answer)
{
  node->role = g_variant_get_uint32 (answer);
}

static void
take_states (Node *node, GVariant *answer)
{
  g_variant_get_child (answer, 0, "u", &node->states);
}

static void
take_children (Node *node, GVariant *answer)
{
  for (gsize i = 0; i < g_variant_n_children (answer); i++)
    {
      const char *peer, *path;

      g_variant_get_child (answer, i, "(&s&o)", &peer, &path);
      g_ptr_array_add (node->children, fetch (peer, path));
    }
}

/* The node and all below it are filled in as the answers come. */
static Node *
fetch (const char *peer, const char *path)
{
  g_autoptr (GDBusConnection) bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  Node *node = g_new0 (Node, 1);
  const struct
  {
    const char *interface, *method;
    GVariant *arguments;
    Question question;
  } calls[] = {
    { ACCESSIBLE, "GetChildren", NULL, { node, take_children } },
    { ACCESSIBLE, "GetRole", NULL, { node, take_role } },
    { ACCESSIBLE, "GetState", NULL, { node, take_states } },
    { "org.freedesktop.DBus.Properties",
      "Get",
      g_variant_new ("(ss)", ACCESSIBLE, "Name"),
      { node, take_name } },
  };

  node->children = g_ptr_array_new_with_free_func ((GDestroyNotify) node_free);
  for (gsize i = 0; i < G_N_ELEMENTS (calls); i++, n_unanswered++)
    g_dbus_connection_call (bus, peer, path, calls[i].interface, calls[i].method,
                            calls[i].arguments, NULL, G_DBUS_CALL_FLAGS_NONE, G_MAXINT, NULL,
                            on_reply, g_memdup2 (&calls[i].question, sizeof (Question)));

  return node;
}

/* A row of a list is read out by what it holds. */
static gboolean
needs_name (const Node *node, gboolean holds_text)
{
  switch (node->role)
    {
    case ROLE_FILLER:
    case ROLE_GROUPING:
    case ROLE_LIST:
    case ROLE_LIST_BOX:
    case ROLE_PANEL:
    case ROLE_SCROLL_PANE:
      return FALSE;
    case ROLE_LIST_ITEM:
      return !holds_text;
    case ROLE_PROGRESS_BAR:
      return TRUE;
    default:
      return (node->states >> STATE_FOCUSABLE & 1) != 0;
    }
}

/* Adds every name from this object down to @names, and fails on a control that has none. */
static void
walk (const Node *node, GPtrArray *names)
{
  guint n_before = names->len;

  for (guint i = 0; i < node->children->len; i++)
    walk (g_ptr_array_index (node->children, i), names);

  if (node->name != NULL && *node->name != '\0')
    g_ptr_array_add (names, (gpointer) node->name);
  else if (node->name != NULL && needs_name (node, names->len > n_before))
    complain ("The control of role %u after “%s” has no name", node->role,
              n_before > 0 ? (char *) g_ptr_array_index (names, n_before - 1) : "");
}

static gboolean
is_match (gconstpointer name, gconstpointer pattern)
{
  return g_pattern_match_simple (pattern, name);
}

static gboolean
walk_and_find (const char *pattern)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  Node *root = fetch (REGISTRY, ROOT_PATH);

  rg_wait_until (n_unanswered == 0);
  walk (root, names);
  node_free (root);

  return g_ptr_array_find_with_equal_func (names, pattern, is_match, NULL);
}

/* Checks the whole tree, as soon as it has an object whose name matches @pattern. */
static void
check_names (const char *pattern)
{
  g_test_message ("Looking for “%s”", pattern);
  rg_wait_until (walk_and_find (pattern));
}

static gboolean
is_control (GtkWidget *widget)
{
  return GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_SWITCH (widget) ||
         GTK_IS_SCALE (widget) || GTK_IS_TEXT (widget) || GTK_IS_LIST_VIEW (widget) ||
         ADW_IS_COMBO_ROW (widget) || RG_IS_CANVAS (widget);
}

static gboolean
is_or_holds (gconstpointer focus, gconstpointer widget)
{
  return focus == widget || gtk_widget_is_ancestor ((GtkWidget *) focus, (GtkWidget *) widget);
}

static const char *
describe (GtkWidget *widget)
{
  GtkLabel *label = rg_test_find_type (widget, GTK_TYPE_LABEL);
  const char *text =
      label != NULL ? gtk_label_get_text (label) : gtk_widget_get_tooltip_text (widget);

  return text != NULL ? text : describe (gtk_widget_get_parent (widget));
}

/* The desktop has keys of its own for the window's buttons, and the arrows work a spin button
 * or a row of tabs. */
static void
assert_reached (GtkWidget *widget, GPtrArray *stops)
{
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget) ||
      GTK_IS_WINDOW_CONTROLS (widget))
    return;

  if (is_control (widget) || GTK_IS_SPIN_BUTTON (widget) || ADW_IS_VIEW_SWITCHER (widget))
    {
      if (!g_ptr_array_find_with_equal_func (stops, widget, is_or_holds, NULL))
        complain ("Tab does not reach the %s “%s”", G_OBJECT_TYPE_NAME (widget), describe (widget));
      return;
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    assert_reached (child, stops);
}

static void
check_tab_stops (void)
{
  g_autoptr (GPtrArray) stops = g_ptr_array_new ();
  GtkWindow *window = rg_test_get_front ();

  for (rg_test_keys ("Tab"); !g_ptr_array_find (stops, gtk_window_get_focus (window), NULL);
       rg_test_keys ("Tab"))
    g_ptr_array_add (stops, gtk_window_get_focus (window));

  g_ptr_array_remove (stops, NULL);
  assert_reached (GTK_WIDGET (window), stops);
}

static void
test_canvas (void)
{
  rg_test_load ("pair.txt", "2 1\n##\n");
  rg_test_keys ("Right");
  check_names ("Pattern, row 0, column 1, live");
  rg_test_keys ("f Down space");
  check_names ("Pattern, row 1, column 1, live, Flip");

  rg_test_load ("field.txt", "1 3\n*?*\n");
  rg_test_keys ("Right");
  check_names ("Minefield, row 0, column 1, 2 mines nearby");
  rg_test_keys ("space");
  check_names ("Minefield, row 0, column 1, mine");
}

/* An announcement, or a new name or description: what a screen reader says without being asked. */
static void
on_object_event (GDBusConnection *bus,
                 const char *sender,
                 const char *path,
                 const char *interface,
                 const char *signal,
                 GVariant *parameters,
                 gpointer heard)
{
  g_autoptr (GVariant) value = NULL;

  g_variant_get_child (parameters, 3, "v", &value);
  if (g_variant_is_of_type (value, G_VARIANT_TYPE_STRING))
    g_string_append_printf (heard, "<%s>", g_variant_get_string (value, NULL));
}

static void
test_announcements (void)
{
  g_autoptr (GDBusConnection) bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  g_autoptr (GString) heard = g_string_new (NULL);
  guint subscription = g_dbus_connection_signal_subscribe (
      bus, NULL, "org.a11y.atspi.Event.Object", NULL, NULL, NULL, G_DBUS_SIGNAL_FLAGS_NONE,
      on_object_event, heard, NULL);

  /* Newer toolkits send events only once somebody has asked for them. */
  g_dbus_connection_call (bus, REGISTRY, "/org/a11y/atspi/registry", REGISTRY, "RegisterEvent",
                          g_variant_new_parsed ("('object', @as [], '')"), NULL,
                          G_DBUS_CALL_FLAGS_NONE, -1, NULL, NULL, NULL);
  rg_test_load ("pair.txt", "2 1\n##\n");
  check_names ("Pattern*");

  rg_test_keys ("Right Down Down");
  rg_wait_until (strstr (heard->str, "<Pattern, row 2, column 1, dead>") != NULL);
  rg_page_announce (rg_test_get_page (), "A result");
  rg_wait_until (strstr (heard->str, "<A result>") != NULL);

  g_dbus_connection_signal_unsubscribe (bus, subscription);
}

static void
test_seed (void)
{
  rg_test_keys ("<Control>r");
  rg_wait_for_text ("5 Flips");
  rg_test_keys ("<Control>a m");
  rg_wait_for_text ("Place");
  check_names ("Next Flip");
  check_tab_stops ();

  rg_test_click ("Grow");
  check_names ("Random Flips");
  check_tab_stops ();
  rg_test_click ("Rule");
  check_names ("Births and Survivals");
}

static void
test_search (void)
{
  rg_test_load ("blinker.rle", "x = 3, y = 1, rule = B3/S23\n3o!");
  rg_test_keys ("<Control>r");
  rg_wait_for_text ("Another");
  check_tab_stops ();
  check_names ("*Another");

  rg_test_keys ("<Control>z");
  rg_test_start_endless_search ();
  check_names ("Progress");
}

static void
test_mines (void)
{
  rg_test_keys ("<Alt>2");
  check_names ("Minefield*");
  check_tab_stops ();

  rg_test_load ("toss.mine", "3x1x1\nH1H\n");
  rg_wait_for_text ("Odds");
  check_names ("Minefield, row *, covered, 50.0% chance of a mine");
  check_tab_stops ();

  rg_test_keys ("<Control>2");
  rg_wait_for_text ("Auto-Play");
  check_names ("1 mine left");
  check_tab_stops ();

  rg_test_click ("Choose a Level");
  check_names ("No Guessing");
  rg_test_keys ("Escape");

  rg_test_keys ("<Control>h");
  rg_wait_for_text ("No Cell Is Safe*");
  gtk_test_accessible_assert_property (rg_test_find ("No Cell Is Safe*"),
                                       GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       "A: row 0, column 0.\nB: row 0, column 2.");

  rg_test_keys ("w");
  rg_test_click ("Review");
  rg_wait_for_text ("Play from Here");
  check_names ("Timeline");
}

static void
test_menus (void)
{
  static const char *const menus[][2] = {
    { "Main Menu", "New Window" },
    { "Recent Files and Examples", "Examples…" },
    { "Edit Menu", "Select All" },
    { "Speed", "Steps a Second" },
    { "Pin Cells for a Search", "Starts Live" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (menus); i++)
    {
      rg_test_click (menus[i][0]);
      rg_wait_for_text (menus[i][1]);
      check_names (menus[i][1]);
      rg_test_keys ("Escape");
      rg_wait_for_no_text (menus[i][1]);
    }
}

static void
test_statistics (void)
{
  rg_test_keys ("<Alt>2");
  rg_test_deal (&(RgGameRules){ 4, 4, 15 }, 1);
  rg_test_click_cell (1, 1, GDK_BUTTON_PRIMARY);
  rg_test_keys ("<Control>t");
  rg_wait_for_text ("The line averages 1 win*");
  check_names ("Best Times");
  rg_test_keys ("Escape");
}

static void
test_other_windows (void)
{
  static const char *const windows[][2] = { { "<Control>comma", "Question Marks" },
                                            { "F1", "How It Works" },
                                            { "<Control>question", "*Flip tool*" },
                                            { "<Control>e", "Walled Garden" },
                                            { "t", "Font" },
                                            { "space <Control>w", "*Discard" } };

  for (gsize i = 0; i < G_N_ELEMENTS (windows); i++)
    {
      rg_test_keys (windows[i][0]);
      rg_wait_until (!RG_IS_WINDOW (rg_test_get_front ()));
      check_names (windows[i][1]);
      rg_test_keys ("Escape");
      rg_wait_until (RG_IS_WINDOW (rg_test_get_front ()));
    }
}

int
main (int argc, char **argv)
{
  rg_test_ui_init (&argc, &argv, TRUE);
  rg_test_ui_add ("/access/canvas", test_canvas);
  rg_test_ui_add ("/access/announcements", test_announcements);
  rg_test_ui_add ("/access/seed", test_seed);
  rg_test_ui_add ("/access/search", test_search);
  rg_test_ui_add ("/access/mines", test_mines);
  rg_test_ui_add ("/access/menus", test_menus);
  rg_test_ui_add ("/access/statistics", test_statistics);
  rg_test_ui_add ("/access/other-windows", test_other_windows);
  return rg_test_ui_run ();
}
