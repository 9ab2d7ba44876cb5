/*
 * The ends of a row of End-Nim and their ranks, gathered a heap at a time from the left.
 *
 * Theorem (after Albert and Nowakowski, 2001). If all heaps are equal, the row is a loss just when
 * their count is even. Otherwise an end's rank is the length of its run of equal heaps, plus 1 if
 * the next heap is smaller. The row is a loss just when the ends are equal and the ranks sum to an
 * even number, or the ends differ by 1, the smaller one's rank is even and the larger one's odd.
 */
#ifndef NIMBER_GAMES_ENDNIM_RANKS_H
#define NIMBER_GAMES_ENDNIM_RANKS_H

#include "base/number.h"

typedef struct {
    Number size;
    Number run;  /* how many heaps of that size stand together at this end */
    Number next; /* the heap after them, or 0 if all heaps are equal */
} RowEnd;

/* Starts as {0}. An empty heap counts for nothing. */
typedef struct {
    RowEnd left;
    RowEnd right;
} EndRanks;

/* Adds a heap on the right. */
void end_ranks_add(EndRanks *ranks, Number heap);

EndRanks end_ranks_of(const Number *heaps, size_t count);

/* Meaningful when the heaps are not all equal. */
Number end_ranks_rank(RowEnd end);

bool end_ranks_wins(const EndRanks *ranks);

#endif
