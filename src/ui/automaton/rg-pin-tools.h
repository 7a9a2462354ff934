/* What the pointer, the keys and the pins menu do to a pattern's pins: the three pin tools on a
 * canvas, and the action group "pins". */

#pragma once

#include "ui/page/rg-page.h"

G_BEGIN_DECLS

#define RG_TYPE_PIN_TOOLS (rg_pin_tools_get_type ())
G_DECLARE_FINAL_TYPE (RgPinTools, rg_pin_tools, RG, PIN_TOOLS, GSimpleActionGroup)

/* @page shows an RgAutomatonSession. Dispose of the tools before it goes. */
RgPinTools *rg_pin_tools_new (RgPage *page);

G_END_DECLS
