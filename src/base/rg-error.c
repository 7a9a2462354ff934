#include "config.h"

#include "base/rg-error.h"

/* clang-format off */
G_DEFINE_QUARK (rg-error-quark, rg_error)
/* clang-format on */
