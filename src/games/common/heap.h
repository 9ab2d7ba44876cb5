/* What the games that take from heaps have in common. Most fit a field of Ruleset. */
#ifndef NIMBER_GAMES_COMMON_HEAP_H
#define NIMBER_GAMES_COMMON_HEAP_H

#include "rules/ruleset.h"

/* Any amount, up to the whole heap. */
void heap_offer_any(const Part *part, const Move *held, size_t item, Offers *offers);

/* Takes each pick's amount from its heap. */
void heap_take(Part *part, const Move *move);

/* Explains a take or split of nothing, or of too much. Leaves any other error as it is. */
void heap_refuse(const Part *part, const Move *move, Error *error);

/* Makes `amount` of a heap into a heap of its own, just after it. */
void heap_split(Part *part, size_t heap, Number amount);

/* For a pick of k, takes k; for -k, splits k off. */
void heap_take_or_split(Part *part, const Move *move);

/* "B 3": as one of a game's forms, and as its only one. */
#define HEAP_TAKE_FORM                                                         \
    {                                                                          \
        "{pick}", .instruction = N_("Take {n} from {piece}, leaving {left}."), \
                  .report = N_("{who} took {n} from {piece}.")                 \
    }
extern const MoveForm heap_forms[];

/* A split is typed as either of its two heaps, or as both, and picks the smaller. */
bool heap_read_split(const Part *part, const Blanks *typed, Move *move);
#define HEAP_SPLIT_FORM(pattern)                                                           \
    {                                                                                      \
        pattern, heap_read_split, .instruction = N_("Split {piece} into {left} and {n}."), \
                                  .report = N_("{who} split {piece} into {left} and {n}.") \
    }

/* A heap that is worth its size. */
bool heap_size_as_value(Solver *solver, const Part *part, size_t term, Number *value);

/* Adds the move that takes `amount`, unless that is 0 or less. */
void heap_list_take(MoveList *list, size_t heap, Number amount);

/* All the stones, or else some number above NUMBER_MAX. */
Number heap_total(const Part *part);

/* How many heaps are not empty. */
size_t heap_count_live(const Part *part);

/* The index of the first heap that is as large as any. */
size_t heap_largest(const Part *part);

/* Drops every heap of this size. */
void heap_drop(Numbers *heaps, Number size);

/* Drops empty heaps and sorts the rest. */
void heap_sort(Part *part);

#endif
