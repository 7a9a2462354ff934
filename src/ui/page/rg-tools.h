/* What the pointer, the keys and the edit menu do to an editor: the drawing tools on a canvas, and
 * the action group "edit". It also paints the selection and the floating piece. */

#pragma once

#include "model/document/rg-session.h"
#include "ui/widgets/rg-canvas.h"

G_BEGIN_DECLS

#define RG_TYPE_TOOLS (rg_tools_get_type ())
G_DECLARE_FINAL_TYPE (RgTools, rg_tools, RG, TOOLS, GSimpleActionGroup)

typedef enum
{
  RG_TOOL_DRAW,
  RG_TOOL_ERASE,
  RG_TOOL_SELECT,
  RG_TOOL_PAN,

  /* The automaton's page gives these their meaning. */
  RG_TOOL_FLIP,
  RG_TOOL_PIN, /* the first of three, in the order of RgPin */
} RgTool;

/* Dispose of it before @canvas or @session goes. */
RgTools *rg_tools_new (RgCanvas *canvas, RgSession *session);

RgTool rg_tools_get_tool (RgTools *self);

G_END_DECLS
