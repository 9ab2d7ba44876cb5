/*
 * The ends of a row of End-Nim and their ranks, gathered a pile at a time from the left.
 *
 * Theorem (after Albert and Nowakowski, 2001). If all piles are equal, the row is a loss just when
 * their count is even. Otherwise an end's rank is the length of its run of equal piles, plus 1 if
 * the next pile is smaller. The row is a loss just when the ends are equal and the ranks sum to an
 * even number, or the ends differ by 1, the smaller one's rank is even and the larger one's odd.
 */
#ifndef NIMBER_ENGINE_END_RANKS_H
#define NIMBER_ENGINE_END_RANKS_H

#include "base/number.h"

typedef struct {
    Number size;
    Number run;  /* how many piles of that size stand together at this end */
    Number next; /* the pile after them, or 0 if all piles are equal */
} RowEnd;

/* Starts as {0}. An empty pile counts for nothing. */
typedef struct {
    RowEnd left;
    RowEnd right;
} EndRanks;

/* Adds a pile on the right. */
void end_ranks_add(EndRanks *ranks, Number pile);

EndRanks end_ranks_of(const Number *piles, size_t count);

/* Meaningful when the piles are not all equal. */
Number end_ranks_rank(RowEnd end);

bool end_ranks_wins(const EndRanks *ranks);

#endif
