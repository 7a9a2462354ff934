/* The edits of a pattern's pins. Unlike an edit of its cells, they keep its run and the generation
 * on screen, so that the cells of an ancestor can be pinned while it shows. */

#pragma once

#include "model/automaton/rg-automaton-session.h"

G_BEGIN_DECLS

/* Stands for every RgPin, where pins are taken away. */
#define RG_PIN_ALL RG_N_PINS

/* Part of a stroke: gives @pin to a line of cells, or with RG_INK_CLEAR takes it away. The editor
 * must be ready, with nothing floating. Returns FALSE past the size limits. */
gboolean rg_pin_line (RgAutomatonSession *session,
                      RgPin pin,
                      RgInk ink,
                      RgPoint from,
                      RgPoint to,
                      guint group);

/* Operations on the queue. The second acts on everything if nothing is selected. */
void rg_pin_selection (RgAutomatonSession *session, RgPin pin);
void rg_unpin_selection (RgAutomatonSession *session);

G_END_DECLS
