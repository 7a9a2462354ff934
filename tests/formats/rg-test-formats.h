/* What the tests of the formats, and their fuzzer, share. The caller owns every result. */

#pragma once

#include "formats/rg-read.h"
#include "formats/rg-write.h"
#include "support/rg-test.h"

G_BEGIN_DECLS

/* These two must succeed. */
RgReading *rg_test_read (const char *text, RgKind preferred);
char *rg_test_write (const RgContent *content, RgFormat format);

/* @text must be refused as bad input, with @message among the words. */
void rg_assert_refused (const char *text, const char *message);

GBytes *rg_test_gzip (GBytes *bytes);

/* The same cells and the same everything else. */
void rg_assert_same_content (const RgContent *a, const RgContent *b);

/* What @format writes reads back as that format with the same cells and no warning, and with all
 * the rest unless a loss was announced. */
void rg_assert_round_trip (const RgContent *content, RgFormat format);

G_END_DECLS
