/* What the games that take from heaps have in common. Most fit a field of Ruleset. */
#ifndef NIMBER_GAMES_COMMON_HEAP_H
#define NIMBER_GAMES_COMMON_HEAP_H

#include "rules/ruleset.h"

/* Any amount, up to the whole heap. */
void heap_offer_any(const Part *part, const Move *held, size_t item, Offers *offers);

/* Takes each pick's amount from its heap. */
void heap_take(Part *part, const Move *move);

/* Explains a take of nothing, or of more than is there. Leaves any other error as it is. */
void heap_refuse(const Part *part, const Move *move, Error *error);

/* For a move of one pick. */
void heap_word_take(const Part *part, const Move *move, const char *who, Text *text);

/* Makes `amount` of a heap into a heap of its own, just after it; and says so. */
void heap_split(Part *part, size_t heap, Number amount);
void heap_word_split(const Part *part, size_t heap, Number amount, const char *who, Text *text);

/* A heap that is worth its size. */
bool heap_size_as_value(Solver *solver, const Part *part, size_t term, Number *value);

/* For a game whose stones can gather in one heap: whether they total at most NUMBER_MAX. */
bool heap_total_fits(const Part *part);

/* Drops empty heaps and sorts the rest. */
void heap_sort(Part *part);

/* For a read_move: a piece, one of the words and a number, as in "B to 5"; or else nothing. */
bool heap_read_phrase(MoveReader *reader, const char *words, size_t *piece, Number *number);

#endif
