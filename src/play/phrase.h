/*
 * A position without notation, as it looks on the board: in words for a sentence, or in bare
 * figures for a list. The game goes unnamed. Everything is translated, and cut short if it is long.
 */
#ifndef NIMBER_PLAY_PHRASE_H
#define NIMBER_PLAY_PHRASE_H

#include "rules/ruleset.h"

/* Appends "12 stones", "heaps of 1, 4 and 5", "the queen on (5,3)". */
void phrase_position(const Position *position, Text *text);

/* Whether that is short, and tells all that matters of the position. */
bool phrase_is_exact(const Position *position);

/* Appends "12", "1 4 5", "5,3". */
void phrase_figures(const Position *position, Text *text);

/* A heading that says what they are: "Bids", "Row,column". */
const char *phrase_heading(const Position *position);

/* Appends the figures of only those pieces that a move in that part changed, as "C: 4". */
void phrase_change(const Part *before, const Part *after, Text *text);

/* Appends "3 pins". */
void phrase_counters(Counter counter, Number count, Text *text);

#endif
