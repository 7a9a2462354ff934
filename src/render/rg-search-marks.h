/* The marks of a search for ancestors. */

#pragma once

#include "render/rg-annotation.h"

G_BEGIN_DECLS

extern const RgRole rg_role_orphan;
extern const RgRole rg_role_unsolved;

G_END_DECLS
