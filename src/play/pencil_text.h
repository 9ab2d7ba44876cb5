/*
 * Pencil marks in words, for plain lines:
 *
 *     8    3 5    b    B       ticks a height or price, a square, a vertex or a piece;
 *                              or rubs the tick out
 *     8 = 2    B = 3           writes a value there
 *     B 4 2 1                  cuts a heap into blocks
 */
#ifndef NIMBER_PLAY_PENCIL_TEXT_H
#define NIMBER_PLAY_PENCIL_TEXT_H

#include "base/text.h"
#include "play/pencil.h"

/* Makes the mark that was typed. In a sum, a place is one of the first part that has it. */
bool pencil_read(Pencil *pencil, const char *typed, Error *error);

/* Cuts a heap afresh into blocks of the sizes that were typed, such as "4 2 1" or "4+2+1". */
bool pencil_read_blocks(Pencil *pencil, PencilPoint heap, const char *typed, Error *error);

/* Appends every mark, or nothing if there are none. */
void pencil_word(const Pencil *pencil, Text *text);

#endif
