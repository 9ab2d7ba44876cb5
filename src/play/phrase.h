/*
 * A position without notation, as it looks on the board: in words for a sentence, or in bare
 * figures for a list. Only words name the games, and only of a sum. Everything is translated,
 * and cut short if it is long.
 */
#ifndef NIMBER_PLAY_PHRASE_H
#define NIMBER_PLAY_PHRASE_H

#include "rules/ruleset.h"

/* Appends "12 stones", "heaps of 1, 4 and 5", "the queen on (5,3)". */
void phrase_position(const Position *position, Text *text);

/* Whether that is short, and tells all that matters of the position. */
bool phrase_is_exact(const Position *position);

/* The same where that is exact, or else "that position". A count's target is left to the board. */
void phrase_mention(const Position *position, Text *text);

/* Where a lone token stands: "(5,3)", "row 5, column 3", "$7", "b". */
void phrase_place(const Position *position, Text *text);

/* What a grid's axis counts, from two neighbours along it: "heap A", "width", "Nim". */
void phrase_axis(const Position *one, const Position *next, bool across, Text *text);

/* Appends "12", "1 4 5", "(5,3)". */
void phrase_figures(const Position *position, Text *text);

/* A heading that says what they are: "Bids", "Column,row". */
const char *phrase_heading(const Position *position);

/* Appends the figures of only those pieces that a move in that part changed, as "C: 4". */
void phrase_change(const Part *before, const Part *after, Text *text);

/* These are for a scene `by_numbers`. */

/* Appends a piece as it is typed, "3x5"; if `brief`, without what it remembers. */
void phrase_numbers(SceneItem piece, bool brief, Text *text);

/* Append what it remembers, if anything: "4 3"; and "Cards left: 4 3" or "remembers 4 3". */
void phrase_memory(SceneItem piece, Text *text);
void phrase_named_memory(const Scene *scene, SceneItem piece, Text *text);

/* Appends one piece in words: "heaps of 3 and 5", "a marker on 7 (remembers 2)". */
void phrase_piece(const Part *part, size_t piece, Text *text);

/* Appends "3 pins". */
void phrase_counters(Counter counter, Number count, Text *text);

#endif
