#include "config.h"

#include "model/rg-examples.h"

#include "automaton/ancestor/rg-search.h"
#include "formats/rg-read.h"
#include "model/document/rg-opening.h"
#include "model/rg-workspace.h"

#include <glib/gi18n.h>

static const RgExample examples[] = {
  { "lace.rle", N_ ("Lace"),
    N_ ("This lace grew from a few cells, and five cells flipped by mistake on the way. What did "
        "it start as?"),
    RG_KIND_PATTERN },
  { "diamond.rle", N_ ("Diamond"),
    N_ ("This diamond grew from a few cells, and five cells flipped by mistake on the way. What "
        "did it start as?"),
    RG_KIND_PATTERN },
  { "cloud.rle", N_ ("Out of a Cloud"),
    N_ ("How far back does this word go in Life? Search, and watch the timeline grow. Stop when "
        "you "
        "like, and press Play."),
    RG_KIND_PATTERN, RG_MAX_DEPTH },
  { "hello.rle", N_ ("Hello"),
    N_ ("In Conway’s Life, some scatter of cells spells this word two steps later. Find one, and "
        "play it."),
    RG_KIND_PATTERN, 2 },
  { "heart.rle", N_ ("Heart"),
    N_ ("Many patterns become this heart in one step of Life. Find one, and then the smallest "
        "there is."),
    RG_KIND_PATTERN, 1 },
  { "garden.rle", N_ ("Walled Garden"),
    N_ ("Can anything become this pattern in Life? Look for an ancestor to find out."),
    RG_KIND_PATTERN, 1 },
  { "icpc-1.txt", N_ ("Contest Grid 1"),
    N_ ("The first sample of problem G, ICPC World Finals 2017. Its seed has three cells."),
    RG_KIND_PATTERN },
  { "icpc-2.txt", N_ ("Contest Grid 2"),
    N_ ("The second sample of problem G, ICPC World Finals 2017."), RG_KIND_PATTERN },
  { "icpc-3.txt", N_ ("Contest Grid 3"),
    N_ ("The third sample of problem G, ICPC World Finals 2017."), RG_KIND_PATTERN },
  { "every-number.txt", N_ ("Every Number"),
    N_ ("Mines that make every number from 0 to 8. Click a cell, and the numbers follow."),
    RG_KIND_FIELD },
  { "best-guess.mine", N_ ("Safest Is Not Best"),
    N_ ("No cell is sure to be safe. Ask for a hint: the best guess is not the safest one."),
    RG_KIND_POSITION },
  { "missing-numbers.mine", N_ ("Missing Numbers"),
    N_ ("Only a few numbers are left. Find Mines works back to where the mines are."),
    RG_KIND_POSITION },
  { "noip-1.txt", N_ ("Contest Field 1"),
    N_ ("The first sample of the minesweeper problem of NOIP 2015."), RG_KIND_FIELD },
  { "noip-2.txt", N_ ("Contest Field 2"),
    N_ ("The second sample of the minesweeper problem of NOIP 2015."), RG_KIND_FIELD },
};

const RgExample *
rg_example_get_all (gsize *n_examples)
{
  *n_examples = G_N_ELEMENTS (examples);
  return examples;
}

const RgExample *
rg_example_find (const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (examples); i++)
    if (g_str_equal (examples[i].name, name))
      return &examples[i];

  return NULL;
}

RgFile *
rg_example_load (const RgExample *self)
{
  g_autofree char *path = g_strconcat (RESOURCE_PATH "/examples/", self->name, NULL);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (RgReading) reading = rg_read_bytes (bytes, self->kind, NULL, &error);

  if (reading == NULL)
    g_error ("The example %s is broken: %s", self->name, error->message);

  return rg_file_ref (reading->file);
}

const RgExample *
rg_example_find_abbreviated (GBytes *text)
{
  for (gsize i = 0; i < G_N_ELEMENTS (examples); i++)
    {
      g_autoptr (RgFile) file = rg_example_load (&examples[i]);

      if (rg_text_abbreviates (text, rg_file_get_item (file)))
        return &examples[i];
    }

  return NULL;
}

void
rg_example_open (const RgExample *self, RgSession *session, gboolean placeholder)
{
  g_autoptr (RgFile) file = rg_example_load (self);
  RgOrigin origin = { .title = _ (self->title), self->steps_back, placeholder, _ (self->advice) };

  if (placeholder)
    rg_document_open (rg_session_get_document (session), file, &origin, FALSE);
  else
    rg_open (rg_workspace_find_session (session, self->kind), file, &origin, RG_OPEN_AFRESH, NULL);
}
