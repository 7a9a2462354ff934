/* Contest text, bare rows, NOIP and UVa, which differ only in what their rows turn out to hold. */

#pragma once

#include "formats/io/rg-writer.h"
#include "formats/text/rg-block.h"

G_BEGIN_DECLS

/* Reads a block of two states, and sets the format by what it holds. */
void rg_read_two_states (RgBlock *block);

void rg_print_contest (RgWriter *writer, const RgFile *file);
void rg_print_rows (RgWriter *writer, const RgFile *file);
void rg_print_field (RgWriter *writer, const RgFile *file);
void rg_print_uva (RgWriter *writer, const RgFile *file);

/* NOIP's answer: the mines and the numbers. It is read as a position. */
void rg_print_counted (RgWriter *writer, const RgFile *file);

G_END_DECLS
