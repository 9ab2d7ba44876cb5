/*
 * All that decides a game of Nim, gathered a heap at a time.
 *
 * Theorem (Bouton, 1901). Nim is a loss just when the XOR of the heaps is 0. So is misere Nim while
 * some heap is above 1; once none is, it is a loss just when the count of 1s is odd.
 */
#ifndef NIMBER_SOLVE_NIM_TALLY_H
#define NIMBER_SOLVE_NIM_TALLY_H

#include "base/number.h"

/* Starts as {0}. */
typedef struct {
    Number value; /* the XOR */
    Number large; /* how many heaps are above 1 */
} NimTally;

static inline void nim_tally_add(NimTally *tally, Number heap)
{
    tally->value ^= heap;
    tally->large += heap > 1;
}

/* Takes back a heap that was added, to try a move without counting afresh. */
static inline void nim_tally_remove(NimTally *tally, Number heap)
{
    tally->value ^= heap;
    tally->large -= heap > 1;
}

static inline bool nim_tally_wins(NimTally tally, bool misere)
{
    return misere && tally.large == 0 ? tally.value == 0 : tally.value != 0;
}

/* The one size of a further heap that makes the whole a loss. */
static inline Number nim_tally_balance(NimTally tally, bool misere)
{
    return misere && tally.large == 0 ? tally.value ^ 1 : tally.value;
}

#endif
