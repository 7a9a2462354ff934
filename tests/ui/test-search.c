/* The rule chooser, and the search for ancestors under rules that are not XOR rules. */

#include "automaton/step/rg-step.h"
#include "ui/automaton/rg-automaton-page-private.h"
#include "ui/rg-test-window.h"

#define ENTRY "Births and Survivals"
#define BLINKER "x = 3, y = 1, rule = B3/S23\n3o!"

static RgReverseSearch *
get_search (void)
{
  return RG_AUTOMATON_PAGE (rg_test_get_page ())->search;
}

static RgGrid *
wait_for_ancestor (int n_steps)
{
  g_autoptr (RgGrid) reached = NULL;
  const RgGrid *ancestor;

  rg_wait_until (!rg_job_is_running (rg_reverse_search_get_job (get_search ())));
  g_assert_nonnull (rg_item_get_run (rg_test_get_item ()));
  ancestor = rg_run_get_start (rg_item_get_run (rg_test_get_item ()));

  g_assert_true (rg_step (rg_test_life (), ancestor, n_steps, NULL, &reached, NULL, NULL));
  rg_assert_rows (reached, "###");
  return rg_grid_ref (ancestor);
}

static void
test_rules (void)
{
  rg_test_click ("Rule");
  rg_test_click ("Name");
  rg_test_click ("Life");
  rg_wait_for_text ("*cells*Life*");
  g_assert_cmpstr (rg_item_get_rule (rg_test_get_item ()), ==, "B3/S23");

  rg_test_fill_row (ENTRY, "b13/s13v");
  rg_wait_for_text ("Cross Replicator");
  rg_test_fill_row (ENTRY, "B34/S1");
  rg_wait_for_text ("Other");

  rg_test_click ("Undo");
  rg_wait_for_text ("Cross Replicator");
}

static void
test_mistaken_rule (void)
{
  g_autoptr (RgItem) before = rg_item_ref (rg_test_get_item ());
  g_autoptr (GError) error = NULL;

  rg_test_click ("Rule");
  g_assert_null (rg_rule_parse ("B39/S23", &error));
  rg_test_fill_row (ENTRY, "B39/S23");
  rg_wait_for_text (error->message);

  /* Letters that are shortcuts on the canvas are only letters here. */
  rg_test_fill_row (ENTRY, "xypdefgms,.[]");
  g_assert_true (rg_test_get_item () == before);
  g_assert_cmpint (rg_tools_get_tool (rg_page_get_tools (rg_test_get_page ())), ==, RG_TOOL_DRAW);

  rg_test_fill_row (ENTRY, "B39/S23");
  rg_test_fill_row (ENTRY, "B3/S23");
  rg_wait_for_text ("Life");
  g_assert_null (rg_test_find (error->message));
}

static void
test_parents (void)
{
  g_autoptr (RgGrid) first = NULL;
  g_autoptr (RgGrid) second = NULL;
  g_autoptr (RgGrid) smallest = NULL;
  g_autoptr (RgGrid) older = NULL;

  rg_test_load ("blinker.rle", BLINKER);
  rg_test_click ("Find Ancestor");
  first = wait_for_ancestor (1);
  rg_wait_for_text ("0 / 1");

  rg_test_click ("Another");
  second = wait_for_ancestor (1);
  g_assert_false (rg_grid_equal (first, second));

  rg_test_click ("Smaller");
  smallest = wait_for_ancestor (1);
  rg_wait_for_text ("Proven Smallest");
  g_assert_cmpint (rg_grid_get_population (smallest), ==, 3);
  g_assert_false (gtk_widget_is_sensitive (rg_test_find ("Smaller")));

  rg_wait_for_text ("Target");
  rg_test_click ("Go Further Back");
  older = wait_for_ancestor (2);
  g_assert_false (rg_grid_is_empty (older));
  rg_wait_for_text ("0 / 2");
  g_assert_true (rg_document_is_modified (rg_test_get_document ()));
}

static void
test_orphan (void)
{
  rg_test_load ("blinker.rle", BLINKER);
  rg_test_click ("Is It a Garden of Eden?");
  rg_wait_for_text ("Not a Garden of Eden");

  /* Only a lone cell survives here, and none is born. */
  rg_test_click ("Rule");
  rg_test_fill_row (ENTRY, "B/S0");
  rg_test_click ("Reverse");
  rg_wait_for_no_text ("Not a Garden of Eden");
  rg_test_click ("Is It a Garden of Eden?");
  rg_wait_for_text ("Garden of Eden");
  rg_wait_for_text ("Orphan");

  rg_test_click ("Find Nearest");
  rg_wait_for_text ("Nearest Found");
  rg_wait_for_text ("1 step, 1 flip");
}

static void
test_cancel (void)
{
  rg_test_start_endless_search ();
  rg_wait_for_text ("*.? s");
  rg_test_click ("Cancel");
  rg_wait_for_text ("Stopped");
  rg_wait_for_no_text ("Searching…");

  rg_test_keys ("<Control>r");
  rg_wait_for_no_text ("Stopped");
  rg_test_keys ("Escape");
  rg_wait_for_text ("Stopped");
  g_assert_null (rg_item_get_run (rg_test_get_item ()));
}

static void
test_edit_drops_search (void)
{
  rg_test_start_endless_search ();
  rg_test_click_cell (16, 20, GDK_BUTTON_PRIMARY);

  g_assert_false (rg_job_is_running (rg_reverse_search_get_job (get_search ())));
  g_assert_cmpint (rg_reverse_search_get_finding (get_search ()), ==, RG_FINDING_NONE);
  rg_wait_for_no_text ("Searching…");
}

static void
test_too_large (void)
{
  rg_test_load ("wide.rle", "x = 9000, y = 9000, rule = B3/S23\no8999$8999bo!");
  rg_test_click ("Find Ancestor");
  rg_wait_for_text ("*too large*");
}

int
main (int argc, char **argv)
{
  rg_test_ui_init (&argc, &argv, FALSE);
  rg_test_ui_add ("/search/rules", test_rules);
  rg_test_ui_add ("/search/mistaken-rule", test_mistaken_rule);
  rg_test_ui_add ("/search/parents", test_parents);
  rg_test_ui_add ("/search/orphan", test_orphan);
  rg_test_ui_add ("/search/cancel", test_cancel);
  rg_test_ui_add ("/search/edit-drops-search", test_edit_drops_search);
  rg_test_ui_add ("/search/too-large", test_too_large);
  return rg_test_ui_run ();
}
